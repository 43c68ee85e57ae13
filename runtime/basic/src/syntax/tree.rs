//! The tree of a line.

use crate::number::{Number, Relation};
use std::ops::Range;

/// `IF a THEN IF b THEN statement`, with any number of conditions.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub conditions: Vec<Numeric>,
    pub statement: Statement,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    /// REM, or nothing at all.
    Rem,
    Let(NumericPlace, Numeric),
    LetText(TextPlace, Textual),
    Input(NumericPlace),
    InputText(TextPlace),
    Dim(Letter, Vec<Numeric>),
    DimText(Letter, Vec<Numeric>),
    For {
        variable: Letter,
        start: Numeric,
        limit: Numeric,
        step: Option<Numeric>,
    },
    Next(Letter),
    Goto(Numeric),
    Gosub(Numeric),
    Return,
    Run(Option<Numeric>),
    Cont,
    Stop,
    New,
    Clear,
    Print(Device, Vec<PrintItem>),
    List(Device, Option<Numeric>),
    Copy,
    Cls,
    Scroll,
    Plot(Numeric, Numeric),
    Unplot(Numeric, Numeric),
    Poke(Numeric, Numeric),
    Rand(Option<Numeric>),
    Pause(Numeric),
    Fast,
    Slow,
    Save(Textual),
    Load(Textual),
    Nonsense,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Screen,
    Printer,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PrintItem {
    Number(Numeric),
    Text(Textual),
    At(Numeric, Numeric),
    Tab(Numeric),
    Comma,
    /// Ends a statement that has no comma or semicolon at its end.
    Newline,
}

/// A capital ASCII letter.
pub type Letter = char;

#[derive(Clone, Debug, PartialEq)]
pub enum NumericPlace {
    /// Capital ASCII letters and digits, with any spaces that were typed between them.
    Variable(String),
    Element(Letter, Vec<Numeric>),
}

/// A string variable or array, with each pair of brackets that follows it.
#[derive(Clone, Debug, PartialEq)]
pub struct TextPlace {
    pub letter: Letter,
    /// Only the last of them can be a range.
    pub subscripts: Vec<Subscript>,
    pub slices: Vec<Subscript>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subscript {
    Index(Numeric),
    Range(Option<Numeric>, Option<Numeric>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Numeric {
    Literal(Number),
    Place(NumericPlace),
    Rnd,
    Pi,
    Unary(Unary, Box<Numeric>),
    Binary(Binary, Box<Numeric>, Box<Numeric>),
    Measure(Measure, Box<Textual>),
    CompareTexts(Relation, Box<Textual>, Box<Textual>),
    Nonsense,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Textual {
    /// Where its characters lie in the codes that were parsed.
    Literal(Range<usize>),
    Place(TextPlace),
    Inkey,
    Chr(Box<Numeric>),
    Str(Box<Numeric>),
    Join(Box<Textual>, Box<Textual>),
    And(Box<Textual>, Box<Numeric>),
    Slice(Box<Textual>, Box<Subscript>),
    Nonsense,
}

/// An operation from a number to a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Not,
    Sin,
    Cos,
    Tan,
    Asn,
    Acs,
    Atn,
    Ln,
    Exp,
    Int,
    Sqr,
    Sgn,
    Abs,
    Peek,
    Usr,
}

/// An operation from two numbers to a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    And,
    Or,
    Compare(Relation),
}

/// A function from a string to a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Code,
    Len,
    Val,
}
