//! The words of a ZX81 program's data that are written as labels, so that they move with the code.
//!
//! Any two bytes may spell an address by chance, so each needs evidence that it is one.

use super::labels::{Labels, extent};
use crate::analysis::z80::pointers::PointerUse;
use crate::formats::annotations::LabelKind;
use recomp81_basic::tape::Tape;
use recomp81_z80::{Decoded, Operand, Operation};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// The address in each such word of `span`, by its place.
pub fn find(
    tape: &Tape,
    code: &BTreeMap<usize, Decoded>,
    uses: &BTreeSet<PointerUse>,
    labels: &Labels,
    span: &Range<usize>,
) -> BTreeMap<usize, u16> {
    let in_code = code
        .iter()
        .flat_map(|(&start, one)| start..start + one.bytes().len());
    let loaded = code.values().filter_map(|decoded| {
        let is_load = decoded.instruction.operation == Operation::Ld;
        (is_load && decoded.instruction.operands[1] == Operand::Word)
            .then(|| decoded.value(1) as usize)
    });
    let mut finder = Finder {
        tape,
        labels,
        span,
        in_code: in_code.collect(),
        boundaries: labels.boundaries().chain(loaded).collect(),
        found: BTreeMap::new(),
    };
    for &PointerUse { place, stride } in uses {
        match stride {
            Some(stride) => finder.add_table(place.into(), stride.into()),
            None => _ = finder.add(place.into()),
        }
    }
    finder.add_labelled_tables();
    finder.found
}

struct Finder<'a> {
    tape: &'a Tape,
    labels: &'a Labels<'a>,
    span: &'a Range<usize>,
    in_code: BTreeSet<usize>,
    /// Where something else is known to start, and so a table ends.
    boundaries: BTreeSet<usize>,
    found: BTreeMap<usize, u16>,
}

impl Finder<'_> {
    /// The word at `place`, if that is free to be a pointer.
    fn word(&self, place: usize) -> Option<u16> {
        let is_free =
            |at| self.span.contains(&at) && !self.in_code.contains(&at) && !self.labels.is_text(at);
        (is_free(place) && is_free(place + 1)).then(|| self.tape.word(place as u16))
    }

    /// Only an address within the span can move.
    fn add(&mut self, place: usize) -> Option<usize> {
        let target = self
            .word(place)
            .filter(|&word| self.span.contains(&word.into()))?;
        self.found.insert(place, target);
        Some(target.into())
    }

    /// A table ends at a boundary, where one of its own targets starts, or at a word that is no address.
    fn add_table(&mut self, first: usize, stride: usize) {
        // One that is counted from 1 has no entry 0.
        let has_first = self
            .word(first)
            .is_some_and(|word| self.span.contains(&word.into()));
        let mut place = if has_first { first } else { first + stride };
        let mut end = self.span.end;
        while place + 1 < end
            && let Some(target) = self.add(place)
        {
            end = if target > place { end.min(target) } else { end };
            // The code may also load the address of an entry's high byte.
            let gap = place + 2..=place + stride;
            if self.boundaries.range(gap).next().is_some() {
                break;
            }
            place += stride;
        }
    }

    /// Labelled data is a table if each of its words is the address of a label that has a kind.
    fn add_labelled_tables(&mut self) {
        let with_kind = self
            .labels
            .all()
            .iter()
            .filter(|label| label.kind.is_some());
        let targets = BTreeSet::from_iter(with_kind.clone().map(|label| label.address));
        let data = with_kind.filter(|label| label.kind == Some(LabelKind::Data));
        for table in data.filter_map(extent).filter(|table| table.len() % 2 == 0) {
            let is_pointer = |place| self.word(place).is_some_and(|word| targets.contains(&word));
            if table.clone().step_by(2).all(is_pointer) {
                table.step_by(2).for_each(|place| _ = self.add(place));
            }
        }
    }
}
