10 RAND USR @nested
20 RAND USR @crossed
30 RAND USR @into
40 RAND USR @sometimes
50 RAND USR @times
