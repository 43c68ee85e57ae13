//! Makes a fresh machine, at the start and at each restart.

use crate::config::{Config, Mode};
use crate::error::Error;
use crate::game::{Game, Launcher};
use crate::message::Message;
use crate::recording::{Header, Settings, keys_of};
use crate::tracing::Plan;
use crate::zx81::config::Zx81Config;
use crate::zx81::recording::{Conditions, Reel};
use crate::zx81::rom_use;
use crate::zx81::script::Typing;
use crate::zx81::tapes::{Log, Tapes};
use crate::zx81::{setup, tracing};
use recomp81_basic::tape::Tape;
use recomp81_zx81::{Install, LoadError, RomData, Setup, VariablePart, Zx81};
use recomp81_zx81::{TranslatedParts, Translation};

pub struct Loader {
    /// The game's .p file, and the tape that it holds.
    file: Vec<u8>,
    tape: Tape,
    translation: Option<&'static Translation>,
    parts: TranslatedParts,
    hooks: Option<Install>,
    conditions: Conditions,
    messages: Vec<Message>,
    pokes: Vec<(u16, u8)>,
    tracing: Option<(Plan, Vec<VariablePart>)>,
    config: Config,
    own: Zx81Config,
    tape_log: Log,
    reel: Reel,
}

impl Loader {
    pub fn new(
        game: Game<impl Launcher>,
        mut config: Config,
        own: Zx81Config,
    ) -> Result<Self, Error> {
        let tape =
            Tape::from_bytes(game.program).map_err(|cause| Error::Load(cause.to_string()))?;
        let parts = TranslatedParts::read(game.parts, &tape);
        let parts = parts.map_err(|cause| Error::Load(cause.to_string()))?;
        let reel = Reel::default();
        if config.records {
            reel.start_recording();
        }
        let built_in = RomData::new(game.rom_data).ok();
        let at_hand = [own.rom_data.clone(), built_in, own.spare_rom_data.clone()];
        let mut at_hand = at_hand.into_iter().flatten();
        let (conditions, mut messages) = match &config.replay.clone() {
            Some(recording) => {
                let mut header = Settings::of::<Zx81>(recording)?;
                let conditions =
                    Conditions::read(&mut header, &own, game.settings, at_hand.collect())?;
                config.read(&mut header, |at| conditions.setup.check_is_ram(at))?;
                reel.start_replay(&mut header, own.saves_in_replay)?;
                header.finish()?;
                (conditions, Vec::new())
            }
            None => {
                let (hardware, messages) = setup::choose(game, own.overrides, &tape);
                let setup = Setup {
                    rom: own.rom.clone(),
                    rom_data: at_hand.next(),
                    skip_endless_pauses: config.mode == Mode::Headless,
                    ..hardware
                };
                let seed = own.seed.unwrap_or_default();
                let options = keys_of(own.overrides.given());
                (
                    Conditions {
                        setup,
                        seed,
                        options,
                    },
                    messages,
                )
            }
        };
        if game.hooks.is_some() && own.rom.is_some() {
            let cause = "this game's hooks do not run with --rom, so it is playing without them";
            messages.push(Message::warning(cause.into()));
        }
        let plan = |asked| tracing::plan(asked, game.zx81_labels(), &tape);
        Ok(Self {
            pokes: config
                .pokes_after(game.pokes, |address| conditions.setup.check_is_ram(address))?,
            tracing: config.tracing().map(plan).transpose()?,
            file: game.program.to_vec(),
            tape,
            translation: game.translation,
            parts,
            hooks: game.hooks.filter(|_| own.rom.is_none()),
            conditions,
            messages,
            config,
            own,
            tape_log: Log::default(),
            reel,
        })
    }

    pub fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    /// How to give it the ROM's data, unless it has that.
    pub fn rom_advice(&self) -> Option<String> {
        let advice = || rom_use::advice(self.config.replay.is_some(), &self.own.rom_source);
        self.conditions.setup.rom_data.is_none().then(advice)
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn has_hooks(&self) -> bool {
        self.hooks.is_some()
    }

    /// What there is to say of the hardware.
    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    /// The log of SAVE and LOAD, which outlasts a restart.
    pub fn tape_log(&self) -> &Log {
        &self.tape_log
    }

    pub fn reel(&self) -> &Reel {
        &self.reel
    }

    pub fn is_slow_to_run(&self) -> bool {
        self.tracing.is_some() || self.own.rom.is_some()
    }

    pub fn keeps_real_pace(&self) -> bool {
        self.own.keeps_real_pace || self.own.rom.is_some()
    }

    pub fn typing(&self) -> &Typing {
        &self.own.typing
    }

    /// The header for a recording. Call it before `load`, which moves the seed on.
    pub fn header(&self) -> Header {
        let mut header = Header::new::<Zx81>(&self.file);
        self.conditions.write(&mut header);
        self.config.write(&mut header);
        header
    }

    /// A machine that is about to run its first line.
    pub fn load(&mut self) -> Result<Box<Zx81>, Error> {
        let (config, own) = (&self.config, &self.own);
        let setup = Setup {
            seed: self.conditions.seed.fixed(),
            frames: self.conditions.seed.next_frames(),
            max_lines: own.max_lines,
            record_hints: config.record_hints,
            keeps_printout: own.keeps_printout,
            ..self.conditions.setup.clone()
        };
        let loaded = match &self.tracing {
            Some((plan, _)) => Zx81::load_observed(&self.tape, setup, plan.tracer()),
            None => Zx81::load(&self.tape, setup, self.translation),
        };
        let mut zx = loaded.map_err(|cause| match cause {
            LoadError::ForeignRom => Error::Rom(cause.to_string()),
            _ => Error::Load(cause.to_string()),
        })?;
        zx.connect_parts(&self.parts);
        for &(address, value) in &self.pokes {
            zx.poke(address, value);
        }
        if let Some(install) = self.hooks {
            zx.install(install, &self.tape);
        }
        for variable in self.tracing.iter().flat_map(|(_, variables)| variables) {
            zx.watch_variable(variable.clone());
        }
        let log = self.tape_log.clone();
        let tapes = Tapes::new(own.tapes.clone(), &self.file, self.parts.tapes(), log);
        zx.connect_deck(self.reel.around(tapes));
        Ok(zx)
    }
}
