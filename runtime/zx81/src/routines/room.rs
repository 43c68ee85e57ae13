//! The routines that find lines and variables, and that open and close gaps among them.

use crate::basic::{Basic, Flow};
use recomp81_basic::code::{CURSOR, NEWLINE};
use recomp81_basic::cost::{Cost, Meter};
use recomp81_basic::report::Fault;
use recomp81_basic::system::{DF_SZ, E_LINE, MEM, MEMBOT, PROGRAM, SPARE_ROOM, STKBOT, STKEND};
use recomp81_basic::tape::LINE_HEADER;
use recomp81_z80::Pair::{BC, DE, HL, SP};

/// Gives line HL or the next in HL, and the line before in DE. Z says that the line exists.
pub(super) fn find_line(zx: &mut Basic) -> Flow {
    let wanted = zx.hw.cpu.pair(HL);
    let (mut before, mut address) = (PROGRAM, PROGRAM);
    while zx.line_number_at(address).is_some_and(|line| line < wanted) {
        zx.charge(Cost::LinePassed);
        (before, address) = (address, zx.line_after(address));
    }
    zx.hw.cpu.set_pair(BC, wanted);
    zx.hw.cpu.set_pair(DE, before);
    zx.hw.cpu.set_pair(HL, address);
    zx.hw
        .cpu
        .set_zero(zx.line_number_at(address) == Some(wanted));
    zx.hw.cpu.set_carry(false);
    Ok(())
}

/// Gives the length in BC of the line or variable at HL, and the address of the next in DE.
pub(super) fn measure(zx: &mut Basic) -> Flow {
    let start = zx.hw.cpu.pair(HL);
    let length = zx.size_of_variable(zx.hw.memory.fold(start), &mut Meter::default());
    zx.hw.cpu.set_pair(BC, length);
    zx.hw.cpu.set_pair(DE, start.wrapping_add(length));
    Ok(())
}

/// Gives HL less DE in BC, and exchanges the two.
pub(super) fn difference(zx: &mut Basic) -> Flow {
    let (start, end) = (zx.hw.cpu.pair(DE), zx.hw.cpu.pair(HL));
    zx.hw.cpu.set_pair(BC, end.wrapping_sub(start));
    zx.hw.cpu.set_pair(DE, end);
    zx.hw.cpu.set_pair(HL, start);
    zx.hw.cpu.set_zero(start == end);
    zx.hw.cpu.set_carry(end < start);
    Ok(())
}

pub(super) fn open_one(zx: &mut Basic) -> Flow {
    zx.hw.cpu.set_pair(BC, 1);
    open(zx)
}

/// Opens BC bytes at HL. Leaves HL just before the gap, and DE at its last byte.
pub(super) fn open(zx: &mut Basic) -> Flow {
    let (place, length) = (zx.hw.cpu.pair(HL), zx.hw.cpu.pair(BC));
    zx.make_room(place, length)?;
    let before = place.wrapping_sub(1);
    zx.hw.cpu.set_pair(BC, 0);
    zx.hw.cpu.set_pair(DE, before.wrapping_add(length));
    zx.hw.cpu.set_pair(HL, before);
    Ok(())
}

/// Moves the pointers above HL by BC, for a caller that moves the bytes itself. Gives the old STKEND
/// in DE, and in BC the number of bytes from HL through that.
pub(super) fn move_pointers(zx: &mut Basic) -> Flow {
    let (place, distance) = (zx.hw.cpu.pair(HL), zx.hw.cpu.pair(BC));
    let end = zx.hw.memory.word(STKEND);
    zx.move_pointers(place, distance);
    let last = zx.hw.memory.top() - 1;
    if let Some(line) = zx.calling_address().filter(|line| **line >= place) {
        *line = line.wrapping_add(distance).min(last);
    }
    zx.hw
        .cpu
        .set_pair(BC, end.wrapping_sub(place).wrapping_add(1));
    zx.hw.cpu.set_pair(DE, end);
    Ok(())
}

/// Adds BC bytes to the workspace, from DE to HL.
pub(super) fn spaces(zx: &mut Basic) -> Flow {
    let length = zx.hw.cpu.pair(BC);
    let start = zx.grow_workspace(length)?;
    zx.hw.cpu.set_pair(DE, start);
    zx.hw
        .cpu
        .set_pair(HL, start.wrapping_add(length).wrapping_sub(1));
    Ok(())
}

