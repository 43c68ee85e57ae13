# ; What KEYBOARD, DECODE and BREAK-1 leave in the registers with keys down, a PAUSE from code,
# ; and the function and graphics tables.
#         org 16514
# wait:   call $02BB ; KEYBOARD
#         ld a,l
#         inc a
#         jr z,wait
#         call $02BB
#         push hl
#         call show
#         db 8
#         pop bc
#         call $07BD ; DECODE
#         call show
#         db 0
#         ld bc,$F9FD
#         call $07BD
#         call show
#         db 30
#         ld bc,60
#         call $0F35 ; PAUSE+3
#         call $0F46 ; BREAK-1
#         sbc a,a
#         call show
#         db 28
#         ld hl,$00CC
#         ld b,69
# table:  ld a,(hl)
#         call hex
#         inc hl
#         djnz table
#         ld bc,1
#         ret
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
1 REM \CD\BB\02\7D\3C\28\F9\CD\BB\02\E5\CD\C1\40\08\C1\CD\BD\07\CD\C1\40\00\01\FD\F9\CD\BD\07\CD\C1\40\1E\01\3C\00\CD\35\0F\CD\46\0F\9F\CD\C1\40\1C\21\CC\00\06\45\00\CD\F2\40\23\10\F9\01\01\00\C9\E3\F5\00\32\01\41\23\F1\E3\E5\D5\C5\F5\C1\79\E6\41\0E\00\C5\47\C5\1E\05\C1\21\01\41\CB\3E\38\08\78\CD\F2\40\79\CD\F2\40\AF\D7\1D\20\EB\3E\00\D7\C9\F5\0F\0F\0F\0F\CD\FB\40\F1\E6\0F\C6\1C\D7\C9\00
10 RAND USR 16514
#run --start run --press K@0.5:0.3
#run --start run --press shift+5@0.5:0.3
POKE 16566,126
POKE 16579,126
POKE 16623,118
