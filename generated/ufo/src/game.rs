// Translated by recomp81. To change it, edit the ZX81 program.

// UFO, after J. M. Revis's game.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
//   Y, X  the saucer's row, and the column just left of it
//   G     the column of the launcher
//   D     the way the saucer is flying: 1 is right, -1 is left
//   M, S  the missiles left, and the saucers shot down
//
// The saucer is fast because its loop does as little as it can: one PRINT both
// draws it and rubs it out, and one INKEY$ looks at the trigger.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// UFO
fn ufo(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOTO 1000
    zx.line(20).goto_in(1000, the_title)
}

/// ONE PASS
fn one_pass(mut zx: Runner) -> Flow {
    loop {
        zx.line(100).rem()?;
        // 110 FOR X=13-13*D TO 13+13*D STEP D, up to 140 NEXT X
        while zx.lines(110, 140).for_step(X, 13 - 13 * D, 13 + 13 * D, D)? {
            // 120 PRINT AT Y,X;" \..\::\::\.. "
            zx.line(120).println((at(Y, X), r" \..\::\::\.. "))?;
            // 130 IF INKEY$="F" THEN GOTO 300
            if zx.line(130).test(INKEY.eq("F"))? {
                return zx.then().goto_in(300, the_missile_flies);
            }
        }
        // 150 PRINT AT Y+1,X-D;" \..\::\::\.. ";AT Y,X-D;"      "
        zx.line(150)
            .println((at(Y + 1, X - D), r" \..\::\::\.. ", at(Y, X - D), "      "))?;
        // 160 LET D=-D
        zx.line(160).set(D, -D)?;
        // 170 LET Y=Y+1
        zx.line(170).set(Y, Y + 1)?;
        // 180 IF Y<17 THEN GOTO 100
        if !zx.line(180).goto_if(Y.lt(17), 100)? {
            break;
        }
    }
    // 190 PRINT AT 18,X+D;" \..\::\::\.. ";AT Y,X+D;"      ";AT 20,0;"YOU LOSE: A UFO HAS LANDED."
    zx.line(190)
        .println((
            at(18, X + D),
            r" \..\::\::\.. ",
            at(Y, X + D),
            "      ",
            at(20, 0),
            "YOU LOSE: A UFO HAS LANDED.",
        ))?;
    // 200 GOTO 750
    zx.line(200).goto_in(750, another_round)
}

/// THE MISSILE FLIES
fn the_missile_flies(mut zx: Runner) -> Flow {
    zx.line(300).rem()?;
    // 310 LET M=M-1
    zx.line(310).set(M, M - 1)?;
    // 320 PRINT AT 19,9+M;"\::"
    zx.line(320).println((at(19, 9 + M), r"\::"))?;
    // 330 FOR I=16 TO Y STEP -1, up to 350 NEXT I
    while zx.lines(330, 350).for_step(I, 16, Y, -1)? {
        // 340 PRINT AT I,G;"A";AT I+1,G;" "
        zx.line(340).println((at(I, G), "A", at(I + 1, G), " "))?;
    }
    // 360 IF G>X AND G<X+5 THEN GOTO 400
    if zx.line(360).test(G.gt(X).and(G.lt(X + 5)))? {
        return zx.then().goto_in(400, a_hit);
    }
    // 365 PRINT AT Y,G;" ";AT 17,G;"A" AND M
    zx.line(365).println((at(Y, G), " ", at(17, G), text("A").and(M)))?;
    // 370 IF M THEN GOTO 140
    if zx.line(370).test(M)? {
        return zx.then().goto_in(140, one_pass);
    }
    zx.continue_in(from_line_380)
}

fn from_line_380(mut zx: Runner) -> Flow {
    // 380 PRINT AT 20,0;"YOU LOSE: NO MISSILES ARE LEFT."
    zx.line(380).println((at(20, 0), "YOU LOSE: NO MISSILES ARE LEFT."))?;
    // 390 GOTO 750
    zx.line(390).goto_in(750, another_round)
}

