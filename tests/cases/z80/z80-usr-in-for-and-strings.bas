# ; A USR in a FOR, and after a string that waits.
#           org 16514
# ; Waits, and gives 2.
#           ld bc,$0400
# wait:     dec bc
#           ld a,b
#           or c
#           jr nz,wait
#           ld c,2
#           ret
# ; 16525 gives the number that follows the call.
#           rst $20
#           call $0D92
#           jp $0EA7
# ; 16532 gives the VAL of the string that follows it, by the calculator.
#           rst $20
#           call $0F55
#           ld b,$1A
#           rst $28
#           db $1A,$34
#           jp $0EA7
#run --start run
1 REM \01\00\04\0B\78\B1\20\FB\0E\02\C9\E7\CD\92\0D\C3\A7\0E\E7\CD\55\0F\06\1A\EF\1A\34\C3\A7\0E
2 LET U=16514
10 FOR I=USR U TO 3*USR U STEP USR U
20 PRINT I;
30 NEXT I
40 LET A$="K"+CHR$ (USR U+36)+(STR$ I+STR$ USR U)
50 IF A$<>"K"+STR$ USR U THEN PRINT A$;"NO" AND USR U=3;"YES" AND USR U=2
60 LET A$=A$+A$( TO 1)+STR$ USR U
70 LPRINT "ROW";USR U;A$
80 PRINT A$
