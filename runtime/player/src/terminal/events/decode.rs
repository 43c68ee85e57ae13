//! Turns the bytes that a Unix terminal sends into events.
//!
//! crossterm's parser drops two fields of the kitty keyboard protocol: the key's place on a US
//! keyboard, without which a Cyrillic layout has no Ctrl+Q, and the text that a dead key composed.
//! See <https://sw.kovidgoyal.net/kitty/keyboard-protocol/>.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use recomp81_session::Command;
use std::ops::{ControlFlow, RangeInclusive};

const ESC: u8 = 0x1B;
const PASTE_START: &[u8] = b"\x1B[200~";
const PASTE_END: &[u8] = b"\x1B[201~";
/// Far more than a key takes, and more than a session accepts as a paste.
const LONGEST_SEQUENCE: usize = 256;
const LONGEST_PASTE: usize = 1 << 20;
/// The kitty protocol numbers the keys that have no character within this private use area.
const FUNCTIONAL_KEYS: RangeInclusive<u32> = 0xE000..=0xF8FF;
const KEYPAD_0: u32 = 57399;

#[derive(Default)]
pub struct Decoder {
    unfinished: Vec<u8>,
}

impl Decoder {
    pub fn push(&mut self, byte: u8) -> Option<Event> {
        let bytes = &mut self.unfinished;
        if bytes.starts_with(PASTE_START) {
            if bytes.len() == LONGEST_PASTE {
                bytes.remove(LONGEST_PASTE - PASTE_END.len());
            }
        } else if byte == ESC && !bytes.is_empty() {
            let escape = self.pause();
            self.unfinished = vec![ESC];
            return escape;
        }
        bytes.push(byte);
        let event = decode(bytes).break_value()?;
        bytes.clear();
        event
    }

    /// No more bytes have come, so an ESC is the key and not the start of a sequence.
    pub fn pause(&mut self) -> Option<Event> {
        (self.unfinished == [ESC]).then(|| {
            self.unfinished.clear();
            Event::Key(KeyCode::Esc.into())
        })
    }
}

