//! The checks that the editor makes on what is typed. A real ROM's would only mark a fault, so
//! these serve both firmwares.

use crate::status::Wanted;
use recomp81_basic::code::{self, NEWLINE, QUOTE, SPACE, ZERO};
use recomp81_basic::editor::accept;
use recomp81_basic::syntax::{self, Cause, Parsed, SyntaxError};

const LAST_LINE_NUMBER: u32 = 9999;

/// Gives the answer as it is evaluated, with its quotes if it is a string, and the time that reading
/// it takes. Gives `None` for STOP.
pub fn check_answer(wanted: Wanted, codes: &[u8]) -> Result<Option<(Vec<u8>, u64)>, SyntaxError> {
    Ok(Some(match wanted {
        Wanted::Number if codes.first() == Some(&code::STOP) => return Ok(None),
        Wanted::Number => (codes.to_vec(), time_to_read(syntax::typed_number(codes))?),
        Wanted::Text => {
            let quoted = [&[QUOTE], codes, &[QUOTE]].concat();
            let unquote = |error: SyntaxError| SyntaxError {
                offset: error.offset.saturating_sub(1).min(codes.len()),
                ..error
            };
            let time = time_to_read(syntax::typed_text(&quoted)).map_err(unquote)?;
            (quoted, time)
        }
    }))
}

fn time_to_read<T>(parsed: Parsed<T>) -> Result<u64, SyntaxError> {
    let time = parsed.time_if_typed();
    parsed.error.map_or(Ok(time), Err)
}

/// Gives the line's number, or 0, and its statement as it would be stored, or nothing.
pub fn check_line(tokens: &[u8]) -> Result<(u16, Vec<u8>), SyntaxError> {
    let is_in_number = |&&token: &&u8| token == SPACE || code::is_digit(token);
    let (digits, statement) = tokens.split_at(tokens.iter().take_while(is_in_number).count());
    let mut number = 0;
    for (offset, &digit) in digits
        .iter()
        .enumerate()
        .filter(|&(_, &code)| code != SPACE)
    {
        number = number * 10 + u32::from(digit - ZERO);
        if number > LAST_LINE_NUMBER {
            let cause = Cause::Expected("a line number up to 9999");
            return Err(SyntaxError { offset, cause });
        }
    }
    if statement.is_empty() {
        return Ok((number as u16, Vec::new()));
    }
    let mut text = accept(statement).map_err(|error| SyntaxError {
        offset: digits.len() + error.offset,
        ..error
    })?;
    text.push(NEWLINE);
    Ok((number as u16, text))
}
