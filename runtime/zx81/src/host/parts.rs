//! The programs on a game's cassette.

use crate::zxpand;
use recomp81_basic::code::INVERSE;
use recomp81_basic::notation;
use recomp81_basic::syntax::{Statement, Textual};
use recomp81_basic::tape::{self, Tape};
use std::sync::Arc;

/// A game's programs in the order of its cassette, with the one that it starts with among them.
/// A game of one program has none.
#[derive(Clone, Debug, Default)]
pub struct Parts {
    tapes: Arc<[(String, Tape)]>,
    own: usize,
}

impl Parts {
    /// Each tape comes with its name, which may be empty. `own` is the index of the game's own.
    pub fn new(tapes: Vec<(String, Tape)>, own: usize) -> Self {
        if tapes.len() < 2 || own >= tapes.len() {
            return Self::default();
        }
        let tapes = tapes.into();
        Self { tapes, own }
    }

    pub fn len(&self) -> usize {
        self.tapes.len()
    }

    pub fn is_empty(&self) -> bool {
        self.tapes.is_empty()
    }

    /// The index of the program that the game starts with.
    pub fn own(&self) -> usize {
        self.own
    }

    pub fn name(&self, index: usize) -> &str {
        &self.tapes[index].0
    }

    pub fn tape(&self, index: usize) -> &Tape {
        &self.tapes[index].1
    }

    /// Whether one of them is just these bytes.
    pub fn has(&self, image: &[u8]) -> bool {
        self.tapes.iter().any(|(_, tape)| tape.bytes() == image)
    }

    /// The part that `LOAD name` finds once the part `last` has been read. A search for a name goes
    /// round to the start of the cassette, as the player would wind it back.
    /// It may be written as for a ZXpand.
    pub fn find(&self, name: &[u8], last: usize) -> Option<usize> {
        let short = Some(zxpand::program_name(name)).filter(|&short| short != name);
        (self.find_as_named(name, last)).or_else(|| self.find_as_named(short?, last))
    }

    fn find_as_named(&self, name: &[u8], last: usize) -> Option<usize> {
        let mut onward = last + 1..self.len();
        if name.is_empty() {
            return onward.next();
        }
        let name = plain(name);
        let others = onward.chain(0..self.len().min(last));
        // A loader often has the name of the program that it loads.
        let itself = (last < self.len()).then_some(last).into_iter();
        (self.best_fit(&name, others)).or_else(|| self.best_fit(&name, itself))
    }

    fn best_fit(&self, name: &str, among: impl Iterator<Item = usize> + Clone) -> Option<usize> {
        let loose = letters_and_digits(name);
        let is_exact = |&index: &usize| self.name(index).eq_ignore_ascii_case(name);
        let is_like =
            |&index: &usize| !loose.is_empty() && letters_and_digits(self.name(index)) == loose;
        // A .p file has lost its name, but the line that made it start itself still has that.
        let saves_as = |&index: &usize| saved_names(self.tape(index)).any(|own| own == name);
        (among.clone().find(is_exact))
            .or_else(|| among.clone().find(is_like))
            .or_else(|| among.clone().find(saves_as))
    }

    /// The part of which `program` is a copy, if perhaps a POKEd one. Of two that are as like it,
    /// `usual` is taken.
    pub(super) fn original_of(&self, program: &[u8], usual: usize) -> Option<usize> {
        let original = |index| self.tape(index).program();
        let alike = (0..self.len()).filter(|&index| has_same_lines(original(index), program));
        alike.min_by_key(|&index| {
            let pairs = original(index).iter().zip(program);
            (pairs.filter(|(a, b)| a != b).count(), index != usual)
        })
    }
}

/// The number and the length of each line, by which a program is known even after POKEs.
pub fn outline(program: &[u8]) -> impl Iterator<Item = (u16, usize)> {
    tape::lines(program).map(|line| (line.number, line.text.len()))
}

/// Whether the lines of two programs have the same numbers and lengths.
pub fn has_same_lines(one: &[u8], other: &[u8]) -> bool {
    outline(one).eq(outline(other))
}

/// In the notation of listings, with nothing inverse.
fn plain(name: &[u8]) -> String {
    notation::show(&Vec::from_iter(name.iter().map(|code| code & !INVERSE)))
}

fn letters_and_digits(name: &str) -> String {
    let kept = name.chars().filter(char::is_ascii_alphanumeric);
    kept.map(|c| c.to_ascii_uppercase()).collect()
}

fn saved_names(tape: &Tape) -> impl Iterator<Item = String> {
    tape.translatable_lines()
        .filter_map(|(line, parsed)| match parsed.tree.statement {
            Statement::Save(Textual::Literal(name)) => line.text.get(name).map(plain),
            _ => None,
        })
}
