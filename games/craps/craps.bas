# Craps, after Neil Streeter's game.
# The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
# Two dice are two calls of RND. One call for a number from 2 to 12 would make
# every total as likely as the next, and the chart shows that they are not.
#   D$(F)  the three rows of spots on face F, five characters each
#   H(T)   the height of the chart's bar for the total T
#   POINT  the total to be matched

10 REM CRAPS
20 FAST
30 GOSUB 2000
40 SLOW

100 REM WAIT FOR THE PLAYER
110 INPUT A$
120 IF A$="N" OR A$="NO" THEN GOTO 500
130 IF A$="" OR A$="Y" OR A$="YES" THEN GOTO 200
140 PRINT AT 21,0;"ENTER OR Y TO THROW, N TO STOP. "
150 GOTO 110

200 REM THE FIRST THROW
210 IF WON+LOST=0 THEN RAND
220 PRINT AT 10,6;"--";AT 20,0;"COMING OUT...                   ";E$
230 GOSUB 600
240 IF T=7 OR T=11 THEN GOTO 400
250 IF T=2 OR T=3 OR T=12 THEN GOTO 430
260 LET POINT=T
270 PRINT AT 10,6;T$;" ";AT 20,0;"THROW ";T$;" AGAIN BEFORE A 7..."

300 REM THROW FOR THE POINT
310 PAUSE 25
320 GOSUB 600
330 IF T=7 THEN GOTO 430
340 IF T<>POINT THEN GOTO 310

400 REM THE RESULT
405 LET WON=WON+1
410 PRINT AT 20,0;E$;AT 20,0;"% %Y%O%U% %W%I%N%  WITH ";T$;AT 10,16;WON
420 GOTO 450
430 LET LOST=LOST+1
440 PRINT AT 20,0;E$;AT 20,0;"YOU LOSE WITH ";T$;AT 10,27;LOST
450 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
460 GOTO 100

500 PRINT AT 21,0;"THANK YOU FOR PLAYING.          "
510 STOP

600 REM THROW THE DICE FOR A TOTAL T
610 FOR I=1 TO 3
620 LET A=INT (RND*6)+1
630 LET B=INT (RND*6)+1
640 PRINT AT 3,1;D$(A, TO 5);TAB 9;D$(B, TO 5);AT 5,1;D$(A,6 TO 10);TAB 9;D$(B,6 TO 10);AT 7,1;D$(A,11 TO );TAB 9;D$(B,11 TO )
650 NEXT I
660 LET T=A+B
670 LET T$=CHR$ (28+T)
680 IF T>9 THEN LET T$="1"+CHR$ (18+T)
700 IF H(T)=12 THEN GOSUB 800
710 PLOT 6*T-12,8+H(T)
720 PLOT 6*T-11,8+H(T)
730 LET H(T)=H(T)+1
740 RETURN

800 REM START A NEW CHART
810 DIM H(12)
820 PRINT AT 12,0;E$;E$;E$;E$;E$;E$
830 RETURN

2000 REM LAY OUT THE TABLE
2010 DIM E$(32)
2020 DIM H(12)
2030 DIM D$(6,15)
2040 LET D$(1)="\::\::\::\::\::\::\:: \::\::\::\::\::\::\::"
2050 LET D$(2)=" \::\::\::\::\::\::\::\::\::\::\::\::\:: "
2060 LET D$(3)=" \::\::\::\::\::\:: \::\::\::\::\::\:: "
2070 LET D$(4)=" \::\::\:: \::\::\::\::\:: \::\::\:: "
2080 LET D$(5)=" \::\::\:: \::\:: \::\:: \::\::\:: "
2090 LET D$(6)=" \::\::\::  \::\::\::  \::\::\:: "
2100 LET WON=0
2110 LET LOST=0
2120 PRINT "% % % % % % % % % %*% %C% %R% %A% %P% %S% %*% % % % % % % % % % "
2130 PRINT AT 2,0;"\.:\::\::\::\::\::\:. \.:\::\::\::\::\::\:.  %F%I%R%S%T% %T%H%R%O%W"
2140 PRINT "\:: \::\::\:: \:: \:: \::\::\::\::\::  7 OR 11 WINS."
2150 PRINT "\::\::\::\::\::\::\:: \::\::\::\::\::\::\::  2, 3, 12 LOSE."
2160 PRINT "\::\::\::\::\::\::\:: \::\::\:: \::\::\::  ANY OTHER IS"
2170 PRINT "\::\::\::\::\::\::\:: \::\::\::\::\::\::\::  YOUR POINT: HIT"
2180 PRINT AT 7,0;"\:: \::\::\:: \:: \::\::\::\::\:: \::  IT AGAIN BEFORE"
2190 PRINT AT 8,0;"\':\::\::\::\::\::\:' \':\::\::\::\::\::\:'  A 7 TO WIN."
2200 PRINT AT 10,0;"POINT --    WON 0     LOST 0"
2210 PRINT AT 18,0;"2  3  4  5  6  7  8  9  10 11 12"
2220 PRINT AT 20,0;"THE CHART COUNTS YOUR THROWS.";AT 21,0;"PRESS ENTER TO THROW THE DICE."
2230 RETURN
