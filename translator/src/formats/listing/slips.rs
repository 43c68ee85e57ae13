//! Help for the usual reasons why the editor refuses a statement.

use recomp81_basic::code::{self, QUOTE, THEN};
use recomp81_basic::text::Token;
use std::ops::Range;

/// Words of Spectrum BASIC that the ZX81 lacks.
const SPECTRUM_WORDS: &str = "ATTR BEEP BIN BORDER BRIGHT CIRCLE DATA DEF DRAW FLASH FN INK \
    INVERSE MERGE OUT OVER PAPER POINT READ RESTORE SCREEN$ VAL$ VERIFY";

const SPECTRUM: &str = "this line has a keyword of Spectrum BASIC, which the ZX81 lacks";
const MISSING: &str = "an operator or a separator may be missing here";

/// The space in a name such as `S 1`, which the editor takes but is seldom meant, and some help.
pub fn split_name(statement: &str, tokens: &[Token]) -> Option<(Range<usize>, &'static str)> {
    let gap = tokens.windows(2).find_map(|pair| {
        let gap = pair[0].span.end..pair[1].span.start;
        (code::is_letter(pair[0].code) && code::is_digit(pair[1].code) && !gap.is_empty())
            .then_some(gap)
    })?;
    Some((
        gap,
        if has_spectrum_word(statement) {
            SPECTRUM
        } else {
            MISSING
        },
    ))
}

/// What may have gone wrong in `statement`, whose `codes` the editor refused at `offset`.
pub fn help(statement: &str, codes: &[u8], offset: usize) -> Option<&'static str> {
    let (before, after) = codes.split_at(offset.min(codes.len()));
    let (last, next) = (before.last().copied(), after.first().copied());
    let is = |code: Option<u8>, character| code == code::from_char(character);
    let is_digit = |code: Option<u8>| code.is_some_and(code::is_digit) || is(code, '.');
    let starts_statement = last.is_none_or(|last| last == THEN);
    let ends_operand =
        |code| code::is_alphanumeric(code) || [QUOTE, code::CLOSE, code::DOLLAR].contains(&code);
    let is_assignment = after.iter().any(|&code| is(Some(code), '='));
    Some(if is(next, ':') {
        "the ZX81 takes one statement on a line: give each its own number"
    } else if (is(next, 'O') && is_digit(last))
        || (is(last, 'O') && is_digit(next))
        || starts_with_o(statement)
    {
        "this has the letter O where the digit 0 may be meant"
    } else if has_spectrum_word(statement) {
        SPECTRUM
    } else if last == Some(THEN) && is_digit(next) {
        "the ZX81 needs GOTO between THEN and a line number"
    } else if starts_statement && next.is_some_and(code::is_letter) && is_assignment {
        "an assignment starts with LET"
    } else if last.is_some_and(ends_operand)
        && next.is_some_and(|next| next == QUOTE || code::is_alphanumeric(next))
    {
        MISSING
    } else {
        return None;
    })
}

/// As in `1O PRINT`, where the O belongs to the line number.
fn starts_with_o(statement: &str) -> bool {
    let first = statement.split(' ').next().unwrap_or_default();
    first.starts_with(['O', 'o'])
        && first
            .chars()
            .all(|c| c.is_ascii_digit() || "Oo".contains(c))
}

/// A word that is assigned to is a variable, whatever its name.
fn has_spectrum_word(statement: &str) -> bool {
    let unquoted = statement.split('"').step_by(2);
    let mut words = unquoted
        .flat_map(|text| text.split(|c: char| !c.is_ascii_alphanumeric() && !"$=".contains(c)));
    words.any(|word| {
        let word = word.rsplit('=').next().unwrap_or(word);
        SPECTRUM_WORDS
            .split(' ')
            .any(|known| known.eq_ignore_ascii_case(word))
    })
}
