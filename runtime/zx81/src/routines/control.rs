//! The routines that stop, steer or pace the program.

use super::{numbers, room};
use crate::addresses::{LINE_DONE, RE_ENTRY};
use crate::basic::{Activity, Basic, Flow, Stop};
use recomp81_basic::system::{CH_ADD, ERR_NR, ERR_SP, NXTLIN, RAMTOP, X_PTR};
use recomp81_sinclair::Ram;
use recomp81_sinclair::System;
use recomp81_z80::Pair::{BC, DE, HL, SP};
use recomp81_z80::Register::L;

/// The byte after the call goes to ERR_NR.
pub(super) fn report(zx: &mut Basic) -> Flow {
    let address = zx.hw.pop();
    raise(zx, zx.hw.read(address))
}

/// The same with the byte in L.
pub(super) fn report_from_l(zx: &mut Basic) -> Flow {
    raise(zx, zx.hw.cpu.get(L))
}

/// Gives the report whose code has this value as a digit.
pub(super) fn report_of<const CODE: u8>(zx: &mut Basic) -> Flow {
    raise(zx, CODE - 1)
}

fn raise(zx: &mut Basic, err_nr: u8) -> Flow {
    zx.hw.memory.set_byte(ERR_NR, err_nr);
    unwind(zx)
}

/// Returns from the depth of ERR_SP, which ends the line unless the code has a handler there.
pub(crate) fn unwind(zx: &mut Basic) -> Flow {
    resume_display(zx)?;
    zx.set_line_stack(zx.hw.memory.word(ERR_SP));
    if !zx.is_in_call() || !zx.has_error_handler() {
        return Err(zx.abandon_line());
    }
    zx.hw.memory.set_word(X_PTR, zx.hw.memory.word(CH_ADD));
    zx.hw.cpu.set_pair(SP, zx.hw.memory.word(ERR_SP));
    zx.hw.ret();
    room::empty_stack(zx)
}

/// The next line will return to here, by a word that may replace a handler's address.
pub(super) fn end_line(zx: &mut Basic) -> Flow {
    zx.push(LINE_DONE);
    zx.find_line_stack();
    Err(zx.abandon_line())
}

/// Ends the USR. The top of the calculator stack is its value.
pub(super) fn end_call(zx: &mut Basic) -> Flow {
    zx.hw.cpu.set_pc(RE_ENTRY);
    Ok(())
}

/// Shows whatever report ERR_NR and PPC stand for.
pub(super) fn end_program(zx: &mut Basic) -> Flow {
    let status = zx.report();
    zx.set_activity(Activity::Ended(status));
    Err(zx.abandon_line())
}

pub(super) fn edit<const LISTS: bool>(zx: &mut Basic) -> Flow {
    zx.abandon_line();
    zx.return_to_editor(LISTS)?;
    Err(Stop::Waiting)
}

pub(super) fn restart(zx: &mut Basic) -> Flow {
    // The ROM looks for no more than 16K.
    zx.hw
        .memory
        .set_word(RAMTOP, zx.hw.memory.top().min(Ram::K16.top()));
    erase(zx)
}

pub(super) fn erase(zx: &mut Basic) -> Flow {
    // The code's own stack pointer must have no say in whether the new screen fits.
    zx.abandon_line();
    zx.erase()
}

/// NEW, with the last byte of RAM that it may use in BC.
pub(super) fn erase_through(zx: &mut Basic) -> Flow {
    zx.hw
        .memory
        .set_word(RAMTOP, zx.hw.cpu.pair(BC).saturating_add(1));
    erase(zx)
}

/// Runs the statement at DE, and then the line at HL.
pub(super) fn run_line(zx: &mut Basic) -> Flow {
    zx.hw.memory.set_word(NXTLIN, zx.hw.cpu.pair(HL));
    zx.push(LINE_DONE);
    zx.find_line_stack();
    Err(zx.run_text_as_line(zx.hw.cpu.pair(DE)))
}

/// Makes line HL the one that follows the caller's.
pub(super) fn choose_line(zx: &mut Basic) -> Flow {
    zx.jump(zx.hw.cpu.pair(HL))?;
    zx.hw.cpu.set_pair(HL, zx.hw.memory.word(NXTLIN));
    Ok(())
}

pub(super) fn suspend_display(zx: &mut Basic) -> Flow {
    zx.display().switch(false);
    Ok(())
}

/// This can start the display, but never stops it.
pub(super) fn resume_display(zx: &mut Basic) -> Flow {
    if !zx.hw.is_interrupted() {
        zx.display().restore();
    }
    Ok(())
}

pub(super) fn pause_from_stack(zx: &mut Basic) -> Flow {
    numbers::pop_address(zx)?;
    pause(zx)
}

pub(super) fn pause(zx: &mut Basic) -> Flow {
    Err(zx.begin_pause(zx.hw.cpu.pair(BC)))
}
