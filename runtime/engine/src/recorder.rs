//! Makes hints from the instructions that an interpreter runs.

use crate::hints::{Capture, Hints};
use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::ops::Range;

const STEPS_KEPT: usize = 1 << 14;

/// What the recorder needs to know of an instruction.
#[derive(Clone, Debug)]
pub struct Shape {
    pub bytes: Vec<u8>,
    /// Which of the bytes are operands.
    pub operands: Range<usize>,
    /// Where control goes from it, as far as its bytes say.
    pub successors: Vec<u16>,
}

pub struct Recorder {
    hints: Hints,
    /// The bytes that the program was loaded with.
    program: BTreeMap<u16, u8>,
    /// The layer that the last instruction was in, and where that was expected to go.
    layer: usize,
    expected: Vec<u16>,
    interrupted: Option<u16>,
    /// The address of each instruction in each capture.
    captured: BTreeSet<(usize, u16)>,
    /// Where code was found after the layers had run out.
    given_up: BTreeSet<u16>,
    /// A direct-mapped cache of recent steps: the previous address, the address, and the four bytes there.
    steps: Box<[u64; STEPS_KEPT]>,
    last: Option<u16>,
    /// Whether the last instruction was passed over, and so has not set `layer` and `expected`.
    was_familiar: bool,
}

impl Recorder {
    pub fn new(program: impl IntoIterator<Item = (u16, u8)>) -> Self {
        Self {
            hints: Hints::default(),
            program: program.into_iter().collect(),
            layer: 0,
            expected: Vec::new(),
            interrupted: None,
            captured: BTreeSet::new(),
            given_up: BTreeSet::new(),
            steps: crate::table(0),
            last: None,
            was_familiar: false,
        }
    }

    pub fn hints(&self) -> &Hints {
        &self.hints
    }

    /// Says that something other than the interpreter has run.
    pub fn lose_track(&mut self) {
        self.expected.clear();
        (self.last, self.was_familiar) = (None, false);
    }

