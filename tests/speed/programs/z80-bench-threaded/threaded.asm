; Sums the greatest common divisors of 720 and each number from 1 to 600, by subtraction.
; BC points into the thread, DE is the top of the data stack, and the word at `rp` points to the
; return stack.
returns equ $6000

start:  ld hl,returns
        ld (rp),hl
        ld bc,main
next:   ld a,(bc)
        inc bc
        ld l,a
        ld a,(bc)
        inc bc
        ld h,a
        jp (hl)

; A defined word calls this, and its thread follows the call.
enter:  ld hl,(rp)
        dec hl
        ld (hl),b
        dec hl
        ld (hl),c
        ld (rp),hl
        pop bc
        jp next

exit:   ld hl,(rp)
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        ld (rp),hl
        jp next

lit:    push de
        ld a,(bc)
        inc bc
        ld e,a
        ld a,(bc)
        inc bc
        ld d,a
        jp next

dup:    push de
        jp next

drop:   pop de
        jp next

swap:   ex de,hl
        ex (sp),hl
        ex de,hl
        jp next

over:   pop hl
        push hl
        push de
        ex de,hl
        jp next

rot:    pop hl
        ex (sp),hl
        push de
        ex de,hl
        jp next

plus:   pop hl
        add hl,de
        ex de,hl
        jp next

minus:  pop hl
        and a
        sbc hl,de
        ex de,hl
        jp next

less:   pop hl
        and a
        sbc hl,de
        sbc a,a
        ld d,a
        ld e,a
        jp next

; Jumps if the top of the stack is not zero.
when:   ld a,d
        or e
        pop de
        jr nz,branch
        inc bc
        inc bc
        jp next

branch: ld a,(bc)
        ld l,a
        inc bc
        ld a,(bc)
        ld b,a
        ld c,l
        jp next

bye:    ld b,d
        ld c,e
        pop de
        ret

both:   call enter
        dw over,over,exit

gcd:    call enter
again:  dw both,less,when,turn
        dw swap
turn:   dw over,minus,dup,when,again
        dw drop,exit

main:   dw lit,0,lit,600
each:   dw dup,lit,720,gcd,rot,plus,swap
        dw lit,1,minus,dup,when,each
        dw drop,bye

rp:     dw 0
