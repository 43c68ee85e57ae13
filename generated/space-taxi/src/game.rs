// Translated by recomp81. To change it, edit the ZX81 program.

// Space Taxi, after Clifford Ramshaw's game.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
//   Y, X  the row and column of the taxi
//   OLD   the row that it has just left
//   R     the range that it is crossing
//   H     the top row of the mountain being drawn
//   L     the row of a winding lane that is left clear, so there is always a way
//
// The screen is the only record of the scenery. Addresses 16398 and 16399 hold the
// address of the next place to be printed, and anything there but black sky, whose
// code is 128, is a crash.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// SPACE TAXI
fn space_taxi(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOTO 1000
    zx.line(20).goto_in(1000, the_title)
}

/// CROSS A RANGE
fn cross_a_range(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 FOR X=1 TO 31, up to 190 NEXT X
    while zx.lines(110, 190).for_to(X, 1, 31)? {
        // 120 LET K=CODE INKEY$
        zx.line(120).set(K, code(INKEY))?;
        // 130 LET OLD=Y
        zx.line(130).set(OLD, Y)?;
        // 50 is the code of M, and 63 of Z.
        // 140 IF K=50 THEN LET Y=Y+1
        if zx.line(140).test(K.eq(50))? {
            zx.then().set(Y, Y + 1)?;
        }
        // 150 IF K=63 THEN LET Y=Y-(Y>1)
        if zx.line(150).test(K.eq(63))? {
            zx.then().set(Y, Y - Y.gt(1))?;
        }
        // 160 PRINT AT Y,X;
        zx.line(160).print(at(Y, X))?;
        // 170 IF PEEK (PEEK 16398+256*PEEK 16399)<>128 THEN GOTO 300
        if zx.line(170).test(peek(peek(16398) + 256 * peek(16399)).ne(128))? {
            return zx.then().goto_in(300, a_crash);
        }
        // The taxi is drawn before its last picture is rubbed out, so it is never missing.
        // 180 PRINT "%>";AT OLD,X-1;"\::"
        zx.line(180).println(("%>", at(OLD, X - 1), r"\::"))?;
    }
    // 200 LET R=R+1
    zx.line(200).set(R, R + 1)?;
    // 210 IF R<6 THEN GOTO 1300
    if zx.line(210).test(R.lt(6))? {
        return zx.then().goto_in(1300, draw_a_range);
    }
    // 220 PRINT AT 20,0;"\::%Y%O%U\::%W%I%N\:: FARE DELIVERED: 155"
    zx.line(220).println((at(20, 0), r"\::%Y%O%U\::%W%I%N\:: FARE DELIVERED: 155"))?;
    // 230 GOTO 350
    zx.line(230).goto_in(350, another_round)
}

/// A CRASH
fn a_crash(mut zx: Runner) -> Flow {
    zx.line(300).rem()?;
    // 310 FOR I=1 TO 8, up to 330 NEXT I
    while zx.lines(310, 330).for_to(I, 1, 8)? {
        // 320 PRINT AT Y,X;"*";AT Y,X;"%*";AT OLD,X-1;"\::"
        zx.line(320).println((at(Y, X), "*", at(Y, X), "%*", at(OLD, X - 1), r"\::"))?;
    }
    // 340 PRINT AT 20,0;"\::%C%R%A%S%H\:: YOU SCORE ";31*R+X-32;" OF 155."
    zx.line(340)
        .println((
            at(20, 0),
            r"\::%C%R%A%S%H\:: YOU SCORE ",
            31 * R + X - 32,
            " OF 155.",
        ))?;
    zx.continue_in(another_round)
}

/// ANOTHER ROUND?
fn another_round(mut zx: Runner) -> Flow {
    zx.line(350).rem()?;
    // 360 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    zx.line(360).println((at(21, 0), "ANOTHER ROUND? Y OR N.          "))?;
    loop {
        // 370 LET K$=INKEY$
        zx.line(370).set(K_STR, INKEY)?;
        // 380 IF K$="Y" THEN GOTO 1200
        if zx.line(380).test(K_STR.eq("Y"))? {
            return zx.then().goto_in(1200, a_new_round);
        }
        // 390 IF K$<>"N" THEN GOTO 370
        if !zx.line(390).goto_if(K_STR.ne("N"), 370)? {
            break;
        }
    }
    // 400 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(400).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 410 STOP
    zx.line(410).stop()
}

