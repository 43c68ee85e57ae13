; The opponent: an alpha-beta search, one move deeper each time round, until
; its budget of work is spent. Jumps do not count towards the depth, so an
; exchange is followed past it. Every score is for the side to move.

DEEPEST equ 12
WON     equ 4000
INFINITY equ 8000
LISTING_COST equ 3              ; in visits to a position

effort: db 0                    ; from BASIC: the budget, in units of 256
whim:   db 0                    ; from BASIC: a random byte, to vary the play
budget: dw 0

depth:  db 0                    ; steps still to look ahead
score:  dw 0                    ; what has been gained since the real position
alpha:  dw 0                    ; the most that this side is sure of
beta:   dw 0                    ; the most that the other side will allow it
result: dw 0

; What a man is worth on each square from 5 to 39, as DARK sees the board. It
; gains by advancing, by holding the centre and by guarding the back row.
man_worth:
        db   0,  0,  0,  0
        db 52, 54, 54, 54,      0
        db   50, 51, 51, 48
        db 45, 48, 49, 47,      0
        db   45, 47, 46, 43
        db 41, 44, 44, 43,      0
        db   41, 42, 42, 40
        db 43, 47, 46, 47

; A king is worth most in the centre, where it can hem the other side in.
king_worth:
        db   64, 64, 64, 62
        db 64, 67, 67, 66,      0
        db   68, 70, 70, 64
        db 64, 71, 72, 68,      0
        db   68, 72, 71, 64
        db 64, 70, 70, 68,      0
        db   66, 67, 67, 64
        db 62, 64, 64, 64

; USR: leaves the best hop in from and to.
think:  call choices
        ld a,c
        cp 2
        ret c                   ; nothing to choose between
        inc de
        ld (hops),de
        ld a,(effort)
        ld d,a
        ld e,0
        ld (budget),de
        ld c,0
deepen: inc c
        push bc
        push hl
        ld a,c
        ld (depth),a
        call rank
        pop hl
        pop bc
        call is_spent
        jr nz,decided
        ld a,c
        cp DEEPEST
        jr c,deepen
decided:
        ld e,(hl)
        inc hl
        ld d,(hl)
        ld (to),de
        ret

; Brings the best hop of the list at HL to the front. The last round's best is
; tried first, so a round that is cut short can only improve on it.
rank:   ld de,-INFINITY
        ld (alpha),de
        ld de,INFINITY
        ld (beta),de
next_candidate:
        ld a,(hl)
        or a
        ret z
        ld e,a
        inc hl
        ld d,(hl)
        push hl
        ld a,(whim)
        xor e
        and 3
        ld l,a
        ld h,0
        ld (score),hl           ; a slight liking for some squares
        call try_hop
        call is_spent
        jr nz,cut_short
        call raise_alpha
        pop hl
        call p,promote
        inc hl
        jr next_candidate
cut_short:
        pop hl
        ret

; Exchanges the first hop of the list with the one whose last byte is at HL.
promote:
        push hl
        ld de,(STKEND)
        inc de
        ld b,2
swap_byte:
        ld a,(de)
        ld c,(hl)
        ld (hl),a
        ld a,c
        ld (de),a
        dec hl
        dec de
        djnz swap_byte
        pop hl
        ret

; Raises alpha to the worth of the position.
search: ld de,-1
        call spend
        ret nz
        ld a,(depth)
        or a
        jr nz,look_ahead
        ld hl,(score)
        call reaches_beta
        jp p,stand              ; good enough without looking for a capture
        ld de,-LISTING_COST
        call spend
        call list_jumps
        jr nz,try_list
stand:  ld hl,(score)
        jr raise_alpha

look_ahead:
        ld de,-2*LISTING_COST
        call spend
        call list_hops
        jr nz,try_list
        ld a,(depth)            ; no move loses, and the sooner the worse
        add a,a
        add a,a
        ld e,a
        ld d,0
        ld hl,-WON
        sbc hl,de

; Makes alpha HL if that is more, and then gives P; otherwise M.
raise_alpha:
        ld de,(alpha)
        push hl
        scf
        sbc hl,de
        pop hl
        ret m
        ld (alpha),hl
        ret

; Tries the hops from HL to DE, until one is too good to be allowed.
try_list:
        push hl
        inc de
        ld (hops),de
next_hop:
        ld a,(hl)
        or a
        jr z,drop_list
        ld e,a
        inc hl
        ld d,(hl)
        inc hl
        push hl
        call try_hop
        call raise_alpha
        call reaches_beta
        pop hl
        jp m,next_hop
drop_list:
        pop hl
        ld (hops),hl
        ret

; Gives in HL the worth of the hop from D to E, and leaves all as it was.
try_hop:
        ld hl,(side)            ; and jumper
        push hl
        ld a,(depth)
        push af
        ld hl,(score)
        push hl
        ld hl,(alpha)
        push hl
        ld hl,(beta)
        push hl
        call play
        push bc
        push de
        call add_gain
        call follow
        ld (result),hl
        pop de
        pop bc
        call undo
        pop hl
        ld (beta),hl
        pop hl
        ld (alpha),hl
        pop hl
        ld (score),hl
        pop af
        ld (depth),a
        pop hl
        ld (side),hl
        ld hl,(result)
        ret

; Searches on from a hop that took C, and gives its worth to its player in HL.
follow: ld a,(jumper)
        or a
        jr z,reply
        call search
        ld hl,(alpha)
        ret
reply:  or c
        jr nz,turn_tables
        ld hl,depth
        dec (hl)
turn_tables:
        ld hl,(score)
        call negate
        ld (score),hl
        ld hl,(alpha)
        call negate
        ex de,hl
        ld hl,(beta)
        call negate
        ld (alpha),hl
        ld (beta),de
        call search
        ld hl,(alpha)
negate: xor a
        sub l
        ld l,a
        sbc a,a
        sub h
        ld h,a
        ret

; Adds to the score what a hop gained, given BC and DE from play. Keeps C.
add_gain:
        ld a,b
        ld l,d
        call worth
        neg
        ld b,a
        ld h,PAGE
        ld l,e
        ld a,(hl)
        call worth
        add a,b
        ld b,a
        call midway
        ld a,c
        or a
        call nz,worth
        add a,b
        ld e,a
        rla                     ; extend the sign
        sbc a,a
        ld d,a
        ld hl,(score)
        add hl,de
        ld (score),hl
        ret

; Gives in A the worth of piece A on square L. Keeps BC and DE.
worth:  push de
        ld de,king_worth-FIRST
        cp KING
        jr nc,look_up
        ld de,man_worth-FIRST
        cp DARK
        jr z,look_up
        ld a,BEYOND-1           ; LIGHT sees the board upside down
        sub l
        ld l,a
look_up:
        ld h,0
        add hl,de
        ld a,(hl)
        pop de
        ret

; Gives P if HL is at least beta.
reaches_beta:
        ld de,(beta)
        or a
        sbc hl,de
        ret

; Adds DE to the budget. Both entries give NZ if it has run out.
spend:  ld hl,(budget)
        add hl,de
        ld (budget),hl
is_spent:
        ld a,(budget+1)
        and 128
        ret
