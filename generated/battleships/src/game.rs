// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const AFLOAT: Variable = variable("AFLOAT");
const A_STR: StringVariable = string('A');
const B_ARRAY: Array = array('B');
const C: Variable = variable("C");
const DOWN: Variable = variable("DOWN");
const E_ARRAY: Array = array('E');
const H_ARRAY: Array = array('H');
const N: Variable = variable("N");
const R: Variable = variable("R");
const SHOTS: Variable = variable("SHOTS");
const S_ARRAY: Array = array('S');
const X: Variable = variable("X");
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (700, subroutine_700),
    (1000, subroutine_1000),
    (2000, subroutine_2000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM BATTLESHIPS
    zx.line(10)?;
    // 20 GOSUB 2000
    if zx.line(20)? {
        zx.gosub(2000)?;
    }
    // 30 INPUT A$
    if zx.line(30)? {
        zx.input(A_STR)?;
    }
    // 40 RAND
    if zx.line(40)? {
        zx.rand(0)?;
    }
    'line_100: loop {
        // 100 REM HIDE THE FLEET
        zx.line(100)?;
        // 105 FAST
        if zx.line(105)? {
            zx.fast()?;
        }
        // 110 DIM S(99)
        if zx.line(110)? {
            zx.dim(S_ARRAY, 99)?;
        }
        // 115 DIM B(4)
        if zx.line(115)? {
            zx.dim(B_ARRAY, 4)?;
        }
        // 120 DIM E(4)
        if zx.line(120)? {
            zx.dim(E_ARRAY, 4)?;
        }
        // 125 DIM H(4)
        if zx.line(125)? {
            zx.dim(H_ARRAY, 4)?;
        }
        // 130 FOR N=1 TO 4
        if zx.line(130)? {
            zx.for_to(N, 1, 4)?;
        }
        loop {
            // 135 LET DOWN=INT (RND*2)
            if zx.line(135)? {
                zx.set(DOWN, int(RND * 2))?;
            }
            // 140 LET B(N)=10*INT (1+RND*(9-DOWN))+INT (1+RND*(8+DOWN))
            if zx.line(140)? {
                #[rustfmt::skip]
                zx.set(B_ARRAY.at(N), 10 * int(1 + RND * (9 - DOWN)) + int(1 + RND * (8 + DOWN)))?;
            }
            // 145 LET E(N)=B(N)+1+9*DOWN
            if zx.line(145)? {
                zx.set(E_ARRAY.at(N), B_ARRAY.at(N) + 1 + 9 * DOWN)?;
            }
            // 150 IF S(B(N)) OR S(E(N)) THEN GOTO 135
            if zx.line(150)? && zx.test(S_ARRAY.at(B_ARRAY.at(N)).or(S_ARRAY.at(E_ARRAY.at(N))))? {
                zx.goto(135)?;
                continue;
            }
            // 155 LET S(B(N))=N
            if zx.line(155)? {
                zx.set(S_ARRAY.at(B_ARRAY.at(N)), N)?;
            }
            // 160 LET S(E(N))=N
            if zx.line(160)? {
                zx.set(S_ARRAY.at(E_ARRAY.at(N)), N)?;
            }
            // 165 NEXT N
            if zx.line(165)? && zx.next(N)? {
                continue;
            }
            break;
        }
        // 170 LET SHOTS=45
        if zx.line(170)? {
            zx.set(SHOTS, 45)?;
        }
        // 175 LET AFLOAT=4
        if zx.line(175)? {
            zx.set(AFLOAT, 4)?;
        }
        // 180 GOSUB 1000
        if zx.line(180)? {
            zx.gosub(1000)?;
        }
        // 190 SLOW
        if zx.line(190)? {
            zx.slow()?;
        }
        loop {
            // 200 REM TAKE AIM
            zx.line(200)?;
            loop {
                // 210 INPUT A$
                if zx.line(210)? {
                    zx.input(A_STR)?;
                }
                // 220 LET R=CODE A$-28
                if zx.line(220)? {
                    zx.set(R, code(A_STR) - 28)?;
                }
                // 230 LET C=CODE A$(2 TO )-28
                if zx.line(230)? {
                    zx.set(C, code(A_STR.at(span_from(2))) - 28)?;
                }
                // 240 IF LEN A$=2 AND R>0 AND R<10 AND C>0 AND C<10 THEN GOTO 270
                #[rustfmt::skip]
                if zx.line(240)?
                    && zx
                        .test(
                            len(A_STR)
                                .eq(2)
                                .and(R.gt(0))
                                .and(R.lt(10))
                                .and(C.gt(0))
                                .and(C.lt(10)),
                        )?
                {
                    zx.goto(270)?;
                } else {
                    // 250 PRINT AT 20,0;"TYPE TWO DIGITS, EACH 1 TO 9.   "
                    if zx.line(250)? {
                        zx.at(20, 0)?;
                        zx.println("TYPE TWO DIGITS, EACH 1 TO 9.   ")?;
                    }
                    // 260 GOTO 210
                    if zx.line(260)? {
                        zx.goto(210)?;
                        continue;
                    }
                };
                // 270 LET N=S(10*R+C)
                if zx.line(270)? {
                    zx.set(N, S_ARRAY.at(10 * R + C))?;
                }
                // 280 IF N>=0 THEN GOTO 300
                if zx.line(280)? && zx.test(N.ge(0))? {
                    zx.goto(300)?;
                    break;
                }
                // 290 PRINT AT 20,0;"YOU HAVE FIRED THERE ALREADY.   "
                if zx.line(290)? {
                    zx.at(20, 0)?;
                    zx.println("YOU HAVE FIRED THERE ALREADY.   ")?;
                }
                // 295 GOTO 210
                if zx.line(295)? {
                    zx.goto(210)?;
                    continue;
                }
                break;
            }
            // 300 REM FIRE
            zx.line(300)?;
            // 310 LET S(10*R+C)=-1
            if zx.line(310)? {
                zx.set(S_ARRAY.at(10 * R + C), -1)?;
            }
            // 320 LET SHOTS=SHOTS-1
            if zx.line(320)? {
                zx.set(SHOTS, SHOTS - 1)?;
            }
            // 330 PRINT AT 2*R,2*C;"*";AT 18,22;SHOTS;" "
            if zx.line(330)? {
                zx.at(2 * R, 2 * C)?;
                zx.print("*")?;
                zx.at(18, 22)?;
                zx.print(SHOTS)?;
                zx.println(" ")?;
            }
            // 340 IF N THEN GOTO 370
            if zx.line(340)? && zx.test(N)? {
                zx.goto(370)?;
            } else {
                // 350 PRINT AT 2*R,2*C;"O";AT 20,0;"SPLASH. NOTHING THERE.          "
                if zx.line(350)? {
                    zx.at(2 * R, 2 * C)?;
                    zx.print("O")?;
                    zx.at(20, 0)?;
                    zx.println("SPLASH. NOTHING THERE.          ")?;
                }
                // 360 GOTO 430
                if zx.line(360)? {
                    zx.goto(430)?;
                }
            }
            // 370 PRINT AT 2*R,2*C;"%X";AT 20,0;"A HIT. WHERE IS THE OTHER HALF? "
            if zx.line(370)? {
                zx.at(2 * R, 2 * C)?;
                zx.print("%X")?;
                zx.at(20, 0)?;
                zx.println("A HIT. WHERE IS THE OTHER HALF? ")?;
            }
            // 380 LET H(N)=H(N)+1
            if zx.line(380)? {
                zx.set(H_ARRAY.at(N), H_ARRAY.at(N) + 1)?;
            }
            // 390 IF H(N)=1 THEN GOTO 430
            if zx.line(390)? && zx.test(H_ARRAY.at(N).eq(1))? {
                zx.goto(430)?;
            } else {
                // 400 LET AFLOAT=AFLOAT-1
                if zx.line(400)? {
                    zx.set(AFLOAT, AFLOAT - 1)?;
                }
                // 410 GOSUB 700
                if zx.line(410)? {
                    zx.gosub(700)?;
                }
                // 420 PRINT AT 3*N,22;"  SUNK   ";AT 3*N+1,22;"\,,\,,\,,\.:\:.\,,\,,\,,\,,";AT 20,0;"YOU HAVE SUNK A BATTLESHIP.     "
                if zx.line(420)? {
                    zx.at(3 * N, 22)?;
                    zx.print("  SUNK   ")?;
                    zx.at(3 * N + 1, 22)?;
                    zx.print(r"\,,\,,\,,\.:\:.\,,\,,\,,\,,")?;
                    zx.at(20, 0)?;
                    zx.println("YOU HAVE SUNK A BATTLESHIP.     ")?;
                }
            }
            // 430 IF AFLOAT AND SHOTS THEN GOTO 200
            if zx.line(430)? && zx.test(AFLOAT.and(SHOTS))? {
                zx.goto(200)?;
                continue;
            }
            break;
        }
        // 500 REM THE BATTLE IS OVER
        zx.line(500)?;
        // 510 IF NOT AFLOAT THEN PRINT AT 20,0;"\::\::\::%Y%O%U\::%W%I%N%:\::%T%H%E\::%F%L%E%E%T\::%I%S\::%S%U%N%K\::\::\::"
        if zx.line(510)? && zx.test(not(AFLOAT))? {
            zx.at(20, 0)?;
            #[rustfmt::skip]
            zx.println(
                r"\::\::\::%Y%O%U\::%W%I%N%:\::%T%H%E\::%F%L%E%E%T\::%I%S\::%S%U%N%K\::\::\::",
            )?;
        }
        // 520 IF AFLOAT THEN PRINT AT 20,0;"\::\::%N%O\::%T%O%R%P%E%D%O%E%S\::%L%E%F%T%:\::%Y%O%U\::%L%O%S%E\::\::\::"
        if zx.line(520)? && zx.test(AFLOAT)? {
            zx.at(20, 0)?;
            #[rustfmt::skip]
            zx.println(
                r"\::\::%N%O\::%T%O%R%P%E%D%O%E%S\::%L%E%F%T%:\::%Y%O%U\::%L%O%S%E\::\::\::",
            )?;
        }
        // 530 FOR N=1 TO 4
        if zx.line(530)? {
            zx.for_to(N, 1, 4)?;
        }
        loop {
            // 540 IF H(N)<2 THEN GOSUB 700
            if zx.line(540)? && zx.test(H_ARRAY.at(N).lt(2))? {
                zx.gosub(700)?;
            }
            // 550 NEXT N
            if zx.line(550)? && zx.next(N)? {
                continue;
            }
            break;
        }
        // 560 PRINT AT 21,0;"ANOTHER PATROL? Y OR N.         "
        if zx.line(560)? {
            zx.at(21, 0)?;
            zx.println("ANOTHER PATROL? Y OR N.         ")?;
        }
        loop {
            // 570 INPUT A$
            if zx.line(570)? {
                zx.input(A_STR)?;
            }
            // 580 IF A$="Y" OR A$="YES" THEN GOTO 100
            if zx.line(580)? && zx.test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
                zx.goto(100)?;
                continue 'line_100;
            }
            // 590 IF A$<>"N" AND A$<>"NO" THEN GOTO 570
            if zx.line(590)? && zx.test(A_STR.ne("N").and(A_STR.ne("NO")))? {
                zx.goto(570)?;
                continue;
            }
            break;
        }
        break;
    }
    // 600 PRINT AT 21,0;"THANK YOU FOR PLAYING. "
    if zx.line(600)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING. ")?;
    }
    // 610 STOP
    if zx.line(610)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_700(zx: &mut Basic) -> Flow {
    // 700 REM SHOW SHIP N ON THE CHART
    zx.line(700)?;
    // 710 LET R=INT (B(N)/10)
    if zx.line(710)? {
        zx.set(R, int(B_ARRAY.at(N) / 10))?;
    }
    // 720 LET Y=2*R
    if zx.line(720)? {
        zx.set(Y, 2 * R)?;
    }
    // 730 LET X=2*(B(N)-10*R)
    if zx.line(730)? {
        zx.set(X, 2 * (B_ARRAY.at(N) - 10 * R))?;
    }
    // 740 LET DOWN=E(N)-B(N)>1
    if zx.line(740)? {
        zx.set(DOWN, (E_ARRAY.at(N) - B_ARRAY.at(N)).gt(1))?;
    }
    // 750 PRINT AT Y,X;"\::%X"(1+(S(B(N))<0));AT Y+DOWN,X+1-DOWN;"\::";AT Y+2*DOWN,X+2-2*DOWN;"\::%X"(1+(S(E(N))<0))
    if zx.line(750)? {
        zx.at(Y, X)?;
        zx.print(text(r"\::%X").slice(1 + S_ARRAY.at(B_ARRAY.at(N)).lt(0)))?;
        zx.at(Y + DOWN, X + 1 - DOWN)?;
        zx.print(r"\::")?;
        zx.at(Y + 2 * DOWN, X + 2 - 2 * DOWN)?;
        zx.println(text(r"\::%X").slice(1 + S_ARRAY.at(E_ARRAY.at(N)).lt(0)))?;
    }
    // 760 RETURN
    if zx.line(760)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1000(zx: &mut Basic) -> Flow {
    // 1000 REM DRAW THE CHART
    zx.line(1000)?;
    // 1010 CLS
    if zx.line(1010)? {
        zx.cls()?;
    }
    // 1020 PRINT "\::\::\::\::\::\::\::\::\::\::%B%A%T%T%L%E%S%H%I%P%S\::\::\::\::\::\::\::\::\::\::\::";AT 1,0;"\::\::%1\::%2\::%3\::%4\::%5\::%6\::%7\::%8\::%9\::\::"
    if zx.line(1020)? {
        #[rustfmt::skip]
        zx.print(
            r"\::\::\::\::\::\::\::\::\::\::%B%A%T%T%L%E%S%H%I%P%S\::\::\::\::\::\::\::\::\::\::\::",
        )?;
        zx.at(1, 0)?;
        zx.println(r"\::\::%1\::%2\::%3\::%4\::%5\::%6\::%7\::%8\::%9\::\::")?;
    }
    // 1030 FOR R=1 TO 9
    if zx.line(1030)? {
        zx.for_to(R, 1, 9)?;
    }
    loop {
        // 1040 PRINT CHR$ (156+R);" . . . . . . . . . \::";TAB 0;"\::";TAB 20;"\::"
        if zx.line(1040)? {
            zx.print(chr(156 + R))?;
            zx.print(r" . . . . . . . . . \::")?;
            zx.tab(0)?;
            zx.print(r"\::")?;
            zx.tab(20)?;
            zx.println(r"\::")?;
        }
        // 1050 NEXT R
        if zx.line(1050)? && zx.next(R)? {
            continue;
        }
        break;
    }
    // 1060 FOR N=1 TO 4
    if zx.line(1060)? {
        zx.for_to(N, 1, 4)?;
    }
    loop {
        // 1070 PRINT AT 3*N,22;" \ .\. \.:\:.\ .\.   ";AT 3*N+1,22;"\':\::\::\::\::\::\::\::\' "
        if zx.line(1070)? {
            zx.at(3 * N, 22)?;
            zx.print(r" \ .\. \.:\:.\ .\.   ")?;
            zx.at(3 * N + 1, 22)?;
            zx.println(r"\':\::\::\::\::\::\::\::\' ")?;
        }
        // 1080 NEXT N
        if zx.line(1080)? && zx.next(N)? {
            continue;
        }
        break;
    }
    // 1090 PRINT AT 19,1;"\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..";AT 17,22;"TORPEDOES";AT 18,22;SHOTS;AT 21,0;"FIRE AT? ROW THEN COLUMN: 52"
    if zx.line(1090)? {
        zx.at(19, 1)?;
        zx.print(r"\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..")?;
        zx.at(17, 22)?;
        zx.print("TORPEDOES")?;
        zx.at(18, 22)?;
        zx.print(SHOTS)?;
        zx.at(21, 0)?;
        zx.println("FIRE AT? ROW THEN COLUMN: 52")?;
    }
    // 1100 RETURN
    if zx.line(1100)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_2000(zx: &mut Basic) -> Flow {
    // 2000 REM THE ORDERS
    zx.line(2000)?;
    // 2010 PRINT "\::\::\::\::\::\::\::\::\::\::%B%A%T%T%L%E%S%H%I%P%S\::\::\::\::\::\::\::\::\::\::\::"
    if zx.line(2010)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::\::\::%B%A%T%T%L%E%S%H%I%P%S\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 2020 PRINT AT 2,14;"\:  \. ";AT 3,13;"\ :\::\ :\: ";AT 4,7;"\''\''\::\. \ .\::\::\::\::\::\::\. \ .\::\''\''";AT 5,5;"\':\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\:'";AT 6,0;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##"
    if zx.line(2020)? {
        zx.at(2, 14)?;
        zx.print(r"\:  \. ")?;
        zx.at(3, 13)?;
        zx.print(r"\ :\::\ :\: ")?;
        zx.at(4, 7)?;
        zx.print(r"\''\''\::\. \ .\::\::\::\::\::\::\. \ .\::\''\''")?;
        zx.at(5, 5)?;
        #[rustfmt::skip]
        zx.print(r"\':\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\:'")?;
        zx.at(6, 0)?;
        #[rustfmt::skip]
        zx.println(
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
        )?;
    }
    // 2030 PRINT AT 8,0;"FOUR BATTLESHIPS ARE HUNTING";AT 9,0;"YOUR SUBMARINE, AND THE RADAR IS";AT 10,0;"OUT. EACH COVERS TWO SQUARES,";AT 11,0;"ACROSS OR DOWN."
    if zx.line(2030)? {
        zx.at(8, 0)?;
        zx.print("FOUR BATTLESHIPS ARE HUNTING")?;
        zx.at(9, 0)?;
        zx.print("YOUR SUBMARINE, AND THE RADAR IS")?;
        zx.at(10, 0)?;
        zx.print("OUT. EACH COVERS TWO SQUARES,")?;
        zx.at(11, 0)?;
        zx.println("ACROSS OR DOWN.")?;
    }
    // 2040 PRINT AT 13,0;"SINK THEM WITH 45 TORPEDOES.";AT 14,0;"52 FIRES AT ROW 5, COLUMN 2.";AT 16,5;"%X A HIT     O A MISS"
    if zx.line(2040)? {
        zx.at(13, 0)?;
        zx.print("SINK THEM WITH 45 TORPEDOES.")?;
        zx.at(14, 0)?;
        zx.print("52 FIRES AT ROW 5, COLUMN 2.")?;
        zx.at(16, 5)?;
        zx.println("%X A HIT     O A MISS")?;
    }
    // 2050 PRINT AT 20,6;"PRESS ENTER TO DIVE"
    if zx.line(2050)? {
        zx.at(20, 6)?;
        zx.println("PRESS ENTER TO DIVE")?;
    }
    // 2060 RETURN
    if zx.line(2060)? {
        return zx.ret();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Battleships";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Find and sink four hidden battleships before your torpedoes run out.";
    let game = game.about(about);
    let keys = [
        ("newline", "fire at the row and column that you have typed, such as 52"),
    ];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
