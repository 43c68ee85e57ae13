//! The ZX Printer and its one-row buffer.

use crate::basic::{Basic, Flow};
use crate::flags::BUFFER_IS_EMPTY as EMPTY;
use recomp81_basic::code::{MINUS, NEWLINE, POINT, SPACE, ZERO};
use recomp81_basic::cost::Cost;
use recomp81_basic::system::{PR_CC, PRBUFF, RAM};
use recomp81_sinclair::COLUMNS;

/// The low byte of the address of the buffer's NEWLINE.
const END: u8 = PRBUFF as u8 + COLUMNS;

impl Basic {
    pub(crate) fn put_on_printer(&mut self, code: u8) {
        if code == NEWLINE || self.hw.memory.byte(PR_CC) & !EMPTY == END {
            self.send_printer_buffer();
        }
        if code != NEWLINE {
            let place = self.hw.memory.byte(PR_CC) & !EMPTY;
            self.write(RAM + u16::from(place), code);
            self.hw.memory.set_byte(PR_CC, place + 1);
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
            last_place = match self.hw.memory.byte(PR_CC) & !EMPTY {
                END => PRBUFF as u8 | EMPTY,
                place => place,
            };
            self.put(code)?;
        }
        Ok(())
    }

    /// The printer's column, counted as the screen's is.
    pub(crate) fn printer_column(&self) -> u8 {
        (END + 1).wrapping_sub(self.hw.memory.byte(PR_CC))
    }

    pub(crate) fn set_printer_column(&mut self, column: u8) {
        self.hw
            .memory
            .set_byte(PR_CC, (END + 1).wrapping_sub(column));
    }

    /// Starts a new row if `column`, counted from the left, has been passed. Gives the byte that the
    /// machine then mistakes for the column in its test for a full screen.
    pub(crate) fn tab_printer(&mut self, column: u8) -> u8 {
        let distance = column.wrapping_sub(self.hw.memory.byte(PR_CC)) | EMPTY;
        match distance.overflowing_add(PRBUFF as u8) {
            (ahead, true) => ahead,
            (_, false) => {
                self.send_printer_buffer();
                self.hw.memory.byte(PR_CC)
            }
        }
    }

    /// Sends what LPRINT has left in the buffer, as the machine does before it shows a report.
    pub(crate) fn flush_printer(&mut self) {
        if !self.hw.memory.has_bits(PR_CC, EMPTY) {
            self.send_printer_buffer();
        }
    }

    pub(crate) fn send_printer_buffer(&mut self) {
        self.send_rows(PRBUFF, 1);
    }

    pub(crate) fn send_rows(&mut self, start: u16, rows: u8) {
        self.charge(Cost::PrinterRows);
        self.host.paper.print(&self.hw.memory, start, rows);
        self.clear_printer_buffer();
    }

    pub(crate) fn clear_printer_buffer(&mut self) {
        self.hw.memory.fill(PRBUFF, COLUMNS.into(), SPACE);
        self.hw
            .memory
            .set_byte(PRBUFF + u16::from(COLUMNS), NEWLINE);
        self.hw.memory.set_byte(PR_CC, PRBUFF as u8 | EMPTY);
    }
}
