# ; 42 in four columns with spaces, with zeros and with nothing, and the registers that were pushed.
#           org 16514
#           ld bc,$0AAB
#           call show
#           ld bc,$0AAD
#           ld e,28
#           call show
#           ld bc,$0AAD
#           ld e,255
#           call show
#           ld b,l
#           ld c,e
#           ret
# show:     ld hl,42
#           push de
#           push hl
#           push bc
#           ret
1 REM \01\AB\0A\CD\9B\40\01\AD\0A\1E\1C\CD\9B\40\01\AD\0A\1E\FF\CD\9B\40\45\4B\C9\21\2A\00\D5\E5\C5\C9
10 PRINT TAB 0;USR 16514
#run --start run
