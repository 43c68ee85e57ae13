//! Keywords that are written with no space beside them, as in `PEEK16396` and `IFATHENCLS`.
//!
//! Such a word could be a variable's name. It is one if the program gives it a value. Otherwise it
//! is split, provided that it divides into keywords, numbers and the program's variables. But `COST` is
//! more likely an unset variable than `COS T` in a listing that spaces its keywords.

use super::STATEMENTS;
use recomp81_basic::code::{self, INVERSE, KEYWORDS, QUOTE};
use recomp81_basic::text;
use std::collections::BTreeSet;

/// A longer word is left as it is, which bounds the search.
const LONGEST_WORD: usize = 80;
/// The statements that give a value to the name after them.
const ASSIGNMENTS: [u8; 4] = [code::LET, code::FOR, code::DIM, code::INPUT];

/// What the grammar takes next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Expect {
    Statement,
    /// The name that a statement assigns to.
    Target,
    Operand,
    Operator,
    Remark,
}

impl Expect {
    fn after(code: u8) -> Self {
        match code {
            code::THEN => Self::Statement,
            code::REM => Self::Remark,
            QUOTE | code::CLOSE | code::DOLLAR | code::ZERO..=code::PI => Self::Operator,
            _ if ASSIGNMENTS.contains(&code) => Self::Target,
            _ => Self::Operand,
        }
    }

    fn takes(self, keyword: u8) -> bool {
        match self {
            Self::Statement => STATEMENTS.contains(&keyword),
            // A slice may start with TO.
            Self::Operand => keyword <= code::NOT || keyword == code::TO,
            Self::Operator => matches!(keyword, code::OR | code::AND | code::THEN..=code::STEP),
            Self::Target | Self::Remark => false,
        }
    }
}

/// Letters and digits with no space among them, and any `$` that follows.
struct Word {
    /// In capitals.
    text: String,
    start: usize,
    expect: Expect,
    /// Whether none of it is written as an escape.
    is_plain: bool,
}

impl Word {
    /// Only a number's name can be long.
    fn could_be_name(&self) -> bool {
        self.expect == Expect::Operand
            && self
                .text
                .starts_with(|first: char| first.is_ascii_alphabetic())
            && !self.text.ends_with('$')
    }
}

/// How a listing writes most of its keywords.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    Spaced,
    Glued,
}

impl Spacing {
    fn of(glued: usize, spaced: usize) -> Self {
        match glued >= spaced.max(1) {
            true => Self::Glued,
            false => Self::Spaced,
        }
    }
}

/// The words of a statement that are not keywords, outside strings and REM.
fn words(statement: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let (mut expect, mut is_quoted, mut word_end) = (Expect::Statement, false, None);
    for token in text::located_tokens(statement).unwrap_or_default() {
        is_quoted ^= token.code == QUOTE;
        if is_quoted {
            continue;
        }
        let is_alphanumeric = code::is_alphanumeric(token.code);
        let follows = word_end.take() == Some(token.span.start);
        if is_alphanumeric && !follows {
            let (text, start, is_plain) = (String::new(), token.span.start, true);
            words.push(Word {
                text,
                start,
                expect,
                is_plain,
            });
        }
        if let Some(word) = words.last_mut()
            && (is_alphanumeric || (follows && token.code == code::DOLLAR))
        {
            word.text.extend(code::to_char(token.code));
            word.is_plain &= token.span.len() == 1;
            word_end = is_alphanumeric.then_some(token.span.end);
        }
        expect = match Expect::after(token.code) {
            Expect::Remark => break,
            // A name may have spaces in it.
            _ if expect == Expect::Target && is_alphanumeric => expect,
            next => next,
        };
    }
    words
}

/// The names of a program's variables.
#[derive(Default)]
pub struct Names {
    assigned: BTreeSet<String>,
    /// The words of expressions. If `LETTER` is one, `LETTER=1` lacks its LET.
    used: BTreeSet<String>,
    /// How many statements have no space after their keyword, and how many have one.
    glued: usize,
    spaced: usize,
}

impl Names {
    /// `variables` are those saved on the tape.
    pub fn of(statements: impl Iterator<Item = impl AsRef<str>>, variables: &[u8]) -> Self {
        let mut names = Self::default();
        statements.for_each(|statement| names.add_statement(statement.as_ref()));
        // A long name is stored with its first and last characters inverse.
        let parts = Vec::from_iter(variables.split_inclusive(|&code| code >= INVERSE));
        names.assigned.extend(parts.windows(2).filter_map(|pair| {
            let codes = pair[0].last().into_iter().chain(pair[1]);
            codes
                .map(|code| code::to_char(code & !INVERSE))
                .collect::<Option<String>>()
        }));
        names
    }

