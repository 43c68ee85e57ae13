// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_10(mut zx: Runner) -> Flow {
    // 10 FOR Y=0 TO 43, up to 70 NEXT Y
    while zx.lines(10, 70).for_to(Y, 0, 43)? {
        // 20 FOR X=0 TO 63, up to 60 NEXT X
        while zx.lines(20, 60).for_to(X, 0, 63)? {
            // 30 IF X>Y THEN GOTO 70
            if zx.line(30).goto_if(X.gt(Y), 70)? {
                break;
            }
            // 40 IF X=Y/2 THEN GOTO 60
            if !zx.line(40).goto_if(X.eq(Y / 2), 60)? {
                // 50 PLOT X,Y
                zx.line(50).plot(X, Y)?;
            }
        }
    }
    // 80 STOP
    zx.line(80).stop()
}

const X: Variable = variable("X");
const Y: Variable = variable("Y");

const REGIONS: &[(u16, Region)] = &[(10, from_line_10)];
pub static TRANSLATION: Translation = Translation::new(REGIONS);
