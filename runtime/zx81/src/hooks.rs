//! Hooks on a ZX81: how a game's Rust installs them, and what they see of the machine.

mod game;
mod lines;
mod points;
mod room;
mod screen;
mod text;
mod variables;

pub use game::Game;
pub use points::{Line, Subroutine, line, routine, subroutine};
pub use variables::{Array, StringVariable, Variable, array, string, variable};

pub(crate) use lines::LineHooks;

use crate::basic::{Activity, Basic};
use crate::hook_error::{HookError, HookFault};
use crate::status::{Obstacle, Status};
use recomp81_basic::system::NXTLIN;
use recomp81_engine::hooks::{
    self, Actor, Code, Keeping, Origin, Start, Store, Subject, Symbol, Value, When,
};
use variables::Whole;

pub(crate) type Installed = hooks::Hooks<Basic>;

/// A game's `install`.
pub type Install = fn(&mut Hooks);

/// What a hook that can fail returns.
pub type Outcome<T = ()> = Result<T, HookError>;

/// Stops the game, for a reason of the hook's own.
#[track_caller]
pub fn fail<T>(reason: &'static str) -> Outcome<T> {
    Err(HookFault::Own(reason).at(Origin::caller()))
}

/// A game's hooks. Those at one point run in the order in which they were added.
pub struct Hooks(Installed);

impl Hooks {
    pub(crate) fn installed_by(install: Install) -> Installed {
        let mut hooks = Self(Installed::default());
        install(&mut hooks);
        hooks.0
    }

    /// Runs `hook` as a line or an instruction is about to run, or a subroutine or a routine is entered.
    #[track_caller]
    pub fn before<R: Finish>(
        &mut self,
        point: impl Start,
        hook: impl Fn(&mut Game) -> R + 'static,
    ) {
        self.0.add(When::Before, point.start(), boxed(hook));
    }

    /// Runs `hook` when it has finished, and any GOSUB or CALL in it has returned.
    #[track_caller]
    pub fn after<R: Finish>(&mut self, point: impl Code, hook: impl Fn(&mut Game) -> R + 'static) {
        self.0.add(When::After, point.point(), boxed(hook));
    }

    /// Runs `hook`, and then skips the line or the instruction, or returns to the caller.
    #[track_caller]
    pub fn instead_of<R: Finish>(
        &mut self,
        point: impl Code,
        hook: impl Fn(&mut Game) -> R + 'static,
    ) {
        self.0.add(When::Instead, point.point(), boxed(hook));
    }

    /// Runs `hook` once for each frame of the machine's time, but not at an INPUT or a report.
    #[track_caller]
    pub fn each_frame<R: Finish>(&mut self, hook: impl Fn(&mut Game) -> R + 'static) {
        self.0.add_to_frames(boxed(hook));
    }

    /// Keeps a variable, an array or a label's bytes from one play to the next.
    pub fn keep(&mut self, item: impl Keepable) -> &mut Keeping {
        let item = item.item();
        let name = match &item.0 {
            Part::Bytes(label) => label.kept_name(),
            Part::Variable(variable) => variable.name().to_string(),
        };
        self.0.keep(name, item)
    }
}

/// What a hook returns: nothing, or an [`Outcome`].
#[diagnostic::on_unimplemented(
    message = "a hook returns nothing or an `Outcome`, and not `{Self}`"
)]
pub trait Finish {
    #[doc(hidden)]
    fn outcome(self) -> Outcome;
}

impl Finish for () {
    fn outcome(self) -> Outcome {
        Ok(())
    }
}

impl Finish for Outcome {
    fn outcome(self) -> Outcome {
        self
    }
}

type Action = dyn Fn(&mut Game) -> Outcome;

fn boxed<R: Finish>(hook: impl Fn(&mut Game) -> R + 'static) -> Box<Action> {
    Box::new(move |game| hook(game).outcome())
}

/// What [`Hooks::keep`] takes.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be kept",
    note = "give a whole variable or a label; `label(\"best\", 16514)` names an address"
)]
pub trait Keepable {
    #[doc(hidden)]
    fn item(self) -> Item;
}

pub struct Item(Part);

enum Part {
    Bytes(Symbol),
    Variable(Whole),
}

impl Keepable for Symbol {
    fn item(self) -> Item {
        Item(Part::Bytes(self))
    }
}

impl Subject for Basic {
    type Action = Action;
    type Item = Item;

    fn attribute_changes(&mut self, actor: Option<Actor>) {
        self.host.observer.acting(&self.hw.memory, actor);
    }

    fn perform(&mut self, action: &Action, store: &mut Store) {
        if has_failed(self) {
            return;
        }
        if !self.is_in_call() {
            // Machine code has been stopped for each frame already.
            self.display().catch_up();
        }
        let next_line = self.hw.memory.word(NXTLIN);
        let outcome = untimed(self, |basic| action(&mut Game::new(basic, store)));
        self.hw.memory.set_word(NXTLIN, next_line);
        if let Err(error) = outcome {
            self.halt(Obstacle::Hook(error));
        }
    }

    fn value(&self, Item(part): &Item) -> Option<Value> {
        match part {
            Part::Bytes(label) => Some(label.value(|address| self.hw.memory.byte_at(address))),
            Part::Variable(variable) => variable.value(self),
        }
    }

    fn assign(&mut self, Item(part): &Item, value: &Value) -> bool {
        untimed(self, |basic| match part {
            Part::Bytes(label) => {
                label.assign(value, |address, byte| basic.write(address, byte));
                true
            }
            Part::Variable(variable) => variable.assign(basic, value),
        })
    }
}

pub(crate) fn has_failed(basic: &Basic) -> bool {
    matches!(basic.activity(), Activity::Ended(Status::Stuck(_)))
}

fn untimed<T>(basic: &mut Basic, work: impl FnOnce(&mut Basic) -> T) -> T {
    let before = *basic.meter();
    let result = work(basic);
    *basic.meter() = before;
    result
}
