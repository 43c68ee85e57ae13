//! The routines that find variables by name, and assign to them through DEST, STRLEN and FLAGX.

use super::scanner::{self, is_checking};
use super::text;
use crate::basic::{Activity, Basic, Destination, Flow, Letter, Name, Outcome, TextTarget, kind};
use crate::flags::{IS_NEW, IS_NUMERIC, IS_WHOLE};
use recomp81_basic::code::{self, OPEN};
use recomp81_basic::number::Number;
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::{
    self, Line, NumericPlace, Parsed, Place, Statement, TextPlace, Textual,
};
use recomp81_basic::system::{DEST, FLAGS, FLAGX, STKBOT, STKEND, STRLEN};
use recomp81_basic::tape::LINE_HEADER;
use recomp81_z80::Pair::{BC, HL};
use recomp81_z80::Register::{A, B, C};

/// In a variable's first byte: it is a single number, and its name is a single letter.
const SIMPLE: u8 = 0x20;
const SHORT: u8 = 0x40;
/// A string's letter and length come before its characters.
const TEXT_HEADER: u16 = 3;

/// Gives in HL the last letter of the variable that is named at CH_ADD, or sets carry and gives the
/// name's first letter. Z says that it is a string or an array, and C has its first byte.
pub(super) fn look_up(zx: &mut Basic) -> Flow {
    look(zx).map(drop)
}

/// Gives the variable's name, and whether it exists.
fn look(zx: &mut Basic) -> Outcome<(Place, bool)> {
    text::current(zx)?;
    let reading = scanner::read(zx, |codes, _| syntax::name(codes))?;
    let place = reading.parsed.tree.ok_or(Fault::Nonsense)?;
    let kind = match &place {
        Place::Number(NumericPlace::Variable(name)) if name.len() > 1 => SIMPLE,
        Place::Number(NumericPlace::Variable(_)) => SIMPLE | SHORT,
        Place::Number(NumericPlace::Element(..)) => 0,
        Place::Text(_) => SHORT,
    };
    let first_byte = kind | zx.hw.memory.byte(reading.start) & !kind::BITS;
    let found = match &place {
        _ if is_checking(zx) => None,
        Place::Number(NumericPlace::Variable(name)) => zx.find_number(name).map(|value| value - 1),
        Place::Number(NumericPlace::Element(letter, _)) => {
            zx.find_block(kind::ARRAY, Letter::new(*letter))
        }
        Place::Text(place) => zx.find_block(kind::TEXT, Letter::new(place.letter)),
    };
    text::current(zx)?;
    let is_missing = found.is_none() && !is_checking(zx);
    let is_simple = kind & SIMPLE != 0 || found.is_none() && zx.hw.cpu.get(A) != OPEN;
    zx.set_last_value_numeric(matches!(place, Place::Number(_)));
    zx.hw.cpu.set_pair(HL, found.unwrap_or(reading.start));
    zx.hw
        .cpu
        .set(B, (first_byte | if is_simple { SIMPLE } else { 0 }) << 1);
    zx.hw.cpu.set(
        C,
        if is_checking(zx) {
            kind | kind::VARIANT
        } else {
            first_byte
        },
    );
    zx.hw.cpu.set_carry(is_missing);
    zx.hw.cpu.set_zero(!is_simple);
    Ok((place, !is_missing))
}

/// Reads the subscripts of what LOOK-VARS has found. A string goes on the stack, and for a number HL
/// is the byte before it.
pub(super) fn subscript(zx: &mut Basic) -> Flow {
    let first_byte = zx.hw.cpu.get(C);
    let letter = letter_of(first_byte);
    let place = match first_byte & SHORT {
        0 => Place::Number(NumericPlace::Element(letter, Vec::new())),
        _ => Place::Text(TextPlace {
            letter,
            subscripts: Vec::new(),
            slices: Vec::new(),
        }),
    };
    choose_part(zx, place)
}

