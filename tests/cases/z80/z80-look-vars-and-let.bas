# ; Code finds the variables that its caller names, and assigns to them.
# FLAGS:    equ $4001
# CH_ADD:   equ $4016
# PR_STRING: equ $0B6B
# CLASS_1:  equ $0D3C
# CLASS_2_1: equ $0D6C
# INPUT:    equ $0EE9
# SCANNING: equ $0F55
# LOOK_VARS: equ $111C
# STK_VAR:  equ $11A7
# LET:      equ $1321
# STK_FETCH: equ $13F8
# DIM:      equ $1409
# STACK_A:  equ $151D
# PRINT_FP: equ $15DB
#           org 16514
# look:     rst $20
#           call LOOK_VARS
#           push af
#           push bc
#           call hex4
#           pop bc
#           ld a,c
#           call hex2
#           pop bc
#           ld a,c
#           and $41
#           call hex2
#           ld a,(FLAGS)
#           and $40
#           call hex2
#           ld hl,(CH_ADD)
#           call hex4
#           jr newline
# part:     rst $20
#           call LOOK_VARS
#           call STK_VAR
#           bit 6,(iy+1)
#           jr nz,number
#           call STK_FETCH
#           push af
#           call PR_STRING
#           pop af
#           call hex2
#           jr newline
# number:   call hex4
# newline:  ld a,$76
#           rst $10
#           rst $08
#           db $FF
# give:     ld a,77
#           call STACK_A
#           rst $20
#           call CLASS_1
#           rst $20
#           call SCANNING
#           call LET
#           call PRINT_FP
#           rst $08
#           db $FF
# equate:   rst $20
#           call CLASS_1
#           rst $20
#           call CLASS_2_1
#           rst $08
#           db $FF
# make:     rst $20
#           call DIM
#           rst $08
#           db $FF
# ask:      rst $20
#           call CLASS_1
#           call INPUT
#           
# hex4:     ld a,h
#           call hex2
#           ld a,l
#           call hex2
#           xor a
#           rst $10
#           ret
# hex2:     push af
#           rrca
#           rrca
#           rrca
#           rrca
#           call hex1
#           pop af
# hex1:     and 15
#           add a,28
#           rst $10
#           ret
1 REM \E7\CD\1C\11\F5\C5\CD\F5\40\C1\79\CD\00\41\C1\79\E6\41\CD\00\41\3A\01\40\E6\40\CD\00\41\2A\16\40\CD\F5\40\18\1D\E7\CD\1C\11\CD\A7\11\FD\CB\01\00\20\0D\CD\F8\13\F5\CD\6B\0B\F1\CD\00\41\18\03\CD\F5\40\3E\00\D7\CF\FF\3E\4D\CD\1D\15\E7\CD\3C\0D\E7\CD\55\0F\CD\21\13\CD\DB\15\CF\FF\E7\CD\3C\0D\E7\CD\6C\0D\CF\FF\E7\CD\09\14\CF\FF\E7\CD\3C\0D\CD\E9\0E\7C\CD\00\41\7D\CD\00\41\AF\D7\C9\F5\0F\0F\0F\0F\CD\09\41\F1\E6\0F\C6\1C\D7\C9
10 LET N=1
20 LET LONG=2
30 LET S$="STRING"
40 DIM A(2,3)
50 DIM T$(2,4)
60 LET L=16514
70 PRINT USR L,N
80 PRINT USR L,LONG
90 PRINT USR L,S$
100 PRINT USR L,A(1,1)
110 PRINT USR L,NONE
120 PRINT USR L,Z$
130 PRINT USR L,Z(1)
140 LET G=16585
150 PRINT USR G,N,5
160 PRINT USR G,FRESH,N*2
170 PRINT USR G,A(2,N-3),7
180 PRINT USR G,S$,S$+"S"
190 PRINT USR 16606,S$(2 TO 4)="P"
200 PRINT USR 16606,T$(2)="ABCDEF"
210 PRINT USR G,U$,"NEW"
220 PRINT USR 16606,LONG=9
230 PRINT USR 16616,B(N,2)
240 PRINT USR 16551,A(2,2)
250 PRINT USR 16551,S$
260 PRINT USR 16551,T$(2,2 TO )
270 PRINT USR 16622,Q
280 PRINT USR 16622,U$
290 PRINT USR 16606,N,"A"
300 PRINT USR 16585,Z(1),1
310 PRINT USR 16514,5
POKE 16561,118
POKE 16581,118
#run --start run --input 42 --input TYPED
#run --start 300
#run --start 310
