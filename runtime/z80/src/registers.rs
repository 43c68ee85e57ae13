//! The registers.

use crate::flags::{Condition, Flags, Setter, names::ZF};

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
    /// The low seven bits of R, and junk above them.
    pub(crate) refresh: u8,
}

impl Working {
    /// Copies one field at a time. After a copy of the whole, the compiler would keep the bytes
    /// packed into words.
    #[inline(always)]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        let [b, d, h, a, c, e, l, _] = &mut self.cells;
        let from = |register: Register| other.cells[register as usize].value;
        (b.value, c.value, d.value) = (from(Register::B), from(Register::C), from(Register::D));
        (e.value, h.value, l.value) = (from(Register::E), from(Register::H), from(Register::L));
        a.value = from(Register::A);
        self.flags.copy_from(&other.flags);
        (self.sp.value, self.pc.value, self.refresh) =
            (other.sp.value, other.pc.value, other.refresh);
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Registers {
    pub(crate) working: Working,
    pub(crate) index_cells: [Cell<u8>; 8],
    /// BC', DE', HL' and AF'.
    pub shadows: [u16; 4],
    pub i: u8,
    /// Bit 7 is that of R.
    pub(crate) refresh_top: u8,
    /// The processor's own temporary address, which shows in the flags after `BIT n,(HL)`.
    pub memptr: u16,
    pub interrupts_enabled: [bool; 2],
    pub interrupt_mode: u8,
}

impl Registers {
    pub fn get(&self, register: Register) -> u8 {
        match register as usize {
            index @ ..8 => self.working.cells[index].value,
            index => self.index_cells[index % 8].value,
        }
    }

    pub fn set(&mut self, register: Register, value: u8) {
        match register as usize {
            index @ ..8 => self.working.cells[index].value = value,
            index => self.index_cells[index % 8].value = value,
        }
    }

    pub fn pair(&self, pair: Pair) -> u16 {
        match (pair, pair.halves()) {
            (_, Some((high, low))) => u16::from_be_bytes([self.get(high), self.get(low)]),
            (Pair::AF, _) => u16::from_be_bytes([self.get(Register::A), self.f()]),
            _ => self.working.sp.value,
        }
    }

    pub fn set_pair(&mut self, pair: Pair, value: u16) {
        let [high_byte, low_byte] = value.to_be_bytes();
        match (pair, pair.halves()) {
            (_, Some((high, low))) => {
                self.set(high, high_byte);
                self.set(low, low_byte);
            }
            (Pair::AF, _) => {
                self.set(Register::A, high_byte);
                self.set_f(low_byte);
            }
            _ => self.working.sp.value = value,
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
        Setter(&mut self.working.flags, ZF).zero_if_zero(u8::from(!is_set));
    }

    #[inline(always)]
    pub fn pc(&self) -> u16 {
        self.working.pc.value
    }

    #[inline(always)]
    pub fn set_pc(&mut self, address: u16) {
        self.working.pc.value = address;
    }

    pub fn r(&self) -> u8 {
        self.refresh_top & 0x80 | self.working.refresh & 0x7F
    }

    pub fn set_r(&mut self, r: u8) {
        (self.refresh_top, self.working.refresh) = (r, r);
    }
}
