# Asteroids, after Neil Streeter's game.
# The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
#   X     the left column of your ship, which stays on the top row
#   N     an address in the course, which holds the column of what is on the top row
#   O$    the picture of a meteor or of a ship
#   H, W  you crash if it is less than W columns from X-H
#
# SCROLL would carry your ship off the screen until it was printed again, so the
# machine code in line 1 (fly.asm) scrolls everything else past it. A crash is found
# from the course, which is dealt in advance because RND is slow. It is kept in spare
# RAM, from 30001.

10 REM ASTEROIDS
20 GOTO 1000

100 REM FLY ONE STAGE
110 FOR N=30001 TO 30150
120 LET K=CODE INKEY$
# 33 is the code of 5, and 36 of 8.
130 IF K=33 THEN LET X=X-SGN X
140 IF K=36 THEN LET X=X+(X<30)
150 POKE @column,X
155 LET K=USR @fly
160 IF N<30130 THEN PRINT AT 21,PEEK (N+21);O$
180 IF ABS (PEEK N+H-X)<W THEN GOTO 300
190 NEXT N
200 RETURN

300 REM A CRASH
310 PRINT AT 0,X;"%*%*";AT 1,X;"\.'\'."
320 LET HIT=1
330 RETURN

1000 REM THE TITLE
1010 PRINT "% % % % % % % %A%S%T%E%R%O%I%D%S% %I%N% %S%P%A%C%E% % % % % % % "
1020 PRINT AT 3,5;"*     \':\:'        *"
1030 PRINT AT 4,5;"    *        *      \.:\:."
1040 PRINT AT 8,0;"STEER THROUGH THE METEOR STORM."
1050 PRINT AT 9,0;"BEYOND IT YOU ARE GOING THE"
1060 PRINT AT 10,0;"WRONG WAY UP THE SPACE LANES."
1070 PRINT AT 12,0;"LAST 300 PARSECS TO GET HOME."
1080 PRINT AT 14,0;"%5  STEERS LEFT"
1090 PRINT AT 16,0;"%8  STEERS RIGHT"
1100 PRINT AT 21,5;"PRESS A KEY TO START."
1110 IF INKEY$="" THEN GOTO 1110
1120 RAND

1200 REM A NEW ROUND
1210 LET X=15
1220 LET K=0
1230 LET N=0
1240 LET H=-.5
1250 LET W=1
1260 LET HIT=0
1270 FAST
1275 CLS
# Column 99 keeps the first 21 moves clear.
1280 FOR N=30001 TO 30021
1290 POKE N,99
1310 NEXT N
1320 FOR N=30022 TO 30150
1330 POKE N,INT (RND*31)
1340 NEXT N
1360 PRINT AT 0,X;"\':\:'";AT 21,1;"% %M%E%T%E%O%R% %S%T%O%R%M%  %5 LEFT  %8 RIGHT"
1370 SLOW
1380 LET O$="*"
1390 LET SCORE=0
1400 GOSUB 100
1410 IF HIT THEN GOTO 1600
1420 LET K=USR @fly
1430 PRINT AT 21,4;"% %W%R%O%N%G% %W%A%Y%:% %S%H%I%P%S% %A%H%E%A%D% "
1440 LET O$="\.:\:."
1450 LET H=0
1460 LET W=2
1470 LET SCORE=150
1480 GOSUB 100

1600 REM THE SURVIVAL RATING
1610 PRINT AT 19,0;"                                ";AT 20,0;"                                "
1620 IF HIT THEN PRINT AT 20,0;"% %C%R%A%S%H%  SURVIVAL RATING ";SCORE+N-30001
1630 IF NOT HIT THEN PRINT AT 20,0;"% %Y%O%U% %W%I%N%  HOME WITH RATING 300"

1650 REM ANOTHER ROUND?
1660 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
1670 LET K$=INKEY$
1680 IF K$="Y" THEN GOTO 1200
1690 IF K$<>"N" THEN GOTO 1670
1700 PRINT AT 21,0;"THANK YOU FOR PLAYING."
1710 STOP
