; The page that the editor shows. It is the first line's REM, so it starts at
; 16514. Code for SLOW mode must leave IX, IY, I and AF' alone.

PAGE_SIZE equ 96
RET_CODE equ $C9                ; fills the gaps, so that running one is harmless
PROGRAM equ 16509               ; the first line
STKEND  equ 16412               ; the system variable: where spare memory starts
FIRST_LINE equ 10
LINE_STEP equ 10
NEWLINE equ 118

page:

; USR 16514 gives the bytes between the top of BASIC's data and the Z80's stack.
free_memory:
        ld hl,0
        add hl,sp               ; which clears carry
        ld bc,(STKEND)
        sbc hl,bc
        ld b,h
        ld c,l
        ret
        ds page+$10-$,RET_CODE

; USR 16530 renumbers every line, and gives the last number. It does not change
; GOTO or GOSUB. A line is its number, high byte first, its length, low byte
; first, and its text. The NEWLINE that starts the display file ends the program.
renumber:
        ld hl,PROGRAM
        ld bc,FIRST_LINE
number_line:
        ld (hl),b
        inc hl
        ld (hl),c
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        add hl,de
        ld a,(hl)
        cp NEWLINE
        ret z
        ld a,c
        add a,LINE_STEP
        ld c,a
        jr nc,number_line
        inc b
        jr number_line
        ds page+$30-$,RET_CODE

; The rest is the player's.
yours:  ds page+PAGE_SIZE-$,RET_CODE
        ds 3,RET_CODE           ; stops code that runs off the end
