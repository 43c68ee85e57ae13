# ld e,2; ld bc,0; dec bc; ld a,b; or c; jr nz; dec e; jr nz; ld bc,20; ret
1 REM \1E\02\01\00\00\0B\78\B1\20\FB\1D\20\F8\01\14\00\C9
10 LET S=0
20 FOR I=1 TO 100
30 LET S=S+I
40 NEXT I
50 GOSUB 80
60 PRINT S
70 STOP
80 LET S=S+2*USR 16514
90 RETURN
