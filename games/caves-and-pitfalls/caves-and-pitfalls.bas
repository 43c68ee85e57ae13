# Caves and Pitfalls, after Clifford Ramshaw's game.
# The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
#
# There is no map. Each turning is a computed GOTO to a random hundred: a door, a
# monster, a pit, and so on. The score is the treasure times the monsters killed.
#   T, K    treasure, and kills
#   H       health, from 5 down to 0
#   D       turnings taken; the way out is never among the first few
#   M       the monster, from 1, the weakest, to 4; M$ is its name
#   P$      a picture, 12 characters by 8
#   S$, Q$  a line of the story, and the two choices
#   Y       the row for the next line of the story
#   A$      the choice: "1" or "2"

10 REM CAVES AND PITFALLS
20 GOTO 2000

100 REM THE TUNNEL FORKS
110 LET P$="\::\::\::\::\::\::\::\::\::\::\::\::\::\''\..\..\''\::\::\''\..\..\''\::\: \::\::\::\::\ :\: \::\::\::\::\ :\ :\::\''\''\::\: \ :\::\''\''\::\: \ :\: \::\::\ :\: \ :\: \::\::\ :\: \ :\: \''\''\ :\: \ :\: \''\''\ :\: \ '\.:\::\::\:.\' \ '\.:\::\::\:.\' \.:\::\::\::\::\:.\.:\::\::\::\::\:."
120 GOSUB 1600
130 LET S$="THE TUNNEL FORKS."
140 LET Q$="%1 GO LEFT   %2 GO RIGHT"
150 GOSUB 1500
160 LET D=D+1
170 LET R=INT (RND*(5+(D>5)))
180 GOTO 200+100*VAL "011234"(R+1)

200 REM A DOOR
210 LET P$="\::\::\::\:'\'.\..\..\.'\':\::\::\::\::\::\:'\.:\: \::\::\ :\:.\':\::\::\::\::\: \''\' \''\''\ '\''\ :\::\::\::\::\: \::\: \::\::\ :\::\ :\::\::\::\::\: \::\: \: \ :\ :\::\ :\::\::\::\::\: \''\' \''\''\ '\''\ :\::\::\::\::\: \::\: \::\::\ :\::\ :\::\::\..\..\..\..\..\..\..\..\..\..\..\.."
220 GOSUB 1600
230 LET S$="YOU COME TO AN OLD OAK DOOR."
240 LET Q$="%1 OPEN IT   %2 PASS BY"
250 GOSUB 1500
260 IF A$="2" THEN GOTO 100
270 IF RND<.5 THEN GOTO 500

300 REM A MONSTER
310 LET M=INT (RND*4)+1
320 GOSUB 1200+10*M
330 GOSUB 1600
340 LET S$="A "+M$+" ADVANCES. YOUR CHANCE"
350 GOSUB 1400
360 LET S$="OF BEATING IT IS "+CHR$ (37-M)+" IN 10."
370 LET Q$="%1 FIGHT     %2 FLEE"
380 GOSUB 1500
390 GOTO 700

400 REM A PIT
410 LET P$="\::\::\::\::\':\:'\':\:'\::\::\::\::\::\::\::\::\:.\' \ '\.:\::\::\::\::   \::\::\'.\.'\::\::   \ '  \::\:.\::\::\.:\::  \'  \ ' \::\::\::\::\::\:: \'   \. \ '\::\::\::\::\::\::\' \ .    \: \::\ :\: \::\ :   \ '          \' "
420 GOSUB 1600
430 LET S$="THE FLOOR GIVES WAY: A PIT."
440 LET Q$="%1 CLIMB OUT %2 EXPLORE IT"
450 GOSUB 1500
460 GOTO 1000

500 REM TREASURE
510 LET P$="\::\':\::\.'\::\: \ :\::\'.\::\:'\::\::\:.\::\''\''\''\''\''\''\::\.:\::\::\::\'.\:'\':\''\''\:'\':\.'\::\::\::\::\..\..\..\..\..\..\..\..\::\::\::\::\ .  \ .\.   \. \::\::\::\::\ :  \ '\'   \: \::\::\::\::\ '      \' \::\::\::\::\::\::\::\::\::\::\::\::\::\::"
520 GOSUB 1600
530 LET M=1
540 GOSUB 1300
550 GOTO 920

