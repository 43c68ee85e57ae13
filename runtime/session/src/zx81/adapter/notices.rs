//! The news of a ZX81's run that is shown over the game, since a player may see no standard error.

use crate::message::{Message, Severity};
use crate::run::Run;
use crate::zx81::run::Zx81Run;
use recomp81_zx81::MissingRomRead;
use std::mem;

#[derive(Default)]
pub struct Notices {
    has_told_of_hardware: bool,
    has_told_of_rom: bool,
}

impl Notices {
    /// The next that is due: warnings about the hardware, a read of the missing ROM, or news of a tape.
    pub fn take(&mut self, run: &mut Zx81Run) -> Option<String> {
        if !mem::replace(&mut self.has_told_of_hardware, true)
            && let Some(warnings) = hardware_warnings(run)
        {
            return Some(warnings);
        }
        if !self.has_told_of_rom
            && let Some(MissingRomRead::Byte(_)) = run.machine().missing_rom_read()
        {
            self.has_told_of_rom = true;
            return run.missing_rom_read();
        }
        run.take_tape_notice()
    }

    /// The warnings about the hardware are given again at each start.
    pub fn note_restart(&mut self) {
        self.has_told_of_hardware = false;
    }
}

fn hardware_warnings(run: &Zx81Run) -> Option<String> {
    let messages = run.opening_messages().iter();
    let warnings = messages.filter(|message| message.severity == Severity::Warning);
    let lines = Vec::from_iter(warnings.map(Message::to_string));
    (!lines.is_empty()).then(|| lines.join("\n"))
}
