//! Rewrites each dialect's markup, and labels, in the one notation that the tokeniser reads.

use super::entries::Text;
use super::{Dialect, eighty_one, zmakebas};
use crate::formats::assembler::{Lookup, name_at_start};
use crate::formats::diagnostic::Diagnostic;
use recomp81_basic::code::{self, INVERSE, KEYWORDS, QUOTE};
use recomp81_basic::notation;
use recomp81_basic::text::{self, Token};
use std::cell::Cell;
use std::collections::BTreeMap;

/// Codes 1 to 10, and 128 to 138.
const UNICODE_GRAPHICS: [(u8, &str); 2] = [
    (1, "▘▝▀▖▌▞▛▒\u{1FB8F}\u{1FB8E}"),
    (INVERSE, "█▟▙▄▜▐▚▗\u{1FB90}\u{1FB91}\u{1FB92}"),
];
/// All the memory that a program can lie in.
const LONGEST_LINE: usize = 48 << 10;
/// The characters of `\HH`.
const ESCAPE_LENGTH: usize = 3;

/// What some text stands for, and the text after it.
type Piece<'a> = (String, &'a str);

pub struct Markup<'a> {
    dialect: Dialect,
    /// The line that each of the listing's own labels marks.
    lines: BTreeMap<&'a str, u16>,
    /// The names in a game's assembly.
    assembly: Option<Lookup<'a>>,
    /// The size of all `[!block=N]`s so far. Its limit stops a short file from expanding hugely.
    reserved: Cell<u16>,
}

/// What rewriting takes out of a statement.
#[derive(Default)]
pub struct Asides<'a> {
    pub comments: Vec<&'a str>,
    /// Each name that became digits, by the place of its `@` in the file.
    pub names: BTreeMap<usize, &'a str>,
}

impl<'a> Markup<'a> {
    pub fn new(
        dialect: Dialect,
        lines: BTreeMap<&'a str, u16>,
        assembly: Option<Lookup<'a>>,
    ) -> Self {
        Self {
            dialect,
            lines,
            assembly,
            reserved: Cell::new(0),
        }
    }

    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    pub fn line_labels(&self) -> &BTreeMap<&'a str, u16> {
        &self.lines
    }
}

