//! Which parts a program's LOADs can reach.

use recomp81_basic::syntax::{Statement, Textual};
use recomp81_basic::tape::Tape;
use recomp81_zx81::Parts;
use std::ops::RangeInclusive;

/// The ROM's entry points for LOAD.
const ROM_LOAD: RangeInclusive<u16> = 0x0340..=0x0347;
const CALL: u8 = 0xCD;
const JP: u8 = 0xC3;

pub enum Load {
    /// The codes of a name, of which there are none for the next program.
    Named(Vec<u8>),
    /// The name is worked out as the program runs.
    Computed,
}

impl Load {
    /// Machine code that loads is mostly copied out of harm's way first, so it is sought as bytes.
    pub fn all_in(tape: &Tape) -> Vec<Self> {
        let in_basic = tape.translatable_lines().filter_map(|(line, parsed)| {
            Some(match parsed.tree.statement {
                Statement::Load(Textual::Literal(name)) => Self::Named(line.text[name].to_vec()),
                Statement::Load(_) => Self::Computed,
                _ => return None,
            })
        });
        let is_call = |bytes: &[u8]| match *bytes {
            [CALL | JP, low, high] => ROM_LOAD.contains(&u16::from_le_bytes([low, high])),
            _ => false,
        };
        let in_code = tape.bytes().windows(3).any(is_call);
        in_basic.chain(in_code.then_some(Self::Computed)).collect()
    }
}

/// What a computed name is taken to find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guess {
    AnyPart,
    NextPart,
}

/// The parts that can be loaded, other than the game's own and the nearest first, up to `most`.
pub fn reachable(
    parts: &Parts,
    guess: Guess,
    most: usize,
    loads_in: impl Fn(&Tape) -> Vec<Load>,
) -> Vec<usize> {
    let mut found = Vec::from_iter((!parts.is_empty()).then_some(parts.own()));
    let mut searched = 0;
    while let Some(&from) = found.get(searched) {
        for load in loads_in(parts.tape(from)) {
            let targets = match (load, guess) {
                (Load::Named(name), _) => Vec::from_iter(parts.find(&name, from)),
                (Load::Computed, Guess::NextPart) => Vec::from_iter(parts.find(&[], from)),
                (Load::Computed, Guess::AnyPart) => (from..parts.len()).chain(0..from).collect(),
            };
            for target in targets {
                if found.len() > most {
                    return found.split_off(1);
                } else if !found.contains(&target) {
                    found.push(target);
                }
            }
        }
        searched += 1;
    }
    found.into_iter().skip(1).collect()
}
