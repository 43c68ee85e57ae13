//! SAVE and LOAD, and the tape recorder that a host may connect for them.

use crate::basic::Text;
use crate::dispatch::{Flow, Stop};
use crate::machine::Zx81;
use recomp81_basic::code::INVERSE;
use recomp81_basic::notation;
use recomp81_basic::report::Fault;
use recomp81_basic::system::{E_LINE, VERSN};
use recomp81_basic::tape::Tape;

/// Where tapes are kept. A name is in the notation of listings, and may hold anything.
pub trait Deck {
    fn save(&mut self, name: &str, image: &[u8]);
    /// The tape of this name, or the next if the name is empty, if it has at most `room` bytes.
    fn load(&mut self, name: &str, room: usize) -> Option<Tape>;
}

impl Zx81 {
    /// With no deck, any LOAD takes what was saved last. With one, only `LOAD ""` does.
    pub fn connect_deck(&mut self, deck: impl Deck + 'static) {
        self.deck = Some(Box::new(deck));
    }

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
        self.catch_up_with_frames();
        self.save_as(&codes);
        Ok(())
    }

    pub(crate) fn save_as(&mut self, name: &[u8]) {
        let end = self.memory.word(E_LINE).min(self.memory.top());
        let image = self.memory.between(VERSN, end).to_vec();
        if let Some(deck) = &mut self.deck {
            deck.save(&tape_name(name), &image);
        }
        self.saved = Some(image);
    }

    /// With nothing to load, the real machine would wait for BREAK.
    pub(crate) fn load_named(&mut self, name: Text) -> Flow {
        let name = self.take_name(name);
        let image = self.find_tape(&name).ok_or(Fault::Break)?;
        self.read_tape(&image);
        self.restore_display();
        Err(Stop::Yield)
    }

    pub(crate) fn find_tape(&mut self, name: &[u8]) -> Option<Vec<u8>> {
        let stack = self.line_stack().min(self.memory.top());
        match &mut self.deck {
            Some(deck) if !name.is_empty() || self.saved.is_none() => {
                let tape = deck.load(&tape_name(name), stack.saturating_sub(VERSN).into());
                tape.map(|tape| tape.bytes().to_vec())
            }
            _ => self.saved.clone(),
        }
    }
}

fn tape_name(codes: &[u8]) -> String {
    let mut codes = codes.to_vec();
    if let Some(last) = codes.last_mut() {
        *last &= !INVERSE;
    }
    notation::show(&codes)
}
