//! All that the host has connected to a machine or asked of it. Either firmware has one.

mod cassette;
mod inkey;
mod observer;
mod survey;
mod usage;

pub use cassette::{Cassette, Deck};
pub use inkey::InkeyScript;
pub use observer::{Cause, Observer, Step};
pub use survey::{Survey, Surveyor, Touch};
pub use usage::{Accounts, Engine, Usage};

use crate::setup::Setup;
use recomp81_basic::code::NEWLINE;
use recomp81_basic::system::VERSN;
use recomp81_basic::tape::Tape;
use recomp81_engine::Recorder;
use recomp81_sinclair::{COLUMNS, Memory};

pub struct Host {
    pub cassette: Cassette,
    pub paper: Paper,
    pub inkey_script: InkeyScript,
    pub lines: LineCount,
    pub accounts: Accounts,
    pub observer: Observer,
    pub survey: Surveyor,
    /// For hints.
    pub recorder: Option<Box<Recorder>>,
    pub seed: Option<u16>,
    pub skips_endless_pauses: bool,
}

impl Host {
    pub fn new(tape: &Tape, setup: &Setup) -> Self {
        let on_tape = (VERSN..=u16::MAX).zip(tape.bytes().iter().copied());
        Self {
            cassette: Cassette::default(),
            paper: Paper(setup.keeps_printout.then(Vec::new)),
            inkey_script: setup.inkey_script.iter().copied().collect(),
            lines: LineCount::up_to(setup.max_lines),
            accounts: Accounts::default(),
            observer: Observer::default(),
            survey: Surveyor::default(),
            recorder: setup.record_hints.then(|| Recorder::new(on_tape).into()),
            seed: setup.seed,
            skips_endless_pauses: setup.skip_endless_pauses,
        }
    }

    /// Tells of a write that is about to be made, even one that will change nothing.
    #[inline]
    pub fn before_write(&mut self, memory: &Memory, address: u16, value: u8) {
        if memory.fold(address) != address {
            self.survey.echo(address);
        }
        self.observer.write(memory, memory.fold(address), value);
    }

    /// Whether anyone wants to hear of each instruction.
    #[inline]
    pub fn follows_instructions(&self) -> bool {
        self.recorder.is_some() || self.observer.is_on()
    }
}

/// The rows that have gone to the printer, if they are kept.
#[derive(Default)]
pub struct Paper(Option<Vec<Vec<u8>>>);

impl Paper {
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

/// How many lines have been started, and how many may be.
#[derive(Clone, Copy)]
pub struct LineCount {
    started: u64,
    most: u64,
}

impl LineCount {
    pub fn up_to(most: Option<u64>) -> Self {
        Self {
            started: 0,
            most: most.unwrap_or(u64::MAX),
        }
    }

    #[inline(always)]
    pub fn count(&mut self) {
        self.started += 1;
    }

    pub fn started(self) -> u64 {
        self.started
    }

    pub fn set_started(&mut self, started: u64) {
        self.started = started;
    }

    pub fn left(self) -> u64 {
        self.most.saturating_sub(self.started)
    }
}
