# The code points ERR_SP at a word whose handler prints H: ld hl,30100; ld (ERR_SP),hl; ret
1 REM \21\94\75\22\02\40\C9\3E\2D\D7\18\FE
10 POKE 30100,137
20 POKE 30101,64
30 RAND USR 16514
40 INPUT A
