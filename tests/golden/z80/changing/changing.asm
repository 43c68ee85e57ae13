; Keeps its total in its own operand, and BASIC turns it round.
count:  ld bc,0
step:   inc bc
        ld (count+1),bc
        ret
