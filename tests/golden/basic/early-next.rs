// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_10(mut zx: Runner) -> Flow {
    // 10 FOR I=1 TO 20, up to 80 NEXT I
    while zx.lines(10, 80).for_to(I, 1, 20)? {
        'line_70: {
            if zx.resuming_from(70) {
                break 'line_70;
            }
            loop {
                // 20 IF I<3 THEN NEXT I
                if zx.line(20).next_if(I.lt(3), I)? {
                    continue;
                }
                // 30 IF I>10 THEN GOTO 70
                if zx.line(30).goto_if(I.gt(10), 70)? {
                    break 'line_70;
                }
                // 40 PRINT "LOW"
                zx.line(40).println("LOW")?;
                // 50 NEXT I
                if !zx.line(50).next(I)? {
                    break;
                }
            }
            // 60 STOP
            return zx.line(60).stop();
        }
        // 70 PRINT "HIGH"
        zx.line(70).println("HIGH")?;
    }
    // 90 IF I>0 THEN FOR J=1 TO 3
    if zx.line(90).test(I.gt(0))? {
        zx.then().for_to(J, 1, 3)?;
    }
    loop {
        // 100 PRINT J
        zx.line(100).println(J)?;
        // 110 NEXT J
        if !zx.line(110).next(J)? {
            break;
        }
    }
    // The program ends.
    Ok(())
}

const I: Variable = variable("I");
const J: Variable = variable("J");

const REGIONS: &[(u16, Region)] = &[(10, from_line_10)];
pub static TRANSLATION: Translation = Translation::new(REGIONS);
