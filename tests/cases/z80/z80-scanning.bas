# ; An extension of BASIC. Its code reads the rest of the calling line, or the REM that follows,
# ; and ends the line by an error that is none or by a return from ERR_SP.
# ERR_SP:   equ $4002
# CH_ADD:   equ $4016
# NXTLIN:   equ $4029
# TEMP_PTR2: equ $004D
# LINE_DONE: equ $0676
# LPRINT:   equ $0ACB
# PRINT:    equ $0ACF
# PR_STRING: equ $0B6B
# CHECK_END: equ $0D1D
# CLASS_6:  equ $0D92
# SYNTAX_Z: equ $0DA6
# SCANNING: equ $0F55
# STK_FETCH: equ $13F8
# ALPHA:    equ $14CE
# ALPHANUM: equ $14D2
# DEC_TO_FP: equ $14D9
# INT_TO_FP: equ $1548
# PRINT_FP: equ $15DB
#           org 16514
# items:    rst $20
#           call SCANNING
#           push af
#           bit 6,(iy+1)
#           jr z,string
#           call PRINT_FP
#           jr more
# string:   call STK_FETCH
#           call PR_STRING
# more:     xor a
#           rst $10
#           pop af
#           cp 26
#           jr z,items
#           ret
# listed:   call items
#           rst $08
#           db $FF
# after:    ld hl,(CH_ADD)
#           push hl
#           rst $20
#           call items
#           pop hl
#           ld (CH_ADD),hl
#           ld bc,0
#           ret
# sum:      rst $20
#           call CLASS_6
#           rst $20
#           call CLASS_6
#           rst $28
#           db $0F,$34
#           call PRINT_FP
#           ld sp,(ERR_SP)
#           ret
# rest:     rst $20
#           call PRINT
#           rst $08
#           db $FF
# paper:    rst $20
#           call LPRINT
#           jp LINE_DONE
# remark:   ld hl,(NXTLIN)
#           inc hl
#           inc hl
#           ld c,(hl)
#           inc hl
#           ld b,(hl)
#           inc hl
#           push hl
#           rst $30
#           pop hl
#           push de
#           ldir
#           pop hl
#           push hl
#           ld (CH_ADD),hl
#           res 7,(iy+1)
#           call check
#           set 7,(iy+1)
#           pop hl
#           ld (CH_ADD),hl
#           call items
#           ld bc,5
#           ret
# check:    rst $20
#           call SCANNING
#           cp 26
#           jr z,check
#           call SYNTAX_Z
#           call CHECK_END
#           rst $08
#           db 20
# digits:   ld hl,(NXTLIN)
#           ld de,5
#           add hl,de
#           call TEMP_PTR2
#           call DEC_TO_FP
#           rst $20
#           call INT_TO_FP
# kind:     push af
#           call ALPHA
#           sbc a,a
#           and 1
#           ld c,a
#           pop af
#           call ALPHANUM
#           ld a,c
#           adc a,29
#           rst $10
#           rst $20
#           cp $76
#           jr nz,kind
#           call PRINT_FP
#           call PRINT_FP
#           rst $08
#           db $FF
# echo:     ret
1 REM \E7\CD\55\0F\F5\FD\CB\01\00\28\05\CD\DB\15\18\06\CD\F8\13\CD\6B\0B\AF\D7\F1\FE\1A\28\E3\C9\CD\82\40\CF\FF\2A\16\40\E5\E7\CD\82\40\E1\22\16\40\01\00\00\C9\E7\CD\92\0D\E7\CD\92\0D\EF\0F\34\CD\DB\15\ED\7B\02\40\C9\E7\CD\CF\0A\CF\FF\E7\CD\CB\0A\C3\00\06\2A\29\40\23\23\4E\23\46\23\E5\F7\E1\D5\ED\B0\E1\E5\22\16\40\FD\CB\01\BE\CD\FF\40\FD\CB\01\FE\E1\22\16\40\CD\82\40\01\05\00\C9\E7\CD\55\0F\FE\1A\28\F8\CD\A6\0D\CD\1D\0D\CF\14\2A\29\40\11\05\00\19\CD\4D\00\CD\D9\14\E7\CD\48\15\F5\CD\CE\14\9F\E6\01\4F\F1\CD\D2\14\79\CE\1D\D7\E7\FE\00\20\EB\CD\DB\15\CD\DB\15\CF\FF\C9
10 LET A$="TEXT"
15 LET L=16544
20 PRINT USR L,1+2*3,A$(2 TO )+"S",SQR 2,A$,LEN A$>3,STR$ 12,1+USR 16701
30 IF USR 16549 THEN LPRINT 5,"AFTER",L/2
40 PRINT USR 16565,L,-L/4
50 PRINT USR 16584;AT 5,3;A$,1E10;TAB 2;"END"
60 PRINT USR 16590;A$,7
70 RAND USR 16597
80 REM 1.5+2,"IN A REM",L*10
90 RAND USR 16655
100 REM 12.5E1,407.A9$
110 FOR I=1 TO 20
120 PRINT USR L,I*I
130 NEXT I
140 STOP
200 PRINT USR 16544,1,MISSING
210 PRINT USR 16565,1,"A"
220 PRINT USR 16544,1/0
230 RAND USR 16597
240 REM 1+*2
POKE 16522,118
POKE 16595,118
POKE 16690,118
#run --start run
#run --start 200
#run --start 210
#run --start 220
#run --start 230
