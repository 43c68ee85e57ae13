//! A program for the Elf II.

use crate::analysis::cdp1802;
use crate::analysis::code::MachineCode;
use crate::analysis::declared::Declared;
use recomp81_cdp1802::Decoded;
use recomp81_elf::{Elf, FRAME, Setup};
use recomp81_engine::{Hints, Machine};

/// Long enough for a program to start up and settle.
const TRIAL_FRAMES: u64 = 300;

/// Adds the hints from a short run, with no keys, to those `given`. Addresses that a program works
/// out, as a CHIP-8 interpreter does, are too common on this processor to leave to the user.
pub fn analyse(image: &[u8], given: &Hints, declared: &Declared) -> MachineCode<Decoded> {
    let mut hints = given.clone();
    let setup = Setup {
        record_hints: true,
        ..Setup::default()
    };
    if let Ok(mut elf) = Elf::load(image, setup, None) {
        elf.run_until(TRIAL_FRAMES * FRAME);
        hints.merge(elf.hints());
    }
    cdp1802::analyse(image, &hints, declared)
}
