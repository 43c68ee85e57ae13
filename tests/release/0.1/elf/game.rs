// Translated by recomp81. To change it, edit the 1802 program.

// `cpu.at(a)` is true if the block at a is the next to run and still matches memory. So a function
// can be entered at any of its blocks, and a branch forwards passes over those in between. Any
// instruction can be interrupted, and one that changes the program counter leaves the function.
use recomp81_elf::prelude::*;

pub static TRANSLATION: Translation = Translation::new(LAYERS);

pub const LAYERS: &[Layer] = &[(BLOCKS, &[], &[])];

// Each block's bytes, its function, and the blocks that it relies on.
const BLOCKS: &[Block] = &[
    (0x0000..0x000E, routine_0000, &[]),
    (0x000E..0x0012, routine_000e, &[]),
    (0x0012..0x0014, routine_000e, &[]),
    (0x0014..0x001A, wait, &[]),
    (0x001A..0x001E, wait, &[]),
    (0x001E..0x001F, wait, &[]),
];

fn routine_0000(machine: &mut Machine) -> Flow {
    Cpu::in_locals(machine, |cpu| {
        if cpu.at(0x0000) {
            // 0000  ldi $00
            cpu.ldi(0x00)?;
            // 0002  phi r2
            cpu.phi(R2)?;
            // 0003  ldi $FF
            cpu.ldi(0xFF)?;
            // 0005  plo r2
            cpu.plo(R2)?;
            // 0006  ldi $00
            cpu.ldi(0x00)?;
            // 0008  phi r4
            cpu.phi(R4)?;
            // 0009  ldi $14
            cpu.ldi(0x14)?;
            // 000B  plo r4
            cpu.plo(R4)?;
            // 000C  sex r2
            cpu.sex(R2)?;
            // 000D  sep r4
            return cpu.sep(R4);
        }
        Ok(())
    })
}

fn routine_000e(machine: &mut Machine) -> Flow {
    Cpu::in_locals(machine, |cpu| {
        if cpu.at(0x000E) {
            // 000E  ldi $42
            cpu.ldi(0x42)?;
            // 0010  str r2
            cpu.str(R2)?;
            // 0011  out 4
            cpu.out(4)?;
        }
        loop {
            // done:
            if cpu.at(0x0012) {
                // 0012  br done
                cpu.br(0x0012)?;
                continue;
            }
            break;
        }
        Ok(())
    })
}

fn wait(machine: &mut Machine) -> Flow {
    Cpu::in_locals(machine, |cpu| {
        // wait:
        if cpu.at(0x0014) {
            // 0014  ldi $80
            cpu.ldi(0x80)?;
            // 0016  phi r7
            cpu.phi(R7)?;
            // 0017  ldi $00
            cpu.ldi(0x00)?;
            // 0019  plo r7
            cpu.plo(R7)?;
        }
        loop {
            // again:
            if cpu.at(0x001A) {
                // 001A  dec r7
                cpu.dec(R7)?;
                // 001B  ghi r7
                cpu.ghi(R7)?;
                // 001C  bnz again
                if cpu.bnz(0x001A)? {
                    continue;
                }
            }
            break;
        }
        if cpu.at(0x001E) {
            // 001E  sep r0
            return cpu.sep(R0);
        }
        Ok(())
    })
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "game";
    let game = recomp81_player::Game::elf(title, include_bytes!("game.bin"));
    recomp81_player::main(game.elf_translation(&TRANSLATION))
}
