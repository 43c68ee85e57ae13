nested: ld c,3
rows:   ld b,4
cells:  inc hl
        djnz cells
        dec c
        jr nz,rows
        ret

; Each loop starts before the other ends.
crossed:
        ld bc,$0203
first:  inc hl
second: dec c
        jr z,first
        djnz second
        ret

; The test is at the bottom, and comes first.
into:   ld a,5
        jr test
body:   inc hl
test:   dec a
        jr nz,body
        ret

; Only sometimes does the test come first.
sometimes:
        or a
        jr z,last
more:   inc hl
last:   djnz more
        ret

; HL = A times DE. The branch follows the bits of A.
times:  ld hl,0
        ld b,8
next_bit:
        add hl,hl
        rla
        jr nc,clear
        add hl,de
clear:  djnz next_bit
        ret
