//! The parser's place in the codes, its first error, and what it has learnt on the way.

use super::call_site::{CallSite, Detour};
use super::room::{Gauge, PeekSite, Room};
use super::tree::Binary;
use crate::code::{CURSOR, NEWLINE, SPACE};
use crate::cost::{Charge, Cost, Meter};
use crate::number::Number;
use std::ops::Range;

/// Where a literal's value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Literals {
    /// From the five bytes that follow its digits in a program.
    Stored,
    /// From its digits.
    Typed,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct SyntaxError {
    /// The place of the fault in the codes that were parsed.
    pub offset: usize,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("expected a statement keyword such as LET or PRINT")]
    NoKeyword,
    #[error("expected the end of the line")]
    TrailingText,
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("expected a number, but this is a string")]
    NotANumber,
    #[error("expected a string, but this is a number")]
    NotAString,
    #[error("this operator does not work on strings")]
    NotForStrings,
    #[error("this string has no closing quote")]
    UnclosedString,
    #[error("this number is too big: the largest is about 1.7E38")]
    NumberTooBig,
    #[error(
        "this expression is more than {} operations deep",
        super::expression::DEEPEST
    )]
    TooDeep,
}

/// A tree, and the facts about the codes that it came from.
#[derive(Clone, Debug)]
pub struct Parsed<T> {
    pub tree: T,
    pub error: Option<SyntaxError>,
    /// How many codes decided the tree. The text of a REM is not among them.
    pub extent: usize,
    /// The offsets at which reading started and stopped.
    pub span: Range<usize>,
    /// The offset of what follows the statement's keyword.
    pub operands: usize,
    /// Whether further codes could not have changed the tree.
    pub is_complete: bool,
    /// The depth of the deepest expression.
    pub depth: usize,
    /// The most subscripts in one pair of brackets.
    pub most_subscripts: usize,
    /// Each USR, in the order in which they are called.
    pub calls: Vec<CallSite>,
    pub peeks: Vec<PeekSite>,
    pub room: Room,
    /// Whether it has a VAL, whose string may hold a USR.
    pub has_val: bool,
    /// Each typed literal's value, and the offset at which the editor would store it.
    pub literals: Vec<(usize, Number)>,
    /// Where the digits of each stored literal are.
    pub digits: Vec<Range<usize>>,
    /// The time that the machine takes to read the codes, up to the first THEN.
    pub cost: u64,
    /// The time that it takes to read on, for each condition that holds.
    pub cost_when_true: u64,
    /// The time that it takes to work out typed literals.
    pub conversion_cost: u64,
}

impl<T> Parsed<T> {
    /// The machine reads typed text twice: to check it and convert its numbers, and to evaluate it.
    pub fn time_if_typed(&self) -> u64 {
        let mut meter = Meter::default();
        meter.charge_each(Cost::CheckedCharacter, self.extent);
        meter.charge_each(Cost::CheckedLiteral, self.literals.len());
        meter + self.cost + self.conversion_cost
    }
}

pub(super) struct Parser<'a> {
    pub codes: &'a [u8],
    pub at: usize,
    pub mode: Literals,
    pub error: Option<SyntaxError>,
    pub extent: usize,
    pub operands: usize,
    /// How many operands are being parsed, one inside another.
    pub nesting: usize,
    /// The depth of the operand that was parsed last.
    pub depth: usize,
    pub deepest: usize,
    /// What a USR here would be in the middle of, and the same for each that has been passed.
    pub site: CallSite,
    pub sites: Vec<CallSite>,
    pub peeks: Vec<PeekSite>,
    pub gauge: Gauge,
    pub has_val: bool,
    pub detours: &'a [Detour],
    /// Where the last detour led, and the operator that counts as being there.
    pub seen_operator: Option<(usize, Option<(Binary, u8)>)>,
    pub most_subscripts: usize,
    pub literals: Vec<(usize, Number)>,
    pub digits: Vec<Range<usize>>,
    pub reading: Meter,
    pub conversion: Meter,
    /// The reading time at each THEN.
    pub thens: Vec<u64>,
}

impl<'a> Parser<'a> {
    pub fn new(codes: &'a [u8], mode: Literals) -> Self {
        Self {
            codes,
            at: 0,
            mode,
            error: None,
            extent: 0,
            operands: 0,
            nesting: 0,
            depth: 0,
            deepest: 0,
            site: CallSite::default(),
            sites: Vec::new(),
            peeks: Vec::new(),
            gauge: Gauge::default(),
            has_val: false,
            detours: &[],
            seen_operator: None,
            most_subscripts: 0,
            literals: Vec::new(),
            digits: Vec::new(),
            reading: Meter::default(),
            conversion: Meter::default(),
            thens: Vec::new(),
        }
    }

    pub fn parse<T>(mut self, rule: impl FnOnce(&mut Self) -> T) -> Parsed<T> {
        let start = self.at;
        let tree = rule(&mut self);
        let cost = self.thens.first().copied().unwrap_or(self.reading);
        Parsed {
            tree,
            error: self.error,
            extent: self.extent.max(self.at).min(self.codes.len()),
            span: start..self.at,
            operands: self.operands,
            is_complete: self.extent <= self.codes.len(),
            depth: self.deepest,
            calls: self.sites,
            peeks: self.peeks,
            room: self.gauge.finish(),
            has_val: self.has_val,
            most_subscripts: self.most_subscripts,
            literals: self.literals,
            digits: self.digits,
            cost,
            cost_when_true: (self.reading - cost) / self.thens.len().max(1) as u64,
            conversion_cost: self.conversion,
        }
    }

    /// The next code that is not a space. After an error the line seems to have ended.
    pub fn peek(&mut self) -> u8 {
        if self.error.is_some() {
            return NEWLINE;
        }
        while matches!(self.codes.get(self.at), Some(&(SPACE | CURSOR))) {
            self.at += 1;
        }
        self.extent = self.extent.max(self.at + 1);
        self.codes.get(self.at).copied().unwrap_or(NEWLINE)
    }

    /// The offset of the next code that is not a space.
    pub fn place(&mut self) -> usize {
        self.peek();
        self.at
    }

    pub fn take(&mut self, code: u8) -> bool {
        let found = self.peek() == code;
        self.at += usize::from(found);
        found
    }

    /// Takes `code`, or fails with its `description`.
    pub fn expect(&mut self, code: u8, description: &'static str) -> bool {
        let found = self.take(code);
        if !found {
            self.fail(Cause::Expected(description));
        }
        found
    }

    pub fn fail(&mut self, cause: Cause) {
        self.fail_at(self.at, cause);
    }

    pub fn fail_at(&mut self, offset: usize, cause: Cause) {
        self.error.get_or_insert(SyntaxError { offset, cause });
    }

    /// Applies `rule` and wants nothing after it. Only the editor minds: a running line does not.
    pub fn ended<T>(&mut self, rule: impl FnOnce(&mut Self) -> T) -> T {
        let tree = rule(self);
        if self.peek() != NEWLINE {
            self.fail(Cause::TrailingText);
        }
        tree
    }

    pub fn charge(&mut self, cost: Cost) {
        self.reading.charge(cost);
    }

    pub fn charge_any(&mut self, cost: Option<Cost>) {
        cost.into_iter().for_each(|cost| self.charge(cost));
    }
}
