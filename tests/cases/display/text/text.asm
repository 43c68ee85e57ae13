page:   db $1E

start:  call frame
        ld a,(page)
        ld i,a
        ld ix,draw
        ret

; IX may change only in the top margin, which starts as FRAMES changes.
frame:  ld hl,$4034
        ld a,(hl)
still:  cp (hl)
        jr z,still
        ret

draw:   ld a,r
        ld bc,$1901
        ld a,$F5
        call $02B5
        call $0292
        call $0220
        ld ix,draw
        jp $02A4

; Uses the ports for ever, in ways that leave the NMIs on.
ports:  in a,($FE)
        out ($FF),a
        jr ports
