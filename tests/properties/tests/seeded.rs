//! Each property holds for its samples, and for the same random changes to them in every run.

use fastrand::Rng;
use recomp81_properties::*;
use std::panic::catch_unwind;

const SEED: u64 = 81;
const EDGE_BYTES: [u8; 8] = [0, b'\n', b'"', 0x40, 0x76, 0x7E, 0x80, 0xFF];
const EDGE_NUMBERS: [u64; 9] = [
    0,
    255,
    16384,
    32767,
    65535,
    u32::MAX as u64,
    1 << 46,
    1 << 55,
    u64::MAX,
];

fn mutate(bytes: &mut Vec<u8>, donor: &[u8], rng: &mut Rng) {
    let at = rng.usize(..=bytes.len());
    let piece = &donor[rng.usize(..donor.len())..];
    let piece = &piece[..piece.len().min(rng.usize(1..24))];
    let digits = bytes[at..].iter().take_while(|byte| byte.is_ascii_digit());
    let number = rng.choice(EDGE_NUMBERS).unwrap().to_string();
    let (removed, added) = match rng.u8(..8) {
        0 => (1, vec![rng.u8(..)]),
        1 => (1, vec![rng.choice(EDGE_BYTES).unwrap()]),
        2 => (1, piece[..1].to_vec()),
        3 => (piece.len(), piece.to_vec()),
        4 => (0, piece.to_vec()),
        5 => (piece.len(), Vec::new()),
        6 => (digits.count(), number.into()),
        _ => (1, vec![rng.digit(10) as u8]),
    };
    bytes.splice(at..bytes.len().min(at + removed), added);
}

fn accepts(property: &Property, bytes: &[u8]) -> bool {
    let outcome = catch_unwind(|| (property.check)(bytes));
    outcome.unwrap_or_else(|_| panic!("with b\"{}\"", bytes.escape_ascii()))
}

/// Changes that were all refused, or all accepted, would prove little.
fn assert_holds(property: &Property, rounds: usize) {
    let (samples, rng) = ((property.samples)(), &mut Rng::with_seed(SEED));
    let mut accepted = 0;
    for _ in 0..rounds {
        let mut bytes = rng.choice(&samples).unwrap().clone();
        for _ in 0..rng.u8(1..3) {
            mutate(&mut bytes, rng.choice(&samples).unwrap(), rng);
        }
        accepted += usize::from(accepts(property, &bytes));
    }
    assert!((rounds / 20..rounds).contains(&accepted), "{accepted}");
}

#[test]
fn every_sample_is_accepted() {
    // A round trip through sound is slow, and has its own test.
    for property in ALL.iter().filter(|one| one.name != ROUND_TRIP.name) {
        // The recorded cases have their own tests.
        for sample in (property.samples)().iter().rev().take(30) {
            let shown = sample.escape_ascii();
            assert!((property.check)(sample), "{}: {shown}", property.name);
        }
    }
}

#[test]
fn a_tape_is_refused_or_lists_and_packs_to_itself() {
    assert_holds(&TAPE, 500);
}

#[test]
fn an_archive_is_refused_or_gives_such_a_tape() {
    assert_holds(&ARCHIVE, 500);
}

#[test]
fn a_sound_is_refused_or_gives_such_a_tape() {
    assert_holds(&AUDIO, 100);
}

#[test]
fn a_tape_comes_back_from_a_poor_recording() {
    let (samples, rng) = ((ROUND_TRIP.samples)(), &mut Rng::with_seed(SEED));
    for _ in 0..12 {
        let mut bytes = rng.choice(&samples).unwrap().clone();
        // Any bytes may follow the system variables, even in place of the end marker.
        let kept = rng.usize(140..=bytes.len());
        rng.fill(&mut bytes[kept..]);
        assert!(accepts(&ROUND_TRIP, &bytes));
    }
}

#[test]
fn a_listing_is_refused_or_packs_and_lists_in_each_dialect() {
    assert_holds(&LISTING, 200);
}

#[test]
fn a_game_is_refused_or_translates() {
    assert_holds(&GAME, 100);
}

#[test]
fn hints_are_refused_or_translate() {
    assert_holds(&HINTS, 300);
}

#[test]
fn symbols_are_refused_or_translate_and_assemble_back() {
    assert_holds(&SYMBOLS, 300);
}

#[test]
fn an_elf_program_is_refused_or_runs() {
    assert_holds(&ELF, 1000);
}

#[test]
fn any_elf_program_lists_and_translates() {
    assert_holds(&TRANSLATE_ELF, 40);
}

#[test]
fn a_state_is_refused_or_runs() {
    assert_holds(&STATE, 1000);
}

#[test]
fn a_recording_is_refused_or_replays_and_can_be_accepted() {
    assert_holds(&REPLAY, 400);
}

#[test]
fn a_rom_is_not_given_what_only_the_native_basic_does() {
    let on_rom = String::from_utf8(states_of_version_2().pop().unwrap()).unwrap();
    assert!(accepts(&STATE, on_rom.as_bytes()));
    for activity in [r#""command""#, r#"{"pause":{"is_endless":true}}"#] {
        let state = on_rom.replace(r#""running""#, activity);
        assert!(!accepts(&STATE, state.as_bytes()));
    }
}

#[test]
fn no_number_in_a_state_is_trusted() {
    let (samples, later) = ((STATE.samples)(), states_of_version_2());
    let earlier = samples.iter().rev().skip(later.len()).step_by(70);
    let mut refused = 0;
    for sample in earlier.chain(&later) {
        // Version 2 holds a version 1, whose numbers need not all be tried again.
        let first = str::from_utf8(sample)
            .unwrap()
            .find(r#""more":"#)
            .unwrap_or(1);
        let starts_number =
            |&at: &usize| b":,[".contains(&sample[at - 1]) && sample[at].is_ascii_digit();
        for at in (first..sample.len()).filter(starts_number) {
            let digits = sample[at..].iter().take_while(|byte| byte.is_ascii_digit());
            let rest = &sample[at + digits.count()..];
            for number in EDGE_NUMBERS {
                let bytes = [&sample[..at], number.to_string().as_bytes(), rest].concat();
                refused += usize::from(!accepts(&STATE, &bytes));
            }
        }
    }
    assert!(refused > 0);
}
