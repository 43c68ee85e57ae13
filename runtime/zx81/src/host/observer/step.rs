//! What a trace has a row for.

use recomp81_basic::syntax::{self, Literals};
use recomp81_basic::{code, text};
use recomp81_engine::{Location, Locator, TracePoint};
use recomp81_sinclair::{Hardware, Memory};
use recomp81_z80::{Decoded, Pair, decode};
use std::fmt;

#[derive(Clone)]
pub enum Step {
    /// What comes before the first line.
    Start,
    /// What comes after a report.
    Command,
    Line {
        number: u16,
        codes: Vec<u8>,
    },
    /// With the registers as it finds them.
    Instruction {
        address: u16,
        decoded: Decoded,
        location: Location,
        pairs: [(Pair, u16); 7],
    },
    Routine {
        address: u16,
        name: &'static str,
    },
}

impl Step {
    /// The line whose statement is at `start`, after its length.
    #[cold]
    pub(super) fn line(memory: &Memory, number: u16, start: u16) -> Self {
        let rest = memory.between(start, memory.top());
        let stated = rest.get(..memory.word(start.wrapping_sub(2)).into());
        // The length before a statement that machine code runs can be anything.
        let stated = stated.filter(|codes| codes.last() == Some(&code::NEWLINE));
        let codes = stated.unwrap_or_else(|| &rest[..syntax::line(rest, Literals::Stored).extent]);
        let codes = codes.to_vec();
        Self::Line { number, codes }
    }

    /// The instruction at PC.
    #[cold]
    pub(super) fn instruction(Hardware { cpu, memory, .. }: &Hardware, at: &mut Locator) -> Self {
        use Pair::*;
        let address = cpu.pc();
        let byte = |offset: usize| memory.byte_at(address.wrapping_add(offset as u16));
        Self::Instruction {
            address,
            decoded: decode(address, std::array::from_fn(byte)),
            location: at.locate(address),
            pairs: [AF, BC, DE, HL, IX, IY, SP].map(|pair| (pair, cpu.pair(pair))),
        }
    }

    pub(super) fn mark(&self) -> Option<TracePoint> {
        match *self {
            Self::Line { number, .. } => Some(TracePoint::Line(number)),
            Self::Instruction { address, .. } | Self::Routine { address, .. } => {
                Some(TracePoint::Address(address))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let is_row = out.alternate();
        match self {
            Self::Start => out.write_str("the start of the program"),
            Self::Command => out.write_str("a typed command"),
            Self::Line { number, codes } => {
                let word = if is_row { "" } else { "line " };
                write!(out, "{word}{number} {}", text::spell(codes))
            }
            Self::Instruction {
                address,
                decoded,
                location,
                pairs,
            } => {
                let text = decoded.text(|word| location.name_of_operand(word));
                match (is_row, location.place()) {
                    (false, None) => return write!(out, "${address:04X} {text}"),
                    (false, Some(place)) => return write!(out, "${address:04X} {text} at {place}"),
                    (true, None) => write!(out, "    ${address:04X}  {text:<20}")?,
                    (true, Some(place)) => {
                        write!(out, "    ${address:04X}  {place:<20} {text:<24}")?
                    }
                }
                pairs
                    .iter()
                    .try_for_each(|(pair, value)| write!(out, " {pair:?}={value:04X}"))
            }
            Self::Routine { address, name } if is_row => {
                write!(out, "    ${address:04X}  ROM {name}")
            }
            Self::Routine { address, name } => write!(out, "${address:04X} ROM {name}"),
        }
    }
}
