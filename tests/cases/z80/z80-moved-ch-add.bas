# ; BASIC goes on from where a USR leaves CH_ADD, even after a call that takes seconds, and
# ; however many return addresses the code drops.
# CH_ADD:   equ $4016
# NXTLIN:   equ $4029
# CLASS_6:  equ $0D92
# FIND_INT: equ $0EA7
# S_DONE:   equ $10D3
#           org 16514
# slowly:   ld bc,30000
# wait:     dec bc
#           ld a,b
#           or c
#           jr nz,wait
# double:   rst $20
#           call CLASS_6
#           rst $28
#           db $2D,$0F,$34
#           jp FIND_INT
# skip:     ld hl,(NXTLIN)
#           ld de,5
#           add hl,de
#           ld (CH_ADD),hl
#           ld bc,1
#           ret
# astray:   ld hl,0
#           ld (CH_ADD),hl
#           ld bc,9
#           ret
# half:     pop hl
#           rst $28
#           db $A2,$34
#           ret
# drop:     ld a,(count)
#           ld b,a
# next:     pop hl
#           djnz next
#           rst $28
#           db $A4,$34
#           ret
# done:     pop hl
#           pop hl
#           exx
#           pop hl
#           exx
#           rst $28
#           db $A4,$34
#           jp S_DONE
# count:    db 6
1 REM \01\30\75\0B\78\B1\20\FB\E7\CD\92\0D\EF\2D\0F\34\C3\A7\0E\2A\29\40\11\05\00\19\22\16\40\01\01\00\C9\21\00\00\22\16\40\01\09\00\C9\E1\EF\A2\34\C9\3A\C8\40\47\E1\10\FD\EF\A4\34\C9\E1\E1\D9\E1\D9\EF\A4\34\C3\D3\10\06
10 LET D=16522
20 PRINT USR D,21;" AND ";USR D,4;"."
30 PRINT 1+USR 16514,5;" ";USR 16514,6;" ";USR D,7;"END"
40 PRINT "A";USR 16533;"WRONG"
50 REM ;"FROM THE REM",D
60 LET V=2*USR 16533+1000
70 REM +D
80 IF USR 16533 THEN PRINT "WRONG"
90 REM \DE\F5V
100 LET W=USR 16547
110 PRINT W,3*USR 16557,USR 16573
120 PRINT USR 16562
130 LET X=USR 16562
140 RAND USR 16562
150 POKE 16584,7
160 RAND USR 16562
170 POKE 16444,USR 16562
180 PRINT PEEK 16444
190 IF USR 16533 THEN STOP
200 REM X
#run --start run
