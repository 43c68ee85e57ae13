//! Arithmetic and logic, on bytes and on words.

use crate::Bus;
use crate::cpu::{Cpu, Layout};
use crate::flags::{ADDED, SUBTRACTED};
use crate::operands::{Place, Source};
use crate::registers::Pair::{self, HL};

const HALF: u8 = 0x10;

impl<B: Bus, const L: Layout> Cpu<'_, B, L> {
    /// Begins an operation on A, and gives A and the other operand.
    #[inline(always)]
    fn operands(&mut self, source: impl Source<u8>) -> (u8, u8) {
        self.opcode(source.is_indexed());
        let operand = source.fetch(self);
        (*self.a(), operand)
    }

    #[inline(always)]
    fn sum(&mut self, (a, b): (u8, u8), carry: bool) -> u8 {
        let wide = u32::from(a) + u32::from(b) + u32::from(carry);
        let flags = self.set_flags().arithmetic((a, b), wide + ADDED);
        flags.carry(wide > 0xFF);
        wide as u8
    }

    #[inline(always)]
    fn difference(&mut self, (a, b): (u8, u8), borrow: bool) -> u8 {
        let taken = u32::from(b) + u32::from(borrow);
        let tagged = SUBTRACTED + u32::from(a) - taken;
        let flags = self.set_flags().arithmetic((a, b), tagged);
        flags.carry(u32::from(a) < taken);
        tagged as u8
    }

    #[inline(always)]
    pub(super) fn difference_keeping_carry(&mut self, operands: (u8, u8)) -> u8 {
        let carry = self.flags().carry;
        let difference = self.difference(operands, false);
        self.set_flags().carry(carry);
        difference
    }

    #[inline(always)]
    fn logic(&mut self, result: u8, half: u8) {
        *self.a() = result;
        self.set_flags()
            .result(result)
            .half(half, false)
            .parity(result)
            .carry(false);
    }

    #[inline(always)]
    pub fn add(&mut self, source: impl Source<u8>) {
        let operands = self.operands(source);
        *self.a() = self.sum(operands, false);
    }

    #[inline(always)]
    pub fn adc(&mut self, source: impl Source<u8>) {
        let (operands, carry) = (self.operands(source), self.flags().carry);
        *self.a() = self.sum(operands, carry);
    }

    #[inline(always)]
    pub fn sub(&mut self, source: impl Source<u8>) {
        let operands = self.operands(source);
        *self.a() = self.difference(operands, false);
    }

    #[inline(always)]
    pub fn sbc(&mut self, source: impl Source<u8>) {
        let (operands, borrow) = (self.operands(source), self.flags().carry);
        *self.a() = self.difference(operands, borrow);
    }

    #[inline(always)]
    pub fn cp(&mut self, source: impl Source<u8>) {
        let operands = self.operands(source);
        self.difference(operands, false);
        self.set_flags().copies(operands.1);
    }

    #[inline(always)]
    pub fn and(&mut self, source: impl Source<u8>) {
        let (a, operand) = self.operands(source);
        self.logic(a & operand, HALF);
    }

    #[inline(always)]
    pub fn xor(&mut self, source: impl Source<u8>) {
        let (a, operand) = self.operands(source);
        self.logic(a ^ operand, 0);
    }

    #[inline(always)]
    pub fn or(&mut self, source: impl Source<u8>) {
        let (a, operand) = self.operands(source);
        self.logic(a | operand, 0);
    }

    /// Reads a byte that is about to be changed where it lies, and gives its address too.
    #[inline(always)]
    pub(super) fn take<P: Place<Value = u8>>(&mut self, place: P) -> (u16, u8) {
        let address = place.locate(self);
        self.wait(place.is_in_memory().into());
        (address, place.get(self, address))
    }

    #[inline(always)]
    pub fn inc<P: Place<Value = u8>>(&mut self, place: P) -> P::Written {
        self.opcode(place.is_indexed());
        let (address, value) = self.take(place);
        let carry = self.flags().carry;
        let result = self.sum((value, 1), false);
        self.set_flags().carry(carry);
        place.put(self, address, result)
    }

    #[inline(always)]
    pub fn dec<P: Place<Value = u8>>(&mut self, place: P) -> P::Written {
        self.opcode(place.is_indexed());
        let (address, value) = self.take(place);
        let result = self.difference_keeping_carry((value, 1));
        place.put(self, address, result)
    }

    #[inline(always)]
    pub fn neg(&mut self) {
        self.opcode(true);
        let a = *self.a();
        *self.a() = self.difference((0, a), false);
    }

    #[inline(always)]
    pub fn cpl(&mut self) {
        self.opcode(false);
        let result = !*self.a();
        *self.a() = result;
        self.set_flags().copies(result).half(HALF, true);
    }

    #[inline(always)]
    pub fn scf(&mut self) {
        self.opcode(false);
        let a = *self.a();
        self.set_flags().copies(a).half(0, false).carry(true);
    }

    #[inline(always)]
    pub fn ccf(&mut self) {
        self.opcode(false);
        let (a, carry) = (*self.a(), self.flags().carry);
        self.set_flags()
            .copies(a)
            .half(u8::from(carry) * HALF, false)
            .carry(!carry);
    }

    #[inline(always)]
    pub fn daa(&mut self) {
        self.opcode(false);
        let (a, subtracted) = (*self.a(), self.flags().subtracted());
        let carry = self.flags().carry || a > 0x99;
        let correction =
            u8::from(carry) * 0x60 + u8::from(self.flags().half_carry() || a & 0x0F > 9) * 0x06;
        let result = if subtracted {
            a.wrapping_sub(correction)
        } else {
            a.wrapping_add(correction)
        };
        *self.a() = result;
        self.set_flags()
            .result(result)
            .half(a ^ result, subtracted)
            .parity(result)
            .carry(carry);
    }

    #[inline(always)]
    pub fn inc_pair(&mut self, pair: Pair) {
        self.opcode(pair.is_indexed());
        self.wait(2);
        self.step_pair(pair, 1);
    }

    #[inline(always)]
    pub fn dec_pair(&mut self, pair: Pair) {
        self.opcode(pair.is_indexed());
        self.wait(2);
        self.step_pair(pair, -1);
    }

    /// Begins an operation on two words, and gives them.
    #[inline(always)]
    fn words(&mut self, is_prefixed: bool, target: Pair, source: Pair) -> (u16, u16) {
        self.opcode(is_prefixed);
        self.wait(7);
        let words = (self.pair(target), self.pair(source));
        self.set_memptr(words.0.wrapping_add(1));
        words
    }

    #[inline(always)]
    pub fn add_pair(&mut self, target: Pair, source: Pair) {
        let (a, b) = self.words(target.is_indexed(), target, source);
        let (sum, carry) = a.overflowing_add(b);
        self.set_pair(target, sum);
        self.set_flags()
            .copies((sum >> 8) as u8)
            .half(((a ^ b ^ sum) >> 8) as u8, false)
            .carry(carry);
    }

    #[inline(always)]
    pub fn adc_hl(&mut self, source: Pair) {
        let (a, b) = self.words(true, HL, source);
        let low = (a & 0xFF) + (b & 0xFF) + u16::from(self.flags().carry);
        let high = self.sum(((a >> 8) as u8, (b >> 8) as u8), low > 0xFF);
        self.finish_word(high, low as u8);
    }

    #[inline(always)]
    pub fn sbc_hl(&mut self, source: Pair) {
        let (a, b) = self.words(true, HL, source);
        let low = (a & 0xFF).wrapping_sub((b & 0xFF) + u16::from(self.flags().carry));
        let high = self.difference(((a >> 8) as u8, (b >> 8) as u8), low > 0xFF);
        self.finish_word(high, low as u8);
    }

    #[inline(always)]
    fn finish_word(&mut self, high: u8, low: u8) {
        self.set_pair(HL, u16::from_be_bytes([high, low]));
        self.set_flags().zero_if_zero(high | low);
    }
}
