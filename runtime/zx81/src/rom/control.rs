//! The routines that stop, steer or pace the program.

use super::numbers;
use crate::dispatch::{Flow, Stop};
use crate::hardware::Ram;
use crate::machine::Zx81;
use recomp81_basic::system::{ERR_NR, NXTLIN, RAMTOP};
use recomp81_z80::Bus;
use recomp81_z80::Pair::{BC, DE, HL};

/// The byte after the call goes to ERR_NR.
pub(super) fn report(zx: &mut Zx81) -> Flow {
    let address = zx.z80_pop();
    zx.memory.set_byte(ERR_NR, zx.read(address));
    resume_display(zx)?;
    zx.abandon_line()
}

pub(super) fn restart(zx: &mut Zx81) -> Flow {
    // The ROM looks for no more than 16K.
    zx.memory
        .set_word(RAMTOP, zx.memory.top().min(Ram::K16.top()));
    erase(zx)
}

pub(super) fn erase(zx: &mut Zx81) -> Flow {
    let flow = zx.erase();
    zx.note(flow);
    zx.abandon_line()
}

/// Runs the statement at DE, and then the line at HL.
pub(super) fn run_line(zx: &mut Zx81) -> Flow {
    zx.memory.set_word(NXTLIN, zx.cpu.pair(HL));
    zx.run_text_as_line(zx.cpu.pair(DE))
}

/// Makes line HL the one that follows the caller's.
pub(super) fn choose_line(zx: &mut Zx81) -> Flow {
    zx.jump(zx.cpu.pair(HL))?;
    zx.cpu.set_pair(HL, zx.memory.word(NXTLIN));
    Ok(())
}

pub(super) fn suspend_display(zx: &mut Zx81) -> Flow {
    zx.set_display(false);
    Ok(())
}

/// This can start the display, but never stops it.
pub(super) fn resume_display(zx: &mut Zx81) -> Flow {
    if !zx.is_interrupted() {
        zx.restore_display();
    }
    Ok(())
}

pub(super) fn pause_from_stack(zx: &mut Zx81) -> Flow {
    numbers::pop_address(zx)?;
    pause(zx)
}

pub(super) fn pause(zx: &mut Zx81) -> Flow {
    zx.begin_pause(zx.cpu.pair(BC));
    Err(Stop::YIELD)
}
