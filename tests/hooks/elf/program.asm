stack   equ r2
main    equ r3
double  equ r7
pointer equ r8

        load stack,top
        load main,start
        load r4,call
        load r5,return
        load double,twice
        sep main

start:  sex stack
        load pointer,best
        ldi 0
reset:  str pointer
        ldi 1
        sep double
        sep double
        plo r9
        ldi 3
        plo ra
        sep r4
        dw descend
        ldn pointer
bump:   adi 1
        str pointer
        glo r9
        str stack
        out 4
stop:   br stop

; Doubles D.
back:   sep main
twice:  shl
        br back

; Counts RA down in calls of itself.
descend:
        dec ra
        glo ra
        bz bottom
        sep r4
        dw descend
bottom: sep r5

; The standard call and return.
called: sep main
call:   ghi r6
        stxd
        glo r6
        stxd
        ghi main
        phi r6
        glo main
        plo r6
        lda r6
        phi main
        lda r6
        plo main
        br called

returned:
        sep main
return: ghi r6
        phi main
        glo r6
        plo main
        irx
        ldxa
        plo r6
        ldx
        phi r6
        br returned

best:   db 0
q:      ds 16
top:    db 0
