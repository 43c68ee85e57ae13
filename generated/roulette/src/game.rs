// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_STR: StringVariable = string('A');
const BACK: Variable = variable("BACK");
const BALL: Variable = variable("BALL");
const BLACK: Variable = variable("BLACK");
const B_STR: StringVariable = string('B');
const COUNT: Variable = variable("COUNT");
const C_ARRAY: Array = array('C');
const E_STR: StringVariable = string('E');
const FIRST: Variable = variable("FIRST");
const GAP: Variable = variable("GAP");
const GOAL: Variable = variable("GOAL");
const HIGH: Variable = variable("HIGH");
const I: Variable = variable("I");
const J: Variable = variable("J");
const K: Variable = variable("K");
const LOW: Variable = variable("LOW");
const N: Variable = variable("N");
const P: Variable = variable("P");
const PACE: Variable = variable("PACE");
const PURSE: Variable = variable("PURSE");
const R_ARRAY: Array = array('R');
const SPUN: Variable = variable("SPUN");
const W_STR: StringVariable = string('W');
const X: Variable = variable("X");
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (30, subroutine_30),
    (100, from_line_100),
    (600, from_line_600),
    (800, subroutine_800),
    (900, subroutine_900),
    (2000, from_line_2000),
    (2400, subroutine_2400),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM ROULETTE
    zx.line(10)?;
    // 20 GOTO 2000
    if zx.line(20)? {
        return zx.goto(2000);
    }
    Ok(())
}

