# Blanks the line that called it, and then waits for SPACE before it gives report 9.
1 REM \2A\29\40\06\0E\2B\36\00\10\FB\CD\46\0F\38\FB\CF\08
2 RAND USR 16514
