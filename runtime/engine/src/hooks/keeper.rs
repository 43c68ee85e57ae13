//! Keeps variables and bytes in step with their [`Kept`] values.
//!
//! While an item exists, the machine's memory is the truth. When it comes to exist, as at the
//! `LET BEST=0` after a RUN, it is given the value that it last had.

use super::activations::Activations;
use super::{Actor, Code, Kept, Point, Subject};

/// How something is kept.
#[derive(Default)]
pub struct Keeping {
    resets: Vec<Point>,
}

impl Keeping {
    /// Undoes whatever this line, instruction, subroutine or routine does to it. That is for a game
    /// that clears its high score as it starts.
    pub fn despite(&mut self, reset: impl Code) -> &mut Self {
        self.resets.push(reset.point());
        self
    }
}

struct Entry<Item> {
    name: String,
    item: Item,
    keeping: Keeping,
    /// Whether the machine has yet to be given the kept value.
    is_owed: bool,
}

pub struct Keeper<S: Subject> {
    entries: Vec<Entry<S::Item>>,
    kept: Kept,
}

impl<S: Subject> Default for Keeper<S> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            kept: Kept::default(),
        }
    }
}

impl<S: Subject> Keeper<S> {
    pub fn add(&mut self, name: String, item: S::Item) -> &mut Keeping {
        let index = self.entries.len();
        self.entries.push(Entry {
            name,
            item,
            keeping: Keeping::default(),
            is_owed: false,
        });
        &mut self.entries[index].keeping
    }

    pub fn items(&self) -> impl Iterator<Item = &S::Item> {
        self.entries.iter().map(|entry| &entry.item)
    }

    pub fn resets(&self) -> impl Iterator<Item = Point> {
        (self.entries.iter()).flat_map(|entry| entry.keeping.resets.iter().copied())
    }

    pub fn kept_mut(&mut self) -> &mut Kept {
        &mut self.kept
    }

    pub fn recall(&mut self, kept: Kept) {
        self.kept = kept;
        for entry in &mut self.entries {
            entry.is_owed = true;
        }
    }

    pub fn reconcile(&mut self, subject: &mut S, open: &Activations) {
        for entry in &mut self.entries {
            let resets = &entry.keeping.resets;
            let is_being_reset = resets.iter().any(|&reset| open.is_inside(reset));
            let value = subject.value(&entry.item).filter(|_| !is_being_reset);
            entry.is_owed = match (value, self.kept.get(&entry.name)) {
                (None, _) => true,
                (Some(_), Some(kept)) if entry.is_owed => {
                    subject.attribute_changes(Some(Actor::Keeper));
                    let is_assigned = subject.assign(&entry.item, kept);
                    subject.attribute_changes(None);
                    !is_assigned
                }
                (Some(value), _) => {
                    self.kept.set(&entry.name, value);
                    false
                }
            };
        }
    }

    /// The kept values, with what the program has done to them since they were last reconciled.
    pub fn latest(&self, subject: &S) -> Kept {
        let mut kept = self.kept.clone();
        for entry in self.entries.iter().filter(|entry| !entry.is_owed) {
            if let Some(value) = subject.value(&entry.item) {
                kept.set(&entry.name, value);
            }
        }
        kept
    }
}