    /// The same as [`visit`](Self::visit), and far quicker in a loop. The instruction is no longer
    /// than `bytes`.
    #[inline]
    pub fn visit_quickly(
        &mut self,
        address: u16,
        bytes: [u8; 4],
        shape_at: impl Fn(u16) -> Option<Shape>,
    ) {
        let last = self.last.replace(address);
        let places = u32::from(last.unwrap_or(address)) << 16 | u32::from(address);
        let step = u64::from(places) << 32 | u64::from(u32::from_le_bytes(bytes));
        let hash = step.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - STEPS_KEPT.ilog2());
        let is_familiar = mem::replace(&mut self.steps[hash as usize], step) == step;
        let was_familiar = mem::replace(&mut self.was_familiar, is_familiar);
        if is_familiar {
            return;
        }
        if was_familiar && let Some(last) = last {
            self.expected = vec![last];
            self.layer = shape_at(last)
                .and_then(|shape| self.layer_of(last, &shape))
                .unwrap_or(self.layer);
            self.visit(last, &shape_at);
        }
        self.visit(address, shape_at);
    }

    fn layer_of(&self, address: u16, shape: &Shape) -> Option<usize> {
        let mut layers = [self.layer]
            .into_iter()
            .chain(0..=self.hints.captures.len());
        layers.find(|&layer| self.has(layer, address, shape))
    }

    /// Says that an interrupt has put off the instruction at `address`. Coming back to it shows no
    /// entry, since an interrupt can fall anywhere.
    pub fn interrupt(&mut self, address: u16) {
        self.interrupted = self.expected.contains(&address).then_some(address);
    }

    /// Notes the instruction at `address`, which is about to be interpreted. `shape_at` decodes
    /// memory as it is now, and gives `None` where there can be no code.
    pub fn visit(&mut self, address: u16, shape_at: impl Fn(u16) -> Option<Shape>) {
        let Some(shape) = shape_at(address) else {
            return;
        };
        let known = self.layer_of(address, &shape);
        let layer = known.or_else(|| self.capture(address, shape_at));
        let resumes = self
            .interrupted
            .take_if(|place| *place == address)
            .is_some();
        if layer != Some(self.layer) || !(resumes || self.expected.contains(&address)) {
            self.hints.entries.insert(address);
        }
        if let Some(layer) = layer {
            let changed = self
                .changed_bytes(layer, address, &shape)
                .map(|offset| address.wrapping_add(offset as u16));
            let changed: Vec<_> = changed.collect();
            self.hints.patched.extend(changed);
            self.layer = layer;
        }
        self.expected = if layer.is_some() {
            shape.successors
        } else {
            Vec::new()
        };
    }

    fn bytes(&self, layer: usize) -> &BTreeMap<u16, u8> {
        layer
            .checked_sub(1)
            .map_or(&self.program, |index| &self.hints.captures[index].bytes)
    }

    fn changed_bytes(
        &self,
        layer: usize,
        address: u16,
        shape: &Shape,
    ) -> impl Iterator<Item = usize> {
        let original =
            move |offset: usize| self.bytes(layer).get(&address.wrapping_add(offset as u16));
        (0..shape.bytes.len()).filter(move |&offset| original(offset) != Some(&shape.bytes[offset]))
    }

    /// Whether a layer has this instruction, if perhaps with other operands.
    fn has(&self, layer: usize, address: u16, shape: &Shape) -> bool {
        let last = address.wrapping_add(shape.bytes.len() as u16 - 1);
        let is_there = if layer == 0 {
            self.program.contains_key(&last)
        } else {
            self.captured.contains(&(layer, address))
        };
        is_there
            && self
                .changed_bytes(layer, address, shape)
                .all(|offset| shape.operands.contains(&offset))
    }

    /// Captures all the new code that can be reached from `entry`, so that a short run finds the
    /// paths that it does not take too. Gives its layer.
    fn capture(&mut self, entry: u16, shape_at: impl Fn(u16) -> Option<Shape>) -> Option<usize> {
        if self.given_up.contains(&entry) {
            return None;
        }
        let mut capture = Capture {
            entries: [entry].into(),
            ..Capture::default()
        };
        let (mut found, mut pending) = (BTreeSet::new(), vec![entry]);
        while let Some(address) = pending.pop() {
            let shape = shape_at(address).filter(|shape| !self.has(0, address, shape));
            if let Some(shape) = shape.filter(|_| found.insert(address)) {
                capture.bytes.extend((address..=u16::MAX).zip(shape.bytes));
                pending.extend(shape.successors);
            }
        }
        let Some(index) = self.hints.add_capture(capture) else {
            // All of it, or each instruction after this would follow the rest again.
            self.given_up.extend(found);
            return None;
        };
        self.captured
            .extend(found.into_iter().map(|address| (index + 1, address)));
        Some(index + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In this toy processor every instruction has an opcode and an operand, and 0 returns.
    fn record(runs: &[[u8; 6]]) -> Hints {
        let mut recorder = Recorder::new((0..).zip([1, 10, 2, 20, 0, 0]));
        for memory in runs {
            let shape_at = |address: u16| {
                let bytes = memory.get(usize::from(address)..)?.get(..2)?.to_vec();
                let successors = Vec::from_iter((bytes[0] != 0).then_some(address + 2));
                Some(Shape {
                    bytes,
                    operands: 1..2,
                    successors,
                })
            };
            [0, 2, 4]
                .into_iter()
                .for_each(|address| recorder.visit(address, shape_at));
        }
        recorder.hints
    }

    #[test]
    fn code_that_gets_no_layer_is_followed_only_once() {
        const LENGTH: u16 = 200;
        let mut recorder = Recorder::new([]);
        let decodings_of = |opcode| {
            let count = std::cell::Cell::new(0);
            let shape_at = |address| {
                count.set(count.get() + 1);
                (address < LENGTH).then(|| Shape {
                    bytes: vec![opcode],
                    operands: 1..1,
                    successors: vec![address + 1],
                })
            };
            (0..LENGTH).for_each(|address| recorder.visit(address, shape_at));
            count.get()
        };
        let most = (0..64).map(decodings_of).max();
        assert!(recorder.hints.captures.len() < 64 && most < Some(3 * LENGTH));
    }

    #[test]
    fn a_changed_operand_is_patched() {
        let hints = record(&[[1, 10, 2, 99, 0, 0]]);
        assert_eq!(
            hints,
            Hints {
                entries: [0].into(),
                patched: [3].into(),
                ..Hints::default()
            }
        );
    }

    #[test]
    fn a_changed_opcode_is_captured_once_with_an_entry_on_each_side() {
        let hints = record(&[[1, 10, 7, 20, 0, 0]; 2]);
        assert_eq!(hints.entries, [0, 2, 4].into());
        assert_eq!(
            hints.captures,
            [Capture {
                entries: [2].into(),
                bytes: [(2, 7), (3, 20)].into()
            }]
        );
    }
}
