//! Hooks: a user's Rust, which runs at points of a program and on each frame.
//!
//! A hooked point is never native, so control gets there through the dispatcher, with nothing on the
//! host's stack. Code with no hooks checks for none, and both engines meet a hook in the same way.
//!
//! "After" cannot be a nested call, since the host may take control in between. A point that has been
//! entered is noted as an [`Activation`] instead, and the place that it returns to is trapped too.

mod activations;
mod actor;
mod keeper;
mod kept;
mod memory;
mod point;
mod store;

pub use activations::Activation;
pub use actor::{Actor, Origin};
pub use keeper::Keeping;
pub use kept::{Kept, Numbers, Value};
pub use memory::{Address, Memory, Symbol, label};
pub use point::{Code, Point, Start, instruction};
pub use store::{HookContext, Store};

use activations::Activations;
use keeper::Keeper;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A machine that hooks can act on.
pub trait Subject {
    /// The type of a user's closure.
    type Action: ?Sized;
    /// Something that can be kept between plays.
    type Item;

    /// Says who makes the changes from now on, for a trace: `actor`, or else the program again.
    fn attribute_changes(&mut self, actor: Option<Actor>);

    /// Runs a hook, in no emulated time.
    fn perform(&mut self, action: &Self::Action, store: &mut Store);

    /// The item's value, if it exists now.
    fn value(&self, item: &Self::Item) -> Option<Value>;

    /// False if that must be tried again later. A value of another kind is passed over.
    fn assign(&mut self, item: &Self::Item, value: &Value) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum When {
    Before,
    Instead,
    After,
}

/// What is to become of the program's own code at a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Original {
    Runs,
    IsReplaced,
}

struct Hook<S: Subject> {
    action: Box<S::Action>,
    origin: Origin,
}

impl<S: Subject> Hook<S> {
    fn run(&self, subject: &mut S, store: &mut Store) {
        subject.attribute_changes(Some(Actor::Hook(self.origin)));
        subject.perform(&self.action, store);
        subject.attribute_changes(None);
    }
}

/// A game's hooks, with the points that its program is now inside and the values that it keeps.
pub struct Hooks<S: Subject> {
    at_points: BTreeMap<(Point, When), Vec<Hook<S>>>,
    on_frames: Vec<Hook<S>>,
    open: Activations,
    keeper: Keeper<S>,
    store: Store,
    /// Whether the machine has a program other than the one that the hooks were written for.
    is_suspended: bool,
}

/// The hooks' part of a snapshot. Its serialised form never changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HookState {
    /// Outermost first.
    open: Vec<Activation>,
    locals: Numbers,
    is_suspended: bool,
}

impl HookState {
    /// Whether it is that of a game with no hooks.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Says that the snapshot holds another version of the program, in which names may have moved.
    pub fn suspend(&mut self) {
        self.is_suspended = true;
    }
}

impl<S: Subject> Default for Hooks<S> {
    fn default() -> Self {
        Self {
            at_points: BTreeMap::new(),
            on_frames: Vec::new(),
            open: Activations::default(),
            keeper: Keeper::default(),
            store: Store::default(),
            is_suspended: false,
        }
    }
}

impl<S: Subject> Hooks<S> {
    #[track_caller]
    pub fn add(&mut self, when: When, point: Point, action: Box<S::Action>) {
        let origin = Origin::caller();
        let hooks = self.at_points.entry((point, when)).or_default();
        hooks.push(Hook { action, origin });
    }

    #[track_caller]
    pub fn add_to_frames(&mut self, action: Box<S::Action>) {
        let origin = Origin::caller();
        self.on_frames.push(Hook { action, origin });
    }

    /// Has `item` kept under this name.
    pub fn keep(&mut self, name: String, item: S::Item) -> &mut Keeping {
        self.keeper.add(name, item)
    }

    pub fn kept_items(&mut self) -> impl Iterator<Item = (&S::Item, &mut Keeping)> {
        self.keeper.items()
    }

