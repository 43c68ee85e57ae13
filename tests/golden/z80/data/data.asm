page    equ high table

; The first squares.
table:  db 0,1,4,9              ; from 0
        db 16,25
size    equ $-table
