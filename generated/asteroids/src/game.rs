// Translated by recomp81. To change it, edit the ZX81 program.

// Asteroids, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
//   X     the left column of your ship, which stays on the top row
//   N     an address in the course, which holds the column of what is on the top row
//   O$    the picture of a meteor or of a ship
//   H, W  you crash if it is less than W columns from X-H
//
// SCROLL moves everything, and carries your ship's last picture off the screen. A
// crash is found from the course, which is dealt in advance because RND is slow. It
// is kept in spare RAM, from 30001, since SCROLL and PRINT move all the variables.
// CLS is very slow after SCROLL, so a new round scrolls the old one away.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// ASTEROIDS
fn asteroids(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOTO 1000
    zx.line(20).goto_in(1000, the_title)
}

/// FLY ONE STAGE
fn fly_one_stage(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 FOR N=30001 TO 30150, up to 190 NEXT N
    while zx.lines(110, 190).for_to(N, 30001, 30150)? {
        // 120 LET K=CODE INKEY$
        zx.line(120).set(K, code(INKEY))?;
        // 33 is the code of 5, and 36 of 8.
        // 130 IF K=33 THEN LET X=X-SGN X
        if zx.line(130).test(K.eq(33))? {
            zx.then().set(X, X - sgn(X))?;
        }
        // 140 IF K=36 THEN LET X=X+(X<30)
        if zx.line(140).test(K.eq(36))? {
            zx.then().set(X, X + X.lt(30))?;
        }
        // 150 SCROLL
        zx.line(150).scroll()?;
        // 160 IF N<30130 THEN PRINT TAB PEEK (N+21);O$
        if zx.line(160).test(N.lt(30130))? {
            zx.then().println((tab(peek(N + 21)), O_STR))?;
        }
        // 170 PRINT AT 0,X;"\':\:'"
        zx.line(170).println((at(0, X), r"\':\:'"))?;
        // 180 IF ABS (PEEK N+H-X)<W THEN GOTO 300
        if zx.line(180).test(abs(peek(N) + H - X).lt(W))? {
            return zx.then().goto_in(300, a_crash);
        }
    }
    // 200 RETURN
    zx.line(200).ret()
}

/// A CRASH
fn a_crash(mut zx: Runner) -> Flow {
    zx.line(300).rem()?;
    // 310 PRINT AT 0,X;"%*%*";AT 1,X;"\.'\'."
    zx.line(310).println((at(0, X), "%*%*", at(1, X), r"\.'\'."))?;
    // 320 LET HIT=1
    zx.line(320).set(HIT, 1)?;
    // 330 RETURN
    zx.line(330).ret()
}

