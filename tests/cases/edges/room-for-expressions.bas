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
100 LET A=PI
101 STOP
110 LET A=RND
111 STOP
120 LET A=A**B
121 STOP
130 LET A=A+B*(A-B/(A+B))
131 STOP
140 LET A=C(A,C(B,1)+B)
141 STOP
150 LET C(A,(B))=LN B
151 STOP
160 LET A=B+A*TAN B
161 STOP
170 LET A=ACS H
171 STOP
180 LET A=-SQR EXP B
181 STOP
190 LET A=INT (RND*6)+1
191 STOP
200 LET A=PEEK (16393+B*PEEK 16393)
201 STOP
210 IF A THEN IF B THEN LET A=ATN B
211 STOP
220 IF Z THEN LET A=ATN B
221 STOP
230 LET Q=A
231 STOP
240 LET A=ASN H*COS B
241 STOP
#run --start run --ram 2k --input 100 --input 1171
#run --start run --ram 2k --input 100 --input 1182
#run --start run --ram 2k --input 110 --input 1158
#run --start run --ram 2k --input 110 --input 1169
#run --start run --ram 2k --input 120 --input 1131
#run --start run --ram 2k --input 120 --input 1142
#run --start run --ram 2k --input 130 --input 1140
#run --start run --ram 2k --input 130 --input 1151
#run --start run --ram 2k --input 140 --input 1143
#run --start run --ram 2k --input 140 --input 1154
#run --start run --ram 2k --input 150 --input 1140
#run --start run --ram 2k --input 150 --input 1151
#run --start run --ram 2k --input 160 --input 1122
#run --start run --ram 2k --input 160 --input 1133
#run --start run --ram 2k --input 170 --input 1118
#run --start run --ram 2k --input 170 --input 1129
#run --start run --ram 2k --input 180 --input 1129
#run --start run --ram 2k --input 180 --input 1140
#run --start run --ram 2k --input 190 --input 1152
#run --start run --ram 2k --input 190 --input 1163
#run --start run --ram 2k --input 200 --input 1147
#run --start run --ram 2k --input 200 --input 1158
#run --start run --ram 2k --input 210 --input 1140
#run --start run --ram 2k --input 210 --input 1151
#run --start run --ram 2k --input 220 --input 1183
#run --start run --ram 2k --input 220 --input 1194
#run --start run --ram 2k --input 230 --input 1181
#run --start run --ram 2k --input 230 --input 1192
#run --start run --ram 2k --input 240 --input 1122
#run --start run --ram 2k --input 240 --input 1133
