# ; GET-CHAR and NEXT-CHAR leave the sign and the parity of the code in the flags.
# LINE_DONE: equ $0676
#           org 16514
# show:     rst $18
# each:     push af
#           pop hl
#           push af
#           call hex4
#           pop af
#           cp $76
#           jp z,LINE_DONE
#           rst $20
#           jr each
#           
# hex4:     ld a,h
#           call hex2
#           ld a,l
#           call hex2
#           xor a
#           rst $10
#           ret
# hex2:     push af
#           rrca
#           rrca
#           rrca
#           rrca
#           call hex1
#           pop af
# hex1:     and 15
#           add a,28
#           rst $10
#           ret
1 REM \DF\F5\E1\F5\CD\92\40\F1\FE\00\CA\00\06\E7\18\F1\7C\CD\9D\40\7D\CD\9D\40\AF\D7\C9\F5\0F\0F\0F\0F\CD\A6\40\F1\E6\0F\C6\1C\D7\C9
10 PRINT USR 16514;"A%BC%D";PI
POKE 16523,118
POKE 16525,118
#run --start run
