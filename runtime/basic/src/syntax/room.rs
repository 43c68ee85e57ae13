//! How much free memory the machine needs to run a text.
//!
//! The ROM keeps pending operands on the calculator stack and return addresses on the machine
//! stack, and gives report 4 when the two come too close. We keep neither in memory, so the parser
//! works out how far they would grow. The sizes were measured on the ROM, at its test for room.

use super::call_site::Unfinished;
use super::cursor::{Literals, Parser};
use super::tree::*;
use crate::number::Number;

/// What the machine stack holds under an expression, by where that stands.
pub(super) mod frame {
    pub const TARGET: u16 = 2;
    pub const PRINT_ITEM: u16 = 4;
    pub const OPERAND: u16 = 6;
    pub const OPTIONAL_OPERAND: u16 = 8;
    pub const VAL: u16 = 14;
    pub const SLICE: u16 = 18;
    pub const SUBSCRIPT: u16 = 20;
}

/// The most that a step takes, beyond what waits for its result.
pub mod peak {
    pub const NUMBER: u16 = 15;
    pub const TEXT: u16 = 17;
    pub const TEXT_VARIABLE: u16 = 19;
    pub const PI: u16 = 27;
    pub const RND: u16 = 40;
    /// For a result that is stacked as a whole number.
    pub const WHOLE_NUMBER: u16 = 31;
    /// Working out a typed number from its digits.
    pub const CONVERSION: u16 = 45;
    /// These three are beyond the new string.
    pub const CHR: u16 = 25;
    pub const STR: u16 = 60;
    pub const JOIN: u16 = 33;
    pub const POWER: u16 = 67;
    /// The ROM has a short cut for zero in each of these.
    pub const STR_OF_ZERO: u16 = 38;
    pub const POWER_OF_ZERO: u16 = 35;
    pub const SQR_OF_ZERO: u16 = 30;
    /// These are for a whole statement.
    pub const FOR: u16 = 36;
    pub const NEXT: u16 = 33;
    pub const DEFAULT_OPERAND: u16 = 25;
}

/// The least that is under any expression, and under the one in a VAL's string.
pub const SHALLOWEST: u16 = frame::PRINT_ITEM;
pub const SHALLOWEST_VAL: u16 = SHALLOWEST + frame::VAL;
/// A typed number gains a marker and its five bytes.
const STORED_NUMBER: u16 = 1 + Number::SIZE;
/// Printing a character tests for nearly this much, so a smaller step needs no check after one.
const COVERED_BY_PRINTING: u16 = 24;

/// The bytes that a text needs, beyond the machine's margin and the variables that it makes.
#[derive(Clone, Debug, Default)]
pub struct Room {
    /// For each condition, and then for the statement or for each item of its PRINT.
    pub steps: Vec<Need>,
    /// With this much free as the text starts, its steps are not worth checking.
    pub ample: u16,
    /// What its typed numbers add to the workspace.
    pub numbers: u16,
}

/// The bytes that one step needs.
#[derive(Clone, Copy, Debug)]
pub struct Need {
    /// If each STR$, SQR and `**` in it is given zero.
    pub least: u16,
    pub most: u16,
}

/// How far the machine has come when it carries out a PEEK.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PeekSite {
    /// The address, if the text spells it out.
    pub address: Option<u16>,
    /// The offset of the first code after the operand.
    pub offset: usize,
    /// The bytes on the calculator stack.
    pub operands: u16,
}

/// What the machine would hold at the parser's place. Sums saturate, as a text has no bound.
#[derive(Default)]
pub(super) struct Gauge {
    frames: u16,
    operands: u16,
    /// The strings that this step is known to have built.
    workspace: u16,
    /// The most that this step has held.
    peak: u16,
    /// The same with every short cut for zero taken.
    least_peak: u16,
    /// What earlier steps are known to have added to the workspace and the display file.
    growth: u16,
    /// The most that the pass which converts typed numbers has held. It stacks no operands.
    conversion_peak: u16,
    room: Room,
}

impl Gauge {
    /// Notes that `bytes` are wanted for a moment.
    pub fn reach(&mut self, bytes: u16) {
        self.reach_between(bytes, bytes);
    }

    fn reach_between(&mut self, least: u16, most: u16) {
        let held = [self.frames, self.operands, self.workspace];
        let with = |bytes| held.into_iter().fold(bytes, u16::saturating_add);
        self.least_peak = self.least_peak.max(with(least));
        self.peak = self.peak.max(with(most));
    }

    fn build(&mut self, length: u16) {
        self.workspace = self.workspace.saturating_add(length);
    }

    pub fn convert_number(&mut self) {
        let held = self.frames.saturating_add(self.room.numbers);
        self.conversion_peak = (self.conversion_peak).max(held.saturating_add(peak::CONVERSION));
        self.room.numbers = self.room.numbers.saturating_add(STORED_NUMBER);
    }

