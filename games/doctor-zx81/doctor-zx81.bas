# Doctor ZX81.
# The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
# The doctor's sentences are PEEKed from the REM in line 1, a byte to a word
# (speech.asm). This doctor listens, too: a keyword chooses the sentence, and what
# followed it can be said back with I and YOU exchanged.
#   A$, L$  what the patient said, and said last time
#   W$      a word of it; P$ and O$ are the two before, and X$ the one after
#   T$      that word as the doctor would put it, or nothing if that is unclear
#   E$      the words since the keyword, as the doctor would put them
#   DONE    1 once their clause has ended; UNSURE is 1 if any was unclear
#   S       the address of the sentence to say; K is one that a keyword suggests
#   STOCK   the address of the next stock sentence
#   N$      the patient's name
#   Y, X    where the next word is printed

10 REM DOCTOR ZX81
20 GOTO 2000

100 REM LISTEN
110 INPUT A$
# The screen blinks while the doctor thinks, which is four times as quick.
115 FAST
120 LET S=0
130 IF A$=L$ THEN LET S=@repeated
140 IF A$="" THEN LET S=@silence
150 IF LEN A$>96 THEN LET S=@too_long
160 IF LEN A$>96 THEN LET A$=A$( TO 93)+"..."
170 LET L$=A$
180 PRINT AT 16,0;B$;B$;B$;AT 16,0;
# A keyword, such as THEN, would print as several characters.
190 FOR I=1 TO LEN A$
200 IF CODE A$(I)>63 THEN LET A$(I)=" "
210 NEXT I
220 PRINT A$
230 GOSUB 1400
240 IF S THEN GOTO 410
250 LET A$=A$+". "
260 LET E$=""
270 LET W$=""
272 LET P$=""
274 LET DONE=0
276 LET UNSURE=0
280 LET F=1
290 FOR I=1 TO LEN A$-1
300 IF A$(I)>="0" THEN NEXT I
310 IF I>F THEN GOSUB 600
# Punctuation ends a clause, and so the echo, unless it is within a number.
312 IF A$(I)=" " OR A$(I)="-" OR CODE A$(I)=11 OR A$(I+1)>="0" AND A$(I+1)<="9" THEN GOTO 320
314 LET W$=""
316 IF S THEN LET DONE=1
320 LET F=I+1
330 NEXT I
# A sentence that would echo nothing, or might be bad grammar, gives way to a stock one.
340 IF (E$="" OR UNSURE) AND S>=@feel AND S<=@my THEN LET S=0
350 IF S THEN GOTO 410
360 LET S=STOCK
370 GOSUB 700
380 LET STOCK=S
390 IF STOCK=@stock_end THEN LET STOCK=@stock
400 GOTO 100
410 LET BYE=S=@goodbye
420 GOSUB 700
430 IF NOT BYE THEN GOTO 100
440 PRINT AT 20,0;"IS THERE ANOTHER PATIENT?       ";AT 21,0;"TYPE Y OR N.                    "
450 INPUT A$
460 IF A$="Y" OR A$="YES" THEN GOTO 2200
470 IF A$<>"N" AND A$<>"NO" THEN GOTO 450
480 PRINT AT 20,0;B$;"THE SURGERY IS CLOSED."
490 STOP

600 REM TAKE IN A WORD
605 LET O$=P$
610 LET P$=W$
620 LET W$=A$(F TO I-1)
630 LET T$=W$
640 LET K=0
650 IF W$>="A" THEN GOSUB 1000+10*(CODE W$-37)
655 IF T$="" AND NOT DONE THEN LET UNSURE=1
660 IF NOT DONE THEN LET E$=E$+T$+" "
670 IF S OR NOT K THEN RETURN
680 LET S=K
690 LET E$=""
692 LET UNSURE=0
695 RETURN

