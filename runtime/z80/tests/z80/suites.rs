//! Other people's test suites, from the folder that `RECOMP81_Z80_SUITES` names.

use crate::flat::Flat;
use recomp81_z80::{Pair, Register};
use std::path::Path;
use std::{env, fs};

fn read(name: &str) -> Vec<u8> {
    let folder = env::var_os("RECOMP81_Z80_SUITES").expect("set RECOMP81_Z80_SUITES to a folder");
    let path = Path::new(&folder).join(name);
    fs::read(&path).unwrap_or_else(|cause| panic!("{}: {cause}", path.display()))
}

/// The machine before or after one of the FUSE tests.
struct State {
    name: String,
    /// As [`Flat::words`] gives them, and then MEMPTR in later editions.
    words: Vec<u16>,
    /// I, R, both interrupt flags, the interrupt mode, and whether the processor is halted.
    modes: Vec<u16>,
    t_states: u64,
    memory: Vec<(u16, Vec<u8>)>,
}

fn hex(line: &str) -> Vec<u16> {
    let numbers = line.split_whitespace().take_while(|word| *word != "-1");
    numbers
        .map(|n| u16::from_str_radix(n, 16).expect(line))
        .collect()
}

fn states(file: &str) -> Vec<State> {
    let text = String::from_utf8(read(file)).unwrap().replace('\r', "");
    let state = |paragraph: &str| {
        // The indented lines list the bus's cycles one by one.
        let mut lines = paragraph
            .trim()
            .lines()
            .filter(|line| !line.starts_with(' '));
        let mut next = || lines.next().expect(paragraph);
        let (name, words) = (next().into(), hex(next()));
        let (modes, t_states) = next().trim_end().rsplit_once(' ').unwrap();
        let memory = lines.map(hex).filter_map(|numbers| {
            let (&address, bytes) = numbers.split_first()?;
            Some((address, bytes.iter().map(|&byte| byte as u8).collect()))
        });
        State {
            name,
            words,
            modes: hex(modes),
            t_states: t_states.parse().unwrap(),
            memory: memory.collect(),
        }
    };
    text.trim().split("\n\n").map(state).collect()
}

fn machine(memories: &[&State]) -> Flat {
    let mut flat = Flat::new();
    for (address, bytes) in memories.iter().flat_map(|state| &state.memory) {
        flat.load(*address, bytes);
    }
    flat
}

fn fuse_fault(before: &State, after: &State) -> Option<String> {
    let mut flat = machine(&[before]);
    flat.set_words(*before.words.first_chunk().unwrap());
    let (z80, modes) = (&mut flat.registers, &before.modes);
    z80.memptr = before.words.get(12).copied().unwrap_or(0);
    z80.i = modes[0] as u8;
    z80.set_r(modes[1] as u8);
    z80.interrupts_enabled = [modes[2] != 0, modes[3] != 0];
    z80.interrupt_mode = modes[4] as u8;
    // An edition without MEMPTR takes it that BIT n,(HL) shows bits of the byte it tests.
    if let (None, [0xCB, opcode, ..]) = (before.words.get(12), &flat.memory[..])
        && opcode & 0xC7 == 0x46
    {
        let tested = flat.memory[usize::from(flat.registers.pair(Pair::HL))];
        flat.registers.memptr = u16::from(tested) << 8;
    }
    while flat.clock < before.t_states {
        flat.step();
    }
    let z80 = &flat.registers;
    let words = [&flat.words()[..], &[z80.memptr]].concat();
    let [first, second] = z80.interrupts_enabled.map(u8::from);
    let modes = [
        z80.i,
        z80.r(),
        first,
        second,
        z80.interrupt_mode,
        flat.is_halted.into(),
    ];
    let memory_matches = flat.memory == machine(&[before, after]).memory;
    let found = (
        &words[..after.words.len()],
        &modes.map(u16::from)[..],
        flat.clock,
        memory_matches,
    );
    let expected = (&after.words[..], &after.modes[..], after.t_states, true);
    (found != expected)
        .then(|| format!("{}:\n  {found:04x?} is not\n  {expected:04x?}", before.name))
}

#[test]
#[ignore = "needs tests.in and tests.expected in RECOMP81_Z80_SUITES"]
fn fuse() {
    let (before, after) = (states("tests.in"), states("tests.expected"));
    assert!(before.len() == after.len() && before.len() > 1000);
    let pairs = before.iter().zip(&after);
    let faults: Vec<_> = pairs.filter_map(|(a, b)| fuse_fault(a, b)).collect();
    println!("{} of {} pass", before.len() - faults.len(), before.len());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs zexall.com in RECOMP81_Z80_SUITES, and a release build"]
fn zexall() {
    // What CP/M would have: an exit at 0, and a call that prints at 5.
    const EXIT: u16 = 0;
    const PRINT: u16 = 5;
    const START: u16 = 0x100;
    const T_STATES: u64 = 46_734_978_649;
    let mut flat = Flat::new();
    flat.load(EXIT, &[0xD3, 0x00]);
    flat.load(PRINT, &[0xDB, 0x00, 0xC9]);
    flat.load(START, &read("zexall.com"));
    flat.registers.set_pc(START);
    let mut printed = Vec::new();
    while flat.registers.pc() != EXIT && flat.clock < T_STATES {
        if flat.registers.pc() == PRINT {
            if flat.registers.get(Register::C) == 2 {
                printed.push(flat.registers.get(Register::E));
            } else {
                let text = &flat.memory[flat.registers.pair(Pair::DE).into()..];
                printed.extend(text.iter().take_while(|&&byte| byte != b'$'));
            }
        }
        flat.step();
    }
    flat.step();
    let printed = String::from_utf8_lossy(&printed);
    println!("{printed}\n{} T-states", flat.clock);
    assert_eq!(printed.matches("  OK").count(), 67);
    assert_eq!(flat.clock, T_STATES);
}
