// Translated by recomp81. To change it, edit the ZX81 program.

// Bombs Away, after Clifford Ramshaw's game.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
//   Y, X  the plane's row, and the column just behind its tail
//   B, C  the bomb's row, or 0 if none is falling, and its column
//   LEFT  the heaps of rubble still standing
//
// The screen is the only record of the rubble. Addresses 16398 and 16399 hold the
// address of the next place to be printed, so a PEEK there shows what lies just
// ahead of the plane: a space, the end of the row, or rubble, whose code is 8.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// BOMBS AWAY
fn bombs_away(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOTO 1000
    zx.line(20).goto_in(1000, the_title)
}

/// EACH PASS IS ONE ROW LOWER
fn each_pass_is_one_row_lower(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 FOR Y=5 TO 18, up to 310 NEXT Y
    while zx.lines(110, 310).for_to(Y, 5, 18)? {
        // 120 FOR X=0 TO 28, up to 280 NEXT X
        while zx.lines(120, 280).for_to(X, 0, 28)? {
            // 130 PRINT AT Y,X;" \:.\..\. ";
            zx.line(130).print((at(Y, X), r" \:.\..\. "))?;
            // 140 IF Y>15 THEN IF PEEK (PEEK 16398+256*PEEK 16399)=8 THEN GOTO 650
            if zx
                .line(140)
                .test(Y.gt(15).and_if(peek(peek(16398) + 256 * peek(16399)).eq(8)))?
            {
                return zx.then().goto_in(650, a_crash);
            }
            // 150 IF B THEN GOTO 250
            if !zx.line(150).goto_if(B, 250)? {
                // 160 IF INKEY$<>"F" OR Y>16 THEN GOTO 230
                if !zx.line(160).goto_if(INKEY.ne("F").or(Y.gt(16)), 230)? {
                    // 170 LET B=Y+1
                    zx.line(170).set(B, Y + 1)?;
                    // 180 LET C=X+2
                    zx.line(180).set(C, X + 2)?;
                    // 190 PRINT AT 18,C;
                    zx.line(190).print(at(18, C))?;
                    // 200 LET HIT=PEEK (PEEK 16398+256*PEEK 16399)=8
                    zx.line(200).set(HIT, peek(peek(16398) + 256 * peek(16399)).eq(8))?;
                    // 210 PRINT AT B,C;"*"
                    zx.line(210).println((at(B, C), "*"))?;
                    // 220 GOTO 280
                    zx.line(220).goto(280)?;
                } else {
                    // RND takes about as long as moving a bomb, so the plane keeps its pace.
                    // 230 LET I=RND
                    zx.line(230).set(I, RND)?;
                    // 240 GOTO 280
                    zx.line(240).goto(280)?;
                }
            } else {
                // 250 IF B=18 THEN GOTO 550
                if zx.line(250).test(B.eq(18))? {
                    return zx.then().goto_in(550, the_bomb_bursts);
                }
                // 260 PRINT AT B,C;" ";AT B+1,C;"*"
                zx.line(260).println((at(B, C), " ", at(B + 1, C), "*"))?;
                // 270 LET B=B+1
                zx.line(270).set(B, B + 1)?;
            }
        }
        // 290 PRINT AT Y+(Y<18),1;"\:.\..\. ";AT Y,29;"   "
        zx.line(290).println((at(Y + Y.lt(18), 1), r"\:.\..\. ", at(Y, 29), "   "))?;
        // 300 IF LEFT=0 THEN GOTO 400
        if zx.line(300).goto_if(LEFT.eq(0), 400)? {
            break;
        }
    }
    // 400 REM GLIDE IN
    zx.line(400).rem()?;
    // 410 IF B THEN PRINT AT B,C;" "
    if zx.line(410).test(B)? {
        zx.then().println((at(B, C), " "))?;
    }
    // 420 FOR X=0 TO 24, up to 480 NEXT X
    while zx.lines(420, 480).for_to(X, 0, 24)? {
        // 430 LET I=Y
        zx.line(430).set(I, Y)?;
        // 440 LET Y=Y+(Y<18)
        zx.line(440).set(Y, Y + Y.lt(18))?;
        // 450 PRINT AT I,X;"    ";AT Y,X+1;"\:.\..\. "
        zx.line(450).println((at(I, X), "    ", at(Y, X + 1), r"\:.\..\. "))?;
        // 460 FOR I=1 TO 2+X/5, up to 470 NEXT I
        while zx.lines(460, 470).for_to(I, 1, 2 + X / 5)? {}
    }
    // 490 PRINT AT 20,0;"\::%Y%O%U\::%W%I%N\:: A PERFECT LANDING.    "
    zx.line(490).println((at(20, 0), r"\::%Y%O%U\::%W%I%N\:: A PERFECT LANDING.    "))?;
    // 500 GOTO 700
    zx.line(500).goto_in(700, another_round)
}

