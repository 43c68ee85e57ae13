# DF_CC is pointed at the A of the last line, which so changes itself before its USR.
1 REM \C9
5 FAST
10 LET P=PEEK 16396+256*PEEK 16397-3
20 POKE 16398,P-256*INT (P/256)
25 POKE 16399,INT (P/256)
30 PRINT "B";"" AND USR 16514;"A"
