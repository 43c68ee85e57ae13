//! SAVE and LOAD.

use super::{Basic, Flow, Stop, Text};
use recomp81_basic::code::INVERSE;
use recomp81_basic::report::Fault;

impl Basic {
    /// The machine marks the end of a name where it lies, even in the program.
    fn take_name(&mut self, name: Text) -> Vec<u8> {
        let codes = self.codes(name).to_vec();
        if let Some((&last, before)) = codes.split_last()
            && let Some(address) = name.part(before.len()..codes.len()).address()
        {
            self.write(address, last | INVERSE);
        }
        codes
    }

    pub(crate) fn save(&mut self, name: Text) -> Flow {
        let codes = self.take_name(name);
        if codes.is_empty() {
            return Err(Fault::NoName.into());
        }
        self.save_as(&codes);
        Ok(())
    }

    pub(crate) fn save_as(&mut self, name: &[u8]) {
        self.display().catch_up();
        self.host.cassette.save(name, &self.hw.memory);
    }

    /// With nothing to load, the real machine would wait for BREAK.
    pub(crate) fn load_named(&mut self, name: Text) -> Flow {
        let name = self.take_name(name);
        let stack = self.line_stack().min(self.hw.memory.top());
        let image = self.host.cassette.find(&name, stack).ok_or(Fault::Break)?;
        self.follow_cassette();
        self.read_tape(&image);
        self.display().restore();
        Err(Stop::Replaced)
    }
}
