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
    // 20 IF A<0 THEN LET A=-A
    if zx.line(20).test(A.lt(0))? {
        zx.then().set(A, -A)?;
    }
    // 30 IF A>0 THEN IF 10/A>2 THEN PRINT "SMALL"
    if zx.line(30).test(A.gt(0).and_if((10 / A).gt(2)))? {
        zx.then().println("SMALL")?;
    }
    // 40 IF A=0 THEN GOTO 65
    if !zx.line(40).goto_if(A.eq(0), 65)? {
        // 50 PRINT "ONE OVER IT IS ";
        zx.line(50).print("ONE OVER IT IS ")?;
        // 60 PRINT 1/A
        zx.line(60).println(1 / A)?;
    }
    // 70 IF A>99 THEN STOP
    if zx.line(70).test(A.gt(99))? {
        return zx.then().stop();
    }
    // 80 PRINT "DONE"
    zx.line(80).println("DONE")?;
    // The program ends.
    Ok(())
}

const A: Variable = variable("A");

const REGIONS: &[(u16, Region)] = &[(10, from_line_10)];
pub static TRANSLATION: Translation = Translation::new(REGIONS);
