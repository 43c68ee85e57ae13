10 PRINT PEEK @table,@page,@size
