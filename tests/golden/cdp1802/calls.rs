// Translated by recomp81. To change it, edit the 1802 program.

mod cdp1802 {
    #![allow(dead_code, unused_imports, clippy::identity_op)]
    // Each call is one instruction, and a conditional jump says whether it is taken. The host may take
    // control at a `?`, and resumes by calling the function again, at an `entry` or after a call. The
    // instructions before that place then do nothing, and `resuming_from` says whether it is that far
    // on. At all other times it is false. Constants and addresses are at the end.
    // `sep` changes the program counter, and the function goes on after it when that is changed back.
    use recomp81_elf::prelude::*;

    fn reset(cpu: &mut Cpu) -> Flow {
        cpu.entry(0x0000)?;
        cpu.ldi(high(START))?;
        cpu.phi(MAIN)?;
        cpu.ldi(low(START))?;
        cpu.plo(MAIN)?;
        cpu.sep(MAIN)?;
        cpu.continue_in(start)
    }

    fn start(cpu: &mut Cpu) -> Flow {
        cpu.entry(START)?;
        cpu.ldi(high(TWICE))?;
        cpu.phi(DOUBLE)?;
        cpu.ldi(low(TWICE))?;
        cpu.plo(DOUBLE)?;
        cpu.ldi(1)?;
        cpu.entry(AGAIN)?;
        loop {
            // Calls `twice`.
            cpu.sep(DOUBLE)?;
            if !cpu.bnz(AGAIN)? {
                break;
            }
        }
        cpu.entry(STOP)?;
        loop {
            cpu.br(STOP)?;
        }
    }

    /// Doubles D.
    fn back(cpu: &mut Cpu) -> Flow {
        cpu.entry(BACK)?;
        cpu.sep(MAIN)?;
        cpu.continue_in(twice)
    }

    fn twice(cpu: &mut Cpu) -> Flow {
        cpu.entry(TWICE)?;
        cpu.shl()?;
        cpu.br(BACK)?;
        cpu.continue_in(back)
    }

    // The source's constants.

    pub const MAIN: Register = R3;
    pub const DOUBLE: Register = R4;

    // Labels. The data shown above one is in the program's tape or image.

    pub const START: i32 = 0x0007;
    pub const AGAIN: i32 = START + 8;
    pub const STOP: i32 = AGAIN + 3;
    pub const BACK: i32 = START + 13;
    pub const TWICE: i32 = BACK + 1;

    // The rest is for the runtime, which finds and guards the functions by it.
    const ROUTINES: &[Routine] = &[
        Routine::new(|z| reset.run(z), &[(0x0000, 7)], &[0, 0, 7]),
        Routine::new(
            |z| start.run(z),
            &[(START, 13)],
            &[0, 0, 8, 8, 0, 1, 1, 1, 2, 2, 0, 2],
        ),
        Routine::new(|z| back.run(z), &[(BACK, 1)], &[0, 0, 1]),
        Routine::new(|z| twice.run(z), &[(TWICE, 3)], &[0, 0, 3]),
    ];

    pub const LAYERS: &[Layer] = &[Layer::new(ROUTINES)];
}

use recomp81_elf::Translation;
pub static TRANSLATION: Translation = Translation::new(cdp1802::LAYERS);
