//! What a listener and a speaker hear: in either engine, however a run is sliced, and across jumps.
//!
//! The ignored test needs a real ROM, whose path is in `ZX81_ROM`.

use crate::games::*;
use fastrand::Rng;
use recomp81_player::{DataFolder, Game};
use recomp81_session::elf::{ElfAdapter, ElfConfig, ElfRun};
use recomp81_session::recording::Recording;
use recomp81_session::sound::{Listener, SAMPLE_RATE, Speaker};
use recomp81_session::zx81::{Zx81Adapter, Zx81Config, Zx81Run};
use recomp81_session::{Activity, Adapter, Command, Config, Event, Key, Mode, Next, Run, Session};
use recomp81_zx81::{Rom, Translation};
use serde_json::{Value, json};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;
use std::{env, fs};
use tempfile::TempDir;

const SECOND: usize = SAMPLE_RATE as usize;

#[derive(Clone, Default)]
struct Ear(Rc<RefCell<Heard>>);

#[derive(Default)]
struct Heard {
    samples: Vec<i16>,
    cuts: usize,
    failure: Option<String>,
}

impl Listener for Heard {
    fn hear(&mut self, samples: &[i16]) {
        self.samples.extend(samples);
    }

    fn hear_silence(&mut self, count: u64) {
        self.hear(&vec![0; count as usize]);
    }
}

impl Speaker for Ear {
    fn play(&mut self, samples: &[i16], _: f64) {
        self.0.borrow_mut().hear(samples);
    }

    fn cut(&mut self) {
        self.0.borrow_mut().cuts += 1;
    }

    fn take_failure(&mut self) -> Option<String> {
        self.0.borrow_mut().failure.take()
    }
}

impl Ear {
    fn take(&self) -> Vec<i16> {
        std::mem::take(&mut self.0.borrow_mut().samples)
    }
}

#[derive(Clone, Copy)]
enum Engine {
    Translated,
    Interpreted,
    Rom,
}

type Probe = crate::Game<Translation>;

fn load(probe: &Probe, boards: &str, engine: Engine, config: Config) -> Zx81Run {
    let (mut game, mut own) = (Game::new(probe.title, probe.bytes), Zx81Config::default());
    own.overrides.boards = Some(boards.parse().unwrap());
    match engine {
        Engine::Translated => game = game.translation(probe.translation),
        Engine::Interpreted => {}
        Engine::Rom => {
            let image = fs::read(env::var_os("ZX81_ROM").unwrap()).unwrap();
            own.rom = Some(Rom::new(&image).unwrap());
        }
    }
    Zx81Run::load(game, config, own).unwrap()
}

fn headless(seconds: u64) -> Config {
    Config {
        mode: Mode::Headless,
        time_limit: Some(Duration::from_secs(seconds)),
        ..Config::default()
    }
}

fn sound_of(mut run: impl Run) -> Vec<i16> {
    let ear = Ear::default();
    run.listen(ear.0.clone());
    run.finish(|| false).unwrap();
    ear.take()
}

/// The first two seconds, run in uneven slices.
fn sliced(mut adapter: impl Adapter) -> Vec<i16> {
    let (ear, mut rng) = (Ear::default(), Rng::with_seed(1));
    adapter.listen(ear.0.clone());
    while adapter.now().as_secs() < 2 {
        let slice = Duration::from_micros(rng.u64(1..30_000) >> rng.u8(..8));
        adapter.advance(adapter.now() + slice).unwrap();
    }
    ear.take()[..2 * SECOND - 1].into()
}

fn adapt(run: Zx81Run) -> Zx81Adapter {
    Zx81Adapter::new(run, Game::new("", &[]))
}

/// That of the last half second, in Hz.
fn pitch(samples: &[i16]) -> f64 {
    let last = &samples[samples.len() - SECOND / 2..];
    let rises = Vec::from_iter((1..last.len()).filter(|&at| last[at - 1] <= 0 && last[at] > 0));
    (SECOND * (rises.len() - 1)) as f64 / (rises[rises.len() - 1] - rises[0]) as f64
}

