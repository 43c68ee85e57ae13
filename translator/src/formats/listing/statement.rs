//! Checks one statement, as the ZX81's editor does.

use super::entries::Text;
use super::glued::Names;
use super::markup::{Asides, Markup};
use super::{apostrophe, slips};
use crate::formats::annotations::SourceLine;
use crate::formats::diagnostic::Diagnostic;
use recomp81_basic::text::Token;
use recomp81_basic::{code, editor};
use std::ops::Range;

pub struct Statement {
    pub typed: Vec<u8>,
    /// With each number's five bytes.
    pub stored: Vec<u8>,
    pub source: SourceLine,
    pub warnings: Vec<Diagnostic>,
}

/// Reads `statement`, which ends `entry`.
pub fn read(
    entry: &Text,
    statement: &str,
    markup: &Markup,
    names: &Names,
) -> Result<Statement, Diagnostic> {
    let (plain, asides) = markup.rewrite_with_asides(entry, statement)?;
    let split = |splits: Vec<(usize, Vec<usize>)>| {
        let places = Vec::from_iter(splits.into_iter().flat_map(|(_, places)| places));
        (!places.is_empty()).then(|| check(&plain.with_spaces(&places), &asides, markup).ok())?
    };
    let mut statement = match split(names.splits(&plain.text)) {
        Some(statement) => statement,
        None => check(&plain, &asides, markup)
            .or_else(|fault| split(names.all_splits(&plain.text)).ok_or(fault))?,
    };
    let doubt = apostrophe::check(entry, &plain, &statement.typed, names)?;
    statement.warnings.extend(doubt);
    Ok(statement)
}

fn check(plain: &Text, asides: &Asides, markup: &Markup) -> Result<Statement, Diagnostic> {
    let tokens = markup.tokens(plain)?;
    let typed = Vec::from_iter(tokens.iter().map(|token| token.code));
    let source = |stored: &[u8]| SourceLine {
        comment: asides.comments.iter().map(|&text| text.into()).collect(),
        references: references(plain, asides, &tokens, stored),
    };
    // A REM may hold machine code, which no editor would have been asked to take.
    if typed.first().is_none_or(|&first| first == code::REM) {
        let (stored, warnings) = (typed.clone(), Vec::new());
        return Ok(Statement {
            source: source(&stored),
            typed,
            stored,
            warnings,
        });
    }
    let stored = editor::accept(&typed).map_err(|error| {
        let end = plain.text.trim_end().len();
        let span = tokens
            .get(error.offset)
            .map_or(end..end, |token| token.span.clone());
        let help = slips::help(&plain.text, &typed, error.offset);
        Diagnostic {
            help,
            ..plain.fault(error, span)
        }
    })?;
    let warnings = Vec::from_iter(slips::split_name(&plain.text, &tokens).map(|(span, help)| {
        let cause = "the ZX81 ignores this space, and reads one variable's name";
        plain.fault(cause, span).help(help)
    }));
    Ok(Statement {
        source: source(&stored),
        typed,
        stored,
        warnings,
    })
}

/// Where in `stored` the digits of each name are. `tokens` are those of `plain`.
fn references(
    plain: &Text,
    asides: &Asides,
    tokens: &[Token],
    stored: &[u8],
) -> Vec<(Range<usize>, String)> {
    /// A number's mark and its five bytes.
    const HIDDEN: usize = 6;
    let (mut digits, mut offset) = (Vec::new(), 0);
    for token in tokens {
        if stored[offset] != token.code {
            offset += HIDDEN;
        }
        let origin = plain.origin(token.span.clone()).start;
        if asides.names.contains_key(&origin) && token.code != code::SPACE {
            digits.push((origin, offset));
        }
        offset += 1;
    }
    let numbers = digits.chunk_by(|(one, _), (other, _)| one == other);
    Vec::from_iter(numbers.map(|digits| {
        let (origin, start) = digits[0];
        (start..start + digits.len(), asides.names[&origin].into())
    }))
}
