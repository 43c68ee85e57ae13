// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_STR: StringVariable = string('A');
const F: Variable = variable("F");
const MOVES: Variable = variable("MOVES");
const P_STR: StringVariable = string('P');
const T: Variable = variable("T");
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
    // 10 REM LEAPFROGS
    zx.line(10)?;
    // 20 FAST
    if zx.line(20)? {
        zx.fast()?;
    }
    // 30 GOSUB 2000
    if zx.line(30)? {
        zx.gosub(2000)?;
    }
    'line_100: loop {
        // 100 REM A NEW ROUND
        zx.line(100)?;
        // 110 FAST
        if zx.line(110)? {
            zx.fast()?;
        }
        // 120 LET P$="XXXX-OOOO"
        if zx.line(120)? {
            zx.set(P_STR, "XXXX-OOOO")?;
        }
        // 130 LET T=5
        if zx.line(130)? {
            zx.set(T, 5)?;
        }
        // 140 LET MOVES=0
        if zx.line(140)? {
            zx.set(MOVES, 0)?;
        }
        // 150 LET Y=12
        if zx.line(150)? {
            zx.set(Y, 12)?;
        }
        // 160 FOR F=1 TO 9
        if zx.line(160)? {
            zx.for_to(F, 1, 9)?;
        }
        loop {
            // 170 LET X=3*F-1
            if zx.line(170)? {
                zx.set(X, 3 * F - 1)?;
            }
            // 175 GOSUB 700
            if zx.line(175)? {
                zx.gosub(700)?;
            }
            // 180 IF F<>T THEN GOSUB 600
            if zx.line(180)? && zx.test(F.ne(T))? {
                zx.gosub(600)?;
            }
            // 185 NEXT F
            if zx.line(185)? && zx.next(F)? {
                continue;
            }
            break;
        }
        // 190 PRINT AT 18,2;"MOVES 0     ";AT 21,0;"TYPE R TO START AGAIN.          "
        if zx.line(190)? {
            zx.at(18, 2)?;
            zx.print("MOVES 0     ")?;
            zx.at(21, 0)?;
            zx.println("TYPE R TO START AGAIN.          ")?;
        }
        // 195 SLOW
        if zx.line(195)? {
            zx.slow()?;
        }
        loop {
            // 200 REM ASK FOR A MOVE
            zx.line(200)?;
            // 210 PRINT AT 20,0;"YOUR MOVE? FROM AND TO, AS IN 45"
            if zx.line(210)? {
                zx.at(20, 0)?;
                zx.println("YOUR MOVE? FROM AND TO, AS IN 45")?;
            }
            loop {
                // 220 INPUT A$
                if zx.line(220)? {
                    zx.input(A_STR)?;
                }
                // 230 IF A$="R" THEN GOTO 100
                if zx.line(230)? && zx.test(A_STR.eq("R"))? {
                    zx.goto(100)?;
                    continue 'line_100;
                }
                // 240 LET F=CODE A$-28
                if zx.line(240)? {
                    zx.set(F, code(A_STR) - 28)?;
                }
                // 250 IF LEN A$<3 AND F>0 AND F<10 THEN GOTO 270
                if zx.line(250)? && zx.test(len(A_STR).lt(3).and(F.gt(0)).and(F.lt(10)))? {
                    zx.goto(270)?;
                } else {
                    // 260 PRINT AT 20,0;"TYPE TWO PADS, EACH FROM 1 TO 9."
                    if zx.line(260)? {
                        zx.at(20, 0)?;
                        zx.println("TYPE TWO PADS, EACH FROM 1 TO 9.")?;
                    }
                    // 265 GOTO 220
                    if zx.line(265)? {
                        zx.goto(220)?;
                        continue;
                    }
                }
                // 270 IF LEN A$=1 OR A$(2 TO )=CHR$ (28+T) THEN GOTO 285
                if zx.line(270)?
                    && zx.test(len(A_STR).eq(1).or(A_STR.at(span_from(2)).eq(chr(28 + T))))?
                {
                    zx.goto(285)?;
                } else {
                    // 275 PRINT AT 20,0;"A FROG MUST LAND ON THE FREE PAD"
                    if zx.line(275)? {
                        zx.at(20, 0)?;
                        zx.println("A FROG MUST LAND ON THE FREE PAD")?;
                    }
                    // 280 GOTO 220
                    if zx.line(280)? {
                        zx.goto(220)?;
                        continue;
                    }
                }
                // 285 IF F<>T AND ABS (F-T)<3 THEN GOTO 300
                if zx.line(285)? && zx.test(F.ne(T).and(abs(F - T).lt(3)))? {
                    zx.goto(300)?;
                    break;
                }
                // 290 PRINT AT 20,0;"PICK A FROG 1 OR 2 FROM THE GAP."
                if zx.line(290)? {
                    zx.at(20, 0)?;
                    zx.println("PICK A FROG 1 OR 2 FROM THE GAP.")?;
                }
                // 295 GOTO 220
                if zx.line(295)? {
                    zx.goto(220)?;
                    continue;
                }
                break;
            }
            // 300 REM JUMP
            zx.line(300)?;
            // 310 LET X=3*F-1
            if zx.line(310)? {
                zx.set(X, 3 * F - 1)?;
            }
            // 320 GOSUB 700
            if zx.line(320)? {
                zx.gosub(700)?;
            }
            // 330 LET Y=9
            if zx.line(330)? {
                zx.set(Y, 9)?;
            }
            // 340 LET X=INT (3*(F+T)/2)-1
            if zx.line(340)? {
                zx.set(X, int(3 * (F + T) / 2) - 1)?;
            }
            // 350 GOSUB 600
            if zx.line(350)? {
                zx.gosub(600)?;
            }
            // 360 LET MOVES=MOVES+1
            if zx.line(360)? {
                zx.set(MOVES, MOVES + 1)?;
            }
            // 370 PRINT AT 18,8;MOVES
            if zx.line(370)? {
                zx.at(18, 8)?;
                zx.println(MOVES)?;
            }
            // 380 GOSUB 700
            if zx.line(380)? {
                zx.gosub(700)?;
            }
            // 390 LET Y=12
            if zx.line(390)? {
                zx.set(Y, 12)?;
            }
            // 400 LET X=3*T-1
            if zx.line(400)? {
                zx.set(X, 3 * T - 1)?;
            }
            // 410 GOSUB 600
            if zx.line(410)? {
                zx.gosub(600)?;
            }
            // 420 LET P$(T)=P$(F)
            if zx.line(420)? {
                zx.set(P_STR.at(T), P_STR.at(F))?;
            }
            // 430 LET P$(F)="-"
            if zx.line(430)? {
                zx.set(P_STR.at(F), "-")?;
            }
            // 440 LET T=F
            if zx.line(440)? {
                zx.set(T, F)?;
            }
            // 450 IF P$<>"OOOO-XXXX" THEN GOTO 200
            if zx.line(450)? && zx.test(P_STR.ne("OOOO-XXXX"))? {
                zx.goto(200)?;
                continue;
            }
            break;
        }
        // 500 REM SOLVED
        zx.line(500)?;
        // 510 IF MOVES=24 THEN PRINT AT 20,0;"\::\::%P%E%R%F%E%C%T%:\::%Y%O%U\::%W%I%N\::%I%N\::%2%4\::%M%O%V%E%S\::\::"
        if zx.line(510)? && zx.test(MOVES.eq(24))? {
            zx.at(20, 0)?;
            #[rustfmt::skip]
            zx.println(
                r"\::\::%P%E%R%F%E%C%T%:\::%Y%O%U\::%W%I%N\::%I%N\::%2%4\::%M%O%V%E%S\::\::",
            )?;
        }
        // 520 IF MOVES>24 THEN PRINT AT 20,0;"YOU WIN. NOW TRY IN FEWER MOVES."
        if zx.line(520)? && zx.test(MOVES.gt(24))? {
            zx.at(20, 0)?;
            zx.println("YOU WIN. NOW TRY IN FEWER MOVES.")?;
        }
        // 530 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
        if zx.line(530)? {
            zx.at(21, 0)?;
            zx.println("ANOTHER ROUND? Y OR N.          ")?;
        }
        loop {
            // 540 INPUT A$
            if zx.line(540)? {
                zx.input(A_STR)?;
            }
            // 550 IF A$="Y" OR A$="YES" OR A$="R" THEN GOTO 100
            if zx.line(550)? && zx.test(A_STR.eq("Y").or(A_STR.eq("YES")).or(A_STR.eq("R")))? {
                zx.goto(100)?;
                continue 'line_100;
            }
            // 560 IF A$<>"N" AND A$<>"NO" THEN GOTO 540
            if zx.line(560)? && zx.test(A_STR.ne("N").and(A_STR.ne("NO")))? {
                zx.goto(540)?;
                continue;
            }
            break;
        }
        break;
    }
    // 570 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    if zx.line(570)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.")?;
    }
    // 580 STOP
    if zx.line(580)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_600(zx: &mut Basic) -> Flow {
    // 600 REM DRAW THE FROG OF PAD F
    zx.line(600)?;
    // 610 IF P$(F)="X" THEN PRINT AT Y,X;"\ . \. ";AT Y+1,X;"\ :%X\: ";AT Y+2,X;"\.'\''\'."
    if zx.line(610)? && zx.test(P_STR.at(F).eq("X"))? {
        zx.at(Y, X)?;
        zx.print(r"\ . \. ")?;
        zx.at(Y + 1, X)?;
        zx.print(r"\ :%X\: ")?;
        zx.at(Y + 2, X)?;
        zx.println(r"\.'\''\'.")?;
    }
    // 620 IF P$(F)="O" THEN PRINT AT Y,X;"\ . \. ";AT Y+1,X;"(O)";AT Y+2,X;"\.'\''\'."
    if zx.line(620)? && zx.test(P_STR.at(F).eq("O"))? {
        zx.at(Y, X)?;
        zx.print(r"\ . \. ")?;
        zx.at(Y + 1, X)?;
        zx.print("(O)")?;
        zx.at(Y + 2, X)?;
        zx.println(r"\.'\''\'.")?;
    }
    // 630 RETURN
    if zx.line(630)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_700(zx: &mut Basic) -> Flow {
    // 700 REM RUB OUT A FROG
    zx.line(700)?;
    // 710 PRINT AT Y,X;"   ";AT Y+1,X;"   ";AT Y+2,X;"   "
    if zx.line(710)? {
        zx.at(Y, X)?;
        zx.print("   ")?;
        zx.at(Y + 1, X)?;
        zx.print("   ")?;
        zx.at(Y + 2, X)?;
        zx.println("   ")?;
    }
    // 720 RETURN
    if zx.line(720)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_2000(zx: &mut Basic) -> Flow {
    // 2000 REM LAY OUT THE SCREEN
    zx.line(2000)?;
    // 2010 PRINT "\::\::\::\::\::\::\::\::\::\::\::%L%E%A%P%F%R%O%G%S\::\::\::\::\::\::\::\::\::\::\::\::"
    if zx.line(2010)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::\::\::\::%L%E%A%P%F%R%O%G%S\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 2020 PRINT AT 2,0;"MAKE THE %X FROGS AND THE O FROGS";AT 3,0;"CHANGE SIDES."
    if zx.line(2020)? {
        zx.at(2, 0)?;
        zx.print("MAKE THE %X FROGS AND THE O FROGS")?;
        zx.at(3, 0)?;
        zx.println("CHANGE SIDES.")?;
    }
    // 2030 PRINT AT 5,0;"A FROG CAN HOP TO THE FREE PAD";AT 6,0;"FROM BESIDE IT, OR LEAP TO IT";AT 7,0;"OVER ONE OTHER FROG."
    if zx.line(2030)? {
        zx.at(5, 0)?;
        zx.print("A FROG CAN HOP TO THE FREE PAD")?;
        zx.at(6, 0)?;
        zx.print("FROM BESIDE IT, OR LEAP TO IT")?;
        zx.at(7, 0)?;
        zx.println("OVER ONE OTHER FROG.")?;
    }
    // 2040 PRINT AT 15,0;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##";"\::\::\::%1\::\::%2\::\::%3\::\::%4\::\::%5\::\::%6\::\::%7\::\::%8\::\::%9\::\::\::\::"
    if zx.line(2040)? {
        zx.at(15, 0)?;
        #[rustfmt::skip]
        zx.print(
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
        )?;
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::%1\::\::%2\::\::%3\::\::%4\::\::%5\::\::%6\::\::%7\::\::%8\::\::%9\::\::\::\::",
        )?;
    }
    // 2050 PRINT AT 18,16;"24 IS PERFECT"
    if zx.line(2050)? {
        zx.at(18, 16)?;
        zx.println("24 IS PERFECT")?;
    }
    // 2060 RETURN
    if zx.line(2060)? {
        return zx.ret();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Leapfrogs";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Make two teams of frogs change sides in as few hops and leaps as you can.";
    let game = game.about(about);
    let keys = [
        ("R", "start again"),
        ("newline", "enter a move: the pad to jump from, then the free pad, such as 45"),
    ];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
