//! One pass over the statements. It takes later names' values from the pass before.

use super::annotate::Meaning;
use super::equates::Equates;
use super::expression::Term;
use super::statement::{Action, Statement};
use super::token::{self, Kind, Token};
use super::{Assembly, Lookup, Placed, Symbol, Symbols, Target, expression};
use crate::formats::annotations::{Expression, SourceInstruction};
use crate::formats::diagnostic::Diagnostic;
use recomp81_engine::ADDRESSES;
use std::ops::RangeInclusive;

const MOST_ERRORS_IN_A_LINE: usize = 4;

/// The values that an operand may have, and what to call them.
pub type Limits = (RangeInclusive<i64>, &'static str);
pub const BYTE: Limits = (-0x80..=0xFF, "a byte");
pub const WORD: Limits = (-0x8000..=0xFFFF, "a word");
pub const ADDRESS: Limits = (0..=0xFFFF, "an address");
const SIZE: Limits = (0..=0xFFFF, "a size");

pub struct Pass<'a> {
    target: &'a dyn Target,
    earlier: &'a Symbols,
    outer: Lookup<'a>,
    /// The address of the statement.
    here: usize,
    assembly: Assembly,
    /// The expressions that the statement has had worked out so far.
    operands: Vec<Expression>,
    /// One for each of `assembly.placed`.
    meanings: Vec<Meaning>,
}

impl<'a> Pass<'a> {
    pub fn run(
        target: &'a dyn Target,
        statements: &[Statement],
        equates: &Equates,
        origin: u16,
        earlier: &'a Symbols,
        outer: Lookup<'a>,
    ) -> (Assembly, Vec<Meaning>) {
        let (here, assembly) = (origin.into(), Assembly::default());
        let mut pass = Self {
            target,
            earlier,
            outer,
            here,
            assembly,
            operands: Vec::new(),
            meanings: Vec::new(),
        };
        let mut addresses = Vec::new();
        for statement in statements {
            addresses.push(pass.here());
            if let Some(label) = &statement.label
                && statement.action != Action::Equate
            {
                pass.define(label, pass.here());
            }
            // Past the end of memory only the names matter, so that their uses are not errors too.
            if !pass.is_past_the_end() || statement.action == Action::Equate {
                pass.add(statement);
            }
        }
        pass.settle(equates, &addresses);
        (pass.assembly, pass.meanings)
    }

    /// Works out the constants again, now that every label has its place, for the next pass.
    fn settle(&mut self, equates: &Equates, addresses: &[i64]) {
        for equate in equates.in_order() {
            let (name, span) = (equate.name.text, equate.name.span());
            let is_taken = self.target.is_reserved(&name.to_ascii_lowercase())
                || (self.assembly.symbols.get(name)).is_some_and(|known| known.span != span);
            if !is_taken
                && let Ok(Term { value, .. }) = self.parse(equate.value, addresses[equate.index])
            {
                let symbol = Symbol { value, span };
                self.assembly.symbols.insert(name.into(), symbol);
            }
        }
    }

    fn is_past_the_end(&self) -> bool {
        self.here.max(self.assembly.bytes.len()) > ADDRESSES
    }

    fn add(&mut self, statement: &Statement) {
        let earlier_errors = self.assembly.errors.len();
        let assembled = self.assemble(statement);
        let (bytes, meaning) = self
            .note(assembled)
            .unwrap_or((Vec::new(), Meaning::Nothing));
        self.meanings.push(meaning);
        self.operands.clear();
        self.assembly
            .errors
            .truncate(earlier_errors + MOST_ERRORS_IN_A_LINE);
        let offset = self.assembly.bytes.len();
        self.assembly.placed.push(Placed {
            address: self.here,
            bytes: offset..offset + bytes.len(),
            span: statement.span.clone(),
        });
        self.here += bytes.len();
        self.assembly.bytes.extend(&bytes);
        if self.is_past_the_end() && !bytes.is_empty() {
            let error = Diagnostic::new("this runs past the end of memory", statement.span.clone());
            self.assembly.errors.push(error);
        }
    }

    pub fn here(&self) -> i64 {
        self.here as i64
    }

