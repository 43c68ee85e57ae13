// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_1(mut zx: Runner) -> Flow {
    // 1 REM (9 bytes of machine code)
    zx.line(1).rem()?;
    // 10 PRINT USR @count
    zx.line(10).println(usr(z80::COUNT))?;
    // 20 POKE @step,11
    zx.line(20).poke(z80::STEP, 11)?;
    // 30 PRINT USR @count
    zx.line(30).println(usr(z80::COUNT))?;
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

    /// Keeps its total in its own operand, and BASIC turns it round.
    fn count(z: &mut Cpu) -> Flow {
        z.entry(COUNT)?;
        z.ld(BC, PATCHED);
        z.entry(STEP)?;
        // The program changes this instruction.
        z.inc_pair(BC);
        z.entry(STEP + 1)?;
        z.store_pair(COUNT + 1, BC)?;
        z.ret()
    }

    fn step_capture_1(z: &mut Cpu) -> Flow {
        z.entry(STEP)?;
        // The program changes this instruction.
        z.dec_pair(BC);
        z.continue_elsewhere()
    }

    // Labels. The data shown above one is in the program's tape or image.

    pub const COUNT: i32 = 0x4082;
    pub const STEP: i32 = COUNT + 3;

    // The rest is for the runtime, which finds and guards the functions by it.
    const ROUTINES: &[Routine] = &[
        Routine::new(|z| count.run(z), &[(COUNT, 9)], &[0, 0, 3, 3, 0, 1, 1, 0, 5]),
    ];

    const ROUTINES_1: &[Routine] = &[
        Routine::new(|z| step_capture_1.run(z), &[(STEP, 1)], &[0, 0, 1]),
    ];

    pub const LAYERS: &[Layer] = &[
        Layer::new(ROUTINES).patched(&[COUNT + 1, COUNT + 2]),
        Layer::new(ROUTINES_1).captured(&[(0x4085, "0B")]),
    ];
}

const REGIONS: &[(u16, Region)] = &[(1, from_line_1)];
pub static TRANSLATION: Translation = Translation::with_z80(REGIONS, z80::LAYERS);
