//! Whether a replay has gone as its recording did, and if not, where it first went another way.

use super::checkpoint::{Appearance, Checkpoint, Rows};
use std::fmt;
use std::time::Duration;

/// A ZX81's screen. Narrower boxes would not hold their headings.
const NARROWEST: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The RAM and the screen were the same at every checkpoint.
    Same,
    /// Every screen was the same. The program has changed, and so the RAM could not be.
    SameScreens,
    /// It was stopped before its end, with no difference so far.
    Unfinished,
    Differs(Box<Difference>),
}

/// The first checkpoint with another screen, or if there is none, the first with other RAM.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// That of the checkpoint in the file.
    pub line: usize,
    /// How long the play had lasted.
    time: Duration,
    what: What,
    is_same_program: bool,
    /// The line of an earlier checkpoint at which only the RAM differs.
    earlier_line: Option<usize>,
    recorded: Rows,
    found: Rows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum What {
    Ram,
    Screen,
}

/// A replay's checkpoints so far, against the recording's.
pub struct Comparison {
    is_same_program: bool,
    recorded_rows: Rows,
    found_rows: Rows,
    found: Vec<Checkpoint>,
    difference: Option<Difference>,
}

impl Comparison {
    pub fn new(is_same_program: bool) -> Self {
        Self {
            is_same_program,
            recorded_rows: Rows::default(),
            found_rows: Rows::default(),
            found: Vec::new(),
            difference: None,
        }
    }

    pub fn check(&mut self, line: usize, time: Duration, recorded: &Checkpoint, now: &Appearance) {
        let found = self.found_rows.checkpoint(now);
        self.found_rows.apply(&found);
        self.recorded_rows.apply(recorded);
        self.found.push(found);
        let what = if now.screen != recorded.screen || self.found_rows != self.recorded_rows {
            What::Screen
        } else if now.ram != recorded.ram && self.is_same_program {
            What::Ram
        } else {
            return;
        };
        let earlier = self.difference.as_ref();
        if earlier.is_none_or(|earlier| (earlier.what, what) == (What::Ram, What::Screen)) {
            self.difference = Some(Difference {
                line,
                time,
                what,
                is_same_program: self.is_same_program,
                earlier_line: earlier.map(|earlier| earlier.line),
                recorded: self.recorded_rows.clone(),
                found: self.found_rows.clone(),
            });
        }
    }

    pub fn is_same_program(&self) -> bool {
        self.is_same_program
    }

    pub fn found(&self) -> &[Checkpoint] {
        &self.found
    }

    pub fn verdict(&self, has_ended: bool) -> Verdict {
        match &self.difference {
            Some(difference) => Verdict::Differs(difference.clone().into()),
            None if !has_ended => Verdict::Unfinished,
            None if self.is_same_program => Verdict::Same,
            None => Verdict::SameScreens,
        }
    }
}

impl Difference {
    /// One sentence, with no screens.
    pub fn summary(&self) -> String {
        let what = match self.what {
            What::Ram => "the RAM, though not the screen,",
            What::Screen => "the screen",
        };
        let seconds = self.time.as_secs_f64();
        format!("{what} differs from the recording after {seconds:.2} seconds of play")
    }

    /// The two screens side by side, with an arrow at each row that differs.
    fn write_screens(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let pairs = Vec::from_iter(self.recorded.all().iter().zip(self.found.all()));
        let last = (pairs.iter()).rposition(|(old, new)| !old.is_empty() || !new.is_empty());
        let rows = pairs.iter().flat_map(|(old, new)| [old, new]);
        let width = rows.fold(NARROWEST, |most, row| most.max(row.chars().count()));
        writeln!(
            out,
            "  ┌{:─<width$}┐ ┌{:─<width$}┐",
            "─ recorded ", "─ now "
        )?;
        for (old, new) in &pairs[..last.map_or(0, |last| last + 1)] {
            let arrow = if old == new { ' ' } else { '>' };
            writeln!(out, "{arrow} │{old:width$}│ │{new:width$}│")?;
        }
        write!(out, "  └{0:─<width$}┘ └{0:─<width$}┘", "")
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.summary())?;
        self.write_screens(out)?;
        if self.what == What::Screen && self.recorded == self.found {
            write!(
                out,
                "\nIt differs only in what text cannot show, such as colours or inverse digits."
            )?;
        }
        if let Some(line) = self.earlier_line {
            write!(
                out,
                "\nThe RAM already differs at the checkpoint in line {line}."
            )?;
        }
        if !self.is_same_program {
            write!(
                out,
                "\nIt was recorded with another program, or another version of this one."
            )?;
        }
        Ok(())
    }
}
