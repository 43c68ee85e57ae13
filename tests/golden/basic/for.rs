// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_10(mut zx: Runner) -> Flow {
    // 10 FOR I=1 TO 10, up to 30 NEXT I
    while zx.lines(10, 30).for_to(I, 1, 10)? {
        // 20 PRINT I;" ";I*I
        zx.line(20).println((I, " ", I * I))?;
    }
    // 40 FOR I=10 TO 0 STEP -2, up to 50 NEXT I
    while zx.lines(40, 50).for_step(I, 10, 0, -2)? {}
    // The program ends.
    Ok(())
}

const I: Variable = variable("I");

const REGIONS: &[(u16, Region)] = &[(10, from_line_10)];
pub static TRANSLATION: Translation = Translation::new(REGIONS);
