//! Whole programs, played through a session on a clock that the test turns.

mod breaks;
mod haste;
mod help;
mod pace;
mod player;

use super::*;
use crate::command::Command;
use crate::config::Config;
use crate::recording::Recording;
use crate::session::{Next, Session};
use crate::storage::Storage;
use crate::storage::memory::MemoryStorage;
use crate::zx81::config::{Seed, Zx81Config};
use recomp81_basic::system::{CDFLAG, D_FILE, DF_SZ, E_LINE, NXTLIN, PR_CC, PROGRAM, VARS, VERSN};
use recomp81_basic::{code, editor, text};
use recomp81_zx81::Need;
use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;

/// A tape of these statements, numbered from 1, with only the system variables that it needs.
fn tape(statements: &[&str]) -> Vec<u8> {
    let mut tape = vec![0; usize::from(PROGRAM - VERSN)];
    for (number, statement) in (1u16..).zip(statements) {
        let mut codes = editor::accept(&text::tokens(statement).unwrap()).unwrap();
        codes.push(code::NEWLINE);
        tape.extend(number.to_be_bytes());
        tape.extend((codes.len() as u16).to_le_bytes());
        tape.extend(codes);
    }
    let display = VERSN + tape.len() as u16;
    tape.extend([code::NEWLINE; 25]);
    tape.push(128);
    let pointers = [(D_FILE, 0), (NXTLIN, 0), (VARS, 25), (E_LINE, 26)];
    for (variable, offset) in pointers {
        tape[usize::from(variable - VERSN)..][..2]
            .copy_from_slice(&(display + offset).to_le_bytes());
    }
    tape[usize::from(DF_SZ - VERSN)] = 2;
    tape[usize::from(PR_CC - VERSN)] = 0xBC;
    tape[usize::from(CDFLAG - VERSN)] = 0x40;
    tape
}

fn adapter(game: Game<()>, config: Zx81Config) -> Zx81Adapter {
    let run = Zx81Run::load(game, Config::default(), config).unwrap();
    Zx81Adapter::new(run, game)
}

/// Sends `events` all at once after a second, and plays until the program waits or a minute is up.
/// Returns the screen's text with the way that the run ended, and the seconds that it took.
fn play(statements: &[&str], events: &[Event]) -> (String, f64) {
    let tape = tape(statements);
    let game = Game::new("test", &tape).controls(&[("up", "Q"), ("fire", "space")]);
    let adapter = adapter(game, Zx81Config::default());
    let mut session = Session::new(adapter, Rc::new(MemoryStorage::default()), &tape, 1.0);
    let mut wall = Duration::ZERO;
    for (events, limit) in [(&[][..], 1), (events, 60)] {
        events.iter().for_each(|&event| session.handle(event));
        while let Next::At(next) = session.update(wall).unwrap() {
            wall = next;
            if wall.as_secs() >= limit {
                break;
            }
        }
    }
    (session.adapter().run.transcript(false), wall.as_secs_f64())
}

fn taps(text: &str) -> Vec<Event> {
    let keys = text.chars().map(|character| match character {
        '\n' => Key::Enter,
        '\x08' => Key::Backspace,
        '\x1b' => Key::Escape,
        '\t' => Key::Fire,
        '↑' => Key::Up,
        '↺' => Key::Command(Command::Restart),
        _ => Key::Character(character),
    });
    let tap = |key: Key| [Event::Pressed(key.into()), Event::Released(key.into())];
    keys.flat_map(tap).collect()
}

#[track_caller]
fn assert_shows(statements: &[&str], events: &[Event], start: &str) {
    let (transcript, _) = play(statements, events);
    assert!(transcript.starts_with(start), "{transcript}");
}

#[test]
fn fast_typing_reaches_this_input_and_the_next() {
    let program = ["INPUT A", "PRINT A", "INPUT A$", "PRINT A$"];
    assert_shows(&program, &taps("1100\naa b\n"), "1100\nAA B\n[Report 0/4");
}