/// THE BOMB BURSTS
fn the_bomb_bursts(mut zx: Runner) -> Flow {
    zx.line(550).rem()?;
    // 560 PRINT AT B,C;" "
    zx.line(560).println((at(B, C), " "))?;
    // 570 LET B=0
    zx.line(570).set(B, 0)?;
    // 580 LET LEFT=LEFT-HIT
    zx.line(580).set(LEFT, LEFT - HIT)?;
    // 590 IF HIT THEN PRINT AT 0,29;CHR$ (156+(LEFT>9));CHR$ (156+LEFT-(10 AND LEFT>9))
    if zx.line(590).test(HIT)? {
        zx.then()
            .println((
                at(0, 29),
                chr(156 + LEFT.gt(9)),
                chr(156 + LEFT - num(10).and(LEFT.gt(9))),
            ))?;
    }
    // 600 GOTO 280
    zx.line(600).goto_in(280, each_pass_is_one_row_lower)
}

/// A CRASH
fn a_crash(mut zx: Runner) -> Flow {
    zx.line(650).rem()?;
    // 660 PRINT AT Y-1,X+1;"\'. \' \.'";AT Y,X+1;"\.'**\'."
    zx.line(660).println((at(Y - 1, X + 1), r"\'. \' \.'", at(Y, X + 1), r"\.'**\'."))?;
    // 670 PRINT AT 20,0;"\::%C%R%A%S%H\:: THE RUNWAY WAS BLOCKED. "
    zx.line(670).println((at(20, 0), r"\::%C%R%A%S%H\:: THE RUNWAY WAS BLOCKED. "))?;
    zx.continue_in(another_round)
}

/// ANOTHER ROUND?
fn another_round(mut zx: Runner) -> Flow {
    zx.line(700).rem()?;
    // 710 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    zx.line(710).println((at(21, 0), "ANOTHER ROUND? Y OR N.          "))?;
    loop {
        // 720 LET K$=INKEY$
        zx.line(720).set(K_STR, INKEY)?;
        // 730 IF K$="Y" THEN GOTO 1200
        if zx.line(730).test(K_STR.eq("Y"))? {
            return zx.then().goto_in(1200, a_new_round);
        }
        // 740 IF K$<>"N" THEN GOTO 720
        if !zx.line(740).goto_if(K_STR.ne("N"), 720)? {
            break;
        }
    }
    // 750 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(750).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 760 STOP
    zx.line(760).stop()
}

