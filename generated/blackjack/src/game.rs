// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_ARRAY: Array = array('A');
const A_STR: StringVariable = string('A');
const BEST: Variable = variable("BEST");
const C_STR: StringVariable = string('C');
const DEAL: Variable = variable("DEAL");
const DEALT: Variable = variable("DEALT");
const E_STR: StringVariable = string('E');
const F_STR: StringVariable = string('F');
const GAIN: Variable = variable("GAIN");
const G_STR: StringVariable = string('G');
const H: Variable = variable("H");
const I: Variable = variable("I");
const N: Variable = variable("N");
const N_ARRAY: Array = array('N');
const PURSE: Variable = variable("PURSE");
const P_STR: StringVariable = string('P');
const RANK: Variable = variable("RANK");
const R_STR: StringVariable = string('R');
const SUIT: Variable = variable("SUIT");
const S_ARRAY: Array = array('S');
const TENS: Variable = variable("TENS");
const T_ARRAY: Array = array('T');
const X: Variable = variable("X");
const Y: Variable = variable("Y");
const YOU: Variable = variable("YOU");
const ZX: Variable = variable("ZX");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (100, from_line_100),
    (700, subroutine_700),
    (900, subroutine_900),
    (1000, subroutine_1000),
    (2000, subroutine_2000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM BLACKJACK
    zx.line(10)?;
    // 20 LET YOU=1
    if zx.line(20)? {
        zx.set(YOU, 1)?;
    }
    // 30 LET ZX=2
    if zx.line(30)? {
        zx.set(ZX, 2)?;
    }
    // 40 LET BEST=21
    if zx.line(40)? {
        zx.set(BEST, 21)?;
    }
    // 50 LET DEAL=700
    if zx.line(50)? {
        zx.set(DEAL, 700)?;
    }
    // 60 FAST
    if zx.line(60)? {
        zx.fast()?;
    }
    // 70 GOSUB 2000
    if zx.line(70)? {
        zx.gosub(2000)?;
    }
    // 80 SLOW
    if zx.line(80)? {
        zx.slow()?;
    }
    Ok(())
}

