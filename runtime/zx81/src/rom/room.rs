//! The routines that find lines and variables, and that open and close gaps among them.

use crate::dispatch::Flow;
use crate::layout::SPARE_ROOM;
use crate::machine::Zx81;
use recomp81_basic::cost::{Cost, Meter};
use recomp81_basic::report::Fault;
use recomp81_basic::system::{E_LINE, MEM, MEMBOT, PROGRAM, STKBOT, STKEND};
use recomp81_z80::Pair::{BC, DE, HL, SP};

/// Gives line HL or the next in HL, and the line before in DE. Z says that the line exists.
pub(super) fn find_line(zx: &mut Zx81) -> Flow {
    let wanted = zx.cpu.pair(HL);
    let (mut before, mut address) = (PROGRAM, PROGRAM);
    while zx.line_number_at(address).is_some_and(|line| line < wanted) {
        zx.meter.charge(Cost::LinePassed);
        (before, address) = (address, zx.line_after(address));
    }
    zx.cpu.set_pair(BC, wanted);
    zx.cpu.set_pair(DE, before);
    zx.cpu.set_pair(HL, address);
    zx.cpu.set_zero(zx.line_number_at(address) == Some(wanted));
    zx.cpu.set_carry(false);
    Ok(())
}

/// Gives the length in BC of the line or variable at HL, and the address of the next in DE.
pub(super) fn measure(zx: &mut Zx81) -> Flow {
    let start = zx.cpu.pair(HL);
    let length = zx.size_of_variable(zx.memory.fold(start), &mut Meter::default());
    zx.cpu.set_pair(BC, length);
    zx.cpu.set_pair(DE, start.wrapping_add(length));
    Ok(())
}

/// Gives HL less DE in BC, and exchanges the two.
pub(super) fn difference(zx: &mut Zx81) -> Flow {
    let (start, end) = (zx.cpu.pair(DE), zx.cpu.pair(HL));
    zx.cpu.set_pair(BC, end.wrapping_sub(start));
    zx.cpu.set_pair(DE, end);
    zx.cpu.set_pair(HL, start);
    zx.cpu.set_zero(start == end);
    zx.cpu.set_carry(end < start);
    Ok(())
}

pub(super) fn open_one(zx: &mut Zx81) -> Flow {
    zx.cpu.set_pair(BC, 1);
    open(zx)
}

/// Opens BC bytes at HL. Leaves HL just before the gap, and DE at its last byte.
pub(super) fn open(zx: &mut Zx81) -> Flow {
    let (place, length) = (zx.cpu.pair(HL), zx.cpu.pair(BC));
    zx.make_room(place, length)?;
    let before = place.wrapping_sub(1);
    zx.cpu.set_pair(BC, 0);
    zx.cpu.set_pair(DE, before.wrapping_add(length));
    zx.cpu.set_pair(HL, before);
    Ok(())
}

/// Moves the pointers above HL by BC, for a caller that moves the bytes itself. Gives the old STKEND
/// in DE, and in BC the number of bytes from HL through that.
pub(super) fn move_pointers(zx: &mut Zx81) -> Flow {
    let (place, distance) = (zx.cpu.pair(HL), zx.cpu.pair(BC));
    let end = zx.memory.word(STKEND);
    zx.move_pointers(place, distance);
    let last = zx.memory.top() - 1;
    if let Some(line) = zx.calling_address().filter(|line| **line >= place) {
        *line = line.wrapping_add(distance).min(last);
    }
    zx.cpu.set_pair(BC, end.wrapping_sub(place).wrapping_add(1));
    zx.cpu.set_pair(DE, end);
    Ok(())
}

/// Adds BC bytes to the workspace, from DE to HL.
pub(super) fn spaces(zx: &mut Zx81) -> Flow {
    let length = zx.cpu.pair(BC);
    let start = zx.grow_workspace(length)?;
    zx.cpu.set_pair(DE, start);
    zx.cpu
        .set_pair(HL, start.wrapping_add(length).wrapping_sub(1));
    Ok(())
}

/// Removes the bytes from DE up to HL.
pub(super) fn close_between(zx: &mut Zx81) -> Flow {
    difference(zx)?;
    close(zx)
}

/// Removes BC bytes at HL.
pub(super) fn close(zx: &mut Zx81) -> Flow {
    zx.cpu.set_pair(DE, zx.memory.word(STKEND).wrapping_add(1));
    zx.reclaim(zx.cpu.pair(HL), zx.cpu.pair(BC));
    zx.cpu.set_pair(BC, 0);
    Ok(())
}

/// Gives report 4 unless BC more bytes would fit.
pub(super) fn test(zx: &mut Zx81) -> Flow {
    zx.cpu.set_pair(HL, zx.memory.word(STKEND));
    test_above(zx)
}

/// The same for bytes that start at HL. Gives their end in DE.
pub(super) fn test_above(zx: &mut Zx81) -> Flow {
    let end = zx.cpu.pair(HL).checked_add(zx.cpu.pair(BC));
    let end = end.ok_or(Fault::OutOfMemory)?;
    zx.test_room(end.saturating_sub(zx.memory.word(STKEND)).into())?;
    zx.cpu.set_pair(DE, end);
    let needed = end.wrapping_add(SPARE_ROOM as u16);
    let stack = zx.cpu.pair(SP);
    zx.cpu.set_pair(HL, needed.wrapping_sub(stack));
    zx.cpu.set_carry(true);
    Ok(())
}

pub(super) fn clear_variables(zx: &mut Zx81) -> Flow {
    zx.clear_variables();
    zx.cpu.set_pair(HL, zx.memory.word(E_LINE));
    Ok(())
}

/// Drops the variables from HL up.
pub(super) fn end_variables(zx: &mut Zx81) -> Flow {
    const END_MARKER: u8 = 0x80;
    let marker = zx.cpu.pair(HL);
    zx.write(marker, END_MARKER);
    zx.memory.set_word(E_LINE, marker.wrapping_add(1));
    empty_workspace(zx)
}

pub(super) fn empty_workspace(zx: &mut Zx81) -> Flow {
    zx.cpu.set_pair(HL, zx.memory.word(E_LINE));
    end_workspace(zx)
}

/// Starts an empty calculator stack at HL.
pub(super) fn end_workspace(zx: &mut Zx81) -> Flow {
    zx.memory.set_word(STKBOT, zx.cpu.pair(HL));
    zx.memory.set_word(STKEND, zx.cpu.pair(HL));
    Ok(())
}

/// This also puts the calculator's memories back in their usual place.
pub(super) fn empty_stack(zx: &mut Zx81) -> Flow {
    zx.memory.set_word(MEM, MEMBOT);
    zx.cpu.set_pair(HL, zx.memory.word(STKBOT));
    end_workspace(zx)
}
