# On the printer, the zeros that begin a fraction are garbled after the first.
#run --start run
10 LPRINT .00001
20 LPRINT -.000123,.01
30 LPRINT .005;" ";0.1;" ";1.0005;" ";1E10;" ";1E-6
40 FOR I=27 TO 31
50 LPRINT TAB I;.00002
60 NEXT I
70 LPRINT "A";STR$ .0003
80 PRINT .00001
