// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_1(mut zx: Runner) -> Flow {
    // 1 REM \' \. \,,(;
    zx.line(1).rem()?;
    // 10 PRINT PEEK @table,@page,@size
    zx.line(10).println((peek(z80::TABLE), COMMA, z80::PAGE, COMMA, z80::SIZE))?;
    // The program ends.
    Ok(())
}

mod z80 {
    #![allow(dead_code, unused_imports, clippy::identity_op)]
    use recomp81_zx81::prelude::z80::*;

    // The source's constants.

    pub const PAGE: i32 = high(TABLE);
    pub const SIZE: i32 = 6;

    // Labels. The data shown above one is in the program's tape or image.

    /// The first squares.
    //     db 0,1,4,9              ; from 0
    //     db 16,25
    pub const TABLE: i32 = 0x4082;
}

const REGIONS: &[(u16, Region)] = &[(1, from_line_1)];
pub static TRANSLATION: Translation = Translation::new(REGIONS);
