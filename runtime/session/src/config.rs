//! What a host decides about a run on any machine.

use recomp81_engine::Tracer;
use std::fmt::Display;
use std::rc::Rc;
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Config {
    pub mode: Mode,
    /// In the machine's time.
    pub time_limit: Option<Duration>,
    pub record_hints: bool,
    /// A traced run is interpreted.
    pub tracing: Option<Tracing>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Played,
    /// Nobody is at the keyboard, so the run does not wait for anyone.
    Headless,
}

#[derive(Clone)]
pub struct Tracing {
    /// Whether to tell of each line or instruction.
    pub steps: bool,
    /// The addresses whose writers to tell of.
    pub watches: Vec<u16>,
    /// Takes each line of the trace.
    pub print: Rc<dyn Fn(&str)>,
}

impl Config {
    pub(crate) fn tracer<Step: Display>(&self) -> Option<Tracer<Step>> {
        let tracing = self.tracing.clone()?;
        Some(Tracer {
            trace: tracing.steps,
            watches: tracing.watches,
            sink: Box::new(move |event| (tracing.print)(&event.to_string())),
        })
    }
}
