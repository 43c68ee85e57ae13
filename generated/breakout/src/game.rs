// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const BALLS: Variable = variable("BALLS");
const C: Variable = variable("C");
const K: Variable = variable("K");
const K_STR: StringVariable = string('K');
const LEFT: Variable = variable("LEFT");
const P: Variable = variable("P");
const R: Variable = variable("R");
const U: Variable = variable("U");
const V: Variable = variable("V");
const W_ARRAY: Array = array('W');
const X: Variable = variable("X");
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (100, from_line_100),
    (400, subroutine_400),
    (600, subroutine_600),
    (700, from_line_700),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM BREAKOUT
    zx.line(10)?;
    // 20 GOTO 1000
    if zx.line(20)? {
        return zx.goto(1000);
    }
    Ok(())
}

fn from_line_100(zx: &mut Basic) -> Flow {
    // 100 REM MOVE THE PADDLE AND THE BALL
    zx.line(100)?;
    'line_110: loop {
        // 110 LET K=CODE INKEY$
        if zx.line(110)? {
            zx.set(K, code(INKEY))?;
        }
        // 120 IF K THEN GOTO 310
        if zx.line(120)? && zx.test(K)? {
            zx.goto(310)?;
        }
        loop {
            // 130 IF ABS (X-25.5)>22 THEN LET U=ABS U*SGN (25-X)
            if zx.line(130)? && zx.test(abs(X - 25.5).gt(22))? {
                zx.set(U, abs(U) * sgn(25 - X))?;
            }
            // 140 UNPLOT X,Y
            if zx.line(140)? {
                zx.unplot(X, Y)?;
            }
            // 150 LET X=X+U
            if zx.line(150)? {
                zx.set(X, X + U)?;
            }
            // 160 LET Y=Y+V
            if zx.line(160)? {
                zx.set(Y, Y + V)?;
            }
            // 170 IF Y>35 THEN GOSUB 400
            if zx.line(170)? && zx.test(Y.gt(35))? {
                zx.gosub(400)?;
            }
            // 180 PLOT X,Y
            if zx.line(180)? {
                zx.plot(X, Y)?;
            }
            // 190 IF Y>8 THEN GOTO 110
            if zx.line(190)? && zx.test(Y.gt(8))? {
                zx.goto(110)?;
                continue 'line_110;
            }
            // 200 IF X<2*P-1 OR X>2*P+8 THEN GOTO 700
            if zx.line(200)? && zx.test(X.lt(2 * P - 1).or(X.gt(2 * P + 8)))? {
                return zx.goto(700);
            }
            // 210 GOSUB 600
            if zx.line(210)? {
                zx.gosub(600)?;
            }
            // 220 GOTO 110
            if zx.line(220)? {
                zx.goto(110)?;
                continue 'line_110;
            }
            // 300 REM THE PADDLE: 63 IS Z AND 50 IS M
            zx.line(300)?;
            // 310 IF K=63 THEN GOTO 360
            if zx.line(310)? && zx.test(K.eq(63))? {
                zx.goto(360)?;
            } else {
                // 320 IF K<>50 OR P=21 THEN GOTO 130
                if zx.line(320)? && zx.test(K.ne(50).or(P.eq(21)))? {
                    zx.goto(130)?;
                    continue;
                }
                // 330 PRINT AT 18,P;"  \''\''\''\''"
                if zx.line(330)? {
                    zx.at(18, P)?;
                    zx.println(r"  \''\''\''\''")?;
                }
                // 340 LET P=P+2
                if zx.line(340)? {
                    zx.set(P, P + 2)?;
                }
                // 350 GOTO 130
                if zx.line(350)? {
                    zx.goto(130)?;
                    continue;
                }
            }
            // 360 IF P=1 THEN GOTO 130
            if zx.line(360)? && zx.test(P.eq(1))? {
                zx.goto(130)?;
                continue;
            }
            // 370 LET P=P-2
            if zx.line(370)? {
                zx.set(P, P - 2)?;
            }
            // 380 PRINT AT 18,P;"\''\''\''\''  "
            if zx.line(380)? {
                zx.at(18, P)?;
                zx.println(r"\''\''\''\''  ")?;
            }
            // 390 GOTO 130
            if zx.line(390)? {
                zx.goto(130)?;
                continue;
            }
            break;
        }
        break;
    }
    Ok(())
}

