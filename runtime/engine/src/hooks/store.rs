//! What a hook has besides the machine, which is the same on every machine.

use super::{Kept, Numbers};

#[derive(Default)]
pub struct Store {
    pub(super) kept: Kept,
    /// These are part of a state.
    pub(super) locals: Numbers,
    pub(super) wants_original: bool,
}

/// A hook's own numbers, which take none of the machine's memory. One that is not finite is not stored.
pub trait HookContext {
    #[doc(hidden)]
    fn store(&self) -> &Store;
    #[doc(hidden)]
    fn store_mut(&mut self) -> &mut Store;

    /// A number that is 0 at each start, and goes back with a rewind or a state, as a variable does.
    fn local(&self, name: &str) -> f64 {
        self.store().locals.get(name).unwrap_or(0.0)
    }

    fn set_local(&mut self, name: &str, number: impl Into<f64>) {
        self.store_mut().locals.set(name, number.into());
    }

    /// What [`remember`](Self::remember) was last given, in this play or an earlier one.
    fn recall(&self, name: &str) -> Option<f64> {
        self.store().kept.remembered.get(name)
    }

    /// Keeps a number from one play to the next.
    fn remember(&mut self, name: &str, number: impl Into<f64>) {
        self.store_mut().kept.remembered.set(name, number.into());
    }

    /// The same, unless a higher one is remembered.
    fn remember_highest(&mut self, name: &str, number: impl Into<f64>) {
        let number = number.into();
        self.remember(
            name,
            self.recall(name).map_or(number, |old| old.max(number)),
        );
    }

    /// In an `instead_of` hook, has the program's own code run this time after all.
    fn run_original(&mut self) {
        self.store_mut().wants_original = true;
    }
}
