//! An apostrophe starts a comment, but Spectrum BASIC has it between the items of a PRINT, and
//! other languages put strings in it.

use super::entries::Text;
use super::glued::Names;
use crate::formats::diagnostic::Diagnostic;
use recomp81_basic::code::{self, LPRINT, PRINT};
use recomp81_basic::{editor, text};

const HELP: &str = "the ZX81 has no apostrophe: use double quotes for a string and another PRINT \
    for a new line, or start a comment with a space before the apostrophe";

/// An error if the comment that follows `plain` in `entry` is surely more to print, and a warning
/// if it may be. `codes` are those of `plain`.
pub fn check(
    entry: &Text,
    plain: &Text,
    codes: &[u8],
    names: &Names,
) -> Result<Option<Diagnostic>, Diagnostic> {
    let end = plain.text.len();
    let at = entry.offset_at(plain.origin(end..end).end);
    let (before, comment) = entry.text.split_at(at);
    let Some(comment) = comment.strip_prefix('\'').map(str::trim_end) else {
        return Ok(None);
    };
    if !codes.iter().any(|code| [PRINT, LPRINT].contains(code)) {
        return Ok(None);
    }
    let items = format!("PRINT {}", comment.replace('\'', ";"));
    let are_items = text::tokens(&items).is_ok_and(|codes| editor::accept(&codes).is_ok())
        && names.knows_all_in(&items);
    let wants_item = matches!(
        codes.last(),
        Some(&(PRINT | LPRINT | code::SEMICOLON | code::COMMA))
    );
    let is_string = wants_item && comment.trim_end_matches([';', ',']).ends_with('\'');
    let has_quote = comment.trim_start_matches(['\'', ' ']).starts_with('"');
    let is_glued = !before.ends_with(char::is_whitespace);
    let fault = |cause| entry.fault(cause, at..at + 1).help(HELP);
    if is_string || (is_glued && (are_items || has_quote)) || (are_items && has_quote) {
        Err(fault(
            "this would start a comment, but it seems to be a part of the PRINT",
        ))
    } else {
        Ok(are_items.then(|| fault("this starts a comment, but it may be a part of the PRINT")))
    }
}
