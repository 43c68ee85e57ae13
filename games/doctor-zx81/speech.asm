; All that the doctor can say. There is no machine code here, only a REM's bytes.
; A sentence has one byte for each word: the word's place in the vocabulary.

ASK     equ 0                   ; ends a sentence with a question mark
STATE   equ 1                   ; ends it with a full stop
PATIENT equ 2                   ; stands for the patient's name
ECHO    equ 3                   ; stands for the patient's words, turned round
FIRST_WORD equ 4

hello:    db _WHAT,_IS,_YOUR,_NAME,ASK
begin:    db _HOW,_DO,_YOU,_FEEL,_TODAY,PATIENT,ASK
feel:     db _WHY,_DO,_YOU,_FEEL,ECHO,ASK
am:       db _HOW,_LONG,_HAVE,_YOU,_BEEN,ECHO,ASK
want:     db _WHY,_DO,_YOU,_WANT,ECHO,ASK
cannot:   db _WHAT,_IF,_YOU,_COULD,ECHO,ASK
you_are:  db _WHY,_DO,_YOU,_THINK,_I,_AM,ECHO,ASK
my:       db _WHY,_DO,_YOU,_SAY,_YOUR,ECHO,ASK
family:   db _TELL,_ME,_ABOUT,_YOUR,_FAMILY,PATIENT,STATE
because:  db _IS,_THAT,_THE,_REAL,_REASON,ASK
yes:      db _ARE,_YOU,_SURE,PATIENT,ASK
no:       db _WHY,_NOT,ASK
question: db _WHAT,_DO,_YOU,_THINK,ASK
dream:    db _DO,_YOU,_OFTEN,_DREAM,ASK
machine:  db _DO,_MACHINES,_WORRY,_YOU,ASK
sorry:    db _DO,_NOT,_WORRY,PATIENT,STATE
silence:  db _YOU,_DO,_NOT,_SAY,_MUCH,STATE
repeated: db _YOU,_SAY,_THAT,_OFTEN,STATE
too_long: db _DO,_NOT,_SAY,_SO,_MUCH,PATIENT,STATE
goodbye:  db _GOODBYE,PATIENT,STATE

; These are said in turn, when nothing else fits.
stock:    db _GO,_ON,PATIENT,STATE
          db _HOW,_DO,_YOU,_FEEL,_ABOUT,_THAT,ASK
          db _DO,_YOUR,_FRIENDS,_THINK,_THAT,_IS,_NORMAL,ASK
          db _WHY,_DO,_YOU,_SAY,_THAT,ASK
          db _WHAT,_DO,_YOU,_WANT,_TODAY,ASK
          db _TELL,_ME,_MORE,STATE
stock_end:

; A word ends at its inverse letter. The org makes each label a place, and a db
; above will not assemble if its word starts beyond 255.
vocabulary equ $-FIRST_WORD
          org FIRST_WORD
_ABOUT:    db "ABOU%T"
_AM:       db "A%M"
_ARE:      db "AR%E"
_BEEN:     db "BEE%N"
_COULD:    db "COUL%D"
_DO:       db "D%O"
_DREAM:    db "DREA%M"
_FAMILY:   db "FAMIL%Y"
_FEEL:     db "FEE%L"
_FRIENDS:  db "FRIEND%S"
_GO:       db "G%O"
_GOODBYE:  db "GOODBY%E"
_HAVE:     db "HAV%E"
_HOW:      db "HO%W"
_I:        db "%I"
_IF:       db "I%F"
_IS:       db "I%S"
_LONG:     db "LON%G"
_MACHINES: db "MACHINE%S"
_ME:       db "M%E"
_MORE:     db "MOR%E"
_MUCH:     db "MUC%H"
_NAME:     db "NAM%E"
_NORMAL:   db "NORMA%L"
_NOT:      db "NO%T"
_OFTEN:    db "OFTE%N"
_ON:       db "O%N"
_REAL:     db "REA%L"
_REASON:   db "REASO%N"
_SAY:      db "SA%Y"
_SO:       db "S%O"
_SURE:     db "SUR%E"
_TELL:     db "TEL%L"
_THAT:     db "THA%T"
_THE:      db "TH%E"
_THINK:    db "THIN%K"
_TODAY:    db "TODA%Y"
_WANT:     db "WAN%T"
_WHAT:     db "WHA%T"
_WHY:      db "WH%Y"
_WORRY:    db "WORR%Y"
_YOU:      db "YO%U"
_YOUR:     db "YOU%R"
