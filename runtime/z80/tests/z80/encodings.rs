//! What the translator is told of each encoding is what the interpreter does.

use crate::flat::Flat;
use recomp81_z80::prelude::*;
use recomp81_z80::{Control, Decoded, LONGEST, decode, encodings};

const SEEDS: u64 = 12;
const START: u16 = 0x4000;

/// Runs `encoding` with random values and registers.
fn run(encoding: &Decoded, seed: u64) -> (Decoded, Flat) {
    let (mut random, mut flat) = (fastrand::Rng::with_seed(seed), Flat::new());
    let words = std::array::from_fn(|_| random.u16(..));
    flat.set_words(words);
    for address in words {
        flat.memory[usize::from(address)] = random.u8(..);
    }
    let mut bytes = [0; LONGEST];
    bytes[..encoding.bytes().len()].copy_from_slice(encoding.bytes());
    for at in encoding.value_range(0).chain(encoding.value_range(1)) {
        bytes[at] = random.u8(..);
    }
    flat.load(START, &bytes);
    flat.registers.set_pc(START);
    flat.step();
    (decode(START, bytes), flat)
}

fn for_each_case(check: impl Fn(&Decoded, u64, &str)) {
    for encoding in encodings() {
        let text = encoding.text(|_| None);
        (0..SEEDS).for_each(|seed| check(&encoding, seed, &text));
    }
}

#[test]
fn pc_goes_where_the_decoder_says() {
    for_each_case(|encoding, seed, text| {
        let (decoded, flat) = run(encoding, seed);
        let pc = flat.registers.pc();
        let (goes_on, jumps) = (pc == decoded.next(), Some(pc) == decoded.target());
        let popped = flat.registers.memptr == pc;
        let is_right = match decoded.control() {
            Control::Next => goes_on,
            Control::Repeat => goes_on || pc == START,
            Control::Jump | Control::Call => jumps,
            Control::Branch | Control::ConditionalCall => goes_on || jumps,
            Control::Return => popped,
            Control::ConditionalReturn => goes_on || popped,
            Control::ComputedJump => [HL, IX, IY]
                .map(|pair| flat.registers.pair(pair))
                .contains(&pc),
        };
        assert!(is_right, "{text} went to {pc:04X}");
    });
}

#[test]
fn memory_is_written_if_and_only_if_that_is_declared() {
    for_each_case(|encoding, seed, text| {
        if !encoding.control().is_call() {
            let wrote = !run(encoding, seed).1.writes.is_empty();
            assert_eq!(wrote, encoding.instruction.writes_memory(), "{text}");
        }
    });
}
