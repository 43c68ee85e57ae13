loop:   ld a,1-01h
        jr nz,_
        ret c
_:      call __
        call routines
        jp Routines
__:     ld bc,5+0
        ret
routines:
        ret
Routines:
        ret
