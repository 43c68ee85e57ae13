# ; The address, carry and A that TOKEN-ADD gives for every code, summed, and keywords spelt
# ; from its table.
# TOKEN_ADD: equ $0975
#           org 16514
# sum:      ld hl,0
#           ld e,0
# each:     ld a,e
#           call TOKEN_ADD
#           adc hl,bc
#           ld c,a
#           ld b,0
#           add hl,bc
#           inc e
#           jr nz,each
#           ld b,h
#           ld c,l
#           ret
# spell:    ld a,192
# word:     push af
#           call TOKEN_ADD
# letter:   ld a,(bc)
#           rst $10
#           ld a,(bc)
#           inc bc
#           rla
#           jr nc,letter
#           pop af
#           inc a
#           jr nz,other
#           ld a,64
# other:    cp 68
#           jr nz,word
#           ld bc,0
#           ret
1 REM \21\00\00\1E\00\7B\CD\75\09\ED\4A\4F\06\00\09\1C\20\F3\44\4D\C9\3E\C0\F5\CD\75\09\0A\D7\0A\03\17\30\F9\F1\3C\20\02\3E\40\FE\44\20\EB\01\00\00\C9
10 PRINT USR 16514
20 PRINT USR 16535
#run --start run