/// Continues while `bytes` are unfinished, and then gives their event, if they have one.
fn decode(bytes: &[u8]) -> ControlFlow<Option<Event>> {
    use ControlFlow::{Break, Continue};
    let key = |code: Option<KeyCode>| Break(code.map(|code| Event::Key(code.into())));
    if let Some(pasted) = bytes.strip_prefix(PASTE_START) {
        return match pasted.strip_suffix(PASTE_END) {
            Some(text) => Break(Some(Event::Paste(String::from_utf8_lossy(text).into()))),
            None => Continue(()),
        };
    }
    match bytes {
        [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => Continue(()),
        // The Linux console's first five function keys.
        [ESC, b'[', b'[', last @ b'A'..=b'E'] => key(Some(KeyCode::F(last - b'A' + 1))),
        [ESC, b'O', last] => key(lettered_key(*last)),
        [ESC, b'[', .., b' '..=b'?'] if bytes.len() < LONGEST_SEQUENCE => Continue(()),
        [ESC, b'[', fields @ .., last] => {
            Break(control_sequence(&String::from_utf8_lossy(fields), *last))
        }
        // ESC before a character is Alt, which changes nothing here.
        [ESC, rest @ ..] => decode(rest),
        [b'\r' | b'\t' | 0x7F] => key(numbered_key(bytes[0].into())),
        [control @ 0..b' '] => {
            let letter = KeyCode::Char(char::from(control + b'@').to_ascii_lowercase());
            Break(Some(Event::Key(KeyEvent::new(
                letter,
                KeyModifiers::CONTROL,
            ))))
        }
        _ => match str::from_utf8(bytes) {
            Err(error) if error.error_len().is_none() => Continue(()),
            text => key(text
                .ok()
                .and_then(|text| text.chars().next().map(KeyCode::Char))),
        },
    }
}

/// A key is `CSI key:shifted:position ; modifiers:kind ; text LAST`, and any part may be left out.
fn control_sequence(fields: &str, last: u8) -> Option<Event> {
    let parts = |field| fields.split(';').nth(field).unwrap_or("").split(':');
    let number = |field, part| parts(field).nth(part)?.parse::<u32>().ok();
    let character = |field, part| char::from_u32(number(field, part)?);

    let bits = number(1, 0).unwrap_or(1).saturating_sub(1);
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::SHIFT, bits & 1 != 0);
    modifiers.set(KeyModifiers::ALT, bits & 2 != 0);
    modifiers.set(KeyModifiers::CONTROL, bits & 4 != 0);
    let kind = match number(1, 1) {
        Some(2) => KeyEventKind::Repeat,
        Some(3) => KeyEventKind::Release,
        _ => KeyEventKind::Press,
    };
    let code = match last {
        b'I' => return Some(Event::FocusGained),
        b'O' => return Some(Event::FocusLost),
        // Text from an input method has no key, and so no release.
        b'u' if number(0, 0)? == 0 => {
            let text = parts(2).filter_map(|part| char::from_u32(part.parse().ok()?));
            return Some(Event::Paste(text.collect()));
        }
        b'u' => match numbered_key(number(0, 0)?)? {
            KeyCode::Char(key) if modifiers.contains(KeyModifiers::CONTROL) => {
                KeyCode::Char(Command::control_letter(key, character(0, 2)))
            }
            KeyCode::Char(key) => {
                let shifted = character(0, 1).filter(|_| modifiers.contains(KeyModifiers::SHIFT));
                let key = shifted.unwrap_or(key);
                // A release has no text, and must still name the same key under Caps Lock.
                let text = character(2, 0).filter(|text| !text.eq_ignore_ascii_case(&key));
                KeyCode::Char(text.unwrap_or(key))
            }
            other => other,
        },
        b'~' => tilde_key(number(0, 0)?.try_into().ok()?)?,
        _ => lettered_key(last)?,
    };
    Some(Event::Key(KeyEvent::new_with_kind(code, modifiers, kind)))
}

fn numbered_key(number: u32) -> Option<KeyCode> {
    use KeyCode::*;
    const KEYPAD_SIGNS: &[u8] = b"0123456789./*-+\r=,";
    const KEYPAD_KEYS: [KeyCode; 10] = [
        Left, Right, Up, Down, PageUp, PageDown, Home, End, Insert, Delete,
    ];
    if FUNCTIONAL_KEYS.contains(&number) {
        let signs = KEYPAD_SIGNS
            .iter()
            .filter_map(|&sign| numbered_key(sign.into()));
        let place = number.checked_sub(KEYPAD_0);
        let key = place.and_then(|place| signs.chain(KEYPAD_KEYS).nth(place as usize));
        return Some(key.unwrap_or(Null));
    }
    Some(match char::from_u32(number)? {
        '\r' => Enter,
        '\t' => Tab,
        '\x1B' => Esc,
        '\x7F' => Backspace,
        character => Char(character),
    })
}

fn tilde_key(number: u8) -> Option<KeyCode> {
    const FUNCTION_KEYS: [u8; 12] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];
    Some(match number {
        1 | 7 => KeyCode::Home,
        4 | 8 => KeyCode::End,
        3 => KeyCode::Delete,
        _ => KeyCode::F(FUNCTION_KEYS.iter().position(|&own| own == number)? as u8 + 1),
    })
}