/// THE TITLE
fn the_title(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 PRINT "\::\::\::\::\::\::\::%A%S%T%E%R%O%I%D%S\::%I%N\::%S%P%A%C%E\::\::\::\::\::\::\::"
    zx.line(1010)
        .println(
            r"\::\::\::\::\::\::\::%A%S%T%E%R%O%I%D%S\::%I%N\::%S%P%A%C%E\::\::\::\::\::\::\::",
        )?;
    // 1020 PRINT AT 3,5;"*     \':\:'        *"
    zx.line(1020).println((at(3, 5), r"*     \':\:'        *"))?;
    // 1030 PRINT AT 4,5;"    *        *      \.:\:."
    zx.line(1030).println((at(4, 5), r"    *        *      \.:\:."))?;
    // 1040 PRINT AT 8,0;"STEER THROUGH THE METEOR STORM."
    zx.line(1040).println((at(8, 0), "STEER THROUGH THE METEOR STORM."))?;
    // 1050 PRINT AT 9,0;"BEYOND IT YOU ARE GOING THE"
    zx.line(1050).println((at(9, 0), "BEYOND IT YOU ARE GOING THE"))?;
    // 1060 PRINT AT 10,0;"WRONG WAY UP THE SPACE LANES."
    zx.line(1060).println((at(10, 0), "WRONG WAY UP THE SPACE LANES."))?;
    // 1070 PRINT AT 12,0;"LAST 300 PARSECS TO GET HOME."
    zx.line(1070).println((at(12, 0), "LAST 300 PARSECS TO GET HOME."))?;
    // 1080 PRINT AT 14,0;"%5  STEERS LEFT"
    zx.line(1080).println((at(14, 0), "%5  STEERS LEFT"))?;
    // 1090 PRINT AT 16,0;"%8  STEERS RIGHT"
    zx.line(1090).println((at(16, 0), "%8  STEERS RIGHT"))?;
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
    // 1210 LET X=15
    zx.line(1210).set(X, 15)?;
    // 1220 LET K=0
    zx.line(1220).set(K, 0)?;
    // 1230 LET N=0
    zx.line(1230).set(N, 0)?;
    // 1240 LET H=-.5
    zx.line(1240).set(H, -0.5)?;
    // 1250 LET W=1
    zx.line(1250).set(W, 1)?;
    // 1260 LET HIT=0
    zx.line(1260).set(HIT, 0)?;
    // 1270 FAST
    zx.line(1270).fast()?;
    // Column 99 keeps the first 21 moves clear.
    // 1280 FOR N=30001 TO 30021, up to 1310 NEXT N
    while zx.lines(1280, 1310).for_to(N, 30001, 30021)? {
        // 1290 POKE N,99
        zx.line(1290).poke(N, 99)?;
        // 1300 SCROLL
        zx.line(1300).scroll()?;
    }
    // 1320 FOR N=30022 TO 30150, up to 1340 NEXT N
    while zx.lines(1320, 1340).for_to(N, 30022, 30150)? {
        // 1330 POKE N,INT (RND*31)
        zx.line(1330).poke(N, int(RND * 31))?;
    }
    // 1350 SCROLL
    zx.line(1350).scroll()?;
    // 1360 PRINT TAB 1;"\::%M%E%T%E%O%R\::%S%T%O%R%M\:: %5 LEFT  %8 RIGHT"
    zx.line(1360)
        .println((tab(1), r"\::%M%E%T%E%O%R\::%S%T%O%R%M\:: %5 LEFT  %8 RIGHT"))?;
    // 1370 SLOW
    zx.line(1370).slow()?;
    // 1380 LET O$="*"
    zx.line(1380).set(O_STR, "*")?;
    // 1390 LET SCORE=0
    zx.line(1390).set(SCORE, 0)?;
    // 1400 GOSUB 100
    zx.line(1400).gosub(100, fly_one_stage)?;
    // 1410 IF HIT THEN GOTO 1600
    if !zx.line(1410).goto_if(HIT, 1600)? {
        // 1420 SCROLL
        zx.line(1420).scroll()?;
        // 1430 PRINT TAB 4;"\::%W%R%O%N%G\::%W%A%Y%:\::%S%H%I%P%S\::%A%H%E%A%D\::"
        zx.line(1430)
            .println((
                tab(4),
                r"\::%W%R%O%N%G\::%W%A%Y%:\::%S%H%I%P%S\::%A%H%E%A%D\::",
            ))?;
        // 1440 LET O$="\.:\:."
        zx.line(1440).set(O_STR, r"\.:\:.")?;
        // 1450 LET H=0
        zx.line(1450).set(H, 0)?;
        // 1460 LET W=2
        zx.line(1460).set(W, 2)?;
        // 1470 LET SCORE=150
        zx.line(1470).set(SCORE, 150)?;
        // 1480 GOSUB 100
        zx.line(1480).gosub(100, fly_one_stage)?;
    }
    // 1600 REM THE SURVIVAL RATING
    zx.line(1600).rem()?;
    // 1610 PRINT AT 19,0;"                                ";AT 20,0;"                                "
    zx.line(1610)
        .println((
            at(19, 0),
            "                                ",
            at(20, 0),
            "                                ",
        ))?;
    // 1620 IF HIT THEN PRINT AT 20,0;"\::%C%R%A%S%H\:: SURVIVAL RATING ";SCORE+N-30001
    if zx.line(1620).test(HIT)? {
        zx.then()
            .println((
                at(20, 0),
                r"\::%C%R%A%S%H\:: SURVIVAL RATING ",
                SCORE + N - 30001,
            ))?;
    }
    // 1630 IF NOT HIT THEN PRINT AT 20,0;"\::%Y%O%U\::%W%I%N\:: HOME WITH RATING 300"
    if zx.line(1630).test(not(HIT))? {
        zx.then().println((at(20, 0), r"\::%Y%O%U\::%W%I%N\:: HOME WITH RATING 300"))?;
    }
    zx.continue_in(another_round)
}

/// ANOTHER ROUND?
fn another_round(mut zx: Runner) -> Flow {
    zx.line(1650).rem()?;
    // 1660 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    zx.line(1660).println((at(21, 0), "ANOTHER ROUND? Y OR N.          "))?;
    loop {
        // 1670 LET K$=INKEY$
        zx.line(1670).set(K_STR, INKEY)?;
        // 1680 IF K$="Y" THEN GOTO 1200
        if zx.line(1680).test(K_STR.eq("Y"))? {
            return zx.then().goto_in(1200, a_new_round);
        }
        // 1690 IF K$<>"N" THEN GOTO 1670
        if !zx.line(1690).goto_if(K_STR.ne("N"), 1670)? {
            break;
        }
    }
    // 1700 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(1700).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 1710 STOP
    zx.line(1710).stop()
}

const H: Variable = variable("H");
const HIT: Variable = variable("HIT");
const K: Variable = variable("K");
const K_STR: StringVariable = string('K');
const N: Variable = variable("N");
const O_STR: StringVariable = string('O');
const SCORE: Variable = variable("SCORE");
const W: Variable = variable("W");
const X: Variable = variable("X");

const REGIONS: &[(u16, Region)] = &[
    (10, asteroids),
    (100, fly_one_stage),
    (300, a_crash),
    (1000, the_title),
    (1200, a_new_round),
    (1650, another_round),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

// The game's own Rust, as the module `hooks`, and the `prelude` of names that it imports.
include!("hooks-prelude.rs");

fn main() -> std::process::ExitCode {
    let game = recomp81_player::Game::new("Asteroids", include_bytes!("game.p"))
        .about("Steer through a meteor storm, then the wrong way up the space lanes.")
        .keys(&[("5", "steer left"), ("8", "steer right")])
        .controls(&[("left", "5"), ("right", "8")])
        .hooks(hooks::install)
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
