start:  ld hl,$4034
        ld a,(hl)
still:  cp (hl)
        jr z,still
        ld ix,draw
        ret

draw:   ld hl,$6000
        ld de,32
        ld bc,$A0FE
line:   in a,(c)        ; a short sync, as in pseudo-hi-res
        out ($FF),a
        ld a,h
        ld i,a
        ld a,l
        call dots+$8000
        add hl,de
        djnz line

        ld a,$40        ; with bit 6 of R set there is no INT
        ld r,a
        ei
        nop
        di
        call back

        ld ix,sync      ; the bottom margin, without the ROM's help
        ld a,-54
        ex af,af'
        out (c),a
        jp $02A4

sync:   call $0220
        ld ix,draw
        jp $02A4

back:   retn

dots:   ld r,a
        ds 32
        ret
