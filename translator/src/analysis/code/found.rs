//! The instructions that discovery has found in one image.

use super::instruction::{Instruction, Patch, Step};
use recomp81_engine::Hints;
use std::collections::{BTreeMap, BTreeSet};

/// Why the code at some address may have to be interpreted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// Too many instructions had been translated before this capture.
    OverBudget {
        layer: u8,
    },
    NotLoaded,
    ChangedOpcode,
    ComputedJump,
}

pub struct Found<I> {
    pub steps: BTreeMap<u16, Step<I>>,
    /// Where control goes from each instruction, other than into a routine that it calls.
    pub successors: BTreeMap<u16, Vec<u16>>,
    /// Where routines start.
    pub heads: BTreeSet<u16>,
    /// Where control can arrive other than from the instruction before.
    pub leaders: BTreeSet<u16>,
    /// Those of them that a run has come to, or that the firmware is known to call.
    pub external: BTreeSet<u16>,
    /// The bytes that are known to change.
    pub written: BTreeSet<u16>,
    pub gaps: BTreeSet<(u16, Gap)>,
    /// Each address in the firmware that is jumped to, with that of the jump.
    pub firmware_calls: BTreeSet<(u16, u16)>,
    /// Those that the runtime lacks, and that are jumped to by bytes which cannot be data.
    pub surely_missing: BTreeSet<u16>,
}

impl<I: Instruction> Found<I> {
    pub(super) fn new(entries: &BTreeSet<u16>, hints: &Hints) -> Self {
        Self {
            steps: BTreeMap::new(),
            successors: BTreeMap::new(),
            heads: entries.clone(),
            leaders: entries | &hints.entries,
            external: hints.entries.clone(),
            written: hints.patched.clone(),
            gaps: BTreeSet::new(),
            firmware_calls: BTreeSet::new(),
            surely_missing: BTreeSet::new(),
        }
    }

    pub fn add(&mut self, decoded: I, successors: Vec<u16>) {
        self.steps.insert(
            decoded.address(),
            Step {
                decoded,
                patch: Patch::None,
                switches_to: None,
            },
        );
        self.successors.insert(decoded.address(), successors);
    }

    /// Where control comes by a way that no instruction names.
    pub(super) fn arrivals(&self) -> BTreeSet<u16> {
        let unnamed = self.steps.values().flat_map(|step| {
            let named = [step.target(), Some(step.decoded.following())];
            let successors = self.successors[&step.decoded.address()].iter();
            successors.filter(move |&&next| !named.contains(&Some(next)))
        });
        unnamed
            .chain(&self.heads)
            .chain(&self.external)
            .copied()
            .collect()
    }

    pub(super) fn mark_patches(&mut self) {
        let opcode_bytes = |decoded: I| {
            let all = (decoded.address()..=u16::MAX).take(decoded.codes().len());
            all.filter(move |&byte| !decoded.operand_addresses().any(|operand| operand == byte))
        };
        let opcodes: BTreeSet<u16> = self
            .steps
            .values()
            .flat_map(|step| opcode_bytes(step.decoded))
            .collect();
        for step in self.steps.values_mut() {
            let decoded = step.decoded;
            let is_changed = |byte| self.written.contains(&byte);
            // An operand that is another instruction's opcode has to stay guarded.
            let is_shared = decoded
                .operand_addresses()
                .any(|byte| opcodes.contains(&byte));
            step.patch = if decoded.operand_addresses().any(is_changed) && !is_shared {
                Patch::Operand
            } else if decoded
                .operand_addresses()
                .chain(opcode_bytes(decoded))
                .any(is_changed)
            {
                self.leaders
                    .extend([decoded.address(), decoded.following()]);
                self.gaps.insert((decoded.address(), Gap::ChangedOpcode));
                Patch::Opcode
            } else {
                Patch::None
            };
        }
    }
}
