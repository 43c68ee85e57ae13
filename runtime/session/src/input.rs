//! The player's keyboard and mouse, as front ends report it.

use crate::command::Command;

/// What a key means in the player's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Character(char),
    /// The SHIFT of a ZX81's keyboard that is drawn on the screen.
    Shift,
    /// That SHIFT with the key that has this legend, where `\n` is NEWLINE.
    Shifted(char),
    Enter,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Fire,
    Home,
    End,
    Escape,
    Command(Command),
    Other,
}

/// What a joystick has. A game says which of its machine's keys each one presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameControl {
    Left,
    Right,
    Up,
    Down,
    Fire,
}

impl GameControl {
    const ALL: [Self; 5] = [Self::Left, Self::Right, Self::Up, Self::Down, Self::Fire];

    /// The one that game.toml calls `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|control| control.name() == name)
    }

    /// Each of a game's `controls` that names one, with the machine's key that it presses.
    pub(crate) fn bindings<'a>(
        controls: &'a [(&'a str, &'a str)],
    ) -> impl Iterator<Item = (Self, &'a str)> {
        (controls.iter()).filter_map(|&(name, key)| Some((Self::named(name)?, key)))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
            Self::Fire => "fire",
        }
    }
}

impl From<GameControl> for Key {
    fn from(control: GameControl) -> Self {
        match control {
            GameControl::Left => Self::Left,
            GameControl::Right => Self::Right,
            GameControl::Up => Self::Up,
            GameControl::Down => Self::Down,
            GameControl::Fire => Self::Fire,
        }
    }
}

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub key: Key,
    /// The digit or letter that a US keyboard has in the same place.
    pub position: Option<char>,
    pub shifted: bool,
}

impl Stroke {
    /// The `position` of the key that browsers and winit call `code`, as in `Digit5` and `KeyA`.
    pub fn position_of(code: &str) -> Option<char> {
        let legend = code.strip_prefix("Digit").or(code.strip_prefix("Key"))?;
        legend.parse().ok()
    }

    /// What the key may stand for as a game's control, best first.
    ///
    /// The top row is digits even where the layout needs Shift for them, as the French does. The
    /// position also serves for letters that the machine lacks, such as Cyrillic ones.
    pub fn controls(self) -> impl Iterator<Item = Key> {
        let position = self.position.map(Key::Character);
        let is_digit = !self.shifted && self.position.is_some_and(|c| c.is_ascii_digit());
        let digit = position.filter(|_| is_digit);
        [digit, Some(self.key), position].into_iter().flatten()
    }
}

impl From<Key> for Stroke {
    fn from(key: Key) -> Self {
        Self {
            key,
            position: None,
            shifted: false,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Pressed(Stroke),
    /// The system repeats a key that is still down.
    Repeated(Stroke),
    /// A key that is taken to be still down, but may have been typed again.
    Typed(Key),
    /// Carries the stroke as it was pressed, whatever Shift has done since.
    Released(Stroke),
    /// No release will be reported for the keys that are down.
    FocusLost,
}

/// What the mouse points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A pixel of the machine's picture.
    Picture { x: u32, y: u32 },
    /// A character of the help's page.
    Help { row: usize, column: usize },
}
