# UFO, after J. M. Revis's game.
# The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
#   Y, X  the saucer's row, and the column just left of it
#   G     the column of the launcher
#   D     the way the saucer is flying: 1 is right, -1 is left
#   M, S  the missiles left, and the saucers shot down
#
# The saucer is fast because its loop does as little as it can: one PRINT both
# draws it and rubs it out, and one INKEY$ looks at the trigger.

10 REM UFO
20 GOTO 1000

100 REM ONE PASS
110 FOR X=13-13*D TO 13+13*D STEP D
120 PRINT AT Y,X;" \..\::\::\.. "
130 IF INKEY$="F" THEN GOTO 300
140 NEXT X
150 PRINT AT Y+1,X-D;" \..\::\::\.. ";AT Y,X-D;"      "
160 LET D=-D
170 LET Y=Y+1
180 IF Y<17 THEN GOTO 100
190 PRINT AT 18,X+D;" \..\::\::\.. ";AT Y,X+D;"      ";AT 20,0;"YOU LOSE: A UFO HAS LANDED."
200 GOTO 750

300 REM THE MISSILE FLIES
310 LET M=M-1
320 PRINT AT 19,9+M;"\::"
330 FOR I=16 TO Y STEP -1
340 PRINT AT I,G;"A";AT I+1,G;" "
350 NEXT I
360 IF G>X AND G<X+5 THEN GOTO 400
365 PRINT AT Y,G;" ";AT 17,G;"A" AND M
370 IF M THEN GOTO 140
380 PRINT AT 20,0;"YOU LOSE: NO MISSILES ARE LEFT."
390 GOTO 750

400 REM A HIT
410 FOR I=1 TO 4
420 PRINT AT Y,X;"\'.\##\.'\'.\##\.'";AT Y,X;"%B%O%O%O%O%M"
430 NEXT I
440 PRINT AT Y,X;"      "
450 LET S=S+1
460 PRINT AT 19,28;CHR$ (156+S)
470 IF S=5 THEN GOTO 700
480 IF M=0 THEN GOTO 380
490 PRINT AT 17,G;" ";AT 18,G-1;"   "

600 REM ANOTHER, LOWER SAUCER
610 LET Y=3+S
620 LET D=1-2*(RND<.5)
630 LET G=8+INT (RND*16)
640 PRINT AT 17,G;"A";AT 18,G-1;"\.:\::\:."
650 GOTO 100

700 REM THE END
710 PRINT AT 20,0;"% %Y%O%U% %W%I%N%  THE EARTH IS SAVED."

750 REM ANOTHER ROUND?
760 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
770 LET K$=INKEY$
780 IF K$="Y" THEN GOTO 1200
790 IF K$<>"N" THEN GOTO 770
800 PRINT AT 21,0;"THANK YOU FOR PLAYING."
810 STOP

1000 REM THE TITLE
1010 PRINT "% % % % % % % % % % % % % %U% %F% %O% % % % % % % % % % % % % % "
1020 PRINT AT 3,6;"\..\::\::\.."
1030 PRINT AT 4,6;"         A     \..\::\::\.."
1040 PRINT AT 5,6;"        \.:\::\:."
1050 PRINT AT 8,0;"FIVE UFOS ARE INVADING, AND EACH"
1060 PRINT AT 9,0;"PASS BRINGS THEM LOWER. YOU HAVE"
1070 PRINT AT 10,0;"TWELVE MISSILES TO STOP THEM."
1080 PRINT AT 12,0;"%F  FIRES"
1090 PRINT AT 14,0;"FIRING HOLDS THE UFO STILL, SO"
1100 PRINT AT 15,0;"WAIT UNTIL IT IS RIGHT OVERHEAD."
1110 PRINT AT 21,5;"PRESS A KEY TO START."
1120 IF INKEY$="" THEN GOTO 1120
1130 RAND

1200 REM A NEW ROUND
1210 CLS
1220 LET X=0
1230 LET Y=0
1240 LET M=12
1250 LET S=0
1260 PRINT "% % % % % % % % % % % % % %U% %F% %O% % % % % % % % % % % % % % "
1270 PRINT "  .      *       .     .     *";AT 2,5;".       .      *     ."
1280 PRINT AT 19,0;"%M%I%S%S%I%L%E%S% %I%I%I%I%I%I%I%I%I%I%I%I% % %H%I%T%S% %0%/%5% ";AT 21,12;"%F FIRES"
1290 GOTO 600
