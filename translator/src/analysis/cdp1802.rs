//! RCA 1802 machine code.

mod discovery;

use crate::analysis::code::{self, Instruction, MachineCode};
use crate::analysis::declared::Declared;
use recomp81_cdp1802::{Decoded, Operation};
use recomp81_engine::{Control, Hints};
use std::ops::Range;

/// Finds the code in a program that is loaded at address 0, where the processor starts.
pub fn analyse(image: &[u8], hints: &Hints, declared: &Declared) -> MachineCode<Decoded> {
    let image = (0..=u16::MAX).zip(image.iter().copied()).collect();
    code::analyse(&image, &[0].into(), hints, |image, found| {
        declared.add_roots(image, found);
        discovery::discover(image, declared, found);
    })
}

impl Instruction for Decoded {
    fn address(&self) -> u16 {
        self.address
    }

    fn codes(&self) -> &[u8] {
        self.bytes()
    }

    fn operand_offsets(&self) -> Range<usize> {
        1..self.bytes().len()
    }

    fn flow(&self) -> Control {
        self.operation.control()
    }

    fn destination(&self) -> Option<u16> {
        self.target()
    }

    /// SEP leaves the old program counter after it.
    fn comes_back(&self) -> bool {
        self.operation == Operation::Sep
    }
}
