//! What F1 says of the ZX81.

use crate::help::Section;
use crate::input::Key;
use recomp81_basic::code;
use recomp81_basic::tape::Tape;
use recomp81_zx81::{Keys, shifted_code};

const ARROWS: &str = "The arrows press 5, 6, 7 and 8, and Tab presses 0.";
const ANSWERS: &str = "Type each answer, and press Enter.";
pub const JOYSTICK: &str = "The arrows and Tab are also a ZXpand's joystick.";

const KEYBOARD: &str = r#"1     2      3    4    5     6    7  8     9     0
EDIT  AND    THEN TO   left  down up right GRAPH RUBOUT

Q     W      E    R    T     Y    U  I     O     P
""    OR     STEP <=   <>    >=   $  (     )     "

A     S      D    F    G     H    J  K     L     ENTER
STOP  LPRINT SLOW FAST LLIST **   -  +     =     FUNC

SHIFT Z      X    C    V     B    N  M     .     SPACE
      :      ;    ?    /     *    <  >     ,     £"#;

const NOTES: &str = r#"
Under each key is what it gives with SHIFT. In a window you can click either. On your own keyboard, type signs as it has them, and spell keywords out.

Backspace is RUBOUT. Esc is BREAK, which stops the program; Enter then carries on. At a report you can type a command, such as LIST or SAVE "X", or a numbered line."#;

/// How to play a `program` that names no keys, going by how it might read them.
pub fn usual_controls(program: &[u8]) -> Option<&'static str> {
    let tape = Tape::from_bytes(program).ok()?;
    let mut advice = None;
    for line in tape.lines() {
        let mut codes = line.text.iter();
        while let Some(&token) = codes.next() {
            match token {
                code::INKEY | code::PEEK | code::USR => return Some(ARROWS),
                code::INPUT => advice = Some(ANSWERS),
                code::REM => break,
                // The five bytes of a number's value are no tokens.
                code::NUMBER => _ = codes.nth(4),
                _ => {}
            }
        }
    }
    advice
}

/// What is drawn at `column`, if `line` is a row of the keyboard. A key takes in the gap after it,
/// up to the column before the next.
pub fn button(line: &str, column: usize) -> Option<Key> {
    const WIDEST: usize = "LPRINT".len();
    KEYBOARD.lines().find(|&row| row == line)?;
    let mut start = 0;
    let legends = line.split(' ').map(|legend| {
        let own = start;
        start += legend.chars().count() + 1;
        (own, legend)
    });
    let legends = legends.filter(|&(start, legend)| !legend.is_empty() && start <= column + 1);
    let (_, legend) = (legends.last()).filter(|&(start, _)| column < start + WIDEST)?;
    let key = match legend {
        "ENTER" => Key::Enter,
        "SPACE" => Key::Character(' '),
        "RUBOUT" => Key::Backspace,
        "left" => Key::Left,
        "down" => Key::Down,
        "up" => Key::Up,
        "right" => Key::Right,
        // The player's editor has no modes.
        "SHIFT" | "EDIT" | "GRAPH" | "FUNC" => return None,
        "\"\"" => Key::Shifted('Q'),
        _ => match legend.parse() {
            Ok(character) => Key::Character(character),
            Err(_) => Key::Shifted(
                Keys::LEGENDS
                    .chars()
                    .find(|&key| shifted_code(key).and_then(code::keyword) == Some(legend))?,
            ),
        },
    };
    Some(key)
}

pub fn keyboard() -> Section {
    Section {
        heading: "The ZX81's keyboard".into(),
        lines: Vec::from_iter(KEYBOARD.lines().chain(NOTES.lines()).map(String::from)),
    }
}
