//! The RCA 1802. Its instructions are read off the decoder's table.

use super::pass::{ADDRESS, BYTE, Pass, WORD};
use super::registers::{self, register};
use super::statement::{Statement, starts_with_action};
use super::token::{self, Token};
use super::word::name_at_start;
use super::{Assembly, Lookup, Target};
use crate::formats::annotations::{Expression, SourceInstruction, UnaryOperator};
use crate::formats::diagnostic::Diagnostic;
use recomp81_cdp1802::{Operand, Operation, decode};

/// Sets a whole register, through D.
const LOAD: &str = "load";
/// Names the processor, as other assemblers need.
const CPU: &str = "cpu";

/// Assembles a whole program. A register's name is its number, unless the source says otherwise.
pub fn assemble(text: &str, outer: Lookup) -> Assembly {
    let mut assembly = super::assemble(&Cdp1802, text, 0, &|name| {
        register(name).map_or_else(|| outer(name), |number| Ok(number.into()))
    });
    registers::mark(&mut assembly.annotations);
    assembly
}

/// Whether a line has an instruction, a directive or a label with a colon, right or wrong.
pub fn is_statement(line: &str) -> bool {
    let after_name = name_at_start(line).map(|name| &line[name.len()..]);
    after_name.is_some_and(|rest| {
        rest == ":"
            || starts_with_action(&Cdp1802, line)
            || starts_with_action(&Cdp1802, rest.strip_prefix(':').unwrap_or(rest))
    })
}

fn operation(mnemonic: &str) -> Option<(Operation, Operand)> {
    use Operation::*;
    let operation = match mnemonic {
        // Skips, written as branches that are never taken.
        "nbr" => return Some((Skp, Operand::Short)),
        "nlbr" => return Some((Lskp, Operand::Long)),
        "bpz" | "bge" => Bdf,
        "bm" | "bl" => Bnf,
        "lbpz" | "lbge" => Lbdf,
        "lbm" | "lbl" => Lbnf,
        "rshr" => Shrc,
        "rshl" => Shlc,
        _ => (0..=u8::MAX)
            .map(Operation::of)
            .find(|operation| operation.mnemonic() == mnemonic)?,
    };
    Some((operation, operation.operand()))
}

fn opcodes(operation: Operation) -> impl Iterator<Item = u8> {
    (0..=u8::MAX).filter(move |&opcode| Operation::of(opcode) == operation)
}

fn first_opcode(operation: Operation) -> u8 {
    opcodes(operation).next().expect("the table has it")
}

/// The opcode that holds the register or port in `tokens`.
fn numbered(operation: Operation, tokens: &[Token], pass: &mut Pass) -> u8 {
    let number = |opcode| i64::from(decode(0, [opcode, 0, 0]).value());
    let first = first_opcode(operation);
    let last = opcodes(operation).last().unwrap_or(first);
    let what = match operation.operand() {
        Operand::Port => "a port for this instruction",
        _ => "a register for this instruction",
    };
    let value = pass.value_within(tokens, (number(first)..=number(last), what));
    value.map_or(first, |value| first + (value - number(first)) as u8)
}

fn short_target(tokens: &[Token], pass: &mut Pass) -> u8 {
    let Some(target) = pass.value_within(tokens, ADDRESS) else {
        return 0;
    };
    let reached = decode(
        pass.here() as u16,
        [first_opcode(Operation::Br), target as u8, 0],
    )
    .value();
    if i64::from(reached) != target {
        let page = reached >> 8;
        let cause = format!("this short branch cannot leave page ${page:02X} for ${target:04X}");
        let error = Diagnostic::new(cause, token::span(tokens));
        pass.note::<()>(Err(error.help("use a long branch, or move the code")));
    }
    target as u8
}

fn load(register: &[Token], value: &[Token], pass: &mut Pass) -> Vec<u8> {
    let [high, low] = (pass.value_within(value, WORD).unwrap_or(0) as u16).to_be_bytes();
    let plo = numbered(Operation::Plo, register, pass);
    let phi = first_opcode(Operation::Phi) + (plo - first_opcode(Operation::Plo));
    let ldi = first_opcode(Operation::Ldi);
    vec![ldi, high, phi, ldi, low, plo]
}

struct Cdp1802;

