// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_1(mut zx: Runner) -> Flow {
    // 1 REM (33 bytes of machine code)
    zx.line(1).rem()?;
    // 10 RAND USR @main
    zx.line(10).rand(usr(z80::MAIN))?;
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

    fn main(z: &mut Cpu<IN_LOCALS>) -> Flow {
        z.entry(MAIN)?;
        z.ld(B, 4);
        z.entry(AGAIN)?;
        loop {
            // a short leaf, in a loop
            z.call_in_line(NEXT_CODE, next_code)?;
            if !z.djnz(AGAIN)? {
                break;
            }
        }
        z.ld(B, 3);
        z.call(COUNT_DOWN, count_down)?;
        z.call(CLS, Rom)?;
        z.jp(FINISH)?;
        z.continue_in(finish::<IN_PLACE>)
    }

    #[inline(always)]
    fn next_code<const N: Layout>(z: &mut Cpu<N>) -> Flow {
        z.entry(NEXT_CODE)?;
        z.inc(A);
        z.ret()
    }

    /// Calls itself B times.
    #[inline(always)]
    fn count_down(z: &mut Cpu<{ WORD_HL | RECURSIVE }>) -> Flow {
        z.entry(COUNT_DOWN)?;
        z.dec(B);
        if z.ret_if(Zero)? {
            return Ok(());
        }
        z.recurse(COUNT_DOWN)?;
        z.call_in_line(FINISH, finish)?;
        z.ret()
    }

    #[inline(always)]
    fn finish<const N: Layout>(z: &mut Cpu<N>) -> Flow {
        z.entry(FINISH)?;
        z.load_pair(HL, D_FILE);
        z.ret()
    }

    // The machine's own addresses.

    pub const CLS: i32 = 0x0A2A;
    pub const D_FILE: i32 = 0x400C;

    // Labels. The data shown above one is in the program's tape or image.

    pub const MAIN: i32 = 0x4082;
    pub const AGAIN: i32 = MAIN + 2;
    pub const NEXT_CODE: i32 = MAIN + 18;
    pub const COUNT_DOWN: i32 = NEXT_CODE + 2;
    pub const FINISH: i32 = COUNT_DOWN + 9;

    // The rest is for the runtime, which finds and guards the functions by it.
    const ROUTINES: &[Routine] = &[
        Routine::new(
            |z| main.run(z),
            &[(MAIN, 18)],
            &[0, 0, 2, 2, 0, 3, 3, 3, 7, 7, 0, 3, 3, 0, 3],
        ),
        Routine::new(|z| next_code::<IN_PLACE>.run(z), &[(NEXT_CODE, 2)], &[0, 0, 2]),
        Routine::new(
            |z| count_down.run(z),
            &[(COUNT_DOWN, 9)],
            &[0, 0, 5, 5, 0, 3, 3, 0, 1],
        ),
        Routine::new(|z| finish::<IN_PLACE>.run(z), &[(FINISH, 4)], &[0, 0, 4]),
    ];

    pub const LAYERS: &[Layer] = &[Layer::new(ROUTINES)];
}

const REGIONS: &[(u16, Region)] = &[(1, from_line_1)];
pub static TRANSLATION: Translation = Translation::with_z80(REGIONS, z80::LAYERS);
