//! The ways in which tools write a listing, and how to tell them apart.

use super::entries::Text;
use super::markup::unicode_graphic;
use crate::formats::diagnostic::Diagnostic;

/// A notation for ZX81 listings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "command", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Dialect {
    /// ZXText2P, EightyOne and zx81-bastop: %A is inverse, and letter case does not matter
    Zxtext2p,
    /// zmakebas -p: lower case is inverse
    Zmakebas,
    /// ZxToken: lower case is inverse, and @HH is a byte
    Zxtoken,
    /// p2txt -r: square brackets mark inverse characters
    P2txt,
    /// A transcript: a line with no number is a command, and `> TEXT` answers an INPUT
    Typed,
}

impl Dialect {
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "zxtext2p" => Self::Zxtext2p,
            "zmakebas" => Self::Zmakebas,
            "zxtoken" => Self::Zxtoken,
            "p2txt" => Self::P2txt,
            "typed" => Self::Typed,
            _ => return None,
        })
    }

    pub(super) fn has_inverse_lower_case(self) -> bool {
        matches!(self, Self::Zmakebas | Self::Zxtoken)
    }

    /// The dialect whose own marks are in `lines`, if any are.
    pub(super) fn detect(lines: &[Text]) -> Option<Self> {
        let any = |has_mark: fn(&str) -> bool| lines.iter().any(|line| has_mark(&line.text));
        if any(|line| bracketed(line).any(is_bastop_mark)) {
            Some(Self::Zxtext2p)
        } else if any(has_zmakebas_mark) {
            Some(Self::Zmakebas)
        } else if any(|line| line.contains('%')) {
            Some(Self::Zxtext2p)
        } else if any(has_p2txt_mark) {
            Some(Self::P2txt)
        } else {
            None
        }
    }
}

fn bracketed(line: &str) -> impl Iterator<Item = &str> {
    let opened = line.split('[').skip(1);
    opened.filter_map(|rest| Some(rest.split_once(']')?.0))
}

fn is_bastop_mark(inside: &str) -> bool {
    let is_word = inside.len() > 1 && inside.starts_with(|c: char| c.is_ascii_alphanumeric());
    is_word || inside.starts_with('!')
}

fn has_zmakebas_mark(line: &str) -> bool {
    let is_own = |escape: &str| {
        escape.starts_with(|first| "{|$?()><=+-*/".contains(first))
            || ["!:", "!.", "!'"]
                .iter()
                .any(|grey| escape.starts_with(grey))
    };
    line.contains('`') || line.contains(r"\\") || line.split('\\').skip(1).any(is_own)
}

fn has_p2txt_mark(line: &str) -> bool {
    let is_letter = |inside: &str| matches!(inside.as_bytes(), [b'A'..=b'Z']);
    bracketed(line).any(is_letter) || line.contains(|c| unicode_graphic(c).is_some())
}

/// A warning if there is lower case in strings and nowhere else, as it may mean inverse letters.
pub fn doubt_about_case(lines: &[Text]) -> Option<Diagnostic> {
    let mut first = None;
    for line in lines {
        let mut is_quoted = false;
        for (at, character) in line.text.char_indices() {
            is_quoted ^= character == '"';
            let is_hex = || line.text[..at].chars().rev().take(2).any(|c| c == '\\');
            if character.is_ascii_lowercase() && !is_hex() {
                if !is_quoted {
                    return None;
                }
                let cause = "lower case is read as capitals, but some tools mean inverse by it";
                first.get_or_insert_with(|| line.fault(cause, at..at + 1));
            }
        }
    }
    Some(first?.help("say which with `--dialect zxtext2p` or `--dialect zmakebas`"))
}

/// A warning if `#` comes before two hex digits, as some people write a code so.
pub fn doubt_about_hash(lines: &[Text]) -> Option<Diagnostic> {
    let mut statements = lines.iter().filter(|line| !line.is_directive());
    statements.find_map(|line| {
        let (at, digits) = line.text.match_indices('#').find_map(|(at, _)| {
            let digits = line.text.get(at + 1..at + 3)?;
            let is_hex = digits.chars().all(|c| c.is_ascii_hexdigit());
            (is_hex && !line.text[..at].ends_with(r"\#")).then_some((at, digits))
        })?;
        let cause = format!("this is read as £{digits}, but the code {digits} in hex may be meant");
        let help = r"write \ in place of # for a code, or £ for the pound sign";
        Some(line.fault(cause, at..at + 3).help(help))
    })
}
