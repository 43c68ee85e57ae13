lives:  db 3
best:   dw 0
buffer: ds 4

; Gives 2 + 2 + 2, by way of a subroutine, and loses a life.
sum:    ld b,3
        ld c,0
turn:   call add_two
        djnz turn
        ld hl,lives
lose:   dec (hl)
        ret

add_two:
        inc c
        inc c
        ret

; Counts A down in calls of itself.
deep:   ld a,3
        call descend
        ret
descend:
        dec a
        call nz,descend
        ret

; Its loop goes back to its first instruction.
looped: ld a,3
        call spin
        ret
spin:   dec a
        jr nz,spin
        ret

; Leaves a routine twice without a return, and the third time with one.
escapes:
        ld b,3
again:  call escape
        ret
escape: dec b
        ret z
        pop hl
        jr again

; Sets flags that the next instruction throws away.
flags:  ld a,255
        add a,1
unused: xor a
        inc a
        ld b,0
test:   ld c,1
        ret nz
        ld c,2
        ret

copy:   ld hl,lives
        ld de,buffer
        ld bc,3
move:   ldir
        ret

; Prints an A through the ROM.
letter: ld a,38
        rst 16
        ret

clear:  ld hl,0
        ld (best),hl
        ret

raise:  ld hl,(best)
        inc hl
        ld (best),hl
        ld b,h
        ld c,l
        ret

; Takes some frames.
wait:   ld bc,3000
idle:   dec bc
        ld a,b
        or c
        jr nz,idle
        ret

; Goes to the ROM's NEW.
restart:
        call raise
        jp $03C3

; Each RST has data after it, and so never returns to its address.
calculate:
        ld a,3
sums:   push af
        rst $28
        db $A1,$02,$34
        pop af
        dec a
        jr nz,sums
        ret
