; The position and the rules of English draughts, for both players.
;
; The squares in play are numbered so that every diagonal step is 4 or 5:
;
;          A  B  C  D  E  F  G  H
;       1     5     6     7     8
;       2  9    10    11    12          A step off the board lands on 0 to 4,
;       3    14    15    16    17       13, 22, 31 or 40 to 44, which hold
;       4 18    19    20    21          EDGE. The board starts a page of
;       5    23    24    25    26       memory, so with PAGE in H a square's
;       6 27    28    29    30          number in L is its address.
;       7    32    33    34    35
;       8 36    37    38    39
;
; A hop is one step or one jump. A multiple jump is several hops by one side.
; Nothing touches IX, IY, I or AF', with which SLOW mode draws the screen.

EMPTY   equ 0
DARK    equ 1                   ; the player, who moves up the board
LIGHT   equ 2                   ; the ZX81
BOTH    equ DARK|LIGHT
KING    equ 4
EDGE    equ 8

FIRST   equ 5                   ; the first square
ROW_2   equ 9
ROW_8   equ 36
BEYOND  equ 45                  ; holds BOTH, to stop a scan for either side
PAGE    equ board>>8
STKEND  equ 16412               ; the system variable: where spare memory starts

to:     db 0                    ; the hop that BASIC offers, or is offered
from:   db 0
hops:   dw 0                    ; where the next list of hops goes
kept:   ds POSITION_SIZE

opening:
        ds 5,EDGE
        ds 8,LIGHT
        db EDGE
        ds 4,LIGHT
        db EMPTY,EMPTY,EMPTY,EMPTY,EDGE,EMPTY,EMPTY,EMPTY,EMPTY
        ds 4,DARK
        db EDGE
        ds 8,DARK
        ds 5,EDGE
        db BOTH
        db DARK,0,0,12,12,0     ; side to vacated, as below
POSITION_SIZE equ $-opening

        ds -$ & 255
board:  ds BEYOND+1
side:   db 0                    ; DARK or LIGHT, to move
jumper: db 0                    ; the square of a piece that must jump on, or 0
quiet:  db 0                    ; moves since a capture or a man's move
darks:  db 0                    ; pieces left
lights: db 0
vacated: db 0                   ; the square that the last hop left

; USR: sets out the pieces.
new_game:
        ld hl,opening
        jr set_position

; USR: remembers the position, in case a move turns out wrong part way through.
keep:   ld hl,board
        ld de,kept
        jr copy_position

; USR: goes back to the position that was kept.
take_back:
        ld hl,kept
set_position:
        ld de,board
copy_position:
        ld bc,POSITION_SIZE
        ldir
        ret

; USR: gives the number of legal hops, and leaves the first in from and to.
; The list is at HL, and ends at DE.
choices:
        ld hl,(STKEND)
        ld (hops),hl
        call list_hops
        ld bc,0
        ret z
        ld c,(hl)
        inc hl
        ld b,(hl)
        dec hl
        ld (to),bc
        ld a,e
        sub l
        rrca                    ; two bytes to a hop
        ld c,a
        ld b,0
        ret

; USR: plays the hop in from and to and gives 1, or gives 0 if it is illegal.
attempt:
        ld hl,(to)
        push hl
        call choices
        pop de
        ld (to),de
        inc c
find_hop:
        dec c
        ret z
        ld a,(hl)
        inc hl
        cp e
        ld a,(hl)
        inc hl
        jr nz,find_hop
        cp d
        jr nz,find_hop

        ld a,d
        ld (vacated),a
        call play
        ld hl,quiet
        inc (hl)
        ld a,c
        and BOTH
        jr nz,count_capture
        ld a,b
        and KING
        jr nz,played
        jr progress
count_capture:
        add a,(darks-DARK) & 255
        ld l,a
        dec (hl)
progress:
        xor a
        ld (quiet),a
played: ld bc,1
        ret

