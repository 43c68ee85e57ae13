// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// DICE
fn dice(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    loop {
        // 20 GOSUB 110
        zx.line(20).gosub(110, throw_a_die)?;
        // 30 GOSUB 200+10*D
        zx.line(30).gosub_computed(200 + 10 * D)?;
        // 40 GOSUB 300
        zx.line(40).gosub(300, loop_300)?;
        // 50 GOTO 20
        zx.line(50).goto(20)?;
    }
}

/// THROW A DIE
fn throw_a_die(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // The result is 0 or 1.
    // 110 LET D=INT (RND*2)
    zx.line(110).set(D, int(RND * 2))?;
    // 120 RETURN
    zx.line(120).ret()
}

fn subroutine_200(mut zx: Runner) -> Flow {
    // 200 PRINT "HEADS"
    zx.line(200).println("HEADS")?;
    // 205 RETURN
    zx.line(205).ret()
}

fn subroutine_210(mut zx: Runner) -> Flow {
    // 210 PRINT "TAILS"
    zx.line(210).println("TAILS")?;
    // 215 RETURN
    zx.line(215).ret()
}

// **** LOOP ****
fn loop_300(mut zx: Runner) -> Flow {
    zx.line(300).rem()?;
    // 310 PAUSE 50
    zx.line(310).pause(50)?;
    // 320 RETURN
    zx.line(320).ret()
}

const D: Variable = variable("D");

const REGIONS: &[(u16, Region)] = &[
    (10, dice),
    (100, throw_a_die),
    (200, subroutine_200),
    (210, subroutine_210),
    (300, loop_300),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);
