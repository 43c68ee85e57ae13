//! The tape recorder.

use recomp81_basic::code::INVERSE;
use recomp81_basic::notation;
use recomp81_basic::system::{E_LINE, VERSN};
use recomp81_basic::tape::Tape;
use recomp81_sinclair::Memory;

/// Where tapes are kept. A name is in the notation of listings, and may hold anything.
pub trait Deck {
    fn save(&mut self, name: &str, image: &[u8]);
    /// The tape of this name, or the next if the name is empty, if it has at most `room` bytes.
    fn load(&mut self, name: &str, room: usize) -> Option<Tape>;
}

#[derive(Default)]
pub struct Cassette {
    deck: Option<Box<dyn Deck>>,
    /// What SAVE last wrote.
    saved: Option<Vec<u8>>,
}

impl Cassette {
    pub fn connect(&mut self, deck: Box<dyn Deck>) {
        self.deck = Some(deck);
    }

    pub fn saved(&self) -> Option<&[u8]> {
        self.saved.as_deref()
    }

    pub fn set_saved(&mut self, image: Option<Vec<u8>>) {
        self.saved = image;
    }

    pub fn save(&mut self, name: &[u8], memory: &Memory) {
        let image = memory.between(VERSN, memory.word(E_LINE).min(memory.top()));
        if let Some(deck) = &mut self.deck {
            deck.save(&tape_name(name), image);
        }
        self.saved = Some(image.to_vec());
    }

    /// The image to load, which must end below `stack`. With no deck, any LOAD takes what was saved
    /// last. With one, only `LOAD ""` does.
    pub fn find(&mut self, name: &[u8], stack: u16) -> Option<Vec<u8>> {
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
