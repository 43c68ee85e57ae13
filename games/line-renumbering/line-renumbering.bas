# Line Renumbering.
# The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
# A line is stored as its number (high byte first), its length (low byte first)
# and its text, from 16509 on. The walk at 9900 POKEs a new number into each line
# below it. It cannot mend a GOTO, so it marks the lines that jump. This program
# survives because its jumps are computed: the walk notes in L() where each REM
# now stands, and GOTO L(2) goes to the second.
#   V(1), V(2)  the first line's new number, and the step; no step means only look
#   N           how many lines the walk has passed
#   A           the address of a line, and K that of the keyword that it obeys
#   N$(N)       the number that line N had, as four characters

3 REM LINE RENUMBERING
4 DIM L(50)
7 DIM V(2)
12 DIM N$(36,4)
13 LET B$="                                "
21 CLS
22 PRINT "% % % % % % %*% %L%I%N%E% %R%E%N%U%M%B%E%R%I%N%G% %*% % % % % % "
25 PRINT AT 5,0;"I AM A PROGRAM WITH UNTIDY LINE NUMBERS. CHOOSE NEW ONES, AND I WILL POKE THEM INTO MYSELF.";AT 9,0;"THE SCREEN GOES BLANK FOR A FEW SECONDS WHILE I WORK.";AT 21,0;"ENTER TO SEE MY LINES"
26 INPUT A$
38 PRINT AT 5,0;B$;B$;B$;B$;B$;B$;AT 1,0;"MY OWN LINES. %> MARKS A JUMP."
41 GOTO 9900

77 REM ASK FOR THE NUMBERS
78 SLOW
85 LET Q=1

101 REM READ ONE
102 PRINT AT 21,0;"NEW FIRST LINE? (Q QUITS)       " AND Q=1;"AND THE STEP BETWEEN LINES?     " AND Q=2
115 INPUT A$
116 IF A$="Q" THEN STOP
123 PRINT AT 20,0;"TYPE A NUMBER FROM 1 TO 9899.   "
150 IF A$="" OR LEN A$>4 THEN GOTO L(3)
151 FOR I=1 TO LEN A$
152 IF A$(I)<"0" OR A$(I)>"9" THEN GOTO L(3)
153 NEXT I
208 LET V(Q)=VAL A$
209 IF V(Q)<1 OR V(Q)>9899 THEN GOTO L(3)
222 PRINT AT 20,0;B$
256 LET Q=Q+1
257 IF Q=2 THEN GOTO L(3)
314 IF V(1)+V(2)*(N-1)<9900 THEN GOTO 9900
365 PRINT AT 20,0;"MY LAST LINE WOULD PASS 9899.   "
999 GOTO L(2)

# These lines keep their numbers, since NEXT and GOTO must find them mid-walk.
9900 REM WALK THROUGH THE LINES
9902 FAST
9904 LET A=16509
9906 LET N=0
9908 LET R=0
9910 LET L=256*PEEK A+PEEK (A+1)
9912 IF L>=9900 THEN GOTO 9970
9914 IF V(2) THEN LET L=V(1)+V(2)*N
9916 POKE A,INT (L/256)
9918 POKE A+1,L-256*PEEK A
9920 LET N=N+1
9922 LET K=A+4
9924 LET A=K+PEEK (A+2)+256*PEEK (A+3)
9926 IF PEEK K=CODE "\EA" AND R<50 THEN GOSUB 9960
9928 IF N>36 THEN GOTO 9910
# In an IF, look back from the end of the line for what follows THEN.
9930 IF PEEK K<>CODE "\FA" THEN GOTO 9938
9932 FOR K=A-2 TO 0 STEP -1
9934 IF PEEK (K-1)<>CODE "\DE" THEN NEXT K
# STR$ would take as long as all the rest, so the digits are worked out here.
9938 LET T=INT (L/10+.05)
9939 LET H=INT (T/10+.05)
9940 LET M=INT (H/10+.05)
9941 LET A$=CHR$ (28+M AND M)+CHR$ (28+H-10*M AND H)+CHR$ (28+T-10*H AND T)+CHR$ (28+L-10*T)
9942 LET J=PEEK K=CODE "\EC" OR PEEK K=CODE "\ED"
9944 PRINT AT N+1-18*(N>18),16*(N>18);N$(N);CHR$ (CODE ">"+128*J);A$;CHR$ PEEK K
9946 LET N$(N)=A$
9948 GOTO 9910
9960 LET R=R+1
9962 LET L(R)=L
9964 RETURN
9970 IF V(2) THEN PRINT AT 20,0;"RENUMBERED, AND STILL RUNNING."
9972 GOTO L(2)
