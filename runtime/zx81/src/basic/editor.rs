//! What the machine does with a line that is typed at a report: it runs it, or stores and lists it.

use super::program::{COMMAND_LINE, costs};
use super::room::depth;
use super::{Activity, Basic, Flow, LONGEST_COMMAND};
use crate::flags::FLAGS_WHILE_RUNNING;
use crate::flags::IN_COMMAND;
use crate::host::Engine;
use crate::status::{Report, Status};
use crate::typed;
use recomp81_basic::code::COPY;
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::SyntaxError;
use recomp81_basic::system::*;
use recomp81_basic::tape::LINE_HEADER;

const HEADER: u16 = LINE_HEADER as u16;
/// The rows at the bottom that the editor usually keeps.
pub(super) const LOWER_ROWS: u8 = 2;

impl Basic {
    /// Types a line at a report, and presses NEWLINE. A command is left for
    /// the dispatcher to run. A numbered line changes the program, which is then
    /// listed. If the machine's editor would refuse the line, nothing changes.
    pub(crate) fn enter(&mut self, tokens: &[u8]) -> Result<(), SyntaxError> {
        let Activity::Ended(Status::Report(report)) = self.activity else {
            return Ok(());
        };
        let (number, text) = typed::check_line(tokens)?;
        self.hw.memory.set_byte(ERR_NR, u8::MAX);
        self.scratch.start_line();
        self.display().wait_for_a_new_key();
        let flow = if number == 0 && !text.is_empty() {
            self.take_command(&text, tokens.first() == Some(&COPY))
        } else {
            self.edit_program(number, &text).map(|()| {
                let is_showing = false;
                self.activity = Activity::Ended(Status::Report(Report {
                    is_showing,
                    ..report
                }));
            })
        };
        if flow.is_err() {
            self.note(flow);
            self.activity = Activity::Ended(self.report());
        }
        Ok(())
    }

    /// Ends the program with no report, as machine code does that jumps into the editor.
    pub(crate) fn return_to_editor(&mut self, lists: bool) -> Flow {
        self.activity = Activity::Ended(Status::Report(Report::in_memory(&self.hw.memory, false)));
        self.hw.memory.set_byte(DF_SZ, LOWER_ROWS);
        if lists {
            self.list_automatically()
        } else {
            Ok(())
        }
    }

    pub(crate) fn clear_for_typed_line(&mut self) -> Flow {
        self.leave_report();
        self.clear_printer_buffer();
        let cleared = self.clear_screen();
        self.hw.memory.set_byte(FLAGS, FLAGS_WHILE_RUNNING);
        cleared
    }

    fn leave_report(&mut self) {
        self.hw.memory.set_byte(DF_SZ, LOWER_ROWS);
        self.flush_printer();
    }

    fn clear_lower_screen(&mut self) -> Flow {
        self.clear_bottom_rows(LOWER_ROWS)?;
        self.clear_bottom_rows(LOWER_ROWS - 1)
    }

    fn take_command(&mut self, text: &[u8], keeps_screen: bool) -> Flow {
        self.hw.memory.set_word(PPC, IN_COMMAND);
        if keeps_screen {
            self.leave_report();
            self.clear_lower_screen()?;
        } else {
            self.clear_for_typed_line()?;
        }
        if text.len() > LONGEST_COMMAND {
            return Err(Fault::OutOfMemory.into());
        }
        self.hw.memory.set_word(NXTLIN, self.hw.memory.word(D_FILE));
        self.set_command(text);
        self.activity = Activity::Commanded;
        Ok(())
    }

    pub(crate) fn run_command(&mut self) -> Flow {
        let parsed = self.parsed_line(COMMAND_LINE);
        let (cost, cost_when_true) = costs(&parsed);
        self.activity = Activity::Running;
        self.attribute_time(Engine::InterpretedBasic);
        self.hw.clock.spend(cost);
        self.cost_when_true = cost_when_true;
        self.pass_peeks(0);
        self.execute_line(COMMAND_LINE, &parsed)
    }

    fn write_line(&mut self, address: u16, number: u16, text: &[u8]) {
        self.hw.memory.set_bytes(address, &number.to_be_bytes());
        self.hw.memory.set_word(address + 2, text.len() as u16);
        self.hw.memory.set_bytes(address + HEADER, text);
    }

    /// The machine turns its display off for this, so it is quick.
    fn edit_program(&mut self, number: u16, text: &[u8]) -> Flow {
        self.display().switch(false);
        let flow = self.clear_for_typed_line().and_then(|()| match number {
            0 => Ok(()),
            _ => self.replace_line(number, text),
        });
        let flow = flow.and_then(|()| self.list_automatically());
        self.display().restore();
        flow
    }

    fn replace_line(&mut self, number: u16, text: &[u8]) -> Flow {
        self.hw.memory.set_word(E_PPC, number);
        let address = self.find_line(number);
        let old = match self.line_number_at(address) {
            Some(found) if found == number => {
                let end = self.line_after(address).min(self.hw.memory.word(D_FILE));
                end.saturating_sub(address)
            }
            _ => 0,
        };
        let new = if text.is_empty() {
            0
        } else {
            LINE_HEADER + text.len()
        };
        let new = u16::try_from(new).map_err(|_| Fault::OutOfMemory)?;
        // The old line stays unless the new one fits.
        if new > 0 {
            self.test_room_at(depth::ANY, new.saturating_sub(old).into())?;
        }
        if old > 0 {
            self.reclaim(address, old);
        }
        if new > 0 {
            self.make_room(address - 1, new)?;
            self.write_line(address.min(self.hw.memory.top() - HEADER), number, text);
            self.forget_memory();
        }
        Ok(())
    }

    /// Lists a screenful from S_TOP, which moves until the current line is in view.
    fn list_automatically(&mut self) -> Flow {
        /// Lines that are too long to share a screen make the real machine try for ever.
        const MOST_ATTEMPTS: usize = 32;
        let current = self.hw.memory.word(E_PPC);
        for _ in 0..MOST_ATTEMPTS {
            self.clear_screen()?;
            let top = self.hw.memory.word(S_TOP).min(current);
            self.hw.memory.set_word(S_TOP, top);
            let (before, found) = self.lines_around(top);
            let first = if self.line_number_at(found) == Some(top) {
                found
            } else {
                before
            };
            let Some(reached) = self.list_until_full(first, current) else {
                break;
            };
            let (before_current, _) = self.lines_around(current);
            let next_top = if reached > before_current {
                self.lines_around(top.saturating_add(1)).1
            } else {
                before_current
            };
            let next_top = self.line_number_at(next_top).unwrap_or(top);
            self.hw.memory.set_word(S_TOP, next_top);
        }
        self.clear_lower_screen()
    }

    /// The addresses of the line before the first that is numbered at least `number`, and of that.
    fn lines_around(&self, number: u16) -> (u16, u16) {
        let (mut before, mut address) = (PROGRAM, PROGRAM);
        while self
            .line_number_at(address)
            .is_some_and(|found| found < number)
        {
            (before, address) = (address, self.line_after(address));
        }
        (before, address)
    }

    /// Says how far the listing came, if the screen filled before the end of the `current` line.
    fn list_until_full(&mut self, mut address: u16, current: u16) -> Option<u16> {
        let mut is_early = false;
        while let Some(number) = self.line_number_at(address) {
            is_early = number < current || number == current && is_early;
            if self.put_line_start(number).is_err() {
                return is_early.then_some(address);
            }
            match self.put_line_text(address + HEADER) {
                Ok(next) => address = next,
                Err(_) => return is_early.then_some(address + HEADER),
            }
        }
        None
    }
}
