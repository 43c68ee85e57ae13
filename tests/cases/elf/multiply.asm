; Multiplies by shifting and adding, in a subroutine that has its own program counter.
        load r2,$20FF
        load r4,times
        sex r2
top:    inc r7
        glo r7
        str r2
        ghi r7
        plo r8
        sep r4
        br top

back:   sep r0
; The byte at R2 times the low byte of R8, into R8.
times:  ldi 0
        phi r8
        ldi 8
        plo r9
bit:    glo r8
        shr
        ghi r8
        bnf shift
        add
shift:  shrc
        phi r8
        glo r8
        shrc
        plo r8
        dec r9
        glo r9
        bnz bit
        br back
