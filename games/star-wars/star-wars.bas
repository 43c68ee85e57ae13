# Star Wars, after Neil Streeter's game.
# The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
#   Y, X    the top left of the fighter's sprite, which has empty space at each side
#   F$, G$  its two rows, and B$ a row of empty space
#   BAR     the columns of the time bar for each 256 frames
#   S       the fighters shot down
#
# The sight stays still, so swinging the gun moves the fighter the other way. The
# space that is printed around it rubs out its last picture.
#
# The clock is FRAMES, at 16436 and 16437, which counts down whatever the player
# does. It is set so that the time is up when its high byte falls below 192.
#
# A key's code picks its subroutine: 5 to 9 are 33 to 37. A jump to a missing line
# goes on to the next, so every other key meets the RETURN at 420 or at 2700.

10 GOTO 4000
20 REM SIX LOOKS AT THE KEYS, AND THEN THE FIGHTER DODGES
30 FOR I=1 TO 6
40 PRINT AT Y,X;F$;AT Y+1,X;G$;AT 10,15;"%>%<"
50 GOSUB 100+10*CODE INKEY$
55 IF PEEK 16437<192 THEN GOTO 3000
60 NEXT I
70 GOSUB 430+10*INT (RND*4)
80 PRINT AT 19,7+(PEEK 16437-192)*BAR;" "
95 GOTO 30

420 RETURN
# Left, down, up and right. A dodge uses these too.
430 LET X=X+(X<23)
435 RETURN
440 IF Y>2 THEN PRINT AT Y-1,X;F$;AT Y,X;G$;AT Y+1,X;B$;AT 10,15;"%>%<"
442 LET Y=Y-(Y>2)
445 RETURN
450 IF Y<16 THEN PRINT AT Y+2,X;G$;AT Y+1,X;F$;AT Y,X;B$;AT 10,15;"%>%<"
452 LET Y=Y+(Y<16)
455 RETURN
460 LET X=X-(X>1)
465 RETURN
470 GOTO 2800

2700 RETURN

2800 REM FIRE
2810 PRINT AT 12,13;"\:'";AT 12,18;"\':";AT 11,14;"\:'";AT 11,17;"\':";AT 10,15;"%*%*"
2815 PRINT AT 12,13;B$( TO 6);AT 11,14;B$( TO 4);AT Y,X;F$;AT Y+1,X;G$;AT 10,15;"%>%<"
2820 IF Y<9 OR Y>10 OR X<11 OR X>13 THEN RETURN
2830 PRINT AT Y,X+2;"\'.\##\##\.'";AT Y+1,X+2;"\.'\##\##\'."
2840 LET S=S+1
2850 LET TENS=INT (S/10)
2860 PRINT AT 0,26;CHR$ (156+TENS);CHR$ (156+S-10*TENS)
2870 PRINT AT Y,X+2;"\::\::\::\::";AT Y+1,X+2;"\::\::\::\::";AT 10,15;"%>%<"

2900 REM ANOTHER FIGHTER
2910 LET Y=2+INT (RND*15)
2920 LET X=1+INT (RND*23)
2930 RETURN

3000 REM TIME IS UP
3005 PRINT AT 19,6;"                         "
3010 IF S>=30 THEN PRINT AT 20,0;"YOU WIN. THE MOTHERSHIP IS SAFE."
3020 IF S<30 THEN PRINT AT 20,0;"TOO FEW. THE MOTHERSHIP IS LOST."

3050 REM ANOTHER ROUND?
3060 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
3070 LET K$=INKEY$
3080 IF K$="Y" THEN GOTO 4200
3090 IF K$<>"N" THEN GOTO 3070
3100 PRINT AT 21,0;"THANK YOU FOR PLAYING."
3110 STOP

4000 REM THE TITLE
4010 PRINT "% % % % % % % % % % % %S%T%A%R% %W%A%R%S% % % % % % % % % % % % "
4020 PRINT AT 3,4;"\: \ .\. \ :      \: \ .\. \ :      \: \ .\. \ :"
4030 PRINT AT 4,4;"\:'\':\:'\':      \:'\':\:'\':      \:'\':\:'\':"
4040 PRINT AT 8,0;"YOU ARE THE REAR GUNNER. SHOOT"
4050 PRINT AT 9,0;"DOWN 30 FIGHTERS IN 3 MINUTES"
4060 PRINT AT 10,0;"TO SAVE THE MOTHERSHIP."
4070 PRINT AT 12,0;"%5 %6 %7 %8  SWING THE GUN LEFT,"
4080 PRINT AT 13,0;"         DOWN, UP AND RIGHT"
4090 PRINT AT 15,0;"%9        FIRES: GET A FIGHTER"
4100 PRINT AT 16,0;"         INTO THE >< SIGHT"
4110 PRINT AT 21,5;"PRESS A KEY TO START."
4120 IF INKEY$="" THEN GOTO 4120
4130 RAND

4200 REM A NEW ROUND
4210 FAST
4220 CLS
4230 PRINT "% %S%T%A%R% %W%A%R%S% % % % % % % % % % % %H%I%T%S% %0%0%/%3%0% "
4240 PRINT "\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##"
4250 FOR Y=2 TO 17
4260 PRINT "\##\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\##"
4270 NEXT Y
4280 PRINT "\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##"
4290 PRINT "TIME  \..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\.."
4300 PRINT AT 21,0;"%5 LEFT %6 DOWN %7 UP %8 RIGHT %9 GUN"
4310 FOR I=1 TO 24
4320 PRINT AT 2+RND*15,1+RND*29;"%."
4330 NEXT I
4340 LET S=0
4342 LET F$="\::\::\ :\:'\':\: \::\::"
4344 LET G$="\::\::\ .\. \ .\. \::\::"
4346 LET B$="\::\::\::\::\::\::\::\::"
4350 GOSUB 2900
# Three minutes are 9116 frames. A 60 Hz machine, which has 31 at 16424, needs 10786.
4352 LET T=9116+1670*(PEEK 16424=31)
4354 LET BAR=24/INT (T/256)
4356 POKE 16437,192+INT (T/256)
4358 POKE 16436,T-256*INT (T/256)
4360 SLOW
4370 GOTO 20