#[test]
fn the_lines_pasted_after_a_refused_one_are_not_added_to_it() {
    let mut player = player::Player::new(&["INPUT A", "PRINT A"], &[]);
    player.wait(1.0).session.paste("2*\n3\n");
    assert!(
        player
            .wait(1.0)
            .tap("4\n")
            .wait(1.0)
            .screen()
            .starts_with("8\n")
    );
}

#[test]
fn load_goes_through_the_folder_from_where_a_state_was_saved() {
    let storage = MemoryStorage::default();
    // These names have the same loose spelling.
    for (name, number) in [("один.p", 1), ("сила.p", 2)] {
        let mut tape = tape(&["CLS", &format!("PRINT {number}"), "INPUT A", "LOAD \"\""]);
        tape[usize::from(NXTLIN - VERSN)..][..2].copy_from_slice(&PROGRAM.to_le_bytes());
        storage.write(name.as_ref(), &tape).unwrap();
    }
    let config = Zx81Config {
        tapes: Some(Rc::new(storage)),
        ..Zx81Config::default()
    };
    let mut player = player::Player::with(&["LOAD \"\""], &[], config);
    let command = |command| Event::Pressed(Key::Command(command).into());
    player.play(60.0);
    player.send(command(Command::SaveState));
    for _ in 0..2 {
        for (keys, shown) in [("", '1'), ("0\n", '2')] {
            player.wait(1.0).tap(keys).play(60.0);
            let screen = player.screen();
            assert!(screen.starts_with(shown), "{screen}");
        }
        player.send(command(Command::LoadState));
    }
}

#[test]
fn a_refused_answer_can_be_mended() {
    assert_shows(&["INPUT A", "PRINT A"], &taps("int pi+\n\x08\n"), "3\n");
}

#[test]
fn inkey_sees_each_tap_however_short() {
    let program = [
        "IF INKEY$=\"\" THEN GOTO 1",
        "PRINT INKEY$;",
        "IF INKEY$<>\"\" THEN GOTO 3",
        "GOTO 1",
    ];
    assert_shows(&program, &taps("1100 a"), "1100 A\n");
}

#[test]
fn a_key_that_the_program_saw_is_not_typed_into_an_input() {
    for wait in ["IF INKEY$=\"\" THEN GOTO 1", "PAUSE 40000"] {
        assert_shows(&[wait, "INPUT A$", "PRINT A$"], &taps("xy\n"), "Y\n");
    }
}

#[test]
fn a_key_is_held_until_focus_is_lost() {
    let program = [
        "IF INKEY$<>\"8\" THEN GOTO 1",
        "IF INKEY$=\"8\" THEN GOTO 2",
    ];
    let press = Event::Pressed(Key::Right.into());
    assert_shows(&program, &[press], "[Stopped");
    assert_shows(&program, &[press, Event::FocusLost], "[Report 0/2");
}

#[test]
fn escape_breaks_in_anywhere() {
    for statement in ["GOTO 1", "INPUT A", "INPUT A$", "PAUSE 40000"] {
        assert_shows(&[statement, "GOTO 1"], &taps("\x1b"), "[Report D/");
    }
}

#[test]
fn controls_press_the_games_keys_and_never_break() {
    let program = [
        "IF INKEY$<>\"Q\" THEN GOTO 1",
        "IF INKEY$<>\" \" THEN GOTO 2",
    ];
    assert_shows(&program, &taps("↑\t"), "[Report 0/2");
}

#[test]
fn commands_and_lines_are_typed_at_a_report() {
    let program = ["STOP", "PRINT 7"];
    assert_shows(&program, &taps("cont\n"), "7\n[Report 0/2");
    assert_shows(
        &program,
        &taps("1 print 5\n3 print pi>3\nrun\n"),
        "5\n7\n1\n[Report 0/3",
    );
    assert_shows(&program, &taps("print 2+\n\x1bprint 3\n"), "3\n[Report 0/0");
}

#[test]
fn a_restart_begins_again() {
    let events = taps("↺4\n");
    assert_shows(
        &["PRINT 1", "INPUT A", "PRINT A"],
        &events,
        "1\n4\n[Report 0/3",
    );
}

