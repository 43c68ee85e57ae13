//! Plays a program for a short while, to see what reading it cannot show: the code that it builds,
//! and the hardware that it reaches for.
//!
//! The keys, the answers and the limits are fixed, and are counted in the machine's own time. So
//! the result is the same on every host.

use crate::formats::image::ROWS;
use recomp81_basic::code::{self, DIM, NEWLINE, POKE, USR};
use recomp81_basic::report::Fault;
use recomp81_basic::system::{D_FILE, RAM, VARS};
use recomp81_basic::tape::Tape;
use recomp81_engine::{Hints, Machine, Script};
use recomp81_zx81::{
    CLOCK_HZ, Input, Keys, MissingRomRead, Model, Setup, Status, Survey, Wanted, Zx81, keys_for,
};
use std::rc::Rc;

/// What starts and steers most games, and then the rest of the keyboard.
const KEYS: &str = "\n10 Y58S67PNQA\n2349BCDEFGHIJKLMORTUVWXZ.";
const NUMBERS: &str = "12534";
const WORDS: &str = "Y1NA";
/// How long each key is down, and then up.
const BEAT: u64 = CLOCK_HZ / 5;

/// Time for a loader in BASIC to POKE some thousands of bytes.
const LONGEST: u64 = 300 * CLOCK_HZ;
const MOST_ANSWERS: usize = 100;
/// The T-states of machine code, which are what the trial mostly costs.
const MOST_WORK: u64 = 4 * CLOCK_HZ;
/// With the usual display on, machine code works for this fraction of its time.
const SHARE_IN_SLOW: u64 = 4;

/// What a trial is played for. Recording hints slows machine code down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Hardware,
    HardwareAndHints,
}

/// All in which one trial's machine can differ from another's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fitting {
    model: Model,
    ramtop: u16,
}

impl Fitting {
    pub fn of(setup: &Setup) -> Self {
        Self {
            model: setup.model(),
            ramtop: setup.ramtop(),
        }
    }
}

/// The trials of one tape, which is played at most once on any hardware.
pub struct Trials<'a> {
    tape: &'a Tape,
    records_hints: bool,
    played: Vec<(Fitting, Rc<Trial>)>,
}

impl<'a> Trials<'a> {
    pub fn new(tape: &'a Tape, purpose: Purpose) -> Self {
        let can_call = tape.program().contains(&USR) || tape.variables().contains(&USR);
        Self {
            tape,
            records_hints: purpose == Purpose::HardwareAndHints && can_call,
            played: Vec::new(),
        }
    }

    /// Whether the tape has anything that could make it need other hardware or call machine code.
    pub fn can_tell_anything(&self) -> bool {
        let bytes = self.tape.bytes();
        [POKE, USR, DIM].iter().any(|code| bytes.contains(code))
    }

    /// The trial on this machine, unless the tape does not load there.
    pub fn on(&mut self, setup: Setup) -> Option<Rc<Trial>> {
        let fitting = Fitting::of(&setup);
        if let Some((_, trial)) = self.played.iter().find(|(own, _)| *own == fitting) {
            return Some(Rc::clone(trial));
        }
        let setup = Setup {
            seed: Some(1),
            skip_endless_pauses: true,
            record_hints: self.records_hints,
            ..setup
        };
        let trial = Rc::new(Trial::play(&mut *Zx81::load(self.tape, setup, None).ok()?));
        self.played.push((fitting, Rc::clone(&trial)));
        Some(trial)
    }

    /// The hints from the trial on this machine, which is played only if it can give any.
    pub fn hints_on(&mut self, setup: Setup) -> Hints {
        let trial = self.records_hints.then(|| self.on(setup)).flatten();
        trial.map(|trial| trial.hints.clone()).unwrap_or_default()
    }
}

/// What one run showed, and how it left the machine.
pub struct Trial {
    hints: Hints,
    pub survey: Survey,
    pub ending: Status,
    pub missing_rom_read: Option<MissingRomRead>,
    pub character_page: u16,
    pub has_own_display: bool,
    pub is_display_intact: bool,
}

