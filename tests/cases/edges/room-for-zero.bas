# Each statement just fits, with zero and without. SQR and ** are then given 11 bytes less.
10 INPUT A
20 INPUT K
30 INPUT N
40 DIM Z$(N)
50 GOTO K
60 LET A=SQR A
65 STOP
70 LET A=A**2
75 STOP
80 LET A=LEN STR$ A
#run --start run --ram 1k --input 0 --input 60 --input 683
#run --start run --ram 1k --input 0 --input 60 --input 694
#run --start run --ram 1k --input 2 --input 60 --input 646
#run --start run --ram 1k --input 2 --input 60 --input 657
#run --start run --ram 1k --input 0 --input 70 --input 678
#run --start run --ram 1k --input 0 --input 70 --input 689
#run --start run --ram 1k --input 2 --input 70 --input 646
#run --start run --ram 1k --input 2 --input 70 --input 657
#run --start run --ram 1k --input 0 --input 80 --input 672
#run --start run --ram 1k --input 2 --input 80 --input 650
