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
        cpu.ldi(3)?;
        cpu.plo(COUNT)?;
        cpu.label(BLINK)?;
        loop {
            cpu.seq()?;
            cpu.label(WAIT)?;
            loop {
                // until IN is pressed
                if !cpu.bn4(WAIT)? {
                    break;
                }
            }
            cpu.req()?;
            cpu.dec(COUNT)?;
            cpu.glo(COUNT)?;
            if cpu.lsz()? {
                break;
            }
            cpu.br(BLINK)?;
        }
        cpu.label(DONE)?;
        loop {
            cpu.br(DONE)?;
        }
    }

    pub const COUNT: Register = R4;

    pub const BLINK: i32 = 0x0003;
    pub const WAIT: i32 = BLINK + 1;
    pub const DONE: i32 = WAIT + 8;

    // For the runtime: each function, the bytes that it stands for, and the distances between its entries.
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
