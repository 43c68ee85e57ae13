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

pub struct Keeper<S: Subject>(Vec<Entry<S::Item>>);

impl<S: Subject> Default for Keeper<S> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<S: Subject> Keeper<S> {
    pub fn add(&mut self, name: String, item: S::Item) -> &mut Keeping {
        let index = self.0.len();
        self.0.push(Entry {
            name,
            item,
            keeping: Keeping::default(),
            is_owed: false,
        });
        &mut self.0[index].keeping
    }

    pub fn items(&mut self) -> impl Iterator<Item = (&S::Item, &mut Keeping)> {
        (self.0.iter_mut()).map(|entry| (&entry.item, &mut entry.keeping))
    }

    pub fn resets(&self) -> impl Iterator<Item = Point> {
        (self.0.iter()).flat_map(|entry| entry.keeping.resets.iter().copied())
    }

    /// Has every item given its kept value as soon as it can be.
    pub fn owe_all(&mut self) {
        self.0.iter_mut().for_each(|entry| entry.is_owed = true);
    }

    /// Has some items keep what the machine now holds, although they have only just been made.
    pub fn adopt(&mut self, is_chosen: impl Fn(&S::Item) -> bool) {
        let chosen = self.0.iter_mut().filter(|entry| is_chosen(&entry.item));
        chosen.for_each(|entry| entry.is_owed = false);
    }

    pub fn reconcile(&mut self, subject: &mut S, kept: &mut Kept, open: &Activations) {
        for entry in &mut self.0 {
            let resets = &entry.keeping.resets;
            let is_being_reset = resets.iter().any(|&reset| open.is_inside(reset));
            let value = subject.value(&entry.item).filter(|_| !is_being_reset);
            entry.is_owed = match (value, kept.values.get(&entry.name)) {
                (None, _) => true,
                (Some(_), Some(kept)) if entry.is_owed => {
                    subject.attribute_changes(Some(Actor::Keeper));
                    let is_assigned = subject.assign(&entry.item, kept);
                    subject.attribute_changes(None);
                    !is_assigned
                }
                (Some(value), Some(kept)) if value == *kept => false,
                (Some(value), _) => {
                    kept.values.insert(entry.name.clone(), value);
                    false
                }
            };
        }
    }

    /// Notes what the program has done to its items, and changes nothing in the machine.
    pub fn collect(&self, subject: &S, kept: &mut Kept) {
        for entry in self.0.iter().filter(|entry| !entry.is_owed) {
            let value = subject.value(&entry.item);
            kept.values
                .extend(value.map(|value| (entry.name.clone(), value)));
        }
    }
}
