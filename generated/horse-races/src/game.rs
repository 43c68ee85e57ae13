// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_STR: StringVariable = string('A');
const B_STR: StringVariable = string('B');
const E_STR: StringVariable = string('E');
const F: Variable = variable("F");
const H: Variable = variable("H");
const H_STR: StringVariable = string('H');
const I: Variable = variable("I");
const L_STR: StringVariable = string('L');
const N: Variable = variable("N");
const N_STR: StringVariable = string('N');
const PURSE: Variable = variable("PURSE");
const RACED: Variable = variable("RACED");
const T_STR: StringVariable = string('T');
const X: Variable = variable("X");
const X_ARRAY: Array = array('X');

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (30, subroutine_30),
    (100, from_line_100),
    (700, subroutine_700),
    (800, subroutine_800),
    (900, subroutine_900),
    (2000, from_line_2000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM HORSE RACES
    zx.line(10)?;
    // 20 GOTO 2000
    if zx.line(20)? {
        return zx.goto(2000);
    }
    Ok(())
}

fn subroutine_30(zx: &mut Basic) -> Flow {
    // 30 REM THE RACE
    zx.line(30)?;
    loop {
        // 35 LET H=INT (RND*3)+1
        if zx.line(35)? {
            zx.set(H, int(RND * 3) + 1)?;
        }
        // 40 LET X=X(H)+1
        if zx.line(40)? {
            zx.set(X, X_ARRAY.at(H) + 1)?;
        }
        // 45 LET X(H)=X
        if zx.line(45)? {
            zx.set(X_ARRAY.at(H), X)?;
        }
        // 50 LET F=3-F
        if zx.line(50)? {
            zx.set(F, 3 - F)?;
        }
        // 55 PRINT AT 5*H-2,X;T$;TAB X;B$;TAB X;L$(F)
        if zx.line(55)? {
            zx.at(5 * H - 2, X)?;
            zx.print(T_STR)?;
            zx.tab(X)?;
            zx.print(B_STR)?;
            zx.tab(X)?;
            zx.println(L_STR.at(F))?;
        }
        // 60 PLOT X+X+10,40-10*H
        if zx.line(60)? {
            zx.plot(X + X + 10, 40 - 10 * H)?;
        }
        // 65 PLOT X+X+11,40-10*H
        if zx.line(65)? {
            zx.plot(X + X + 11, 40 - 10 * H)?;
        }
        // 70 IF X<24 THEN GOTO 35
        if zx.line(70)? && zx.test(X.lt(24))? {
            zx.goto(35)?;
            continue;
        }
        break;
    }
    // 75 RETURN
    if zx.line(75)? {
        return zx.ret();
    }
    Ok(())
}

