//! Code that is the machine's own, which a program calls but does not contain.

use crate::analysis::code::Image;
use recomp81_z80::Decoded;

pub trait Firmware {
    /// Whether `address` is the firmware's, if the program has put nothing there.
    fn holds(&self, address: u16) -> bool;

    /// Whether the runtime has a routine that starts at `address`.
    fn has_routine(&self, address: u16) -> bool;

    /// Where an unconditional `call` can return to. That is the next instruction, unless the callee
    /// is a routine of the firmware that never returns, or that takes data from after the call.
    fn returns_from(&self, call: &Decoded, image: &Image) -> Vec<u16>;

    /// The program's code that `instruction` arranges for the firmware to run later, if any.
    fn callback(&self, _instruction: &Decoded, _: &Image) -> Option<u16> {
        None
    }
}

/// For a Z80 that has nothing but RAM.
pub struct NoFirmware;

impl Firmware for NoFirmware {
    fn holds(&self, _: u16) -> bool {
        false
    }

    fn has_routine(&self, _: u16) -> bool {
        false
    }

    fn returns_from(&self, call: &Decoded, _: &Image) -> Vec<u16> {
        vec![call.next()]
    }
}