700 REM SAY THE SENTENCE AT S
705 SLOW
710 LET Y=4
720 LET X=12
730 LET K=PEEK S
740 LET S=S+1
750 IF K<=@STATE THEN GOTO 850
760 LET T$=(N$ AND K=@PATIENT)+(E$ AND K=@ECHO)
770 IF K<@FIRST_WORD THEN GOTO 870
780 LET K=K+@vocabulary
790 LET T$=T$+CHR$ PEEK K
800 LET K=K+1
810 IF PEEK (K-1)<128 THEN GOTO 790
820 LET T$(LEN T$)=CHR$ (PEEK (K-1)-128)
830 GOSUB 1300
840 GOTO 730
850 PRINT AT Y,X-1;"?."(K+1)
860 RETURN
870 LET A$=T$
880 LET F=1
890 FOR I=1 TO LEN A$
900 IF A$(I)<>" " THEN NEXT I
910 LET T$=A$(F TO I-1)
920 GOSUB 1300
930 LET F=I+1
940 NEXT I
950 GOTO 730

# A GOSUB to a letter with no lines of its own reaches the next RETURN.
1000 REM KEYWORDS, BY FIRST LETTER
1010 IF W$="AM" AND P$="I" THEN LET K=@am
1011 IF W$="ARE" AND P$="YOU" THEN LET K=@you_are
1012 IF W$="AM" THEN LET T$="ARE"
1013 IF W$="ARE" OR W$="ARENT" THEN GOTO 1700
1014 RETURN
1020 IF W$="BECAUSE" THEN LET K=@because
1021 IF W$="BROTHER" THEN LET S=@family
1022 IF W$="BYE" THEN LET S=@goodbye
1023 RETURN
1030 IF (W$="CANT" OR W$="CANNOT") AND P$="I" THEN LET K=@cannot
1031 IF W$="COMPUTER" OR W$="COMPUTERS" THEN LET S=@machine
1032 RETURN
1040 IF W$="DREAM" OR W$="DREAMS" THEN LET K=@dream
1041 IF W$="DAD" THEN LET S=@family
1042 RETURN
1050 RETURN
1060 IF W$="FEEL" AND P$="I" THEN LET K=@feel
1061 IF W$="FATHER" THEN LET S=@family
1062 RETURN
1070 IF W$="GOODBYE" THEN LET S=@goodbye
1071 RETURN
1080 IF W$="HOW" AND P$="" THEN LET K=@question
1081 RETURN
1090 IF W$="I" THEN LET T$="YOU"
1091 IF W$="IM" THEN LET T$="YOU ARE"
1092 IF W$="IM" THEN LET K=@am
1093 IF W$="IVE" THEN LET T$="YOU HAVE"
1094 IF W$="ID" AND (P$="FEEL" OR P$="THAT") THEN LET T$="YOU WOULD"
1095 IF W$="I" AND (P$="WAS" OR P$="WASNT") THEN LET T$=""
1096 RETURN
1120 RETURN
1130 IF W$="ME" THEN LET T$="YOU"
1131 IF W$="MYSELF" THEN LET T$="YOURSELF"
1132 IF W$="MY" THEN LET T$="YOUR"
1133 IF W$="MY" THEN LET K=@my
1134 IF W$="MOTHER" OR W$="MUM" THEN LET S=@family
1135 IF W$="MINE" AND P$<>"A" AND P$<>"THE" THEN LET T$="YOURS"
1136 RETURN
1140 IF W$="NO" AND P$="" THEN LET K=@no
1141 IF W$="NEED" AND P$="I" THEN LET K=@want
1142 RETURN
1150 IF W$="OUR" OR W$="OURS" OR W$="OURSELVES" THEN LET T$="Y"+W$
1180 RETURN
1190 IF W$="SORRY" THEN LET S=@sorry
1191 IF W$="SISTER" THEN LET S=@family
1192 RETURN
1210 IF W$="US" AND P$<>"THE" THEN LET T$="YOU"
1220 RETURN
1230 IF W$="WANT" AND P$="I" THEN LET K=@want
1231 IF (W$="WHY" OR W$="WHAT" OR W$="WHO") AND P$="" THEN LET K=@question
1232 IF W$="WE" THEN LET T$="YOU"
1233 IF W$="WAS" OR W$="WASNT" OR W$="WERE" OR W$="WERENT" THEN GOTO 1700
1234 RETURN
1240 RETURN
1250 IF W$="YES" THEN LET K=@yes
1251 IF W$="YOU" THEN GOTO 1500
1252 IF W$="YOUR" THEN LET T$="MY"
1253 IF W$="YOURSELF" THEN LET T$="MYSELF"
1254 IF W$="YOURS" THEN LET T$="MINE"
1255 IF W$="YOURE" THEN LET T$="I AM"
1256 IF W$="YOURE" THEN LET K=@you_are
1257 IF W$="YOUVE" THEN LET T$="I HAVE"
1258 IF W$="YOULL" THEN LET T$="I WILL"
1259 IF W$="YOUD" THEN LET T$="I WOULD"
1260 RETURN

