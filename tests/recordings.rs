//! Every run in cases/ does what Sinclair's ROM did, interpreted and translated.

mod anywhere;
mod replay;

use recomp81_basic::code::NEWLINE;
use recomp81_basic::notation::show;
use recomp81_basic::system::*;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{CLOCK_HZ, Status, Translation, Zx81};
use replay::{Outcome, Recording, run};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

include!(concat!(env!("OUT_DIR"), "/recorded/index.rs"));

/// The share by which a run's time may be off.
const PACE: f64 = 0.15;
/// In a run of fewer seconds, one display frame is too large a share.
const SHORTEST_TIMED: f64 = 1.0;

/// The path, the tape and the translation of each program that has recordings.
fn programs() -> impl Iterator<Item = &'static (&'static str, &'static [u8], &'static Translation)>
{
    (PROGRAMS.iter()).chain(recomp81_benchmarks::PROGRAMS)
}

fn recordings_of(path: impl AsRef<Path>) -> Vec<Recording> {
    let json = fs::read(path.as_ref().with_extension("json")).unwrap();
    serde_json::from_slice(&json).unwrap()
}

/// The state that a recording holds.
fn observe(zx: &Zx81, status: Status) -> Value {
    let (end, report) = match status {
        Status::Running => ("time", None),
        Status::Input(_) => ("input", None),
        Status::Report(report) => ("report", Some(report.to_string())),
        Status::LineLimit => ("lines", None),
        Status::Stuck(_) => ("stuck", None),
    };
    let ram = zx.ram();
    let at = |address: u16| usize::from(address - RAM);
    let word = |address| u16::from_le_bytes([ram[at(address)], ram[at(address) + 1]]);
    let between = |start, end| &ram[at(start)..at(end)];
    let rows = between(word(D_FILE) + 1, word(VARS) - 1).split(|&code| code == NEWLINE);
    let printed = |row: &Vec<u8>| show(row).trim_end().to_owned();
    json!({
        "end": end,
        "report": report,
        "lines": zx.lines_started(),
        "screen": Vec::from_iter(rows.map(show)),
        "printer": Vec::from_iter(zx.printed().iter().map(printed)),
        "variables": hex::encode(between(word(VARS), word(E_LINE))),
        "program_crc32": crc32fast::hash(between(PROGRAM, word(D_FILE))),
        "system": {
            "D_FILE": word(D_FILE),
            "DF_CC": word(DF_CC),
            "VARS": word(VARS),
            "E_LINE": word(E_LINE),
            "SEED": word(SEED),
            "COORDS": word(COORDS),
            "S_POSN": word(S_POSN),
        },
    })
}

/// Returns the share of the run's time that was native, if it took any.
fn replay(
    tape: &[u8],
    translation: Option<&'static Translation>,
    recording: &Recording,
) -> Outcome<Option<f64>> {
    let (zx, status) = run(tape, translation, &recording.args)?;
    let state = observe(&zx, status);
    for (field, want) in &recording.state {
        if state[field] != *want {
            return Err(format!("{field}: want {want}, got {}", state[field]).into());
        }
    }
    let (want, got) = (recording.seconds, zx.now() as f64 / CLOCK_HZ as f64);
    if want >= SHORTEST_TIMED && (got / want - 1.0).abs() > PACE {
        return Err(format!("pace: want {want} s, got {got} s").into());
    }
    Ok((zx.now() > 0).then(|| 1.0 - zx.usage().interpreted as f64 / zx.now() as f64))
}