fn subroutine_400(zx: &mut Basic) -> Flow {
    // 400 REM AMONG THE BRICKS
    zx.line(400)?;
    // 410 LET R=21-Y/2
    if zx.line(410)? {
        zx.set(R, 21 - Y / 2)?;
    }
    // 420 LET C=INT ((X+6)/8)
    if zx.line(420)? {
        zx.set(C, int((X + 6) / 8))?;
    }
    // 430 IF R=1 THEN LET V=-2
    if zx.line(430)? && zx.test(R.eq(1))? {
        zx.set(V, -2)?;
    }
    // 440 IF W(R,C) THEN RETURN
    if zx.line(440)? && zx.test(W_ARRAY.at((R, C)))? {
        return zx.ret();
    }
    // 450 LET W(R,C)=1
    if zx.line(450)? {
        zx.set(W_ARRAY.at((R, C)), 1)?;
    }
    // 460 LET V=-2
    if zx.line(460)? {
        zx.set(V, -2)?;
    }
    // 470 PRINT AT R,4*C-3;"    "
    if zx.line(470)? {
        zx.at(R, 4 * C - 3)?;
        zx.println("    ")?;
    }
    // 480 LET LEFT=LEFT-1
    if zx.line(480)? {
        zx.set(LEFT, LEFT - 1)?;
    }
    // 490 PRINT AT 5,28;CHR$ (28+(LEFT>9));CHR$ (28+LEFT-(10 AND LEFT>9))
    if zx.line(490)? {
        zx.at(5, 28)?;
        zx.print(chr(28 + LEFT.gt(9)))?;
        zx.println(chr(28 + LEFT - num(10).and(LEFT.gt(9))))?;
    }
    // 500 IF LEFT=0 THEN LET P=-9
    if zx.line(500)? && zx.test(LEFT.eq(0))? {
        zx.set(P, -9)?;
    }
    // 510 IF LEFT=0 THEN LET Y=8
    if zx.line(510)? && zx.test(LEFT.eq(0))? {
        zx.set(Y, 8)?;
    }
    // 520 RETURN
    if zx.line(520)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_600(zx: &mut Basic) -> Flow {
    // 600 REM UP AT A RANDOM ANGLE
    zx.line(600)?;
    // 610 LET V=2
    if zx.line(610)? {
        zx.set(V, 2)?;
    }
    // 620 LET U=INT (RND*4)-2
    if zx.line(620)? {
        zx.set(U, int(RND * 4) - 2)?;
    }
    // 630 LET U=U+(U>=0)
    if zx.line(630)? {
        zx.set(U, U + U.ge(0))?;
    }
    // 640 RETURN
    if zx.line(640)? {
        return zx.ret();
    }
    Ok(())
}

fn from_line_700(zx: &mut Basic) -> Flow {
    // 700 REM THE BALL IS OUT OF PLAY
    zx.line(700)?;
    // 710 UNPLOT X,Y
    if zx.line(710)? {
        zx.unplot(X, Y)?;
    }
    // 720 IF LEFT=0 THEN PRINT AT 20,0;"\::%Y%O%U\::%W%I%N\:: THE WALL IS DOWN."
    if zx.line(720)? && zx.test(LEFT.eq(0))? {
        zx.at(20, 0)?;
        zx.println(r"\::%Y%O%U\::%W%I%N\:: THE WALL IS DOWN.")?;
    }
    // 730 IF LEFT=0 THEN GOTO 800
    if zx.line(730)? && zx.test(LEFT.eq(0))? {
        zx.goto(800)?;
    } else {
        // 740 LET BALLS=BALLS-1
        if zx.line(740)? {
            zx.set(BALLS, BALLS - 1)?;
        }
        // 750 PRINT AT 9,29;CHR$ (28+BALLS)
        if zx.line(750)? {
            zx.at(9, 29)?;
            zx.println(chr(28 + BALLS))?;
        }
        // 760 IF BALLS THEN GOTO 1400
        if zx.line(760)? && zx.test(BALLS)? {
            zx.goto(1400)?;
        }
        // 770 PRINT AT 20,0;"GAME OVER: NO BALLS ARE LEFT."
        if zx.line(770)? {
            zx.at(20, 0)?;
            zx.println("GAME OVER: NO BALLS ARE LEFT.")?;
        }
    }
    // 800 REM ANOTHER ROUND?
    zx.line(800)?;
    // 810 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    if zx.line(810)? {
        zx.at(21, 0)?;
        zx.println("ANOTHER ROUND? Y OR N.          ")?;
    }
    loop {
        // 820 LET K$=INKEY$
        if zx.line(820)? {
            zx.set(K_STR, INKEY)?;
        }
        // 830 IF K$="Y" THEN GOTO 1200
        if zx.line(830)? && zx.test(K_STR.eq("Y"))? {
            zx.goto(1200)?;
            break;
        }
        // 840 IF K$<>"N" THEN GOTO 820
        if zx.line(840)? && zx.test(K_STR.ne("N"))? {
            zx.goto(820)?;
            continue;
        }
        break;
    }
    // 850 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    if zx.line(850)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.")?;
    }
    // 860 STOP
    if zx.line(860)? {
        return zx.stop();
    }
    // 1000 REM THE TITLE
    zx.line(1000)?;
    // 1010 PRINT "\::\::\::\::\::\::\::\::\::\::\::\::%B%R%E%A%K%O%U%T\::\::\::\::\::\::\::\::\::\::\::\::"
    if zx.line(1010)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::\::\::\::\::%B%R%E%A%K%O%U%T\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 1020 PRINT AT 3,4;"\::\::\::\::\##\##\##\##\::\::\::\::    \::\::\::\::\##\##\##\##"
    if zx.line(1020)? {
        zx.at(3, 4)?;
        #[rustfmt::skip]
        zx.println(r"\::\::\::\::\##\##\##\##\::\::\::\::    \::\::\::\::\##\##\##\##")?;
    }
    // 1030 PRINT AT 4,4;"            \. "
    if zx.line(1030)? {
        zx.at(4, 4)?;
        zx.println(r"            \. ")?;
    }
    // 1040 PRINT AT 5,4;"       \..\..\..\.."
    if zx.line(1040)? {
        zx.at(5, 4)?;
        zx.println(r"       \..\..\..\..")?;
    }
    // 1050 PRINT AT 8,0;"KNOCK ALL 18 BRICKS OUT OF THE"
    if zx.line(1050)? {
        zx.at(8, 0)?;
        zx.println("KNOCK ALL 18 BRICKS OUT OF THE")?;
    }
    // 1060 PRINT AT 9,0;"WALL. YOU HAVE FIVE BALLS, AND"
    if zx.line(1060)? {
        zx.at(9, 0)?;
        zx.println("WALL. YOU HAVE FIVE BALLS, AND")?;
    }
    // 1070 PRINT AT 10,0;"THEY BOUNCE AT RANDOM ANGLES."
    if zx.line(1070)? {
        zx.at(10, 0)?;
        zx.println("THEY BOUNCE AT RANDOM ANGLES.")?;
    }
    // 1080 PRINT AT 12,0;"%Z  MOVES THE PADDLE LEFT"
    if zx.line(1080)? {
        zx.at(12, 0)?;
        zx.println("%Z  MOVES THE PADDLE LEFT")?;
    }
    // 1090 PRINT AT 14,0;"%M  MOVES THE PADDLE RIGHT"
    if zx.line(1090)? {
        zx.at(14, 0)?;
        zx.println("%M  MOVES THE PADDLE RIGHT")?;
    }
    // 1100 PRINT AT 21,5;"PRESS A KEY TO START."
    if zx.line(1100)? {
        zx.at(21, 5)?;
        zx.println("PRESS A KEY TO START.")?;
    }
    loop {
        // 1110 IF INKEY$="" THEN GOTO 1110
        if zx.line(1110)? && zx.test(INKEY.eq(""))? {
            zx.goto(1110)?;
            continue;
        }
        break;
    }
    // 1120 RAND
    if zx.line(1120)? {
        zx.rand(0)?;
    }
    // 1200 REM A NEW ROUND
    zx.line(1200)?;
    // 1210 CLS
    if zx.line(1210)? {
        zx.cls()?;
    }
    // 1220 LET X=0
    if zx.line(1220)? {
        zx.set(X, 0)?;
    }
    // 1230 LET Y=0
    if zx.line(1230)? {
        zx.set(Y, 0)?;
    }
    // 1240 LET K=0
    if zx.line(1240)? {
        zx.set(K, 0)?;
    }
    // 1250 LET U=0
    if zx.line(1250)? {
        zx.set(U, 0)?;
    }
    // 1260 LET V=0
    if zx.line(1260)? {
        zx.set(V, 0)?;
    }
    // 1270 LET P=11
    if zx.line(1270)? {
        zx.set(P, 11)?;
    }
    // 1280 LET LEFT=18
    if zx.line(1280)? {
        zx.set(LEFT, 18)?;
    }
    // 1290 LET BALLS=5
    if zx.line(1290)? {
        zx.set(BALLS, 5)?;
    }
    // 1300 DIM W(3,6)
    if zx.line(1300)? {
        zx.dim(W_ARRAY, (3, 6))?;
    }
    // 1310 PRINT "\::\::\::\::\::\::\::\::\::%B%R%E%A%K%O%U%T\::\::\::\::\::\::\::\::\::"
    if zx.line(1310)? {
        #[rustfmt::skip]
        zx.println(r"\::\::\::\::\::\::\::\::\::%B%R%E%A%K%O%U%T\::\::\::\::\::\::\::\::\::")?;
    }
    // 1320 FOR R=1 TO 18
    if zx.line(1320)? {
        zx.for_to(R, 1, 18)?;
    }
    loop {
        // 1330 PRINT "\: ";TAB 25;"\ :"
        if zx.line(1330)? {
            zx.print(r"\: ")?;
            zx.tab(25)?;
            zx.println(r"\ :")?;
        }
        // 1340 NEXT R
        if zx.line(1340)? && zx.next(R)? {
            continue;
        }
        break;
    }
    // 1350 PRINT AT 1,1;"\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::";AT 2,1;"\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##";AT 3,1;"\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::"
    if zx.line(1350)? {
        zx.at(1, 1)?;
        #[rustfmt::skip]
        zx.print(r"\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::")?;
        zx.at(2, 1)?;
        #[rustfmt::skip]
        zx.print(r"\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##")?;
        zx.at(3, 1)?;
        #[rustfmt::skip]
        zx.println(r"\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::")?;
    }
    // 1360 PRINT AT 4,27;"WALL";AT 5,28;"18";AT 8,27;"BALLS";AT 9,29;"5";AT 18,P;"\''\''\''\''";AT 21,5;"%Z LEFT   %M RIGHT"
    if zx.line(1360)? {
        zx.at(4, 27)?;
        zx.print("WALL")?;
        zx.at(5, 28)?;
        zx.print("18")?;
        zx.at(8, 27)?;
        zx.print("BALLS")?;
        zx.at(9, 29)?;
        zx.print("5")?;
        zx.at(18, P)?;
        zx.print(r"\''\''\''\''")?;
        zx.at(21, 5)?;
        zx.println("%Z LEFT   %M RIGHT")?;
    }
    // 1400 REM SERVE FROM THE PADDLE
    zx.line(1400)?;
    // 1410 LET X=2*P+4
    if zx.line(1410)? {
        zx.set(X, 2 * P + 4)?;
    }
    // 1420 LET Y=8
    if zx.line(1420)? {
        zx.set(Y, 8)?;
    }
    // 1430 PLOT X,Y
    if zx.line(1430)? {
        zx.plot(X, Y)?;
    }
    // 1440 FOR R=1 TO 40
    if zx.line(1440)? {
        zx.for_to(R, 1, 40)?;
    }
    loop {
        // 1450 NEXT R
        if zx.line(1450)? && zx.next(R)? {
            continue;
        }
        break;
    }
    // 1460 GOSUB 600
    if zx.line(1460)? {
        zx.gosub(600)?;
    }
    // 1470 GOTO 110
    if zx.line(1470)? {
        return zx.goto(110);
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Breakout";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Keep the ball in the court and knock every brick out of the wall.";
    let game = game.about(about);
    let keys = [("Z", "move the paddle left"), ("M", "move the paddle right")];
    let game = game.keys(&keys);
    let controls = [("left", "Z"), ("right", "M")];
    let game = game.controls(&controls);
    recomp81_player::main(game.translation(&TRANSLATION))
}
