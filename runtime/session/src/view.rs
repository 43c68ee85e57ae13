//! What a front end is to show.

use crate::picture::Picture;

/// One place of the screen, as a terminal shows it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    pub character: char,
    pub is_inverse: bool,
    /// None for black on white.
    pub colours: Option<CellColours>,
}

/// Each is red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellColours {
    pub ink: [u8; 3],
    pub paper: [u8; 3],
}

#[derive(Clone, PartialEq, Eq)]
pub struct View {
    pub picture: Picture,
    /// The same screen as rows of characters.
    pub cells: Vec<Vec<Cell>>,
    /// What has just happened, or what the player is doing.
    pub notice: Option<String>,
    /// What the machine's screen means.
    pub caption: Option<String>,
    /// A page that is shown in place of the screen.
    pub help: Option<Vec<String>>,
}

/// Lines of at most `width` characters, none of which can command a terminal.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let lines = textwrap::wrap(text, width.max(1));
    Vec::from_iter(lines.iter().map(|line| line.replace(char::is_control, " ")))
}
