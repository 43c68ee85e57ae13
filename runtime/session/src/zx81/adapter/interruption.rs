//! The moment before a break, kept so that the break can be undone. CONT would clear the screen.

use super::editor::Editor;
use crate::recording::Mark;
use crate::zx81::run::Zx81Run;
use recomp81_basic::code;
use recomp81_basic::report::Fault;
use recomp81_zx81::{CLOCK_HZ, Keys, Machine, Snapshot, Status};
use std::mem;

/// A program that is still running this long after BREAK has come up has ignored it.
const NOTICED_WITHIN: u64 = CLOCK_HZ;

struct Moment {
    state: Snapshot,
    mark: Mark,
    /// What had been typed at an INPUT.
    editor: Editor,
    stage: Stage,
    /// Whether the player has given a command since, whose effect a save must keep.
    has_command: bool,
}

#[derive(Clone, Copy)]
enum Stage {
    /// The program has yet to stop.
    Pending { lapses_at: u64 },
    /// It has stopped, having started this many lines.
    Stopped { lines: u64 },
}

impl Stage {
    fn pending(now: u64) -> Self {
        let lapses_at = now + NOTICED_WITHIN;
        Self::Pending { lapses_at }
    }
}

/// The offer stands until the program is run or given a new line. It outlasts other commands, since
/// a player who has not noticed the break types their next move as one.
#[derive(Default)]
pub struct Interruption {
    before: Option<Moment>,
    keys: Keys,
}

impl Interruption {
    /// Keeps the present moment, as a break is about to be sent.
    pub fn begin(&mut self, run: &mut Zx81Run, editor: Editor) {
        self.before = Some(Moment {
            state: run.machine().snapshot(),
            mark: run.mark(),
            editor,
            has_command: false,
            stage: Stage::pending(run.machine().now()),
        });
    }

    /// The machine is about to run with `keys` down. A ROM takes any SPACE for BREAK.
    pub fn note_keys(&mut self, run: &mut Zx81Run, keys: Keys) {
        let has_changed = mem::replace(&mut self.keys, keys) != keys;
        if !keys.contains(Keys::SPACE) || self.has_stopped() {
            return;
        }
        if has_changed {
            self.begin(run, Editor::default());
        } else if let Some(moment) = &mut self.before {
            moment.stage = Stage::pending(run.machine().now());
        }
    }

    /// The machine has run.
    pub fn note_progress(&mut self, run: &Zx81Run) {
        let Some(moment) = &mut self.before else {
            return;
        };
        let (now, lines) = (run.machine().now(), run.machine().lines_started());
        match (moment.stage, run.status()) {
            (Stage::Pending { .. }, Status::Report(report)) if report.is(Fault::Break) => {
                moment.stage = Stage::Stopped { lines };
            }
            (Stage::Pending { lapses_at }, Status::Running) if now <= lapses_at => {}
            (Stage::Stopped { lines: earlier }, _) if lines == earlier => {}
            _ => self.before = None,
        }
    }

    /// The machine has taken a typed line. Going back would lose one that was for the program.
    pub fn note_line(&mut self, codes: &[u8]) {
        let digits = codes.iter().take_while(|&&own| code::is_digit(own)).count();
        if (1..codes.len()).contains(&digits) {
            self.before = None;
        } else if let Some(moment) = &mut self.before {
            moment.has_command = true;
        }
    }

    /// Whether the program is stopped by a break, and has been given no command since.
    pub fn is_fresh(&self, run: &Zx81Run) -> bool {
        self.can_undo(run)
            && self
                .before
                .as_ref()
                .is_some_and(|moment| !moment.has_command)
    }

    /// A state at the break's report would have no way back to the game.
    pub fn moment_to_save(&self, run: &Zx81Run) -> Option<(Snapshot, Mark)> {
        let moment = self.before.as_ref().filter(|_| self.is_fresh(run))?;
        Some((moment.state.clone(), moment.mark))
    }

    fn has_stopped(&self) -> bool {
        (self.before.as_ref()).is_some_and(|moment| matches!(moment.stage, Stage::Stopped { .. }))
    }

    pub fn can_undo(&self, run: &Zx81Run) -> bool {
        self.has_stopped() && matches!(run.status(), Status::Report(_))
    }

    /// Takes `run` back, which a recording has as a rewind. Gives the line that was being typed.
    pub fn undo(&mut self, run: &mut Zx81Run) -> Option<Editor> {
        if !self.can_undo(run) {
            return None;
        }
        let moment = mem::take(self).before?;
        run.restore(&moment.state, Some(moment.mark)).ok()?;
        Some(moment.editor)
    }
}
