//! What the BASIC program says of its machine code: where it calls, and what it POKEs.

use crate::analysis::basic::constant::Constants;
use crate::analysis::declared::Declared;
use recomp81_basic::code::REM;
use recomp81_basic::syntax::{Numeric, Statement, Unary};
use recomp81_basic::system::PROGRAM;
use recomp81_basic::tape::{LINE_HEADER, Tape};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Roots {
    entries: BTreeSet<u16>,
    /// Where code is only supposed to start, for want of any entry.
    guess: Option<u16>,
    pub poked: BTreeSet<u16>,
    pub computed_calls: Vec<u16>,
}

impl Roots {
    pub fn of(tape: &Tape, constants: &Constants) -> Self {
        let mut roots = Self::default();
        for (line, parsed) in tape.translatable_lines() {
            let address = |operand| constants.value(operand, line.text)?.to_word().ok();
            if let Statement::Poke(place, _) = &parsed.tree.statement {
                roots.poked.extend(address(place));
            }
            for number in parsed.tree.numbers() {
                if let Numeric::Unary(Unary::Usr, operand) = number {
                    match address(operand) {
                        Some(entry) => _ = roots.entries.insert(entry),
                        None => roots.computed_calls.push(line.number),
                    }
                }
            }
        }
        roots.computed_calls.dedup();
        // By custom, machine code starts in a REM at the top of the program.
        if roots.entries.is_empty() && !roots.computed_calls.is_empty() {
            let first = tape
                .lines()
                .next()
                .filter(|line| line.text.first() == Some(&REM));
            roots.guess = first.map(|_| PROGRAM + LINE_HEADER as u16 + 1);
        }
        roots
    }

    /// The entries, and the guess unless a label denies it.
    pub fn starts(&self, declared: &Declared) -> BTreeSet<u16> {
        let guess = self.guess.filter(|&guess| !declared.is_data(guess));
        self.entries.iter().copied().chain(guess).collect()
    }
}
