//! Instructions as assembly language. The assembler reads what is written here.

use crate::decode::{self, Decoded, EXTENDED};
use crate::instruction::{Instruction, Operand, Operation};

const CONDITIONS: [&str; 8] = ["nz", "z", "nc", "c", "po", "pe", "p", "m"];

fn name(register: impl std::fmt::Debug) -> String {
    format!("{register:?}").to_lowercase()
}

impl Instruction {
    /// Its text, in which `value` writes the number in the first or the second operand. A
    /// displacement is to come with its sign.
    pub fn text(self, value: impl Fn(usize) -> String) -> String {
        let mut pieces = self.operation.text().split("{}");
        let mut text = String::from(pieces.next().unwrap_or_default());
        for (index, (operand, piece)) in self.operands.into_iter().zip(pieces).enumerate() {
            text += &match operand {
                Operand::Register(register) => name(register),
                Operand::Pair(pair) => name(pair),
                Operand::Condition(condition) => CONDITIONS[condition as usize].into(),
                Operand::AtPair(pair) => format!("({})", name(pair)),
                Operand::AtWord => format!("({})", value(index)),
                Operand::Indexed(pair, copy) => {
                    let copy = copy.map_or(String::new(), |copy| format!(",{}", name(copy)));
                    format!("({}{}){copy}", name(pair), value(index))
                }
                _ => value(index),
            };
            text += piece;
        }
        text
    }
}

impl Decoded {
    /// Whether this is the encoding that its mnemonic stands for. Some have none, or share one.
    pub fn has_own_mnemonic(&self) -> bool {
        use Operation::*;
        match (self.instruction.operation, self.bytes()) {
            (Prefix | LongNop | LoadHlLong | StoreHlLong, _) => false,
            (Bit, &[_, _, _, opcode]) => opcode & 7 == 6,
            (_, &[EXTENDED, opcode]) => {
                (0..opcode).all(|earlier| decode::extended(earlier) != self.instruction)
            }
            _ => true,
        }
    }

    /// A line that assembles to these bytes. `label` may name an address or a word.
    pub fn text(&self, label: impl Fn(u16) -> Option<String>) -> String {
        let text = self.instruction.text(|index| {
            let value = self.value(index);
            match self.instruction.operands[index] {
                Operand::Word | Operand::AtWord | Operand::Relative => {
                    label(value as u16).unwrap_or_else(|| format!("${value:04X}"))
                }
                Operand::Indexed(..) => format!("{value:+}"),
                Operand::Number(_) if self.instruction.operation != Operation::Rst => {
                    value.to_string()
                }
                _ => format!("${value:02X}"),
            }
        });
        if self.has_own_mnemonic() {
            return text;
        }
        let bytes = self.bytes().iter().map(|byte| format!("${byte:02X}"));
        let separator = if text.is_empty() { "" } else { " ; " };
        format!("db {}{separator}{text}", Vec::from_iter(bytes).join(","))
    }
}
