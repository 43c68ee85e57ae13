//! Tells a game's saved games and old builds from its other parts, as all may lie in its folder.

use super::loads::Load;
use recomp81_basic::code::INVERSE;
use recomp81_basic::syntax::{Statement, Textual};
use recomp81_basic::system::{NXTLIN, PROGRAM};
use recomp81_basic::tape::{Line, Tape};
use std::collections::BTreeSet;

/// Whether most of the lines of `tape` are those of `game`.
pub fn is_version_of(tape: &Tape, game: &Tape) -> bool {
    let own = BTreeSet::from_iter(game.lines().map(|line| (line.number, plain(line.text))));
    let is_shared = |line: &Line| own.contains(&(line.number, plain(line.text)));
    2 * tape.lines().filter(is_shared).count() > tape.lines().count()
}

/// The LOADs that are not for a game that the program has saved.
pub fn loads_of_parts(tape: &Tape) -> Vec<Load> {
    let (mut loads, saved) = (Load::all_in(tape), names_saved_in_play(tape));
    let is_for_part = |load: &Load| match load {
        Load::Named(name) => !name.is_empty() && !saved.contains(&Some(plain(name))),
        Load::Computed => false,
    };
    loads.retain(|load| saved.is_empty() || is_for_part(load));
    loads
}

/// A computed name is `None`. The SAVE that made the tape start itself does not count.
fn names_saved_in_play(tape: &Tape) -> BTreeSet<Option<Vec<u8>>> {
    let start = usize::from(tape.word(NXTLIN).wrapping_sub(PROGRAM));
    let made_it = tape.lines().take_while(|line| line.offset < start).last();
    let made_it = made_it
        .filter(|_| tape.starts_itself())
        .map(|line| line.offset);
    let lines = tape.translatable_lines();
    let lines = lines.filter(|(line, _)| Some(line.offset) != made_it);
    BTreeSet::from_iter(
        lines.filter_map(|(line, parsed)| match parsed.tree.statement {
            Statement::Save(Textual::Literal(name)) => Some(line.text.get(name).map(plain)),
            Statement::Save(_) => Some(None),
            _ => None,
        }),
    )
}

/// SAVE makes the last character of its name inverse.
fn plain(codes: &[u8]) -> Vec<u8> {
    Vec::from_iter(codes.iter().map(|code| code & !INVERSE))
}
