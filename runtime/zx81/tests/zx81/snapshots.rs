//! Stored states: old ones still load, and damaged ones do no harm.

use recomp81_basic::{notation, tape::Tape, text};
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{CLOCK_HZ, Frame, Hz, Ram, Screen, Setup, Snapshot, Status, Zx81};
use serde_json::Value;

/// States of `machine`, one to a line: in machine code, in a PAUSE, at an INPUT and at a report.
const VERSION_1: &str = include_str!("../data/version-1.jsonl");

/// States of the programs in [`LATER`], in that order.
const VERSION_2: &str = include_str!("../data/version-2.jsonl");

/// Counts BC down to 0.
const COUNT_DOWN: [u8; 6] = [0x0B, 0x78, 0xB1, 0x20, 0xFB, 0xC9];
/// `ld ix,$408C`, to which [`COUNT_DOWN`] and a display routine are added.
const MOVE_IX: [u8; 4] = [0xDD, 0x21, 0x8C, 0x40];
/// Has the ROM draw the rows and both margins, and then points IX at itself again.
const DRAW: [u8; 22] = [
    0x01, 0x01, 0x19, 0x3E, 0xF5, 0xCD, 0xB5, 0x02, 0x2B, 0xCD, 0x92, 0x02, 0xCD, 0x20, 0x02, 0xDD,
    0x21, 0x8C, 0x40, 0xC3, 0xA4, 0x02,
];

/// Programs that need version 2: what a state shows, the code and lines, and the top row in the end.
type Later = (
    &'static str,
    &'static [&'static [u8]],
    &'static [&'static str],
    &'static str,
);
const OWN_DISPLAY: &[&str] = &["SLOW", "PRINT 7+USR 16514"];
const LATER: [Later; 6] = [
    (
        r#"{"margin":"#,
        &[&MOVE_IX, &COUNT_DOWN, &DRAW],
        OWN_DISPLAY,
        "7",
    ),
    (
        r#"{"routine":"#,
        &[&MOVE_IX, &COUNT_DOWN, &DRAW],
        OWN_DISPLAY,
        "7",
    ),
    // Waits for a frame with IX moved, and then stops the NMIs.
    (
        r#""unbroken""#,
        &[
            &[
                0xDD, 0x21, 0x29, 0x02, 0x06, 0xC8, 0x76, 0x10, 0xFD, 0xD3, 0xFD,
            ],
            &COUNT_DOWN,
        ],
        OWN_DISPLAY,
        "7",
    ),
    // The second entry gives the number that follows the call.
    (
        r#""detours":[["#,
        &[&[
            0x0B, 0x78, 0xB1, 0x20, 0xFB, 0xE7, 0xCD, 0x92, 0x0D, 0xC3, 0xA7, 0x0E,
        ]],
        &["PRINT USR 16519,1;USR 16514,2;3"],
        "123",
    ),
    // Points ERR_SP at the address of a handler, which sets SP, prints an A and ends the line.
    (
        r#""stack_apart":1"#,
        &[&[
            0x21, 0x89, 0x40, 0x22, 0x02, 0x40, 0xC9, 0x8B, 0x40, 0x31, 0xF0, 0x43, 0x3E, 0x26,
            0xD7, 0xC3, 0x76, 0x06,
        ]],
        &["RAND USR 16514", "PAUSE 9", "PRINT 1/0"],
        "A",
    ),
    (
        r#""low_ram":"09"#,
        &[],
        &["POKE 8192,9", "PAUSE 9", "PRINT PEEK 8192;PEEK 16424"],
        "931",
    ),
];

fn load(code: &[u8], lines: &[&str], setup: Setup) -> Box<Zx81> {
    let lines = lines.iter().map(|&line| line.into());
    let tape = crate::common::tape_of(&Vec::from_iter(
        [crate::common::rem(code)].into_iter().chain(lines),
    ));
    Zx81::load(&Tape::from_bytes(&tape).unwrap(), setup, None).unwrap()
}

