// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_STR: StringVariable = string('A');
const BEFORE: Variable = variable("BEFORE");
const DEALT: Variable = variable("DEALT");
const D_STR: StringVariable = string('D');
const HIDDEN: Variable = variable("HIDDEN");
const I: Variable = variable("I");
const L: Variable = variable("L");
const U_STR: StringVariable = string('U');
const WRONG: Variable = variable("WRONG");
const W_STR: StringVariable = string('W');
const X: Variable = variable("X");
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (500, from_line_500),
    (1000, subroutine_1000),
    (1020, subroutine_1020),
    (1030, subroutine_1030),
    (1040, subroutine_1040),
    (1050, subroutine_1050),
    (1060, subroutine_1060),
    (1070, subroutine_1070),
    (1080, subroutine_1080),
    (1090, subroutine_1090),
    (1100, subroutine_1100),
    (2000, subroutine_2000),
    (3000, subroutine_3000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM HANGMAN
    zx.line(10)?;
    // 20 GOSUB 3000
    if zx.line(20)? {
        zx.gosub(3000)?;
    }
    // 100 REM GET A SECRET WORD
    zx.line(100)?;
    // 110 GOSUB 2000
    if zx.line(110)? {
        zx.gosub(2000)?;
    }
    loop {
        // 120 INPUT W$
        if zx.line(120)? {
            zx.input(W_STR)?;
        }
        // 130 IF W$="" THEN GOTO 200
        if zx.line(130)? && zx.test(W_STR.eq(""))? {
            zx.goto(200)?;
            break;
        }
        // 140 IF LEN W$<2 OR LEN W$>16 THEN GOTO 180
        if zx.line(140)? && zx.test(len(W_STR).lt(2).or(len(W_STR).gt(16)))? {
            zx.goto(180)?;
        } else {
            // 150 FOR I=1 TO LEN W$
            if zx.line(150)? {
                zx.for_to(I, 1, len(W_STR))?;
            }
            loop {
                // 160 IF W$(I)>="A" AND W$(I)<="Z" THEN NEXT I
                if zx.line(160)?
                    && zx.test(W_STR.at(I).ge("A").and(W_STR.at(I).le("Z")))?
                    && zx.next(I)?
                {
                    continue;
                }
                break;
            }
            // 170 IF I>LEN W$ THEN GOTO 250
            if zx.line(170)? && zx.test(I.gt(len(W_STR)))? {
                zx.goto(250)?;
                break;
            }
        }
        // 180 PRINT AT 21,0;"2 TO 16 LETTERS ONLY, PLEASE.   "
        if zx.line(180)? {
            zx.at(21, 0)?;
            zx.println("2 TO 16 LETTERS ONLY, PLEASE.   ")?;
        }
        // 190 GOTO 120
        if zx.line(190)? {
            zx.goto(120)?;
            continue;
        }
        break;
    }
    // 200 IF NOT DEALT THEN RAND
    if zx.line(200)? && zx.test(not(DEALT))? {
        zx.rand(0)?;
    }
    // 205 LET DEALT=1
    if zx.line(205)? {
        zx.set(DEALT, 1)?;
    }
    // 210 LET I=8*INT (RND*LEN D$/8)
    if zx.line(210)? {
        zx.set(I, 8 * int(RND * len(D_STR) / 8))?;
    }
    // 220 LET W$=D$(I+1 TO I+8)
    if zx.line(220)? {
        zx.set(W_STR, D_STR.at(span(I + 1, I + 8)))?;
    }
    loop {
        // 230 IF W$(LEN W$)<>" " THEN GOTO 250
        if zx.line(230)? && zx.test(W_STR.at(len(W_STR)).ne(" "))? {
            zx.goto(250)?;
            break;
        }
        // 235 LET W$=W$( TO LEN W$-1)
        if zx.line(235)? {
            zx.set(W_STR, W_STR.at(span_to(len(W_STR) - 1)))?;
        }
        // 240 GOTO 230
        if zx.line(240)? {
            zx.goto(230)?;
            continue;
        }
        break;
    }
    // 250 REM SET THE SCENE
    zx.line(250)?;
    // 255 CLS
    if zx.line(255)? {
        zx.cls()?;
    }
    // 260 DIM U$(26)
    if zx.line(260)? {
        zx.dim(U_STR, 26)?;
    }
    // 265 LET WRONG=0
    if zx.line(265)? {
        zx.set(WRONG, 0)?;
    }
    // 270 LET HIDDEN=LEN W$
    if zx.line(270)? {
        zx.set(HIDDEN, len(W_STR))?;
    }
    // 275 LET X=14-HIDDEN
    if zx.line(275)? {
        zx.set(X, 14 - HIDDEN)?;
    }
    // 280 PRINT "\::\::\::\::\::\::\::\::\::\::\::\::%H%A%N%G%M%A%N\::\::\::\::\::\::\::\::\::\::\::\::\::";AT 3,19;"LIVES 10";AT 6,19;"NOT IN IT:";AT 15,0;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##"
    if zx.line(280)? {
        #[rustfmt::skip]
        zx.print(
            r"\::\::\::\::\::\::\::\::\::\::\::\::%H%A%N%G%M%A%N\::\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
        zx.at(3, 19)?;
        zx.print("LIVES 10")?;
        zx.at(6, 19)?;
        zx.print("NOT IN IT:")?;
        zx.at(15, 0)?;
        #[rustfmt::skip]
        zx.println(
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
        )?;
    }
    // 285 PRINT AT 18,X+2;"\'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \''"( TO 2*HIDDEN-1)
    if zx.line(285)? {
        zx.at(18, X + 2)?;
        #[rustfmt::skip]
        zx.println(
            text(r"\'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \''")
                .slice(span_to(2 * HIDDEN - 1)),
        )?;
    }
    // 290 PRINT AT 20,0;"THE WORD HAS ";HIDDEN;" LETTERS.";AT 21,0;"GUESS A LETTER, THEN ENTER."
    if zx.line(290)? {
        zx.at(20, 0)?;
        zx.print("THE WORD HAS ")?;
        zx.print(HIDDEN)?;
        zx.print(" LETTERS.")?;
        zx.at(21, 0)?;
        zx.println("GUESS A LETTER, THEN ENTER.")?;
    }
    // 300 REM ASK FOR A LETTER
    zx.line(300)?;
    loop {
        // 310 INPUT A$
        if zx.line(310)? {
            zx.input(A_STR)?;
        }
        // 320 LET L=CODE A$-37
        if zx.line(320)? {
            zx.set(L, code(A_STR) - 37)?;
        }
        // 330 IF LEN A$=1 AND L>0 AND L<27 THEN GOTO 360
        if zx.line(330)? && zx.test(len(A_STR).eq(1).and(L.gt(0)).and(L.lt(27)))? {
            zx.goto(360)?;
        } else {
            // 340 PRINT AT 20,0;"ONE LETTER AT A TIME, A TO Z.   "
            if zx.line(340)? {
                zx.at(20, 0)?;
                zx.println("ONE LETTER AT A TIME, A TO Z.   ")?;
            }
            // 350 GOTO 310
            if zx.line(350)? {
                zx.goto(310)?;
                continue;
            }
        }
        // 360 IF U$(L)=" " THEN GOTO 400
        if zx.line(360)? && zx.test(U_STR.at(L).eq(" "))? {
            zx.goto(400)?;
            break;
        }
        // 370 PRINT AT 20,0;"YOU HAVE TRIED THAT ONE.        "
        if zx.line(370)? {
            zx.at(20, 0)?;
            zx.println("YOU HAVE TRIED THAT ONE.        ")?;
        }
        // 380 GOTO 310
        if zx.line(380)? {
            zx.goto(310)?;
            continue;
        }
        break;
    }
    // 400 REM LOOK FOR IT
    zx.line(400)?;
    // 410 LET U$(L)="*"
    if zx.line(410)? {
        zx.set(U_STR.at(L), "*")?;
    }
    // 420 LET BEFORE=HIDDEN
    if zx.line(420)? {
        zx.set(BEFORE, HIDDEN)?;
    }
    // 430 FOR I=1 TO LEN W$
    if zx.line(430)? {
        zx.for_to(I, 1, len(W_STR))?;
    }
    loop {
        // 440 IF W$(I)<>A$ THEN GOTO 470
        if zx.line(440)? && zx.test(W_STR.at(I).ne(A_STR))? {
            zx.goto(470)?;
        } else {
            // 450 PRINT AT 17,X+2*I;A$
            if zx.line(450)? {
                zx.at(17, X + 2 * I)?;
                zx.println(A_STR)?;
            }
            // 460 LET HIDDEN=HIDDEN-1
            if zx.line(460)? {
                zx.set(HIDDEN, HIDDEN - 1)?;
            }
        }
        // 470 NEXT I
        if zx.line(470)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 480 IF HIDDEN=BEFORE THEN GOTO 530
    if zx.line(480)? && zx.test(HIDDEN.eq(BEFORE))? {
        return zx.goto(530);
    }
    // 490 PRINT AT 20,0;"YES, WELL GUESSED.              "
    if zx.line(490)? {
        zx.at(20, 0)?;
        zx.println("YES, WELL GUESSED.              ")?;
    }
    Ok(())
}

fn from_line_500(zx: &mut Basic) -> Flow {
    // 500 IF HIDDEN THEN GOTO 300
    if zx.line(500)? && zx.test(HIDDEN)? {
        return zx.goto(300);
    }
    // 510 PRINT AT 20,0;"\::\::\::\::\::%Y%O%U\::%W%I%N%:\::%H%E\::%G%O%E%S\::%F%R%E%E\::\::\::\::\::\::"
    if zx.line(510)? {
        zx.at(20, 0)?;
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::%Y%O%U\::%W%I%N%:\::%H%E\::%G%O%E%S\::%F%R%E%E\::\::\::\::\::\::",
        )?;
    }
    // 520 GOTO 650
    if zx.line(520)? {
        zx.goto(650)?;
    }
    // 530 LET WRONG=WRONG+1
    if zx.line(530)? {
        zx.set(WRONG, WRONG + 1)?;
    }
    // 540 PRINT AT 3,25;CHR$ (38-WRONG);" ";AT 8,18+WRONG;A$;AT 20,0;"NO, THAT IS NOT IN THE WORD.    "
    if zx.line(540)? {
        zx.at(3, 25)?;
        zx.print(chr(38 - WRONG))?;
        zx.print(" ")?;
        zx.at(8, 18 + WRONG)?;
        zx.print(A_STR)?;
        zx.at(20, 0)?;
        zx.println("NO, THAT IS NOT IN THE WORD.    ")?;
    }
    // 550 GOSUB 1000+10*WRONG
    if zx.line(550)? {
        zx.gosub(1000 + 10 * WRONG)?;
    }
    // 560 IF WRONG<10 THEN GOTO 300
    if zx.line(560)? && zx.test(WRONG.lt(10))? {
        return zx.goto(300);
    }
    // 600 REM SHOW THE MISSING LETTERS
    zx.line(600)?;
    // 610 PRINT AT 20,0;"\::\::\::\::\::%Y%O%U\::%L%O%S%E%:\::%H%E\::%I%S\::%H%A%N%G%E%D\::\::\::\::\::"
    if zx.line(610)? {
        zx.at(20, 0)?;
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::%Y%O%U\::%L%O%S%E%:\::%H%E\::%I%S\::%H%A%N%G%E%D\::\::\::\::\::",
        )?;
    }
    // 620 FOR I=1 TO LEN W$
    if zx.line(620)? {
        zx.for_to(I, 1, len(W_STR))?;
    }
    loop {
        // 630 IF U$(CODE W$(I)-37)=" " THEN PRINT AT 17,X+2*I;CHR$ (128+CODE W$(I))
        if zx.line(630)? && zx.test(U_STR.at(code(W_STR.at(I)) - 37).eq(" "))? {
            zx.at(17, X + 2 * I)?;
            zx.println(chr(128 + code(W_STR.at(I))))?;
        }
        // 640 NEXT I
        if zx.line(640)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 650 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    if zx.line(650)? {
        zx.at(21, 0)?;
        zx.println("ANOTHER ROUND? Y OR N.          ")?;
    }
    loop {
        // 660 INPUT A$
        if zx.line(660)? {
            zx.input(A_STR)?;
        }
        // 670 IF A$="Y" OR A$="YES" THEN GOTO 100
        if zx.line(670)? && zx.test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.goto(100);
        }
        // 680 IF A$<>"N" AND A$<>"NO" THEN GOTO 660
        if zx.line(680)? && zx.test(A_STR.ne("N").and(A_STR.ne("NO")))? {
            zx.goto(660)?;
            continue;
        }
        break;
    }
    // 690 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    if zx.line(690)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.")?;
    }
    // 700 STOP
    if zx.line(700)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_1000(zx: &mut Basic) -> Flow {
    // 1000 REM THE TEN PARTS
    zx.line(1000)?;
    // 1010 PRINT AT 14,1;"\.:\::\::\::\::\::\::\:."
    if zx.line(1010)? {
        zx.at(14, 1)?;
        zx.println(r"\.:\::\::\::\::\::\::\:.")?;
    }
    // 1015 RETURN
    if zx.line(1015)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1020(zx: &mut Basic) -> Flow {
    // 1020 FOR Y=2 TO 13
    if zx.line(1020)? {
        zx.for_to(Y, 2, 13)?;
    }
    loop {
        // 1022 PRINT AT Y,3;"\::"
        if zx.line(1022)? {
            zx.at(Y, 3)?;
            zx.println(r"\::")?;
        }
        // 1024 NEXT Y
        if zx.line(1024)? && zx.next(Y)? {
            continue;
        }
        break;
    }
    // 1025 RETURN
    if zx.line(1025)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1030(zx: &mut Basic) -> Flow {
    // 1030 PRINT AT 2,4;"\::\::\::\::\::\::\::\::\::\::";AT 3,4;" \.'";AT 4,4;"\.'"
    if zx.line(1030)? {
        zx.at(2, 4)?;
        zx.print(r"\::\::\::\::\::\::\::\::\::\::")?;
        zx.at(3, 4)?;
        zx.print(r" \.'")?;
        zx.at(4, 4)?;
        zx.println(r"\.'")?;
    }
    // 1035 RETURN
    if zx.line(1035)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1040(zx: &mut Basic) -> Flow {
    // 1040 PRINT AT 3,12;"\##";AT 4,12;"\##"
    if zx.line(1040)? {
        zx.at(3, 12)?;
        zx.print(r"\##")?;
        zx.at(4, 12)?;
        zx.println(r"\##")?;
    }
    // 1045 RETURN
    if zx.line(1045)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1050(zx: &mut Basic) -> Flow {
    // 1050 PRINT AT 5,11;"\.'\''\'.";AT 6,11;"\: \"\ :";AT 7,11;"\'.\..\.'"
    if zx.line(1050)? {
        zx.at(5, 11)?;
        zx.print(r"\.'\''\'.")?;
        zx.at(6, 11)?;
        #[rustfmt::skip]
        zx.print("\\: \\\"\\ :")?;
        zx.at(7, 11)?;
        zx.println(r"\'.\..\.'")?;
    }
    // 1055 RETURN
    if zx.line(1055)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1060(zx: &mut Basic) -> Flow {
    // 1060 PRINT AT 8,12;"\::";AT 9,12;"\::";AT 10,12;"\::"
    if zx.line(1060)? {
        zx.at(8, 12)?;
        zx.print(r"\::")?;
        zx.at(9, 12)?;
        zx.print(r"\::")?;
        zx.at(10, 12)?;
        zx.println(r"\::")?;
    }
    // 1065 RETURN
    if zx.line(1065)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1070(zx: &mut Basic) -> Flow {
    // 1070 PRINT AT 8,11;"\ .";AT 9,10;"\ .\' ";AT 10,10;"\' "
    if zx.line(1070)? {
        zx.at(8, 11)?;
        zx.print(r"\ .")?;
        zx.at(9, 10)?;
        zx.print(r"\ .\' ")?;
        zx.at(10, 10)?;
        zx.println(r"\' ")?;
    }
    // 1075 RETURN
    if zx.line(1075)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1080(zx: &mut Basic) -> Flow {
    // 1080 PRINT AT 8,13;"\. ";AT 9,13;"\ '\. ";AT 10,14;"\ '"
    if zx.line(1080)? {
        zx.at(8, 13)?;
        zx.print(r"\. ")?;
        zx.at(9, 13)?;
        zx.print(r"\ '\. ")?;
        zx.at(10, 14)?;
        zx.println(r"\ '")?;
    }
    // 1085 RETURN
    if zx.line(1085)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1090(zx: &mut Basic) -> Flow {
    // 1090 PRINT AT 11,11;"\ :";AT 12,11;"\.:"
    if zx.line(1090)? {
        zx.at(11, 11)?;
        zx.print(r"\ :")?;
        zx.at(12, 11)?;
        zx.println(r"\.:")?;
    }
    // 1095 RETURN
    if zx.line(1095)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1100(zx: &mut Basic) -> Flow {
    // 1100 PRINT AT 11,13;"\: ";AT 12,13;"\:."
    if zx.line(1100)? {
        zx.at(11, 13)?;
        zx.print(r"\: ")?;
        zx.at(12, 13)?;
        zx.println(r"\:.")?;
    }
    // 1105 RETURN
    if zx.line(1105)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_2000(zx: &mut Basic) -> Flow {
    // 2000 REM THE RULES
    zx.line(2000)?;
    // 2010 CLS
    if zx.line(2010)? {
        zx.cls()?;
    }
    // 2020 PRINT "\::\::\::\::\::\::\::\::\::\::\::\::%H%A%N%G%M%A%N\::\::\::\::\::\::\::\::\::\::\::\::\::"
    if zx.line(2020)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::\::\::\::\::%H%A%N%G%M%A%N\::\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 2030 FOR I=1010 TO 1040 STEP 10
    if zx.line(2030)? {
        zx.for_step(I, 1010, 1040, 10)?;
    }
    loop {
        // 2040 GOSUB I
        if zx.line(2040)? {
            zx.gosub(I)?;
        }
        // 2050 NEXT I
        if zx.line(2050)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 2060 PRINT AT 4,16;"GUESS THE WORD,";AT 5,16;"ONE LETTER AT A";AT 6,16;"TIME.";AT 8,16;"TEN WRONG, AND";AT 9,16;"THE MAN HANGS."
    if zx.line(2060)? {
        zx.at(4, 16)?;
        zx.print("GUESS THE WORD,")?;
        zx.at(5, 16)?;
        zx.print("ONE LETTER AT A")?;
        zx.at(6, 16)?;
        zx.print("TIME.")?;
        zx.at(8, 16)?;
        zx.print("TEN WRONG, AND")?;
        zx.at(9, 16)?;
        zx.println("THE MAN HANGS.")?;
    }
    // 2070 PRINT AT 16,0;"%T%W%O\::%P%L%A%Y%E%R%S TYPE A SECRET WORD";AT 17,0;"WHILE YOUR FRIEND LOOKS AWAY.";AT 19,0;"%O%N%E\::%P%L%A%Y%E%R JUST PRESS ENTER."
    if zx.line(2070)? {
        zx.at(16, 0)?;
        zx.print(r"%T%W%O\::%P%L%A%Y%E%R%S TYPE A SECRET WORD")?;
        zx.at(17, 0)?;
        zx.print("WHILE YOUR FRIEND LOOKS AWAY.")?;
        zx.at(19, 0)?;
        zx.println(r"%O%N%E\::%P%L%A%Y%E%R JUST PRESS ENTER.")?;
    }
    // 2080 RETURN
    if zx.line(2080)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_3000(zx: &mut Basic) -> Flow {
    // 3000 REM THE WORDS
    zx.line(3000)?;
    // 3010 LET DEALT=0
    if zx.line(3010)? {
        zx.set(DEALT, 0)?;
    }
    // 3020 LET D$=""
    if zx.line(3020)? {
        zx.set(D_STR, "")?;
    }
    // 3030 LET D$=D$+"ANCHOR  BADGER  BALLOON BICYCLE BISCUIT BLIZZARDCACTUS  CASSETTE"
    if zx.line(3030)? {
        #[rustfmt::skip]
        zx.set(D_STR, D_STR + "ANCHOR  BADGER  BALLOON BICYCLE BISCUIT BLIZZARDCACTUS  CASSETTE")?;
    }
    // 3040 LET D$=D$+"CASTLE  CHIMNEY COMPASS CRYSTAL DOLPHIN DRAGON  ECLIPSE ELEPHANT"
    if zx.line(3040)? {
        #[rustfmt::skip]
        zx.set(D_STR, D_STR + "CASTLE  CHIMNEY COMPASS CRYSTAL DOLPHIN DRAGON  ECLIPSE ELEPHANT")?;
    }
    // 3050 LET D$=D$+"FEATHER FJORD   FOSSIL  GALAXY  GIRAFFE GLACIER HAMMOCK HARBOUR "
    if zx.line(3050)? {
        #[rustfmt::skip]
        zx.set(D_STR, D_STR + "FEATHER FJORD   FOSSIL  GALAXY  GIRAFFE GLACIER HAMMOCK HARBOUR ")?;
    }
    // 3060 LET D$=D$+"HEDGEHOGIGLOO   JIGSAW  JUNGLE  KANGAROOKEYBOARDLANTERN LIBRARY "
    if zx.line(3060)? {
        #[rustfmt::skip]
        zx.set(D_STR, D_STR + "HEDGEHOGIGLOO   JIGSAW  JUNGLE  KANGAROOKEYBOARDLANTERN LIBRARY ")?;
    }
    // 3070 LET D$=D$+"MAGNET  MONKEY  MUSHROOMNUTMEG  OCTOPUS ORCHARD OXYGEN  PENGUIN "
    if zx.line(3070)? {
        #[rustfmt::skip]
        zx.set(D_STR, D_STR + "MAGNET  MONKEY  MUSHROOMNUTMEG  OCTOPUS ORCHARD OXYGEN  PENGUIN ")?;
    }
    // 3080 LET D$=D$+"PIRATE  PUZZLE  PYRAMID QUARTZ  RAINBOW RHYTHM  ROCKET  SANDWICH"
    if zx.line(3080)? {
        #[rustfmt::skip]
        zx.set(D_STR, D_STR + "PIRATE  PUZZLE  PYRAMID QUARTZ  RAINBOW RHYTHM  ROCKET  SANDWICH")?;
    }
    // 3090 LET D$=D$+"SPHINX  SQUIRRELTEAPOT  THUNDER TRUMPET UMBRELLAVAMPIRE VIOLIN  "
    if zx.line(3090)? {
        #[rustfmt::skip]
        zx.set(D_STR, D_STR + "SPHINX  SQUIRRELTEAPOT  THUNDER TRUMPET UMBRELLAVAMPIRE VIOLIN  ")?;
    }
    // 3100 LET D$=D$+"VOLCANO WALRUS  WHISTLE WINDMILLWIZARD  YACHT   ZEBRA   ZODIAC  "
    if zx.line(3100)? {
        #[rustfmt::skip]
        zx.set(D_STR, D_STR + "VOLCANO WALRUS  WHISTLE WINDMILLWIZARD  YACHT   ZEBRA   ZODIAC  ")?;
    }
    // 3200 RETURN
    if zx.line(3200)? {
        return zx.ret();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Hangman";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Guess a friend's secret word, or one of the ZX81's, before ten mistakes hang the man.";
    let game = game.about(about);
    let keys = [
        ("newline", "enter a secret word or a letter; with no word, the ZX81 picks one"),
    ];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
