//! The flags. Each is kept as the byte that it would be worked out from, so setting one is cheap.

use std::ops::BitOr;

const SIGN: u8 = 0x80;
const ZERO: u8 = 0x40;
const HALF: u8 = 0x10;
const PARITY: u8 = 0x04;
const SUBTRACT: u8 = 0x02;
/// The undocumented bits 5 and 3, which copy those of some result.
const COPIES: u8 = 0x28;

/// Some of the flags. An instruction is told which ones anything can read, and sets only those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlagSet(u8);

pub mod names {
    use super::FlagSet;

    /// The sign flag, with the undocumented bits 5 and 3.
    pub const SF: FlagSet = FlagSet(super::SIGN);
    pub const ZF: FlagSet = FlagSet(super::ZERO);
    /// The half carry, with the flag for subtraction.
    pub const HF: FlagSet = FlagSet(super::HALF);
    pub const PF: FlagSet = FlagSet(super::PARITY);
    pub const CF: FlagSet = FlagSet(1);
    pub const NO_FLAGS: FlagSet = FlagSet(0);
    pub const ALL_FLAGS: FlagSet = FlagSet(SF.0 | ZF.0 | HF.0 | PF.0 | CF.0);
}
use names::*;

impl FlagSet {
    pub const NAMED: [(Self, &str); 5] =
        [(SF, "SF"), (ZF, "ZF"), (HF, "HF"), (PF, "PF"), (CF, "CF")];

    #[inline(always)]
    pub const fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for FlagSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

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
    pub const fn flag(self) -> FlagSet {
        [ZF, CF, PF, SF][self as usize / 2]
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

/// Sets those flags that are wanted.
pub(crate) struct Setter<'a>(pub &'a mut Flags, pub FlagSet);

impl Setter<'_> {
    #[inline(always)]
    fn set(self, flag: FlagSet, change: impl FnOnce(&mut Flags)) -> Self {
        if self.1.has(flag) {
            change(self.0);
        }
        self
    }

    /// S, Z and bits 5 and 3.
    #[inline(always)]
    pub fn result(self, result: u8) -> Self {
        self.set(SF, |flags| flags.sign = result)
            .zero_if_zero(result)
    }

    #[inline(always)]
    pub fn zero_if_zero(self, value: u8) -> Self {
        self.set(ZF, |flags| flags.zero = value)
    }

    /// Bits 5 and 3 alone.
    #[inline(always)]
    pub fn copies(self, source: u8) -> Self {
        self.set(SF, |flags| flags.sign = flags.sign & SIGN | source & COPIES)
    }

    /// H from bit 4 of `carries`, and N.
    #[inline(always)]
    pub fn half(self, carries: u8, subtracted: bool) -> Self {
        self.set(HF, |flags| {
            flags.half = carries & HALF | (u8::from(subtracted) * SUBTRACT)
        })
    }

    #[inline(always)]
    pub fn parity(self, value: u8) -> Self {
        self.set(PF, |flags| flags.parity = value)
    }

    #[inline(always)]
    pub fn overflow(self, is_set: bool) -> Self {
        self.parity(u8::from(!is_set))
    }

    #[inline(always)]
    pub fn carry(self, is_set: bool) -> Self {
        self.set(CF, |flags| flags.carry = is_set)
    }
}
