//! The tape recorder: the game's own cassette, and a deck for the player's tapes.

use super::parts::{Parts, has_same_lines};
use crate::zxpand::{self, DataFile};
use recomp81_basic::code::INVERSE;
use recomp81_basic::notation;
use recomp81_basic::system::{D_FILE, E_LINE, PROGRAM, VERSN};
use recomp81_basic::tape::Tape;
use recomp81_sinclair::{Board, Memory};

/// Where the player's tapes are kept. A name is in the notation of listings, and may hold anything.
pub trait Deck {
    fn save(&mut self, name: &str, image: &[u8]);
    /// The tape of this name, or the next if the name is empty, if it has at most `room` bytes.
    fn load(&mut self, name: &str, room: usize) -> Option<Tape>;

    /// The same for a tape that goes before one of the game's parts. It is no fault if there is none.
    fn load_saved(&mut self, _wanted: SavedGame, _room: usize) -> Option<Tape> {
        None
    }

    /// The file after which the next nameless LOAD looks. A state holds it.
    fn last_file(&self) -> Option<String> {
        None
    }

    fn set_last_file(&mut self, _file: Option<String>) {}

    /// Hears that LOAD has found a part of `size` bytes, which is more than `room`.
    fn refuse_part(&mut self, _name: &str, _size: usize, _room: usize) {}

    /// Keeps a ZXpand's file of plain bytes, if this deck can.
    fn save_data(&mut self, _name: &str, _bytes: &[u8]) {}

    /// Such a file, if it has at most `room` bytes.
    fn load_data(&mut self, _name: &str, _room: usize) -> Option<Vec<u8>> {
        None
    }
}

/// What LOAD has found.
pub enum Loaded {
    Program(Vec<u8>),
    /// The program goes on, with these bytes in its memory.
    Data {
        address: u16,
        bytes: Vec<u8>,
    },
}

#[derive(Clone, Copy)]
pub enum SavedGame<'a> {
    Named(&'a str),
    /// The newest that this program has saved of itself.
    Of(&'a Tape),
}

/// How far a game of several parts has got through them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// The part that was read last, or that the last saved game to be read was a copy of.
    pub part: usize,
    /// Whether a saved game has been read since that part was, and since the last SAVE. `LOAD ""`
    /// then goes on to the next part, which a saved game would otherwise hide for ever.
    pub is_past_saved_game: bool,
}

#[derive(Default)]
pub struct Cassette {
    deck: Option<Box<dyn Deck>>,
    /// What SAVE last wrote.
    saved: Option<Vec<u8>>,
    parts: Parts,
    position: Position,
}

impl Cassette {
    pub fn connect(&mut self, deck: Box<dyn Deck>) {
        self.deck = Some(deck);
    }

    /// Takes a game's cassette, from which its own program has just been read.
    pub fn insert(&mut self, parts: Parts) {
        self.parts = parts;
        self.wind_past(self.parts.own());
    }

    pub fn parts(&self) -> &Parts {
        &self.parts
    }

    pub fn part(&self) -> usize {
        self.position.part
    }

    pub fn is_at_own_part(&self) -> bool {
        self.part() == self.parts.own()
    }

    /// None for a game of one part.
    pub fn position(&self) -> Option<Position> {
        (!self.parts.is_empty()).then_some(self.position)
    }

    /// A state may be from when the game had other parts, or none. Its `memory` then shows the part.
    pub fn restore_position(&mut self, stored: Option<Position>, memory: &Memory) {
        match stored {
            Some(position) if position.part < self.parts.len() => self.position = position,
            _ => {
                let program = memory.between(PROGRAM, memory.word(D_FILE));
                let own = self.parts.own();
                self.wind_past(self.parts.original_of(program, own).unwrap_or(own));
            }
        }
    }

    pub fn wind_past(&mut self, part: usize) {
        self.position = Position {
            part,
            is_past_saved_game: false,
        };
    }

    pub fn last_file(&self) -> Option<String> {
        self.deck.as_ref()?.last_file()
    }

    pub fn set_last_file(&mut self, file: Option<String>) {
        if let Some(deck) = &mut self.deck {
            deck.set_last_file(file);
        }
    }

    pub fn saved(&self) -> Option<&[u8]> {
        self.saved.as_deref()
    }

