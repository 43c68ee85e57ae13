// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_STR: StringVariable = string('A');
const BEST: Variable = variable("BEST");
const B_STR: StringVariable = string('B');
const CHOICE: Variable = variable("CHOICE");
const D: Variable = variable("D");
const D_STR: StringVariable = string('D');
const E_STR: StringVariable = string('E');
const FREE: Variable = variable("FREE");
const I: Variable = variable("I");
const J: Variable = variable("J");
const L_STR: StringVariable = string('L');
const M_STR: StringVariable = string('M');
const P: Variable = variable("P");
const PASSES: Variable = variable("PASSES");
const PLAYERS: Variable = variable("PLAYERS");
const Q: Variable = variable("Q");
const R_STR: StringVariable = string('R');
const S_ARRAY: Array = array('S');
const TAKEN: Variable = variable("TAKEN");
const T_STR: StringVariable = string('T');
const V: Variable = variable("V");
const W: Variable = variable("W");
const X: Variable = variable("X");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (30, subroutine_30),
    (100, from_line_100),
    (500, from_line_500),
    (1000, subroutine_1000),
    (2000, from_line_2000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM PINCH
    zx.line(10)?;
    // 20 GOTO 2000
    if zx.line(20)? {
        return zx.goto(2000);
    }
    Ok(())
}

fn subroutine_30(zx: &mut Basic) -> Flow {
    // 30 REM TRY A STONE AT P
    zx.line(30)?;
    // 32 LET T$=B$
    if zx.line(32)? {
        zx.set(T_STR, B_STR)?;
    }
    // 34 LET T$(P)=M$
    if zx.line(34)? {
        zx.set(T_STR.at(P), M_STR)?;
    }
    // 36 LET TAKEN=0
    if zx.line(36)? {
        zx.set(TAKEN, 0)?;
    }
    // 38 LET FREE=0
    if zx.line(38)? {
        zx.set(FREE, 0)?;
    }
    // 40 FOR D=-1 TO 1 STEP 2
    if zx.line(40)? {
        zx.for_step(D, -1, 1, 2)?;
    }
    'line_42: loop {
        // 42 LET Q=P+D
        if zx.line(42)? {
            zx.set(Q, P + D)?;
        }
        // 44 IF T$(Q)=E$ THEN GOTO 60
        if zx.line(44)? && zx.test(T_STR.at(Q).eq(E_STR))? {
            zx.goto(60)?;
        }
        loop {
            // 46 IF T$(Q)<>M$ THEN GOTO 52
            if zx.line(46)? && zx.test(T_STR.at(Q).ne(M_STR))? {
                zx.goto(52)?;
                break;
            }
            // 48 LET Q=Q+D
            if zx.line(48)? {
                zx.set(Q, Q + D)?;
            }
            // 50 GOTO 46
            if zx.line(50)? {
                zx.goto(46)?;
                continue;
            }
            break;
        }
        // 52 IF T$(Q)="-" THEN LET FREE=FREE+1
        if zx.line(52)? && zx.test(T_STR.at(Q).eq("-"))? {
            zx.set(FREE, FREE + 1)?;
        }
        loop {
            // 54 NEXT D
            if zx.line(54)? && zx.next(D)? {
                continue 'line_42;
            }
            // 56 RETURN
            if zx.line(56)? {
                return zx.ret();
            }
            loop {
                // 60 LET Q=Q+D
                if zx.line(60)? {
                    zx.set(Q, Q + D)?;
                }
                // 62 IF T$(Q)=E$ THEN GOTO 60
                if zx.line(62)? && zx.test(T_STR.at(Q).eq(E_STR))? {
                    zx.goto(60)?;
                    continue;
                }
                break;
            }
            // 64 IF T$(Q)="-" THEN GOTO 54
            if zx.line(64)? && zx.test(T_STR.at(Q).eq("-"))? {
                zx.goto(54)?;
                continue;
            }
            // 66 FOR J=P+D TO Q-D STEP D
            if zx.line(66)? {
                zx.for_step(J, P + D, Q - D, D)?;
            }
            loop {
                // 68 LET T$(J)="-"
                if zx.line(68)? {
                    zx.set(T_STR.at(J), "-")?;
                }
                // 70 LET TAKEN=TAKEN+1
                if zx.line(70)? {
                    zx.set(TAKEN, TAKEN + 1)?;
                }
                // 72 NEXT J
                if zx.line(72)? && zx.next(J)? {
                    continue;
                }
                break;
            }
            // 74 LET FREE=FREE+1
            if zx.line(74)? {
                zx.set(FREE, FREE + 1)?;
            }
            // 76 GOTO 54
            if zx.line(76)? {
                zx.goto(54)?;
                continue;
            }
            break;
        }
        break;
    }
    Ok(())
}

