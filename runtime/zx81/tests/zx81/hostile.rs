//! Wild POKEs, damaged tapes, random machine code and runaway programs never make the machine panic or overrun its limits.

use crate::common::{rem, tape_of};
use fastrand::Rng;
use recomp81_basic::system::{D_FILE, ERR_SP, PROGRAM, RAM, VARS};
use recomp81_basic::tape::Tape;
use recomp81_basic::text;
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{Board, CLOCK_HZ, Hz, Obstacle, Ram, Setup, Status, Zx81, rom};

const SEEDS: u64 = 1500;
const MOST_LINES: u64 = 200;
const RST_28: u8 = 0xEF;
const LOAD_PAIRS: [u8; 3] = [0x01, 0x11, 0x21];
const LOAD_A: u8 = 0x3E;
const CALL: u8 = 0xCD;
const JUMP: u8 = 0xC3;
const RET: u8 = 0xC9;
/// The calculator's literal for the number 1.
const ONE: u8 = 0xA1;

const OPENING: &str = r#"LET A=2|LET LONG=3|LET A$="A+1"|DIM B(2,2)|DIM B$(2,3)|FOR I=1 TO 9"#;
const STATEMENTS: &str = r#"PRINT A;A$,LONG|PRINT AT 21,30;B$(A)|PRINT TAB 9;1/A;|PRINT|CLS|SCROLL
PLOT 63,0|UNPLOT A,43|LIST|LLIST|COPY|LPRINT A$,STR$ A;TAB 3;|LET A=A*LONG-I|LET NEWER=RND
LET A$=A$+A$|LET C$=STR$ A+INKEY$|LET A$(2 TO )=B$(1)|LET B$(A,2)=A$|LET B(A,1)=B(1,A)|LET A=VAL A$
DIM B(9)|DIM A$(40)|FOR A=1 TO 2|FOR J=2 TO 1|NEXT I|NEXT A|GOSUB 9|GOSUB 12|RETURN|GOTO 8|CONT
INPUT A|INPUT A$|INPUT B$(1)|PAUSE 2|FAST|SLOW|RAND|CLEAR|RUN|NEW|SAVE A$|LOAD ""|IF A$<B$(1) THEN CLS
PRINT SIN A;LN LONG;A**I;INT A;EXP A;ATN B(1,1)"#;

fn wild_byte(rng: &mut Rng) -> u8 {
    let edges = [0, 1, 63, 64, 65, 118, 126, 127, 128, 254, 255];
    let edge = edges[rng.usize(..edges.len())];
    if rng.bool() { edge } else { rng.u8(..) }
}

fn wild_poke(rng: &mut Rng) -> String {
    let beyond = |pointer: u16, by| format!("PEEK {pointer}+256*PEEK {}+{by}", pointer + 1);
    let address = match rng.u8(..8) {
        0 => rng.u16(PROGRAM..PROGRAM + 300).to_string(),
        1 => beyond(D_FILE, rng.u8(..40)),
        2 | 3 => beyond(VARS, rng.u8(..90)),
        _ => rng.u16(RAM..RAM + 60).to_string(),
    };
    format!("POKE {address},{}", wild_byte(rng))
}

fn program(rng: &mut Rng, pokes_in_ten: u8) -> Vec<u8> {
    let choices: Vec<_> = STATEMENTS.split(['|', '\n']).collect();
    let mut statements: Vec<_> = OPENING.split('|').map(String::from).collect();
    statements.extend((0..12).map(|_| match rng.u8(..10) < pokes_in_ten {
        true => wild_poke(rng),
        false => choices[rng.usize(..choices.len())].into(),
    }));
    statements.push("GOTO 7".into());
    tape_of(&statements)
}

