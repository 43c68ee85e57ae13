//! A picture of a game, for an index.

use recomp81::{Content, Needs, Program};
use recomp81_player::Game;
use recomp81_session::elf::{ElfConfig, ElfRun};
use recomp81_session::recording::Recording;
use recomp81_session::zx81::{Zx81Config, Zx81Run};
use recomp81_session::{Config, Error, Mode, Run};
use std::rc::Rc;
use std::time::Duration;

const MOMENTS_IN_SECONDS: [u64; 4] = [3, 6, 12, 24];

/// A PNG of the busiest of a few moments, in its first recorded play or else with no key pressed.
/// It is empty if the game does not start.
pub fn of(program: &Program) -> Vec<u8> {
    let play = program.plays().first().and_then(|path| {
        let text = recomp81_files::text::decode(&std::fs::read(path).ok()?).to_string();
        Recording::read(&text).ok().map(Rc::new)
    });
    program.with_game(&Needs::of(program), |game| {
        let pictures = MOMENTS_IN_SECONDS.into_iter().filter_map(|seconds| {
            let config = |replay| Config {
                mode: Mode::Headless,
                time_limit: Some(Duration::from_secs(seconds)),
                replay,
                ..Config::default()
            };
            let take = |replay| take(program.content(), game, config(replay));
            take(play.clone()).or_else(|| take(None))
        });
        pictures.max_by_key(Vec::len).unwrap_or_default()
    })
}

fn take(content: &Content, game: Game, config: Config) -> Option<Vec<u8>> {
    match content {
        Content::Zx81 { .. } => finish(Zx81Run::load(game, config, Zx81Config::default())),
        Content::Elf { .. } => finish(ElfRun::load(game, config, ElfConfig::default())),
    }
}

fn finish(run: Result<impl Run, Error>) -> Option<Vec<u8>> {
    let mut run = run.ok()?;
    run.finish(|| false).ok()?;
    run.picture().to_png().ok()
}
