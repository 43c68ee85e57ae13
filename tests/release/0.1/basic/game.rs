// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const I: Variable = variable("I");
const N_STR: StringVariable = string('N');
const V_ARRAY: Array = array('V');

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[(10, from_line_10), (100, subroutine_100)];

fn from_line_10(zx: &mut Zx81) -> Flow {
    // 10 DIM V(3)
    if zx.line(10)? {
        zx.dim(V_ARRAY, 3)?;
    }
    // 20 FOR I=1 TO 3
    if zx.line(20)? {
        zx.for_to(I, 1, 3)?;
    }
    loop {
        // 30 GOSUB 100
        if zx.line(30)? {
            zx.gosub(100)?;
        }
        // 40 NEXT I
        if zx.line(40)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 50 INPUT N$
    if zx.line(50)? {
        zx.input(N_STR)?;
    }
    // 60 IF N$(1 TO 1)="A" THEN PRINT AT 0,0;N$;V(3)
    if zx.line(60)? && zx.test(N_STR.at(span(1, 1)).eq("A"))? {
        zx.at(0, 0)?;
        zx.print(N_STR)?;
        zx.println(V_ARRAY.at(3))?;
    }
    // 70 STOP
    if zx.line(70)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_100(zx: &mut Zx81) -> Flow {
    // 100 LET V(I)=I*I+INT SQR 2
    if zx.line(100)? {
        zx.set(V_ARRAY.at(I), I * I + int(sqr(2)))?;
    }
    // 110 RETURN
    if zx.line(110)? {
        return zx.ret();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "game";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    recomp81_player::main(game.translation(&TRANSLATION))
}
