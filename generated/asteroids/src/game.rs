// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const H: Variable = variable("H");
const HIT: Variable = variable("HIT");
const K: Variable = variable("K");
const K_STR: StringVariable = string('K');
const N: Variable = variable("N");
const O_STR: StringVariable = string('O');
const SCORE: Variable = variable("SCORE");
const W: Variable = variable("W");
const X: Variable = variable("X");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (100, subroutine_100),
    (1000, from_line_1000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM ASTEROIDS
    zx.line(10)?;
    // 20 GOTO 1000
    if zx.line(20)? {
        return zx.goto(1000);
    }
    Ok(())
}

fn subroutine_100(zx: &mut Basic) -> Flow {
    // 100 REM FLY ONE STAGE
    zx.line(100)?;
    // 110 FOR N=30001 TO 30150
    if zx.line(110)? {
        zx.for_to(N, 30001, 30150)?;
    }
    loop {
        // 120 LET K=CODE INKEY$
        if zx.line(120)? {
            zx.set(K, code(INKEY))?;
        }
        // 130 IF K=33 THEN LET X=X-SGN X
        if zx.line(130)? && zx.test(K.eq(33))? {
            zx.set(X, X - sgn(X))?;
        }
        // 140 IF K=36 THEN LET X=X+(X<30)
        if zx.line(140)? && zx.test(K.eq(36))? {
            zx.set(X, X + X.lt(30))?;
        }
        // 150 SCROLL
        if zx.line(150)? {
            zx.scroll()?;
        }
        // 160 IF N<30130 THEN PRINT TAB PEEK (N+21);O$
        if zx.line(160)? && zx.test(N.lt(30130))? {
            zx.tab(peek(N + 21))?;
            zx.println(O_STR)?;
        }
        // 170 PRINT AT 0,X;"\':\:'"
        if zx.line(170)? {
            zx.at(0, X)?;
            zx.println(r"\':\:'")?;
        }
        // 180 IF ABS (PEEK N+H-X)<W THEN GOTO 300
        if zx.line(180)? && zx.test(abs(peek(N) + H - X).lt(W))? {
            zx.goto(300)?;
            break;
        }
        // 190 NEXT N
        if zx.line(190)? && zx.next(N)? {
            continue;
        }
        break;
    }
    // 200 RETURN
    if zx.line(200)? {
        return zx.ret();
    }
    // 300 REM A CRASH
    zx.line(300)?;
    // 310 PRINT AT 0,X;"%*%*";AT 1,X;"\.'\'."
    if zx.line(310)? {
        zx.at(0, X)?;
        zx.print("%*%*")?;
        zx.at(1, X)?;
        zx.println(r"\.'\'.")?;
    }
    // 320 LET HIT=1
    if zx.line(320)? {
        zx.set(HIT, 1)?;
    }
    // 330 RETURN
    if zx.line(330)? {
        return zx.ret();
    }
    Ok(())
}

