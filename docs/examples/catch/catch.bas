# Catch: the game that docs/modding.md takes from a tape to a mod.
#
#   X     the column of the bucket
#   Y, C  the row and the column of the star

10 REM CATCH
20 LET Z=USR @boot
30 LET Z=USR @begin
40 LET X=15

100 REM ONE STAR
110 GOSUB 500
120 LET C=USR @column
130 FOR Y=2 TO 8
140 PRINT AT Y-1,C;" ";AT Y,C;"*";AT 9,X-2;" \:.\..\.: "
150 LET X=X+(INKEY$="8" AND X<28)-(INKEY$="5" AND X>2)
160 NEXT Y
170 PRINT AT 8,C;" "
180 IF ABS (C-X)<2 THEN LET Z=USR @caught
190 IF ABS (C-X)>1 THEN LET Z=USR @missed
200 IF PEEK @lives THEN GOTO 100

300 REM GAME OVER
310 GOSUB 500
320 PRINT AT 4,3;"GAME OVER. ENTER PLAYS ON."
330 INPUT A$
340 CLS
350 GOTO 30

500 REM SHOW THE SCORE
510 PRINT AT 0,0;"LIVES ";PEEK @lives;"  SCORE ";PEEK @score;"  BEST ";PEEK @best
520 RETURN
