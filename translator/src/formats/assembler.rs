//! An assembler, for the language that docs/assembly.md describes. Only [`z80`] and
//! [`cdp1802`] know a processor.

mod annotate;
pub mod cdp1802;
mod comment;
mod equates;
mod expression;
mod foreign;
mod pass;
mod registers;
mod statement;
mod token;
mod word;
pub mod z80;

use crate::formats::annotations::{Annotations, SourceInstruction};
use crate::formats::diagnostic::Diagnostic;
use equates::Equates;
use pass::Pass;
use statement::{File, Statement};
use std::collections::BTreeMap;
use std::ops::Range;
pub use word::name_at_start;

/// A size or an origin may depend on a later label through a chain of this length.
const MOST_PASSES: usize = 32;

/// What differs from one machine to another.
pub trait Target {
    /// The character code written at the start of `text`, and the text after it. An error's
    /// place is within `text`.
    fn split_character<'a>(&self, text: &'a str) -> Result<(u8, &'a str), Diagnostic>;

    fn word(&self, value: u16) -> [u8; 2];

    /// Whether `org` says where bytes are loaded, and not only where they will run.
    fn places_code(&self) -> bool {
        false
    }

    /// Whether this word, which is in lower case, names an instruction.
    fn is_mnemonic(&self, word: &str) -> bool;

    /// Whether this word, which is in lower case, is an operand and so cannot be a label.
    fn is_reserved(&self, word: &str) -> bool;

    /// An instruction's bytes, which are as many even while a value is unknown.
    fn encode(&self, statement: &Statement, pass: &mut Pass) -> Result<Vec<u8>, Diagnostic>;

    /// The instructions in what one statement gave, whose operands are in the order that
    /// [`encode`](Self::encode) asked for their values.
    fn machine_instructions(&self, whole: SourceInstruction) -> Vec<SourceInstruction> {
        vec![whole]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    pub value: i64,
    pub span: Range<usize>,
}

pub type Symbols = BTreeMap<String, Symbol>;

/// Gives the value of a name that is defined elsewhere, or says why it has none.
pub type Lookup<'a> = &'a dyn Fn(&str) -> Result<i64, String>;

/// Which of the bytes a statement gave, and the address that they are for.
pub struct Placed {
    pub address: usize,
    pub bytes: Range<usize>,
    pub span: Range<usize>,
}

#[derive(Default)]
pub struct Assembly {
    pub bytes: Vec<u8>,
    pub placed: Vec<Placed>,
    pub symbols: Symbols,
    /// Empty if there are errors.
    pub annotations: Annotations,
    pub errors: Vec<Diagnostic>,
    /// Whether the source is for another assembler. Its one error then says so.
    pub is_foreign: bool,
    pub warnings: Vec<Diagnostic>,
}

/// Assembles `text` for the address `origin`. Even with errors it gives what symbols it can.
pub fn assemble(target: &dyn Target, text: &str, origin: u16, outer: Lookup) -> Assembly {
    let File {
        heading,
        statements,
        errors: syntax_errors,
    } = statement::parse(target, text);
    let equates = Equates::of(&statements);
    let outer =
        |name: &str| outer(name).map_err(|cause| equates.why_unknown(name).unwrap_or(cause));
    let run = |known: &Symbols| Pass::run(target, &statements, &equates, origin, known, &outer);
    let mut earlier = Symbols::new();
    let (mut assembly, mut meanings) = run(&earlier);
    for _ in 1..MOST_PASSES {
        if assembly.symbols == earlier {
            break;
        }
        earlier = assembly.symbols;
        (assembly, meanings) = run(&earlier);
    }
    let mut symbols = assembly.symbols.iter();
    if let Some((name, symbol)) = symbols.find(|(name, now)| earlier.get(*name) != Some(now)) {
        let cause = format!("the value of `{name}` does not settle");
        let error = Diagnostic::new(cause, symbol.span.clone());
        assembly
            .errors
            .push(error.help("it depends on itself, or on a long chain of later labels"));
    }
    assembly.errors.extend(syntax_errors);
    assembly.errors.sort_by_key(|error| error.span.start);
    if let Some(error) = foreign::first_directive(target, text, &statements, &assembly.errors) {
        (assembly.errors, assembly.is_foreign) = (vec![error], true);
    }
    if assembly.errors.is_empty() {
        assembly.annotations =
            annotate::annotate(text, heading, statements, &assembly.placed, meanings);
    }
    assembly
}

#[cfg(test)]
mod tests;
