//! Translated Z80 code against the interpreter, on a machine that is only 64K of RAM.

use recomp81_engine::{ADDRESSES, CodeMap, Owner};
use recomp81_z80::prelude::*;
use recomp81_z80::{Bus, Exit, Function, Registers, Translated};
use std::ops::Range;

type Cpu<'a, const N: Layout = IN_PLACE> = Translated<'a, Machine, N>;
type Routine = recomp81_engine::Routine<Function<Machine>>;
type Layer = recomp81_engine::Layer<Function<Machine>>;
/// An origin, the bytes that go there, and their translation.
type Program = (u16, &'static [u8], &'static [Layer]);

include!(concat!(env!("OUT_DIR"), "/bare_z80.rs"));

struct Machine {
    memory: Box<[u8; ADDRESSES]>,
    guarded: Box<[bool; ADDRESSES]>,
    program: Range<usize>,
    code: CodeMap<Function<Self>>,
    registers: Registers,
    clock: u64,
    deadline: u64,
    native_time: u64,
    call_depth: u8,
    output: Vec<(u16, u8)>,
}

impl Machine {
    fn new((origin, bytes, layers): Program, is_translated: bool) -> Self {
        let program = usize::from(origin)..usize::from(origin) + bytes.len();
        let (mut memory, mut guarded) = (recomp81_engine::table(0), recomp81_engine::table(false));
        memory[program.clone()].copy_from_slice(bytes);
        let mut code = CodeMap::new(if is_translated { layers } else { &[] }, |address| {
            memory[usize::from(address)]
        });
        code.check(0..ADDRESSES, &memory[..]);
        code.guarded()
            .for_each(|address| guarded[usize::from(address)] = true);
        let mut registers = Registers::default();
        registers.set_pc(origin);
        let (clock, deadline, native_time, call_depth) = (0, u64::MAX, 0, 0);
        Self {
            memory,
            guarded,
            program,
            code,
            registers,
            clock,
            deadline,
            native_time,
            call_depth,
            output: Vec::new(),
        }
    }

    /// Runs until the deadline, or until PC leaves the program.
    fn run(&mut self) -> Flow {
        while self.program.contains(&self.registers.pc().into()) {
            let (before, is_native) = (self.clock, self.code.wants_control_at(self.registers.pc()));
            let flow = if is_native {
                self.run_native()
            } else {
                recomp81_z80::Cpu::in_place(self).step_slowly()
            };
            self.native_time += (self.clock - before) * u64::from(is_native);
            self.call_depth = 0;
            if flow == Err(Exit::Due) {
                return flow;
            }
        }
        Ok(())
    }

    fn state(&self) -> impl PartialEq + std::fmt::Debug {
        let own = &self.registers;
        let pairs = [AF, BC, DE, HL, SP, IX, IY].map(|pair| own.pair(pair));
        let special = (
            own.pc(),
            own.i,
            own.r(),
            own.memptr,
            own.interrupts_enabled,
            own.interrupt_mode,
        );
        (
            self.clock,
            pairs,
            own.shadows,
            special,
            crc32fast::hash(&self.memory[..]),
            &self.output,
        )
    }
}

impl Bus for Machine {
    fn registers(&mut self) -> &mut Registers {
        &mut self.registers
    }

    fn clock(&mut self) -> &mut u64 {
        &mut self.clock
    }

    fn deadline(&self) -> u64 {
        self.deadline
    }

    fn read(&self, address: u16) -> u8 {
        self.memory[usize::from(address)]
    }

    fn write(&mut self, address: u16, value: u8) -> bool {
        let address = usize::from(address);
        let changes_code =
            std::mem::replace(&mut self.memory[address], value) != value && self.guarded[address];
        if changes_code {
            self.code.check(address..address + 1, &self.memory[..]);
        }
        changes_code
    }

    fn input(&mut self, port: u16) -> u8 {
        (u64::from(port) ^ self.clock) as u8
    }

