//! Five-byte numbers in memory.

use recomp81_basic::number::Number;
use recomp81_sinclair::Memory;

pub(in crate::basic) trait Numbers {
    fn number(&self, address: u16) -> Number;

    fn set_number(&mut self, address: u16, value: Number);

    /// Writes what follows the value of a loop's variable, which is at `address`.
    fn set_loop(&mut self, address: u16, limit: Number, step: Number, first_line: u16);
}

impl Numbers for Memory {
    #[inline(always)]
    fn number(&self, address: u16) -> Number {
        // Loads that match the stores, which the host can then forward.
        let mantissa = self[usize::from(address) + 1..].first_chunk();
        Number::from_fields(
            self.byte(address),
            u32::from_be_bytes(*mantissa.unwrap_or(&[0; 4])),
        )
    }

    #[inline(always)]
    fn set_number(&mut self, address: u16, value: Number) {
        self.set_bytes(address, &value.to_bytes());
    }

    #[inline]
    fn set_loop(&mut self, address: u16, limit: Number, step: Number, first_line: u16) {
        self.set_number(address.wrapping_add(Number::SIZE), limit);
        self.set_number(address.wrapping_add(2 * Number::SIZE), step);
        self.set_word(address.wrapping_add(3 * Number::SIZE), first_line);
    }
}