impl Markup<'_> {
    /// Starts the count of blocks again, for another pass over the same lines.
    pub fn forget_blocks(&self) {
        self.reserved.set(0);
    }

    /// Rewrites `rest`, which ends `entry`.
    pub fn rewrite(&self, entry: &Text, rest: &str) -> Result<Text, Diagnostic> {
        Ok(self.rewrite_with_asides(entry, rest)?.0)
    }

    pub fn rewrite_with_asides<'a>(
        &self,
        entry: &Text,
        mut rest: &'a str,
    ) -> Result<(Text, Asides<'a>), Diagnostic> {
        let mut asides = Asides::default();
        let start = entry.offset_of(rest);
        let mut plain = Text::empty_at(entry.origin(start..start).start);
        while let Some(first) = rest.chars().next() {
            let start = entry.offset_of(rest);
            let fault = |cause| entry.fault(cause, start..start + first.len_utf8());
            if first == '\'' {
                if is_outside_literals(&plain.text) {
                    asides.comments.push(&rest[1..]);
                    break;
                }
                return Err(fault("the ZX81 has no apostrophe".into()));
            }
            let (piece, after) = self.piece(first, rest).map_err(fault)?;
            let span = entry.origin(start..entry.offset_of(after));
            // USR16514 would be a variable.
            let is_label = first == '@' && !piece.starts_with('\\');
            if is_label && plain.text.ends_with(|c: char| c.is_ascii_alphanumeric()) {
                plain.push(" ", span.clone());
            }
            let written = &rest[..rest.len() - after.len()];
            // A negative value is in brackets, where its digits alone are not what the name means.
            if is_label && !piece.starts_with('(') {
                asides.names.insert(span.start, &written[1..]);
            }
            let note = written.strip_prefix("[#").filter(|_| piece.is_empty());
            asides
                .comments
                .extend(note.and_then(|note| note.strip_suffix(']')));
            plain.push(&piece, span);
            if plain.text.len() > LONGEST_LINE * ESCAPE_LENGTH {
                return Err(fault("the line is longer than all of memory".into()));
            }
            rest = after;
        }
        Ok((plain, asides))
    }

    /// The tokens of a statement that has been rewritten.
    pub fn tokens(&self, plain: &Text) -> Result<Vec<Token>, Diagnostic> {
        let tokens = text::located_tokens(&plain.text);
        let mut tokens = tokens.map_err(|unknown| unknown_fault(plain, &unknown))?;
        for token in &mut tokens {
            token.code |= self.inversion(&plain.text[token.span.clone()]);
        }
        Ok(tokens)
    }

    /// The codes of rewritten text in which there are no keywords.
    pub fn literal(&self, plain: &Text) -> Result<Vec<u8>, Diagnostic> {
        let capitals = plain.text.to_ascii_uppercase();
        let (mut codes, mut rest) = (Vec::new(), capitals.as_str());
        while !rest.is_empty() {
            let start = plain.offset_of(rest);
            let (code, after) = notation::split_character(rest).ok_or_else(|| {
                unknown_fault(plain, &notation::UnknownCharacter::at(&plain.text, start))
            })?;
            codes.push(code | self.inversion(&plain.text[start..plain.offset_of(after)]));
            rest = after;
        }
        Ok(codes)
    }

    fn inversion(&self, spelling: &str) -> u8 {
        match spelling.as_bytes() {
            [b'a'..=b'z'] if self.dialect.has_inverse_lower_case() => INVERSE,
            _ => 0,
        }
    }

    fn piece<'a>(&self, first: char, text: &'a str) -> Result<Piece<'a>, String> {
        let rest = &text[first.len_utf8()..];
        let own = match self.dialect {
            Dialect::Zmakebas => zmakebas::escape(first, rest),
            Dialect::Zxtoken => eighty_one::escape(first, rest),
            _ => None,
        };
        if let Some((code, after)) = own.or_else(|| Some((unicode_graphic(first)?, rest))) {
            return Ok((escaped(&[code]), after));
        }
        Ok(match first {
            '#' if self.dialect == Dialect::P2txt => {
                return Err(
                    "p2txt writes # for any byte that it cannot show, so this one is lost".into(),
                );
            }
            '|' | '!' => {
                return Err(format!(
                    "{first} is not a ZX81 character; some listers write it for a byte that they cannot show"
                ));
            }
            '#' => ("£".into(), rest),
            '%' if rest.starts_with('#') => ("%£".into(), &rest[1..]),
            '\\' if rest.is_empty() => {
                return Err("the ZX81 has no backslash, and this one does not join the next line, which stands by itself".into());
            }
            '@' if rest.starts_with('@') => (r"\@@".into(), &rest[1..]),
            '@' => self.label(rest)?,
            '[' => {
                let (inside, after) = rest.split_once(']').ok_or("this [ is never closed")?;
                (escaped(&self.bracketed(inside)?), after)
            }
            _ => {
                let after = notation::split_character(text).map(|(_, after)| after);
                let after = after
                    .unwrap_or_else(|| &text[notation::UnknownCharacter::at(text, 0).span.end..]);
                (text[..text.len() - after.len()].into(), after)
            }
        })
    }

    fn label<'a>(&self, text: &'a str) -> Result<Piece<'a>, String> {
        let name = name_at_start(text).ok_or("expected a label's name after @")?;
        let number = match (self.lines.get(name), self.assembly) {
            (Some(line), _) => line.to_string(),
            (None, Some(lookup)) => match lookup(name).map_err(|cause| cause.to_string())? {
                value if value < 0 => format!("({value})"),
                value => value.to_string(),
            },
            (None, None) => return Err(format!("no line has the label @{name}")),
        };
        Ok((number, &text[name.len()..]))
    }

    fn bracketed(&self, inside: &str) -> Result<Vec<u8>, String> {
        let capitals = inside.to_ascii_uppercase();
        let radixes = [("HEX:", 16), ("DEC:", 10), ("BIN:", 2)];
        let block = radixes
            .iter()
            .find_map(|&(name, radix)| Some((capitals.strip_prefix(name)?, radix)));
        let codes = if let Some((list, radix)) = block {
            bytes(list, radix)
        } else if let Some(size) = inside.strip_prefix("!block=") {
            let size = size.parse().map_err(|_| "expected a size up to 65535")?;
            let total = self.reserved.get().checked_add(size);
            self.reserved
                .set(total.ok_or("the blocks up to here are larger than all of memory")?);
            Some(vec![0; size.into()])
        } else if inside.starts_with("!include") {
            return Err("a listing cannot include a file; write its bytes as [HEX:..]".into());
        } else if inside.starts_with('#') {
            Some(Vec::new())
        } else {
            let number = inside
                .parse()
                .ok()
                .filter(|_| self.dialect != Dialect::P2txt);
            let keyword = || Some(KEYWORDS.iter().find(|(_, word)| *word == capitals)?.0);
            let code = number.or_else(keyword).or_else(|| inverse(&capitals));
            code.map(|code| vec![code])
        };
        codes.ok_or_else(|| "expected a byte, a keyword or one character in these brackets".into())
    }
}

fn unknown_fault(plain: &Text, unknown: &notation::UnknownCharacter) -> Diagnostic {
    let fault = plain.fault(unknown, unknown.span.clone());
    if unknown.text.is_ascii() {
        return fault;
    }
    fault.help(
        "if your editor shows another character here, save the file as UTF-8; \
         if ZxToken wrote it, give `--dialect zxtoken`",
    )
}

/// A list of numbers, each of which must fit in a byte.
pub fn bytes(list: &str, radix: u32) -> Option<Vec<u8>> {
    let numbers = list.split(|c: char| c.is_whitespace() || ",;-:/\\".contains(c));
    let numbers = numbers.filter(|number| !number.is_empty());
    numbers
        .map(|number| u8::from_str_radix(number, radix).ok())
        .collect()
}

pub fn unicode_graphic(character: char) -> Option<u8> {
    UNICODE_GRAPHICS.iter().find_map(|(first, shapes)| {
        Some(first + shapes.chars().position(|shape| shape == character)? as u8)
    })
}

fn escaped(codes: &[u8]) -> String {
    String::from_iter(codes.iter().map(|code| format!("\\{code:02X}")))
}

fn is_outside_literals(statement: &str) -> bool {
    text::tokens(statement).is_ok_and(|codes| {
        !codes.contains(&code::REM) && codes.iter().filter(|&&code| code == QUOTE).count() % 2 == 0
    })
}

/// The inverse of the one character that p2txt has put in brackets.
fn inverse(inside: &str) -> Option<u8> {
    let code = match Vec::from_iter(inside.chars())[..] {
        [only] => code::from_char(only).or(unicode_graphic(only))?,
        [',', ','] => 9,
        ['~', '~'] => 10,
        _ => return None,
    };
    Some(code | INVERSE)
}
