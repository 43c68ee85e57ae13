//! Hooks on an Elf II: how a game's Rust installs them.

mod game;
mod running;

pub use game::{D, DF, Game, Q};

use super::Elf;
use recomp81_cdp1802::prelude::Register;
use recomp81_engine::hooks::{self, Actor, Address, Code, Keeping, Point, Store, Symbol};
use recomp81_engine::hooks::{Start, Subject, Value, When};

pub(super) type Installed = hooks::Hooks<Elf>;

/// A game's `install`.
pub type Install = fn(&mut Hooks);

/// The code from `start` until it returns by a SEP to `link`. With the standard call and return
/// routines, that is R5.
pub fn routine(start: impl Address, link: Register) -> Point {
    Point::LinkedRoutine(start.address(), link as u8)
}

/// A game's hooks. Those at one point run in the order in which they were added.
pub struct Hooks(Installed);

impl Hooks {
    /// Runs `hook` as an instruction is about to run, or a routine is entered.
    #[track_caller]
    pub fn before(&mut self, point: impl Start, hook: impl Fn(&mut Game) + 'static) {
        self.0.add(When::Before, point.start(), Box::new(hook));
    }

    /// Runs `hook` when the instruction has run, or the routine has returned.
    #[track_caller]
    pub fn after(&mut self, point: impl Code, hook: impl Fn(&mut Game) + 'static) {
        self.0.add(When::After, point.point(), Box::new(hook));
    }

    /// Runs `hook`, and then skips the instruction, or returns to the caller.
    #[track_caller]
    pub fn instead_of(&mut self, point: impl Code, hook: impl Fn(&mut Game) + 'static) {
        self.0.add(When::Instead, point.point(), Box::new(hook));
    }

    /// Runs `hook` once for each frame of the machine's time, whether or not the display is on.
    #[track_caller]
    pub fn each_frame(&mut self, hook: impl Fn(&mut Game) + 'static) {
        self.0.add_to_frames(Box::new(hook));
    }

    /// Keeps a label's bytes from one play to the next.
    pub fn keep(&mut self, label: Symbol) -> &mut Keeping {
        self.0.keep(label.kept_name(), label)
    }
}

impl Subject for Elf {
    type Action = dyn Fn(&mut Game);
    type Item = Symbol;

    fn attribute_changes(&mut self, actor: Option<Actor>) {
        if let Some(observer) = &mut self.observer {
            observer.acting(actor);
        }
    }

    fn perform(&mut self, action: &Self::Action, store: &mut Store) {
        action(&mut Game::new(self, store));
    }

    fn value(&self, label: &Symbol) -> Option<Value> {
        Some(label.value(|address| self.memory.read(address)))
    }

    fn assign(&mut self, label: &Symbol, value: &Value) -> bool {
        label.assign(value, |address, byte| self.poke(address, byte));
        true
    }
}
