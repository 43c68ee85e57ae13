answer: ld bc,42
        ret
