// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

#[allow(clippy::approx_constant)]
fn from_line_10(mut zx: Runner) -> Flow {
    // 10 PRINT .05;.5;3.14159;-2.5;1E-3;1E3;4294967295
    zx.line(10).println((0.05, 0.5, 3.14159, -2.5, 1E-3, 1000, 4294967295.0))?;
    // 20 PRINT 2.5E-9;1.7E38
    zx.line(20).println((exact(2.5e-9), exact(1.7000000002e38)))?;
    // 30 PRINT 1+2*3;.1*PI
    zx.line(30).println((1 + num(2) * 3, 0.1 * PI))?;
    // 40 PRINT "SAY \"HELLO\" TO %Y%O%U"
    zx.line(40).println(r#"SAY \"HELLO\" TO %Y%O%U"#)?;
    // 50 PRINT "\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.
    //     \.:\:.\':\:'\':\:'"
    zx.line(50)
        .println(
            concat!(
                r"\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.\.:\:.",
                r"\':\:'\':\:'",
            ),
        )?;
    // 60 REM (5 bytes of data)
    zx.line(60).rem()?;
    // The program ends.
    Ok(())
}

const REGIONS: &[(u16, Region)] = &[(10, from_line_10)];
pub static TRANSLATION: Translation = Translation::new(REGIONS);
