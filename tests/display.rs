//! Programs that draw their own picture, and a ROM in the socket.
//!
//! The ignored test needs a real ROM, whose path is in `ZX81_ROM`.

mod anywhere;

use recomp81::{Analysis, Program};
use recomp81_basic::system::{PROGRAM, VERSN};
use recomp81_basic::tape::{LINE_HEADER, Tape};
use recomp81_basic::{notation, text::tokens};
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{CLOCK_HZ, Frame, LoadError, MissingRomRead, RestoreError, Rom, Setup, Status};
use recomp81_zx81::{Screen, glyph};
use recomp81_zx81::{Translation, Zx81};

include!(concat!(env!("OUT_DIR"), "/display/index.rs"));

const A_MINUTE: u64 = 60 * CLOCK_HZ;

fn case(name: &str) -> (Tape, &'static Translation) {
    let found = PROGRAMS.iter().find(|(path, ..)| path.ends_with(name));
    let (_, tape, translation) = found.unwrap();
    (Tape::from_bytes(tape).unwrap(), translation)
}

fn load(name: &str, rom: Option<Rom>, is_translated: bool) -> Box<Zx81> {
    let (tape, translation) = case(name);
    let setup = Setup {
        rom,
        ..Setup::default()
    };
    Zx81::load(&tape, setup, is_translated.then_some(translation)).unwrap()
}

fn report(zx: &mut Zx81) -> String {
    match zx.run_until(zx.now() + A_MINUTE) {
        Status::Report(report) => report.to_string(),
        other => format!("{other:?}"),
    }
}

/// The black dots that the ULA has drawn, counted from inside the border.
fn dots(zx: &Zx81) -> Vec<(usize, usize)> {
    let frame = zx.render(&Screen::default());
    let black = (0..)
        .zip(frame.dots())
        .filter(|&(_, &index)| index == Frame::INK);
    let inside = |place: usize| place.wrapping_sub(Frame::BORDER);
    Vec::from_iter(black.map(|(at, _)| (inside(at % Frame::WIDTH), inside(at / Frame::WIDTH))))
}

/// Gives the time that the drawing took, and the work that machine code got in ten frames.
fn check_wrx(zx: &mut Zx81) -> (u64, u32) {
    assert_eq!(report(zx), "9/60");
    let diagonal = Vec::from_iter((0..192).map(|y| (y, y)));
    assert_eq!(dots(zx), diagonal);
    let time = zx.now();
    zx.send(zx.now(), Input::Line(tokens("CONT").unwrap()))
        .unwrap();
    assert_eq!(report(zx), "0/80");
    assert!(!zx.has_own_display());
    (
        time,
        notation::show(&zx.screen()[0]).trim().parse().unwrap(),
    )
}

#[test]
fn wrx_shows_its_bitmap_at_the_real_pace() {
    let (time, work) = check_wrx(&mut load("wrx", None, false));
    assert_eq!(check_wrx(&mut load("wrx", None, true)), (time, work));
    let (time_on_rom, work_on_rom) = (19.72, 24);
    assert!(
        (time as f64 / CLOCK_HZ as f64 / time_on_rom - 1.0).abs() < 0.02,
        "{time}"
    );
    assert_eq!(work, work_on_rom);
}

#[test]
fn a_wrx_routine_is_found_in_the_tape_and_is_native() {
    let mut zx = load("wrx", None, true);
    assert_eq!(report(&mut zx), "9/60");
    let usage = zx.usage();
    assert!(usage.machine_code > zx.now() / 2, "{usage:?}");
    assert!(
        usage.interpreted_machine_code < usage.machine_code / 8,
        "{usage:?}"
    );
}