fn from_line_100(zx: &mut Basic) -> Flow {
    // 100 REM A NEW ROUND
    zx.line(100)?;
    // 110 LET B$="=---------="
    if zx.line(110)? {
        zx.set(B_STR, "=---------=")?;
    }
    // 120 DIM L$(2,11)
    if zx.line(120)? {
        zx.dim(L_STR, (2, 11))?;
    }
    // 130 DIM S(2)
    if zx.line(130)? {
        zx.dim(S_ARRAY, 2)?;
    }
    // 140 LET W=1
    if zx.line(140)? {
        zx.set(W, 1)?;
    }
    // 150 LET PASSES=0
    if zx.line(150)? {
        zx.set(PASSES, 0)?;
    }
    // 160 GOSUB 1000
    if zx.line(160)? {
        zx.gosub(1000)?;
    }
    // 170 PRINT AT 20,0;"X GOES FIRST.                   "
    if zx.line(170)? {
        zx.at(20, 0)?;
        zx.println("X GOES FIRST.                   ")?;
    }
    // 200 REM A TURN
    zx.line(200)?;
    // 210 LET M$="XO"(W)
    if zx.line(210)? {
        zx.set(M_STR, text("XO").slice(W))?;
    }
    // 220 LET E$="OX"(W)
    if zx.line(220)? {
        zx.set(E_STR, text("OX").slice(W))?;
    }
    // 230 IF W>PLAYERS THEN GOTO 700
    if zx.line(230)? && zx.test(W.gt(PLAYERS))? {
        return zx.goto(700);
    }
    // 240 PRINT AT 21,0;M$;" TO PLAY: 1 TO 9, OR P TO PASS."
    if zx.line(240)? {
        zx.at(21, 0)?;
        zx.print(M_STR)?;
        zx.println(" TO PLAY: 1 TO 9, OR P TO PASS.")?;
    }
    loop {
        // 250 INPUT A$
        if zx.line(250)? {
            zx.input(A_STR)?;
        }
        // 260 IF A$="P" THEN GOTO 500
        if zx.line(260)? && zx.test(A_STR.eq("P"))? {
            return zx.goto(500);
        }
        // 270 LET P=CODE A$-27
        if zx.line(270)? {
            zx.set(P, code(A_STR) - 27)?;
        }
        // 280 LET R$="THE POINTS ARE 1 TO 9."
        if zx.line(280)? {
            zx.set(R_STR, "THE POINTS ARE 1 TO 9.")?;
        }
        // 290 IF LEN A$<>1 OR P<2 OR P>10 THEN GOTO 370
        if zx.line(290)? && zx.test(len(A_STR).ne(1).or(P.lt(2)).or(P.gt(10)))? {
            zx.goto(370)?;
        } else {
            // 300 LET R$="THAT POINT IS TAKEN."
            if zx.line(300)? {
                zx.set(R_STR, "THAT POINT IS TAKEN.")?;
            }
            // 310 IF B$(P)<>"-" THEN GOTO 370
            if zx.line(310)? && zx.test(B_STR.at(P).ne("-"))? {
                zx.goto(370)?;
            }
            // 320 GOSUB 30
            if zx.line(320)? {
                zx.gosub(30)?;
            }
            // 330 LET R$="YOU MAY NOT PINCH YOURSELF."
            if zx.line(330)? {
                zx.set(R_STR, "YOU MAY NOT PINCH YOURSELF.")?;
            }
            // 340 IF NOT FREE THEN GOTO 370
            if zx.line(340)? && zx.test(not(FREE))? {
                zx.goto(370)?;
            }
            // 350 IF T$<>L$(W) THEN GOTO 400
            if zx.line(350)? && zx.test(T_STR.ne(L_STR.at(W)))? {
                zx.goto(400)?;
                break;
            }
            // 360 LET R$="THAT REPEATS YOUR LAST POSITION."
            if zx.line(360)? {
                zx.set(R_STR, "THAT REPEATS YOUR LAST POSITION.")?;
            }
        }
        // 370 PRINT AT 20,0;R$
        if zx.line(370)? {
            zx.at(20, 0)?;
            zx.println(R_STR)?;
        }
        // 380 GOTO 250
        if zx.line(380)? {
            zx.goto(250)?;
            continue;
        }
        break;
    }
    // 400 REM PLACE THE STONE
    zx.line(400)?;
    // 410 LET B$=T$
    if zx.line(410)? {
        zx.set(B_STR, T_STR)?;
    }
    // 420 LET S(W)=S(W)+TAKEN
    if zx.line(420)? {
        zx.set(S_ARRAY.at(W), S_ARRAY.at(W) + TAKEN)?;
    }
    // 430 LET PASSES=0
    if zx.line(430)? {
        zx.set(PASSES, 0)?;
    }
    // 440 LET R$=M$+" PLAYS "+CHR$ (27+P)+((" AND TAKES "+CHR$ (28+TAKEN)) AND TAKEN)+"."
    if zx.line(440)? {
        #[rustfmt::skip]
        zx.set(
            R_STR,
            M_STR + " PLAYS " + chr(27 + P)
                + (text(" AND TAKES ") + chr(28 + TAKEN)).and(TAKEN) + ".",
        )?;
    }
    // 450 GOSUB 1000
    if zx.line(450)? {
        zx.gosub(1000)?;
    }
    // 460 GOTO 530
    if zx.line(460)? {
        return zx.goto(530);
    }
    Ok(())
}

