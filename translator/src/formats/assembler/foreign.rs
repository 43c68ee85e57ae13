//! Recognises source that needs another assembler's includes, conditionals or macros.
//!
//! Only lines that have an error are looked at, so a label may still be called `repeat` or `else`.

use super::Target;
use super::statement::{Statement, starts_with_action};
use super::word::name_at_start;
use crate::formats::diagnostic::Diagnostic;
use std::collections::BTreeSet;

/// As pasmo, sjasmplus, z88dk and TASM spell them, less any `.` or `#`.
const DIRECTIVES: &str = "\
    include incbin binary insert inchob inctrd includelua \
    if ifn ifdef ifndef ifused ifnused else elseif elif elifdef elifndef endif assert error \
    macro endm exitm local define defcont defarray undef undefine defl \
    rept repeat reptc repti irp irpc dup edup endr while endw lua endlua \
    module endmod endmodule proc endp section public extern global xdef xref defc \
    struct ends defvars defgroup \
    device output savebin savesna savetap align phase dephase disp ent";
/// Those that may follow the name that they define.
const DEFINITIONS: [&str; 3] = ["macro", "struct", "defl"];

const HELP: &str = "assemble this with your own assembler, and give recomp81 the tape or image, \
    with that assembler's symbol file as `--symbols FILE` (or `symbols` in game.toml)";

/// The first such directive in a line that has one of `errors`, which are in order.
pub fn first_directive(
    target: &dyn Target,
    text: &str,
    statements: &[Statement],
    errors: &[Diagnostic],
) -> Option<Diagnostic> {
    errors.first()?;
    let operands = statements.iter().flat_map(|statement| &statement.operands);
    let used = BTreeSet::from_iter(operands.flatten().map(|token| token.text));
    let mut end = 0;
    text.split_inclusive('\n').find_map(|line| {
        let start = end;
        end += line.len();
        let next_error = errors.partition_point(|error| error.span.start < start);
        errors
            .get(next_error)
            .filter(|error| error.span.start < end)?;
        let rest = directive_in(target, line, &used)?;
        let (word, at) = (word_at_start(rest), end - rest.len());
        let cause = format!(
            "recomp81's assembler does not have `{word}`: \
             it has no includes, conditionals, macros or modules"
        );
        Some(Diagnostic::new(cause, at..at + word.len()).help(HELP))
    })
}

/// The rest of `line` from its directive on. A name that is `used` in an operand is a label.
fn directive_in<'a>(target: &dyn Target, line: &'a str, used: &BTreeSet<&str>) -> Option<&'a str> {
    let is_directive = |text| DIRECTIVES.split(' ').any(|name| name == bare(text));
    let from_first = line.trim_start();
    let first = word_at_start(from_first);
    let from_second = from_first[first.len()..].trim_start();
    if let Some(after_colon) = from_second.strip_prefix(':') {
        return Some(after_colon.trim_start()).filter(|rest| is_directive(rest));
    }
    let is_label = used.contains(first) || starts_with_action(target, from_second);
    if is_directive(from_first) && (!is_label || first.starts_with('#')) {
        return Some(from_first);
    }
    let is_in_first_column = from_first.len() == line.len();
    let is_definition = DEFINITIONS.contains(&&*bare(from_second));
    let follows_a_name = match starts_with_action(target, first) {
        true => is_in_first_column && is_definition,
        false => is_in_first_column || is_definition,
    };
    (follows_a_name && is_directive(from_second)).then_some(from_second)
}

/// The name that starts `text`, with any `#`.
fn word_at_start(text: &str) -> &str {
    let mark = usize::from(text.starts_with('#'));
    &text[..mark + name_at_start(&text[mark..]).map_or(0, str::len)]
}

fn bare(text: &str) -> String {
    let word = word_at_start(text).trim_start_matches(['.', '#']);
    word.to_ascii_lowercase()
}
