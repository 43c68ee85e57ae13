//! The display file, expanded or collapsed, and the print position in it.

use crate::basic::room::depth;
use crate::basic::{Basic, Flow};
use recomp81_basic::code::{INVERSE, NEWLINE, SPACE};
use recomp81_basic::cost::Cost;
use recomp81_basic::report::Fault;
use recomp81_basic::system::{COORDS, D_FILE, DF_CC, DF_SZ, RAMTOP, S_POSN, VARS};
use recomp81_sinclair::{COLUMNS, ROWS};

/// A row with its NEWLINE.
const FULL_ROW: usize = COLUMNS as usize + 1;
/// With RAMTOP below this, clearing a row empties it rather than filling it with spaces.
const RAMTOP_FOR_FULL_DISPLAY: u16 = 0x4D00;

/// The print position as S_POSN holds it: both parts count down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// 33 at the left edge, and 1 when the row is full.
    pub column: u8,
    /// 24 at the top.
    pub row: u8,
}

impl Position {
    pub const LEFT: u8 = COLUMNS + 1;

    const fn start_of(row: u8) -> Self {
        Self {
            column: Self::LEFT,
            row,
        }
    }
}

impl Basic {
    #[inline]
    pub(crate) fn position(&self) -> Position {
        let [column, row] = self.hw.memory.array(S_POSN);
        Position { column, row }
    }

    #[inline]
    fn set_position(&mut self, position: Position) {
        self.hw
            .memory
            .set_bytes(S_POSN, &[position.column, position.row]);
    }

    /// Moves the print position, and pads its row with spaces if the row is too short.
    pub(crate) fn locate(&mut self, position: Position) -> Flow {
        self.charge(Cost::Locate);
        self.set_position(position);
        let start = self.start_of_row(position.row);
        let wanted = u16::from(Position::LEFT.wrapping_sub(position.column));
        let row = self.hw.memory.between(start, start.saturating_add(wanted));
        let present = row.iter().take_while(|&&code| code != NEWLINE).count() as u16;
        self.charge_each(Cost::ByteMoved, present.into());
        let end = start + present;
        self.hw.memory.set_word(DF_CC, end);
        // A full row needs no padding: the next character starts another.
        if present < wanted && position.column != 1 {
            self.test_room_at(depth::POSITION, (wanted - present).into())?;
            self.make_room(end, wanted - present)?;
            self.hw.memory.fill(end, wanted - present, SPACE);
            self.hw
                .memory
                .set_word(DF_CC, end.wrapping_add(wanted - present));
        }
        Ok(())
    }

    /// The machine finds a row by counting NEWLINEs back from the variables.
    fn start_of_row(&mut self, row: u8) -> u16 {
        let before = self.hw.memory.between(0, self.hw.memory.word(VARS));
        let mut newlines = memchr::memrchr_iter(NEWLINE, before);
        // If the rows below are all full, counting finds the same place much sooner.
        let guess = before.len().saturating_sub(usize::from(row) * FULL_ROW + 1);
        let is_right = before.get(guess) == Some(&NEWLINE)
            && memchr::memchr_iter(NEWLINE, &before[guess + 1..]).count() == row.into();
        let newline = if is_right {
            guess
        } else {
            newlines.nth(row.into()).unwrap_or(0)
        };
        self.charge_each(Cost::DisplayByteScanned, before.len() - newline);
        newline as u16 + 1
    }

    /// Puts a character at the print position.
    #[inline]
    pub(crate) fn put_on_screen(&mut self, code: u8) -> Flow {
        let mut position = self.position();
        loop {
            let is_below_screen = position.row == self.hw.memory.byte(DF_SZ) || position.row == 0;
            if position.column == Position::LEFT && is_below_screen {
                return Err(Fault::ScreenFull.into());
            }
            if code == NEWLINE {
                return self.locate(Position::start_of(position.row.wrapping_sub(1)));
            }
            let address = self.hw.memory.word(DF_CC);
            if self.hw.memory.byte(address) == NEWLINE {
                if position.column == 1 {
                    position = Position::start_of(position.row.wrapping_sub(1));
                    self.set_position(position);
                    self.hw.memory.set_word(DF_CC, address.wrapping_add(1));
                    continue;
                }
                self.test_room_at(depth::CHARACTER, 1)?;
                self.make_room(address, 1)?;
            }
            if self.hw.memory.word(D_FILE) < address && address < self.hw.memory.word(VARS) {
                self.hw.memory.set_byte(address, code);
            } else {
                self.write(address, code);
            }
            self.hw.memory.set_word(DF_CC, address.wrapping_add(1));
            self.hw
                .memory
                .set_byte(S_POSN, self.hw.memory.byte(S_POSN).wrapping_sub(1));
            return Ok(());
        }
    }

