// Translated by recomp81. To change it, edit the ZX81 program.

// Roulette, after Alistair Ogilvy's game.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// A bet covers the numbers from LOW to HIGH in steps of GAP, which is 2 for
// odds or evens. A win returns the stake times 36 over the count of numbers,
// rounded down, so the zero is the bank's edge.
//   W$          the 37 pockets in order round the wheel, two characters each
//   R(P), C(P)  where the ball is drawn when it is beside pocket P
//   P           the pocket that the ball is beside

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// ROULETTE
fn roulette(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOTO 2000
    zx.line(20).goto_in(2000, lay_out_the_wheel)
}

/// RUN THE BALL
///
/// The numbers flash by at the hub as the ball runs from pocket FIRST to GOAL.
fn run_the_ball(mut zx: Runner) -> Flow {
    zx.line(30).rem()?;
    // 40 FOR I=FIRST TO GOAL STEP PACE, up to 80 NEXT I
    while zx.lines(40, 80).for_step(I, FIRST, GOAL, PACE)? {
        // 50 PRINT AT R(P),C(P);" ";AT R(I),C(I);"*";AT 7,15;W$(I+I-1 TO I+I)
        zx.line(50)
            .println((
                at(R_ARRAY.at(P), C_ARRAY.at(P)),
                " ",
                at(R_ARRAY.at(I), C_ARRAY.at(I)),
                "*",
                at(7, 15),
                W_STR.at(span(I + I - 1, I + I)),
            ))?;
        // 60 LET P=I
        zx.line(60).set(P, I)?;
    }
    // 90 RETURN
    zx.line(90).ret()
}

/// A NEW PURSE
fn a_new_purse(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 LET PURSE=100
    zx.line(110).set(PURSE, 100)?;
    // 120 LET SPUN=0
    zx.line(120).set(SPUN, 0)?;
    // 130 PRINT AT 20,0;"REACH $10000 TO BREAK THE BANK. "
    zx.line(130).println((at(20, 0), "REACH $10000 TO BREAK THE BANK. "))?;
    // 140 GOSUB 800
    zx.line(140).gosub(800, show_the_purse)?;
    zx.continue_in(ask_for_the_numbers)
}

/// ASK FOR THE NUMBERS
fn ask_for_the_numbers(mut zx: Runner) -> Flow {
    zx.line(200).rem()?;
    // 205 PRINT AT 21,0;"WHAT DO YOU BET ON? Q QUITS.    "
    zx.line(205).println((at(21, 0), "WHAT DO YOU BET ON? Q QUITS.    "))?;
    loop {
        // 210 INPUT B$
        zx.line(210).input(B_STR)?;
        // 215 IF B$="Q" THEN GOTO 620
        if zx.line(215).test(B_STR.eq("Q"))? {
            return zx.then().goto_in(620, from_line_620);
        }
        // 220 LET GAP=2
        zx.line(220).set(GAP, 2)?;
        // 225 LET LOW=(B$="ODD" OR B$="ODDS")+2*(B$="EVEN" OR B$="EVENS")
        zx.line(225)
            .set(
                LOW,
                B_STR.eq("ODD").or(B_STR.eq("ODDS"))
                    + 2 * B_STR.eq("EVEN").or(B_STR.eq("EVENS")),
            )?;
        // 230 LET HIGH=34+LOW
        zx.line(230).set(HIGH, 34 + LOW)?;
        // 235 IF LOW THEN GOTO 300
        if zx.line(235).test(LOW)? {
            return zx.then().goto_in(300, ask_for_the_stake);
        }
        // 240 IF LEN B$>5 THEN GOTO 290
        if !zx.line(240).goto_if(len(B_STR).gt(5), 290)? {
            // 245 LET GAP=1
            zx.line(245).set(GAP, 1)?;
            // 250 FOR J=1 TO LEN B$, up to 254 NEXT J
            while zx.lines(250, 254).for_to(J, 1, len(B_STR))? {
                // 252 IF B$(J)="-" THEN GOTO 260
                if zx.line(252).goto_if(B_STR.at(J).eq("-"), 260)? {
                    break;
                }
            }
            // 260 LET A$=B$( TO J-1)
            zx.line(260).set(A_STR, B_STR.at(span_to(J - 1)))?;
            // 262 GOSUB 900
            zx.line(262).gosub(900, read_a_as_a_whole_number)?;
            // 264 LET LOW=N
            zx.line(264).set(LOW, N)?;
            // 270 LET A$=B$(J+1 TO )
            zx.line(270).set(A_STR, B_STR.at(span_from(J + 1)))?;
            // 272 IF J<=LEN B$ THEN GOSUB 900
            if zx.line(272).test(J.le(len(B_STR)))? {
                zx.then().gosub(900, read_a_as_a_whole_number)?;
            }
            // 274 LET HIGH=N
            zx.line(274).set(HIGH, N)?;
            // 280 IF LOW>0 AND LOW<=HIGH AND HIGH<37 THEN GOTO 300
            if zx.line(280).test(LOW.gt(0).and(LOW.le(HIGH)).and(HIGH.lt(37)))? {
                return zx.then().goto_in(300, ask_for_the_stake);
            }
        }
        // 290 PRINT AT 20,0;"TRY 17, 1-12, ODD OR EVEN.      "
        zx.line(290).println((at(20, 0), "TRY 17, 1-12, ODD OR EVEN.      "))?;
        // 295 GOTO 210
        zx.line(295).goto(210)?;
    }
}

