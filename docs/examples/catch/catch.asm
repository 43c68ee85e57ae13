lives:  db 0
score:  db 0
best:   db 0
seed:   db 0

; Clears the best score, as the program starts.
boot:   xor a
        ld (best),a
        ret

begin:  ld a,3
        ld (lives),a
        xor a
        ld (score),a
        ret

; Gives the next star's column, from 8 to 23.
column: ld a,(seed)
        ld b,a
        add a,a
        add a,a
        add a,b
        add a,7
        ld (seed),a
        and 15
        add a,8
        ld c,a
        ld b,0
        ret

caught: ld hl,score
        inc (hl)
        ld a,(best)
        cp (hl)
        ret nc
        ld a,(hl)
        ld (best),a
        ret

missed: ld hl,lives
        dec (hl)
        ret
