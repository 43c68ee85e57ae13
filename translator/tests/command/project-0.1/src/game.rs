// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

pub static TRANSLATION: Translation = Translation::with_z80(REGIONS, z80::LAYERS);
const REGIONS: &[(u16, Region)] = &[(1, from_line_1), (20, from_line_20)];

fn from_line_1(zx: &mut Zx81) -> Flow {
    // 1 REM \' E \C9
    zx.line(1)?;
    // 10 STOP
    if zx.line(10)? {
        return zx.stop();
    }
    Ok(())
}

fn from_line_20(zx: &mut Zx81) -> Flow {
    // 20 POKE 9000,7
    if zx.line(20)? {
        zx.poke(9000, 7)?;
    }
    // 30 PRINT USR 16514;" ";PEEK 9000;" ";PEEK 16389;" ";PEEK 16424
    if zx.line(30)? {
        zx.print(usr(16514))?;
        zx.print(" ")?;
        zx.print(peek(9000))?;
        zx.print(" ")?;
        zx.print(peek(16389))?;
        zx.print(" ")?;
        zx.println(peek(16424))?;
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
    const BLOCKS: &[Block] = &[(0x4082..0x4086, answer, &[])];

    fn answer(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // answer:
            if z.at(0x4082) {
                // 4082  ld bc,$002A
                z.ld(BC, 0x002A);
                // 4085  ret
                return z.ret();
            }
            Ok(())
        })
    }
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Hello";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let keys = [("5", "nothing")];
    let game = game.keys(&keys);
    let game = game.ram(recomp81_player::Ram::K32);
    let game = game.low_ram(true);
    let game = game.hz(recomp81_player::Hz::Sixty);
    let game = game.start(recomp81_player::Start::Line(20));
    recomp81_player::main(game.translation(&TRANSLATION))
}
