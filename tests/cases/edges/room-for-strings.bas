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
100 LET A=CODE A$(A TO A+1)
101 STOP
110 LET A=A$=D$(B,A)
111 STOP
120 LET Q$=A$+A$+A$
121 STOP
130 LET A$="LONGER THAN IT WAS"
131 STOP
140 LET A$(B)=CHR$ (A+38)
141 STOP
150 LET D$(A)=STR$ H
151 STOP
160 LET A=VAL "10"
161 STOP
170 LET A=B+VAL "1.5"*VAL "2"
171 STOP
180 LET A=VAL A$
181 STOP
190 LET A=LEN ("AB"+"CD")
191 STOP
200 IF INKEY$="" THEN LET A=CODE "X"
201 STOP
210 LET A=VAL "A+B*(1+2)"
211 STOP
#run --start run --ram 2k --input 100 --input 1190
#run --start run --ram 2k --input 100 --input 1201
#run --start run --ram 2k --input 110 --input 1192
#run --start run --ram 2k --input 110 --input 1203
#run --start run --ram 2k --input 120 --input 1181
#run --start run --ram 2k --input 120 --input 1192
#run --start run --ram 2k --input 130 --input 1197
#run --start run --ram 2k --input 130 --input 1208
#run --start run --ram 2k --input 140 --input 1203
#run --start run --ram 2k --input 140 --input 1214
#run --start run --ram 2k --input 150 --input 1173
#run --start run --ram 2k --input 160 --input 1172
#run --start run --ram 2k --input 160 --input 1183
#run --start run --ram 2k --input 170 --input 1149
#run --start run --ram 2k --input 170 --input 1160
#run --start run --ram 2k --input 180 --input 1170
#run --start run --ram 2k --input 180 --input 1181
#run --start run --ram 2k --input 190 --input 1191
#run --start run --ram 2k --input 190 --input 1202
#run --start run --ram 2k --input 200 --input 1203
#run --start run --ram 2k --input 200 --input 1214
#run --start run --ram 2k --input 210 --input 1149
#run --start run --ram 2k --input 210 --input 1160