    /// Keeps the error, if it is one.
    pub fn note<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result
            .map_err(|error| self.assembly.errors.push(error))
            .ok()
    }

    /// The value of an expression. If it has none, the reason is noted.
    pub fn value(&mut self, tokens: &[Token]) -> Option<i64> {
        let Term { expression, value } = self.note(self.parse(tokens, self.here()))?;
        self.operands.push(expression);
        Some(value)
    }

    /// The value of an operand that was left out, as in `(ix)`.
    pub fn implied(&mut self, value: i64) -> i64 {
        self.operands.push(Expression::decimal(value));
        value
    }

    fn parse(&self, tokens: &[Token], here: i64) -> Result<Term, Diagnostic> {
        let names = |name: &str| match self.assembly.symbols.get(name).or(self.earlier.get(name)) {
            Some(symbol) => Ok(symbol.value),
            None => (self.outer)(name),
        };
        expression::parse(tokens, here, &names)
    }

    pub fn value_within(&mut self, tokens: &[Token], (range, what): Limits) -> Option<i64> {
        let value = self.value(tokens)?;
        self.note(range.contains(&value).then_some(value).ok_or_else(|| {
            let (low, high) = range.into_inner();
            let cause = format!("{value} is not {what}, which is from {low} to {high}");
            Diagnostic::new(cause, token::span(tokens))
        }))
    }

    fn define(&mut self, name: &Token, value: i64) {
        let (span, symbols) = (name.span(), &mut self.assembly.symbols);
        let fault = if self.target.is_reserved(&name.text.to_ascii_lowercase()) {
            "is a register or a condition, so it cannot be a label"
        } else if symbols.contains_key(name.text) {
            "is defined twice"
        } else {
            symbols.insert(name.text.into(), Symbol { value, span });
            return;
        };
        let cause = format!("`{}` {fault}", name.text);
        self.assembly.errors.push(Diagnostic::new(cause, span));
    }

    fn assemble(&mut self, statement: &Statement) -> Result<(Vec<u8>, Meaning), Diagnostic> {
        let fault = |needs| {
            let cause = format!("`{}` needs {needs}", statement.mnemonic);
            Diagnostic::new(cause, statement.span.clone())
        };
        let (target, mut bytes) = (self.target, Vec::new());
        let mut meaning = match statement.action {
            Action::Bytes | Action::Words | Action::Space => Meaning::Data,
            _ => Meaning::Nothing,
        };
        match (statement.action, &statement.operands[..]) {
            (Action::Nothing | Action::End, _) => {}
            (Action::Instruction, _) => {
                bytes = target.encode(statement, self)?;
                let whole = SourceInstruction {
                    bytes: bytes.clone(),
                    operands: std::mem::take(&mut self.operands),
                    ..SourceInstruction::default()
                };
                meaning = Meaning::Instructions(target.machine_instructions(whole));
            }
            (Action::Equate, [value]) => {
                let name = statement
                    .label
                    .as_ref()
                    .ok_or_else(|| fault("a name before it"))?;
                let Term { expression, value } = self.parse(value, self.here())?;
                self.define(name, value);
                meaning = Meaning::Constant(value, expression);
            }
            (Action::Origin, [address]) => self.move_origin(address),
            (Action::Equate | Action::Origin, _) => return Err(fault("one value")),
            (Action::Bytes | Action::Words, []) => return Err(fault("a value")),
            (Action::Bytes, operands) => {
                for operand in operands {
                    match &operand[..] {
                        [
                            Token {
                                kind: Kind::Text(codes),
                                ..
                            },
                        ] => bytes.extend(codes),
                        _ => bytes.push(self.value_within(operand, BYTE).unwrap_or(0) as u8),
                    }
                }
            }
            (Action::Words, operands) => {
                for operand in operands {
                    bytes.extend(target.word(self.value_within(operand, WORD).unwrap_or(0) as u16));
                }
            }
            (Action::Space, [size, filler @ ..]) if filler.len() <= 1 => {
                let size = self.value_within(size, SIZE).unwrap_or(0);
                let filler = filler
                    .first()
                    .and_then(|byte| self.value_within(byte, BYTE));
                bytes.resize(size as usize, filler.unwrap_or(0) as u8);
            }
            (Action::Space, _) => return Err(fault("a size, and at most a byte to fill it with")),
        }
        Ok((bytes, meaning))
    }

    /// What follows is for another address, but its bytes follow on.
    fn move_origin(&mut self, operand: &[Token]) {
        let Some(address) = self.value_within(operand, ADDRESS) else {
            return;
        };
        if !self.target.places_code() && self.assembly.bytes.is_empty() && address != self.here() {
            let cause = format!(
                "this code is for address {address}, but it is put at {}",
                self.here
            );
            let warning = Diagnostic::new(cause, token::span(operand));
            self.assembly
                .warnings
                .push(warning.help("remove the `org`, unless the program copies the code there"));
        }
        self.here = address as usize;
    }
}
