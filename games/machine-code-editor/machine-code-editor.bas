# Machine Code Editor.
# The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
# Line 10 is the REM that is edited (page.asm), and line 20 shows it (dump.asm).
# The editor's lines already run in tens, so renumbering leaves its GOTOs right.
# Change the routine's first number or step, and they will be wrong after it runs.
# The three untidy lines at the end are there to be renumbered.
#   P   the cursor's place in the page
#   A$  the entry, without its spaces; H$ is the hex in it
#   V   a byte, a place, or what USR gave
#   E$  a message for row 21
#   B$  a blank row

30 REM MACHINE CODE EDITOR
40 GOTO 650

50 REM READ AN ENTRY
60 POKE @cursor,P
70 LET V=USR @dump
80 PRINT AT 21,0;E$;B$(LEN E$+1 TO )
90 INPUT H$
100 LET E$="THAT IS TOO LONG FOR ONE ENTRY."
110 IF LEN H$>60 THEN GOTO 50
120 LET A$=""
130 FOR I=1 TO LEN H$
140 IF H$(I)<>" " THEN LET A$=A$+H$(I)
150 NEXT I
160 IF A$="Q" THEN GOTO 800
170 IF A$="" THEN GOTO 360
180 LET H$=A$
190 IF A$(1)="G" OR A$(1)="R" THEN LET H$=A$(2 TO )
200 LET E$="A BYTE IS TWO OF 0-9 AND A-F."
210 IF H$="" OR LEN H$<>2*INT (LEN H$/2) THEN GOTO 50
220 FOR I=1 TO LEN H$
230 IF H$(I)<"0" OR H$(I)>"F" THEN GOTO 50
240 NEXT I
250 IF H$<>A$ THEN GOTO 400

260 REM STORE BYTES
270 LET E$="THAT WOULD RUN OFF THE PAGE."
280 IF P+LEN H$/2>@PAGE_SIZE THEN GOTO 50
290 FOR I=1 TO LEN H$ STEP 2
300 GOSUB 550
310 POKE @page+P,V
320 LET P=P+1
330 NEXT I
340 LET E$="STORED."
350 GOTO 380
360 LET P=P+1
370 LET E$=""
380 IF P=@PAGE_SIZE THEN LET P=0
390 GOTO 50

400 REM GO TO A PLACE
410 LET I=1
420 GOSUB 550
430 LET E$="A PLACE IS FROM 00 TO 5F."
440 IF LEN H$>2 OR V>=@PAGE_SIZE THEN GOTO 50
450 LET P=V
460 LET E$=""
470 IF A$(1)="G" THEN GOTO 50

# The two routines are called by name, which lets them be compiled ahead of time.
480 REM RUN IT
490 IF @page+P=@free_memory THEN LET V=USR @free_memory
500 IF @page+P=@renumber THEN LET V=USR @renumber
510 IF @page+P<>@free_memory AND @page+P<>@renumber THEN LET V=USR (@page+P)
520 LET E$="USR "+STR$ (@page+P)+" GAVE "+STR$ V
530 IF @page+P=@renumber THEN GOSUB 580
540 GOTO 50

# The codes of 0 to 9 and A to F run on from 28.
550 REM THE BYTE AT H$(I)
560 LET V=16*(CODE H$(I)-28)+CODE H$(I+1)-28
570 RETURN

# Each of the last three lines takes 12 bytes, and the display file follows them.
580 REM SHOW THE LAST LINE NUMBERS
590 LET V=PEEK 16396+256*PEEK 16397
600 PRINT AT 19,0;B$;AT 19,4;"LAST LINES:";
610 FOR I=V-36 TO V-12 STEP 12
620 PRINT " ";256*PEEK I+PEEK (I+1);
630 NEXT I
640 RETURN

650 REM LAY OUT THE SCREEN
660 LET B$="                                "
670 CLS
680 PRINT "% % % % %*% %M%A%C%H%I%N%E% %C%O%D%E% %E%D%I%T%O%R% %*% % % % % "
690 FOR I=0 TO 11
700 PRINT AT I+2,2;CHR$ (156+INT (I/2));CHR$ (156+8*(I-2*INT (I/2)))
710 NEXT I
720 PRINT AT 15,0;"%H%E%X STORES BYTES  %G%3%0 GOES TO 30"
730 PRINT "%R%3%0 RUNS FROM 30  %Q QUITS"
740 PRINT "%R%0%0 COUNTS THE FREE MEMORY"
750 PRINT "%R%1%0 RENUMBERS THIS PROGRAM"
760 GOSUB 580
770 LET P=@yours-@page
780 LET E$="TRY 01 2A 00 (LD BC,42) THEN R30"
790 GOTO 50

800 PRINT AT 21,0;"YOUR CODE IS KEPT IN LINE 10.   "
810 STOP

9001 REM PLEASE
9017 REM NUMBER
9342 REM US TOO
