//! Rotates, shifts and single bits.

use crate::Bus;
use crate::cpu::{Cpu, Flow, Layout, leave_if};
use crate::operands::Place;
use crate::registers::Pair::HL;

/// Each shift by its result and the bit that it moves into the carry, with any short form for A.
macro_rules! shifts {
    ($($name:ident $(and $on_a:ident)?: |$value:ident, $carry:pat_param| $result:expr, $out:literal;)*) => {$(
        #[inline(always)]
        pub fn $name<P: Place<Value = u8>>(&mut self, place: P) -> P::Written {
            let ((address, $value), $carry) = (self.take_bits(place), u8::from(self.flags().carry));
            let result: u8 = $result;
            self.set_flags().result(result).half(0, false).parity(result).carry($value & $out != 0);
            place.put(self, address, result)
        }

        shifts!(@ $($on_a)?: |$value, $carry| $result, $out);
    )*};
    (@ : $($rest:tt)*) => {};
    (@ $name:ident: |$value:ident, $carry:pat_param| $result:expr, $out:literal) => {
        #[inline(always)]
        pub fn $name(&mut self) {
            self.opcode(false);
            let ($value, $carry) = (*self.a(), u8::from(self.flags().carry));
            let result: u8 = $result;
            *self.a() = result;
            self.set_flags().copies(result).half(0, false).carry($value & $out != 0);
        }
    };
}

impl<B: Bus, const L: Layout> Cpu<'_, B, L> {
    shifts! {
        rlc and rlca: |value, _| value.rotate_left(1), 0x80;
        rrc and rrca: |value, _| value.rotate_right(1), 0x01;
        rl and rla: |value, carry| value << 1 | carry, 0x80;
        rr and rra: |value, carry| value >> 1 | carry << 7, 0x01;
        sla: |value, _| value << 1, 0x80;
        sra: |value, _| value >> 1 | value & 0x80, 0x01;
        sll: |value, _| value << 1 | 1, 0x80;
        srl: |value, _| value >> 1, 0x01;
    }

    /// Begins an instruction with the prefix CB.
    #[inline(always)]
    fn take_bits<P: Place<Value = u8>>(&mut self, place: P) -> (u16, u8) {
        self.opcode(true);
        let taken = self.take(place);
        // After DD CB the last byte is fetched while the displacement is being added.
        self.advance(place.is_indexed().into());
        taken
    }

    #[inline(always)]
    pub fn bit<P: Place<Value = u8>>(&mut self, bit: i32, place: P) {
        let (_, value) = self.take_bits(place);
        let tested = value & 1 << bit;
        let copied = if place.is_in_memory() {
            (*self.memptr() >> 8) as u8
        } else {
            value
        };
        self.set_flags()
            .result(tested)
            .copies(copied)
            .half(0xFF, false)
            .parity(tested);
    }

    #[inline(always)]
    pub fn set<P: Place<Value = u8>>(&mut self, bit: i32, place: P) -> P::Written {
        let (address, value) = self.take_bits(place);
        place.put(self, address, value | 1 << bit)
    }

    #[inline(always)]
    pub fn res<P: Place<Value = u8>>(&mut self, bit: i32, place: P) -> P::Written {
        let (address, value) = self.take_bits(place);
        place.put(self, address, value & !(1 << bit))
    }

    #[inline(always)]
    pub fn rld(&mut self) -> Flow {
        self.rotate_digits(|digit, byte| (byte >> 4, byte << 4 | digit))
    }

    #[inline(always)]
    pub fn rrd(&mut self) -> Flow {
        self.rotate_digits(|digit, byte| (byte & 0x0F, digit << 4 | byte >> 4))
    }

    /// `rotate` takes and gives the low digit of A and the byte at HL.
    #[inline(always)]
    fn rotate_digits(&mut self, rotate: impl FnOnce(u8, u8) -> (u8, u8)) -> Flow {
        self.opcode(true);
        let (a, address) = (*self.a(), self.pair(HL));
        let (digit, byte) = rotate(a & 0x0F, self.read(address));
        let result = a & 0xF0 | digit;
        self.wait(4);
        *self.a() = result;
        self.set_memptr(address.wrapping_add(1));
        self.set_flags()
            .result(result)
            .half(0, false)
            .parity(result);
        leave_if(self.write(address, byte))
    }
}
