// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_10(mut zx: Runner) -> Flow {
    // 10 LET N=1
    zx.line(10).set(N, 1)?;
    // 20 GOTO 40
    zx.line(20).goto_in(40, from_line_30)
}

fn from_line_30(mut zx: Runner) -> Flow {
    loop {
        // 30 PRINT ",";
        zx.line(30).print(",")?;
        // 40 PRINT N;
        zx.line(40).print(N)?;
        // 50 LET N=N+1
        zx.line(50).set(N, N + 1)?;
        // 60 IF N<6 THEN GOTO 30
        if !zx.line(60).goto_if(N.lt(6), 30)? {
            break;
        }
    }
    // The program ends.
    Ok(())
}

const N: Variable = variable("N");

const REGIONS: &[(u16, Region)] = &[(10, from_line_10), (30, from_line_30)];
pub static TRANSLATION: Translation = Translation::new(REGIONS);