/// A HIT
fn a_hit(mut zx: Runner) -> Flow {
    zx.line(400).rem()?;
    // 410 FOR I=1 TO 4, up to 430 NEXT I
    while zx.lines(410, 430).for_to(I, 1, 4)? {
        // 420 PRINT AT Y,X;"\'.\##\.'\'.\##\.'";AT Y,X;"%B%O%O%O%O%M"
        zx.line(420)
            .println((at(Y, X), r"\'.\##\.'\'.\##\.'", at(Y, X), "%B%O%O%O%O%M"))?;
    }
    // 440 PRINT AT Y,X;"      "
    zx.line(440).println((at(Y, X), "      "))?;
    // 450 LET S=S+1
    zx.line(450).set(S, S + 1)?;
    // 460 PRINT AT 19,28;CHR$ (156+S)
    zx.line(460).println((at(19, 28), chr(156 + S)))?;
    // 470 IF S=5 THEN GOTO 700
    if zx.line(470).test(S.eq(5))? {
        return zx.then().goto_in(700, the_end);
    }
    // 480 IF M=0 THEN GOTO 380
    if zx.line(480).test(M.eq(0))? {
        return zx.then().goto_in(380, from_line_380);
    }
    // 490 PRINT AT 17,G;" ";AT 18,G-1;"   "
    zx.line(490).println((at(17, G), " ", at(18, G - 1), "   "))?;
    zx.continue_in(another)
}

/// ANOTHER, LOWER SAUCER
fn another(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 610 LET Y=3+S
    zx.line(610).set(Y, 3 + S)?;
    // 620 LET D=1-2*(RND<.5)
    zx.line(620).set(D, 1 - 2 * RND.lt(0.5))?;
    // 630 LET G=8+INT (RND*16)
    zx.line(630).set(G, 8 + int(RND * 16))?;
    // 640 PRINT AT 17,G;"A";AT 18,G-1;"\.:\::\:."
    zx.line(640).println((at(17, G), "A", at(18, G - 1), r"\.:\::\:."))?;
    // 650 GOTO 100
    zx.line(650).goto_in(100, one_pass)
}

/// THE END
fn the_end(mut zx: Runner) -> Flow {
    zx.line(700).rem()?;
    // 710 PRINT AT 20,0;"\::%Y%O%U\::%W%I%N\:: THE EARTH IS SAVED."
    zx.line(710).println((at(20, 0), r"\::%Y%O%U\::%W%I%N\:: THE EARTH IS SAVED."))?;
    zx.continue_in(another_round)
}

/// ANOTHER ROUND?
fn another_round(mut zx: Runner) -> Flow {
    zx.line(750).rem()?;
    // 760 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    zx.line(760).println((at(21, 0), "ANOTHER ROUND? Y OR N.          "))?;
    loop {
        // 770 LET K$=INKEY$
        zx.line(770).set(K_STR, INKEY)?;
        // 780 IF K$="Y" THEN GOTO 1200
        if zx.line(780).test(K_STR.eq("Y"))? {
            return zx.then().goto_in(1200, a_new_round);
        }
        // 790 IF K$<>"N" THEN GOTO 770
        if !zx.line(790).goto_if(K_STR.ne("N"), 770)? {
            break;
        }
    }
    // 800 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(800).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 810 STOP
    zx.line(810).stop()
}

