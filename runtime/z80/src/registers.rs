//! The registers.

use crate::flags::{Condition, Flags};
use std::hint::select_unpredictable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Register {
    B,
    D,
    H,
    A,
    C,
    E,
    L,
    IXH = 8,
    IYH,
    IXL,
    IYL,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pair {
    BC,
    DE,
    HL,
    AF,
    SP,
    IX,
    IY,
}

impl Register {
    #[inline(always)]
    pub const fn pair(self) -> Pair {
        use Register::*;
        match self {
            B | C => Pair::BC,
            D | E => Pair::DE,
            H | L => Pair::HL,
            A => Pair::AF,
            IXH | IXL => Pair::IX,
            IYH | IYL => Pair::IY,
        }
    }

    #[inline(always)]
    const fn shift(self) -> u32 {
        use Register::*;
        if matches!(self, C | E | L | IXL | IYL) {
            0
        } else {
            8
        }
    }

    /// Its value, given its pair's.
    #[inline(always)]
    pub(crate) const fn within(self, word: u16) -> u8 {
        (word >> self.shift()) as u8
    }

    #[inline(always)]
    pub(crate) const fn set_within(self, word: &mut u16, value: u8) {
        *word = *word & !(0xFF << self.shift()) | (value as u16) << self.shift();
    }
}

impl Pair {
    /// The high and the low register, unless this is AF or SP.
    #[inline(always)]
    pub const fn halves(self) -> Option<(Register, Register)> {
        use Register::*;
        match self {
            Self::BC => Some((B, C)),
            Self::DE => Some((D, E)),
            Self::HL => Some((H, L)),
            Self::IX => Some((IXH, IXL)),
            Self::IY => Some((IYH, IYL)),
            Self::AF | Self::SP => None,
        }
    }
}

/// A register with a gap before it. So misaligned, the compiler cannot fetch it with a wider load,
/// which would stall the host after a store to the register alone.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub(crate) struct Cell<T> {
    _gap: T,
    pub value: T,
}

/// The registers that nearly every routine uses, and that it may therefore keep in locals.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(4))]
pub struct Working {
    pub(crate) cells: [Cell<u8>; 8],
    pub(crate) sp: Cell<u16>,
    pub(crate) pc: Cell<u16>,
    pub(crate) flags: Flags,
}

/// These take neither IX nor IY, nor their halves.
impl Working {
    #[inline(always)]
    pub(crate) fn byte(&mut self, register: Register) -> &mut u8 {
        &mut self.cells[register as usize % 8].value
    }

    #[inline(always)]
    pub(crate) fn pair(&self, pair: Pair) -> u16 {
        let byte = |register: Register| self.cells[register as usize % 8].value;
        let (high, low) = match (pair, pair.halves()) {
            (_, Some((high, low))) => (byte(high), byte(low)),
            (Pair::AF, _) => (byte(Register::A), self.flags.byte()),
            _ => return self.sp.value,
        };
        u16::from(high) << 8 | u16::from(low)
    }

    #[inline(always)]
    pub(crate) fn set_pair(&mut self, pair: Pair, value: u16) {
        let (high_byte, low_byte) = ((value >> 8) as u8, value as u8);
        match (pair, pair.halves()) {
            (_, Some((high, low))) => {
                *self.byte(high) = high_byte;
                *self.byte(low) = low_byte;
            }
            (Pair::AF, _) => {
                *self.byte(Register::A) = high_byte;
                self.flags.select(true, &Flags::from_byte(low_byte));
            }
            _ => self.sp.value = value,
        }
    }

    /// Copies one field at a time. After a copy of the whole, the compiler would keep the bytes
    /// packed into words.
    #[inline(always)]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.select(true, other);
    }

    /// The same only if `wanted`, but with no branch.
    #[inline(always)]
    pub(crate) fn select(&mut self, wanted: bool, other: &Self) {
        use Register::*;
        macro_rules! select {
            ($($register:ident)*) => {$(
                let own = self.byte($register);
                *own = select_unpredictable(wanted, other.cells[$register as usize].value, *own);
            )*};
        }
        select!(B C D E H L A);
        self.flags.select(wanted, &other.flags);
        self.sp.value = select_unpredictable(wanted, other.sp.value, self.sp.value);
        self.pc.value = select_unpredictable(wanted, other.pc.value, self.pc.value);
    }
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(4))]
pub(crate) struct Indices {
    pub ix: Cell<u16>,
    pub iy: Cell<u16>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Registers {
    pub(crate) working: Working,
    pub(crate) indices: Indices,
    /// BC', DE', HL' and AF'.
    pub shadows: [u16; 4],
    pub i: u8,
    /// The low seven bits of R, and junk above them.
    pub(crate) refresh: u8,
    /// Bit 7 is that of R.
    pub(crate) refresh_top: u8,
    /// The processor's own temporary address, which shows in the flags after `BIT n,(HL)`.
    pub memptr: u16,
    pub interrupts_enabled: [bool; 2],
    pub interrupt_mode: u8,
}

impl Registers {
    #[inline]
    pub fn get(&self, register: Register) -> u8 {
        register.within(self.pair(register.pair()))
    }

    #[inline]
    pub fn set(&mut self, register: Register, value: u8) {
        match register.pair() {
            Pair::IX => register.set_within(&mut self.indices.ix.value, value),
            Pair::IY => register.set_within(&mut self.indices.iy.value, value),
            _ => *self.working.byte(register) = value,
        }
    }

    #[inline(always)]
    pub fn pair(&self, pair: Pair) -> u16 {
        match pair {
            Pair::IX => self.indices.ix.value,
            Pair::IY => self.indices.iy.value,
            _ => self.working.pair(pair),
        }
    }

    #[inline(always)]
    pub fn set_pair(&mut self, pair: Pair, value: u16) {
        match pair {
            Pair::IX => self.indices.ix.value = value,
            Pair::IY => self.indices.iy.value = value,
            _ => self.working.set_pair(pair, value),
        }
    }

    pub fn f(&self) -> u8 {
        self.working.flags.byte()
    }

    pub fn set_f(&mut self, f: u8) {
        self.working.flags = Flags::from_byte(f);
    }

    pub fn holds(&self, condition: Condition) -> bool {
        self.working.flags.holds(condition)
    }

    pub fn set_carry(&mut self, is_set: bool) {
        self.working.flags.carry = is_set;
    }

    pub fn set_zero(&mut self, is_set: bool) {
        self.working.flags.zero_if_zero(u8::from(!is_set));
    }

    #[inline(always)]
    pub fn pc(&self) -> u16 {
        self.working.pc.value
    }

    #[inline(always)]
    pub fn set_pc(&mut self, address: u16) {
        self.working.pc.value = address;
    }

    #[inline]
    pub fn r(&self) -> u8 {
        self.refresh_top & 0x80 | self.refresh & 0x7F
    }

    #[inline]
    pub fn set_r(&mut self, r: u8) {
        (self.refresh_top, self.refresh) = (r, r);
    }
}
