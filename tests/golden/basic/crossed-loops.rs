// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_10(mut zx: Runner) -> Flow {
    // 10 LET A=0
    zx.line(10).set(A, 0)?;
    'line_20: loop {
        // 20 LET A=A+1
        zx.line(20).set(A, A + 1)?;
        loop {
            // 30 PRINT A
            zx.line(30).println(A)?;
            // 40 IF A<3 THEN GOTO 20
            if zx.line(40).goto_if(A.lt(3), 20)? {
                continue 'line_20;
            }
            // 50 LET A=A+2
            zx.line(50).set(A, A + 2)?;
            // 60 IF A<9 THEN GOTO 30
            if !zx.line(60).goto_if(A.lt(9), 30)? {
                break;
            }
        }
        // Only a `continue` above goes round again.
        break;
    }
    // 100 FOR I=1 TO 2, up to 120 NEXT I
    while zx.lines(100, 120).for_to(I, 1, 2)? {
        // 110 FOR J=1 TO 2
        zx.line(110).for_to(J, 1, 2)?;
    }
    // 130 NEXT J
    if zx.line(130).next(J)? {
        return zx.continue_in(from_line_10);
    }
    // The program ends.
    Ok(())
}

const A: Variable = variable("A");
const I: Variable = variable("I");
const J: Variable = variable("J");

const REGIONS: &[(u16, Region)] = &[(10, from_line_10)];
pub static TRANSLATION: Translation = Translation::new(REGIONS);
