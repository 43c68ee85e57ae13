# Fruit Machine, after Neil Streeter's game.
# The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
# RND picks one of nine stops on a reel: one bar, three oranges, five cherries.
# Money is counted in halves of a dollar, so that it is always a whole number.
#   S$      the symbol at each stop, as a digit
#   P$(S)   the picture of symbol S: six rows of eight characters
#   W(S)    the halves that three of symbol S win
#   B$      a row of the reels as they spin
#   R(I)    the symbol on reel I

10 REM FRUIT MACHINE
20 FAST
30 GOSUB 2000
40 SLOW

100 REM A NEW PURSE
110 LET HALVES=20
120 LET PULLED=0
130 GOSUB 700
140 PRINT AT 20,0;"MATCH ALL THREE, OR LOSE 50C.   "

200 REM WAIT FOR A PULL
210 PRINT AT 21,0;"ENTER TO PULL, Q TO CASH IN.    "
220 INPUT A$
230 IF A$="Q" THEN GOTO 500
240 IF A$="" THEN GOTO 300
250 PRINT AT 20,0;"JUST ENTER, OR Q AND ENTER.     "
260 GOTO 220

300 REM SPIN THE REELS
305 IF NOT PULLED THEN RAND
310 LET PULLED=1
315 PRINT AT 20,0;E$;AT 3,31;" ";AT 4,31;" ";AT 5,31;" ";AT 6,31;"O"
320 PRINT AT 4,2;B$;TAB 2;B$;TAB 2;B$;TAB 2;B$;TAB 2;B$;TAB 2;B$
335 PRINT AT 3,31;"O";AT 4,31;"\: ";AT 5,31;"\: ";AT 6,31;"\: "
340 FOR I=1 TO 3
345 LET R(I)=CODE S$(INT (RND*9)+1)-28
# The reel rolls past another symbol before it comes to rest.
350 FOR J=2 TO 3
355 LET S=R(I)+J-3*(R(I)+J>3)
360 GOSUB 600
365 NEXT J
370 NEXT I

400 REM SETTLE UP
410 IF R(1)=R(2) AND R(2)=R(3) THEN GOTO 470
420 LET HALVES=HALVES-1
430 PRINT AT 20,0;"NO MATCH. YOU LOSE 50C."
440 GOSUB 700
450 IF HALVES THEN GOTO 220
460 PRINT AT 20,0;"YOU ARE BROKE, AND NO CREDIT.   "
465 GOTO 520
470 LET HALVES=HALVES+W(S)
475 PRINT AT 20,0;"% %T%H%R%E%E% %O%F% %A% %K%I%N%D%  YOU WIN $";W(S)/2
480 GOSUB 700
490 GOTO 220

500 REM THE GAME IS OVER
510 PRINT AT 20,0;E$;AT 20,0;"YOU WALK AWAY WITH ";M$
520 PRINT AT 21,0;"ANOTHER GAME? Y OR N.           "
530 INPUT A$
540 IF A$="Y" OR A$="YES" THEN GOTO 100
550 IF A$<>"N" AND A$<>"NO" AND A$<>"Q" THEN GOTO 530
560 PRINT AT 21,0;"THANK YOU FOR PLAYING.          "
570 STOP

600 REM SHOW SYMBOL S ON REEL I
610 LET X=9*I-7
620 PRINT AT 4,X;P$(S, TO 8);TAB X;P$(S,9 TO 16);TAB X;P$(S,17 TO 24);TAB X;P$(S,25 TO 32);TAB X;P$(S,33 TO 40);TAB X;P$(S,41 TO )
630 RETURN

700 REM SHOW THE PURSE
710 LET DOLLARS=INT (HALVES/2)
720 LET M$="$"+STR$ DOLLARS+"."+CHR$ (28+5*(HALVES-2*DOLLARS))+"0"
730 PRINT AT 12,7;" PURSE ";(M$+E$)( TO 9)
740 RETURN

2000 REM BUILD THE MACHINE
2010 DIM E$(32)
2020 DIM R(3)
2030 DIM W(3)
2040 DIM P$(3,48)
2050 LET S$="122233333"
2055 LET B$="\##\##\##\##\##\##\##\##\::\##\##\##\##\##\##\##\##\::\##\##\##\##\##\##\##\##"
2060 LET W(1)=100
2070 LET W(2)=6
2080 LET W(3)=2
2090 LET P$(1)="\ .\..\..\..\..\..\..\. "+"\ .\.. \ .\. \ .\.. "+"\ :\..\' \:.\.:\ :\..\' "+"\ :\..\' \: \ :\ : \: "+"\ .\..\..\..\..\..\..\. "+"        "
2100 LET P$(2)="    \.'\''  "+"  \##\##\##\##  "+" \##\##\##\##\##\## "+" \##\##\##\##\##\## "+"  \##\##\##\##  "+" ORANGE "
2110 LET P$(3)="    \..\..  "+"  \ .\''\ '\.   "+" \..\:.  \.:\.. "+"\ :\::\::\: \ :\::\::\: "+" \''\''  \''\'' "+" CHERRY "
2120 PRINT "% %*% %F% %R% %U% %I% %T% % % %M% %A% %C% %H% %I% %N% %E% %*% % "
2130 PRINT AT 2,0;"\ .\.:\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\:.\. ";AT 3,0;"\::\::%$% %$% %$% %$% %$% %$% %$%$% %$% %$% %$% %$% %$% %$\::\::"
2140 FOR Y=4 TO 13
2150 PRINT AT Y,0;"\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::"
2160 NEXT Y
2170 PRINT AT 3,31;"O";AT 4,31;"\: ";AT 5,31;"\: ";AT 6,31;"\: ";AT 7,31;"\: ";AT 8,30;"\''\' "
2180 FOR I=1 TO 3
2190 LET S=I
2200 GOSUB 600
2210 NEXT I
2220 PRINT AT 15,4;"THREE BARS ....... $50";TAB 4;"THREE ORANGES ....  $3";TAB 4;"THREE CHERRIES ...  $1"
2230 RETURN
