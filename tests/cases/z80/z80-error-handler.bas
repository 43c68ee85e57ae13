# ; Code points ERR_SP at a handler of its own and leaves it so. BASIC's stack stays where it
# ; was, the handler gets the errors of later lines, and a GOSUB or a RETURN unhooks it.
# ERR_NR:   equ $4000
# ERR_SP:   equ $4002
# PRBUFF:   equ $403C
#           org 16514
# hook:     ld hl,caught
#           ld (cell),hl
#           ld hl,(ERR_SP)
#           ld de,cell
#           or a
#           sbc hl,de
#           ret z
#           add hl,de
#           ld (usual),hl
#           ld (ERR_SP),de
#           ret
# leave:    call hook
#           ld sp,(usual)
#           ret
# depth:    ld hl,0
#           add hl,sp
#           ld b,h
#           ld c,l
#           ret
# caught:   ld sp,(usual)
#           ld (ERR_SP),sp
#           ld a,(ERR_NR)
#           add a,29
#           rst $10
#           ld (iy+0),$FF
#           ret
# usual:    dw 0
# cell:     equ PRBUFF+24
1 REM \21\AA\40\22\54\40\2A\02\40\11\54\40\B7\ED\52\C8\19\22\BD\40\ED\53\02\40\C9\CD\82\40\ED\7B\BD\40\C9\21\00\00\39\44\4D\C9\ED\7B\BD\40\ED\73\02\40\3A\00\40\C6\1D\D7\FD\36\00\FF\C9\00\00
5 FAST
10 LET H=16514
20 IF USR H>=0 THEN PRINT USR 16547
30 PRINT 1/0
40 RAND USR 16539
50 PRINT USR 16547
60 STOP
70 GOSUB 200
80 LET A=USR H*0
90 GOSUB 300
100 PRINT MISSING
200 RAND USR 16539
210 PRINT USR 16547
220 RETURN
300 RETURN
#run --start run
