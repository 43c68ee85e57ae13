//! What a host decides about a run on any machine.

use crate::error::Error;
use crate::recording::{Flaw, Header, Recordable, Recorded, Recording, Replay, Settings};
use crate::tracing::Tracing;
use std::fmt::Display;
use std::rc::Rc;
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Config {
    pub mode: Mode,
    /// In the machine's time.
    pub time_limit: Option<Duration>,
    pub record_hints: bool,
    /// Whether the results have a recording of the play.
    pub records: bool,
    /// It sets the machine up, and is its only input until it ends.
    pub replay: Option<Rc<Recording>>,
    /// The user's own, each an address and its byte. They follow the game's, at each start.
    pub pokes: Vec<(u16, u8)>,
    /// A traced run is interpreted.
    pub tracing: Option<Tracing>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Played,
    /// Nobody is at the keyboard, so the run does not wait for anyone.
    Headless,
}

impl Config {
    /// A web page has no `--trace`, so this keeps the tracer out of its download.
    pub(crate) fn tracing(&self) -> Option<&Tracing> {
        (self.tracing.as_ref()).filter(|_| !cfg!(target_family = "wasm"))
    }

    /// Adds to a recording's header whatever here can change a run.
    pub(crate) fn write(&self, header: &mut Header) {
        for (address, value) in &self.pokes {
            header.set("poke", Some(format!("{address},{value}")));
        }
    }

    /// Takes the same from the header of its replay. `check` finds RAM for a poke.
    pub(crate) fn read<E: Display>(
        &mut self,
        header: &mut Settings,
        check: impl Fn(u16) -> Result<(), E>,
    ) -> Result<(), Flaw> {
        let pokes = header.take_all("poke", |text| {
            let poke = text.split_once(',').and_then(|(address, value)| {
                address.trim().parse().ok().zip(value.trim().parse().ok())
            });
            let (address, value) =
                poke.ok_or("`poke` takes an address and a byte, as in 16514,9")?;
            check(address).map_err(|cause| format!("cannot poke: {cause}"))?;
            Ok((address, value))
        })?;
        if !self.pokes.is_empty() && self.pokes != pokes {
            let cause = "it was recorded with other pokes or none, which --poke contradicts; leave that out";
            return Err(Flaw::new(1, cause));
        }
        self.pokes = pokes;
        Ok(())
    }

    /// What has gone wrong with the `machine`'s recording and its `replay`. An objection to a replay
    /// fails a headless run, which is a test. Someone who only watches need not hear of it.
    pub(crate) fn failures_of<M: Recordable>(
        &self,
        machine: &Recorded<M>,
        replay: Option<&Replay<M>>,
    ) -> Vec<Error> {
        let cut_short = machine.is_cut_short().then_some(Error::RecordingCutShort);
        let tested = replay.filter(|_| self.mode == Mode::Headless);
        let objection = tested.and_then(Replay::objection).cloned();
        Vec::from_iter(cut_short.into_iter().chain(objection.map(Error::Replay)))
    }

    /// The `game`'s pokes and then the user's, if `check` finds RAM for them all.
    pub(crate) fn pokes_after<E: Display>(
        &self,
        game: &[(i32, u8)],
        check: impl Fn(u16) -> Result<(), E>,
    ) -> Result<Vec<(u16, u8)>, Error> {
        let game = game.iter().map(|&(address, value)| (address as u16, value));
        let all = Vec::from_iter(game.chain(self.pokes.iter().copied()));
        let checked = all.iter().try_for_each(|&(address, _)| check(address));
        checked.map_err(|cause| Error::Usage(format!("cannot poke: {cause}")))?;
        Ok(all)
    }
}
