; Teaser, the puzzle of Black Hole, for the Elf II.
;
; Nine places each hold a star or a hole. Shooting a star turns over its place and some of those
; around it. Eight stars round a hole win, and no stars at all lose.
;
; The last hex key lights up its place, and dots those that a shot there would turn over. While
; that key is 0, as it is at the start, the picture of the rule is shown instead.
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
choose  equ rd          ; The program counter of `choose_place`.
mark    equ re          ; The program counter of `mark_places`.
view    equ rf          ; The page that is shown, and in the low byte the last hex key.

PIXIE   equ 1           ; Ports.
KEYPAD  equ 4
DIGITS  equ 4

screen  equ $0500       ; 64 by 32 pixels, in one page.
ROW     equ 8
PANEL   equ 6           ; The column to the right of the board.
TOP     equ $06FF       ; Of the stack.
NOWHERE equ $FF         ; The spot of a key that names no place.

        load main,start
        sep main

start:  load handler,frame
        load stack,TOP
        load draw,draw_shape
        load choose,choose_place
        load mark,mark_places
        ldi high rule
        phi view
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
look:   sep choose
        sep mark
        sex stack
wait:   b4 fire
        inp KEYPAD
        glo view
        xor
        ani $0F
        bz wait
        sep mark
        br look
fire:   sep mark
        sep choose              ; Again, for a key that came along with IN.
        glo chosen
        bnz shoot
        ghi chosen
        bz aim
shoot:  inc moves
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
        ghi view
        phi video
        ldi 0
        plo video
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

        org $0300

chose:  sep main

; Reads the last hex key. Sets `spot` to its place, and `chosen` to what a shot there would turn
; over, which is nothing if it is a hole.
choose_place:
        ldi 0
        phi chosen
        plo chosen
        ldi NOWHERE
        plo spot
        sex stack
        inp KEYPAD
        ani $0F
        plo view
        bnz named
        ldi high rule
        phi view
        br chose
named:  ldi high screen
        phi view
        glo view
        smi 10
        bpz chose
        adi 9
        shl
        str stack
        shl
        add                     ; Times ENTRY.
        adi low places
        plo place
        lda place
        plo spot
        inc place
        sex place
        ghi board
        and
        irx
        bnz is_star
        glo board
        and
        bz chose
is_star:
        irx
        ldxa
        phi chosen
        ldx
        plo chosen
        br chose

marked: sep main

; Inverts the place at `spot`, and a dot under the number of each chosen one. So marking twice erases.
mark_places:
        glo spot
        xri NOWHERE
        bz marked
        ldi 9
        plo rows
        glo spot
light:  plo pen
        ldn pen
        xri %00011111
        str pen
        inc pen
        ldn pen
        xri %11111100
        str pen
        dec rows
        glo rows
        bz dots
        glo pen
        adi ROW-1
        br light
dots:   ldi low places
        plo place
        sex place
dot:    lda place
        adi 7*ROW
        plo pen
        inc place
        ghi chosen
        and
        irx
        bnz dotted
        glo chosen
        and
        bz plain
dotted: ldn pen
        xri %11000000
        str pen
        glo pen
        adi ROW
        plo pen
        ldn pen
        xri %11000000
        str pen
plain:  inc place
        inc place
        inc place
        glo place
        xri low places_end
        bnz dot
        br marked

; A whole picture, which reads:
;   SHOOT A STAR TO
;   FLIP IT AND THE
;   DOTTED PLACES.
;   MAKE A RING.
;   KEY 1-9 THEN IN
        org $0400
rule:
        dw %0000011010101110,%1110111000001000,%0001101110010011,%0000011101110000
        dw %0000100010101010,%1010010000010100,%0010000100101010,%1000001001010000
        dw %0000010011101010,%1010010000011100,%0001000100111011,%0000001001010000
        dw %0000001010101010,%1010010000010100,%0000100100101010,%1000001001010000
        dw %0000110010101110,%1110010000010100,%0011000100101010,%1000001001110000
        dw %0000000000000000,%0000000000000000,%0000000000000000,%0000000000000000
        dw %0001110100011101,%1000001110111000,%0010010010110000,%0111010101110000
        dw %0001000100001001,%0100000100010000,%0101011010101000,%0010010101000000
        dw %0001100100001001,%1000000100010000,%0111010110101000,%0010011101100000
        dw %0001000100001001,%0000000100010000,%0101010010101000,%0010010101000000
        dw %0001000111011101,%0000001110010000,%0101010010110000,%0010010101110000
        dw %0000000000000000,%0000000000000000,%0000000000000000,%0000000000000000
        dw %0000001100111011,%1011101110110000,%0110010000100011,%0111001100000000
        dw %0000001010101001,%0001001000101000,%0101010001010100,%0100010000000000
        dw %0000001010101001,%0001001100101000,%0110010001110100,%0110001000000000
        dw %0000001010101001,%0001001000101000,%0100010001010100,%0100000100000000
        dw %0000001100111001,%0001001110110000,%0100011101010011,%0111011001000000
        dw %0000000000000000,%0000000000000000,%0000000000000000,%0000000000000000
        dw %0000000000000000,%0000000000000000,%0000000000000000,%0000000000000000
        dw %0000000010001001,%0010101110000010,%0000110011101001,%0011100000000000
        dw %0000000011011010,%1010101000000101,%0000101001001101,%0100000000000000
        dw %0000000010101011,%1011001100000111,%0000110001001011,%0101100000000000
        dw %0000000010001010,%1010101000000101,%0000101001001001,%0100100000000000
        dw %0000000010001010,%1010101110000101,%0000101011101001,%0011101000000000
        dw %0000000000000000,%0000000000000000,%0000000000000000,%0000000000000000
        dw %0000000000000000,%0000000000000000,%0000000000000000,%0000000000000000
        dw %0000000000000000,%0000000000000000,%0000000000000000,%0000000000000000
        dw %0001010111010100,%0001000001110000,%1110101011101001,%0000111010010000
        dw %0001010100010100,%0011000001010000,%0100101010001101,%0000010011010000
        dw %0001100110001000,%0001001101110000,%0100111011001011,%0000010010110000
        dw %0001010100001000,%0001000000010000,%0100101010001001,%0000010010010000
        dw %0001010111001000,%0011100001100000,%0100101011101001,%0000111010010000
