//! The player's place in the help.

/// The pages that are still to be read, the one on show first. The help is closed when none is left.
#[derive(Default)]
pub struct HelpPages(Vec<Vec<String>>);

impl HelpPages {
    pub fn open(&mut self, pages: Vec<Vec<String>>) {
        self.0 = pages;
    }

    pub fn close(&mut self) {
        self.0.clear();
    }

    pub fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn current(&self) -> Option<&Vec<String>> {
        self.0.first()
    }

    pub fn turn(&mut self) {
        self.skip(self.0.len().min(1));
    }

    pub fn turn_to_last(&mut self) {
        self.skip(self.0.len().saturating_sub(1));
    }

    fn skip(&mut self, count: usize) {
        self.0.drain(..count);
    }
}