fn from_line_100(zx: &mut Basic) -> Flow {
    'line_100: loop {
        // 100 REM A NEW PURSE
        zx.line(100)?;
        // 110 LET PURSE=100
        if zx.line(110)? {
            zx.set(PURSE, 100)?;
        }
        // 120 LET DEALT=0
        if zx.line(120)? {
            zx.set(DEALT, 0)?;
        }
        // 130 PRINT AT 18,7;PURSE;"    ";AT 20,0;"REACH $10000 TO BREAK THE BANK. "
        if zx.line(130)? {
            zx.at(18, 7)?;
            zx.print(PURSE)?;
            zx.print("    ")?;
            zx.at(20, 0)?;
            zx.println("REACH $10000 TO BREAK THE BANK. ")?;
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
                // 225 IF A$="Q" THEN GOTO 620
                if zx.line(225)? && zx.test(A_STR.eq("Q"))? {
                    zx.goto(620)?;
                    break 'line_200;
                }
                // 230 GOSUB 900
                if zx.line(230)? {
                    zx.gosub(900)?;
                }
                // 240 IF N>0 AND N<=PURSE THEN GOTO 260
                if zx.line(240)? && zx.test(N.gt(0).and(N.le(PURSE)))? {
                    zx.goto(260)?;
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
                // 255 GOTO 220
                if zx.line(255)? {
                    zx.goto(220)?;
                    continue;
                }
                break;
            }
            // 260 IF NOT DEALT THEN RAND
            if zx.line(260)? && zx.test(not(DEALT))? {
                zx.rand(0)?;
            }
            // 265 LET DEALT=1
            if zx.line(265)? {
                zx.set(DEALT, 1)?;
            }
            // 270 PRINT AT 18,20;"BET $";A$;"   ";AT 20,0;E$;E$
            if zx.line(270)? {
                zx.at(18, 20)?;
                zx.print("BET $")?;
                zx.print(A_STR)?;
                zx.print("   ")?;
                zx.at(20, 0)?;
                zx.print(E_STR)?;
                zx.println(E_STR)?;
            }
            // 275 GOSUB 1000
            if zx.line(275)? {
                zx.gosub(1000)?;
            }
            // 280 LET H=ZX
            if zx.line(280)? {
                zx.set(H, ZX)?;
            }
            // 285 GOSUB DEAL
            if zx.line(285)? {
                zx.gosub(DEAL)?;
            }
            // 290 LET H=YOU
            if zx.line(290)? {
                zx.set(H, YOU)?;
            }
            // 295 GOSUB DEAL
            if zx.line(295)? {
                zx.gosub(DEAL)?;
            }
            'line_300: loop {
                // 300 REM THE PLAYER DRAWS
                zx.line(300)?;
                // 310 GOSUB DEAL
                if zx.line(310)? {
                    zx.gosub(DEAL)?;
                }
                // 320 LET R$="YOU ARE BUST."
                if zx.line(320)? {
                    zx.set(R_STR, "YOU ARE BUST.")?;
                }
                // 330 IF T(H)>BEST THEN GOTO 500
                if zx.line(330)? && zx.test(T_ARRAY.at(H).gt(BEST))? {
                    zx.goto(500)?;
                    break;
                }
                // 335 LET GAIN=2*N
                if zx.line(335)? {
                    zx.set(GAIN, 2 * N)?;
                }
                // 340 LET R$="BLACKJACK."
                if zx.line(340)? {
                    zx.set(R_STR, "BLACKJACK.")?;
                }
                // 345 IF T(H)=BEST AND N(H)=2 THEN GOTO 540
                if zx.line(345)? && zx.test(T_ARRAY.at(H).eq(BEST).and(N_ARRAY.at(H).eq(2)))? {
                    zx.goto(540)?;
                    break;
                }
                // 350 LET R$="FIVE CARDS."
                if zx.line(350)? {
                    zx.set(R_STR, "FIVE CARDS.")?;
                }
                // 355 IF N(H)=5 THEN GOTO 540
                if zx.line(355)? && zx.test(N_ARRAY.at(H).eq(5))? {
                    zx.goto(540)?;
                    break;
                }
                // 360 IF T(H)=BEST THEN GOTO 400
                if zx.line(360)? && zx.test(T_ARRAY.at(H).eq(BEST))? {
                    zx.goto(400)?;
                    break;
                }
                // 365 PRINT AT 21,0;"HIT? Y OR ENTER HITS, N STANDS. "
                if zx.line(365)? {
                    zx.at(21, 0)?;
                    zx.println("HIT? Y OR ENTER HITS, N STANDS. ")?;
                }
                loop {
                    // 370 INPUT A$
                    if zx.line(370)? {
                        zx.input(A_STR)?;
                    }
                    // 375 IF A$="" OR CODE A$=CODE "Y" THEN GOTO 300
                    if zx.line(375)? && zx.test(A_STR.eq("").or(code(A_STR).eq(code("Y"))))? {
                        zx.goto(300)?;
                        continue 'line_300;
                    }
                    // 380 IF CODE A$<>CODE "N" THEN GOTO 370
                    if zx.line(380)? && zx.test(code(A_STR).ne(code("N")))? {
                        zx.goto(370)?;
                        continue;
                    }
                    break;
                }
                break;
            }
            // 400 REM THE DEALER DRAWS
            zx.line(400)?;
            // 410 PRINT AT 21,0;E$
            if zx.line(410)? {
                zx.at(21, 0)?;
                zx.println(E_STR)?;
            }
            // 420 LET H=ZX
            if zx.line(420)? {
                zx.set(H, ZX)?;
            }
            loop {
                // 430 GOSUB DEAL
                if zx.line(430)? {
                    zx.gosub(DEAL)?;
                }
                // 440 IF T(H)<17 THEN GOTO 430
                if zx.line(440)? && zx.test(T_ARRAY.at(H).lt(17))? {
                    zx.goto(430)?;
                    continue;
                }
                break;
            }
            // 450 LET GAIN=N
            if zx.line(450)? {
                zx.set(GAIN, N)?;
            }
            // 460 LET R$="DEALER BUST."
            if zx.line(460)? {
                zx.set(R_STR, "DEALER BUST.")?;
            }
            // 465 IF T(H)>BEST THEN GOTO 540
            if zx.line(465)? && zx.test(T_ARRAY.at(H).gt(BEST))? {
                zx.goto(540)?;
            } else {
                // 470 LET R$="YOU ARE HIGHER."
                if zx.line(470)? {
                    zx.set(R_STR, "YOU ARE HIGHER.")?;
                }
                // 475 IF T(YOU)>T(ZX) THEN GOTO 540
                if zx.line(475)? && zx.test(T_ARRAY.at(YOU).gt(T_ARRAY.at(ZX)))? {
                    zx.goto(540)?;
                }
                // 480 LET R$="DEALER WINS"+(" TIES" AND T(YOU)=T(ZX))+"."
                if zx.line(480)? {
                    #[rustfmt::skip]
                    zx.set(
                        R_STR,
                        text("DEALER WINS")
                            + text(" TIES").and(T_ARRAY.at(YOU).eq(T_ARRAY.at(ZX))) + ".",
                    )?;
                }
                // 500 REM SETTLE UP
                zx.line(500)?;
                // 510 LET PURSE=PURSE-N
                if zx.line(510)? {
                    zx.set(PURSE, PURSE - N)?;
                }
                // 520 PRINT AT 20,0;R$;" YOU LOSE $";N
                if zx.line(520)? {
                    zx.at(20, 0)?;
                    zx.print(R_STR)?;
                    zx.print(" YOU LOSE $")?;
                    zx.println(N)?;
                }
                // 530 GOTO 560
                if zx.line(530)? {
                    zx.goto(560)?;
                }
            }
            // 540 LET PURSE=PURSE+GAIN
            if zx.line(540)? {
                zx.set(PURSE, PURSE + GAIN)?;
            }
            // 550 PRINT AT 20,0;R$;" %Y%O%U\::%W%I%N $";GAIN
            if zx.line(550)? {
                zx.at(20, 0)?;
                zx.print(R_STR)?;
                zx.print(r" %Y%O%U\::%W%I%N $")?;
                zx.println(GAIN)?;
            }
            // 560 PRINT AT 18,7;PURSE;"    "
            if zx.line(560)? {
                zx.at(18, 7)?;
                zx.print(PURSE)?;
                zx.println("    ")?;
            }
            // 570 IF PURSE>0 AND PURSE<10000 THEN GOTO 200
            if zx.line(570)? && zx.test(PURSE.gt(0).and(PURSE.lt(10000)))? {
                zx.goto(200)?;
                continue;
            }
            break;
        }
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
                break 'line_100;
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
            zx.goto(100)?;
            continue;
        }
        break;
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

