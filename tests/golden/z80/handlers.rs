// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_1(mut zx: Runner) -> Flow {
    // 1 REM (39 bytes of machine code)
    zx.line(1).rem()?;
    // 10 PRINT USR @start
    zx.line(10).println(usr(z80::START))?;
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

    /// A bytecode interpreter, whose handlers share the registers.
    #[inline(always)]
    fn start<const N: Layout>(z: &mut Cpu<N>) -> Flow {
        z.entry(START)?;
        z.ld(DE, PROGRAM);
        z.entry(FETCH)?;
        z.ld(A, at(DE));
        z.inc_pair(DE);
        z.ld(HL, TABLE);
        z.add(L);
        z.ld(L, A);
        z.ld(A, at(HL));
        z.inc_pair(HL);
        z.ld(H, at(HL));
        z.ld(L, A);
        z.jp_pair(HL)
    }

    #[inline(always)]
    fn stop<const N: Layout>(z: &mut Cpu<N>) -> Flow {
        z.entry(STOP)?;
        z.ret()
    }

    #[inline(always)]
    fn number<const N: Layout>(z: &mut Cpu<N>) -> Flow {
        z.entry(NUMBER)?;
        z.ld(A, at(DE));
        z.inc_pair(DE);
        z.ld(C, A);
        z.ld(B, 0);
        z.jr(FETCH)?;
        z.continue_in_group(FETCH, start)
    }

    #[inline(always)]
    fn double<const N: Layout>(z: &mut Cpu<N>) -> Flow {
        z.entry(DOUBLE)?;
        z.sla(C);
        z.rl(B);
        z.jr(FETCH)?;
        z.continue_in_group(FETCH, start)
    }

    /// Computed jumps pass among these functions. This runs them all, so that they share the registers.
    #[inline(always)]
    #[allow(clippy::manual_range_patterns)]
    fn run_handlers(z: &mut Cpu<{ WORD_DE | WORD_HL }>) -> Flow {
        match z.pc() {
            START => start(z)?,
            STOP => stop(z)?,
            NUMBER => number(z)?,
            DOUBLE => double(z)?,
            _ => {}
        }
        z.run_if_at(FETCH, start)
    }

    // Labels. The data shown above one is in the program's tape or image.

    pub const START: i32 = 0x4082;
    pub const FETCH: i32 = START + 3;
    //     dw stop,number,double
    pub const TABLE: i32 = FETCH + 12;
    pub const STOP: i32 = START + 21;
    pub const NUMBER: i32 = STOP + 1;
    pub const DOUBLE: i32 = NUMBER + 7;
    //     db 2,21,4,0
    pub const PROGRAM: i32 = DOUBLE + 6;

    // The rest is for the runtime, which finds and guards the functions by it.
    const ROUTINES: &[Routine] = &[
        Routine::in_group(&[(START, 15)], &[0, 0, 3, 3, 0, 12]),
        Routine::in_group(&[(STOP, 1)], &[0, 0, 1]),
        Routine::in_group(&[(NUMBER, 7)], &[0, 0, 7]),
        Routine::in_group(&[(DOUBLE, 6)], &[0, 0, 6]),
    ];

    pub const LAYERS: &[Layer] = &[
        Layer::new(ROUTINES).group(group_function!(run_handlers)),
    ];
}

const REGIONS: &[(u16, Region)] = &[(1, from_line_1)];
pub static TRANSLATION: Translation = Translation::with_z80(REGIONS, z80::LAYERS);