fn from_line_1000(zx: &mut Basic) -> Flow {
    // 1000 REM THE TITLE
    zx.line(1000)?;
    // 1010 PRINT "\::\::\::\::\::\::\::%A%S%T%E%R%O%I%D%S\::%I%N\::%S%P%A%C%E\::\::\::\::\::\::\::"
    if zx.line(1010)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::%A%S%T%E%R%O%I%D%S\::%I%N\::%S%P%A%C%E\::\::\::\::\::\::\::",
        )?;
    }
    // 1020 PRINT AT 3,5;"*     \':\:'        *"
    if zx.line(1020)? {
        zx.at(3, 5)?;
        zx.println(r"*     \':\:'        *")?;
    }
    // 1030 PRINT AT 4,5;"    *        *      \.:\:."
    if zx.line(1030)? {
        zx.at(4, 5)?;
        zx.println(r"    *        *      \.:\:.")?;
    }
    // 1040 PRINT AT 8,0;"STEER THROUGH THE METEOR STORM."
    if zx.line(1040)? {
        zx.at(8, 0)?;
        zx.println("STEER THROUGH THE METEOR STORM.")?;
    }
    // 1050 PRINT AT 9,0;"BEYOND IT YOU ARE GOING THE"
    if zx.line(1050)? {
        zx.at(9, 0)?;
        zx.println("BEYOND IT YOU ARE GOING THE")?;
    }
    // 1060 PRINT AT 10,0;"WRONG WAY UP THE SPACE LANES."
    if zx.line(1060)? {
        zx.at(10, 0)?;
        zx.println("WRONG WAY UP THE SPACE LANES.")?;
    }
    // 1070 PRINT AT 12,0;"LAST 300 PARSECS TO GET HOME."
    if zx.line(1070)? {
        zx.at(12, 0)?;
        zx.println("LAST 300 PARSECS TO GET HOME.")?;
    }
    // 1080 PRINT AT 14,0;"%5  STEERS LEFT"
    if zx.line(1080)? {
        zx.at(14, 0)?;
        zx.println("%5  STEERS LEFT")?;
    }
    // 1090 PRINT AT 16,0;"%8  STEERS RIGHT"
    if zx.line(1090)? {
        zx.at(16, 0)?;
        zx.println("%8  STEERS RIGHT")?;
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
    'line_1200: loop {
        // 1200 REM A NEW ROUND
        zx.line(1200)?;
        // 1210 LET X=15
        if zx.line(1210)? {
            zx.set(X, 15)?;
        }
        // 1220 LET K=0
        if zx.line(1220)? {
            zx.set(K, 0)?;
        }
        // 1230 LET N=0
        if zx.line(1230)? {
            zx.set(N, 0)?;
        }
        // 1240 LET H=-.5
        if zx.line(1240)? {
            zx.set(H, -0.4999999999)?;
        }
        // 1250 LET W=1
        if zx.line(1250)? {
            zx.set(W, 1)?;
        }
        // 1260 LET HIT=0
        if zx.line(1260)? {
            zx.set(HIT, 0)?;
        }
        // 1270 FAST
        if zx.line(1270)? {
            zx.fast()?;
        }
        // 1280 FOR N=30001 TO 30021
        if zx.line(1280)? {
            zx.for_to(N, 30001, 30021)?;
        }
        loop {
            // 1290 POKE N,99
            if zx.line(1290)? {
                zx.poke(N, 99)?;
            }
            // 1300 SCROLL
            if zx.line(1300)? {
                zx.scroll()?;
            }
            // 1310 NEXT N
            if zx.line(1310)? && zx.next(N)? {
                continue;
            }
            break;
        }
        // 1320 FOR N=30022 TO 30150
        if zx.line(1320)? {
            zx.for_to(N, 30022, 30150)?;
        }
        loop {
            // 1330 POKE N,INT (RND*31)
            if zx.line(1330)? {
                zx.poke(N, int(RND * 31))?;
            }
            // 1340 NEXT N
            if zx.line(1340)? && zx.next(N)? {
                continue;
            }
            break;
        }
        // 1350 SCROLL
        if zx.line(1350)? {
            zx.scroll()?;
        }
        // 1360 PRINT TAB 1;"\::%M%E%T%E%O%R\::%S%T%O%R%M\:: %5 LEFT  %8 RIGHT"
        if zx.line(1360)? {
            zx.tab(1)?;
            zx.println(r"\::%M%E%T%E%O%R\::%S%T%O%R%M\:: %5 LEFT  %8 RIGHT")?;
        }
        // 1370 SLOW
        if zx.line(1370)? {
            zx.slow()?;
        }
        // 1380 LET O$="*"
        if zx.line(1380)? {
            zx.set(O_STR, "*")?;
        }
        // 1390 LET SCORE=0
        if zx.line(1390)? {
            zx.set(SCORE, 0)?;
        }
        // 1400 GOSUB 100
        if zx.line(1400)? {
            zx.gosub(100)?;
        }
        // 1410 IF HIT THEN GOTO 1600
        if zx.line(1410)? && zx.test(HIT)? {
            zx.goto(1600)?;
        } else {
            // 1420 SCROLL
            if zx.line(1420)? {
                zx.scroll()?;
            }
            // 1430 PRINT TAB 4;"\::%W%R%O%N%G\::%W%A%Y%:\::%S%H%I%P%S\::%A%H%E%A%D\::"
            if zx.line(1430)? {
                zx.tab(4)?;
                zx.println(r"\::%W%R%O%N%G\::%W%A%Y%:\::%S%H%I%P%S\::%A%H%E%A%D\::")?;
            }
            // 1440 LET O$="\.:\:."
            if zx.line(1440)? {
                zx.set(O_STR, r"\.:\:.")?;
            }
            // 1450 LET H=0
            if zx.line(1450)? {
                zx.set(H, 0)?;
            }
            // 1460 LET W=2
            if zx.line(1460)? {
                zx.set(W, 2)?;
            }
            // 1470 LET SCORE=150
            if zx.line(1470)? {
                zx.set(SCORE, 150)?;
            }
            // 1480 GOSUB 100
            if zx.line(1480)? {
                zx.gosub(100)?;
            }
        }
        // 1600 REM THE SURVIVAL RATING
        zx.line(1600)?;
        // 1610 PRINT AT 19,0;"                                ";AT 20,0;"                                "
        if zx.line(1610)? {
            zx.at(19, 0)?;
            zx.print("                                ")?;
            zx.at(20, 0)?;
            zx.println("                                ")?;
        }
        // 1620 IF HIT THEN PRINT AT 20,0;"\::%C%R%A%S%H\:: SURVIVAL RATING ";SCORE+N-30001
        if zx.line(1620)? && zx.test(HIT)? {
            zx.at(20, 0)?;
            zx.print(r"\::%C%R%A%S%H\:: SURVIVAL RATING ")?;
            zx.println(SCORE + N - 30001)?;
        }
        // 1630 IF NOT HIT THEN PRINT AT 20,0;"\::%Y%O%U\::%W%I%N\:: HOME WITH RATING 300"
        if zx.line(1630)? && zx.test(not(HIT))? {
            zx.at(20, 0)?;
            zx.println(r"\::%Y%O%U\::%W%I%N\:: HOME WITH RATING 300")?;
        }
        // 1650 REM ANOTHER ROUND?
        zx.line(1650)?;
        // 1660 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
        if zx.line(1660)? {
            zx.at(21, 0)?;
            zx.println("ANOTHER ROUND? Y OR N.          ")?;
        }
        loop {
            // 1670 LET K$=INKEY$
            if zx.line(1670)? {
                zx.set(K_STR, INKEY)?;
            }
            // 1680 IF K$="Y" THEN GOTO 1200
            if zx.line(1680)? && zx.test(K_STR.eq("Y"))? {
                zx.goto(1200)?;
                continue 'line_1200;
            }
            // 1690 IF K$<>"N" THEN GOTO 1670
            if zx.line(1690)? && zx.test(K_STR.ne("N"))? {
                zx.goto(1670)?;
                continue;
            }
            break;
        }
        break;
    }
    // 1700 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    if zx.line(1700)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.")?;
    }
    // 1710 STOP
    if zx.line(1710)? {
        return zx.stop();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Asteroids";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Steer through a meteor storm, then the wrong way up the space lanes.";
    let game = game.about(about);
    let keys = [("5", "steer left"), ("8", "steer right")];
    let game = game.keys(&keys);
    let controls = [("left", "5"), ("right", "8")];
    let game = game.controls(&controls);
    recomp81_player::main(game.translation(&TRANSLATION))
}
