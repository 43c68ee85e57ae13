# Space Taxi, after Clifford Ramshaw's game.
# The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
#   Y, X  the row and column of the taxi
#   OLD   the row that it has just left
#   R     the range that it is crossing
#   H     the top row of the mountain being drawn
#   L     the row of a winding lane that is left clear, so there is always a way
#
# The screen is the only record of the scenery. Addresses 16398 and 16399 hold the
# address of the next place to be printed, and anything there but black sky, whose
# code is 128, is a crash.

10 REM SPACE TAXI
20 GOTO 1000

100 REM CROSS A RANGE
110 FOR X=1 TO 31
120 LET K=CODE INKEY$
130 LET OLD=Y
# 50 is the code of M, and 63 of Z.
140 IF K=50 THEN LET Y=Y+1
150 IF K=63 THEN LET Y=Y-(Y>1)
160 PRINT AT Y,X;
170 IF PEEK (PEEK 16398+256*PEEK 16399)<>128 THEN GOTO 300
# The taxi is drawn before its last picture is rubbed out, so it is never missing.
180 PRINT "%>";AT OLD,X-1;"\::"
190 NEXT X
200 LET R=R+1
210 IF R<6 THEN GOTO 1300
220 PRINT AT 20,0;"% %Y%O%U% %W%I%N%  FARE DELIVERED: 155"
230 GOTO 350

300 REM A CRASH
310 FOR I=1 TO 8
320 PRINT AT Y,X;"*";AT Y,X;"%*";AT OLD,X-1;"\::"
330 NEXT I
340 PRINT AT 20,0;"% %C%R%A%S%H%  YOU SCORE ";31*R+X-32;" OF 155."

350 REM ANOTHER ROUND?
360 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
370 LET K$=INKEY$
380 IF K$="Y" THEN GOTO 1200
390 IF K$<>"N" THEN GOTO 370
400 PRINT AT 21,0;"THANK YOU FOR PLAYING."
410 STOP

1000 REM THE TITLE
1010 PRINT "% % % % % % % % % % % %S%P%A%C%E% %T%A%X%I% % % % % % % % % % % "
1020 PRINT AT 3,4;"\::%>\::\::\::\::\::\::\##\::\::\::\::\::\::\::\::\::\::\##\::\::\::\::"
1030 PRINT AT 4,4;"\::\::\::\::\:'\':\::\::\::\::\::\::\:'  \':\::\::\::\::\::\::\::\::"
1040 PRINT AT 5,4;"\::\::\:'    \':\::\::\:'      \':\::\::\:'  \':"
1050 PRINT AT 8,0;"FLY YOUR FARE OVER FIVE RANGES"
1060 PRINT AT 9,0;"OF WHITE MOUNTAINS, DODGING THE"
1070 PRINT AT 10,0;"GREY ROCKS. THE LATER RANGES ARE"
1080 PRINT AT 11,0;"MORE CROWDED."
1090 PRINT AT 13,0;"%Z  CLIMBS"
1100 PRINT AT 15,0;"%M  DIVES"
1110 PRINT AT 21,5;"PRESS A KEY TO START."
1120 IF INKEY$="" THEN GOTO 1120
1130 RAND

1200 REM A NEW ROUND
1210 LET X=0
1220 LET Y=5
1230 LET K=0
1235 LET OLD=0
1240 LET R=1

1300 REM DRAW A RANGE
1310 FAST
1320 CLS
1330 PRINT "% %S%P%A%C%E% %T%A%X%I% % % % % % % % %R%A%N%G%E% ";CHR$ (156+R);"% %O%F% %5% "
1340 FOR I=1 TO 16
1350 PRINT "\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::"
1360 NEXT I
1370 PRINT AT 18,0;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##";AT 21,7;"%Z CLIMBS   %M DIVES"
1380 LET H=17
1390 LET L=2+INT (RND*8)
1400 IF ABS (L-Y)>4 THEN LET L=Y+4*SGN (L-Y)
1410 FOR X=6 TO 30 STEP 2
1420 LET H=H+INT (RND*5)-3+(H<13)
1430 IF H>16 THEN LET H=16
1440 IF H<9 THEN LET H=9
1450 LET L=L+INT (RND*3)-1
1460 IF L<2 THEN LET L=2
1470 IF H<L+3 THEN LET L=L-1
1480 IF H<L+3 THEN LET H=L+3
1490 IF H<17 THEN PRINT AT H,X;"\' \ '"
1500 FOR I=H+1 TO 16
1510 PRINT AT I,X;"  "
1520 NEXT I
1530 FOR I=0 TO R/2
1540 LET J=1+INT (RND*(H-1))
1550 IF J<17 AND ABS (J-L)>1 THEN PRINT AT J,X;"\##"
1560 NEXT I
1570 NEXT X
1580 PRINT AT Y,0;"%>"
1590 SLOW
# A moment to look ahead.
1600 FOR I=1 TO 40
1610 NEXT I
1620 GOTO 100
