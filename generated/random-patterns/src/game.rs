// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const DARK: Variable = variable("DARK");
const HELD: Variable = variable("HELD");
const I: Variable = variable("I");
const K_STR: StringVariable = string('K');
const P_STR: StringVariable = string('P');
const S_STR: StringVariable = string('S');

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[(10, from_line_10), (1000, subroutine_1000)];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM RANDOM PATTERNS
    zx.line(10)?;
    // 20 GOSUB 1000
    if zx.line(20)? {
        zx.gosub(1000)?;
    }
    loop {
        // 30 IF INKEY$="" THEN GOTO 30
        if zx.line(30)? && zx.test(INKEY.eq(""))? {
            zx.goto(30)?;
            continue;
        }
        break;
    }
    // 40 RAND
    if zx.line(40)? {
        zx.rand(0)?;
    }
    // 50 LET S$="M"
    if zx.line(50)? {
        zx.set(S_STR, "M")?;
    }
    // 60 CLS
    if zx.line(60)? {
        zx.cls()?;
    }
    // 70 PRINT "\::\::\::\::\::\::\::\::%R%A%N%D%O%M\::%P%A%T%T%E%R%N%S\::\::\::\::\::\::\::\::\::";AT 21,0;"%DARK %LIGHT %MIXED %HOLD %NEXT %QUIT"
    if zx.line(70)? {
        #[rustfmt::skip]
        zx.print(
            r"\::\::\::\::\::\::\::\::%R%A%N%D%O%M\::%P%A%T%T%E%R%N%S\::\::\::\::\::\::\::\::\::",
        )?;
        zx.at(21, 0)?;
        zx.println("%DARK %LIGHT %MIXED %HOLD %NEXT %QUIT")?;
    }
    'line_100: loop {
        // 100 REM CHOOSE A MOTIF
        zx.line(100)?;
        // 110 LET P$=""
        if zx.line(110)? {
            zx.set(P_STR, "")?;
        }
        // 120 FOR I=1 TO VAL "35677779"(1+INT (RND*8))
        if zx.line(120)? {
            zx.for_to(I, 1, val(text("35677779").slice(1 + int(RND * 8))))?;
        }
        loop {
            // 130 LET DARK=S$="D"
            if zx.line(130)? {
                zx.set(DARK, S_STR.eq("D"))?;
            }
            // 140 IF S$="M" THEN LET DARK=INT (RND*2)
            if zx.line(140)? && zx.test(S_STR.eq("M"))? {
                zx.set(DARK, int(RND * 2))?;
            }
            // 150 LET P$=P$+CHR$ (1+INT (RND*10)+128*DARK)
            if zx.line(150)? {
                zx.set(P_STR, P_STR + chr(1 + int(RND * 10) + 128 * DARK))?;
            }
            // 160 NEXT I
            if zx.line(160)? && zx.next(I)? {
                continue;
            }
            break;
        }
        // 200 REM WEAVE IT
        zx.line(200)?;
        loop {
            // 210 LET P$=P$+P$
            if zx.line(210)? {
                zx.set(P_STR, P_STR + P_STR)?;
            }
            // 220 IF LEN P$<640 THEN GOTO 210
            if zx.line(220)? && zx.test(len(P_STR).lt(640))? {
                zx.goto(210)?;
                continue;
            }
            break;
        }
        // 230 PRINT AT 1,0;P$( TO 640)
        if zx.line(230)? {
            zx.at(1, 0)?;
            zx.println(P_STR.at(span_to(640)))?;
        }
        // 240 LET HELD=0
        if zx.line(240)? {
            zx.set(HELD, 0)?;
        }
        // 300 REM LET IT BE SEEN
        zx.line(300)?;
        loop {
            // 310 FOR I=1 TO 120
            if zx.line(310)? {
                zx.for_to(I, 1, 120)?;
            }
            loop {
                // 320 LET K$=INKEY$
                if zx.line(320)? {
                    zx.set(K_STR, INKEY)?;
                }
                // 330 IF K$<>"" THEN GOTO 400
                if zx.line(330)? && zx.test(K_STR.ne(""))? {
                    zx.goto(400)?;
                    break;
                }
                // 340 NEXT I
                if zx.line(340)? && zx.next(I)? {
                    continue;
                }
                break;
            }
            // 350 IF HELD THEN GOTO 310
            if zx.line(350)? && zx.test(HELD)? {
                zx.goto(310)?;
                continue;
            }
            // 360 GOTO 100
            if zx.line(360)? {
                zx.goto(100)?;
                continue 'line_100;
            }
            // 400 REM OBEY A KEY
            zx.line(400)?;
            // 410 IF K$="Q" THEN GOTO 500
            if zx.line(410)? && zx.test(K_STR.eq("Q"))? {
                zx.goto(500)?;
                break 'line_100;
            }
            // 420 IF K$="D" OR K$="L" OR K$="M" THEN LET S$=K$
            if zx.line(420)? && zx.test(K_STR.eq("D").or(K_STR.eq("L")).or(K_STR.eq("M")))? {
                zx.set(S_STR, K_STR)?;
            }
            // 430 IF K$="H" THEN GOTO 460
            if zx.line(430)? && zx.test(K_STR.eq("H"))? {
                zx.goto(460)?;
            } else {
                // 440 PRINT AT 21,17;"%HOLD"
                if zx.line(440)? {
                    zx.at(21, 17)?;
                    zx.println("%HOLD")?;
                }
                // 450 GOTO 100
                if zx.line(450)? {
                    zx.goto(100)?;
                    continue 'line_100;
                }
            }
            // 460 LET HELD=1
            if zx.line(460)? {
                zx.set(HELD, 1)?;
            }
            // 470 PRINT AT 21,17;"%H%E%L%D"
            if zx.line(470)? {
                zx.at(21, 17)?;
                zx.println("%H%E%L%D")?;
            }
            // 480 GOTO 310
            if zx.line(480)? {
                zx.goto(310)?;
                continue;
            }
            break;
        }
        break;
    }
    // 500 PRINT AT 21,0;"THANK YOU FOR WATCHING.         "
    if zx.line(500)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR WATCHING.         ")?;
    }
    // 510 STOP
    if zx.line(510)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_1000(zx: &mut Basic) -> Flow {
    // 1000 REM THE TITLE
    zx.line(1000)?;
    // 1010 PRINT "\::\::\::\::\::\::\::\::%R%A%N%D%O%M\::%P%A%T%T%E%R%N%S\::\::\::\::\::\::\::\::\::"
    if zx.line(1010)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::%R%A%N%D%O%M\::%P%A%T%T%E%R%N%S\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 1020 FOR I=1 TO 16
    if zx.line(1020)? {
        zx.for_to(I, 1, 16)?;
    }
    loop {
        // 1030 PRINT "\.'\'.\##\.:\:.\##\':\:'";
        if zx.line(1030)? {
            zx.print(r"\.'\'.\##\.:\:.\##\':\:'")?;
        }
        // 1040 NEXT I
        if zx.line(1040)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 1050 PRINT AT 6,0;"SIT BACK, AND THE ZX81 WEAVES A";AT 7,0;"NEW PATTERN EVERY FEW SECONDS."
    if zx.line(1050)? {
        zx.at(6, 0)?;
        zx.print("SIT BACK, AND THE ZX81 WEAVES A")?;
        zx.at(7, 0)?;
        zx.println("NEW PATTERN EVERY FEW SECONDS.")?;
    }
    // 1060 PRINT AT 9,4;"%D  DARK GRAPHICS";AT 10,4;"%L  LIGHT GRAPHICS";AT 11,4;"%M  A MIXTURE OF BOTH"
    if zx.line(1060)? {
        zx.at(9, 4)?;
        zx.print("%D  DARK GRAPHICS")?;
        zx.at(10, 4)?;
        zx.print("%L  LIGHT GRAPHICS")?;
        zx.at(11, 4)?;
        zx.println("%M  A MIXTURE OF BOTH")?;
    }
    // 1070 PRINT AT 13,4;"%H  HOLD THIS PATTERN";AT 14,4;"%N  GO ON TO THE NEXT";AT 15,4;"%Q  QUIT"
    if zx.line(1070)? {
        zx.at(13, 4)?;
        zx.print("%H  HOLD THIS PATTERN")?;
        zx.at(14, 4)?;
        zx.print("%N  GO ON TO THE NEXT")?;
        zx.at(15, 4)?;
        zx.println("%Q  QUIT")?;
    }
    // 1080 PRINT AT 19,5;"PRESS ANY KEY TO START"
    if zx.line(1080)? {
        zx.at(19, 5)?;
        zx.println("PRESS ANY KEY TO START")?;
    }
    // 1090 RETURN
    if zx.line(1090)? {
        return zx.ret();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Random Patterns";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Watch the ZX81 weave endless patterns from its block graphics.";
    let game = game.about(about);
    let keys = [
        ("D", "use dark graphics"),
        ("L", "use light graphics"),
        ("M", "mix dark and light"),
        ("H", "hold this pattern"),
        ("N", "next pattern"),
        ("Q", "quit"),
    ];
    let game = game.keys(&keys);
    let controls = [("right", "N"), ("fire", "H")];
    let game = game.controls(&controls);
    recomp81_player::main(game.translation(&TRANSLATION))
}
