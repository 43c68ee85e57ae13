# Quadratic Equations, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
# The sign of the discriminant D says whether the roots are real. The square of
# B is B*B, because a ZX81 cannot raise a negative number to a power.
#   V(1), V(2), V(3)  the coefficients A, B and C

10 REM QUADRATIC EQUATIONS
20 DIM E$(32)
30 DIM V(3)

100 REM ASK FOR THE COEFFICIENTS
110 CLS
120 PRINT "% % % % %*% %Q%U%A%D%R%A%T%I%C% %E%Q%U%A%T%I%O%N%S% %*% % % % % ";AT 2,5;"%A*X*X + %B*X + %C = 0"
130 FOR I=1 TO 3
140 PRINT AT 3+I,5;CHR$ (165+I);" = ?";AT 21,0;"TYPE THE NUMBER ";CHR$ (37+I);", THEN ENTER."
150 GOSUB 900
160 IF N OR I>1 THEN GOTO 190
170 PRINT AT 20,0;"IF A IS 0 IT IS NOT A QUADRATIC."
180 GOTO 150
190 LET V(I)=N
200 PRINT AT 3+I,9;A$
210 NEXT I

300 REM SOLVE IT
305 PRINT AT 21,0;E$
310 LET A=V(1)
315 LET B=V(2)
320 LET C=V(3)
325 LET D=B*B-4*A*C
# A discriminant no bigger than the rounding error in it is really zero.
330 IF ABS D<B*B*1E-9 THEN LET D=0
335 LET MIDDLE=-B/(2*A)
340 GOTO 450+50*SGN D

400 PRINT AT 17,0;"THE ROOTS ARE COMPLEX:";AT 18,0;"X = ";MIDDLE;AT 19,0;"+/- ";SQR -D/ABS (2*A);" I";AT 20,0;"I IS THE SQUARE ROOT OF -1."
410 GOTO 600

450 PRINT AT 17,0;"THERE IS ONE REAL ROOT, TWICE:";AT 18,0;"X = ";MIDDLE
460 GOTO 600

# Subtracting SQR D from a B of nearly its size would lose digits. So one root
# comes from adding them, and the other from the roots' product, which is C/A.
500 LET Q=-(B+SQR D*(1-2*(B<0)))/2
510 PRINT AT 17,0;"THE ROOTS ARE REAL:";AT 18,0;"X = ";Q/A;AT 19,0;"X = ";C/Q

# With suitable scales, every parabola is the same curve. Only its way up and
# its height above the axis differ.
600 REM SKETCH THE CURVE
610 LET UP=SGN A
620 LET AXIS=20+UP*(5*(D>0)-2*(D<0)-6)
630 FOR X=8 TO 54 STEP 2
640 PLOT X,AXIS
650 NEXT X
660 FOR X=-14 TO 14
670 PLOT 31+X,20+UP*(X*X/15-6)
680 NEXT X
690 PRINT AT 21-INT (AXIS/2),28;"X"

700 PRINT AT 21,0;"ANOTHER EQUATION? Y OR N."
710 INPUT A$
720 IF A$="Y" OR A$="YES" THEN GOTO 100
730 IF A$<>"N" AND A$<>"NO" THEN GOTO 710
740 PRINT AT 21,0;"GOODBYE.                        "
750 STOP

# VAL stops the program if it is given junk, so the text is checked first.
# Nine characters are too few for a number that could overflow the working.
900 REM ASK FOR A NUMBER N
905 INPUT A$
910 IF A$="" OR LEN A$>9 THEN GOTO 980
915 LET DIGITS=0
920 LET DOTS=0
925 FOR K=1 TO LEN A$
930 IF A$(K)>="0" AND A$(K)<="9" THEN LET DIGITS=DIGITS+1
935 IF A$(K)="." THEN LET DOTS=DOTS+1
940 NEXT K
945 LET SIGNED=A$(1)="-" OR A$(1)="+"
950 IF DIGITS=0 OR DOTS>1 OR SIGNED+DIGITS+DOTS<>LEN A$ THEN GOTO 980
955 IF A$(1)="+" THEN LET A$=A$(2 TO )
960 LET N=VAL A$
965 PRINT AT 20,0;E$
970 RETURN
980 PRINT AT 20,0;"LIKE 3 OR -0.25, UP TO 9 KEYS.  "
990 GOTO 905
