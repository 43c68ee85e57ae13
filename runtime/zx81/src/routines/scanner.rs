//! The routines that read BASIC at CH_ADD, with BASIC's own parser.

use super::{numbers, text};
use crate::basic::{Basic, Cut, Flow, InSource, Outcome, Remainder, Text};
use crate::flags::IS_RUNNING;
use recomp81_basic::code::{self, NEWLINE, NUMBER, SPACE};
use recomp81_basic::number::{Digits, Number};
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::{self, Cause, Literals, Parsed, Value};
use recomp81_basic::system::{CH_ADD, FLAGS};
use recomp81_z80::Pair::{BC, HL};

/// A tree, and the codes that it was read from.
pub(super) struct Reading<T> {
    pub parsed: Parsed<T>,
    pub start: u16,
}

impl<T> Reading<T> {
    /// Does `work` with a `part` of the tree, or with what is left of that if a USR in it has just
    /// returned. The strings that it builds are gone afterwards.
    pub fn run<U: ToOwned<Owned: Cut> + ?Sized, V>(
        &self,
        zx: &mut Basic,
        part: &U,
        work: impl FnOnce(&Remainder<U>, &mut Basic) -> Outcome<V>,
    ) -> Outcome<V> {
        let codes = Text::in_memory(self.start, self.parsed.extent as u16);
        let (source, returned) = (
            InSource::new(&self.parsed, part, codes),
            zx.returned().take(),
        );
        zx.with_own_strings(|zx| {
            zx.aside(self.parsed.depth, |zx| {
                work(&source.after(zx, returned)?, zx)
            })
        })
    }
}

pub(super) fn is_checking(zx: &Basic) -> bool {
    !zx.hw.memory.has_bits(FLAGS, IS_RUNNING)
}

/// The codes from `address` on.
pub(super) fn codes_at(zx: &Basic, address: u16) -> &[u8] {
    zx.hw.memory.between(zx.hw.memory.fold(address), u16::MAX)
}

/// Parses the text at CH_ADD, and moves that past it. A check also stores each number's five bytes.
pub(super) fn read<T>(
    zx: &mut Basic,
    rule: impl FnOnce(&[u8], Literals) -> Parsed<T>,
) -> Outcome<Reading<T>> {
    let start = zx.hw.memory.fold(zx.hw.memory.word(CH_ADD));
    let literals = if is_checking(zx) {
        Literals::Typed
    } else {
        Literals::Stored
    };
    let parsed = rule(codes_at(zx, start), literals);
    if zx.returned().is_none() && !zx.has_paid_to_read(start) {
        zx.hw.clock.spend(parsed.cost + parsed.conversion_cost);
    }
    let mut end = start.wrapping_add(parsed.span.end as u16);
    for &(offset, value) in parsed.literals.iter().rev() {
        let place = start.wrapping_add(offset as u16);
        zx.make_room(place, 1 + Number::SIZE)?;
        zx.write(place, NUMBER);
        zx.write_entry(place.wrapping_add(1), value.to_bytes());
        end = end.wrapping_add(1 + Number::SIZE);
    }
    zx.hw.memory.set_word(CH_ADD, end);
    match parsed.error.as_ref().map(|error| error.cause) {
        Some(Cause::TooDeep) => Err(Fault::OutOfMemory.into()),
        Some(Cause::NumberTooBig) => Err(Fault::Overflow.into()),
        Some(_) if is_checking(zx) => Err(Fault::Nonsense.into()),
        _ => Ok(Reading { parsed, start }),
    }
}

/// Puts the value of the expression on the stack, and says whether it is a number.
pub(super) fn scan(zx: &mut Basic) -> Outcome<bool> {
    let reading = read(zx, syntax::value)?;
    if !is_checking(zx) {
        match &reading.parsed.tree {
            Value::Number(number) => {
                let number = reading.run(zx, number, |number, zx| number.evaluate(zx))?;
                zx.push_number(number)?;
            }
            Value::Text(text) => reading.run(zx, text, |text, zx| {
                let text = text.evaluate(zx)?;
                zx.push_text(text)
            })?,
        }
    }
    let is_number = matches!(reading.parsed.tree, Value::Number(_));
    zx.set_last_value_numeric(is_number);
    Ok(is_number)
}

pub(super) fn expression(zx: &mut Basic) -> Flow {
    scan(zx)?;
    text::current(zx)
}

/// The same, with report C for a string.
pub(super) fn number(zx: &mut Basic) -> Flow {
    if !scan(zx)? {
        return Err(Fault::Nonsense.into());
    }
    text::current(zx)
}

/// Z says that text is only being checked.
pub(super) fn test_checking(zx: &mut Basic) -> Flow {
    zx.hw.cpu.set_zero(is_checking(zx));
    Ok(())
}

/// In a check this wants a NEWLINE at HL, and returns from its caller.
pub(super) fn check_end(zx: &mut Basic) -> Flow {
    test_checking(zx)?;
    if is_checking(zx) {
        let caller = zx.hw.pop();
        zx.hw.cpu.set_pair(BC, caller);
        if zx.hw.read(zx.hw.cpu.pair(HL)) != NEWLINE {
            return Err(Fault::Nonsense.into());
        }
    }
    Ok(())
}

/// Stacks the number that is written at CH_ADD.
pub(super) fn decimal(zx: &mut Basic) -> Flow {
    convert(zx, |code| code != NEWLINE)
}

/// The same for digits alone.
pub(super) fn digits(zx: &mut Basic) -> Flow {
    convert(zx, |code| code == SPACE || code::is_digit(code))
}

fn convert(zx: &mut Basic, is_read: impl Fn(u8) -> bool) -> Flow {
    let (start, mut meter) = (zx.hw.memory.word(CH_ADD), 0);
    let codes = codes_at(zx, start);
    let length = codes.iter().take_while(|&&code| is_read(code)).count();
    let mut digits = Digits::new(&codes[..length]);
    let (number, taken) = (digits.number(&mut meter), digits.taken);
    zx.hw.clock.spend(meter);
    zx.hw
        .memory
        .set_word(CH_ADD, start.wrapping_add(taken as u16));
    zx.push_number(number?)?;
    numbers::point_at_top(zx);
    text::current(zx)
}
