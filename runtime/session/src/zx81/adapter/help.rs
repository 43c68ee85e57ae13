//! What F1 says of the ZX81.

use crate::help::Section;

pub const USUAL_CONTROLS: &str = "The arrows press 5, 6, 7 and 8, and Tab presses 0.";
pub const JOYSTICK: &str = "The arrows and Tab are also a ZXpand's joystick.";

const KEYBOARD: &str = r#"1     2      3    4    5     6    7  8     9     0
EDIT  AND    THEN TO   left  down up right GRAPH RUBOUT

Q     W      E    R    T     Y    U  I     O     P
""    OR     STEP <=   <>    >=   $  (     )     "

A     S      D    F    G     H    J  K     L     ENTER
STOP  LPRINT SLOW FAST LLIST **   -  +     =     FUNC

SHIFT Z      X    C    V     B    N  M     .     SPACE
      :      ;    ?    /     *    <  >     ,     £

Under each key is what it gives with SHIFT. Here you type signs as your own keyboard has them, and spell keywords out. Enter is NEWLINE, Backspace is RUBOUT, and Esc is BREAK, which stops the program.

At a report, type a command such as CONT, LIST or SAVE "X", or a numbered line."#;

pub fn keyboard() -> Section {
    Section {
        heading: "The ZX81's keyboard".into(),
        lines: KEYBOARD.lines().map(String::from).collect(),
    }
}
