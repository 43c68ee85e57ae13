// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A: Variable = variable("A");
const A_STR: StringVariable = string('A');
const B_STR: StringVariable = string('B');
const H: Variable = variable("H");
const I: Variable = variable("I");
const J: Variable = variable("J");
const K: Variable = variable("K");
const L: Variable = variable("L");
const L_ARRAY: Array = array('L');
const M: Variable = variable("M");
const N: Variable = variable("N");
const N_STR: StringVariable = string('N');
const Q: Variable = variable("Q");
const R: Variable = variable("R");
const T: Variable = variable("T");
const V_ARRAY: Array = array('V');

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (3, from_line_3),
    (77, from_line_77),
    (9960, subroutine_9960),
    (9970, from_line_9970),
];

fn from_line_3(zx: &mut Basic) -> Flow {
    // 3 REM LINE RENUMBERING
    zx.line(3)?;
    // 4 DIM L(50)
    if zx.line(4)? {
        zx.dim(L_ARRAY, 50)?;
    }
    // 7 DIM V(2)
    if zx.line(7)? {
        zx.dim(V_ARRAY, 2)?;
    }
    // 12 DIM N$(36,4)
    if zx.line(12)? {
        zx.dim(N_STR, (36, 4))?;
    }
    // 13 LET B$="                                "
    if zx.line(13)? {
        zx.set(B_STR, "                                ")?;
    }
    // 21 CLS
    if zx.line(21)? {
        zx.cls()?;
    }
    // 22 PRINT "\::\::\::\::\::\::%*\::%L%I%N%E\::%R%E%N%U%M%B%E%R%I%N%G\::%*\::\::\::\::\::\::"
    if zx.line(22)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::%*\::%L%I%N%E\::%R%E%N%U%M%B%E%R%I%N%G\::%*\::\::\::\::\::\::",
        )?;
    }
    // 25 PRINT AT 5,0;"I AM A PROGRAM WITH UNTIDY LINE NUMBERS. CHOOSE NEW ONES, AND I WILL POKE THEM INTO MYSELF.";AT 9,0;"THE SCREEN GOES BLANK FOR A FEW SECONDS WHILE I WORK.";AT 21,0;"ENTER TO SEE MY LINES"
    if zx.line(25)? {
        zx.at(5, 0)?;
        #[rustfmt::skip]
        zx.print(
            "I AM A PROGRAM WITH UNTIDY LINE NUMBERS. CHOOSE NEW ONES, AND I WILL POKE THEM INTO MYSELF.",
        )?;
        zx.at(9, 0)?;
        zx.print("THE SCREEN GOES BLANK FOR A FEW SECONDS WHILE I WORK.")?;
        zx.at(21, 0)?;
        zx.println("ENTER TO SEE MY LINES")?;
    }
    // 26 INPUT A$
    if zx.line(26)? {
        zx.input(A_STR)?;
    }
    // 38 PRINT AT 5,0;B$;B$;B$;B$;B$;B$;AT 1,0;"MY OWN LINES. %> MARKS A JUMP."
    if zx.line(38)? {
        zx.at(5, 0)?;
        zx.print(B_STR)?;
        zx.print(B_STR)?;
        zx.print(B_STR)?;
        zx.print(B_STR)?;
        zx.print(B_STR)?;
        zx.print(B_STR)?;
        zx.at(1, 0)?;
        zx.println("MY OWN LINES. %> MARKS A JUMP.")?;
    }
    // 41 GOTO 9900
    if zx.line(41)? {
        return zx.goto(9900);
    }
    Ok(())
}

