// Translated by recomp81. To change it, edit the ZX81 program.

// Day of the Week, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// Zeller's congruence gives the day of the week in the Gregorian calendar. It
// starts each year in March, so that a leap day comes last.
//   D, M, Y  the date
//   LAST     the number of days in its month
//   W        its day of the week, from 0 for Monday
//   L$       the names of the days and then the months, nine characters each
//   V$(W+1)  that day's line of the nursery rhyme

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// DAY OF THE WEEK
fn day_of_the_week(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOSUB 2000
    zx.line(20).gosub(2000, the_tables)?;
    zx.continue_in(ask_for_a_name)
}

/// ASK FOR A NAME AND A DATE
fn ask_for_a_name(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 105 CLS
    zx.line(105).cls()?;
    // 110 PRINT T$;AT 2,0;"ON WHAT DAY WERE YOU BORN? TYPE";TAB 0;"EACH ANSWER, THEN PRESS ENTER."
    zx.line(110)
        .println((
            T_STR,
            at(2, 0),
            "ON WHAT DAY WERE YOU BORN? TYPE",
            tab(0),
            "EACH ANSWER, THEN PRESS ENTER.",
        ))?;
    // 115 PRINT AT 6,2;"\::%N%A%M%E\::\::";AT 8,2;"\::%D%A%Y\::\::\::";AT 10,2;"\::%M%O%N%T%H\::";AT 12,2;
    //     "\::%Y%E%A%R\::\::"
    zx.line(115)
        .println((
            at(6, 2),
            r"\::%N%A%M%E\::\::",
            at(8, 2),
            r"\::%D%A%Y\::\::\::",
            at(10, 2),
            r"\::%M%O%N%T%H\::",
            at(12, 2),
            r"\::%Y%E%A%R\::\::",
        ))?;
    // 120 PRINT AT 21,0;"WHAT IS YOUR NAME?"
    zx.line(120).println((at(21, 0), "WHAT IS YOUR NAME?"))?;
    loop {
        // 125 INPUT N$
        zx.line(125).input(N_STR)?;
        // 130 IF N$<>"" AND LEN N$<=16 THEN GOTO 145
        if zx.line(130).goto_if(N_STR.ne("").and(len(N_STR).le(16)), 145)? {
            break;
        }
        // 135 PRINT AT 21,0;"A NAME OF 1 TO 16 LETTERS."
        zx.line(135).println((at(21, 0), "A NAME OF 1 TO 16 LETTERS."))?;
        // 140 GOTO 125
        zx.line(140).goto(125)?;
    }
    // 145 PRINT AT 6,11;N$
    zx.line(145).println((at(6, 11), N_STR))?;
    loop {
        // 150 LET Q$="DAY"
        zx.line(150).set(Q_STR, "DAY")?;
        // 155 LET LOW=1
        zx.line(155).set(LOW, 1)?;
        // 160 LET HIGH=31
        zx.line(160).set(HIGH, 31)?;
        // 165 LET ROW=8
        zx.line(165).set(ROW, 8)?;
        // 170 GOSUB 700
        zx.line(170).gosub(700, ask_for_q)?;
        // 175 LET D=N
        zx.line(175).set(D, N)?;
        // 180 LET Q$="MONTH"
        zx.line(180).set(Q_STR, "MONTH")?;
        // 185 LET HIGH=12
        zx.line(185).set(HIGH, 12)?;
        // 190 GOSUB 700
        zx.line(190).gosub(700, ask_for_q)?;
        // 195 LET M=N
        zx.line(195).set(M, N)?;
        // 200 LET Q$="YEAR"
        zx.line(200).set(Q_STR, "YEAR")?;
        // 205 LET LOW=1700
        zx.line(205).set(LOW, 1700)?;
        // 210 LET HIGH=9999
        zx.line(210).set(HIGH, 9999)?;
        // 215 GOSUB 700
        zx.line(215).gosub(700, ask_for_q)?;
        // 220 LET Y=N
        zx.line(220).set(Y, N)?;
        // 225 LET I=7+M
        zx.line(225).set(I, 7 + M)?;
        // 230 GOSUB 800
        zx.line(230).gosub(800, let_w_be_name_i)?;
        // 235 LET M$=W$+" "+A$
        zx.line(235).set(M_STR, W_STR + " " + A_STR)?;
        // 240 LET LEAP=Y=4*INT (Y/4) AND (Y<>100*INT ((Y+.5)/100) OR Y=400*INT ((Y+.5)/400))
        zx.line(240)
            .set(
                LEAP,
                Y
                    .eq(4 * int(Y / 4))
                    .and(
                        Y
                            .ne(100 * int((Y + 0.5) / 100))
                            .or(Y.eq(400 * int((Y + 0.5) / 400))),
                    ),
            )?;
        // The codes of the digits 0 to 3 are 28 to 31, which are the lengths of months.
        // 245 LET LAST=CODE "303232332323"(M)+(M=2 AND LEAP)
        zx.line(245).set(LAST, code(text("303232332323").slice(M)) + M.eq(2).and(LEAP))?;
        // 250 IF D<=LAST THEN GOTO 300
        if zx.line(250).test(D.le(LAST))? {
            return zx.then().goto_in(300, the_congruence);
        }
        // 255 PRINT AT 8,11;"  ";AT 10,11;"  ";AT 12,11;"    ";AT 19,0;E$;AT 19,0;M$;" HAS ";LAST;" DAYS."
        zx.line(255)
            .println((
                at(8, 11),
                "  ",
                at(10, 11),
                "  ",
                at(12, 11),
                "    ",
                at(19, 0),
                E_STR,
                at(19, 0),
                M_STR,
                " HAS ",
                LAST,
                " DAYS.",
            ))?;
        // 260 GOTO 150
        zx.line(260).goto(150)?;
    }
}