    /// The points that must not be native, with repeats.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let hooked = self.at_points.keys().map(|&(point, _)| point);
        hooked.chain(self.keeper.resets())
    }

    pub fn has(&self, point: Point) -> bool {
        let mut hooks = (self.at_points).range((point, When::Before)..=(point, When::After));
        hooks.next().is_some() || self.keeper.resets().any(|reset| reset == point)
    }

    /// The link register of each [`Point::LinkedRoutine`] that it has at `address`.
    pub fn links_at(&self, address: u16) -> BTreeSet<u8> {
        let linked = |link| Point::LinkedRoutine(address, link);
        let hooks =
            (self.at_points).range((linked(0), When::Before)..=(linked(u8::MAX), When::After));
        let points = hooks
            .map(|(&(point, _), _)| point)
            .chain(self.keeper.resets());
        BTreeSet::from_iter(points.filter_map(|point| match point {
            Point::LinkedRoutine(start, link) if start == address => Some(link),
            _ => None,
        }))
    }

    pub fn has_frame_hooks(&self) -> bool {
        !self.on_frames.is_empty()
    }

    /// Runs the hooks before a point and in its place, unless control is only going round inside it.
    /// The caller traps the activation's [`places`](Activation::places), or ends it if it is replaced.
    pub fn enter(&mut self, subject: &mut S, activation: Activation) -> Original {
        if self.is_suspended || self.open.contains(activation) {
            return Original::Runs;
        }
        self.reconcile(subject);
        _ = self.run(subject, activation.point, When::Before);
        self.open.push(activation);
        self.reconcile(subject);
        self.run(subject, activation.point, When::Instead)
    }

    /// Ends the activations that `is_over`, innermost first, and runs the hooks after them.
    pub fn leave(&mut self, subject: &mut S, is_over: impl Fn(&Activation) -> bool) {
        while let Some(activation) = self.open.take_last(&is_over) {
            self.reconcile(subject);
            _ = self.run(subject, activation.point, When::After);
        }
    }

    /// Ends the activations that will never return.
    pub fn abandon(&mut self, is_lost: impl Fn(&Activation) -> bool) {
        while self.open.take_last(&is_lost).is_some() {}
    }

    /// Says that machine code has come to a trap at `address`, with this stack pointer.
    pub fn arrive(&mut self, subject: &mut S, address: u16, stack: u16) {
        self.leave(subject, |open| open.returns_at(address, stack));
        self.abandon(|open| open.is_called_anew_at(address, stack));
    }

    pub fn pass_frames(&mut self, subject: &mut S, count: u64) {
        let count = if self.is_suspended { 0 } else { count };
        for hook in (0..count).flat_map(|_| &self.on_frames) {
            hook.run(subject, &mut self.store);
        }
    }

    /// The program's code is replaced if there is a hook that does not ask for it.
    fn run(&mut self, subject: &mut S, point: Point, when: When) -> Original {
        let mut original = Original::Runs;
        for hook in self.at_points.get(&(point, when)).into_iter().flatten() {
            self.store.wants_original = false;
            hook.run(subject, &mut self.store);
            if !self.store.wants_original {
                original = Original::IsReplaced;
            }
        }
        original
    }

    /// Gives each kept item that has just come to exist its value, and notes those of the others.
    /// A machine calls it before and after anything that may make or delete one.
    pub fn reconcile(&mut self, subject: &mut S) {
        if !self.is_suspended {
            (self.keeper).reconcile(subject, &mut self.store.kept, &self.open);
        }
    }

    /// Only notes them, for a place at which nothing may change.
    pub fn collect(&mut self, subject: &S) {
        self.keeper.collect(subject, &mut self.store.kept);
    }

    /// Says that a person has given some items their values, which no kept one is to replace.
    pub fn adopt(&mut self, is_chosen: impl Fn(&S::Item) -> bool) {
        if !self.is_suspended {
            self.keeper.adopt(is_chosen);
        }
    }

    /// Says that memory has been cleared or loaded, and whether it now has the game's own program.
    pub fn replace_program(&mut self, is_own: bool) {
        (self.open, self.is_suspended) = (Activations::default(), !is_own);
        self.keeper.owe_all();
    }

    /// Replaces the kept values.
    pub fn recall(&mut self, subject: &mut S, kept: Kept) {
        self.store.kept = kept;
        self.keeper.owe_all();
        self.reconcile(subject);
    }

    pub fn kept(&self, subject: &S) -> Kept {
        let mut kept = self.store.kept.clone();
        self.keeper.collect(subject, &mut kept);
        kept
    }

    /// Outermost first.
    pub fn activations(&self) -> &[Activation] {
        self.open.as_slice()
    }

    pub fn state(&self) -> HookState {
        HookState {
            open: self.activations().to_vec(),
            locals: self.store.locals.clone(),
            is_suspended: self.is_suspended,
        }
    }

    /// The state may be from a build with other hooks.
    pub fn restore(&mut self, state: &HookState) {
        self.replace_program(!state.is_suspended);
        let is_known = |open: &&Activation| !state.is_suspended && self.has(open.point);
        self.open = state.open.iter().filter(is_known).copied().collect();
        self.store.locals = state.locals.clone();
    }
}
