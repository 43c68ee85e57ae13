//! The ZX81's ROM, as the Z80's analysis sees it.

use crate::analysis::code::{Image, Instruction};
use crate::analysis::z80::{Firmware, instruction_at};
use recomp81_z80::{Decoded, Operand, Operation, Pair};
use recomp81_zx81::{LOW_RAM, continuations, rom};
use std::collections::BTreeSet;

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

    /// IX points to the display routine. It is also a favourite pointer to data.
    fn callback(&self, load: &Decoded, image: &Image) -> Option<u16> {
        let loads_ix = load.instruction.operation == Operation::Ld
            && load.instruction.operands[0] == Operand::Pair(Pair::IX);
        let address = loads_ix.then(|| load.value(1) as u16)?;
        is_display_routine(image, address).then_some(address)
    }
}

/// Whether the code at `start` begins by reading R, as the ROM's display routine does, or soon sets I
/// or R, or joins that routine. Data hardly ever seems to.
pub fn is_display_routine(image: &Image, start: u16) -> bool {
    const LOOKED_AT: usize = 128;
    /// Variables start as zeros, which would run on into whatever follows them.
    const MOST_NOPS: usize = 8;
    let is_blank = |address: u16| {
        let most = if address == start { 1 } else { MOST_NOPS };
        (address..=u16::MAX)
            .take(most)
            .all(|at| image.get(&at) == Some(&0))
    };
    let (mut pending, mut seen) = (vec![start], BTreeSet::new());
    while let Some(address) = pending.pop().filter(|_| seen.len() < LOOKED_AT) {
        let Some(step) =
            instruction_at(image, address).filter(|_| !is_blank(address) && seen.insert(address))
        else {
            continue;
        };
        // One byte is too little to go by.
        let joins = step.bytes().len() > 1 && step.target().is_some_and(rom::is_in_display);
        match step.instruction.operation {
            _ if joins => return true,
            Operation::LdIA | Operation::LdRA => return true,
            Operation::LdAR if address == start => return true,
            _ => {}
        }
        pending.extend(step.target());
        pending.extend(step.can_go_on().then(|| step.next()));
    }
    false
}
