# ; The calculator's operations called one by one, and entered and left by hand through HL'.
# STKEND:   equ $401C
# END_CALC: equ $002B
# CLASS_6:  equ $0D92
# FIND_INT: equ $0EA7
# PRINT_FP: equ $15DB
# RE_ENTRY: equ $19A7
# TO_POWER: equ $1DE2
#           org 16514
# arg:      rst $20
#           jp CLASS_6
# go:       ld hl,(routine)
#           push hl
#           ld de,(STKEND)
#           ld hl,-5
#           add hl,de
#           ret
# unary:    call arg
#           call go
# show:     call PRINT_FP
#           ld a,$76
#           rst $10
#           rst $08
#           db $FF
# power:    call arg
#           call arg
#           call TO_POWER
#           jr show
# binary:   call arg
#           call FIND_INT
#           ld (routine),bc
#           call arg
#           call arg
#           ld hl,(STKEND)
#           ld bc,-5
#           add hl,bc
#           ld (STKEND),hl
#           ld d,h
#           ld e,l
#           add hl,bc
#           ld bc,show
#           push bc
#           ld bc,(routine)
#           push bc
#           ret
# choose:   call arg
#           call FIND_INT
#           ld (routine),bc
#           jr unary
# enter:    call arg
#           ld de,(STKEND)
#           ld hl,-5
#           add hl,de
#           exx
#           push hl
#           ld hl,literals
#           exx
#           jp RE_ENTRY
# literals: db $2D,$04,$34
#           jr show
# leave:    call arg
#           exx
#           push hl
#           ld hl,show
#           exx
#           call END_CALC
# routine:  dw 0
1 REM \E7\C3\92\0D\2A\04\41\E5\ED\5B\1C\40\21\FB\FF\19\C9\CD\82\40\CD\86\40\CD\DB\15\3E\00\D7\CF\FF\CD\82\40\CD\82\40\CD\E2\1D\18\ED\CD\82\40\CD\A7\0E\ED\43\04\41\CD\82\40\CD\82\40\2A\1C\40\01\FB\FF\09\22\1C\40\54\5D\09\01\99\40\C5\ED\4B\04\41\C5\C9\CD\82\40\CD\A7\0E\ED\43\04\41\18\B4\CD\82\40\ED\5B\1C\40\21\FB\FF\19\D9\E5\21\F3\40\D9\C3\A7\19\2D\04\34\18\A1\CD\82\40\D9\E5\21\99\40\D9\CD\2B\00\00\00
10 PRINT USR 16595,7238,7.6
20 PRINT USR 16595,7259,7.6
30 PRINT USR 16595,7337,7.6
40 PRINT USR 16595,7486,.6
50 PRINT USR 16595,7497,.6
60 PRINT USR 16595,7534,.6
70 PRINT USR 16595,7542,.6
80 PRINT USR 16595,7620,.6
90 PRINT USR 16595,7636,.6
100 PRINT USR 16595,7643,.6
110 PRINT USR 16556,5964,7,-3
120 PRINT USR 16556,5973,7,-3
130 PRINT USR 16556,6086,7,-3
140 PRINT USR 16556,6274,7,-3
150 PRINT USR 16545,2,10
160 PRINT USR 16607,12
170 PRINT USR 16632,13
POKE 16541,118
#run --start run
