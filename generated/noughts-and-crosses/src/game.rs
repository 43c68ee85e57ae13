// Translated by recomp81. To change it, edit the ZX81 program.

// Noughts and Crosses, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// The ZX81 always opens in the centre, square 9. The others are numbered clockwise.
// The display file is the board: a square is free while PEEK finds its number there.
//   R(P), C(P)  the row and column of the middle of square P
//   A(P)        the address of that place in the display file
//   L$          the eight lines, as three squares each
//   T(P,1..3)   the lines through square P; a side has only two, so its third is
//               line 9, which is always blocked
//   S(L)        the marks in line L: 1 for each X and 4 for each O
//   W(S+1)      what the ZX81 gains by playing in a line whose marks make S

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// NOUGHTS AND CROSSES
fn noughts_and_crosses(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 FAST
    zx.line(20).fast()?;
    // 30 GOSUB 2000
    zx.line(30).gosub(2000, lay_out_the_screen)?;
    zx.continue_in(a_new_round)
}

/// A NEW ROUND
fn a_new_round(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 FAST
    zx.line(110).fast()?;
    // 120 DIM S(9)
    zx.line(120).dim(S_ARRAY, 9)?;
    // 125 LET S(9)=5
    zx.line(125).set(S_ARRAY.at(9), 5)?;
    // 130 FOR P=1 TO 8, up to 160 NEXT P
    while zx.lines(130, 160).for_to(P, 1, 8)? {
        // 140 PRINT AT R(P)-1,C(P)-1;"   ";AT R(P),C(P)-1;" ";CHR$ (28+P);" ";AT R(P)+1,C(P)-1;"   "
        zx.line(140)
            .println((
                at(R_ARRAY.at(P) - 1, C_ARRAY.at(P) - 1),
                "   ",
                at(R_ARRAY.at(P), C_ARRAY.at(P) - 1),
                " ",
                chr(28 + P),
                " ",
                at(R_ARRAY.at(P) + 1, C_ARRAY.at(P) - 1),
                "   ",
            ))?;
        // 150 IF P>4 THEN LET S(P)=1
        if zx.line(150).test(P.gt(4))? {
            zx.then().set(S_ARRAY.at(P), 1)?;
        }
    }
    // 170 GOSUB 800
    zx.line(170).gosub(800, draw_a_cross_in_square_p)?;
    // 180 PRINT AT 17,28;WINS;AT 18,28;DRAWS;AT 21,0;"TYPE ITS NUMBER, THEN ENTER.    "
    zx.line(180)
        .println((
            at(17, 28),
            WINS,
            at(18, 28),
            DRAWS,
            at(21, 0),
            "TYPE ITS NUMBER, THEN ENTER.    ",
        ))?;
    // 190 SLOW
    zx.line(190).slow()?;
    // 200 FOR M=1 TO 4, up to 530 NEXT M
    while zx.lines(200, 530).for_to(M, 1, 4)? {
        // 210 REM THE PLAYER MOVES
        zx.line(210).rem()?;
        // 220 PRINT AT 20,0;"YOUR TURN. WHICH SQUARE?        "
        zx.line(220).println((at(20, 0), "YOUR TURN. WHICH SQUARE?        "))?;
        loop {
            // 230 INPUT A$
            zx.line(230).input(A_STR)?;
            // 240 LET P=CODE A$-28
            zx.line(240).set(P, code(A_STR) - 28)?;
            // 250 IF LEN A$=1 AND P>0 AND P<9 THEN GOTO 280
            if !zx.line(250).goto_if(len(A_STR).eq(1).and(P.gt(0)).and(P.lt(9)), 280)? {
                // 260 PRINT AT 20,0;"THE SQUARES ARE 1 TO 8.         "
                zx.line(260).println((at(20, 0), "THE SQUARES ARE 1 TO 8.         "))?;
                // 270 GOTO 230
                zx.line(270).goto(230)?;
                continue;
            }
            // 280 IF PEEK A(P)=28+P THEN GOTO 310
            if zx.line(280).goto_if(peek(A_ARRAY.at(P)).eq(28 + P), 310)? {
                break;
            }
            // 290 PRINT AT 20,0;"THAT SQUARE IS TAKEN.           "
            zx.line(290).println((at(20, 0), "THAT SQUARE IS TAKEN.           "))?;
            // 300 GOTO 230
            zx.line(300).goto(230)?;
        }
        // 310 IF M=1 THEN RAND
        if zx.line(310).test(M.eq(1))? {
            zx.then().rand(0)?;
        }
        // 320 PRINT AT R(P)-1,C(P)-1;"\.'\''\'.";AT R(P),C(P)-1;"\:  \ :";AT R(P)+1,C(P)-1;"\'.\..\.'";
        //     AT 20,0;"MY TURN.                        "
        zx.line(320)
            .println((
                at(R_ARRAY.at(P) - 1, C_ARRAY.at(P) - 1),
                r"\.'\''\'.",
                at(R_ARRAY.at(P), C_ARRAY.at(P) - 1),
                r"\:  \ :",
                at(R_ARRAY.at(P) + 1, C_ARRAY.at(P) - 1),
                r"\'.\..\.'",
                at(20, 0),
                "MY TURN.                        ",
            ))?;
        // 330 LET MARK=4
        zx.line(330).set(MARK, 4)?;
        // 340 GOSUB 900
        zx.line(340).gosub(900, count_the_mark_in_its_lines)?;
        // RND only chooses between squares that are equally good.
        // 400 REM THE ZX81 MOVES
        zx.line(400).rem()?;
        // 410 LET BEST=-1
        zx.line(410).set(BEST, -1)?;
        // 420 FOR I=1 TO 8, up to 480 NEXT I
        while zx.lines(420, 480).for_to(I, 1, 8)? {
            // 430 IF PEEK A(I)<>28+I THEN GOTO 480
            if !zx.line(430).goto_if(peek(A_ARRAY.at(I)).ne(28 + I), 480)? {
                // 440 LET V=W(S(T(I,1))+1)+W(S(T(I,2))+1)+W(S(T(I,3))+1)+RND
                zx.line(440)
                    .set(
                        V,
                        W_ARRAY.at(S_ARRAY.at(T_ARRAY.at((I, 1))) + 1)
                            + W_ARRAY.at(S_ARRAY.at(T_ARRAY.at((I, 2))) + 1)
                            + W_ARRAY.at(S_ARRAY.at(T_ARRAY.at((I, 3))) + 1) + RND,
                    )?;
                // 450 IF V<BEST THEN GOTO 480
                if !zx.line(450).goto_if(V.lt(BEST), 480)? {
                    // 460 LET BEST=V
                    zx.line(460).set(BEST, V)?;
                    // 470 LET P=I
                    zx.line(470).set(P, I)?;
                }
            }
        }
        // 490 GOSUB 800
        zx.line(490).gosub(800, draw_a_cross_in_square_p)?;
        // 500 LET MARK=1
        zx.line(500).set(MARK, 1)?;
        // 510 GOSUB 900
        zx.line(510).gosub(900, count_the_mark_in_its_lines)?;
        // 520 IF BEST>=W(3) THEN GOTO 600
        if zx.line(520).test(BEST.ge(W_ARRAY.at(3)))? {
            return zx.then().goto_in(600, light_up_the_winning_line);
        }
    }
    // 540 LET DRAWS=DRAWS+1
    zx.line(540).set(DRAWS, DRAWS + 1)?;
    // 550 PRINT AT 20,0;"\::\::\::\::\::%A\::%D%R%A%W%.\::%W%E%L%L\::%D%E%F%E%N%D%E%D\::\::\::\::\::\::"
    zx.line(550)
        .println((
            at(20, 0),
            r"\::\::\::\::\::%A\::%D%R%A%W%.\::%W%E%L%L\::%D%E%F%E%N%D%E%D\::\::\::\::\::\::",
        ))?;
    // 560 GOTO 720
    zx.line(560).goto_in(720, from_line_720)
}

