// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

pub static TRANSLATION: Translation = Translation::with_z80(REGIONS, z80::LAYERS);
const REGIONS: &[(u16, Region)] = &[(1, from_line_1)];

fn from_line_1(zx: &mut Zx81) -> Flow {
    // 1 REM 2\ '\CD%)\4014\FAYA\D7\' 7 \C9\'   "\78%L4\FB\C9
    zx.line(1)?;
    // 10 SLOW
    if zx.line(10)? {
        zx.slow()?;
    }
    // 20 PRINT 7+USR 16514
    if zx.line(20)? {
        zx.println(7 + usr(16514))?;
    }
    Ok(())
}

mod z80 {
    // `z.at(a)` is true if the block at a is the next to run and still matches memory. So a function
    // can be entered at any of its blocks, and a jump forwards passes over those in between. An
    // instruction's last argument is those of its flags that anything can read.
    use recomp81_zx81::prelude::z80::*;

    pub const LAYERS: &[Layer] = &[(BLOCKS, &[], &[])];

    // Each block's bytes, its function, and the blocks that it relies on.
    const BLOCKS: &[Block] = &[
        (0x4082..0x4084, routine_4082, &[]),
        (0x4084..0x4087, routine_4082, &[]),
        (0x4087..0x408A, routine_4082, &[]),
        (0x408A..0x408D, routine_4082, &[]),
        (0x408D..0x4091, routine_4082, &[]),
        (0x4091..0x4094, routine_4091, &[]),
        (0x4094..0x4099, routine_4091, &[]),
        (0x4099..0x409A, routine_4091, &[]),
    ];

    fn routine_4082(machine: &mut Machine) -> Flow {
        Cpu::in_locals(machine, |z| {
            if z.at(0x4082) {
                // 4082  ld e,$02
                z.ld(E, 0x02);
            }
            loop {
                if z.at(0x4084) {
                    // 4084  call $4091
                    z.call(0x4091, routine_4091)?;
                }
                if z.at(0x4087) {
                    // 4087  dec e
                    z.dec(E, ALL_FLAGS);
                    // 4088  jr nz,$4084
                    if z.jr_if(NotZero, 0x4084)? {
                        continue;
                    }
                }
                break;
            }
            if z.at(0x408A) {
                // 408A  ld a,$26
                z.ld(A, 0x26);
                // 408C  rst $10 ; PRINT-A
                z.rst(0x10, elsewhere)?;
            }
            if z.at(0x408D) {
                // 408D  ld bc,$0023
                z.ld(BC, 0x0023);
                // 4090  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn routine_4091(machine: &mut Machine) -> Flow {
        Cpu::in_locals(machine, |z| {
            if z.at(0x4091) {
                // 4091  ld bc,$0000
                z.ld(BC, 0x0000);
            }
            loop {
                if z.at(0x4094) {
                    // 4094  dec bc
                    z.dec_pair(BC);
                    // 4095  ld a,b
                    z.ld(A, B);
                    // 4096  or c
                    z.or(C, ALL_FLAGS);
                    // 4097  jr nz,$4094
                    if z.jr_if(NotZero, 0x4094)? {
                        continue;
                    }
                }
                break;
            }
            if z.at(0x4099) {
                // 4099  ret
                return z.ret();
            }
            Ok(())
        })
    }
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "game";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    recomp81_player::main(game.translation(&TRANSLATION))
}
