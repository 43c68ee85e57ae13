; True hi-res: each line's dots are the 32 bytes that I and R address during 32 NOPs.
bitmap  equ $6000

start:  call frame
        ld ix,draw
        ret

stop:   call frame
        ld a,$1E
        ld i,a
        ld ix,$0281
        ret

; Gives the number of times round this loop in 10 frames, divided by 256.
count:  call frame
        ld a,(hl)
        sub 10
        ld de,0
again:  inc de
        cp (hl)
        jr nz,again
        ld c,d
        ld b,0
        ret

; IX may change only in the top margin, which starts as FRAMES changes.
frame:  ld hl,$4034
        ld a,(hl)
still:  cp (hl)
        jr z,still
        ret

draw:   ld b,7
settle: djnz settle
        ld hl,bitmap
        ld de,32
        ld b,192
        and a
        ld a,0          ; 7 T-states
line:   ld a,h          ; 207 T-states
        ld i,a
        ld a,l
        call dots+$8000
        add hl,de
        dec b
        jp nz,line
        call $0292      ; the bottom margin
        call $0220      ; the sync, the keys and the top margin
        ld ix,draw
        jp $02A4

dots:   ld r,a
        ds 32
        ret nc
