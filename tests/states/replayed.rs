//! A random play, in uneven slices of time, ends the same when the other engine replays it.

use crate::games;
use fastrand::Rng;
use recomp81_player::{DataFolder, Game};
use recomp81_session::elf::{ElfAdapter, ElfConfig, ElfRun};
use recomp81_session::recording::{Recording, Verdict};
use recomp81_session::zx81::{Seed, Typing, Zx81Adapter, Zx81Config, Zx81Run};
use recomp81_session::{Adapter, Command, Config, Event, Key, Mode, Results, Run, Session};
use recomp81_zx81::Rom;
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;
use std::{env, fs};

const ROUNDS: u64 = 4;
const MOVES: usize = 24;
const TYPED: [&str; 8] = [
    "1\n", "5\n", "Y\n", "N\n", "A3B4\n", "PI)\n", "RUN\n", "CONT\n",
];

/// A machine's way to load a game, and to put a person at it.
trait Kind {
    type Run: Run;
    type Adapter: Adapter;
    const KEYS: &str;

    fn load(game: Game, config: Config, presses: &str, rng: &mut Rng) -> Self::Run;
    fn adapt(run: Self::Run, game: Game) -> Self::Adapter;
}

/// The ROM is the one whose path is in `ZX81_ROM`.
struct Zx81<const HAS_ROM: bool = false>;
struct Elf;

impl<const HAS_ROM: bool> Kind for Zx81<HAS_ROM> {
    type Run = Zx81Run;
    type Adapter = Zx81Adapter;
    const KEYS: &str = "05678AY";

    fn load(game: Game, config: Config, presses: &str, rng: &mut Rng) -> Zx81Run {
        let is_scripted = !presses.is_empty();
        let rom = || Rom::new(&fs::read(env::var_os("ZX81_ROM").unwrap()).unwrap()).unwrap();
        let own = Zx81Config {
            rom: HAS_ROM.then(rom),
            seed: Some(Seed::Frames(rng.u32(..))),
            typing: Typing {
                answers: Vec::from_iter(is_scripted.then(|| "1".into())),
                inkeys: (if is_scripted { "none*3,5*2" } else { "" })
                    .parse()
                    .unwrap(),
                presses: presses.parse().unwrap(),
            },
            ..Zx81Config::default()
        };
        Zx81Run::load(game, config, own).unwrap()
    }

    fn adapt(run: Zx81Run, game: Game) -> Zx81Adapter {
        Zx81Adapter::new(run, game)
    }
}

impl Kind for Elf {
    type Run = ElfRun;
    type Adapter = ElfAdapter;
    const KEYS: &str = "12589";

    fn load(game: Game, config: Config, presses: &str, _: &mut Rng) -> ElfRun {
        let own = ElfConfig {
            presses: presses.parse().unwrap(),
            ..ElfConfig::default()
        };
        ElfRun::load(game, config, own).unwrap()
    }

    fn adapt(run: ElfRun, game: Game) -> ElfAdapter {
        ElfAdapter::new(run, game)
    }
}

/// A person at a session, whose host is held up at random.
struct Player<'a, K: Kind> {
    session: Session<K::Adapter>,
    wall: Duration,
    rng: &'a mut Rng,
}

impl<'a, K: Kind> Player<'a, K> {
    fn new(game: Game, config: Config, presses: &str, folder: &Path, rng: &'a mut Rng) -> Self {
        let adapter = K::adapt(K::load(game, config, presses, rng), game);
        let storage = Rc::new(DataFolder::under(folder, game.title()));
        let speed = 0.5 + 4.0 * rng.f64();
        Self {
            session: Session::new(adapter, storage, game.program(), speed),
            wall: Duration::ZERO,
            rng,
        }
    }

    fn wait(&mut self) {
        for _ in 0..self.rng.usize(1..4) {
            self.wall += Duration::from_micros(self.rng.u64(..90_000));
            self.session.update(self.wall).unwrap();
        }
    }

    fn hold(&mut self, key: Key) {
        self.session.handle(Event::Pressed(key.into()));
        self.wait();
        self.session.handle(Event::Released(key.into()));
    }

