# ; Code saves and loads, with a name from the calling line or of its own. A flag below the
# ; saved bytes tells the two passes apart.
# ERR_SP:   equ $4002
# SET_FAST: equ $02E7
# SAVE:     equ $02F6
# SAVE_6:   equ $02FC
# LOAD:     equ $0340
# LOAD_3:   equ $0343
#           org 16514
# saved:    rst $20
#           call SAVE
#           rst $08
#           db $FF
# loaded:   rst $20
#           ld sp,(ERR_SP)
#           jp LOAD
# own:      call SET_FAST
#           ld hl,name
#           call SAVE_6
#           rst $08
#           db $FF
# any:      call SET_FAST
#           ld d,$FF
#           ld sp,(ERR_SP)
#           jp LOAD_3
# name:     db "A%B"
1 REM \E7\CD\F6\02\CF\FF\E7\ED\7B\02\40\C3\40\03\CD\E7\02\21\A7\40\CD\FC\02\CF\FF\CD\E7\02\16\FF\ED\7B\02\40\C3\43\03\26\A7
10 POKE 16390,0
20 PRINT USR 16514,"AB"
30 PRINT PEEK 16390
40 IF PEEK 16390 THEN GOTO 70
50 POKE 16390,1
60 PRINT USR 16520,"AB"
70 RAND USR 16528
80 PRINT PEEK 16390
90 IF PEEK 16390=2 THEN STOP
100 POKE 16390,2
110 RAND USR 16539
#run --start run
