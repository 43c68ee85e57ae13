; Scrolls the screen up past the ship, which never leaves the top row. The screen must be a
; full one, as CLS leaves it with 16K.

D_FILE  equ 16396               ; the system variable: where the screen starts
FRAMES  equ 16436               ; the system variable that counts down, once a frame
COLUMNS equ 32
ROW     equ COLUMNS+1           ; with its NEWLINE
PERIOD  equ 11                  ; frames from one move to the next

column: db 0                    ; the ship's left column, which BASIC sets
moved:  db 0                    ; FRAMES at the last move
ship:   db "\':\:'"

; USR: makes one move. It starts with a frame, so that it is done before the next is shown.
fly:    ld hl,FRAMES
wait:   ld a,(hl)
same_frame:
        cp (hl)
        jr z,same_frame
        ld a,(moved)
        sub (hl)
        cp PERIOD
        jr c,wait
        ld a,(hl)
        ld (moved),a

; The ship goes into the second row, and the scroll carries it to the top.
        ld hl,(D_FILE)
        inc hl
        push hl
        ld de,ROW
        add hl,de
        push hl
        ld a,(column)
        ld e,a
        add hl,de
        ld de,(ship)
        ld (hl),e
        inc hl
        ld (hl),d
        pop hl
        pop de
        ld bc,21*ROW
        ldir
        ld h,d                  ; DE is now at the bottom row, which is cleared
        ld l,e
        inc de
        ld (hl),0
        ld bc,COLUMNS-1
        ldir
        ret
