//! Plays a program for a short while, to see what reading it cannot show: the code that it builds,
//! and the hardware that it reaches for.
//!
//! The keys, the answers and the limits are fixed, and are counted in the machine's own time. So
//! the result is the same on every host.
//!
//! It follows LOADs, and each part has those limits afresh. A part that it does not come to, as
//! that would take winning the game, is started in the memory that the last one has left.

use super::Selection;
use super::work::{can_call_machine_code, machine_code_work};
use crate::formats::image::ROWS;
use recomp81_basic::code::{self, DIM, NEWLINE, POKE, USR};
use recomp81_basic::report::Fault;
use recomp81_basic::system::{D_FILE, RAM, VARS};
use recomp81_basic::tape::Tape;
use recomp81_engine::{Hints, Machine, Script};
use recomp81_zx81::{
    CLOCK_HZ, Input, Keys, LOW_RAM, MissingRomRead, Model, Need, Setup, Status, Survey, Wanted,
    Zx81, keys_for,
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

/// What a trial is played for. Recording hints slows machine code down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// None is played. A later part cannot be tried without those before it.
    Nothing,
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
    selection: &'a Selection,
    purpose: Purpose,
    records_hints: bool,
    /// What the later parts are known to need.
    always_fitted: Vec<Need>,
    played: Vec<(Fitting, Rc<Trial>)>,
}

impl<'a> Trials<'a> {
    pub fn new(tape: &'a Tape, selection: &'a Selection, purpose: Purpose) -> Self {
        let mut parts = selection
            .translated()
            .map(|index| selection.parts.tape(index));
        Self {
            tape,
            selection,
            purpose,
            records_hints: purpose == Purpose::HardwareAndHints
                && (can_call_machine_code(tape) || parts.any(can_call_machine_code)),
            always_fitted: Vec::new(),
            played: Vec::new(),
        }
    }

    pub fn always_fit(&mut self, needs: impl Iterator<Item = Need>) {
        self.always_fitted.extend(needs);
    }

    /// Whether the game has anything that could make it need other hardware or call machine code.
    pub fn can_tell_anything(&self) -> bool {
        let bytes = self.tape.bytes();
        [POKE, USR, DIM].iter().any(|code| bytes.contains(code))
            || !self.selection.reached.is_empty()
    }

    /// The trial on this machine, unless the tape does not load there.
    pub fn on(&mut self, mut setup: Setup) -> Option<Rc<Trial>> {
        if self.purpose == Purpose::Nothing {
            return None;
        }
        self.always_fitted.iter().for_each(|&need| setup.fit(need));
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
        let trial = Rc::new(self.play(&setup)?);
        self.played.push((fitting, Rc::clone(&trial)));
        Some(trial)
    }

    fn play(&self, setup: &Setup) -> Option<Trial> {
        let load = || {
            let mut zx = Zx81::load(self.tape, setup.clone(), None).ok()?;
            zx.connect_parts(&self.selection.parts.clone().into());
            Some(zx)
        };
        let (mut zx, mut unplayed) = (load()?, self.selection.reached.clone());
        let mut trial = Trial::play(&mut zx, &mut unplayed);
        if zx.part() != self.selection.parts.own() {
            trial = trial.without_stray_writes();
        }
        let mut play_from = |part, unplayed: &mut Vec<usize>| {
            let mut next = load()?;
            zx = next.skip_to_part(part, &zx).then_some(next)?;
            Some(Trial::play(&mut zx, unplayed))
        };
        while !unplayed.is_empty() {
            if let Some(later) = play_from(unplayed.remove(0), &mut unplayed) {
                trial.add(later.without_stray_writes());
            }
        }
        // These may be other games, so they have no say in the hardware.
        for &part in self
            .selection
            .unreached
            .iter()
            .filter(|_| self.records_hints)
        {
            let later = play_from(part, &mut unplayed);
            trial
                .hints
                .merge(later.map(|own| own.hints).unwrap_or_default());
        }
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
    /// Takes each part that it goes on into out of the `unplayed`.
    fn play(zx: &mut Zx81, unplayed: &mut Vec<usize>) -> Self {
        zx.start_survey();
        let ending = loop {
            give_input(zx, unplayed);
            let status = zx.run_until(zx.now());
            let entered = unplayed.iter().position(|&part| part == zx.part());
            match (entered, status) {
                (Some(at), Status::Running | Status::Input(_)) => _ = unplayed.remove(at),
                _ => break status,
            }
        };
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

    /// The pointers of a pseudo-hi-res program may go astray for want of the ROM's bytes. For the
    /// game's own program its listing shows that, and for a later part only the trial does.
    fn without_stray_writes(mut self) -> Self {
        // Characters that are shown from low RAM before it is fitted are the ROM's echo too.
        if self.missing_rom_read.is_some() && !LOW_RAM.contains(&self.character_page) {
            self.survey.echoes_written.clear();
        }
        self
    }

    /// Adds what the trial of a `later` part has shown of the hardware, and its hints.
    fn add(&mut self, later: Self) {
        if later.ran_out_of_memory() {
            self.ending = later.ending;
        }
        self.hints.merge(later.hints);
        self.survey.merge(later.survey);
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

/// Presses keys and answers INPUTs until the program stops, a limit is reached, or one of the
/// `unplayed` parts is loaded.
fn give_input(zx: &mut Zx81, unplayed: &[usize]) {
    let start = zx.now() / BEAT * BEAT;
    let beats = (start..=start + LONGEST).step_by(BEAT as usize);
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
        work += machine_code_work(zx, before);
        if !matches!(status, Ok(Status::Running))
            || work >= MOST_WORK
            || unplayed.contains(&zx.part())
        {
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
        let (tape, selection) = (loader(), Selection::default());
        let mut trials = Trials::new(&tape, &selection, Purpose::HardwareAndHints);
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
        let (tape, selection) = (loader(), Selection::default());
        let trial = Trials::new(&tape, &selection, Purpose::Hardware).on(Setup::default());
        assert_eq!(trial.unwrap().hints, Hints::default());
    }
}