fn from_line_77(zx: &mut Basic) -> Flow {
    // 77 REM ASK FOR THE NUMBERS
    zx.line(77)?;
    // 78 SLOW
    if zx.line(78)? {
        zx.slow()?;
    }
    // 85 LET Q=1
    if zx.line(85)? {
        zx.set(Q, 1)?;
    }
    // 101 REM READ ONE
    zx.line(101)?;
    // 102 PRINT AT 21,0;"NEW FIRST LINE? (Q QUITS)       " AND Q=1;"AND THE STEP BETWEEN LINES?     " AND Q=2
    if zx.line(102)? {
        zx.at(21, 0)?;
        zx.print(text("NEW FIRST LINE? (Q QUITS)       ").and(Q.eq(1)))?;
        zx.println(text("AND THE STEP BETWEEN LINES?     ").and(Q.eq(2)))?;
    }
    // 115 INPUT A$
    if zx.line(115)? {
        zx.input(A_STR)?;
    }
    // 116 IF A$="Q" THEN STOP
    if zx.line(116)? && zx.test(A_STR.eq("Q"))? {
        return zx.stop();
    }
    // 123 PRINT AT 20,0;"TYPE A NUMBER FROM 1 TO 9899.   "
    if zx.line(123)? {
        zx.at(20, 0)?;
        zx.println("TYPE A NUMBER FROM 1 TO 9899.   ")?;
    }
    // 150 IF A$="" OR LEN A$>4 THEN GOTO L(3)
    if zx.line(150)? && zx.test(A_STR.eq("").or(len(A_STR).gt(4)))? {
        return zx.goto(L_ARRAY.at(3));
    }
    // 151 FOR I=1 TO LEN A$
    if zx.line(151)? {
        zx.for_to(I, 1, len(A_STR))?;
    }
    loop {
        // 152 IF A$(I)<"0" OR A$(I)>"9" THEN GOTO L(3)
        if zx.line(152)? && zx.test(A_STR.at(I).lt("0").or(A_STR.at(I).gt("9")))? {
            return zx.goto(L_ARRAY.at(3));
        }
        // 153 NEXT I
        if zx.line(153)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 208 LET V(Q)=VAL A$
    if zx.line(208)? {
        zx.set(V_ARRAY.at(Q), val(A_STR))?;
    }
    // 209 IF V(Q)<1 OR V(Q)>9899 THEN GOTO L(3)
    if zx.line(209)? && zx.test(V_ARRAY.at(Q).lt(1).or(V_ARRAY.at(Q).gt(9899)))? {
        return zx.goto(L_ARRAY.at(3));
    }
    // 222 PRINT AT 20,0;B$
    if zx.line(222)? {
        zx.at(20, 0)?;
        zx.println(B_STR)?;
    }
    // 256 LET Q=Q+1
    if zx.line(256)? {
        zx.set(Q, Q + 1)?;
    }
    // 257 IF Q=2 THEN GOTO L(3)
    if zx.line(257)? && zx.test(Q.eq(2))? {
        return zx.goto(L_ARRAY.at(3));
    }
    // 314 IF V(1)+V(2)*(N-1)<9900 THEN GOTO 9900
    if zx.line(314)? && zx.test((V_ARRAY.at(1) + V_ARRAY.at(2) * (N - 1)).lt(9900))? {
        zx.goto(9900)?;
    } else {
        // 365 PRINT AT 20,0;"MY LAST LINE WOULD PASS 9899.   "
        if zx.line(365)? {
            zx.at(20, 0)?;
            zx.println("MY LAST LINE WOULD PASS 9899.   ")?;
        }
        // 999 GOTO L(2)
        if zx.line(999)? {
            return zx.goto(L_ARRAY.at(2));
        }
    }
    // 9900 REM WALK THROUGH THE LINES
    zx.line(9900)?;
    // 9902 FAST
    if zx.line(9902)? {
        zx.fast()?;
    }
    // 9904 LET A=16509
    if zx.line(9904)? {
        zx.set(A, 16509)?;
    }
    // 9906 LET N=0
    if zx.line(9906)? {
        zx.set(N, 0)?;
    }
    // 9908 LET R=0
    if zx.line(9908)? {
        zx.set(R, 0)?;
    }
    loop {
        // 9910 LET L=256*PEEK A+PEEK (A+1)
        if zx.line(9910)? {
            zx.set(L, 256 * peek(A) + peek(A + 1))?;
        }
        // 9912 IF L>=9900 THEN GOTO 9970
        if zx.line(9912)? && zx.test(L.ge(9900))? {
            return zx.goto(9970);
        }
        // 9914 IF V(2) THEN LET L=V(1)+V(2)*N
        if zx.line(9914)? && zx.test(V_ARRAY.at(2))? {
            zx.set(L, V_ARRAY.at(1) + V_ARRAY.at(2) * N)?;
        }
        // 9916 POKE A,INT (L/256)
        if zx.line(9916)? {
            zx.poke(A, int(L / 256))?;
        }
        // 9918 POKE A+1,L-256*PEEK A
        if zx.line(9918)? {
            zx.poke(A + 1, L - 256 * peek(A))?;
        }
        // 9920 LET N=N+1
        if zx.line(9920)? {
            zx.set(N, N + 1)?;
        }
        // 9922 LET K=A+4
        if zx.line(9922)? {
            zx.set(K, A + 4)?;
        }
        // 9924 LET A=K+PEEK (A+2)+256*PEEK (A+3)
        if zx.line(9924)? {
            zx.set(A, K + peek(A + 2) + 256 * peek(A + 3))?;
        }
        // 9926 IF PEEK K=CODE "\EA" AND R<50 THEN GOSUB 9960
        if zx.line(9926)? && zx.test(peek(K).eq(code(r"\EA")).and(R.lt(50)))? {
            zx.gosub(9960)?;
        }
        // 9928 IF N>36 THEN GOTO 9910
        if zx.line(9928)? && zx.test(N.gt(36))? {
            zx.goto(9910)?;
            continue;
        }
        // 9930 IF PEEK K<>CODE "\FA" THEN GOTO 9938
        if zx.line(9930)? && zx.test(peek(K).ne(code(r"\FA")))? {
            zx.goto(9938)?;
        } else {
            // 9932 FOR K=A-2 TO 0 STEP -1
            if zx.line(9932)? {
                zx.for_step(K, A - 2, 0, -1)?;
            }
            loop {
                // 9934 IF PEEK (K-1)<>CODE "\DE" THEN NEXT K
                if zx.line(9934)? && zx.test(peek(K - 1).ne(code(r"\DE")))? && zx.next(K)? {
                    continue;
                }
                break;
            }
        }
        // 9938 LET T=INT (L/10+.05)
        if zx.line(9938)? {
            zx.set(T, int(L / 10 + 0.04999999999))?;
        }
        // 9939 LET H=INT (T/10+.05)
        if zx.line(9939)? {
            zx.set(H, int(T / 10 + 0.04999999999))?;
        }
        // 9940 LET M=INT (H/10+.05)
        if zx.line(9940)? {
            zx.set(M, int(H / 10 + 0.04999999999))?;
        }
        // 9941 LET A$=CHR$ (28+M AND M)+CHR$ (28+H-10*M AND H)+CHR$ (28+T-10*H AND T)+CHR$ (28+L-10*T)
        if zx.line(9941)? {
            #[rustfmt::skip]
            zx.set(
                A_STR,
                chr((28 + M).and(M)) + chr((28 + H - 10 * M).and(H))
                    + chr((28 + T - 10 * H).and(T)) + chr(28 + L - 10 * T),
            )?;
        }
        // 9942 LET J=PEEK K=CODE "\EC" OR PEEK K=CODE "\ED"
        if zx.line(9942)? {
            zx.set(J, peek(K).eq(code(r"\EC")).or(peek(K).eq(code(r"\ED"))))?;
        }
        // 9944 PRINT AT N+1-18*(N>18),16*(N>18);N$(N);CHR$ (CODE ">"+128*J);A$;CHR$ PEEK K
        if zx.line(9944)? {
            zx.at(N + 1 - 18 * N.gt(18), 16 * N.gt(18))?;
            zx.print(N_STR.at(N))?;
            zx.print(chr(code(">") + 128 * J))?;
            zx.print(A_STR)?;
            zx.println(chr(peek(K)))?;
        }
        // 9946 LET N$(N)=A$
        if zx.line(9946)? {
            zx.set(N_STR.at(N), A_STR)?;
        }
        // 9948 GOTO 9910
        if zx.line(9948)? {
            zx.goto(9910)?;
            continue;
        }
        break;
    }
    Ok(())
}

fn subroutine_9960(zx: &mut Basic) -> Flow {
    // 9960 LET R=R+1
    if zx.line(9960)? {
        zx.set(R, R + 1)?;
    }
    // 9962 LET L(R)=L
    if zx.line(9962)? {
        zx.set(L_ARRAY.at(R), L)?;
    }
    // 9964 RETURN
    if zx.line(9964)? {
        return zx.ret();
    }
    Ok(())
}

fn from_line_9970(zx: &mut Basic) -> Flow {
    // 9970 IF V(2) THEN PRINT AT 20,0;"RENUMBERED, AND STILL RUNNING."
    if zx.line(9970)? && zx.test(V_ARRAY.at(2))? {
        zx.at(20, 0)?;
        zx.println("RENUMBERED, AND STILL RUNNING.")?;
    }
    // 9972 GOTO L(2)
    if zx.line(9972)? {
        return zx.goto(L_ARRAY.at(2));
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Line Renumbering";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "A program gives its own lines the numbers you choose, and goes on working.";
    let game = game.about(about);
    let keys = [
        ("newline", "enter the first line number, and then the step"),
        ("Q", "quit to BASIC"),
    ];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