/// ASK FOR THE STAKE
fn ask_for_the_stake(mut zx: Runner) -> Flow {
    zx.line(300).rem()?;
    // 310 LET COUNT=(HIGH-LOW)/GAP+1
    zx.line(310).set(COUNT, (HIGH - LOW) / GAP + 1)?;
    // 320 PRINT AT 20,0;E$;E$;AT 20,0;B$;" PAYS ";INT (360/COUNT)/10;" TIMES THE STAKE.";AT 21,0;
    //     "HOW MANY DOLLARS?"
    zx.line(320)
        .println((
            at(20, 0),
            E_STR,
            E_STR,
            at(20, 0),
            B_STR,
            " PAYS ",
            int(360 / COUNT) / 10,
            " TIMES THE STAKE.",
            at(21, 0),
            "HOW MANY DOLLARS?",
        ))?;
    loop {
        // 330 INPUT A$
        zx.line(330).input(A_STR)?;
        // 335 IF A$="Q" THEN GOTO 620
        if zx.line(335).test(A_STR.eq("Q"))? {
            return zx.then().goto_in(620, from_line_620);
        }
        // 340 GOSUB 900
        zx.line(340).gosub(900, read_a_as_a_whole_number)?;
        // 350 IF N>0 AND N<=PURSE THEN GOTO 400
        if zx.line(350).test(N.gt(0).and(N.le(PURSE)))? {
            return zx.then().goto_in(400, spin);
        }
        // 360 PRINT AT 21,0;"WHOLE DOLLARS, 1 TO ";PURSE;"."
        zx.line(360).println((at(21, 0), "WHOLE DOLLARS, 1 TO ", PURSE, "."))?;
        // 370 GOTO 330
        zx.line(370).goto(330)?;
    }
}

/// SPIN
fn spin(mut zx: Runner) -> Flow {
    zx.line(400).rem()?;
    // 410 IF NOT SPUN THEN RAND
    if zx.line(410).test(not(SPUN))? {
        zx.then().rand(0)?;
    }
    // 420 LET SPUN=1
    zx.line(420).set(SPUN, 1)?;
    // 430 PRINT AT 20,0;E$;E$;AT 20,0;"$";A$;" ON ";B$;". NO MORE BETS."
    zx.line(430)
        .println((
            at(20, 0),
            E_STR,
            E_STR,
            at(20, 0),
            "$",
            A_STR,
            " ON ",
            B_STR,
            ". NO MORE BETS.",
        ))?;
    // 435 LET FIRST=1
    zx.line(435).set(FIRST, 1)?;
    // 440 LET GOAL=37
    zx.line(440).set(GOAL, 37)?;
    // 445 LET PACE=4
    zx.line(445).set(PACE, 4)?;
    // 450 GOSUB 30
    zx.line(450).gosub(30, run_the_ball)?;
    // 455 LET GOAL=INT (RND*37)+1
    zx.line(455).set(GOAL, int(RND * 37) + 1)?;
    // 460 LET PACE=3
    zx.line(460).set(PACE, 3)?;
    // 465 GOSUB 30
    zx.line(465).gosub(30, run_the_ball)?;
    // 470 LET FIRST=P
    zx.line(470).set(FIRST, P)?;
    // 473 LET PACE=1
    zx.line(473).set(PACE, 1)?;
    // 476 GOSUB 30
    zx.line(476).gosub(30, run_the_ball)?;
    // 480 LET BALL=VAL W$(P+P-1 TO P+P)
    zx.line(480).set(BALL, val(W_STR.at(span(P + P - 1, P + P))))?;
    zx.continue_in(settle_up)
}

