# Random Patterns, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
# A few random block graphics are repeated over the screen. The length of this
# motif never divides 32, so each row is shifted and the pattern is woven aslant.
#   S$    the set of graphics in use: "D" dark, "L" light or "M" mixed
#   P$    the motif, and then the whole pattern
#   HELD  1 while the pattern is to stay

10 REM RANDOM PATTERNS
20 GOSUB 1000
30 IF INKEY$="" THEN GOTO 30
40 RAND
50 LET S$="M"
60 CLS
70 PRINT "% % % % % % % % %R%A%N%D%O%M% %P%A%T%T%E%R%N%S% % % % % % % % % ";AT 21,0;"%DARK %LIGHT %MIXED %HOLD %NEXT %QUIT"

# The graphics have codes 1 to 10, and their inverses are 128 higher.
100 REM CHOOSE A MOTIF
110 LET P$=""
120 FOR I=1 TO VAL "35677779"(1+INT (RND*8))
130 LET DARK=S$="D"
140 IF S$="M" THEN LET DARK=INT (RND*2)
150 LET P$=P$+CHR$ (1+INT (RND*10)+128*DARK)
160 NEXT I

# Doubling the string makes 20 rows in a few steps, and one PRINT draws them.
200 REM WEAVE IT
210 LET P$=P$+P$
220 IF LEN P$<640 THEN GOTO 210
230 PRINT AT 1,0;P$( TO 640)
240 LET HELD=0

300 REM LET IT BE SEEN
310 FOR I=1 TO 120
320 LET K$=INKEY$
330 IF K$<>"" THEN GOTO 400
340 NEXT I
350 IF HELD THEN GOTO 310
360 GOTO 100

400 REM OBEY A KEY
410 IF K$="Q" THEN GOTO 500
420 IF K$="D" OR K$="L" OR K$="M" THEN LET S$=K$
430 IF K$="H" THEN GOTO 460
440 PRINT AT 21,17;"%HOLD"
450 GOTO 100
460 LET HELD=1
470 PRINT AT 21,17;"%H%E%L%D"
480 GOTO 310

500 PRINT AT 21,0;"THANK YOU FOR WATCHING.         "
510 STOP

1000 REM THE TITLE
1010 PRINT "% % % % % % % % %R%A%N%D%O%M% %P%A%T%T%E%R%N%S% % % % % % % % % "
1020 FOR I=1 TO 16
1030 PRINT "\.'\'.\##\.:\:.\##\':\:'";
1040 NEXT I
1050 PRINT AT 6,0;"SIT BACK, AND THE ZX81 WEAVES A";AT 7,0;"NEW PATTERN EVERY FEW SECONDS."
1060 PRINT AT 9,4;"%D  DARK GRAPHICS";AT 10,4;"%L  LIGHT GRAPHICS";AT 11,4;"%M  A MIXTURE OF BOTH"
1070 PRINT AT 13,4;"%H  HOLD THIS PATTERN";AT 14,4;"%N  GO ON TO THE NEXT";AT 15,4;"%Q  QUIT"
1080 PRINT AT 19,5;"PRESS ANY KEY TO START"
1090 RETURN
