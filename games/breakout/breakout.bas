# Breakout, after Clifford Ramshaw's game.
# The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
#   X, Y    the ball's column, which goes in halves, and its row
#   U, V    what is added to them at each move
#   B$(X+X) its picture, in the left or the right half of a character
#   P       the column of the paddle, which is four wide
#   W(R,C)  1 once the brick in row R, place C has gone
#
# One PRINT draws the ball and then rubs out where it was, so it is never missing.
# X is kept 0.2 short of each half, so that AT and B$ both round it the right way.
# The ball leaves the paddle at a random angle.

10 REM BREAKOUT
20 GOTO 1000

100 REM MOVE THE PADDLE AND THE BALL
110 LET K=CODE INKEY$
120 IF K THEN GOTO 310
130 IF ABS (X-12.55)>11 THEN LET U=ABS U*SGN (12-X)
150 LET X=X+U
160 LET Y=Y+V
170 PRINT AT Y,X;B$(X+X);AT Y-V,X-U;" "
180 IF Y<4 THEN GOSUB 400
190 IF Y<17 THEN GOTO 110
200 IF X<P-1 OR X>P+4 THEN GOTO 700
210 GOSUB 600
220 GOTO 110

300 REM THE PADDLE: 63 IS Z AND 50 IS M
310 IF K=63 THEN GOTO 360
320 IF K<>50 OR P=21 THEN GOTO 130
330 PRINT AT 18,P;"  \''\''\''\''"
340 LET P=P+2
350 GOTO 130
360 IF P=1 THEN GOTO 130
370 LET P=P-2
380 PRINT AT 18,P;"\''\''\''\''  "
390 GOTO 130

400 REM AMONG THE BRICKS
420 LET C=INT ((X+3.25)/4)
430 IF Y=1 THEN LET V=1
440 IF W(Y,C) THEN RETURN
450 LET W(Y,C)=1
460 LET V=1
470 PRINT AT Y,4*C-3;"    ";AT Y,X;B$(X+X)
480 LET LEFT=LEFT-1
490 PRINT AT 5,28;CHR$ (28+(LEFT>9));CHR$ (28+LEFT-(10 AND LEFT>9))
# With the wall gone, the ball is made to fall out of play.
500 IF LEFT=0 THEN GOTO 530
520 RETURN
530 LET P=-9
540 PRINT AT Y,X;" "
550 LET Y=17
560 RETURN

600 REM UP AT A RANDOM ANGLE
610 LET V=-1
620 LET U=INT (RND*4)-2
630 LET U=(U+(U>=0))/2
640 RETURN

700 REM THE BALL IS OUT OF PLAY
710 PRINT AT Y,X;" "
720 IF LEFT=0 THEN PRINT AT 20,0;"% %Y%O%U% %W%I%N%  THE WALL IS DOWN."
730 IF LEFT=0 THEN GOTO 800
740 LET BALLS=BALLS-1
750 PRINT AT 9,29;CHR$ (28+BALLS)
760 IF BALLS THEN GOTO 1400
770 PRINT AT 20,0;"GAME OVER: NO BALLS ARE LEFT."

800 REM ANOTHER ROUND?
810 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
820 LET K$=INKEY$
830 IF K$="Y" THEN GOTO 1200
840 IF K$<>"N" THEN GOTO 820
850 PRINT AT 21,0;"THANK YOU FOR PLAYING."
860 STOP

1000 REM THE TITLE
1010 PRINT "% % % % % % % % % % % % %B%R%E%A%K%O%U%T% % % % % % % % % % % % "
1020 PRINT AT 3,4;"\::\::\::\::\##\##\##\##\::\::\::\::    \::\::\::\::\##\##\##\##"
1030 PRINT AT 4,4;"            \. "
1040 PRINT AT 5,4;"       \..\..\..\.."
1050 PRINT AT 8,0;"KNOCK ALL 18 BRICKS OUT OF THE"
1060 PRINT AT 9,0;"WALL. YOU HAVE FIVE BALLS, AND"
1070 PRINT AT 10,0;"THEY BOUNCE AT RANDOM ANGLES."
1080 PRINT AT 12,0;"%Z  MOVES THE PADDLE LEFT"
1090 PRINT AT 14,0;"%M  MOVES THE PADDLE RIGHT"
1100 PRINT AT 21,5;"PRESS A KEY TO START."
1110 IF INKEY$="" THEN GOTO 1110
1120 RAND

1200 REM A NEW ROUND
1210 CLS
1220 LET X=0
1230 LET Y=0
1240 LET K=0
1250 LET U=0
1260 LET V=0
1270 LET P=11
1280 LET LEFT=18
1290 LET BALLS=5
1295 LET B$="\ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. "
1300 DIM W(3,6)
1310 PRINT "% % % % % % % % % %B%R%E%A%K%O%U%T% % % % % % % % % "
1320 FOR R=1 TO 18
1330 PRINT "\: ";TAB 25;"\ :"
1340 NEXT R
1350 PRINT AT 1,1;"\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::";AT 2,1;"\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##";AT 3,1;"\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::"
1360 PRINT AT 4,27;"WALL";AT 5,28;"18";AT 8,27;"BALLS";AT 9,29;"5";AT 18,P;"\''\''\''\''";AT 21,5;"%Z LEFT   %M RIGHT"

1400 REM SERVE FROM THE PADDLE
1410 LET X=P+1.8
1420 LET Y=17
1430 PRINT AT Y,X;B$(X+X)
1440 FOR R=1 TO 40
1450 NEXT R
1460 GOSUB 600
1470 GOTO 110
