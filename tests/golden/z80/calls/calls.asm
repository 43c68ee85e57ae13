main:   ld b,4
again:  call nextCode           ; a short leaf, in a loop
        djnz again
        ld b,3
        call countDown
        call $0A2A
        jp finish

nextCode:
        inc a
        ret

; Calls itself B times.
countDown:
        dec b
        ret z
        call countDown
        call finish
        ret

finish: ld hl,(16396)
        ret