#[test]
fn a_display_routine_stops_at_the_same_places_in_either_engine_however_it_is_sliced() {
    let mut random = fastrand::Rng::with_seed(81);
    let place = |zx: &Zx81| (zx.position(), zx.now(), crc32fast::hash(zx.ram()));
    for name in ["ports", "wrx"] {
        let [mut sliced, mut interpreted, mut whole] =
            [true, false, true].map(|way| load(name, None, way));
        for _ in 0..300 {
            for most in [20_000, 40, 40, 40] {
                let time = sliced.now() + random.u64(1..most);
                sliced.run_until(time);
                interpreted.run_until(time);
                assert_eq!(place(&sliced), place(&interpreted), "{name}");
            }
            whole.run_until(sliced.now());
            assert_eq!(place(&whole), place(&sliced), "{name}");
        }
        assert!(!dots(&whole).is_empty(), "{name}");
        assert!(dots(&whole) == dots(&sliced) && dots(&whole) == dots(&interpreted));
    }
}

fn own_text(page: &str) -> Box<Zx81> {
    let mut zx = load("text", None, true);
    zx.run_until(A_MINUTE);
    zx.send(zx.now(), Input::Line(tokens(page).unwrap()))
        .unwrap();
    assert_eq!(report(&mut zx), "0/50");
    zx
}

#[test]
fn the_ula_draws_the_display_file_in_its_usual_place() {
    let zx = own_text("30");
    let screen = zx.screen();
    let places = (0..192).flat_map(|y| (0..256).map(move |x| (x, y)));
    let is_black =
        |&(x, y): &(usize, usize)| glyph(screen[y / 8][x / 8])[y % 8] << (x % 8) & 0x80 != 0;
    let expected = Vec::from_iter(places.filter(is_black));
    assert!(expected.len() > 300);
    assert_eq!(dots(&zx), expected);
    assert_eq!(zx.missing_rom_read(), None);
}

#[test]
fn the_use_of_ports_in_a_margin_leaves_the_picture_in_its_place() {
    let mut zx = load("text", None, true);
    zx.run_until(A_MINUTE);
    zx.send(zx.now(), Input::Line(tokens("31").unwrap()))
        .unwrap();
    assert_eq!(zx.run_until(zx.now() + 2 * CLOCK_HZ), Status::Running);
    assert_eq!(dots(&zx), dots(&own_text("30")));
}

#[test]
fn a_use_of_the_roms_bytes_is_told_of() {
    assert_eq!(
        own_text("12").missing_rom_read(),
        Some(MissingRomRead::Patterns(0x0C00))
    );
    for (address, missing_rom_read) in [
        ("4000", Some(MissingRomRead::Byte(4000))),
        ("126", None),
        ("7688", None),
    ] {
        let mut zx = own_text("30");
        zx.send(
            zx.now(),
            Input::Line(tokens(&format!("PRINT PEEK {address}")).unwrap()),
        )
        .unwrap();
        assert_eq!(report(&mut zx), "0/0");
        assert_eq!(zx.missing_rom_read(), missing_rom_read);
    }
}

#[test]
fn the_engines_stop_at_the_same_instruction() {
    let [mut translated, mut interpreted] = [true, false].map(|native| load("wrx", None, native));
    for time in (0..20 * CLOCK_HZ).step_by(299_993) {
        let [one, other] = [&mut translated, &mut interpreted].map(|zx| {
            zx.run_until(time);
            (zx.now(), crc32fast::hash(zx.ram()))
        });
        assert_eq!(one, other, "at {time}");
    }
}

/// Stops at points all through a frame, and goes on each time in another machine.
fn check_states(load: impl Fn() -> Box<Zx81>) {
    let (mut unbroken, mut zx) = (load(), load());
    for time in (CLOCK_HZ..).step_by(9973).take(40) {
        zx.run_until(time);
        let stored = serde_json::to_string(&zx.snapshot()).unwrap();
        zx = load();
        zx.restore(&serde_json::from_str(&stored).unwrap()).unwrap();
    }
    assert_eq!(report(&mut zx), report(&mut unbroken));
    assert_eq!(
        (zx.now(), zx.ram(), dots(&zx)),
        (unbroken.now(), unbroken.ram(), dots(&unbroken))
    );
}

#[test]
fn a_state_goes_on_from_any_point_of_a_frame() {
    check_states(|| load("wrx", None, true));
}

