; A rotating checksum of a page, which is copied to another.
top:    load r7,$2000
        load r8,$2100
        sex r7
byte:   glo r9
        xor
        shlc
        adi 29
        plo r9
        lda r7
        str r8
        inc r8
        glo r7
        bnz byte
        br top
