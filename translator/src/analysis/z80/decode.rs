//! The instructions in an image.

use crate::analysis::code::{Image, Instruction};
use recomp81_z80::{Control, Decoded, LONGEST, Operation, decode};
use std::ops::Range;

impl Instruction for Decoded {
    fn address(&self) -> u16 {
        self.address
    }

    fn codes(&self) -> &[u8] {
        self.bytes()
    }

    fn operand_offsets(&self) -> Range<usize> {
        self.value_range(0).start..self.value_range(1).end
    }

    fn flow(&self) -> Control {
        self.control()
    }

    fn destination(&self) -> Option<u16> {
        self.target()
    }

    fn is_push(&self) -> bool {
        self.instruction.operation == recomp81_z80::Operation::Push
    }
}

fn decode_at(image: &Image, address: u16) -> Decoded {
    let byte = |offset: usize| {
        image
            .get(&address.wrapping_add(offset as u16))
            .copied()
            .unwrap_or(0)
    };
    decode(address, std::array::from_fn::<_, LONGEST, _>(byte))
}

/// A lone prefix is an instruction only because of the byte after it, which no guard would cover.
pub fn is_lone_prefix(image: &Image, address: u16) -> bool {
    decode_at(image, address).instruction.operation == Operation::Prefix
}

/// The instruction at `address`, unless the image lacks some of it or is empty there.
pub fn instruction_at(image: &Image, address: u16) -> Option<Decoded> {
    const EMPTY_RUN: usize = 16;
    let byte = |offset: usize| image.get(&address.checked_add(offset as u16)?).copied();
    let decoded = decode_at(image, address);
    let is_there = (0..decoded.bytes().len()).all(|offset| byte(offset).is_some());
    let is_empty = (0..EMPTY_RUN).all(|offset| byte(offset) == Some(0));
    (is_there && !is_empty && decoded.instruction.operation != Operation::Prefix).then_some(decoded)
}
