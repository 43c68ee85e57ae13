//! Memory as a hook sees it, on any machine.

use super::Value;
use std::ops::{Add, Sub};

/// Bytes that have a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    name: &'static str,
    start: u16,
    offset: i16,
    size: u16,
}

/// One byte. Its kept value goes by `name`, and so outlasts an edit that moves it.
pub const fn label(name: &'static str, address: u16) -> Symbol {
    Symbol {
        name,
        start: address,
        offset: 0,
        size: 1,
    }
}

impl Symbol {
    /// This many bytes from the same place.
    pub const fn sized(self, size: u16) -> Self {
        Self { size, ..self }
    }

    #[doc(hidden)]
    pub fn kept_name(self) -> String {
        match self.offset {
            0 => self.name.into(),
            offset => format!("{}{offset:+}", self.name),
        }
    }

    #[doc(hidden)]
    pub fn value(self, read: impl Fn(u16) -> u8) -> Value {
        Value::Bytes(self.addresses().map(read).collect())
    }

    /// Writes as much of `value` as there is room for.
    #[doc(hidden)]
    pub fn assign(self, value: &Value, mut write: impl FnMut(u16, u8)) {
        if let Value::Bytes(bytes) = value {
            (self.addresses().zip(bytes)).for_each(|(address, &byte)| write(address, byte));
        }
    }

    fn addresses(self) -> impl Iterator<Item = u16> {
        (0..self.size).map(move |offset| self.address().wrapping_add(offset))
    }
}

/// The byte that far on.
impl Add<u16> for Symbol {
    type Output = Self;

    fn add(self, distance: u16) -> Self {
        Self {
            offset: self.offset.wrapping_add_unsigned(distance),
            size: 1,
            ..self
        }
    }
}

impl Sub<u16> for Symbol {
    type Output = Self;

    fn sub(self, distance: u16) -> Self {
        self.add(distance.wrapping_neg())
    }
}

/// A label, or a number.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no label or address",
    note = "an address is a `u16`; BASIC's variables have `get` and `set`, and registers `register`"
)]
pub trait Address: Copy {
    fn address(self) -> u16;
}

impl Address for u16 {
    fn address(self) -> u16 {
        self
    }
}

impl Address for Symbol {
    fn address(self) -> u16 {
        self.start.wrapping_add_signed(self.offset)
    }
}

/// Reads and writes memory as the program would.
pub trait Memory {
    /// Whether the high byte of a word comes first.
    #[doc(hidden)]
    const IS_BIG_ENDIAN: bool;

    fn read(&self, place: impl Address) -> u8;

    fn write(&mut self, place: impl Address, value: u8);

    fn read_bytes(&self, place: impl Address, count: u16) -> Vec<u8> {
        let byte = |offset| self.read(place.address().wrapping_add(offset));
        (0..count).map(byte).collect()
    }

    fn write_bytes(&mut self, place: impl Address, bytes: &[u8]) {
        for (offset, &byte) in (0..=u16::MAX).zip(bytes) {
            self.write(place.address().wrapping_add(offset), byte);
        }
    }

    /// Two bytes, in the processor's own order.
    fn read_word(&self, place: impl Address) -> u16 {
        let bytes = [0, 1].map(|offset| self.read(place.address().wrapping_add(offset)));
        match Self::IS_BIG_ENDIAN {
            true => u16::from_be_bytes(bytes),
            false => u16::from_le_bytes(bytes),
        }
    }

    fn write_word(&mut self, place: impl Address, value: u16) {
        match Self::IS_BIG_ENDIAN {
            true => self.write_bytes(place, &value.to_be_bytes()),
            false => self.write_bytes(place, &value.to_le_bytes()),
        }
    }
}
