; Reads the keys and writes to a silent ZON X in turn, as a music player does.
go:     in a,($FE)
        ld b,100
first:  djnz first
        xor a
        out ($CF),a
        out ($0F),a
        ld b,100
second: djnz second
        jr go
