//! Gathers the lines of a comment.

use super::Comment;

/// A comment in the making. It has no empty line at either end, and no two together.
#[derive(Default)]
pub struct Paragraphs {
    lines: Comment,
    is_parted: bool,
}

impl Paragraphs {
    /// Adds what follows a comment's mark, less one space. An empty line ends the paragraph.
    pub fn push(&mut self, text: &str) {
        let text = text.strip_prefix([' ', '\t']).unwrap_or(text).trim_end();
        if text.is_empty() {
            self.is_parted = !self.lines.is_empty();
            return;
        }
        if std::mem::take(&mut self.is_parted) {
            self.lines.push(String::new());
        }
        self.lines.push(text.into());
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn take(&mut self) -> Comment {
        std::mem::take(self).lines
    }
}