    fn play(&mut self, moves: usize) {
        for _ in 0..moves {
            let character = self.rng.choice(K::KEYS.as_bytes()).unwrap();
            match self.rng.u8(..24) {
                0 => self.hold(Key::Command(Command::Restart)),
                1 => self.hold(Key::Command(Command::SaveState)),
                2 => self.hold(Key::Command(Command::LoadState)),
                3 | 4 => self.hold(Key::Command(Command::Rewind)),
                5 => self.hold(Key::Command(Command::Turbo)),
                6 => self.hold(Key::Escape),
                7..=9 => self.hold(Key::Enter),
                10..=12 => self.session.paste(self.rng.choice(TYPED).unwrap()),
                _ => self.hold(Key::Character((*character).into())),
            }
            self.wait();
        }
    }

    fn results(&self) -> &dyn Results {
        self.session.adapter().results()
    }
}

fn config(mode: Mode, replay: Option<&str>) -> Config {
    Config {
        mode,
        records: true,
        replay: replay.map(|text| Rc::new(Recording::read(text).unwrap())),
        ..Config::default()
    }
}

/// The RAM and the time.
fn ending(results: &dyn Results) -> [Value; 2] {
    let dump: Value = serde_json::from_str(&results.dump()).unwrap();
    ["ram", "seconds"].map(|key| dump.get(key).unwrap().clone())
}

fn assert_same(replayed: &dyn Results, played: &dyn Results, text: &str) {
    match replayed.verdict() {
        Some(Verdict::Differs(why)) => panic!("{text}\nline {}: {why}", why.line),
        verdict => assert_eq!(verdict, Some(Verdict::Same)),
    }
    assert!(ending(replayed) == ending(played), "{text}");
}

/// Replays at full speed, and gives the recording.
fn assert_replays<K: Kind>(game: Game, played: &dyn Results, rng: &mut Rng) -> String {
    let text = played.recording().unwrap();
    let mut replay = K::load(game, config(Mode::Headless, Some(&text)), "", rng);
    replay.finish(|| false).unwrap();
    assert_same(&replay, played, &text);
    assert_eq!(replay.accepted().as_ref(), Some(&text));
    text
}

fn random_presses<K: Kind>(rng: &mut Rng) -> String {
    let mut press = |_| {
        let key = char::from(*rng.choice(K::KEYS.as_bytes()).unwrap());
        format!("{key}@{}:{}", 4.0 * rng.f64(), 0.3 * rng.f64())
    };
    Vec::from_iter((0..12).map(&mut press)).join(",")
}

/// Gives the kinds of event that the plays had.
fn check<K: Kind>(interpreted: Game, translated: Game) -> BTreeSet<String> {
    let (folder, mut texts) = (tempfile::tempdir().unwrap(), String::new());
    let folder = folder.path();
    for round in 0..ROUNDS {
        let rng = &mut Rng::with_seed(round ^ u64::from(crc32fast::hash(translated.program())));
        let [one, other] = match round % 2 {
            0 => [interpreted, translated],
            _ => [translated, interpreted],
        };
        let (presses, mut forked) = (random_presses::<K>(rng), rng.fork());

        let scripted = Config {
            time_limit: Some(Duration::from_secs(4)),
            ..config(Mode::Headless, None)
        };
        let mut headless = K::load(one, scripted, &presses, rng);
        headless.finish(|| false).unwrap();
        let scripted = assert_replays::<K>(other, &headless, rng);

        let presses = if round / 2 % 2 == 1 { &presses } else { "" };
        let mut first = Player::<K>::new(
            one,
            config(Mode::Played, None),
            presses,
            folder,
            &mut forked,
        );
        first.play(MOVES);
        let played = assert_replays::<K>(other, first.results(), rng);

        // Someone watches it to its end, and plays on.
        let mut forked = rng.fork();
        let watched = config(Mode::Played, Some(&played));
        let mut second = Player::<K>::new(other, watched, "", folder, &mut forked);
        while second.results().verdict() == Some(Verdict::Unfinished) {
            second.wait();
        }
        assert_same(second.results(), first.results(), &played);
        second.wait();
        second.hold(Key::Command(Command::Pause));
        second.play(MOVES / 2);
        texts += &assert_replays::<K>(one, second.results(), rng);

        // Someone takes over in the middle.
        let mut forked = rng.fork();
        let watched = config(Mode::Played, Some(&scripted));
        let mut third = Player::<K>::new(other, watched, "", folder, &mut forked);
        (0..4).for_each(|_| third.wait());
        third.hold(Key::Command(Command::Rewind));
        third.play(MOVES / 4);
        texts += &assert_replays::<K>(one, third.results(), rng);
    }
    let events = texts.lines().filter(|line| line.starts_with('+'));
    events
        .map(|line| line.split(' ').nth(1).unwrap().into())
        .collect()
}

