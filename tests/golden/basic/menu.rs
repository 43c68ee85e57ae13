// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// MENU
fn menu(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    loop {
        // 20 INPUT A$
        zx.line(20).input(A_STR)?;
        // 30 IF A$="A" THEN GOTO 100
        if zx.line(30).test(A_STR.eq("A"))? {
            return zx.then().goto_in(100, add_a_name);
        }
        // 40 IF A$="L" THEN GOTO 200
        if zx.line(40).test(A_STR.eq("L"))? {
            return zx.then().goto_in(200, list_the_names);
        }
        // 50 IF A$="Q" THEN GOTO @quit
        if zx.line(50).test(A_STR.eq("Q"))? {
            return zx.then().goto_in(222, quit);
        }
        // 60 GOTO 20
        zx.line(60).goto(20)?;
    }
}

/// ADD A NAME
fn add_a_name(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 INPUT N$
    zx.line(110).input(N_STR)?;
    // 120 GOTO 20
    zx.line(120).goto_in(20, menu)
}

/// LIST THE NAMES
fn list_the_names(mut zx: Runner) -> Flow {
    zx.line(200).rem()?;
    // 210 LPRINT N$,LEN N$
    zx.line(210).lprintln((N_STR, COMMA, len(N_STR)))?;
    // 220 GOTO 20
    zx.line(220).goto_in(20, menu)
}

fn quit(mut zx: Runner) -> Flow {
    // 222 CLS
    zx.line(222).cls()?;
    // The program ends.
    Ok(())
}

const A_STR: StringVariable = string('A');
const N_STR: StringVariable = string('N');

const REGIONS: &[(u16, Region)] = &[
    (10, menu),
    (100, add_a_name),
    (200, list_the_names),
    (222, quit),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);
