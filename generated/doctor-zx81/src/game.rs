// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_STR: StringVariable = string('A');
const BYE: Variable = variable("BYE");
const B_STR: StringVariable = string('B');
const E_STR: StringVariable = string('E');
const F: Variable = variable("F");
const I: Variable = variable("I");
const K: Variable = variable("K");
const L_STR: StringVariable = string('L');
const N_STR: StringVariable = string('N');
const P_STR: StringVariable = string('P');
const S: Variable = variable("S");
const STOCK: Variable = variable("STOCK");
const T_STR: StringVariable = string('T');
const W_STR: StringVariable = string('W');
const X: Variable = variable("X");
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (1, from_line_1),
    (100, from_line_100),
    (600, subroutine_600),
    (700, subroutine_700),
    (1000, subroutine_1000),
    (1020, subroutine_1020),
    (1030, subroutine_1030),
    (1040, subroutine_1040),
    (1050, subroutine_1050),
    (1060, subroutine_1060),
    (1070, subroutine_1070),
    (1080, subroutine_1080),
    (1090, subroutine_1090),
    (1120, subroutine_1120),
    (1130, subroutine_1130),
    (1140, subroutine_1140),
    (1180, subroutine_1180),
    (1190, subroutine_1190),
    (1220, subroutine_1220),
    (1230, subroutine_1230),
    (1240, subroutine_1240),
    (1250, subroutine_1250),
    (1260, subroutine_1260),
    (1300, subroutine_1300),
    (1400, subroutine_1400),
    (2000, from_line_2000),
];

fn from_line_1(zx: &mut Basic) -> Flow {
    // 1 REM (data)
    zx.line(1)?;
    // 10 REM DOCTOR ZX81
    zx.line(10)?;
    // 20 GOTO 2000
    if zx.line(20)? {
        return zx.goto(2000);
    }
    Ok(())
}

