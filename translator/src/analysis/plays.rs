//! Recorded plays as trial runs: the machine code that they reach becomes native.
//!
//! The limits are counted in the machine's own time, so the result is the same on every host.

use super::zx81::work::{can_call_machine_code, machine_code_work};
use crate::formats::{Content, Error, Play, PlayRun, Program};
use recomp81_engine::{Hints, Machine};
use recomp81_session::recording::{Progress, Verdict};
use recomp81_session::{Results, Run};
use recomp81_zx81::CLOCK_HZ;
use std::path::Path;

/// What the plays in a game's folder may add to each build, all together.
const IN_FOLDER: Budget = Budget {
    seconds: 1800,
    machine_code: 200_000_000,
};
/// A second of the Elf costs about as much as this of the ZX81's machine code.
const ELF_SECOND: u64 = CLOCK_HZ / 4;

struct Budget {
    /// A restart or a rewind counts as one.
    seconds: u64,
    /// In T-states of work, which is what a replay mostly costs.
    machine_code: u64,
}

impl Budget {
    fn spend_a_second(&mut self, machine_code: u64) {
        self.seconds = self.seconds.saturating_sub(1);
        self.machine_code = self.machine_code.saturating_sub(machine_code);
    }

    fn is_spent(&self) -> bool {
        self.seconds == 0 || self.machine_code == 0
    }
}

/// The hints from the plays in a game's folder. One that cannot be replayed is for its test to
/// report: hints change only speed, so it does not stop the build.
pub fn hints(program: &Program) -> Hints {
    let (mut hints, mut budget) = (Hints::default(), IN_FOLDER);
    if !can_run_machine_code(program) {
        return hints;
    }
    for path in program.plays() {
        if !budget.is_spent()
            && let Ok(mut replay) = Play::open(&path).and_then(|play| program.replay(&play))
        {
            _ = replay.run_within(&mut budget);
            hints.merge(replay.results().hints());
        }
    }
    hints
}

fn can_run_machine_code(program: &Program) -> bool {
    match program.content() {
        Content::Zx81 { .. } if !program.parts().is_empty() => true,
        Content::Zx81 { tape, .. } => can_call_machine_code(tape),
        Content::Elf { .. } => true,
    }
}

impl Program {
    /// Replays the whole of a file that `--record` wrote, and keeps its hints. Gives a warning if it
    /// has not gone as it was recorded.
    pub fn add_replay(&mut self, path: &Path) -> Result<Option<String>, Error> {
        let play = Play::open(path)?;
        let mut replay = self.replay(&play)?;
        replay.finish().map_err(|cause| play.error(cause))?;
        self.add_played(path, replay.results().hints());
        Ok(match replay.results().verdict() {
            Some(Verdict::Differs(difference)) => Some(format!(
                "warning: {}:{}: {}, so not all that was played may be native",
                recomp81_files::console::escape(path.display()),
                difference.line,
                difference.summary()
            )),
            _ => None,
        })
    }
}

impl PlayRun {
    fn results(&self) -> &dyn Results {
        match self {
            Self::Zx81(run) => &**run,
            Self::Elf(run) => &**run,
        }
    }

    fn finish(&mut self) -> Result<(), recomp81_session::Error> {
        match self {
            Self::Zx81(run) => run.finish(|| false),
            Self::Elf(run) => run.finish(|| false),
        }
    }

    fn run_within(&mut self, budget: &mut Budget) -> Result<(), recomp81_session::Error> {
        while !budget.is_spent() {
            let (progress, machine_code) = self.run_a_second()?;
            budget.spend_a_second(machine_code);
            if progress == Progress::Ended {
                break;
            }
        }
        Ok(())
    }

    /// Gives the work that machine code has done, too.
    fn run_a_second(&mut self) -> Result<(Progress, u64), recomp81_session::Error> {
        match self {
            Self::Zx81(run) => {
                let before = run.machine().usage().machine_code;
                let progress = run.replay_until(run.machine().now() + CLOCK_HZ)?;
                Ok((progress, machine_code_work(run.machine(), before)))
            }
            Self::Elf(run) => Ok((run.run_a_second()?, ELF_SECOND)),
        }
    }
}
