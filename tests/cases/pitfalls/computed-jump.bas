# ld hl,16519; jp (hl); a byte that is no code; ld bc,42; ret
1 REM \21\87\40\E9\FF\01\2A\00\C9
2 PRINT USR 16514
