//! The flags. Each is kept as the byte that it would be worked out from, so setting one is cheap.

const SIGN: u8 = 0x80;
const ZERO: u8 = 0x40;
const HALF: u8 = 0x10;
const PARITY: u8 = 0x04;
const SUBTRACT: u8 = 0x02;
/// The undocumented bits 5 and 3, which copy those of some result.
const COPIES: u8 = 0x28;

/// In the order of their encodings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Condition {
    NotZero,
    Zero,
    NoCarry,
    Carry,
    ParityOdd,
    ParityEven,
    Plus,
    Minus,
}

impl Condition {
    /// The bit of F that it tests.
    pub const fn flag(self) -> u8 {
        match self {
            Self::NotZero | Self::Zero => ZERO,
            Self::NoCarry | Self::Carry => 1,
            Self::ParityOdd | Self::ParityEven => PARITY,
            Self::Plus | Self::Minus => SIGN,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flags {
    /// Bits 7, 5 and 3 are those of F.
    sign: u8,
    /// Zero if Z is set.
    zero: u8,
    /// Bits 4 and 1 are those of F.
    half: u8,
    /// Of even parity if P/V is set.
    parity: u8,
    pub carry: bool,
}

impl Flags {
    #[inline(always)]
    pub fn copy_from(&mut self, other: &Self) {
        (self.sign, self.zero, self.half) = (other.sign, other.zero, other.half);
        (self.parity, self.carry) = (other.parity, other.carry);
    }

    #[inline(always)]
    pub fn from_byte(f: u8) -> Self {
        Self {
            sign: f,
            zero: !f & ZERO,
            half: f,
            parity: !f & PARITY,
            carry: f & 1 != 0,
        }
    }

    #[inline(always)]
    pub fn byte(&self) -> u8 {
        let zero = u8::from(self.holds(Condition::Zero)) * ZERO;
        let parity = u8::from(self.holds(Condition::ParityEven)) * PARITY;
        self.sign & (SIGN | COPIES)
            | zero
            | self.half & (HALF | SUBTRACT)
            | parity
            | u8::from(self.carry)
    }

    #[inline(always)]
    pub fn holds(&self, condition: Condition) -> bool {
        match condition {
            Condition::NotZero => self.zero != 0,
            Condition::Zero => self.zero == 0,
            Condition::NoCarry => !self.carry,
            Condition::Carry => self.carry,
            Condition::ParityOdd => self.parity.count_ones() & 1 == 1,
            Condition::ParityEven => self.parity.count_ones() & 1 == 0,
            Condition::Plus => self.sign & SIGN == 0,
            Condition::Minus => self.sign & SIGN != 0,
        }
    }

    #[inline(always)]
    pub fn half_carry(&self) -> bool {
        self.half & HALF != 0
    }

    #[inline(always)]
    pub fn subtracted(&self) -> bool {
        self.half & SUBTRACT != 0
    }
}

// An instruction sets all of its flags, and the compiler drops those that nothing reads.
impl Flags {
    /// S, Z and bits 5 and 3.
    #[inline(always)]
    pub fn result(&mut self, result: u8) -> &mut Self {
        self.sign = result;
        self.zero_if_zero(result)
    }

    #[inline(always)]
    pub fn zero_if_zero(&mut self, value: u8) -> &mut Self {
        self.zero = value;
        self
    }

    /// Bits 5 and 3 alone.
    #[inline(always)]
    pub fn copies(&mut self, source: u8) -> &mut Self {
        self.sign = self.sign & SIGN | source & COPIES;
        self
    }

    /// H from bit 4 of `carries`, and N.
    #[inline(always)]
    pub fn half(&mut self, carries: u8, subtracted: bool) -> &mut Self {
        self.half = carries & HALF | (u8::from(subtracted) * SUBTRACT);
        self
    }

    #[inline(always)]
    pub fn parity(&mut self, value: u8) -> &mut Self {
        self.parity = value;
        self
    }

    #[inline(always)]
    pub fn overflow(&mut self, is_set: bool) -> &mut Self {
        self.parity(u8::from(!is_set))
    }

    #[inline(always)]
    pub fn carry(&mut self, is_set: bool) -> &mut Self {
        self.carry = is_set;
        self
    }
}
