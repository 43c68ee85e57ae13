//! The Z80 in a ZX81. The forms of its instructions are read off the decoder and the disassembler.

use super::Target;
use super::pass::{ADDRESS, BYTE, Limits, Pass, WORD};
use super::statement::Statement;
use super::token::{self, Token};
use crate::formats::diagnostic::Diagnostic;
use recomp81_basic::notation;
use recomp81_z80::{Decoded, Operand, Operation, encodings};
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

/// Stands for an expression in the shape of an instruction, as in `ld (ix*),*`.
const VALUE: &str = "*";
const DISPLACEMENT: Limits = (-0x80..=0x7F, "a displacement");

pub static Z80: LazyLock<InstructionSet> = LazyLock::new(InstructionSet::new);

#[derive(Default)]
pub struct InstructionSet {
    /// The encodings of each shape. There are several where a number is part of the opcode.
    shapes: HashMap<String, Vec<Decoded>>,
    mnemonics: HashSet<String>,
    reserved: HashSet<String>,
}

impl InstructionSet {
    fn new() -> Self {
        use Operation::*;
        let mut set = Self::default();
        for encoding in encodings().filter(Decoded::has_own_mnemonic) {
            let shape = encoding.instruction.text(|_| VALUE.into());
            let words = shape.split(|c: char| !c.is_ascii_alphabetic() && c != '\'');
            let mut words = words.filter(|word| !word.is_empty()).map(String::from);
            set.mnemonics.extend(words.next());
            set.reserved.extend(words);
            // People write arithmetic both with and without its A.
            let other_shape = match encoding.instruction.operation {
                Add | Adc | Sbc => Some(shape.replace(" a,", " ")),
                Sub | And | Xor | Or | Cp => Some(shape.replace(' ', " a,")),
                _ => None,
            };
            for shape in other_shape.into_iter().chain([shape]) {
                set.shapes.entry(shape).or_default().push(encoding);
            }
        }
        set
    }

