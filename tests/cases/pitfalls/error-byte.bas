# rst $08 with report 2, whose byte would be ld bc,nn
1 REM \CF\01\00\00\C9
2 PRINT USR 16514
