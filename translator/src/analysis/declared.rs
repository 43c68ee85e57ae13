//! What a program's labels declare to be routines, and to be data.

use crate::analysis::code::{Found, Image, Instruction};
use crate::formats::annotations::{Label, LabelKind};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Declared {
    routines: BTreeSet<u16>,
    /// Every byte of each data or text label that has a size.
    data: BTreeSet<u16>,
}

impl Declared {
    /// `labels` are in order of address.
    pub fn by(labels: &[Label]) -> Self {
        let mut declared = Self::default();
        for label in labels {
            match (label.kind, label.size) {
                (Some(LabelKind::Routine), _) => _ = declared.routines.insert(label.address),
                (Some(LabelKind::Data | LabelKind::Text), Some(size @ 1..)) => {
                    // Skipping what earlier labels cover keeps this linear however they overlap.
                    let first = label.address.max(*declared.data.last().unwrap_or(&0));
                    let last = label.address.saturating_add(size - 1);
                    declared.data.extend(first..=last);
                }
                _ => {}
            }
        }
        declared
    }

    /// Has discovery start a routine at each one that `image` holds.
    pub fn add_roots<I: Instruction>(&self, image: &Image, found: &mut Found<I>) {
        for &routine in self.routines.iter().filter(|at| image.contains_key(at)) {
            found.heads.insert(routine);
            found.leaders.insert(routine);
        }
    }

    pub fn is_data(&self, address: u16) -> bool {
        self.data.contains(&address)
    }

    /// Whether discovery may suppose that control goes from the instruction `from` to `to`, where
    /// no operand says so. Code that is really entered in data may go on there.
    pub fn allows_guess(&self, from: u16, to: u16) -> bool {
        !self.is_data(to) || self.is_data(from)
    }
}
