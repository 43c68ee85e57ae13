; Teaser, the puzzle of Black Hole, for the Elf II.
;
; Nine places each hold a star or a hole. Shooting a star turns over its place and some of those
; around it. Eight stars round a hole win, and no stars at all lose.
;
; No branch is long, because the third cycle of one would shake the picture.

video   equ r0          ; The 1861 shows what this points at.
handler equ r1
stack   equ r2
main    equ r3
draw    equ r4          ; The program counter of `draw_shape`.
board   equ r5          ; A bit for each place, set for a star.
chosen  equ r6          ; The places to turn over.
place   equ r7          ; Points into `places`.
shape   equ r8
spot    equ r9          ; Where a shape goes on the screen.
pen     equ ra
rows    equ rb
moves   equ rc

PIXIE   equ 1           ; Ports.
KEYPAD  equ 4
DIGITS  equ 4

screen  equ $0300       ; 64 by 32 pixels, in one page.
ROW     equ 8
PANEL   equ 6           ; The column to the right of the board.
TOP     equ $04FF       ; Of the stack.

        load main,start
        sep main

start:  load handler,frame
        load stack,TOP
        load draw,draw_shape
        ldi high places
        phi place
        ldi high shapes
        phi shape
        sex stack
        inp PIXIE

round:  req
        load pen,screen+255
wipe:   ldi 0
        str pen
        glo pen
        dec pen
        bnz wipe
        inc pen                 ; Back into the screen's page, where it stays.
        plo moves
        plo board
        phi board
        phi chosen
        ldi PANEL
        plo spot
        ldi low goal
        sep draw

; Each place starts as a hole beside its number, and then the middle one is turned over.
        ldi low places
        plo place
number: lda place
        plo spot
        lda place
        sep draw
        ldi low hole
        sep draw
        glo place
        adi ENTRY-2
        plo place
        xri low places_end
        bnz number
        ldi S5
        plo chosen

; Turns over the chosen places, on the screen and then in `board`.
turn:   ldi low places
        plo place
next:   lda place
        plo spot
        inc place
        sex place
        ghi chosen
        and
        irx
        bnz swap
        glo chosen
        and
        bz passed
swap:   ldi low hole
        sep draw
        ldi low star
        sep draw
passed: inc place
        inc place
        inc place
        glo place
        xri low places_end
        bnz next

        sex stack
        ghi chosen
        str stack
        ghi board
        xor
        phi board
        glo chosen
        str stack
        glo board
        xor
        plo board

        glo moves
        str stack
        out DIGITS
        dec stack

; Is the game over?
        glo board
        str stack
        ghi board
        or
        bz lose
        ghi board
        xri high RING
        bnz aim
        glo board
        xri low RING
        bz win

; The last hex key before IN names the place.
aim:    b4 aim
fire:   bn4 fire
        sex stack
        inp KEYPAD
        ani $0F
        smi 1
        bm aim
        smi 9
        bpz aim
        adi 9
        shl
        str stack
        shl
        add                     ; Times ENTRY.
        adi low places+2
        plo place
        sex place
        ghi board
        and
        irx
        bnz shoot
        glo board
        and
        bz aim                  ; A hole.
shoot:  irx
        ldxa
        phi chosen
        ldx
        plo chosen
        inc moves
        br turn

win:    seq
        ldi low won
        br tell
lose:   ldi low lost
tell:   plo shape
        ldi 19*ROW+PANEL
        plo spot
        glo shape
        sep draw
        ldi 26*ROW+PANEL
        plo spot
        ldi low press
        sep draw
held:   b4 held
again:  bn4 again
        br round

        org $0100

; Returns, and leaves `draw` pointing at `draw_shape` for the next call.
drawn:  sep main

; Inverts the pixels of the shape whose low address is in D, at `spot`. So drawing twice erases.
draw_shape:
        plo shape
        lda shape
        plo rows
        sex shape
        glo spot
line:   plo pen
        ldn pen
        xor
        irx
        str pen
        glo pen
        adi 1
        plo pen
        ldn pen
        xor
        irx
        str pen
        dec rows
        glo rows
        bz drawn
        glo pen
        adi ROW-1
        br line

; Ends the interrupt, and leaves `handler` pointing at `frame` for the next.
resume: ldxa
        ret

; The 1861's interrupt, which shows each row on four lines. The first line starts 29 cycles after
; `frame`, and there are six cycles between lines.
frame:  dec stack
        sav
        dec stack
        str stack
        nop
        nop
        nop
        load video,screen