fn subroutine_30(zx: &mut Basic) -> Flow {
    // 30 REM RUN THE BALL
    zx.line(30)?;
    // 40 FOR I=FIRST TO GOAL STEP PACE
    if zx.line(40)? {
        zx.for_step(I, FIRST, GOAL, PACE)?;
    }
    loop {
        // 50 PRINT AT R(P),C(P);" "
        if zx.line(50)? {
            zx.at(R_ARRAY.at(P), C_ARRAY.at(P))?;
            zx.println(" ")?;
        }
        // 60 LET P=I
        if zx.line(60)? {
            zx.set(P, I)?;
        }
        // 70 PRINT AT R(P),C(P);"*";AT 7,15;W$(P+P-1 TO P+P)
        if zx.line(70)? {
            zx.at(R_ARRAY.at(P), C_ARRAY.at(P))?;
            zx.print("*")?;
            zx.at(7, 15)?;
            zx.println(W_STR.at(span(P + P - 1, P + P)))?;
        }
        // 80 NEXT I
        if zx.line(80)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 90 RETURN
    if zx.line(90)? {
        return zx.ret();
    }
    Ok(())
}

fn from_line_100(zx: &mut Basic) -> Flow {
    // 100 REM A NEW PURSE
    zx.line(100)?;
    // 110 LET PURSE=100
    if zx.line(110)? {
        zx.set(PURSE, 100)?;
    }
    // 120 LET SPUN=0
    if zx.line(120)? {
        zx.set(SPUN, 0)?;
    }
    // 130 PRINT AT 20,0;"REACH $10000 TO BREAK THE BANK. "
    if zx.line(130)? {
        zx.at(20, 0)?;
        zx.println("REACH $10000 TO BREAK THE BANK. ")?;
    }
    // 140 GOSUB 800
    if zx.line(140)? {
        zx.gosub(800)?;
    }
    loop {
        // 200 REM ASK FOR THE NUMBERS
        zx.line(200)?;
        // 205 PRINT AT 21,0;"WHAT DO YOU BET ON? Q QUITS.    "
        if zx.line(205)? {
            zx.at(21, 0)?;
            zx.println("WHAT DO YOU BET ON? Q QUITS.    ")?;
        }
        loop {
            // 210 INPUT B$
            if zx.line(210)? {
                zx.input(B_STR)?;
            }
            // 215 IF B$="Q" THEN GOTO 620
            if zx.line(215)? && zx.test(B_STR.eq("Q"))? {
                return zx.goto(620);
            }
            // 220 LET GAP=2
            if zx.line(220)? {
                zx.set(GAP, 2)?;
            }
            // 225 LET LOW=(B$="ODD" OR B$="ODDS")+2*(B$="EVEN" OR B$="EVENS")
            if zx.line(225)? {
                #[rustfmt::skip]
                zx.set(
                    LOW,
                    B_STR.eq("ODD").or(B_STR.eq("ODDS"))
                        + 2 * B_STR.eq("EVEN").or(B_STR.eq("EVENS")),
                )?;
            }
            // 230 LET HIGH=34+LOW
            if zx.line(230)? {
                zx.set(HIGH, 34 + LOW)?;
            }
            // 235 IF LOW THEN GOTO 300
            if zx.line(235)? && zx.test(LOW)? {
                zx.goto(300)?;
                break;
            }
            // 240 IF LEN B$>5 THEN GOTO 290
            if zx.line(240)? && zx.test(len(B_STR).gt(5))? {
                zx.goto(290)?;
            } else {
                // 245 LET GAP=1
                if zx.line(245)? {
                    zx.set(GAP, 1)?;
                }
                // 250 FOR J=1 TO LEN B$
                if zx.line(250)? {
                    zx.for_to(J, 1, len(B_STR))?;
                }
                loop {
                    // 252 IF B$(J)="-" THEN GOTO 260
                    if zx.line(252)? && zx.test(B_STR.at(J).eq("-"))? {
                        zx.goto(260)?;
                        break;
                    }
                    // 254 NEXT J
                    if zx.line(254)? && zx.next(J)? {
                        continue;
                    }
                    break;
                }
                // 260 LET A$=B$( TO J-1)
                if zx.line(260)? {
                    zx.set(A_STR, B_STR.at(span_to(J - 1)))?;
                }
                // 262 GOSUB 900
                if zx.line(262)? {
                    zx.gosub(900)?;
                }
                // 264 LET LOW=N
                if zx.line(264)? {
                    zx.set(LOW, N)?;
                }
                // 270 LET A$=B$(J+1 TO )
                if zx.line(270)? {
                    zx.set(A_STR, B_STR.at(span_from(J + 1)))?;
                }
                // 272 IF J<=LEN B$ THEN GOSUB 900
                if zx.line(272)? && zx.test(J.le(len(B_STR)))? {
                    zx.gosub(900)?;
                }
                // 274 LET HIGH=N
                if zx.line(274)? {
                    zx.set(HIGH, N)?;
                }
                // 280 IF LOW>0 AND LOW<=HIGH AND HIGH<37 THEN GOTO 300
                if zx.line(280)? && zx.test(LOW.gt(0).and(LOW.le(HIGH)).and(HIGH.lt(37)))? {
                    zx.goto(300)?;
                    break;
                }
            }
            // 290 PRINT AT 20,0;"TRY 17, 1-12, ODD OR EVEN.      "
            if zx.line(290)? {
                zx.at(20, 0)?;
                zx.println("TRY 17, 1-12, ODD OR EVEN.      ")?;
            }
            // 295 GOTO 210
            if zx.line(295)? {
                zx.goto(210)?;
                continue;
            }
            break;
        }
        // 300 REM ASK FOR THE STAKE
        zx.line(300)?;
        // 310 LET COUNT=(HIGH-LOW)/GAP+1
        if zx.line(310)? {
            zx.set(COUNT, (HIGH - LOW) / GAP + 1)?;
        }
        // 320 PRINT AT 20,0;E$;E$;AT 20,0;B$;" PAYS ";INT (360/COUNT)/10;" TIMES THE STAKE.";AT 21,0;"HOW MANY DOLLARS?"
        if zx.line(320)? {
            zx.at(20, 0)?;
            zx.print(E_STR)?;
            zx.print(E_STR)?;
            zx.at(20, 0)?;
            zx.print(B_STR)?;
            zx.print(" PAYS ")?;
            zx.print(int(360 / COUNT) / 10)?;
            zx.print(" TIMES THE STAKE.")?;
            zx.at(21, 0)?;
            zx.println("HOW MANY DOLLARS?")?;
        }
        loop {
            // 330 INPUT A$
            if zx.line(330)? {
                zx.input(A_STR)?;
            }
            // 340 GOSUB 900
            if zx.line(340)? {
                zx.gosub(900)?;
            }
            // 350 IF N>0 AND N<=PURSE THEN GOTO 400
            if zx.line(350)? && zx.test(N.gt(0).and(N.le(PURSE)))? {
                zx.goto(400)?;
                break;
            }
            // 360 PRINT AT 21,0;"WHOLE DOLLARS, 1 TO ";PURSE;"."
            if zx.line(360)? {
                zx.at(21, 0)?;
                zx.print("WHOLE DOLLARS, 1 TO ")?;
                zx.print(PURSE)?;
                zx.println(".")?;
            }
            // 370 GOTO 330
            if zx.line(370)? {
                zx.goto(330)?;
                continue;
            }
            break;
        }
        // 400 REM SPIN
        zx.line(400)?;
        // 410 IF NOT SPUN THEN RAND
        if zx.line(410)? && zx.test(not(SPUN))? {
            zx.rand(0)?;
        }
        // 420 LET SPUN=1
        if zx.line(420)? {
            zx.set(SPUN, 1)?;
        }
        // 430 PRINT AT 20,0;E$;E$;AT 20,0;"$";A$;" ON ";B$;". NO MORE BETS."
        if zx.line(430)? {
            zx.at(20, 0)?;
            zx.print(E_STR)?;
            zx.print(E_STR)?;
            zx.at(20, 0)?;
            zx.print("$")?;
            zx.print(A_STR)?;
            zx.print(" ON ")?;
            zx.print(B_STR)?;
            zx.println(". NO MORE BETS.")?;
        }
        // 435 LET FIRST=1
        if zx.line(435)? {
            zx.set(FIRST, 1)?;
        }
        // 440 LET GOAL=37
        if zx.line(440)? {
            zx.set(GOAL, 37)?;
        }
        // 445 LET PACE=4
        if zx.line(445)? {
            zx.set(PACE, 4)?;
        }
        // 450 GOSUB 30
        if zx.line(450)? {
            zx.gosub(30)?;
        }
        // 455 LET GOAL=INT (RND*37)+1
        if zx.line(455)? {
            zx.set(GOAL, int(RND * 37) + 1)?;
        }
        // 460 LET PACE=3
        if zx.line(460)? {
            zx.set(PACE, 3)?;
        }
        // 465 GOSUB 30
        if zx.line(465)? {
            zx.gosub(30)?;
        }
        // 470 LET FIRST=P
        if zx.line(470)? {
            zx.set(FIRST, P)?;
        }
        // 473 LET PACE=1
        if zx.line(473)? {
            zx.set(PACE, 1)?;
        }
        // 476 GOSUB 30
        if zx.line(476)? {
            zx.gosub(30)?;
        }
        // 480 LET BALL=VAL W$(P+P-1 TO P+P)
        if zx.line(480)? {
            zx.set(BALL, val(W_STR.at(span(P + P - 1, P + P))))?;
        }
        // 500 REM SETTLE UP
        zx.line(500)?;
        // 510 LET K=(BALL-LOW)/GAP
        if zx.line(510)? {
            zx.set(K, (BALL - LOW) / GAP)?;
        }
        // 520 LET BACK=INT (N*36/COUNT+.01) AND BALL>=LOW AND BALL<=HIGH AND K=INT K
        if zx.line(520)? {
            #[rustfmt::skip]
            zx.set(
                BACK,
                int(N * 36 / COUNT + 0.01)
                    .and(BALL.ge(LOW))
                    .and(BALL.le(HIGH))
                    .and(K.eq(int(K))),
            )?;
        }
        // 530 LET PURSE=PURSE-N+BACK
        if zx.line(530)? {
            zx.set(PURSE, PURSE - N + BACK)?;
        }
        // 540 PRINT AT 20,0;E$;AT 20,0;"IT IS ";BALL;". ";
        if zx.line(540)? {
            zx.at(20, 0)?;
            zx.print(E_STR)?;
            zx.at(20, 0)?;
            zx.print("IT IS ")?;
            zx.print(BALL)?;
            zx.print(". ")?;
        }
        // 550 IF BACK THEN PRINT "\::%Y%O%U\::%W%I%N\:: $";BACK-N
        if zx.line(550)? && zx.test(BACK)? {
            zx.print(r"\::%Y%O%U\::%W%I%N\:: $")?;
            zx.println(BACK - N)?;
        }
        // 560 IF NOT BACK THEN PRINT "YOU LOSE $";A$;"."
        if zx.line(560)? && zx.test(not(BACK))? {
            zx.print("YOU LOSE $")?;
            zx.print(A_STR)?;
            zx.println(".")?;
        }
        // 570 GOSUB 800
        if zx.line(570)? {
            zx.gosub(800)?;
        }
        // 580 IF PURSE>0 AND PURSE<10000 THEN GOTO 200
        if zx.line(580)? && zx.test(PURSE.gt(0).and(PURSE.lt(10000)))? {
            zx.goto(200)?;
            continue;
        }
        break;
    }
    Ok(())
}

fn from_line_600(zx: &mut Basic) -> Flow {
    // 600 REM THE GAME IS OVER
    zx.line(600)?;
    // 610 PRINT AT 19,0;"YOU HAVE LOST EVERYTHING." AND PURSE=0;"YOU HAVE BROKEN THE BANK." AND PURSE>0
    if zx.line(610)? {
        zx.at(19, 0)?;
        zx.print(text("YOU HAVE LOST EVERYTHING.").and(PURSE.eq(0)))?;
        zx.println(text("YOU HAVE BROKEN THE BANK.").and(PURSE.gt(0)))?;
    }
    // 620 PRINT AT 21,0;"ANOTHER GAME? Y OR N.           "
    if zx.line(620)? {
        zx.at(21, 0)?;
        zx.println("ANOTHER GAME? Y OR N.           ")?;
    }
    loop {
        // 630 INPUT A$
        if zx.line(630)? {
            zx.input(A_STR)?;
        }
        // 640 IF A$="N" OR A$="NO" THEN GOTO 680
        if zx.line(640)? && zx.test(A_STR.eq("N").or(A_STR.eq("NO")))? {
            zx.goto(680)?;
            break;
        }
        // 650 IF A$<>"Y" AND A$<>"YES" THEN GOTO 630
        if zx.line(650)? && zx.test(A_STR.ne("Y").and(A_STR.ne("YES")))? {
            zx.goto(630)?;
            continue;
        }
        break;
    }
    // 660 PRINT AT 19,0;E$
    if zx.line(660)? {
        zx.at(19, 0)?;
        zx.println(E_STR)?;
    }
    // 670 GOTO 100
    if zx.line(670)? {
        return zx.goto(100);
    }
    // 680 PRINT AT 21,0;"THANK YOU FOR PLAYING.          "
    if zx.line(680)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.          ")?;
    }
    // 690 STOP
    if zx.line(690)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_800(zx: &mut Basic) -> Flow {
    // 800 REM SHOW THE PURSE
    zx.line(800)?;
    // 810 PRINT AT 11,11;"PURSE $";PURSE;"    "
    if zx.line(810)? {
        zx.at(11, 11)?;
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
    // 2000 REM LAY OUT THE WHEEL
    zx.line(2000)?;
    // 2010 FAST
    if zx.line(2010)? {
        zx.fast()?;
    }
    // 2020 LET P=1
    if zx.line(2020)? {
        zx.set(P, 1)?;
    }
    // 2030 DIM R(37)
    if zx.line(2030)? {
        zx.dim(R_ARRAY, 37)?;
    }
    // 2040 DIM C(37)
    if zx.line(2040)? {
        zx.dim(C_ARRAY, 37)?;
    }
    // 2050 LET W$="1235 326 0321519 421 2251734 62713361130 82310 5241633 1201431 9221829 728"
    if zx.line(2050)? {
        #[rustfmt::skip]
        zx.set(
            W_STR,
            "1235 326 0321519 421 2251734 62713361130 82310 5241633 1201431 9221829 728",
        )?;
    }
    // 2060 DIM E$(32)
    if zx.line(2060)? {
        zx.dim(E_STR, 32)?;
    }
    // 2070 PRINT "\::\::\::\::\::\::%*\::%R\::%O\::%U\::%L\::%E\::%T\::%T\::%E\::%*\::\::\::\::\::\::\::"
    if zx.line(2070)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::%*\::%R\::%O\::%U\::%L\::%E\::%T\::%T\::%E\::%*\::\::\::\::\::\::\::",
        )?;
    }
    // 2080 LET BLACK=0
    if zx.line(2080)? {
        zx.set(BLACK, 0)?;
    }
    // 2085 LET Y=2
    if zx.line(2085)? {
        zx.set(Y, 2)?;
    }
    // 2090 FOR X=3 TO 27 STEP 3
    if zx.line(2090)? {
        zx.for_step(X, 3, 27, 3)?;
    }
    loop {
        // 2100 LET R(P)=3
        if zx.line(2100)? {
            zx.set(R_ARRAY.at(P), 3)?;
        }
        // 2105 LET C(P)=X+1
        if zx.line(2105)? {
            zx.set(C_ARRAY.at(P), X + 1)?;
        }
        // 2110 GOSUB 2400
        if zx.line(2110)? {
            zx.gosub(2400)?;
        }
        // 2115 NEXT X
        if zx.line(2115)? && zx.next(X)? {
            continue;
        }
        break;
    }
    // 2120 FOR Y=3 TO 12
    if zx.line(2120)? {
        zx.for_to(Y, 3, 12)?;
    }
    loop {
        // 2125 LET R(P)=Y
        if zx.line(2125)? {
            zx.set(R_ARRAY.at(P), Y)?;
        }
        // 2130 LET C(P)=29
        if zx.line(2130)? {
            zx.set(C_ARRAY.at(P), 29)?;
        }
        // 2135 GOSUB 2400
        if zx.line(2135)? {
            zx.gosub(2400)?;
        }
        // 2140 NEXT Y
        if zx.line(2140)? && zx.next(Y)? {
            continue;
        }
        break;
    }
    // 2145 FOR X=26 TO 5 STEP -3
    if zx.line(2145)? {
        zx.for_step(X, 26, 5, -3)?;
    }
    loop {
        // 2150 LET R(P)=12
        if zx.line(2150)? {
            zx.set(R_ARRAY.at(P), 12)?;
        }
        // 2155 LET C(P)=X+1
        if zx.line(2155)? {
            zx.set(C_ARRAY.at(P), X + 1)?;
        }
        // 2160 GOSUB 2400
        if zx.line(2160)? {
            zx.gosub(2400)?;
        }
        // 2165 NEXT X
        if zx.line(2165)? && zx.next(X)? {
            continue;
        }
        break;
    }
    // 2170 LET X=0
    if zx.line(2170)? {
        zx.set(X, 0)?;
    }
    // 2175 FOR Y=12 TO 3 STEP -1
    if zx.line(2175)? {
        zx.for_step(Y, 12, 3, -1)?;
    }
    loop {
        // 2180 LET R(P)=Y
        if zx.line(2180)? {
            zx.set(R_ARRAY.at(P), Y)?;
        }
        // 2185 LET C(P)=2
        if zx.line(2185)? {
            zx.set(C_ARRAY.at(P), 2)?;
        }
        // 2190 GOSUB 2400
        if zx.line(2190)? {
            zx.gosub(2400)?;
        }
        // 2195 NEXT Y
        if zx.line(2195)? && zx.next(Y)? {
            continue;
        }
        break;
    }
    // 2200 LET P=1
    if zx.line(2200)? {
        zx.set(P, 1)?;
    }
    // 2210 PRINT AT 5,12;" \..\..\..\..\..\.. ";TAB 12;"\.:\:'    \':\:.";TAB 12;"\::\:  -- \ :\::";TAB 12;"\':\:.    \.:\:'";TAB 12;" \''\''\''\''\''\'' "
    if zx.line(2210)? {
        zx.at(5, 12)?;
        zx.print(r" \..\..\..\..\..\.. ")?;
        zx.tab(12)?;
        zx.print(r"\.:\:'    \':\:.")?;
        zx.tab(12)?;
        zx.print(r"\::\:  -- \ :\::")?;
        zx.tab(12)?;
        zx.print(r"\':\:.    \.:\:'")?;
        zx.tab(12)?;
        zx.println(r" \''\''\''\''\''\'' ")?;
    }
    // 2220 PRINT AT 15,0;"%1%7       ONE NUMBER, 1 TO 36";AT 16,0;"%1%-%1%2     ANY RANGE, LOW TO HIGH";AT 17,0;"%O%D%D %E%V%E%N ZERO IS NEITHER"
    if zx.line(2220)? {
        zx.at(15, 0)?;
        zx.print("%1%7       ONE NUMBER, 1 TO 36")?;
        zx.at(16, 0)?;
        zx.print("%1%-%1%2     ANY RANGE, LOW TO HIGH")?;
        zx.at(17, 0)?;
        zx.println("%O%D%D %E%V%E%N ZERO IS NEITHER")?;
    }
    // 2230 SLOW
    if zx.line(2230)? {
        zx.slow()?;
    }
    // 2240 GOTO 100
    if zx.line(2240)? {
        return zx.goto(100);
    }
    Ok(())
}

fn subroutine_2400(zx: &mut Basic) -> Flow {
    // 2400 REM DRAW POCKET P AT Y,X
    zx.line(2400)?;
    // 2410 PRINT AT Y,X;CHR$ (CODE W$(P+P-1)+BLACK);CHR$ (CODE W$(P+P)+BLACK)
    if zx.line(2410)? {
        zx.at(Y, X)?;
        zx.print(chr(code(W_STR.at(P + P - 1)) + BLACK))?;
        zx.println(chr(code(W_STR.at(P + P)) + BLACK))?;
    }
    // 2420 IF P<>5 THEN LET BLACK=128-BLACK
    if zx.line(2420)? && zx.test(P.ne(5))? {
        zx.set(BLACK, 128 - BLACK)?;
    }
    // 2430 LET P=P+1
    if zx.line(2430)? {
        zx.set(P, P + 1)?;
    }
    // 2440 RETURN
    if zx.line(2440)? {
        return zx.ret();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Roulette";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Stake your $100 on a number, a range, odds or evens, and watch the ball run.";
    let game = game.about(about);
    let keys = [
        ("newline", "give the bet you typed (17, 1-12, ODD or EVEN), then the stake"),
        ("Q", "leave the table"),
    ];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
