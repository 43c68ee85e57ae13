//! How a game finds its machine's part of the player.

use crate::error::Fault;
use crate::options::{Options, Particular};
use recomp81_session::Section;

/// A program, and the settings that its options default to.
pub type Game<'a> = recomp81_session::Game<'a, Backend>;

/// A kind of machine. A binary links only those that its games name.
#[derive(Clone, Copy)]
pub struct Backend {
    /// What `--machine` calls it.
    pub(crate) name: &'static str,
    /// The options that mean nothing to it.
    pub(crate) lacks: &'static [Particular],
    /// What F1 says of a game.
    pub(crate) help: fn(Game) -> Section,
    /// A function that is never inlined. A closure would be compiled again in each game's crate, and
    /// the whole generic player with it, which takes several times as long as the game.
    pub(crate) run: fn(Game, &Options) -> Result<(), Fault>,
}
