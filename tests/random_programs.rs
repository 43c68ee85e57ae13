//! Random programs, which build/random.rs writes, run alike translated and interpreted. So do the
//! awkward ones of build/awkward.rs.

use recomp81_basic::tape::Tape;
use recomp81_basic::{code, text};
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{CLOCK_HZ, Ram, Setup, Start, Status, Translation, Zx81};
use std::collections::BTreeSet;
use std::fs;

include!(concat!(env!("OUT_DIR"), "/random/index.rs"));

/// The most lines for each run, and the time that the host grants at once.
const RUNS: [(u64, u64); 6] = [
    (9, u64::MAX),
    (37, 1),
    (150, CLOCK_HZ / 50),
    (611, CLOCK_HZ / 3),
    (1000, CLOCK_HZ * 7),
    (2003, u64::MAX),
];

struct Run {
    zx: Box<Zx81>,
    status: Status,
}

impl Run {
    fn new(tape: &Tape, setup: &Setup, translation: Option<&'static Translation>) -> Option<Self> {
        let mut zx = Zx81::load(tape, setup.clone(), translation).ok()?;
        let inkeys = Input::Inkeys(vec![("5".parse().unwrap(), 3)]);
        zx.send(0, inkeys).unwrap();
        let status = Status::Running;
        Some(Self { zx, status })
    }

    fn has_ended(&self) -> bool {
        !matches!(self.status, Status::Running | Status::Input(_))
    }

    fn advance(&mut self, time: u64) {
        if let Status::Input(_) = self.status {
            let answer = text::tokens(&(self.zx.lines_started() % 7).to_string()).unwrap();
            self.zx
                .send(self.zx.now(), Input::Line(answer.to_vec()))
                .unwrap();
        }
        self.status = self.zx.run_until(self.zx.now().saturating_add(time));
    }

    fn assert_same(&self, other: &Self, context: &str) {
        let progress = |run: &Self| (run.zx.lines_started(), run.zx.now(), run.status);
        let (mine, others) = (self.zx.ram(), other.zx.ram());
        assert_eq!(
            progress(self),
            progress(other),
            "{context}: lines, time, status"
        );
        if mine != others {
            let at = mine.iter().zip(others).position(|(a, b)| a != b).unwrap();
            let lines = self.zx.lines_started();
            panic!(
                "{context}: address {} is {} or {} after {lines} lines",
                16384 + at,
                mine[at],
                others[at]
            );
        }
        assert_eq!(self.zx.printed(), other.zx.printed(), "{context}");
    }
}

/// Runs both ways in slices, comparing after each, and then compares with a run that was not sliced.
/// Returns the translated run, unless the tape does not fit in the RAM.
fn compare(
    path: &str,
    tape: &Tape,
    translation: &'static Translation,
    setup: &Setup,
    slice: u64,
) -> Option<Run> {
    let context = format!("{path} in {} with seed {:?}", setup.ram, setup.seed);
    let mut interpreted = Run::new(tape, setup, None)?;
    let mut translated = Run::new(tape, setup, Some(translation))?;
    while !interpreted.has_ended() {
        interpreted.advance(slice);
        translated.advance(slice);
        interpreted.assert_same(&translated, &context);
    }
    let mut whole = Run::new(tape, setup, Some(translation))?;
    while !whole.has_ended() {
        whole.advance(u64::MAX);
    }
    whole.assert_same(&translated, &format!("{context}, not sliced"));
    Some(translated)
}

#[test]
fn translated_and_interpreted_runs_are_identical() {
    let mut runs = Vec::new();
    for &(path, tape, translation) in PROGRAMS {
        let tape = Tape::from_bytes(tape).unwrap();
        for ram in [Ram::K1, Ram::K2, Ram::K16, Ram::K16] {
            for (max_lines, slice) in RUNS {
                let setup = Setup {
                    ram,
                    seed: Some(runs.len() as u16),
                    max_lines: Some(max_lines),
                    keeps_printout: true,
                    ..Setup::default()
                };
                runs.extend(compare(path, &tape, translation, &setup, slice));
            }
        }
    }
    assert_variety(&runs);
}

#[test]
fn every_line_can_be_entered_and_is_native() {
    let mut entered = 0;
    for &(path, tape, translation) in PROGRAMS {
        let tape = Tape::from_bytes(tape).unwrap();
        let mut previous: Option<&[u8]> = None;
        for (line, parsed) in tape.translatable_lines() {
            let setup = Setup {
                start: Some(Start::Line(line.number)),
                max_lines: Some(1),
                ..Setup::default()
            };
            let run = compare(path, &tape, translation, &setup, u64::MAX).unwrap();
            let is_bypassed =
                line.text[0] == code::REM && previous.is_some_and(|text| text[0] == code::GOTO);
            previous = Some(line.text);
            let is_left_out =
                is_bypassed || line.text.contains(&code::SAVE) || parsed.tree.conditions.len() > 20;
            let outcome = (run.zx.lines_started(), run.zx.usage().interpreted);
            assert!(
                is_left_out || outcome == (1, 0),
                "{path}, line {}",
                line.number
            );
            entered += 1;
        }
    }
    assert!(entered > 1000, "{entered}");
}

#[test]
fn no_line_of_rust_is_too_wide() {
    let mut files = 0;
    for entry in fs::read_dir(concat!(env!("OUT_DIR"), "/random")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension() == Some("rs".as_ref()) && !path.ends_with("index.rs") {
            for line in fs::read_to_string(path).unwrap().lines() {
                assert!(line.chars().count() <= 200, "{line}");
            }
            files += 1;
        }
    }
    assert!(files >= PROGRAMS.len());
}

/// Programs that all stopped at once, or never ran natively, would prove nothing.
fn assert_variety(runs: &[Run]) {
    let share = |test: &dyn Fn(&Zx81) -> bool| {
        100 * runs.iter().filter(|run| test(&run.zx)).count() / runs.len()
    };
    assert!(share(&|zx| zx.lines_started() >= 600) >= 10);
    assert!(share(&|zx| zx.ram().len() == 1024 && zx.lines_started() >= 30) >= 2);
    assert!(share(&|zx| zx.usage().interpreted < zx.now() / 2) >= 70);
    assert!(share(&|zx| zx.usage().interpreted > 0) >= 10);
    let report_codes = runs.iter().filter_map(|run| match run.status {
        Status::Report(report) => report.to_string().chars().next(),
        _ => None,
    });
    let report_codes: BTreeSet<char> = report_codes.collect();
    assert!(report_codes.len() >= 9, "{report_codes:?}");
}
