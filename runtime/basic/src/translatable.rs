//! Which of a tape's lines have translations. The translator and the machine must agree on it.

use crate::syntax::{self, Literals, Parsed};
use crate::tape::{Line, Tape};
use std::collections::HashSet;

impl Tape {
    /// Each line with its tree, but for a line whose number has been used already. A line whose text
    /// runs on past its length is left out too: what it does depends on its neighbours.
    pub fn translatable_lines(&self) -> impl Iterator<Item = (Line<'_>, Parsed<syntax::Line>)> {
        let mut numbers = HashSet::new();
        self.lines()
            .map(|line| (line, syntax::line(line.text, Literals::Stored)))
            .filter(move |(line, parsed)| parsed.is_complete && numbers.insert(line.number))
    }
}