fn machine(ram: Ram) -> Box<Zx81> {
    let lines = ["LET A=7+USR 16514", "PAUSE 50", "INPUT B$", "PRINT A;B$"];
    let setup = Setup {
        ram,
        ..Setup::default()
    };
    load(&COUNT_DOWN, &lines, setup)
}

/// The program with no code is the one that tries the other hardware.
fn later_machine((_, code, lines, _): Later) -> Box<Zx81> {
    let setup = Setup {
        ram: Ram::K1,
        low_ram: code.is_empty(),
        hz: if code.is_empty() {
            Hz::Sixty
        } else {
            Hz::Fifty
        },
        ..Setup::default()
    };
    load(&code.concat(), lines, setup)
}

fn finish(zx: &mut Zx81) -> Status {
    if let Status::Input(wanted) = zx.run_until(zx.now() + 2 * CLOCK_HZ) {
        zx.send(zx.now(), wanted.answer("X").unwrap()).unwrap();
    }
    zx.run_until(zx.now() + CLOCK_HZ)
}

/// What the machine now stores is all that `stored` became, and that it has no boards.
fn assert_is_whole(zx: &Zx81, stored: &str) {
    let old: Snapshot = serde_json::from_str(stored).unwrap();
    let [old, new] = [old, zx.snapshot()].map(|state| serde_json::to_string(&state).unwrap());
    assert!(new == old.replace(r#""boards":null"#, r#""boards":{"fitted":"none"}"#));
}

#[test]
fn states_of_version_1_go_on() {
    assert_eq!(VERSION_1.lines().count(), 4);
    for stored in VERSION_1.lines() {
        let mut zx = machine(Ram::K1);
        zx.restore(&serde_json::from_str(stored).unwrap()).unwrap();
        assert_is_whole(&zx, stored);
        assert!(matches!(finish(&mut zx), Status::Report(report) if report.to_string() == "0/5"));
        assert_eq!(zx.screen()[0][..2], text::tokens("7X").unwrap());
    }
}

fn top_row_in_the_end(zx: &mut Zx81) -> String {
    assert!(matches!(zx.run_until(60 * CLOCK_HZ), Status::Report(_)));
    notation::show(&zx.screen()[0]).trim_end().into()
}

#[test]
fn states_of_version_2_go_on() {
    assert_eq!(VERSION_2.lines().count(), LATER.len());
    for (stored, later @ (shown, .., top_row)) in VERSION_2.lines().zip(LATER) {
        assert!(stored.starts_with(r#"{"zx81-v2":"#) && stored.contains(shown));
        let mut zx = later_machine(later);
        zx.restore(&serde_json::from_str(stored).unwrap()).unwrap();
        assert_is_whole(&zx, stored);
        assert_eq!(top_row_in_the_end(&mut zx), top_row, "{shown}");
    }
}

#[test]
fn a_run_goes_on_from_any_of_its_states() {
    for later @ (shown, .., top_row) in LATER {
        let mut zx = later_machine(later);
        for time in (0..CLOCK_HZ / 20).step_by(997) {
            zx.run_until(time);
            let state = zx.snapshot();
            zx = later_machine(later);
            zx.restore(&state).unwrap();
        }
        assert_eq!(top_row_in_the_end(&mut zx), top_row, "{shown}");
    }
}

#[test]
fn reading_the_keys_does_not_move_a_programs_own_picture() {
    // Each loops for ever with IX moved: one on `in a,($FE)`, and the other on `ld a,$FE`.
    let [mut reading, mut idle] = [0xDB, 0x3E].map(|opcode| {
        let code = [&MOVE_IX[..], &[opcode, 0xFE, 0x18, 0xFC, 0, 0], &DRAW].concat();
        load(&code, &["SLOW", "PRINT 1;USR 16514"], Setup::default())
    });
    reading.run_until(CLOCK_HZ);
    idle.run_until(CLOCK_HZ);
    let [reading, idle] = [reading, idle].map(|zx| zx.render(&Screen::default()));
    assert!(idle.dots().contains(&Frame::INK) && reading == idle);
}

#[test]
fn a_state_brings_its_hardware() {
    let [.., other_hardware @ (.., top_row)] = LATER;
    let (plain, mut zx) = (machine(Ram::K16).snapshot(), machine(Ram::K48));
    zx.restore(&later_machine(other_hardware).snapshot())
        .unwrap();
    assert_eq!(top_row_in_the_end(&mut zx), top_row);
    assert_eq!(zx.ram().len(), 1024);
    zx.restore(&plain).unwrap();
    assert!(zx.snapshot() == plain && zx.low_ram().is_none());
}

fn damage(value: &mut Value, random: &mut fastrand::Rng) {
    match value {
        Value::Object(fields) => fields.values_mut().for_each(|field| damage(field, random)),
        Value::Array(items) => items.iter_mut().for_each(|item| damage(item, random)),
        // The system variables and the program are at the start of RAM.
        Value::String(hex) if hex.len() > 1000 => {
            for _ in 0..random.u8(..8) {
                let place = random.usize(..400);
                hex.replace_range(place..=place, &random.digit(16).to_string());
            }
        }
        _ if random.u8(..12) > 0 => {}
        Value::Bool(flag) => *flag ^= true,
        Value::Number(_) => {
            *value = (random.u64(..) >> random.choice([0, 7, 18, 40, 48, 48, 56, 56, 56]).unwrap())
                .into()
        }
        Value::String(name) => *name = random.choice(["", "é", "a", "7"]).unwrap().into(),
        Value::Null => {}
    }
}

#[test]
fn a_damaged_state_is_refused_or_runs_harmlessly() {
    assert_damage_is_harmless(VERSION_1, machine(Ram::K1), 3000);
    for (stored, later) in VERSION_2.lines().zip(LATER) {
        assert_damage_is_harmless(stored, later_machine(later), 60);
    }
    // Each waits in a VAL, for a routine that reads the text after `USR 16520`.
    for reader in [
        &[0xCD, 0x92, 0x0D][..],
        &[0xCD, 0x55, 0x0F, 0xEF, 0x1A, 0x34],
    ] {
        let code = [&COUNT_DOWN[..], &[0xE7], reader, &[0xC3, 0xA7, 0x0E]].concat();
        let text = if reader.len() == 3 {
            r#"1+VAL "\D416514""#
        } else {
            r#""\D416514""#
        };
        let mut zx = load(
            &code,
            &[&format!("PRINT USR 16520,{text}")],
            Setup::default(),
        );
        zx.run_until(CLOCK_HZ / 20);
        let stored = serde_json::to_string(&zx.snapshot()).unwrap();
        assert!(stored.contains(r#""vals":[["#));
        assert_damage_is_harmless(&stored, zx, 200);
    }
}

fn assert_damage_is_harmless(states: &str, mut zx: Box<Zx81>, rounds: usize) {
    let mut random = fastrand::Rng::with_seed(81);
    let (mut accepted, mut refused) = (0, 0);
    for stored in states.lines().cycle().take(rounds) {
        let mut value = serde_json::from_str(stored).unwrap();
        damage(&mut value, &mut random);
        let Ok(snapshot) = serde_json::from_value::<Snapshot>(value) else {
            continue;
        };
        let before = zx.snapshot();
        if zx.restore(&snapshot).is_err() {
            assert!(zx.snapshot() == before);
            refused += 1;
            continue;
        }
        accepted += 1;
        finish(&mut zx);
        for line in ["3 PRINT 1", "2", "LIST"] {
            // An INPUT that still waits may refuse it.
            zx.send(zx.now(), Input::Line(text::tokens(line).unwrap()))
                .ok();
        }
        finish(&mut zx);
    }
    assert!(
        accepted > rounds / 12 && refused > rounds / 100,
        "{accepted} and {refused}"
    );
}
