; Counts the Collatz steps from each number up to 250. DE points into the bytecode, and BC is its
; accumulator. An operand is a byte: a number, the low byte of a cell's address, or a distance back.
cells   equ $6000
n       equ 0
x       equ 2
steps   equ 4

start:  ld de,program
fetch:  ld a,(de)
        inc de
        add a,a
        push de
        ld e,a
        ld d,0
        ld hl,table
        add hl,de
        pop de
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        jp (hl)

table:  dw stop,number,load,store,sum,up,down,halve,nonzero,odd,skip
o_stop  equ 0
o_num   equ 1
o_load  equ 2
o_store equ 3
o_sum   equ 4
o_up    equ 5
o_down  equ 6
o_halve equ 7
o_loop  equ 8
o_odd   equ 9
o_skip  equ 10

stop:   ret

number: ld a,(de)
        inc de
        ld c,a
        ld b,0
        jp fetch

load:   call cell
        ld c,(hl)
        inc hl
        ld b,(hl)
        jp fetch

store:  call cell
        ld (hl),c
        inc hl
        ld (hl),b
        jp fetch

sum:    call cell
        ld a,c
        add a,(hl)
        ld c,a
        inc hl
        ld a,b
        adc a,(hl)
        ld b,a
        jp fetch

up:     inc bc
        jp fetch

down:   dec bc
        jp fetch

halve:  srl b
        rr c
        jp fetch

; Goes back unless the accumulator is zero.
nonzero:
        ld a,b
        or c
        ld a,(de)
        inc de
        jp z,fetch
        neg
        ld l,a
        ld h,$FF
        add hl,de
        ex de,hl
        jp fetch

; Goes forwards if it is odd.
odd:    bit 0,c
        jr nz,skip
        inc de
        jp fetch

skip:   ld a,(de)
        inc de
        ld l,a
        ld h,0
        add hl,de
        ex de,hl
        jp fetch

cell:   ld a,(de)
        inc de
        ld l,a
        ld h,cells/256
        ret

program:
        db o_num,0,o_store,steps,o_num,250,o_store,n
outer:  db o_load,n,o_store,x
inner:  db o_load,steps,o_up,o_store,steps,o_load,x,o_odd,triple-even
even:   db o_halve,o_skip,both-triple
triple: db o_sum,x,o_sum,x,o_up
both:   db o_store,x,o_down,o_loop,after-inner
after:  db o_load,n,o_down,o_store,n,o_loop,done-outer
done:   db o_load,steps,o_stop