#[test]
fn a_pause_takes_its_real_time() {
    let (_, seconds) = play(&["PAUSE 500"], &[]);
    assert!((9.8..10.2).contains(&seconds), "{seconds}");
}

/// Each leaves C at 255 if no key is down, and lower if 3 is.
const POLLS: [&str; 3] = [
    r"\ED\4B\25\40",          // ld bc,(LAST_K)
    r"\CD\BB\02\4D",          // call KEYBOARD, ld c,l
    r"\3E\F7\DB\FE\F6\E0\4F", // ld a,$F7, in a,($FE), or $E0, ld c,a
];

/// A REM whose code returns when `poll` finds a key down, with a wait before each look.
fn waiter(poll: &str, delay: u8) -> String {
    let wait = format!(r"\01\00\{delay:02X}\0B\78\B1\20\FB");
    format!(r"REM {wait}{poll}\0C\CA\82\40\C9")
}

#[test]
fn machine_code_sees_a_tap_however_seldom_it_looks() {
    for poll in POLLS {
        for delay in [1, 24] {
            let program = [&waiter(poll, delay), "RAND USR 16514"];
            assert_shows(&program, &taps("3"), "[Report 0/2");
        }
    }
}

#[test]
fn a_key_reaches_the_program_in_the_next_frame() {
    let waiter = format!(r"REM {}\0C\CA\82\40\C9", POLLS[2]);
    let (transcript, seconds) = play(&[&waiter, "RAND USR 16514"], &taps("3"));
    assert!(transcript.starts_with("[Report 0/2"), "{transcript}");
    // The second may end up to a frame late, and the program then has one frame.
    assert!(seconds < 1.041, "{seconds}");
}

#[test]
fn a_tap_that_machine_code_has_seen_is_soon_over() {
    for poll in POLLS {
        let look = format!(r"REM {poll}\06\00\C9");
        let program = [
            &look,
            "IF USR 16514=255 THEN GOTO 2",
            "IF USR 16514<255 THEN GOTO 3",
        ];
        let (transcript, seconds) = play(&program, &taps("3"));
        assert!(transcript.starts_with("[Report 0/3"), "{transcript}");
        assert!(seconds < 1.25, "{poll}: {seconds}");
    }
}

#[test]
fn keys_typed_while_machine_code_thinks_are_kept_for_an_input() {
    let think = r"REM \01\00\C0\0B\78\B1\20\FB\C9";
    let program = [think, "RAND USR 16514", "INPUT A$", "PRINT A$"];
    assert_shows(&program, &taps("a6b5\n"), "A6B5\n");
}

#[test]
fn a_state_opens_whatever_hardware_the_game_is_now_thought_to_need() {
    use recomp81_zx81::{Need, Ram};
    let tape = tape(&["STOP"]);
    let game = Game::new("test", &tape);
    let old = adapter(game, Zx81Config::default()).state();

    let game = game.needs(&[(Need::Ram(Ram::K32), ""), (Need::LowRam, "")]);
    let mut adapter = adapter(game, Zx81Config::default());
    let new = adapter.state();
    for (state, bytes) in [(old, 16384), (new, 32768)] {
        assert_eq!(adapter.restore(&state, None), Ok(()));
        assert_eq!(adapter.run.machine().ram().len(), bytes);
    }
}

/// Runs `statements` three times, with a restart after each, and gives what they have printed.
fn paper_of_three_starts(statements: &[&str], config: Zx81Config) -> String {
    let config = Zx81Config {
        keeps_printout: true,
        ..config
    };
    let mut adapter = adapter(Game::new("test", &tape(statements)), config);
    for _ in 0..3 {
        adapter.advance(Duration::from_secs(10)).unwrap();
        adapter.restart().unwrap();
    }
    adapter.results().paper()
}

#[test]
fn a_restart_keeps_the_paper_and_gives_the_answers_again() {
    let mut config = Zx81Config::default();
    config.typing.answers = vec!["6*7".into()];
    let paper = paper_of_three_starts(&["INPUT A", "LPRINT A"], config);
    assert_eq!(paper, "42\n42\n42\n");
}

