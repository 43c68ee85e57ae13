// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_1(mut zx: Runner) -> Flow {
    // 1 REM (38 bytes of machine code)
    zx.line(1).rem()?;
    // 10 PRINT USR @sign
    zx.line(10).println(usr(z80::SIGN))?;
    // The program ends.
    Ok(())
}

mod z80 {
    #![allow(dead_code, unused_imports, clippy::identity_op)]
    // Each call is one instruction, and a conditional jump says whether it is taken. The host may take
    // control at a `?`, and resumes by calling the function again, at an `entry` or after a call. The
    // instructions before that place then do nothing, and `resuming_from` says whether it is that far
    // on. At all other times it is false. Constants and addresses are at the end.
    // `at(HL)` is `(hl)`. What follows `Cpu`, the kinds of `call`, and `predicated` affect only speed.
    use recomp81_zx81::prelude::z80::*;

    /// Gives -1, 0 or 1 in BC for the byte in `number`.
    fn sign(z: &mut Cpu) -> Flow {
        z.entry(SIGN)?;
        z.ld(A, at(NUMBER));
        z.ld(BC, 0);
        z.or(A);
        // a conditional return
        if z.ret_if(Zero)? {
            return Ok(());
        }
        if !z.jp_if(Minus, NEGATIVE)? {
            z.inc_pair(BC);
            z.jr(COUNTED)?;
        } else {
            // NEGATIVE:
            z.dec_pair(BC);
        }
        // COUNTED:
        z.cp(SMALL);
        // To LARGE: an `if`
        if !z.jr_if(NoCarry, LARGE)? {
            z.ld(A, SMALL);
        }
        'tidy: {
            // LARGE:
            z.cp(2 * SMALL);
            // To TIDY: three jumps to one place
            if z.jr_if(Carry, TIDY)? {
                break 'tidy;
            }
            z.bit(0, A);
            if z.jr_if(Zero, TIDY)? {
                break 'tidy;
            }
            z.bit(1, A);
            if z.jr_if(Zero, TIDY)? {
                break 'tidy;
            }
            z.ld(at(NUMBER), A)?;
        }
        // TIDY:
        z.ret()
    }

    // The source's constants.

    pub const SMALL: i32 = 10;

    // Labels. The data shown above one is in the program's tape or image.

    pub const SIGN: i32 = 0x4082;
    pub const NEGATIVE: i32 = SIGN + 14;
    pub const COUNTED: i32 = NEGATIVE + 1;
    pub const LARGE: i32 = COUNTED + 6;
    pub const TIDY: i32 = LARGE + 15;
    //     db 200                  ; from -128 to 127
    pub const NUMBER: i32 = TIDY + 1;

    // The rest is for the runtime, which finds and guards the functions by it.
    const ROUTINES: &[Routine] = &[
        Routine::new(|z| sign.run(z), &[(SIGN, 37)], &[0, 0, 37]),
    ];

    pub const LAYERS: &[Layer] = &[Layer::new(ROUTINES)];
}

const REGIONS: &[(u16, Region)] = &[(1, from_line_1)];
pub static TRANSLATION: Translation = Translation::with_z80(REGIONS, z80::LAYERS);
