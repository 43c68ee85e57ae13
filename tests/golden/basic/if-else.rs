// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `zx.reached(n)` says whether it is at line n or beyond. At all other times it is false.
use recomp81_zx81::prelude::*;

fn from_line_10(mut zx: Runner) -> Flow {
    // 10 INPUT A
    zx.line(10).input(A)?;
    // 20 IF A<0 THEN GOTO VAL "50"
    if zx.line(20).test(A.lt(0))? {
        return zx.then().goto_in(val("50"), it_is_negative);
    }
    // 30 PRINT "ITS ROOT IS ";SQR A
    zx.line(30).println(("ITS ROOT IS ", sqr(A)))?;
    // 40 GOTO CODE "W"
    zx.line(40).goto_in(code("W").giving(60), it_is_negative)
}

/// IT IS NEGATIVE
fn it_is_negative(mut zx: Runner) -> Flow {
    zx.line(45).rem()?;
    // 50 PRINT "IT HAS NO ROOT"
    zx.line(50).println("IT HAS NO ROOT")?;
    // 60 PRINT "DONE"
    zx.line(60).println("DONE")?;
    // The program ends.
    Ok(())
}

const A: Variable = variable("A");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[(10, from_line_10), (45, it_is_negative)];
