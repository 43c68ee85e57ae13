// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_STR: StringVariable = string('A');
const CENTURY: Variable = variable("CENTURY");
const C_STR: StringVariable = string('C');
const D: Variable = variable("D");
const D_STR: StringVariable = string('D');
const E_STR: StringVariable = string('E');
const HIGH: Variable = variable("HIGH");
const I: Variable = variable("I");
const LAST: Variable = variable("LAST");
const LEAP: Variable = variable("LEAP");
const LOW: Variable = variable("LOW");
const L_STR: StringVariable = string('L');
const M: Variable = variable("M");
const MONTH: Variable = variable("MONTH");
const M_STR: StringVariable = string('M');
const N: Variable = variable("N");
const N_STR: StringVariable = string('N');
const Q_STR: StringVariable = string('Q');
const ROW: Variable = variable("ROW");
const T_STR: StringVariable = string('T');
const V_STR: StringVariable = string('V');
const W: Variable = variable("W");
const W_STR: StringVariable = string('W');
const X: Variable = variable("X");
const Y: Variable = variable("Y");
const YEAR: Variable = variable("YEAR");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (400, from_line_400),
    (700, subroutine_700),
    (800, subroutine_800),
    (900, subroutine_900),
    (2000, subroutine_2000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM DAY OF THE WEEK
    zx.line(10)?;
    // 20 GOSUB 2000
    if zx.line(20)? {
        zx.gosub(2000)?;
    }
    // 100 REM ASK FOR A NAME AND A DATE
    zx.line(100)?;
    // 105 CLS
    if zx.line(105)? {
        zx.cls()?;
    }
    // 110 PRINT T$;AT 2,0;"ON WHAT DAY WERE YOU BORN? TYPE";TAB 0;"EACH ANSWER, THEN PRESS ENTER."
    if zx.line(110)? {
        zx.print(T_STR)?;
        zx.at(2, 0)?;
        zx.print("ON WHAT DAY WERE YOU BORN? TYPE")?;
        zx.tab(0)?;
        zx.println("EACH ANSWER, THEN PRESS ENTER.")?;
    }
    // 115 PRINT AT 6,2;"\::%N%A%M%E\::\::";AT 8,2;"\::%D%A%Y\::\::\::";AT 10,2;"\::%M%O%N%T%H\::";AT 12,2;"\::%Y%E%A%R\::\::"
    if zx.line(115)? {
        zx.at(6, 2)?;
        zx.print(r"\::%N%A%M%E\::\::")?;
        zx.at(8, 2)?;
        zx.print(r"\::%D%A%Y\::\::\::")?;
        zx.at(10, 2)?;
        zx.print(r"\::%M%O%N%T%H\::")?;
        zx.at(12, 2)?;
        zx.println(r"\::%Y%E%A%R\::\::")?;
    }
    // 120 PRINT AT 21,0;"WHAT IS YOUR NAME?"
    if zx.line(120)? {
        zx.at(21, 0)?;
        zx.println("WHAT IS YOUR NAME?")?;
    }
    loop {
        // 125 INPUT N$
        if zx.line(125)? {
            zx.input(N_STR)?;
        }
        // 130 IF N$<>"" AND LEN N$<=16 THEN GOTO 145
        if zx.line(130)? && zx.test(N_STR.ne("").and(len(N_STR).le(16)))? {
            zx.goto(145)?;
            break;
        }
        // 135 PRINT AT 21,0;"A NAME OF 1 TO 16 LETTERS."
        if zx.line(135)? {
            zx.at(21, 0)?;
            zx.println("A NAME OF 1 TO 16 LETTERS.")?;
        }
        // 140 GOTO 125
        if zx.line(140)? {
            zx.goto(125)?;
            continue;
        }
        break;
    }
    // 145 PRINT AT 6,11;N$
    if zx.line(145)? {
        zx.at(6, 11)?;
        zx.println(N_STR)?;
    }
    loop {
        // 150 LET Q$="DAY"
        if zx.line(150)? {
            zx.set(Q_STR, "DAY")?;
        }
        // 155 LET LOW=1
        if zx.line(155)? {
            zx.set(LOW, 1)?;
        }
        // 160 LET HIGH=31
        if zx.line(160)? {
            zx.set(HIGH, 31)?;
        }
        // 165 LET ROW=8
        if zx.line(165)? {
            zx.set(ROW, 8)?;
        }
        // 170 GOSUB 700
        if zx.line(170)? {
            zx.gosub(700)?;
        }
        // 175 LET D=N
        if zx.line(175)? {
            zx.set(D, N)?;
        }
        // 180 LET Q$="MONTH"
        if zx.line(180)? {
            zx.set(Q_STR, "MONTH")?;
        }
        // 185 LET HIGH=12
        if zx.line(185)? {
            zx.set(HIGH, 12)?;
        }
        // 190 GOSUB 700
        if zx.line(190)? {
            zx.gosub(700)?;
        }
        // 195 LET M=N
        if zx.line(195)? {
            zx.set(M, N)?;
        }
        // 200 LET Q$="YEAR"
        if zx.line(200)? {
            zx.set(Q_STR, "YEAR")?;
        }
        // 205 LET LOW=1700
        if zx.line(205)? {
            zx.set(LOW, 1700)?;
        }
        // 210 LET HIGH=9999
        if zx.line(210)? {
            zx.set(HIGH, 9999)?;
        }
        // 215 GOSUB 700
        if zx.line(215)? {
            zx.gosub(700)?;
        }
        // 220 LET Y=N
        if zx.line(220)? {
            zx.set(Y, N)?;
        }
        // 225 LET I=7+M
        if zx.line(225)? {
            zx.set(I, 7 + M)?;
        }
        // 230 GOSUB 800
        if zx.line(230)? {
            zx.gosub(800)?;
        }
        // 235 LET M$=W$+" "+A$
        if zx.line(235)? {
            zx.set(M_STR, W_STR + " " + A_STR)?;
        }
        // 240 LET LEAP=Y=4*INT (Y/4) AND (Y<>100*INT ((Y+.5)/100) OR Y=400*INT ((Y+.5)/400))
        if zx.line(240)? {
            #[rustfmt::skip]
            zx.set(
                LEAP,
                Y
                    .eq(4 * int(Y / 4))
                    .and(
                        Y
                            .ne(100 * int((Y + 0.4999999999) / 100))
                            .or(Y.eq(400 * int((Y + 0.4999999999) / 400))),
                    ),
            )?;
        }
        // 245 LET LAST=CODE "303232332323"(M)+(M=2 AND LEAP)
        if zx.line(245)? {
            #[rustfmt::skip]
            zx.set(LAST, code(text("303232332323").slice(M)) + M.eq(2).and(LEAP))?;
        }
        // 250 IF D<=LAST THEN GOTO 300
        if zx.line(250)? && zx.test(D.le(LAST))? {
            zx.goto(300)?;
            break;
        }
        // 255 PRINT AT 8,11;"  ";AT 10,11;"  ";AT 12,11;"    ";AT 19,0;E$;AT 19,0;M$;" HAS ";LAST;" DAYS."
        if zx.line(255)? {
            zx.at(8, 11)?;
            zx.print("  ")?;
            zx.at(10, 11)?;
            zx.print("  ")?;
            zx.at(12, 11)?;
            zx.print("    ")?;
            zx.at(19, 0)?;
            zx.print(E_STR)?;
            zx.at(19, 0)?;
            zx.print(M_STR)?;
            zx.print(" HAS ")?;
            zx.print(LAST)?;
            zx.println(" DAYS.")?;
        }
        // 260 GOTO 150
        if zx.line(260)? {
            zx.goto(150)?;
            continue;
        }
        break;
    }
    // 300 REM THE CONGRUENCE
    zx.line(300)?;
    // 310 LET YEAR=Y-(M<3)
    if zx.line(310)? {
        zx.set(YEAR, Y - M.lt(3))?;
    }
    // 320 LET MONTH=M+12*(M<3)
    if zx.line(320)? {
        zx.set(MONTH, M + 12 * M.lt(3))?;
    }
    // 330 LET CENTURY=INT ((YEAR+.5)/100)
    if zx.line(330)? {
        zx.set(CENTURY, int((YEAR + 0.4999999999) / 100))?;
    }
    // 340 LET W=D+INT ((13*MONTH+13.5)/5)+YEAR+INT (YEAR/4)-CENTURY+INT (CENTURY/4)+5
    if zx.line(340)? {
        #[rustfmt::skip]
        zx.set(
            W,
            D + int((13 * MONTH + 13.5) / 5) + YEAR + int(YEAR / 4) - CENTURY
                + int(CENTURY / 4) + 5,
        )?;
    }
    // 350 LET W=W-7*INT ((W+.5)/7)
    if zx.line(350)? {
        zx.set(W, W - 7 * int((W + 0.4999999999) / 7))?;
    }
    Ok(())
}

