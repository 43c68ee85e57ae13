// Translated by recomp81. To change it, edit the ZX81 program.

// Breakout, after Clifford Ramshaw's game.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
//   X, Y    the ball's column, which goes in halves, and its row
//   U, V    what is added to them at each move
//   B$(X+X) its picture, in the left or the right half of a character
//   P       the column of the paddle, which is four wide
//   W(R,C)  1 once the brick in row R, place C has gone
//
// One PRINT draws the ball and then rubs out where it was, so it is never missing.
// X is kept 0.2 short of each half, so that AT and B$ both round it the right way.
// The ball leaves the paddle at a random angle.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// BREAKOUT
fn breakout(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOTO 1000
    zx.line(20).goto_in(1000, the_title)
}

/// MOVE THE PADDLE AND THE BALL
fn move_the_paddle_and_the_ball(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    loop {
        // 110 LET K=CODE INKEY$
        zx.line(110).set(K, code(INKEY))?;
        // 120 IF K THEN GOTO 310
        if zx.line(120).test(K)? {
            return zx.then().goto_in(310, the_paddle);
        }
        // 130 IF ABS (X-12.55)>11 THEN LET U=ABS U*SGN (12-X)
        if zx.line(130).test(abs(X - 12.55).gt(11))? {
            zx.then().set(U, abs(U) * sgn(12 - X))?;
        }
        // 150 LET X=X+U
        zx.line(150).set(X, X + U)?;
        // 160 LET Y=Y+V
        zx.line(160).set(Y, Y + V)?;
        // 170 PRINT AT Y,X;B$(X+X);AT Y-V,X-U;" "
        zx.line(170).println((at(Y, X), B_STR.at(X + X), at(Y - V, X - U), " "))?;
        // 180 IF Y<4 THEN GOSUB 400
        if zx.line(180).test(Y.lt(4))? {
            zx.then().gosub(400, among_the_bricks)?;
        }
        // 190 IF Y<17 THEN GOTO 110
        if zx.line(190).goto_if(Y.lt(17), 110)? {
            continue;
        }
        // 200 IF X<P-1 OR X>P+4 THEN GOTO 700
        if zx.line(200).test(X.lt(P - 1).or(X.gt(P + 4)))? {
            return zx.then().goto_in(700, the_ball_is_out_of_play);
        }
        // 210 GOSUB 600
        zx.line(210).gosub(600, up_at_a_random_angle)?;
        // 220 GOTO 110
        zx.line(220).goto(110)?;
    }
}

/// THE PADDLE: 63 IS Z AND 50 IS M
fn the_paddle(mut zx: Runner) -> Flow {
    zx.line(300).rem()?;
    // 310 IF K=63 THEN GOTO 360
    if !zx.line(310).goto_if(K.eq(63), 360)? {
        // 320 IF K<>50 OR P=21 THEN GOTO 130
        if zx.line(320).test(K.ne(50).or(P.eq(21)))? {
            return zx.then().goto_in(130, move_the_paddle_and_the_ball);
        }
        // 330 PRINT AT 18,P;"  \''\''\''\''"
        zx.line(330).println((at(18, P), r"  \''\''\''\''"))?;
        // 340 LET P=P+2
        zx.line(340).set(P, P + 2)?;
        // 350 GOTO 130
        return zx.line(350).goto_in(130, move_the_paddle_and_the_ball);
    }
    // 360 IF P=1 THEN GOTO 130
    if zx.line(360).test(P.eq(1))? {
        return zx.then().goto_in(130, move_the_paddle_and_the_ball);
    }
    // 370 LET P=P-2
    zx.line(370).set(P, P - 2)?;
    // 380 PRINT AT 18,P;"\''\''\''\''  "
    zx.line(380).println((at(18, P), r"\''\''\''\''  "))?;
    // 390 GOTO 130
    zx.line(390).goto_in(130, move_the_paddle_and_the_ball)
}

