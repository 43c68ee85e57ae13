# Lunar Lander, after Neil Streeter and Beam Software's game.
# The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
#   H, V  the height in feet, and the speed in feet a second, upwards
#   FUEL  the fuel left; a second of thrust F burns 10*F
#   F, T  the thrust, and the seconds for which it is held
#   A     the acceleration: a thrust of 32 just balances gravity
#   Y     the row of the lander in the inset
#
# A burn is flown a second at a time by the laws of motion, which also give the
# exact speed at which the lander meets the ground.

10 REM LUNAR LANDER
20 PRINT "% % % % % % % % % % %L%U%N%A%R% %L%A%N%D%E%R% % % % % % % % % % "
30 PRINT AT 2,14;"\.:\:.";AT 3,13;"\ .\':\:'\. ";AT 4,13;"\' \##\##\ '"
40 PRINT AT 6,0;"YOU ARE 2000 FEET UP AND RISING.";"TOUCH DOWN AT 100 FEET A SECOND","OR LESS. SOFTER SCORES MORE."
50 PRINT AT 10,0;"EACH TURN, CHOOSE A THRUST AND","HOW MANY SECONDS TO HOLD IT."
60 PRINT AT 13,0;"THRUST %0%0  FALL FREELY";AT 14,7;"%3%2  KEEP YOUR SPEED";AT 15,7;"%9%9  BRAKE HARD"
70 PRINT AT 17,0;"FUEL USED IS 10*THRUST*SECONDS.";AT 21,5;"PRESS ENTER TO START."
80 INPUT A$
90 RAND

200 REM A NEW ROUND
210 FAST
220 CLS
230 PRINT "% % % % % % % % % % %L%U%N%A%R% %L%A%N%D%E%R% % % % % % % % % % "
240 FOR Y=1 TO 17
250 PRINT "\::\::\::\::\::\::\::\::\::\::"
260 NEXT Y
270 PRINT "\##\##\##\''\''\''\''\##\##\##";AT 2,1;"%.";AT 4,8;"%*";AT 8,0;"%.";AT 11,8;"%.";AT 14,1;"%."
280 PRINT AT 2,12;"HEIGHT";AT 4,12;"SPEED";AT 6,12;"FUEL"
290 PRINT AT 12,12;"LAND AT 100 OR LESS";AT 14,12;"THRUST  0 FALLS";AT 15,19;"32 HOLDS";AT 16,19;"99 BRAKES"
300 LET H=2000
310 LET V=1+INT (RND*499)
320 LET FUEL=6000
330 LET F=0
340 LET Y=1
350 SLOW
360 GOSUB 1000

400 REM ASK FOR A BURN
410 GOSUB 1100
420 LET F=0
430 LET T=6
440 IF FUEL<10 THEN GOTO 600
450 LET Q$="THRUST, 0 TO 99?"
460 LET LOW=0
470 LET HIGH=99
480 GOSUB 1200
490 LET F=N
500 LET Q$="SECONDS, 1 TO 6?"
510 LET LOW=1
520 LET HIGH=6
530 GOSUB 1200
540 LET T=N

600 REM FLY IT
610 PRINT AT 21,0;"                                "
620 FOR I=1 TO T
630 IF 10*F>FUEL THEN LET F=FUEL/10
640 LET FUEL=INT (FUEL-10*F+.5)
650 LET A=2*(F-32)
# D is the square of the speed at the ground. Braking may graze it in mid-second.
660 LET D=V*V-2*A*H
670 LET H=H+V+A/2
680 IF H<=0 OR V<0 AND V+A>0 AND D>=0 THEN GOTO 800
690 LET V=V+A
700 GOSUB 1000
710 NEXT I
720 GOTO 400

800 REM ON THE GROUND
810 LET V=-INT (SQR ABS D+.5)
820 LET H=0
830 LET F=0
840 GOSUB 1000
850 IF V<-100 THEN PRINT AT 16,3;"%*%.%.%*";AT 17,2;"\:'\##\.'\'.\##\':"
860 GOSUB 1100
870 IF V<-100 THEN PRINT AT 20,0;"% %C%R%A%S%H%  YOU MADE A NEW CRATER."
880 IF V>=-100 THEN PRINT AT 20,0;"% %L%A%N%D%E%D%  YOU SCORE ";100+V;" OF 100."
890 PRINT AT 21,0;"ANOTHER ROUND? Y OR N."
900 INPUT A$
910 IF A$="Y" OR A$="YES" THEN GOTO 200
920 IF A$<>"N" AND A$<>"NO" THEN GOTO 900
930 PRINT AT 21,0;"THANK YOU FOR PLAYING."
940 STOP

1000 REM DRAW THE LANDER
1010 LET OLD=Y
1030 LET Y=16-INT ((H+269)/270)
1040 IF Y<1 THEN LET Y=1
# One PRINT rubs out the last picture and draws the next, so that it does not flicker.
1050 PRINT AT OLD,3;"\::\::\::\::";AT OLD+1,3;"\::\::\::\::";AT OLD+2,4;"\::\::" AND OLD<16;AT Y,4;"\' \ '";AT Y+1,3;"\:'\.'\'.\':";AT Y+2,4;"\##\##" AND F AND Y<16
1070 RETURN

1100 REM THE INSTRUMENTS
1110 PRINT AT 2,19;(STR$ INT (H+.5)+" FT     ")( TO 9)
1120 PRINT AT 4,19;(STR$ ABS V+(" UP" AND V>0)+(" DOWN" AND V<0)+"        ")( TO 9)
1130 PRINT AT 6,19;(STR$ FUEL+"    ")( TO 5);"%E%M%P%T%Y" AND FUEL=0
1140 PRINT AT 7,19;("\..\..\..\..\..\..\..\..\..\..\..\.."( TO FUEL/500)+"            ")( TO 12)
1150 RETURN

# The answer is read as text, because a mistyped number would stop the program.
1200 REM ASK Q$ FOR A NUMBER N
1210 PRINT AT 21,0;Q$
1220 INPUT A$
1230 IF A$="" OR LEN A$>2 THEN GOTO 1320
1240 LET N=0
1250 FOR I=1 TO LEN A$
1260 IF A$(I)<"0" OR A$(I)>"9" THEN GOTO 1320
1270 LET N=10*N+CODE A$(I)-28
1280 NEXT I
1290 IF N<LOW OR N>HIGH THEN GOTO 1320
1300 PRINT AT 21,17;"          "
1310 RETURN
1320 PRINT AT 21,17;"TRY AGAIN."
1330 GOTO 1220
