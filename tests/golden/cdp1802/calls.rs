// Translated by recomp81. To change it, edit the 1802 program.

mod cdp1802 {
    #![allow(dead_code, clippy::identity_op)]
    // Each call is one instruction, and a conditional jump says whether it is taken. `?` leaves when
    // time is up; the runtime then comes back in, at a `label` or after a call. What comes before
    // that place is passed over, and `reached` says whether it is that far on. After any return the
    // runtime goes on from the program counter. Names and addresses are at the end.
    use recomp81_elf::prelude::*;

    fn reset(cpu: &mut Cpu) -> Flow {
        cpu.label(0x0000)?;
        cpu.ldi(high(START))?;
        cpu.phi(MAIN)?;
        cpu.ldi(low(START))?;
        cpu.plo(MAIN)?;
        cpu.sep(MAIN)
    }

    fn start(cpu: &mut Cpu) -> Flow {
        cpu.label(START)?;
        cpu.ldi(high(TWICE))?;
        cpu.phi(DOUBLE)?;
        cpu.ldi(low(TWICE))?;
        cpu.plo(DOUBLE)?;
        cpu.ldi(1)?;
        cpu.label(AGAIN)?;
        loop {
            cpu.sep(DOUBLE)?;
            if !cpu.bnz(AGAIN)? {
                break;
            }
        }
        cpu.label(STOP)?;
        loop {
            cpu.br(STOP)?;
        }
    }

    /// Doubles D.
    /// It is entered at `TWICE`, below.
    fn twice(cpu: &mut Cpu) -> Flow {
        cpu.label(BACK)?;
        loop {
            cpu.sep(MAIN)?;
            cpu.label(TWICE)?;
            cpu.shl()?;
            cpu.br(BACK)?;
        }
    }

    pub const MAIN: Register = R3;
    pub const DOUBLE: Register = R4;

    pub const START: i32 = 0x0007;
    pub const AGAIN: i32 = START + 8;
    pub const STOP: i32 = AGAIN + 3;
    pub const BACK: i32 = STOP + 2;
    pub const TWICE: i32 = START + 14;

    // For the runtime: each function, the bytes that it stands for, and the distances between its entries.
    const ROUTINES: &[Routine] = &[
        Routine::new(|z| reset.run(z), &[(0x0000, 7)], &[0, 0, 7]),
        Routine::new(
            |z| start.run(z),
            &[(START, 13)],
            &[0, 0, 8, 8, 0, 1, 1, 1, 2, 2, 0, 2],
        ),
        Routine::new(|z| twice.run(z), &[(BACK, 4)], &[0, 0, 1, 1, 1, 3]),
    ];

    pub const LAYERS: &[Layer] = &[Layer::new(ROUTINES)];
}

use recomp81_elf::Translation;
pub static TRANSLATION: Translation = Translation::new(cdp1802::LAYERS);
