//! Text on its way to the screen or the printer: keywords, columns and listings.

mod items;
mod printer;
mod screen;
mod statements;

pub use items::{COMMA, PrintItems, at, tab};

pub(crate) use screen::Position;

use super::{Basic, Flow, Outcome, Stop, Text};
use crate::flags::{NO_LEADING_SPACE, TO_PRINTER};
use recomp81_basic::code::{self, INVERSE, NEWLINE, NUMBER, QUOTE, QUOTE_IMAGE, SPACE, ZERO};
use recomp81_basic::cost::Cost;
use recomp81_basic::number::Number;
use recomp81_basic::report::Fault;
use recomp81_basic::system::{DF_SZ, E_PPC, FLAGS, VARS};
use recomp81_basic::tape::LINE_HEADER;
use recomp81_sinclair::{COLUMNS, ROWS};

impl Basic {
    #[inline]
    pub(crate) fn is_printer_selected(&self) -> bool {
        self.hw.memory.has_bits(FLAGS, TO_PRINTER)
    }

    /// Runs `output` with the printer in the screen's place.
    pub(crate) fn on_printer(&mut self, output: impl FnOnce(&mut Self) -> Flow) -> Flow {
        self.hw.memory.set_bits(FLAGS, TO_PRINTER, true);
        let flow = output(self);
        // Machine code that is called from there, or that has called this, goes on printing there.
        if flow != Err(Stop::Call) && !self.is_in_call() {
            self.select_screen();
        }
        flow
    }

    pub(crate) fn select_screen(&mut self) {
        self.hw.memory.set_bits(FLAGS, TO_PRINTER, false);
    }

    #[inline]
    pub(crate) fn want_leading_space(&mut self, is_wanted: bool) {
        self.hw.memory.set_bits(FLAGS, NO_LEADING_SPACE, !is_wanted);
    }

    /// Prints one cell, or a NEWLINE.
    #[inline]
    pub(crate) fn put(&mut self, code: u8) -> Flow {
        self.charge(Cost::Character);
        if code != SPACE {
            self.want_leading_space(true);
        }
        if self.is_printer_selected() {
            self.put_on_printer(code);
            return Ok(());
        }
        self.put_on_screen(code)?;
        if code == NEWLINE {
            self.want_leading_space(false);
        }
        Ok(())
    }

    pub(crate) fn put_number(&mut self, number: Number) -> Flow {
        let codes = number.printed(self.meter())?;
        if self.is_printer_selected() {
            return self.put_number_on_printer(&codes);
        }
        codes.iter().try_for_each(|&code| self.put(code))
    }

    pub(crate) fn put_text(&mut self, text: Text) -> Flow {
        // A variable moves up as the display file grows under it.
        let variables = self.hw.memory.word(VARS);
        let moves = text.address().is_some_and(|address| address >= variables);
        self.charge_each(Cost::TextCharacter, text.len());
        for index in text.range() {
            let moved = if moves {
                self.hw.memory.word(VARS).saturating_sub(variables)
            } else {
                0
            };
            match self.hw.memory[..]
                .get(index + usize::from(moved))
                .copied()
                .unwrap_or(SPACE)
            {
                QUOTE_IMAGE => self.put(QUOTE)?,
                code => self.put_spelt(code)?,
            }
        }
        Ok(())
    }

    /// Prints a character, or spells out a keyword.
    #[inline]
    fn put_spelt(&mut self, code: u8) -> Flow {
        if code::is_displayable(code) {
            self.put(code)
        } else {
            self.put_keyword(code)
        }
    }

    pub(crate) fn put_keyword(&mut self, code: u8) -> Flow {
        self.charge(Cost::Keyword);
        let Some(spelling) = code::keyword(code) else {
            return self.put(code::QUESTION_MARK);
        };
        // The machine searches a table that starts at the quote image and ends with RND, INKEY$ and PI.
        let passed = if code >= QUOTE_IMAGE {
            code - QUOTE_IMAGE
        } else {
            code
        };
        self.charge_each(Cost::KeywordPassed, passed.into());
        let (before, after) = code::keyword_spacing(code);
        if before && !self.hw.memory.has_bits(FLAGS, NO_LEADING_SPACE) {
            self.put(SPACE)?;
        }
        spelling
            .chars()
            .filter_map(code::from_char)
            .try_for_each(|letter| self.put(letter))?;
        if after {
            self.want_leading_space(false);
            self.put(SPACE)?;
        }
        Ok(())
    }

