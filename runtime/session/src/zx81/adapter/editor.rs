//! The line that is typed at an INPUT or a report. Keywords are spelt out, as in a listing.

use crate::input::Key;
use crate::zx81::screen::{COLUMNS, CURSOR, ROWS};
use recomp81_basic::code::{self, INVERSE, QUOTE, QUOTE_IMAGE};
use recomp81_basic::{notation, text};
use recomp81_zx81::{Status, Wanted};

const ERROR_MARKER: u8 = code::from_char('S').unwrap() | INVERSE;
/// A screenful, less the cursor, the marker and two quotes.
const LONGEST: usize = COLUMNS * ROWS - 4;

/// What the machine waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prompt {
    Number,
    Text,
    /// At a report: a command, or a numbered line.
    Command,
}

impl Prompt {
    /// None unless the machine waits for a line.
    pub fn of(status: Status) -> Option<Self> {
        match status {
            Status::Input(Wanted::Number) => Some(Self::Number),
            Status::Input(Wanted::Text) => Some(Self::Text),
            Status::Report(_) => Some(Self::Command),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Editor {
    line: Vec<u8>,
    cursor: usize,
    /// Where the line was found wrong, until the next key.
    error: Option<usize>,
}

impl Editor {
    pub fn is_empty(&self) -> bool {
        self.line.is_empty()
    }

    pub fn is_blank(&self) -> bool {
        self.line.iter().all(|&own| own == code::SPACE)
    }

    pub fn is_number(&self) -> bool {
        !self.is_empty() && self.line.iter().all(|&own| code::is_digit(own))
    }

    pub fn edit(&mut self, key: Key) {
        self.error = None;
        let length = self.line.len();
        match key {
            Key::Character(character) if length < LONGEST => {
                if let Some(code) = code::from_char(character.to_ascii_uppercase()) {
                    self.line.insert(self.cursor, code);
                    self.cursor += 1;
                }
            }
            Key::Backspace if self.cursor > 0 => {
                self.cursor -= 1;
                self.line.remove(self.cursor);
            }
            Key::Delete if self.cursor < length => {
                self.line.remove(self.cursor);
            }
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right => self.cursor = length.min(self.cursor + 1),
            Key::Shifted('0') => self.edit(Key::Backspace),
            Key::Shifted('5') => self.edit(Key::Left),
            Key::Shifted('8') => self.edit(Key::Right),
            Key::Shifted(legend) => {
                let spelling = recomp81_zx81::shifted_code(legend).and_then(spelling);
                for character in spelling.unwrap_or_default().chars() {
                    self.edit(Key::Character(character));
                }
            }
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = length,
            _ => {}
        }
    }

    /// Offers the line to `answer`, which may refuse it with the offset of the fault. Returns
    /// whether it was taken; if not, it stays for the player to mend.
    pub fn submit(
        &mut self,
        prompt: Prompt,
        answer: impl FnOnce(&[u8]) -> Result<(), usize>,
    ) -> bool {
        let (codes, starts): (Vec<_>, Vec<_>) = encode(&self.line, prompt).into_iter().unzip();
        let Err(offset) = answer(&codes) else {
            *self = Self::default();
            return true;
        };
        self.error = Some(starts.get(offset).copied().unwrap_or(self.line.len()));
        false
    }

    /// The line as the ZX81 shows it, with its cursor and any marker.
    pub fn shown(&self, prompt: Prompt) -> Vec<u8> {
        let mut codes = self.line.clone();
        codes.insert(self.cursor, CURSOR);
        if let Some(error) = self.error {
            codes.insert(error + usize::from(error >= self.cursor), ERROR_MARKER);
        }
        match prompt {
            Prompt::Number | Prompt::Command => codes,
            Prompt::Text => [&[QUOTE], &codes[..], &[QUOTE]].concat(),
        }
    }
}

/// What to type for a character or a keyword. The keys that change the ZX81's mode have nothing.
fn spelling(code: u8) -> Option<String> {
    Some(match code::keyword(code) {
        _ if code == QUOTE_IMAGE => "\"\"".into(),
        Some(word) if word.contains(char::is_alphabetic) => format!(" {word} "),
        Some(signs) => signs.into(),
        None => code::to_char(code)?.into(),
    })
}

/// The codes of the answer, each with the place in `line` where its letters start.
fn encode(line: &[u8], prompt: Prompt) -> Vec<(u8, usize)> {
    if matches!(prompt, Prompt::Text) {
        let inside_quotes = |&code| if code == QUOTE { QUOTE_IMAGE } else { code };
        return line.iter().map(inside_quotes).zip(0..).collect();
    }
    let is_command = prompt == Prompt::Command;
    // Every code that can be typed is shown as one character, which can be read back.
    let letters = notation::show(line);
    let statement =
        letters.trim_start_matches(|c: char| is_command && (c == ' ' || c.is_ascii_digit()));
    let start = letters.len() - statement.len();
    let number = line[..start]
        .iter()
        .copied()
        .zip(0..)
        .filter(|&(code, _)| code != code::SPACE);
    let tokens = text::located_tokens(statement).unwrap_or_default();
    let place = |token: &text::Token| {
        (
            token.code,
            start + statement[..token.span.start].chars().count(),
        )
    };
    number.chain(tokens.iter().map(place)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str) -> Editor {
        let mut editor = Editor::default();
        text.chars().for_each(|c| editor.edit(Key::Character(c)));
        editor
    }

    fn shown(editor: &Editor, prompt: Prompt) -> String {
        notation::show(&editor.shown(prompt))
    }

    #[test]
    fn letters_become_capitals_and_unknown_characters_are_left_out() {
        assert_eq!(shown(&typed("a£é%b"), Prompt::Text), "\"A£B%L\"");
    }

    #[test]
    fn a_shifted_key_types_its_legend() {
        let mut editor = typed("A");
        "WKR1\nO05"
            .chars()
            .for_each(|legend| editor.edit(Key::Shifted(legend)));
        assert_eq!(shown(&editor, Prompt::Number), "A OR +<%L=");
    }

    #[test]
    fn the_cursor_stays_inside_the_line() {
        use Key::*;
        let mut editor = typed("1234");
        for key in [
            Right, Delete, Backspace, Home, Left, Backspace, Delete, Right,
        ] {
            editor.edit(key);
        }
        assert_eq!(shown(&editor, Prompt::Number), "2%L3");
    }

    #[test]
    fn a_refused_line_is_kept_and_marked_until_the_next_key() {
        let mut editor = typed("pi)2");
        assert!(!editor.submit(Prompt::Number, |_| Err(1)));
        assert_eq!(shown(&editor, Prompt::Number), "PI%S)2%L");
        editor.edit(Key::Backspace);
        assert_eq!(shown(&editor, Prompt::Number), "PI)%L");
    }

    #[test]
    fn keywords_are_found_in_numbers_but_not_in_text() {
        let line = typed("pi\"").line;
        assert_eq!(encode(&line[..2], Prompt::Number), [(code::PI, 0)]);
        assert_eq!(
            encode(&line, Prompt::Text)[1..],
            [(line[1], 1), (QUOTE_IMAGE, 2)]
        );
    }
}
