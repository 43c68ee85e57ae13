10 RAND USR @main
