//! What the host hears from a machine.

use crate::hook_error::HookError;
use recomp81_basic::report::Fault;
use recomp81_basic::system::{ERR_NR, PPC};
use recomp81_basic::{code, notation, report};
use recomp81_sinclair::Memory;
use std::fmt;

/// Why [`run_until`](recomp81_engine::Machine::run_until) returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The time has come.
    Running,
    Input(Wanted),
    Report(Report),
    LineLimit,
    Stuck(Obstacle),
}

/// What a running program is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The index of the game's part that is loaded.
    pub part: usize,
    /// The line that is about to start, or that has called the machine code. A command has none.
    pub line: Option<u16>,
    /// That of the next instruction, in machine code.
    pub address: Option<u16>,
    /// Whether FAST mode has the screen off.
    pub is_fast: bool,
}

/// The kind of answer that an INPUT waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Number,
    Text,
}

/// How a program ended, such as 9/1040.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub(crate) err_nr: u8,
    pub(crate) line: u16,
    pub(crate) is_showing: bool,
}

impl Report {
    /// The report that the system variables stand for.
    pub(crate) fn in_memory(memory: &Memory, is_showing: bool) -> Self {
        let (err_nr, line) = (memory.byte(ERR_NR), memory.word(PPC));
        Self {
            err_nr,
            line,
            is_showing,
        }
    }

    /// Whether it is still on the screen. A listing takes its place when a line is entered.
    pub fn is_showing(&self) -> bool {
        self.is_showing
    }

    pub fn is(&self, fault: Fault) -> bool {
        self.err_nr == fault as u8
    }

    /// Whether the program has gone wrong, rather than finished, reached STOP or been interrupted.
    pub fn is_error(&self) -> bool {
        self.err_nr != u8::MAX && !self.is(Fault::Stop) && !self.is(Fault::Break)
    }

    pub fn meaning(&self) -> &'static str {
        report::meaning(self.err_nr)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let code = notation::show(&[code::ZERO.wrapping_add(self.err_nr).wrapping_add(1)]);
        // A command has no line number.
        let line = if self.line < 0x8000 { self.line } else { 0 };
        write!(out, "{code}/{line}")
    }
}

/// Why a program cannot go on. All but a hook's failure are things that this machine lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    #[error(
        "the machine code at {caller}, called from line {line}, goes to {address} ({address:04X} hex), \
         where recomp81 has no ROM routine"
    )]
    NoRoutine {
        address: u16,
        caller: u16,
        line: u16,
    },
    #[error(
        "the program's display routine, during line {line}, goes to {address} ({address:04X} hex), \
         where recomp81 has no ROM routine"
    )]
    NoRoutineForDisplay { address: u16, line: u16 },
    #[error("the calculator is given the byte {byte} at {address}, which is none of its literals")]
    NoLiteral { address: u16, byte: u8 },
    #[error("a hook failed at {0}")]
    Hook(HookError),
}
