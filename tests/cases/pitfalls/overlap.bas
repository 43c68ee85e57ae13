# ld bc,7; ld hl,$090E; ld b,0; ret. The operand of the second is ld c,9.
1 REM \01\07\00\21\0E\09\06\00\C9
2 PRINT USR 16514;" ";USR 16518