/// Removes the bytes from DE up to HL.
pub(super) fn close_between(zx: &mut Basic) -> Flow {
    difference(zx)?;
    close(zx)
}

/// Removes BC bytes at HL.
pub(super) fn close(zx: &mut Basic) -> Flow {
    zx.hw
        .cpu
        .set_pair(DE, zx.hw.memory.word(STKEND).wrapping_add(1));
    zx.reclaim(zx.hw.cpu.pair(HL), zx.hw.cpu.pair(BC));
    zx.hw.cpu.set_pair(BC, 0);
    Ok(())
}

/// Gives report 4 unless BC more bytes would fit.
pub(super) fn test(zx: &mut Basic) -> Flow {
    zx.hw.cpu.set_pair(HL, zx.hw.memory.word(STKEND));
    test_above(zx)
}

/// The same for bytes that start at HL. Gives their end in DE.
pub(super) fn test_above(zx: &mut Basic) -> Flow {
    let end = zx.hw.cpu.pair(HL).checked_add(zx.hw.cpu.pair(BC));
    let end = end.ok_or(Fault::OutOfMemory)?;
    zx.test_room(end.saturating_sub(zx.hw.memory.word(STKEND)).into())?;
    zx.hw.cpu.set_pair(DE, end);
    let needed = end.wrapping_add(SPARE_ROOM as u16);
    let stack = zx.hw.cpu.pair(SP);
    zx.hw.cpu.set_pair(HL, needed.wrapping_sub(stack));
    zx.hw.cpu.set_carry(true);
    Ok(())
}

pub(super) fn clear_variables(zx: &mut Basic) -> Flow {
    zx.clear_variables();
    zx.hw.cpu.set_pair(HL, zx.hw.memory.word(E_LINE));
    Ok(())
}

/// Drops the variables from HL up.
pub(super) fn end_variables(zx: &mut Basic) -> Flow {
    const END_MARKER: u8 = 0x80;
    let marker = zx.hw.cpu.pair(HL);
    zx.write(marker, END_MARKER);
    zx.hw.memory.set_word(E_LINE, marker.wrapping_add(1));
    empty_workspace(zx)
}

pub(super) fn empty_workspace(zx: &mut Basic) -> Flow {
    zx.hw.cpu.set_pair(HL, zx.hw.memory.word(E_LINE));
    end_workspace(zx)
}

/// Starts an empty calculator stack at HL.
pub(super) fn end_workspace(zx: &mut Basic) -> Flow {
    zx.hw.memory.set_word(STKBOT, zx.hw.cpu.pair(HL));
    zx.hw.memory.set_word(STKEND, zx.hw.cpu.pair(HL));
    Ok(())
}

/// This also puts the calculator's memories back in their usual place.
pub(super) fn empty_stack(zx: &mut Basic) -> Flow {
    zx.hw.memory.set_word(MEM, MEMBOT);
    zx.hw.cpu.set_pair(HL, zx.hw.memory.word(STKBOT));
    end_workspace(zx)
}

/// Writes B, C, E and D downwards from HL: a line's length, and before that its number.
pub(super) fn store_header(zx: &mut Basic) -> Flow {
    let first = zx.hw.cpu.pair(HL).wrapping_sub(LINE_HEADER as u16 - 1);
    let (number, length) = (zx.hw.cpu.pair(DE), zx.hw.cpu.pair(BC));
    let bytes = [number.to_be_bytes(), length.to_le_bytes()];
    for (offset, &byte) in (0..).zip(bytes.as_flattened()) {
        zx.write(first.wrapping_add(offset), byte);
    }
    zx.hw.cpu.set_pair(HL, first);
    Ok(())
}

/// Leaves an empty line for the editor in the workspace, and two rows for it on the screen.
pub(super) fn start_edit_line(zx: &mut Basic) -> Flow {
    let start = zx.hw.memory.word(E_LINE);
    zx.write(start, CURSOR);
    zx.write(start.wrapping_add(1), NEWLINE);
    zx.hw.memory.set_byte(DF_SZ, 2);
    zx.hw.cpu.set_pair(HL, start.wrapping_add(2));
    end_workspace(zx)
}