/// THE CONGRUENCE
///
/// Adding a half before dividing keeps INT clear of rounding errors.
fn the_congruence(mut zx: Runner) -> Flow {
    zx.line(300).rem()?;
    // 310 LET YEAR=Y-(M<3)
    zx.line(310).set(YEAR, Y - M.lt(3))?;
    // 320 LET MONTH=M+12*(M<3)
    zx.line(320).set(MONTH, M + 12 * M.lt(3))?;
    // 330 LET CENTURY=INT ((YEAR+.5)/100)
    zx.line(330).set(CENTURY, int((YEAR + 0.5) / 100))?;
    // 340 LET W=D+INT ((13*MONTH+13.5)/5)+YEAR+INT (YEAR/4)-CENTURY+INT (CENTURY/4)+5
    zx.line(340)
        .set(
            W,
            D + int((13 * MONTH + 13.5) / 5) + YEAR + int(YEAR / 4) - CENTURY
                + int(CENTURY / 4) + 5,
        )?;
    // 350 LET W=W-7*INT ((W+.5)/7)
    zx.line(350).set(W, W - 7 * int((W + 0.5) / 7))?;
    zx.continue_in(show_the_month)
}

/// SHOW THE MONTH
fn show_the_month(mut zx: Runner) -> Flow {
    zx.line(400).rem()?;
    // 405 CLS
    zx.line(405).cls()?;
    // 410 LET I=W+1
    zx.line(410).set(I, W + 1)?;
    // 415 GOSUB 800
    zx.line(415).gosub(800, let_w_be_name_i)?;
    // 420 PRINT T$;AT 2,0;N$;" WAS BORN ON A";AT 3,0;W$;", AND SO";AT 4,0;V$(W+1)
    zx.line(420)
        .println((
            T_STR,
            at(2, 0),
            N_STR,
            " WAS BORN ON A",
            at(3, 0),
            W_STR,
            ", AND SO",
            at(4, 0),
            V_STR.at(W + 1),
        ))?;
    // 425 PRINT AT 6,16-LEN M$/2;M$;AT 7,1;"\::\::%M%O\::\::%T%U\::\::%W%E\::\::%T%H\::\::%F%R\::\::%S%A\:
    //     :\::%S%U\::\::"
    zx.line(425)
        .println((
            at(6, 16 - len(M_STR) / 2),
            M_STR,
            at(7, 1),
            r"\::\::%M%O\::\::%T%U\::\::%W%E\::\::%T%H\::\::%F%R\::\::%S%A\::\::%S%U\::\::",
        ))?;
    // 430 FOR I=8 TO 18, up to 440 NEXT I
    while zx.lines(430, 440).for_to(I, 8, 18)? {
        // 435 PRINT AT I,1;"\: ";TAB 30;"\ :"
        zx.line(435).println((at(I, 1), r"\: ", tab(30), r"\ :"))?;
    }
    // 445 PRINT AT 19,1;"\:.\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..
    //     \..\..\.:"
    zx.line(445)
        .println((
            at(19, 1),
            r"\:.\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\.:",
        ))?;
    // 450 LET X=W-D+36
    zx.line(450).set(X, W - D + 36)?;
    // 455 LET X=3+4*(X-7*INT ((X+.5)/7))
    zx.line(455).set(X, 3 + 4 * (X - 7 * int((X + 0.5) / 7)))?;
    // 460 LET ROW=8
    zx.line(460).set(ROW, 8)?;
    // 465 FOR I=1 TO LAST, up to 500 NEXT I
    while zx.lines(465, 500).for_to(I, 1, LAST)? {
        // 470 LET D$=C$(I+I-1 TO I+I)
        zx.line(470).set(D_STR, C_STR.at(span(I + I - 1, I + I)))?;
        // 475 IF I=D THEN LET D$=CHR$ (CODE D$+128)+CHR$ (CODE D$(2)+128)
        if zx.line(475).test(I.eq(D))? {
            zx.then().set(D_STR, chr(code(D_STR) + 128) + chr(code(D_STR.at(2)) + 128))?;
        }
        // 480 PRINT AT ROW,X;D$
        zx.line(480).println((at(ROW, X), D_STR))?;
        // 485 LET X=X+4
        zx.line(485).set(X, X + 4)?;
        // 490 IF X>27 THEN LET ROW=ROW+2
        if zx.line(490).test(X.gt(27))? {
            zx.then().set(ROW, ROW + 2)?;
        }
        // 495 IF X>27 THEN LET X=3
        if zx.line(495).test(X.gt(27))? {
            zx.then().set(X, 3)?;
        }
    }
    // 600 PRINT AT 21,0;"ANOTHER BIRTHDAY? Y OR N."
    zx.line(600).println((at(21, 0), "ANOTHER BIRTHDAY? Y OR N."))?;
    loop {
        // 610 INPUT A$
        zx.line(610).input(A_STR)?;
        // 620 IF A$="Y" OR A$="YES" THEN GOTO 100
        if zx.line(620).test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.then().goto_in(100, ask_for_a_name);
        }
        // 630 IF A$<>"N" AND A$<>"NO" THEN GOTO 610
        if !zx.line(630).goto_if(A_STR.ne("N").and(A_STR.ne("NO")), 610)? {
            break;
        }
    }
    // 640 PRINT AT 21,0;"MANY HAPPY RETURNS.             "
    zx.line(640).println((at(21, 0), "MANY HAPPY RETURNS.             "))?;
    // 650 STOP
    zx.line(650).stop()
}