fn letter_of(first_byte: u8) -> char {
    let letter = (first_byte & !kind::BITS | SIMPLE).max(code::A);
    code::to_char(letter).unwrap_or('A')
}

fn choose_part(zx: &mut Basic, place: Place) -> Flow {
    let reading = scanner::read(zx, |codes, literals| {
        syntax::subscripted(place, codes, literals)
    })?;
    text::current(zx)?;
    if !is_checking(zx) {
        match &reading.parsed.tree {
            Place::Number(NumericPlace::Variable(_)) => {}
            Place::Number(NumericPlace::Element(letter, indices)) => {
                let element = reading.run(zx, &indices[..], |indices, zx| {
                    indices.resume(zx, |zx| {
                        zx.find_element(Letter::new(*letter), indices.source())
                    })
                })?;
                zx.hw.cpu.set_pair(HL, element.wrapping_sub(1));
            }
            Place::Text(place) => {
                let whole = Textual::Place(place.clone());
                let text = reading.run(zx, &whole, |text, zx| text.evaluate(zx))?;
                let header = text.address().unwrap_or(0).wrapping_sub(TEXT_HEADER);
                let is_whole = place.subscripts.is_empty()
                    && zx.find_block(kind::TEXT, Letter::new(place.letter)) == Some(header);
                zx.push_text(text)?;
                let entry = zx.hw.memory.word(STKEND).wrapping_sub(Number::SIZE);
                zx.write(entry, is_whole.into());
            }
        }
    }
    zx.set_last_value_numeric(matches!(reading.parsed.tree, Place::Number(_)));
    Ok(())
}

/// Reads a variable with its subscripts, and makes it the one to assign to.
pub(super) fn find_destination(zx: &mut Basic) -> Flow {
    let (place, exists) = look(zx)?;
    let (is_text, has_brackets) = (matches!(place, Place::Text(_)), zx.hw.cpu.get(A) == OPEN);
    if !exists && has_brackets {
        return Err(Fault::UndefinedVariable.into());
    }
    let (mut target, mut length) = (zx.hw.cpu.pair(HL), zx.hw.cpu.pair(BC));
    let mut state = if exists { 0 } else { IS_NEW };
    if exists && (is_text || has_brackets) {
        choose_part(zx, place)?;
        target = zx.hw.cpu.pair(HL);
        if is_text && !is_checking(zx) {
            state = zx.top_entry()[0];
            let text = zx.pop_text();
            (target, length) = (text.address().unwrap_or(0), text.len() as u16);
        }
    }
    set_destination(zx, target, length, state);
    zx.hw.cpu.set_pair(HL, target);
    zx.hw.cpu.set_pair(BC, length);
    Ok(())
}

fn set_destination(zx: &mut Basic, target: u16, length: u16, state: u8) {
    zx.hw.memory.set_word(DEST, target);
    zx.hw.memory.set_word(STRLEN, length);
    zx.hw.memory.set_byte(FLAGX, state);
}

/// Shows machine code what the LET that calls it, in the line at `address`, is to assign to.
pub(crate) fn describe_destination(
    zx: &mut Basic,
    address: u16,
    line: &Parsed<Line>,
    assigning: Option<&Destination>,
) {
    let text = address.wrapping_add(LINE_HEADER as u16);
    let name = text.wrapping_add(line.operands.wrapping_sub(line.span.start) as u16);
    let (meter, length) = (*zx.meter(), zx.hw.memory.word(STRLEN));
    let (target, length, state) = match (&line.tree.statement, assigning.cloned()) {
        (Statement::Let(NumericPlace::Variable(spelling), _), _) => {
            match zx.find_number(spelling) {
                Some(value) => (value - 1, length, 0),
                None => (name, length, IS_NEW),
            }
        }
        (Statement::Let(..), Some(Destination::Element(offset))) => {
            (zx.variable_address(offset).wrapping_sub(1), length, 0)
        }
        (_, Some(Destination::Text(TextTarget::Part { offset, length }))) => {
            (zx.variable_address(offset), length, 0)
        }
        (_, Some(Destination::Text(TextTarget::Whole { old: Some(old), .. }))) => {
            let block = zx.variable_address(old);
            let length = zx.hw.memory.word(block.wrapping_add(1));
            (block.wrapping_add(TEXT_HEADER), length, IS_WHOLE)
        }
        _ => (name, length, IS_NEW),
    };
    *zx.meter() = meter;
    set_destination(zx, target, length, state);
}

