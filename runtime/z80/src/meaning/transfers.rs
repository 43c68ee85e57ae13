//! Loads, exchanges, the stack and the ports.

use crate::Bus;
use crate::cpu::{Cpu, Flow, Layout, leave_if};
use crate::operands::{Place, Port, Source};
use crate::registers::Pair::{self, *};
use crate::registers::Register;

/// Loads of these pairs from and to memory have the prefix ED.
#[inline(always)]
fn is_prefixed_in_memory(pair: Pair) -> bool {
    !matches!(pair, HL)
}

impl<B: Bus, const L: Layout> Cpu<'_, B, L> {
    #[inline(always)]
    pub fn ld<P: Place>(&mut self, place: P, source: impl Source<P::Value>) -> P::Written {
        self.opcode(place.is_indexed() || source.is_indexed());
        let address = place.locate(self);
        let before = self.pc();
        let value = source.fetch(self);
        // An immediate byte is fetched while the displacement is being added.
        if place.is_displaced() && self.pc() != before {
            self.wait(-3);
        }
        place.put(self, address, value)
    }

    /// `LD rr,(nn)`.
    #[inline(always)]
    pub fn load_pair(&mut self, pair: Pair, address: impl Source<u16>) {
        self.opcode(is_prefixed_in_memory(pair));
        let address = self.word_address(address);
        let value = self.read_word(address);
        self.set_pair(pair, value);
    }

    /// `LD (nn),rr`.
    #[inline(always)]
    pub fn store_pair(&mut self, address: impl Source<u16>, pair: Pair) -> Flow {
        self.opcode(is_prefixed_in_memory(pair));
        let (address, value) = (self.word_address(address), self.pair(pair));
        leave_if(self.write_word(address, value))
    }

    #[inline(always)]
    fn word_address(&mut self, address: impl Source<u16>) -> u16 {
        let address = address.fetch(self);
        self.set_memptr(address.wrapping_add(1));
        address
    }

    /// `LD HL,(nn)` with the prefix ED, which it does not need.
    #[inline(always)]
    pub fn load_hl_long(&mut self, address: impl Source<u16>) {
        self.prefix();
        self.load_pair(HL, address);
    }

    #[inline(always)]
    pub fn store_hl_long(&mut self, address: impl Source<u16>) -> Flow {
        self.prefix();
        self.store_pair(address, HL)
    }

    #[inline(always)]
    pub fn ld_sp(&mut self, pair: Pair) {
        self.ld(SP, pair);
        self.wait(2);
    }

    #[inline(always)]
    pub fn ld_i_a(&mut self) {
        self.opcode(true);
        self.wait(1);
        self.bus.registers().i = *self.a();
    }

    #[inline(always)]
    pub fn ld_r_a(&mut self) {
        self.opcode(true);
        self.wait(1);
        let a = *self.a();
        self.with_bus(|bus| bus.registers().set_r(a));
    }

    #[inline(always)]
    pub fn ld_a_i(&mut self) {
        self.opcode(true);
        let i = self.bus.registers().i;
        self.load_special(i);
    }

    #[inline(always)]
    pub fn ld_a_r(&mut self) {
        self.opcode(true);
        let r = self.with_bus(|bus| bus.registers().r());
        self.load_special(r);
    }

    #[inline(always)]
    fn load_special(&mut self, value: u8) {
        self.wait(1);
        *self.a() = value;
        let were_enabled = self.bus.registers().interrupts_enabled[1];
        self.set_flags()
            .result(value)
            .half(0, false)
            .overflow(were_enabled);
    }

    #[inline(always)]
    pub fn push(&mut self, pair: Pair) -> Flow {
        self.opcode(pair.is_indexed());
        let value = self.pair(pair);
        leave_if(self.push_word(value))
    }

    #[inline(always)]
    pub(super) fn push_word(&mut self, value: u16) -> bool {
        self.wait(1);
        let top = self.step_pair(SP, -2);
        self.write_word(top, value)
    }

    #[inline(always)]
    pub fn pop(&mut self, pair: Pair) {
        self.opcode(pair.is_indexed());
        let value = self.pop_word();
        self.set_pair(pair, value);
    }

    #[inline(always)]
    pub(super) fn pop_word(&mut self) -> u16 {
        let top = self.step_pair(SP, 2).wrapping_sub(2);
        self.read_word(top)
    }

    /// `EX (SP),rr`.
    #[inline(always)]
    pub fn ex_sp(&mut self, pair: Pair) -> Flow {
        self.opcode(pair.is_indexed());
        let (top, old) = (self.pair(SP), self.pair(pair));
        let new = self.read_word(top);
        self.wait(3);
        self.set_pair(pair, new);
        self.set_memptr(new);
        leave_if(self.write_word(top, old))
    }

    #[inline(always)]
    pub fn ex_de_hl(&mut self) {
        self.opcode(false);
        let (de, hl) = (self.pair(DE), self.pair(HL));
        self.set_pair(DE, hl);
        self.set_pair(HL, de);
    }

    #[inline(always)]
    pub fn ex_af(&mut self) {
        self.opcode(false);
        self.swap_with_shadow(AF);
    }

    #[inline(always)]
    pub fn exx(&mut self) {
        self.opcode(false);
        self.swap_with_shadow(BC);
        self.swap_with_shadow(DE);
        self.swap_with_shadow(HL);
    }

    #[inline(always)]
    fn swap_with_shadow(&mut self, pair: Pair) {
        let value = self.pair(pair);
        let shadow = std::mem::replace(&mut self.bus.registers().shadows[pair as usize], value);
        self.set_pair(pair, shadow);
    }

    #[inline(always)]
    pub(super) fn input(&mut self, port: u16) -> u8 {
        self.wait(4);
        self.set_memptr(port.wrapping_add(1));
        self.with_bus(|bus| bus.input(port))
    }

    #[inline(always)]
    pub(super) fn output(&mut self, port: u16, value: u8) {
        self.wait(4);
        self.set_memptr(port.wrapping_add(1));
        self.with_bus(|bus| bus.output(port, value));
    }

    /// `IN A,(n)`.
    #[inline(always)]
    pub fn in_a(&mut self, port: impl Source<u8>) {
        self.opcode(false);
        let port = u16::from_le_bytes([port.fetch(self), *self.a()]);
        *self.a() = self.input(port);
    }

    /// `OUT (n),A`.
    #[inline(always)]
    pub fn out_a(&mut self, port: impl Port) -> Flow {
        let low = port.peek(self);
        leave_if(self.bus.intercepts_output(low))?;
        self.opcode(false);
        let (low, a) = (port.fetch(self), *self.a());
        self.output(u16::from_le_bytes([low, a]), a);
        self.set_memptr(u16::from_le_bytes([low.wrapping_add(1), a]));
        Ok(())
    }

    /// `IN r,(C)`.
    #[inline(always)]
    pub fn in_c(&mut self, register: Register) {
        let value = self.input_with_flags();
        self.set_register(register, value);
    }

    /// `IN F,(C)`, which keeps only the flags.
    #[inline(always)]
    pub fn in_flags(&mut self) {
        self.input_with_flags();
    }

    #[inline(always)]
    fn input_with_flags(&mut self) -> u8 {
        self.opcode(true);
        let port = self.pair(BC);
        let value = self.input(port);
        self.set_flags().result(value).half(0, false).parity(value);
        value
    }

    /// `OUT (C),r`.
    #[inline(always)]
    pub fn out_c(&mut self, register: Register) -> Flow {
        let value = self.register(register);
        self.output_to_c(value)
    }

    /// `OUT (C),0`.
    #[inline(always)]
    pub fn out_zero(&mut self) -> Flow {
        self.output_to_c(0)
    }

    #[inline(always)]
    fn output_to_c(&mut self, value: u8) -> Flow {
        self.leave_if_intercepted()?;
        self.opcode(true);
        let port = self.pair(BC);
        self.output(port, value);
        Ok(())
    }

    /// For an instruction that is about to write to the port in C.
    #[inline(always)]
    pub(super) fn leave_if_intercepted(&mut self) -> Flow {
        let port = self.register(Register::C);
        leave_if(self.bus.intercepts_output(port))
    }
}
