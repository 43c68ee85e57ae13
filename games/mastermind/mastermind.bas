# Mastermind, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
# Numbers are kept as strings, so they may start with 0 and are quick to compare.
#   C$      the secret number, of N different digits
#   U$(D+1) "*" if the guess has the digit D
#   RIGHT   how many of the secret digits are in the guess
#   PLACED  how many of those are also in the correct place
#   Y       the row for this guess; a full board starts again from the top

10 REM MASTERMIND
20 GOSUB 2000

100 REM A NEW ROUND
110 PRINT AT 21,0;"HOW MANY DIGITS? 3 TO 7.        "
120 INPUT A$
130 IF LEN A$<>1 OR A$<"3" OR A$>"7" THEN GOTO 120
140 LET N=VAL A$
145 RAND
150 FAST
# Each digit is taken out of the pool, so none can come twice.
155 LET P$="0123456789"
160 LET C$=""
165 FOR I=1 TO N
170 LET D=1+INT (RND*LEN P$)
175 LET C$=C$+P$(D)
180 LET P$=P$( TO D-1)+P$(D+1 TO )
185 NEXT I
190 GOSUB 1000
195 SLOW

200 REM ASK FOR A GUESS
210 PRINT AT 20,0;"GUESS MY ";CHR$ (28+N);" DIGITS.              "
220 INPUT A$
230 IF A$="Q" THEN GOTO 550
240 IF LEN A$<>N THEN GOTO 310
250 DIM U$(10)
260 FOR I=1 TO N
270 IF A$(I)<"0" OR A$(I)>"9" THEN GOTO 310
280 LET U$(CODE A$(I)-27)="*"
290 NEXT I
300 GOTO 350
310 PRINT AT 20,0;"TYPE EXACTLY ";CHR$ (28+N);" DIGITS, 0 TO 9."
320 GOTO 220

350 REM MARK IT
360 LET RIGHT=0
370 LET PLACED=0
380 FOR I=1 TO N
390 IF U$(CODE C$(I)-27)="*" THEN LET RIGHT=RIGHT+1
400 IF A$(I)=C$(I) THEN LET PLACED=PLACED+1
410 NEXT I
420 LET TRIES=TRIES+1
430 PRINT AT Y,0;" "
440 LET Y=Y+1-(14 AND Y=18)
450 PRINT AT Y,0;">";TRIES;TAB 5;A$;TAB 15;CHR$ (28+RIGHT);TAB 21;CHR$ (28+PLACED);TAB 25;"%*%*%*%*%*%*%*"( TO PLACED);"OOOOOOO"(PLACED+1 TO RIGHT);"......."(RIGHT+1 TO N)
460 IF PLACED<N THEN GOTO 200

500 REM THE ROUND IS OVER
510 PRINT AT 20,0;"                                ";AT 20,0;"YOU WIN IN ";TRIES;" GUESS";"ES" AND TRIES>1;"."
520 GOTO 560
550 PRINT AT 20,0;"YOU GAVE UP. THERE IS MY NUMBER."
560 PRINT AT 2,5;C$;AT 21,0;"ANOTHER ROUND? Y OR N.          "
570 INPUT A$
580 IF A$="Y" OR A$="YES" THEN GOTO 100
590 IF A$<>"N" AND A$<>"NO" THEN GOTO 570
600 PRINT AT 21,0;"THANK YOU FOR PLAYING."
610 STOP

1000 REM DRAW THE BOARD
1010 CLS
1020 PRINT "% % % % % % % % % % % %M%A%S%T%E%R%M%I%N%D% % % % % % % % % % % "
1030 PRINT AT 2,5;"%?%?%?%?%?%?%?"( TO N);AT 2,14;"%* PLACED  O ASTRAY"
1040 PRINT AT 4,0;" %T%R%Y %G%U%E%S%S   %R%I%G%H%T %P%L%A%C%E%D"
1050 FOR Y=5 TO 18
1060 PRINT AT Y,5;"......."( TO N)
1070 NEXT Y
1080 PRINT "\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~";AT 21,0;"Q GIVES UP."
1090 LET Y=4
1100 LET TRIES=0
1110 RETURN

2000 REM THE RULES
2010 PRINT "% % % % % % % % % % % %M%A%S%T%E%R%M%I%N%D% % % % % % % % % % % "
2020 PRINT AT 2,8;"\ .\..\.  \ .\..\.  \ .\..\.  \ .\..\. ";AT 3,8;"\ :%?\:  \ :%?\:  \ :%?\:  \ :%?\: ";AT 4,8;"\ '\''\'  \ '\''\'  \ '\''\'  \ '\''\' "
2030 PRINT AT 6,0;"I THINK OF A NUMBER WHOSE DIGITS";AT 7,0;"ARE ALL DIFFERENT. IT MAY START";AT 8,0;"WITH 0. I MARK EACH GUESS:"
2040 PRINT AT 10,0;"%R%I%G%H%T   HOW MANY OF MY DIGITS";AT 11,8;"ARE IN YOUR GUESS";AT 13,0;"%P%L%A%C%E%D  HOW MANY OF THOSE ARE";AT 14,8;"IN THE CORRECT PLACE"
2050 PRINT AT 16,0;"IF MINE IS 4071, THEN 1079 HAS";AT 17,0;"3 RIGHT AND 2 PLACED: %*%*O."
2060 RETURN
