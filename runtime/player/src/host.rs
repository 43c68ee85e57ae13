//! What happens around a run on any machine: the choice of a front end, and the results.

use crate::error::Fault;
use crate::picture::Picture;
use crate::play::{Machine, Session};
use crate::states::Identity;
use crate::{Game, Options, output, terminal};
use recomp81_code::Hints;
use serde::Serialize;
use std::io::Write;
use std::mem;

/// A machine under the command line's keys and limits.
pub trait Hosted: Sized {
    fn load(game: Game, options: &Options) -> Result<Self, Fault>;
    /// Runs headless to the end.
    fn finish(&mut self) -> Result<(), Fault>;
    /// The machine with a person at its keyboard.
    fn console<'a>(&'a mut self, launcher: &'a mut Launcher) -> impl Machine;

    fn hints(&self) -> Hints;
    fn dump(&self) -> impl Serialize;
    fn picture(&self) -> Picture;
    /// The screen as text, and a last line that says why the run ended.
    fn transcript(&self, styled: bool) -> String;
    /// All that has gone to the printer.
    fn paper(&self) -> String {
        String::new()
    }
    /// Fails if the program stopped at something that the machine lacks, or its work was lost.
    fn verdict(&self) -> Result<(), Fault> {
        Ok(())
    }
}

/// Starts a game afresh, and keeps what its earlier runs have made.
pub struct Launcher<'a> {
    pub game: Game<'a>,
    options: &'a Options,
    hints: Hints,
    paper: String,
}

impl<'a> Launcher<'a> {
    pub fn new(game: Game<'a>, options: &'a Options) -> Self {
        Self {
            game,
            options,
            hints: Hints::default(),
            paper: String::new(),
        }
    }

    pub fn restart<Run: Hosted>(&mut self, run: &mut Run) -> Result<(), Fault> {
        let fresh = self.load(self.game)?;
        self.replace(run, fresh);
        Ok(())
    }

    pub fn load<Run: Hosted>(&self, game: Game) -> Result<Run, Fault> {
        Run::load(game, self.options)
    }

    pub fn replace<Run: Hosted>(&mut self, run: &mut Run, fresh: Run) {
        self.keep_results(&mem::replace(run, fresh));
    }

    fn keep_results(&mut self, run: &impl Hosted) {
        self.hints.merge(run.hints());
        self.paper += &run.paper();
    }
}

pub fn host<Run: Hosted>(game: Game, options: &Options) -> Result<(), Fault> {
    options.check_files()?;
    let mut run = Run::load(game, options)?;
    let mut launcher = Launcher::new(game, options);
    if let Some(path) = &options.record_hints {
        output::prepare_for_hints(path)?;
    }
    let played = if options.headless {
        run.finish()
    } else {
        let identity = Identity::new(game.title, game.program);
        let mut session = Session::new(run.console(&mut launcher), identity, options.speed);
        play(&mut session, game.title, options)
    };
    launcher.keep_results(&run);
    if let Some(path) = &options.record_hints {
        output::add_hints(path, launcher.hints)?;
    }
    if let Some(path) = &options.printer {
        output::save(path, |file| file.write_all(launcher.paper.as_bytes()))?;
    }
    played?;
    if let Some(path) = &options.dump {
        output::save(path, |file| {
            serde_json::to_writer_pretty(&mut *file, &run.dump())?;
            file.push(b'\n');
            Ok(())
        })?;
    }
    if let Some(path) = &options.screenshot {
        output::save(path, |file| run.picture().write_png(file))?;
    }
    if options.headless {
        output::print(|styled| run.transcript(styled))?;
    }
    run.verdict()
}

fn play(session: &mut Session<impl Machine>, title: &str, options: &Options) -> Result<(), Fault> {
    let terminal_will_do = terminal::is_present() && !options.trace && options.watch.is_empty();
    // Windows and macOS would open the window on the far machine's own desktop.
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_remote = is_set("SSH_CONNECTION") && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY");
    if options.terminal || terminal_will_do && is_remote {
        return terminal::play(session);
    }
    match play_in_window(session, title, options) {
        Err(Fault::NoWindow(_)) if terminal_will_do => terminal::play(session),
        played => played,
    }
}

#[cfg(feature = "window")]
use crate::window::play as play_in_window;

#[cfg(not(feature = "window"))]
fn play_in_window(_: &mut Session<impl Machine>, _: &str, _: &Options) -> Result<(), Fault> {
    Err(Fault::NoWindow("this binary was built without one".into()))
}
