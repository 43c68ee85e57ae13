// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_10(mut zx: Runner) -> Flow {
    // 10 INPUT A
    zx.line(10).input(A)?;
    // 20 IF A<0 THEN GOTO VAL "50"
    if !zx.line(20).goto_if(A.lt(0), val("50").giving(50))? {
        // 30 PRINT "ITS ROOT IS ";SQR A
        zx.line(30).println(("ITS ROOT IS ", sqr(A)))?;
        // 40 GOTO CODE "W"
        zx.line(40).goto(code("W").giving(60))?;
    } else {
        // 45 REM IT IS NEGATIVE
        // 50 PRINT "IT HAS NO ROOT"
        zx.line(50).println("IT HAS NO ROOT")?;
    }
    // 60 PRINT "DONE"
    zx.line(60).println("DONE")?;
    // The program ends.
    Ok(())
}

const A: Variable = variable("A");

const REGIONS: &[(u16, Region)] = &[(10, from_line_10)];
pub static TRANSLATION: Translation = Translation::new(REGIONS);
