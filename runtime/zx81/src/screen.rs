//! What the host reads from memory, under either firmware.

use crate::flags::BUFFER_IS_EMPTY;
use recomp81_basic::code::{self, NEWLINE, SPACE};
use recomp81_basic::system::{D_FILE, PR_CC, PRBUFF};
use recomp81_sinclair::{COLUMNS, Cells, Memory, Screen};

/// The characters of the display file, whether that is expanded or collapsed.
pub fn read(memory: &Memory) -> Screen {
    let code = |address: Option<u16>| {
        let code = address.map(|address| memory.byte_at(address));
        code.filter(|&code| code::is_displayable(code))
            .unwrap_or(SPACE)
    };
    addresses(memory).map(|row| row.map(code))
}

/// Where each of those is. A cell past the end of its row has no address.
pub fn addresses(memory: &Memory) -> Cells<Option<u16>> {
    let mut address = memory.word(D_FILE);
    let mut next = || {
        address = address.wrapping_add(1);
        Some(address).filter(|&address| memory.byte_at(address) != NEWLINE)
    };
    std::array::from_fn(|_| {
        let mut row = [None; COLUMNS as usize];
        let addresses = std::iter::from_fn(&mut next).take(row.len() + 1);
        for (column, address) in addresses.enumerate() {
            if let Some(cell) = row.get_mut(column) {
                *cell = Some(address);
            }
        }
        row
    })
}

/// The row that LPRINT has begun, and that has yet to go to the printer.
pub fn unfinished_row(memory: &Memory) -> Option<&[u8]> {
    let row = memory.between(PRBUFF, PRBUFF + u16::from(COLUMNS));
    (!memory.has_bits(PR_CC, BUFFER_IS_EMPTY)).then_some(row)
}
