# ; What the conversions to and from the calculator stack, and the calculator itself, leave in
# ; the registers.
#         org 16514
#         ld bc,1234
#         call $1520 ; STACK-BC
#         call show
#         db 3
#         ld a,77
#         call $151D ; STACK-A
#         call show
#         db 3
#         ld b,9
#         rst $28
#         db $18,$34
#         call show
#         db 0
#         call $0C02 ; STK-TO-A
#         call show
#         db 1
#         call $0EA7 ; FIND-INT
#         call show
#         db 0
#         ld b,0
#         rst $28
#         db $A4,$18,$A3,$34
#         call $0BF5 ; STK-TO-BC
#         call show
#         db 1
#         ld b,0
#         rst $28
#         db $A2,$18,$34
#         call $15CD ; FP-TO-A
#         call show
#         db 0
#         ld a,1
#         ld de,$0203
#         ld bc,$0405
#         call $12C3 ; STK-STORE
#         call show
#         db 1
#         call $13F8 ; STK-FETCH
#         call show
#         db 1
#         ld hl,$007E
#         ld de,$405D
#         call $19F6 ; MOVE-FP
#         call show
#         db 3
#         ld b,0
#         rst $28
#         db $E0,$34
#         call $13F8
#         call show
#         db 1
#         ld hl,300
#         ld de,77
#         call $1305 ; HL=HL*DE
#         call show
#         db 7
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
1 REM \01\D2\04\CD\20\15\CD\07\41\03\3E\4D\CD\1D\15\CD\07\41\03\06\09\EF\18\34\CD\07\41\00\CD\02\0C\CD\07\41\01\CD\A7\0E\CD\07\41\00\06\00\EF\A4\18\A3\34\CD\F5\0B\CD\07\41\01\06\00\EF\A2\18\34\CD\CD\15\CD\07\41\00\3E\01\11\03\02\01\05\04\CD\C3\12\CD\07\41\01\CD\F8\13\CD\07\41\01\21\00\00\11\5D\40\CD\F6\19\CD\07\41\03\06\00\EF\E0\34\CD\F8\13\CD\07\41\01\21\2C\01\11\4D\00\CD\05\13\CD\07\41\07\01\01\00\C9\E3\F5\00\32\47\41\23\F1\E3\E5\D5\C5\F5\C1\79\E6\41\0E\00\C5\47\C5\1E\05\C1\21\47\41\CB\3E\38\08\78\CD\38\41\79\CD\38\41\AF\D7\1D\20\EB\3E\00\D7\C9\F5\0F\0F\0F\0F\CD\41\41\F1\E6\0F\C6\1C\D7\C9\00
10 RAND USR 16514
POKE 16606,126
POKE 16649,126
POKE 16693,118
