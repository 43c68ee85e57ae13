//! An Elf II under scripted keys and a limit.

use super::face::Face;
use super::time::{NEVER, cycles, seconds};
use super::{dump, panel, recording};
use crate::config::{Config, Mode};
use crate::error::Error;
use crate::game::{Game, Launcher};
use crate::message::Message;
use crate::picture::Picture;
use crate::presses::Presses;
use crate::recording::{Header, Progress, Recorded, Replay, Settings, Verdict, keys_of};
use crate::run::{Results, Run, to_json};
use crate::sound::SharedListener;
use crate::tracing::{Plan, Tracing};
use recomp81_elf::{Elf, Input, Key, Setup, Translation};
use recomp81_engine::{Hints, Machine, Script};
use recomp81_settings::ElfSettings;
use std::convert::Infallible;
use std::time::Duration;

/// An 1802 never stops, so a headless run with no limit ends this long after its last key goes down.
const AFTER_LAST_KEY: Duration = Duration::from_secs(10);

/// What a host decides about a run on an Elf II.
#[derive(Default)]
pub struct ElfConfig {
    /// What the user has asked for in place of the game's settings.
    pub overrides: ElfSettings,
    pub presses: Presses<Key>,
}

pub struct ElfRun {
    elf: Recorded<Elf>,
    /// The recording's header, which is used only if one is being made.
    header: Header,
    replay: Option<Replay<Elf>>,
    script: Script<Input>,
    time_limit: u64,
    loader: Loader,
    /// Those of the machines before the last restart.
    earlier_hints: Hints,
}

/// Makes a fresh machine, at the start and at each restart.
struct Loader {
    image: Vec<u8>,
    translation: Option<&'static Translation>,
    hooks: Option<recomp81_elf::Install>,
    hardware: Setup,
    pokes: Vec<(u16, u8)>,
    tracing: Option<Plan>,
    config: Config,
    presses: Presses<Key>,
}

impl Loader {
    fn load(&self) -> Result<(Box<Elf>, Script<Input>), Error> {
        let setup = Setup {
            record_hints: self.config.record_hints,
            ..self.hardware
        };
        let loaded = match &self.tracing {
            Some(plan) => Elf::load_observed(&self.image, setup, plan.tracer()),
            None => Elf::load(&self.image, setup, self.translation),
        };
        let mut elf = loaded.map_err(|cause| Error::Load(cause.to_string()))?;
        for &(address, value) in &self.pokes {
            elf.poke(address, value);
        }
        if let Some(install) = self.hooks {
            elf.install(install);
        }
        let transitions = self.presses.transitions().into_iter();
        let script = transitions.map(|(time, key, is_down)| (cycles(time), key.going(is_down)));
        Ok((elf, script.collect()))
    }
}

impl ElfRun {
    pub fn load(
        game: Game<impl Launcher>,
        mut config: Config,
        own: ElfConfig,
    ) -> Result<Self, Error> {
        let usual_end = own.presses.last_start().saturating_add(AFTER_LAST_KEY);
        let has_no_end = config.mode == Mode::Headless && config.replay.is_none();
        let usual_end = has_no_end.then_some(usual_end);
        let time_limit = config.time_limit.or(usual_end).map_or(NEVER, cycles);
        let plan = |asked: &Tracing| asked.plan(game.elf_labels());
        let (hardware, options, replay) = match config.replay.clone() {
            Some(recording) => {
                let mut header = Settings::of::<Elf>(&recording)?;
                let hardware =
                    recording::read_setup(&mut header, own.overrides, game.elf_settings)?;
                config.read(&mut header, |at| hardware.check_is_ram(at))?;
                let options = header.options().to_vec();
                header.finish()?;
                (
                    hardware,
                    options,
                    Some(Replay::new(recording, game.program)?),
                )
            }
            None => (
                own.overrides.or(game.elf_settings).setup(),
                keys_of(own.overrides.given()),
                None,
            ),
        };
        let mut header = Header::new::<Elf>(game.program);
        header.set_options(&options);
        recording::write_setup(hardware, &mut header);
        config.write(&mut header);
        let loader = Loader {
            image: game.program.to_vec(),
            translation: game.elf_translation,
            hooks: game.elf_hooks,
            hardware,
            pokes: config.pokes_after(game.pokes, |address| hardware.check_is_ram(address))?,
            tracing: config.tracing().map(plan).transpose()?,
            config,
            presses: own.presses,
        };
        let (elf, script) = loader.load()?;
        Ok(Self {
            elf: Recorded::new(elf, loader.config.records),
            header,
            replay,
            script,
            time_limit,
            loader,
            earlier_hints: Hints::default(),
        })
    }

