10 RAND USR @loop
