// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_STR: StringVariable = string('A');
const B_STR: StringVariable = string('B');
const D: Variable = variable("D");
const F_STR: StringVariable = string('F');
const I: Variable = variable("I");
const LAST: Variable = variable("LAST");
const N: Variable = variable("N");
const OWN: Variable = variable("OWN");
const P_ARRAY: Array = array('P');
const R_STR: StringVariable = string('R');
const SWAPS: Variable = variable("SWAPS");
const T: Variable = variable("T");
const TESTS: Variable = variable("TESTS");
const TOP: Variable = variable("TOP");
const W: Variable = variable("W");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (100, from_line_100),
    (500, subroutine_500),
    (600, subroutine_600),
    (1000, from_line_1000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM BUBBLE SORT
    zx.line(10)?;
    // 20 GOTO 1000
    if zx.line(20)? {
        return zx.goto(1000);
    }
    Ok(())
}

fn from_line_100(zx: &mut Basic) -> Flow {
    loop {
        // 100 REM ONE PASS
        zx.line(100)?;
        // 110 LET LAST=N+1
        if zx.line(110)? {
            zx.set(LAST, N + 1)?;
        }
        // 120 FOR I=N TO TOP+1 STEP -1
        if zx.line(120)? {
            zx.for_step(I, N, TOP + 1, -1)?;
        }
        loop {
            // 130 PRINT AT I+1,1;"%>";AT I+2,1;" "
            if zx.line(130)? {
                zx.at(I + 1, 1)?;
                zx.print("%>")?;
                zx.at(I + 2, 1)?;
                zx.println(" ")?;
            }
            // 140 IF P(I)>=P(I-1) THEN GOTO 240
            if zx.line(140)? && zx.test(P_ARRAY.at(I).ge(P_ARRAY.at(I - 1)))? {
                zx.goto(240)?;
            } else {
                // 150 LET T=P(I)
                if zx.line(150)? {
                    zx.set(T, P_ARRAY.at(I))?;
                }
                // 160 LET P(I)=P(I-1)
                if zx.line(160)? {
                    zx.set(P_ARRAY.at(I), P_ARRAY.at(I - 1))?;
                }
                // 170 LET P(I-1)=T
                if zx.line(170)? {
                    zx.set(P_ARRAY.at(I - 1), T)?;
                }
                // 180 LET A$=R$(I)
                if zx.line(180)? {
                    zx.set(A_STR, R_STR.at(I))?;
                }
                // 190 LET R$(I)=R$(I-1)
                if zx.line(190)? {
                    zx.set(R_STR.at(I), R_STR.at(I - 1))?;
                }
                // 200 LET R$(I-1)=A$
                if zx.line(200)? {
                    zx.set(R_STR.at(I - 1), A_STR)?;
                }
                // 210 PRINT AT I,3;A$;AT I+1,3;R$(I)
                if zx.line(210)? {
                    zx.at(I, 3)?;
                    zx.print(A_STR)?;
                    zx.at(I + 1, 3)?;
                    zx.println(R_STR.at(I))?;
                }
                // 220 LET SWAPS=SWAPS+1
                if zx.line(220)? {
                    zx.set(SWAPS, SWAPS + 1)?;
                }
                // 230 LET LAST=I
                if zx.line(230)? {
                    zx.set(LAST, I)?;
                }
            }
            // 240 NEXT I
            if zx.line(240)? && zx.next(I)? {
                continue;
            }
            break;
        }
        // 250 LET TESTS=TESTS+N-TOP
        if zx.line(250)? {
            zx.set(TESTS, TESTS + N - TOP)?;
        }
        // 260 PRINT AT TOP+2,1;" "
        if zx.line(260)? {
            zx.at(TOP + 2, 1)?;
            zx.println(" ")?;
        }
        // 270 FOR I=TOP TO LAST-1
        if zx.line(270)? {
            zx.for_to(I, TOP, LAST - 1)?;
        }
        loop {
            // 280 PRINT AT I+1,1;"*"
            if zx.line(280)? {
                zx.at(I + 1, 1)?;
                zx.println("*")?;
            }
            // 290 NEXT I
            if zx.line(290)? && zx.next(I)? {
                continue;
            }
            break;
        }
        // 300 LET TOP=LAST
        if zx.line(300)? {
            zx.set(TOP, LAST)?;
        }
        // 310 IF TOP<N THEN GOTO 100
        if zx.line(310)? && zx.test(TOP.lt(N))? {
            zx.goto(100)?;
            continue;
        }
        break;
    }
    // 400 REM SORTED
    zx.line(400)?;
    // 410 PRINT AT N+1,1;"*";AT 20,0;B$;AT 20,0;"SORTED: ";TESTS;" TESTS, ";SWAPS;" SWAP";"S" AND SWAPS<>1;"."
    if zx.line(410)? {
        zx.at(N + 1, 1)?;
        zx.print("*")?;
        zx.at(20, 0)?;
        zx.print(B_STR)?;
        zx.at(20, 0)?;
        zx.print("SORTED: ")?;
        zx.print(TESTS)?;
        zx.print(" TESTS, ")?;
        zx.print(SWAPS)?;
        zx.print(" SWAP")?;
        zx.print(text("S").and(SWAPS.ne(1)))?;
        zx.println(".")?;
    }
    // 420 PRINT AT 21,0;"SORT SOME MORE? Y OR N."
    if zx.line(420)? {
        zx.at(21, 0)?;
        zx.println("SORT SOME MORE? Y OR N.")?;
    }
    // 430 GOSUB 500
    if zx.line(430)? {
        zx.gosub(500)?;
    }
    // 440 IF A$="Y" THEN GOTO 1100
    if zx.line(440)? && zx.test(A_STR.eq("Y"))? {
        return zx.goto(1100);
    }
    // 450 PRINT AT 21,0;"THANK YOU FOR WATCHING."
    if zx.line(450)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR WATCHING.")?;
    }
    // 460 STOP
    if zx.line(460)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_500(zx: &mut Basic) -> Flow {
    // 500 REM READ Y OR N
    zx.line(500)?;
    loop {
        // 510 INPUT A$
        if zx.line(510)? {
            zx.input(A_STR)?;
        }
        // 520 IF A$<>"Y" AND A$<>"YES" AND A$<>"N" AND A$<>"NO" THEN GOTO 510
        #[rustfmt::skip]
        if zx.line(520)?
            && zx
                .test(
                    A_STR
                        .ne("Y")
                        .and(A_STR.ne("YES"))
                        .and(A_STR.ne("N"))
                        .and(A_STR.ne("NO")),
                )?
        {
            zx.goto(510)?;
            continue;
        };
        break;
    }
    // 530 LET A$=A$(1)
    if zx.line(530)? {
        zx.set(A_STR, A_STR.at(1))?;
    }
    // 540 RETURN
    if zx.line(540)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_600(zx: &mut Basic) -> Flow {
    // 600 REM READ A NUMBER INTO T
    zx.line(600)?;
    // 610 PRINT AT I+1,1;"%?"
    if zx.line(610)? {
        zx.at(I + 1, 1)?;
        zx.println("%?")?;
    }
    loop {
        // 620 INPUT A$
        if zx.line(620)? {
            zx.input(A_STR)?;
        }
        // 630 IF LEN A$=1 THEN LET A$="0"+A$
        if zx.line(630)? && zx.test(len(A_STR).eq(1))? {
            zx.set(A_STR, text("0") + A_STR)?;
        }
        // 640 IF LEN A$<>2 THEN GOTO 690
        if zx.line(640)? && zx.test(len(A_STR).ne(2))? {
            zx.goto(690)?;
        } else {
            // 650 IF A$(1)<"0" OR A$(1)>"9" OR A$(2)<"0" OR A$(2)>"9" THEN GOTO 690
            #[rustfmt::skip]
            if zx.line(650)?
                && zx
                    .test(
                        A_STR
                            .at(1)
                            .lt("0")
                            .or(A_STR.at(1).gt("9"))
                            .or(A_STR.at(2).lt("0"))
                            .or(A_STR.at(2).gt("9")),
                    )?
            {
                zx.goto(690)?;
            };
            // 660 LET T=VAL A$
            if zx.line(660)? {
                zx.set(T, val(A_STR))?;
            }
            // 670 PRINT AT 21,0;B$
            if zx.line(670)? {
                zx.at(21, 0)?;
                zx.println(B_STR)?;
            }
            // 680 RETURN
            if zx.line(680)? {
                return zx.ret();
            }
        }
        // 690 PRINT AT 21,0;"ONLY A WHOLE NUMBER, 0 TO 99."
        if zx.line(690)? {
            zx.at(21, 0)?;
            zx.println("ONLY A WHOLE NUMBER, 0 TO 99.")?;
        }
        // 700 GOTO 620
        if zx.line(700)? {
            zx.goto(620)?;
            continue;
        }
        break;
    }
    Ok(())
}

fn from_line_1000(zx: &mut Basic) -> Flow {
    // 1000 REM GET READY
    zx.line(1000)?;
    // 1010 LET N=15
    if zx.line(1010)? {
        zx.set(N, 15)?;
    }
    // 1020 DIM P(N)
    if zx.line(1020)? {
        zx.dim(P_ARRAY, N)?;
    }
    // 1030 DIM R$(N,29)
    if zx.line(1030)? {
        zx.dim(R_STR, (N, 29))?;
    }
    // 1040 LET B$="                                "
    if zx.line(1040)? {
        zx.set(B_STR, "                                ")?;
    }
    // 1050 LET F$="\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\.."
    if zx.line(1050)? {
        #[rustfmt::skip]
        zx.set(
            F_STR,
            r"\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..",
        )?;
    }
    // 1100 REM A NEW SET OF NUMBERS
    zx.line(1100)?;
    // 1110 CLS
    if zx.line(1110)? {
        zx.cls()?;
    }
    // 1120 PRINT "\::\::\::\::\::\::\::\::%*\::%B%U%B%B%L%E\::%S%O%R%T\::%*\::\::\::\::\::\::\::\::\::"
    if zx.line(1120)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::%*\::%B%U%B%B%L%E\::%S%O%R%T\::%*\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 1130 PRINT AT 18,0;"SMALL NUMBERS BUBBLE TO THE TOP.";AT 19,0;"%> IS TESTED. * IS IN ITS PLACE."
    if zx.line(1130)? {
        zx.at(18, 0)?;
        zx.print("SMALL NUMBERS BUBBLE TO THE TOP.")?;
        zx.at(19, 0)?;
        zx.println("%> IS TESTED. * IS IN ITS PLACE.")?;
    }
    // 1140 PRINT AT 20,0;"YOUR OWN 15 NUMBERS? Y OR N."
    if zx.line(1140)? {
        zx.at(20, 0)?;
        zx.println("YOUR OWN 15 NUMBERS? Y OR N.")?;
    }
    // 1150 GOSUB 500
    if zx.line(1150)? {
        zx.gosub(500)?;
    }
    // 1160 RAND
    if zx.line(1160)? {
        zx.rand(0)?;
    }
    // 1170 LET OWN=A$="Y"
    if zx.line(1170)? {
        zx.set(OWN, A_STR.eq("Y"))?;
    }
    // 1180 PRINT AT 20,0;B$;AT 20,0;"TYPE EACH NUMBER, FROM 0 TO 99." AND OWN
    if zx.line(1180)? {
        zx.at(20, 0)?;
        zx.print(B_STR)?;
        zx.at(20, 0)?;
        zx.println(text("TYPE EACH NUMBER, FROM 0 TO 99.").and(OWN))?;
    }
    // 1190 FOR I=1 TO N
    if zx.line(1190)? {
        zx.for_to(I, 1, N)?;
    }
    loop {
        // 1200 IF OWN THEN GOSUB 600
        if zx.line(1200)? && zx.test(OWN)? {
            zx.gosub(600)?;
        }
        // 1210 IF NOT OWN THEN LET T=INT (RND*100)
        if zx.line(1210)? && zx.test(not(OWN))? {
            zx.set(T, int(RND * 100))?;
        }
        // 1220 LET P(I)=T
        if zx.line(1220)? {
            zx.set(P_ARRAY.at(I), T)?;
        }
        // 1230 LET D=INT (T/10+.05)
        if zx.line(1230)? {
            zx.set(D, int(T / 10 + 0.04999999999))?;
        }
        // 1240 LET W=INT (T/4)
        if zx.line(1240)? {
            zx.set(W, int(T / 4))?;
        }
        // 1250 LET R$(I)=CHR$ (28+D AND D>0)+CHR$ (28+T-10*D)+" "+F$( TO W)+("\. " AND T-4*W>1)
        if zx.line(1250)? {
            #[rustfmt::skip]
            zx.set(
                R_STR.at(I),
                chr((28 + D).and(D.gt(0))) + chr(28 + T - 10 * D) + " "
                    + F_STR.at(span_to(W)) + text(r"\. ").and((T - 4 * W).gt(1)),
            )?;
        }
        // 1260 PRINT AT I+1,1;"  ";R$(I)
        if zx.line(1260)? {
            zx.at(I + 1, 1)?;
            zx.print("  ")?;
            zx.println(R_STR.at(I))?;
        }
        // 1270 NEXT I
        if zx.line(1270)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 1280 PRINT AT 20,0;B$;AT 20,0;"SORTING..."
    if zx.line(1280)? {
        zx.at(20, 0)?;
        zx.print(B_STR)?;
        zx.at(20, 0)?;
        zx.println("SORTING...")?;
    }
    // 1290 LET TOP=1
    if zx.line(1290)? {
        zx.set(TOP, 1)?;
    }
    // 1300 LET TESTS=0
    if zx.line(1300)? {
        zx.set(TESTS, 0)?;
    }
    // 1310 LET SWAPS=0
    if zx.line(1310)? {
        zx.set(SWAPS, 0)?;
    }
    // 1320 GOTO 100
    if zx.line(1320)? {
        return zx.goto(100);
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Bubble Sort";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Watch the smallest of 15 numbers bubble to the top of a bar chart.";
    let game = game.about(about);
    let keys = [
        ("Y", "sort your own numbers"),
        ("N", "let the ZX81 choose them"),
        ("newline", "enter an answer"),
    ];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
