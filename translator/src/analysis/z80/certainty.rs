//! Tells the code that surely is code from data that discovery may have mistaken for it.
//!
//! Discovery errs towards finding too much, which costs nothing. A report to a person must not.

use super::decode::instruction_at;
use super::firmware::Firmware;
use crate::analysis::code::{Image, Instruction};
use recomp81_z80::{Control, Decoded, Operand, Operation};
use std::collections::BTreeSet;
use std::iter::successors;

/// How many instructions of a straight run are judged.
const LOOKED_AT: usize = 32;

pub struct Certainty<'a> {
    image: &'a Image,
    firmware: &'a dyn Firmware,
    /// The instructions that control reaches with no guess and no nonsense on the way.
    reached: BTreeSet<u16>,
}

impl<'a> Certainty<'a> {
    pub fn new(image: &'a Image, firmware: &'a dyn Firmware, starts: &BTreeSet<u16>) -> Self {
        let mut this = Self {
            image,
            firmware,
            reached: BTreeSet::new(),
        };
        let mut pending = Vec::from_iter(starts.iter().copied());
        while let Some(address) = pending.pop() {
            let decoded = instruction_at(image, address).filter(|decoded| !is_pointless(decoded));
            if let Some(decoded) = decoded.filter(|_| this.reached.insert(address)) {
                pending.extend(decoded.target());
                pending.extend(this.continuations(&decoded));
            }
        }
        this
    }

    /// Whether the instruction at `address` is reached, and is followed by sense as well.
    pub fn is_code(&self, address: u16) -> bool {
        let is_nonsense = |step: Decoded| {
            let is_conditional =
                matches!(step.control(), Control::Branch | Control::ConditionalCall);
            is_pointless(&step) || is_conditional && self.leads_nowhere(&step)
        };
        self.reached.contains(&address) && !self.run_from(address).skip(1).any(is_nonsense)
    }

    fn continuations(&self, decoded: &Decoded) -> Vec<u16> {
        match (decoded.control(), decoded.target()) {
            _ if !decoded.can_go_on() || self.leads_nowhere(decoded) => Vec::new(),
            (Control::Call, Some(callee)) if self.drops_return_address(callee) => Vec::new(),
            (Control::Call, _) => self.firmware.returns_from(decoded, self.image),
            _ => vec![decoded.next()],
        }
    }

    fn leads_nowhere(&self, decoded: &Decoded) -> bool {
        let is_known =
            |target| self.image.contains_key(&target) || self.firmware.has_routine(target);
        decoded.target().is_some_and(|target| !is_known(target))
    }

    /// What follows a call to such a routine is its data, as in Forth's threaded code.
    fn drops_return_address(&self, routine: u16) -> bool {
        let mut pushed = 0;
        self.run_from(routine).any(|step| {
            let operation = step.instruction.operation;
            pushed +=
                i32::from(operation == Operation::Push) - i32::from(operation == Operation::Pop);
            pushed < 0 || pushed == 0 && operation == Operation::ExSp
        })
    }

    fn run_from(&self, address: u16) -> impl Iterator<Item = Decoded> {
        let next =
            |last: &Decoded| instruction_at(self.image, last.next()).filter(|_| last.can_go_on());
        successors(instruction_at(self.image, address), next).take(LOOKED_AT)
    }
}

/// Nobody loads a register from itself, but text and tables of addresses are full of those bytes.
fn is_pointless(decoded: &Decoded) -> bool {
    let [to, from] = decoded.instruction.operands;
    decoded.instruction.operation == Operation::Ld
        && matches!(to, Operand::Register(_))
        && to == from
}