/// AMONG THE BRICKS
fn among_the_bricks(mut zx: Runner) -> Flow {
    zx.line(400).rem()?;
    // 420 LET C=INT ((X+3.25)/4)
    zx.line(420).set(C, int((X + 3.25) / 4))?;
    // 430 IF Y=1 THEN LET V=1
    if zx.line(430).test(Y.eq(1))? {
        zx.then().set(V, 1)?;
    }
    // 440 IF W(Y,C) THEN RETURN
    if zx.line(440).test(W_ARRAY.at((Y, C)))? {
        return zx.then().ret();
    }
    // 450 LET W(Y,C)=1
    zx.line(450).set(W_ARRAY.at((Y, C)), 1)?;
    // 460 LET V=1
    zx.line(460).set(V, 1)?;
    // 470 PRINT AT Y,4*C-3;"    ";AT Y,X;B$(X+X)
    zx.line(470).println((at(Y, 4 * C - 3), "    ", at(Y, X), B_STR.at(X + X)))?;
    // 480 LET LEFT=LEFT-1
    zx.line(480).set(LEFT, LEFT - 1)?;
    // 490 PRINT AT 5,28;CHR$ (28+(LEFT>9));CHR$ (28+LEFT-(10 AND LEFT>9))
    zx.line(490)
        .println((
            at(5, 28),
            chr(28 + LEFT.gt(9)),
            chr(28 + LEFT - num(10).and(LEFT.gt(9))),
        ))?;
    // With the wall gone, the ball is made to fall out of play.
    // 500 IF LEFT=0 THEN GOTO 530
    if !zx.line(500).goto_if(LEFT.eq(0), 530)? {
        // 520 RETURN
        return zx.line(520).ret();
    }
    // 530 LET P=-9
    zx.line(530).set(P, -9)?;
    // 540 PRINT AT Y,X;" "
    zx.line(540).println((at(Y, X), " "))?;
    // 550 LET Y=17
    zx.line(550).set(Y, 17)?;
    // 560 RETURN
    zx.line(560).ret()
}

/// UP AT A RANDOM ANGLE
fn up_at_a_random_angle(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 610 LET V=-1
    zx.line(610).set(V, -1)?;
    // 620 LET U=INT (RND*4)-2
    zx.line(620).set(U, int(RND * 4) - 2)?;
    // 630 LET U=(U+(U>=0))/2
    zx.line(630).set(U, (U + U.ge(0)) / 2)?;
    // 640 RETURN
    zx.line(640).ret()
}

/// THE BALL IS OUT OF PLAY
fn the_ball_is_out_of_play(mut zx: Runner) -> Flow {
    zx.line(700).rem()?;
    // 710 PRINT AT Y,X;" "
    zx.line(710).println((at(Y, X), " "))?;
    // 720 IF LEFT=0 THEN PRINT AT 20,0;"\::%Y%O%U\::%W%I%N\:: THE WALL IS DOWN."
    if zx.line(720).test(LEFT.eq(0))? {
        zx.then().println((at(20, 0), r"\::%Y%O%U\::%W%I%N\:: THE WALL IS DOWN."))?;
    }
    // 730 IF LEFT=0 THEN GOTO 800
    if !zx.line(730).goto_if(LEFT.eq(0), 800)? {
        // 740 LET BALLS=BALLS-1
        zx.line(740).set(BALLS, BALLS - 1)?;
        // 750 PRINT AT 9,29;CHR$ (28+BALLS)
        zx.line(750).println((at(9, 29), chr(28 + BALLS)))?;
        // 760 IF BALLS THEN GOTO 1400
        if zx.line(760).test(BALLS)? {
            return zx.then().goto_in(1400, serve_from_the_paddle);
        }
        // 770 PRINT AT 20,0;"GAME OVER: NO BALLS ARE LEFT."
        zx.line(770).println((at(20, 0), "GAME OVER: NO BALLS ARE LEFT."))?;
    }
    // 800 REM ANOTHER ROUND?
    zx.line(800).rem()?;
    // 810 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    zx.line(810).println((at(21, 0), "ANOTHER ROUND? Y OR N.          "))?;
    loop {
        // 820 LET K$=INKEY$
        zx.line(820).set(K_STR, INKEY)?;
        // 830 IF K$="Y" THEN GOTO 1200
        if zx.line(830).test(K_STR.eq("Y"))? {
            return zx.then().goto_in(1200, a_new_round);
        }
        // 840 IF K$<>"N" THEN GOTO 820
        if !zx.line(840).goto_if(K_STR.ne("N"), 820)? {
            break;
        }
    }
    // 850 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(850).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 860 STOP
    zx.line(860).stop()
}

