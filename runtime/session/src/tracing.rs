//! What a person has asked to trace and watch, and the addresses that their words come to.

use crate::error::Error;
use recomp81_engine::{Labels, Trace, TracePoint, Tracer};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// Its places are as they were typed, since each machine has kinds of its own.
#[derive(Clone)]
pub struct Tracing {
    pub steps: Steps,
    /// Lists, with commas, of the places whose writers to tell of.
    pub watches: Vec<String>,
    /// Takes each line of the trace.
    pub print: Rc<dyn Fn(&str)>,
}

/// Which lines and instructions to tell of.
#[derive(Clone)]
pub enum Steps {
    None,
    All,
    From(String),
}

/// A [`Tracing`] that has been read for one program.
pub(crate) struct Plan {
    trace: Trace,
    watches: Vec<RangeInclusive<u16>>,
    labels: Rc<Labels>,
    print: Rc<dyn Fn(&str)>,
}

impl Tracing {
    /// The plan for a machine whose only places are addresses.
    pub(crate) fn plan(&self, labels: Labels) -> Result<Plan, Error> {
        self.plan_with(
            labels,
            |labels, text| labels.address(text).map(TracePoint::Address),
            |labels, text| labels.range(text).map(Some),
        )
    }

    /// `start` reads where the trace starts, and `watch` gives any addresses that a watch stands for.
    pub(crate) fn plan_with<E: Display>(
        &self,
        labels: Labels,
        start: impl Fn(&Labels, &str) -> Result<TracePoint, E>,
        mut watch: impl FnMut(&Labels, &str) -> Result<Option<RangeInclusive<u16>>, E>,
    ) -> Result<Plan, Error> {
        let trace = match &self.steps {
            Steps::None => Trace::Off,
            Steps::All => Trace::On,
            Steps::From(text) => {
                Trace::From(start(&labels, text).map_err(Error::invalid("--trace-from", text))?)
            }
        };
        let mut watches = Vec::new();
        for text in self.watches.iter().flat_map(|list| items(list)) {
            watches.extend(watch(&labels, text).map_err(Error::invalid("--watch", text))?);
        }
        Ok(Plan {
            trace,
            watches,
            labels: labels.into(),
            print: self.print.clone(),
        })
    }
}

impl Plan {
    pub fn tracer<Step: Display>(&self) -> Tracer<Step> {
        let print = self.print.clone();
        Tracer {
            trace: self.trace,
            watches: self.watches.clone(),
            labels: self.labels.clone(),
            sink: Box::new(move |event| print(&event.to_string())),
        }
    }
}

/// Splits at each comma that is not among subscripts.
fn items(list: &str) -> impl Iterator<Item = &str> {
    let mut is_inside = false;
    let items = list.split(move |character| {
        is_inside = character == '(' || is_inside && character != ')';
        character == ',' && !is_inside
    });
    items.map(str::trim)
}
