; Gives -1, 0 or 1 in BC for the byte in `number`.
sign:   ld a,(number)
        ld bc,0
        or a
        ret z                   ; a conditional return
        jp m,negative
        inc bc
        jr counted
negative:
        dec bc
counted:
        cp SMALL
        jr nc,large             ; an `if`
        ld a,SMALL
large:  cp 2*SMALL
        jr c,tidy               ; three jumps to one place
        bit 0,a
        jr z,tidy
        bit 1,a
        jr z,tidy
        ld (number),a
tidy:   ret

SMALL   equ 10

number: db 200                  ; from -128 to 127
