//! The flags. Each is kept as the value that it would be worked out from, so setting one costs next
//! to nothing. That matters because they must be right wherever translated code may leave.

use std::hint::select_unpredictable;

const SIGN: u8 = 0x80;
const ZERO: u8 = 0x40;
const HALF: u8 = 0x10;
const PARITY: u8 = 0x04;
const SUBTRACT: u8 = 0x02;
/// The undocumented bits 5 and 3, which copy those of some result.
const COPIES: u8 = 0x28;

/// A tag above a result's carry bit, which marks `parity` as holding carries.
pub const ADDED: u32 = 0x1000;
/// The same for a subtraction. 0x400 absorbs a borrow, so the tag survives.
pub const SUBTRACTED: u32 = ADDED | IS_SUBTRACTION | 0x400;
const IS_SUBTRACTION: u32 = 0x2000;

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
    /// Bit 7 is S.
    sign: u8,
    /// Zero if Z is set.
    zero: u8,
    /// Bits 5 and 3 are those of F.
    copies: u8,
    pub carry: bool,
    /// Bit 4 is H, and `IS_SUBTRACTION` is N.
    half: u32,
    /// With `ADDED`, the carries into each bit. Otherwise a byte, of even parity if P/V is set.
    parity: u32,
}

impl Flags {
    /// Takes the `other` values if they are `wanted`, one at a time and with no branch.
    #[inline(always)]
    pub fn select(&mut self, wanted: bool, other: &Self) {
        self.sign = select_unpredictable(wanted, other.sign, self.sign);
        self.zero = select_unpredictable(wanted, other.zero, self.zero);
        self.copies = select_unpredictable(wanted, other.copies, self.copies);
        self.carry = select_unpredictable(wanted, other.carry, self.carry);
        self.half = select_unpredictable(wanted, other.half, self.half);
        self.parity = select_unpredictable(wanted, other.parity, self.parity);
    }

    #[inline(always)]
    pub fn from_byte(f: u8) -> Self {
        Self {
            sign: f,
            zero: !f & ZERO,
            copies: f,
            carry: f & 1 != 0,
            half: u32::from(f) * (1 + IS_SUBTRACTION / u32::from(SUBTRACT)),
            parity: (!f & PARITY).into(),
        }
    }

    #[inline(always)]
    pub fn byte(&self) -> u8 {
        let bit = |is_set: bool, flag: u8| u8::from(is_set) * flag;
        self.sign & SIGN
            | bit(self.holds(Condition::Zero), ZERO)
            | self.copies & COPIES
            | bit(self.half_carry(), HALF)
            | bit(self.holds(Condition::ParityEven), PARITY)
            | bit(self.subtracted(), SUBTRACT)
            | u8::from(self.carry)
    }

    /// A result overflows if the carries into and out of its top bit differ.
    #[inline(always)]
    fn parity_or_overflow(&self) -> bool {
        match self.parity & ADDED {
            0 => (self.parity as u8).count_ones() & 1 == 0,
            _ => self.parity.wrapping_add(0x80) & 0x100 != 0,
        }
    }

    #[inline(always)]
    pub fn holds(&self, condition: Condition) -> bool {
        match condition {
            Condition::NotZero => self.zero != 0,
            Condition::Zero => self.zero == 0,
            Condition::NoCarry => !self.carry,
            Condition::Carry => self.carry,
            Condition::ParityOdd => !self.parity_or_overflow(),
            Condition::ParityEven => self.parity_or_overflow(),
            Condition::Plus => self.sign & SIGN == 0,
            Condition::Minus => self.sign & SIGN != 0,
        }
    }

    #[inline(always)]
    pub fn half_carry(&self) -> bool {
        self.half & u32::from(HALF) != 0
    }

    #[inline(always)]
    pub fn subtracted(&self) -> bool {
        self.half & IS_SUBTRACTION != 0
    }
}

// An instruction sets all of its flags, and the compiler drops those that nothing reads.
impl Flags {
    /// S, Z and bits 5 and 3.
    #[inline(always)]
    pub fn result(&mut self, result: u8) -> &mut Self {
        (self.sign, self.copies) = (result, result);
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
        self.copies = source;
        self
    }

    /// H from bit 4 of `carries`, and N.
    #[inline(always)]
    pub fn half(&mut self, carries: u8, subtracted: bool) -> &mut Self {
        self.half = u32::from(carries) | (u32::from(subtracted) * IS_SUBTRACTION);
        self
    }

    #[inline(always)]
    pub fn parity(&mut self, value: u8) -> &mut Self {
        self.parity = value.into();
        self
    }

    /// All but C. `tagged` is the result before it is cut to a byte, plus [`ADDED`] or [`SUBTRACTED`].
    #[inline(always)]
    pub fn arithmetic(&mut self, (a, b): (u8, u8), tagged: u32) -> &mut Self {
        let carries = tagged ^ u32::from(a) ^ u32::from(b);
        (self.half, self.parity) = (carries, carries);
        self.result(tagged as u8)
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