    /// An operand's shape, and its expression if it has one. That of `(ix)` is empty.
    fn shape<'a>(&self, operand: &'a [Token<'a>]) -> (String, Option<&'a [Token<'a>]>) {
        let word = |token: &Token| token.text.to_ascii_lowercase();
        match (operand, inside_brackets(operand)) {
            ([name], _) if self.is_reserved(&word(name)) => (word(name), None),
            (_, Some([index, rest @ ..]))
                if matches!(&*word(index), "ix" | "iy")
                    && rest
                        .first()
                        .is_none_or(|sign| matches!(sign.text, "+" | "-")) =>
            {
                (format!("({}{VALUE})", word(index)), Some(rest))
            }
            (_, Some([name])) if self.is_reserved(&word(name)) => {
                (format!("({})", word(name)), None)
            }
            (_, Some(address @ [_, ..])) => (format!("({VALUE})"), Some(address)),
            _ => (VALUE.into(), Some(operand)),
        }
    }

    fn with_shape(&self, mnemonic: &str, operands: &[String]) -> Option<&[Decoded]> {
        let shape = format!("{mnemonic} {}", operands.join(","));
        self.shapes.get(shape.trim_end()).map(Vec::as_slice)
    }
}

/// What is inside, if one pair of brackets holds all of `operand`: not so in `(1+2)*(3+4)`.
fn inside_brackets<'a>(operand: &'a [Token<'a>]) -> Option<&'a [Token<'a>]> {
    let [open, inside @ .., close] = operand else {
        return None;
    };
    let depth = inside
        .iter()
        .try_fold(0usize, |depth, token| match token.text {
            "(" => Some(depth + 1),
            ")" => depth.checked_sub(1),
            _ => Some(depth),
        });
    (open.text == "(" && close.text == ")" && depth == Some(0)).then_some(inside)
}

impl Target for InstructionSet {
    fn split_character<'a>(&self, text: &'a str) -> Result<(u8, &'a str), Diagnostic> {
        // The ZX81 has only capitals, and none of its characters takes more than three to write.
        let start = String::from_iter(text.chars().take(3)).to_ascii_uppercase();
        let (code, after) = notation::split_character(&start).ok_or_else(|| {
            let unknown = notation::UnknownCharacter::at(text, 0);
            Diagnostic::new(&unknown, unknown.span.clone())
        })?;
        Ok((code, &text[start.len() - after.len()..]))
    }

    fn word(&self, value: u16) -> [u8; 2] {
        value.to_le_bytes()
    }

    fn is_mnemonic(&self, word: &str) -> bool {
        self.mnemonics.contains(word)
    }

    fn is_reserved(&self, word: &str) -> bool {
        self.reserved.contains(word)
    }

    fn encode(&self, statement: &Statement, pass: &mut Pass) -> Result<Vec<u8>, Diagnostic> {
        let (mnemonic, operands) = (&statement.mnemonic, statement.operands.iter());
        // Taken word for word first, which tells `jp (ix)` and `out (c),0` from those with values.
        let spelt = operands.clone().map(|tokens| {
            tokens
                .iter()
                .map(|token| token.text.to_ascii_lowercase())
                .collect()
        });
        let spelt: Vec<String> = spelt.collect();
        if let Some([only]) = self.with_shape(mnemonic, &spelt)
            && !spelt.concat().contains(VALUE)
        {
            return Ok(only.bytes().into());
        }
        let (shapes, values): (Vec<_>, Vec<_>) = operands.map(|tokens| self.shape(tokens)).unzip();
        let Some(encodings) = self.with_shape(mnemonic, &shapes) else {
            let cause = format!("the Z80 has no `{mnemonic}` with these operands");
            return Err(Diagnostic::new(cause, statement.span.clone()));
        };
        Ok(fill(encodings, values.into_iter().flatten(), pass))
    }
}

/// Picks among encodings of one shape, and puts the values in.
fn fill<'a>(
    encodings: &[Decoded],
    values: impl Iterator<Item = &'a [Token<'a>]>,
    pass: &mut Pass,
) -> Vec<u8> {
    let mut encoding = &encodings[0];
    let mut bytes = encoding.bytes().to_vec();
    let operands = encoding.instruction.operands.into_iter().enumerate();
    let with_values =
        operands.filter(|(_, kind)| kind.size() > 0 || matches!(kind, Operand::Number(_)));
    for ((index, kind), tokens) in with_values.zip(values) {
        let value = match kind {
            // This is always the first operand, so no value is in the bytes yet.
            Operand::Number(_) => {
                encoding = numbered(encodings, tokens, pass).unwrap_or(encoding);
                bytes = encoding.bytes().into();
                continue;
            }
            Operand::Indexed(..) if tokens.is_empty() => Some(pass.implied(0)),
            Operand::Indexed(..) => pass.value_within(tokens, DISPLACEMENT),
            Operand::Relative => distance(bytes.len(), tokens, pass),
            Operand::Byte => pass.value_within(tokens, BYTE),
            _ => pass.value_within(tokens, WORD),
        };
        let value = value.unwrap_or(0).to_le_bytes();
        bytes[encoding.value_range(index)].copy_from_slice(&value[..kind.size()]);
    }
    bytes
}

/// The encoding whose bit, mode or restart is the one that `tokens` give.
fn numbered<'a>(
    encodings: &'a [Decoded],
    tokens: &[Token],
    pass: &mut Pass,
) -> Option<&'a Decoded> {
    let number = pass.value(tokens)?;
    let found = encodings
        .iter()
        .find(|each| i64::from(each.value(0)) == number);
    pass.note(found.ok_or_else(|| {
        let allowed = Vec::from_iter(encodings.iter().map(|each| each.value(0).to_string()));
        let cause = format!("{number} is not one of {}", allowed.join(", "));
        Diagnostic::new(cause, token::span(tokens))
    }))
}

/// How far a relative jump of this length goes. Addresses wrap round.
fn distance(length: usize, tokens: &[Token], pass: &mut Pass) -> Option<i64> {
    let distance = (pass.value_within(tokens, ADDRESS)? - pass.here() - length as i64) as i16;
    pass.note(i8::try_from(distance).map(i64::from).map_err(|_| {
        let cause =
            format!("this is {distance} bytes away, and a relative jump reaches from -128 to 127");
        Diagnostic::new(cause, token::span(tokens)).help("`jp` reaches any address")
    }))
}
