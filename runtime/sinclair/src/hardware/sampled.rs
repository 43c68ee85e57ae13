//! Interprets an instruction, and notes when the processor samples WAIT in it.

use super::{Hardware, System};
use crate::ula::WaitSamples;
use recomp81_z80::{Bus, Cpu, Registers};
use std::cell::Cell;

pub(super) const IN_FETCH: WaitSamples = 1 << 1;
const PREFIXES: [u8; 4] = [0xCB, 0xDD, 0xED, 0xFD];

/// Runs the instruction at PC, which starts with `opcode`.
#[inline]
pub(super) fn step(system: &mut impl System, opcode: u8) -> WaitSamples {
    let (samples, write) = interpret(system.hardware_mut(), opcode);
    if let Some(Write { address, data, at }) = write {
        let offset = at.wrapping_sub(system.hardware().clock.work()) as i64;
        match data {
            Data::Byte(byte) => system.store_byte_at(address, byte, offset),
            Data::Word(word) => system.store_word_at(address, word, offset),
        };
    }
    samples
}

/// An instruction writes at most once, and reads nothing after that. So its write can be left to the
/// caller, and one copy of the interpreter serves every firmware.
fn interpret(hw: &mut Hardware, opcode: u8) -> (WaitSamples, Option<Write>) {
    let is_prefixed = PREFIXES.contains(&opcode);
    let mut bus = Sampled {
        pc: hw.cpu.pc(),
        opcodes: 1 + u16::from(is_prefixed),
        start: hw.clock.work(),
        samples: Cell::new(IN_FETCH | IN_FETCH << (4 * u8::from(is_prefixed))),
        write: None,
        call_depth: 0,
        hw,
    };
    // Only translated code has a use for the reason to leave.
    Cpu::in_place(&mut bus).step_slowly().ok();
    (bus.samples.get(), bus.write)
}

struct Write {
    address: u16,
    data: Data,
    /// The clock's work.
    at: u64,
}

enum Data {
    Byte(u8),
    Word(u16),
}

/// The bus during one instruction, which has `opcodes` fetches at `pc`.
struct Sampled<'a> {
    hw: &'a mut Hardware,
    pc: u16,
    opcodes: u16,
    start: u64,
    samples: Cell<WaitSamples>,
    write: Option<Write>,
    call_depth: u8,
}

impl Sampled<'_> {
    /// Notes a machine cycle that ended `ago`. Decoding reads before any has, and takes no time.
    #[inline]
    fn note_cycle(&self, ago: u64) {
        let elapsed = self.hw.clock.work() - self.start;
        if let Some(sample) = elapsed.checked_sub(ago + 2) {
            self.samples.set(self.samples.get() | 1 << sample);
        }
    }

    fn note_write(&mut self, address: u16, data: Data) -> bool {
        self.note_cycle(0);
        let at = self.hw.clock.work();
        let earlier = self.write.replace(Write { address, data, at });
        debug_assert!(earlier.is_none());
        false
    }
}

impl Bus for Sampled<'_> {
    #[inline(always)]
    fn registers(&mut self) -> &mut Registers {
        &mut self.hw.cpu
    }

    #[inline(always)]
    fn clock(&mut self) -> &mut u64 {
        self.hw.clock.work_mut()
    }

    fn deadline(&self) -> u64 {
        u64::MAX
    }

    fn read(&self, address: u16) -> u8 {
        self.note_cycle(0);
        if address.wrapping_sub(self.pc) < self.opcodes {
            self.hw.memory.opcode(address)
        } else {
            self.hw.read(address)
        }
    }

    fn write(&mut self, address: u16, value: u8) -> bool {
        self.note_write(address, Data::Byte(value))
    }

    fn read_word(&self, address: u16) -> u16 {
        self.note_cycle(3);
        self.note_cycle(0);
        self.hw.read_word(address)
    }

    fn write_word(&mut self, address: u16, value: u16) -> bool {
        self.note_cycle(3);
        self.note_write(address, Data::Word(value))
    }

    fn input(&mut self, port: u16) -> u8 {
        self.note_cycle(0);
        self.hw.read_port(port)
    }

    fn output(&mut self, port: u16, value: u8) {
        self.note_cycle(0);
        self.hw.write_port(port, value);
    }

    fn wakes(&mut self) -> bool {
        true
    }

    fn call_depth(&mut self) -> &mut u8 {
        &mut self.call_depth
    }
}
