// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_STR: StringVariable = string('A');
const BEST: Variable = variable("BEST");
const C: Variable = variable("C");
const DOTS: Variable = variable("DOTS");
const D_STR: StringVariable = string('D');
const E_STR: StringVariable = string('E');
const G_STR: StringVariable = string('G');
const H_STR: StringVariable = string('H');
const I: Variable = variable("I");
const N: Variable = variable("N");
const R: Variable = variable("R");
const S_STR: StringVariable = string('S');
const T: Variable = variable("T");
const V: Variable = variable("V");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (700, subroutine_700),
    (800, subroutine_800),
    (2000, subroutine_2000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM SIMPLE SIMON
    zx.line(10)?;
    // 20 FAST
    if zx.line(20)? {
        zx.fast()?;
    }
    // 30 GOSUB 2000
    if zx.line(30)? {
        zx.gosub(2000)?;
    }
    // 40 SLOW
    if zx.line(40)? {
        zx.slow()?;
    }
    // 50 INPUT A$
    if zx.line(50)? {
        zx.input(A_STR)?;
    }
    // 60 RAND
    if zx.line(60)? {
        zx.rand(0)?;
    }
    'line_100: loop {
        // 100 REM A NEW ROUND
        zx.line(100)?;
        // 110 LET S$=""
        if zx.line(110)? {
            zx.set(S_STR, "")?;
        }
        // 120 PRINT AT 17,6;"...................."
        if zx.line(120)? {
            zx.at(17, 6)?;
            zx.println("....................")?;
        }
        // 130 FOR N=1 TO 20
        if zx.line(130)? {
            zx.for_to(N, 1, 20)?;
        }
        loop {
            // 200 REM ADD A CHARACTER
            zx.line(200)?;
            // 210 PRINT AT 19,0;"                                ";"WATCH CLOSELY.                  ";"                                "
            if zx.line(210)? {
                zx.at(19, 0)?;
                zx.print("                                ")?;
                zx.print("WATCH CLOSELY.                  ")?;
                zx.println("                                ")?;
            }
            // 220 LET C=CODE "2"+INT (RND*34)
            if zx.line(220)? {
                zx.set(C, code("2") + int(RND * 34))?;
            }
            // 230 LET S$=S$+CHR$ C
            if zx.line(230)? {
                zx.set(S_STR, S_STR + chr(C))?;
            }
            // 240 FOR R=1 TO 8
            if zx.line(240)? {
                zx.for_to(R, 1, 8)?;
            }
            loop {
                // 250 LET DOTS=PEEK (7679+8*C+R)
                if zx.line(250)? {
                    zx.set(DOTS, peek(7679 + 8 * C + R))?;
                }
                // 260 LET V=INT (DOTS/16)
                if zx.line(260)? {
                    zx.set(V, int(DOTS / 16))?;
                }
                // 270 LET G$(N,R)=H$(V+1)+H$(DOTS-16*V+1)
                if zx.line(270)? {
                    #[rustfmt::skip]
                    zx.set(G_STR.at((N, R)), H_STR.at(V + 1) + H_STR.at(DOTS - 16 * V + 1))?;
                }
                // 280 NEXT R
                if zx.line(280)? && zx.next(R)? {
                    continue;
                }
                break;
            }
            // 300 REM SHOW THE SEQUENCE
            zx.line(300)?;
            // 310 FOR I=1 TO N
            if zx.line(310)? {
                zx.for_to(I, 1, N)?;
            }
            loop {
                // 320 GOSUB 700
                if zx.line(320)? {
                    zx.gosub(700)?;
                }
                // 330 FOR T=N TO 23 STEP .5
                if zx.line(330)? {
                    zx.for_step(T, N, 23, 0.4999999999)?;
                }
                loop {
                    // 340 NEXT T
                    if zx.line(340)? && zx.next(T)? {
                        continue;
                    }
                    break;
                }
                // 350 GOSUB 800
                if zx.line(350)? {
                    zx.gosub(800)?;
                }
                // 360 NEXT I
                if zx.line(360)? && zx.next(I)? {
                    continue;
                }
                break;
            }
            // 400 REM HEAR IT BACK
            zx.line(400)?;
            // 410 PRINT AT 20,0;"WHAT DID SIMON SAY?";AT 21,0;"TYPE ";"ALL " AND N>1;N;", THEN ENTER."
            if zx.line(410)? {
                zx.at(20, 0)?;
                zx.print("WHAT DID SIMON SAY?")?;
                zx.at(21, 0)?;
                zx.print("TYPE ")?;
                zx.print(text("ALL ").and(N.gt(1)))?;
                zx.print(N)?;
                zx.println(", THEN ENTER.")?;
            }
            loop {
                // 420 INPUT A$
                if zx.line(420)? {
                    zx.input(A_STR)?;
                }
                // 430 IF LEN A$=N THEN GOTO 460
                if zx.line(430)? && zx.test(len(A_STR).eq(N))? {
                    zx.goto(460)?;
                    break;
                }
                // 440 PRINT AT 20,0;"THAT IS THE WRONG LENGTH.       "
                if zx.line(440)? {
                    zx.at(20, 0)?;
                    zx.println("THAT IS THE WRONG LENGTH.       ")?;
                }
                // 450 GOTO 420
                if zx.line(450)? {
                    zx.goto(420)?;
                    continue;
                }
                break;
            }
            // 460 IF A$<>S$ THEN GOTO 520
            if zx.line(460)? && zx.test(A_STR.ne(S_STR))? {
                zx.goto(520)?;
                break;
            }
            // 470 IF N>BEST THEN LET BEST=N
            if zx.line(470)? && zx.test(N.gt(BEST))? {
                zx.set(BEST, N)?;
            }
            // 480 PRINT AT 17,5+N;"\::";AT 11,26;BEST
            if zx.line(480)? {
                zx.at(17, 5 + N)?;
                zx.print(r"\::")?;
                zx.at(11, 26)?;
                zx.println(BEST)?;
            }
            // 490 NEXT N
            if zx.line(490)? && zx.next(N)? {
                continue;
            }
            break;
        }
        // 500 PRINT AT 20,0;"\::\::\::%A%L%L\::%T%W%E%N%T%Y\::%R%I%G%H%T%:\::%Y%O%U\::%W%I%N\::\::\::\::"
        if zx.line(500)? {
            zx.at(20, 0)?;
            #[rustfmt::skip]
            zx.println(
                r"\::\::\::%A%L%L\::%T%W%E%N%T%Y\::%R%I%G%H%T%:\::%Y%O%U\::%W%I%N\::\::\::\::",
            )?;
        }
        // 510 GOTO 600
        if zx.line(510)? {
            zx.goto(600)?;
        }
        // 520 REM SHOW THE FIRST MISTAKE
        zx.line(520)?;
        // 530 FOR I=1 TO N
        if zx.line(530)? {
            zx.for_to(I, 1, N)?;
        }
        loop {
            // 540 IF A$(I)=S$(I) THEN NEXT I
            if zx.line(540)? && zx.test(A_STR.at(I).eq(S_STR.at(I)))? && zx.next(I)? {
                continue;
            }
            break;
        }
        // 550 GOSUB 700
        if zx.line(550)? {
            zx.gosub(700)?;
        }
        // 560 PRINT AT 19,0;"SIMON SAID ";S$;AT 20,0;"WRONG: NOT                      ";AT 20,11;A$
        if zx.line(560)? {
            zx.at(19, 0)?;
            zx.print("SIMON SAID ")?;
            zx.print(S_STR)?;
            zx.at(20, 0)?;
            zx.print("WRONG: NOT                      ")?;
            zx.at(20, 11)?;
            zx.println(A_STR)?;
        }
        // 600 REM THE ROUND IS OVER
        zx.line(600)?;
        // 610 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
        if zx.line(610)? {
            zx.at(21, 0)?;
            zx.println("ANOTHER ROUND? Y OR N.          ")?;
        }
        loop {
            // 620 INPUT A$
            if zx.line(620)? {
                zx.input(A_STR)?;
            }
            // 630 IF A$="N" OR A$="NO" THEN GOTO 670
            if zx.line(630)? && zx.test(A_STR.eq("N").or(A_STR.eq("NO")))? {
                zx.goto(670)?;
                break 'line_100;
            }
            // 640 IF A$<>"Y" AND A$<>"YES" THEN GOTO 620
            if zx.line(640)? && zx.test(A_STR.ne("Y").and(A_STR.ne("YES")))? {
                zx.goto(620)?;
                continue;
            }
            break;
        }
        // 650 GOSUB 800
        if zx.line(650)? {
            zx.gosub(800)?;
        }
        // 660 GOTO 100
        if zx.line(660)? {
            zx.goto(100)?;
            continue;
        }
        break;
    }
    // 670 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    if zx.line(670)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.")?;
    }
    // 680 STOP
    if zx.line(680)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_700(zx: &mut Basic) -> Flow {
    // 700 REM SHOW CHARACTER I
    zx.line(700)?;
    // 710 PRINT AT 7,12;G$(I,1);AT 8,12;G$(I,2);AT 9,12;G$(I,3);AT 10,12;G$(I,4);AT 11,12;G$(I,5);AT 12,12;G$(I,6);AT 13,12;G$(I,7);AT 14,12;G$(I,8)
    if zx.line(710)? {
        zx.at(7, 12)?;
        zx.print(G_STR.at((I, 1)))?;
        zx.at(8, 12)?;
        zx.print(G_STR.at((I, 2)))?;
        zx.at(9, 12)?;
        zx.print(G_STR.at((I, 3)))?;
        zx.at(10, 12)?;
        zx.print(G_STR.at((I, 4)))?;
        zx.at(11, 12)?;
        zx.print(G_STR.at((I, 5)))?;
        zx.at(12, 12)?;
        zx.print(G_STR.at((I, 6)))?;
        zx.at(13, 12)?;
        zx.print(G_STR.at((I, 7)))?;
        zx.at(14, 12)?;
        zx.println(G_STR.at((I, 8)))?;
    }
    // 720 RETURN
    if zx.line(720)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_800(zx: &mut Basic) -> Flow {
    // 800 REM RUB IT OUT
    zx.line(800)?;
    // 810 PRINT AT 7,12;E$;AT 8,12;E$;AT 9,12;E$;AT 10,12;E$;AT 11,12;E$;AT 12,12;E$;AT 13,12;E$;AT 14,12;E$
    if zx.line(810)? {
        zx.at(7, 12)?;
        zx.print(E_STR)?;
        zx.at(8, 12)?;
        zx.print(E_STR)?;
        zx.at(9, 12)?;
        zx.print(E_STR)?;
        zx.at(10, 12)?;
        zx.print(E_STR)?;
        zx.at(11, 12)?;
        zx.print(E_STR)?;
        zx.at(12, 12)?;
        zx.print(E_STR)?;
        zx.at(13, 12)?;
        zx.print(E_STR)?;
        zx.at(14, 12)?;
        zx.println(E_STR)?;
    }
    // 820 RETURN
    if zx.line(820)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_2000(zx: &mut Basic) -> Flow {
    // 2000 REM LAY OUT THE SCREEN
    zx.line(2000)?;
    // 2010 PRINT "\::\::\::\::\::\::\::\::\::\::%S%I%M%P%L%E\::%S%I%M%O%N\::\::\::\::\::\::\::\::\::\::"
    if zx.line(2010)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::\::\::%S%I%M%P%L%E\::%S%I%M%O%N\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 2020 PRINT AT 2,0;"SIMON FLASHES UP LETTERS AND";AT 3,0;"DIGITS, ONE MORE EACH TIME. TYPE";AT 4,0;"THEM BACK IN ORDER. 20 WINS."
    if zx.line(2020)? {
        zx.at(2, 0)?;
        zx.print("SIMON FLASHES UP LETTERS AND")?;
        zx.at(3, 0)?;
        zx.print("DIGITS, ONE MORE EACH TIME. TYPE")?;
        zx.at(4, 0)?;
        zx.println("THEM BACK IN ORDER. 20 WINS.")?;
    }
    // 2030 PRINT AT 6,10;"\##\##\##\##\##\##\##\##\##\##\##\##";AT 15,10;"\##\##\##\##\##\##\##\##\##\##\##\##"
    if zx.line(2030)? {
        zx.at(6, 10)?;
        zx.print(r"\##\##\##\##\##\##\##\##\##\##\##\##")?;
        zx.at(15, 10)?;
        zx.println(r"\##\##\##\##\##\##\##\##\##\##\##\##")?;
    }
    // 2040 FOR R=7 TO 14
    if zx.line(2040)? {
        zx.for_to(R, 7, 14)?;
    }
    loop {
        // 2050 PRINT AT R,10;"\##          \##"
        if zx.line(2050)? {
            zx.at(R, 10)?;
            zx.println(r"\##          \##")?;
        }
        // 2060 NEXT R
        if zx.line(2060)? && zx.next(R)? {
            continue;
        }
        break;
    }
    // 2070 PRINT AT 10,25;"BEST";AT 11,26;"0";AT 20,0;"PRESS ENTER WHEN YOU ARE READY."
    if zx.line(2070)? {
        zx.at(10, 25)?;
        zx.print("BEST")?;
        zx.at(11, 26)?;
        zx.print("0")?;
        zx.at(20, 0)?;
        zx.println("PRESS ENTER WHEN YOU ARE READY.")?;
    }
    // 2080 LET BEST=0
    if zx.line(2080)? {
        zx.set(BEST, 0)?;
    }
    // 2090 DIM E$(8)
    if zx.line(2090)? {
        zx.dim(E_STR, 8)?;
    }
    // 2100 DIM G$(20,8,8)
    if zx.line(2100)? {
        zx.dim(G_STR, (20, 8, 8))?;
    }
    // 2110 DIM H$(16,4)
    if zx.line(2110)? {
        zx.dim(H_STR, (16, 4))?;
    }
    // 2120 LET D$="   \::\:: \::\::"
    if zx.line(2120)? {
        zx.set(D_STR, r"   \::\:: \::\::")?;
    }
    // 2130 FOR I=0 TO 3
    if zx.line(2130)? {
        zx.for_to(I, 0, 3)?;
    }
    loop {
        // 2140 FOR R=0 TO 3
        if zx.line(2140)? {
            zx.for_to(R, 0, 3)?;
        }
        loop {
            // 2150 LET H$(4*I+R+1)=D$(2*I+1 TO 2*I+2)+D$(2*R+1 TO 2*R+2)
            if zx.line(2150)? {
                #[rustfmt::skip]
                zx.set(
                    H_STR.at(4 * I + R + 1),
                    D_STR.at(span(2 * I + 1, 2 * I + 2))
                        + D_STR.at(span(2 * R + 1, 2 * R + 2)),
                )?;
            }
            // 2160 NEXT R
            if zx.line(2160)? && zx.next(R)? {
                continue;
            }
            break;
        }
        // 2170 NEXT I
        if zx.line(2170)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 2180 RETURN
    if zx.line(2180)? {
        return zx.ret();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Simple Simon";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Remember an ever longer and faster sequence of giant letters and digits.";
    let game = game.about(about);
    let keys = [("newline", "enter the sequence that you have typed")];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
