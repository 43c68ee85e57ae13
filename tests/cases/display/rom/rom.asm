ppc     equ $4007
e_line  equ $4014
stkend  equ $401C
typed   equ $7000
lines   equ $7100

        org 0
        ld sp,$7FF0
        jp $03E5

        ds $0207-$
        jp $06AE        ; LOAD is done

        ds $03E5-$
        ld hl,typed
        ld (e_line),hl
        ld (hl),$7F     ; the cursor
        inc hl
        ld (stkend),hl
        jp $04C1

        ds $04C1-$
        jr $

        ds $060C-$
        ld de,$8000     ; NEWLINE is pressed
        ld a,(typed)
        cp $EF
        jp z,$0347
        ld hl,1
        ld (ppc),hl
        jp $0673

        ds $0673-$
        ld hl,lines
        inc (hl)
        ld a,(hl)
        cp 3
        jr nz,$0673
        ld a,8
        ld ($4000),a
        jp $06AE

        ds $06AE-$
        jp $03E5
        ds $2000-$
