//! What happens around a run on any machine: the choice of a front end, and the results.

use crate::backend::Game;
use crate::data_folder::DataFolder;
use crate::error::{self, Fault};
use crate::front_end::Conclude;
use crate::options::Options;
use crate::output::Outputs;
use crate::sound::SystemSpeaker;
use crate::{replay, signals, terminal, trace};
use recomp81_files::console;
use recomp81_session::{Adapter, Error, Results, Run, Session};
use std::io::{self, IsTerminal};
use std::rc::Rc;

/// Plays `game` to its end. A machine's module gives the ways to `load` it and to `adapt` it for a person.
pub fn run<'a, R: Run, A: Adapter>(
    game: Game<'a>,
    options: &Options,
    load: fn(Game, &Options) -> Result<R, Fault>,
    adapt: fn(R, Game<'a>) -> A,
) -> Result<(), Fault> {
    if options.accept && options.lacks_hooks {
        let cause =
            "--accept would take checkpoints without the game's hooks; use the game's binary";
        return Err(Fault::Usage(cause.into()));
    }
    let ran = Outputs::approve(options).and_then(|outputs| {
        let run = load(game, options)?;
        run_loaded(game, options, &outputs, run, adapt)
    });
    ran.map_err(|fault| match &options.replay {
        Some(path) => replay::locate(fault, path),
        None => fault,
    })
}

fn run_loaded<'a, R: Run, A: Adapter>(
    game: Game<'a>,
    options: &Options,
    outputs: &Outputs,
    mut run: R,
    adapt: fn(R, Game<'a>) -> A,
) -> Result<(), Fault> {
    signals::catch().map_err(Fault::Signals)?;
    run.opening_messages().iter().for_each(console::tell);
    if let Some(listener) = outputs.listener() {
        run.listen(listener);
    }
    if options.headless {
        return run_headless(run, outputs, options);
    }
    let storage = Rc::new(DataFolder::new(game.title()));
    let mut session = Session::new(adapt(run, game), storage, game.program(), options.speed);
    session.connect_speaker(SystemSpeaker::default());
    play(&mut session, game.title(), options, &|session, played| {
        let kept = session.keep().map_err(Fault::from);
        let results = session.adapter().results();
        error::all([
            played,
            kept,
            outputs.write(results),
            judge(results, options),
        ])
    })
}

pub fn unloadable(game: Game, cause: Error) -> Fault {
    match cause {
        Error::Usage(text) => Fault::Usage(console::escape(text)),
        Error::Replay(_) => cause.into(),
        _ => Fault::Load {
            title: game.title().into(),
            cause: cause.to_string(),
        },
    }
}

fn judge(results: &dyn Results, options: &Options) -> Result<(), Fault> {
    match &options.replay {
        Some(path) if !options.accept => {
            replay::judge(results, path, options.mode(), options.lacks_hooks)
        }
        _ => Ok(()),
    }
}

fn run_headless(mut run: impl Run, outputs: &Outputs, options: &Options) -> Result<(), Fault> {
    let ran = run.finish(signals::is_caught).map_err(Fault::from);
    let written = outputs.write(&run);
    run.closing_messages().iter().for_each(console::tell);
    let shown = if ran.is_ok() { show(&run) } else { Ok(()) };
    error::all([ran, written, shown, judge(&run, options)])
}

fn show(run: &impl Run) -> Result<(), Fault> {
    if trace::is_stalled() {
        return Ok(());
    }
    console::print(run.transcript(io::stdout().is_terminal())).map_err(Fault::Print)
}

fn play<A: Adapter>(
    session: &mut Session<A>,
    title: &str,
    options: &Options,
    conclude: Conclude<A>,
) -> Result<(), Fault> {
    let terminal_will_do = terminal::is_present() && !options.is_traced();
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
fn play_in_window<A: Adapter>(
    _: &mut Session<A>,
    _: &str,
    _: &Options,
    _: Conclude<A>,
) -> Result<(), Fault> {
    Err(Fault::NoWindow("this binary was built without one".into()))
}
