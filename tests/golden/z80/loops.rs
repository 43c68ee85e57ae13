// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_1(mut zx: Runner) -> Flow {
    // 1 REM (50 bytes of machine code)
    zx.line(1).rem()?;
    // 10 RAND USR @nested
    zx.line(10).rand(usr(z80::NESTED))?;
    // 20 RAND USR @crossed
    zx.line(20).rand(usr(z80::CROSSED))?;
    // 30 RAND USR @into
    zx.line(30).rand(usr(z80::INTO))?;
    // 40 RAND USR @sometimes
    zx.line(40).rand(usr(z80::SOMETIMES))?;
    // 50 RAND USR @times
    zx.line(50).rand(usr(z80::TIMES))?;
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

    fn nested(z: &mut Cpu<WORD_HL>) -> Flow {
        z.entry(NESTED)?;
        z.ld(C, 3);
        z.entry(ROWS)?;
        loop {
            z.ld(B, 4);
            z.entry(CELLS)?;
            loop {
                z.inc_pair(HL);
                if !z.djnz(CELLS)? {
                    break;
                }
            }
            z.dec(C);
            if !z.jr_if(NotZero, ROWS)? {
                break;
            }
        }
        z.ret()
    }

    /// Each loop starts before the other ends.
    fn crossed(z: &mut Cpu<WORD_HL>) -> Flow {
        z.entry(CROSSED)?;
        z.ld(BC, 0x0203);
        z.entry(FIRST)?;
        'first: loop {
            z.inc_pair(HL);
            z.entry(SECOND)?;
            loop {
                z.dec(C);
                if z.jr_if(Zero, FIRST)? {
                    continue 'first;
                }
                if !z.djnz(SECOND)? {
                    break;
                }
            }
            // Only a `continue` above goes round again.
            break;
        }
        z.ret()
    }

    /// The test is at the bottom, and comes first.
    fn into(z: &mut Cpu<WORD_HL>) -> Flow {
        z.entry(INTO)?;
        z.ld(A, 5);
        z.jr(TEST)?;
        z.pass_over_to(TEST);
        z.entry(BODY)?;
        loop {
            z.inc_pair(HL);
            z.label(TEST);
            z.dec(A);
            if !z.jr_if(NotZero, BODY)? {
                break;
            }
        }
        z.ret()
    }

    /// Only sometimes does the test come first.
    fn sometimes(z: &mut Cpu<WORD_HL>) -> Flow {
        z.entry(SOMETIMES)?;
        z.or(A);
        if z.leaving().jr_if(Zero, LAST)? {
            return z.continue_at(LAST, sometimes);
        }
        z.entry(MORE)?;
        loop {
            z.inc_pair(HL);
            z.entry(LAST)?;
            if !z.djnz(MORE)? {
                break;
            }
        }
        z.ret()
    }

    /// HL = A times DE. The branch follows the bits of A.
    fn times(z: &mut Cpu<{ WORD_DE | WORD_HL }>) -> Flow {
        z.entry(TIMES)?;
        z.ld(HL, 0);
        z.ld(B, 8);
        z.entry(NEXT_BIT)?;
        loop {
            z.add_pair(HL, HL);
            z.rla();
            if !z.predicated().jr_if(NoCarry, CLEAR)? {
                z.add_pair(HL, DE);
                z.rejoin();
            }
            // CLEAR:
            if !z.djnz(NEXT_BIT)? {
                break;
            }
        }
        z.ret()
    }

    // Labels. The data shown above one is in the program's tape or image.

    pub const NESTED: i32 = 0x4082;
    pub const ROWS: i32 = NESTED + 2;
    pub const CELLS: i32 = ROWS + 2;
    pub const CROSSED: i32 = NESTED + 11;
    pub const FIRST: i32 = CROSSED + 3;
    pub const SECOND: i32 = FIRST + 1;
    pub const INTO: i32 = CROSSED + 10;
    pub const BODY: i32 = INTO + 4;
    pub const TEST: i32 = BODY + 1;
    pub const SOMETIMES: i32 = INTO + 9;
    pub const MORE: i32 = SOMETIMES + 3;
    pub const LAST: i32 = MORE + 1;
    pub const TIMES: i32 = SOMETIMES + 7;
    pub const NEXT_BIT: i32 = TIMES + 5;
    pub const CLEAR: i32 = NEXT_BIT + 5;

    // The rest is for the runtime, which finds and guards the functions by it.
    const ROUTINES: &[Routine] = &[
        Routine::new(|z| nested.run(z), &[(NESTED, 11)], &[0, 0, 2, 2, 0, 2, 2, 2, 7]),
        Routine::new(|z| crossed.run(z), &[(CROSSED, 10)], &[0, 0, 3, 3, 0, 1, 1, 1, 6]),
        Routine::new(|z| into.run(z), &[(INTO, 9)], &[0, 0, 9, 4, 0, 5]),
        Routine::new(|z| sometimes.run(z), &[(SOMETIMES, 7)], &[0, 0, 3, 3, 0, 1, 1, 1, 3]),
        Routine::new(|z| times.run(z), &[(TIMES, 13)], &[0, 0, 5, 5, 0, 8]),
    ];

    pub const LAYERS: &[Layer] = &[Layer::new(ROUTINES)];
}

const REGIONS: &[(u16, Region)] = &[(1, from_line_1)];
pub static TRANSLATION: Translation = Translation::with_z80(REGIONS, z80::LAYERS);
