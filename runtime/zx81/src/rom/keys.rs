//! The routines that read the keyboard.

use crate::dispatch::Flow;
use crate::keyboard::{COLUMNS, KEY_TABLE, LAYOUT, ROWS};
use crate::machine::Zx81;
use recomp81_basic::system::MARGIN;
use recomp81_z80::Pair::{BC, DE, HL};
use recomp81_z80::Register::{A, B, C, D, L};

/// The port of the first row of keys.
const FIRST_ROW: u16 = 0xFEFE;
/// The T-states for each row and column that the search for a key passes.
const SEARCH_STEP: u64 = 28;

/// Gives the keys in HL, as LAST_K holds them.
pub(super) fn scan(zx: &mut Zx81) -> Flow {
    if zx.own_display.is_some() {
        zx.ula.input(zx.meter.work);
    }
    give_scan(zx);
    zx.keyboard.was_read = true;
    Ok(())
}

pub(super) fn give_scan(zx: &mut Zx81) {
    let keys = zx.keys();
    zx.cpu.set_pair(HL, keys.scan());
    zx.cpu.set_pair(BC, FIRST_ROW);
    zx.cpu.set(D, !keys.row(ROWS - 1));
    zx.cpu.set(A, zx.memory.byte(MARGIN));
    zx.cpu.set_carry(false);
    zx.cpu.set_zero(false);
}

/// Turns the scan in BC into the address in HL of the key's code. Carry says that there is just one.
pub(super) fn decode(zx: &mut Zx81) -> Flow {
    let is_shifted = zx.cpu.get(B) & 1 == 0;
    let (rows, columns) = (!zx.cpu.get(C), !(zx.cpu.get(B) as i8 >> 1) as u8);
    if rows == 0 || rows.is_power_of_two() && columns == 0 {
        // With no key to find, the search goes on for ever.
        zx.z80_push(zx.cpu.pc());
        return Ok(());
    }
    let (row, column) = (rows.trailing_zeros(), columns.trailing_zeros());
    zx.meter.work += SEARCH_STEP * u64::from(row + column + 2);
    let is_one_key = rows.is_power_of_two() && columns.is_power_of_two();
    zx.cpu.set_carry(is_one_key);
    zx.cpu.set_zero(is_one_key);
    zx.cpu.set(B, !columns);
    zx.cpu.set(D, 0);
    if !is_one_key {
        let stride = if rows.is_power_of_two() { 1 } else { COLUMNS };
        zx.cpu.set(L, stride as u8);
        return Ok(());
    }
    // SHIFT is key 0, and has no code.
    let key = row as usize * COLUMNS + column as usize + usize::from(is_shifted) * LAYOUT.len();
    zx.cpu.set(A, key as u8);
    zx.cpu.set(C, !columns);
    zx.cpu.set_pair(DE, key as u16);
    zx.cpu.set_pair(HL, KEY_TABLE - 1 + key as u16);
    Ok(())
}

/// Clears carry if SPACE is down.
pub(super) fn test_break(zx: &mut Zx81) -> Flow {
    let is_down = is_space_down(zx);
    zx.cpu.set_carry(!is_down);
    debounce(zx)
}

pub(super) fn is_space_down(zx: &mut Zx81) -> bool {
    let is_down = zx.keys().row(ROWS - 1) & 1 != 0;
    zx.keyboard.was_read |= is_down;
    is_down
}

pub(super) fn debounce(zx: &mut Zx81) -> Flow {
    zx.wait_for_a_new_key();
    zx.cpu.set(A, u8::MAX);
    Ok(())
}
