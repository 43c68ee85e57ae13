# Bombs Away, after Clifford Ramshaw's game.
# The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
#   Y, X  the plane's row, and the column just behind its tail
#   B, C  the bomb's row, or 0 if none is falling, and its column
#   LEFT  the heaps of rubble still standing
#
# The screen is the only record of the rubble. Addresses 16398 and 16399 hold the
# address of the next place to be printed, so a PEEK there shows what lies just
# ahead of the plane: a space, the end of the row, or rubble, whose code is 8.

10 REM BOMBS AWAY
20 GOTO 1000

100 REM EACH PASS IS ONE ROW LOWER
110 FOR Y=5 TO 18
120 FOR X=0 TO 28
130 PRINT AT Y,X;" \:.\..\. ";
140 IF Y>15 THEN IF PEEK (PEEK 16398+256*PEEK 16399)=8 THEN GOTO 650
150 IF B THEN GOTO 250
160 IF INKEY$<>"F" OR Y>16 THEN GOTO 230
170 LET B=Y+1
180 LET C=X+2
190 PRINT AT 18,C;
200 LET HIT=PEEK (PEEK 16398+256*PEEK 16399)=8
210 PRINT AT B,C;"*"
220 GOTO 280
# RND takes about as long as moving a bomb, so the plane keeps its pace.
230 LET I=RND
240 GOTO 280
250 IF B=18 THEN GOTO 550
260 PRINT AT B,C;" ";AT B+1,C;"*"
270 LET B=B+1
280 NEXT X
290 PRINT AT Y+(Y<18),1;"\:.\..\. ";AT Y,29;"   "
300 IF LEFT=0 THEN GOTO 400
310 NEXT Y

400 REM GLIDE IN
410 IF B THEN PRINT AT B,C;" "
420 FOR X=0 TO 24
430 LET I=Y
440 LET Y=Y+(Y<18)
450 PRINT AT I,X;"    ";AT Y,X+1;"\:.\..\. "
460 FOR I=1 TO 2+X/5
470 NEXT I
480 NEXT X
490 PRINT AT 20,0;"% %Y%O%U% %W%I%N%  A PERFECT LANDING.    "
500 GOTO 700
550 REM THE BOMB BURSTS
560 PRINT AT B,C;" "
570 LET B=0
580 LET LEFT=LEFT-HIT
590 IF HIT THEN PRINT AT 0,29;CHR$ (156+(LEFT>9));CHR$ (156+LEFT-(10 AND LEFT>9))
600 GOTO 280
650 REM A CRASH
660 PRINT AT Y-1,X+1;"\'. \' \.'";AT Y,X+1;"\.'**\'."
670 PRINT AT 20,0;"% %C%R%A%S%H%  THE RUNWAY WAS BLOCKED. "

700 REM ANOTHER ROUND?
710 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
720 LET K$=INKEY$
730 IF K$="Y" THEN GOTO 1200
740 IF K$<>"N" THEN GOTO 720
750 PRINT AT 21,0;"THANK YOU FOR PLAYING."
760 STOP

1000 REM THE TITLE
1010 PRINT "% % % % % % % % % % % %B%O%M%B%S% %A%W%A%Y% % % % % % % % % % % "
1020 PRINT AT 3,5;"\:.\..\.    *         \##"
1030 PRINT AT 4,5;"          \##  \##  \##   \##"
1040 PRINT AT 8,0;"YOUR PLANE SINKS WITH EACH PASS,"
1050 PRINT AT 9,0;"AND RUBBLE BLOCKS THE RUNWAY."
1060 PRINT AT 10,0;"CLEAR IT ALL, OR YOU WILL CRASH."
1070 PRINT AT 12,0;"%F  DROPS A BOMB STRAIGHT DOWN"
1080 PRINT AT 14,0;"ONE BOMB CLEARS A WHOLE HEAP,"
1090 PRINT AT 15,0;"BUT ONLY ONE FALLS AT A TIME."
1100 PRINT AT 21,5;"PRESS A KEY TO START."
1110 IF INKEY$="" THEN GOTO 1110
1120 RAND

1200 REM A NEW ROUND
1210 CLS
1220 LET X=0
1230 LET Y=0
1240 LET B=0
1250 LET C=0
1260 LET LEFT=12
1270 PRINT "% %B%O%M%B%S% %A%W%A%Y% % % % % % % %H%E%A%P%S% %L%E%F%T% %1%2% "
1280 PRINT AT 2,4;"\ .\..\.:\:.\..";TAB 21;"\..\.:\::\:.\..\. ";AT 19,0;"\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''";AT 21,9;"%F DROPS A BOMB"
1290 FOR C=6 TO 28 STEP 2
1300 LET X=C+INT (RND*2)
1310 FOR Y=18-INT (RND*3) TO 18
1320 PRINT AT Y,X;"\##"
1330 NEXT Y
1340 NEXT C
1350 GOTO 100
