# Pinch, or Go in one dimension, after an idea in
# "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
# The board is a string with a wall at each end, so point N is character N+1.
#   B$    the board: "X", "O", "-" for a free point and "=" for a wall
#   T$    the board as it would be after the move that is being tried
#   D$    the board as it is drawn
#   L$(W) the board after the last turn of player W, which W may not bring back
#   W     whose turn it is; M$ is that player's stone and E$ is the enemy's
#   S(W)  how many stones player W has taken

10 REM PINCH
20 GOTO 2000

# Sets T$, TAKEN, and FREE to the number of free points beside the new group.
30 REM TRY A STONE AT P
32 LET T$=B$
34 LET T$(P)=M$
36 LET TAKEN=0
38 LET FREE=0
40 FOR D=-1 TO 1 STEP 2
42 LET Q=P+D
44 IF T$(Q)=E$ THEN GOTO 60
46 IF T$(Q)<>M$ THEN GOTO 52
48 LET Q=Q+D
50 GOTO 46
52 IF T$(Q)="-" THEN LET FREE=FREE+1
54 NEXT D
56 RETURN
# An enemy group is pinched unless there is a free point at its far end.
60 LET Q=Q+D
62 IF T$(Q)=E$ THEN GOTO 60
64 IF T$(Q)="-" THEN GOTO 54
66 FOR J=P+D TO Q-D STEP D
68 LET T$(J)="-"
70 LET TAKEN=TAKEN+1
72 NEXT J
74 LET FREE=FREE+1
76 GOTO 54

100 REM A NEW ROUND
110 LET B$="=---------="
120 DIM L$(2,11)
130 DIM S(2)
140 LET W=1
150 LET PASSES=0
160 GOSUB 1000
170 PRINT AT 20,0;"X GOES FIRST.                   "

200 REM A TURN
210 LET M$="XO"(W)
220 LET E$="OX"(W)
230 IF W>PLAYERS THEN GOTO 700
240 PRINT AT 21,0;M$;" TO PLAY: 1 TO 9, OR P TO PASS."
250 INPUT A$
260 IF A$="P" THEN GOTO 500
270 LET P=CODE A$-27
280 LET R$="THE POINTS ARE 1 TO 9."
290 IF LEN A$<>1 OR P<2 OR P>10 THEN GOTO 370
300 LET R$="THAT POINT IS TAKEN."
310 IF B$(P)<>"-" THEN GOTO 370
320 GOSUB 30
330 LET R$="YOU MAY NOT PINCH YOURSELF."
340 IF NOT FREE THEN GOTO 370
350 IF T$<>L$(W) THEN GOTO 400
360 LET R$="THAT REPEATS YOUR LAST POSITION."
370 PRINT AT 20,0;R$
380 GOTO 250

400 REM PLACE THE STONE
410 LET B$=T$
420 LET S(W)=S(W)+TAKEN
430 LET PASSES=0
440 LET R$=M$+" PLAYS "+CHR$ (27+P)+((" AND TAKES "+CHR$ (28+TAKEN)) AND TAKEN)+"."
450 GOSUB 1000
460 GOTO 530

500 REM PASS
510 LET PASSES=PASSES+1
520 LET R$=M$+" PASSES."
530 PRINT AT 20,0;R$
540 IF S(W)>=5 OR PASSES=2 THEN GOTO 600
550 LET L$(W)=B$
560 LET W=3-W
570 GOTO 200

600 REM THE ROUND IS OVER
610 IF S(1)>S(2) THEN PRINT AT 20,0;"% % % % % % % % % % % % % %X% %W%I%N%S% % % % % % % % % % % % % "
620 IF S(1)<S(2) THEN PRINT AT 20,0;"% % % % % % % % % % % % % %O% %W%I%N%S% % % % % % % % % % % % % "
630 IF S(1)=S(2) THEN PRINT AT 20,0;"% % % % % % % % % % % % % %A% %D%R%A%W% % % % % % % % % % % % % "
640 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
650 INPUT A$
660 IF A$="Y" OR A$="YES" THEN GOTO 100
670 IF A$<>"N" AND A$<>"NO" THEN GOTO 650
680 PRINT AT 21,0;"THANK YOU FOR PLAYING."
690 STOP

# It likes to take stones, and to leave its own group free at both ends.
700 REM THE ZX81 CHOOSES
710 PRINT AT 21,0;"THE ZX81 IS THINKING.           "
715 FAST
720 LET BEST=0
730 FOR P=2 TO 10
740 IF B$(P)<>"-" THEN GOTO 810
750 GOSUB 30
760 IF NOT FREE OR T$=L$(W) THEN GOTO 810
770 LET V=2*TAKEN+FREE+RND
780 IF V<BEST THEN GOTO 810
790 LET BEST=V
800 LET CHOICE=P
810 NEXT P
815 SLOW
820 IF NOT BEST THEN GOTO 500
830 LET P=CHOICE
840 GOSUB 30
850 GOTO 400

1000 REM DRAW WHAT HAS CHANGED
1010 FOR I=2 TO 10
1020 IF B$(I)=D$(I) THEN GOTO 1070
1030 LET X=3*I-4
1040 IF B$(I)="X" THEN PRINT AT 11,X;"\ .\..\. ";AT 12,X;"\ :%X\: ";AT 13,X;"\ '\''\' "
1050 IF B$(I)="O" THEN PRINT AT 11,X;"\.'\''\'.";AT 12,X;"\: O\ :";AT 13,X;"\'.\..\.'"
1060 IF B$(I)="-" THEN PRINT AT 11,X;"   ";AT 12,X;"-+-";AT 13,X;"   "
1070 NEXT I
1080 LET D$=B$
1090 PRINT AT 18,13;S(1);AT 18,29;S(2)
1100 RETURN

2000 REM LAY OUT THE SCREEN
2010 FAST
2020 PRINT "% % % % % % % % % % % % % %P%I%N%C%H% % % % % % % % % % % % % % "
2030 PRINT AT 2,0;"TAKE TURNS TO PLACE A STONE.";AT 3,0;"SHUT IN A ROW OF ENEMY STONES,";AT 4,0;"WITH YOURS OR A WALL AT EACH";AT 5,0;"END, TO TAKE THEM."
2040 PRINT AT 7,0;"TAKE 5 TO WIN. IF BOTH PASS,";AT 8,0;"WHOEVER HAS TAKEN MORE WINS."
2050 PRINT AT 10,1;"\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,";AT 14,1;"\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~"
2060 PRINT AT 11,1;"\##";TAB 29;"\##";AT 12,1;"\##-+--+--+--+--+--+--+--+--+-\##";AT 13,1;"\##";TAB 29;"\##"
2070 PRINT AT 15,3;"1  2  3  4  5  6  7  8  9";AT 18,1;"%X HAS TAKEN 0   O HAS TAKEN 0"
2080 PRINT AT 20,0;"HOW MANY PLAYERS? TYPE 2, OR 1";AT 21,0;"TO PLAY X AGAINST THE ZX81."
2090 DIM D$(11)
# R$ has a fixed length, so each remark rubs out the one before.
2100 DIM R$(32)
2110 SLOW
2120 INPUT A$
2130 IF A$<>"1" AND A$<>"2" THEN GOTO 2120
2140 LET PLAYERS=VAL A$
2150 RAND
2160 GOTO 100
