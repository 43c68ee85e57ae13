# A statement is run when it just fits, and when it lacks up to 11 bytes.
1 LET A=3
2 LET B=2
3 LET H=.5
4 LET Z=0
5 LET A$="1234"
6 DIM C(3,3)
7 DIM D$(3,4)
8 FOR I=A TO A
10 INPUT K
20 INPUT N
30 DIM Z$(N)
40 GOTO K
60 STOP
100 PRINT "SOME TEXT ON THE SCREEN"
101 STOP
110 PRINT "AB";H;"CD";SIN B
111 STOP
120 PRINT AT 9,20;Z
121 STOP
130 PRINT A$,A$;TAB 5;A
131 STOP
140 PLOT 40,A*B
141 STOP
150 FOR I=A TO B STEP -1
151 STOP
160 FOR J=B TO A
161 STOP
170 FOR A=B TO 3
171 STOP
180 GOSUB 60
181 STOP
190 DIM Q(9)
191 STOP
200 DIM C(9,9)
201 STOP
210 RAND A+B
211 STOP
220 POKE 16417,A+B
221 STOP
230 PRINT AT A,B;"X";AT B,VAL "9";"Y"
231 STOP
#run --start run --ram 2k --input 100 --input 1147
#run --start run --ram 2k --input 100 --input 1158
#run --start run --ram 2k --input 110 --input 1120
#run --start run --ram 2k --input 110 --input 1131
#run --start run --ram 2k --input 120 --input 1140
#run --start run --ram 2k --input 120 --input 1151
#run --start run --ram 2k --input 130 --input 1113
#run --start run --ram 2k --input 130 --input 1124
#run --start run --ram 2k --input 140 --input 1151
#run --start run --ram 2k --input 140 --input 1162
#run --start run --ram 2k --input 150 --input 1148
#run --start run --ram 2k --input 150 --input 1159
#run --start run --ram 2k --input 160 --input 1133
#run --start run --ram 2k --input 160 --input 1135
#run --start run --ram 2k --input 170 --input 1139
#run --start run --ram 2k --input 170 --input 1150
#run --start run --ram 2k --input 180 --input 1163
#run --start run --ram 2k --input 180 --input 1174
#run --start run --ram 2k --input 190 --input 1119
#run --start run --ram 2k --input 190 --input 1130
#run --start run --ram 2k --input 200 --input 808
#run --start run --ram 2k --input 200 --input 819
#run --start run --ram 2k --input 210 --input 1154
#run --start run --ram 2k --input 210 --input 1165
#run --start run --ram 2k --input 220 --input 1151
#run --start run --ram 2k --input 220 --input 1162
#run --start run --ram 2k --input 230 --input 1109
#run --start run --ram 2k --input 230 --input 1120