    /// AT, counted from the top left.
    pub(crate) fn move_to(&mut self, row: u8, column: u8) -> Flow {
        let rows_below = (ROWS - 1).checked_sub(row).ok_or(Fault::OutOfRange)?;
        self.move_above(rows_below, column)
    }

    fn move_above(&mut self, rows_below: u8, column: u8) -> Flow {
        if rows_below < self.hw.memory.byte(DF_SZ) {
            return Err(Fault::ScreenFull.into());
        }
        if column >= COLUMNS {
            return Err(Fault::OutOfRange.into());
        }
        self.go_to(Position {
            column: Position::LEFT - column,
            row: rows_below.wrapping_add(1),
        })
    }

    fn go_to(&mut self, position: Position) -> Flow {
        if self.is_printer_selected() {
            self.set_printer_column(position.column);
            return Ok(());
        }
        self.locate(position)
    }

    pub(crate) fn tab_to(&mut self, column: u8) -> Flow {
        let column = column % COLUMNS;
        let ahead = if self.is_printer_selected() {
            self.tab_printer(column)
        } else {
            column
        };
        let position = self.position();
        let is_behind = ahead.wrapping_add(position.column) < Position::LEFT;
        self.move_above(position.row.wrapping_sub(1 + u8::from(is_behind)), column)?;
        self.want_leading_space(false);
        Ok(())
    }

    /// A comma: one space, and then on to the middle or the end of the row.
    pub(crate) fn next_field(&mut self) -> Flow {
        const MIDDLE: u8 = Position::LEFT - COLUMNS / 2;
        self.want_leading_space(false);
        self.put(SPACE)?;
        let Position { column, row } = self.position();
        let column = if self.is_printer_selected() {
            self.printer_column()
        } else {
            column
        };
        self.go_to(Position {
            column: if column >= MIDDLE { MIDDLE } else { 1 },
            row,
        })
    }

    pub(crate) fn put_listing(&mut self, from: u16) -> Flow {
        let marked = from & 0x3FFF;
        self.hw.memory.set_word(E_PPC, marked);
        let mut address = self.find_line(marked);
        while let Some(number) = self.line_number_at(address) {
            self.put_line_start(number)?;
            address = self.put_line_text(address + LINE_HEADER as u16)?;
        }
        Ok(())
    }

    /// A listed line's number, and the cursor if it is the current line.
    pub(crate) fn put_line_start(&mut self, number: u16) -> Flow {
        self.put_line_number(number, Some(SPACE))?;
        self.put(if number == self.hw.memory.word(E_PPC) {
            code::GREATER | INVERSE
        } else {
            SPACE
        })?;
        self.want_leading_space(false);
        Ok(())
    }

    /// Four digits, the first of which goes on past 9. Leading zeros are `padding`, or are left out.
    pub(crate) fn put_line_number(&mut self, number: u16, padding: Option<u8>) -> Flow {
        let digits = [
            number / 1000,
            number / 100 % 10,
            number / 10 % 10,
            number % 10,
        ];
        let zeros = digits[..3].iter().take_while(|&&digit| digit == 0).count();
        if let Some(code) = padding {
            (0..zeros).try_for_each(|_| self.put(code))?;
        }
        digits[zeros..]
            .iter()
            .try_for_each(|&digit| self.put(ZERO + digit as u8))
    }

    /// A listing goes by NEWLINEs rather than by lengths. Gives the address after the line.
    pub(crate) fn put_line_text(&mut self, mut address: u16) -> Outcome<u16> {
        while address < self.hw.memory.top() {
            self.charge(Cost::ListedCharacter);
            let code = self.hw.memory.byte(address);
            address += 1;
            match code {
                NEWLINE => break,
                NUMBER => address = address.saturating_add(Number::SIZE),
                QUOTE_IMAGE => [QUOTE; 2]
                    .into_iter()
                    .try_for_each(|quote| self.put(quote))?,
                _ => self.put_spelt(code)?,
            }
        }
        self.put(NEWLINE)?;
        Ok(address)
    }
}
