# ; Toddy Forth saves by a call to 02F5, with the name at DE. 14AD starts an empty edit line.
#           org 16514
# save:     call $02E7
#           ld de,name
#           call $02F5
#           ld bc,7
#           ret
# name:     db "%A"
# edit:     ld hl,($401C)
#           push hl
#           call $14AD
#           ld de,($4014)
#           and a
#           sbc hl,de
#           ld a,(de)
#           ld b,l
#           ld c,a
#           pop hl
#           jp $14A6
1 REM \CD\E7\02\11\8F\40\CD\F5\02\01\07\00\C9\A6\2A\1C\40\E5\CD\AD\14\ED\5B\14\40\A7\ED\52\1A\45\4F\E1\C3\A6\14
10 PRINT USR 16514
20 POKE 16418,5
30 PRINT USR 16528;" ";PEEK 16418
