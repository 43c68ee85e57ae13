//! The processor and the ULA together, an instruction or an interrupt at a time.

use super::Looks;
use crate::machine::Zx81;
use recomp81_z80::{Bus, Cpu, Registers};
use std::cell::Cell;

const HALT: u8 = 0x76;
const EI: u8 = 0xFB;
const PREFIXES: [u8; 4] = [0xCB, 0xDD, 0xED, 0xFD];
const NMI_ROUTINE: u16 = 0x0066;
const INT_ROUTINE: u16 = 0x0038;
/// The bit that keeps a byte above 32K from the ULA, and whose fall in R raises INT.
const BIT_6: u8 = 0x40;
const LOOK_IN_FETCH: Looks = 1 << 1;
const LOOKS_IN_INTERRUPT: Looks = LOOK_IN_FETCH | 1 << 6 | 1 << 9;

impl Zx81 {
    /// Takes an interrupt, or goes on waiting in a HALT. False if an instruction is to run instead.
    #[inline]
    pub(crate) fn serve_interrupts(&mut self) -> bool {
        let start = self.meter.work;
        if self.ula.is_nmi_due {
            self.ula.is_nmi_due = false;
            self.interrupt(NMI_ROUTINE, 11);
        } else if self.ula.is_int_due && self.cpu.interrupts_enabled[0] {
            self.ula.acknowledge_int(start);
            self.cpu.interrupts_enabled[1] = false;
            match self.cpu.interrupt_mode {
                2 => self.interrupt(self.read_word(u16::from_be_bytes([self.cpu.i, 0xFF])), 19),
                _ => self.interrupt(INT_ROUTINE, 13),
            }
        } else if self.ula.is_halted {
            self.spend(4, 1);
            self.ula.advance_to(self.meter.work);
            self.sample_int();
            return true;
        } else {
            return false;
        }
        self.finish_cycles(start, LOOKS_IN_INTERRUPT);
        true
    }

    fn interrupt(&mut self, routine: u16, t_states: u64) {
        (self.cpu.interrupts_enabled[0], self.ula.is_halted) = (false, false);
        self.z80_push(self.cpu.pc());
        self.cpu.set_pc(routine);
        self.spend(t_states, 1);
    }

    /// Runs the instruction at PC, or draws the character there.
    #[inline]
    pub(crate) fn run_on_ula(&mut self) {
        let (pc, start) = (self.cpu.pc(), self.meter.work);
        let opcode = self.memory.opcode(pc);
        let mut looks = LOOK_IN_FETCH;
        if pc >= 0x8000 && opcode & BIT_6 == 0 {
            let dots = self.fetch_dots(opcode);
            self.ula.television.draw(start, dots);
            self.pass_over_opcode();
        } else if opcode == HALT {
            self.ula.is_halted = true;
            self.pass_over_opcode();
        } else {
            let is_prefixed = PREFIXES.contains(&opcode);
            let mut bus = OnUla {
                zx: self,
                pc,
                opcodes: 1 + u16::from(is_prefixed),
                start,
                looks: Cell::new(LOOK_IN_FETCH | LOOK_IN_FETCH << (4 * u8::from(is_prefixed))),
            };
            // Only translated code has a use for the reason to leave.
            Cpu::in_place(&mut bus).step_slowly().ok();
            looks = bus.looks.get();
        }
        self.finish_cycles(start, looks);
        self.ula.is_int_due &= opcode != EI;
    }

    #[inline]
    fn pass_over_opcode(&mut self) {
        self.cpu.set_pc(self.cpu.pc().wrapping_add(1));
        self.spend(4, 1);
    }

    /// Counts time, and the fetches that step R.
    #[inline]
    pub(crate) fn spend(&mut self, t_states: u64, fetches: u8) {
        self.meter.work += t_states;
        let r = self.cpu.r();
        self.cpu.set_r(r & 0x80 | r.wrapping_add(fetches) & 0x7F);
    }

    /// Brings the ULA up to the processor, which has been at work since `start`.
    #[inline]
    pub(crate) fn finish_cycles(&mut self, start: u64, looks: Looks) {
        self.ula.advance_to(self.meter.work);
        self.meter.work += self.ula.wait_during(start, looks);
        self.sample_int();
    }

    /// R has been stepped since it was on the bus.
    #[inline]
    fn sample_int(&mut self) {
        self.ula.is_int_due = self.cpu.r().wrapping_sub(1) & BIT_6 == 0;
    }
}

/// The machine as the processor sees it during one instruction, which has `opcodes` fetches at `pc`.
struct OnUla<'a> {
    zx: &'a mut Zx81,
    pc: u16,
    opcodes: u16,
    start: u64,
    looks: Cell<Looks>,
}

impl OnUla<'_> {
    /// Notes a machine cycle that ended `ago`. Decoding reads before any has, and takes no time.
    #[inline(always)]
    fn note_cycle(&self, ago: u64) {
        if let Some(look) = (self.zx.meter.work - self.start).checked_sub(ago + 2) {
            self.looks.set(self.looks.get() | 1 << look);
        }
    }
}

impl Bus for OnUla<'_> {
    #[inline(always)]
    fn registers(&mut self) -> &mut Registers {
        &mut self.zx.cpu
    }

    #[inline(always)]
    fn clock(&mut self) -> &mut u64 {
        &mut self.zx.meter.work
    }

    fn deadline(&self) -> u64 {
        u64::MAX
    }

    #[inline(always)]
    fn read(&self, address: u16) -> u8 {
        self.note_cycle(0);
        if address.wrapping_sub(self.pc) < self.opcodes {
            self.zx.memory.opcode(address)
        } else {
            self.zx.read(address)
        }
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) -> bool {
        self.note_cycle(0);
        Bus::write(self.zx, address, value)
    }

    #[inline(always)]
    fn read_word(&self, address: u16) -> u16 {
        self.note_cycle(3);
        self.note_cycle(0);
        self.zx.read_word(address)
    }

    #[inline(always)]
    fn write_word(&mut self, address: u16, value: u16) -> bool {
        self.note_cycle(3);
        self.note_cycle(0);
        self.zx.write_word(address, value)
    }

    fn input(&mut self, port: u16) -> u8 {
        self.note_cycle(0);
        self.zx.read_port_on_ula(port)
    }

    fn output(&mut self, port: u16, _: u8) {
        self.note_cycle(0);
        self.zx.ula.output(port, self.zx.meter.work);
    }

    fn wakes(&mut self) -> bool {
        true
    }

    fn call_depth(&mut self) -> &mut u8 {
        &mut self.zx.z80_depth
    }
}