fn subroutine_700(zx: &mut Basic) -> Flow {
    // 700 REM DEAL A CARD TO HAND H
    zx.line(700)?;
    // 710 LET I=INT (RND*LEN P$)+1
    if zx.line(710)? {
        zx.set(I, int(RND * len(P_STR)) + 1)?;
    }
    // 720 LET SUIT=INT (CODE P$(I)/13)
    if zx.line(720)? {
        zx.set(SUIT, int(code(P_STR.at(I)) / 13))?;
    }
    // 730 LET RANK=CODE P$(I)-13*SUIT+1
    if zx.line(730)? {
        zx.set(RANK, code(P_STR.at(I)) - 13 * SUIT + 1)?;
    }
    // 740 LET P$=P$( TO I-1)+P$(I+1 TO )
    if zx.line(740)? {
        zx.set(P_STR, P_STR.at(span_to(I - 1)) + P_STR.at(span_from(I + 1)))?;
    }
    // 750 LET C$="A 2 3 4 5 6 7 8 9 10J Q K "(2*RANK-1 TO 2*RANK)
    if zx.line(750)? {
        #[rustfmt::skip]
        zx.set(C_STR, text("A 2 3 4 5 6 7 8 9 10J Q K ").slice(span(2 * RANK - 1, 2 * RANK)))?;
    }
    // 760 LET X=3*N(H)
    if zx.line(760)? {
        zx.set(X, 3 * N_ARRAY.at(H))?;
    }
    // 770 LET Y=18-8*H
    if zx.line(770)? {
        zx.set(Y, 18 - 8 * H)?;
    }
    // 780 PRINT AT Y+1,X;"\:'\''\''\''\':";TAB X;"\: ";C$;" \ :";TAB X;"\: ";"%S%H%D%C"(SUIT+1);"  \ :";TAB X;"\:    \ :";TAB X;"\:   ";"%S%H%D%C"(SUIT+1);"\ :";TAB X;"\:.\..\..\..\.:"
    if zx.line(780)? {
        zx.at(Y + 1, X)?;
        zx.print(r"\:'\''\''\''\':")?;
        zx.tab(X)?;
        zx.print(r"\: ")?;
        zx.print(C_STR)?;
        zx.print(r" \ :")?;
        zx.tab(X)?;
        zx.print(r"\: ")?;
        zx.print(text("%S%H%D%C").slice(SUIT + 1))?;
        zx.print(r"  \ :")?;
        zx.tab(X)?;
        zx.print(r"\:    \ :")?;
        zx.tab(X)?;
        zx.print(r"\:   ")?;
        zx.print(text("%S%H%D%C").slice(SUIT + 1))?;
        zx.print(r"\ :")?;
        zx.tab(X)?;
        zx.println(r"\:.\..\..\..\.:")?;
    }
    // 790 LET N(H)=N(H)+1
    if zx.line(790)? {
        zx.set(N_ARRAY.at(H), N_ARRAY.at(H) + 1)?;
    }
    // 800 LET S(H)=S(H)+RANK-(RANK-10 AND RANK>10)
    if zx.line(800)? {
        #[rustfmt::skip]
        zx.set(S_ARRAY.at(H), S_ARRAY.at(H) + RANK - (RANK - 10).and(RANK.gt(10)))?;
    }
    // 810 IF RANK=1 THEN LET A(H)=1
    if zx.line(810)? && zx.test(RANK.eq(1))? {
        zx.set(A_ARRAY.at(H), 1)?;
    }
    // 820 LET T(H)=S(H)+(10 AND A(H) AND S(H)+10<=BEST)
    if zx.line(820)? {
        #[rustfmt::skip]
        zx.set(
            T_ARRAY.at(H),
            S_ARRAY.at(H) + num(10).and(A_ARRAY.at(H)).and((S_ARRAY.at(H) + 10).le(BEST)),
        )?;
    }
    // 830 LET TENS=INT (T(H)/10)
    if zx.line(830)? {
        zx.set(TENS, int(T_ARRAY.at(H) / 10))?;
    }
    // 840 PRINT AT Y,9;CHR$ (28+TENS AND TENS);CHR$ (28+T(H)-10*TENS)
    if zx.line(840)? {
        zx.at(Y, 9)?;
        zx.print(chr((28 + TENS).and(TENS)))?;
        zx.println(chr(28 + T_ARRAY.at(H) - 10 * TENS))?;
    }
    // 850 RETURN
    if zx.line(850)? {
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

fn subroutine_1000(zx: &mut Basic) -> Flow {
    // 1000 REM GATHER THE CARDS
    zx.line(1000)?;
    // 1010 LET P$=F$
    if zx.line(1010)? {
        zx.set(P_STR, F_STR)?;
    }
    // 1020 DIM N(2)
    if zx.line(1020)? {
        zx.dim(N_ARRAY, 2)?;
    }
    // 1030 DIM S(2)
    if zx.line(1030)? {
        zx.dim(S_ARRAY, 2)?;
    }
    // 1040 DIM A(2)
    if zx.line(1040)? {
        zx.dim(A_ARRAY, 2)?;
    }
    // 1050 DIM T(2)
    if zx.line(1050)? {
        zx.dim(T_ARRAY, 2)?;
    }
    // 1060 PRINT AT 2,0;"\::%D%E%A%L%E%R\::";E$( TO 24);G$;G$;G$;G$;G$;G$;E$;"\::\::%Y%O%U\::\::\::";E$( TO 24);G$;G$;G$;G$;G$;G$
    if zx.line(1060)? {
        zx.at(2, 0)?;
        zx.print(r"\::%D%E%A%L%E%R\::")?;
        zx.print(E_STR.at(span_to(24)))?;
        zx.print(G_STR)?;
        zx.print(G_STR)?;
        zx.print(G_STR)?;
        zx.print(G_STR)?;
        zx.print(G_STR)?;
        zx.print(G_STR)?;
        zx.print(E_STR)?;
        zx.print(r"\::\::%Y%O%U\::\::\::")?;
        zx.print(E_STR.at(span_to(24)))?;
        zx.print(G_STR)?;
        zx.print(G_STR)?;
        zx.print(G_STR)?;
        zx.print(G_STR)?;
        zx.print(G_STR)?;
        zx.println(G_STR)?;
    }
    // 1070 RETURN
    if zx.line(1070)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_2000(zx: &mut Basic) -> Flow {
    // 2000 REM SHOW THE RULES
    zx.line(2000)?;
    // 2010 DIM E$(32)
    if zx.line(2010)? {
        zx.dim(E_STR, 32)?;
    }
    // 2020 LET G$="\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##"
    if zx.line(2020)? {
        #[rustfmt::skip]
        zx.set(
            G_STR,
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
        )?;
    }
    // 2030 LET F$=""
    if zx.line(2030)? {
        zx.set(F_STR, "")?;
    }
    // 2040 FOR I=0 TO 51
    if zx.line(2040)? {
        zx.for_to(I, 0, 51)?;
    }
    loop {
        // 2050 LET F$=F$+CHR$ I
        if zx.line(2050)? {
            zx.set(F_STR, F_STR + chr(I))?;
        }
        // 2060 NEXT I
        if zx.line(2060)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 2070 PRINT "\::\::\::\::\::%*\::%B\::%L\::%A\::%C\::%K\::%J\::%A\::%C\::%K\::%*\::\::\::\::\::\::"
    if zx.line(2070)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::%*\::%B\::%L\::%A\::%C\::%K\::%J\::%A\::%C\::%K\::%*\::\::\::\::\::\::",
        )?;
    }
    // 2080 PRINT AT 2,0;"\:'\''\''\:'\''\''\''\':  GET NEARER TO 21 THAN";TAB 0;"\: A \: J  \ :  THE DEALER, BUT DO NOT";TAB 0;"\: %S \: %S  \ :  GO OVER IT.";TAB 0;"\:   \:    \ :";TAB 0;"\:   \:   %S\ :  J, Q AND K COUNT 10.";TAB 0;"\:.\..\..\:.\..\..\..\.:  AN ACE IS 1 OR 11."
    if zx.line(2080)? {
        zx.at(2, 0)?;
        zx.print(r"\:'\''\''\:'\''\''\''\':  GET NEARER TO 21 THAN")?;
        zx.tab(0)?;
        zx.print(r"\: A \: J  \ :  THE DEALER, BUT DO NOT")?;
        zx.tab(0)?;
        zx.print(r"\: %S \: %S  \ :  GO OVER IT.")?;
        zx.tab(0)?;
        zx.print(r"\:   \:    \ :")?;
        zx.tab(0)?;
        zx.print(r"\:   \:   %S\ :  J, Q AND K COUNT 10.")?;
        zx.tab(0)?;
        zx.println(r"\:.\..\..\:.\..\..\..\.:  AN ACE IS 1 OR 11.")?;
    }
    // 2090 PRINT AT 10,0;"THE DEALER DRAWS TO 16, STANDS";TAB 0;"ON 17, AND WINS A TIE."
    if zx.line(2090)? {
        zx.at(10, 0)?;
        zx.print("THE DEALER DRAWS TO 16, STANDS")?;
        zx.tab(0)?;
        zx.println("ON 17, AND WINS A TIE.")?;
    }
    // 2100 PRINT AT 13,0;"21 IN TWO CARDS PAYS DOUBLE, AS";TAB 0;"DO FIVE CARDS THAT DO NOT BUST."
    if zx.line(2100)? {
        zx.at(13, 0)?;
        zx.print("21 IN TWO CARDS PAYS DOUBLE, AS")?;
        zx.tab(0)?;
        zx.println("DO FIVE CARDS THAT DO NOT BUST.")?;
    }
    // 2110 PRINT AT 18,0;"PURSE $"
    if zx.line(2110)? {
        zx.at(18, 0)?;
        zx.println("PURSE $")?;
    }
    // 2120 RETURN
    if zx.line(2120)? {
        return zx.ret();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Blackjack";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Draw cards to get nearer to 21 than the dealer, without going bust.";
    let game = game.about(about);
    let keys = [
        ("Y", "hit: take a card"),
        ("N", "stand"),
        ("newline", "give the stake or the answer you typed; alone, hit"),
        ("Q", "leave the table"),
    ];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