impl Target for Cdp1802 {
    fn split_character<'a>(&self, text: &'a str) -> Result<(u8, &'a str), Diagnostic> {
        match text.chars().next().unwrap_or_default() {
            first if first.is_ascii() => Ok((first as u8, &text[1..])),
            other => Err(Diagnostic::new("this is not ASCII", 0..other.len_utf8())),
        }
    }

    fn word(&self, value: u16) -> [u8; 2] {
        value.to_be_bytes()
    }

    fn places_code(&self) -> bool {
        true
    }

    fn is_mnemonic(&self, word: &str) -> bool {
        word == LOAD || word == CPU || operation(word).is_some()
    }

    fn is_reserved(&self, _: &str) -> bool {
        false
    }

    fn machine_instructions(&self, whole: SourceInstruction) -> Vec<SourceInstruction> {
        let instruction = |bytes: &[u8], operand: Option<Expression>| SourceInstruction {
            bytes: bytes.into(),
            operands: Vec::from_iter(operand),
            ..SourceInstruction::default()
        };
        let is_skip = |opcode| matches!(Operation::of(opcode).operand(), Operand::Skip(_));
        match (&whole.bytes[..], &whole.operands[..]) {
            ([], _) => Vec::new(),
            // Only `load` is so long.
            (&[ldi, high, phi, _, low, plo], [word, register]) => {
                let byte = |half| Some(Expression::Unary(half, word.clone().into()));
                vec![
                    instruction(&[ldi, high], byte(UnaryOperator::High)),
                    instruction(&[phi], Some(register.clone())),
                    instruction(&[ldi, low], byte(UnaryOperator::Low)),
                    instruction(&[plo], Some(register.clone())),
                ]
            }
            // The address after `nbr` is only what it skips.
            (&[opcode, ..], _) if is_skip(opcode) => vec![instruction(&[opcode], None)],
            _ => vec![whole],
        }
    }

    fn encode(&self, statement: &Statement, pass: &mut Pass) -> Result<Vec<u8>, Diagnostic> {
        let (mnemonic, operands) = (&*statement.mnemonic, &statement.operands[..]);
        let needs = |what| {
            let cause = format!("`{mnemonic}` needs {what}");
            Err(Diagnostic::new(cause, statement.span.clone()))
        };
        let Some((operation, kind)) = operation(mnemonic) else {
            return match (mnemonic, operands) {
                (LOAD, [register, value]) => Ok(load(register, value, pass)),
                (LOAD, _) => needs("a register and a word"),
                (_, [name]) if name[0].text == "1802" => Ok(Vec::new()),
                _ => needs("1802"),
            };
        };
        let opcode = first_opcode(operation);
        Ok(match (kind, operands) {
            (_, []) if matches!(operation.operand(), Operand::None | Operand::Skip(_)) => {
                vec![opcode]
            }
            (Operand::Register | Operand::Port, [number]) => {
                vec![numbered(operation, number, pass)]
            }
            (Operand::Byte, [byte]) => {
                vec![opcode, pass.value_within(byte, BYTE).unwrap_or(0) as u8]
            }
            (Operand::Short, [target]) => vec![opcode, short_target(target, pass)],
            (Operand::Long, [target]) => {
                let [high, low] = self.word(pass.value_within(target, ADDRESS).unwrap_or(0) as u16);
                vec![opcode, high, low]
            }
            (Operand::None | Operand::Skip(_), _) => return needs("no operand"),
            (Operand::Register, _) => return needs("one register"),
            (Operand::Port, _) => return needs("one port"),
            (Operand::Byte, _) => return needs("one byte"),
            (Operand::Short | Operand::Long, _) => return needs("one address"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn result(text: &str) -> Result<Vec<u8>, String> {
        let assembly = assemble(text, &|name| Err(format!("no `{name}`")));
        let error = assembly.errors.into_iter().next();
        error.map_or(Ok(assembly.bytes), |error| Err(error.cause))
    }

    #[test]
    fn every_opcode_assembles_back_from_its_text() {
        for opcode in 0..=u8::MAX {
            for address in [0, 0x12FE, 0x12FF, 0xFFFD] {
                let decoded = decode(address, [opcode, 0xA5, 0x3C]);
                let text = format!(" org {address}\n {}", decoded.text(|_| None));
                assert_eq!(result(&text).as_deref(), Ok(decoded.bytes()), "{text}");
            }
        }
    }

    #[test]
    fn other_assemblers_spellings_are_understood() {
        for (text, bytes) in [
            (
                " bpz 1\n BGE 2\n bm 3\n bl 4",
                &[0x33, 1, 0x33, 2, 0x3B, 3, 0x3B, 4][..],
            ),
            (
                " rshr\n rshl\n nbr\n nbr 7\n nlbr 258",
                &[0x76, 0x7E, 0x38, 0x38, 7, 0xC8, 1, 2],
            ),
            (
                " cpu 1802\nR3 EQU 3\npc = rA\n sep R3\n sep pc\n sep r15",
                &[0xD3, 0xDA, 0xDF],
            ),
            (
                "x = #1234\n db high x,LOW(x),>x,<x+1",
                &[0x12, 0x34, 0x12, 0x35],
            ),
            (
                "x = $1234\n db A.1(x),a.0(x),x.1,x.0",
                &[0x12, 0x34, 0x12, 0x34],
            ),
            ("low = 3\n db low,low+1,low and 1", &[3, 4, 1]),
            (" load r7,$1234", &[0xF8, 0x12, 0xB7, 0xF8, 0x34, 0xA7]),
            (" dw $1234\n db \"Az\"", &[0x12, 0x34, 0x41, 0x7A]),
        ] {
            assert_eq!(result(text).as_deref(), Ok(bytes), "{text}");
        }
    }

    #[test]
    fn what_has_no_encoding_is_an_error() {
        for (text, cause) in [
            (" br 256", "cannot leave page $00 for $0100"),
            (" org 255\n bz 0", "cannot leave page $01 for $0000"),
            (" ldn r0", "from 1 to 15"),
            (" out 0", "from 1 to 7"),
            (" inc 16", "from 0 to 15"),
            (" ldi 256", "not a byte"),
            (" ldi", "needs one byte"),
            (" skp 1", "needs no operand"),
            (" db \"é\"", "not ASCII"),
        ] {
            assert!(result(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
