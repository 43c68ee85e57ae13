// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_STR: StringVariable = string('A');
const C: Variable = variable("C");
const C_ARRAY: Array = array('C');
const E_STR: StringVariable = string('E');
const GOOD: Variable = variable("GOOD");
const J: Variable = variable("J");
const K: Variable = variable("K");
const K_STR: StringVariable = string('K');
const Q: Variable = variable("Q");
const RIGHT: Variable = variable("RIGHT");
const SCORE: Variable = variable("SCORE");
const U_STR: StringVariable = string('U');
const Y_STR: StringVariable = string('Y');

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[(10, from_line_10), (2000, subroutine_2000)];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM KINGS AND QUEENS
    zx.line(10)?;
    // 20 GOSUB 2000
    if zx.line(20)? {
        zx.gosub(2000)?;
    }
    // 30 INPUT A$
    if zx.line(30)? {
        zx.input(A_STR)?;
    }
    // 40 RAND
    if zx.line(40)? {
        zx.rand(0)?;
    }
    'line_100: loop {
        // 100 REM A NEW QUIZ
        zx.line(100)?;
        // 110 LET SCORE=0
        if zx.line(110)? {
            zx.set(SCORE, 0)?;
        }
        // 120 DIM U$(LEN K$)
        if zx.line(120)? {
            zx.dim(U_STR, len(K_STR))?;
        }
        // 130 PRINT AT 19,0;E$;AT 19,1;"-  -  -  -  -  -  -  -  -  -"
        if zx.line(130)? {
            zx.at(19, 0)?;
            zx.print(E_STR)?;
            zx.at(19, 1)?;
            zx.println("-  -  -  -  -  -  -  -  -  -")?;
        }
        // 140 FOR Q=1 TO 10
        if zx.line(140)? {
            zx.for_to(Q, 1, 10)?;
        }
        loop {
            // 150 PRINT AT 9,0;E$;E$;E$;E$;E$;E$;E$;E$;E$;AT 21,0;E$
            if zx.line(150)? {
                zx.at(9, 0)?;
                zx.print(E_STR)?;
                zx.print(E_STR)?;
                zx.print(E_STR)?;
                zx.print(E_STR)?;
                zx.print(E_STR)?;
                zx.print(E_STR)?;
                zx.print(E_STR)?;
                zx.print(E_STR)?;
                zx.print(E_STR)?;
                zx.at(21, 0)?;
                zx.println(E_STR)?;
            }
            // 200 REM PICK A YEAR AND FIND ITS RULER
            zx.line(200)?;
            loop {
                // 210 LET Y$=STR$ (1067+INT (RND*955))
                if zx.line(210)? {
                    zx.set(Y_STR, str(1067 + int(RND * 955)))?;
                }
                // 220 FOR K=18 TO LEN K$ STEP 17
                if zx.line(220)? {
                    zx.for_step(K, 18, len(K_STR), 17)?;
                }
                loop {
                    // 230 IF K$(K TO K+3)<=Y$ THEN NEXT K
                    #[rustfmt::skip]
                    if zx.line(230)? && zx.test(K_STR.at(span(K, K + 3)).le(Y_STR))?
                        && zx.next(K)?
                    {
                        continue;
                    };
                    break;
                }
                // 240 IF U$(K)<>" " OR Y$=K$(K-17 TO K-14) OR Y$="1470" OR Y$="1471" THEN GOTO 210
                #[rustfmt::skip]
                if zx.line(240)?
                    && zx
                        .test(
                            U_STR
                                .at(K)
                                .ne(" ")
                                .or(Y_STR.eq(K_STR.at(span(K - 17, K - 14))))
                                .or(Y_STR.eq("1470"))
                                .or(Y_STR.eq("1471")),
                        )?
                {
                    zx.goto(210)?;
                    continue;
                };
                break;
            }
            // 250 LET U$(K)="*"
            if zx.line(250)? {
                zx.set(U_STR.at(K), "*")?;
            }
            // 300 REM OFFER IT AMONG TWO NEIGHBOURS
            zx.line(300)?;
            // 305 PRINT AT 9,0;"WHO RULED ENGLAND IN ";Y$;"?"
            if zx.line(305)? {
                zx.at(9, 0)?;
                zx.print("WHO RULED ENGLAND IN ")?;
                zx.print(Y_STR)?;
                zx.println("?")?;
            }
            // 310 DIM C(3)
            if zx.line(310)? {
                zx.dim(C_ARRAY, 3)?;
            }
            // 315 LET RIGHT=INT (RND*3)+1
            if zx.line(315)? {
                zx.set(RIGHT, int(RND * 3) + 1)?;
            }
            // 320 LET C(RIGHT)=K
            if zx.line(320)? {
                zx.set(C_ARRAY.at(RIGHT), K)?;
            }
            // 325 FOR J=1 TO 3
            if zx.line(325)? {
                zx.for_to(J, 1, 3)?;
            }
            loop {
                // 330 IF J=RIGHT THEN GOTO 350
                if zx.line(330)? && zx.test(J.eq(RIGHT))? {
                    zx.goto(350)?;
                } else {
                    loop {
                        // 335 LET C=K+17*(INT (RND*9)-4)
                        if zx.line(335)? {
                            zx.set(C, K + 17 * (int(RND * 9) - 4))?;
                        }
                        // 340 IF C<1 OR C>LEN K$ OR C=C(1) OR C=C(2) OR C=C(3) THEN GOTO 335
                        #[rustfmt::skip]
                        if zx.line(340)?
                            && zx
                                .test(
                                    C
                                        .lt(1)
                                        .or(C.gt(len(K_STR)))
                                        .or(C.eq(C_ARRAY.at(1)))
                                        .or(C.eq(C_ARRAY.at(2)))
                                        .or(C.eq(C_ARRAY.at(3))),
                                )?
                        {
                            zx.goto(335)?;
                            continue;
                        };
                        break;
                    }
                    // 345 LET C(J)=C
                    if zx.line(345)? {
                        zx.set(C_ARRAY.at(J), C)?;
                    }
                }
                // 350 PRINT AT 9+2*J,6;"\::";CHR$ (156+J);"\:: ";K$(C(J)+4 TO C(J)+16)
                if zx.line(350)? {
                    zx.at(9 + 2 * J, 6)?;
                    zx.print(r"\::")?;
                    zx.print(chr(156 + J))?;
                    zx.print(r"\:: ")?;
                    zx.println(K_STR.at(span(C_ARRAY.at(J) + 4, C_ARRAY.at(J) + 16)))?;
                }
                // 355 NEXT J
                if zx.line(355)? && zx.next(J)? {
                    continue;
                }
                break;
            }
            // 400 REM MARK THE ANSWER
            zx.line(400)?;
            // 405 PRINT AT 21,0;"TYPE 1, 2 OR 3, THEN ENTER."
            if zx.line(405)? {
                zx.at(21, 0)?;
                zx.println("TYPE 1, 2 OR 3, THEN ENTER.")?;
            }
            loop {
                // 410 INPUT A$
                if zx.line(410)? {
                    zx.input(A_STR)?;
                }
                // 415 IF A$="1" OR A$="2" OR A$="3" THEN GOTO 430
                if zx.line(415)? && zx.test(A_STR.eq("1").or(A_STR.eq("2")).or(A_STR.eq("3")))? {
                    zx.goto(430)?;
                    break;
                }
                // 420 PRINT AT 21,0;"ONLY 1, 2 OR 3, IF YOU PLEASE.  "
                if zx.line(420)? {
                    zx.at(21, 0)?;
                    zx.println("ONLY 1, 2 OR 3, IF YOU PLEASE.  ")?;
                }
                // 425 GOTO 410
                if zx.line(425)? {
                    zx.goto(410)?;
                    continue;
                }
                break;
            }
            // 430 LET GOOD=VAL A$=RIGHT
            if zx.line(430)? {
                zx.set(GOOD, val(A_STR).eq(RIGHT))?;
            }
            // 435 LET SCORE=SCORE+GOOD
            if zx.line(435)? {
                zx.set(SCORE, SCORE + GOOD)?;
            }
            // 440 PRINT AT 9+2*RIGHT,3;"->";AT 19,3*Q-2;"X%*"(GOOD+1)
            if zx.line(440)? {
                zx.at(9 + 2 * RIGHT, 3)?;
                zx.print("->")?;
                zx.at(19, 3 * Q - 2)?;
                zx.println(text("X%*").slice(GOOD + 1))?;
            }
            // 450 PRINT AT 17,0;"%Y%E%S " AND GOOD;"NO: " AND NOT GOOD;K$(K-17 TO K-14);"-";K$(K TO K+3);" ";K$(K+4 TO K+16)
            if zx.line(450)? {
                zx.at(17, 0)?;
                zx.print(text("%Y%E%S ").and(GOOD))?;
                zx.print(text("NO: ").and(not(GOOD)))?;
                zx.print(K_STR.at(span(K - 17, K - 14)))?;
                zx.print("-")?;
                zx.print(K_STR.at(span(K, K + 3)))?;
                zx.print(" ")?;
                zx.println(K_STR.at(span(K + 4, K + 16)))?;
            }
            // 460 IF Q=10 THEN GOTO 500
            if zx.line(460)? && zx.test(Q.eq(10))? {
                zx.goto(500)?;
                break;
            }
            // 470 PRINT AT 21,0;"PRESS ENTER FOR THE NEXT ONE.   "
            if zx.line(470)? {
                zx.at(21, 0)?;
                zx.println("PRESS ENTER FOR THE NEXT ONE.   ")?;
            }
            // 480 INPUT A$
            if zx.line(480)? {
                zx.input(A_STR)?;
            }
            // 490 NEXT Q
            if zx.line(490)? && zx.next(Q)? {
                continue;
            }
            break;
        }
        // 500 REM THE VERDICT
        zx.line(500)?;
        // 510 PRINT AT 20,0;SCORE;" OF 10. ";"OFF WITH YOUR HEAD." AND SCORE<5;"ARISE, A KNIGHT." AND SCORE>4 AND SCORE<9;"THE CROWN IS YOURS." AND SCORE>8
        if zx.line(510)? {
            zx.at(20, 0)?;
            zx.print(SCORE)?;
            zx.print(" OF 10. ")?;
            zx.print(text("OFF WITH YOUR HEAD.").and(SCORE.lt(5)))?;
            zx.print(text("ARISE, A KNIGHT.").and(SCORE.gt(4)).and(SCORE.lt(9)))?;
            zx.println(text("THE CROWN IS YOURS.").and(SCORE.gt(8)))?;
        }
        // 520 PRINT AT 21,0;"ANOTHER QUIZ? Y OR N.           "
        if zx.line(520)? {
            zx.at(21, 0)?;
            zx.println("ANOTHER QUIZ? Y OR N.           ")?;
        }
        loop {
            // 530 INPUT A$
            if zx.line(530)? {
                zx.input(A_STR)?;
            }
            // 540 IF A$="N" OR A$="NO" THEN GOTO 580
            if zx.line(540)? && zx.test(A_STR.eq("N").or(A_STR.eq("NO")))? {
                zx.goto(580)?;
                break 'line_100;
            }
            // 550 IF A$<>"Y" AND A$<>"YES" THEN GOTO 530
            if zx.line(550)? && zx.test(A_STR.ne("Y").and(A_STR.ne("YES")))? {
                zx.goto(530)?;
                continue;
            }
            break;
        }
        // 560 PRINT AT 20,0;E$
        if zx.line(560)? {
            zx.at(20, 0)?;
            zx.println(E_STR)?;
        }
        // 570 GOTO 100
        if zx.line(570)? {
            zx.goto(100)?;
            continue;
        }
        break;
    }
    // 580 PRINT AT 21,0;"THANK YOU FOR PLAYING.          "
    if zx.line(580)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.          ")?;
    }
    // 590 STOP
    if zx.line(590)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_2000(zx: &mut Basic) -> Flow {
    // 2000 REM THE REIGNS
    zx.line(2000)?;
    // 2010 LET K$="1066HAROLD II    1087WILLIAM I    1100WILLIAM II   1135HENRY I      "
    if zx.line(2010)? {
        #[rustfmt::skip]
        zx.set(K_STR, "1066HAROLD II    1087WILLIAM I    1100WILLIAM II   1135HENRY I      ")?;
    }
    // 2020 LET K$=K$+"1154STEPHEN      1189HENRY II     1199RICHARD I    1216JOHN         "
    if zx.line(2020)? {
        #[rustfmt::skip]
        zx.set(
            K_STR,
            K_STR
                + "1154STEPHEN      1189HENRY II     1199RICHARD I    1216JOHN         ",
        )?;
    }
    // 2030 LET K$=K$+"1272HENRY III    1307EDWARD I     1327EDWARD II    1377EDWARD III   "
    if zx.line(2030)? {
        #[rustfmt::skip]
        zx.set(
            K_STR,
            K_STR
                + "1272HENRY III    1307EDWARD I     1327EDWARD II    1377EDWARD III   ",
        )?;
    }
    // 2040 LET K$=K$+"1399RICHARD II   1413HENRY IV     1422HENRY V      1461HENRY VI     "
    if zx.line(2040)? {
        #[rustfmt::skip]
        zx.set(
            K_STR,
            K_STR
                + "1399RICHARD II   1413HENRY IV     1422HENRY V      1461HENRY VI     ",
        )?;
    }
    // 2050 LET K$=K$+"1483EDWARD IV    1483EDWARD V     1485RICHARD III  1509HENRY VII    "
    if zx.line(2050)? {
        #[rustfmt::skip]
        zx.set(
            K_STR,
            K_STR
                + "1483EDWARD IV    1483EDWARD V     1485RICHARD III  1509HENRY VII    ",
        )?;
    }
    // 2060 LET K$=K$+"1547HENRY VIII   1553EDWARD VI    1558MARY I       1603ELIZABETH I  "
    if zx.line(2060)? {
        #[rustfmt::skip]
        zx.set(
            K_STR,
            K_STR
                + "1547HENRY VIII   1553EDWARD VI    1558MARY I       1603ELIZABETH I  ",
        )?;
    }
    // 2070 LET K$=K$+"1625JAMES I      1649CHARLES I    1660NO MONARCH   1685CHARLES II   "
    if zx.line(2070)? {
        #[rustfmt::skip]
        zx.set(
            K_STR,
            K_STR
                + "1625JAMES I      1649CHARLES I    1660NO MONARCH   1685CHARLES II   ",
        )?;
    }
    // 2080 LET K$=K$+"1688JAMES II     1689INTERREGNUM  1702WILLIAM III  1714ANNE         "
    if zx.line(2080)? {
        #[rustfmt::skip]
        zx.set(
            K_STR,
            K_STR
                + "1688JAMES II     1689INTERREGNUM  1702WILLIAM III  1714ANNE         ",
        )?;
    }
    // 2090 LET K$=K$+"1727GEORGE I     1760GEORGE II    1820GEORGE III   1830GEORGE IV    "
    if zx.line(2090)? {
        #[rustfmt::skip]
        zx.set(
            K_STR,
            K_STR
                + "1727GEORGE I     1760GEORGE II    1820GEORGE III   1830GEORGE IV    ",
        )?;
    }
    // 2100 LET K$=K$+"1837WILLIAM IV   1901VICTORIA     1910EDWARD VII   1936GEORGE V     "
    if zx.line(2100)? {
        #[rustfmt::skip]
        zx.set(
            K_STR,
            K_STR
                + "1837WILLIAM IV   1901VICTORIA     1910EDWARD VII   1936GEORGE V     ",
        )?;
    }
    // 2110 LET K$=K$+"1936EDWARD VIII  1952GEORGE VI    2022ELIZABETH II "
    if zx.line(2110)? {
        #[rustfmt::skip]
        zx.set(K_STR, K_STR + "1936EDWARD VIII  1952GEORGE VI    2022ELIZABETH II ")?;
    }
    // 2200 REM THE TITLE
    zx.line(2200)?;
    // 2210 DIM E$(32)
    if zx.line(2210)? {
        zx.dim(E_STR, 32)?;
    }
    // 2220 PRINT "\::\::\::\::\::\::%*\::%K%I%N%G%S\::%A%N%D\::%Q%U%E%E%N%S\::%*\::\::\::\::\::\::"
    if zx.line(2220)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::%*\::%K%I%N%G%S\::%A%N%D\::%Q%U%E%E%N%S\::%*\::\::\::\::\::\::",
        )?;
    }
    // 2230 PRINT AT 2,10;"O    OO    O";TAB 10;"\:.   \ .\::\::\.    \.:";TAB 10;"\::\::\..\.:\::\::\::\::\:.\..\::\::";TAB 10;"\ :\::%*\::\::%*%*\::\::%*\::\: ";TAB 10;"\ '\##\##\##\##\##\##\##\##\##\##\' "
    if zx.line(2230)? {
        zx.at(2, 10)?;
        zx.print("O    OO    O")?;
        zx.tab(10)?;
        zx.print(r"\:.   \ .\::\::\.    \.:")?;
        zx.tab(10)?;
        zx.print(r"\::\::\..\.:\::\::\::\::\:.\..\::\::")?;
        zx.tab(10)?;
        zx.print(r"\ :\::%*\::\::%*%*\::\::%*\::\: ")?;
        zx.tab(10)?;
        zx.println(r"\ '\##\##\##\##\##\##\##\##\##\##\' ")?;
    }
    // 2240 PRINT AT 10,0;"TEN QUESTIONS ON THE RULERS OF";TAB 0;"ENGLAND, FROM 1066 TO 2022.";AT 13,0;"I NAME A YEAR AND THREE RULERS.";TAB 0;"YOU SAY WHICH ONE REIGNED THEN.";AT 16,0;"GET NINE RIGHT TO WIN THE CROWN."
    if zx.line(2240)? {
        zx.at(10, 0)?;
        zx.print("TEN QUESTIONS ON THE RULERS OF")?;
        zx.tab(0)?;
        zx.print("ENGLAND, FROM 1066 TO 2022.")?;
        zx.at(13, 0)?;
        zx.print("I NAME A YEAR AND THREE RULERS.")?;
        zx.tab(0)?;
        zx.print("YOU SAY WHICH ONE REIGNED THEN.")?;
        zx.at(16, 0)?;
        zx.println("GET NINE RIGHT TO WIN THE CROWN.")?;
    }
    // 2250 PRINT AT 21,0;"PRESS ENTER TO BEGIN."
    if zx.line(2250)? {
        zx.at(21, 0)?;
        zx.println("PRESS ENTER TO BEGIN.")?;
    }
    // 2260 RETURN
    if zx.line(2260)? {
        return zx.ret();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Kings and Queens";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Say who ruled England in each of ten years, and win the crown.";
    let game = game.about(about);
    let keys = [
        ("1", "choose the first ruler"),
        ("2", "choose the second"),
        ("3", "choose the third"),
        ("newline", "give your answer, or go on"),
    ];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
