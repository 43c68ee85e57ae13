//! All that the host has connected to a machine or asked of it. Either firmware has one.

mod cassette;
mod hints;
mod inkey;
mod lines;
mod observer;
mod paper;
mod parts;
mod survey;
mod usage;

pub use cassette::{Cassette, Deck, Loaded, Position, SavedGame};
pub use inkey::InkeyScript;
pub use lines::LineCount;
pub use observer::{Cause, Observer, Step, VariablePart};
pub use paper::Paper;
pub use parts::{Parts, has_same_lines, outline};
pub use survey::{MAPLIN_SPEECH, Survey, Surveyor, Touch};
pub use usage::{Accounts, Engine, Usage};

use crate::rom_data::RomData;
use crate::setup::Setup;
use hints::{EarlierHints, recorder_for};
use recomp81_basic::tape::Tape;
use recomp81_engine::Recorder;
use recomp81_sinclair::Memory;

pub struct HostSide {
    pub cassette: Cassette,
    pub paper: Paper,
    pub inkey_script: InkeyScript,
    pub lines: LineCount,
    pub accounts: Accounts,
    pub observer: Observer,
    pub survey: Surveyor,
    /// Gathers hints about the machine code that runs, if the host has asked for them.
    pub recorder: Option<Box<Recorder>>,
    earlier_hints: EarlierHints,
    pub rom_data: Option<RomData>,
    pub seed: Option<u16>,
    pub skips_endless_pauses: bool,
}

impl HostSide {
    pub fn new(tape: &Tape, setup: &Setup) -> Self {
        Self {
            cassette: Cassette::default(),
            paper: Paper::new(setup.keeps_printout),
            inkey_script: InkeyScript::default(),
            lines: LineCount::up_to(setup.max_lines),
            accounts: Accounts::default(),
            observer: Observer::default(),
            survey: Surveyor::default(),
            recorder: setup.record_hints.then(|| recorder_for(tape)),
            earlier_hints: EarlierHints::default(),
            rom_data: setup.rom_data.clone().filter(|_| setup.rom.is_none()),
            seed: setup.seed,
            skips_endless_pauses: setup.skip_endless_pauses,
        }
    }

    /// Tells of a write that is about to be made, even one that will change nothing.
    #[inline]
    pub fn before_write(&mut self, memory: &Memory, address: u16, value: u8) {
        self.survey.write(memory, address, value);
        self.observer.write(memory, memory.fold(address), value);
    }

    /// Whether anyone wants to hear of each instruction.
    #[inline]
    pub fn follows_instructions(&self) -> bool {
        self.recorder.is_some() || self.observer.is_on()
    }
}
