//! The table of translated lines, of which each part of a game has its own.

use super::{LINE_NUMBERS, costs};
use crate::basic::Region;
use crate::host::Parts;
use recomp81_basic::tape::Tape;
use recomp81_engine::table;
use std::collections::HashMap;
use std::mem;

/// Each region of a translation, with the number of its first line.
pub type Regions = &'static [(u16, Region)];

/// A translated line. Its address is 0 while the line in memory differs from it.
#[derive(Clone, Copy, Default)]
pub struct Translated {
    pub address: u16,
    pub next: u16,
    pub cost: u64,
    pub cost_when_true: u32,
    pub region: Option<Region>,
}

pub struct TranslatedLines {
    pub by_number: Box<[Translated; LINE_NUMBERS]>,
    /// The codes that each was made from.
    pub originals: HashMap<u16, Vec<u8>>,
}

impl TranslatedLines {
    pub fn new(tape: &Tape, regions: Option<&[(u16, Region)]>) -> Self {
        let mut lines = Self {
            by_number: table(Translated::default()),
            originals: HashMap::new(),
        };
        let Some(regions) = regions else {
            return lines;
        };
        let (mut regions, mut region) = (regions.iter().peekable(), None);
        for (line, parsed) in tape.translatable_lines() {
            region = regions
                .next_if(|(first, _)| *first == line.number)
                .map(|&(_, next)| next)
                .or(region);
            let (cost, cost_when_true) = costs(&parsed);
            lines.by_number[usize::from(line.number)] = Translated {
                address: 0,
                next: 0,
                cost,
                cost_when_true,
                region,
            };
            let original = line.text[..parsed.extent].to_vec();
            lines.originals.insert(line.number, original);
        }
        lines
    }
}

/// The tables that are not in use. One that has been used is kept, since hooks take lines out of it.
#[derive(Default)]
pub struct OtherParts {
    regions: Vec<Option<Regions>>,
    in_use: usize,
    set_aside: HashMap<usize, TranslatedLines>,
}

impl OtherParts {
    /// `regions` has an item for each part.
    pub fn new(regions: Vec<Option<Regions>>, in_use: usize) -> Self {
        Self {
            regions,
            in_use,
            set_aside: HashMap::new(),
        }
    }

    /// Changes `lines` for those of `part`, if that is translated.
    pub fn exchange(&mut self, lines: &mut TranslatedLines, parts: &Parts, part: usize) {
        if let Some(&regions @ Some(_)) = self.regions.get(part)
            && part != self.in_use
        {
            let kept = self.set_aside.remove(&part);
            let new = kept.unwrap_or_else(|| TranslatedLines::new(parts.tape(part), regions));
            let old_part = mem::replace(&mut self.in_use, part);
            self.set_aside.insert(old_part, mem::replace(lines, new));
        }
    }
}
