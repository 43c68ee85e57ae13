// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_10(mut zx: Runner) -> Flow {
    loop {
        // 10 PRINT "HOW MANY?"
        zx.line(10).println("HOW MANY?")?;
        // 20 INPUT N
        zx.line(20).input(N)?;
        // 30 IF N<1 THEN GOTO 10
        if !zx.line(30).goto_if(N.lt(1), 10)? {
            break;
        }
    }
    // 40 IF INKEY$="" THEN GOTO 40
    while zx.line(40).goto_if(INKEY.eq(""), 40)? {}
    // The program ends.
    Ok(())
}

const N: Variable = variable("N");

const REGIONS: &[(u16, Region)] = &[(10, from_line_10)];
pub static TRANSLATION: Translation = Translation::new(REGIONS);
