//! Says where running code is.

use super::{Labels, Place};
use std::collections::BTreeSet;
use std::rc::Rc;

/// Code further than this from a label is not described by it.
const FURTHEST_OFFSET: u16 = 256;

/// Follows a run. A symbol file does not say which of its labels are of data, so code is placed
/// after a label only once an instruction has run there.
pub struct Locator {
    labels: Rc<Labels>,
    /// The addresses of those labels, less any that have a size.
    entered: BTreeSet<u16>,
}

/// Where an instruction is, and the labels for its operands.
#[derive(Clone)]
pub struct Location {
    labels: Rc<Labels>,
    address: u16,
    last_entered: Option<u16>,
}

impl Locator {
    pub fn new(labels: Rc<Labels>) -> Self {
        let entered = BTreeSet::new();
        Self { labels, entered }
    }

    /// Takes the address of each instruction as it starts.
    pub fn locate(&mut self, address: u16) -> Location {
        let labels = Rc::clone(&self.labels);
        if labels.by_address.contains_key(&address) && !labels.sized.contains_key(&address) {
            self.entered.insert(address);
        }
        let near = address.saturating_sub(FURTHEST_OFFSET)..=address;
        Location {
            labels,
            address,
            last_entered: self.entered.range(near).next_back().copied(),
        }
    }
}

impl Location {
    pub fn place(&self) -> Option<Place<'_>> {
        let after_entered = self.last_entered.and_then(|start| {
            let offset = self.address - start;
            let place = self.labels.place(start)?;
            Some(Place { offset, ..place })
        });
        let places = self.labels.place(self.address).into_iter();
        places.chain(after_entered).min_by_key(|place| place.offset)
    }

    pub fn name_of_operand(&self, word: u16) -> Option<String> {
        self.labels.place(word).map(|place| place.to_string())
    }
}
