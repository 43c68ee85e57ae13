//! Reads the places that only a ZX81 has to trace and watch: BASIC's lines and variables.

use crate::error::Error;
use crate::tracing::{Plan, Tracing};
use recomp81_basic::system::RAM;
use recomp81_basic::tape::Tape;
use recomp81_engine::{Labels, PlaceError, Suggestions, TracePoint};
use recomp81_zx81::{VariableName, VariablePart};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error(transparent)]
    Place(#[from] PlaceError),
    #[error("the program has no label or variable `{0}`{1}")]
    Unknown(String, Suggestions),
    #[error("the program has no line {0}; if you mean that address, write 0x{0:04X}")]
    NoLine(u16),
    #[error("expected subscripts that are whole numbers from 1, as in B(3) or B(2,5)")]
    Subscripts,
}

/// The plan, and the variables to watch as well.
pub fn plan(
    tracing: &Tracing,
    labels: Labels,
    tape: &Tape,
) -> Result<(Plan, Vec<VariablePart>), Error> {
    let (known, mut watched) = (VariableName::all_in(tape), Vec::new());
    let plan = tracing.plan_with(
        labels,
        |labels, text| start(labels, tape, text),
        |labels, text| watch(labels, &known, text, &mut watched),
    )?;
    Ok((plan, watched))
}

/// No line's number is as high as the first address of the usual RAM.
fn start(labels: &Labels, tape: &Tape, text: &str) -> Result<TracePoint, Refusal> {
    let number = text.trim().parse().ok().filter(|&number| number < RAM);
    match number.or(labels.line(text.trim())) {
        Some(number) if tape.lines().any(|line| line.number == number) => {
            Ok(TracePoint::Line(number))
        }
        Some(number) => Err(Refusal::NoLine(number)),
        None => Ok(TracePoint::Address(labels.address(text)?)),
    }
}

/// Adds any variable that `text` names to `watched`, and gives any addresses. It may name both.
fn watch(
    labels: &Labels,
    known: &BTreeSet<VariableName>,
    text: &str,
    watched: &mut Vec<VariablePart>,
) -> Result<Option<RangeInclusive<u16>>, Refusal> {
    if let Some(part) = variable(text)?.filter(|part| known.contains(&part.name)) {
        if !watched.contains(&part) {
            watched.push(part);
        }
        if !labels.has(text) {
            return Ok(None);
        }
    }
    match labels.range(text) {
        Err(PlaceError::Unknown { name, .. }) if name == text => {
            let variables = Vec::from_iter(known.iter().map(VariableName::to_string));
            let names = labels.names().chain(variables.iter().map(String::as_str));
            let stem = text.split('(').next().unwrap_or(text);
            Err(Refusal::Unknown(name, Suggestions::new(stem, names)))
        }
        range => Ok(Some(range?)),
    }
}

/// Reads `SCORE`, `A$`, `B()`, `B(2,5)` or `A$(3)`. BASIC ignores the spaces in a name.
fn variable(text: &str) -> Result<Option<VariablePart>, Refusal> {
    let text = text.to_ascii_uppercase().replace(' ', "");
    let (name, brackets) = text.split_at(text.find('(').unwrap_or(text.len()));
    let name = match *name.as_bytes() {
        [letter @ b'A'..=b'Z', b'$'] => VariableName::Text(letter.into()),
        [letter @ b'A'..=b'Z'] if !brackets.is_empty() => VariableName::Array(letter.into()),
        _ if brackets.is_empty() => VariableName::Number(name.into()),
        _ => return Ok(None),
    };
    let subscripts = match brackets {
        "" | "()" => Some(Vec::new()),
        _ => brackets[1..].strip_suffix(')').and_then(|list| {
            let subscript = |text: &str| text.parse().ok().filter(|&number| number > 0);
            list.split(',').map(subscript).collect()
        }),
    };
    let subscripts = subscripts.ok_or(Refusal::Subscripts)?;
    Ok(Some(VariablePart { name, subscripts }))
}
