# ; What the routines for lines, variables, gaps and text leave in the registers.
#         org 16514
#         ld hl,20
#         call $09D8 ; LINE-ADDR
#         call show
#         db 2
#         ld hl,$407D
#         call $09F2 ; NEXT-ONE
#         call show
#         db 3
#         ld hl,($4010)
#         call $09F2
#         push de
#         call show
#         db 3
#         pop hl
#         call $09F2
#         call show
#         db 3
#         ld hl,($4010)
#         ld bc,7
#         call $099E ; MAKE-ROOM
#         call show
#         db 3
#         ld hl,($4010)
#         inc hl
#         ld bc,7
#         call $0A60 ; RECLAIM-2
#         call show
#         db 3
#         ld bc,9
#         rst $30 ; BC-SPACES
#         call show
#         db 3
#         ld bc,100
#         call $0EC5 ; TEST-ROOM
#         call show
#         db 19
#         ld hl,words
#         call $004D ; TEMP-PTR2
#         call show
#         db 13
#         rst $18 ; GET-CHAR
#         call show
#         db 12
#         rst $20 ; NEXT-CHAR
#         call show
#         db 12
#         ld hl,40
#         call $0E86 ; GOTO-2
#         call show
#         db 15
#         call $149A ; CLEAR
#         call show
#         db 15
#         ld bc,1
#         ret
# words:  db 0,0,38,0,39
# ; Prints F (carry and zero), A, BC, DE and HL, less one for each bit of the byte after the call.
# show:   ex (sp),hl
#         push af
#         ld a,(hl)
#         ld (mask),a
#         inc hl
#         pop af
#         ex (sp),hl
#         push hl
#         push de
#         push bc
#         push af
#         pop bc
#         ld a,c
#         and $41
#         ld c,0
#         push bc
#         ld b,a
#         push bc
#         ld e,5
# field:  pop bc
#         ld hl,mask
#         srl (hl)
#         jr c,skip
#         ld a,b
#         call hex
#         ld a,c
#         call hex
# skip:   xor a
#         rst $10
#         dec e
#         jr nz,field
#         ld a,$76
#         rst $10
#         ret
# hex:    push af
#         rrca
#         rrca
#         rrca
#         rrca
#         call digit
#         pop af
# digit:  and 15
#         add a,28
#         rst $10
#         ret
# mask:   db 0
1 REM \21\14\00\CD\D8\09\CD\04\41\02\21\7D\40\CD\F2\09\CD\04\41\03\2A\10\40\CD\F2\09\D5\CD\04\41\03\E1\CD\F2\09\CD\04\41\03\2A\10\40\01\07\00\CD\9E\09\CD\04\41\03\2A\10\40\23\01\07\00\CD\60\0A\CD\04\41\03\01\09\00\F7\CD\04\41\03\01\64\00\CD\C5\0E\CD\04\41\13\21\FF\40\CD\4D\00\CD\04\41\0D\DF\CD\04\41\0C\E7\CD\04\41\0C\21\28\00\CD\86\0E\CD\04\41\0F\CD\9A\14\CD\04\41\0F\01\01\00\C9\00\00\26\00\27\E3\F5\00\32\44\41\23\F1\E3\E5\D5\C5\F5\C1\79\E6\41\0E\00\C5\47\C5\1E\05\C1\21\44\41\CB\3E\38\08\78\CD\35\41\79\CD\35\41\AF\D7\1D\20\EB\3E\00\D7\C9\F5\0F\0F\0F\0F\CD\3E\41\F1\E6\0F\C6\1C\D7\C9\00
5 LET AB=1
10 LET A$="XYZ"
20 RAND USR 16514
30 PRINT "WRONG"
40 PRINT AB
POKE 16646,126
POKE 16690,118