    fn output(&mut self, port: u16, value: u8) {
        self.output.push((port, value));
    }

    fn wakes(&mut self) -> bool {
        self.clock.is_multiple_of(3)
    }

    fn owner(&self, address: u16) -> Owner {
        self.code.owner(address)
    }

    fn run_native(&mut self) -> Flow {
        self.code.function(self.registers.pc()).ok_or(Exit::Leave)?(self)
    }

    fn call_depth(&mut self) -> &mut u8 {
        &mut self.call_depth
    }
}

/// Runs from random registers and a random place, in random slices of time.
fn random_run(program: Program, is_translated: bool, seed: u64) -> Machine {
    let (mut machine, mut random) = (
        Machine::new(program, is_translated),
        fastrand::Rng::with_seed(seed),
    );
    let addresses = machine.program.start as u16..machine.program.end as u16;
    for pair in [AF, BC, DE, HL, SP, IX, IY] {
        let value = if random.u8(..8) == 0 {
            random.u16(addresses.clone())
        } else {
            random.u16(..)
        };
        machine.registers.set_pair(pair, value);
    }
    machine.registers.set_pc(random.u16(addresses.clone()));
    for _ in 0..12 {
        machine.deadline = machine.clock + random.u64(..400);
        if machine.run().is_ok() {
            machine.registers.set_pc(random.u16(addresses.clone()));
        }
    }
    machine
}

#[test]
fn random_programs_do_the_same_translated_and_interpreted() {
    let (mut native_time, mut time) = (0, 0);
    for (number, &program) in RANDOM.iter().enumerate() {
        for seed in 0..25 {
            let (translated, interpreted) = (
                random_run(program, true, seed),
                random_run(program, false, seed),
            );
            assert_eq!(
                translated.state(),
                interpreted.state(),
                "program {number}, seed {seed}"
            );
            (native_time, time) = (
                native_time + translated.native_time,
                time + translated.deadline,
            );
        }
    }
    assert!(
        native_time * 2 > time,
        "only {native_time} of {time} T-states were native"
    );
}

#[test]
fn a_function_resumes_at_each_of_its_entries() {
    let mut entries = 0;
    for (number, &program) in RANDOM.iter().enumerate() {
        let code = Machine::new(program, true).code;
        for entry in (0..=u16::MAX).filter(|&address| code.wants_control_at(address)) {
            let mut machine = Machine::new(program, true);
            machine.registers.set_pc(entry);
            machine.deadline = 1;
            machine.run_native().ok();
            assert!(machine.clock > 0, "program {number} at {entry:04X}");
            entries += 1;
        }
    }
    assert!(entries > 10 * RANDOM.len(), "only {entries} entries");
}

#[test]
#[ignore = "needs zexall.com in the folder that RECOMP81_Z80_SUITES names, and a release build"]
fn zexall_passes_translated() {
    let mut machine = Machine::new(ZEXALL.expect("RECOMP81_Z80_SUITES is not set"), true);
    machine.memory[..8].copy_from_slice(&[0xD3, 0, 0, 0, 0, 0xDB, 0, 0xC9]);
    let mut text = Vec::new();
    while machine.output.is_empty() {
        machine.run().expect("there is no deadline");
        let [c, e] = [C, E].map(|register| machine.registers.get(register));
        let string = machine.memory[machine.registers.pair(DE).into()..]
            .iter()
            .take_while(|&&byte| byte != b'$');
        match (machine.registers.pc(), c) {
            (5, 2) => text.push(e),
            (5, 9) => text.extend(string),
            _ => {}
        }
        recomp81_z80::Cpu::in_place(&mut machine).step_slowly().ok();
    }
    let text = String::from_utf8_lossy(&text);
    println!(
        "{text}\n{:.1}% native",
        100.0 * machine.native_time as f64 / machine.clock as f64
    );
    assert_eq!(
        (text.matches("OK").count(), text.contains("ERROR")),
        (67, false)
    );
    assert_eq!(machine.clock, 46_734_978_649);
}