fn any_hardware(rng: &mut Rng) -> Setup {
    Setup {
        ram: [Ram::K1, Ram::K2, Ram::K16, Ram::K32, Ram::K48][rng.usize(..5)],
        low_ram: rng.bool(),
        hz: [Hz::Fifty, Hz::Sixty][rng.usize(..2)],
        boards: Board::ALL
            .into_iter()
            .filter(|_| rng.u8(..3) == 0)
            .collect(),
        ..Setup::default()
    }
}

/// Gives the number of lines that were started, if the tape loads.
fn run(bytes: &[u8], rng: &mut Rng) -> Option<u64> {
    let setup = Setup {
        max_lines: Some(MOST_LINES),
        ..any_hardware(rng)
    };
    let mut zx = Zx81::load(&Tape::from_bytes(bytes).ok()?, setup, None).ok()?;
    while let Status::Input(_) = zx.run_until(20 * CLOCK_HZ) {
        zx.send(zx.now(), Input::Line(text::tokens("1").unwrap()))
            .unwrap();
    }
    zx.screen();
    assert!(zx.lines_started() <= MOST_LINES);
    Some(zx.lines_started())
}

/// Runs that all ended in their opening lines would prove nothing.
fn assert_survives(make_tape: impl Fn(&mut Rng) -> Vec<u8>) {
    let gets_going = |&seed: &u64| {
        let mut rng = Rng::with_seed(seed);
        let bytes = make_tape(&mut rng);
        let lines = std::panic::catch_unwind(move || run(&bytes, &mut rng));
        lines.unwrap_or_else(|_| panic!("with seed {seed}")) > Some(10)
    };
    assert!((0..SEEDS).filter(gets_going).count() as u64 > SEEDS / 5);
}

#[test]
fn wild_pokes_are_survived() {
    assert_survives(|rng| program(rng, 4));
}

#[test]
fn damaged_tapes_are_survived() {
    assert_survives(|rng| {
        let mut bytes = program(rng, 0);
        for _ in 0..rng.u8(1..4) {
            let end = if rng.bool() { 52 } else { bytes.len() };
            bytes[rng.usize(..end)] = wild_byte(rng);
        }
        bytes
    });
}

/// Junk, or calculator literals, or calls into the ROM with junk in the registers and after each call.
fn wild_code(rng: &mut Rng, routines: &[u16]) -> Vec<u8> {
    if rng.bool() {
        return (0..100).map(|_| rng.u8(..)).collect();
    }
    let mut code = Vec::new();
    if rng.u8(..3) == 0 {
        const END: u8 = 0x34;
        code.extend([RST_28, ONE, ONE, ONE]);
        code.extend((0..6).map(|_| [rng.u8(..=0x38), rng.u8(0x80..)][rng.usize(..4) / 3]));
        return [code, vec![END, RET]].concat();
    }
    for _ in 0..6 {
        for load in LOAD_PAIRS {
            let high = [0, 0x40, 0x41, wild_byte(rng)][rng.usize(..4)];
            code.extend([load, wild_byte(rng), high]);
        }
        code.extend([LOAD_A, wild_byte(rng), CALL]);
        code.extend(routines[rng.usize(..routines.len())].to_le_bytes());
        code.extend((0..rng.u8(..8).saturating_sub(4)).map(|_| rng.u8(..)));
    }
    code.push(RET);
    code
}

/// Gives the time that the run took.
fn run_wild_code(seed: u64, routines: &[u16], limit: u64) -> u64 {
    let rng = &mut Rng::with_seed(seed);
    let callers = [
        "RAND USR 16514",
        "PRINT 1+USR 16514;A$",
        "LET A$=A$+STR$ USR 16514",
    ];
    let program = [
        &rem(&wild_code(rng, routines)),
        ["SLOW", "FAST"][rng.usize(..2)],
        r#"LET A$="A""#,
        callers[rng.usize(..callers.len())],
        "GOTO 4",
    ];
    let setup = Setup {
        record_hints: rng.u8(..8) == 0,
        ..any_hardware(rng)
    };
    let tape = Tape::from_bytes(&tape_of(&program.map(String::from))).unwrap();
    let mut zx = Zx81::load(&tape, setup, None).unwrap();
    zx.run_until(limit);
    zx.screen();
    zx.now()
}

