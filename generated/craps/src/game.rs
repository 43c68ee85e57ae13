// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A: Variable = variable("A");
const A_STR: StringVariable = string('A');
const B: Variable = variable("B");
const D_STR: StringVariable = string('D');
const E_STR: StringVariable = string('E');
const H_ARRAY: Array = array('H');
const I: Variable = variable("I");
const LOST: Variable = variable("LOST");
const POINT: Variable = variable("POINT");
const T: Variable = variable("T");
const T_STR: StringVariable = string('T');
const WON: Variable = variable("WON");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (600, subroutine_600),
    (800, subroutine_800),
    (2000, subroutine_2000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM CRAPS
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
        // 100 REM WAIT FOR THE PLAYER
        zx.line(100)?;
        loop {
            // 110 INPUT A$
            if zx.line(110)? {
                zx.input(A_STR)?;
            }
            // 120 IF A$="N" OR A$="NO" THEN GOTO 500
            if zx.line(120)? && zx.test(A_STR.eq("N").or(A_STR.eq("NO")))? {
                zx.goto(500)?;
                break 'line_100;
            }
            // 130 IF A$="" OR A$="Y" OR A$="YES" THEN GOTO 200
            if zx.line(130)? && zx.test(A_STR.eq("").or(A_STR.eq("Y")).or(A_STR.eq("YES")))? {
                zx.goto(200)?;
                break;
            }
            // 140 PRINT AT 21,0;"ENTER OR Y TO THROW, N TO STOP. "
            if zx.line(140)? {
                zx.at(21, 0)?;
                zx.println("ENTER OR Y TO THROW, N TO STOP. ")?;
            }
            // 150 GOTO 110
            if zx.line(150)? {
                zx.goto(110)?;
                continue;
            }
            break;
        }
        // 200 REM THE FIRST THROW
        zx.line(200)?;
        // 210 IF WON+LOST=0 THEN RAND
        if zx.line(210)? && zx.test((WON + LOST).eq(0))? {
            zx.rand(0)?;
        }
        // 220 PRINT AT 10,6;"--";AT 20,0;"COMING OUT...                   ";E$
        if zx.line(220)? {
            zx.at(10, 6)?;
            zx.print("--")?;
            zx.at(20, 0)?;
            zx.print("COMING OUT...                   ")?;
            zx.println(E_STR)?;
        }
        // 230 GOSUB 600
        if zx.line(230)? {
            zx.gosub(600)?;
        }
        // 240 IF T=7 OR T=11 THEN GOTO 400
        if zx.line(240)? && zx.test(T.eq(7).or(T.eq(11)))? {
            zx.goto(400)?;
        } else {
            // 250 IF T=2 OR T=3 OR T=12 THEN GOTO 430
            if zx.line(250)? && zx.test(T.eq(2).or(T.eq(3)).or(T.eq(12)))? {
                zx.goto(430)?;
            }
            // 260 LET POINT=T
            if zx.line(260)? {
                zx.set(POINT, T)?;
            }
            // 270 PRINT AT 10,6;T$;" ";AT 20,0;"THROW ";T$;" AGAIN BEFORE A 7..."
            if zx.line(270)? {
                zx.at(10, 6)?;
                zx.print(T_STR)?;
                zx.print(" ")?;
                zx.at(20, 0)?;
                zx.print("THROW ")?;
                zx.print(T_STR)?;
                zx.println(" AGAIN BEFORE A 7...")?;
            }
            // 300 REM THROW FOR THE POINT
            zx.line(300)?;
            loop {
                // 310 PAUSE 25
                if zx.line(310)? {
                    zx.pause(25)?;
                }
                // 320 GOSUB 600
                if zx.line(320)? {
                    zx.gosub(600)?;
                }
                // 330 IF T=7 THEN GOTO 430
                if zx.line(330)? && zx.test(T.eq(7))? {
                    zx.goto(430)?;
                    break;
                }
                // 340 IF T<>POINT THEN GOTO 310
                if zx.line(340)? && zx.test(T.ne(POINT))? {
                    zx.goto(310)?;
                    continue;
                }
                break;
            }
        }
        // 400 REM THE RESULT
        zx.line(400)?;
        // 405 LET WON=WON+1
        if zx.line(405)? {
            zx.set(WON, WON + 1)?;
        }
        // 410 PRINT AT 20,0;E$;AT 20,0;"\::%Y%O%U\::%W%I%N\:: WITH ";T$;AT 10,16;WON
        if zx.line(410)? {
            zx.at(20, 0)?;
            zx.print(E_STR)?;
            zx.at(20, 0)?;
            zx.print(r"\::%Y%O%U\::%W%I%N\:: WITH ")?;
            zx.print(T_STR)?;
            zx.at(10, 16)?;
            zx.println(WON)?;
        }
        // 420 GOTO 450
        if zx.line(420)? {
            zx.goto(450)?;
        }
        // 430 LET LOST=LOST+1
        if zx.line(430)? {
            zx.set(LOST, LOST + 1)?;
        }
        // 440 PRINT AT 20,0;E$;AT 20,0;"YOU LOSE WITH ";T$;AT 10,27;LOST
        if zx.line(440)? {
            zx.at(20, 0)?;
            zx.print(E_STR)?;
            zx.at(20, 0)?;
            zx.print("YOU LOSE WITH ")?;
            zx.print(T_STR)?;
            zx.at(10, 27)?;
            zx.println(LOST)?;
        }
        // 450 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
        if zx.line(450)? {
            zx.at(21, 0)?;
            zx.println("ANOTHER ROUND? Y OR N.          ")?;
        }
        // 460 GOTO 100
        if zx.line(460)? {
            zx.goto(100)?;
            continue;
        }
        break;
    }
    // 500 PRINT AT 21,0;"THANK YOU FOR PLAYING.          "
    if zx.line(500)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.          ")?;
    }
    // 510 STOP
    if zx.line(510)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_600(zx: &mut Basic) -> Flow {
    // 600 REM THROW THE DICE FOR A TOTAL T
    zx.line(600)?;
    // 610 FOR I=1 TO 3
    if zx.line(610)? {
        zx.for_to(I, 1, 3)?;
    }
    loop {
        // 620 LET A=INT (RND*6)+1
        if zx.line(620)? {
            zx.set(A, int(RND * 6) + 1)?;
        }
        // 630 LET B=INT (RND*6)+1
        if zx.line(630)? {
            zx.set(B, int(RND * 6) + 1)?;
        }
        // 640 PRINT AT 3,1;D$(A, TO 5);TAB 9;D$(B, TO 5);AT 5,1;D$(A,6 TO 10);TAB 9;D$(B,6 TO 10);AT 7,1;D$(A,11 TO );TAB 9;D$(B,11 TO )
        if zx.line(640)? {
            zx.at(3, 1)?;
            zx.print(D_STR.at((A, span_to(5))))?;
            zx.tab(9)?;
            zx.print(D_STR.at((B, span_to(5))))?;
            zx.at(5, 1)?;
            zx.print(D_STR.at((A, span(6, 10))))?;
            zx.tab(9)?;
            zx.print(D_STR.at((B, span(6, 10))))?;
            zx.at(7, 1)?;
            zx.print(D_STR.at((A, span_from(11))))?;
            zx.tab(9)?;
            zx.println(D_STR.at((B, span_from(11))))?;
        }
        // 650 NEXT I
        if zx.line(650)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 660 LET T=A+B
    if zx.line(660)? {
        zx.set(T, A + B)?;
    }
    // 670 LET T$=CHR$ (28+T)
    if zx.line(670)? {
        zx.set(T_STR, chr(28 + T))?;
    }
    // 680 IF T>9 THEN LET T$="1"+CHR$ (18+T)
    if zx.line(680)? && zx.test(T.gt(9))? {
        zx.set(T_STR, text("1") + chr(18 + T))?;
    }
    // 700 IF H(T)=12 THEN GOSUB 800
    if zx.line(700)? && zx.test(H_ARRAY.at(T).eq(12))? {
        zx.gosub(800)?;
    }
    // 710 PLOT 6*T-12,8+H(T)
    if zx.line(710)? {
        zx.plot(6 * T - 12, 8 + H_ARRAY.at(T))?;
    }
    // 720 PLOT 6*T-11,8+H(T)
    if zx.line(720)? {
        zx.plot(6 * T - 11, 8 + H_ARRAY.at(T))?;
    }
    // 730 LET H(T)=H(T)+1
    if zx.line(730)? {
        zx.set(H_ARRAY.at(T), H_ARRAY.at(T) + 1)?;
    }
    // 740 RETURN
    if zx.line(740)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_800(zx: &mut Basic) -> Flow {
    // 800 REM START A NEW CHART
    zx.line(800)?;
    // 810 DIM H(12)
    if zx.line(810)? {
        zx.dim(H_ARRAY, 12)?;
    }
    // 820 PRINT AT 12,0;E$;E$;E$;E$;E$;E$
    if zx.line(820)? {
        zx.at(12, 0)?;
        zx.print(E_STR)?;
        zx.print(E_STR)?;
        zx.print(E_STR)?;
        zx.print(E_STR)?;
        zx.print(E_STR)?;
        zx.println(E_STR)?;
    }
    // 830 RETURN
    if zx.line(830)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_2000(zx: &mut Basic) -> Flow {
    // 2000 REM LAY OUT THE TABLE
    zx.line(2000)?;
    // 2010 DIM E$(32)
    if zx.line(2010)? {
        zx.dim(E_STR, 32)?;
    }
    // 2020 DIM H(12)
    if zx.line(2020)? {
        zx.dim(H_ARRAY, 12)?;
    }
    // 2030 DIM D$(6,15)
    if zx.line(2030)? {
        zx.dim(D_STR, (6, 15))?;
    }
    // 2040 LET D$(1)="\::\::\::\::\::\::\:: \::\::\::\::\::\::\::"
    if zx.line(2040)? {
        zx.set(D_STR.at(1), r"\::\::\::\::\::\::\:: \::\::\::\::\::\::\::")?;
    }
    // 2050 LET D$(2)=" \::\::\::\::\::\::\::\::\::\::\::\::\:: "
    if zx.line(2050)? {
        zx.set(D_STR.at(2), r" \::\::\::\::\::\::\::\::\::\::\::\::\:: ")?;
    }
    // 2060 LET D$(3)=" \::\::\::\::\::\:: \::\::\::\::\::\:: "
    if zx.line(2060)? {
        zx.set(D_STR.at(3), r" \::\::\::\::\::\:: \::\::\::\::\::\:: ")?;
    }
    // 2070 LET D$(4)=" \::\::\:: \::\::\::\::\:: \::\::\:: "
    if zx.line(2070)? {
        zx.set(D_STR.at(4), r" \::\::\:: \::\::\::\::\:: \::\::\:: ")?;
    }
    // 2080 LET D$(5)=" \::\::\:: \::\:: \::\:: \::\::\:: "
    if zx.line(2080)? {
        zx.set(D_STR.at(5), r" \::\::\:: \::\:: \::\:: \::\::\:: ")?;
    }
    // 2090 LET D$(6)=" \::\::\::  \::\::\::  \::\::\:: "
    if zx.line(2090)? {
        zx.set(D_STR.at(6), r" \::\::\::  \::\::\::  \::\::\:: ")?;
    }
    // 2100 LET WON=0
    if zx.line(2100)? {
        zx.set(WON, 0)?;
    }
    // 2110 LET LOST=0
    if zx.line(2110)? {
        zx.set(LOST, 0)?;
    }
    // 2120 PRINT "\::\::\::\::\::\::\::\::\::%*\::%C\::%R\::%A\::%P\::%S\::%*\::\::\::\::\::\::\::\::\::\::"
    if zx.line(2120)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::\::%*\::%C\::%R\::%A\::%P\::%S\::%*\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 2130 PRINT AT 2,0;"\.:\::\::\::\::\::\:. \.:\::\::\::\::\::\:.  %F%I%R%S%T\::%T%H%R%O%W"
    if zx.line(2130)? {
        zx.at(2, 0)?;
        #[rustfmt::skip]
        zx.println(r"\.:\::\::\::\::\::\:. \.:\::\::\::\::\::\:.  %F%I%R%S%T\::%T%H%R%O%W")?;
    }
    // 2140 PRINT "\:: \::\::\:: \:: \:: \::\::\::\::\::  7 OR 11 WINS."
    if zx.line(2140)? {
        zx.println(r"\:: \::\::\:: \:: \:: \::\::\::\::\::  7 OR 11 WINS.")?;
    }
    // 2150 PRINT "\::\::\::\::\::\::\:: \::\::\::\::\::\::\::  2, 3, 12 LOSE."
    if zx.line(2150)? {
        #[rustfmt::skip]
        zx.println(r"\::\::\::\::\::\::\:: \::\::\::\::\::\::\::  2, 3, 12 LOSE.")?;
    }
    // 2160 PRINT "\::\::\::\::\::\::\:: \::\::\:: \::\::\::  ANY OTHER IS"
    if zx.line(2160)? {
        zx.println(r"\::\::\::\::\::\::\:: \::\::\:: \::\::\::  ANY OTHER IS")?;
    }
    // 2170 PRINT "\::\::\::\::\::\::\:: \::\::\::\::\::\::\::  YOUR POINT: HIT"
    if zx.line(2170)? {
        #[rustfmt::skip]
        zx.println(r"\::\::\::\::\::\::\:: \::\::\::\::\::\::\::  YOUR POINT: HIT")?;
    }
    // 2180 PRINT AT 7,0;"\:: \::\::\:: \:: \::\::\::\::\:: \::  IT AGAIN BEFORE"
    if zx.line(2180)? {
        zx.at(7, 0)?;
        zx.println(r"\:: \::\::\:: \:: \::\::\::\::\:: \::  IT AGAIN BEFORE")?;
    }
    // 2190 PRINT AT 8,0;"\':\::\::\::\::\::\:' \':\::\::\::\::\::\:'  A 7 TO WIN."
    if zx.line(2190)? {
        zx.at(8, 0)?;
        zx.println(r"\':\::\::\::\::\::\:' \':\::\::\::\::\::\:'  A 7 TO WIN.")?;
    }
    // 2200 PRINT AT 10,0;"POINT --    WON 0     LOST 0"
    if zx.line(2200)? {
        zx.at(10, 0)?;
        zx.println("POINT --    WON 0     LOST 0")?;
    }
    // 2210 PRINT AT 18,0;"2  3  4  5  6  7  8  9  10 11 12"
    if zx.line(2210)? {
        zx.at(18, 0)?;
        zx.println("2  3  4  5  6  7  8  9  10 11 12")?;
    }
    // 2220 PRINT AT 20,0;"THE CHART COUNTS YOUR THROWS.";AT 21,0;"PRESS ENTER TO THROW THE DICE."
    if zx.line(2220)? {
        zx.at(20, 0)?;
        zx.print("THE CHART COUNTS YOUR THROWS.")?;
        zx.at(21, 0)?;
        zx.println("PRESS ENTER TO THROW THE DICE.")?;
    }
    // 2230 RETURN
    if zx.line(2230)? {
        return zx.ret();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Craps";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Throw two dice for a 7 or an 11, or make your point before a 7 turns up.";
    let game = game.about(about);
    let keys = [
        ("newline", "throw the dice"),
        ("Y", "play another round"),
        ("N", "stop"),
    ];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