/// Checks every run in a folder of cases, and returns the mean percent of their time that was native.
fn check(folder: &str, translated: bool) -> f64 {
    let (mut failures, mut native_shares) = (Vec::new(), Vec::new());
    for &(path, tape, translation) in programs() {
        let path = Path::new(path).with_extension("json");
        if !path.parent().unwrap().ends_with(folder) {
            continue;
        }
        for (recording, number) in recordings_of(&path).iter().zip(1..) {
            match replay(tape, translated.then_some(translation), recording) {
                Ok(share) => native_shares.extend(share),
                Err(why) => failures.push(format!("{} run {number}: {why}", path.display())),
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(!native_shares.is_empty(), "there are no cases in {folder}");
    100.0 * native_shares.iter().sum::<f64>() / native_shares.len() as f64
}

macro_rules! folders {
    ($($folder:ident: $least_native:literal,)*) => {$(
        mod $folder {
            #[test]
            fn interpreted() {
                super::check(stringify!($folder), false);
            }

            #[test]
            fn translated() {
                let native = super::check(stringify!($folder), true);
                assert!(native >= $least_native, "only {native:.1}% native");
            }
        }
    )*};
}

folders! {
    basic: 97.0,
    bench: 97.0,
    edges: 70.0,
    fallback: 20.0,
    timing: 97.0,
    z80: 70.0,
}

/// In a window nearly every line is entered from the dispatcher, and not from the line before.
#[test]
fn basic_is_native_when_played_a_frame_at_a_time() {
    const LONGEST: u64 = 30 * CLOCK_HZ;
    let mut shares = BTreeMap::new();
    for &(path, tape, translation) in programs() {
        let path = Path::new(path);
        let folder = path.parent().unwrap();
        if !folder.ends_with("basic") && !folder.ends_with("bench") {
            continue;
        }
        let recordings = recordings_of(path);
        let (mut zx, mut script) =
            replay::start(tape, Some(translation), &recordings[0].args).unwrap();
        for time in (0..script.limit.min(LONGEST)).step_by(CLOCK_HZ as usize / 50) {
            if script.run(&mut zx, time).unwrap() != Status::Running {
                break;
            }
        }
        let interpreted = zx.usage().interpreted as f64 / zx.now().max(1) as f64;
        shares.insert(
            path.file_stem().unwrap().to_str().unwrap(),
            1.0 - interpreted,
        );
    }
    assert!(shares["bench-black-hole"] >= 0.97, "{shares:?}");
    assert!(
        shares.values().sum::<f64>() >= 0.97 * shares.len() as f64,
        "{shares:?}"
    );
}

/// Each machine runs for a random while, and its state then goes to a fresh one. They take turns to
/// be translated and interpreted.
#[test]
fn a_run_that_is_handed_on_in_snapshots_ends_the_same() {
    const LONGEST: u64 = 20 * CLOCK_HZ;
    const HANDOVERS: usize = 6;
    let (mut random, mut in_machine_code) = (fastrand::Rng::with_seed(81), 0);
    for &(path, tape, translation) in programs() {
        let recordings = recordings_of(path);
        let start = |translation| replay::start(tape, translation, &recordings[0].args).unwrap();
        let (mut whole, mut script) = start(None);
        script.limit = script.limit.min(LONGEST);
        let status = script.clone().run(&mut whole, script.limit).unwrap();

        let mut times = [(); HANDOVERS].map(|()| random.u64(..=whole.now().min(script.limit)));
        times.sort();
        let (mut zx, _) = start(Some(translation));
        for (turn, time) in times.into_iter().enumerate() {
            script.run(&mut zx, time).unwrap();
            in_machine_code += usize::from(zx.is_in_machine_code());
            let stored = serde_json::to_vec(&zx.snapshot()).unwrap();
            (zx, _) = start((turn % 2 == 1).then_some(translation));
            zx.restore(&serde_json::from_slice(&stored).unwrap())
                .unwrap();
        }
        assert_eq!(script.run(&mut zx, script.limit).unwrap(), status, "{path}");
        let (mut translated, mut own_script) = start(Some(translation));
        assert_eq!(
            own_script.run(&mut translated, script.limit).unwrap(),
            status
        );
        let end = |zx: &Zx81| (zx.now(), zx.lines_started(), crc32fast::hash(zx.ram()));
        assert_eq!(end(&translated), end(&whole), "{path}, translated");
        assert_eq!(end(&zx), end(&whole), "{path}");
    }
    assert!(
        in_machine_code > 50,
        "only {in_machine_code} states were in machine code"
    );
}

#[test]
fn the_engines_stop_at_the_same_instruction() {
    const STOPS: usize = 40;
    let (mut random, mut differences) = (fastrand::Rng::with_seed(81), Vec::new());
    for &(path, tape, translation) in programs() {
        let recordings = recordings_of(path);
        let length = (recordings[0].seconds.min(10.0) * CLOCK_HZ as f64) as u64;
        let mut times = [(); STOPS].map(|()| random.u64(..=length));
        times.sort();
        let [interpreted, translated] = [None, Some(translation)].map(|translation| {
            let (mut zx, mut script) =
                replay::start(tape, translation, &recordings[0].args).unwrap();
            times.map(|time| {
                let status = script.run(&mut zx, time).unwrap();
                (status, zx.now(), zx.snapshot())
            })
        });
        let unequal = (interpreted.iter().zip(&translated)).filter(|(one, other)| one != other);
        let mut fields = unequal.filter_map(|(one, other)| {
            let [one, other] = [one, other].map(|(status, now, snapshot)| {
                let mut state = serde_json::to_value(snapshot).unwrap()["zx81-v3"].take();
                // This is only for messages, and translated code notes it less often.
                state["firmware"]["native"]["last_place"].take();
                json!({ "status": format!("{status:?}"), "now": now, "state": state })
            });
            (one != other).then(|| first_difference(&one, &other))
        });
        differences.extend(fields.next().map(|field| format!("{path}: {field}")));
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

/// The path to a field in which two values differ, and the start of each.
fn first_difference(one: &Value, other: &Value) -> String {
    let mut fields = one.as_object().into_iter().flatten();
    match fields.find(|(name, value)| **value != other[name]) {
        Some((name, value)) => format!("{name}: {}", first_difference(value, &other[name])),
        None => format!("{:.80} against {:.80}", one.to_string(), other.to_string()),
    }
}

/// The second run is interpreted, and in slices.
#[test]
fn hooks_anywhere_see_the_same_in_both_engines_and_change_nothing() {
    const LONGEST: u64 = 2 * CLOCK_HZ;
    let mut calls = 0;
    for (seed, &(path, tape, translation)) in (0..).zip(programs()) {
        let recordings = recordings_of(path);
        let play = |translation, is_hooked, slice| {
            let (mut zx, mut script) =
                replay::start(tape, translation, &recordings[0].args).unwrap();
            if is_hooked {
                anywhere::install(&mut zx, tape, seed);
            }
            for time in (0..LONGEST).step_by(slice).chain([LONGEST]) {
                script.run(&mut zx, time).unwrap();
            }
            let end = (zx.now(), zx.lines_started(), crc32fast::hash(zx.ram()));
            (end, anywhere::take_seen())
        };
        let translated = play(Some(translation), true, usize::MAX);
        assert_eq!(translated.0, play(None, false, usize::MAX).0, "{path}");
        assert_eq!(translated, play(None, true, 12_345), "{path}");
        calls += translated.1.calls;
    }
    assert!(calls > 100_000, "only {calls} calls");
}
