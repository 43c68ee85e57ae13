; Plays a square wave through a volume register of Quicksilva's board, and reads the keys meanwhile.
; Each half takes 1625 T-states, which makes 1000 Hz.
go:     ld hl,$7FFF
        ld (hl),7
        dec hl
        ld (hl),$3F
        ld de,$7FFF
        ld a,8
        ld (de),a
        ld c,0
half:   ld a,c
        xor 15
        ld c,a
        ld (hl),a
        in a,($FE)
        ld b,121
wait:   djnz wait
        nop
        jr half
