//! What a host hears of a run that it traces or watches.

use std::fmt;

/// What a host wants to hear of. `S` is the machine's [`Step`](crate::Machine::Step).
pub struct Tracer<S> {
    /// Whether to hear of each step.
    pub trace: bool,
    /// The addresses whose writers to hear of.
    pub watches: Vec<u16>,
    pub sink: Sink<S>,
}

pub type Sink<S> = Box<dyn FnMut(Event<S>)>;

pub enum Event<'a, S> {
    Started(&'a S),
    /// This includes a store that changes nothing.
    Wrote {
        address: u16,
        old: u8,
        new: u8,
        writer: Writer<'a, S>,
    },
}

pub enum Writer<'a, S> {
    Step(&'a S),
    /// The step has opened or closed a gap, which has moved other bytes to the address.
    Move(&'a S),
    Display,
}

impl<S: fmt::Display> fmt::Display for Event<'_, S> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Started(step) => write!(out, "{step:#}"),
            Self::Wrote {
                address,
                old,
                new,
                writer,
            } => write!(
                out,
                "{address} (${address:04X}): {old} -> {new} by {writer}"
            ),
        }
    }
}

impl<S: fmt::Display> fmt::Display for Writer<'_, S> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(step) => write!(out, "{step}"),
            Self::Move(step) => write!(out, "a move of memory in {step}"),
            Self::Display => out.write_str("the display"),
        }
    }
}