fn from_line_500(zx: &mut Basic) -> Flow {
    loop {
        // 500 REM PASS
        zx.line(500)?;
        // 510 LET PASSES=PASSES+1
        if zx.line(510)? {
            zx.set(PASSES, PASSES + 1)?;
        }
        // 520 LET R$=M$+" PASSES."
        if zx.line(520)? {
            zx.set(R_STR, M_STR + " PASSES.")?;
        }
        // 530 PRINT AT 20,0;R$
        if zx.line(530)? {
            zx.at(20, 0)?;
            zx.println(R_STR)?;
        }
        // 540 IF S(W)>=5 OR PASSES=2 THEN GOTO 600
        if zx.line(540)? && zx.test(S_ARRAY.at(W).ge(5).or(PASSES.eq(2)))? {
            zx.goto(600)?;
        } else {
            // 550 LET L$(W)=B$
            if zx.line(550)? {
                zx.set(L_STR.at(W), B_STR)?;
            }
            // 560 LET W=3-W
            if zx.line(560)? {
                zx.set(W, 3 - W)?;
            }
            // 570 GOTO 200
            if zx.line(570)? {
                return zx.goto(200);
            }
        }
        // 600 REM THE ROUND IS OVER
        zx.line(600)?;
        // 610 IF S(1)>S(2) THEN PRINT AT 20,0;"\::\::\::\::\::\::\::\::\::\::\::\::\::%X\::%W%I%N%S\::\::\::\::\::\::\::\::\::\::\::\::\::"
        if zx.line(610)? && zx.test(S_ARRAY.at(1).gt(S_ARRAY.at(2)))? {
            zx.at(20, 0)?;
            #[rustfmt::skip]
            zx.println(
                r"\::\::\::\::\::\::\::\::\::\::\::\::\::%X\::%W%I%N%S\::\::\::\::\::\::\::\::\::\::\::\::\::",
            )?;
        }
        // 620 IF S(1)<S(2) THEN PRINT AT 20,0;"\::\::\::\::\::\::\::\::\::\::\::\::\::%O\::%W%I%N%S\::\::\::\::\::\::\::\::\::\::\::\::\::"
        if zx.line(620)? && zx.test(S_ARRAY.at(1).lt(S_ARRAY.at(2)))? {
            zx.at(20, 0)?;
            #[rustfmt::skip]
            zx.println(
                r"\::\::\::\::\::\::\::\::\::\::\::\::\::%O\::%W%I%N%S\::\::\::\::\::\::\::\::\::\::\::\::\::",
            )?;
        }
        // 630 IF S(1)=S(2) THEN PRINT AT 20,0;"\::\::\::\::\::\::\::\::\::\::\::\::\::%A\::%D%R%A%W\::\::\::\::\::\::\::\::\::\::\::\::\::"
        if zx.line(630)? && zx.test(S_ARRAY.at(1).eq(S_ARRAY.at(2)))? {
            zx.at(20, 0)?;
            #[rustfmt::skip]
            zx.println(
                r"\::\::\::\::\::\::\::\::\::\::\::\::\::%A\::%D%R%A%W\::\::\::\::\::\::\::\::\::\::\::\::\::",
            )?;
        }
        // 640 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
        if zx.line(640)? {
            zx.at(21, 0)?;
            zx.println("ANOTHER ROUND? Y OR N.          ")?;
        }
        loop {
            // 650 INPUT A$
            if zx.line(650)? {
                zx.input(A_STR)?;
            }
            // 660 IF A$="Y" OR A$="YES" THEN GOTO 100
            if zx.line(660)? && zx.test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
                return zx.goto(100);
            }
            // 670 IF A$<>"N" AND A$<>"NO" THEN GOTO 650
            if zx.line(670)? && zx.test(A_STR.ne("N").and(A_STR.ne("NO")))? {
                zx.goto(650)?;
                continue;
            }
            break;
        }
        // 680 PRINT AT 21,0;"THANK YOU FOR PLAYING."
        if zx.line(680)? {
            zx.at(21, 0)?;
            zx.println("THANK YOU FOR PLAYING.")?;
        }
        // 690 STOP
        if zx.line(690)? {
            return zx.stop();
        }
        // 700 REM THE ZX81 CHOOSES
        zx.line(700)?;
        // 710 PRINT AT 21,0;"THE ZX81 IS THINKING.           "
        if zx.line(710)? {
            zx.at(21, 0)?;
            zx.println("THE ZX81 IS THINKING.           ")?;
        }
        // 715 FAST
        if zx.line(715)? {
            zx.fast()?;
        }
        // 720 LET BEST=0
        if zx.line(720)? {
            zx.set(BEST, 0)?;
        }
        // 730 FOR P=2 TO 10
        if zx.line(730)? {
            zx.for_to(P, 2, 10)?;
        }
        loop {
            // 740 IF B$(P)<>"-" THEN GOTO 810
            if zx.line(740)? && zx.test(B_STR.at(P).ne("-"))? {
                zx.goto(810)?;
            } else {
                // 750 GOSUB 30
                if zx.line(750)? {
                    zx.gosub(30)?;
                }
                // 760 IF NOT FREE OR T$=L$(W) THEN GOTO 810
                if zx.line(760)? && zx.test(not(FREE).or(T_STR.eq(L_STR.at(W))))? {
                    zx.goto(810)?;
                }
                // 770 LET V=2*TAKEN+FREE+RND
                if zx.line(770)? {
                    zx.set(V, 2 * TAKEN + FREE + RND)?;
                }
                // 780 IF V<BEST THEN GOTO 810
                if zx.line(780)? && zx.test(V.lt(BEST))? {
                    zx.goto(810)?;
                }
                // 790 LET BEST=V
                if zx.line(790)? {
                    zx.set(BEST, V)?;
                }
                // 800 LET CHOICE=P
                if zx.line(800)? {
                    zx.set(CHOICE, P)?;
                }
            }
            // 810 NEXT P
            if zx.line(810)? && zx.next(P)? {
                continue;
            }
            break;
        }
        // 815 SLOW
        if zx.line(815)? {
            zx.slow()?;
        }
        // 820 IF NOT BEST THEN GOTO 500
        if zx.line(820)? && zx.test(not(BEST))? {
            zx.goto(500)?;
            continue;
        }
        break;
    }
    // 830 LET P=CHOICE
    if zx.line(830)? {
        zx.set(P, CHOICE)?;
    }
    // 840 GOSUB 30
    if zx.line(840)? {
        zx.gosub(30)?;
    }
    // 850 GOTO 400
    if zx.line(850)? {
        return zx.goto(400);
    }
    Ok(())
}

