//! The routines that stop, steer or pace the program.

use super::{numbers, room};
use crate::dispatch::{Flow, Stop};
use crate::hardware::Ram;
use crate::load::LINE_DONE;
use crate::machine::{Activity, Zx81};
use crate::machine_code::RE_ENTRY;
use recomp81_basic::system::{CH_ADD, ERR_NR, ERR_SP, NXTLIN, RAMTOP, X_PTR};
use recomp81_z80::Bus;
use recomp81_z80::Pair::{BC, DE, HL, SP};
use recomp81_z80::Register::L;

/// The byte after the call goes to ERR_NR.
pub(super) fn report(zx: &mut Zx81) -> Flow {
    let address = zx.z80_pop();
    raise(zx, zx.read(address))
}

/// The same with the byte in L.
pub(super) fn report_from_l(zx: &mut Zx81) -> Flow {
    raise(zx, zx.cpu.get(L))
}

/// Gives the report whose code has this value as a digit.
pub(super) fn report_of<const CODE: u8>(zx: &mut Zx81) -> Flow {
    raise(zx, CODE - 1)
}

fn raise(zx: &mut Zx81, err_nr: u8) -> Flow {
    zx.memory.set_byte(ERR_NR, err_nr);
    unwind(zx)
}

/// Returns from the depth of ERR_SP, which ends the line unless the code has a handler there.
pub(crate) fn unwind(zx: &mut Zx81) -> Flow {
    resume_display(zx)?;
    zx.stack_apart = None;
    if !zx.is_in_call() || !zx.has_error_handler() {
        return zx.abandon_line();
    }
    zx.memory.set_word(X_PTR, zx.memory.word(CH_ADD));
    zx.cpu.set_pair(SP, zx.memory.word(ERR_SP));
    zx.z80_return();
    room::empty_stack(zx)
}

/// The next line will return to here, by a word that may replace a handler's address.
pub(super) fn end_line(zx: &mut Zx81) -> Flow {
    zx.z80_push(LINE_DONE);
    zx.find_line_stack();
    zx.abandon_line()
}

/// Ends the USR. The top of the calculator stack is its value.
pub(super) fn end_call(zx: &mut Zx81) -> Flow {
    zx.cpu.set_pc(RE_ENTRY);
    Ok(())
}

/// Shows whatever report ERR_NR and PPC stand for.
pub(super) fn end_program(zx: &mut Zx81) -> Flow {
    zx.activity = Activity::Ended(zx.report());
    zx.abandon_line()
}

pub(super) fn edit<const LISTS: bool>(zx: &mut Zx81) -> Flow {
    zx.abandon_line().ok();
    zx.return_to_editor(LISTS)?;
    Err(Stop::Yield)
}

pub(super) fn restart(zx: &mut Zx81) -> Flow {
    // The ROM looks for no more than 16K.
    zx.memory
        .set_word(RAMTOP, zx.memory.top().min(Ram::K16.top()));
    erase(zx)
}

pub(super) fn erase(zx: &mut Zx81) -> Flow {
    // The code's own stack pointer must have no say in whether the new screen fits.
    zx.abandon_line().ok();
    zx.erase()
}

/// NEW, with the last byte of RAM that it may use in BC.
pub(super) fn erase_through(zx: &mut Zx81) -> Flow {
    zx.memory
        .set_word(RAMTOP, zx.cpu.pair(BC).saturating_add(1));
    erase(zx)
}

/// Runs the statement at DE, and then the line at HL.
pub(super) fn run_line(zx: &mut Zx81) -> Flow {
    zx.memory.set_word(NXTLIN, zx.cpu.pair(HL));
    zx.z80_push(LINE_DONE);
    zx.find_line_stack();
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
    Err(Stop::Yield)
}