fn from_line_400(zx: &mut Basic) -> Flow {
    // 400 REM SHOW THE MONTH
    zx.line(400)?;
    // 405 CLS
    if zx.line(405)? {
        zx.cls()?;
    }
    // 410 LET I=W+1
    if zx.line(410)? {
        zx.set(I, W + 1)?;
    }
    // 415 GOSUB 800
    if zx.line(415)? {
        zx.gosub(800)?;
    }
    // 420 PRINT T$;AT 2,0;N$;" WAS BORN ON A";AT 3,0;W$;", AND SO";AT 4,0;V$(W+1)
    if zx.line(420)? {
        zx.print(T_STR)?;
        zx.at(2, 0)?;
        zx.print(N_STR)?;
        zx.print(" WAS BORN ON A")?;
        zx.at(3, 0)?;
        zx.print(W_STR)?;
        zx.print(", AND SO")?;
        zx.at(4, 0)?;
        zx.println(V_STR.at(W + 1))?;
    }
    // 425 PRINT AT 6,16-LEN M$/2;M$;AT 7,1;"\::\::%M%O\::\::%T%U\::\::%W%E\::\::%T%H\::\::%F%R\::\::%S%A\::\::%S%U\::\::"
    if zx.line(425)? {
        zx.at(6, 16 - len(M_STR) / 2)?;
        zx.print(M_STR)?;
        zx.at(7, 1)?;
        #[rustfmt::skip]
        zx.println(
            r"\::\::%M%O\::\::%T%U\::\::%W%E\::\::%T%H\::\::%F%R\::\::%S%A\::\::%S%U\::\::",
        )?;
    }
    // 430 FOR I=8 TO 18
    if zx.line(430)? {
        zx.for_to(I, 8, 18)?;
    }
    loop {
        // 435 PRINT AT I,1;"\: ";TAB 30;"\ :"
        if zx.line(435)? {
            zx.at(I, 1)?;
            zx.print(r"\: ")?;
            zx.tab(30)?;
            zx.println(r"\ :")?;
        }
        // 440 NEXT I
        if zx.line(440)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 445 PRINT AT 19,1;"\:.\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\.:"
    if zx.line(445)? {
        zx.at(19, 1)?;
        #[rustfmt::skip]
        zx.println(
            r"\:.\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\.:",
        )?;
    }
    // 450 LET X=W-D+36
    if zx.line(450)? {
        zx.set(X, W - D + 36)?;
    }
    // 455 LET X=3+4*(X-7*INT ((X+.5)/7))
    if zx.line(455)? {
        zx.set(X, 3 + 4 * (X - 7 * int((X + 0.4999999999) / 7)))?;
    }
    // 460 LET ROW=8
    if zx.line(460)? {
        zx.set(ROW, 8)?;
    }
    // 465 FOR I=1 TO LAST
    if zx.line(465)? {
        zx.for_to(I, 1, LAST)?;
    }
    loop {
        // 470 LET D$=C$(I+I-1 TO I+I)
        if zx.line(470)? {
            zx.set(D_STR, C_STR.at(span(I + I - 1, I + I)))?;
        }
        // 475 IF I=D THEN LET D$=CHR$ (CODE D$+128)+CHR$ (CODE D$(2)+128)
        if zx.line(475)? && zx.test(I.eq(D))? {
            zx.set(D_STR, chr(code(D_STR) + 128) + chr(code(D_STR.at(2)) + 128))?;
        }
        // 480 PRINT AT ROW,X;D$
        if zx.line(480)? {
            zx.at(ROW, X)?;
            zx.println(D_STR)?;
        }
        // 485 LET X=X+4
        if zx.line(485)? {
            zx.set(X, X + 4)?;
        }
        // 490 IF X>27 THEN LET ROW=ROW+2
        if zx.line(490)? && zx.test(X.gt(27))? {
            zx.set(ROW, ROW + 2)?;
        }
        // 495 IF X>27 THEN LET X=3
        if zx.line(495)? && zx.test(X.gt(27))? {
            zx.set(X, 3)?;
        }
        // 500 NEXT I
        if zx.line(500)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 600 PRINT AT 21,0;"ANOTHER BIRTHDAY? Y OR N."
    if zx.line(600)? {
        zx.at(21, 0)?;
        zx.println("ANOTHER BIRTHDAY? Y OR N.")?;
    }
    loop {
        // 610 INPUT A$
        if zx.line(610)? {
            zx.input(A_STR)?;
        }
        // 620 IF A$="Y" OR A$="YES" THEN GOTO 100
        if zx.line(620)? && zx.test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.goto(100);
        }
        // 630 IF A$<>"N" AND A$<>"NO" THEN GOTO 610
        if zx.line(630)? && zx.test(A_STR.ne("N").and(A_STR.ne("NO")))? {
            zx.goto(610)?;
            continue;
        }
        break;
    }
    // 640 PRINT AT 21,0;"MANY HAPPY RETURNS.             "
    if zx.line(640)? {
        zx.at(21, 0)?;
        zx.println("MANY HAPPY RETURNS.             ")?;
    }
    // 650 STOP
    if zx.line(650)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_700(zx: &mut Basic) -> Flow {
    // 700 REM ASK FOR Q$, FROM LOW TO HIGH
    zx.line(700)?;
    // 710 PRINT AT 21,0;E$;AT 21,0;"WHICH ";Q$;", AS A NUMBER?"
    if zx.line(710)? {
        zx.at(21, 0)?;
        zx.print(E_STR)?;
        zx.at(21, 0)?;
        zx.print("WHICH ")?;
        zx.print(Q_STR)?;
        zx.println(", AS A NUMBER?")?;
    }
    loop {
        // 720 INPUT A$
        if zx.line(720)? {
            zx.input(A_STR)?;
        }
        // 730 GOSUB 900
        if zx.line(730)? {
            zx.gosub(900)?;
        }
        // 740 IF N>=LOW AND N<=HIGH THEN GOTO 770
        if zx.line(740)? && zx.test(N.ge(LOW).and(N.le(HIGH)))? {
            zx.goto(770)?;
            break;
        }
        // 750 PRINT AT 21,0;E$;AT 21,0;"A ";Q$;" FROM ";LOW;" TO ";HIGH;"."
        if zx.line(750)? {
            zx.at(21, 0)?;
            zx.print(E_STR)?;
            zx.at(21, 0)?;
            zx.print("A ")?;
            zx.print(Q_STR)?;
            zx.print(" FROM ")?;
            zx.print(LOW)?;
            zx.print(" TO ")?;
            zx.print(HIGH)?;
            zx.println(".")?;
        }
        // 760 GOTO 720
        if zx.line(760)? {
            zx.goto(720)?;
            continue;
        }
        break;
    }
    // 770 PRINT AT ROW,11;A$
    if zx.line(770)? {
        zx.at(ROW, 11)?;
        zx.println(A_STR)?;
    }
    // 780 LET ROW=ROW+2
    if zx.line(780)? {
        zx.set(ROW, ROW + 2)?;
    }
    // 790 RETURN
    if zx.line(790)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_800(zx: &mut Basic) -> Flow {
    // 800 REM LET W$ BE NAME I, WITHOUT ITS PADDING
    zx.line(800)?;
    // 810 LET W$=L$(9*I-8 TO 9*I)
    if zx.line(810)? {
        zx.set(W_STR, L_STR.at(span(9 * I - 8, 9 * I)))?;
    }
    loop {
        // 820 IF W$(LEN W$)<>" " THEN RETURN
        if zx.line(820)? && zx.test(W_STR.at(len(W_STR)).ne(" "))? {
            return zx.ret();
        }
        // 830 LET W$=W$( TO LEN W$-1)
        if zx.line(830)? {
            zx.set(W_STR, W_STR.at(span_to(len(W_STR) - 1)))?;
        }
        // 840 GOTO 820
        if zx.line(840)? {
            zx.goto(820)?;
            continue;
        }
        break;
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

fn subroutine_2000(zx: &mut Basic) -> Flow {
    // 2000 REM THE TABLES
    zx.line(2000)?;
    // 2010 DIM E$(32)
    if zx.line(2010)? {
        zx.dim(E_STR, 32)?;
    }
    // 2020 LET T$="\::\::\::\::\::\::%*\::%D%A%Y\::%O%F\::%T%H%E\::%W%E%E%K\::%*\::\::\::\::\::\::\::"
    if zx.line(2020)? {
        #[rustfmt::skip]
        zx.set(
            T_STR,
            r"\::\::\::\::\::\::%*\::%D%A%Y\::%O%F\::%T%H%E\::%W%E%E%K\::%*\::\::\::\::\::\::\::",
        )?;
    }
    // 2030 LET L$="MONDAY   TUESDAY  WEDNESDAYTHURSDAY FRIDAY   SATURDAY SUNDAY   "
    if zx.line(2030)? {
        #[rustfmt::skip]
        zx.set(L_STR, "MONDAY   TUESDAY  WEDNESDAYTHURSDAY FRIDAY   SATURDAY SUNDAY   ")?;
    }
    // 2040 LET L$=L$+"JANUARY  FEBRUARY MARCH    APRIL    MAY      JUNE     JULY     AUGUST   SEPTEMBEROCTOBER  NOVEMBER DECEMBER "
    if zx.line(2040)? {
        #[rustfmt::skip]
        zx.set(
            L_STR,
            L_STR
                + "JANUARY  FEBRUARY MARCH    APRIL    MAY      JUNE     JULY     AUGUST   SEPTEMBEROCTOBER  NOVEMBER DECEMBER ",
        )?;
    }
    // 2050 LET C$=" 1 2 3 4 5 6 7 8 910111213141516171819202122232425262728293031"
    if zx.line(2050)? {
        #[rustfmt::skip]
        zx.set(C_STR, " 1 2 3 4 5 6 7 8 910111213141516171819202122232425262728293031")?;
    }
    // 2060 DIM V$(7,32)
    if zx.line(2060)? {
        zx.dim(V_STR, (7, 32))?;
    }
    // 2070 LET V$(1)="IS FAIR OF FACE."
    if zx.line(2070)? {
        zx.set(V_STR.at(1), "IS FAIR OF FACE.")?;
    }
    // 2080 LET V$(2)="IS FULL OF GRACE."
    if zx.line(2080)? {
        zx.set(V_STR.at(2), "IS FULL OF GRACE.")?;
    }
    // 2090 LET V$(3)="IS FULL OF WOE."
    if zx.line(2090)? {
        zx.set(V_STR.at(3), "IS FULL OF WOE.")?;
    }
    // 2100 LET V$(4)="HAS FAR TO GO."
    if zx.line(2100)? {
        zx.set(V_STR.at(4), "HAS FAR TO GO.")?;
    }
    // 2110 LET V$(5)="IS LOVING AND GIVING."
    if zx.line(2110)? {
        zx.set(V_STR.at(5), "IS LOVING AND GIVING.")?;
    }
    // 2120 LET V$(6)="WORKS HARD FOR A LIVING."
    if zx.line(2120)? {
        zx.set(V_STR.at(6), "WORKS HARD FOR A LIVING.")?;
    }
    // 2130 LET V$(7)="IS BONNY, BLITHE AND GOOD."
    if zx.line(2130)? {
        zx.set(V_STR.at(7), "IS BONNY, BLITHE AND GOOD.")?;
    }
    // 2140 RETURN
    if zx.line(2140)? {
        return zx.ret();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Day of the Week";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Find the day of the week on which you were born, and see that month's calendar.";
    let game = game.about(about);
    let keys = [("newline", "give the name, day, month or year you typed")];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
