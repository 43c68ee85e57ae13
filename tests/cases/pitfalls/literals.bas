# rst $28 with one, ten, add and end, which would be and c, and h, rrca and inc (hl);
# call FP-TO-BC; ret
1 REM \EF\A1\A4\0F\34\CD\8A\15\C9
2 PRINT USR 16514
