// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_1(mut zx: Runner) -> Flow {
    // 1 REM (20 bytes of machine code)
    zx.line(1).rem()?;
    // 10 RAND USR @loop
    zx.line(10).rand(usr(z80::LOOP))?;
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

    fn loop_(z: &mut Cpu) -> Flow {
        z.entry(LOOP)?;
        z.ld(A, 0);
        if !z.jr_if(NotZero, LABEL)? && z.ret_if(Carry)? {
            return Ok(());
        }
        // LABEL:
        z.call(LABEL_, label_)?;
        z.call(ROUTINES_, routines_)?;
        z.jp(ROUTINES_3)?;
        // ROUTINES_3:
        z.ret()
    }

    fn label_(z: &mut Cpu) -> Flow {
        z.entry(LABEL_)?;
        z.ld(BC, 5 + 0);
        z.ret()
    }

    fn routines_(z: &mut Cpu) -> Flow {
        z.entry(ROUTINES_)?;
        z.ret()
    }

    // Labels. The data shown above one is in the program's tape or image.

    pub const LOOP: i32 = 0x4082;
    pub const LABEL: i32 = LOOP + 5;
    pub const LABEL_: i32 = LOOP + 14;
    pub const ROUTINES_: i32 = LABEL_ + 4;
    pub const ROUTINES_3: i32 = ROUTINES_ + 1;

    // The rest is for the runtime, which finds and guards the functions by it.
    const ROUTINES: &[Routine] = &[
        Routine::new(
            |z| loop_.run(z),
            &[(LOOP, 14), (ROUTINES_3, 1)],
            &[0, 0, 8, 8, 0, 3, 3, 0, 9],
        ),
        Routine::new(|z| label_.run(z), &[(LABEL_, 4)], &[0, 0, 4]),
        Routine::new(|z| routines_.run(z), &[(ROUTINES_, 1)], &[0, 0, 1]),
    ];

    pub const LAYERS: &[Layer] = &[Layer::new(ROUTINES)];
}

const REGIONS: &[(u16, Region)] = &[(1, from_line_1)];
pub static TRANSLATION: Translation = Translation::with_z80(REGIONS, z80::LAYERS);
