//! The ZX Printer and its one-row buffer.

use crate::dispatch::Flow;
use crate::display::{COLUMNS, Position};
use crate::machine::Zx81;
use recomp81_basic::code::{MINUS, NEWLINE, POINT, SPACE, ZERO};
use recomp81_basic::cost::Cost;
use recomp81_basic::system::{PR_CC, PRBUFF, RAM};

/// Set in PR_CC while the buffer is empty.
const EMPTY: u8 = 0x80;
/// The low byte of the address of the buffer's NEWLINE.
const END: u8 = PRBUFF as u8 + COLUMNS;

impl Zx81 {
    pub(crate) fn put_on_printer(&mut self, code: u8) {
        if code == NEWLINE || self.memory.byte(PR_CC) & !EMPTY == END {
            self.send_printer_buffer();
        }
        if code != NEWLINE {
            let place = self.memory.byte(PR_CC) & !EMPTY;
            self.write(RAM + u16::from(place), code);
            self.memory.set_byte(PR_CC, place + 1);
        }
    }

    /// The machine has a bug here. Of the zeros that begin a fraction such as .0001, it prints the
    /// first; for each of the others it prints the buffer position of the character before.
    pub(crate) fn put_number_on_printer(&mut self, codes: &[u8]) -> Flow {
        let garbled = match codes.strip_prefix(&[MINUS]).unwrap_or(codes) {
            [POINT, ZERO, rest @ ..] => {
                let start = codes.len() - rest.len();
                start..start + rest.iter().take_while(|&&code| code == ZERO).count()
            }
            _ => 0..0,
        };
        let mut last_place = 0;
        for (index, &code) in codes.iter().enumerate() {
            let is_garbled = garbled.contains(&index);
            let code = if is_garbled { last_place } else { code };
            last_place = match self.memory.byte(PR_CC) & !EMPTY {
                END => PRBUFF as u8 | EMPTY,
                place => place,
            };
            self.put(code)?;
        }
        Ok(())
    }

    /// The printer's column, counted as [`Position::column`] is.
    pub(crate) fn printer_column(&self) -> u8 {
        (END + 1).wrapping_sub(self.memory.byte(PR_CC))
    }

    pub(crate) fn set_printer_column(&mut self, column: u8) {
        self.memory.set_byte(PR_CC, (END + 1).wrapping_sub(column));
    }

    /// Starts a new row if `column`, counted from the left, has been passed. Gives the byte that the
    /// machine then mistakes for the column in its test for a full screen.
    pub(crate) fn tab_printer(&mut self, column: u8) -> u8 {
        let distance = column.wrapping_sub(self.memory.byte(PR_CC)) | EMPTY;
        match distance.overflowing_add(PRBUFF as u8) {
            (ahead, true) => ahead,
            (_, false) => {
                self.send_printer_buffer();
                self.memory.byte(PR_CC)
            }
        }
    }

    /// Sends what LPRINT has left in the buffer, as the machine does before it shows a report.
    pub(crate) fn flush_printer(&mut self) {
        if !self.memory.has_bits(PR_CC, EMPTY) {
            self.send_printer_buffer();
        }
    }

    /// The row that LPRINT has begun, and that has yet to go to the printer.
    pub fn unfinished_row(&self) -> Option<&[u8]> {
        let row = self.memory.between(PRBUFF, PRBUFF + u16::from(COLUMNS));
        (!self.memory.has_bits(PR_CC, EMPTY)).then_some(row)
    }

    pub(crate) fn send_printer_buffer(&mut self) {
        self.send_rows(PRBUFF, 1);
    }

    pub(crate) fn send_rows(&mut self, start: u16, rows: u8) {
        self.meter.charge(Cost::PrinterRows);
        self.put_on_paper(start, rows);
        self.clear_printer_buffer();
    }

    pub(crate) fn put_on_paper(&mut self, start: u16, rows: u8) {
        let end = start.saturating_add(u16::from(rows) * u16::from(Position::LEFT));
        let text = self
            .memory
            .between(start, end)
            .split(|&code| code == NEWLINE);
        if let Some(printed) = &mut self.printed {
            printed.extend(text.take(rows.into()).map(<[u8]>::to_vec));
        }
    }

    pub(crate) fn clear_printer_buffer(&mut self) {
        self.memory.fill(PRBUFF, COLUMNS.into(), SPACE);
        self.memory.set_byte(PRBUFF + u16::from(COLUMNS), NEWLINE);
        self.memory.set_byte(PR_CC, PRBUFF as u8 | EMPTY);
    }
}