    pub(crate) fn clear_screen(&mut self) -> Flow {
        self.clear_bottom_rows(ROWS)
    }

    /// Clears the last `rows` rows, and moves the print position to the first of them.
    pub(crate) fn clear_bottom_rows(&mut self, rows: u8) -> Flow {
        self.locate(Position::start_of(rows))?;
        let start = self.hw.memory.word(DF_CC);
        if self.hw.memory.word(RAMTOP) < RAMTOP_FOR_FULL_DISPLAY {
            self.hw.memory.fill(start, rows.into(), NEWLINE);
            self.charge_each(Cost::ByteMoved, rows.into());
            let end = start.wrapping_add(rows.into());
            self.reclaim(end, self.hw.memory.word(VARS).saturating_sub(end));
            return Ok(());
        }
        let mut address = start;
        for _ in 0..rows {
            address = self.blank_row(address)?;
        }
        self.locate(Position::start_of(rows))
    }

    /// Fills the row at `start` with spaces, and gives the start of the next.
    fn blank_row(&mut self, start: u16) -> Result<u16, Fault> {
        let rest = self.hw.memory.between(start, self.hw.memory.word(VARS));
        let length = memchr::memchr(NEWLINE, rest).unwrap_or(rest.len()) as u16;
        let missing = u16::from(COLUMNS).saturating_sub(length);
        if missing > 0 {
            // The machine opens the gap one byte at a time.
            let before = self.hw.clock.work();
            self.make_room(start + length, missing)?;
            self.hw
                .clock
                .spend((self.hw.clock.work() - before) * u64::from(missing - 1));
        }
        self.hw.memory.fill(start, length + missing, SPACE);
        self.charge_each(Cost::BlankedCell, COLUMNS.into());
        Ok(start.wrapping_add(length + missing).wrapping_add(1))
    }

    /// Drops the top row, and adds an empty one at the bottom of the upper screen.
    pub(crate) fn scroll_screen(&mut self) -> Flow {
        let below = self.hw.memory.byte(DF_SZ);
        self.locate(Position::start_of(below))?;
        let place = self.hw.memory.word(DF_CC);
        self.make_room(place, 1)?;
        self.hw.memory.set_byte(place, NEWLINE);
        self.set_position(Position::start_of(below.wrapping_add(1)));
        let top = self.hw.memory.word(D_FILE).wrapping_add(1);
        let display = self.hw.memory.between(top, self.hw.memory.word(VARS));
        let length = memchr::memchr(NEWLINE, display).map_or(0, |end| end + 1);
        self.charge_each(Cost::ByteMoved, length);
        self.reclaim(top, length as u16);
        Ok(())
    }

    /// Makes one quarter of a cell black or white. The origin is at the bottom left.
    pub(crate) fn set_pixel(&mut self, x: u8, y: u8, is_black: bool) -> Flow {
        // The quarters of a block graphic are its low bits, except that those with the bottom right
        // quarter black are the inverses of the others.
        const BOTTOM_RIGHT: u8 = 8;
        const INVERTED: u8 = INVERSE | 0x0F;
        self.hw.memory.set_bytes(COORDS, &[x, y]);
        let down = 43u8.checked_sub(y).ok_or(Fault::OutOfRange)?;
        self.move_to(down / 2, x / 2)?;
        let cell = self.hw.memory.word(DF_CC);
        if self.hw.memory.byte(cell) == NEWLINE && !self.is_printer_selected() {
            // This takes less of the stack than it would for PRINT.
            self.test_room_at(depth::PIXEL, 1)?;
            self.make_room(cell, 1)?;
            self.hw.memory.set_byte(cell, SPACE);
        }
        let quarter = 1 << (down % 2 * 2 + x % 2);
        let quarters = match self.hw.memory.byte(self.hw.memory.word(DF_CC)) {
            code if code & !INVERSE >= BOTTOM_RIGHT => 0,
            code if code >= INVERSE => code ^ INVERTED,
            code => code,
        };
        let quarters = if is_black {
            quarters | quarter
        } else {
            quarters & !quarter
        };
        self.put(if quarters < BOTTOM_RIGHT {
            quarters
        } else {
            quarters ^ INVERTED
        })
    }
}