/// THE TITLE
fn the_title(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 PRINT "\::\::\::\::\::\::\::\::\::\::\::%S%P%A%C%E\::%T%A%X%I\::\::\::\::\::\::\::\::\::\::\::"
    zx.line(1010)
        .println(
            r"\::\::\::\::\::\::\::\::\::\::\::%S%P%A%C%E\::%T%A%X%I\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 1020 PRINT AT 3,4;"\::%>\::\::\::\::\::\::\##\::\::\::\::\::\::\::\::\::\::\##\::\::\::\::"
    zx.line(1020)
        .println((
            at(3, 4),
            r"\::%>\::\::\::\::\::\::\##\::\::\::\::\::\::\::\::\::\::\##\::\::\::\::",
        ))?;
    // 1030 PRINT AT 4,4;"\::\::\::\::\:'\':\::\::\::\::\::\::\:'  \':\::\::\::\::\::\::\::\::"
    zx.line(1030)
        .println((
            at(4, 4),
            r"\::\::\::\::\:'\':\::\::\::\::\::\::\:'  \':\::\::\::\::\::\::\::\::",
        ))?;
    // 1040 PRINT AT 5,4;"\::\::\:'    \':\::\::\:'      \':\::\::\:'  \':"
    zx.line(1040)
        .println((at(5, 4), r"\::\::\:'    \':\::\::\:'      \':\::\::\:'  \':"))?;
    // 1050 PRINT AT 8,0;"FLY YOUR FARE OVER FIVE RANGES"
    zx.line(1050).println((at(8, 0), "FLY YOUR FARE OVER FIVE RANGES"))?;
    // 1060 PRINT AT 9,0;"OF WHITE MOUNTAINS, DODGING THE"
    zx.line(1060).println((at(9, 0), "OF WHITE MOUNTAINS, DODGING THE"))?;
    // 1070 PRINT AT 10,0;"GREY ROCKS. THE LATER RANGES ARE"
    zx.line(1070).println((at(10, 0), "GREY ROCKS. THE LATER RANGES ARE"))?;
    // 1080 PRINT AT 11,0;"MORE CROWDED."
    zx.line(1080).println((at(11, 0), "MORE CROWDED."))?;
    // 1090 PRINT AT 13,0;"%Z  CLIMBS"
    zx.line(1090).println((at(13, 0), "%Z  CLIMBS"))?;
    // 1100 PRINT AT 15,0;"%M  DIVES"
    zx.line(1100).println((at(15, 0), "%M  DIVES"))?;
    // 1110 PRINT AT 21,5;"PRESS A KEY TO START."
    zx.line(1110).println((at(21, 5), "PRESS A KEY TO START."))?;
    // 1120 IF INKEY$="" THEN GOTO 1120
    while zx.line(1120).goto_if(INKEY.eq(""), 1120)? {}
    // 1130 RAND
    zx.line(1130).rand(0)?;
    zx.continue_in(a_new_round)
}

/// A NEW ROUND
fn a_new_round(mut zx: Runner) -> Flow {
    zx.line(1200).rem()?;
    // 1210 LET X=0
    zx.line(1210).set(X, 0)?;
    // 1220 LET Y=5
    zx.line(1220).set(Y, 5)?;
    // 1230 LET K=0
    zx.line(1230).set(K, 0)?;
    // 1235 LET OLD=0
    zx.line(1235).set(OLD, 0)?;
    // 1240 LET R=1
    zx.line(1240).set(R, 1)?;
    zx.continue_in(draw_a_range)
}

/// DRAW A RANGE
fn draw_a_range(mut zx: Runner) -> Flow {
    zx.line(1300).rem()?;
    // 1310 FAST
    zx.line(1310).fast()?;
    // 1320 CLS
    zx.line(1320).cls()?;
    // 1330 PRINT "\::%S%P%A%C%E\::%T%A%X%I\::\::\::\::\::\::\::\::%R%A%N%G%E\::";CHR$ (156+R);
    //     "\::%O%F\::%5\::"
    zx.line(1330)
        .println((
            r"\::%S%P%A%C%E\::%T%A%X%I\::\::\::\::\::\::\::\::%R%A%N%G%E\::",
            chr(156 + R),
            r"\::%O%F\::%5\::",
        ))?;
    // 1340 FOR I=1 TO 16, up to 1360 NEXT I
    while zx.lines(1340, 1360).for_to(I, 1, 16)? {
        // 1350 PRINT "\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\
        //     ::\::\::"
        zx.line(1350)
            .println(
                r"\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::",
            )?;
    }
    // 1370 PRINT AT 18,0;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\#
    //     #\##\##\##\##\##";AT 21,7;"%Z CLIMBS   %M DIVES"
    zx.line(1370)
        .println((
            at(18, 0),
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
            at(21, 7),
            "%Z CLIMBS   %M DIVES",
        ))?;
    // 1380 LET H=17
    zx.line(1380).set(H, 17)?;
    // 1390 LET L=2+INT (RND*8)
    zx.line(1390).set(L, 2 + int(RND * 8))?;
    // 1400 IF ABS (L-Y)>4 THEN LET L=Y+4*SGN (L-Y)
    if zx.line(1400).test(abs(L - Y).gt(4))? {
        zx.then().set(L, Y + 4 * sgn(L - Y))?;
    }
    // 1410 FOR X=6 TO 30 STEP 2, up to 1570 NEXT X
    while zx.lines(1410, 1570).for_step(X, 6, 30, 2)? {
        // 1420 LET H=H+INT (RND*5)-3+(H<13)
        zx.line(1420).set(H, H + int(RND * 5) - 3 + H.lt(13))?;
        // 1430 IF H>16 THEN LET H=16
        if zx.line(1430).test(H.gt(16))? {
            zx.then().set(H, 16)?;
        }
        // 1440 IF H<9 THEN LET H=9
        if zx.line(1440).test(H.lt(9))? {
            zx.then().set(H, 9)?;
        }
        // 1450 LET L=L+INT (RND*3)-1
        zx.line(1450).set(L, L + int(RND * 3) - 1)?;
        // 1460 IF L<2 THEN LET L=2
        if zx.line(1460).test(L.lt(2))? {
            zx.then().set(L, 2)?;
        }
        // 1470 IF H<L+3 THEN LET L=L-1
        if zx.line(1470).test(H.lt(L + 3))? {
            zx.then().set(L, L - 1)?;
        }
        // 1480 IF H<L+3 THEN LET H=L+3
        if zx.line(1480).test(H.lt(L + 3))? {
            zx.then().set(H, L + 3)?;
        }
        // 1490 IF H<17 THEN PRINT AT H,X;"\' \ '"
        if zx.line(1490).test(H.lt(17))? {
            zx.then().println((at(H, X), r"\' \ '"))?;
        }
        // 1500 FOR I=H+1 TO 16, up to 1520 NEXT I
        while zx.lines(1500, 1520).for_to(I, H + 1, 16)? {
            // 1510 PRINT AT I,X;"  "
            zx.line(1510).println((at(I, X), "  "))?;
        }
        // 1530 FOR I=0 TO R/2, up to 1560 NEXT I
        while zx.lines(1530, 1560).for_to(I, 0, R / 2)? {
            // 1540 LET J=1+INT (RND*(H-1))
            zx.line(1540).set(J, 1 + int(RND * (H - 1)))?;
            // 1550 IF J<17 AND ABS (J-L)>1 THEN PRINT AT J,X;"\##"
            if zx.line(1550).test(J.lt(17).and(abs(J - L).gt(1)))? {
                zx.then().println((at(J, X), r"\##"))?;
            }
        }
    }
    // 1580 PRINT AT Y,0;"%>"
    zx.line(1580).println((at(Y, 0), "%>"))?;
    // 1590 SLOW
    zx.line(1590).slow()?;
    // A moment to look ahead.
    // 1600 FOR I=1 TO 40, up to 1610 NEXT I
    while zx.lines(1600, 1610).for_to(I, 1, 40)? {}
    // 1620 GOTO 100
    zx.line(1620).goto_in(100, cross_a_range)
}

const H: Variable = variable("H");
const I: Variable = variable("I");
const J: Variable = variable("J");
const K: Variable = variable("K");
const K_STR: StringVariable = string('K');
const L: Variable = variable("L");
const OLD: Variable = variable("OLD");
const R: Variable = variable("R");
const X: Variable = variable("X");
const Y: Variable = variable("Y");

const REGIONS: &[(u16, Region)] = &[
    (10, space_taxi),
    (100, cross_a_range),
    (300, a_crash),
    (350, another_round),
    (1000, the_title),
    (1200, a_new_round),
    (1300, draw_a_range),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

// The game's own Rust, as the module `hooks`, and the `prelude` of names that it imports.
include!("hooks-prelude.rs");

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Space Taxi", include_bytes!("game.p"))
        .about(
            "Fly your fare over five ranges of white mountains, dodging what hangs above them.",
        )
        .keys(&[("Z", "climb"), ("M", "dive")])
        .controls(&[("up", "Z"), ("down", "M")])
        .pace(
            &[
                (Span::Lines(1000, 1110), Speed::Quick),
                (Span::Lines(1200, 1590), Speed::Quick),
            ],
        )
        .hooks(hooks::install)
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
