//! What a host decides about a run on any machine.

use crate::error::Error;
use crate::tracing::Tracing;
use std::fmt::Display;
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Config {
    pub mode: Mode,
    /// In the machine's time.
    pub time_limit: Option<Duration>,
    pub record_hints: bool,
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
