; Turns a tone of Quicksilva's board on and off 200 times, and returns.
go:     ld hl,$7FFF
        ld de,$7FFE
        ld (hl),0
        ld a,20
        ld (de),a
        ld (hl),8
        ld c,200
        xor a
half:   xor 15
        ld (de),a
        ld b,30
wait:   djnz wait
        dec c
        jr nz,half
        ret
