//! What happens around a run on any machine: the choice of a front end, and the results.

use crate::error::{self, Fault};
use crate::output::{Outputs, Results};
use crate::picture::Picture;
use crate::play::{Machine, Session};
use crate::states::Identity;
use crate::{Game, Options, signals, terminal, trace};
use recomp81_engine::Hints;
use recomp81_files::console;
use serde::Serialize;
use std::io::{self, IsTerminal};
use std::mem;

/// A machine under the command line's keys and limits.
pub trait Hosted: Sized {
    fn load(game: Game, options: &Options) -> Result<Self, Fault>;
    /// Runs headless to the end, or until `is_interrupted`, which it asks every emulated second.
    fn finish(&mut self, is_interrupted: impl Fn() -> bool) -> Result<(), Fault>;
    /// The machine with a person at its keyboard.
    fn console<'a>(&'a mut self, launcher: &'a mut Launcher) -> impl Played;

    fn hints(&self) -> Hints;
    fn dump(&self) -> impl Serialize;
    fn picture(&self) -> Picture;
    /// The screen as text, and a last line that says why the run ended.
    fn transcript(&self, styled: bool) -> String;
    /// All that has gone to the printer.
    fn paper(&self) -> String {
        String::new()
    }
    /// What a headless run has to say beside its screen.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }
    /// Why a SAVE has failed, if one has.
    fn failed_save(&self) -> Option<String> {
        None
    }
    /// Fails if the program stopped at something that the machine lacks.
    fn verdict(&self) -> Result<(), Fault> {
        Ok(())
    }
}

/// A machine in play, whose results can be had without leaving the front end.
pub trait Played: Machine {
    fn results(&self) -> Results;
}

/// What a front end calls as soon as a game that it has started is over, with how that ended.
pub type Conclude<'a, M> = &'a dyn Fn(&Session<M>, Result<(), Fault>) -> Result<(), Fault>;

/// Starts a game afresh, and keeps what its earlier runs have made.
pub struct Launcher<'a> {
    pub game: Game<'a>,
    options: &'a Options,
    hints: Hints,
    paper: String,
    failed_save: Option<String>,
}

impl<'a> Launcher<'a> {
    pub fn new(game: Game<'a>, options: &'a Options) -> Self {
        Self {
            game,
            options,
            hints: Hints::default(),
            paper: String::new(),
            failed_save: None,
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
        let old = mem::replace(run, fresh);
        self.hints.merge(old.hints());
        self.paper += &old.paper();
        self.failed_save = old.failed_save().or(self.failed_save.take());
    }

    /// What has come of `run` and of those before it.
    pub fn results(&self, run: &impl Hosted) -> Results {
        let mut hints = self.hints.clone();
        hints.merge(run.hints());
        let failed_save = run.failed_save().or(self.failed_save.clone());
        let saved = failed_save.map_or(Ok(()), |cause| Err(Fault::Tape(cause)));
        let dump = serde_json::to_string_pretty(&run.dump()).expect("a dump is plain data");
        Results {
            hints,
            paper: self.paper.clone() + &run.paper(),
            dump: dump + "\n",
            picture: run.picture(),
            verdict: error::all([run.verdict(), saved]),
        }
    }
}

pub fn host<Run: Hosted>(game: Game, options: &Options) -> Result<(), Fault> {
    let outputs = Outputs::approve(options)?;
    let mut run = Run::load(game, options)?;
    let mut launcher = Launcher::new(game, options);
    signals::catch().map_err(Fault::Signals)?;
    if options.headless {
        let ran = run.finish(signals::is_caught);
        // Drawing a picture can add a warning of its own.
        let warnings = run.warnings();
        let written = outputs.write(launcher.results(&run));
        for warning in warnings {
            console::tell(format!("warning: {warning}"));
        }
        let shown = if ran.is_ok() { show(&run) } else { Ok(()) };
        return error::all([ran, written, shown]);
    }
    let identity = Identity::new(game.title, game.program);
    let mut session = Session::new(run.console(&mut launcher), identity, options.speed);
    play(&mut session, game.title, options, &|session, played| {
        error::all([played, outputs.write(session.machine().results())])
    })
}

fn show(run: &impl Hosted) -> Result<(), Fault> {
    if trace::is_stalled() {
        return Ok(());
    }
    console::print(run.transcript(io::stdout().is_terminal())).map_err(Fault::Print)
}

fn play<M: Machine>(
    session: &mut Session<M>,
    title: &str,
    options: &Options,
    conclude: Conclude<M>,
) -> Result<(), Fault> {
    let terminal_will_do = terminal::is_present() && !options.trace && options.watch.is_empty();
    // Windows and macOS would open the window on the far machine's own desktop.
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_remote = is_set("SSH_CONNECTION") && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY");
    if options.terminal || terminal_will_do && is_remote {
        return terminal::play(session, conclude);
    }
    match play_in_window(session, title, options, conclude) {
        Err(Fault::NoWindow(_)) if terminal_will_do => terminal::play(session, conclude),
        played => played,
    }
}

#[cfg(feature = "window")]
use crate::window::play as play_in_window;

#[cfg(not(feature = "window"))]
fn play_in_window<M: Machine>(
    _: &mut Session<M>,
    _: &str,
    _: &Options,
    _: Conclude<M>,
) -> Result<(), Fault> {
    Err(Fault::NoWindow("this binary was built without one".into()))
}
