# ; What a USR finds in each kind of statement: CH_ADD, T_ADDR, HL' and the machine stack, less
# ; the words and half words that hold nothing of meaning. The code writes them to a log in its
# ; REM.
# ERR_SP:   equ $4002
# DEST:     equ $4012
# CH_ADD:   equ $4016
# FLAGX:    equ $402D
# STRLEN:   equ $402E
# T_ADDR:   equ $4030
#           org 16514
# look:     ld de,(next)
#           ld hl,(CH_ADD)
#           call note
#           ld hl,(T_ADDR)
#           call note
#           exx
#           push hl
#           exx
#           pop hl
#           call note
#           ld hl,6
#           add hl,sp
# word:     ld c,(hl)
#           inc hl
#           ld b,(hl)
#           inc hl
#           push hl
#           ld h,b
#           ld l,c
#           ld a,b
#           dec a
#           cp $70
#           jr c,keep
#           ld l,0
#           res 0,h
# keep:     call note
#           pop hl
#           ld a,(ERR_SP)
#           cp l
#           jr nz,word
#           ld (next),de
#           ld bc,1
#           ret
# note:     ex de,hl
#           ld (hl),e
#           inc hl
#           ld (hl),d
#           inc hl
#           ex de,hl
#           ret
# target:   ld hl,(DEST)
#           call hex4
#           ld a,(FLAGX)
#           call hex2
#           xor a
#           rst $10
#           ld bc,1
#           ret
# length:   ld hl,(STRLEN)
#           call hex4
#           jr target
#           
# hex4:     ld a,h
#           call hex2
#           ld a,l
#           call hex2
#           xor a
#           rst $10
#           ret
# hex2:     push af
#           rrca
#           rrca
#           rrca
#           rrca
#           call hex1
#           pop af
# hex1:     and 15
#           add a,28
#           rst $10
#           ret
# next:     dw log
# log:      ds 400
1 REM \ED\5B\FB\40\2A\16\40\CD\C0\40\2A\30\40\CD\C0\40\D9\E5\D9\E1\CD\C0\40\21\06\00\39\4E\23\46\23\E5\60\69\78\3D\FE\70\38\04\2E\00\CB\84\CD\C0\40\E1\3A\02\40\BD\20\E5\ED\53\FB\40\01\01\00\C9\EB\73\23\72\23\EB\C9\2A\12\40\CD\E1\40\3A\2D\40\CD\EC\40\AF\D7\01\01\00\C9\2A\2E\40\CD\E1\40\18\E6\7C\CD\EC\40\7D\CD\EC\40\AF\D7\C9\F5\0F\0F\0F\0F\CD\F5\40\F1\E6\0F\C6\1C\D7\C9\FD\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00
10 LET U=16514
20 RAND USR U
30 LET V=USR U
40 PRINT USR U;AT USR U,USR U;TAB USR U;
50 IF USR U THEN LPRINT 2*(3-USR U+4)
60 POKE 16444+USR U,USR U
70 PLOT USR U,USR U
80 UNPLOT USR U,USR U
90 FOR I=USR U TO USR U STEP USR U
100 GOSUB 300+USR U
110 LET A$="A"+CHR$ CODE STR$ -USR U
120 IF NOT "A"<=("B" AND USR U) OR 1<USR U THEN PAUSE USR U
125 CLS
130 LET U=16583
140 LET V=USR U
150 LET FRESH=USR U
160 DIM A(3)
170 LET A(2)=USR U
180 LET B$=STR$ USR U
190 LET A$=STR$ USR 16601+"XYZ"
200 LET A$(2 TO 3)=STR$ USR 16601
210 STOP
310 RETURN
#run --start run
