//! What the user is told beside the game's own screen.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Note,
    /// The game may go wrong.
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub severity: Severity,
    pub text: String,
}

impl Message {
    pub(crate) fn note(text: String) -> Self {
        let severity = Severity::Note;
        Self { severity, text }
    }

    pub(crate) fn warning(text: String) -> Self {
        let severity = Severity::Warning;
        Self { severity, text }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.severity {
            Severity::Note => write!(out, "note: {}", self.text),
            Severity::Warning => write!(out, "warning: {}", self.text),
        }
    }
}
