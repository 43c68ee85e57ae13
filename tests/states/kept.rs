//! What hooks keep, in the data folder and over a session's jumps.

use crate::games;
use recomp81_player::{DataFolder, Game};
use recomp81_session::recording::Recording;
use recomp81_session::states::{States, Version};
use recomp81_session::zx81::{Zx81Adapter, Zx81Config, Zx81Run};
use recomp81_session::{Adapter, Command, Config, Event, Key, Session};
use recomp81_zx81::hooks_prelude::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

const FRAME: Duration = Duration::from_millis(20);

/// Counts the frames of all plays.
fn install(hooks: &mut Hooks) {
    hooks.each_frame(|game| game.remember("frames", game.recall("frames").unwrap_or(0.0) + 1.0));
}

struct Play {
    session: Session<Zx81Adapter>,
    wall: Duration,
}

impl Play {
    fn new(folder: &Path, config: Config) -> Self {
        let program = games::breakout::GAME;
        let game = Game::new(program.title, program.bytes).hooks(install);
        let run = Zx81Run::load(game, config, Zx81Config::default()).unwrap();
        let storage = Rc::new(DataFolder::under(folder, game.title()));
        let session = Session::new(Zx81Adapter::new(run, game), storage, game.program(), 1.0);
        let wall = Duration::ZERO;
        Self { session, wall }
    }

    /// Gives the count afterwards.
    fn wait(&mut self, frames: u32) -> f64 {
        for _ in 0..frames {
            self.session.update(self.wall).unwrap();
            self.wall += FRAME;
        }
        let kept = serde_json::to_value(self.session.adapter().kept()).unwrap();
        kept["remembered"]["frames"].as_f64().unwrap_or(0.0)
    }

    fn hold(&mut self, command: Command, frames: u32) -> f64 {
        let key = Key::Command(command).into();
        self.session.handle(Event::Pressed(key));
        let count = self.wait(frames);
        self.session.handle(Event::Released(key));
        count
    }
}

fn file(folder: &Path) -> PathBuf {
    folder.join("breakout/kept.json")
}

fn first_play(folder: &Path) -> f64 {
    let mut play = Play::new(folder, Config::default());
    let count = play.wait(30);
    play.session.keep().unwrap();
    count
}

#[test]
fn the_next_play_goes_on_from_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let count = first_play(folder.path());
    let text = fs::read_to_string(file(folder.path())).unwrap();
    let expected = format!(r#"{{"version":1,"kept":{{"remembered":{{"frames":{count:?}}}}}}}"#);
    assert_eq!(text.replace([' ', '\n'], ""), expected);
    assert!(count > 25.0);
    assert_eq!(first_play(folder.path()), 2.0 * count);
}

#[test]
fn it_is_written_during_the_play_too() {
    let folder = tempfile::tempdir().unwrap();
    Play::new(folder.path(), Config::default()).wait(150);
    assert!(Play::new(folder.path(), Config::default()).wait(0) > 90.0);
}

#[test]
fn no_jump_takes_it_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut play = Play::new(folder.path(), Config::default());
    play.hold(Command::SaveState, 10);
    for command in [Command::Rewind, Command::LoadState, Command::Restart] {
        let (count, time) = (play.wait(100), play.session.adapter().now());
        let frames = if command == Command::Rewind { 10 } else { 0 };
        assert_eq!(play.hold(command, frames), count, "{command:?}");
        assert!(play.session.adapter().now() < time, "{command:?}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_never_replaced() {
    for (text, cause) in [
        (
            "{\"version\": 1, \"kept\": {\n\"values\": }}",
            "at line 2 column",
        ),
        (r#"{"version": 2, "kept": 7}"#, "it is in version 2"),
        (
            r#"{"version": 1, "kept": {"values": {"A": null}}}"#,
            "expected a number",
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        first_play(folder.path());
        fs::write(file(folder.path()), text).unwrap();
        let mut play = Play::new(folder.path(), Config::default());
        play.wait(10);
        let notice = play.session.view().notice.clone().unwrap();
        assert!(
            notice.contains("kept.json") && notice.contains(cause),
            "{notice}"
        );
        assert!(play.session.keep().is_err());
        assert_eq!(fs::read_to_string(file(folder.path())).unwrap(), text);
    }
}

#[test]
fn a_file_may_be_edited_and_keeps_the_values_of_other_builds() {
    let folder = tempfile::tempdir().unwrap();
    let count = first_play(folder.path());
    let text = "\u{FEFF}{\"version\": 1,\r\n\"kept\": {\"remembered\": {\"frames\": 1000}, \"values\": {\"A$\": \"X\"}}}\r\n";
    fs::write(file(folder.path()), text).unwrap();
    assert_eq!(first_play(folder.path()), 1000.0 + count);
    assert!(
        fs::read_to_string(file(folder.path()))
            .unwrap()
            .contains(r#""A$": "X""#)
    );
}

#[test]
fn a_replay_has_the_values_of_its_recording_and_leaves_the_file() {
    let [theirs, mine] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    (0..3).for_each(|_| _ = first_play(theirs.path()));
    let records = true;
    let mut recorded = Play::new(
        theirs.path(),
        Config {
            records,
            ..Config::default()
        },
    );
    let count = recorded.wait(30);
    let text = recorded.session.adapter().results().recording().unwrap();

    first_play(mine.path());
    let before = fs::read(file(mine.path())).unwrap();
    let replay = Some(Rc::new(Recording::read(&text).unwrap()));
    let mut replayed = Play::new(
        mine.path(),
        Config {
            replay,
            ..Config::default()
        },
    );
    assert_eq!(replayed.wait(200), count);
    replayed.session.keep().unwrap();
    assert_eq!(fs::read(file(mine.path())).unwrap(), before);
}

#[test]
fn hooks_do_not_run_in_an_earlier_version_until_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut play = Play::new(folder.path(), Config::default());
    let storage = Rc::new(DataFolder::under(
        folder.path(),
        games::breakout::GAME.title,
    ));
    let state = play.session.adapter().state();
    States::new(storage, b"an earlier tape")
        .save(Version::Current, &state)
        .unwrap();
    let count = play.wait(10);
    assert_eq!(play.hold(Command::LoadState, 10), count);
    assert!(play.hold(Command::Restart, 10) > count);
}

#[test]
fn a_play_that_was_left_open_takes_up_what_another_has_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut forgotten = Play::new(folder.path(), Config::default());
    forgotten.hold(Command::Pause, 200);
    let mut other = Play::new(folder.path(), Config::default());
    let count = other.wait(300);
    other.session.keep().unwrap();
    forgotten.session.keep().unwrap();
    assert_eq!(forgotten.wait(101), count);
    assert!(forgotten.hold(Command::Pause, 10) > count);
}
