//! What the translator is told of each encoding is what the interpreter does.

use crate::flat::Flat;
use recomp81_z80::prelude::*;
use recomp81_z80::{Control, Decoded, FlagSet, LONGEST, Operation, decode, encodings};

const SEEDS: u64 = 12;
const START: u16 = 0x4000;
/// Each flag, with the bits of F that it stands for.
const BITS: [(FlagSet, u8); 5] = [(SF, 0xA8), (ZF, 0x40), (HF, 0x12), (PF, 0x04), (CF, 0x01)];

fn bits(flags: FlagSet) -> u8 {
    let members = BITS.iter().filter(|(flag, _)| flags.has(*flag));
    members.map(|(_, bits)| bits).sum()
}

/// Runs `encoding` with random values and registers, after flipping some bits of F.
fn run(encoding: &Decoded, seed: u64, flipped: u8) -> (Decoded, u8, Flat) {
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
    let f = flat.registers.f() ^ flipped;
    flat.registers.set_f(f);
    flat.step();
    (decode(START, bytes), f, flat)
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
        let (decoded, _, flat) = run(encoding, seed, 0);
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
        if !matches!(encoding.control(), Control::Call | Control::ConditionalCall) {
            let wrote = !run(encoding, seed, 0).2.writes.is_empty();
            assert_eq!(wrote, encoding.instruction.writes_memory(), "{text}");
        }
    });
}

#[test]
fn only_the_declared_flags_change() {
    for encoding in encodings() {
        let (operation, text) = (encoding.instruction.operation, encoding.text(|_| None));
        // These move the whole of F, wanted or not.
        if operation == Operation::ExAf || text == "pop af" {
            continue;
        }
        let changes = (0..SEEDS).flat_map(|seed| [0, 0xFF].map(|flip| run(&encoding, seed, flip)));
        let changed = changes.fold(0, |all, (_, f, flat)| all | f ^ flat.registers.f());
        assert_eq!(changed & !bits(operation.flags_set()), 0, "{text}");
    }
}

#[test]
fn flags_that_are_not_needed_make_no_difference() {
    for_each_case(|encoding, seed, text| {
        for wanted in [NO_FLAGS, SF, ZF, HF, PF, CF] {
            let outcome = |flipped| {
                let mut flat = run(encoding, seed, flipped).2;
                flat.registers.set_f(flat.registers.f() & bits(wanted));
                (flat.words(), flat.registers.memptr, flat.clock, flat.writes)
            };
            let unneeded = !bits(encoding.instruction.flags_needed(wanted));
            assert_eq!(outcome(0), outcome(unneeded), "{text}, for {wanted:?}");
        }
    });
}
