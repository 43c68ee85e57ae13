//! The processor and the ULA together, an instruction or an interrupt at a time.

use super::{Hardware, System};
use crate::ula::{Interrupt, LONGEST_ROW, WaitSamples};
use recomp81_z80::{Bus, Cpu, Registers};
use std::cell::Cell;

const HALT: u8 = 0x76;
const EI: u8 = 0xFB;
const PREFIXES: [u8; 4] = [0xCB, 0xDD, 0xED, 0xFD];
const NMI_ROUTINE: u16 = 0x0066;
const INT_ROUTINE: u16 = 0x0038;
/// The bit that keeps a byte above 32K from the ULA, and whose fall in R raises INT.
const BIT_6: u8 = 0x40;
const IN_FETCH: WaitSamples = 1 << 1;
const IN_INTERRUPT: WaitSamples = IN_FETCH | 1 << 6 | 1 << 9;
/// For a native routine, whose single machine cycles are not known.
const EVERY_FOURTH: WaitSamples = 0x2222_2222_2222_2222;

#[inline]
pub(super) fn serve_interrupts(system: &mut impl System) -> bool {
    let hw = system.hardware_mut();
    let start = hw.clock.work();
    let (routine, t_states) = match hw.ula.take_interrupt(hw.cpu.interrupts_enabled[0], start) {
        Some(Interrupt::Nmi) => (NMI_ROUTINE, 11),
        Some(Interrupt::Int) => {
            hw.cpu.interrupts_enabled[1] = false;
            match hw.cpu.interrupt_mode {
                2 => (hw.read_word(u16::from_be_bytes([hw.cpu.i, 0xFF])), 19),
                _ => (INT_ROUTINE, 13),
            }
        }
        None if hw.ula.is_halted() => {
            hw.run_cycles(4, 1);
            hw.ula.advance_to(hw.clock.work());
            hw.sample_int();
            return true;
        }
        None => return false,
    };
    let interrupted = hw.cpu.pc();
    system.push(interrupted);
    let hw = system.hardware_mut();
    hw.cpu.interrupts_enabled[0] = false;
    hw.cpu.set_pc(routine);
    hw.run_cycles(t_states, 1);
    hw.finish_cycles(start, IN_INTERRUPT);
    true
}

#[inline]
pub(super) fn step(system: &mut impl System) {
    let hw = system.hardware_mut();
    let (pc, start) = (hw.cpu.pc(), hw.clock.work());
    let opcode = hw.memory.opcode(pc);
    let mut samples = IN_FETCH;
    if hw.is_at_characters() {
        let count = hw.unbroken_characters();
        hw.draw_fetches(count);
        hw.pass_over_opcodes(count as u8);
    } else if opcode == HALT {
        hw.ula.halt();
        hw.pass_over_opcodes(1);
    } else {
        let is_prefixed = PREFIXES.contains(&opcode);
        let mut bus = Sampled {
            system,
            pc,
            opcodes: 1 + u16::from(is_prefixed),
            start,
            samples: Cell::new(IN_FETCH | IN_FETCH << (4 * u8::from(is_prefixed))),
            call_depth: 0,
        };
        // Only translated code has a use for the reason to leave.
        Cpu::in_place(&mut bus).step_slowly().ok();
        samples = bus.samples.get();
    }
    let hw = system.hardware_mut();
    hw.finish_cycles(start, samples);
    if opcode == EI {
        hw.ula.set_int(false);
    }
}

impl Hardware {
    /// Counts time, and the fetches that step R.
    #[inline]
    pub fn run_cycles(&mut self, t_states: u64, fetches: u8) {
        self.clock.spend(t_states);
        let r = self.cpu.r();
        self.cpu.set_r(r & 0x80 | r.wrapping_add(fetches) & 0x7F);
    }

    /// Brings the ULA up to a native routine that has stood in for the processor since `start`.
    #[inline]
    pub fn finish_routine(&mut self, start: u64) {
        self.finish_cycles(start, EVERY_FOURTH);
    }

    /// Whether nothing can interrupt the processor or hold it up. It can then run with no word to the
    /// ULA, up to an instruction that would end this.
    #[inline]
    pub fn is_undisturbed(&self) -> bool {
        self.ula.is_quiet() && !self.cpu.interrupts_enabled[0]
    }

    /// Catches the ULA up after the processor has run without it.
    #[inline]
    pub fn finish_undisturbed(&mut self) {
        self.ula.advance_by_lines_to(self.clock.work());
        self.sample_int();
    }