/// ASK FOR Q$, FROM LOW TO HIGH
fn ask_for_q(mut zx: Runner) -> Flow {
    zx.line(700).rem()?;
    // 710 PRINT AT 21,0;E$;AT 21,0;"WHICH ";Q$;", AS A NUMBER?"
    zx.line(710)
        .println((at(21, 0), E_STR, at(21, 0), "WHICH ", Q_STR, ", AS A NUMBER?"))?;
    loop {
        // 720 INPUT A$
        zx.line(720).input(A_STR)?;
        // 730 GOSUB 900
        zx.line(730).gosub(900, read_a_as_a_whole_number)?;
        // 740 IF N>=LOW AND N<=HIGH THEN GOTO 770
        if zx.line(740).goto_if(N.ge(LOW).and(N.le(HIGH)), 770)? {
            break;
        }
        // 750 PRINT AT 21,0;E$;AT 21,0;"A ";Q$;" FROM ";LOW;" TO ";HIGH;"."
        zx.line(750)
            .println((
                at(21, 0),
                E_STR,
                at(21, 0),
                "A ",
                Q_STR,
                " FROM ",
                LOW,
                " TO ",
                HIGH,
                ".",
            ))?;
        // 760 GOTO 720
        zx.line(760).goto(720)?;
    }
    // 770 PRINT AT ROW,11;A$
    zx.line(770).println((at(ROW, 11), A_STR))?;
    // 780 LET ROW=ROW+2
    zx.line(780).set(ROW, ROW + 2)?;
    // 790 RETURN
    zx.line(790).ret()
}

/// LET W$ BE NAME I, WITHOUT ITS PADDING
fn let_w_be_name_i(mut zx: Runner) -> Flow {
    zx.line(800).rem()?;
    // 810 LET W$=L$(9*I-8 TO 9*I)
    zx.line(810).set(W_STR, L_STR.at(span(9 * I - 8, 9 * I)))?;
    loop {
        // 820 IF W$(LEN W$)<>" " THEN RETURN
        if zx.line(820).test(W_STR.at(len(W_STR)).ne(" "))? {
            return zx.then().ret();
        }
        // 830 LET W$=W$( TO LEN W$-1)
        zx.line(830).set(W_STR, W_STR.at(span_to(len(W_STR) - 1)))?;
        // 840 GOTO 820
        zx.line(840).goto(820)?;
    }
}

