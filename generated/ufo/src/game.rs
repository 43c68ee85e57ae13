// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const D: Variable = variable("D");
const G: Variable = variable("G");
const I: Variable = variable("I");
const K_STR: StringVariable = string('K');
const M: Variable = variable("M");
const S: Variable = variable("S");
const X: Variable = variable("X");
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (100, from_line_100),
    (1000, from_line_1000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM UFO
    zx.line(10)?;
    // 20 GOTO 1000
    if zx.line(20)? {
        return zx.goto(1000);
    }
    Ok(())
}

fn from_line_100(zx: &mut Basic) -> Flow {
    'line_100: loop {
        // 100 REM ONE PASS
        zx.line(100)?;
        // 110 FOR X=13-13*D TO 13+13*D STEP D
        if zx.line(110)? {
            zx.for_step(X, 13 - 13 * D, 13 + 13 * D, D)?;
        }
        'line_120: loop {
            // 120 PRINT AT Y,X;" \..\::\::\.. "
            if zx.line(120)? {
                zx.at(Y, X)?;
                zx.println(r" \..\::\::\.. ")?;
            }
            // 130 IF INKEY$="F" THEN GOTO 300
            if zx.line(130)? && zx.test(INKEY.eq("F"))? {
                zx.goto(300)?;
            }
            loop {
                // 140 NEXT X
                if zx.line(140)? && zx.next(X)? {
                    continue 'line_120;
                }
                // 150 PRINT AT Y,X-D;"      "
                if zx.line(150)? {
                    zx.at(Y, X - D)?;
                    zx.println("      ")?;
                }
                // 160 LET D=-D
                if zx.line(160)? {
                    zx.set(D, -D)?;
                }
                // 170 LET Y=Y+1
                if zx.line(170)? {
                    zx.set(Y, Y + 1)?;
                }
                // 180 IF Y<17 THEN GOTO 100
                if zx.line(180)? && zx.test(Y.lt(17))? {
                    zx.goto(100)?;
                    continue 'line_100;
                }
                // 190 PRINT AT 18,X+D;" \..\::\::\.. ";AT 20,0;"YOU LOSE: A UFO HAS LANDED."
                if zx.line(190)? {
                    zx.at(18, X + D)?;
                    zx.print(r" \..\::\::\.. ")?;
                    zx.at(20, 0)?;
                    zx.println("YOU LOSE: A UFO HAS LANDED.")?;
                }
                // 200 GOTO 750
                if zx.line(200)? {
                    zx.goto(750)?;
                    break 'line_100;
                }
                // 300 REM THE MISSILE FLIES
                zx.line(300)?;
                // 310 LET M=M-1
                if zx.line(310)? {
                    zx.set(M, M - 1)?;
                }
                // 320 PRINT AT 19,9+M;"\::"
                if zx.line(320)? {
                    zx.at(19, 9 + M)?;
                    zx.println(r"\::")?;
                }
                // 330 FOR I=16 TO Y STEP -1
                if zx.line(330)? {
                    zx.for_step(I, 16, Y, -1)?;
                }
                loop {
                    // 340 PRINT AT I,G;"A";AT I,G;" "
                    if zx.line(340)? {
                        zx.at(I, G)?;
                        zx.print("A")?;
                        zx.at(I, G)?;
                        zx.println(" ")?;
                    }
                    // 350 NEXT I
                    if zx.line(350)? && zx.next(I)? {
                        continue;
                    }
                    break;
                }
                // 360 IF G>X AND G<X+5 THEN GOTO 400
                if zx.line(360)? && zx.test(G.gt(X).and(G.lt(X + 5)))? {
                    zx.goto(400)?;
                    break 'line_120;
                }
                // 370 IF M THEN GOTO 140
                if zx.line(370)? && zx.test(M)? {
                    zx.goto(140)?;
                    continue;
                }
                break;
            }
            break;
        }
        loop {
            // 380 PRINT AT 20,0;"YOU LOSE: NO MISSILES ARE LEFT."
            if zx.line(380)? {
                zx.at(20, 0)?;
                zx.println("YOU LOSE: NO MISSILES ARE LEFT.")?;
            }
            // 390 GOTO 750
            if zx.line(390)? {
                zx.goto(750)?;
                break 'line_100;
            }
            // 400 REM A HIT
            zx.line(400)?;
            // 410 FOR I=1 TO 4
            if zx.line(410)? {
                zx.for_to(I, 1, 4)?;
            }
            loop {
                // 420 PRINT AT Y,X;"\'.\##\.'\'.\##\.'";AT Y,X;"%B%O%O%O%O%M"
                if zx.line(420)? {
                    zx.at(Y, X)?;
                    zx.print(r"\'.\##\.'\'.\##\.'")?;
                    zx.at(Y, X)?;
                    zx.println("%B%O%O%O%O%M")?;
                }
                // 430 NEXT I
                if zx.line(430)? && zx.next(I)? {
                    continue;
                }
                break;
            }
            // 440 PRINT AT Y,X;"      "
            if zx.line(440)? {
                zx.at(Y, X)?;
                zx.println("      ")?;
            }
            // 450 LET S=S+1
            if zx.line(450)? {
                zx.set(S, S + 1)?;
            }
            // 460 PRINT AT 19,28;CHR$ (156+S)
            if zx.line(460)? {
                zx.at(19, 28)?;
                zx.println(chr(156 + S))?;
            }
            // 470 IF S=5 THEN GOTO 700
            if zx.line(470)? && zx.test(S.eq(5))? {
                zx.goto(700)?;
                break 'line_100;
            }
            // 480 IF M=0 THEN GOTO 380
            if zx.line(480)? && zx.test(M.eq(0))? {
                zx.goto(380)?;
                continue;
            }
            break;
        }
        // 490 PRINT AT 17,G;" ";AT 18,G-1;"   "
        if zx.line(490)? {
            zx.at(17, G)?;
            zx.print(" ")?;
            zx.at(18, G - 1)?;
            zx.println("   ")?;
        }
        // 600 REM ANOTHER, LOWER SAUCER
        zx.line(600)?;
        // 610 LET Y=3+S
        if zx.line(610)? {
            zx.set(Y, 3 + S)?;
        }
        // 620 LET D=1-2*(RND<.5)
        if zx.line(620)? {
            zx.set(D, 1 - 2 * RND.lt(0.4999999999))?;
        }
        // 630 LET G=8+INT (RND*16)
        if zx.line(630)? {
            zx.set(G, 8 + int(RND * 16))?;
        }
        // 640 PRINT AT 17,G;"A";AT 18,G-1;"\.:\::\:."
        if zx.line(640)? {
            zx.at(17, G)?;
            zx.print("A")?;
            zx.at(18, G - 1)?;
            zx.println(r"\.:\::\:.")?;
        }
        // 650 GOTO 100
        if zx.line(650)? {
            zx.goto(100)?;
            continue;
        }
        break;
    }
    // 700 REM THE END
    zx.line(700)?;
    // 710 PRINT AT 20,0;"\::%Y%O%U\::%W%I%N\:: THE EARTH IS SAVED."
    if zx.line(710)? {
        zx.at(20, 0)?;
        zx.println(r"\::%Y%O%U\::%W%I%N\:: THE EARTH IS SAVED.")?;
    }
    // 750 REM ANOTHER ROUND?
    zx.line(750)?;
    // 760 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    if zx.line(760)? {
        zx.at(21, 0)?;
        zx.println("ANOTHER ROUND? Y OR N.          ")?;
    }
    loop {
        // 770 LET K$=INKEY$
        if zx.line(770)? {
            zx.set(K_STR, INKEY)?;
        }
        // 780 IF K$="Y" THEN GOTO 1200
        if zx.line(780)? && zx.test(K_STR.eq("Y"))? {
            return zx.goto(1200);
        }
        // 790 IF K$<>"N" THEN GOTO 770
        if zx.line(790)? && zx.test(K_STR.ne("N"))? {
            zx.goto(770)?;
            continue;
        }
        break;
    }
    // 800 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    if zx.line(800)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.")?;
    }
    // 810 STOP
    if zx.line(810)? {
        return zx.stop();
    }
    Ok(())
}

