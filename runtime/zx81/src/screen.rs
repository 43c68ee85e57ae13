//! What the host reads from memory, under either firmware.

use crate::flags::BUFFER_IS_EMPTY;
use recomp81_basic::code::{self, NEWLINE, SPACE};
use recomp81_basic::system::{D_FILE, PR_CC, PRBUFF};
use recomp81_sinclair::{COLUMNS, Memory, Screen};

/// The characters of the display file, whether that is expanded or collapsed.
pub fn read(memory: &Memory) -> Screen {
    let mut address = memory.word(D_FILE);
    let mut next = || {
        address = address.wrapping_add(1);
        memory.byte(memory.fold(address))
    };
    std::array::from_fn(|_| {
        let mut row = [SPACE; COLUMNS as usize];
        let codes = std::iter::repeat_with(&mut next).take(row.len() + 1);
        for (column, code) in codes.take_while(|&code| code != NEWLINE).enumerate() {
            if let Some(cell) = row.get_mut(column).filter(|_| code::is_displayable(code)) {
                *cell = code;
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
