//! What BASIC is doing, and what it does between two lines.

use super::variables::POISONED_COST;
use super::{Basic, Call, Destination, Flow, Stop};
use crate::display::Display;
use crate::flags::ENDLESS;
use crate::status::{Obstacle, Report, Status};
use recomp81_basic::cost::Cost;
use recomp81_basic::report::Fault;
use recomp81_basic::system::{ERR_NR, NXTLIN, OLDPPC, PPC};

#[derive(Clone, Debug)]
pub(crate) enum Activity {
    Running,
    Pausing {
        is_endless: bool,
    },
    Asking(Destination),
    /// Machine code has asked for the statement at this address to be run.
    Entering(u16),
    /// A command has been typed, and is about to run.
    Commanded,
    Ended(Status),
}

/// All of BASIC's state that is not in memory, for a snapshot.
pub(crate) struct Progress {
    pub activity: Activity,
    pub display: Display,
    pub command: Vec<u8>,
    pub cost_when_true: u32,
    pub reserved_bytes: u16,
    pub stack_apart: Option<u16>,
    pub calls: Vec<Call>,
}

impl Basic {
    #[inline]
    pub(crate) fn activity(&self) -> &Activity {
        &self.activity
    }

    pub(crate) fn set_activity(&mut self, activity: Activity) {
        self.activity = activity;
    }

    pub(crate) fn is_waiting(&self) -> bool {
        matches!(self.activity, Activity::Asking(_) | Activity::Ended(_))
    }

    pub(crate) fn halt(&mut self, obstacle: Obstacle) -> Stop {
        self.activity = Activity::Ended(Status::Stuck(obstacle));
        Stop::Waiting
    }

    /// Puts a fault in ERR_NR, where a program can also put one itself.
    pub(crate) fn note(&mut self, flow: Flow) {
        if let Err(Stop::Fault(fault)) = flow {
            self.hw.memory.set_byte(ERR_NR, fault as u8);
        }
    }

    /// Makes the checks that the machine makes between two lines, in its order.
    pub(crate) fn reason_to_end(&mut self) -> Option<Status> {
        let is_well = self.hw.memory.has_bits(ERR_NR, 0x80);
        let Some(line) = self.next_line_number().filter(|_| is_well) else {
            return Some(self.report());
        };
        self.hw.memory.set_byte(ERR_NR, u8::MAX);
        if self.display().keys().has_break() {
            self.hw.keyboard.note_read();
            self.hw.memory.set_word(PPC, line);
            self.note(Err(Fault::Break.into()));
            return Some(self.report());
        }
        (self.host.lines.left() == 0).then_some(Status::LineLimit)
    }

    pub(crate) fn report(&mut self) -> Status {
        let report = Report::in_memory(&self.hw.memory, true);
        if report.err_nr != u8::MAX {
            let after_stop = u16::from(report.is(Fault::Stop));
            self.hw
                .memory
                .set_word(OLDPPC, report.line.wrapping_add(after_stop));
        }
        Status::Report(report)
    }

    /// Folds the host's time, the line limit, the next change of keys, the display's turn and a
    /// shortage of memory into one comparison.
    pub(crate) fn set_deadline(&mut self, until: u64) {
        let clock = &self.hw.clock;
        let time = until.min(self.hw.keyboard.next_change().unwrap_or(u64::MAX));
        // No line costs less than `Cost::Line`, so this falls due no later than the limit.
        let lines_left = self.host.lines.left().saturating_mul(Cost::Line.weight());
        let deadline = clock
            .work_at(time)
            .min(lines_left.saturating_add(clock.work()));
        let deadline = deadline.min(self.display.end_of_turn(&self.hw));
        // It is never so far off that a poisoned cost would fail to reach it.
        let deadline =
            deadline.min(clock.work() + if self.is_cramped() { 1 } else { POISONED_COST });
        self.hw.clock.set_deadline(deadline);
    }

    /// Starts a line, whoever is to run it, unless the deadline has come.
    #[inline(always)]
    pub(super) fn start_line(&mut self, number: u16, next: u16, costs: (u64, u32)) -> Flow {
        if self.hw.clock.is_due() {
            self.clear_line_state();
            return Err(Stop::Due);
        }
        self.count_line(number, next);
        self.hw.clock.spend(costs.0);
        self.cost_when_true = costs.1;
        self.scratch.start_line();
        Ok(())
    }

    #[inline(always)]
    pub(super) fn count_line(&mut self, number: u16, next: u16) {
        self.host.lines.count();
        self.hw.memory.set_word(PPC, number);
        self.hw.memory.set_word(NXTLIN, next);
    }

    /// Drops what the last line has left, so that between lines it does not show who ran it.
    #[inline(always)]
    pub(crate) fn clear_line_state(&mut self) {
        self.cost_when_true = 0;
        self.scratch.start_line();
    }

    /// Runs `line` for machine code, with its own cost for each condition that holds.
    pub(crate) fn with_cost_when_true(
        &mut self,
        cost: u32,
        line: impl FnOnce(&mut Self) -> Flow,
    ) -> Flow {
        let callers = std::mem::replace(&mut self.cost_when_true, cost);
        let flow = line(self);
        self.cost_when_true = callers;
        flow
    }

    pub(crate) fn begin_pause(&mut self, frames: u16) -> Stop {
        self.display().begin_pause(frames);
        let is_endless = frames >= ENDLESS;
        self.activity = Activity::Pausing { is_endless };
        if frames == 0 || is_endless && self.host.skips_endless_pauses {
            self.end_pause();
        }
        Stop::Waiting
    }

    pub(crate) fn pause_for_a_frame(&mut self, is_endless: bool) {
        if self.display().pause_for_a_frame(is_endless) {
            self.end_pause();
        }
    }

    fn end_pause(&mut self) {
        self.display().end_pause();
        self.activity = Activity::Running;
    }

    pub(crate) fn progress(&self) -> Progress {
        Progress {
            activity: self.activity.clone(),
            display: self.display,
            command: self.command().to_vec(),
            cost_when_true: self.cost_when_true,
            reserved_bytes: self.scratch.reserved(),
            stack_apart: self.stack_apart,
            calls: self.calls().to_vec(),
        }
    }

    /// Goes on from `progress`, in a memory that has just been replaced.
    pub(crate) fn resume_from(&mut self, progress: Progress) {
        (self.activity, self.display) = (progress.activity, progress.display);
        self.set_command(&progress.command);
        self.scratch.start_line();
        self.scratch.set_reserved(progress.reserved_bytes);
        (self.cost_when_true, self.stack_apart) = (progress.cost_when_true, progress.stack_apart);
        self.calls = progress.calls.into();
        self.pass_peeks(0);
        self.forget_memory();
    }
}
