# ; What CLS, PRINT-AT, PLOT, SCROLL, PR-STRING and the printing of line numbers leave in the
# ; registers, and which of the inner entries of RST 10 put a space before a keyword.
#         org 16514
#         ld bc,$0305
#         call $08F5 ; PRINT-AT
#         call show
#         db 9
#         ld bc,$1315
#         call $0918 ; LOC-ADDR
#         call show
#         db 9
#         ld bc,$1E09
#         call $0BB2 ; PLOT
#         call show
#         db 13
#         ld de,$007E
#         ld bc,4
#         call $0B6B ; PR-STRING
#         call show
#         db 16
#         ld hl,$407D
#         ld de,$1234
#         call $0AA5 ; OUT-NO
#         call show
#         db 7
#         ld bc,12345
#         call $0A98 ; OUT-NUM
#         ld bc,$8001
#         call $0A98
#         ld a,$76
#         rst $10
#         ld a,38
#         call $07F5 ; PRINT-SP
#         ld a,$F5
#         call $094B ; TOKENS
#         xor a
#         call $07F1 ; PRINT-CH
#         ld a,$F5
#         call $094B
#         ld a,39
#         call $0808 ; ENTER-CH
#         call show
#         db 13
#         ld b,10
#         call $0A2C ; B-LINES
#         call show
#         db 27
#         call $0C0E ; SCROLL
#         call show
#         db 11
#         ld bc,1
#         ret
# clear:  call $0A2A ; CLS
#         call show
#         db 9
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
1 REM \01\05\03\CD\F5\08\CD\04\41\09\01\15\13\CD\18\09\CD\04\41\09\01\09\1E\CD\B2\0B\CD\04\41\0D\11\00\00\01\04\00\CD\6B\0B\CD\04\41\10\21\7D\40\11\34\12\CD\A5\0A\CD\04\41\07\01\39\30\CD\98\0A\01\01\80\CD\98\0A\3E\00\D7\3E\26\CD\F5\07\3E\F5\CD\4B\09\AF\CD\F1\07\3E\F5\CD\4B\09\3E\27\CD\08\08\CD\04\41\0D\06\0A\CD\2C\0A\CD\04\41\1B\CD\0E\0C\CD\04\41\0B\01\01\00\C9\CD\2A\0A\CD\04\41\09\01\01\00\C9\E3\F5\00\32\44\41\23\F1\E3\E5\D5\C5\F5\C1\79\E6\41\0E\00\C5\47\C5\1E\05\C1\21\44\41\CB\3E\38\08\78\CD\35\41\79\CD\35\41\AF\D7\1D\20\EB\3E\00\D7\C9\F5\0F\0F\0F\0F\CD\3E\41\F1\E6\0F\C6\1C\D7\C9\00
10 RAND USR 16514
20 STOP
100 RAND USR 16633
#run --start run
#run --start run --ram 2k
#run --start 100
POKE 16545,126
POKE 16583,118
POKE 16646,126
POKE 16690,118