fn from_line_1000(zx: &mut Basic) -> Flow {
    // 1000 REM THE TITLE
    zx.line(1000)?;
    // 1010 PRINT "\::\::\::\::\::\::\::\::\::\::\::\::\::%U\::%F\::%O\::\::\::\::\::\::\::\::\::\::\::\::\::\::"
    if zx.line(1010)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::\::\::\::\::\::%U\::%F\::%O\::\::\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 1020 PRINT AT 3,6;"\..\::\::\.."
    if zx.line(1020)? {
        zx.at(3, 6)?;
        zx.println(r"\..\::\::\..")?;
    }
    // 1030 PRINT AT 4,6;"         A     \..\::\::\.."
    if zx.line(1030)? {
        zx.at(4, 6)?;
        zx.println(r"         A     \..\::\::\..")?;
    }
    // 1040 PRINT AT 5,6;"        \.:\::\:."
    if zx.line(1040)? {
        zx.at(5, 6)?;
        zx.println(r"        \.:\::\:.")?;
    }
    // 1050 PRINT AT 8,0;"FIVE UFOS ARE INVADING, AND EACH"
    if zx.line(1050)? {
        zx.at(8, 0)?;
        zx.println("FIVE UFOS ARE INVADING, AND EACH")?;
    }
    // 1060 PRINT AT 9,0;"PASS BRINGS THEM LOWER. YOU HAVE"
    if zx.line(1060)? {
        zx.at(9, 0)?;
        zx.println("PASS BRINGS THEM LOWER. YOU HAVE")?;
    }
    // 1070 PRINT AT 10,0;"TWELVE MISSILES TO STOP THEM."
    if zx.line(1070)? {
        zx.at(10, 0)?;
        zx.println("TWELVE MISSILES TO STOP THEM.")?;
    }
    // 1080 PRINT AT 12,0;"%F  FIRES"
    if zx.line(1080)? {
        zx.at(12, 0)?;
        zx.println("%F  FIRES")?;
    }
    // 1090 PRINT AT 14,0;"FIRING HOLDS THE UFO STILL, SO"
    if zx.line(1090)? {
        zx.at(14, 0)?;
        zx.println("FIRING HOLDS THE UFO STILL, SO")?;
    }
    // 1100 PRINT AT 15,0;"WAIT UNTIL IT IS RIGHT OVERHEAD."
    if zx.line(1100)? {
        zx.at(15, 0)?;
        zx.println("WAIT UNTIL IT IS RIGHT OVERHEAD.")?;
    }
    // 1110 PRINT AT 21,5;"PRESS A KEY TO START."
    if zx.line(1110)? {
        zx.at(21, 5)?;
        zx.println("PRESS A KEY TO START.")?;
    }
    loop {
        // 1120 IF INKEY$="" THEN GOTO 1120
        if zx.line(1120)? && zx.test(INKEY.eq(""))? {
            zx.goto(1120)?;
            continue;
        }
        break;
    }
    // 1130 RAND
    if zx.line(1130)? {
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
    // 1240 LET M=12
    if zx.line(1240)? {
        zx.set(M, 12)?;
    }
    // 1250 LET S=0
    if zx.line(1250)? {
        zx.set(S, 0)?;
    }
    // 1260 PRINT "\::\::\::\::\::\::\::\::\::\::\::\::\::%U\::%F\::%O\::\::\::\::\::\::\::\::\::\::\::\::\::\::"
    if zx.line(1260)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::\::\::\::\::\::%U\::%F\::%O\::\::\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 1270 PRINT "  .      *       .     .     *";AT 2,5;".       .      *     ."
    if zx.line(1270)? {
        zx.print("  .      *       .     .     *")?;
        zx.at(2, 5)?;
        zx.println(".       .      *     .")?;
    }
    // 1280 PRINT AT 19,0;"%M%I%S%S%I%L%E%S\::%I%I%I%I%I%I%I%I%I%I%I%I\::\::%H%I%T%S\::%0%/%5\::";AT 21,12;"%F FIRES"
    if zx.line(1280)? {
        zx.at(19, 0)?;
        #[rustfmt::skip]
        zx.print(r"%M%I%S%S%I%L%E%S\::%I%I%I%I%I%I%I%I%I%I%I%I\::\::%H%I%T%S\::%0%/%5\::")?;
        zx.at(21, 12)?;
        zx.println("%F FIRES")?;
    }
    // 1290 GOTO 600
    if zx.line(1290)? {
        return zx.goto(600);
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "UFO";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Time your missiles to bring down five fast saucers before one lands.";
    let game = game.about(about);
    let keys = [("F", "fire a missile")];
    let game = game.keys(&keys);
    let controls = [("fire", "F")];
    let game = game.controls(&controls);
    recomp81_player::main(game.translation(&TRANSLATION))
}
