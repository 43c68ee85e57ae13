# Copies 20 bytes, repeats them upwards, repeats seven of them downwards, and stores R.
1 REM \21\82\40\11\00\60\01\14\00\ED\B0\21\00\60\01\00\09\ED\B0\21\00\69\11\F9\68\01\00\05\ED\B8\ED\5F\32\00\70\C9
10 FAST
20 DIM A$(20)
30 FOR I=1 TO 4
40 FOR J=20 TO 1 STEP -1
50 LET A$(J)=CHR$ (I+J)
60 NEXT J
70 RAND USR 16514
80 NEXT I