/// LIGHT UP THE WINNING LINE
///
/// Stars are poked round each cross. The rows of the display file are 33 bytes apart.
fn light_up_the_winning_line(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 605 PRINT AT 20,0;"\::\::\::\::\::%T%H%R%E%E\::%I%N\::%A\::%R%O%W%:\::%I\::%W%I%N\::\::\::\::\::\::"
    zx.line(605)
        .println((
            at(20, 0),
            r"\::\::\::\::\::%T%H%R%E%E\::%I%N\::%A\::%R%O%W%:\::%I\::%W%I%N\::\::\::\::\::\::",
        ))?;
    // 610 FOR L=1 TO 8
    zx.line(610).for_to(L, 1, 8)?;
    // 615 IF S(L)<>3 THEN NEXT L
    while zx.line(615).next_if(S_ARRAY.at(L).ne(3), L)? {}
    // 620 FOR I=3*L-2 TO 3*L, up to 690 NEXT I
    while zx.lines(620, 690).for_to(I, 3 * L - 2, 3 * L)? {
        // 630 LET MIDDLE=A(CODE L$(I)-28)
        zx.line(630).set(MIDDLE, A_ARRAY.at(code(L_STR.at(I)) - 28))?;
        // 640 POKE MIDDLE-33,CODE "*"
        zx.line(640).poke(MIDDLE - 33, code("*"))?;
        // 650 POKE MIDDLE-1,CODE "*"
        zx.line(650).poke(MIDDLE - 1, code("*"))?;
        // 660 POKE MIDDLE,CODE "%*"
        zx.line(660).poke(MIDDLE, code("%*"))?;
        // 670 POKE MIDDLE+1,CODE "*"
        zx.line(670).poke(MIDDLE + 1, code("*"))?;
        // 680 POKE MIDDLE+33,CODE "*"
        zx.line(680).poke(MIDDLE + 33, code("*"))?;
    }
    // 710 LET WINS=WINS+1
    zx.line(710).set(WINS, WINS + 1)?;
    zx.continue_in(from_line_720)
}

