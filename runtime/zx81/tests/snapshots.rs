//! Stored states: old ones still load, and damaged ones do no harm.

mod common;

use recomp81_basic::{tape::Tape, text};
use recomp81_zx81::{CLOCK_HZ, Ram, RestoreError, Setup, Snapshot, Status, Zx81};
use serde_json::Value;

/// States of `machine`, one to a line: in machine code, in a PAUSE, at an INPUT and at a report.
const VERSION_1: &str = include_str!("data/version-1.jsonl");

fn machine(ram: Ram) -> Box<Zx81> {
    let count_down = common::rem(&[0x0B, 0x78, 0xB1, 0x20, 0xFB, 0xC9]);
    let rest = ["LET A=7+USR 16514", "PAUSE 50", "INPUT B$", "PRINT A;B$"].map(String::from);
    let tape = common::tape_of(&[&[count_down], &rest[..]].concat());
    let setup = Setup {
        ram,
        ..Setup::default()
    };
    Zx81::load(&Tape::from_bytes(&tape).unwrap(), setup, None).unwrap()
}

fn finish(zx: &mut Zx81) -> Status {
    zx.run_until(zx.now() + 2 * CLOCK_HZ);
    zx.answer(&text::tokens("X").unwrap()).unwrap();
    zx.run_until(zx.now() + CLOCK_HZ)
}

#[test]
fn states_of_version_1_go_on() {
    assert_eq!(VERSION_1.lines().count(), 4);
    for stored in VERSION_1.lines() {
        let mut zx = machine(Ram::K1);
        zx.restore(&serde_json::from_str(stored).unwrap()).unwrap();
        assert_eq!(serde_json::to_string(&zx.snapshot()).unwrap(), stored);
        assert!(matches!(finish(&mut zx), Status::Report(report) if report.to_string() == "0/5"));
        assert_eq!(zx.screen()[0][..2], text::tokens("7X").unwrap());
    }
}

#[test]
fn a_state_with_other_ram_is_refused() {
    let refusal = machine(Ram::K16).restore(&machine(Ram::K1).snapshot());
    assert!(matches!(refusal, Err(RestoreError::OtherRam { .. })));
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
    let (mut random, mut zx) = (fastrand::Rng::with_seed(81), machine(Ram::K1));
    let (mut accepted, mut refused) = (0, 0);
    for stored in VERSION_1.lines().cycle().take(3000) {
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
            zx.enter(&text::tokens(line).unwrap()).unwrap();
        }
        finish(&mut zx);
    }
    assert!(accepted > 500 && refused > 50, "{accepted} and {refused}");
}

#[test]
fn a_state_keeps_where_machine_code_has_sent_its_line() {
    // Counts BC down to 0, and then gives the number that follows the call.
    let code = [
        0x0B, 0x78, 0xB1, 0x20, 0xFB, 0xE7, 0xCD, 0x92, 0x0D, 0xC3, 0xA7, 0x0E,
    ];
    let lines = [common::rem(&code), "PRINT USR 16519,1;USR 16514,2;3".into()];
    let tape = Tape::from_bytes(&common::tape_of(&lines)).unwrap();
    let [mut zx, mut other] = [(); 2].map(|()| Zx81::load(&tape, Setup::default(), None).unwrap());
    zx.run_until(CLOCK_HZ / 10);
    assert!(zx.is_in_machine_code());
    other.restore(&zx.snapshot()).unwrap();
    other.run_until(60 * CLOCK_HZ);
    assert_eq!(other.screen()[0][..3], text::tokens("123").unwrap());
}
