# Bubble Sort.
# The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
# Each pass compares neighbours from the bottom up and swaps those that are out
# of order, so the smallest number left rises to the top. A pass with no swap
# ends the sort. To use it elsewhere, take lines 100 to 310 without the PRINTs.
#   P(I)   the N numbers
#   R$(I)  each one's digits and bar, made once so that a swap is quick to draw
#   TOP    the highest place that is not yet settled
#   LAST   where this pass made its last swap: all above it is settled
#   B$     a blank row

10 REM BUBBLE SORT
20 GOTO 1000

100 REM ONE PASS
110 LET LAST=N+1
120 FOR I=N TO TOP+1 STEP -1
130 PRINT AT I+1,1;"%>";AT I+2,1;" "
140 IF P(I)>=P(I-1) THEN GOTO 240
150 LET T=P(I)
160 LET P(I)=P(I-1)
170 LET P(I-1)=T
180 LET A$=R$(I)
190 LET R$(I)=R$(I-1)
200 LET R$(I-1)=A$
210 PRINT AT I,3;A$;AT I+1,3;R$(I)
220 LET SWAPS=SWAPS+1
230 LET LAST=I
240 NEXT I
250 LET TESTS=TESTS+N-TOP
260 PRINT AT TOP+2,1;" "
270 FOR I=TOP TO LAST-1
280 PRINT AT I+1,1;"*"
290 NEXT I
300 LET TOP=LAST
310 IF TOP<N THEN GOTO 100

400 REM SORTED
410 PRINT AT N+1,1;"*";AT 20,0;B$;AT 20,0;"SORTED: ";TESTS;" TESTS, ";SWAPS;" SWAP";"S" AND SWAPS<>1;"."
420 PRINT AT 21,0;"SORT SOME MORE? Y OR N."
430 GOSUB 500
440 IF A$="Y" THEN GOTO 1100
450 PRINT AT 21,0;"THANK YOU FOR WATCHING."
460 STOP

500 REM READ Y OR N
510 INPUT A$
520 IF A$<>"Y" AND A$<>"YES" AND A$<>"N" AND A$<>"NO" THEN GOTO 510
530 LET A$=A$(1)
540 RETURN

600 REM READ A NUMBER INTO T
610 PRINT AT I+1,1;"%?"
620 INPUT A$
630 IF LEN A$=1 THEN LET A$="0"+A$
640 IF LEN A$<>2 THEN GOTO 690
650 IF A$(1)<"0" OR A$(1)>"9" OR A$(2)<"0" OR A$(2)>"9" THEN GOTO 690
660 LET T=VAL A$
670 PRINT AT 21,0;B$
680 RETURN
690 PRINT AT 21,0;"ONLY A WHOLE NUMBER, 0 TO 99."
700 GOTO 620

1000 REM GET READY
1010 LET N=15
1020 DIM P(N)
1030 DIM R$(N,29)
1040 LET B$="                                "
1050 LET F$="\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\.."

1100 REM A NEW SET OF NUMBERS
1110 CLS
1120 PRINT "% % % % % % % % %*% %B%U%B%B%L%E% %S%O%R%T% %*% % % % % % % % % "
1130 PRINT AT 18,0;"SMALL NUMBERS BUBBLE TO THE TOP.";AT 19,0;"%> IS TESTED. * IS IN ITS PLACE."
1140 PRINT AT 20,0;"YOUR OWN 15 NUMBERS? Y OR N."
1150 GOSUB 500
1160 RAND
1170 LET OWN=A$="Y"
1180 PRINT AT 20,0;B$;AT 20,0;"TYPE EACH NUMBER, FROM 0 TO 99." AND OWN
1190 FOR I=1 TO N
1200 IF OWN THEN GOSUB 600
1210 IF NOT OWN THEN LET T=INT (RND*100)
1220 LET P(I)=T
1230 LET D=INT (T/10+.05)
# A bar has a whole character for every four, and half of one for the next two.
1240 LET W=INT (T/4)
1250 LET R$(I)=CHR$ (28+D AND D>0)+CHR$ (28+T-10*D)+" "+F$( TO W)+("\. " AND T-4*W>1)
1260 PRINT AT I+1,1;"  ";R$(I)
1270 NEXT I
1280 PRINT AT 20,0;B$;AT 20,0;"SORTING..."
1290 LET TOP=1
1300 LET TESTS=0
1310 LET SWAPS=0
1320 GOTO 100
