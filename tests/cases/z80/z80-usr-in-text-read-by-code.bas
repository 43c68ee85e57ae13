# ; A USR in text that machine code has the ROM evaluate.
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
#run --start run
1 REM \01\00\04\0B\78\B1\20\FB\0E\02\C9\E7\CD\92\0D\C3\A7\0E\E7\CD\55\0F\06\1A\EF\1A\34\C3\A7\0E
2 LET U=16514
10 DIM A(3)
20 LET A(2)=30
30 PRINT 1000+USR 16525,7+A(USR U)*USR U
50 PRINT USR 16532,"5*\D4U+\D4U"
60 PRINT USR 16525,VAL "\D4U"+VAL "3"
70 PRINT USR 16525,1/(USR U-2)
