//! Lists a tape, such that reading the listing gives the same program.

use super::{BYTES_DIRECTIVE, LINE_NUMBERS, enter};
use recomp81_basic::tape::{LINE_HEADER, Tape};
use recomp81_basic::text;

pub fn write(tape: &Tape) -> String {
    let (program, mut listing) = (tape.program(), String::new());
    if program.is_empty() {
        listing += "# The program has no lines.\n";
    }
    if tape.starts_itself() {
        listing += "# The tape starts itself, which this listing does not say.\n";
    }
    if !tape.variables().is_empty() {
        listing += "# The tape holds variables, which this listing leaves out.\n";
    }
    let (mut highest, mut end) = (0, 0);
    for line in tape.lines() {
        end = line.offset + LINE_HEADER + line.text.len();
        let (number, stored) = (line.number, &program[line.offset..end]);
        let statement = text::spell(line.text);
        let can_be_typed = LINE_NUMBERS.contains(&number)
            && number > highest
            && !statement.is_empty()
            && enter(number, &statement).is_ok_and(|typed| typed == stored);
        listing += &if can_be_typed {
            format!("{number} {statement}\n")
        } else {
            format!("# {number} {statement}\n{}", bytes_directive(stored))
        };
        highest = highest.max(number);
    }
    if end < program.len() {
        listing += &bytes_directive(&program[end..]);
    }
    listing
}

fn bytes_directive(bytes: &[u8]) -> String {
    let hex: Vec<String> = bytes.iter().map(|byte| format!("{byte:02X}")).collect();
    format!("{BYTES_DIRECTIVE} {}\n", hex.join(" "))
}
