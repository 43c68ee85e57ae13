//! What a host hears of a run that it traces or watches.

use crate::hooks::{Actor, Origin};
use crate::labels::{Labels, Place};
use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// What a host wants to hear of. `S` is the machine's [`Step`](crate::Machine::Step).
pub struct Tracer<S> {
    pub trace: Trace,
    /// The addresses whose writers to hear of.
    pub watches: Vec<RangeInclusive<u16>>,
    pub labels: Rc<Labels>,
    pub sink: Sink<S>,
}

pub type Sink<S> = Box<dyn FnMut(Event<S>)>;

/// Which steps to hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trace {
    Off,
    On,
    /// The first step at this place, and all after it.
    From(TracePoint),
}

/// Where a step is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TracePoint {
    Line(u16),
    Address(u16),
}

impl<S> Tracer<S> {
    /// Tells of a step, if the trace has begun or begins at `mark`.
    pub fn started(&mut self, step: &S, mark: Option<TracePoint>) {
        if mark.map(Trace::From) == Some(self.trace) {
            self.trace = Trace::On;
        }
        if self.trace == Trace::On {
            (self.sink)(Event::Started(step));
        }
    }

    /// Tells of a hook, if the trace has begun.
    pub fn acting(&mut self, actor: Option<Actor>) {
        if let (Trace::On, Some(Actor::Hook(origin))) = (self.trace, actor) {
            (self.sink)(Event::Hook(origin));
        }
    }

    pub fn wrote(&mut self, address: u16, old: u8, new: u8, writer: Writer<S>) {
        (self.sink)(Event::Wrote {
            address,
            place: self.labels.place(address),
            old,
            new,
            writer,
        });
    }
}

pub enum Event<'a, S> {
    Started(&'a S),
    Hook(Origin),
    /// This includes a store that changes nothing.
    Wrote {
        address: u16,
        place: Option<Place<'a>>,
        old: u8,
        new: u8,
        writer: Writer<'a, S>,
    },
    /// A variable has changed. Its name and values are as its language writes them.
    Assigned {
        name: &'a str,
        old: &'a str,
        new: &'a str,
        writer: Writer<'a, S>,
    },
}

pub enum Writer<'a, S> {
    Step(&'a S),
    /// The step has opened or closed a gap, which has moved other bytes to the address.
    Move(&'a S),
    Display,
    /// The host, before the first step.
    Poke,
    Actor(Actor),
}

impl<S: fmt::Display> fmt::Display for Event<'_, S> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Started(step) => write!(out, "{step:#}"),
            Self::Hook(origin) => write!(out, "    hook at {origin}"),
            Self::Wrote {
                address,
                place,
                old,
                new,
                writer,
            } => {
                write!(out, "{address} (${address:04X})")?;
                place.iter().try_for_each(|place| write!(out, " {place}"))?;
                write!(out, ": {old} -> {new} by {writer}")
            }
            Self::Assigned {
                name,
                old,
                new,
                writer,
            } => write!(out, "{name}: {old} -> {new} by {writer}"),
        }
    }
}

impl<S: fmt::Display> fmt::Display for Writer<'_, S> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(step) => write!(out, "{step}"),
            Self::Move(step) => write!(out, "a move of memory in {step}"),
            Self::Display => out.write_str("the display"),
            Self::Poke => out.write_str("a poke"),
            Self::Actor(actor) => actor.fmt(out),
        }
    }
}