fn subroutine_1000(zx: &mut Basic) -> Flow {
    // 1000 REM DRAW WHAT HAS CHANGED
    zx.line(1000)?;
    // 1010 FOR I=2 TO 10
    if zx.line(1010)? {
        zx.for_to(I, 2, 10)?;
    }
    loop {
        // 1020 IF B$(I)=D$(I) THEN GOTO 1070
        if zx.line(1020)? && zx.test(B_STR.at(I).eq(D_STR.at(I)))? {
            zx.goto(1070)?;
        } else {
            // 1030 LET X=3*I-4
            if zx.line(1030)? {
                zx.set(X, 3 * I - 4)?;
            }
            // 1040 IF B$(I)="X" THEN PRINT AT 11,X;"\ .\..\. ";AT 12,X;"\ :%X\: ";AT 13,X;"\ '\''\' "
            if zx.line(1040)? && zx.test(B_STR.at(I).eq("X"))? {
                zx.at(11, X)?;
                zx.print(r"\ .\..\. ")?;
                zx.at(12, X)?;
                zx.print(r"\ :%X\: ")?;
                zx.at(13, X)?;
                zx.println(r"\ '\''\' ")?;
            }
            // 1050 IF B$(I)="O" THEN PRINT AT 11,X;"\.'\''\'.";AT 12,X;"\: O\ :";AT 13,X;"\'.\..\.'"
            if zx.line(1050)? && zx.test(B_STR.at(I).eq("O"))? {
                zx.at(11, X)?;
                zx.print(r"\.'\''\'.")?;
                zx.at(12, X)?;
                zx.print(r"\: O\ :")?;
                zx.at(13, X)?;
                zx.println(r"\'.\..\.'")?;
            }
            // 1060 IF B$(I)="-" THEN PRINT AT 11,X;"   ";AT 12,X;"-+-";AT 13,X;"   "
            if zx.line(1060)? && zx.test(B_STR.at(I).eq("-"))? {
                zx.at(11, X)?;
                zx.print("   ")?;
                zx.at(12, X)?;
                zx.print("-+-")?;
                zx.at(13, X)?;
                zx.println("   ")?;
            }
        }
        // 1070 NEXT I
        if zx.line(1070)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 1080 LET D$=B$
    if zx.line(1080)? {
        zx.set(D_STR, B_STR)?;
    }
    // 1090 PRINT AT 18,13;S(1);AT 18,29;S(2)
    if zx.line(1090)? {
        zx.at(18, 13)?;
        zx.print(S_ARRAY.at(1))?;
        zx.at(18, 29)?;
        zx.println(S_ARRAY.at(2))?;
    }
    // 1100 RETURN
    if zx.line(1100)? {
        return zx.ret();
    }
    Ok(())
}

fn from_line_2000(zx: &mut Basic) -> Flow {
    // 2000 REM LAY OUT THE SCREEN
    zx.line(2000)?;
    // 2010 FAST
    if zx.line(2010)? {
        zx.fast()?;
    }
    // 2020 PRINT "\::\::\::\::\::\::\::\::\::\::\::\::\::%P%I%N%C%H\::\::\::\::\::\::\::\::\::\::\::\::\::\::"
    if zx.line(2020)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::\::\::\::\::\::%P%I%N%C%H\::\::\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 2030 PRINT AT 2,0;"TAKE TURNS TO PLACE A STONE.";AT 3,0;"SHUT IN A ROW OF ENEMY STONES,";AT 4,0;"WITH YOURS OR A WALL AT EACH";AT 5,0;"END, TO TAKE THEM."
    if zx.line(2030)? {
        zx.at(2, 0)?;
        zx.print("TAKE TURNS TO PLACE A STONE.")?;
        zx.at(3, 0)?;
        zx.print("SHUT IN A ROW OF ENEMY STONES,")?;
        zx.at(4, 0)?;
        zx.print("WITH YOURS OR A WALL AT EACH")?;
        zx.at(5, 0)?;
        zx.println("END, TO TAKE THEM.")?;
    }
    // 2040 PRINT AT 7,0;"TAKE 5 TO WIN. IF BOTH PASS,";AT 8,0;"WHOEVER HAS TAKEN MORE WINS."
    if zx.line(2040)? {
        zx.at(7, 0)?;
        zx.print("TAKE 5 TO WIN. IF BOTH PASS,")?;
        zx.at(8, 0)?;
        zx.println("WHOEVER HAS TAKEN MORE WINS.")?;
    }
    // 2050 PRINT AT 10,1;"\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,";AT 14,1;"\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~"
    if zx.line(2050)? {
        zx.at(10, 1)?;
        #[rustfmt::skip]
        zx.print(
            r"\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,",
        )?;
        zx.at(14, 1)?;
        #[rustfmt::skip]
        zx.println(
            r"\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~",
        )?;
    }
    // 2060 PRINT AT 11,1;"\##";TAB 29;"\##";AT 12,1;"\##-+--+--+--+--+--+--+--+--+-\##";AT 13,1;"\##";TAB 29;"\##"
    if zx.line(2060)? {
        zx.at(11, 1)?;
        zx.print(r"\##")?;
        zx.tab(29)?;
        zx.print(r"\##")?;
        zx.at(12, 1)?;
        zx.print(r"\##-+--+--+--+--+--+--+--+--+-\##")?;
        zx.at(13, 1)?;
        zx.print(r"\##")?;
        zx.tab(29)?;
        zx.println(r"\##")?;
    }
    // 2070 PRINT AT 15,3;"1  2  3  4  5  6  7  8  9";AT 18,1;"%X HAS TAKEN 0   O HAS TAKEN 0"
    if zx.line(2070)? {
        zx.at(15, 3)?;
        zx.print("1  2  3  4  5  6  7  8  9")?;
        zx.at(18, 1)?;
        zx.println("%X HAS TAKEN 0   O HAS TAKEN 0")?;
    }
    // 2080 PRINT AT 20,0;"HOW MANY PLAYERS? TYPE 2, OR 1";AT 21,0;"TO PLAY X AGAINST THE ZX81."
    if zx.line(2080)? {
        zx.at(20, 0)?;
        zx.print("HOW MANY PLAYERS? TYPE 2, OR 1")?;
        zx.at(21, 0)?;
        zx.println("TO PLAY X AGAINST THE ZX81.")?;
    }
    // 2090 DIM D$(11)
    if zx.line(2090)? {
        zx.dim(D_STR, 11)?;
    }
    // 2100 DIM R$(32)
    if zx.line(2100)? {
        zx.dim(R_STR, 32)?;
    }
    // 2110 SLOW
    if zx.line(2110)? {
        zx.slow()?;
    }
    loop {
        // 2120 INPUT A$
        if zx.line(2120)? {
            zx.input(A_STR)?;
        }
        // 2130 IF A$<>"1" AND A$<>"2" THEN GOTO 2120
        if zx.line(2130)? && zx.test(A_STR.ne("1").and(A_STR.ne("2")))? {
            zx.goto(2120)?;
            continue;
        }
        break;
    }
    // 2140 LET PLAYERS=VAL A$
    if zx.line(2140)? {
        zx.set(PLAYERS, val(A_STR))?;
    }
    // 2150 RAND
    if zx.line(2150)? {
        zx.rand(0)?;
    }
    // 2160 GOTO 100
    if zx.line(2160)? {
        return zx.goto(100);
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Pinch";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Play Go on a single line of nine points, against a friend or the ZX81.";
    let game = game.about(about);
    let keys = [("P", "pass"), ("newline", "enter the point for your stone, 1 to 9")];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