#[test]
fn the_games_pokes_and_then_the_users_are_made_at_each_start() {
    let tape = tape(&["LPRINT PEEK 16507;PEEK 16508", "POKE 16507,0"]);
    let game = Game::<()>::new("test", &tape).pokes(&[(16507, 1), (16508, 2)]);
    let config = Config {
        pokes: vec![(16508, 3)],
        ..Config::default()
    };
    let own = Zx81Config {
        keeps_printout: true,
        ..Zx81Config::default()
    };
    let mut adapter = Zx81Adapter::new(Zx81Run::load(game, config, own).unwrap(), game);
    for _ in 0..2 {
        adapter.advance(Duration::from_secs(10)).unwrap();
        adapter.restart().unwrap();
    }
    assert_eq!(adapter.results().paper(), "13\n13\n");
}

#[test]
fn the_hosts_random_number_decides_a_different_game_for_each_start() {
    let paper = |random| {
        let config = Zx81Config {
            seed: Some(Seed::Frames(random)),
            ..Zx81Config::default()
        };
        paper_of_three_starts(&["RAND", "LPRINT RND"], config)
    };
    assert_eq!(paper(1), paper(1));
    let both = paper(1) + &paper(2);
    assert_eq!(BTreeSet::from_iter(both.lines()).len(), 6, "{both}");
}

#[test]
fn only_warnings_become_a_notice_and_they_come_again_after_a_restart() {
    use recomp81_zx81::{Need, Ram};
    let tape = tape(&["STOP"]);
    let game = Game::new("test", &tape).needs(&[(Need::LowRam, "it pokes")]);
    let game = game.may_need(&[(Need::Ram(Ram::K32), "it peeks")]);
    let mut adapter = adapter(game, Zx81Config::default());
    for _ in 0..2 {
        let notice = adapter.take_notice().unwrap();
        assert!(notice.contains("it peeks") && !notice.contains("it pokes"));
        assert_eq!(adapter.take_notice(), None);
        adapter.restart().unwrap();
    }
}

#[test]
fn the_picture_is_black_on_white_with_a_border() {
    let mut adapter = adapter(
        Game::new("test", &tape(&["PRINT \"% \""])),
        Zx81Config::default(),
    );
    adapter.advance(Duration::from_secs(1)).unwrap();
    let picture = adapter.picture();
    let colour = |&level: &u8| picture.colours()[usize::from(level)];
    let first_black = picture
        .levels()
        .iter()
        .position(|level| colour(level) == [0; 3]);
    assert_eq!(picture.size(), (288, 224));
    assert_eq!(colour(&Picture::BACKGROUND), [255; 3]);
    assert_eq!(first_black, Some(16 * 288 + 16));
}

