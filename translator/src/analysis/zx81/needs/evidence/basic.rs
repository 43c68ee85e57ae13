//! The clues that reading BASIC gives.

use super::{Act, Evidence, Witness, page};
use crate::analysis::basic::constant::Constants;
use recomp81_basic::code::{CLS, COPY, FAST, NEWLINE, QUOTE, SLOW};
use recomp81_basic::syntax::{Binary, Numeric, Statement, Textual, Unary};
use recomp81_basic::system::RAMTOP;
use recomp81_basic::tape::Tape;
use recomp81_zx81::LOW_RAM;
use recomp81_zx81::zxpand::DataFile;

impl Evidence {
    pub(super) fn read_basic(&mut self, tape: &Tape, constants: &Constants) {
        for (line, parsed) in tape.translatable_lines() {
            let witness = Witness::Line(line.number);
            let value = |number: &Numeric| constants.value(number, line.text)?.to_word().ok();
            let place = |number: &Numeric| value(number).or_else(|| base(number, &value));
            if let Statement::Poke(address, byte) = &parsed.tree.statement {
                self.computes_addresses |= value(address).is_none();
                self.add(witness, Act::Write, place(address));
                if value(address) == Some(RAMTOP + 1) {
                    self.add(witness, Act::SetRamtop, value(byte).and_then(page));
                }
            }
            if let Statement::Load(name) | Statement::Save(name) = &parsed.tree.statement {
                self.computes_names |= !matches!(name, Textual::Literal(_));
                // The end of a name is enough, as in `A$+";8192"`.
                let pieces = line.text.split(|&code| code == QUOTE);
                let is_load = matches!(parsed.tree.statement, Statement::Load(_));
                let mut files = pieces.filter_map(DataFile::parse);
                let file = files.find(|file| is_load || file.length.is_some());
                self.add(witness, Act::File, file.map(|file| file.address));
            }
            for number in parsed.tree.numbers() {
                self.numbers.extend(value(number));
                match number {
                    Numeric::Unary(Unary::Peek, operand) => {
                        self.computes_addresses |= value(operand).is_none();
                        self.may_read_anywhere |= place(operand).is_none();
                        self.add(witness, Act::Read, place(operand))
                    }
                    Numeric::Unary(Unary::Usr, operand) => {
                        self.may_read_anywhere = true;
                        self.add(witness, Act::Call, value(operand))
                    }
                    Numeric::Binary(Binary::Compare(_), left, right) => {
                        for (top, limit) in [(left, right), (right, left)] {
                            let limit = value(limit).filter(|_| peeks_ramtop(top, &value));
                            let limit = limit.map(|limit| page(limit).unwrap_or(limit));
                            self.add(witness, Act::TestRamtop, limit);
                        }
                    }
                    _ => {}
                }
            }
            if parsed.error.is_some() && is_for_g007(line.text) {
                self.g007_line.get_or_insert(line.number);
            }
        }
    }
}

/// A G007 gives an operand to statements that otherwise have none.
fn is_for_g007(line: &[u8]) -> bool {
    matches!(line, [CLS | SLOW | FAST | COPY, operand, .., NEWLINE] if *operand < 0x40)
}

/// The constant term of a sum such as `8192+8*C+I`, if it is too big to be an offset.
fn base(sum: &Numeric, value: &impl Fn(&Numeric) -> Option<u16>) -> Option<u16> {
    let Numeric::Binary(Binary::Add, left, right) = sum else {
        return None;
    };
    let term = |term: &Numeric| {
        let constant = value(term).filter(|&address| address >= LOW_RAM.start);
        constant.or_else(|| base(term, value))
    };
    term(left).or_else(|| term(right))
}

fn peeks_ramtop(number: &Numeric, value: &impl Fn(&Numeric) -> Option<u16>) -> bool {
    match number {
        Numeric::Unary(Unary::Peek, address) => value(address) == Some(RAMTOP + 1),
        Numeric::Binary(Binary::Add | Binary::Multiply, left, right) => {
            peeks_ramtop(left, value) || peeks_ramtop(right, value)
        }
        _ => false,
    }
}