repeat: glo video
        sex stack
        sex stack               ; After the first line.
        dec video
        plo video
        sex stack               ; After the second.
        dec video
        plo video
        sex stack               ; After the third.
        dec video
        plo video
        bn1 repeat              ; After the fourth. EF1 marks the last row.
        br resume

S1      equ 1<<0
S2      equ 1<<1
S3      equ 1<<2
S4      equ 1<<3
S5      equ 1<<4
S6      equ 1<<5
S7      equ 1<<6
S8      equ 1<<7
S9      equ 1<<8
RING    equ S1+S2+S3+S4+S6+S7+S8+S9

; For each place: its spot and its number's shape, then its bit and those that a shot turns over.
ENTRY   equ 6
places:
        db 0*ROW+0,low digit1
        dw S1,S1+S2+S4+S5
        db 0*ROW+2,low digit2
        dw S2,S1+S2+S3
        db 0*ROW+4,low digit3
        dw S3,S2+S3+S5+S6
        db 11*ROW+0,low digit4
        dw S4,S1+S4+S7
        db 11*ROW+2,low digit5
        dw S5,S2+S4+S5+S6+S8
        db 11*ROW+4,low digit6
        dw S6,S3+S6+S9
        db 22*ROW+0,low digit7
        dw S7,S4+S5+S7+S8
        db 22*ROW+2,low digit8
        dw S8,S7+S8+S9
        db 22*ROW+4,low digit9
        dw S9,S5+S6+S8+S9
places_end:

; A shape is its height, and then its rows of 16 pixels. All are in one page.
        org $0200
shapes:
star:   db 9
        dw %0000000010000000
        dw %0000000010000000
        dw %0000000111000000
        dw %0000111111111000
        dw %0000011111110000
        dw %0000001111100000
        dw %0000001111100000
        dw %0000011101110000
        dw %0000010000010000
hole:   db 9
        dw %0000000000000000
        dw %0000000111000000
        dw %0000001000100000
        dw %0000010000010000
        dw %0000010000010000
        dw %0000010000010000
        dw %0000001000100000
        dw %0000000111000000
        dw %0000000000000000
goal:   db 14
        dw %0111011100100100
        dw %0100010101010100
        dw %0101010101110100
        dw %0101010101010100
        dw %0111011101010111
        dw %0000000000000000
        dw %0000110110110000
        dw %0000110110110000
        dw %0000000000000000
        dw %0000110000110000
        dw %0000110000110000
        dw %0000000000000000
        dw %0000110110110000
        dw %0000110110110000
won:    db 5
        dw %0100010111010010
        dw %0100010101011010
        dw %0101010101010110
        dw %0101010101010010
        dw %0010100111010010
lost:   db 5
        dw %0100011101110111
        dw %0100010101000010
        dw %0100010101110010
        dw %0100010100010010
        dw %0111011101110010
press:  db 5
        dw %0010001110100100
        dw %0011000100110100
        dw %0011100100101100
        dw %0011000100100100
        dw %0010001110100100
digit1: db 5
        dw %0100000000000000
        dw %1100000000000000
        dw %0100000000000000
        dw %0100000000000000
        dw %1110000000000000
digit2: db 5
        dw %1100000000000000
        dw %0010000000000000
        dw %0100000000000000
        dw %1000000000000000
        dw %1110000000000000
digit3: db 5
        dw %1100000000000000
        dw %0010000000000000
        dw %0100000000000000
        dw %0010000000000000
        dw %1100000000000000
digit4: db 5
        dw %1010000000000000
        dw %1010000000000000
        dw %1110000000000000
        dw %0010000000000000
        dw %0010000000000000
digit5: db 5
        dw %1110000000000000
        dw %1000000000000000
        dw %1100000000000000
        dw %0010000000000000
        dw %1100000000000000
digit6: db 5
        dw %0110000000000000
        dw %1000000000000000
        dw %1110000000000000
        dw %1010000000000000
        dw %1110000000000000
digit7: db 5
        dw %1110000000000000
        dw %0010000000000000
        dw %0100000000000000
        dw %0100000000000000
        dw %0100000000000000
digit8: db 5
        dw %1110000000000000
        dw %1010000000000000
        dw %1110000000000000
        dw %1010000000000000
        dw %1110000000000000
digit9: db 5
        dw %1110000000000000
        dw %1010000000000000
        dw %1110000000000000
        dw %0010000000000000
        dw %1100000000000000
