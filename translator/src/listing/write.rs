//! Lists a tape, such that reading the listing gives the same tape.

use super::directives::{self, in_hex};
use super::parts::Parts;
use super::{BYTES_DIRECTIVE, LINE_NUMBERS, stored};
use recomp81_basic::tape::{LINE_HEADER, Tape};
use recomp81_basic::{editor, text};
use recomp81_zx81::Ram;

pub fn write(tape: &Tape, ram: Option<Ram>) -> String {
    let program = tape.program();
    let mut listing = ram.map_or(String::new(), |ram| format!("#!ram={ram}\n"));
    if program.is_empty() {
        listing += "# The program has no lines.\n";
    }
    let (mut highest, mut end) = (0, 0);
    for line in tape.lines() {
        end = line.offset + LINE_HEADER + line.text.len();
        let (number, bytes) = (line.number, &program[line.offset..end]);
        let statement = text::spell(line.text);
        let can_be_typed = LINE_NUMBERS.contains(&number)
            && number > highest
            && !statement.is_empty()
            && typed(number, &statement).is_some_and(|typed| typed == bytes);
        listing += &if can_be_typed {
            format!("{number} {statement}\n")
        } else {
            format!("# {number} {statement}\n{}", bytes_directive(bytes))
        };
        highest = highest.max(number);
    }
    if end < program.len() {
        listing += &bytes_directive(&program[end..]);
    }
    listing + &directives::write(&Parts::of_tape(tape))
}

fn typed(number: u16, statement: &str) -> Option<Vec<u8>> {
    stored(
        number,
        &editor::accept(&text::tokens(statement).ok()?).ok()?,
    )
}

fn bytes_directive(bytes: &[u8]) -> String {
    format!("{BYTES_DIRECTIVE} {}\n", in_hex(bytes))
}
