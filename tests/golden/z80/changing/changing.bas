10 PRINT USR @count
20 POKE @step,11
30 PRINT USR @count
