// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_10(mut zx: Runner) -> Flow {
    // 10 LET N=100
    zx.line(10).set(N, 100)?;
    loop {
        // 20 IF N<1 THEN GOTO 60
        if zx.line(20).goto_if(N.lt(1), 60)? {
            break;
        }
        // 30 PRINT N
        zx.line(30).println(N)?;
        // 40 LET N=INT (N/2)
        zx.line(40).set(N, int(N / 2))?;
        // 50 GOTO 20
        zx.line(50).goto(20)?;
    }
    // 60 PRINT "DONE"
    zx.line(60).println("DONE")?;
    // The program ends.
    Ok(())
}

const N: Variable = variable("N");

const REGIONS: &[(u16, Region)] = &[(10, from_line_10)];
pub static TRANSLATION: Translation = Translation::new(REGIONS);
