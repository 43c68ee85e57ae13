; Waits in a subroutine for a few seconds, and then shows 42.
        load r2,$00FF
        load r4,wait
        sex r2
        sep r4
        ldi $42
        str r2
        out 4
done:   br done

wait:   load r7,$8000
again:  dec r7
        ghi r7
        bnz again
        sep r0