; Plays the hop from D to E, and passes the turn unless the piece must jump on.
; Gives the piece as it was in B and what it took in C, for undo. Keeps DE.
play:   ld h,PAGE
        ld l,d
        ld b,(hl)
        ld c,EMPTY
        ld (hl),c
        ld a,d
        sub e
        add a,5
        cp 11                   ; a step is from -5 to 5
        jr c,land
        call midway
        ld c,(hl)
        ld (hl),EMPTY
land:   ld l,e
        ld (hl),b
        ld a,e
        sub ROW_2
        cp ROW_8-ROW_2
        jr c,jump_on
        ld a,b                  ; an end row: a man can reach only the far one
        or KING
        ld (hl),a
        cp b
        jr nz,pass_turn         ; being crowned ends the move
jump_on:
        ld a,c
        or a
        jr z,pass_turn
        ld a,e
        ld (jumper),a
        push bc
        push de
        call list_jumps
        pop de
        pop bc
        ret nz
pass_turn:
        xor a
        ld (jumper),a
        ld a,(side)
        xor BOTH
        ld (side),a
        ret

; Puts back the pieces, given BC and DE as play left them.
undo:   ld h,PAGE
        ld l,e
        ld (hl),EMPTY
        ld l,d
        ld (hl),b
        ld a,c
        or a
        ret z
        call midway
        ld (hl),c
        ret

; Gives in L the square between D and E.
midway: ld a,d
        add a,e
        rra
        ld l,a
        ret

; Lists the legal hops at (hops), each as its to and from, and then a zero.
; Gives the list in HL and its zero's address in DE, and Z if it is empty.
list_hops:
        call list_jumps
        ret nz                  ; capturing is compulsory
        ld hl,board+FIRST-1
next_stepper:
        inc l
        ld a,(hl)
        and c
        jr z,next_stepper
        ld a,l
        cp BEYOND
        jr z,end_list
        ld a,(hl)
        and DARK|KING
        jr z,step_down
        ld a,-5
        call list_step
        ld a,-4
        call list_step
step_down:
        ld a,(hl)
        and LIGHT|KING
        jr z,next_stepper
        ld a,4
        call list_step
        ld a,5
        call list_step
        jr next_stepper

; The same for jumps alone. It leaves the side to move in C.
list_jumps:
        ld de,(hops)
        ld a,(side)
        ld c,a
        xor BOTH
        ld b,a
        ld hl,board+FIRST-1
        ld a,(jumper)
        or a
        jr z,next_jumper
        ld l,a
        call jumps_from
        jr end_list
any_jumper:
        call jumps_from
next_jumper:
        inc l
        ld a,(hl)
        and c
        jr z,next_jumper
        ld a,l
        cp BEYOND
        jr nz,any_jumper
end_list:
        xor a
        ld (de),a
        ld hl,(hops)
        or (hl)
        ret

; Adds at DE the jumps of the piece at HL over the side in B. The search spends
; most of its time here, so L walks round the neighbours without a call.
jumps_from:
        ld a,(hl)
        and DARK|KING
        jr z,jump_down
        push hl
        ld a,l
        sub 5
        ld l,a
        ld a,(hl)
        and b
        ld a,-5
        call nz,list_jump
        inc l
        ld a,(hl)
        and b
        ld a,-4
        call nz,list_jump
        pop hl
        ld a,(hl)
        and KING
        ret z
jump_down:
        push hl
        ld a,l
        add a,4
        ld l,a
        ld a,(hl)
        and b
        ld a,4
        call nz,list_jump
        inc l
        ld a,(hl)
        and b
        ld a,5
        call nz,list_jump
        pop hl
        ret

; Adds the jump in direction A over the piece at HL, if there is room to land.
list_jump:
        push hl
        push bc
        ld c,a
        ld a,l
        sub c
        ld b,a
        ld a,c
        jr list_if_empty

; Adds the step in direction A of the piece at HL, on the same condition.
list_step:
        push hl
        push bc
        ld b,l
list_if_empty:
        add a,l
        ld l,a
        ld a,(hl)
        or a
        jr nz,listed
        ex de,hl
        ld (hl),e
        inc hl
        ld (hl),b
        inc hl
        ex de,hl
listed: pop bc
        pop hl
        ret
