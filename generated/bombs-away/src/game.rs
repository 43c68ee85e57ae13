// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const B: Variable = variable("B");
const C: Variable = variable("C");
const HIT: Variable = variable("HIT");
const I: Variable = variable("I");
const K_STR: StringVariable = string('K');
const LEFT: Variable = variable("LEFT");
const X: Variable = variable("X");
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (100, from_line_100),
    (1000, from_line_1000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM BOMBS AWAY
    zx.line(10)?;
    // 20 GOTO 1000
    if zx.line(20)? {
        return zx.goto(1000);
    }
    Ok(())
}

fn from_line_100(zx: &mut Basic) -> Flow {
    // 100 REM EACH PASS IS ONE ROW LOWER
    zx.line(100)?;
    // 110 FOR Y=5 TO 18
    if zx.line(110)? {
        zx.for_to(Y, 5, 18)?;
    }
    'line_120: loop {
        // 120 FOR X=0 TO 28
        if zx.line(120)? {
            zx.for_to(X, 0, 28)?;
        }
        'line_130: loop {
            // 130 PRINT AT Y,X;" \:.\..\. ";
            if zx.line(130)? {
                zx.at(Y, X)?;
                zx.print(r" \:.\..\. ")?;
            }
            // 140 IF Y>15 THEN IF PEEK (PEEK 16398+256*PEEK 16399)=8 THEN GOTO 650
            if zx.line(140)?
                && zx.test(Y.gt(15))?
                && zx.test(peek(peek(16398) + 256 * peek(16399)).eq(8))?
            {
                zx.goto(650)?;
                break 'line_120;
            }
            // 150 IF B THEN GOTO 250
            if zx.line(150)? && zx.test(B)? {
                zx.goto(250)?;
            } else {
                // 160 IF INKEY$<>"F" OR Y>16 THEN GOTO 230
                if zx.line(160)? && zx.test(INKEY.ne("F").or(Y.gt(16)))? {
                    zx.goto(230)?;
                } else {
                    // 170 LET B=Y+1
                    if zx.line(170)? {
                        zx.set(B, Y + 1)?;
                    }
                    // 180 LET C=X+2
                    if zx.line(180)? {
                        zx.set(C, X + 2)?;
                    }
                    // 190 PRINT AT 18,C;
                    if zx.line(190)? {
                        zx.at(18, C)?;
                    }
                    // 200 LET HIT=PEEK (PEEK 16398+256*PEEK 16399)=8
                    if zx.line(200)? {
                        zx.set(HIT, peek(peek(16398) + 256 * peek(16399)).eq(8))?;
                    }
                    // 210 PRINT AT B,C;"*"
                    if zx.line(210)? {
                        zx.at(B, C)?;
                        zx.println("*")?;
                    }
                    // 220 GOTO 280
                    if zx.line(220)? {
                        zx.goto(280)?;
                    }
                }
                // 230 LET I=RND
                if zx.line(230)? {
                    zx.set(I, RND)?;
                }
                // 240 GOTO 280
                if zx.line(240)? {
                    zx.goto(280)?;
                }
            }
            // 250 IF B=18 THEN GOTO 550
            if zx.line(250)? && zx.test(B.eq(18))? {
                zx.goto(550)?;
            }
            // 260 PRINT AT B,C;" ";AT B+1,C;"*"
            if zx.line(260)? {
                zx.at(B, C)?;
                zx.print(" ")?;
                zx.at(B + 1, C)?;
                zx.println("*")?;
            }
            // 270 LET B=B+1
            if zx.line(270)? {
                zx.set(B, B + 1)?;
            }
            loop {
                // 280 NEXT X
                if zx.line(280)? && zx.next(X)? {
                    continue 'line_130;
                }
                // 290 PRINT AT Y,29;"   "
                if zx.line(290)? {
                    zx.at(Y, 29)?;
                    zx.println("   ")?;
                }
                // 300 IF LEFT=0 THEN GOTO 400
                if zx.line(300)? && zx.test(LEFT.eq(0))? {
                    zx.goto(400)?;
                } else {
                    // 310 NEXT Y
                    if zx.line(310)? && zx.next(Y)? {
                        continue 'line_120;
                    }
                }
                // 400 REM GLIDE IN
                zx.line(400)?;
                // 410 IF B THEN PRINT AT B,C;" "
                if zx.line(410)? && zx.test(B)? {
                    zx.at(B, C)?;
                    zx.println(" ")?;
                }
                // 420 FOR X=0 TO 24
                if zx.line(420)? {
                    zx.for_to(X, 0, 24)?;
                }
                loop {
                    // 430 PRINT AT Y,X;"    "
                    if zx.line(430)? {
                        zx.at(Y, X)?;
                        zx.println("    ")?;
                    }
                    // 440 LET Y=Y+(Y<18)
                    if zx.line(440)? {
                        zx.set(Y, Y + Y.lt(18))?;
                    }
                    // 450 PRINT AT Y,X+1;"\:.\..\. "
                    if zx.line(450)? {
                        zx.at(Y, X + 1)?;
                        zx.println(r"\:.\..\. ")?;
                    }
                    // 460 FOR I=1 TO 2+X/5
                    if zx.line(460)? {
                        zx.for_to(I, 1, 2 + X / 5)?;
                    }
                    loop {
                        // 470 NEXT I
                        if zx.line(470)? && zx.next(I)? {
                            continue;
                        }
                        break;
                    }
                    // 480 NEXT X
                    if zx.line(480)? && zx.next(X)? {
                        continue;
                    }
                    break;
                }
                // 490 PRINT AT 20,0;"\::%Y%O%U\::%W%I%N\:: A PERFECT LANDING.    "
                if zx.line(490)? {
                    zx.at(20, 0)?;
                    zx.println(r"\::%Y%O%U\::%W%I%N\:: A PERFECT LANDING.    ")?;
                }
                // 500 GOTO 700
                if zx.line(500)? {
                    zx.goto(700)?;
                    break 'line_120;
                }
                // 550 REM THE BOMB BURSTS
                zx.line(550)?;
                // 560 PRINT AT B,C;" "
                if zx.line(560)? {
                    zx.at(B, C)?;
                    zx.println(" ")?;
                }
                // 570 LET B=0
                if zx.line(570)? {
                    zx.set(B, 0)?;
                }
                // 580 LET LEFT=LEFT-HIT
                if zx.line(580)? {
                    zx.set(LEFT, LEFT - HIT)?;
                }
                // 590 IF HIT THEN PRINT AT 0,29;CHR$ (156+(LEFT>9));CHR$ (156+LEFT-(10 AND LEFT>9))
                if zx.line(590)? && zx.test(HIT)? {
                    zx.at(0, 29)?;
                    zx.print(chr(156 + LEFT.gt(9)))?;
                    zx.println(chr(156 + LEFT - num(10).and(LEFT.gt(9))))?;
                }
                // 600 GOTO 280
                if zx.line(600)? {
                    zx.goto(280)?;
                    continue;
                }
                break;
            }
            break;
        }
        break;
    }
    // 650 REM A CRASH
    zx.line(650)?;
    // 660 PRINT AT Y-1,X+1;"\'. \' \.'";AT Y,X+1;"\.'**\'."
    if zx.line(660)? {
        zx.at(Y - 1, X + 1)?;
        zx.print(r"\'. \' \.'")?;
        zx.at(Y, X + 1)?;
        zx.println(r"\.'**\'.")?;
    }
    // 670 PRINT AT 20,0;"\::%C%R%A%S%H\:: THE RUNWAY WAS BLOCKED. "
    if zx.line(670)? {
        zx.at(20, 0)?;
        zx.println(r"\::%C%R%A%S%H\:: THE RUNWAY WAS BLOCKED. ")?;
    }
    // 700 REM ANOTHER ROUND?
    zx.line(700)?;
    // 710 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    if zx.line(710)? {
        zx.at(21, 0)?;
        zx.println("ANOTHER ROUND? Y OR N.          ")?;
    }
    loop {
        // 720 LET K$=INKEY$
        if zx.line(720)? {
            zx.set(K_STR, INKEY)?;
        }
        // 730 IF K$="Y" THEN GOTO 1200
        if zx.line(730)? && zx.test(K_STR.eq("Y"))? {
            return zx.goto(1200);
        }
        // 740 IF K$<>"N" THEN GOTO 720
        if zx.line(740)? && zx.test(K_STR.ne("N"))? {
            zx.goto(720)?;
            continue;
        }
        break;
    }
    // 750 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    if zx.line(750)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.")?;
    }
    // 760 STOP
    if zx.line(760)? {
        return zx.stop();
    }
    Ok(())
}

