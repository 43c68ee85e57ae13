// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `zx.reached(n)` says whether it is at line n or beyond. At all other times it is false.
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
    #![allow(dead_code, clippy::identity_op)]
    // Each call is one instruction, and a conditional jump says whether it is taken. `?` leaves when
    // time is up; the runtime then comes back in, at a `label` or after a call. What comes before
    // that place is passed over, and `reached` says whether it is that far on. After any return the
    // runtime goes on from the program counter. Names and addresses are at the end.
    use recomp81_zx81::prelude::z80::*;

    /// Gives -1, 0 or 1 in BC for the byte in `number`.
    fn sign(z: &mut Cpu) -> Flow {
        z.label(SIGN)?;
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
            z.dec_pair(BC);
        }
        z.cp(SMALL);
        // an `if`
        if !z.jr_if(NoCarry, LARGE)? {
            z.ld(A, SMALL);
        }
        'tidy: {
            z.cp(2 * SMALL);
            // three jumps to one place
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
        z.ret()
    }

    pub const SMALL: i32 = 10;

    pub const SIGN: i32 = 0x4082;
    pub const NEGATIVE: i32 = SIGN + 14;
    pub const COUNTED: i32 = NEGATIVE + 1;
    pub const LARGE: i32 = COUNTED + 6;
    pub const TIDY: i32 = LARGE + 15;
    /// from -128 to 127
    pub const NUMBER: i32 = TIDY + 1;

    // For the runtime: each function, the bytes that it stands for, and the distances between its entries.
    const ROUTINES: &[Routine] = &[
        Routine::new(|z| sign.run(z), &[(SIGN, 37)], &[0, 0, 37]),
    ];

    pub const LAYERS: &[Layer] = &[Layer::new(ROUTINES)];
}

const REGIONS: &[(u16, Region)] = &[(1, from_line_1)];
pub static TRANSLATION: Translation = Translation::with_z80(REGIONS, z80::LAYERS);