fn destination(zx: &Basic) -> Outcome<Destination> {
    let target = zx.hw.memory.word(DEST);
    if zx.hw.memory.has_bits(FLAGX, IS_NEW) {
        return match syntax::name(scanner::codes_at(zx, target)).tree {
            Some(Place::Number(NumericPlace::Variable(name))) => Ok(Destination::Variable(name)),
            Some(Place::Text(place)) => Ok(Destination::Text(TextTarget::Whole {
                letter: Letter::new(place.letter),
                old: None,
            })),
            _ => Err(Fault::Nonsense.into()),
        };
    }
    let offset = zx.variable_offset(target);
    Ok(if zx.hw.memory.has_bits(FLAGS, IS_NUMERIC) {
        Destination::Element(offset.wrapping_add(1))
    } else if zx.hw.memory.has_bits(FLAGX, IS_WHOLE) {
        Destination::Text(TextTarget::Whole {
            letter: Letter::new(letter_of(
                zx.hw.memory.byte(target.wrapping_sub(TEXT_HEADER)),
            )),
            old: Some(offset.wrapping_sub(TEXT_HEADER)),
        })
    } else {
        let length = zx.hw.memory.word(STRLEN);
        Destination::Text(TextTarget::Part { offset, length })
    })
}

/// Assigns the top of the stack. For a number, HL is then its address.
pub(super) fn assign(zx: &mut Basic) -> Flow {
    let destination = destination(zx)?;
    let flow = zx.with_own_strings(|zx| match destination {
        Destination::Element(offset) => {
            let (address, value) = (zx.variable_address(offset), zx.pop_entry());
            zx.write_entry(address, value);
            zx.hw.cpu.set_pair(HL, address);
            Ok(())
        }
        Destination::Variable(name) => {
            let value = zx.pop_number();
            keeping_stack(zx, |zx| zx.store(Name::new(&name), value))?;
            let address = zx.find_number(&name).unwrap_or(0);
            zx.hw.cpu.set_pair(HL, address);
            Ok(())
        }
        Destination::Text(target) => {
            let value = zx.pop_lasting_text();
            keeping_stack(zx, |zx| zx.store_text(target, value))
        }
    });
    zx.note_changes_in_own_areas();
    flow
}

/// Making a variable empties the calculator stack, as BASIC has nothing there. Machine code may have.
fn keeping_stack(zx: &mut Basic, change: impl FnOnce(&mut Basic) -> Flow) -> Flow {
    let (bottom, end) = (zx.hw.memory.word(STKBOT), zx.hw.memory.word(STKEND));
    let stack = zx.hw.memory.between(bottom, end).to_vec();
    change(zx)?;
    zx.hw.memory.set_word(STKEND, zx.hw.memory.word(STKBOT));
    let (entries, _) = stack.as_chunks();
    entries.iter().try_for_each(|&entry| zx.push_entry(entry))
}

/// Reads an expression and assigns it, with report C if it is of the wrong kind.
pub(super) fn scan_and_assign(zx: &mut Basic) -> Flow {
    let wants_number = zx.hw.memory.has_bits(FLAGS, IS_NUMERIC);
    if scanner::scan(zx)? != wants_number {
        return Err(Fault::Nonsense.into());
    }
    if is_checking(zx) { Ok(()) } else { assign(zx) }
}

/// INPUT. The program goes on at the next line.
pub(super) fn ask(zx: &mut Basic) -> Flow {
    zx.set_activity(Activity::Asking(destination(zx)?));
    Err(zx.abandon_line())
}
