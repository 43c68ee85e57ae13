# ; Code runs BASIC's lines as subroutines, and catches their errors by a handler at ERR_SP.
# ERR_NR:   equ $4000
# ERR_SP:   equ $4002
# CH_ADD:   equ $4016
# NXTLIN:   equ $4029
# LINE_RUN: equ $0CC1
# LINE_NULL: equ $0CDE
#           org 16514
# next:     ld hl,(NXTLIN)
#           inc hl
#           inc hl
#           ld e,(hl)
#           inc hl
#           ld d,(hl)
#           inc hl
#           ld (CH_ADD),hl
#           add hl,de
#           ld (NXTLIN),hl
#           ret
# try:      ld hl,(ERR_SP)
#           push hl
#           ld hl,caught
#           push hl
#           ld (ERR_SP),sp
#           call next
#           ld hl,(CH_ADD)
#           ld a,(hl)
#           call LINE_RUN
#           pop hl
# caught:   pop hl
#           ld (ERR_SP),hl
#           ld a,(ERR_NR)
#           add a,29
#           rst $10
#           rst $08
#           db $FF
# twice:    call next
#           ld hl,(CH_ADD)
#           push hl
#           call LINE_NULL
#           pop hl
#           ld (CH_ADD),hl
#           call LINE_NULL
#           rst $08
#           db $FF
# last:     call next
#           ld sp,(ERR_SP)
#           jp LINE_NULL
# fail:     rst $08
#           db 20
1 REM \2A\29\40\23\23\5E\23\56\23\22\16\40\19\22\29\40\C9\2A\02\40\E5\21\AA\40\E5\ED\73\02\40\CD\82\40\2A\16\40\00\CD\C1\0C\E1\E1\22\02\40\3A\00\40\C6\1D\D7\CF\FF\CD\82\40\2A\16\40\E5\CD\DE\0C\E1\22\16\40\CD\DE\0C\CF\FF\CD\82\40\ED\7B\02\40\C3\DE\0C\CF\14
10 LET T=16531
20 RAND USR T
30 PRINT "FINE";
40 RAND USR T
50 PRINT 1/0
60 RAND USR T
70 LET A=MISSING
80 RAND USR T
90 STOP
100 RAND USR T
110 RAND USR 16595
120 LET A$="A"
130 RAND USR 16566
140 IF T THEN LET A$=A$+"B"
150 RAND USR T
160 FOR I=1 TO 3
170 PRINT I;
180 RAND USR T
190 NEXT I
200 RAND USR 16585
210 GOSUB 300
220 RAND USR 16585
230 INPUT N
240 PRINT A$;N
250 STOP
300 PRINT "SUB"
310 RAND USR 16585
320 RETURN
POKE 16549,126
#run --start run --input 6
