//! The display file as a hook reads and writes it, expanded or collapsed.

use super::room;
use super::text::displayable_codes;
use crate::basic::Basic;
use crate::hook_error::HookFault;
use crate::screen;
use recomp81_basic::code::{NEWLINE, SPACE};
use recomp81_basic::notation;
use recomp81_basic::system::D_FILE;
use recomp81_sinclair::{COLUMNS, ROWS};

fn codes(basic: &Basic, row: u8) -> Result<[u8; COLUMNS as usize], HookFault> {
    let rows = screen::read(&basic.hw.memory);
    let codes = rows.get(usize::from(row)).copied();
    codes.ok_or(HookFault::OffScreen)
}

pub fn cell(basic: &Basic, row: u8, column: u8) -> Result<u8, HookFault> {
    let code = codes(basic, row)?.get(usize::from(column)).copied();
    code.ok_or(HookFault::OffScreen)
}

pub fn row(basic: &Basic, row: u8) -> Result<String, HookFault> {
    Ok(notation::show(&codes(basic, row)?))
}

pub fn print_at(basic: &mut Basic, row: u8, column: u8, text: &str) -> Result<(), HookFault> {
    if row >= ROWS || column >= COLUMNS {
        return Err(HookFault::OffScreen);
    }
    let mut text = displayable_codes(text)?;
    text.truncate((COLUMNS - column).into());
    let (start, length) = find_row(basic, row);
    let first = length.min(column.into());
    let mut padded = vec![SPACE; usize::from(column) - first];
    padded.extend(text);
    let replaced = (length - first).min(padded.len());
    let old = (start.wrapping_add(first as u16), replaced);
    room::splice(basic, "a row of the screen", old, &padded)
}

/// Its address and its length, as [`screen::read`] finds them.
fn find_row(basic: &Basic, row: u8) -> (u16, usize) {
    let memory = &basic.hw.memory;
    let length = |start: u16| {
        let codes = (0..COLUMNS).map(|column| memory.byte_at(start.wrapping_add(column.into())));
        codes.take_while(|&code| code != NEWLINE).count()
    };
    let first = memory.word(D_FILE).wrapping_add(1);
    let start = (0..row).fold(first, |start, _| {
        start.wrapping_add(length(start) as u16 + 1)
    });
    (start, length(start))
}
