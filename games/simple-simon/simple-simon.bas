# Simple Simon, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
# The shape of the character with code C is the eight bytes from 7680+8*C, one for
# each row of dots. Here every dot is drawn as a whole character.
#   S$        the sequence so far, of length N
#   H$(V+1)   the four dots that half a byte, V, stands for
#   G$(I,R)   row R of the large form of S$(I), kept so that it can be flashed up

10 REM SIMPLE SIMON
20 FAST
30 GOSUB 2000
40 SLOW
50 INPUT A$
60 RAND

100 REM A NEW ROUND
110 LET S$=""
120 PRINT AT 17,6;"...................."
130 FOR N=1 TO 20

# 0 and 1 are left out, as they look like O and I.
200 REM ADD A CHARACTER
210 PRINT AT 19,0;"                                ";"WATCH CLOSELY.                  ";"                                "
220 LET C=CODE "2"+INT (RND*34)
230 LET S$=S$+CHR$ C
240 FOR R=1 TO 8
250 LET DOTS=PEEK (7679+8*C+R)
260 LET V=INT (DOTS/16)
270 LET G$(N,R)=H$(V+1)+H$(DOTS-16*V+1)
280 NEXT R

# An empty loop times each flash, because PAUSE makes the picture jump.
300 REM SHOW THE SEQUENCE
310 FOR I=1 TO N
320 GOSUB 700
330 FOR T=N TO 23 STEP .5
340 NEXT T
350 GOSUB 800
360 NEXT I

400 REM HEAR IT BACK
410 PRINT AT 20,0;"WHAT DID SIMON SAY?";AT 21,0;"TYPE ";"ALL " AND N>1;N;", THEN ENTER."
420 INPUT A$
430 IF LEN A$=N THEN GOTO 460
440 PRINT AT 20,0;"THAT IS THE WRONG LENGTH.       "
450 GOTO 420
460 IF A$<>S$ THEN GOTO 520
470 IF N>BEST THEN LET BEST=N
480 PRINT AT 17,5+N;"\::";AT 11,26;BEST
490 NEXT N
500 PRINT AT 20,0;"% % % %A%L%L% %T%W%E%N%T%Y% %R%I%G%H%T%:% %Y%O%U% %W%I%N% % % % "
510 GOTO 600

520 REM SHOW THE FIRST MISTAKE
530 FOR I=1 TO N
540 IF A$(I)=S$(I) THEN NEXT I
550 GOSUB 700
560 PRINT AT 19,0;"SIMON SAID ";S$;AT 20,0;"WRONG: NOT                      ";AT 20,11;A$

600 REM THE ROUND IS OVER
610 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
620 INPUT A$
630 IF A$="N" OR A$="NO" THEN GOTO 670
640 IF A$<>"Y" AND A$<>"YES" THEN GOTO 620
650 GOSUB 800
660 GOTO 100
670 PRINT AT 21,0;"THANK YOU FOR PLAYING."
680 STOP

700 REM SHOW CHARACTER I
710 PRINT AT 7,12;G$(I,1);AT 8,12;G$(I,2);AT 9,12;G$(I,3);AT 10,12;G$(I,4);AT 11,12;G$(I,5);AT 12,12;G$(I,6);AT 13,12;G$(I,7);AT 14,12;G$(I,8)
720 RETURN

800 REM RUB IT OUT
810 PRINT AT 7,12;E$;AT 8,12;E$;AT 9,12;E$;AT 10,12;E$;AT 11,12;E$;AT 12,12;E$;AT 13,12;E$;AT 14,12;E$
820 RETURN

2000 REM LAY OUT THE SCREEN
2010 PRINT "% % % % % % % % % % %S%I%M%P%L%E% %S%I%M%O%N% % % % % % % % % % "
2020 PRINT AT 2,0;"SIMON FLASHES UP LETTERS AND";AT 3,0;"DIGITS, ONE MORE EACH TIME. TYPE";AT 4,0;"THEM BACK IN ORDER. 20 WINS."
2030 PRINT AT 6,10;"\##\##\##\##\##\##\##\##\##\##\##\##";AT 15,10;"\##\##\##\##\##\##\##\##\##\##\##\##"
2040 FOR R=7 TO 14
2050 PRINT AT R,10;"\##          \##"
2060 NEXT R
2070 PRINT AT 10,25;"BEST";AT 11,26;"0";AT 20,0;"PRESS ENTER WHEN YOU ARE READY."
2080 LET BEST=0
2090 DIM E$(8)
2100 DIM G$(20,8,8)
2110 DIM H$(16,4)
# Each pair of dots is a slice of one string: none, right, left, both.
2120 LET D$="   \::\:: \::\::"
2130 FOR I=0 TO 3
2140 FOR R=0 TO 3
2150 LET H$(4*I+R+1)=D$(2*I+1 TO 2*I+2)+D$(2*R+1 TO 2*R+2)
2160 NEXT R
2170 NEXT I
2180 RETURN
