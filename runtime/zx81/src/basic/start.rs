//! The state of memory after switching on, NEW and LOAD.

use super::Basic;
use super::stack::STACK_BOTTOM;
use crate::addresses::{FONT, LINE_DONE, PICTURE};
use crate::flags::{FLAGS_WHILE_RUNNING, IN_COMMAND, SLOW_IS_WANTED};
use crate::setup::Start;
use recomp81_basic::code::NEWLINE;
use recomp81_basic::system::*;
use recomp81_z80::Pair;

impl Basic {
    /// Empties the RAM below `ramtop`, as switching on and NEW do.
    pub(crate) fn reset(&mut self, ramtop: u16) {
        const EMPTY_DISPLAY: u16 = 25;
        let memory = &mut self.hw.memory;
        memory.fill(RAM, ramtop.saturating_sub(RAM), 0);
        memory.set_byte(ERR_NR, u8::MAX);
        memory.set_byte(FLAGS, FLAGS_WHILE_RUNNING);
        memory.set_word(PPC, IN_COMMAND);
        memory.set_word(RAMTOP, ramtop);
        memory.set_word(ERR_SP, ramtop.wrapping_sub(4));
        memory.set_word(ramtop.wrapping_sub(4), LINE_DONE);
        memory.set_byte(ramtop.wrapping_sub(1), STACK_BOTTOM);
        memory.set_word(D_FILE, PROGRAM);
        memory.set_word(NXTLIN, PROGRAM);
        memory.fill(PROGRAM, EMPTY_DISPLAY, NEWLINE);
        memory.set_word(VARS, PROGRAM + EMPTY_DISPLAY);
        memory.set_byte(DF_SZ, 2);
        memory.set_byte(CDFLAG, SLOW_IS_WANTED);
        (self.stack_apart, self.is_replaced) = (None, true);
        self.clear_variables();
        self.forget_memory();
        let cpu = &mut self.hw.cpu;
        cpu.set_pair(Pair::IX, PICTURE);
        cpu.set_pair(Pair::IY, RAM);
        (cpu.i, cpu.interrupt_mode) = (FONT.to_be_bytes()[0], 1);
    }

    pub(crate) fn read_tape(&mut self, image: &[u8]) {
        self.hw.memory.set_bytes(VERSN, image);
        self.hw.memory.set_word(MEM, MEMBOT);
        self.set_end_of_variables(self.hw.memory.word(E_LINE));
        self.forget_memory();
        self.is_replaced = true;
    }

    /// Whether NEW or LOAD has replaced the program since this was last asked.
    pub(crate) fn take_replacement(&mut self) -> bool {
        std::mem::take(&mut self.is_replaced)
    }

    pub(crate) fn type_start(&mut self, start: Start) {
        self.display().set_margin();
        let cleared = self.clear_for_typed_line();
        let started = cleared.and_then(|()| match start {
            Start::Run => self.run(0),
            Start::Line(line) => self.jump(line),
        });
        self.note(started);
    }
}