1300 REM PRINT T$ IN THE BUBBLE
1310 IF LEN T$>17 THEN LET T$=T$( TO 17)
1320 IF X+LEN T$<30 THEN GOTO 1360
1330 IF Y=11 THEN RETURN
1340 LET Y=Y+1
1350 LET X=12
1360 PRINT AT Y,X;T$;AT 9,4;"\:'\''\':";AT 9,4;"\'.\..\.'"
1370 LET X=X+LEN T$+1
1380 RETURN

1400 REM EMPTY THE BUBBLE
1410 FOR Y=4 TO 11
1420 PRINT AT Y,12;B$( TO 18)
1430 NEXT Y
1440 RETURN

# YOU becomes I as a subject and ME as an object. The words on each side of it tell
# which it is. If they say nothing, or disagree, T$ is left empty.
1500 REM TURN YOU ROUND
1510 LET J=I
1512 IF A$(J)=" " THEN LET J=J+1
1514 IF A$(J)=" " THEN GOTO 1512
1516 LET X$=""
1518 IF A$(J)<"0" THEN GOTO 1530
1520 LET X$=X$+A$(J)
1522 LET J=J+1
1524 GOTO 1518
# A word that starts a clause comes before a subject, and an auxiliary verb after it.
1530 LET OPENS=P$="" OR P$="THAT" OR P$="IF" OR P$="WHEN" OR P$="WHENEVER" OR P$="WHILE" OR P$="BECAUSE" OR P$="THOUGH" OR P$="ALTHOUGH" OR P$="UNLESS" OR P$="BUT" OR P$="SO" OR P$="WHAT" OR P$="WHY" OR P$="HOW" OR P$="WHERE" OR P$="WHO" OR P$="WHETHER"
1535 LET OPENS=OPENS OR P$="FEEL" OR P$="FEELS" OR P$="THINK" OR P$="THINKS" OR P$="SAY" OR P$="SAYS" OR P$="SAID" OR P$="KNOW" OR P$="KNOWS" OR P$="BELIEVE" OR P$="HOPE" OR P$="WISH" OR P$="SURE" OR P$="AFRAID" OR P$="GLAD" OR P$="LIKE" AND O$="FEEL"
1540 LET VERB=X$="ARE" OR X$="ARENT" OR X$="WERE" OR X$="WERENT" OR X$="DO" OR X$="DONT" OR X$="DID" OR X$="DIDNT" OR X$="HAVE" OR X$="HAVENT" OR X$="HAD" OR X$="CAN" OR X$="CANT" OR X$="CANNOT" OR X$="COULD" OR X$="WILL" OR X$="WONT" OR X$="WOULD" OR X$="SHOULD" OR X$="MUST" OR X$="NEVER"
# A preposition or a transitive verb comes before an object, and no verb after it.
1550 LET TAKES=P$="TO" OR P$="WITH" OR P$="FOR" OR P$="AT" OR P$="OF" OR P$="ABOUT" OR P$="FROM" OR P$="BY" OR P$="ON" OR P$="IN" OR P$="WITHOUT" OR P$="WANT" OR P$="NEED" OR P$="TELL" OR P$="TOLD" OR P$="ASK" OR P$="SEE" OR P$="HEAR" OR P$="HELP" OR P$="TRUST" OR P$="LOVE" OR P$="LOVES" OR P$="HATE" OR P$="HATES" OR P$="LIKES" OR P$="MAKE" OR P$="LET"
1560 LET ENDS=X$="" OR X$="TO" OR X$="A" OR X$="AN" OR X$="THE" OR X$="MY" OR X$="YOUR" OR X$="AT" OR X$="IN" OR X$="ON" OR X$="FOR" OR X$="WITH" OR X$="ABOUT" OR X$="ANY" OR X$="ANYMORE" OR X$="VERY" OR X$="AGAIN" OR X$="TODAY" OR X$="BECAUSE" OR X$="BUT"
1570 LET SUBJECT=VERB OR OPENS AND NOT ENDS
1580 LET OBJECT=TAKES OR ENDS
1590 LET T$=("I" AND SUBJECT AND NOT OBJECT)+("ME" AND OBJECT AND NOT SUBJECT)
# A question, such as WHO ARE YOU, or a pair, such as YOU AND I, needs more than a swap.
1600 IF P$="ARE" OR P$="ARENT" OR P$="WERE" OR P$="DO" OR P$="DONT" OR P$="DID" OR P$="CAN" OR P$="WILL" OR P$="WOULD" OR SUBJECT AND (X$="AND" OR X$="OR") OR P$="AND" AND (X$="ARE" OR X$="ARENT" OR X$="WERE" OR X$="WERENT") THEN LET T$=""
1610 RETURN