#[test]
fn random_machine_code_is_survived_and_stops_in_time() {
    const LIMIT: u64 = CLOCK_HZ / 4;
    /// A ROM routine is never cut short. The slowest is B-LINES with more rows than the screen has:
    /// like Sinclair's, it counts NEWLINEs back into the ROM, and pads each short row that it finds
    /// there a byte at a time, moving all above. In SLOW that is 44 seconds of the machine's time,
    /// though next to none of the host's.
    const GRACE: u64 = 60 * CLOCK_HZ;
    let routines = Vec::from_iter((0..RAM).filter(|&address| rom::entry(address).is_some()));
    let reaches_the_limit = |&seed: &u64| {
        let time = std::panic::catch_unwind(|| run_wild_code(seed, &routines, LIMIT));
        let time = time.unwrap_or_else(|_| panic!("with seed {seed}"));
        assert!(time < LIMIT + GRACE, "seed {seed} took {time} T-states");
        time >= LIMIT
    };
    assert!((0..SEEDS).filter(reaches_the_limit).count() as u64 > SEEDS / 20);
}

/// The REM of [`display_program`] has a routine for USR here, and a display routine after it.
const CALLED: u16 = 16514;
const DRAWING: u16 = CALLED + 64;

/// A few steps of the kinds that display routines and error handlers take, in no sensible order.
fn wild_steps(rng: &mut Rng, routines: &[u16]) -> Vec<u8> {
    let stages = [0x0220, 0x0229, 0x0281, 0x028F, 0x0292, 0x02A4, 0x02B5];
    let with = |opcodes: &[u8], word: u16| [opcodes, &word.to_le_bytes()].concat();
    let step = |_| match rng.u8(..16) {
        0..3 => with(&[0xDD, 0x21], DRAWING),
        3 => with(&[0xDD, 0x21], rng.choice(stages).unwrap()),
        4 => with(&[CALL], rng.choice(stages).unwrap()),
        5 => with(&[CALL], 0x8000 | rng.u16(CALLED..CALLED + 400)),
        6 | 7 => with(&[CALL], *rng.choice(routines).unwrap()),
        // out (n),a and in a,(n)
        8 | 9 => vec![[0xD3, 0xDB][rng.usize(..2)], rng.u8(0xFC..)],
        // halt, ei, ex af,af', push hl and pop hl
        10 => vec![rng.choice([0x76, 0xFB, 0x08, 0xE5, 0xE1]).unwrap()],
        // ld i,a and ld r,a
        11 => vec![LOAD_A, wild_byte(rng), 0xED, [0x47, 0x4F][rng.usize(..2)]],
        // djnz $
        12 | 13 => vec![0x10, 0xFE],
        // ld hl,DRAWING; push hl; ld (ERR_SP),sp; pop hl
        14 => [
            with(&[0x21], DRAWING),
            with(&[0xE5, 0xED, 0x73], ERR_SP),
            vec![0xE1],
        ]
        .concat(),
        _ => with(&[LOAD_PAIRS[rng.usize(..3)]], rng.u16(..)),
    };
    (0..5).flat_map(step).collect()
}

fn display_program(rng: &mut Rng, routines: &[u16]) -> Tape {
    let mut code = wild_steps(rng, routines);
    code.resize(usize::from(DRAWING - CALLED), RET);
    if rng.bool() {
        code.extend(wild_steps(rng, routines));
    }
    code.push(JUMP);
    code.extend(
        rng.choice([0x0281u16, 0x0281, 0x028F, 0x02A4])
            .unwrap()
            .to_le_bytes(),
    );
    let choices: Vec<_> = STATEMENTS.split(['|', '\n']).collect();
    let mut statements = vec![rem(&code), "SLOW".into()];
    statements.extend(OPENING.split('|').take(3).map(String::from));
    for _ in 0..3 {
        statements.push(format!("LET A=1+USR {CALLED}"));
        statements.push(choices[rng.usize(..choices.len())].into());
    }
    Tape::from_bytes(&tape_of(&statements)).unwrap()
}