    pub fn set_saved(&mut self, image: Option<Vec<u8>>) {
        self.saved = image;
    }

    pub fn save(&mut self, codes: &[u8], memory: &Memory) {
        if !memory.model().boards.has(Board::Zxpand) {
            return self.save_program(codes, memory);
        }
        let Some((file, length)) =
            DataFile::parse(codes).and_then(|file| Some((file, file.length?)))
        else {
            return self.save_program(zxpand::program_name(codes), memory);
        };
        let addresses = (file.address..=u16::MAX).take(length.into());
        let bytes = Vec::from_iter(addresses.map(|address| memory.data(address)));
        if let Some(deck) = &mut self.deck {
            deck.save_data(&tape_name(file.name), &bytes);
        }
    }

    fn save_program(&mut self, name: &[u8], memory: &Memory) {
        let image = memory.between(VERSN, memory.word(E_LINE).min(memory.top()));
        if let Some(deck) = &mut self.deck {
            deck.save(&tape_name(name), image);
        }
        self.saved = Some(image.to_vec());
        self.position.is_past_saved_game = false;
    }

    /// A program must end below `stack`.
    pub fn load(&mut self, codes: &[u8], memory: &Memory, stack: u16) -> Option<Loaded> {
        let stack = stack.min(memory.top());
        if !memory.model().boards.has(Board::Zxpand) {
            return self.find(codes, stack).map(Loaded::Program);
        }
        let Some(file) = DataFile::parse(codes) else {
            return self
                .find(zxpand::program_name(codes), stack)
                .map(Loaded::Program);
        };
        let mut bytes = self
            .deck
            .as_mut()?
            .load_data(&tape_name(file.name), file.room(memory))?;
        bytes.truncate(file.length.map_or(usize::MAX, usize::from));
        let address = file.address;
        Some(Loaded::Data { address, bytes })
    }

    fn find(&mut self, codes: &[u8], stack: u16) -> Option<Vec<u8>> {
        let (name, room) = (tape_name(codes), stack.saturating_sub(VERSN).into());
        let image = match self.parts.find(codes, self.part()) {
            None => self.players_tape(&name, room)?,
            Some(part) => match self.saved_game(&name, room) {
                Some(saved) => saved.bytes().to_vec(),
                None => return self.read_part(part, &name, room),
            },
        };
        if let Ok(tape) = Tape::from_bytes(&image) {
            let original = self.parts.original_of(tape.program(), self.part());
            self.position = Position {
                part: original.unwrap_or(self.part()),
                is_past_saved_game: !self.parts.has(&image),
            };
        }
        Some(image)
    }

    /// With no deck, any LOAD takes what was saved last. With one, only `LOAD ""` does.
    fn players_tape(&mut self, name: &str, room: usize) -> Option<Vec<u8>> {
        match &mut self.deck {
            Some(deck) if !name.is_empty() || self.saved.is_none() => {
                deck.load(name, room).map(|tape| tape.bytes().to_vec())
            }
            _ => self.saved.clone(),
        }
    }

    /// What LOAD takes although a part would do.
    fn saved_game(&mut self, name: &str, room: usize) -> Option<Tape> {
        if !name.is_empty() {
            return self.deck.as_mut()?.load_saved(SavedGame::Named(name), room);
        }
        if self.position.is_past_saved_game {
            return None;
        }
        let running = self.parts.tape(self.position.part);
        let last = (self.saved.as_deref()).and_then(|image| Tape::from_bytes(image).ok());
        last.filter(|last| has_same_lines(last.program(), running.program()))
            .or_else(|| self.deck.as_mut()?.load_saved(SavedGame::Of(running), room))
    }

    fn read_part(&mut self, part: usize, name: &str, room: usize) -> Option<Vec<u8>> {
        let image = self.parts.tape(part).bytes().to_vec();
        if image.len() > room {
            self.deck.as_mut()?.refuse_part(name, image.len(), room);
            return None;
        }
        self.wind_past(part);
        Some(image)
    }
}

fn tape_name(codes: &[u8]) -> String {
    let mut codes = codes.to_vec();
    if let Some(last) = codes.last_mut() {
        *last &= !INVERSE;
    }
    notation::show(&codes)
}
