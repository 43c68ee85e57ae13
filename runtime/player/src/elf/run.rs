//! An Elf II under the command line's keys and limit.

use super::face::Face;
use super::live::Console;
use super::{NEVER, cycles, seconds};
use crate::error::Fault;
use crate::host::{Hosted, Launcher, Played};
use crate::options::FOR_ZX81;
use crate::picture::Picture;
use crate::script::Presses;
use crate::{Game, Options};
use recomp81_elf::Machine as _;
use recomp81_elf::{Elf, Key, Setup};
use recomp81_engine::Hints;
use recomp81_session::elf::choose;
use recomp81_settings::ElfSettings;
use serde::Serialize;
use std::collections::VecDeque;
use std::time::Duration;

/// An 1802 never stops, so a headless run with no limit ends this long after its last key goes down.
const AFTER_LAST_KEY: Duration = Duration::from_secs(10);

pub struct Run {
    pub(super) elf: Box<Elf>,
    /// The changes of `--press` that are still to come: when, which key, and whether it goes down.
    presses: VecDeque<(u64, Key, bool)>,
    pub(super) time_limit: u64,
}

#[derive(Serialize)]
struct Dump {
    version: u32,
    end: &'static str,
    seconds: f64,
    interpreted_seconds: f64,
    hex: u8,
    q: u8,
    picture: String,
    ram: String,
}

impl Run {
    pub(super) fn run_until(&mut self, time: u64) {
        let time = time.min(self.time_limit);
        let due = self.presses.partition_point(|&(when, ..)| when <= time);
        for (when, key, is_down) in self.presses.drain(..due) {
            self.elf.run_until(when);
            self.elf.send(self.elf.now(), key.going(is_down)).unwrap();
        }
        self.elf.run_until(time);
    }
}

impl Hosted for Run {
    fn load(game: Game, options: &Options) -> Result<Self, Fault> {
        if let Some((name, _)) = FOR_ZX81.iter().find(|(_, is_given)| is_given(options)) {
            return Err(Fault::Usage(format!(
                "'--{name}' is for the ZX81, and this program is for the Elf II"
            )));
        }
        let overrides = ElfSettings {
            ram: options.ram()?,
        };
        let setup = Setup {
            record_hints: options.record_hints.is_some(),
            ..choose(game, overrides)
        };
        let presses = options.presses()?;
        let last_key = presses.0.iter().map(|(_, span)| span.start).max();
        let usual_end = last_key.unwrap_or_default().saturating_add(AFTER_LAST_KEY);
        let end = options
            .max_seconds
            .or(options.headless.then_some(usual_end));
        let loaded = match options.tracer() {
            Some(tracer) => Elf::load_observed(game.program, setup, tracer),
            None => Elf::load(game.program, setup, game.elf_translation),
        };
        Ok(Self {
            elf: loaded.map_err(|cause| Fault::Load {
                title: game.title.to_owned(),
                cause: cause.to_string(),
            })?,
            presses: changes(&presses),
            time_limit: end.map_or(NEVER, cycles),
        })
    }

    fn finish(&mut self, is_interrupted: impl Fn() -> bool) -> Result<(), Fault> {
        loop {
            self.run_until(self.elf.now() + cycles(Duration::from_secs(1)));
            if self.elf.now() >= self.time_limit || is_interrupted() {
                return Ok(());
            }
        }
    }

    fn console<'a>(&'a mut self, launcher: &'a mut Launcher) -> impl Played {
        Console::new(self, launcher)
    }

    fn hints(&self) -> Hints {
        self.elf.hints()
    }

    fn dump(&self) -> impl Serialize {
        let elf = &self.elf;
        Dump {
            version: 1,
            end: "time",
            seconds: seconds(elf.now()),
            interpreted_seconds: seconds(elf.interpreted()),
            hex: elf.digits(),
            q: elf.registers().q.into(),
            picture: hex::encode(elf.picture().as_flattened()),
            ram: hex::encode(elf.ram()),
        }
    }

    fn picture(&self) -> Picture {
        Face::of(&self.elf).picture()
    }

    fn transcript(&self, _: bool) -> String {
        let (face, seconds) = (Face::of(&self.elf), seconds(self.elf.now()));
        format!("{}[Stopped after {seconds:.2} seconds]\n", face.text())
    }
}

fn changes(presses: &Presses<Key>) -> VecDeque<(u64, Key, bool)> {
    let in_cycles = |(time, key, is_down)| (cycles(time), key, is_down);
    presses.transitions().into_iter().map(in_cycles).collect()
}