#[test]
fn a_replay_saves_no_tape_until_a_person_takes_over() {
    let tape = tape(&[r#"SAVE "A""#, "INPUT N", r#"SAVE "B""#]);
    let (game, storage) = (Game::<()>::new("test", &tape), MemoryStorage::default());
    let text = "recomp81-replay 1\nmachine zx81\n+0 prompt\n+1 end";
    let config = Config {
        replay: Some(Rc::new(Recording::read(text).unwrap())),
        ..Config::default()
    };
    let own = Zx81Config {
        tapes: Some(Rc::new(storage.clone())),
        ..Zx81Config::default()
    };
    let adapter = Zx81Adapter::new(Zx81Run::load(game, config, own).unwrap(), game);
    let mut session = Session::new(adapter, Rc::new(storage.clone()), &tape, 1.0);
    let mut wall = Duration::ZERO;
    let mut files_after = |text| {
        session.paste(text);
        while let Next::At(next) = session.update(wall).unwrap() {
            wall = next;
        }
        Vec::from_iter(storage.list().unwrap().into_iter().map(|(path, _)| path))
    };
    // What is typed during the replay does not reach the game.
    assert!(files_after("1\n").is_empty());
    assert_eq!(files_after("1\n"), [Path::new("B.p")]);
}

/// A session that has run until it waits, or for five seconds, and the wall time then.
fn started(statements: &[&str]) -> (Session<Zx81Adapter>, Duration) {
    let tape = tape(statements);
    let adapter = adapter(Game::new("test", &tape), Zx81Config::default());
    let mut session = Session::new(adapter, Rc::new(MemoryStorage::default()), &tape, 1.0);
    let mut wall = Duration::ZERO;
    while wall.as_secs() < 5 {
        assert_ne!(session.update(wall).unwrap(), Next::Quit);
        wall += Duration::from_millis(20);
    }
    (session, wall)
}

#[test]
fn a_program_that_cannot_go_on_says_why_and_can_be_rewound() {
    let (mut session, wall) = started(&["PAUSE 50", "RAND USR 1234"]);
    let caption = session.view().caption.clone().unwrap();
    assert!(caption.contains("no ROM routine") && caption.contains("--rom-data"));

    session.handle(Event::Pressed(Key::Command(Command::SaveState).into()));
    session.update(wall).unwrap();
    let notice = session.view().notice.clone().unwrap();
    assert!(notice.starts_with("Not saved"), "{notice}");

    session.handle(Event::Pressed(Key::Command(Command::Rewind).into()));
    session.update(wall).unwrap();
    assert_eq!(session.view().caption, None);
    assert!(session.adapter().results().failures().is_empty());
}

#[test]
fn a_picture_of_bytes_that_we_lack_is_left_blank() {
    // ld a,12; ld i,a; ret
    let pokes = [62, 12, 237, 71, 201].into_iter().zip(30000..);
    let mut lines = Vec::from_iter(pokes.map(|(byte, at)| format!("POKE {at},{byte}")));
    lines.extend(["PRINT 1234", "RAND USR 30000", "GOTO 8"].map(String::from));
    let (session, _) = started(&Vec::from_iter(lines.iter().map(String::as_str)));
    let (view, (blank, _)) = (session.view(), started(&["GOTO 1"]));
    assert!(view.caption.as_ref().unwrap().contains("--rom-data"));
    assert!(view.picture == blank.view().picture && view.cells == blank.view().cells);
}

#[test]
fn the_arrows_and_fire_move_a_zxpands_joystick_and_still_press_their_keys() {
    let tape = tape(&["IF USR 8190=249 THEN RUN", "PRINT USR 8190;INKEY$"]);
    let game = Game::new("test", &tape).needs(&[(Need::Board(Board::Zxpand), "")]);
    for (key, wanted) in [
        (Key::Left, "2175\n"),
        (Key::Up, "1217\n"),
        (Key::Fire, "2410\n"),
    ] {
        let mut adapter = adapter(game, Zx81Config::default());
        adapter.handle(Event::Pressed(key.into()));
        adapter.advance(Duration::from_secs(1)).unwrap();
        assert!(adapter.run.transcript(false).starts_with(wanted));
    }
}

#[test]
fn a_terminal_and_the_border_get_the_chromas_colours() {
    // `ld bc,$7FEF`, `ld a,$21`, `out (c),a` and `ret`.
    let bytes = [1, 239, 127, 62, 33, 237, 121, 201]
        .into_iter()
        .zip(30000..);
    let pokes = Vec::from_iter(bytes.map(|(byte, address)| format!("POKE {address},{byte}")));
    let rest = [
        "FOR A=49456 TO 49463",
        "POKE A,46",
        "NEXT A",
        "PRINT \"A\";USR 30000",
    ];
    let tape = tape(&Vec::from_iter(
        pokes.iter().map(String::as_str).chain(rest),
    ));
    let game = Game::new("test", &tape).needs(&[(Need::Board(Board::Chroma), "")]);
    let mut adapter = adapter(game, Zx81Config::default());
    adapter.advance(Duration::from_secs(5)).unwrap();
    let cell = adapter.cells()[0][0];
    let colours = cell.colours.map(|own| (own.ink, own.paper));
    assert_eq!(
        (cell.character, colours),
        ('A', Some(([255, 255, 0], [0xAA, 0, 0])))
    );
    let surround = adapter.picture().colours()[usize::from(Picture::BACKGROUND)];
    assert_eq!(surround, [0, 0, 0xAA]);
}
