//! A run is the same however the host slices or observes it, and an observer hears who did what.

use crate::common::{rem, tape_of};
use recomp81_basic::tape::Tape;
use recomp81_engine::{Trace, Tracer};
use recomp81_zx81::Machine as _;
use recomp81_zx81::{CLOCK_HZ, Setup, Status, Zx81};
use std::sync::mpsc;

/// Counts its calls in 16507, reads FRAMES at once, works for a few frames, and returns the count.
#[rustfmt::skip]
const COUNTER: &[u8] = &[
    0x2A, 0x34, 0x40, // ld hl,(FRAMES)
    0x22, 0x3C, 0x40, // ld (PRBUFF),hl
    0x01, 0x00, 0x08, // ld bc,2048
    0x0B, 0x78, 0xB1, // dec bc, ld a,b, or c
    0x20, 0xFB,       // jr nz,-5
    0x21, 0x7B, 0x40, // ld hl,16507
    0x34, 0x4E, 0xC9, // inc (hl), ld c,(hl), ret
];

/// Statements in which @ stands for a call of the counter.
const CALLERS: &str = r#"RAND @|LET A=@|LET NEWER=A*(2+@)-A|LET A=@-@*@|LET A=RND+@+RND|LET A=USR (16513+SGN @)
PRINT "X";@;"Y",A+@|PRINT AT @,@;TAB @;A|PRINT @;|LPRINT 1;@|PLOT A+@,@|POKE 16508,@|PAUSE @|GOTO 6+@|GOSUB 6+@
IF @ THEN PRINT @|IF NOT @ THEN STOP|IF A THEN IF A+@ THEN LET A=@|IF A$="ABC" THEN LET A=@|LET A=B(2)+@
LET A$=STR$ @+A$|LET A$=A$+CHR$ @|LET A$=A$ AND @|LET A=LEN STR$ @|LET A=(A$="X")+@|LET A=VAL "1+2"+@
LET B(2)=@|LET B(@)=@|LET B(INT (RND*3)+1)=@|LET B(A)=A+@|LET A$(A)=CHR$ @|LET A=B(@)|PRINT A$(@ TO @)|DIM C(@)
FOR I=@ TO 9 STEP @|LET A=VAL "\D416514"|LET A=1/(@-1)|LET A=@+MISSING"#;

fn tape(code: &[u8], statements: &[&str]) -> Tape {
    let statements = statements.iter().map(|text| text.replace('@', "USR 16514"));
    let lines = Vec::from_iter([rem(code)].into_iter().chain(statements));
    Tape::from_bytes(&tape_of(&lines)).unwrap()
}

fn finish(zx: &mut Zx81, slice: u64) -> (Status, u64, u64, Vec<u8>) {
    loop {
        assert!(zx.now() < 20 * CLOCK_HZ, "the program does not end");
        match zx.run_until(zx.now() + slice) {
            Status::Running => {}
            status => return (status, zx.now(), zx.lines_started(), zx.ram().to_vec()),
        }
    }
}

fn observed(tape: &Tape, trace: bool, watches: &[u16]) -> (Box<Zx81>, mpsc::Receiver<String>) {
    let (sender, news) = mpsc::channel();
    let tracer = Tracer {
        trace: if trace { Trace::On } else { Trace::Off },
        watches: watches.iter().map(|&address| address..=address).collect(),
        labels: Default::default(),
        sink: Box::new(move |line| sender.send(line.to_string()).unwrap()),
    };
    (
        Zx81::load_observed(tape, Setup::default(), tracer).unwrap(),
        news,
    )
}

#[test]
fn slices_and_observers_change_nothing() {
    let mut differences = Vec::new();
    for caller in CALLERS.split(['|', '\n']) {
        for mode in ["SLOW", "FAST"] {
            let program = [
                mode,
                "LET A=2",
                r#"LET A$="ABC""#,
                "DIM B(3)",
                caller,
                "PRINT A",
            ];
            let tape = tape(COUNTER, &program);
            let load = || Zx81::load(&tape, Setup::default(), None).unwrap();
            let whole = finish(&mut load(), 20 * CLOCK_HZ);
            assert!(whole.3[16507 - 16384] > 0, "{caller} makes no call");
            let (watched, _news) = observed(&tape, true, &[16507, 16436]);
            for (mut zx, slice) in [(load(), 997), (load(), 30_011), (watched, 20 * CLOCK_HZ)] {
                let (status, time, lines, ram) = finish(&mut zx, slice);
                let changed = (16384..)
                    .zip(ram.iter().zip(&whole.3))
                    .filter(|(_, (a, b))| a != b);
                let changed: Vec<u16> = changed.map(|(address, _)| address).collect();
                if (status, time, lines) != (whole.0, whole.1, whole.2) || !changed.is_empty() {
                    let late = time as i64 - whole.1 as i64;
                    differences.push(format!(
                        "{caller}, {mode}, {slice}: {status:?}, {late} late, {changed:?}"
                    ));
                }
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

fn news(code: &[u8], statements: &[&str], trace: bool, watches: &[u16]) -> Vec<String> {
    let (mut zx, news) = observed(&tape(code, statements), trace, watches);
    finish(&mut zx, 1000);
    news.try_iter().collect()
}

#[test]
fn a_trace_has_each_line_instruction_and_routine_once() {
    let news = news(&[0x3E, 0x26, 0xD7, 0xC9], &["RAND @", "STOP"], true, &[]);
    let starts = [
        "1 REM ",
        "2 RAND USR 16514",
        "    $4082  ld a,$26             AF=8240 BC=4082",
        "    $4084  rst $10              AF=2640",
        "    $0010  ROM PRINT-A",
        "    $4085  ret ",
        "    $1520  ROM STACK-BC",
        "3 STOP",
    ];
    assert_eq!(news.len(), starts.len(), "{news:#?}");
    for (line, start) in news.iter().zip(starts) {
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn a_watch_names_pokes_and_stores_even_of_the_same_value_or_through_an_echo() {
    let program = ["POKE 16507,5", "POKE 49275,5", "POKE 16507,@+3"];
    let expected = [
        "16507 ($407B): 0 -> 5 by line 2 POKE 16507,5",
        "16507 ($407B): 5 -> 5 by line 3 POKE 49275,5",
        "16507 ($407B): 5 -> 6 by $4093 inc (hl)",
        "16507 ($407B): 6 -> 9 by line 4 POKE 16507,USR 16514+3",
    ];
    assert_eq!(news(COUNTER, &program, false, &[16507]), expected);
}

#[test]
fn a_watch_names_every_other_kind_of_writer() {
    const FRAMES: u16 = 16436;
    let print_a = [0x3E, 0x26, 0xD7, 0xC9];
    let program = [
        "SLOW",
        "LET A=2",
        "RAND @",
        r#"PRINT "B""#,
        "SCROLL",
        "LET A=4",
        "PAUSE 2",
    ];
    let watches = Vec::from_iter([FRAMES].into_iter().chain(16514..17600));
    let news = news(&print_a, &program, false, &watches);
    for ending in [
        "0 -> 38 by $0010 ROM PRINT-A",
        "0 -> 39 by line 5 PRINT \"B\"",
        "by a move of memory in line 6 SCROLL",
        "130 -> 131 by line 7 LET A=4",
        "by the display",
        "-> 2 by line 8 PAUSE 2",
        "2 -> 1 by the display",
    ] {
        assert!(news.iter().any(|line| line.ends_with(ending)), "{ending}");
    }
}
