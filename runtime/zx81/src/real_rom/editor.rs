//! Typing at the ROM's editor. A whole line is put before its cursor, and NEWLINE is pressed.

use super::{Phase, RealRom};
use crate::addresses::LINE_DONE;
use crate::flags::IS_NUMERIC;
use crate::status::{Status, Wanted};
use crate::typed;
use recomp81_basic::code::CURSOR;
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::SyntaxError;
use recomp81_basic::system::{E_LINE, ERR_NR, FLAGX, RAM, SPARE_ROOM, STKBOT, STKEND, X_PTR};
use recomp81_z80::Pair::SP;

/// Where the editor goes on after the NEWLINE key.
const NEWLINE_KEY: u16 = 0x060C;

impl RealRom {
    pub(super) fn wanted(&self) -> Wanted {
        match self.hw.memory.has_bits(FLAGX, IS_NUMERIC) {
            true => Wanted::Number,
            false => Wanted::Text,
        }
    }

    /// The line is given to the editor when that next waits for a key.
    pub fn type_line(&mut self, codes: &[u8]) -> Result<(), SyntaxError> {
        match self.phase {
            Phase::AtInput => typed::check_answer(self.wanted(), codes).map(drop)?,
            Phase::Ended(Status::Report(_)) => typed::check_line(codes).map(drop)?,
            _ => return Ok(()),
        }
        self.phase = Phase::Typing(codes.to_vec());
        Ok(())
    }

    pub fn stop_input(&mut self) {
        if let Phase::AtInput = self.phase {
            self.hw.memory.set_byte(ERR_NR, Fault::Break as u8);
            self.hw.cpu.set_pc(LINE_DONE);
            self.phase = Phase::Running;
        }
    }

    pub(super) fn give_line_to_editor(&mut self, codes: Vec<u8>) {
        let end = self.hw.memory.word(STKEND);
        let start = self.hw.memory.word(E_LINE);
        let mut line = self.hw.memory.between(start, end).to_vec();
        let fits = u32::from(end) + SPARE_ROOM + (codes.len() as u32) < self.hw.cpu.pair(SP).into();
        let cursor = line.iter().position(|&code| code == CURSOR);
        let Some(cursor) = cursor.filter(|_| fits && start >= RAM) else {
            self.hw.memory.set_byte(ERR_NR, Fault::OutOfMemory as u8);
            return self.hw.cpu.set_pc(LINE_DONE);
        };
        for pointer in [STKBOT, STKEND] {
            let moved = self
                .hw
                .memory
                .word(pointer)
                .wrapping_add(codes.len() as u16);
            self.hw.memory.set_word(pointer, moved);
        }
        line.splice(cursor..cursor, codes);
        self.hw.memory.set_bytes(start, &line);
        self.hw.memory.set_word(X_PTR, 0);
        self.hw.cpu.set_pc(NEWLINE_KEY);
    }
}
