//! Lists a tape, such that reading the listing gives the same tape.

use super::directives::{self, in_hex};
use super::glued::Names;
use super::sections::Sections;
use super::{BYTES_DIRECTIVE, LINE_NUMBERS};
use crate::formats::image::stored_line;
use recomp81_basic::tape::{LINE_HEADER, Tape};
use recomp81_basic::{code, editor, text};
use recomp81_zx81::Ram;

pub fn write(tape: &Tape, ram: Option<Ram>) -> String {
    let program = tape.program();
    let mut listing = ram.map_or(String::new(), |ram| format!("#!ram={ram}\n"));
    if program.is_empty() {
        listing += "# The program has no lines.\n";
    }
    let (mut highest, mut end, mut lines) = (0, 0, Vec::new());
    for line in tape.lines() {
        end = line.offset + LINE_HEADER + line.text.len();
        let (number, bytes) = (line.number, &program[line.offset..end]);
        let statement = text::spell(line.text);
        let can_be_typed = LINE_NUMBERS.contains(&number)
            && number > highest
            && !statement.is_empty()
            && typed(number, &statement).is_some_and(|typed| typed == bytes);
        lines.push((number, statement, (!can_be_typed).then_some(bytes)));
        highest = highest.max(number);
    }
    let sections = Sections::of_tape(tape);
    let typed_lines = lines.iter().filter(|(.., bytes)| bytes.is_none());
    let names = Names::of(
        typed_lines.map(|(_, statement, _)| statement),
        &sections.variables,
    );
    for (number, statement, bytes) in lines {
        listing += &match bytes {
            None => format!("{number} {}\n", protect_names(statement, &names)),
            Some(bytes) => format!("# {number} {statement}\n{}", bytes_directive(bytes)),
        };
    }
    if end < program.len() {
        listing += &bytes_directive(&program[end..]);
    }
    listing + &directives::write(&sections)
}

/// Writes in hex the first letter of each name that the reader would take for keywords.
fn protect_names(mut statement: String, names: &Names) -> String {
    for (start, _) in names.splits(&statement).into_iter().rev() {
        if let Some(code) = statement[start..].chars().next().and_then(code::from_char) {
            statement.replace_range(start..=start, &format!("\\{code:02X}"));
        }
    }
    statement
}

fn typed(number: u16, statement: &str) -> Option<Vec<u8>> {
    stored_line(
        number,
        &editor::accept(&text::tokens(statement).ok()?).ok()?,
    )
}

fn bytes_directive(bytes: &[u8]) -> String {
    format!("{BYTES_DIRECTIVE} {}\n", in_hex(bytes))
}