impl Trial {
    fn play(zx: &mut Zx81) -> Self {
        zx.start_survey();
        give_input(zx);
        let ending = zx.run_until(zx.now());
        Self {
            hints: zx.hints(),
            survey: zx.take_survey(),
            ending,
            missing_rom_read: zx.missing_rom_read(),
            character_page: zx.character_page(),
            has_own_display: zx.has_own_display(),
            is_display_intact: is_display_intact(zx),
        }
    }

    pub fn ran_out_of_memory(&self) -> bool {
        matches!(self.ending, Status::Report(report) if report.is(Fault::OutOfMemory))
    }

    /// Whether it ended with an error, or could not go on.
    pub fn failed(&self) -> bool {
        self.survey.calls_above_32k
            || match self.ending {
                Status::Report(report) => report.is_error(),
                other => matches!(other, Status::Stuck(_)),
            }
    }
}

/// Presses keys and answers INPUTs until the program stops or a limit is reached.
fn give_input(zx: &mut Zx81) {
    let beats = (0..=LONGEST).step_by(BEAT as usize);
    let keys = KEYS.chars().flat_map(|key| [Keys::NONE, press(key)]);
    let mut script = Script::from_iter(beats.clone().zip(keys.cycle().map(Input::Keys)));
    let (mut turns, mut work) = (0..MOST_ANSWERS, 0);
    let mut reply = |status: &Status| -> Result<_, <Zx81 as Machine>::Refusal> {
        Ok(match *status {
            Status::Input(wanted) => turns.next().map(|turn| answer(wanted, turn)),
            _ => None,
        })
    };
    for until in beats.skip(1) {
        let before = zx.usage().machine_code;
        let status = script.run(zx, until, &mut reply);
        let is_slow = zx.is_displaying() && !zx.has_own_display();
        work += (zx.usage().machine_code - before) / if is_slow { SHARE_IN_SLOW } else { 1 };
        if !matches!(status, Ok(Status::Running)) || work >= MOST_WORK {
            break;
        }
    }
}

fn answer(wanted: Wanted, turn: usize) -> Input {
    let choices = match wanted {
        Wanted::Number => NUMBERS,
        Wanted::Text => WORDS,
    };
    let choice = choices.chars().cycle().nth(turn);
    Input::Line(Vec::from_iter(choice.and_then(code::from_char)))
}

fn press(key: char) -> Keys {
    let code = code::from_char(key).unwrap_or(code::NEWLINE);
    keys_for(code).unwrap_or_default()
}

/// Whether the display file still has a NEWLINE before each row and after the last, and no other.
fn is_display_intact(zx: &Zx81) -> bool {
    let offset = |pointer: u16| {
        let bytes = zx.ram()[usize::from(pointer - RAM)..].first_chunk();
        bytes.map_or(0, |&bytes| {
            u16::from_le_bytes(bytes).wrapping_sub(RAM).into()
        })
    };
    let display = zx
        .ram()
        .get(offset(D_FILE)..offset(VARS))
        .unwrap_or_default();
    display.iter().filter(|&&code| code == NEWLINE).count() == ROWS + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::listing;
    use std::path::Path;

    /// Builds a RET above the program, and calls it.
    fn loader() -> Tape {
        let text = b"10 POKE 30000,201\n20 RAND USR 30000\n";
        listing::read(Path::new("a.bas"), text, None, None)
            .unwrap()
            .tape
    }

    #[test]
    fn a_tape_is_played_again_only_on_other_hardware() {
        let tape = loader();
        let mut trials = Trials::new(&tape, Purpose::HardwareAndHints);
        trials.on(Setup::default());
        assert!(trials.hints_on(Setup::default()).entries.contains(&30000));
        assert_eq!(trials.played.len(), 1);
        trials.on(Setup {
            low_ram: true,
            ..Setup::default()
        });
        assert_eq!(trials.played.len(), 2);
    }

    #[test]
    fn a_trial_for_hardware_records_no_hints() {
        let tape = loader();
        let trial = Trials::new(&tape, Purpose::Hardware).on(Setup::default());
        assert_eq!(trial.unwrap().hints, Hints::default());
    }
}
