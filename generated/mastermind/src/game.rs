// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_STR: StringVariable = string('A');
const C_STR: StringVariable = string('C');
const D: Variable = variable("D");
const I: Variable = variable("I");
const N: Variable = variable("N");
const PLACED: Variable = variable("PLACED");
const P_STR: StringVariable = string('P');
const RIGHT: Variable = variable("RIGHT");
const TRIES: Variable = variable("TRIES");
const U_STR: StringVariable = string('U');
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (1000, subroutine_1000),
    (2000, subroutine_2000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM MASTERMIND
    zx.line(10)?;
    // 20 GOSUB 2000
    if zx.line(20)? {
        zx.gosub(2000)?;
    }
    'line_100: loop {
        // 100 REM A NEW ROUND
        zx.line(100)?;
        // 110 PRINT AT 21,0;"HOW MANY DIGITS? 3 TO 7.        "
        if zx.line(110)? {
            zx.at(21, 0)?;
            zx.println("HOW MANY DIGITS? 3 TO 7.        ")?;
        }
        loop {
            // 120 INPUT A$
            if zx.line(120)? {
                zx.input(A_STR)?;
            }
            // 130 IF LEN A$<>1 OR A$<"3" OR A$>"7" THEN GOTO 120
            if zx.line(130)? && zx.test(len(A_STR).ne(1).or(A_STR.lt("3")).or(A_STR.gt("7")))? {
                zx.goto(120)?;
                continue;
            }
            break;
        }
        // 140 LET N=VAL A$
        if zx.line(140)? {
            zx.set(N, val(A_STR))?;
        }
        // 145 RAND
        if zx.line(145)? {
            zx.rand(0)?;
        }
        // 150 FAST
        if zx.line(150)? {
            zx.fast()?;
        }
        // 155 LET P$="0123456789"
        if zx.line(155)? {
            zx.set(P_STR, "0123456789")?;
        }
        // 160 LET C$=""
        if zx.line(160)? {
            zx.set(C_STR, "")?;
        }
        // 165 FOR I=1 TO N
        if zx.line(165)? {
            zx.for_to(I, 1, N)?;
        }
        loop {
            // 170 LET D=1+INT (RND*LEN P$)
            if zx.line(170)? {
                zx.set(D, 1 + int(RND * len(P_STR)))?;
            }
            // 175 LET C$=C$+P$(D)
            if zx.line(175)? {
                zx.set(C_STR, C_STR + P_STR.at(D))?;
            }
            // 180 LET P$=P$( TO D-1)+P$(D+1 TO )
            if zx.line(180)? {
                zx.set(P_STR, P_STR.at(span_to(D - 1)) + P_STR.at(span_from(D + 1)))?;
            }
            // 185 NEXT I
            if zx.line(185)? && zx.next(I)? {
                continue;
            }
            break;
        }
        // 190 GOSUB 1000
        if zx.line(190)? {
            zx.gosub(1000)?;
        }
        // 195 SLOW
        if zx.line(195)? {
            zx.slow()?;
        }
        'line_200: loop {
            // 200 REM ASK FOR A GUESS
            zx.line(200)?;
            // 210 PRINT AT 20,0;"GUESS MY ";CHR$ (28+N);" DIGITS.              "
            if zx.line(210)? {
                zx.at(20, 0)?;
                zx.print("GUESS MY ")?;
                zx.print(chr(28 + N))?;
                zx.println(" DIGITS.              ")?;
            }
            loop {
                // 220 INPUT A$
                if zx.line(220)? {
                    zx.input(A_STR)?;
                }
                // 230 IF A$="" THEN GOTO 550
                if zx.line(230)? && zx.test(A_STR.eq(""))? {
                    zx.goto(550)?;
                    break 'line_200;
                }
                // 240 IF LEN A$<>N THEN GOTO 310
                if zx.line(240)? && zx.test(len(A_STR).ne(N))? {
                    zx.goto(310)?;
                } else {
                    // 250 DIM U$(10)
                    if zx.line(250)? {
                        zx.dim(U_STR, 10)?;
                    }
                    // 260 FOR I=1 TO N
                    if zx.line(260)? {
                        zx.for_to(I, 1, N)?;
                    }
                    loop {
                        // 270 IF A$(I)<"0" OR A$(I)>"9" THEN GOTO 310
                        if zx.line(270)? && zx.test(A_STR.at(I).lt("0").or(A_STR.at(I).gt("9")))? {
                            zx.goto(310)?;
                            break;
                        }
                        // 280 LET U$(CODE A$(I)-27)="*"
                        if zx.line(280)? {
                            zx.set(U_STR.at(code(A_STR.at(I)) - 27), "*")?;
                        }
                        // 290 NEXT I
                        if zx.line(290)? && zx.next(I)? {
                            continue;
                        }
                        break;
                    }
                    // 300 GOTO 350
                    if zx.line(300)? {
                        zx.goto(350)?;
                        break;
                    }
                }
                // 310 PRINT AT 20,0;"TYPE EXACTLY ";CHR$ (28+N);" DIGITS, 0 TO 9."
                if zx.line(310)? {
                    zx.at(20, 0)?;
                    zx.print("TYPE EXACTLY ")?;
                    zx.print(chr(28 + N))?;
                    zx.println(" DIGITS, 0 TO 9.")?;
                }
                // 320 GOTO 220
                if zx.line(320)? {
                    zx.goto(220)?;
                    continue;
                }
                break;
            }
            // 350 REM MARK IT
            zx.line(350)?;
            // 360 LET RIGHT=0
            if zx.line(360)? {
                zx.set(RIGHT, 0)?;
            }
            // 370 LET PLACED=0
            if zx.line(370)? {
                zx.set(PLACED, 0)?;
            }
            // 380 FOR I=1 TO N
            if zx.line(380)? {
                zx.for_to(I, 1, N)?;
            }
            loop {
                // 390 IF U$(CODE C$(I)-27)="*" THEN LET RIGHT=RIGHT+1
                if zx.line(390)? && zx.test(U_STR.at(code(C_STR.at(I)) - 27).eq("*"))? {
                    zx.set(RIGHT, RIGHT + 1)?;
                }
                // 400 IF A$(I)=C$(I) THEN LET PLACED=PLACED+1
                if zx.line(400)? && zx.test(A_STR.at(I).eq(C_STR.at(I)))? {
                    zx.set(PLACED, PLACED + 1)?;
                }
                // 410 NEXT I
                if zx.line(410)? && zx.next(I)? {
                    continue;
                }
                break;
            }
            // 420 LET TRIES=TRIES+1
            if zx.line(420)? {
                zx.set(TRIES, TRIES + 1)?;
            }
            // 430 PRINT AT Y,0;" "
            if zx.line(430)? {
                zx.at(Y, 0)?;
                zx.println(" ")?;
            }
            // 440 LET Y=Y+1-(14 AND Y=18)
            if zx.line(440)? {
                zx.set(Y, Y + 1 - num(14).and(Y.eq(18)))?;
            }
            // 450 PRINT AT Y,0;">";TRIES;TAB 5;A$;TAB 15;CHR$ (28+RIGHT);TAB 21;CHR$ (28+PLACED);TAB 25;"%*%*%*%*%*%*%*"( TO PLACED);"OOOOOOO"(PLACED+1 TO RIGHT);"......."(RIGHT+1 TO N)
            if zx.line(450)? {
                zx.at(Y, 0)?;
                zx.print(">")?;
                zx.print(TRIES)?;
                zx.tab(5)?;
                zx.print(A_STR)?;
                zx.tab(15)?;
                zx.print(chr(28 + RIGHT))?;
                zx.tab(21)?;
                zx.print(chr(28 + PLACED))?;
                zx.tab(25)?;
                zx.print(text("%*%*%*%*%*%*%*").slice(span_to(PLACED)))?;
                zx.print(text("OOOOOOO").slice(span(PLACED + 1, RIGHT)))?;
                zx.println(text(".......").slice(span(RIGHT + 1, N)))?;
            }
            // 460 IF PLACED<N THEN GOTO 200
            if zx.line(460)? && zx.test(PLACED.lt(N))? {
                zx.goto(200)?;
                continue;
            }
            break;
        }
        // 500 REM THE ROUND IS OVER
        zx.line(500)?;
        // 510 PRINT AT 20,0;"                                ";AT 20,0;"YOU WIN IN ";TRIES;" GUESS";"ES" AND TRIES>1;"."
        if zx.line(510)? {
            zx.at(20, 0)?;
            zx.print("                                ")?;
            zx.at(20, 0)?;
            zx.print("YOU WIN IN ")?;
            zx.print(TRIES)?;
            zx.print(" GUESS")?;
            zx.print(text("ES").and(TRIES.gt(1)))?;
            zx.println(".")?;
        }
        // 520 GOTO 560
        if zx.line(520)? {
            zx.goto(560)?;
        }
        // 550 PRINT AT 20,0;"YOU GAVE UP. THERE IS MY NUMBER."
        if zx.line(550)? {
            zx.at(20, 0)?;
            zx.println("YOU GAVE UP. THERE IS MY NUMBER.")?;
        }
        // 560 PRINT AT 2,5;C$;AT 21,0;"ANOTHER ROUND? Y OR N.          "
        if zx.line(560)? {
            zx.at(2, 5)?;
            zx.print(C_STR)?;
            zx.at(21, 0)?;
            zx.println("ANOTHER ROUND? Y OR N.          ")?;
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
    // 600 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    if zx.line(600)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.")?;
    }
    // 610 STOP
    if zx.line(610)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_1000(zx: &mut Basic) -> Flow {
    // 1000 REM DRAW THE BOARD
    zx.line(1000)?;
    // 1010 CLS
    if zx.line(1010)? {
        zx.cls()?;
    }
    // 1020 PRINT "\::\::\::\::\::\::\::\::\::\::\::%M%A%S%T%E%R%M%I%N%D\::\::\::\::\::\::\::\::\::\::\::"
    if zx.line(1020)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::\::\::\::%M%A%S%T%E%R%M%I%N%D\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 1030 PRINT AT 2,5;"%?%?%?%?%?%?%?"( TO N);AT 2,14;"%* PLACED  O ASTRAY"
    if zx.line(1030)? {
        zx.at(2, 5)?;
        zx.print(text("%?%?%?%?%?%?%?").slice(span_to(N)))?;
        zx.at(2, 14)?;
        zx.println("%* PLACED  O ASTRAY")?;
    }
    // 1040 PRINT AT 4,0;" %T%R%Y %G%U%E%S%S   %R%I%G%H%T %P%L%A%C%E%D"
    if zx.line(1040)? {
        zx.at(4, 0)?;
        zx.println(" %T%R%Y %G%U%E%S%S   %R%I%G%H%T %P%L%A%C%E%D")?;
    }
    // 1050 FOR Y=5 TO 18
    if zx.line(1050)? {
        zx.for_to(Y, 5, 18)?;
    }
    loop {
        // 1060 PRINT AT Y,5;"......."( TO N)
        if zx.line(1060)? {
            zx.at(Y, 5)?;
            zx.println(text(".......").slice(span_to(N)))?;
        }
        // 1070 NEXT Y
        if zx.line(1070)? && zx.next(Y)? {
            continue;
        }
        break;
    }
    // 1080 PRINT "\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~";AT 21,0;"ENTER ALONE GIVES UP."
    if zx.line(1080)? {
        #[rustfmt::skip]
        zx.print(
            r"\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~",
        )?;
        zx.at(21, 0)?;
        zx.println("ENTER ALONE GIVES UP.")?;
    }
    // 1090 LET Y=4
    if zx.line(1090)? {
        zx.set(Y, 4)?;
    }
    // 1100 LET TRIES=0
    if zx.line(1100)? {
        zx.set(TRIES, 0)?;
    }
    // 1110 RETURN
    if zx.line(1110)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_2000(zx: &mut Basic) -> Flow {
    // 2000 REM THE RULES
    zx.line(2000)?;
    // 2010 PRINT "\::\::\::\::\::\::\::\::\::\::\::%M%A%S%T%E%R%M%I%N%D\::\::\::\::\::\::\::\::\::\::\::"
    if zx.line(2010)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::\::\::\::%M%A%S%T%E%R%M%I%N%D\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 2020 PRINT AT 2,8;"\ .\..\.  \ .\..\.  \ .\..\.  \ .\..\. ";AT 3,8;"\ :%?\:  \ :%?\:  \ :%?\:  \ :%?\: ";AT 4,8;"\ '\''\'  \ '\''\'  \ '\''\'  \ '\''\' "
    if zx.line(2020)? {
        zx.at(2, 8)?;
        zx.print(r"\ .\..\.  \ .\..\.  \ .\..\.  \ .\..\. ")?;
        zx.at(3, 8)?;
        zx.print(r"\ :%?\:  \ :%?\:  \ :%?\:  \ :%?\: ")?;
        zx.at(4, 8)?;
        zx.println(r"\ '\''\'  \ '\''\'  \ '\''\'  \ '\''\' ")?;
    }
    // 2030 PRINT AT 6,0;"I THINK OF A NUMBER WHOSE DIGITS";AT 7,0;"ARE ALL DIFFERENT. IT MAY START";AT 8,0;"WITH 0. I MARK EACH GUESS:"
    if zx.line(2030)? {
        zx.at(6, 0)?;
        zx.print("I THINK OF A NUMBER WHOSE DIGITS")?;
        zx.at(7, 0)?;
        zx.print("ARE ALL DIFFERENT. IT MAY START")?;
        zx.at(8, 0)?;
        zx.println("WITH 0. I MARK EACH GUESS:")?;
    }
    // 2040 PRINT AT 10,0;"%R%I%G%H%T   HOW MANY OF MY DIGITS";AT 11,8;"ARE IN YOUR GUESS";AT 13,0;"%P%L%A%C%E%D  HOW MANY OF THOSE ARE";AT 14,8;"IN THE CORRECT PLACE"
    if zx.line(2040)? {
        zx.at(10, 0)?;
        zx.print("%R%I%G%H%T   HOW MANY OF MY DIGITS")?;
        zx.at(11, 8)?;
        zx.print("ARE IN YOUR GUESS")?;
        zx.at(13, 0)?;
        zx.print("%P%L%A%C%E%D  HOW MANY OF THOSE ARE")?;
        zx.at(14, 8)?;
        zx.println("IN THE CORRECT PLACE")?;
    }
    // 2050 PRINT AT 16,0;"IF MINE IS 4071, THEN 1079 HAS";AT 17,0;"3 RIGHT AND 2 PLACED: %*%*O."
    if zx.line(2050)? {
        zx.at(16, 0)?;
        zx.print("IF MINE IS 4071, THEN 1079 HAS")?;
        zx.at(17, 0)?;
        zx.println("3 RIGHT AND 2 PLACED: %*%*O.")?;
    }
    // 2060 RETURN
    if zx.line(2060)? {
        return zx.ret();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Mastermind";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Work out the ZX81's secret number of three to seven digits from its clues.";
    let game = game.about(about);
    let keys = [("newline", "enter your guess, or give up if you have typed nothing")];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
