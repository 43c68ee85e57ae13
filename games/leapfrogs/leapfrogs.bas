# Leapfrogs, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
# The pond is a string, so one comparison tells when the puzzle is solved.
#   P$(I)  "X" or "O" for the frog on pad I, or "-" for the free pad
#   F, T   the pad that a frog jumps from, and the free pad that it jumps to
#   Y, X   where a frog is drawn; pad I starts at column 3*I-1

10 REM LEAPFROGS
20 FAST
30 GOSUB 2000

100 REM A NEW ROUND
110 FAST
120 LET P$="XXXX-OOOO"
130 LET T=5
140 LET MOVES=0
150 LET Y=12
160 FOR F=1 TO 9
170 LET X=3*F-1
175 GOSUB 700
180 IF F<>T THEN GOSUB 600
185 NEXT F
190 PRINT AT 18,2;"MOVES 0     ";AT 21,0;"TYPE R TO START AGAIN.          "
195 SLOW

# Only one pad is ever free, so the second digit of a move may be left out.
200 REM ASK FOR A MOVE
210 PRINT AT 20,0;"YOUR MOVE? FROM AND TO, AS IN 45"
220 INPUT A$
230 IF A$="R" THEN GOTO 100
240 LET F=CODE A$-28
250 IF LEN A$<3 AND F>0 AND F<10 THEN GOTO 270
260 PRINT AT 20,0;"TYPE TWO PADS, EACH FROM 1 TO 9."
265 GOTO 220
270 IF LEN A$=1 OR A$(2 TO )=CHR$ (28+T) THEN GOTO 285
275 PRINT AT 20,0;"A FROG MUST LAND ON THE FREE PAD"
280 GOTO 220
285 IF F<>T AND ABS (F-T)<3 THEN GOTO 300
290 PRINT AT 20,0;"PICK A FROG 1 OR 2 FROM THE GAP."
295 GOTO 220

300 REM JUMP
310 LET X=3*F-1
320 GOSUB 700
330 LET Y=9
340 LET X=INT (3*(F+T)/2)-1
350 GOSUB 600
360 LET MOVES=MOVES+1
370 PRINT AT 18,8;MOVES
380 GOSUB 700
390 LET Y=12
400 LET X=3*T-1
410 GOSUB 600
420 LET P$(T)=P$(F)
430 LET P$(F)="-"
440 LET T=F
450 IF P$<>"OOOO-XXXX" THEN GOTO 200

500 REM SOLVED
510 IF MOVES=24 THEN PRINT AT 20,0;"% % %P%E%R%F%E%C%T%:% %Y%O%U% %W%I%N% %I%N% %2%4% %M%O%V%E%S% % "
520 IF MOVES>24 THEN PRINT AT 20,0;"YOU WIN. NOW TRY IN FEWER MOVES."
530 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
540 INPUT A$
550 IF A$="Y" OR A$="YES" OR A$="R" THEN GOTO 100
560 IF A$<>"N" AND A$<>"NO" THEN GOTO 540
570 PRINT AT 21,0;"THANK YOU FOR PLAYING."
580 STOP

600 REM DRAW THE FROG OF PAD F
610 IF P$(F)="X" THEN PRINT AT Y,X;"\ . \. ";AT Y+1,X;"\ :%X\: ";AT Y+2,X;"\.'\''\'."
620 IF P$(F)="O" THEN PRINT AT Y,X;"\ . \. ";AT Y+1,X;"(O)";AT Y+2,X;"\.'\''\'."
630 RETURN

700 REM RUB OUT A FROG
710 PRINT AT Y,X;"   ";AT Y+1,X;"   ";AT Y+2,X;"   "
720 RETURN

2000 REM LAY OUT THE SCREEN
2010 PRINT "% % % % % % % % % % % %L%E%A%P%F%R%O%G%S% % % % % % % % % % % % "
2020 PRINT AT 2,0;"MAKE THE %X FROGS AND THE O FROGS";AT 3,0;"CHANGE SIDES."
2030 PRINT AT 5,0;"A FROG CAN HOP TO THE FREE PAD";AT 6,0;"FROM BESIDE IT, OR LEAP TO IT";AT 7,0;"OVER ONE OTHER FROG."
2040 PRINT AT 15,0;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##";"% % % %1% % %2% % %3% % %4% % %5% % %6% % %7% % %8% % %9% % % % "
2050 PRINT AT 18,16;"24 IS PERFECT"
2060 RETURN
