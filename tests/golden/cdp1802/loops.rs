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
        cpu.ldi(3)?;
        cpu.plo(COUNT)?;
        cpu.entry(BLINK)?;
        loop {
            cpu.seq()?;
            cpu.entry(WAIT)?;
            // To WAIT: until IN is pressed
            while cpu.bn4(WAIT)? {}
            cpu.req()?;
            cpu.dec(COUNT)?;
            cpu.glo(COUNT)?;
            if cpu.lsz()? {
                break;
            }
            cpu.br(BLINK)?;
        }
        cpu.entry(DONE)?;
        loop {
            cpu.br(DONE)?;
        }
    }

    // The source's constants.

    pub const COUNT: Register = R4;

    // Labels. The data shown above one is in the program's tape or image.

    pub const BLINK: i32 = 0x0003;
    pub const WAIT: i32 = BLINK + 1;
    pub const DONE: i32 = WAIT + 8;

    // The rest is for the runtime, which finds and guards the functions by it.
    const ROUTINES: &[Routine] = &[
        Routine::new(
            |z| reset.run(z),
            &[(0x0000, 14)],
            &[0, 0, 3, 3, 0, 1, 1, 1, 8, 8, 0, 2],
        ),
    ];

    pub const LAYERS: &[Layer] = &[Layer::new(ROUTINES)];
}

use recomp81_elf::Translation;
pub static TRANSLATION: Translation = Translation::new(cdp1802::LAYERS);
