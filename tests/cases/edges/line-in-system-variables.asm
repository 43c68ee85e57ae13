; NXTLIN points to VERSN, where the bytes are both code and the line GOTO USR 16393. D_FILE and VARS
; hold parts of that line until the code has made a display file.
        org $4009
        ld h,3
        jr $403C
        db $EC,$D4,$1C,$7E,$8F,$00,$12

        org $403C
        jp go

        org $4090
go:     ld hl,end
        ld ($400C),hl
        ld b,25
row:    ld (hl),$76
        inc hl
        djnz row
        ld ($4010),hl
        call $149D
        call $0A2A
        ld a,"K"
        rst $10
        rst $08
        db 8
end:
