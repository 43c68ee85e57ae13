//! A string value.

use crate::basic::Outcome;
use crate::basic::program::COMMAND_LINE;
use crate::basic::scratch::COMMAND;
use recomp81_basic::cost::{Charge, Cost, Meter};
use recomp81_basic::number::Number;
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::{Line, Parsed};
use recomp81_basic::tape::LINE_HEADER;
use recomp81_basic::{code, notation};
use recomp81_sinclair::Memory;
use std::cmp::Ordering;
use std::ops::Range;

/// A string value: a run of bytes in memory, or in the scratch space beyond it.
#[derive(Clone, Copy, Debug)]
pub struct Text {
    pub(super) start: u32,
    pub(super) length: u16,
}

/// The first and last character of a slice, where they are given.
pub type Bounds = (Option<u16>, Option<u16>);

impl Text {
    #[inline(always)]
    pub(crate) fn in_memory(address: u16, length: u16) -> Self {
        Self {
            start: address.into(),
            length,
        }
    }

    #[inline(always)]
    pub(crate) fn in_cells(start: usize, length: u16) -> Self {
        let start = start as u32;
        Self { start, length }
    }

    /// The codes that the line at `address` was `parsed` from.
    #[inline(always)]
    pub(crate) fn of_line(address: u16, parsed: &Parsed<Line>) -> Self {
        let start = match address {
            COMMAND_LINE => COMMAND,
            _ => usize::from(address) + LINE_HEADER,
        };
        Self {
            start: (start - parsed.span.start) as u32,
            length: parsed.extent as u16,
        }
    }

    #[inline(always)]
    pub(crate) fn address(self) -> Option<u16> {
        self.start.try_into().ok()
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.length.into()
    }

    #[inline(always)]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len()
    }

    #[inline(always)]
    pub(crate) fn part(self, offsets: Range<usize>) -> Self {
        Self {
            start: self.start + offsets.start as u32,
            length: offsets.len() as u16,
        }
    }

    /// A slice that ends before it starts is empty, even if both ends are out of range.
    #[inline(always)]
    pub(crate) fn slice(self, (first, last): Bounds) -> Outcome<Self> {
        let (first, last) = (first.unwrap_or(1), last.unwrap_or(self.length));
        if last < first {
            Ok(self.part(0..0))
        } else if first == 0 || last > self.length {
            Err(Fault::BadSubscript.into())
        } else {
            Ok(self.part(usize::from(first - 1)..last.into()))
        }
    }

    /// BASIC's AND.
    #[inline(always)]
    pub(crate) fn and(self, condition: Number) -> Self {
        match condition.is_zero() {
            true => self.part(0..0),
            false => self,
        }
    }

    /// Its first character's code, or 0 if it is empty.
    #[inline(always)]
    pub(crate) fn code(self, memory: &Memory) -> u8 {
        memory[self.range()].first().copied().unwrap_or(0)
    }

    /// Fills this room with a literal in the notation of listings, and gives the part that it takes.
    #[inline(always)]
    pub(crate) fn holding_literal(self, written: &str, memory: &mut Memory) -> Self {
        // The compiler settles this, and a single character is what loops compare with.
        if let &[ascii] = written.as_bytes()
            && let Some(code) = code::from_char(ascii.into())
        {
            memory[self.range().start] = code;
            return self;
        }
        self.part(0..encode(written, &mut memory[self.range()]))
    }

    #[inline(always)]
    pub(crate) fn copy_to(self, to: usize, memory: &mut Memory) {
        match self.length {
            1 => memory[to] = self.code(memory),
            _ => memory[..].copy_within(self.range(), to),
        }
    }

    /// The order of two strings, and the time that comparing their characters takes.
    #[inline(always)]
    pub(crate) fn compare(self, other: Self, memory: &Memory) -> (Ordering, Meter) {
        let (left, right) = (self.code(memory), other.code(memory));
        let (order, common) = match (self.length, other.length) {
            (1, 1) => (left.cmp(&right), usize::from(left == right)),
            // An empty string's 0 is no higher than any code.
            _ if left != right => (left.cmp(&right), 0),
            _ => order_of(&memory[self.range()], &memory[other.range()]),
        };
        let mut meter = Meter::default();
        meter.charge_each(Cost::ByteCompared, common);
        (order, meter)
    }
}

/// Gives the number of codes.
fn encode(mut written: &str, room: &mut [u8]) -> usize {
    let mut length = 0;
    while let Some((code, rest)) = notation::split_character(written) {
        room[length] = code;
        (written, length) = (rest, length + 1);
    }
    length
}

/// With the number of codes that they start with in common.
#[inline(never)]
fn order_of(left: &[u8], right: &[u8]) -> (Ordering, usize) {
    let pairs = left.iter().zip(right);
    let common = pairs.take_while(|(left, right)| left == right).count();
    (left.get(common).cmp(&right.get(common)), common)
}
