# ; Code calls the routines of statements, with their operands on the calculator stack.
# ERR_SP:   equ $4002
# LLIST:    equ $072C
# LIST:     equ $0730
# CLASS_6:  equ $0D92
# RAND:     equ $0E6C
# CONT:     equ $0E7C
# GOTO:     equ $0E81
# POKE:     equ $0E92
# RUN:      equ $0EAF
# GOSUB:    equ $0EB5
# RETURN:   equ $0ED8
#           org 16514
# arg:      rst $20
#           jp CLASS_6
# jump:     call arg
#           call GOTO
#           rst $08
#           db $FF
# enter:    call arg
#           pop hl
#           ld sp,(ERR_SP)
#           jp GOSUB
# leave:    ld sp,(ERR_SP)
#           jp RETURN
# seed:     call arg
#           call RAND
#           rst $08
#           db $FF
# store:    call arg
#           call arg
#           call POKE
#           rst $08
#           db $FF
# show:     call arg
#           ld sp,(ERR_SP)
#           jp LIST
# paper:    call arg
#           ld sp,(ERR_SP)
#           jp LLIST
# again:    call arg
#           call RUN
#           rst $08
#           db $FF
# resume:   call CONT
#           rst $08
#           db $FF
# cell:     db 0
1 REM \E7\C3\92\0D\CD\82\40\CD\81\0E\CF\FF\CD\82\40\E1\ED\7B\02\40\C3\B5\0E\ED\7B\02\40\C3\D8\0E\CD\82\40\CD\6C\0E\CF\FF\CD\82\40\CD\82\40\CD\92\0E\CF\FF\CD\82\40\ED\7B\02\40\C3\30\07\CD\82\40\ED\7B\02\40\C3\2C\07\CD\82\40\CD\AF\0E\CF\FF\CD\7C\0E\CF\FF\00
10 PRINT USR 16518,30
20 PRINT "WRONG"
30 PRINT USR 16526,500
40 PRINT USR 16544,1234
50 PRINT USR 16552,16596,-2
60 LET V=RND
70 PRINT USR 16563,500
80 PRINT USR 16573,510
90 PRINT USR 16583,110
100 PRINT "WRONG"
110 POKE 16427,140
120 POKE 16428,0
125 RAND USR 16591
130 PRINT "WRONG"
140 RAND USR 16537
500 PRINT "SUB"
510 RAND USR 16537
#run --start run