600 REM THE WAY OUT
610 LET P$="\::\::\:'\::\::\: \ :\::\::\':\::\::\::\::\::\.:\:'\''\''\':\:.\::\::\::\::\..\':\:'    \':\:'\..\::\:'\''\::\:     \ :\::\''\':\''\''\''\''\''\''\''\''\''\''\''\''\::\::\''\''\''\''\''\''\''\''\::\::\::\::\::\:'\''\''\''\''\':\::\::\::\::\::\::\::\:'\''\''\':\::\::\::\::"
620 GOSUB 1600
630 LET S$="DAYLIGHT. THIS IS A WAY OUT."
640 LET Q$="%1 GO HOME   %2 GO DEEPER"
650 GOSUB 1500
660 IF A$="2" THEN GOTO 100
670 LET S$="*** YOU ESCAPE ALIVE ***"
680 GOTO 1800

700 REM FIGHT OR FLEE
710 IF A$="2" THEN GOTO 870
720 IF RND*10>=9-M THEN GOTO 780
730 LET S$="YOU KILL THE "+M$+"."
740 GOSUB 1400
750 LET K=K+1
760 GOSUB 1300
770 GOTO 920
780 LET H=H-1-(M>2)
790 LET S$="THE "+M$+" KILLS YOU. R.I.P."
800 IF H<1 THEN GOTO 1100
810 LET S$="THE "+M$+" WOUNDS YOU, AND"
820 GOSUB 1400
830 LET S$="YOU LOSE HALF OF YOUR TREASURE."
840 IF NOT T THEN LET S$="YOU CRAWL AWAY."
850 LET T=INT (T/2)
860 GOTO 910
870 LET S$="YOU GET AWAY."
880 IF T<10 THEN GOTO 910
890 LET T=T-INT (T/10)
900 LET S$="YOU RUN, SPILLING A FEW COINS."
910 GOSUB 1400
920 GOSUB 1700
930 LET Q$="ENTER TO GO ON"
940 PRINT AT 21,0;Q$
950 INPUT A$
960 GOTO 100

1000 REM IN THE PIT
1010 IF A$="2" THEN GOTO 300+200*(RND<.4)
1020 LET S$="YOU SCRAMBLE OUT UNHURT."
1030 IF RND<.7 THEN GOTO 910
1040 LET H=H-1
1050 LET S$="YOU SLIP, AND CLIMB OUT BRUISED."
1060 IF H>0 THEN GOTO 910
1070 LET S$="YOU FALL ON THE SPIKES. R.I.P."

1100 REM THE END
1110 LET H=0
1120 LET P$="\::\::\::\'     \ '\::\::\::\::\::\: \ .\..  \..\. \ :\::\::\::\::\: \ :\::  \::\: \ :\::\::\::\::\::\.  \ :\:  \ .\::\::\::\::\''\::\::\ .\ .\. \. \::\::\''\::\::\..\. \''\':\::\::\:'\''\ .\..\::\::\::\:'\''\'.\..\..\.'\''\':\::\::\:: \..\::\::\::\::\::\::\.. \::"
1130 GOSUB 1600
1140 GOTO 1800

1200 REM THE MONSTERS
1210 LET M$="ZOMBIE"
1212 LET P$="\::\::\::\:'    \':\::\::\::\:'\:'\::\: \::  \::\ :\::\':\':\:. \::\:. \ '\'  \.:\:: \.:\:: \':\::\.'\ '\' \'.\::\:' \::\::\:.\.  \ .  \.  \ .\.:\::\::\::\::\:: \. \ . \::\::\::\::\::\::\::\:: \ .\.  \::\::\::\::\::\::\::\'' \::\:: \''\::\::\::"
1214 RETURN
1220 LET M$="WRAITH"
1222 LET P$="\::\::\::\::\:'  \':\::\::\::\::\::\::\::\:' \.:\:. \':\::\::\::\:'\::\::\: \ :\.:\:.\: \ :\::\::\':\:.\ '\':\'  \':\:' \ '\:'\' \.:\::\.         \ .\::\::\::\.:      \:.\::\::\::\::\:       \ :\::\::\::\:'\ .\.:\ .\.:\:.\. \:.\. \':\::"
1224 RETURN
1230 LET M$="HYDRA"
1232 LET P$="\::\::\::\::\'.  \.'\::\::\::\::\'. \ '\::\. \. \ .\ .\::\'  \.'\ .\ . \::\::  \::\:: \. \. \::\:: \':\::  \::\:' \::\::\::\::\:. \''  \'' \.:\::\::\::\::\::\'     \ '\::\::\::\::\::\:       \ :\::\::\::\::\'' \::\..\..\:: \''\::\::"
1234 RETURN
1240 LET M$="DRAGON"
1242 LET P$="\':\::\::\::\ '\::\::\' \::\::\::\:' \':\::\::\'   \ '\::\::\:'   \':\::\ '\' \ '\' \::\:'     \':\: \. \ .\ :\:'       \''  \''    \ .\: \.:\ .    \. \:.\ :\. \::\::\::\:'\ .  \. \':\::\::\::\::\::\:'\. \.'\::\::\'.\ .\':\::\::"
1244 RETURN

