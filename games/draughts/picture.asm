; Draws the board straight into the display file, two characters square to a
; square. The screen must be a full one, as CLS leaves it with 16K.

D_FILE  equ 16396               ; the system variable: where the screen starts
ROW     equ 33                  ; 32 characters and a NEWLINE
CORNER  equ 1+3*ROW+2           ; row 3, column 2
UNUSED  equ 3                   ; two values that no piece has
TRAIL   equ 4

; The top pair and the bottom pair of characters, for each value of a square.
; The dark side is solid, and the light side is hollow.
tiles:  db "    "               ; EMPTY
        db "\.:\:.\':\:'"       ; DARK
        db "\:'\':\:.\.:"       ; LIGHT
        db "\##\##\##\##"       ; UNUSED
        db " .  "               ; TRAIL
        db "\:.\.:%K%K"         ; DARK|KING
        db "\:'\':KK"           ; LIGHT|KING

; USR: draws all 64 squares. C counts half squares, nine to a row, so it is even
; on the squares in play, and then twice their number.
draw:   ld hl,(D_FILE)
        ld de,CORNER
        add hl,de
        ld c,2*FIRST-1
draw_row:
        ld b,8
draw_square:
        call choose_tile
        call draw_tile
        inc c
        djnz draw_square
        ld de,2*ROW-16
        add hl,de
        inc c
        ld a,c
        cp 2*FIRST-1+8*9
        jr c,draw_row
        ret

; Gives in A the tile for half square C.
choose_tile:
        ld e,c
        srl e
        ld a,UNUSED
        ret c
        ld a,(vacated)
        cp e
        ld a,TRAIL
        ret z
        ld d,PAGE
        ld a,(de)
        ret

; Draws tile A at HL, and moves HL to the next square.
draw_tile:
        push bc
        ex de,hl
        add a,a
        add a,a
        ld c,a
        ld b,0
        ld hl,tiles
        add hl,bc
        ldi
        ldi
        push de
        ex de,hl
        ld bc,ROW-2
        add hl,bc
        ex de,hl
        ldi
        ldi
        pop hl
        pop bc
        ret