# Its subject, V$, is the word before it, or the one before an adverb.
1700 REM MAKE ARE, WAS OR WERE AGREE
1710 LET V$=P$
1720 IF ("  "+P$)(LEN P$+1 TO )="LY" OR P$="NEVER" OR P$="ALWAYS" OR P$="JUST" OR P$="ALSO" OR P$="STILL" OR P$="OFTEN" OR P$="TOO" THEN LET V$=O$
1730 IF V$="I" AND W$( TO 3)="WAS" THEN LET T$="WERE"+W$(4 TO )
1740 IF V$="YOU" AND W$( TO 3)="WER" THEN LET T$="WAS"+W$(5 TO )
1750 IF V$="YOU" AND W$( TO 3)="ARE" THEN LET T$="AM"+(" NOT" AND W$="ARENT")
1760 IF V$="AND" OR V$="BUT" OR V$="OR" THEN LET T$=""
1770 RETURN

2000 REM LAY OUT THE SURGERY
2005 FAST
2010 LET B$="                                "
2020 CLS
2030 PRINT "% % % % % % % % %*% %D%O%C%T%O%R% %Z%X%8%1% %*% % % % % % % % % "
2040 PRINT AT 2,10;"\ .\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\. "
2050 FOR Y=3 TO 12
2060 PRINT AT Y,10;"\ :";TAB 31;"\: "
2070 NEXT Y
2080 PRINT AT 13,10;"\ '\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\' ";AT 9,9;"-<"
2090 PRINT AT 3,2;"\.:\::\::\::\::\::\:.";AT 4,1;"\ :% % % %O% % % \: "
2100 PRINT AT 5,1;"\ :       \: ";AT 6,1;"\::-(O-O)-\::";AT 7,1;"\ :   L   \: "
2110 PRINT AT 8,1;"\ : \##\##\##\##\## \: ";AT 9,2;"\:  \'.\..\.' \ :";AT 10,2;"\'.\..\..\..\..\..\.'"
2120 PRINT AT 11,1;"\..\..\.. \## \..\..\..";AT 12,0;"\.:% % % % \##% % %+% ";AT 13,0;"% % % % % \##% % % % "
2130 PRINT AT 15,0;"%Y%O%U"

2200 REM A NEW PATIENT
2210 GOSUB 1400
2220 PRINT AT 16,0;B$;B$;B$;B$;"TYPE YOUR NAME, THEN ENTER.     ";B$
2230 LET N$=""
2240 LET E$=""
2250 LET L$=""
2260 LET S=@hello
2270 GOSUB 700
2280 INPUT N$
2290 IF N$="" OR LEN N$>16 THEN GOTO 2450
2300 FOR I=1 TO LEN N$
2310 IF CODE N$(I)>63 THEN GOTO 2450
2320 NEXT I
2330 IF N$(1)<"A" THEN GOTO 2450
2340 LET N$=N$+" "
# Each visit starts the stock sentences at a different one.
2350 RAND
2360 LET STOCK=@stock
2370 FOR I=1 TO INT (RND*6)
2380 LET STOCK=STOCK+1
2390 IF PEEK (STOCK-1)>@STATE THEN GOTO 2380
2400 NEXT I
2410 PRINT AT 20,0;"SAY WHAT IS ON YOUR MIND.       ";"TYPE BYE TO LEAVE.              "
2420 GOSUB 1400
2430 LET S=@begin
2440 GOTO 410
2450 PRINT AT 21,0;"A NAME HAS 1 TO 16 LETTERS."
2460 GOTO 2280
