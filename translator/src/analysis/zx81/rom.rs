//! The ZX81's ROM, as the Z80's analysis sees it.

use crate::analysis::code::Image;
use crate::analysis::z80::Firmware;
use recomp81_z80::Decoded;
use recomp81_zx81::{LOW_RAM, continuations, rom};

pub struct Routines;

impl Firmware for Routines {
    fn holds(&self, address: u16) -> bool {
        address < LOW_RAM.start
    }

    fn has_routine(&self, address: u16) -> bool {
        rom::name(address).is_some()
    }

    fn returns_from(&self, call: &Decoded, image: &Image) -> Vec<u16> {
        continuations(call, |address| image.get(&address).copied())
    }
}
