# ; A USR in the string of a VAL, and in the answer to an INPUT.
# ; In a string, \D4 is USR and \C5 is VAL.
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
#run --start run --input "7+USR U*USR U" --input "VAL B$" --input X
1 REM \01\00\04\0B\78\B1\20\FB\0E\02\C9\E7\CD\92\0D\C3\A7\0E\E7\CD\55\0F\06\1A\EF\1A\34\C3\A7\0E
2 LET U=16514
10 LET B$="\D4U+1"
20 LET C$="10*\C5B$+\C5B$+\D4U"
30 PRINT VAL "1"+100*VAL C$+USR U+VAL B$
40 DIM A(3)
50 LET A(VAL B$)=VAL C$
60 PRINT "N"+STR$ VAL "\D4U";A(3)
70 INPUT N
80 INPUT A(USR U)
90 DIM D$(2,3)
100 INPUT D$(USR U)(USR U TO )
110 PRINT N;A(2);D$(2)
120 PRINT 1+VAL "1/(\D4U-2)"