    fn add_statement(&mut self, statement: &str) {
        let mut target = String::new();
        let words = words(statement);
        match words.first() {
            Some(first) if first.expect == Expect::Statement => self.glued += 1,
            Some(first) if statement[..first.start].ends_with(' ') => self.spaced += 1,
            _ => {}
        }
        for word in words {
            if word.expect != Expect::Statement {
                self.used.insert(word.text.clone());
            }
            if word.expect == Expect::Target {
                target += &word.text;
                self.assigned.insert(word.text);
                continue;
            }
            let after_then = word.text.rsplit_once("THEN").map(|(_, rest)| rest);
            let start = (word.expect == Expect::Statement).then_some(word.text.as_str());
            for text in start.into_iter().chain(after_then) {
                let mut keywords = ASSIGNMENTS.into_iter().filter_map(code::keyword);
                let name = keywords.find_map(|keyword| text.strip_prefix(keyword));
                self.assigned.extend(name.map(String::from));
            }
        }
        self.assigned.insert(target);
    }

    /// Whether every name in `statement` is that of a variable.
    pub fn knows_all_in(&self, statement: &str) -> bool {
        words(statement)
            .iter()
            .all(|word| self.is_operand(&word.text))
    }

    fn is_operand(&self, text: &str) -> bool {
        match text.as_bytes() {
            [b'0'..=b'9', ..] => text.parse::<f64>().is_ok(),
            [_, b'$'] => true,
            _ => self.assigned.contains(text),
        }
    }

    /// Where each word that is no name starts in `statement`, and where spaces would divide it.
    pub fn splits(&self, statement: &str) -> Vec<(usize, Vec<usize>)> {
        self.splits_for(statement, Spacing::of(self.glued, self.spaced))
    }

    /// The same with the words that could be names, for a statement that is refused as it stands.
    pub fn all_splits(&self, statement: &str) -> Vec<(usize, Vec<usize>)> {
        self.splits_for(statement, Spacing::Glued)
    }

    fn splits_for(&self, statement: &str, spacing: Spacing) -> Vec<(usize, Vec<usize>)> {
        let mut splits = Vec::new();
        for word in words(statement) {
            let names = match word.expect {
                Expect::Statement => &self.used,
                _ => &self.assigned,
            };
            if !word.is_plain || word.text.len() > LONGEST_WORD || names.contains(&word.text) {
                continue;
            }
            let tails = self.divide(&word.text, word.expect, &mut BTreeSet::new());
            let tails = tails.into_iter().flatten().filter(|&tail| tail > 0);
            let end = word.start + word.text.len();
            let places = Vec::from_iter(tails.rev().map(|tail| end - tail));
            let is_before_letter = |&at: &usize| statement.as_bytes()[at].is_ascii_alphabetic();
            let is_name = spacing == Spacing::Spaced
                && word.could_be_name()
                && places.iter().any(is_before_letter);
            if places.is_empty() || is_name {
                continue;
            }
            splits.push((word.start, places));
            // The rest is a remark.
            if word.expect == Expect::Statement && word.text.starts_with("REM") {
                break;
            }
        }
        splits
    }

    /// How much of `text` is left after each of its parts, from the last part to the first.
    fn divide(
        &self,
        text: &str,
        expect: Expect,
        tried: &mut BTreeSet<(usize, Expect)>,
    ) -> Option<Vec<usize>> {
        if text.is_empty() || matches!(expect, Expect::Target | Expect::Remark) {
            return Some(Vec::new());
        }
        if !tried.insert((text.len(), expect)) {
            return None;
        }
        let operands = (1..=text.len()).rev();
        let operands =
            operands.filter(|&end| expect == Expect::Operand && self.is_operand(&text[..end]));
        let operands = operands.map(|end| (&text[end..], Expect::Operator));
        let keywords = KEYWORDS.iter().filter(|(code, _)| expect.takes(*code));
        let keywords = keywords
            .filter_map(|&(code, word)| Some((text.strip_prefix(word)?, Expect::after(code))));
        operands.chain(keywords).find_map(|(rest, next)| {
            let mut tails = self.divide(rest, next, tried)?;
            tails.push(rest.len());
            Some(tails)
        })
    }
}