/// THE TITLE
fn the_title(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 PRINT "\::\::\::\::\::\::\::\::\::\::\::\::%B%R%E%A%K%O%U%T\::\::\::\::\::\::\::\::\::\::\::\::
    //     "
    zx.line(1010)
        .println(
            r"\::\::\::\::\::\::\::\::\::\::\::\::%B%R%E%A%K%O%U%T\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 1020 PRINT AT 3,4;"\::\::\::\::\##\##\##\##\::\::\::\::    \::\::\::\::\##\##\##\##"
    zx.line(1020)
        .println((
            at(3, 4),
            r"\::\::\::\::\##\##\##\##\::\::\::\::    \::\::\::\::\##\##\##\##",
        ))?;
    // 1030 PRINT AT 4,4;"            \. "
    zx.line(1030).println((at(4, 4), r"            \. "))?;
    // 1040 PRINT AT 5,4;"       \..\..\..\.."
    zx.line(1040).println((at(5, 4), r"       \..\..\..\.."))?;
    // 1050 PRINT AT 8,0;"KNOCK ALL 18 BRICKS OUT OF THE"
    zx.line(1050).println((at(8, 0), "KNOCK ALL 18 BRICKS OUT OF THE"))?;
    // 1060 PRINT AT 9,0;"WALL. YOU HAVE FIVE BALLS, AND"
    zx.line(1060).println((at(9, 0), "WALL. YOU HAVE FIVE BALLS, AND"))?;
    // 1070 PRINT AT 10,0;"THEY BOUNCE AT RANDOM ANGLES."
    zx.line(1070).println((at(10, 0), "THEY BOUNCE AT RANDOM ANGLES."))?;
    // 1080 PRINT AT 12,0;"%Z  MOVES THE PADDLE LEFT"
    zx.line(1080).println((at(12, 0), "%Z  MOVES THE PADDLE LEFT"))?;
    // 1090 PRINT AT 14,0;"%M  MOVES THE PADDLE RIGHT"
    zx.line(1090).println((at(14, 0), "%M  MOVES THE PADDLE RIGHT"))?;
    // 1100 PRINT AT 21,5;"PRESS A KEY TO START."
    zx.line(1100).println((at(21, 5), "PRESS A KEY TO START."))?;
    // 1110 IF INKEY$="" THEN GOTO 1110
    while zx.line(1110).goto_if(INKEY.eq(""), 1110)? {}
    // 1120 RAND
    zx.line(1120).rand(0)?;
    zx.continue_in(a_new_round)
}

/// A NEW ROUND
fn a_new_round(mut zx: Runner) -> Flow {
    zx.line(1200).rem()?;
    // 1210 CLS
    zx.line(1210).cls()?;
    // 1220 LET X=0
    zx.line(1220).set(X, 0)?;
    // 1230 LET Y=0
    zx.line(1230).set(Y, 0)?;
    // 1240 LET K=0
    zx.line(1240).set(K, 0)?;
    // 1250 LET U=0
    zx.line(1250).set(U, 0)?;
    // 1260 LET V=0
    zx.line(1260).set(V, 0)?;
    // 1270 LET P=11
    zx.line(1270).set(P, 11)?;
    // 1280 LET LEFT=18
    zx.line(1280).set(LEFT, 18)?;
    // 1290 LET BALLS=5
    zx.line(1290).set(BALLS, 5)?;
    // 1295 LET B$="\ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \
    //     .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. "
    zx.line(1295)
        .set(
            B_STR,
            concat!(
                r"\ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. ",
                r"\ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. \ .\. ",
            ),
        )?;
    // 1300 DIM W(3,6)
    zx.line(1300).dim(W_ARRAY, (3, 6))?;
    // 1310 PRINT "\::\::\::\::\::\::\::\::\::%B%R%E%A%K%O%U%T\::\::\::\::\::\::\::\::\::"
    zx.line(1310)
        .println(
            r"\::\::\::\::\::\::\::\::\::%B%R%E%A%K%O%U%T\::\::\::\::\::\::\::\::\::",
        )?;
    // 1320 FOR R=1 TO 18, up to 1340 NEXT R
    while zx.lines(1320, 1340).for_to(R, 1, 18)? {
        // 1330 PRINT "\: ";TAB 25;"\ :"
        zx.line(1330).println((r"\: ", tab(25), r"\ :"))?;
    }
    // 1350 PRINT AT 1,1;"\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::";AT 2,1;
    //     "\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##";AT 3,1;
    //     "\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::"
    zx.line(1350)
        .println((
            at(1, 1),
            r"\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::",
            at(2, 1),
            r"\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##",
            at(3, 1),
            r"\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::\##\##\##\##\::\::\::\::",
        ))?;
    // 1360 PRINT AT 4,27;"WALL";AT 5,28;"18";AT 8,27;"BALLS";AT 9,29;"5";AT 18,P;"\''\''\''\''";AT 21,5;
    //     "%Z LEFT   %M RIGHT"
    zx.line(1360)
        .println((
            at(4, 27),
            "WALL",
            at(5, 28),
            "18",
            at(8, 27),
            "BALLS",
            at(9, 29),
            "5",
            at(18, P),
            r"\''\''\''\''",
            at(21, 5),
            "%Z LEFT   %M RIGHT",
        ))?;
    zx.continue_in(serve_from_the_paddle)
}

/// SERVE FROM THE PADDLE
fn serve_from_the_paddle(mut zx: Runner) -> Flow {
    zx.line(1400).rem()?;
    // 1410 LET X=P+1.8
    zx.line(1410).set(X, P + 1.8)?;
    // 1420 LET Y=17
    zx.line(1420).set(Y, 17)?;
    // 1430 PRINT AT Y,X;B$(X+X)
    zx.line(1430).println((at(Y, X), B_STR.at(X + X)))?;
    // 1440 FOR R=1 TO 40, up to 1450 NEXT R
    while zx.lines(1440, 1450).for_to(R, 1, 40)? {}
    // 1460 GOSUB 600
    zx.line(1460).gosub(600, up_at_a_random_angle)?;
    // 1470 GOTO 110
    zx.line(1470).goto_in(110, move_the_paddle_and_the_ball)
}

const BALLS: Variable = variable("BALLS");
const B_STR: StringVariable = string('B');
const C: Variable = variable("C");
const K: Variable = variable("K");
const K_STR: StringVariable = string('K');
const LEFT: Variable = variable("LEFT");
const P: Variable = variable("P");
const R: Variable = variable("R");
const U: Variable = variable("U");
const V: Variable = variable("V");
const W_ARRAY: Array = array('W');
const X: Variable = variable("X");
const Y: Variable = variable("Y");

const REGIONS: &[(u16, Region)] = &[
    (10, breakout),
    (100, move_the_paddle_and_the_ball),
    (300, the_paddle),
    (400, among_the_bricks),
    (600, up_at_a_random_angle),
    (700, the_ball_is_out_of_play),
    (1000, the_title),
    (1200, a_new_round),
    (1400, serve_from_the_paddle),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

// The game's own Rust, as the module `hooks`, and the `prelude` of names that it imports.
include!("hooks-prelude.rs");

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Breakout", include_bytes!("game.p"))
        .about("Keep the ball in the court and knock every brick out of the wall.")
        .keys(&[("Z", "move the paddle left"), ("M", "move the paddle right")])
        .controls(&[("left", "Z"), ("right", "M")])
        .pace(
            &[
                (Span::Lines(1000, 1100), Speed::Quick),
                (Span::Lines(1200, 1360), Speed::Quick),
            ],
        )
        .hooks(hooks::install)
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
