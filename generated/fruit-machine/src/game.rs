// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_STR: StringVariable = string('A');
const B_STR: StringVariable = string('B');
const DOLLARS: Variable = variable("DOLLARS");
const E_STR: StringVariable = string('E');
const HALVES: Variable = variable("HALVES");
const I: Variable = variable("I");
const J: Variable = variable("J");
const M_STR: StringVariable = string('M');
const PULLED: Variable = variable("PULLED");
const P_STR: StringVariable = string('P');
const R_ARRAY: Array = array('R');
const S: Variable = variable("S");
const S_STR: StringVariable = string('S');
const W_ARRAY: Array = array('W');
const X: Variable = variable("X");
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (600, subroutine_600),
    (700, subroutine_700),
    (2000, subroutine_2000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM FRUIT MACHINE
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
    'line_100: loop {
        // 100 REM A NEW PURSE
        zx.line(100)?;
        // 110 LET HALVES=20
        if zx.line(110)? {
            zx.set(HALVES, 20)?;
        }
        // 120 LET PULLED=0
        if zx.line(120)? {
            zx.set(PULLED, 0)?;
        }
        // 130 GOSUB 700
        if zx.line(130)? {
            zx.gosub(700)?;
        }
        // 140 PRINT AT 20,0;"MATCH ALL THREE, OR LOSE 50C.   "
        if zx.line(140)? {
            zx.at(20, 0)?;
            zx.println("MATCH ALL THREE, OR LOSE 50C.   ")?;
        }
        // 200 REM WAIT FOR A PULL
        zx.line(200)?;
        // 210 PRINT AT 21,0;"ENTER TO PULL, Q TO CASH IN.    "
        if zx.line(210)? {
            zx.at(21, 0)?;
            zx.println("ENTER TO PULL, Q TO CASH IN.    ")?;
        }
        loop {
            // 220 INPUT A$
            if zx.line(220)? {
                zx.input(A_STR)?;
            }
            // 230 IF A$="Q" THEN GOTO 500
            if zx.line(230)? && zx.test(A_STR.eq("Q"))? {
                zx.goto(500)?;
                break;
            }
            // 240 IF A$="" THEN GOTO 300
            if zx.line(240)? && zx.test(A_STR.eq(""))? {
                zx.goto(300)?;
            } else {
                // 250 PRINT AT 20,0;"JUST ENTER, OR Q AND ENTER.     "
                if zx.line(250)? {
                    zx.at(20, 0)?;
                    zx.println("JUST ENTER, OR Q AND ENTER.     ")?;
                }
                // 260 GOTO 220
                if zx.line(260)? {
                    zx.goto(220)?;
                    continue;
                }
            }
            // 300 REM SPIN THE REELS
            zx.line(300)?;
            // 305 IF NOT PULLED THEN RAND
            if zx.line(305)? && zx.test(not(PULLED))? {
                zx.rand(0)?;
            }
            // 310 LET PULLED=1
            if zx.line(310)? {
                zx.set(PULLED, 1)?;
            }
            // 315 PRINT AT 20,0;E$;AT 3,31;" ";AT 4,31;" ";AT 5,31;" ";AT 6,31;"O"
            if zx.line(315)? {
                zx.at(20, 0)?;
                zx.print(E_STR)?;
                zx.at(3, 31)?;
                zx.print(" ")?;
                zx.at(4, 31)?;
                zx.print(" ")?;
                zx.at(5, 31)?;
                zx.print(" ")?;
                zx.at(6, 31)?;
                zx.println("O")?;
            }
            // 320 PRINT AT 4,2;B$;TAB 2;B$;TAB 2;B$;TAB 2;B$;TAB 2;B$;TAB 2;B$
            if zx.line(320)? {
                zx.at(4, 2)?;
                zx.print(B_STR)?;
                zx.tab(2)?;
                zx.print(B_STR)?;
                zx.tab(2)?;
                zx.print(B_STR)?;
                zx.tab(2)?;
                zx.print(B_STR)?;
                zx.tab(2)?;
                zx.print(B_STR)?;
                zx.tab(2)?;
                zx.println(B_STR)?;
            }
            // 335 PRINT AT 3,31;"O";AT 4,31;"\: ";AT 5,31;"\: ";AT 6,31;"\: "
            if zx.line(335)? {
                zx.at(3, 31)?;
                zx.print("O")?;
                zx.at(4, 31)?;
                zx.print(r"\: ")?;
                zx.at(5, 31)?;
                zx.print(r"\: ")?;
                zx.at(6, 31)?;
                zx.println(r"\: ")?;
            }
            // 340 FOR I=1 TO 3
            if zx.line(340)? {
                zx.for_to(I, 1, 3)?;
            }
            loop {
                // 345 LET R(I)=CODE S$(INT (RND*9)+1)-28
                if zx.line(345)? {
                    zx.set(R_ARRAY.at(I), code(S_STR.at(int(RND * 9) + 1)) - 28)?;
                }
                // 350 FOR J=2 TO 3
                if zx.line(350)? {
                    zx.for_to(J, 2, 3)?;
                }
                loop {
                    // 355 LET S=R(I)+J-3*(R(I)+J>3)
                    if zx.line(355)? {
                        zx.set(S, R_ARRAY.at(I) + J - 3 * (R_ARRAY.at(I) + J).gt(3))?;
                    }
                    // 360 GOSUB 600
                    if zx.line(360)? {
                        zx.gosub(600)?;
                    }
                    // 365 NEXT J
                    if zx.line(365)? && zx.next(J)? {
                        continue;
                    }
                    break;
                }
                // 370 NEXT I
                if zx.line(370)? && zx.next(I)? {
                    continue;
                }
                break;
            }
            // 400 REM SETTLE UP
            zx.line(400)?;
            // 410 IF R(1)=R(2) AND R(2)=R(3) THEN GOTO 470
            #[rustfmt::skip]
            if zx.line(410)?
                && zx
                    .test(
                        R_ARRAY
                            .at(1)
                            .eq(R_ARRAY.at(2))
                            .and(R_ARRAY.at(2).eq(R_ARRAY.at(3))),
                    )?
            {
                zx.goto(470)?;
            } else {
                // 420 LET HALVES=HALVES-1
                if zx.line(420)? {
                    zx.set(HALVES, HALVES - 1)?;
                }
                // 430 PRINT AT 20,0;"NO MATCH. YOU LOSE 50C."
                if zx.line(430)? {
                    zx.at(20, 0)?;
                    zx.println("NO MATCH. YOU LOSE 50C.")?;
                }
                // 440 GOSUB 700
                if zx.line(440)? {
                    zx.gosub(700)?;
                }
                // 450 IF HALVES THEN GOTO 220
                if zx.line(450)? && zx.test(HALVES)? {
                    zx.goto(220)?;
                    continue;
                }
                // 460 PRINT AT 20,0;"YOU ARE BROKE, AND NO CREDIT.   "
                if zx.line(460)? {
                    zx.at(20, 0)?;
                    zx.println("YOU ARE BROKE, AND NO CREDIT.   ")?;
                }
                // 465 GOTO 520
                if zx.line(465)? {
                    zx.goto(520)?;
                    break;
                }
            };
            // 470 LET HALVES=HALVES+W(S)
            if zx.line(470)? {
                zx.set(HALVES, HALVES + W_ARRAY.at(S))?;
            }
            // 475 PRINT AT 20,0;"\::%T%H%R%E%E\::%O%F\::%A\::%K%I%N%D\:: YOU WIN $";W(S)/2
            if zx.line(475)? {
                zx.at(20, 0)?;
                zx.print(r"\::%T%H%R%E%E\::%O%F\::%A\::%K%I%N%D\:: YOU WIN $")?;
                zx.println(W_ARRAY.at(S) / 2)?;
            }
            // 480 GOSUB 700
            if zx.line(480)? {
                zx.gosub(700)?;
            }
            // 490 GOTO 220
            if zx.line(490)? {
                zx.goto(220)?;
                continue;
            }
            break;
        }
        // 500 REM THE GAME IS OVER
        zx.line(500)?;
        // 510 PRINT AT 20,0;E$;AT 20,0;"YOU WALK AWAY WITH ";M$
        if zx.line(510)? {
            zx.at(20, 0)?;
            zx.print(E_STR)?;
            zx.at(20, 0)?;
            zx.print("YOU WALK AWAY WITH ")?;
            zx.println(M_STR)?;
        }
        // 520 PRINT AT 21,0;"ANOTHER GAME? Y OR N.           "
        if zx.line(520)? {
            zx.at(21, 0)?;
            zx.println("ANOTHER GAME? Y OR N.           ")?;
        }
        loop {
            // 530 INPUT A$
            if zx.line(530)? {
                zx.input(A_STR)?;
            }
            // 540 IF A$="Y" OR A$="YES" THEN GOTO 100
            if zx.line(540)? && zx.test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
                zx.goto(100)?;
                continue 'line_100;
            }
            // 550 IF A$<>"N" AND A$<>"NO" THEN GOTO 530
            if zx.line(550)? && zx.test(A_STR.ne("N").and(A_STR.ne("NO")))? {
                zx.goto(530)?;
                continue;
            }
            break;
        }
        break;
    }
    // 560 PRINT AT 21,0;"THANK YOU FOR PLAYING.          "
    if zx.line(560)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.          ")?;
    }
    // 570 STOP
    if zx.line(570)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_600(zx: &mut Basic) -> Flow {
    // 600 REM SHOW SYMBOL S ON REEL I
    zx.line(600)?;
    // 610 LET X=9*I-7
    if zx.line(610)? {
        zx.set(X, 9 * I - 7)?;
    }
    // 620 PRINT AT 4,X;P$(S, TO 8);TAB X;P$(S,9 TO 16);TAB X;P$(S,17 TO 24);TAB X;P$(S,25 TO 32);TAB X;P$(S,33 TO 40);TAB X;P$(S,41 TO )
    if zx.line(620)? {
        zx.at(4, X)?;
        zx.print(P_STR.at((S, span_to(8))))?;
        zx.tab(X)?;
        zx.print(P_STR.at((S, span(9, 16))))?;
        zx.tab(X)?;
        zx.print(P_STR.at((S, span(17, 24))))?;
        zx.tab(X)?;
        zx.print(P_STR.at((S, span(25, 32))))?;
        zx.tab(X)?;
        zx.print(P_STR.at((S, span(33, 40))))?;
        zx.tab(X)?;
        zx.println(P_STR.at((S, span_from(41))))?;
    }
    // 630 RETURN
    if zx.line(630)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_700(zx: &mut Basic) -> Flow {
    // 700 REM SHOW THE PURSE
    zx.line(700)?;
    // 710 LET DOLLARS=INT (HALVES/2)
    if zx.line(710)? {
        zx.set(DOLLARS, int(HALVES / 2))?;
    }
    // 720 LET M$="$"+STR$ DOLLARS+"."+CHR$ (28+5*(HALVES-2*DOLLARS))+"0"
    if zx.line(720)? {
        #[rustfmt::skip]
        zx.set(M_STR, text("$") + str(DOLLARS) + "." + chr(28 + 5 * (HALVES - 2 * DOLLARS)) + "0")?;
    }
    // 730 PRINT AT 12,7;" PURSE ";(M$+E$)( TO 9)
    if zx.line(730)? {
        zx.at(12, 7)?;
        zx.print(" PURSE ")?;
        zx.println((M_STR + E_STR).slice(span_to(9)))?;
    }
    // 740 RETURN
    if zx.line(740)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_2000(zx: &mut Basic) -> Flow {
    // 2000 REM BUILD THE MACHINE
    zx.line(2000)?;
    // 2010 DIM E$(32)
    if zx.line(2010)? {
        zx.dim(E_STR, 32)?;
    }
    // 2020 DIM R(3)
    if zx.line(2020)? {
        zx.dim(R_ARRAY, 3)?;
    }
    // 2030 DIM W(3)
    if zx.line(2030)? {
        zx.dim(W_ARRAY, 3)?;
    }
    // 2040 DIM P$(3,48)
    if zx.line(2040)? {
        zx.dim(P_STR, (3, 48))?;
    }
    // 2050 LET S$="122233333"
    if zx.line(2050)? {
        zx.set(S_STR, "122233333")?;
    }
    // 2055 LET B$="\##\##\##\##\##\##\##\##\::\##\##\##\##\##\##\##\##\::\##\##\##\##\##\##\##\##"
    if zx.line(2055)? {
        #[rustfmt::skip]
        zx.set(
            B_STR,
            r"\##\##\##\##\##\##\##\##\::\##\##\##\##\##\##\##\##\::\##\##\##\##\##\##\##\##",
        )?;
    }
    // 2060 LET W(1)=100
    if zx.line(2060)? {
        zx.set(W_ARRAY.at(1), 100)?;
    }
    // 2070 LET W(2)=6
    if zx.line(2070)? {
        zx.set(W_ARRAY.at(2), 6)?;
    }
    // 2080 LET W(3)=2
    if zx.line(2080)? {
        zx.set(W_ARRAY.at(3), 2)?;
    }
    // 2090 LET P$(1)="\ .\..\..\..\..\..\..\. "+"\ .\.. \ .\. \ .\.. "+"\ :\..\' \:.\.:\ :\..\' "+"\ :\..\' \: \ :\ : \: "+"\ .\..\..\..\..\..\..\. "+"        "
    if zx.line(2090)? {
        #[rustfmt::skip]
        zx.set(
            P_STR.at(1),
            text(r"\ .\..\..\..\..\..\..\. ") + r"\ .\.. \ .\. \ .\.. "
                + r"\ :\..\' \:.\.:\ :\..\' " + r"\ :\..\' \: \ :\ : \: "
                + r"\ .\..\..\..\..\..\..\. " + "        ",
        )?;
    }
    // 2100 LET P$(2)="    \.'\''  "+"  \##\##\##\##  "+" \##\##\##\##\##\## "+" \##\##\##\##\##\## "+"  \##\##\##\##  "+" ORANGE "
    if zx.line(2100)? {
        #[rustfmt::skip]
        zx.set(
            P_STR.at(2),
            text(r"    \.'\''  ") + r"  \##\##\##\##  " + r" \##\##\##\##\##\## "
                + r" \##\##\##\##\##\## " + r"  \##\##\##\##  " + " ORANGE ",
        )?;
    }
    // 2110 LET P$(3)="    \..\..  "+"  \ .\''\ '\.   "+" \..\:.  \.:\.. "+"\ :\::\::\: \ :\::\::\: "+" \''\''  \''\'' "+" CHERRY "
    if zx.line(2110)? {
        #[rustfmt::skip]
        zx.set(
            P_STR.at(3),
            text(r"    \..\..  ") + r"  \ .\''\ '\.   " + r" \..\:.  \.:\.. "
                + r"\ :\::\::\: \ :\::\::\: " + r" \''\''  \''\'' " + " CHERRY ",
        )?;
    }
    // 2120 PRINT "\::%*\::%F\::%R\::%U\::%I\::%T\::\::\::%M\::%A\::%C\::%H\::%I\::%N\::%E\::%*\::\::"
    if zx.line(2120)? {
        #[rustfmt::skip]
        zx.println(
            r"\::%*\::%F\::%R\::%U\::%I\::%T\::\::\::%M\::%A\::%C\::%H\::%I\::%N\::%E\::%*\::\::",
        )?;
    }
    // 2130 PRINT AT 2,0;"\ .\.:\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\:.\. ";AT 3,0;"\::\::%$\::%$\::%$\::%$\::%$\::%$\::%$%$\::%$\::%$\::%$\::%$\::%$\::%$\::\::"
    if zx.line(2130)? {
        zx.at(2, 0)?;
        #[rustfmt::skip]
        zx.print(
            r"\ .\.:\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\:.\. ",
        )?;
        zx.at(3, 0)?;
        #[rustfmt::skip]
        zx.println(
            r"\::\::%$\::%$\::%$\::%$\::%$\::%$\::%$%$\::%$\::%$\::%$\::%$\::%$\::%$\::\::",
        )?;
    }
    // 2140 FOR Y=4 TO 13
    if zx.line(2140)? {
        zx.for_to(Y, 4, 13)?;
    }
    loop {
        // 2150 PRINT AT Y,0;"\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::"
        if zx.line(2150)? {
            zx.at(Y, 0)?;
            #[rustfmt::skip]
            zx.println(
                r"\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::",
            )?;
        }
        // 2160 NEXT Y
        if zx.line(2160)? && zx.next(Y)? {
            continue;
        }
        break;
    }
    // 2170 PRINT AT 3,31;"O";AT 4,31;"\: ";AT 5,31;"\: ";AT 6,31;"\: ";AT 7,31;"\: ";AT 8,30;"\''\' "
    if zx.line(2170)? {
        zx.at(3, 31)?;
        zx.print("O")?;
        zx.at(4, 31)?;
        zx.print(r"\: ")?;
        zx.at(5, 31)?;
        zx.print(r"\: ")?;
        zx.at(6, 31)?;
        zx.print(r"\: ")?;
        zx.at(7, 31)?;
        zx.print(r"\: ")?;
        zx.at(8, 30)?;
        zx.println(r"\''\' ")?;
    }
    // 2180 FOR I=1 TO 3
    if zx.line(2180)? {
        zx.for_to(I, 1, 3)?;
    }
    loop {
        // 2190 LET S=I
        if zx.line(2190)? {
            zx.set(S, I)?;
        }
        // 2200 GOSUB 600
        if zx.line(2200)? {
            zx.gosub(600)?;
        }
        // 2210 NEXT I
        if zx.line(2210)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 2220 PRINT AT 15,4;"THREE BARS ....... $50";TAB 4;"THREE ORANGES ....  $3";TAB 4;"THREE CHERRIES ...  $1"
    if zx.line(2220)? {
        zx.at(15, 4)?;
        zx.print("THREE BARS ....... $50")?;
        zx.tab(4)?;
        zx.print("THREE ORANGES ....  $3")?;
        zx.tab(4)?;
        zx.println("THREE CHERRIES ...  $1")?;
    }
    // 2230 RETURN
    if zx.line(2230)? {
        return zx.ret();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Fruit Machine";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Pull the handle with $10 in your purse, and hope for three of a kind.";
    let game = game.about(about);
    let keys = [("newline", "pull the handle"), ("Q", "cash in")];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
