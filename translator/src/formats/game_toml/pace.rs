//! `pace`: a table from spans of the program to speeds, or one speed for all of it.

use crate::formats::diagnostic::Diagnostic;
use crate::formats::listing::LINE_NUMBERS;
use recomp81_basic::tape::Tape;
use recomp81_engine::Labels;
use recomp81_settings::{Span, Speed};
use serde::de::{Deserialize, Deserializer, Error, IntoDeserializer, MapAccess, Visitor};
use std::fmt;
use std::ops::RangeInclusive;
use toml::{Spanned, Value};

const MULTIPLES: RangeInclusive<f64> = 0.1..=10.0;
const SPEEDS: &str = r#""quick", "real" or a multiple of the real pace from 0.1 to 10"#;

#[derive(Default)]
pub struct Pace(Vec<(Spanned<String>, Speed)>);

impl Pace {
    /// Each span and its speed, in the file's order.
    pub fn resolve(
        &self,
        tape: &Tape,
        labels: &Labels,
    ) -> Result<Vec<(Span, Speed)>, Vec<Diagnostic>> {
        let (mut all, mut faults) = (Vec::new(), Vec::new());
        for (text, speed) in &self.0 {
            match span(text.get_ref().trim(), tape, labels) {
                Ok(span) => all.push((span, *speed)),
                Err(cause) => faults.push(Diagnostic::new(cause, text.span())),
            }
        }
        faults.is_empty().then_some(all).ok_or(faults)
    }
}

fn span(text: &str, tape: &Tape, labels: &Labels) -> Result<Span, String> {
    let ends = text.split_once("..").or_else(|| text.split_once('-'));
    let (first, last) = ends.unwrap_or((text, text));
    let line = |end: &str| {
        let number = end.trim().parse().ok().or(labels.line(end.trim()));
        number.filter(|number| number <= LINE_NUMBERS.end())
    };
    match (text, line(first), line(last)) {
        ("all", ..) => Ok(Span::All),
        ("fast", ..) => Ok(Span::Fast),
        (_, Some(first), Some(last)) => lines(first, last, tape),
        (_, None, None) => match labels.range(text).map(RangeInclusive::into_inner) {
            Ok((first, last)) if first < last => Ok(Span::Code(first, last)),
            Ok(_) => Err("this is only one byte: give a range, or give the label a `size`".into()),
            Err(cause) => Err(cause.to_string()),
        },
        _ => Err("one end of this range is a line, and the other is not".into()),
    }
}

fn lines(first: u16, last: u16, tape: &Tape) -> Result<Span, String> {
    if (tape.lines()).any(|line| (first..=last).contains(&line.number)) {
        Ok(Span::Lines(first, last))
    } else if first > last {
        Err(format!(
            "the range ends at {last}, before it starts at {first}"
        ))
    } else if first == last {
        Err(format!("the program has no line {first}"))
    } else {
        Err(format!("the program has no line from {first} to {last}"))
    }
}

#[derive(serde::Deserialize)]
#[serde(try_from = "Value")]
struct WrittenSpeed(Speed);

impl TryFrom<Value> for WrittenSpeed {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let multiple = value.as_float().or(value.as_integer().map(|n| n as f64));
        match (value.as_str(), multiple) {
            (Some("quick"), _) => Ok(Self(Speed::Quick)),
            (Some("real"), _) => Ok(Self(Speed::Real)),
            (_, Some(multiple)) if MULTIPLES.contains(&multiple) => {
                Ok(Self(Speed::Times(multiple)))
            }
            _ => Err(format!("expected {SPEEDS}")),
        }
    }
}

impl<'de> Deserialize<'de> for Pace {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SpeedOrTable)
    }
}

struct SpeedOrTable;

impl SpeedOrTable {
    fn for_all<'de, E: Error>(value: impl IntoDeserializer<'de, E>) -> Result<Pace, E> {
        let WrittenSpeed(speed) = WrittenSpeed::deserialize(value.into_deserializer())?;
        Ok(Pace(vec![(Spanned::new(0..0, "all".into()), speed)]))
    }
}

impl<'de> Visitor<'de> for SpeedOrTable {
    type Value = Pace;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            r#"{SPEEDS}, or a table such as {{ 100-190 = "quick" }}"#
        )
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Pace, E> {
        Self::for_all(text)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Pace, E> {
        Self::for_all(number)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Pace, E> {
        Self::for_all(number)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Pace, A::Error> {
        let mut entries: Vec<(Spanned<String>, Speed)> = Vec::new();
        while let Some((text, WrittenSpeed(speed))) = table.next_entry()? {
            entries.push((text, speed));
        }
        entries.sort_by_key(|(text, _)| text.span().start);
        Ok(Pace(entries))
    }
}
