count   equ r4

        ldi 3
        plo count
blink:  seq
wait:   bn4 wait                ; until IN is pressed
        req
        dec count
        glo count
        lsz
        br blink
done:   br done