/// THE TITLE
fn the_title(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 PRINT "\::\::\::\::\::\::\::\::\::\::\::\::\::%U\::%F\::%O\::\::\::\::\::\::\::\::\::\::\::\::\
    //     ::\::"
    zx.line(1010)
        .println(
            r"\::\::\::\::\::\::\::\::\::\::\::\::\::%U\::%F\::%O\::\::\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 1020 PRINT AT 3,6;"\..\::\::\.."
    zx.line(1020).println((at(3, 6), r"\..\::\::\.."))?;
    // 1030 PRINT AT 4,6;"         A     \..\::\::\.."
    zx.line(1030).println((at(4, 6), r"         A     \..\::\::\.."))?;
    // 1040 PRINT AT 5,6;"        \.:\::\:."
    zx.line(1040).println((at(5, 6), r"        \.:\::\:."))?;
    // 1050 PRINT AT 8,0;"FIVE UFOS ARE INVADING, AND EACH"
    zx.line(1050).println((at(8, 0), "FIVE UFOS ARE INVADING, AND EACH"))?;
    // 1060 PRINT AT 9,0;"PASS BRINGS THEM LOWER. YOU HAVE"
    zx.line(1060).println((at(9, 0), "PASS BRINGS THEM LOWER. YOU HAVE"))?;
    // 1070 PRINT AT 10,0;"TWELVE MISSILES TO STOP THEM."
    zx.line(1070).println((at(10, 0), "TWELVE MISSILES TO STOP THEM."))?;
    // 1080 PRINT AT 12,0;"%F  FIRES"
    zx.line(1080).println((at(12, 0), "%F  FIRES"))?;
    // 1090 PRINT AT 14,0;"FIRING HOLDS THE UFO STILL, SO"
    zx.line(1090).println((at(14, 0), "FIRING HOLDS THE UFO STILL, SO"))?;
    // 1100 PRINT AT 15,0;"WAIT UNTIL IT IS RIGHT OVERHEAD."
    zx.line(1100).println((at(15, 0), "WAIT UNTIL IT IS RIGHT OVERHEAD."))?;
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
    // 1210 CLS
    zx.line(1210).cls()?;
    // 1220 LET X=0
    zx.line(1220).set(X, 0)?;
    // 1230 LET Y=0
    zx.line(1230).set(Y, 0)?;
    // 1240 LET M=12
    zx.line(1240).set(M, 12)?;
    // 1250 LET S=0
    zx.line(1250).set(S, 0)?;
    // 1260 PRINT "\::\::\::\::\::\::\::\::\::\::\::\::\::%U\::%F\::%O\::\::\::\::\::\::\::\::\::\::\::\::\
    //     ::\::"
    zx.line(1260)
        .println(
            r"\::\::\::\::\::\::\::\::\::\::\::\::\::%U\::%F\::%O\::\::\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 1270 PRINT "  .      *       .     .     *";AT 2,5;".       .      *     ."
    zx.line(1270)
        .println((
            "  .      *       .     .     *",
            at(2, 5),
            ".       .      *     .",
        ))?;
    // 1280 PRINT AT 19,0;"%M%I%S%S%I%L%E%S\::%I%I%I%I%I%I%I%I%I%I%I%I\::\::%H%I%T%S\::%0%/%5\::";AT 21,12;
    //     "%F FIRES"
    zx.line(1280)
        .println((
            at(19, 0),
            r"%M%I%S%S%I%L%E%S\::%I%I%I%I%I%I%I%I%I%I%I%I\::\::%H%I%T%S\::%0%/%5\::",
            at(21, 12),
            "%F FIRES",
        ))?;
    // 1290 GOTO 600
    zx.line(1290).goto_in(600, another)
}

const D: Variable = variable("D");
const G: Variable = variable("G");
const I: Variable = variable("I");
const K_STR: StringVariable = string('K');
const M: Variable = variable("M");
const S: Variable = variable("S");
const X: Variable = variable("X");
const Y: Variable = variable("Y");

const REGIONS: &[(u16, Region)] = &[
    (10, ufo),
    (100, one_pass),
    (300, the_missile_flies),
    (380, from_line_380),
    (400, a_hit),
    (600, another),
    (700, the_end),
    (750, another_round),
    (1000, the_title),
    (1200, a_new_round),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

// The game's own Rust, as the module `hooks`, and the `prelude` of names that it imports.
include!("hooks-prelude.rs");

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("UFO", include_bytes!("game.p"))
        .about("Time your missiles to bring down five fast saucers before one lands.")
        .keys(&[("F", "fire a missile")])
        .controls(&[("fire", "F")])
        .pace(
            &[
                (Span::Lines(1000, 1100), Speed::Quick),
                (Span::Lines(1200, 1290), Speed::Quick),
            ],
        )
        .hooks(hooks::install)
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