    /// Whether the ULA takes the byte at PC, and gives the processor a NOP.
    #[inline]
    pub fn is_at_characters(&self) -> bool {
        let pc = self.cpu.pc();
        pc >= self.memory.end_of_code() && self.memory.opcode(pc) & BIT_6 == 0
    }

    /// How many of those can be drawn at once: up to a sync pulse, an interrupt or an instruction.
    #[inline]
    fn unbroken_characters(&self) -> usize {
        let to_pulse = self.ula.time_to_pulse(self.clock.work()).div_ceil(4) as usize;
        let most = match self.cpu.r() & 0x7F {
            _ if self.ula.makes_nmis() => 1,
            _ if !self.cpu.interrupts_enabled[0] => to_pulse,
            ..BIT_6 => 1,
            r => to_pulse.min(0x81 - usize::from(r)),
        };
        let codes = self.memory.opcodes(self.cpu.pc());
        let codes = &codes[..most.clamp(1, LONGEST_ROW).min(codes.len())];
        // Eight at a time, and then the rest.
        let (eights, _) = codes.as_chunks();
        let is_clear =
            |word: &&[u8; 8]| u64::from_ne_bytes(**word) & u64::from_ne_bytes([BIT_6; 8]) == 0;
        let clear = 8 * eights.iter().take_while(is_clear).count();
        clear
            + codes[clear..]
                .iter()
                .take_while(|&code| code & BIT_6 == 0)
                .count()
    }

    #[inline]
    fn pass_over_opcodes(&mut self, count: u8) {
        self.cpu.set_pc(self.cpu.pc().wrapping_add(count.into()));
        self.run_cycles(4 * u64::from(count), count);
    }

    #[inline]
    fn finish_cycles(&mut self, start: u64, samples: WaitSamples) {
        self.ula.advance_to(self.clock.work());
        self.clock.spend(self.ula.wait_during(start, samples));
        self.sample_int();
    }

    /// R has been stepped since it was on the bus.
    #[inline]
    fn sample_int(&mut self) {
        self.ula.set_int(self.cpu.r().wrapping_sub(1) & BIT_6 == 0);
    }
}

/// The bus during one instruction, which has `opcodes` fetches at `pc`. It notes when the processor
/// samples WAIT.
struct Sampled<'a, S> {
    system: &'a mut S,
    pc: u16,
    opcodes: u16,
    start: u64,
    samples: Cell<WaitSamples>,
    call_depth: u8,
}

impl<S: System> Sampled<'_, S> {
    /// Notes a machine cycle that ended `ago`. Decoding reads before any has, and takes no time.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn note_cycle(&self, ago: u64) {
        let elapsed = self.system.hardware().clock.work() - self.start;
        if let Some(sample) = elapsed.checked_sub(ago + 2) {
            self.samples.set(self.samples.get() | 1 << sample);
        }
    }
}

impl<S: System> Bus for Sampled<'_, S> {
    #[inline(always)]
    fn registers(&mut self) -> &mut Registers {
        &mut self.system.hardware_mut().cpu
    }

    #[inline(always)]
    fn clock(&mut self) -> &mut u64 {
        self.system.hardware_mut().clock.work_mut()
    }

    fn deadline(&self) -> u64 {
        u64::MAX
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn read(&self, address: u16) -> u8 {
        self.note_cycle(0);
        if address.wrapping_sub(self.pc) < self.opcodes {
            self.system.hardware().memory.opcode(address)
        } else {
            self.system.hardware().read(address)
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn write(&mut self, address: u16, value: u8) -> bool {
        self.note_cycle(0);
        self.system.store_byte(address, value)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn read_word(&self, address: u16) -> u16 {
        self.note_cycle(3);
        self.note_cycle(0);
        self.system.hardware().read_word(address)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn write_word(&mut self, address: u16, value: u16) -> bool {
        self.note_cycle(3);
        self.note_cycle(0);
        self.system.store_word(address, value)
    }

    fn input(&mut self, port: u16) -> u8 {
        self.note_cycle(0);
        self.system.hardware_mut().read_port(port)
    }

    fn output(&mut self, port: u16, value: u8) {
        self.note_cycle(0);
        self.system.hardware_mut().write_port(port, value);
    }

    fn wakes(&mut self) -> bool {
        true
    }

    fn call_depth(&mut self) -> &mut u8 {
        &mut self.call_depth
    }
}
