# Battleships, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
# A square is known by the number that the player types: 52 is row 5, column 2.
#   S(P)    the ship that lies on square P, 0 for open sea, or -1 once fired at
#   B(N)    the bow of ship N
#   E(N)    its stern, 1 or 10 further on
#   H(N)    the hits that it has taken
#   SHOTS   the torpedoes that are left

10 REM BATTLESHIPS
20 GOSUB 2000
30 INPUT A$
40 RAND

100 REM HIDE THE FLEET
105 FAST
110 DIM S(99)
115 DIM B(4)
120 DIM E(4)
125 DIM H(4)
130 FOR N=1 TO 4
135 LET DOWN=INT (RND*2)
140 LET B(N)=10*INT (1+RND*(9-DOWN))+INT (1+RND*(8+DOWN))
145 LET E(N)=B(N)+1+9*DOWN
150 IF S(B(N)) OR S(E(N)) THEN GOTO 135
155 LET S(B(N))=N
160 LET S(E(N))=N
165 NEXT N
170 LET SHOTS=45
175 LET AFLOAT=4
180 GOSUB 1000
190 SLOW

200 REM TAKE AIM
210 INPUT A$
220 LET R=CODE A$-28
230 LET C=CODE A$(2 TO )-28
240 IF LEN A$=2 AND R>0 AND R<10 AND C>0 AND C<10 THEN GOTO 270
250 PRINT AT 20,0;"TYPE TWO DIGITS, EACH 1 TO 9.   "
260 GOTO 210
270 LET N=S(10*R+C)
280 IF N>=0 THEN GOTO 300
290 PRINT AT 20,0;"YOU HAVE FIRED THERE ALREADY.   "
295 GOTO 210

300 REM FIRE
310 LET S(10*R+C)=-1
320 LET SHOTS=SHOTS-1
330 PRINT AT 2*R,2*C;"*";AT 18,22;SHOTS;" "
340 IF N THEN GOTO 370
350 PRINT AT 2*R,2*C;"O";AT 20,0;"SPLASH. NOTHING THERE.          "
360 GOTO 430
370 PRINT AT 2*R,2*C;"%X";AT 20,0;"A HIT. WHERE IS THE OTHER HALF? "
380 LET H(N)=H(N)+1
390 IF H(N)=1 THEN GOTO 430
400 LET AFLOAT=AFLOAT-1
410 GOSUB 700
420 PRINT AT 3*N,22;"  SUNK   ";AT 3*N+1,22;"\,,\,,\,,\.:\:.\,,\,,\,,\,,";AT 20,0;"YOU HAVE SUNK A BATTLESHIP.     "
430 IF AFLOAT AND SHOTS THEN GOTO 200

500 REM THE BATTLE IS OVER
510 IF NOT AFLOAT THEN PRINT AT 20,0;"% % % %Y%O%U% %W%I%N%:% %T%H%E% %F%L%E%E%T% %I%S% %S%U%N%K% % % "
520 IF AFLOAT THEN PRINT AT 20,0;"% % %N%O% %T%O%R%P%E%D%O%E%S% %L%E%F%T%:% %Y%O%U% %L%O%S%E% % % "
530 FOR N=1 TO 4
540 IF H(N)<2 THEN GOSUB 700
550 NEXT N
560 PRINT AT 21,0;"ANOTHER PATROL? Y OR N.         "
570 INPUT A$
580 IF A$="Y" OR A$="YES" THEN GOTO 100
590 IF A$<>"N" AND A$<>"NO" THEN GOTO 570
600 PRINT AT 21,0;"THANK YOU FOR PLAYING. "
610 STOP

700 REM SHOW SHIP N ON THE CHART
710 LET R=INT (B(N)/10)
720 LET Y=2*R
730 LET X=2*(B(N)-10*R)
740 LET DOWN=E(N)-B(N)>1
750 PRINT AT Y,X;"\::%X"(1+(S(B(N))<0));AT Y+DOWN,X+1-DOWN;"\::";AT Y+2*DOWN,X+2-2*DOWN;"\::%X"(1+(S(E(N))<0))
760 RETURN

1000 REM DRAW THE CHART
1010 CLS
1020 PRINT "% % % % % % % % % % %B%A%T%T%L%E%S%H%I%P%S% % % % % % % % % % % ";AT 1,0;"% % %1% %2% %3% %4% %5% %6% %7% %8% %9% % "
1030 FOR R=1 TO 9
1040 PRINT CHR$ (156+R);" . . . . . . . . . \::";TAB 0;"\::";TAB 20;"\::"
1050 NEXT R
1060 FOR N=1 TO 4
1070 PRINT AT 3*N,22;" \ .\. \.:\:.\ .\.   ";AT 3*N+1,22;"\':\::\::\::\::\::\::\::\' "
1080 NEXT N
1090 PRINT AT 19,1;"\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..";AT 17,22;"TORPEDOES";AT 18,22;SHOTS;AT 21,0;"FIRE AT? ROW THEN COLUMN: 52"
1100 RETURN

2000 REM THE ORDERS
2010 PRINT "% % % % % % % % % % %B%A%T%T%L%E%S%H%I%P%S% % % % % % % % % % % "
2020 PRINT AT 2,14;"\:  \. ";AT 3,13;"\ :\::\ :\: ";AT 4,7;"\''\''\::\. \ .\::\::\::\::\::\::\. \ .\::\''\''";AT 5,5;"\':\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\:'";AT 6,0;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##"
2030 PRINT AT 8,0;"FOUR BATTLESHIPS ARE HUNTING";AT 9,0;"YOUR SUBMARINE, AND THE RADAR IS";AT 10,0;"OUT. EACH COVERS TWO SQUARES,";AT 11,0;"ACROSS OR DOWN."
2040 PRINT AT 13,0;"SINK THEM WITH 45 TORPEDOES.";AT 14,0;"52 FIRES AT ROW 5, COLUMN 2.";AT 16,5;"%X A HIT     O A MISS"
2050 PRINT AT 20,6;"PRESS ENTER TO DIVE"
2060 RETURN
