//! A shift register of 17 bits, into which bits 0 and 3 are fed back.

const BITS: u64 = 17;
const TAP: u64 = 3;
/// It goes through every value but 0.
const CYCLE: u64 = (1 << BITS) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Noise(u32);

impl Default for Noise {
    fn default() -> Self {
        Self(1)
    }
}

impl Noise {
    pub fn with_bits(bits: u32) -> Option<Self> {
        (1..=CYCLE).contains(&bits.into()).then_some(Self(bits))
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn is_high(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn advance(&mut self, steps: u64) {
        let mut left = steps % CYCLE;
        while left > 0 {
            // So many can be taken at once, before a bit that was fed back reaches the tap.
            let count = left.min(BITS - TAP);
            let fed_back = (self.0 ^ self.0 >> TAP) & ((1 << count) - 1);
            self.0 = self.0 >> count | fed_back << (BITS - count);
            left -= count;
        }
    }
}