1300 REM FIND TREASURE, MORE FOR A GREATER M
1310 LET R=1+(RND<.4)
1320 LET V=R*M*5+INT (RND*10)
1330 LET T=T+V
1340 LET S$="YOU FIND "+("SILVER" AND R=1)+("GOLD" AND R=2)+" WORTH "+STR$ V+"."

1400 REM TELL A LINE OF THE STORY
1410 PRINT AT Y,0;S$
1420 LET Y=Y+1
1430 RETURN

1500 REM TELL ONE, AND ASK
1510 GOSUB 1400
1520 PRINT AT 21,0;Q$
1530 INPUT A$
1540 IF A$="1" OR A$="2" THEN GOTO 1570
1550 PRINT AT 20,0;"TYPE 1 OR 2, THEN ENTER."
1560 GOTO 1530
1570 PRINT AT 20,0;B$;B$
1580 LET Y=Y+1
1590 RETURN

1600 REM A NEW SCENE
1610 FOR Y=0 TO 7
1620 PRINT AT Y+3,2;P$(12*Y+1 TO 12*Y+12)
1630 NEXT Y
1640 PRINT AT 14,0;B$;B$;B$;B$;B$;B$;B$;B$
1650 LET Y=14
1660 RETURN

1700 REM SHOW THE SCORE
1710 PRINT AT 3,18;"*****"( TO H);"....."(H+1 TO );AT 6,18;T;"   ";AT 9,18;K;"  ";AT 12,18;T*K;"     "
1720 RETURN

1800 REM THE SCORE, AND ANOTHER GO
1810 GOSUB 1400
1820 GOSUB 1700
1830 IF T*K>BEST THEN LET BEST=T*K
1840 LET S$="YOU SCORED "+STR$ (T*K)+". BEST: "+STR$ BEST+"."
1850 LET Q$="%1 PLAY AGAIN   %2 STOP"
1860 GOSUB 1500
1870 IF A$="1" THEN GOTO 2200
1880 PRINT AT 21,0;"THANK YOU FOR PLAYING."
1890 STOP

2000 REM LAY OUT THE SCREEN
2010 LET B$="                                "
2020 LET BEST=0
2030 CLS
2040 PRINT "% % % % % %*% %C%A%V%E%S% %A%N%D% %P%I%T%F%A%L%L%S% %*% % % % % "
2050 FOR Y=2 TO 11
2060 PRINT AT Y,0;"\##% % % % % % % % % % % % % % \##"
2070 NEXT Y
2080 PRINT AT 12,0;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##";AT 2,18;"%H%E%A%L%T%H";AT 5,18;"%T%R%E%A%S%U%R%E";AT 8,18;"%K%I%L%L%S";AT 11,18;"%S%C%O%R%E"
2090 LET P$="\':\::\::\::\ '\::\::\' \::\::\::\:' \':\::\::\'   \ '\::\::\:'   \':\::\ '\' \ '\' \::\:'     \':\: \. \ .\ :\:'       \''  \''    \ .\: \.:\ .    \. \:.\ :\. \::\::\::\:'\ .  \. \':\::\::\::\::\::\:'\. \.'\::\::\'.\ .\':\::\::"
2100 GOSUB 1600
2110 PRINT AT 14,0;"SLAY MONSTERS, GATHER TREASURE","AND FIND THE WAY OUT. YOUR SCORE";"IS YOUR TREASURE TIMES KILLS."
2120 PRINT AT 18,0;"ANSWER EACH CHOICE WITH 1 OR 2.";AT 21,0;"ENTER TO GO IN"
2130 INPUT A$
2140 RAND

2200 REM A NEW ADVENTURE
2210 LET T=0
2220 LET K=0
2230 LET H=5
2240 LET D=0
2250 GOSUB 1700
2260 GOTO 100
