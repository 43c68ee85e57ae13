//! Which parts of a game are worth trying and translating. A tape may hold hundreds of other games.

use super::Reading;
use crate::formats::loads::{self, Guess, Load};
use crate::formats::{MOST_PARTS, Program};
use recomp81_basic::syntax::Statement;
use recomp81_basic::system::RAMTOP;
use recomp81_basic::tape::Tape;
use recomp81_engine::Hints;
use recomp81_zx81::{Parts, Ram};
use std::collections::BTreeMap;

/// A tape with no more programs than this may well be one game, whose player types each LOAD.
const MOST_IN_ONE_GAME: usize = 12;

/// Neither list has the game's own program.
#[derive(Default)]
pub struct Selection {
    pub parts: Parts,
    /// Those that the game itself can load. They have a say in its hardware.
    pub reached: Vec<usize>,
    /// The others that are translated.
    pub unreached: Vec<usize>,
    pub declared_ram: BTreeMap<usize, Ram>,
}

impl Selection {
    /// A part that there are `hints` for has been played, and so is translated.
    pub fn of(program: &Program, hints: &Hints) -> Self {
        let parts = program.parts().clone();
        let is_one_game = program.has_listed_parts() || parts.len() <= MOST_IN_ONE_GAME;
        let guess = match is_one_game {
            true => Guess::AnyPart,
            false => Guess::NextPart,
        };
        let reached = loads::reachable(&parts, guess, MOST_PARTS, loads_in);
        let is_wanted = |index: &usize| is_one_game || hints.parts.contains_key(index);
        let others =
            (0..parts.len()).filter(|index| *index != parts.own() && !reached.contains(index));
        let unreached = others.filter(is_wanted).take(MOST_PARTS - reached.len());
        Self {
            unreached: unreached.collect(),
            declared_ram: program.declared_ram_of_parts().clone(),
            reached,
            parts,
        }
    }

    pub fn translated(&self) -> impl Iterator<Item = usize> {
        self.reached.iter().chain(&self.unreached).copied()
    }
}

/// A loader that sets RAMTOP and then erases itself leaves the player to type `LOAD ""`.
fn loads_in(tape: &Tape) -> Vec<Load> {
    let mut lines = tape.translatable_lines();
    let is_loader = lines.any(|(_, parsed)| parsed.tree.statement == Statement::New)
        && Reading::of(tape).roots.poked.contains(&(RAMTOP + 1));
    let mut loads = Load::all_in(tape);
    loads.extend(is_loader.then_some(Load::Named(Vec::new())));
    loads
}
