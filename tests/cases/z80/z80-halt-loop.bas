# ; In SLOW mode, a loop round a HALT takes one scan line each time.
#           org 16514
# wait:     ld bc,20000
# line:     halt
#           dec bc
#           ld a,b
#           or c
#           jr nz,line
#           ret
1 REM \01\20\4E\00\0B\78\B1\20\FA\C9
10 PRINT USR 16514
POKE 16517,118
#run --start run
