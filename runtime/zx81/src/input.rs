//! What a person does at a ZX81.

use crate::status::Wanted;
use recomp81_basic::{notation, text};
use recomp81_sinclair::Keys;
use std::error::Error;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// From now on exactly these keys are down.
    Keys(Keys),
    /// What the coming evaluations of INKEY$ see in place of the keyboard, and how many times each.
    /// It goes by count and not by time, so it replaces any earlier script as soon as it is sent.
    Inkeys(Vec<(Keys, u32)>),
    /// Codes that are typed, and then NEWLINE. At an INPUT they are an expression, or the characters
    /// between a string's quotes. At a report they are a command or a numbered line. If the
    /// machine's editor would refuse them, it goes on waiting. A running program ignores them.
    Line(Vec<u8>),
    /// Stops the program at a waiting INPUT with report D, whatever kind of answer it wants.
    Break,
}

impl Wanted {
    /// The answer that is `written` in the notation of listings.
    pub fn answer(self, written: &str) -> Result<Input, Box<dyn Error + Send + Sync>> {
        Ok(Input::Line(match self {
            Self::Number => text::tokens(written)?,
            Self::Text => notation::characters(written)?,
        }))
    }
}