#[track_caller]
fn assert_pitch(samples: &[i16], wanted: f64) {
    let found = pitch(samples);
    assert!((found / wanted - 1.0).abs() < 0.002, "{found} Hz");
}

fn is_silent(samples: &[i16]) -> bool {
    samples.iter().all(|&sample| sample == 0)
}

const TONES: [(Probe, &str, f64); 5] = [
    (zonx_tone::GAME, "zonx", 500.0),
    (zonx_tone::GAME, "zxpand", 500.0),
    (sync_tone::GAME, "none", 1232.0),
    (quicksilva::GAME, "qs-sound", 400.0),
    (samples::GAME, "qs-sound", 1000.0),
];

const SILENT: [(Probe, &str); 6] = [
    (quiet::GAME, "zonx,qs-sound"),
    (wrx::GAME, "none"),
    (own_display::GAME, "none"),
    (polling::GAME, "zonx"),
    (zonx_tone::GAME, "none"),
    (quicksilva::GAME, "zonx"),
];

/// Two seconds, which must be the same in either engine and any slices.
fn agreed_sound(probe: &Probe, boards: &str) -> Vec<i16> {
    let whole = sound_of(load(probe, boards, Engine::Translated, headless(2)));
    assert!(!is_silent(&whole), "{} with {boards}", probe.title);
    assert!(sound_of(load(probe, boards, Engine::Interpreted, headless(2))) == whole);
    for engine in [Engine::Translated, Engine::Interpreted] {
        let run = load(probe, boards, engine, Config::default());
        assert!(whole.starts_with(&sliced(adapt(run))), "{}", probe.title);
    }
    whole
}

#[test]
fn each_probe_has_its_pitch_and_the_same_samples_in_either_engine_and_any_slices() {
    for (probe, boards, wanted) in &TONES {
        let whole = agreed_sound(probe, boards);
        assert_pitch(&whole, *wanted);
        assert!(whole.len().abs_diff(2 * SECOND) < SECOND / 40);
    }
}

#[test]
fn samples_in_and_out_of_slow_mode_are_the_same_in_either_engine_and_any_slices() {
    agreed_sound(&slow_samples::GAME, "qs-sound");
}

fn check_silence(engine: Engine) {
    for (probe, boards) in &SILENT {
        let samples = sound_of(load(probe, boards, engine, headless(5)));
        assert!(!samples.is_empty(), "{}", probe.title);
        assert!(is_silent(&samples), "{}", probe.title);
    }
}

#[test]
fn frames_keys_modes_and_boards_that_are_not_fitted_make_no_sound() {
    check_silence(Engine::Translated);
}

#[test]
#[ignore = "needs ZX81_ROM"]
fn the_sound_is_the_same_under_a_rom() {
    for (probe, boards, wanted) in &TONES {
        let samples = sound_of(load(probe, boards, Engine::Rom, headless(2)));
        assert_pitch(&samples, *wanted);
    }
    check_silence(Engine::Rom);
    check_waiting(Engine::Rom);
}

#[test]
fn the_elf_has_a_tone_but_its_lamp_does_not_click() {
    let (probe, load) = (beep::GAME, |game, config| {
        ElfRun::load(game, config, ElfConfig::default()).unwrap()
    });
    let game = Game::elf(probe.title, probe.bytes);
    let whole = sound_of(load(game.elf_translation(probe.translation), headless(2)));
    // A cycle is 173 instructions of two machine cycles.
    assert_pitch(&whole, 3_579_545.0 / 16.0 / 346.0);
    let adapter = ElfAdapter::new(load(game, Config::default()), game);
    assert!(whole.starts_with(&sliced(adapter)));
    let lamp = Game::elf("lamp", &[0x7B, 0x30, 0x01]);
    assert_eq!(sound_of(load(lamp, headless(1))), [0; SECOND]);
}

