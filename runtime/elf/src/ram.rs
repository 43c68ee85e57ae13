//! The sizes of RAM. The smaller ones repeat through the address space.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ram {
    B256,
    K4,
    #[default]
    K64,
}

impl Ram {
    const NAMES: [(Self, &str); 3] = [(Self::B256, "256"), (Self::K4, "4k"), (Self::K64, "64k")];

    pub(crate) fn with_bytes(bytes: usize) -> Option<Self> {
        let mut sizes = Self::NAMES.iter().map(|&(ram, _)| ram);
        sizes.find(|ram| ram.bytes() == bytes)
    }

    /// The address lines that it decodes.
    pub(crate) const fn mask(self) -> u16 {
        (self.bytes() - 1) as u16
    }

    pub const fn bytes(self) -> usize {
        match self {
            Self::B256 => 0x100,
            Self::K4 => 0x1000,
            Self::K64 => 0x1_0000,
        }
    }
}

impl FromStr for Ram {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = Self::NAMES
            .iter()
            .find(|(_, name)| name.eq_ignore_ascii_case(text));
        named
            .map(|&(ram, _)| ram)
            .ok_or_else(|| "expected 256, 4k or 64k".into())
    }
}

impl fmt::Display for Ram {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(Self::NAMES[*self as usize].1)
    }
}
