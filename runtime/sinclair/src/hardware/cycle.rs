//! The processor and the ULA together, an instruction or an interrupt at a time.

use super::sampled::{self, IN_FETCH};
use super::{Hardware, System};
use crate::ula::{Interrupt, LONGEST_ROW, WaitSamples};

const HALT: u8 = 0x76;
const EI: u8 = 0xFB;
const NMI_ROUTINE: u16 = 0x0066;
const INT_ROUTINE: u16 = 0x0038;
/// The bit that keeps a byte above 32K from the ULA, and whose fall in R raises INT.
const BIT_6: u8 = 0x40;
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
    if hw.is_character(pc, opcode) {
        let count = hw.unbroken_characters();
        hw.draw_fetches(count);
        hw.pass_over_opcodes(count as u8);
    } else if opcode == HALT {
        hw.ula.halt();
        hw.pass_over_opcodes(1);
    } else {
        samples = sampled::step(system, opcode);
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
        self.is_character(pc, self.memory.opcode(pc))
    }

    #[inline]
    fn is_character(&self, address: u16, opcode: u8) -> bool {
        address >= self.memory.end_of_code() && opcode & BIT_6 == 0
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