/// A session with a speaker, whose host wakes only when it is asked to.
struct Play {
    session: Session<Zx81Adapter>,
    speaker: Ear,
    /// All of the machine's sound, as `--audio` has it.
    file: Ear,
    wall: Duration,
    _folder: TempDir,
}

impl Play {
    fn new(run: Zx81Run) -> Self {
        Self::at_speed(run, 1.0)
    }

    fn at_speed(mut run: Zx81Run, speed: f64) -> Self {
        let (speaker, file) = (Ear::default(), Ear::default());
        let folder = tempfile::tempdir().unwrap();
        run.listen(file.0.clone());
        let storage = Rc::new(DataFolder::under(folder.path(), "sound"));
        let mut session = Session::new(adapt(run), storage, &[], speed);
        session.connect_speaker(speaker.clone());
        Self {
            session,
            speaker,
            file,
            wall: Duration::ZERO,
            _folder: folder,
        }
    }

    /// What the speaker is given in that time.
    fn listen(&mut self, seconds: f64) -> Vec<i16> {
        let end = self.wall + Duration::from_secs_f64(seconds);
        while self.wall < end {
            self.wall = match self.session.update(self.wall).unwrap() {
                Next::At(time) => time.max(self.wall + Duration::from_millis(1)).min(end),
                _ => end,
            };
        }
        self.speaker.take()
    }

    fn hold(&mut self, command: Command, seconds: f64) -> Vec<i16> {
        let key = Key::Command(command).into();
        self.session.handle(Event::Pressed(key));
        let heard = self.listen(seconds);
        self.session.handle(Event::Released(key));
        heard
    }

    fn cuts(&self) -> usize {
        self.speaker.0.borrow().cuts
    }
}

fn check_waiting(engine: Engine) {
    let mut play = Play::new(load(
        &quicksilva::GAME,
        "qs-sound",
        engine,
        Config::default(),
    ));
    play.listen(0.5);
    // Through the PAUSE and into the INPUT, with no seam.
    let heard = play.listen(4.0);
    assert!(heard.len().abs_diff(4 * SECOND) < SECOND / 20);
    let rises = Vec::from_iter((1..heard.len()).filter(|&at| heard[at - 1] <= 0 && heard[at] > 0));
    assert!(
        rises
            .windows(2)
            .all(|two| (two[1] - two[0]).abs_diff(120) <= 1)
    );
    // The program ends as its last note begins.
    play.session.paste("1\n");
    assert_pitch(&play.listen(1.1), 400.0);
    play.listen(5.0);
    assert_eq!(play.session.update(play.wall).unwrap(), Next::AfterEvent);
    assert_eq!(play.cuts(), 1);
}

#[test]
fn a_note_goes_on_while_the_program_waits_and_the_session_sleeps_once_it_has_died() {
    check_waiting(Engine::Translated);
}

#[test]
fn a_silent_game_never_touches_the_speaker() {
    let run = load(&quiet::GAME, "zonx", Engine::Translated, Config::default());
    let mut play = Play::new(run);
    for command in [Command::Turbo, Command::Rewind, Command::Restart] {
        assert!(play.hold(command, 1.0).is_empty());
    }
    assert_eq!(play.cuts(), 0);
}

#[test]
fn each_break_in_the_play_cuts_the_sound_and_a_replay_has_the_same_file() {
    let config = Config {
        records: true,
        ..Config::default()
    };
    let mut play = Play::new(load(&zonx_tone::GAME, "zonx", Engine::Translated, config));
    play.hold(Command::SaveState, 1.0);
    use Command::*;
    for (cuts, command) in (1..).zip([Pause, Help, Mute, Turbo, Rewind, Restart, LoadState]) {
        let heard = play.hold(command, 0.1);
        assert_eq!(play.cuts(), cuts, "{command:?}");
        assert_eq!(heard.is_empty(), ![Restart, LoadState].contains(&command));
        match command {
            Pause | Mute => _ = play.hold(command, 0.0),
            Help => play.session.handle(Event::Pressed(Key::Escape.into())),
            _ => {}
        }
        assert_pitch(&play.listen(1.0), 500.0);
    }
    let recording = play.session.adapter().results().recording().unwrap();
    let config = Config {
        replay: Some(Rc::new(Recording::read(&recording).unwrap())),
        ..headless(100)
    };
    let replayed = sound_of(load(&zonx_tone::GAME, "zonx", Engine::Interpreted, config));
    assert!(replayed == play.file.take());
}

