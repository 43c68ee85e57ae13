//! The printer.

use recomp81_basic::code::NEWLINE;
use recomp81_sinclair::{COLUMNS, Memory};

/// The rows that have gone to the printer, if they are kept.
#[derive(Default)]
pub struct Paper(Option<Vec<Vec<u8>>>);

impl Paper {
    pub fn new(is_kept: bool) -> Self {
        Self(is_kept.then(Vec::new))
    }

    /// Prints `rows` rows from `start`, each of which ends at a NEWLINE.
    pub fn print(&mut self, memory: &Memory, start: u16, rows: u8) {
        if let Some(printed) = &mut self.0 {
            let end = start.saturating_add(u16::from(rows) * u16::from(COLUMNS + 1));
            let text = memory.between(start, end).split(|&code| code == NEWLINE);
            printed.extend(text.take(rows.into()).map(<[u8]>::to_vec));
        }
    }

    pub fn rows(&self) -> &[Vec<u8>] {
        self.0.as_deref().unwrap_or_default()
    }
}
