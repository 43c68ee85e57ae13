# A USR in a FOR, and after a string that waits.
# 16514 waits, and gives 2. 16525 gives the number that follows the call, and 16532 the VAL of the string
# that follows it, by the calculator.
#run --start run
1 REM \01\00\04\0B\78\B1\20\FB\0E\02\C9\E7\CD\92\0D\C3\A7\0E\E7\CD\55\0F\06\1A\EF\1A\34\C3\A7\0E
2 LET U=16514
10 FOR I=USR U TO 3*USR U STEP USR U
20 PRINT I;
30 NEXT I
40 LET A$="K"+CHR$ (USR U+36)+(STR$ I+STR$ USR U)
50 IF A$<>"K"+STR$ USR U THEN PRINT A$;"NO" AND USR U=3;"YES" AND USR U=2
60 LET A$=A$+A$( TO 1)+STR$ USR U
70 LPRINT "ROW";USR U;A$
80 PRINT A$