/// SETTLE UP
fn settle_up(mut zx: Runner) -> Flow {
    zx.line(500).rem()?;
    // 510 LET K=(BALL-LOW)/GAP
    zx.line(510).set(K, (BALL - LOW) / GAP)?;
    // 520 LET BACK=INT (N*36/COUNT+.01) AND BALL>=LOW AND BALL<=HIGH AND K=INT K
    zx.line(520)
        .set(
            BACK,
            int(N * 36 / COUNT + 0.01)
                .and(BALL.ge(LOW))
                .and(BALL.le(HIGH))
                .and(K.eq(int(K))),
        )?;
    // 530 LET PURSE=PURSE-N+BACK
    zx.line(530).set(PURSE, PURSE - N + BACK)?;
    // 540 PRINT AT 20,0;E$;AT 20,0;"IT IS ";BALL;". ";
    zx.line(540).print((at(20, 0), E_STR, at(20, 0), "IT IS ", BALL, ". "))?;
    // 550 IF BACK>N THEN PRINT "\::%Y%O%U\::%W%I%N\:: $";BACK-N
    if zx.line(550).test(BACK.gt(N))? {
        zx.then().println((r"\::%Y%O%U\::%W%I%N\:: $", BACK - N))?;
    }
    // 555 IF BACK=N THEN PRINT "YOUR STAKE COMES BACK."
    if zx.line(555).test(BACK.eq(N))? {
        zx.then().println("YOUR STAKE COMES BACK.")?;
    }
    // 560 IF NOT BACK THEN PRINT "YOU LOSE $";A$;"."
    if zx.line(560).test(not(BACK))? {
        zx.then().println(("YOU LOSE $", A_STR, "."))?;
    }
    // 570 GOSUB 800
    zx.line(570).gosub(800, show_the_purse)?;
    // 580 IF PURSE>0 AND PURSE<10000 THEN GOTO 200
    if zx.line(580).test(PURSE.gt(0).and(PURSE.lt(10000)))? {
        return zx.then().goto_in(200, ask_for_the_numbers);
    }
    zx.continue_in(the_game_is_over)
}

/// THE GAME IS OVER
fn the_game_is_over(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 610 PRINT AT 19,0;"YOU HAVE LOST EVERYTHING." AND PURSE=0;"YOU HAVE BROKEN THE BANK." AND PURSE>0
    zx.line(610)
        .println((
            at(19, 0),
            text("YOU HAVE LOST EVERYTHING.").and(PURSE.eq(0)),
            text("YOU HAVE BROKEN THE BANK.").and(PURSE.gt(0)),
        ))?;
    zx.continue_in(from_line_620)
}

