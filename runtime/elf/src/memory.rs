//! The RAM, and which of its bytes cannot be written without telling someone.

use crate::ram::Ram;
use recomp81_engine::ADDRESSES;

pub struct Memory {
    /// Zeros beyond the RAM that is fitted.
    bytes: [u8; ADDRESSES],
    /// Those that translated code came from, and those that are watched.
    guarded: [bool; ADDRESSES],
    /// The address lines that the RAM decodes.
    mask: u16,
}

impl Memory {
    pub const BLANK: Self = Self {
        bytes: [0; ADDRESSES],
        guarded: [false; ADDRESSES],
        mask: 0,
    };

    /// Fits `ram`, with `contents` from address 0 and zeros after them. The guards stay.
    pub fn fit(&mut self, ram: Ram, contents: &[u8]) {
        self.mask = ram.mask();
        self.bytes.fill(0);
        self.bytes[..contents.len()].copy_from_slice(contents);
    }

    pub fn ram(&self) -> &[u8] {
        &self.bytes[..=self.mask.into()]
    }

    /// A byte for every address, without the RAM's mirrors.
    pub fn cells(&self) -> &[u8; ADDRESSES] {
        &self.bytes
    }

    /// The lowest address of the byte that `address` selects.
    #[inline(always)]
    pub fn fold(&self, address: u16) -> u16 {
        address & self.mask
    }

    #[inline(always)]
    pub fn read(&self, address: u16) -> u8 {
        self.bytes[usize::from(self.fold(address))]
    }

    /// Gives the byte that was there. `cell` is an address that has been folded, here and below.
    #[inline(always)]
    pub fn replace(&mut self, cell: u16, value: u8) -> u8 {
        std::mem::replace(&mut self.bytes[usize::from(cell)], value)
    }

    #[inline(always)]
    pub fn is_guarded(&self, cell: u16) -> bool {
        self.guarded[usize::from(cell)]
    }

    pub fn guard(&mut self, cell: u16) {
        self.guarded[usize::from(cell)] = true;
    }
}