#[test]
fn turbo_is_silent_at_any_speed() {
    let run = load(
        &zonx_tone::GAME,
        "zonx",
        Engine::Translated,
        Config::default(),
    );
    let mut play = Play::at_speed(run, 0.25);
    assert!(!is_silent(&play.listen(2.0)));
    assert!(play.hold(Command::Turbo, 0.5).is_empty());
}

#[test]
fn a_failure_is_told_once_and_the_mute_key_tries_again() {
    let run = load(
        &sync_tone::GAME,
        "none",
        Engine::Translated,
        Config::default(),
    );
    let mut play = Play::new(run);
    play.speaker.0.borrow_mut().failure = Some("No sound".into());
    play.listen(1.0);
    let notice = play.session.view().notice.as_deref();
    assert_eq!(notice, Some("No sound. F7 tries again."));
    assert!(play.listen(5.0).is_empty());
    assert_eq!(play.session.view().notice, None);
    assert_pitch(&play.hold(Command::Mute, 1.0), 1232.0);
}

/// The Quicksilva probe at its report, and the time at which its last note began.
fn dying_note() -> (Zx81Adapter, Duration) {
    let run = load(
        &quicksilva::GAME,
        "qs-sound",
        Engine::Translated,
        Config::default(),
    );
    let mut adapter = adapt(run);
    while adapter
        .advance(adapter.now() + Duration::from_secs(1))
        .unwrap()
        != Activity::Waiting
    {}
    for key in [Key::Character('1'), Key::Enter] {
        adapter.handle(Event::Pressed(key.into()));
    }
    let later = adapter.now() + Duration::from_secs(1);
    adapter.advance(adapter.now()).unwrap();
    adapter.advance(later).unwrap();
    let start = adapter.now();
    (adapter, start)
}

#[test]
fn a_state_holds_the_envelopes_place_whether_or_not_anyone_listens() {
    let ((mut heard, start), (mut unheard, _)) = (dying_note(), dying_note());
    let ear = Ear::default();
    heard.listen(ear.0.clone());
    let mut loudness = Vec::new();
    for tenths in [0, 5, 10, 20] {
        let time = start + Duration::from_millis(100) * tenths;
        heard.advance(time).unwrap();
        unheard.advance(time).unwrap();
        let text = serde_json::to_string(&unheard.state()).unwrap();
        assert_eq!(serde_json::to_string(&heard.state()).unwrap(), text);

        let (mut other, ear) = (dying_note().0, Ear::default());
        (other.restore(&serde_json::from_str(&text).unwrap(), None)).unwrap();
        other.listen(ear.0.clone());
        other.advance(time + Duration::from_millis(20)).unwrap();
        loudness.push(ear.take().into_iter().max().unwrap());
    }
    assert!(
        loudness.is_sorted_by(|one, next| one / 4 > *next),
        "{loudness:?}"
    );
    assert!(loudness[2] > 0 && loudness[3] == 0, "{loudness:?}");
}

#[test]
fn a_state_with_a_damaged_chip_is_refused() {
    let (mut adapter, _) = dying_note();
    let state = serde_json::to_value(adapter.state()).unwrap();
    let chip = "/zx81-v3/hardware/sound";
    assert_eq!(state.pointer(&format!("{chip}/selected")), Some(&json!(8)));
    for (field, value) in [("selected", 16), ("noise", 0), ("counts/0", u32::MAX)] {
        let mut state = state.clone();
        *state.pointer_mut(&format!("{chip}/{field}")).unwrap() = Value::from(value);
        let refusal = adapter.restore(&serde_json::from_value(state).unwrap(), None);
        assert!(refusal.unwrap_err().contains("sound chip"));
    }
}
