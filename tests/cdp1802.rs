//! The 1802 against recorded instructions, and translated code against the interpreter.

mod shared_cases;

use recomp81_cdp1802::{Bus, Cpu, Registers, Word};
use recomp81_elf::Machine as _;
use recomp81_elf::{Elf, FRAME, Key, Ram, Setup, Translation};
use serde::Deserialize;
use std::collections::BTreeMap;

include!(concat!(env!("OUT_DIR"), "/elf.rs"));

#[derive(Deserialize)]
struct Case {
    name: String,
    initial: State,
    #[serde(rename = "final")]
    expected: State,
    cycles: u64,
}

#[derive(Deserialize)]
struct State {
    r: [u16; 16],
    p: u8,
    x: u8,
    d: u8,
    df: u8,
    t: u8,
    ie: u8,
    q: u8,
    ram: Vec<(u16, u8)>,
    #[serde(default)]
    ef: [u8; 4],
    #[serde(default)]
    input: u8,
    #[serde(default)]
    output: Option<(u8, u8)>,
}

#[derive(Debug, PartialEq)]
struct Bench {
    registers: Registers,
    ram: BTreeMap<u16, u8>,
    output: Option<(u8, u8)>,
    clock: u64,
    flags: [u8; 4],
    input: u8,
}

impl Bench {
    /// The machine in `state`, with the inputs of `case`.
    fn new(state: &State, case: &Case, clock: u64) -> Self {
        let &State {
            r,
            p,
            x,
            d,
            t,
            output,
            ..
        } = state;
        let [df, ie, q] = [state.df, state.ie, state.q].map(|bit| bit == 1);
        let registers = Registers {
            r: r.map(Word::new),
            p,
            x,
            d,
            df,
            t,
            ie,
            q,
            is_idle: false,
        };
        let ram = state.ram.iter().copied().collect();
        Self {
            registers,
            ram,
            output,
            clock,
            flags: case.initial.ef,
            input: case.initial.input,
        }
    }
}

impl Bus for Bench {
    fn registers(&mut self) -> &mut Registers {
        &mut self.registers
    }

    fn clock(&mut self) -> &mut u64 {
        &mut self.clock
    }

    fn next_event(&self) -> u64 {
        u64::MAX
    }

    fn catch_up(&mut self, clock: u64, _: u8) -> Option<u64> {
        Some(clock)
    }

    fn read(&self, address: u16) -> u8 {
        self.ram[&address]
    }

    fn write(&mut self, address: u16, value: u8) -> bool {
        self.ram.insert(address, value);
        false
    }

    fn input(&mut self, _: u8, _: u64) -> u8 {
        self.input
    }

    fn output(&mut self, port: u8, value: u8, _: u64) {
        self.output = Some((port, value));
    }

    fn flag(&mut self, number: u8, _: u64) -> bool {
        self.flags[usize::from(number) - 1] == 1
    }
}

#[test]
fn every_recorded_instruction_is_matched() {
    for row in shared_cases::rows("cdp1802.jsonl") {
        let case: Case = serde_json::from_str(&row).unwrap();
        let mut bench = Bench::new(&case.initial, &case, 0);
        let opcode = bench.read(bench.registers.pc());
        Cpu::in_locals(&mut bench, |cpu| cpu.step()).ok();
        assert_eq!(
            std::mem::take(&mut bench.registers.is_idle),
            opcode == 0,
            "{}",
            case.name
        );
        assert_eq!(
            bench,
            Bench::new(&case.expected, &case, case.cycles),
            "{}",
            case.name
        );
    }
}

/// Runs for some frames with random keys. Each part of the run is cut into `slices`.
fn random_run(
    image: &[u8],
    translation: Option<&'static Translation>,
    ram: Ram,
    slices: u64,
) -> Box<Elf> {
    let mut elf = Elf::load(
        image,
        Setup {
            ram,
            ..Setup::default()
        },
        translation,
    )
    .unwrap();
    let (mut random, mut time) = (fastrand::Rng::with_seed(1802), 0);
    for _ in 0..12 {
        let length = random.u64(1..FRAME);
        (1..=slices).for_each(|slice| elf.run_until(time + length * slice / slices));
        time += length;
        elf.send(elf.now(), Key::Hex(random.u8(..16)).going(true))
            .unwrap();
        elf.send(elf.now(), Key::In.going(random.bool())).unwrap();
    }
    elf
}

#[test]
fn random_programs_do_the_same_translated_and_interpreted() {
    let state = |elf: &Elf| {
        (
            elf.now(),
            *elf.registers(),
            elf.digits(),
            crc32fast::hash(elf.ram()),
            elf.picture(),
        )
    };
    let (mut time, mut interpreted_time, mut pictures) = (0, 0, 0);
    for &(name, image, translation) in PROGRAMS {
        for (ram, slices) in [(Ram::B256, 1), (Ram::K4, 50), (Ram::K64, 1)] {
            let (translated, interpreted) = (
                random_run(image, Some(translation), ram, slices),
                random_run(image, None, ram, 1),
            );
            assert_eq!(state(&translated), state(&interpreted), "{name} in {ram}");
            (time, interpreted_time) = (
                time + translated.now(),
                interpreted_time + translated.interpreted(),
            );
            pictures += usize::from(
                translated
                    .picture()
                    .as_flattened()
                    .iter()
                    .any(|&byte| byte != 0),
            );
        }
    }
    assert!(
        interpreted_time * 5 < time * 3,
        "{interpreted_time} of {time} cycles were interpreted"
    );
    assert!(
        pictures >= PROGRAMS.len(),
        "only {pictures} runs ended with a picture"
    );
}