    pub fn end_step(&mut self) {
        let need = |peak: u16| (peak.saturating_add(self.room.numbers)).max(self.conversion_peak);
        let (least, most) = (need(self.least_peak), need(self.peak));
        self.room.steps.push(Need { least, most });
        let growth = if most > COVERED_BY_PRINTING {
            self.growth
        } else {
            0
        };
        self.room.ample = self.room.ample.max(most.saturating_add(growth));
        self.growth = self.growth.saturating_add(self.workspace);
        self.workspace = 0;
        self.forget_step();
    }

    pub fn end_item(&mut self, item: &PrintItem) {
        self.end_step();
        if let PrintItem::Text(text @ Textual::Literal(_)) = item {
            self.growth = self.growth.saturating_add(least_length(text));
        }
    }

    /// DIM first drops the old array, so what is free as it starts says nothing.
    pub fn forget_step(&mut self) {
        (self.least_peak, self.peak) = (0, 0);
    }

    pub fn finish(mut self) -> Room {
        self.end_step();
        self.room
    }

    pub fn apply(&mut self, function: Unary) {
        let most = match function {
            Unary::Negate | Unary::Not | Unary::Sgn | Unary::Abs => 0,
            Unary::Int => 30,
            Unary::Peek | Unary::Usr => peak::WHOLE_NUMBER,
            Unary::Exp => 48,
            Unary::Sin | Unary::Cos => 53,
            Unary::Atn | Unary::Ln => 58,
            Unary::Tan => 62,
            Unary::Sqr => peak::POWER,
            Unary::Asn => 76,
            Unary::Acs => 80,
        };
        match function {
            Unary::Sqr => self.reach_between(peak::SQR_OF_ZERO, most),
            _ => self.reach(most),
        }
    }

    /// Notes the operation at the root of `text`, whose operands have been evaluated.
    pub fn make(&mut self, text: &Textual) {
        let (least, most) = match text {
            Textual::Chr(_) => (peak::CHR, peak::CHR),
            Textual::Str(_) => (peak::STR_OF_ZERO, peak::STR),
            Textual::Join(..) => (peak::JOIN, peak::JOIN),
            _ => return,
        };
        self.build(least_length(text));
        self.reach_between(least, most);
    }
}

fn least_length(text: &Textual) -> u16 {
    match text {
        Textual::Literal(offsets) => offsets.len().try_into().unwrap_or(u16::MAX),
        Textual::Chr(_) | Textual::Str(_) => 1,
        Textual::Join(left, right) => least_length(left).saturating_add(least_length(right)),
        _ => 0,
    }
}

impl Unfinished {
    /// The bytes that it keeps on the machine stack, and on the calculator's.
    pub(super) fn size(self) -> (u16, u16) {
        match self {
            Self::Bracket => (4, 0),
            Self::Prefix { .. } => (2, 0),
            Self::Operator { .. } => (2, Number::SIZE),
        }
    }
}

impl Parser<'_> {
    /// Applies `rule` with more bytes on the machine stack, and on the calculator's.
    pub fn holding<T>(&mut self, more: (u16, u16), rule: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.gauge.frames, self.gauge.operands);
        (self.gauge.frames, self.gauge.operands) = (before.0 + more.0, before.1 + more.1);
        let tree = rule(self);
        (self.gauge.frames, self.gauge.operands) = before;
        tree
    }

    /// Notes the operation at the root of `number`, whose operands have just been read.
    pub fn note_operation(&mut self, number: &Numeric) {
        match number {
            Numeric::Unary(function, operand) => {
                self.gauge.apply(*function);
                if *function == Unary::Peek {
                    self.note_peek(operand);
                }
            }
            Numeric::Binary(Binary::Power, ..) => {
                self.gauge.reach_between(peak::POWER_OF_ZERO, peak::POWER)
            }
            Numeric::Measure(Measure::Val, text) => self.note_val(text),
            Numeric::Measure(..) | Numeric::CompareTexts(..) => {
                self.gauge.reach(peak::WHOLE_NUMBER);
            }
            _ => {}
        }
    }

    fn note_val(&mut self, text: &Textual) {
        self.gauge.build(least_length(text).saturating_add(1));
        let inner = self.spelt_out(text).map(|inner| inner.room);
        let (need, numbers) = inner.map_or((peak::NUMBER, 0), |room| (room.ample, room.numbers));
        self.gauge.reach(need.saturating_add(frame::VAL));
        self.gauge.build(numbers);
    }

    /// What VAL makes of `text`, if that is a literal. It holds no quote, and so no literal in turn.
    fn spelt_out(&self, text: &Textual) -> Option<super::Parsed<Numeric>> {
        let Textual::Literal(offsets) = text else {
            return None;
        };
        let codes = &self.codes[offsets.clone()];
        Some(Parser::new(codes, Literals::Typed).parse(Parser::numeric))
    }

    fn note_peek(&mut self, operand: &Numeric) {
        let literal = |number: &Numeric| match number {
            Numeric::Literal(value) => value.to_word().ok(),
            _ => None,
        };
        let address = match operand {
            Numeric::Measure(Measure::Val, text) => {
                self.spelt_out(text).and_then(|inner| literal(&inner.tree))
            }
            _ => literal(operand),
        };
        let (offset, operands) = (self.place(), self.gauge.operands);
        self.peeks.push(PeekSite {
            address,
            offset,
            operands,
        });
    }
}
