# ; A series, argument reduction, scaling by tens, VAL, USR, the indirect literal, memories
# ; moved through MEM, and each comparison of numbers and of strings.
#         org 16514
#         ld b,0
#         rst $28
#         db $A2,$83,$31,0,$32,$40,$30,$20,$34
#         call show ; a series of three terms
#         ld b,0
#         rst $28
#         db $A4,$35,$E0,$34
#         call show
#         call show
#         ld b,0
#         rst $28
#         db $A3,$A4,$38,$34
#         call show
#         ld b,0
#         rst $28
#         db $A3,$2A,$1A,$34
#         call show
#         ld bc,inner
#         call $1520
#         ld b,0
#         rst $28
#         db $29,$A1,$0F,$34
#         call show
#         ld b,5
#         rst $28
#         db $A4,$A2,$37,$34
#         call show
#         ld b,0
#         rst $28
#         db $A4,$A3,$2E,2,2,$E0,$34
#         call show
#         ld b,0
#         rst $28
#         db $A4,$2A,$A0,$10,$1B,$A4,$2A,$A1,$10,$1B,$34
#         call show
#         call show
#         ld hl,$403C
#         ld ($401F),hl
#         ld b,0
#         rst $28
#         db $A4,$C1,2,$34
#         ld a,($4041)
#         call $151D
#         ld hl,$405D
#         ld ($401F),hl
#         call show
#         ld b,9
# numbers:push bc
#         rst $28
#         db $A1,$A4,9,$A4,$A4,9,$A4,$A1,9,$34
#         call three
#         pop bc
#         inc b
#         ld a,b
#         cp 15
#         jr nz,numbers
#         ld b,17
# strings:push bc
#         rst $28
#         db $A1,$2A,$A4,$2A,$A4,$2A,$A4,$2A,$A4,$2A,$A1,$2A,$34
#         pop bc
#         ld c,3
# pair:   push bc
#         rst $28
#         db 17,$34
#         call $15DB
#         pop bc
#         dec c
#         jr nz,pair
#         xor a
#         rst $10
#         inc b
#         ld a,b
#         cp 23
#         jr nz,strings
#         ld bc,1
#         ret
# inner:  ld bc,41
#         ret
# endless:rst $28
#         db $2F,$FF
# three:  call $15DB
#         call $15DB
# show:   call $15DB
#         ld a,$76
#         rst $10
#         ret
1 REM \06\00\EF\A2\83\31\00\32\40\30\20\34\CD\59\41\06\00\EF\A4\35\E0\34\CD\59\41\CD\59\41\06\00\EF\A3\A4\38\34\CD\59\41\06\00\EF\A3\2A\1A\34\CD\59\41\01\4C\41\CD\20\15\06\00\EF\29\A1\0F\34\CD\59\41\06\05\EF\A4\A2\37\34\CD\59\41\06\00\EF\A4\A3\2E\02\02\E0\34\CD\59\41\06\00\EF\A4\2A\A0\10\1B\A4\2A\A1\10\1B\34\CD\59\41\CD\59\41\21\3C\40\22\1F\40\06\00\EF\A4\C1\02\34\3A\41\40\CD\1D\15\21\5D\40\22\1F\40\CD\59\41\06\09\C5\EF\A1\A4\09\A4\A4\09\A4\A1\09\34\CD\53\41\C1\04\78\FE\0F\20\EA\06\11\C5\EF\A1\2A\A4\2A\A4\2A\A4\2A\A4\2A\A1\2A\34\C1\0E\03\C5\EF\11\34\CD\DB\15\C1\0D\20\F5\AF\D7\04\78\FE\17\20\DB\01\01\00\C9\01\29\00\C9\EF\2F\FF\CD\DB\15\CD\DB\15\CD\DB\15\3E\00\D7\C9
10 RAND USR 16514
20 STOP
100 RAND USR 16720
#run --start run
#run --start 100 --max-seconds 2
POKE 16733,118