fn lettered_key(letter: u8) -> Option<KeyCode> {
    Some(match letter {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'P'..=b'S' => KeyCode::F(letter - b'P' + 1),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::keys::meaning;
    use recomp81_session::Key::{self, *};

    fn events(bytes: impl AsRef<[u8]>) -> Vec<Event> {
        let mut decoder = Decoder::default();
        let mut events = Vec::from_iter(bytes.as_ref().iter().flat_map(|&byte| decoder.push(byte)));
        events.extend(decoder.pause());
        events
    }

    fn keys(bytes: impl AsRef<[u8]>) -> Vec<Key> {
        let keys = events(bytes)
            .into_iter()
            .flat_map(|event| event.as_key_event());
        keys.map(meaning).collect()
    }

    #[test]
    fn ctrl_commands_work_in_any_layout() {
        for (sequence, command) in [
            ("\x1B[1081::113;5u", Some(super::Command::Quit)),
            ("\x1B[1089::99;5u", Some(super::Command::Quit)),
            // With Caps Lock and Num Lock.
            ("\x1B[1099::115;197u", Some(super::Command::SaveState)),
            // Greek, and then French.
            ("\x1B[59::113;5u", Some(super::Command::Quit)),
            ("\x1B[113::97;5u", Some(super::Command::Quit)),
            ("\x1B[97::113;5u", None),
            ("\x1B[108;5u", Some(super::Command::LoadState)),
            ("\x11", Some(super::Command::Quit)),
        ] {
            assert_eq!(
                keys(sequence),
                [command.map_or(Other, Key::Command)],
                "{sequence:?}"
            );
        }
        assert_eq!(keys("\x1B[1081::113u"), [Character('й')]);
    }

    #[test]
    fn shifted_and_composed_characters_are_typed() {
        let typed = keys("\x1B[50:34;2u\x1B[32;;34u\x1B[97;65;65u\x1B[57400u£\x1Bx");
        assert_eq!(typed, ['"', '"', 'a', '1', '£', 'x'].map(Character));
        assert_eq!(events("\x1B[0;;34:97u"), [Event::Paste("\"a".into())]);
    }

    #[test]
    fn each_terminals_names_for_the_keys_are_read() {
        let function = |number| Key::Command(super::Command::on_function_key(number).unwrap());
        for (key, names) in [
            (Up, &["\x1B[A", "\x1BOA", "\x1B[1;1:1A", "\x1B[57419u"][..]),
            (Home, &["\x1B[H", "\x1B[1~", "\x1B[7~", "\x1B[57423u"]),
            (Enter, &["\r", "\n", "\x1B[13u", "\x1B[57414u"]),
            (Backspace, &["\x7F", "\x08", "\x1B[127u"]),
            (Delete, &["\x1B[3~", "\x1B[57426u"]),
            (Escape, &["\x1B", "\x1B[27u"]),
            (Fire, &["\t", "\x1B[9u"]),
            (function(1), &["\x1BOP", "\x1B[P", "\x1B[11~", "\x1B[[A"]),
            (function(6), &["\x1B[17~"]),
            (function(12), &["\x1B[24;2~"]),
            (Other, &["\x1B[57441;2u", "\0"]),
        ] {
            names
                .iter()
                .for_each(|name| assert_eq!(keys(name), [key], "{name:?}"));
        }
        assert_eq!(keys("\x1B\x1B[D"), [Escape, Left]);
        assert!(events("\x1B[97;1:3u")[0].is_key_release());
        assert_eq!(events("\x1B[O"), [Event::FocusLost]);
    }

    #[test]
    fn a_paste_is_text_whatever_it_holds_and_its_length_is_bounded() {
        let pasted = |text: &str| events(format!("\x1B[200~{text}\x1B[201~"));
        assert_eq!(pasted("£\x11\x1B[A"), [Event::Paste("£\x11\x1B[A".into())]);
        let long = pasted(&"x".repeat(LONGEST_PASTE + 99));
        assert!(matches!(&long[..], [Event::Paste(text)] if text.len() < LONGEST_PASTE));
    }

    #[test]
    fn keys_work_again_after_rubbish() {
        let endless = format!("\x1B[{}", "9;".repeat(999));
        for rubbish in [
            b"\xFF\xC3",
            b"\x1B[",
            &b"\x1B[99999999999u"[..],
            endless.as_bytes(),
        ] {
            assert_eq!(keys([rubbish, b"\x1B[B"].concat()).last(), Some(&Down));
        }
    }
}