/// READ A$ AS A WHOLE NUMBER N, OR 0 IF IT IS NOT ONE
fn read_a_as_a_whole_number(mut zx: Runner) -> Flow {
    zx.line(900).rem()?;
    // 910 LET N=0
    zx.line(910).set(N, 0)?;
    // 920 IF A$="" OR LEN A$>5 THEN RETURN
    if zx.line(920).test(A_STR.eq("").or(len(A_STR).gt(5)))? {
        return zx.then().ret();
    }
    // 930 FOR I=1 TO LEN A$, up to 950 NEXT I
    while zx.lines(930, 950).for_to(I, 1, len(A_STR))? {
        // 940 IF A$(I)<"0" OR A$(I)>"9" THEN RETURN
        if zx.line(940).test(A_STR.at(I).lt("0").or(A_STR.at(I).gt("9")))? {
            return zx.then().ret();
        }
    }
    // 960 LET N=VAL A$
    zx.line(960).set(N, val(A_STR))?;
    // 970 RETURN
    zx.line(970).ret()
}

/// THE TABLES
fn the_tables(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 DIM E$(32)
    zx.line(2010).dim(E_STR, 32)?;
    // 2020 LET T$="\::\::\::\::\::\::%*\::%D%A%Y\::%O%F\::%T%H%E\::%W%E%E%K\::%*\::\::\::\::\::\::\::"
    zx.line(2020)
        .set(
            T_STR,
            r"\::\::\::\::\::\::%*\::%D%A%Y\::%O%F\::%T%H%E\::%W%E%E%K\::%*\::\::\::\::\::\::\::",
        )?;
    // 2030 LET L$="MONDAY   TUESDAY  WEDNESDAYTHURSDAY FRIDAY   SATURDAY SUNDAY   "
    zx.line(2030)
        .set(L_STR, "MONDAY   TUESDAY  WEDNESDAYTHURSDAY FRIDAY   SATURDAY SUNDAY   ")?;
    // 2040 LET L$=L$+"JANUARY  FEBRUARY MARCH    APRIL    MAY      JUNE     JULY     AUGUST
    //     SEPTEMBEROCTOBER  NOVEMBER DECEMBER "
    zx.line(2040)
        .set(
            L_STR,
            L_STR
                + concat!(
                    "JANUARY  FEBRUARY MARCH    APRIL",
                    "    MAY      JUNE     JULY     A",
                    "UGUST   SEPTEMBEROCTOBER  NOVEMB",
                    "ER DECEMBER ",
                ),
        )?;
    // 2050 LET C$=" 1 2 3 4 5 6 7 8 910111213141516171819202122232425262728293031"
    zx.line(2050)
        .set(C_STR, " 1 2 3 4 5 6 7 8 910111213141516171819202122232425262728293031")?;
    // 2060 DIM V$(7,32)
    zx.line(2060).dim(V_STR, (7, 32))?;
    // 2070 LET V$(1)="IS FAIR OF FACE."
    zx.line(2070).set(V_STR.at(1), "IS FAIR OF FACE.")?;
    // 2080 LET V$(2)="IS FULL OF GRACE."
    zx.line(2080).set(V_STR.at(2), "IS FULL OF GRACE.")?;
    // 2090 LET V$(3)="IS FULL OF WOE."
    zx.line(2090).set(V_STR.at(3), "IS FULL OF WOE.")?;
    // 2100 LET V$(4)="HAS FAR TO GO."
    zx.line(2100).set(V_STR.at(4), "HAS FAR TO GO.")?;
    // 2110 LET V$(5)="IS LOVING AND GIVING."
    zx.line(2110).set(V_STR.at(5), "IS LOVING AND GIVING.")?;
    // 2120 LET V$(6)="WORKS HARD FOR A LIVING."
    zx.line(2120).set(V_STR.at(6), "WORKS HARD FOR A LIVING.")?;
    // 2130 LET V$(7)="IS BONNY, BLITHE AND GOOD."
    zx.line(2130).set(V_STR.at(7), "IS BONNY, BLITHE AND GOOD.")?;
    // 2140 RETURN
    zx.line(2140).ret()
}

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

const REGIONS: &[(u16, Region)] = &[
    (10, day_of_the_week),
    (100, ask_for_a_name),
    (300, the_congruence),
    (400, show_the_month),
    (700, ask_for_q),
    (800, let_w_be_name_i),
    (900, read_a_as_a_whole_number),
    (2000, the_tables),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Day of the Week", include_bytes!("game.p"))
        .about(
            "Find the day of the week on which you were born, and see that month's calendar.",
        )
        .keys(&[("newline", "give the name, day, month or year you typed")])
        .pace(&[(Span::All, Speed::Quick)])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
