# Line 40 makes the array longer than its room, so that A(3) is X.
5 FAST
10 DIM A(1)
20 LET S$="X"
30 LET X=1
40 POKE PEEK 16400+256*PEEK 16401+4,3
50 LET A(3)=X+6
60 LET S$="Y"
70 PRINT X
