# Noughts and Crosses, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
# The ZX81 always opens in the centre, square 9. The others are numbered clockwise.
# The display file is the board: a square is free while PEEK finds its number there.
#   R(P), C(P)  the row and column of the middle of square P
#   A(P)        the address of that place in the display file
#   L$          the eight lines, as three squares each
#   T(P,1..3)   the lines through square P; a side has only two, so its third is
#               line 9, which is always blocked
#   S(L)        the marks in line L: 1 for each X and 4 for each O
#   W(S+1)      what the ZX81 gains by playing in a line whose marks make S

10 REM NOUGHTS AND CROSSES
20 FAST
30 GOSUB 2000

100 REM A NEW ROUND
110 FAST
120 DIM S(9)
125 LET S(9)=5
130 FOR P=1 TO 8
140 PRINT AT R(P)-1,C(P)-1;"   ";AT R(P),C(P)-1;" ";CHR$ (28+P);" ";AT R(P)+1,C(P)-1;"   "
150 IF P>4 THEN LET S(P)=1
160 NEXT P
170 GOSUB 800
180 PRINT AT 17,28;WINS;AT 18,28;DRAWS;AT 21,0;"TYPE ITS NUMBER, THEN ENTER.    "
190 SLOW

200 FOR M=1 TO 4
210 REM THE PLAYER MOVES
220 PRINT AT 20,0;"YOUR TURN. WHICH SQUARE?        "
230 INPUT A$
240 LET P=CODE A$-28
250 IF LEN A$=1 AND P>0 AND P<9 THEN GOTO 280
260 PRINT AT 20,0;"THE SQUARES ARE 1 TO 8.         "
270 GOTO 230
280 IF PEEK A(P)=28+P THEN GOTO 310
290 PRINT AT 20,0;"THAT SQUARE IS TAKEN.           "
300 GOTO 230
310 IF M=1 THEN RAND
320 PRINT AT R(P)-1,C(P)-1;"\.'\''\'.";AT R(P),C(P)-1;"\:  \ :";AT R(P)+1,C(P)-1;"\'.\..\.'";AT 20,0;"MY TURN.                        "
330 LET MARK=4
340 GOSUB 900

# RND only chooses between squares that are equally good.
400 REM THE ZX81 MOVES
410 LET BEST=-1
420 FOR I=1 TO 8
430 IF PEEK A(I)<>28+I THEN GOTO 480
440 LET V=W(S(T(I,1))+1)+W(S(T(I,2))+1)+W(S(T(I,3))+1)+RND
450 IF V<BEST THEN GOTO 480
460 LET BEST=V
470 LET P=I
480 NEXT I
490 GOSUB 800
500 LET MARK=1
510 GOSUB 900
520 IF BEST>=W(3) THEN GOTO 600
530 NEXT M
540 LET DRAWS=DRAWS+1
550 PRINT AT 20,0;"% % % % % %A% %D%R%A%W%.% %W%E%L%L% %D%E%F%E%N%D%E%D% % % % % % "
560 GOTO 720

# Stars are poked round each cross. The rows of the display file are 33 bytes apart.
600 REM LIGHT UP THE WINNING LINE
605 PRINT AT 20,0;"% % % % % %T%H%R%E%E% %I%N% %A% %R%O%W%:% %I% %W%I%N% % % % % % "
610 FOR L=1 TO 8
615 IF S(L)<>3 THEN NEXT L
620 FOR I=3*L-2 TO 3*L
630 LET MIDDLE=A(CODE L$(I)-28)
640 POKE MIDDLE-33,CODE "*"
650 POKE MIDDLE-1,CODE "*"
660 POKE MIDDLE,CODE "%*"
670 POKE MIDDLE+1,CODE "*"
680 POKE MIDDLE+33,CODE "*"
690 NEXT I
710 LET WINS=WINS+1
720 PRINT AT 17,28;WINS;AT 18,28;DRAWS;AT 21,0;"ANOTHER ROUND? Y OR N.          "
730 INPUT A$
740 IF A$="Y" OR A$="YES" THEN GOTO 100
750 IF A$<>"N" AND A$<>"NO" THEN GOTO 730
760 PRINT AT 21,0;"THANK YOU FOR PLAYING."
770 STOP

800 REM DRAW A CROSS IN SQUARE P
810 PRINT AT R(P)-1,C(P)-1;"\'. \.'";AT R(P),C(P)-1;" \:: ";AT R(P)+1,C(P)-1;"\.' \'."
820 RETURN

900 REM COUNT THE MARK IN ITS LINES
910 FOR I=1 TO 3
920 LET L=T(P,I)
930 IF L<9 THEN LET S(L)=S(L)+MARK
940 NEXT I
950 RETURN

2000 REM LAY OUT THE SCREEN
2010 CLS
2020 PRINT "% % % % % % %N%O%U%G%H%T%S% %A%N%D% %C%R%O%S%S%E%S% % % % % % % "
2030 FOR Y=2 TO 18
2040 PRINT AT Y,6;"\##     \##"
2050 NEXT Y
2060 PRINT AT 7,1;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##";AT 13,1;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##"
2070 PRINT AT 2,20;"I AM X, AND";AT 3,20;"I GO FIRST.";AT 5,20;"YOU ARE O."
2080 PRINT AT 7,20;"THREE IN A";AT 8,20;"ROW WINS.";AT 10,20;"CAN YOU HOLD";AT 11,20;"ME TO A";AT 12,20;"DRAW?"
2090 PRINT AT 17,20;"MY WINS";AT 18,20;"DRAWS"
2100 LET WINS=0
2110 LET DRAWS=0

# D_FILE points at a NEWLINE, and each row is 32 characters and another NEWLINE.
2200 REM MAKE THE TABLES
2210 DIM R(9)
2220 DIM C(9)
2230 DIM A(9)
2240 DIM T(9,3)
2250 FOR P=1 TO 9
2260 LET R(P)=4+6*VAL "000122211"(P)
2270 LET C(P)=3+6*VAL "012221001"(P)
2280 LET A(P)=PEEK 16396+256*PEEK 16397+1+33*R(P)+C(P)
2290 FOR I=1 TO 3
2300 LET T(P,I)=CODE "145169127289235369347489999"(3*P-3+I)-28
2310 NEXT I
2320 NEXT P
2330 LET L$="123345567781195296397498"
# Best is to win, then to block, then to threaten.
2340 DIM W(13)
2350 LET W(3)=200
2360 LET W(9)=50
2370 LET W(2)=6
2380 LET W(5)=2
2390 LET W(1)=2
2400 RETURN
