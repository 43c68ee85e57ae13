//! A ZX81 under the command line's answers, keys and limits.

use super::live::Console;
use super::screen::{self, Screen};
use super::tapes::{Log, Tapes};
use super::{NEVER, rom, t_states};
use crate::error::Fault;
use crate::host::{Hosted, Launcher, Played};
use crate::picture::Picture;
use crate::{Game, Options};
use recomp81_basic::{notation, tape::Tape, text};
use recomp81_engine::Hints;
use recomp81_files::console;
use recomp81_session::zx81::choose;
use recomp81_session::{Message, Severity};
use recomp81_settings::Zx81Settings;
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{
    CLOCK_HZ, Keys, LoadError, RestoreError, Setup, Snapshot, Status, Wanted, Zx81,
};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;

/// Bounds the memory of a program that prints for ever.
const MOST_PRINTED_ROWS: usize = 2_000_000;

pub struct Run {
    pub(super) zx: Box<Zx81>,
    pub(super) status: Status,
    /// The answers still to give, each with its position on the command line.
    answers: VecDeque<(usize, String)>,
    /// The changes of `--press` that the machine has not been told of.
    presses: VecDeque<(u64, Keys)>,
    scripted_keys: Keys,
    live_keys: Keys,
    time_limit: u64,
    pub(super) tape_log: Rc<RefCell<Log>>,
    hardware_messages: Vec<Message>,
}

impl Run {
    /// Goes to the moment of `snapshot`, with no key down.
    pub(super) fn restore(&mut self, snapshot: &Snapshot) -> Result<(), RestoreError> {
        self.zx.restore(snapshot)?;
        (self.scripted_keys, self.live_keys) = (Keys::NONE, Keys::NONE);
        let now = self.zx.now();
        self.zx.send(now, Input::Keys(Keys::NONE)).unwrap();
        self.status = self.zx.run_until(now);
        Ok(())
    }

    /// Like [`Self::finish`], but stops at `time`, and `live_keys` are down as well.
    pub(super) fn run_until(&mut self, time: u64, live_keys: Keys) -> Result<(), Fault> {
        let time = time.min(self.time_limit);
        self.press_keys(time, live_keys);
        loop {
            self.status = self.zx.run_until(time);
            if self.zx.printed().len() > MOST_PRINTED_ROWS {
                return Err(Fault::OutOfPaper(MOST_PRINTED_ROWS));
            }
            let Status::Input(wanted) = self.status else {
                return Ok(());
            };
            let Some((position, text)) = self.answers.pop_front() else {
                return Ok(());
            };
            self.answer(wanted, &text).map_err(|cause| Fault::Answer {
                position,
                text,
                cause: cause.to_string(),
            })?;
        }
    }

    fn press_keys(&mut self, until: u64, live_keys: Keys) {
        let now = self.zx.now();
        if live_keys != self.live_keys {
            self.live_keys = live_keys;
            self.zx
                .send(now, Input::Keys(self.scripted_keys | live_keys))
                .unwrap();
        }
        let due = self.presses.partition_point(|&(time, _)| time <= until);
        for (time, keys) in self.presses.drain(..due) {
            self.scripted_keys = keys;
            self.zx
                .send(time.max(now), Input::Keys(keys | live_keys))
                .unwrap();
        }
    }

    fn answer(&mut self, wanted: Wanted, answer: &str) -> Result<(), Box<dyn Error>> {
        let answer = answer.to_ascii_uppercase();
        let codes = match wanted {
            Wanted::Number => text::tokens(&answer)?,
            Wanted::Text => notation::characters(&answer)?,
        };
        Ok(self.zx.send(self.zx.now(), Input::Line(codes.to_vec()))?)
    }

    pub(super) fn cannot_go_on(&self) -> bool {
        match self.status {
            Status::Running => self.zx.now() >= self.time_limit,
            Status::LineLimit | Status::Stuck(_) => true,
            Status::Input(_) | Status::Report(_) => false,
        }
    }

    fn tell_of_hardware(&self) {
        for message in &self.hardware_messages {
            console::tell(message);
        }
    }

    /// The warnings among those messages, once, for a player who sees no standard error.
    pub(super) fn take_hardware_warnings(&mut self) -> Option<String> {
        let messages = std::mem::take(&mut self.hardware_messages);
        let warnings = Vec::from_iter(
            messages
                .into_iter()
                .filter(|message| message.severity == Severity::Warning)
                .map(|message| message.to_string()),
        );
        (!warnings.is_empty()).then(|| warnings.join("\n"))
    }

    pub(super) fn missing_rom_read(&self) -> Option<String> {
        let missing_rom_read = self.zx.missing_rom_read()?;
        Some(format!("{missing_rom_read}. {}", rom::ADVICE))
    }

    /// The ULA's frame if it has drawn one, and else `screen` in the machine's characters.
    pub(super) fn draw(&self, screen: &Screen) -> Picture {
        match self.zx.dots_drawn() {
            Some(frame) => screen::picture_of(frame),
            None => screen.picture(|code| self.zx.glyph(code)),
        }
    }