fn from_line_620(mut zx: Runner) -> Flow {
    // 620 PRINT AT 21,0;"ANOTHER GAME? Y OR N.           "
    zx.line(620).println((at(21, 0), "ANOTHER GAME? Y OR N.           "))?;
    'line_680: {
        if zx.resuming_from(680) {
            break 'line_680;
        }
        loop {
            // 630 INPUT A$
            zx.line(630).input(A_STR)?;
            // 640 IF A$="N" OR A$="NO" OR A$="Q" THEN GOTO 680
            if zx
                .line(640)
                .goto_if(A_STR.eq("N").or(A_STR.eq("NO")).or(A_STR.eq("Q")), 680)?
            {
                break 'line_680;
            }
            // 650 IF A$<>"Y" AND A$<>"YES" THEN GOTO 630
            if !zx.line(650).goto_if(A_STR.ne("Y").and(A_STR.ne("YES")), 630)? {
                break;
            }
        }
        // 660 PRINT AT 19,0;E$
        zx.line(660).println((at(19, 0), E_STR))?;
        // 670 GOTO 100
        return zx.line(670).goto_in(100, a_new_purse);
    }
    // 680 PRINT AT 21,0;"THANK YOU FOR PLAYING.          "
    zx.line(680).println((at(21, 0), "THANK YOU FOR PLAYING.          "))?;
    // 690 STOP
    zx.line(690).stop()
}