fn from_line_1000(zx: &mut Basic) -> Flow {
    // 1000 REM THE TITLE
    zx.line(1000)?;
    // 1010 PRINT "\::\::\::\::\::\::\::\::\::\::\::%B%O%M%B%S\::%A%W%A%Y\::\::\::\::\::\::\::\::\::\::\::"
    if zx.line(1010)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::\::\::\::%B%O%M%B%S\::%A%W%A%Y\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 1020 PRINT AT 3,5;"\:.\..\.    *         \##"
    if zx.line(1020)? {
        zx.at(3, 5)?;
        zx.println(r"\:.\..\.    *         \##")?;
    }
    // 1030 PRINT AT 4,5;"          \##  \##  \##   \##"
    if zx.line(1030)? {
        zx.at(4, 5)?;
        zx.println(r"          \##  \##  \##   \##")?;
    }
    // 1040 PRINT AT 8,0;"YOUR PLANE SINKS WITH EACH PASS,"
    if zx.line(1040)? {
        zx.at(8, 0)?;
        zx.println("YOUR PLANE SINKS WITH EACH PASS,")?;
    }
    // 1050 PRINT AT 9,0;"AND RUBBLE BLOCKS THE RUNWAY."
    if zx.line(1050)? {
        zx.at(9, 0)?;
        zx.println("AND RUBBLE BLOCKS THE RUNWAY.")?;
    }
    // 1060 PRINT AT 10,0;"CLEAR IT ALL, OR YOU WILL CRASH."
    if zx.line(1060)? {
        zx.at(10, 0)?;
        zx.println("CLEAR IT ALL, OR YOU WILL CRASH.")?;
    }
    // 1070 PRINT AT 12,0;"%F  DROPS A BOMB STRAIGHT DOWN"
    if zx.line(1070)? {
        zx.at(12, 0)?;
        zx.println("%F  DROPS A BOMB STRAIGHT DOWN")?;
    }
    // 1080 PRINT AT 14,0;"ONE BOMB CLEARS A WHOLE HEAP,"
    if zx.line(1080)? {
        zx.at(14, 0)?;
        zx.println("ONE BOMB CLEARS A WHOLE HEAP,")?;
    }
    // 1090 PRINT AT 15,0;"BUT ONLY ONE FALLS AT A TIME."
    if zx.line(1090)? {
        zx.at(15, 0)?;
        zx.println("BUT ONLY ONE FALLS AT A TIME.")?;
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
    // 1240 LET B=0
    if zx.line(1240)? {
        zx.set(B, 0)?;
    }
    // 1250 LET C=0
    if zx.line(1250)? {
        zx.set(C, 0)?;
    }
    // 1260 LET LEFT=12
    if zx.line(1260)? {
        zx.set(LEFT, 12)?;
    }
    // 1270 PRINT "\::%B%O%M%B%S\::%A%W%A%Y\::\::\::\::\::\::\::%H%E%A%P%S\::%L%E%F%T\::%1%2\::"
    if zx.line(1270)? {
        #[rustfmt::skip]
        zx.println(
            r"\::%B%O%M%B%S\::%A%W%A%Y\::\::\::\::\::\::\::%H%E%A%P%S\::%L%E%F%T\::%1%2\::",
        )?;
    }
    // 1280 PRINT AT 2,4;"\ .\..\.:\:.\..";TAB 21;"\..\.:\::\:.\..\. ";AT 19,0;"\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''";AT 21,9;"%F DROPS A BOMB"
    if zx.line(1280)? {
        zx.at(2, 4)?;
        zx.print(r"\ .\..\.:\:.\..")?;
        zx.tab(21)?;
        zx.print(r"\..\.:\::\:.\..\. ")?;
        zx.at(19, 0)?;
        #[rustfmt::skip]
        zx.print(
            r"\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''",
        )?;
        zx.at(21, 9)?;
        zx.println("%F DROPS A BOMB")?;
    }
    // 1290 FOR C=6 TO 28 STEP 2
    if zx.line(1290)? {
        zx.for_step(C, 6, 28, 2)?;
    }
    loop {
        // 1300 LET X=C+INT (RND*2)
        if zx.line(1300)? {
            zx.set(X, C + int(RND * 2))?;
        }
        // 1310 FOR Y=18-INT (RND*3) TO 18
        if zx.line(1310)? {
            zx.for_to(Y, 18 - int(RND * 3), 18)?;
        }
        loop {
            // 1320 PRINT AT Y,X;"\##"
            if zx.line(1320)? {
                zx.at(Y, X)?;
                zx.println(r"\##")?;
            }
            // 1330 NEXT Y
            if zx.line(1330)? && zx.next(Y)? {
                continue;
            }
            break;
        }
        // 1340 NEXT C
        if zx.line(1340)? && zx.next(C)? {
            continue;
        }
        break;
    }
    // 1350 GOTO 100
    if zx.line(1350)? {
        return zx.goto(100);
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Bombs Away";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Bomb the rubble off the runway before your sinking plane has to land on it.";
    let game = game.about(about);
    let keys = [("F", "drop a bomb")];
    let game = game.keys(&keys);
    let controls = [("fire", "F")];
    let game = game.controls(&controls);
    recomp81_player::main(game.translation(&TRANSLATION))
}