    /// The display file, with the report if there is one.
    pub(super) fn screen(&self) -> Screen {
        let mut screen = Screen(self.zx.screen());
        if let Status::Report(report) = &self.status
            && report.is_showing()
        {
            screen.show_message(&report.to_string());
        }
        screen
    }
}

impl Hosted for Run {
    fn load(game: Game, options: &Options) -> Result<Self, Fault> {
        let unloadable = |cause: &dyn Error| Fault::Load {
            title: game.title.to_owned(),
            cause: cause.to_string(),
        };
        let tape = Tape::from_bytes(game.program).map_err(|error| unloadable(&error))?;
        let overrides = Zx81Settings {
            ram: options.ram()?,
            low_ram: options.low_ram(),
            hz: options.hz,
            start: options.start,
        };
        let (fitted, hardware_messages) = choose(game, overrides, &tape);
        let seed = options.seed.or(options.headless.then_some(1));
        let setup = Setup {
            rom: options.rom.as_deref().map(rom::read).transpose()?,
            seed,
            frames: seed.is_none().then(random_frames),
            skip_endless_pauses: options.headless,
            max_lines: options.max_lines,
            record_hints: options.record_hints.is_some(),
            keeps_printout: options.printer.is_some() || options.dump.is_some(),
            inkey_script: options.keys.clone().unwrap_or_default().0,
            ..fitted
        };
        let loaded = match options.tracer() {
            Some(tracer) => Zx81::load_observed(&tape, setup, tracer),
            None => Zx81::load(&tape, setup, game.translation),
        };
        let mut zx = loaded.map_err(|error| match (&error, &options.rom) {
            (LoadError::ForeignRom, Some(path)) => rom::refusal(path, error),
            _ => unloadable(&error),
        })?;
        let tape_log = Rc::default();
        zx.connect_deck(Tapes::new(game, options, Rc::clone(&tape_log))?);
        Ok(Self {
            zx,
            tape_log,
            hardware_messages,
            status: Status::Running,
            answers: (1..).zip(options.input.iter().cloned()).collect(),
            presses: options.presses::<Keys>()?.changes(),
            scripted_keys: Keys::NONE,
            live_keys: Keys::NONE,
            time_limit: options.max_seconds.map_or(NEVER, t_states),
        })
    }

    /// Runs to a report, an INPUT with no answer left, or a limit.
    fn finish(&mut self, is_interrupted: impl Fn() -> bool) -> Result<(), Fault> {
        self.tell_of_hardware();
        // All at once, so that a slice that overruns makes no key late.
        self.press_keys(self.time_limit, Keys::NONE);
        loop {
            self.run_until(self.zx.now() + CLOCK_HZ, Keys::NONE)?;
            if self.status != Status::Running || self.cannot_go_on() || is_interrupted() {
                return Ok(());
            }
        }
    }

    fn console<'a>(&'a mut self, launcher: &'a mut Launcher) -> impl Played {
        self.tell_of_hardware();
        Console::new(self, launcher)
    }

    fn dump(&self) -> impl serde::Serialize {
        super::dump::dump(self)
    }

    fn hints(&self) -> Hints {
        self.zx.hints()
    }

    fn picture(&self) -> Picture {
        self.draw(&self.screen())
    }

    fn transcript(&self, styled: bool) -> String {
        let ending = match &self.status {
            Status::Report(report) => format!("Report {report}: {}", report.meaning()),
            Status::Input(Wanted::Number) => "Waiting for a number (--input)".into(),
            Status::Input(Wanted::Text) => "Waiting for text (--input)".into(),
            Status::LineLimit => "Stopped by --max-lines".into(),
            Status::Stuck(_) => "Cannot go on".into(),
            Status::Running if self.cannot_go_on() => "Stopped by --max-seconds".into(),
            Status::Running => "Stopped by a signal".into(),
        };
        format!("{}[{ending}]\n", Screen(self.zx.screen()).text(styled))
    }

    fn paper(&self) -> String {
        let rows = self.zx.printed().iter().map(Vec::as_slice);
        screen::plain_text(rows.chain(self.zx.unfinished_row()))
    }

    fn warnings(&self) -> Vec<String> {
        let log = self.tape_log.borrow();
        (log.loose_load.iter().chain(&log.failed_load))
            .cloned()
            .chain(self.missing_rom_read())
            .collect()
    }

    fn failed_save(&self) -> Option<String> {
        self.tape_log.borrow().failed_save.clone()
    }

    fn verdict(&self) -> Result<(), Fault> {
        match self.status {
            Status::Stuck(obstacle) => Err(Fault::Stuck(format!("{obstacle}\n{}", rom::ADVICE))),
            _ => Ok(()),
        }
    }
}

/// FRAMES as it might be at any moment. Its top bit is set except during a PAUSE.
fn random_frames() -> u16 {
    RandomState::new().hash_one(()) as u16 | 0x8000
}
