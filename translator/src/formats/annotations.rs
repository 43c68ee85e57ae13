//! What a program's author wrote that its bytes do not hold: names, comments and expressions.

mod expression;
mod merge;
mod paragraphs;
#[cfg(test)]
mod tests;

pub use paragraphs::Paragraphs;
use std::collections::BTreeMap;
use std::ops::Range;

/// A comment's lines, without their marks. An empty one parts two paragraphs.
pub type Comment = Vec<String>;

#[derive(Clone, Debug, Default)]
pub struct Annotations {
    /// In order of address. Of several at one address, the last is the one to call it by.
    pub labels: Vec<Label>,
    /// In the order of their sources.
    pub constants: Vec<Constant>,
    /// How many bytes of data follow a label of assembly, before any other label or an instruction.
    pub data_sizes: BTreeMap<u16, u16>,
    /// The assembled instructions, by address.
    pub instructions: BTreeMap<u16, SourceInstruction>,
    /// The comment at the top of each file of assembly, by the address at which the file starts.
    pub assembly_headings: BTreeMap<u16, Comment>,
    /// The comment at the top of a listing.
    pub listing_heading: Comment,
    /// The number that each `@name:` of a listing stands for.
    pub line_labels: BTreeMap<String, u16>,
    /// By line number, for the lines of a listing that have any.
    pub lines: BTreeMap<u16, SourceLine>,
}

/// A name for a place in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub name: String,
    pub address: u16,
    /// What game.toml says is there.
    pub kind: Option<LabelKind>,
    pub size: Option<u16>,
    /// The comment above and beside it, or its note in game.toml.
    pub comment: Comment,
    /// The source's lines of data that follow it, with their own comments.
    pub data: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelKind {
    Routine,
    Data,
    Text,
}

/// A name that `equ` defines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constant {
    pub name: String,
    pub value: i64,
    pub definition: Expression,
    pub comment: Comment,
}

/// An instruction as it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SourceInstruction {
    pub bytes: Vec<u8>,
    /// The comment above it, unless a label has that.
    pub above: Comment,
    pub beside: Comment,
    /// The expression of each operand that is a number or an 1802 register, in the order written.
    pub operands: Vec<Expression>,
}

/// A line of BASIC as it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SourceLine {
    /// The listing's comment above and beside it, which is not on the tape.
    pub comment: Comment,
    /// Each `@name`, with where its digits are in the line's text.
    pub references: Vec<(Range<usize>, String)>,
}

/// An operand of assembly language. One of over 256 tokens is just its value, so no tree is deep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    Number(i64, Radix),
    /// A label or a constant.
    Name(String),
    /// `$`, with its value.
    Here(i64),
    /// One of the 1802's, by number.
    Register(u8),
    Unary(UnaryOperator, Box<Self>),
    Binary(BinaryOperator, Box<Self>, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Radix {
    Binary,
    Decimal,
    Hex,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOperator {
    Negate,
    Not,
    Low,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOperator {
    Or,
    Xor,
    And,
    ShiftLeft,
    ShiftRight,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Label {
    /// A label of which nothing more is known.
    pub fn new(name: &str, address: u16) -> Self {
        Self {
            name: name.into(),
            address,
            kind: None,
            size: None,
            data: Vec::new(),
            comment: Comment::new(),
        }
    }
}

impl Annotations {
    /// What game.toml states, or else what the label's `db`, `dw` or `ds` takes.
    pub fn size_of(&self, label: &Label) -> Option<u16> {
        label.size.or(self.data_sizes.get(&label.address).copied())
    }

    /// The name that each labelled address is called by.
    pub fn label_names(&self) -> BTreeMap<u16, String> {
        let labels = self.labels.iter();
        labels
            .map(|label| (label.address, label.name.clone()))
            .collect()
    }
}
