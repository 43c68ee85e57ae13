use recomp81_zx81::{Ram, Start, Translation};

/// A program, and the settings that its options default to.
#[derive(Clone, Copy)]
#[must_use]
pub struct Game<'a> {
    pub(crate) title: &'a str,
    pub(crate) tape: &'a [u8],
    pub(crate) ram: Option<Ram>,
    pub(crate) start: Option<Start>,
    pub(crate) translation: Option<&'static Translation>,
}

impl<'a> Game<'a> {
    /// A game that interprets `tape`, the contents of a .p file.
    pub const fn new(title: &'a str, tape: &'a [u8]) -> Self {
        Self {
            title,
            tape,
            ram: None,
            start: None,
            translation: None,
        }
    }

    /// Sets the default of `--ram`.
    pub const fn ram(mut self, ram: Ram) -> Self {
        self.ram = Some(ram);
        self
    }

    /// Sets the default of `--start`.
    pub const fn start(mut self, start: Start) -> Self {
        self.start = Some(start);
        self
    }

    /// Runs the tape's lines as this native code.
    pub const fn translation(mut self, translation: &'static Translation) -> Self {
        self.translation = Some(translation);
        self
    }
}