fn from_line_720(mut zx: Runner) -> Flow {
    // 720 PRINT AT 17,28;WINS;AT 18,28;DRAWS;AT 21,0;"ANOTHER ROUND? Y OR N.          "
    zx.line(720)
        .println((
            at(17, 28),
            WINS,
            at(18, 28),
            DRAWS,
            at(21, 0),
            "ANOTHER ROUND? Y OR N.          ",
        ))?;
    loop {
        // 730 INPUT A$
        zx.line(730).input(A_STR)?;
        // 740 IF A$="Y" OR A$="YES" THEN GOTO 100
        if zx.line(740).test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.then().goto_in(100, a_new_round);
        }
        // 750 IF A$<>"N" AND A$<>"NO" THEN GOTO 730
        if !zx.line(750).goto_if(A_STR.ne("N").and(A_STR.ne("NO")), 730)? {
            break;
        }
    }
    // 760 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(760).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 770 STOP
    zx.line(770).stop()
}

/// DRAW A CROSS IN SQUARE P
fn draw_a_cross_in_square_p(mut zx: Runner) -> Flow {
    zx.line(800).rem()?;
    // 810 PRINT AT R(P)-1,C(P)-1;"\'. \.'";AT R(P),C(P)-1;" \:: ";AT R(P)+1,C(P)-1;"\.' \'."
    zx.line(810)
        .println((
            at(R_ARRAY.at(P) - 1, C_ARRAY.at(P) - 1),
            r"\'. \.'",
            at(R_ARRAY.at(P), C_ARRAY.at(P) - 1),
            r" \:: ",
            at(R_ARRAY.at(P) + 1, C_ARRAY.at(P) - 1),
            r"\.' \'.",
        ))?;
    // 820 RETURN
    zx.line(820).ret()
}

/// COUNT THE MARK IN ITS LINES
fn count_the_mark_in_its_lines(mut zx: Runner) -> Flow {
    zx.line(900).rem()?;
    // 910 FOR I=1 TO 3, up to 940 NEXT I
    while zx.lines(910, 940).for_to(I, 1, 3)? {
        // 920 LET L=T(P,I)
        zx.line(920).set(L, T_ARRAY.at((P, I)))?;
        // 930 IF L<9 THEN LET S(L)=S(L)+MARK
        if zx.line(930).test(L.lt(9))? {
            zx.then().set(S_ARRAY.at(L), S_ARRAY.at(L) + MARK)?;
        }
    }
    // 950 RETURN
    zx.line(950).ret()
}

/// LAY OUT THE SCREEN
fn lay_out_the_screen(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 CLS
    zx.line(2010).cls()?;
    // 2020 PRINT "\::\::\::\::\::\::%N%O%U%G%H%T%S\::%A%N%D\::%C%R%O%S%S%E%S\::\::\::\::\::\::\::"
    zx.line(2020)
        .println(
            r"\::\::\::\::\::\::%N%O%U%G%H%T%S\::%A%N%D\::%C%R%O%S%S%E%S\::\::\::\::\::\::\::",
        )?;
    // 2030 FOR Y=2 TO 18, up to 2050 NEXT Y
    while zx.lines(2030, 2050).for_to(Y, 2, 18)? {
        // 2040 PRINT AT Y,6;"\##     \##"
        zx.line(2040).println((at(Y, 6), r"\##     \##"))?;
    }
    // 2060 PRINT AT 7,1;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##";AT 13,1;
    //     "\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##"
    zx.line(2060)
        .println((
            at(7, 1),
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
            at(13, 1),
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
        ))?;
    // 2070 PRINT AT 2,20;"I AM X, AND";AT 3,20;"I GO FIRST.";AT 5,20;"YOU ARE O."
    zx.line(2070)
        .println((
            at(2, 20),
            "I AM X, AND",
            at(3, 20),
            "I GO FIRST.",
            at(5, 20),
            "YOU ARE O.",
        ))?;
    // 2080 PRINT AT 7,20;"THREE IN A";AT 8,20;"ROW WINS.";AT 10,20;"CAN YOU HOLD";AT 11,20;"ME TO A";
    //     AT 12,20;"DRAW?"
    zx.line(2080)
        .println((
            at(7, 20),
            "THREE IN A",
            at(8, 20),
            "ROW WINS.",
            at(10, 20),
            "CAN YOU HOLD",
            at(11, 20),
            "ME TO A",
            at(12, 20),
            "DRAW?",
        ))?;
    // 2090 PRINT AT 17,20;"MY WINS";AT 18,20;"DRAWS"
    zx.line(2090).println((at(17, 20), "MY WINS", at(18, 20), "DRAWS"))?;
    // 2100 LET WINS=0
    zx.line(2100).set(WINS, 0)?;
    // 2110 LET DRAWS=0
    zx.line(2110).set(DRAWS, 0)?;
    zx.continue_in(make_the_tables)
}

