//! The moment before a break, kept so that the break can be undone. CONT would clear the screen.

use super::editor::Editor;
use crate::recording::Mark;
use crate::zx81::run::Zx81Run;
use recomp81_basic::report::Fault;
use recomp81_zx81::{CLOCK_HZ, Keys, Machine, Snapshot, Status};

/// A program that is still running this long after BREAK has come up has ignored it.
const NOTICED_WITHIN: u64 = CLOCK_HZ;

struct Moment {
    state: Snapshot,
    mark: Mark,
    /// What had been typed at an INPUT.
    editor: Editor,
    lapses_at: u64,
}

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
            lapses_at: run.machine().now() + NOTICED_WITHIN,
        });
    }

    /// Is told the `keys` that the program is about to run with. A ROM takes any SPACE for BREAK.
    pub fn watch(&mut self, run: &mut Zx81Run, keys: Keys) {
        let now = run.machine().now();
        if !keys.contains(Keys::SPACE) {
            self.before.take_if(|moment| moment.lapses_at < now);
        } else if keys != self.keys {
            self.begin(run, Editor::default());
        } else if let Some(moment) = &mut self.before {
            moment.lapses_at = now + NOTICED_WITHIN;
        }
        self.keys = keys;
    }

    pub fn can_undo(&self, run: &Zx81Run) -> bool {
        self.before.is_some()
            && matches!(run.status(), Status::Report(report) if report.is(Fault::Break))
    }

    /// Takes `run` back, which a recording has as a rewind. Gives the line that was being typed.
    pub fn undo(&mut self, run: &mut Zx81Run) -> Option<Editor> {
        if !self.can_undo(run) {
            return None;
        }
        let moment = std::mem::take(self).before?;
        run.restore(&moment.state, Some(moment.mark)).ok()?;
        Some(moment.editor)
    }
}