fn own_rom() -> Rom {
    let start = usize::from(PROGRAM - VERSN) + LINE_HEADER + 1;
    Rom::new(&case("rom").0.bytes()[start..][..Rom::SIZE]).unwrap()
}

#[test]
fn a_rom_loads_the_tape_and_runs_it() {
    let mut zx = load("wrx", Some(own_rom()), true);
    assert_eq!((report(&mut zx), zx.lines_started()), ("9/1".into(), 3));
    let tape = case("wrx").0;
    assert!(zx.ram()[usize::from(PROGRAM - 0x4000)..].starts_with(tape.program()));
}

#[test]
fn a_state_needs_the_rom_that_it_had() {
    let (mut with, mut without) = (
        load("wrx", Some(own_rom()), false),
        load("wrx", None, false),
    );
    assert!(matches!(
        without.restore(&with.snapshot()),
        Err(RestoreError::NeedsRom { .. })
    ));
    assert_eq!(
        with.restore(&without.snapshot()),
        Err(RestoreError::NeedsNoRom)
    );
}

#[test]
fn either_firmware_leaves_room_on_a_stack_of_1_mb() {
    let play = || {
        [None, Some(own_rom())].map(|rom| {
            let mut zx = load("wrx", rom, true);
            let state = zx.snapshot();
            zx.restore(&state).unwrap();
            matches!(zx.run_until(A_MINUTE), Status::Report(_))
        })
    };
    let thread = std::thread::Builder::new().stack_size(768 << 10);
    assert_eq!(thread.spawn(play).unwrap().join().unwrap(), [true; 2]);
}

#[test]
fn what_is_no_rom_is_refused() {
    assert!(Rom::new(&[0; 4096]).is_err());
    for byte in [0x00, 0x76, 0xFF] {
        let setup = Setup {
            rom: Rom::new(&[byte; Rom::SIZE]).ok(),
            ..Setup::default()
        };
        assert_eq!(
            Zx81::load(&case("wrx").0, setup, None).err(),
            Some(LoadError::ForeignRom)
        );
    }
}

#[test]
fn a_trial_run_finds_the_code_that_a_loader_pokes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("loader.bas");
    let listing =
        "1 INPUT A\n2 IF INKEY$<>\"S\" THEN GOTO 2\n3 POKE 3E4,3\n4 POKE 30001,201\n5 RAND USR 3E4";
    std::fs::write(&path, listing).unwrap();
    let translate = || Analysis::of(&Program::open(&path).unwrap()).to_rust();
    assert!(translate().contains("z.inc_pair(BC)"));
    assert_eq!(translate(), translate());
}

#[test]
#[ignore = "needs a ROM"]
fn the_real_rom_agrees() {
    let image = std::fs::read(std::env::var_os("ZX81_ROM").unwrap()).unwrap();
    let on_rom = || load("wrx", Some(Rom::new(&image).unwrap()), false);
    let (time, work) = check_wrx(&mut on_rom());
    let (own_time, own_work) = check_wrx(&mut load("wrx", None, false));
    assert!(time.abs_diff(own_time) < time / 20, "{time} and {own_time}");
    assert_eq!(work, own_work);
    check_states(on_rom);
}

#[test]
fn hooks_in_a_display_routine_see_the_same_in_both_engines_and_change_nothing() {
    let mut calls = 0;
    for (seed, name) in (0..12).zip(["ports", "wrx"].into_iter().cycle()) {
        let play = |is_translated, is_hooked| {
            let mut zx = load(name, None, is_translated);
            if is_hooked {
                anywhere::install(&mut zx, case(name).0.bytes(), seed);
            }
            zx.run_until(CLOCK_HZ);
            let end = (zx.now(), crc32fast::hash(zx.ram()), zx.render(&zx.screen()));
            (end, anywhere::take_seen())
        };
        let translated = play(true, true);
        assert!(translated.0 == play(true, false).0, "seed {seed}");
        assert!(translated == play(false, true), "seed {seed}");
        calls += translated.1.calls;
    }
    assert!(calls > 10_000, "only {calls} calls");
}
