//! Typing at the ROM's editor. A whole line is put before its cursor, and NEWLINE is pressed.

use crate::flags::IS_NUMERIC;
use crate::layout::SPARE_ROOM;
use crate::load::LINE_DONE;
use crate::machine::{Activity, Zx81};
use crate::status::Wanted;
use recomp81_basic::code::CURSOR;
use recomp81_basic::report::Fault;
use recomp81_basic::system::{E_LINE, ERR_NR, FLAGX, RAM, STKBOT, STKEND, X_PTR};
use recomp81_z80::Pair::SP;

/// Where the editor goes on after the NEWLINE key.
const NEWLINE_KEY: u16 = 0x060C;

impl Zx81 {
    pub(crate) fn wanted_by_rom(&self) -> Wanted {
        match self.memory.has_bits(FLAGX, IS_NUMERIC) {
            true => Wanted::Number,
            false => Wanted::Text,
        }
    }

    /// The line is given to the editor when that next waits for a key.
    pub(crate) fn type_on_rom(&mut self, codes: Vec<u8>) {
        if let Some(socket) = &mut self.socket {
            socket.typed = Some(codes);
            self.activity = Activity::Running;
        }
    }

    pub(crate) fn stop_input_on_rom(&mut self) {
        self.memory.set_byte(ERR_NR, Fault::Break as u8);
        self.cpu.set_pc(LINE_DONE);
        self.activity = Activity::Running;
    }

    pub(super) fn is_typing(&self) -> bool {
        self.socket.as_ref().is_some_and(|own| own.typed.is_some())
    }

    pub(super) fn give_line_to_editor(&mut self) {
        let typed = self.socket.as_mut().and_then(|socket| socket.typed.take());
        let (codes, end) = (typed.unwrap_or_default(), self.memory.word(STKEND));
        let start = self.memory.word(E_LINE);
        let mut line = self.memory.between(start, end).to_vec();
        let fits = u32::from(end) + SPARE_ROOM + (codes.len() as u32) < self.cpu.pair(SP).into();
        let cursor = line.iter().position(|&code| code == CURSOR);
        let Some(cursor) = cursor.filter(|_| fits && start >= RAM) else {
            self.memory.set_byte(ERR_NR, Fault::OutOfMemory as u8);
            return self.cpu.set_pc(LINE_DONE);
        };
        for pointer in [STKBOT, STKEND] {
            let moved = self.memory.word(pointer).wrapping_add(codes.len() as u16);
            self.memory.set_word(pointer, moved);
        }
        line.splice(cursor..cursor, codes);
        self.memory.set_bytes(start, &line);
        self.memory.set_word(X_PTR, 0);
        self.cpu.set_pc(NEWLINE_KEY);
    }
}
