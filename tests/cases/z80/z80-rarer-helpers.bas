# ; POINTERS, the ends of the workspace and of the variables, a digit of a score, the printer's
# ; routines, and the time of a byte sent to tape.
# D_FILE:   equ $400C
# VARS:     equ $4010
# E_LINE:   equ $4014
# STKBOT:   equ $401A
# STKEND:   equ $401C
# SLOW_FAST: equ $0207
# SET_FAST: equ $02E7
# OUT_BYTE: equ $031E
# OUT_DIGIT: equ $07E1
# COPY_2:   equ $086B
# COPY_BUFF: equ $0871
# COPY_D:   equ $0876
# CLEAR_PRB: equ $08E2
# POINTERS: equ $09AD
# CLEAR_3:  equ $149D
# X_TEMP:   equ $14A3
# SET_STK_B: equ $14A6
# SET_MEM:  equ $14BC
# STACK_A:  equ $151D
#           org 16514
# grow:     ld hl,(E_LINE)
#           dec hl
#           ld bc,6
#           call POINTERS
#           push bc
#           push de
#           call hex4
#           pop hl
#           call hex4
#           pop hl
#           call hex4
#           ld hl,(E_LINE)
#           dec hl
#           ld (hl),$80
#           ld de,-6
#           add hl,de
#           ex de,hl
#           ld hl,variable
#           ld bc,6
#           ldir
#           ret
# variable: db $7D,$83,$20,0,0,0
# empty:    ld bc,9
#           rst $30
#           call STACK_A
#           call SET_MEM
#           call ends
#           inc hl
#           call SET_STK_B
#           call ends
#           call X_TEMP
#           call ends
#           ld bc,0
#           ret
# ends:     ld hl,(STKBOT)
#           call hex4
#           ld hl,(STKEND)
#           jp hex4
# cut:      ld hl,(VARS)
#           ld de,6
#           add hl,de
#           call CLEAR_3
#           ld bc,0
#           ret
# score:    ld hl,507
#           ld e,$FF
#           ld bc,-10000
#           call OUT_DIGIT
#           ld e,0
#           ld bc,-1000
#           call OUT_DIGIT
#           ld bc,-100
#           call OUT_DIGIT
#           ld bc,-10
#           call OUT_DIGIT
#           ld b,h
#           ld c,l
#           ret
# paper:    call COPY_BUFF
#           ld d,2
#           call COPY_2
#           ld hl,(D_FILE)
#           ld de,34
#           add hl,de
#           ld d,1
#           call COPY_D
#           ld bc,0
#           ret
# wipe:     call CLEAR_PRB
#           ld bc,0
#           ret
# send:     call SET_FAST
#           ld hl,16514
# byte:     call OUT_BYTE
#           inc l
#           jr nz,byte
#           call SLOW_FAST
#           ld b,e
#           ret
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
1 REM \2A\14\40\2B\01\06\00\CD\AD\09\C5\D5\CD\3D\41\E1\CD\3D\41\E1\CD\3D\41\2A\14\40\2B\36\80\11\FA\FF\19\EB\21\AD\40\01\06\00\ED\B0\C9\7D\83\20\00\00\00\01\09\00\F7\CD\1D\15\CD\BC\14\CD\D1\40\23\CD\A6\14\CD\D1\40\CD\A3\14\CD\D1\40\01\00\00\C9\2A\1A\40\CD\3D\41\2A\1C\40\C3\3D\41\2A\10\40\11\06\00\19\CD\9D\14\01\00\00\C9\21\FB\01\1E\FF\01\F0\D8\CD\E1\07\1E\00\01\18\FC\CD\E1\07\01\9C\FF\CD\E1\07\01\F6\FF\CD\E1\07\44\4D\C9\CD\71\08\16\02\CD\6B\08\2A\0C\40\11\22\00\19\16\01\CD\00\08\01\00\00\C9\CD\E2\08\01\00\00\C9\CD\E7\02\21\82\40\CD\1E\03\2C\20\FA\CD\07\02\43\C9\7C\CD\48\41\7D\CD\48\41\AF\D7\C9\F5\0F\0F\0F\0F\CD\51\41\F1\E6\0F\C6\1C\D7\C9
10 LET A=1
20 LET B=2
30 PRINT USR 16514,X
40 PRINT USR 16563
50 PRINT USR 16605,A
60 PRINT USR 16619
70 LPRINT "KEPT";
80 RAND USR 16653
90 LPRINT "LOST";
100 RAND USR 16677
110 LPRINT "END"
120 PRINT USR 16684
POKE 16671,118
#run --start run