fn check_zx81(programs: &[crate::Game<recomp81_zx81::Translation>]) -> BTreeSet<String> {
    let check = |program: &crate::Game<_>| {
        let game = Game::new(program.title, program.bytes);
        check::<Zx81>(game, game.translation(program.translation))
    };
    programs.iter().flat_map(check).collect()
}

fn assert_has(events: &BTreeSet<String>, words: &str) {
    for word in words.split(' ') {
        assert!(events.contains(word), "no play had `{word}`");
    }
}

#[test]
fn basic_replays_in_the_other_engine() {
    let events = check_zx81(&[
        games::black_hole::GAME,
        games::breakout::GAME,
        games::plain_basic::GAME,
        games::sum::GAME,
    ]);
    assert_has(
        &events,
        "keys queued inkeys type break prompt restart rewind restore",
    );
}

#[test]
fn machine_code_replays_in_the_other_engine() {
    let events = check_zx81(&[
        games::draughts::GAME,
        games::mid_expression::GAME,
        games::own_display::GAME,
        games::plain_z80::GAME,
    ]);
    assert_has(&events, "keys queued type restart rewind restore");
}

#[test]
fn hooks_and_what_they_keep_replay_in_the_other_engine() {
    use recomp81_zx81::hooks_prelude::{HookContext, Hooks, Memory, Symbol};
    use recomp81_zx81::hooks_prelude::{label, line, string, subroutine, variable};

    fn install(hooks: &mut Hooks) {
        const SPARE: Symbol = label("spare", 16507);
        hooks.keep(SPARE);
        hooks.keep(variable("K"));
        hooks.keep(string("K$"));
        hooks.each_frame(|game| game.write(SPARE, game.read(SPARE).wrapping_add(1)));
        hooks.after(subroutine(line(600)), |game| {
            let count = game.recall("count").unwrap_or(0.0) + 1.0;
            game.remember("count", count);
            game.print_at(23, 0, count.to_string())
        });
    }
    let check = |program: crate::Game<_>| {
        let game = Game::new(program.title, program.bytes).hooks(install);
        check::<Zx81>(game, game.translation(program.translation))
    };
    let programs = [
        games::black_hole::GAME,
        games::breakout::GAME,
        games::own_display::GAME,
    ];
    assert_has(
        &programs.into_iter().flat_map(check).collect(),
        "recall restart rewind restore",
    );
}

#[test]
#[ignore = "needs a ROM"]
fn a_play_under_a_rom_replays() {
    let check = |program: crate::Game<_>| {
        let game = Game::new(program.title, program.bytes);
        check::<Zx81<true>>(game, game)
    };
    let programs = [
        games::breakout::GAME,
        games::own_display::GAME,
        games::sum::GAME,
    ];
    let events = programs.into_iter().flat_map(check).collect();
    assert_has(&events, "keys queued type restart rewind restore");
}

#[test]
fn an_elf_replays_in_the_other_engine() {
    let check = |program: crate::Game<_>| {
        let game = Game::elf(program.title, program.bytes);
        check::<Elf>(game, game.elf_translation(program.translation))
    };
    let programs = [games::teaser::GAME, games::plain_elf::GAME];
    let events = programs.into_iter().flat_map(check).collect();
    assert_has(&events, "down up restart rewind restore");
}