    pub(super) fn machine(&self) -> &Elf {
        &self.elf
    }

    pub(super) fn machine_mut(&mut self) -> &mut Recorded<Elf> {
        &mut self.elf
    }

    pub(super) fn restart(&mut self) -> Result<(), Error> {
        let (elf, script) = self.loader.load()?;
        (self.earlier_hints, self.script) = (self.hints(), script);
        self.elf.restart(elf);
        Ok(())
    }

    pub(super) fn keeps(&self) -> bool {
        self.loader.hooks.is_some() && self.replay.is_none()
    }

    pub(super) fn is_replaying(&self) -> bool {
        self.replay.as_ref().is_some_and(Replay::is_playing)
    }

    pub(super) fn end_replay(&mut self) {
        self.replay.iter_mut().for_each(Replay::abandon);
    }

    /// Runs to `time` or the limit, unless a replay jumps or ends first.
    pub(super) fn run_until(&mut self, time: u64) -> Result<Progress, Error> {
        let Some(replay) = self.replay.as_mut().filter(|replay| replay.is_playing()) else {
            let (time, no_reply) = (time.min(self.time_limit), |_: &()| Ok(None));
            let Ok::<_, Infallible>(()) = self.script.run(&mut self.elf, time, no_reply);
            return Ok(Progress::Ran);
        };
        let progress = replay.run(&mut self.elf, time, self.time_limit)?;
        if progress == Progress::Restart {
            self.restart()?;
        }
        Ok(progress)
    }

    pub fn run_a_second(&mut self) -> Result<Progress, Error> {
        self.run_until(self.elf.now() + cycles(Duration::from_secs(1)))
    }

    pub(super) fn cannot_go_on(&self) -> bool {
        let replay = self.replay.as_ref().filter(|replay| replay.is_playing());
        self.elf.now() >= replay.map_or(self.time_limit, |own| own.time_after(self.time_limit))
    }
}

impl Run for ElfRun {
    fn opening_messages(&self) -> &[Message] {
        &[]
    }

    fn listen(&mut self, listener: SharedListener) {
        self.elf.listen(listener);
    }

    fn finish(&mut self, is_interrupted: impl Fn() -> bool) -> Result<(), Error> {
        loop {
            let progress = self.run_a_second()?;
            if progress == Progress::Ended || self.cannot_go_on() || is_interrupted() {
                return Ok(());
            }
        }
    }

    fn closing_messages(&self) -> Vec<Message> {
        Vec::new()
    }

    fn transcript(&self, _: bool) -> String {
        let (face, seconds) = (Face::of(&self.elf), seconds(self.elf.now()));
        format!("{}[Stopped after {seconds:.2} seconds]\n", face.text())
    }
}

impl Results for ElfRun {
    fn hints(&self) -> Hints {
        let mut hints = self.earlier_hints.clone();
        hints.merge(self.elf.hints());
        hints
    }

    fn paper(&self) -> String {
        String::new()
    }

    fn dump(&self) -> String {
        to_json(&dump::dump(&self.elf))
    }

    fn picture(&self) -> Picture {
        panel::draw(&Face::of(&self.elf))
    }

    fn failures(&self) -> Vec<Error> {
        (self.loader.config).failures_of(&self.elf, self.replay.as_ref())
    }

    fn recording(&self) -> Option<String> {
        self.elf.recording(&self.header)
    }

    fn verdict(&self) -> Option<Verdict> {
        self.replay.as_ref().map(Replay::verdict)
    }

    fn accepted(&self) -> Option<String> {
        self.replay.as_ref()?.accepted()
    }
}
