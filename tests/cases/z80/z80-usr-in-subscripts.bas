# ; A USR among subscripts, sizes and slices.
#           org 16514
# ; Waits, and gives 2.
#           ld bc,$0400
# wait:     dec bc
#           ld a,b
#           or c
#           jr nz,wait
#           ld c,2
#           ret
# ; 16525 gives the number that follows the call.
#           rst $20
#           call $0D92
#           jp $0EA7
# ; 16532 gives the VAL of the string that follows it, by the calculator.
#           rst $20
#           call $0F55
#           ld b,$1A
#           rst $28
#           db $1A,$34
#           jp $0EA7
#run --start run
1 REM \01\00\04\0B\78\B1\20\FB\0E\02\C9\E7\CD\92\0D\C3\A7\0E\E7\CD\55\0F\06\1A\EF\1A\34\C3\A7\0E
2 LET U=16514
10 DIM A(3,USR U,USR U+1)
20 DIM B$(USR U,5)
30 LET A(3,USR U,USR U)=10+USR U
40 LET A(1,1,1)=5*A(USR U+1,2,USR U)-USR U
50 PRINT 100+A(1,USR U-1,A(3,USR U,2)-11);A(3,2,2)
60 LET B$(USR U)="HELLO"
70 LET B$(2,USR U TO 1+USR U)="XY"+STR$ USR U
80 LET B$(1)(2 TO 5)(USR U TO )=B$(2)(1 TO 4)(USR U TO USR U+1)
90 PRINT B$(1);"/";B$(2, TO USR U);("AB"+"CD")(USR U);(STR$ (RND*USR U))(1 TO 4)
100 IF A(1,1,USR U-1) THEN IF USR U THEN PRINT AT USR U+3,A(3,USR U,2);"DONE"
110 PRINT A(4,USR U,1)
