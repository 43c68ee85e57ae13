//! SAVE and LOAD.

use super::{Basic, Flow, Stop, Text};
use crate::host::Loaded;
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
        self.host.survey.file(name);
        self.host.cassette.save(name, &self.hw.memory);
    }

    /// With nothing to load, the real machine would wait for BREAK.
    pub(crate) fn load_named(&mut self, name: Text) -> Flow {
        let name = self.take_name(name);
        let stack = self.line_stack();
        self.host.survey.file(&name);
        let loaded = self.host.cassette.load(&name, &self.hw.memory, stack);
        let flow = match loaded.ok_or(Fault::Break)? {
            Loaded::Program(image) => {
                self.follow_cassette();
                self.read_tape(&image);
                Err(Stop::Replaced)
            }
            Loaded::Data { address, bytes } => {
                self.display().catch_up();
                for (address, byte) in (address..=u16::MAX).zip(bytes) {
                    self.write(address, byte);
                }
                Ok(())
            }
        };
        self.display().restore();
        flow
    }
}
