//! The routines that read BASIC at CH_ADD, with BASIC's own parser.

use super::{numbers, text};
use crate::basic::{Cut, InSource, Remainder, Text};
use crate::dispatch::{Flow, Outcome};
use crate::flags::IS_RUNNING;
use crate::machine::Zx81;
use crate::machine_code::Call;
use recomp81_basic::code::{self, NEWLINE, NUMBER, SPACE};
use recomp81_basic::number::{Digits, Number};
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::{self, Cause, Literals, Parsed, Value};
use recomp81_basic::system::{CH_ADD, FLAGS};
use recomp81_z80::Bus;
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
        zx: &mut Zx81,
        part: &U,
        work: impl FnOnce(&Remainder<U>, &mut Zx81) -> Outcome<V>,
    ) -> Outcome<V> {
        let codes = Text::in_memory(self.start, self.parsed.extent as u16);
        let (source, returned) = (InSource::new(&self.parsed, part, codes), zx.returned.take());
        let workspace = zx.workspace;
        let outcome = zx.aside(self.parsed.depth, |zx| {
            work(&source.after(zx, returned)?, zx)
        });
        zx.workspace = workspace;
        outcome
    }
}

pub(super) fn is_checking(zx: &Zx81) -> bool {
    !zx.memory.has_bits(FLAGS, IS_RUNNING)
}

/// The codes from `address` on.
pub(super) fn codes_at(zx: &Zx81, address: u16) -> &[u8] {
    zx.memory.between(zx.memory.fold(address), u16::MAX)
}

/// Parses the text at CH_ADD, and moves that past it. A check also stores each number's five bytes.
pub(super) fn read<T>(
    zx: &mut Zx81,
    rule: impl FnOnce(&[u8], Literals) -> Parsed<T>,
) -> Outcome<Reading<T>> {
    let start = zx.memory.fold(zx.memory.word(CH_ADD));
    let literals = if is_checking(zx) {
        Literals::Typed
    } else {
        Literals::Stored
    };
    let parsed = rule(codes_at(zx, start), literals);
    let site = zx.calls.last().and_then(Call::site_in_line);
    let site = site.map(|(line, ordinal)| (line.address, ordinal));
    let has_paid = site.is_some_and(|(line, ordinal)| zx.has_paid_to_read(line, ordinal, start));
    if !has_paid && zx.returned.is_none() {
        zx.meter.work += parsed.cost + parsed.conversion_cost;
    }
    let mut end = start.wrapping_add(parsed.span.end as u16);
    for &(offset, value) in parsed.literals.iter().rev() {
        let place = start.wrapping_add(offset as u16);
        zx.make_room(place, 1 + Number::SIZE)?;
        zx.write(place, NUMBER);
        zx.write_entry(place.wrapping_add(1), value.to_bytes());
        end = end.wrapping_add(1 + Number::SIZE);
    }
    zx.memory.set_word(CH_ADD, end);
    match parsed.error.as_ref().map(|error| error.cause) {
        Some(Cause::TooDeep) => Err(Fault::OutOfMemory.into()),
        Some(Cause::NumberTooBig) => Err(Fault::Overflow.into()),
        Some(_) if is_checking(zx) => Err(Fault::Nonsense.into()),
        _ => Ok(Reading { parsed, start }),
    }
}

/// Puts the value of the expression on the stack, and says whether it is a number.
pub(super) fn scan(zx: &mut Zx81) -> Outcome<bool> {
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

pub(super) fn expression(zx: &mut Zx81) -> Flow {
    scan(zx)?;
    text::current(zx)
}

/// The same, with report C for a string.
pub(super) fn number(zx: &mut Zx81) -> Flow {
    if !scan(zx)? {
        return Err(Fault::Nonsense.into());
    }
    text::current(zx)
}

/// Z says that text is only being checked.
pub(super) fn test_checking(zx: &mut Zx81) -> Flow {
    zx.cpu.set_zero(is_checking(zx));
    Ok(())
}

/// In a check this wants a NEWLINE at HL, and returns from its caller.
pub(super) fn check_end(zx: &mut Zx81) -> Flow {
    test_checking(zx)?;
    if is_checking(zx) {
        let caller = zx.z80_pop();
        zx.cpu.set_pair(BC, caller);
        if zx.read(zx.cpu.pair(HL)) != NEWLINE {
            return Err(Fault::Nonsense.into());
        }
    }
    Ok(())
}

/// Stacks the number that is written at CH_ADD.
pub(super) fn decimal(zx: &mut Zx81) -> Flow {
    convert(zx, |code| code != NEWLINE)
}

/// The same for digits alone.
pub(super) fn digits(zx: &mut Zx81) -> Flow {
    convert(zx, |code| code == SPACE || code::is_digit(code))
}

fn convert(zx: &mut Zx81, is_read: impl Fn(u8) -> bool) -> Flow {
    let (start, mut meter) = (zx.memory.word(CH_ADD), zx.meter);
    let codes = codes_at(zx, start);
    let length = codes.iter().take_while(|&&code| is_read(code)).count();
    let mut digits = Digits::new(&codes[..length]);
    let (number, taken) = (digits.number(&mut meter), digits.taken);
    zx.meter = meter;
    zx.memory.set_word(CH_ADD, start.wrapping_add(taken as u16));
    zx.push_number(number?)?;
    numbers::point_at_top(zx);
    text::current(zx)
}