/// THE TITLE
fn the_title(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 PRINT "\::\::\::\::\::\::\::\::\::\::\::%B%O%M%B%S\::%A%W%A%Y\::\::\::\::\::\::\::\::\::\::\::"
    zx.line(1010)
        .println(
            r"\::\::\::\::\::\::\::\::\::\::\::%B%O%M%B%S\::%A%W%A%Y\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 1020 PRINT AT 3,5;"\:.\..\.    *         \##"
    zx.line(1020).println((at(3, 5), r"\:.\..\.    *         \##"))?;
    // 1030 PRINT AT 4,5;"          \##  \##  \##   \##"
    zx.line(1030).println((at(4, 5), r"          \##  \##  \##   \##"))?;
    // 1040 PRINT AT 8,0;"YOUR PLANE SINKS WITH EACH PASS,"
    zx.line(1040).println((at(8, 0), "YOUR PLANE SINKS WITH EACH PASS,"))?;
    // 1050 PRINT AT 9,0;"AND RUBBLE BLOCKS THE RUNWAY."
    zx.line(1050).println((at(9, 0), "AND RUBBLE BLOCKS THE RUNWAY."))?;
    // 1060 PRINT AT 10,0;"CLEAR IT ALL, OR YOU WILL CRASH."
    zx.line(1060).println((at(10, 0), "CLEAR IT ALL, OR YOU WILL CRASH."))?;
    // 1070 PRINT AT 12,0;"%F  DROPS A BOMB STRAIGHT DOWN"
    zx.line(1070).println((at(12, 0), "%F  DROPS A BOMB STRAIGHT DOWN"))?;
    // 1080 PRINT AT 14,0;"ONE BOMB CLEARS A WHOLE HEAP,"
    zx.line(1080).println((at(14, 0), "ONE BOMB CLEARS A WHOLE HEAP,"))?;
    // 1090 PRINT AT 15,0;"BUT ONLY ONE FALLS AT A TIME."
    zx.line(1090).println((at(15, 0), "BUT ONLY ONE FALLS AT A TIME."))?;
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
    // 1240 LET B=0
    zx.line(1240).set(B, 0)?;
    // 1250 LET C=0
    zx.line(1250).set(C, 0)?;
    // 1260 LET LEFT=12
    zx.line(1260).set(LEFT, 12)?;
    // 1270 PRINT "\::%B%O%M%B%S\::%A%W%A%Y\::\::\::\::\::\::\::%H%E%A%P%S\::%L%E%F%T\::%1%2\::"
    zx.line(1270)
        .println(
            r"\::%B%O%M%B%S\::%A%W%A%Y\::\::\::\::\::\::\::%H%E%A%P%S\::%L%E%F%T\::%1%2\::",
        )?;
    // 1280 PRINT AT 2,4;"\ .\..\.:\:.\..";TAB 21;"\..\.:\::\:.\..\. ";AT 19,0;
    //     "\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\'
    //     '";AT 21,9;"%F DROPS A BOMB"
    zx.line(1280)
        .println((
            at(2, 4),
            r"\ .\..\.:\:.\..",
            tab(21),
            r"\..\.:\::\:.\..\. ",
            at(19, 0),
            r"\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''\::\::\''\''",
            at(21, 9),
            "%F DROPS A BOMB",
        ))?;
    // 1290 FOR C=6 TO 28 STEP 2, up to 1340 NEXT C
    while zx.lines(1290, 1340).for_step(C, 6, 28, 2)? {
        // 1300 LET X=C+INT (RND*2)
        zx.line(1300).set(X, C + int(RND * 2))?;
        // 1310 FOR Y=18-INT (RND*3) TO 18, up to 1330 NEXT Y
        while zx.lines(1310, 1330).for_to(Y, 18 - int(RND * 3), 18)? {
            // 1320 PRINT AT Y,X;"\##"
            zx.line(1320).println((at(Y, X), r"\##"))?;
        }
    }
    // 1350 GOTO 100
    zx.line(1350).goto_in(100, each_pass_is_one_row_lower)
}

const B: Variable = variable("B");
const C: Variable = variable("C");
const HIT: Variable = variable("HIT");
const I: Variable = variable("I");
const K_STR: StringVariable = string('K');
const LEFT: Variable = variable("LEFT");
const X: Variable = variable("X");
const Y: Variable = variable("Y");

const REGIONS: &[(u16, Region)] = &[
    (10, bombs_away),
    (100, each_pass_is_one_row_lower),
    (550, the_bomb_bursts),
    (650, a_crash),
    (700, another_round),
    (1000, the_title),
    (1200, a_new_round),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

// The game's own Rust, as the module `hooks`, and the `prelude` of names that it imports.
include!("hooks-prelude.rs");

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Bombs Away", include_bytes!("game.p"))
        .about(
            "Bomb the rubble off the runway before your sinking plane has to land on it.",
        )
        .keys(&[("F", "drop a bomb")])
        .controls(&[("fire", "F")])
        .pace(
            &[
                (Span::Lines(1000, 1100), Speed::Quick),
                (Span::Lines(1200, 1350), Speed::Quick),
            ],
        )
        .hooks(hooks::install)
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
