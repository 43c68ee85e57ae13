main    equ r3
double  equ r4

        load main,start
        sep main

start:  load double,twice
        ldi 1
again:  sep double
        bnz again
stop:   br stop

; Doubles D.
back:   sep main
twice:  shl
        br back
