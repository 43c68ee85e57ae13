//! The routines that read the keyboard.

use crate::addresses::KEY_TABLE;
use crate::basic::{Basic, Flow};
use crate::zxpand;
use recomp81_basic::system::MARGIN;
use recomp81_sinclair::Keys;
use recomp81_sinclair::System;
use recomp81_z80::Pair::{BC, DE, HL};
use recomp81_z80::Register::{A, B, C, D, L};

/// The port of the first row of keys.
const FIRST_ROW: u16 = 0xFEFE;
/// The T-states for each row and column that the search for a key passes.
const SEARCH_STEP: u64 = 28;
/// A routine's time is spent before it runs. Of that, these T-states follow its first IN.
const SCAN_AFTER_READ: i64 = 723;
const BREAK_AFTER_READ: i64 = 57;

/// Gives the keys in HL, as LAST_K holds them.
pub(super) fn scan(zx: &mut Basic) -> Flow {
    zx.hw.lower_sync_in_rom(-SCAN_AFTER_READ);
    zx.hw.start_sync(0);
    give_scan(zx);
    zx.hw.keyboard.note_read();
    Ok(())
}

pub(super) fn give_scan(zx: &mut Basic) {
    let keys = zx.display().keys();
    zx.display().set_margin();
    zx.hw.cpu.set_pair(HL, keys.scan());
    zx.hw.cpu.set_pair(BC, FIRST_ROW);
    zx.hw.cpu.set(D, !keys.row(Keys::ROWS - 1));
    zx.hw.cpu.set(A, zx.hw.memory.byte(MARGIN));
    zx.hw.cpu.set_carry(false);
    zx.hw.cpu.set_zero(false);
}

/// Turns the scan in BC into the address in HL of the key's code. Carry says that there is just one.
pub(super) fn decode(zx: &mut Basic) -> Flow {
    let is_shifted = zx.hw.cpu.get(B) & 1 == 0;
    let (rows, columns) = (!zx.hw.cpu.get(C), !(zx.hw.cpu.get(B) as i8 >> 1) as u8);
    if rows == 0 || rows.is_power_of_two() && columns == 0 {
        // With no key to find, the search goes on for ever.
        zx.push(zx.hw.cpu.pc());
        return Ok(());
    }
    let (row, column) = (rows.trailing_zeros(), columns.trailing_zeros());
    zx.hw.clock.spend(SEARCH_STEP * u64::from(row + column + 2));
    let is_one_key = rows.is_power_of_two() && columns.is_power_of_two();
    zx.hw.cpu.set_carry(is_one_key);
    zx.hw.cpu.set_zero(is_one_key);
    zx.hw.cpu.set(B, !columns);
    zx.hw.cpu.set(D, 0);
    if !is_one_key {
        let stride = if rows.is_power_of_two() {
            1
        } else {
            Keys::COLUMNS
        };
        zx.hw.cpu.set(L, stride as u8);
        return Ok(());
    }
    // SHIFT is key 0, and has no code.
    let key = row as usize * Keys::COLUMNS
        + column as usize
        + usize::from(is_shifted) * Keys::LEGENDS.len();
    zx.hw.cpu.set(A, key as u8);
    zx.hw.cpu.set(C, !columns);
    zx.hw.cpu.set_pair(DE, key as u16);
    zx.hw.cpu.set_pair(HL, KEY_TABLE - 1 + key as u16);
    Ok(())
}

/// Clears carry if SPACE is down.
pub(super) fn test_break(zx: &mut Basic) -> Flow {
    zx.hw.lower_sync_in_rom(-BREAK_AFTER_READ);
    let is_down = is_space_down(zx);
    zx.hw.cpu.set_carry(!is_down);
    debounce(zx)
}

pub(super) fn is_space_down(zx: &mut Basic) -> bool {
    let is_down = zx.display().keys().row(Keys::ROWS - 1) & 1 != 0;
    if is_down {
        zx.hw.keyboard.note_read();
    }
    is_down
}

pub(super) fn debounce(zx: &mut Basic) -> Flow {
    zx.display().wait_for_a_new_key();
    zx.hw.cpu.set(A, u8::MAX);
    Ok(())
}

pub(super) fn read_joystick(zx: &mut Basic) -> Flow {
    zx.display().catch_up();
    zxpand::read_joystick(&mut zx.hw);
    Ok(())
}
