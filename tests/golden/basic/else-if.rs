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
    // 20 IF A>=0 THEN GOTO 50
    if !zx.line(20).goto_if(A.ge(0), 50)? {
        // 30 PRINT "BELOW"
        zx.line(30).println("BELOW")?;
        // 40 GOTO 90
        zx.line(40).goto(90)?;
    } else if !zx.line(50).goto_if(A.gt(0), 80)? {
        // 50 IF A>0 THEN GOTO 80
        // 60 PRINT "ZERO"
        zx.line(60).println("ZERO")?;
        // 70 GOTO 90
        zx.line(70).goto(90)?;
    } else {
        // 80 PRINT "ABOVE"
        zx.line(80).println("ABOVE")?;
    }
    // 90 STOP
    zx.line(90).stop()
}

const A: Variable = variable("A");

const REGIONS: &[(u16, Region)] = &[(10, from_line_10)];
pub static TRANSLATION: Translation = Translation::new(REGIONS);