fn from_line_100(zx: &mut Basic) -> Flow {
    'line_100: loop {
        // 100 REM A NEW PURSE
        zx.line(100)?;
        // 110 LET PURSE=500
        if zx.line(110)? {
            zx.set(PURSE, 500)?;
        }
        // 120 LET RACED=0
        if zx.line(120)? {
            zx.set(RACED, 0)?;
        }
        // 130 PRINT AT 19,0;"A WINNER PAYS 2 TO 1.           ";"REACH $10000 TO RUIN THE BOOKIE."
        if zx.line(130)? {
            zx.at(19, 0)?;
            zx.print("A WINNER PAYS 2 TO 1.           ")?;
            zx.println("REACH $10000 TO RUIN THE BOOKIE.")?;
        }
        // 140 GOSUB 800
        if zx.line(140)? {
            zx.gosub(800)?;
        }
        'line_200: loop {
            // 200 REM TAKE THE BET
            zx.line(200)?;
            // 210 PRINT AT 21,0;"HOW MANY DOLLARS? Q QUITS.      "
            if zx.line(210)? {
                zx.at(21, 0)?;
                zx.println("HOW MANY DOLLARS? Q QUITS.      ")?;
            }
            loop {
                // 220 INPUT A$
                if zx.line(220)? {
                    zx.input(A_STR)?;
                }
                // 225 IF A$="Q" THEN GOTO 520
                if zx.line(225)? && zx.test(A_STR.eq("Q"))? {
                    zx.goto(520)?;
                    break 'line_200;
                }
                // 230 GOSUB 900
                if zx.line(230)? {
                    zx.gosub(900)?;
                }
                // 240 IF N>0 AND N<=PURSE THEN GOTO 270
                if zx.line(240)? && zx.test(N.gt(0).and(N.le(PURSE)))? {
                    zx.goto(270)?;
                    break;
                }
                // 250 PRINT AT 21,0;E$;AT 21,0;"WHOLE DOLLARS, 1 TO ";PURSE;"."
                if zx.line(250)? {
                    zx.at(21, 0)?;
                    zx.print(E_STR)?;
                    zx.at(21, 0)?;
                    zx.print("WHOLE DOLLARS, 1 TO ")?;
                    zx.print(PURSE)?;
                    zx.println(".")?;
                }
                // 260 GOTO 220
                if zx.line(260)? {
                    zx.goto(220)?;
                    continue;
                }
                break;
            }
            // 270 PRINT AT 21,0;"ON WHICH HORSE? 1, 2 OR 3.      "
            if zx.line(270)? {
                zx.at(21, 0)?;
                zx.println("ON WHICH HORSE? 1, 2 OR 3.      ")?;
            }
            loop {
                // 280 INPUT H$
                if zx.line(280)? {
                    zx.input(H_STR)?;
                }
                // 290 IF H$="1" OR H$="2" OR H$="3" THEN GOTO 300
                if zx.line(290)? && zx.test(H_STR.eq("1").or(H_STR.eq("2")).or(H_STR.eq("3")))? {
                    zx.goto(300)?;
                    break;
                }
                // 294 PRINT AT 21,0;"ONLY 1, 2 AND 3 ARE RUNNING.    "
                if zx.line(294)? {
                    zx.at(21, 0)?;
                    zx.println("ONLY 1, 2 AND 3 ARE RUNNING.    ")?;
                }
                // 296 GOTO 280
                if zx.line(296)? {
                    zx.goto(280)?;
                    continue;
                }
                break;
            }
            // 300 REM THEY ARE OFF
            zx.line(300)?;
            // 310 IF NOT RACED THEN RAND
            if zx.line(310)? && zx.test(not(RACED))? {
                zx.rand(0)?;
            }
            // 320 LET RACED=1
            if zx.line(320)? {
                zx.set(RACED, 1)?;
            }
            // 330 PRINT AT 19,0;E$;E$;E$;AT 19,0;"$";A$;" ON ";N$(VAL H$)
            if zx.line(330)? {
                zx.at(19, 0)?;
                zx.print(E_STR)?;
                zx.print(E_STR)?;
                zx.print(E_STR)?;
                zx.at(19, 0)?;
                zx.print("$")?;
                zx.print(A_STR)?;
                zx.print(" ON ")?;
                zx.println(N_STR.at(val(H_STR)))?;
            }
            // 340 IF X>3 THEN GOSUB 700
            if zx.line(340)? && zx.test(X.gt(3))? {
                zx.gosub(700)?;
            }
            // 350 PRINT AT 20,0;"AND THEY ARE OFF..."
            if zx.line(350)? {
                zx.at(20, 0)?;
                zx.println("AND THEY ARE OFF...")?;
            }
            // 360 GOSUB 30
            if zx.line(360)? {
                zx.gosub(30)?;
            }
            // 400 REM SETTLE UP
            zx.line(400)?;
            // 410 PRINT AT 19,0;E$;E$;AT 19,0;"FIRST HOME: ";N$(H);AT 5*H-1,8;"\::%W%I%N%N%E%R\::"
            if zx.line(410)? {
                zx.at(19, 0)?;
                zx.print(E_STR)?;
                zx.print(E_STR)?;
                zx.at(19, 0)?;
                zx.print("FIRST HOME: ")?;
                zx.print(N_STR.at(H))?;
                zx.at(5 * H - 1, 8)?;
                zx.println(r"\::%W%I%N%N%E%R\::")?;
            }
            // 420 IF H=VAL H$ THEN GOTO 460
            if zx.line(420)? && zx.test(H.eq(val(H_STR)))? {
                zx.goto(460)?;
            } else {
                // 430 LET PURSE=PURSE-N
                if zx.line(430)? {
                    zx.set(PURSE, PURSE - N)?;
                }
                // 440 PRINT AT 20,0;"YOU LOSE $";A$;"."
                if zx.line(440)? {
                    zx.at(20, 0)?;
                    zx.print("YOU LOSE $")?;
                    zx.print(A_STR)?;
                    zx.println(".")?;
                }
                // 450 GOTO 480
                if zx.line(450)? {
                    zx.goto(480)?;
                }
            }
            // 460 LET PURSE=PURSE+2*N
            if zx.line(460)? {
                zx.set(PURSE, PURSE + 2 * N)?;
            }
            // 470 PRINT AT 20,0;"\::%Y%O%U\::%W%I%N\:: $";2*N
            if zx.line(470)? {
                zx.at(20, 0)?;
                zx.print(r"\::%Y%O%U\::%W%I%N\:: $")?;
                zx.println(2 * N)?;
            }
            // 480 GOSUB 800
            if zx.line(480)? {
                zx.gosub(800)?;
            }
            // 490 IF PURSE>0 AND PURSE<10000 THEN GOTO 200
            if zx.line(490)? && zx.test(PURSE.gt(0).and(PURSE.lt(10000)))? {
                zx.goto(200)?;
                continue;
            }
            break;
        }
        // 500 REM THE MEETING IS OVER
        zx.line(500)?;
        // 510 PRINT AT 20,0;"YOU HAVE LOST EVERYTHING." AND PURSE=0;"YOU HAVE RUINED THE BOOKIE." AND PURSE>0
        if zx.line(510)? {
            zx.at(20, 0)?;
            zx.print(text("YOU HAVE LOST EVERYTHING.").and(PURSE.eq(0)))?;
            zx.println(text("YOU HAVE RUINED THE BOOKIE.").and(PURSE.gt(0)))?;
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

fn subroutine_700(zx: &mut Basic) -> Flow {
    // 700 REM LINE THE HORSES UP
    zx.line(700)?;
    // 710 LET X=3
    if zx.line(710)? {
        zx.set(X, 3)?;
    }
    // 720 FOR H=1 TO 3
    if zx.line(720)? {
        zx.for_to(H, 1, 3)?;
    }
    loop {
        // 730 LET X(H)=X
        if zx.line(730)? {
            zx.set(X_ARRAY.at(H), X)?;
        }
        // 740 PRINT AT 5*H-2,0;"   ";T$;E$( TO 21);"\.'\.'";CHR$ (156+H);"  ";B$;E$( TO 21);"\.'\.'";"   ";L$(1);E$( TO 21);"\.'\.'";"\..\..\..\..\..\..\..\..\..";E$( TO 21);"\.'\.'"
        if zx.line(740)? {
            zx.at(5 * H - 2, 0)?;
            zx.print("   ")?;
            zx.print(T_STR)?;
            zx.print(E_STR.at(span_to(21)))?;
            zx.print(r"\.'\.'")?;
            zx.print(chr(156 + H))?;
            zx.print("  ")?;
            zx.print(B_STR)?;
            zx.print(E_STR.at(span_to(21)))?;
            zx.print(r"\.'\.'")?;
            zx.print("   ")?;
            zx.print(L_STR.at(1))?;
            zx.print(E_STR.at(span_to(21)))?;
            zx.print(r"\.'\.'")?;
            zx.print(r"\..\..\..\..\..\..\..\..\..")?;
            zx.print(E_STR.at(span_to(21)))?;
            zx.println(r"\.'\.'")?;
        }
        // 750 NEXT H
        if zx.line(750)? && zx.next(H)? {
            continue;
        }
        break;
    }
    // 760 RETURN
    if zx.line(760)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_800(zx: &mut Basic) -> Flow {
    // 800 REM SHOW THE PURSE
    zx.line(800)?;
    // 810 PRINT AT 1,0;"PURSE $";PURSE;"    "
    if zx.line(810)? {
        zx.at(1, 0)?;
        zx.print("PURSE $")?;
        zx.print(PURSE)?;
        zx.println("    ")?;
    }
    // 820 RETURN
    if zx.line(820)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_900(zx: &mut Basic) -> Flow {
    // 900 REM READ A$ AS A WHOLE NUMBER N, OR 0 IF IT IS NOT ONE
    zx.line(900)?;
    // 910 LET N=0
    if zx.line(910)? {
        zx.set(N, 0)?;
    }
    // 920 IF A$="" OR LEN A$>5 THEN RETURN
    if zx.line(920)? && zx.test(A_STR.eq("").or(len(A_STR).gt(5)))? {
        return zx.ret();
    }
    // 930 FOR I=1 TO LEN A$
    if zx.line(930)? {
        zx.for_to(I, 1, len(A_STR))?;
    }
    loop {
        // 940 IF A$(I)<"0" OR A$(I)>"9" THEN RETURN
        if zx.line(940)? && zx.test(A_STR.at(I).lt("0").or(A_STR.at(I).gt("9")))? {
            return zx.ret();
        }
        // 950 NEXT I
        if zx.line(950)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 960 LET N=VAL A$
    if zx.line(960)? {
        zx.set(N, val(A_STR))?;
    }
    // 970 RETURN
    if zx.line(970)? {
        return zx.ret();
    }
    Ok(())
}

fn from_line_2000(zx: &mut Basic) -> Flow {
    // 2000 REM LAY OUT THE COURSE
    zx.line(2000)?;
    // 2010 FAST
    if zx.line(2010)? {
        zx.fast()?;
    }
    // 2020 LET H=1
    if zx.line(2020)? {
        zx.set(H, 1)?;
    }
    // 2030 LET X=3
    if zx.line(2030)? {
        zx.set(X, 3)?;
    }
    // 2040 LET F=1
    if zx.line(2040)? {
        zx.set(F, 1)?;
    }
    // 2050 DIM X(3)
    if zx.line(2050)? {
        zx.dim(X_ARRAY, 3)?;
    }
    // 2060 LET T$="  \ .\: \.:\:."
    if zx.line(2060)? {
        zx.set(T_STR, r"  \ .\: \.:\:.")?;
    }
    // 2070 LET B$=" \:'\::\::\:: "
    if zx.line(2070)? {
        zx.set(B_STR, r" \:'\::\::\:: ")?;
    }
    // 2080 DIM L$(2,6)
    if zx.line(2080)? {
        zx.dim(L_STR, (2, 6))?;
    }
    // 2090 LET L$(1)=" \ .\'  \ '\. "
    if zx.line(2090)? {
        zx.set(L_STR.at(1), r" \ .\'  \ '\. ")?;
    }
    // 2100 LET L$(2)="  \'. \.' "
    if zx.line(2100)? {
        zx.set(L_STR.at(2), r"  \'. \.' ")?;
    }
    // 2110 DIM E$(32)
    if zx.line(2110)? {
        zx.dim(E_STR, 32)?;
    }
    // 2120 DIM N$(3,13)
    if zx.line(2120)? {
        zx.dim(N_STR, (3, 13))?;
    }
    // 2130 LET N$(1)="1 RAM PACK"
    if zx.line(2130)? {
        zx.set(N_STR.at(1), "1 RAM PACK")?;
    }
    // 2140 LET N$(2)="2 SLOW MODE"
    if zx.line(2140)? {
        zx.set(N_STR.at(2), "2 SLOW MODE")?;
    }
    // 2150 LET N$(3)="3 LUCKY GOSUB"
    if zx.line(2150)? {
        zx.set(N_STR.at(3), "3 LUCKY GOSUB")?;
    }
    // 2160 PRINT "\::\::\::%*\::%H\::%O\::%R\::%S\::%E\::\::\::%R\::%A\::%C\::%E\::%S\::%*\::\::\::\::";AT 1,26;"FINISH"
    if zx.line(2160)? {
        #[rustfmt::skip]
        zx.print(
            r"\::\::\::%*\::%H\::%O\::%R\::%S\::%E\::\::\::%R\::%A\::%C\::%E\::%S\::%*\::\::\::\::",
        )?;
        zx.at(1, 26)?;
        zx.println("FINISH")?;
    }
    // 2170 FOR H=1 TO 4
    if zx.line(2170)? {
        zx.for_to(H, 1, 4)?;
    }
    loop {
        // 2180 PRINT AT 5*H-3,0;"--------------------------------"
        if zx.line(2180)? {
            zx.at(5 * H - 3, 0)?;
            zx.println("--------------------------------")?;
        }
        // 2190 IF H<4 THEN PRINT AT 5*H-3,10;N$(H,2 TO )
        if zx.line(2190)? && zx.test(H.lt(4))? {
            zx.at(5 * H - 3, 10)?;
            zx.println(N_STR.at((H, span_from(2))))?;
        }
        // 2200 NEXT H
        if zx.line(2200)? && zx.next(H)? {
            continue;
        }
        break;
    }
    // 2210 GOSUB 700
    if zx.line(2210)? {
        zx.gosub(700)?;
    }
    // 2220 SLOW
    if zx.line(2220)? {
        zx.slow()?;
    }
    // 2230 GOTO 100
    if zx.line(2230)? {
        return zx.goto(100);
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Horse Races";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Back one of three evenly matched horses and cheer it to the post.";
    let game = game.about(about);
    let keys = [
        ("1", "back horse 1"),
        ("2", "back horse 2"),
        ("3", "back horse 3"),
        ("newline", "give the stake or the horse you typed"),
        ("Q", "leave the course"),
    ];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
