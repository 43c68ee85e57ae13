//! The dispatcher, which passes control between translated code and whatever stands in for it.

use crate::CodeMap;

/// Why a processor hands control back to its machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The machine has something to do at this time.
    Due,
    /// Something has happened that translated code cannot go on from.
    Leave,
}

pub type Flow<T = ()> = Result<T, Exit>;

/// Translated code. It runs from the next instruction, which is one of its entries, for as long as it can.
pub type Function<M> = fn(&mut M) -> Flow;

/// A machine with translated code and a fallback.
pub trait Dispatch: Sized {
    fn code(&self) -> &CodeMap<Function<Self>>;

    /// The address of the next instruction.
    fn place(&self) -> u16;

    /// Says that translated code is about to run.
    fn before_translated(&mut self);

    /// Goes on from a place that has no valid translation, up to one that may have.
    fn fall_back(&mut self) -> Flow;

    /// Runs one translated function, or else the fallback.
    #[inline(always)]
    fn dispatch_once(&mut self) -> Flow {
        match self.code().function(self.place()) {
            Some(function) => {
                self.before_translated();
                function(self)
            }
            None => self.fall_back(),
        }
    }

    #[inline]
    fn dispatch(&mut self) -> Exit {
        loop {
            if let Err(exit) = self.dispatch_once() {
                return exit;
            }
        }
    }
}
