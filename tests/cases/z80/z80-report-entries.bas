# ; The places in the ROM that give a report.
# ERROR_3:  equ $0058
# STOP_LINE: equ $06AE
#           org 16514
# own:      ld l,16
#           jp ERROR_3
# stop:     ld (iy+0),4
#           jp STOP_LINE
1 REM \2E\10\C3\58\00\FD\36\00\04\C3\AE\06
10 RAND USR 756
20 RAND USR 934
30 RAND USR 2181
40 RAND USR 2184
50 RAND USR 3403
60 RAND USR 3482
70 RAND USR 3757
80 RAND USR 3795
90 RAND USR 4657
100 RAND USR 6272
110 RAND USR 7343
120 RAND USR 16514
130 RAND USR 16519
#run --start 10
#run --start 20
#run --start 30
#run --start 40
#run --start 50
#run --start 60
#run --start 70
#run --start 80
#run --start 90
#run --start 100
#run --start 110
#run --start 120
#run --start 130
