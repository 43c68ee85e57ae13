; Shows the page in hex, eight bytes to a row. BASIC would take six seconds.

D_FILE  equ 16396               ; the system variable: where the screen starts
ROW     equ 33                  ; 32 characters and a NEWLINE
CORNER  equ 1+2*ROW+6           ; row 2, column 6
INVERSE equ 128

cursor: db 0                    ; from BASIC: the place to show in inverse

dump:   ld hl,(D_FILE)
        ld de,CORNER
        add hl,de
        ld de,page
        ld b,0                  ; the place
dump_byte:
        ld c,'0'                ; the ZX81's letters follow its digits
        ld a,(cursor)
        cp b
        jr nz,dump_digits
        ld c,'0'+INVERSE
dump_digits:
        ld a,(de)
        rrca
        rrca
        rrca
        rrca
        call dump_digit
        ld a,(de)
        call dump_digit
        inc hl
        inc de
        inc b
        ld a,b
        and 7
        jr nz,dump_byte
        push de
        ld de,ROW-8*3
        add hl,de
        pop de
        ld a,b
        cp PAGE_SIZE
        jr c,dump_byte
        ret

; Shows the low four bits of A at HL, counting from the character in C.
dump_digit:
        and 15
        add a,c
        ld (hl),a
        inc hl
        ret