fn from_line_100(zx: &mut Basic) -> Flow {
    loop {
        // 100 REM LISTEN
        zx.line(100)?;
        // 110 INPUT A$
        if zx.line(110)? {
            zx.input(A_STR)?;
        }
        // 115 FAST
        if zx.line(115)? {
            zx.fast()?;
        }
        // 120 LET S=0
        if zx.line(120)? {
            zx.set(S, 0)?;
        }
        // 130 IF A$=L$ THEN LET S=16613
        if zx.line(130)? && zx.test(A_STR.eq(L_STR))? {
            zx.set(S, 16613)?;
        }
        // 140 IF A$="" THEN LET S=16607
        if zx.line(140)? && zx.test(A_STR.eq(""))? {
            zx.set(S, 16607)?;
        }
        // 150 IF LEN A$>96 THEN LET S=16618
        if zx.line(150)? && zx.test(len(A_STR).gt(96))? {
            zx.set(S, 16618)?;
        }
        // 160 IF LEN A$>96 THEN LET A$=A$( TO 93)+"..."
        if zx.line(160)? && zx.test(len(A_STR).gt(96))? {
            zx.set(A_STR, A_STR.at(span_to(93)) + "...")?;
        }
        // 170 LET L$=A$
        if zx.line(170)? {
            zx.set(L_STR, A_STR)?;
        }
        // 180 PRINT AT 16,0;B$;B$;B$;AT 16,0;
        if zx.line(180)? {
            zx.at(16, 0)?;
            zx.print(B_STR)?;
            zx.print(B_STR)?;
            zx.print(B_STR)?;
            zx.at(16, 0)?;
        }
        // 190 FOR I=1 TO LEN A$
        if zx.line(190)? {
            zx.for_to(I, 1, len(A_STR))?;
        }
        loop {
            // 200 IF CODE A$(I)>63 THEN LET A$(I)=" "
            if zx.line(200)? && zx.test(code(A_STR.at(I)).gt(63))? {
                zx.set(A_STR.at(I), " ")?;
            }
            // 210 NEXT I
            if zx.line(210)? && zx.next(I)? {
                continue;
            }
            break;
        }
        // 220 PRINT A$
        if zx.line(220)? {
            zx.println(A_STR)?;
        }
        // 230 GOSUB 1400
        if zx.line(230)? {
            zx.gosub(1400)?;
        }
        // 240 IF S THEN GOTO 410
        if zx.line(240)? && zx.test(S)? {
            zx.goto(410)?;
        } else {
            // 250 LET A$=A$+"."
            if zx.line(250)? {
                zx.set(A_STR, A_STR + ".")?;
            }
            // 260 LET E$=""
            if zx.line(260)? {
                zx.set(E_STR, "")?;
            }
            // 270 LET W$=""
            if zx.line(270)? {
                zx.set(W_STR, "")?;
            }
            // 280 LET F=1
            if zx.line(280)? {
                zx.set(F, 1)?;
            }
            // 290 FOR I=1 TO LEN A$
            if zx.line(290)? {
                zx.for_to(I, 1, len(A_STR))?;
            }
            loop {
                // 300 IF A$(I)>="0" THEN NEXT I
                if zx.line(300)? && zx.test(A_STR.at(I).ge("0"))? && zx.next(I)? {
                    continue;
                }
                // 310 IF I>F THEN GOSUB 600
                if zx.line(310)? && zx.test(I.gt(F))? {
                    zx.gosub(600)?;
                }
                // 320 LET F=I+1
                if zx.line(320)? {
                    zx.set(F, I + 1)?;
                }
                // 330 NEXT I
                if zx.line(330)? && zx.next(I)? {
                    continue;
                }
                break;
            }
            // 340 IF E$="" AND S>=16526 AND S<=16559 THEN LET S=0
            if zx.line(340)? && zx.test(E_STR.eq("").and(S.ge(16526)).and(S.le(16559)))? {
                zx.set(S, 0)?;
            }
            // 350 IF S THEN GOTO 410
            if zx.line(350)? && zx.test(S)? {
                zx.goto(410)?;
            }
            // 360 LET S=STOCK
            if zx.line(360)? {
                zx.set(S, STOCK)?;
            }
            // 370 GOSUB 700
            if zx.line(370)? {
                zx.gosub(700)?;
            }
            // 380 LET STOCK=S
            if zx.line(380)? {
                zx.set(STOCK, S)?;
            }
            // 390 IF STOCK=16663 THEN LET STOCK=16628
            if zx.line(390)? && zx.test(STOCK.eq(16663))? {
                zx.set(STOCK, 16628)?;
            }
            // 400 GOTO 100
            if zx.line(400)? {
                zx.goto(100)?;
                continue;
            }
        }
        // 410 LET BYE=S=16625
        if zx.line(410)? {
            zx.set(BYE, S.eq(16625))?;
        }
        // 420 GOSUB 700
        if zx.line(420)? {
            zx.gosub(700)?;
        }
        // 430 IF NOT BYE THEN GOTO 100
        if zx.line(430)? && zx.test(not(BYE))? {
            zx.goto(100)?;
            continue;
        }
        break;
    }
    // 440 PRINT AT 20,0;"IS THERE ANOTHER PATIENT?       ";AT 21,0;"TYPE Y OR N.                    "
    if zx.line(440)? {
        zx.at(20, 0)?;
        zx.print("IS THERE ANOTHER PATIENT?       ")?;
        zx.at(21, 0)?;
        zx.println("TYPE Y OR N.                    ")?;
    }
    loop {
        // 450 INPUT A$
        if zx.line(450)? {
            zx.input(A_STR)?;
        }
        // 460 IF A$="Y" OR A$="YES" THEN GOTO 2200
        if zx.line(460)? && zx.test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.goto(2200);
        }
        // 470 IF A$<>"N" AND A$<>"NO" THEN GOTO 450
        if zx.line(470)? && zx.test(A_STR.ne("N").and(A_STR.ne("NO")))? {
            zx.goto(450)?;
            continue;
        }
        break;
    }
    // 480 PRINT AT 20,0;B$;"THE SURGERY IS CLOSED."
    if zx.line(480)? {
        zx.at(20, 0)?;
        zx.print(B_STR)?;
        zx.println("THE SURGERY IS CLOSED.")?;
    }
    // 490 STOP
    if zx.line(490)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_600(zx: &mut Basic) -> Flow {
    // 600 REM TAKE IN A WORD
    zx.line(600)?;
    // 610 LET P$=W$
    if zx.line(610)? {
        zx.set(P_STR, W_STR)?;
    }
    // 620 LET W$=A$(F TO I-1)
    if zx.line(620)? {
        zx.set(W_STR, A_STR.at(span(F, I - 1)))?;
    }
    // 630 LET T$=W$
    if zx.line(630)? {
        zx.set(T_STR, W_STR)?;
    }
    // 640 LET K=0
    if zx.line(640)? {
        zx.set(K, 0)?;
    }
    // 650 IF W$>="A" THEN GOSUB 1000+10*(CODE W$-37)
    if zx.line(650)? && zx.test(W_STR.ge("A"))? {
        zx.gosub(1000 + 10 * (code(W_STR) - 37))?;
    }
    // 660 LET E$=E$+T$+" "
    if zx.line(660)? {
        zx.set(E_STR, E_STR + T_STR + " ")?;
    }
    // 670 IF S OR NOT K THEN RETURN
    if zx.line(670)? && zx.test(S.or(not(K)))? {
        return zx.ret();
    }
    // 680 LET S=K
    if zx.line(680)? {
        zx.set(S, K)?;
    }
    // 690 LET E$=""
    if zx.line(690)? {
        zx.set(E_STR, "")?;
    }
    // 695 RETURN
    if zx.line(695)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_700(zx: &mut Basic) -> Flow {
    // 700 REM SAY THE SENTENCE AT S
    zx.line(700)?;
    // 705 SLOW
    if zx.line(705)? {
        zx.slow()?;
    }
    // 710 LET Y=4
    if zx.line(710)? {
        zx.set(Y, 4)?;
    }
    // 720 LET X=12
    if zx.line(720)? {
        zx.set(X, 12)?;
    }
    loop {
        // 730 LET K=PEEK S
        if zx.line(730)? {
            zx.set(K, peek(S))?;
        }
        // 740 LET S=S+1
        if zx.line(740)? {
            zx.set(S, S + 1)?;
        }
        // 750 IF K<=1 THEN GOTO 850
        if zx.line(750)? && zx.test(K.le(1))? {
            zx.goto(850)?;
        } else {
            // 760 LET T$=(N$ AND K=2)+(E$ AND K=3)
            if zx.line(760)? {
                zx.set(T_STR, N_STR.and(K.eq(2)) + E_STR.and(K.eq(3)))?;
            }
            // 770 IF K<4 THEN GOTO 870
            if zx.line(770)? && zx.test(K.lt(4))? {
                zx.goto(870)?;
            }
            // 780 LET K=K+16659
            if zx.line(780)? {
                zx.set(K, K + 16659)?;
            }
            loop {
                // 790 LET T$=T$+CHR$ PEEK K
                if zx.line(790)? {
                    zx.set(T_STR, T_STR + chr(peek(K)))?;
                }
                // 800 LET K=K+1
                if zx.line(800)? {
                    zx.set(K, K + 1)?;
                }
                // 810 IF PEEK (K-1)<128 THEN GOTO 790
                if zx.line(810)? && zx.test(peek(K - 1).lt(128))? {
                    zx.goto(790)?;
                    continue;
                }
                break;
            }
            // 820 LET T$(LEN T$)=CHR$ (PEEK (K-1)-128)
            if zx.line(820)? {
                zx.set(T_STR.at(len(T_STR)), chr(peek(K - 1) - 128))?;
            }
            // 830 GOSUB 1300
            if zx.line(830)? {
                zx.gosub(1300)?;
            }
            // 840 GOTO 730
            if zx.line(840)? {
                zx.goto(730)?;
                continue;
            }
        }
        // 850 PRINT AT Y,X-1;"?."(K+1)
        if zx.line(850)? {
            zx.at(Y, X - 1)?;
            zx.println(text("?.").slice(K + 1))?;
        }
        // 860 RETURN
        if zx.line(860)? {
            return zx.ret();
        }
        // 870 LET A$=T$
        if zx.line(870)? {
            zx.set(A_STR, T_STR)?;
        }
        // 880 LET F=1
        if zx.line(880)? {
            zx.set(F, 1)?;
        }
        // 890 FOR I=1 TO LEN A$
        if zx.line(890)? {
            zx.for_to(I, 1, len(A_STR))?;
        }
        loop {
            // 900 IF A$(I)<>" " THEN NEXT I
            if zx.line(900)? && zx.test(A_STR.at(I).ne(" "))? && zx.next(I)? {
                continue;
            }
            // 910 LET T$=A$(F TO I-1)
            if zx.line(910)? {
                zx.set(T_STR, A_STR.at(span(F, I - 1)))?;
            }
            // 920 GOSUB 1300
            if zx.line(920)? {
                zx.gosub(1300)?;
            }
            // 930 LET F=I+1
            if zx.line(930)? {
                zx.set(F, I + 1)?;
            }
            // 940 NEXT I
            if zx.line(940)? && zx.next(I)? {
                continue;
            }
            break;
        }
        // 950 GOTO 730
        if zx.line(950)? {
            zx.goto(730)?;
            continue;
        }
        break;
    }
    Ok(())
}

fn subroutine_1000(zx: &mut Basic) -> Flow {
    // 1000 REM KEYWORDS, BY FIRST LETTER
    zx.line(1000)?;
    // 1010 IF W$="AM" AND P$="I" THEN LET K=16532
    if zx.line(1010)? && zx.test(W_STR.eq("AM").and(P_STR.eq("I")))? {
        zx.set(K, 16532)?;
    }
    // 1011 IF W$="ARE" AND P$="YOU" THEN LET K=16551
    if zx.line(1011)? && zx.test(W_STR.eq("ARE").and(P_STR.eq("YOU")))? {
        zx.set(K, 16551)?;
    }
    // 1012 IF W$="AM" THEN LET T$="ARE"
    if zx.line(1012)? && zx.test(W_STR.eq("AM"))? {
        zx.set(T_STR, "ARE")?;
    }
    // 1013 IF W$="ARE" AND P$="YOU" THEN LET T$="AM"
    if zx.line(1013)? && zx.test(W_STR.eq("ARE").and(P_STR.eq("YOU")))? {
        zx.set(T_STR, "AM")?;
    }
    // 1014 RETURN
    if zx.line(1014)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1020(zx: &mut Basic) -> Flow {
    // 1020 IF W$="BECAUSE" THEN LET K=16573
    if zx.line(1020)? && zx.test(W_STR.eq("BECAUSE"))? {
        zx.set(K, 16573)?;
    }
    // 1021 IF W$="BROTHER" THEN LET S=16566
    if zx.line(1021)? && zx.test(W_STR.eq("BROTHER"))? {
        zx.set(S, 16566)?;
    }
    // 1022 IF W$="BYE" THEN LET S=16625
    if zx.line(1022)? && zx.test(W_STR.eq("BYE"))? {
        zx.set(S, 16625)?;
    }
    // 1023 RETURN
    if zx.line(1023)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1030(zx: &mut Basic) -> Flow {
    // 1030 IF (W$="CANT" OR W$="CANNOT") AND P$="I" THEN LET K=16545
    if zx.line(1030)? && zx.test(W_STR.eq("CANT").or(W_STR.eq("CANNOT")).and(P_STR.eq("I")))? {
        zx.set(K, 16545)?;
    }
    // 1031 IF W$="COMPUTER" OR W$="COMPUTERS" THEN LET S=16597
    if zx.line(1031)? && zx.test(W_STR.eq("COMPUTER").or(W_STR.eq("COMPUTERS")))? {
        zx.set(S, 16597)?;
    }
    // 1032 RETURN
    if zx.line(1032)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1040(zx: &mut Basic) -> Flow {
    // 1040 IF W$="DREAM" OR W$="DREAMS" THEN LET K=16592
    if zx.line(1040)? && zx.test(W_STR.eq("DREAM").or(W_STR.eq("DREAMS")))? {
        zx.set(K, 16592)?;
    }
    // 1041 IF W$="DAD" THEN LET S=16566
    if zx.line(1041)? && zx.test(W_STR.eq("DAD"))? {
        zx.set(S, 16566)?;
    }
    // 1042 RETURN
    if zx.line(1042)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1050(zx: &mut Basic) -> Flow {
    // 1050 RETURN
    if zx.line(1050)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1060(zx: &mut Basic) -> Flow {
    // 1060 IF W$="FEEL" AND P$="I" THEN LET K=16526
    if zx.line(1060)? && zx.test(W_STR.eq("FEEL").and(P_STR.eq("I")))? {
        zx.set(K, 16526)?;
    }
    // 1061 IF W$="FATHER" THEN LET S=16566
    if zx.line(1061)? && zx.test(W_STR.eq("FATHER"))? {
        zx.set(S, 16566)?;
    }
    // 1062 RETURN
    if zx.line(1062)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1070(zx: &mut Basic) -> Flow {
    // 1070 IF W$="GOODBYE" THEN LET S=16625
    if zx.line(1070)? && zx.test(W_STR.eq("GOODBYE"))? {
        zx.set(S, 16625)?;
    }
    // 1071 RETURN
    if zx.line(1071)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1080(zx: &mut Basic) -> Flow {
    // 1080 IF W$="HOW" AND P$="" THEN LET K=16587
    if zx.line(1080)? && zx.test(W_STR.eq("HOW").and(P_STR.eq("")))? {
        zx.set(K, 16587)?;
    }
    // 1081 RETURN
    if zx.line(1081)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1090(zx: &mut Basic) -> Flow {
    // 1090 IF W$="I" THEN LET T$="YOU"
    if zx.line(1090)? && zx.test(W_STR.eq("I"))? {
        zx.set(T_STR, "YOU")?;
    }
    // 1091 IF W$="IM" THEN LET T$="YOU ARE"
    if zx.line(1091)? && zx.test(W_STR.eq("IM"))? {
        zx.set(T_STR, "YOU ARE")?;
    }
    // 1092 IF W$="IM" THEN LET K=16532
    if zx.line(1092)? && zx.test(W_STR.eq("IM"))? {
        zx.set(K, 16532)?;
    }
    // 1093 RETURN
    if zx.line(1093)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1120(zx: &mut Basic) -> Flow {
    // 1120 RETURN
    if zx.line(1120)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1130(zx: &mut Basic) -> Flow {
    // 1130 IF W$="ME" THEN LET T$="YOU"
    if zx.line(1130)? && zx.test(W_STR.eq("ME"))? {
        zx.set(T_STR, "YOU")?;
    }
    // 1131 IF W$="MYSELF" THEN LET T$="YOURSELF"
    if zx.line(1131)? && zx.test(W_STR.eq("MYSELF"))? {
        zx.set(T_STR, "YOURSELF")?;
    }
    // 1132 IF W$="MY" THEN LET T$="YOUR"
    if zx.line(1132)? && zx.test(W_STR.eq("MY"))? {
        zx.set(T_STR, "YOUR")?;
    }
    // 1133 IF W$="MY" THEN LET K=16559
    if zx.line(1133)? && zx.test(W_STR.eq("MY"))? {
        zx.set(K, 16559)?;
    }
    // 1134 IF W$="MOTHER" OR W$="MUM" THEN LET S=16566
    if zx.line(1134)? && zx.test(W_STR.eq("MOTHER").or(W_STR.eq("MUM")))? {
        zx.set(S, 16566)?;
    }
    // 1135 RETURN
    if zx.line(1135)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1140(zx: &mut Basic) -> Flow {
    // 1140 IF W$="NO" AND P$="" THEN LET K=16584
    if zx.line(1140)? && zx.test(W_STR.eq("NO").and(P_STR.eq("")))? {
        zx.set(K, 16584)?;
    }
    // 1141 IF W$="NEED" AND P$="I" THEN LET K=16539
    if zx.line(1141)? && zx.test(W_STR.eq("NEED").and(P_STR.eq("I")))? {
        zx.set(K, 16539)?;
    }
    // 1142 RETURN
    if zx.line(1142)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1180(zx: &mut Basic) -> Flow {
    // 1180 RETURN
    if zx.line(1180)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1190(zx: &mut Basic) -> Flow {
    // 1190 IF W$="SORRY" THEN LET S=16602
    if zx.line(1190)? && zx.test(W_STR.eq("SORRY"))? {
        zx.set(S, 16602)?;
    }
    // 1191 IF W$="SISTER" THEN LET S=16566
    if zx.line(1191)? && zx.test(W_STR.eq("SISTER"))? {
        zx.set(S, 16566)?;
    }
    // 1192 RETURN
    if zx.line(1192)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1220(zx: &mut Basic) -> Flow {
    // 1220 RETURN
    if zx.line(1220)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1230(zx: &mut Basic) -> Flow {
    // 1230 IF W$="WANT" AND P$="I" THEN LET K=16539
    if zx.line(1230)? && zx.test(W_STR.eq("WANT").and(P_STR.eq("I")))? {
        zx.set(K, 16539)?;
    }
    // 1231 IF (W$="WHY" OR W$="WHAT" OR W$="WHO") AND P$="" THEN LET K=16587
    #[rustfmt::skip]
    if zx.line(1231)?
        && zx
            .test(
                W_STR
                    .eq("WHY")
                    .or(W_STR.eq("WHAT"))
                    .or(W_STR.eq("WHO"))
                    .and(P_STR.eq("")),
            )?
    {
        zx.set(K, 16587)?;
    };
    // 1232 IF W$="WAS" AND P$="I" THEN LET T$="WERE"
    if zx.line(1232)? && zx.test(W_STR.eq("WAS").and(P_STR.eq("I")))? {
        zx.set(T_STR, "WERE")?;
    }
    // 1233 RETURN
    if zx.line(1233)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1240(zx: &mut Basic) -> Flow {
    // 1240 RETURN
    if zx.line(1240)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1250(zx: &mut Basic) -> Flow {
    // 1250 IF W$="YES" THEN LET K=16579
    if zx.line(1250)? && zx.test(W_STR.eq("YES"))? {
        zx.set(K, 16579)?;
    }
    // 1251 IF W$="YOU" THEN LET T$="ME"
    if zx.line(1251)? && zx.test(W_STR.eq("YOU"))? {
        zx.set(T_STR, "ME")?;
    }
    // 1252 IF W$="YOUR" THEN LET T$="MY"
    if zx.line(1252)? && zx.test(W_STR.eq("YOUR"))? {
        zx.set(T_STR, "MY")?;
    }
    // 1253 IF W$="YOURSELF" THEN LET T$="MYSELF"
    if zx.line(1253)? && zx.test(W_STR.eq("YOURSELF"))? {
        zx.set(T_STR, "MYSELF")?;
    }
    // 1254 RETURN
    if zx.line(1254)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1260(zx: &mut Basic) -> Flow {
    // 1260 RETURN
    if zx.line(1260)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1300(zx: &mut Basic) -> Flow {
    // 1300 REM PRINT T$ IN THE BUBBLE
    zx.line(1300)?;
    // 1310 IF LEN T$>17 THEN LET T$=T$( TO 17)
    if zx.line(1310)? && zx.test(len(T_STR).gt(17))? {
        zx.set(T_STR, T_STR.at(span_to(17)))?;
    }
    // 1320 IF X+LEN T$<30 THEN GOTO 1360
    if zx.line(1320)? && zx.test((X + len(T_STR)).lt(30))? {
        zx.goto(1360)?;
    } else {
        // 1330 IF Y=11 THEN RETURN
        if zx.line(1330)? && zx.test(Y.eq(11))? {
            return zx.ret();
        }
        // 1340 LET Y=Y+1
        if zx.line(1340)? {
            zx.set(Y, Y + 1)?;
        }
        // 1350 LET X=12
        if zx.line(1350)? {
            zx.set(X, 12)?;
        }
    }
    // 1360 PRINT AT Y,X;T$;AT 9,4;"\:'\''\':";AT 9,4;"\'.\..\.'"
    if zx.line(1360)? {
        zx.at(Y, X)?;
        zx.print(T_STR)?;
        zx.at(9, 4)?;
        zx.print(r"\:'\''\':")?;
        zx.at(9, 4)?;
        zx.println(r"\'.\..\.'")?;
    }
    // 1370 LET X=X+LEN T$+1
    if zx.line(1370)? {
        zx.set(X, X + len(T_STR) + 1)?;
    }
    // 1380 RETURN
    if zx.line(1380)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1400(zx: &mut Basic) -> Flow {
    // 1400 REM EMPTY THE BUBBLE
    zx.line(1400)?;
    // 1410 FOR Y=4 TO 11
    if zx.line(1410)? {
        zx.for_to(Y, 4, 11)?;
    }
    loop {
        // 1420 PRINT AT Y,12;B$( TO 18)
        if zx.line(1420)? {
            zx.at(Y, 12)?;
            zx.println(B_STR.at(span_to(18)))?;
        }
        // 1430 NEXT Y
        if zx.line(1430)? && zx.next(Y)? {
            continue;
        }
        break;
    }
    // 1440 RETURN
    if zx.line(1440)? {
        return zx.ret();
    }
    Ok(())
}

fn from_line_2000(zx: &mut Basic) -> Flow {
    // 2000 REM LAY OUT THE SURGERY
    zx.line(2000)?;
    // 2005 FAST
    if zx.line(2005)? {
        zx.fast()?;
    }
    // 2010 LET B$="                                "
    if zx.line(2010)? {
        zx.set(B_STR, "                                ")?;
    }
    // 2020 CLS
    if zx.line(2020)? {
        zx.cls()?;
    }
    // 2030 PRINT "\::\::\::\::\::\::\::\::%*\::%D%O%C%T%O%R\::%Z%X%8%1\::%*\::\::\::\::\::\::\::\::\::"
    if zx.line(2030)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::%*\::%D%O%C%T%O%R\::%Z%X%8%1\::%*\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 2040 PRINT AT 2,10;"\ .\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\. "
    if zx.line(2040)? {
        zx.at(2, 10)?;
        #[rustfmt::skip]
        zx.println(r"\ .\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\. ")?;
    }
    // 2050 FOR Y=3 TO 12
    if zx.line(2050)? {
        zx.for_to(Y, 3, 12)?;
    }
    loop {
        // 2060 PRINT AT Y,10;"\ :";TAB 31;"\: "
        if zx.line(2060)? {
            zx.at(Y, 10)?;
            zx.print(r"\ :")?;
            zx.tab(31)?;
            zx.println(r"\: ")?;
        }
        // 2070 NEXT Y
        if zx.line(2070)? && zx.next(Y)? {
            continue;
        }
        break;
    }
    // 2080 PRINT AT 13,10;"\ '\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\' ";AT 9,9;"-<"
    if zx.line(2080)? {
        zx.at(13, 10)?;
        #[rustfmt::skip]
        zx.print(r"\ '\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\' ")?;
        zx.at(9, 9)?;
        zx.println("-<")?;
    }
    // 2090 PRINT AT 3,2;"\.:\::\::\::\::\::\:.";AT 4,1;"\ :\::\::\::%O\::\::\::\: "
    if zx.line(2090)? {
        zx.at(3, 2)?;
        zx.print(r"\.:\::\::\::\::\::\:.")?;
        zx.at(4, 1)?;
        zx.println(r"\ :\::\::\::%O\::\::\::\: ")?;
    }
    // 2100 PRINT AT 5,1;"\ :       \: ";AT 6,1;"\::-(O-O)-\::";AT 7,1;"\ :   L   \: "
    if zx.line(2100)? {
        zx.at(5, 1)?;
        zx.print(r"\ :       \: ")?;
        zx.at(6, 1)?;
        zx.print(r"\::-(O-O)-\::")?;
        zx.at(7, 1)?;
        zx.println(r"\ :   L   \: ")?;
    }
    // 2110 PRINT AT 8,1;"\ : \##\##\##\##\## \: ";AT 9,2;"\:  \'.\..\.' \ :";AT 10,2;"\'.\..\..\..\..\..\.'"
    if zx.line(2110)? {
        zx.at(8, 1)?;
        zx.print(r"\ : \##\##\##\##\## \: ")?;
        zx.at(9, 2)?;
        zx.print(r"\:  \'.\..\.' \ :")?;
        zx.at(10, 2)?;
        zx.println(r"\'.\..\..\..\..\..\.'")?;
    }
    // 2120 PRINT AT 11,1;"\..\..\.. \## \..\..\..";AT 12,0;"\.:\::\::\::\::\##\::\::%+\::";AT 13,0;"\::\::\::\::\::\##\::\::\::\::"
    if zx.line(2120)? {
        zx.at(11, 1)?;
        zx.print(r"\..\..\.. \## \..\..\..")?;
        zx.at(12, 0)?;
        zx.print(r"\.:\::\::\::\::\##\::\::%+\::")?;
        zx.at(13, 0)?;
        zx.println(r"\::\::\::\::\::\##\::\::\::\::")?;
    }
    // 2130 PRINT AT 15,0;"%Y%O%U"
    if zx.line(2130)? {
        zx.at(15, 0)?;
        zx.println("%Y%O%U")?;
    }
    // 2200 REM A NEW PATIENT
    zx.line(2200)?;
    // 2210 GOSUB 1400
    if zx.line(2210)? {
        zx.gosub(1400)?;
    }
    // 2220 PRINT AT 16,0;B$;B$;B$;B$;"TYPE YOUR NAME, THEN ENTER.     ";B$
    if zx.line(2220)? {
        zx.at(16, 0)?;
        zx.print(B_STR)?;
        zx.print(B_STR)?;
        zx.print(B_STR)?;
        zx.print(B_STR)?;
        zx.print("TYPE YOUR NAME, THEN ENTER.     ")?;
        zx.println(B_STR)?;
    }
    // 2230 LET N$=""
    if zx.line(2230)? {
        zx.set(N_STR, "")?;
    }
    // 2240 LET E$=""
    if zx.line(2240)? {
        zx.set(E_STR, "")?;
    }
    // 2250 LET L$=""
    if zx.line(2250)? {
        zx.set(L_STR, "")?;
    }
    // 2260 LET S=16514
    if zx.line(2260)? {
        zx.set(S, 16514)?;
    }
    // 2270 GOSUB 700
    if zx.line(2270)? {
        zx.gosub(700)?;
    }
    loop {
        // 2280 INPUT N$
        if zx.line(2280)? {
            zx.input(N_STR)?;
        }
        // 2290 IF N$="" OR LEN N$>16 THEN GOTO 2450
        if zx.line(2290)? && zx.test(N_STR.eq("").or(len(N_STR).gt(16)))? {
            zx.goto(2450)?;
        } else {
            // 2300 FOR I=1 TO LEN N$
            if zx.line(2300)? {
                zx.for_to(I, 1, len(N_STR))?;
            }
            loop {
                // 2310 IF CODE N$(I)>63 THEN GOTO 2450
                if zx.line(2310)? && zx.test(code(N_STR.at(I)).gt(63))? {
                    zx.goto(2450)?;
                    break;
                }
                // 2320 NEXT I
                if zx.line(2320)? && zx.next(I)? {
                    continue;
                }
                break;
            }
            // 2330 IF N$(1)<"A" THEN GOTO 2450
            if zx.line(2330)? && zx.test(N_STR.at(1).lt("A"))? {
                zx.goto(2450)?;
            }
            // 2340 LET N$=N$+" "
            if zx.line(2340)? {
                zx.set(N_STR, N_STR + " ")?;
            }
            // 2350 RAND
            if zx.line(2350)? {
                zx.rand(0)?;
            }
            // 2360 LET STOCK=16628
            if zx.line(2360)? {
                zx.set(STOCK, 16628)?;
            }
            // 2370 FOR I=1 TO INT (RND*6)
            if zx.line(2370)? {
                zx.for_to(I, 1, int(RND * 6))?;
            }
            loop {
                // 2380 LET STOCK=STOCK+1
                if zx.line(2380)? {
                    zx.set(STOCK, STOCK + 1)?;
                }
                // 2390 IF PEEK (STOCK-1)>1 THEN GOTO 2380
                if zx.line(2390)? && zx.test(peek(STOCK - 1).gt(1))? {
                    zx.goto(2380)?;
                    continue;
                }
                // 2400 NEXT I
                if zx.line(2400)? && zx.next(I)? {
                    continue;
                }
                break;
            }
            // 2410 PRINT AT 20,0;"SAY WHAT IS ON YOUR MIND.       ";"TYPE BYE TO LEAVE.              "
            if zx.line(2410)? {
                zx.at(20, 0)?;
                zx.print("SAY WHAT IS ON YOUR MIND.       ")?;
                zx.println("TYPE BYE TO LEAVE.              ")?;
            }
            // 2420 GOSUB 1400
            if zx.line(2420)? {
                zx.gosub(1400)?;
            }
            // 2430 LET S=16519
            if zx.line(2430)? {
                zx.set(S, 16519)?;
            }
            // 2440 GOTO 410
            if zx.line(2440)? {
                return zx.goto(410);
            }
        }
        // 2450 PRINT AT 21,0;"A NAME HAS 1 TO 16 LETTERS."
        if zx.line(2450)? {
            zx.at(21, 0)?;
            zx.println("A NAME HAS 1 TO 16 LETTERS.")?;
        }
        // 2460 GOTO 2280
        if zx.line(2460)? {
            zx.goto(2280)?;
            continue;
        }
        break;
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Doctor ZX81";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Tell your troubles to a doctor whose every word takes one byte.";
    let game = game.about(about);
    let keys = [("newline", "say what you have typed; BYE ends the visit")];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