/// SHOW THE PURSE
fn show_the_purse(mut zx: Runner) -> Flow {
    zx.line(800).rem()?;
    // 810 PRINT AT 11,11;"PURSE $";PURSE;"    "
    zx.line(810).println((at(11, 11), "PURSE $", PURSE, "    "))?;
    // 820 RETURN
    zx.line(820).ret()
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

/// LAY OUT THE WHEEL
fn lay_out_the_wheel(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 FAST
    zx.line(2010).fast()?;
    // 2020 LET P=1
    zx.line(2020).set(P, 1)?;
    // 2030 DIM R(37)
    zx.line(2030).dim(R_ARRAY, 37)?;
    // 2040 DIM C(37)
    zx.line(2040).dim(C_ARRAY, 37)?;
    // 2050 LET W$="1235 326 0321519 421 2251734 62713361130 82310 5241633 1201431 9221829 728"
    zx.line(2050)
        .set(
            W_STR,
            "1235 326 0321519 421 2251734 62713361130 82310 5241633 1201431 9221829 728",
        )?;
    // 2060 DIM E$(32)
    zx.line(2060).dim(E_STR, 32)?;
    // 2070 PRINT "\::\::\::\::\::\::%*\::%R\::%O\::%U\::%L\::%E\::%T\::%T\::%E\::%*\::\::\::\::\::\::\::"
    zx.line(2070)
        .println(
            r"\::\::\::\::\::\::%*\::%R\::%O\::%U\::%L\::%E\::%T\::%T\::%E\::%*\::\::\::\::\::\::\::",
        )?;
    // The pockets run clockwise: 9 along the top, 10 down, 8 back and 10 up.
    // 2080 LET BLACK=0
    zx.line(2080).set(BLACK, 0)?;
    // 2085 LET Y=2
    zx.line(2085).set(Y, 2)?;
    // 2090 FOR X=3 TO 27 STEP 3, up to 2115 NEXT X
    while zx.lines(2090, 2115).for_step(X, 3, 27, 3)? {
        // 2100 LET R(P)=3
        zx.line(2100).set(R_ARRAY.at(P), 3)?;
        // 2105 LET C(P)=X+1
        zx.line(2105).set(C_ARRAY.at(P), X + 1)?;
        // 2110 GOSUB 2400
        zx.line(2110).gosub(2400, draw_pocket_p_at_y)?;
    }
    // 2120 FOR Y=3 TO 12, up to 2140 NEXT Y
    while zx.lines(2120, 2140).for_to(Y, 3, 12)? {
        // 2125 LET R(P)=Y
        zx.line(2125).set(R_ARRAY.at(P), Y)?;
        // 2130 LET C(P)=29
        zx.line(2130).set(C_ARRAY.at(P), 29)?;
        // 2135 GOSUB 2400
        zx.line(2135).gosub(2400, draw_pocket_p_at_y)?;
    }
    // 2145 FOR X=26 TO 5 STEP -3, up to 2165 NEXT X
    while zx.lines(2145, 2165).for_step(X, 26, 5, -3)? {
        // 2150 LET R(P)=12
        zx.line(2150).set(R_ARRAY.at(P), 12)?;
        // 2155 LET C(P)=X+1
        zx.line(2155).set(C_ARRAY.at(P), X + 1)?;
        // 2160 GOSUB 2400
        zx.line(2160).gosub(2400, draw_pocket_p_at_y)?;
    }
    // 2170 LET X=0
    zx.line(2170).set(X, 0)?;
    // 2175 FOR Y=12 TO 3 STEP -1, up to 2195 NEXT Y
    while zx.lines(2175, 2195).for_step(Y, 12, 3, -1)? {
        // 2180 LET R(P)=Y
        zx.line(2180).set(R_ARRAY.at(P), Y)?;
        // 2185 LET C(P)=2
        zx.line(2185).set(C_ARRAY.at(P), 2)?;
        // 2190 GOSUB 2400
        zx.line(2190).gosub(2400, draw_pocket_p_at_y)?;
    }
    // 2200 LET P=1
    zx.line(2200).set(P, 1)?;
    // 2210 PRINT AT 5,12;" \..\..\..\..\..\.. ";TAB 12;"\.:\:'    \':\:.";TAB 12;"\::\:  -- \ :\::";
    //     TAB 12;"\':\:.    \.:\:'";TAB 12;" \''\''\''\''\''\'' "
    zx.line(2210)
        .println((
            at(5, 12),
            r" \..\..\..\..\..\.. ",
            tab(12),
            r"\.:\:'    \':\:.",
            tab(12),
            r"\::\:  -- \ :\::",
            tab(12),
            r"\':\:.    \.:\:'",
            tab(12),
            r" \''\''\''\''\''\'' ",
        ))?;
    // 2220 PRINT AT 15,0;"%1%7       ONE NUMBER, 1 TO 36";AT 16,0;"%1%-%1%2     ANY RANGE, LOW TO HIGH";
    //     AT 17,0;"%O%D%D %E%V%E%N ZERO IS NEITHER"
    zx.line(2220)
        .println((
            at(15, 0),
            "%1%7       ONE NUMBER, 1 TO 36",
            at(16, 0),
            "%1%-%1%2     ANY RANGE, LOW TO HIGH",
            at(17, 0),
            "%O%D%D %E%V%E%N ZERO IS NEITHER",
        ))?;
    // 2230 SLOW
    zx.line(2230).slow()?;
    // 2240 GOTO 100
    zx.line(2240).goto_in(100, a_new_purse)
}

/// DRAW POCKET P AT Y,X
///
/// Black pockets are inverse. They alternate with red on each side of the zero.
fn draw_pocket_p_at_y(mut zx: Runner) -> Flow {
    zx.line(2400).rem()?;
    // 2410 PRINT AT Y,X;CHR$ (CODE W$(P+P-1)+BLACK);CHR$ (CODE W$(P+P)+BLACK)
    zx.line(2410)
        .println((
            at(Y, X),
            chr(code(W_STR.at(P + P - 1)) + BLACK),
            chr(code(W_STR.at(P + P)) + BLACK),
        ))?;
    // 2420 IF P<>5 THEN LET BLACK=128-BLACK
    if zx.line(2420).test(P.ne(5))? {
        zx.then().set(BLACK, 128 - BLACK)?;
    }
    // 2430 LET P=P+1
    zx.line(2430).set(P, P + 1)?;
    // 2440 RETURN
    zx.line(2440).ret()
}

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

const REGIONS: &[(u16, Region)] = &[
    (10, roulette),
    (30, run_the_ball),
    (100, a_new_purse),
    (200, ask_for_the_numbers),
    (300, ask_for_the_stake),
    (400, spin),
    (500, settle_up),
    (600, the_game_is_over),
    (620, from_line_620),
    (800, show_the_purse),
    (900, read_a_as_a_whole_number),
    (2000, lay_out_the_wheel),
    (2400, draw_pocket_p_at_y),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Roulette", include_bytes!("game.p"))
        .about(
            "Stake your $100 on a number, a range, odds or evens, and watch the ball run.",
        )
        .keys(
            &[
                (
                    "newline",
                    "give the bet you typed (17, 1-12, ODD or EVEN), then the stake",
                ),
                ("Q", "leave the table"),
            ],
        )
        .pace(&[(Span::All, Speed::Quick), (Span::Lines(30, 90), Speed::Real)])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
