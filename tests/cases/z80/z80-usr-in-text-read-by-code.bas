# A USR in text that machine code has the ROM evaluate.
# 16514 waits, and gives 2. 16525 gives the number that follows the call, and 16532 the VAL of the string
# that follows it, by the calculator.
# In a string, \D4 is USR and \C5 is VAL.
#run --start run
1 REM \01\00\04\0B\78\B1\20\FB\0E\02\C9\E7\CD\92\0D\C3\A7\0E\E7\CD\55\0F\06\1A\EF\1A\34\C3\A7\0E
2 LET U=16514
10 DIM A(3)
20 LET A(2)=30
30 PRINT 1000+USR 16525,7+A(USR U)*USR U
50 PRINT USR 16532,"5*\D4U+\D4U"
60 PRINT USR 16525,VAL "\D4U"+VAL "3"
70 PRINT USR 16525,1/(USR U-2)