/// Runs a program whole, and again in slices with a new machine for each. Says whether it had its own
/// display.
fn run_display_program(seed: u64, routines: &[u16]) -> bool {
    const LIMIT: u64 = CLOCK_HZ / 4;
    let rng = &mut Rng::with_seed(seed);
    let tape = display_program(rng, routines);
    let setup = any_hardware(rng);
    let load = || Zx81::load(&tape, setup.clone(), None).unwrap();
    let (mut whole, mut sliced, mut had_own_display) = (load(), load(), false);
    let status = whole.run_until(LIMIT);
    let mut sliced_status = Status::Running;
    while sliced_status == Status::Running && sliced.now() < LIMIT {
        let state = sliced.snapshot();
        sliced = load();
        sliced.restore(&state).unwrap();
        sliced_status = sliced.run_until(LIMIT.min(sliced.now() + rng.u64(1..LIMIT / 8)));
        had_own_display |= sliced.has_own_display();
    }
    // The calculator leaves a word below the stack when it is interrupted.
    let below_stack = ..usize::from(PROGRAM - RAM) + tape.program().len() + 100;
    assert_eq!((sliced_status, sliced.now()), (status, whole.now()));
    assert!(sliced.ram()[below_stack] == whole.ram()[below_stack]);
    assert!(sliced.render(&sliced.screen()) == whole.render(&whole.screen()));
    had_own_display
}

#[test]
fn a_wild_display_routine_runs_alike_whole_and_from_state_to_state() {
    let routines = Vec::from_iter((0..RAM).filter(|&address| rom::name(address).is_some()));
    let has_own_display = |&seed: &u64| {
        let outcome = std::panic::catch_unwind(|| run_display_program(seed, &routines));
        outcome.unwrap_or_else(|_| panic!("with seed {seed}"))
    };
    assert!((0..SEEDS / 4).filter(has_own_display).count() as u64 > SEEDS / 8);
}

#[test]
fn a_byte_that_is_no_literal_is_named() {
    let (address, byte) = (16516, 0x50);
    let program = [rem(&[RST_28, ONE, byte]), "RAND USR 16514".into()];
    let tape = Tape::from_bytes(&tape_of(&program)).unwrap();
    let mut zx = Zx81::load(&tape, Setup::default(), None).unwrap();
    let obstacle = Obstacle::NoLiteral { address, byte };
    assert_eq!(zx.run_until(CLOCK_HZ), Status::Stuck(obstacle));
}

fn finished(statements: &[String]) -> (Box<Zx81>, String) {
    let tape = Tape::from_bytes(&tape_of(statements)).unwrap();
    let mut zx = Zx81::load(&tape, Setup::default(), None).unwrap();
    let Status::Report(report) = zx.run_until(u64::MAX) else {
        panic!("{statements:?} gave no report");
    };
    (zx, report.to_string())
}

#[test]
fn endless_nesting_runs_out_of_the_machines_memory_and_not_the_hosts() {
    for (open, close) in [("(", ")"), ("-", ""), ("B(", ")"), ("CODE A$(", ")")] {
        for depth in [0, 10, 120] {
            let nested = format!("{}VAL A${}", open.repeat(depth), close.repeat(depth));
            let program = [
                "DIM B(1)".into(),
                format!(
                    "LET A$=\"{}\"",
                    nested.replace("VAL ", "\\C5").replace("CODE ", "\\C4")
                ),
                format!("PRINT {nested}"),
            ];
            assert_eq!(finished(&program).1, "4/3", "{nested}");
        }
    }
}