/// MAKE THE TABLES
///
/// D_FILE points at a NEWLINE, and each row is 32 characters and another NEWLINE.
fn make_the_tables(mut zx: Runner) -> Flow {
    zx.line(2200).rem()?;
    // 2210 DIM R(9)
    zx.line(2210).dim(R_ARRAY, 9)?;
    // 2220 DIM C(9)
    zx.line(2220).dim(C_ARRAY, 9)?;
    // 2230 DIM A(9)
    zx.line(2230).dim(A_ARRAY, 9)?;
    // 2240 DIM T(9,3)
    zx.line(2240).dim(T_ARRAY, (9, 3))?;
    // 2250 FOR P=1 TO 9, up to 2320 NEXT P
    while zx.lines(2250, 2320).for_to(P, 1, 9)? {
        // 2260 LET R(P)=4+6*VAL "000122211"(P)
        zx.line(2260).set(R_ARRAY.at(P), 4 + 6 * val(text("000122211").slice(P)))?;
        // 2270 LET C(P)=3+6*VAL "012221001"(P)
        zx.line(2270).set(C_ARRAY.at(P), 3 + 6 * val(text("012221001").slice(P)))?;
        // 2280 LET A(P)=PEEK 16396+256*PEEK 16397+1+33*R(P)+C(P)
        zx.line(2280)
            .set(
                A_ARRAY.at(P),
                peek(16396) + 256 * peek(16397) + 1 + 33 * R_ARRAY.at(P) + C_ARRAY.at(P),
            )?;
        // 2290 FOR I=1 TO 3, up to 2310 NEXT I
        while zx.lines(2290, 2310).for_to(I, 1, 3)? {
            // 2300 LET T(P,I)=CODE "145169127289235369347489999"(3*P-3+I)-28
            zx.line(2300)
                .set(
                    T_ARRAY.at((P, I)),
                    code(text("145169127289235369347489999").slice(3 * P - 3 + I)) - 28,
                )?;
        }
    }
    // 2330 LET L$="123345567781195296397498"
    zx.line(2330).set(L_STR, "123345567781195296397498")?;
    // Best is to win, then to block, then to threaten.
    // 2340 DIM W(13)
    zx.line(2340).dim(W_ARRAY, 13)?;
    // 2350 LET W(3)=200
    zx.line(2350).set(W_ARRAY.at(3), 200)?;
    // 2360 LET W(9)=50
    zx.line(2360).set(W_ARRAY.at(9), 50)?;
    // 2370 LET W(2)=6
    zx.line(2370).set(W_ARRAY.at(2), 6)?;
    // 2380 LET W(5)=2
    zx.line(2380).set(W_ARRAY.at(5), 2)?;
    // 2390 LET W(1)=2
    zx.line(2390).set(W_ARRAY.at(1), 2)?;
    // 2400 RETURN
    zx.line(2400).ret()
}

const A_ARRAY: Array = array('A');
const A_STR: StringVariable = string('A');
const BEST: Variable = variable("BEST");
const C_ARRAY: Array = array('C');
const DRAWS: Variable = variable("DRAWS");
const I: Variable = variable("I");
const L: Variable = variable("L");
const L_STR: StringVariable = string('L');
const M: Variable = variable("M");
const MARK: Variable = variable("MARK");
const MIDDLE: Variable = variable("MIDDLE");
const P: Variable = variable("P");
const R_ARRAY: Array = array('R');
const S_ARRAY: Array = array('S');
const T_ARRAY: Array = array('T');
const V: Variable = variable("V");
const WINS: Variable = variable("WINS");
const W_ARRAY: Array = array('W');
const Y: Variable = variable("Y");

const REGIONS: &[(u16, Region)] = &[
    (10, noughts_and_crosses),
    (100, a_new_round),
    (600, light_up_the_winning_line),
    (720, from_line_720),
    (800, draw_a_cross_in_square_p),
    (900, count_the_mark_in_its_lines),
    (2000, lay_out_the_screen),
    (2200, make_the_tables),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new(
            "Noughts and Crosses",
            include_bytes!("game.p"),
        )
        .about("Try to hold the ZX81 to a draw when it always opens in the centre.")
        .keys(&[("newline", "enter the number of a free square, 1 to 8")])
        .pace(&[(Span::All, Speed::Quick)])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
