//! When the level changes, to the T-state. The ignored test needs a real ROM, in `ZX81_ROM`.

use crate::common::{rem, tape_of};
use recomp81_basic::tape::Tape;
use recomp81_engine::Audible;
use recomp81_zx81::{CLOCK_HZ, Machine, Rom, Setup, Zx81};
use std::{env, fs};

const OUT: u8 = 0xD3;
const RET: u8 = 0xC9;
const CALL_FOR_EVER: &str = "FAST|RAND USR 16514|GOTO 3";

/// The lengths of the levels in the second half of a second.
fn spans(code: &[u8], program: &str, setup: &Setup) -> Vec<u64> {
    let lines = program.split('|').map(String::from);
    let tape = tape_of(&Vec::from_iter([rem(code)].into_iter().chain(lines)));
    let mut zx = Zx81::load(&Tape::from_bytes(&tape).unwrap(), setup.clone(), None).unwrap();
    zx.listen();
    zx.run_until(CLOCK_HZ);
    let mut steps = Vec::new();
    zx.take_sound(|time, level| steps.push((time, level)));
    steps.dedup_by_key(|&mut (_, level)| level);
    steps.retain(|&(time, _)| time > CLOCK_HZ / 2);
    Vec::from_iter(steps.windows(2).map(|two| two[1].0 - two[0].0))
}

/// The shortest, the middle and the longest.
fn spread(mut spans: Vec<u64>) -> [u64; 3] {
    spans.sort_unstable();
    [0, spans.len() / 2, spans.len() - 1].map(|at| spans[at])
}

fn fitted(boards: &str, setup: &Setup) -> Setup {
    let boards = boards.parse().unwrap();
    Setup {
        boards,
        ..setup.clone()
    }
}

fn check_bursts(setup: &Setup) {
    // Turns a volume on and off every 447 T-states, which is the work of three blank lines.
    let start = [
        0x3E, 7, OUT, 0xCF, 0x3E, 0x3F, OUT, 0x0F, 0x3E, 8, OUT, 0xCF, 0xAF,
    ];
    let each = [
        0xEE, 15, OUT, 0x0F, 0x06, 31, 0x10, 0xFE, 0, 0, 0, 0x18, 0xF3,
    ];
    let spans = spans(
        &[&start[..], &each].concat(),
        "SLOW|RAND USR 16514",
        &fitted("zonx", setup),
    );
    let pictures = spans.iter().filter(|&&span| span > 20_000).count();
    let [_, usual, longest] = spread(spans);
    assert!(usual.abs_diff(3 * 207) <= 1, "{usual}");
    assert!(longest.abs_diff(41_000) < 400, "{longest}");
    assert!((24..=26).contains(&pictures), "{pictures}");
}

#[test]
fn in_slow_mode_writes_are_heard_in_the_margins() {
    check_bursts(&Setup::default());
}

fn check_basic(setup: &Setup) {
    let count = |port, program| spans(&[OUT, port, RET], program, setup).len();
    assert!((200..300).contains(&count(0xFF, CALL_FOR_EVER)));
    // Only a read of the keys takes the signal low within a line.
    let per_line = count(0xFF, "FAST|RAND USR 16514+LEN \"\"+USR 16514|GOTO 3");
    let per_call = count(0xFF, "FAST|RAND USR 16514+LEN INKEY$+USR 16514|GOTO 3");
    assert!(per_line > 50 && per_call > per_line * 3 / 2);
    assert_eq!(count(0xFD, CALL_FOR_EVER), 0);
    assert_eq!(count(0xFF, "FAST|RAND USR 16514|SLOW|GOTO 2"), 0);
}

#[test]
fn basic_lowers_the_sync_but_that_and_stopping_the_nmis_make_no_tone() {
    check_basic(&Setup::default());
}

fn check_routines(setup: &Setup) {
    // From the OUT to the routine's first IN, and the rest of the cycle.
    for ([low, high], wanted) in [([0x46, 0x0F], [35, 329]), ([0xBB, 0x02], [49, 995])] {
        let code = [OUT, 0xFF, 0xCD, low, high, 0x06, 19, 0x10, 0xFE, 0x18, 0xF5];
        let [shortest, _, longest] = spread(spans(&code, CALL_FOR_EVER, setup));
        assert_eq!([shortest, longest], wanted);
    }
}

#[test]
fn a_routine_lowers_the_sync_at_its_read() {
    check_routines(&Setup::default());
}

#[test]
fn any_port_makes_a_tone_unless_it_is_a_devices() {
    let is_heard = |port, boards| {
        let code = [OUT, port, 0x10, 0xFE, 0xDB, 0xFE, 0x10, 0xFE, 0x18, 0xF6];
        !spans(&code, CALL_FOR_EVER, &fitted(boards, &Setup::default())).is_empty()
    };
    assert!(is_heard(0x7F, "none") && is_heard(0xFD, "none") && is_heard(0xFF, "zonx"));
    assert!(!is_heard(0xAF, "zonx"));
    for port in [0x03, 0x07, 0x3F, 0xCF, 0x0F, 0xFB] {
        assert!(!is_heard(port, "none"), "{port:02X}");
    }
}

#[test]
#[ignore = "needs ZX81_ROM"]
fn the_times_are_those_under_a_rom() {
    let image = fs::read(env::var_os("ZX81_ROM").unwrap()).unwrap();
    let setup = Setup {
        rom: Some(Rom::new(&image).unwrap()),
        ..Setup::default()
    };
    check_bursts(&setup);
    check_basic(&setup);
    check_routines(&setup);
}
