; A counted loop, as programs use to wait.
top:    ldi 200
        plo r8
wait:   dec r8
        glo r8
        bnz wait
        inc r9
        br top
