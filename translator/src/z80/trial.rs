//! Plays a program for a short while, to find the machine code that reading it cannot.
//!
//! The keys, the answers and the limits are fixed, and are counted in the machine's own time. So
//! the hints are the same on every host.

use recomp81_basic::code::{self, USR};
use recomp81_basic::tape::Tape;
use recomp81_engine::Hints;
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{CLOCK_HZ, Keys, Setup, Status, Wanted, Zx81};

/// What starts and steers most games, and then the rest of the keyboard.
const KEYS: &str = "\n10 Y58S67PNQA\n2349BCDEFGHIJKLMORTUVWXZ.";
const NUMBERS: &str = "12534";
const WORDS: &str = "Y1NA";
/// How long each key is down, and then up.
const BEAT: u64 = CLOCK_HZ / 5;

/// Time for a loader in BASIC to POKE some thousands of bytes.
const LONGEST: u64 = 300 * CLOCK_HZ;
const MOST_ANSWERS: usize = 100;
/// The T-states of machine code, which are what the trial mostly costs.
const MOST_WORK: u64 = 4 * CLOCK_HZ;
/// With the usual display on, machine code works for this fraction of its time.
const SHARE_IN_SLOW: u64 = 4;

/// The same machine, ready for [`play`].
pub fn setup(machine: Setup) -> Setup {
    Setup {
        seed: Some(1),
        skip_endless_pauses: true,
        ..machine
    }
}

pub fn hints(tape: &Tape, machine: Setup) -> Hints {
    let setup = Setup {
        record_hints: true,
        ..setup(machine)
    };
    let can_call = tape.program().contains(&USR) || tape.variables().contains(&USR);
    match can_call.then(|| Zx81::load(tape, setup, None)) {
        Some(Ok(mut zx)) => {
            play(&mut zx);
            zx.hints()
        }
        _ => Hints::default(),
    }
}

pub fn play(zx: &mut Zx81) {
    let mut keys = KEYS
        .chars()
        .flat_map(|key| [Keys::NONE, press(key)])
        .cycle();
    let (mut answers, mut work) = (0, 0);
    while zx.now() < LONGEST && work < MOST_WORK && answers < MOST_ANSWERS {
        let (now, before) = (zx.now(), zx.usage().machine_code);
        zx.send(now, Input::Keys(keys.next().unwrap_or_default()))
            .unwrap();
        match zx.run_until(now + BEAT) {
            Status::Running => {}
            Status::Input(wanted) => {
                let choices = if wanted == Wanted::Number {
                    NUMBERS
                } else {
                    WORDS
                };
                let answer = choices
                    .chars()
                    .cycle()
                    .nth(answers)
                    .and_then(code::from_char);
                answers += 1;
                if zx
                    .send(zx.now(), Input::Line(answer.as_slice().to_vec()))
                    .is_err()
                {
                    return;
                }
            }
            _ => return,
        }
        let is_slow = zx.is_displaying() && !zx.has_own_display();
        work += (zx.usage().machine_code - before) / if is_slow { SHARE_IN_SLOW } else { 1 };
    }
}

fn press(key: char) -> Keys {
    let code = code::from_char(key).unwrap_or(code::NEWLINE);
    recomp81_zx81::keys_for(code).unwrap_or_default()
}
