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
