//! Each test plays in every way that a machine can be run, and all must agree.

mod basic;
mod keeping;
mod machine_code;

use super::prelude::*;
use super::{TAPE, TRANSLATION};
use crate::log::{self, log};
use recomp81_basic::notation::show;
use recomp81_basic::tape::Tape;
use recomp81_engine::hooks::Kept;
use recomp81_engine::{Trace, Tracer};
use recomp81_zx81::{CLOCK_HZ, Install, Machine, Ram, Setup, Start, Status, Zx81};
use std::sync::mpsc;

#[derive(Debug, PartialEq)]
struct Play {
    log: String,
    /// The screen's rows that have anything, and the report or the obstacle.
    shown: String,
    kept: Kept,
    time: u64,
    ram: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Translated,
    Interpreted,
    Traced,
    /// In short slices, each on a fresh machine that is given the last one's state.
    HandedOn,
}

#[derive(Clone)]
struct Case {
    start: u16,
    ram: Ram,
    kept: Kept,
    install: Install,
}

impl Case {
    fn new(start: u16, install: Install) -> Self {
        let (ram, kept) = (Ram::K16, Kept::default());
        Self {
            start,
            ram,
            kept,
            install,
        }
    }

    fn load(&self, way: Way, trace: mpsc::Sender<String>) -> Box<Zx81> {
        let tape = Tape::from_bytes(TAPE).unwrap();
        let (ram, start) = (self.ram, Some(Start::Line(self.start)));
        let setup = Setup {
            ram,
            start,
            ..Setup::default()
        };
        let tracer = Tracer {
            trace: Trace::On,
            watches: vec![LIVES.address()..=LIVES.address()],
            labels: Default::default(),
            sink: Box::new(move |event| drop(trace.send(event.to_string()))),
        };
        let loaded = match way {
            Way::Traced => Zx81::load_observed(&tape, setup, tracer),
            Way::Interpreted => Zx81::load(&tape, setup, None),
            Way::Translated | Way::HandedOn => Zx81::load(&tape, setup, Some(&TRANSLATION)),
        };
        let mut zx = loaded.unwrap();
        zx.install(self.install, &tape);
        zx.recall(self.kept.clone());
        zx
    }

    /// Answers each INPUT with 7. Gives the trace too.
    fn play_in(&self, way: Way) -> (Play, Vec<String>) {
        let (sender, trace) = mpsc::channel();
        let mut zx = self.load(way, sender.clone());
        let slice = if way == Way::HandedOn { 1500 } else { CLOCK_HZ };
        let ending = loop {
            assert!(zx.now() < 20 * CLOCK_HZ, "it does not end");
            match zx.run_until(zx.now() + slice) {
                Status::Input(wanted) => zx.send(zx.now(), wanted.answer("7").unwrap()).unwrap(),
                Status::Report(report) => break report.to_string(),
                Status::Stuck(obstacle) => break obstacle.to_string(),
                Status::Running | Status::LineLimit => {}
            }
            let state = serde_json::to_string(&zx.snapshot()).unwrap();
            let mut fresh = (way == Way::HandedOn).then(|| self.load(way, sender.clone()));
            if let Some(mut fresh) =
                fresh.take_if(|own| own.restore(&serde_json::from_str(&state).unwrap()).is_ok())
            {
                fresh.recall(zx.kept());
                zx = fresh;
            }
        };
        let rows = zx.screen().map(|row| show(&row).trim_end().to_owned());
        let rows = rows.into_iter().filter(|row| !row.is_empty());
        let play = Play {
            log: log::take(),
            shown: Vec::from_iter(rows.chain([ending])).join("|"),
            kept: zx.kept(),
            time: zx.now(),
            ram: crc32fast::hash(zx.ram()),
        };
        (play, trace.try_iter().collect())
    }

    fn play(&self) -> Play {
        let (play, _) = self.play_in(Way::Translated);
        for way in [Way::Interpreted, Way::Traced, Way::HandedOn] {
            assert_eq!(self.play_in(way).0, play, "{way:?}");
        }
        play
    }
}

fn play(start: u16, install: Install) -> Play {
    Case::new(start, install).play()
}

/// The log of hooks that change nothing, and so must leave the run as it is without them.
fn watch(start: u16, install: Install) -> String {
    let (hooked, plain) = (play(start, install), play(start, |_| {}));
    assert_eq!((hooked.time, hooked.ram), (plain.time, plain.ram));
    hooked.log
}

#[test]
fn a_hook_runs_on_each_frame_of_basic_a_pause_and_machine_code() {
    let frames = watch(700, |hooks| hooks.each_frame(|game| log(game.read(FRAMES))));
    let seconds = play(700, |_| {}).time as f64 / CLOCK_HZ as f64;
    let count = frames.split(' ').count();
    assert!(
        count > 20 && (count as f64 - seconds * 50.0).abs() < 1.5,
        "{count} in {seconds} s"
    );
}

#[test]
fn a_trace_names_a_hook_and_what_it_writes() {
    const ORIGIN: u32 = line!() + 1;
    let case = Case::new(500, |hooks| hooks.before(LOSE, |game| game.write(LIVES, 9)));
    let trace = case.play_in(Way::Traced).1.join("\n");
    let expected = format!(
        "    hook at hooks.rs:{ORIGIN}\n16514 ($4082): 3 -> 9 by the hook at hooks.rs:{ORIGIN}\n"
    );
    assert!(trace.contains(&expected), "{trace}");
    assert!(trace.contains("9 -> 8 by $4095 dec (hl)"), "{trace}");
}

#[test]
fn code_that_has_no_hook_stays_native() {
    let case = Case::new(730, |hooks| hooks.after(routine(WAIT), |_| log("back")));
    let mut zx = case.load(Way::Translated, mpsc::channel().0);
    zx.run_until(CLOCK_HZ);
    assert_eq!(log::take(), "back");
    let usage = zx.usage();
    assert!(usage.interpreted * 10 < zx.now(), "{usage:?}");
}
