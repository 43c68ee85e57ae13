; A bytecode interpreter, whose handlers share the registers.
start:  ld de,program
fetch:  ld a,(de)
        inc de
        ld hl,table
        add a,l
        ld l,a
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        jp (hl)

table:  dw stop,number,double

stop:   ret

number: ld a,(de)
        inc de
        ld c,a
        ld b,0
        jr fetch

double: sla c
        rl b
        jr fetch

program: db 2,21,4,0
