// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_STR: StringVariable = string('A');
const C_ARRAY: Array = array('C');
const F_STR: StringVariable = string('F');
const G_STR: StringVariable = string('G');
const I: Variable = variable("I");
const P: Variable = variable("P");
const R_ARRAY: Array = array('R');
const SHOTS: Variable = variable("SHOTS");
const X: Variable = variable("X");
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (600, subroutine_600),
    (1000, subroutine_1000),
    (1020, subroutine_1020),
    (1030, subroutine_1030),
    (1040, subroutine_1040),
    (1050, subroutine_1050),
    (1060, subroutine_1060),
    (1070, subroutine_1070),
    (1080, subroutine_1080),
    (1090, subroutine_1090),
    (2000, subroutine_2000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM BLACK HOLE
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
        // 120 LET SHOTS=0
        if zx.line(120)? {
            zx.set(SHOTS, 0)?;
        }
        // 130 LET G$="****O****"
        if zx.line(130)? {
            zx.set(G_STR, "****O****")?;
        }
        // 140 LET F$="123456789"
        if zx.line(140)? {
            zx.set(F_STR, "123456789")?;
        }
        // 150 GOSUB 600
        if zx.line(150)? {
            zx.gosub(600)?;
        }
        // 160 PRINT AT 21,0;"TYPE A STAR NUMBER, THEN ENTER."
        if zx.line(160)? {
            zx.at(21, 0)?;
            zx.println("TYPE A STAR NUMBER, THEN ENTER.")?;
        }
        // 170 SLOW
        if zx.line(170)? {
            zx.slow()?;
        }
        loop {
            // 200 REM ASK FOR A STAR
            zx.line(200)?;
            // 210 PRINT AT 20,0;"KEEP AT LEAST ONE STAR ALIGHT. "
            if zx.line(210)? {
                zx.at(20, 0)?;
                zx.println("KEEP AT LEAST ONE STAR ALIGHT. ")?;
            }
            loop {
                // 220 INPUT A$
                if zx.line(220)? {
                    zx.input(A_STR)?;
                }
                // 230 LET P=CODE A$-28
                if zx.line(230)? {
                    zx.set(P, code(A_STR) - 28)?;
                }
                // 240 IF LEN A$=1 AND P>0 AND P<10 THEN GOTO 280
                if zx.line(240)? && zx.test(len(A_STR).eq(1).and(P.gt(0)).and(P.lt(10)))? {
                    zx.goto(280)?;
                } else {
                    // 250 IF A$="R" THEN GOTO 100
                    if zx.line(250)? && zx.test(A_STR.eq("R"))? {
                        zx.goto(100)?;
                        continue 'line_100;
                    }
                    // 260 PRINT AT 20,0;"ONLY 1 TO 9, OR R TO RESTART. "
                    if zx.line(260)? {
                        zx.at(20, 0)?;
                        zx.println("ONLY 1 TO 9, OR R TO RESTART. ")?;
                    }
                    // 270 GOTO 220
                    if zx.line(270)? {
                        zx.goto(220)?;
                        continue;
                    }
                }
                // 280 IF G$(P)="*" THEN GOTO 300
                if zx.line(280)? && zx.test(G_STR.at(P).eq("*"))? {
                    zx.goto(300)?;
                    break;
                }
                // 290 PRINT AT 20,0;A$;" IS A HOLE. SHOOT A STAR.    "
                if zx.line(290)? {
                    zx.at(20, 0)?;
                    zx.print(A_STR)?;
                    zx.println(" IS A HOLE. SHOOT A STAR.    ")?;
                }
                // 295 GOTO 220
                if zx.line(295)? {
                    zx.goto(220)?;
                    continue;
                }
                break;
            }
            // 300 REM SHOOT IT
            zx.line(300)?;
            // 310 GOSUB 1000+10*P
            if zx.line(310)? {
                zx.gosub(1000 + 10 * P)?;
            }
            // 320 GOSUB 600
            if zx.line(320)? {
                zx.gosub(600)?;
            }
            // 330 LET SHOTS=SHOTS+1
            if zx.line(330)? {
                zx.set(SHOTS, SHOTS + 1)?;
            }
            // 340 IF G$<>"****O****" AND G$<>"OOOOOOOOO" THEN GOTO 200
            if zx.line(340)? && zx.test(G_STR.ne("****O****").and(G_STR.ne("OOOOOOOOO")))? {
                zx.goto(200)?;
                continue;
            }
            break;
        }
        // 400 REM THE ROUND IS OVER
        zx.line(400)?;
        // 410 IF G$(1)="*" THEN PRINT AT 20,0;"*** YOU WIN IN ";SHOTS;" SHOTS ***   "
        if zx.line(410)? && zx.test(G_STR.at(1).eq("*"))? {
            zx.at(20, 0)?;
            zx.print("*** YOU WIN IN ")?;
            zx.print(SHOTS)?;
            zx.println(" SHOTS ***   ")?;
        }
        // 420 IF G$(1)="O" THEN PRINT AT 20,0;"YOU LOSE: LOST IN SPACE FOREVER"
        if zx.line(420)? && zx.test(G_STR.at(1).eq("O"))? {
            zx.at(20, 0)?;
            zx.println("YOU LOSE: LOST IN SPACE FOREVER")?;
        }
        // 430 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.         "
        if zx.line(430)? {
            zx.at(21, 0)?;
            zx.println("ANOTHER ROUND? Y OR N.         ")?;
        }
        loop {
            // 440 INPUT A$
            if zx.line(440)? {
                zx.input(A_STR)?;
            }
            // 450 IF A$="Y" OR A$="YES" OR A$="R" THEN GOTO 100
            if zx.line(450)? && zx.test(A_STR.eq("Y").or(A_STR.eq("YES")).or(A_STR.eq("R")))? {
                zx.goto(100)?;
                continue 'line_100;
            }
            // 460 IF A$<>"N" AND A$<>"NO" THEN GOTO 440
            if zx.line(460)? && zx.test(A_STR.ne("N").and(A_STR.ne("NO")))? {
                zx.goto(440)?;
                continue;
            }
            break;
        }
        break;
    }
    // 470 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    if zx.line(470)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.")?;
    }
    // 480 STOP
    if zx.line(480)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_600(zx: &mut Basic) -> Flow {
    // 600 REM FLIP THE PLACES IN F$
    zx.line(600)?;
    // 610 FOR I=1 TO LEN F$
    if zx.line(610)? {
        zx.for_to(I, 1, len(F_STR))?;
    }
    loop {
        // 620 LET P=CODE F$(I)-28
        if zx.line(620)? {
            zx.set(P, code(F_STR.at(I)) - 28)?;
        }
        // 630 LET Y=R(P)
        if zx.line(630)? {
            zx.set(Y, R_ARRAY.at(P))?;
        }
        // 640 LET X=C(P)
        if zx.line(640)? {
            zx.set(X, C_ARRAY.at(P))?;
        }
        // 650 IF G$(P)="*" THEN GOTO 690
        if zx.line(650)? && zx.test(G_STR.at(P).eq("*"))? {
            zx.goto(690)?;
        } else {
            // 660 LET G$(P)="*"
            if zx.line(660)? {
                zx.set(G_STR.at(P), "*")?;
            }
            // 670 PRINT AT Y,X;"\.' \'.";AT Y+1,X;" ";F$(I);" ";AT Y+2,X;"\'. \.'"
            if zx.line(670)? {
                zx.at(Y, X)?;
                zx.print(r"\.' \'.")?;
                zx.at(Y + 1, X)?;
                zx.print(" ")?;
                zx.print(F_STR.at(I))?;
                zx.print(" ")?;
                zx.at(Y + 2, X)?;
                zx.println(r"\'. \.'")?;
            }
            // 680 GOTO 710
            if zx.line(680)? {
                zx.goto(710)?;
            }
        }
        // 690 LET G$(P)="O"
        if zx.line(690)? {
            zx.set(G_STR.at(P), "O")?;
        }
        // 700 PRINT AT Y,X;"\::\::\::";AT Y+1,X;"\::";CHR$ (156+P);"\::";AT Y+2,X;"\::\::\::"
        if zx.line(700)? {
            zx.at(Y, X)?;
            zx.print(r"\::\::\::")?;
            zx.at(Y + 1, X)?;
            zx.print(r"\::")?;
            zx.print(chr(156 + P))?;
            zx.print(r"\::")?;
            zx.at(Y + 2, X)?;
            zx.println(r"\::\::\::")?;
        }
        // 710 NEXT I
        if zx.line(710)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 720 RETURN
    if zx.line(720)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1000(zx: &mut Basic) -> Flow {
    // 1000 REM THE PLACES THAT A SHOT FLIPS
    zx.line(1000)?;
    // 1010 LET F$="1245"
    if zx.line(1010)? {
        zx.set(F_STR, "1245")?;
    }
    // 1015 RETURN
    if zx.line(1015)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1020(zx: &mut Basic) -> Flow {
    // 1020 LET F$="213"
    if zx.line(1020)? {
        zx.set(F_STR, "213")?;
    }
    // 1025 RETURN
    if zx.line(1025)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1030(zx: &mut Basic) -> Flow {
    // 1030 LET F$="3256"
    if zx.line(1030)? {
        zx.set(F_STR, "3256")?;
    }
    // 1035 RETURN
    if zx.line(1035)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1040(zx: &mut Basic) -> Flow {
    // 1040 LET F$="417"
    if zx.line(1040)? {
        zx.set(F_STR, "417")?;
    }
    // 1045 RETURN
    if zx.line(1045)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1050(zx: &mut Basic) -> Flow {
    // 1050 LET F$="52468"
    if zx.line(1050)? {
        zx.set(F_STR, "52468")?;
    }
    // 1055 RETURN
    if zx.line(1055)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1060(zx: &mut Basic) -> Flow {
    // 1060 LET F$="639"
    if zx.line(1060)? {
        zx.set(F_STR, "639")?;
    }
    // 1065 RETURN
    if zx.line(1065)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1070(zx: &mut Basic) -> Flow {
    // 1070 LET F$="7458"
    if zx.line(1070)? {
        zx.set(F_STR, "7458")?;
    }
    // 1075 RETURN
    if zx.line(1075)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1080(zx: &mut Basic) -> Flow {
    // 1080 LET F$="879"
    if zx.line(1080)? {
        zx.set(F_STR, "879")?;
    }
    // 1085 RETURN
    if zx.line(1085)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1090(zx: &mut Basic) -> Flow {
    // 1090 LET F$="9568"
    if zx.line(1090)? {
        zx.set(F_STR, "9568")?;
    }
    // 1095 RETURN
    if zx.line(1095)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_2000(zx: &mut Basic) -> Flow {
    // 2000 REM LAY OUT THE SCREEN
    zx.line(2000)?;
    // 2010 PRINT "\::\::\::\::%*\::\::%B\::%L\::%A\::%C\::%K\::\::%H\::%O\::%L\::%E\::\::%*\::\::\::\::"
    if zx.line(2010)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::%*\::\::%B\::%L\::%A\::%C\::%K\::\::%H\::%O\::%L\::%E\::\::%*\::\::\::\::",
        )?;
    }
    // 2020 FOR Y=2 TO 14
    if zx.line(2020)? {
        zx.for_to(Y, 2, 14)?;
    }
    loop {
        // 2030 PRINT AT Y,0;"\::\::\::\::\::\::\::\::\::\::\::\::\::"
        if zx.line(2030)? {
            zx.at(Y, 0)?;
            zx.println(r"\::\::\::\::\::\::\::\::\::\::\::\::\::")?;
        }
        // 2040 NEXT Y
        if zx.line(2040)? && zx.next(Y)? {
            continue;
        }
        break;
    }
    // 2050 PRINT AT 2,14;"ESCAPE BY MAKING";AT 3,14;"A RING OF 8 STARS."
    if zx.line(2050)? {
        zx.at(2, 14)?;
        zx.print("ESCAPE BY MAKING")?;
        zx.at(3, 14)?;
        zx.println("A RING OF 8 STARS.")?;
    }
    // 2060 PRINT AT 5,14;"* * *  IT CAN BE";AT 6,14;"* O *  DONE IN 11";AT 7,14;"* * *  SHOTS."
    if zx.line(2060)? {
        zx.at(5, 14)?;
        zx.print("* * *  IT CAN BE")?;
        zx.at(6, 14)?;
        zx.print("* O *  DONE IN 11")?;
        zx.at(7, 14)?;
        zx.println("* * *  SHOTS.")?;
    }
    // 2070 PRINT AT 10,14;"A STAR YOU SHOOT";AT 11,14;"BECOMES A HOLE,";AT 12,14;"AND FLIPS OTHERS";AT 13,14;"FROM STAR TO HOLE";AT 14,14;"OR HOLE TO STAR:"
    if zx.line(2070)? {
        zx.at(10, 14)?;
        zx.print("A STAR YOU SHOOT")?;
        zx.at(11, 14)?;
        zx.print("BECOMES A HOLE,")?;
        zx.at(12, 14)?;
        zx.print("AND FLIPS OTHERS")?;
        zx.at(13, 14)?;
        zx.print("FROM STAR TO HOLE")?;
        zx.at(14, 14)?;
        zx.println("OR HOLE TO STAR:")?;
    }
    // 2080 PRINT AT 16,0;"1 3 7 9  THE THREE IT TOUCHES"
    if zx.line(2080)? {
        zx.at(16, 0)?;
        zx.println("1 3 7 9  THE THREE IT TOUCHES")?;
    }
    // 2090 PRINT "2 4 6 8  THE CORNERS BESIDE IT"
    if zx.line(2090)? {
        zx.println("2 4 6 8  THE CORNERS BESIDE IT")?;
    }
    // 2100 PRINT "5        2, 4, 6 AND 8"
    if zx.line(2100)? {
        zx.println("5        2, 4, 6 AND 8")?;
    }
    // 2110 DIM R(9)
    if zx.line(2110)? {
        zx.dim(R_ARRAY, 9)?;
    }
    // 2120 DIM C(9)
    if zx.line(2120)? {
        zx.dim(C_ARRAY, 9)?;
    }
    // 2130 LET P=1
    if zx.line(2130)? {
        zx.set(P, 1)?;
    }
    // 2140 FOR Y=3 TO 11 STEP 4
    if zx.line(2140)? {
        zx.for_step(Y, 3, 11, 4)?;
    }
    loop {
        // 2150 FOR X=1 TO 9 STEP 4
        if zx.line(2150)? {
            zx.for_step(X, 1, 9, 4)?;
        }
        loop {
            // 2160 LET R(P)=Y
            if zx.line(2160)? {
                zx.set(R_ARRAY.at(P), Y)?;
            }
            // 2170 LET C(P)=X
            if zx.line(2170)? {
                zx.set(C_ARRAY.at(P), X)?;
            }
            // 2180 LET P=P+1
            if zx.line(2180)? {
                zx.set(P, P + 1)?;
            }
            // 2190 NEXT X
            if zx.line(2190)? && zx.next(X)? {
                continue;
            }
            break;
        }
        // 2200 NEXT Y
        if zx.line(2200)? && zx.next(Y)? {
            continue;
        }
        break;
    }
    // 2210 RETURN
    if zx.line(2210)? {
        return zx.ret();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Black Hole";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Shoot stars to turn a galaxy inside out, leaving one black hole at its centre.";
    let game = game.about(about);
    recomp81_player::main(game.translation(&TRANSLATION))
}
