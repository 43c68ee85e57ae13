//! Which translated code matches memory now.

use crate::translation::{LAYERS, Layer};
use crate::{ADDRESSES, table};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// The routine that can resume at an address, if any can. Its layer is in the top byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner(u32);

impl Owner {
    pub const NONE: Self = Self(0);
    const INDEX_BITS: u32 = 24;

    fn new(layer: usize, index: usize) -> Self {
        Self(((layer + 1) << Self::INDEX_BITS | index) as u32)
    }

    #[inline(always)]
    fn index(self) -> Option<usize> {
        (self != Self::NONE).then_some(self.0 as usize % (1 << Self::INDEX_BITS))
    }

    #[inline(always)]
    pub fn shares_layer_with(self, other: Self) -> bool {
        (self.0 ^ other.0) >> Self::INDEX_BITS == 0
    }
}

/// Bytes that must all be as they were translated, for some entries to be valid.
struct Guard {
    differences: usize,
    entries: Vec<u16>,
}

struct GuardedByte {
    address: u16,
    original: u8,
    differs: bool,
    guard: usize,
}

struct Entry {
    address: u16,
    owner: Owner,
    /// That of its routine, and its own if the program changes the instruction there.
    guards: [usize; 2],
}

/// `F` is the type of a translated function.
pub struct CodeMap<F> {
    /// An `Owner` for each address, as a number so that the table starts as untouched zeros.
    owners: Box<[u32; ADDRESSES]>,
    functions: Vec<F>,
    guards: Vec<Guard>,
    /// In order of address.
    bytes: Vec<GuardedByte>,
    /// In order of address and then of layer.
    entries: Vec<Entry>,
}

impl<F: Copy> CodeMap<F> {
    /// `program` gives the bytes that layer 0 came from. Nothing is valid until it is checked.
    pub fn new(layers: &[Layer<F>], program: impl Fn(u16) -> u8) -> Self {
        let mut map = Self {
            owners: table(Owner::NONE.0),
            functions: Vec::new(),
            guards: Vec::new(),
            bytes: Vec::new(),
            entries: Vec::new(),
        };
        for (number, layer) in layers.iter().take(LAYERS).enumerate() {
            map.add_layer(number, layer, &program);
        }
        map.bytes.sort_by_key(|byte| byte.address);
        map.entries
            .sort_by_key(|entry| (entry.address, entry.owner));
        map
    }

    fn add_layer(&mut self, number: usize, layer: &Layer<F>, program: impl Fn(u16) -> u8) {
        let captured = layer.captured.iter();
        let captured: HashMap<_, _> = captured.flat_map(|&(at, hex)| from_hex(at, hex)).collect();
        let patched: HashSet<_> = layer.patched.iter().collect();
        let originals = |spans: &[(i32, i32)]| {
            let addresses = spans.iter().flat_map(|&(start, size)| start..start + size);
            let guarded = addresses.filter(|address| !patched.contains(address));
            let original = |at: u16| captured.get(&at).copied().unwrap_or_else(|| program(at));
            Vec::from_iter(guarded.map(|address| (address as u16, original(address as u16))))
        };
        for routine in layer.routines {
            let owner = Owner::new(number, self.functions.len());
            self.functions.push(routine.function);
            let shared = self.add_guard(originals(routine.code));
            let plain = routine.entries.iter().map(|&entry| (entry, shared));
            let mut entries = Vec::from_iter(plain);
            for &span in routine.changing {
                entries.push((span.0, self.add_guard(originals(&[span]))));
            }
            for (address, own) in entries {
                let (address, guards) = (address as u16, [shared, own]);
                self.guards[shared].entries.push(address);
                if own != shared {
                    self.guards[own].entries.push(address);
                }
                self.entries.push(Entry {
                    address,
                    owner,
                    guards,
                });
            }
        }
    }

    fn add_guard(&mut self, originals: Vec<(u16, u8)>) -> usize {
        let guard = self.guards.len();
        self.guards.push(Guard {
            differences: originals.len(),
            entries: Vec::new(),
        });
        let bytes = originals
            .into_iter()
            .map(|(address, original)| GuardedByte {
                address,
                original,
                differs: true,
                guard,
            });
        self.bytes.extend(bytes);
        guard
    }

    #[inline(always)]
    pub fn owner(&self, address: u16) -> Owner {
        Owner(self.owners[usize::from(address)])
    }

    #[inline(always)]
    pub fn has_entry(&self, address: u16) -> bool {
        self.owner(address) != Owner::NONE
    }

    /// A function that can resume at `address`.
    #[inline]
    pub fn function(&self, address: u16) -> Option<F> {
        self.functions.get(self.owner(address).index()?).copied()
    }

    /// The addresses at which a write must be reported, with repeats.
    pub fn guarded(&self) -> impl Iterator<Item = u16> {
        self.bytes.iter().map(|byte| byte.address)
    }

    /// Compares the guarded bytes in `changed` with `memory`.
    pub fn check(&mut self, changed: Range<usize>, memory: &[u8]) {
        let is_before = |bound| move |byte: &GuardedByte| usize::from(byte.address) < bound;
        let [start, end] =
            [changed.start, changed.end].map(|bound| self.bytes.partition_point(is_before(bound)));
        for index in start..end {
            let byte = &mut self.bytes[index];
            let differs = memory[usize::from(byte.address)] != byte.original;
            if std::mem::replace(&mut byte.differs, differs) != differs {
                let guard = byte.guard;
                self.count(guard, differs);
            }
        }
    }

    /// Notes that one of a guard's bytes has come to differ, or has been put back.
    fn count(&mut self, guard: usize, differs: bool) {
        let differences = &mut self.guards[guard].differences;
        *differences = differences.wrapping_add_signed(if differs { 1 } else { -1 });
        if *differences != usize::from(differs) {
            return;
        }
        let holds = |&guard: &usize| self.guards[guard].differences == 0;
        for &address in &self.guards[guard].entries {
            let first = self.entries.partition_point(|own| own.address < address);
            let mut rivals =
                (self.entries[first..].iter()).take_while(|own| own.address == address);
            let valid = rivals.find(|own| own.guards.iter().all(holds));
            self.owners[usize::from(address)] = valid.map_or(Owner::NONE, |own| own.owner).0;
        }
    }
}

fn from_hex(start: i32, hex: &str) -> impl Iterator<Item = (u16, u8)> {
    let bytes = (0..hex.len())
        .step_by(2)
        .filter_map(|at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok());
    (start as u16..=u16::MAX).zip(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Routine;

    const ON_TAPE: &[Routine<char>] = &[
        Routine::new('a', &[(0, 2)], &[0, 1]),
        Routine::new('b', &[(2, 1)], &[2]).changing(&[(3, 1)]),
        Routine::new('c', &[(4, 2)], &[4]),
    ];
    const CAPTURED: &[Routine<char>] = &[Routine::new('d', &[(2, 1)], &[2])];

    /// The function at each address, after memory has come to be so.
    fn functions(memory: [u8; 6]) -> String {
        let layers = [
            Layer::new(ON_TAPE).patched(&[5]),
            Layer::new(CAPTURED).captured(&[(2, "FF")]),
        ];
        let mut map = CodeMap::new(&layers, |address| address as u8);
        map.check(0..6, &[7; 6]);
        map.check(0..6, &[0, 1, 2, 3, 4, 5]);
        map.check(0..6, &memory);
        String::from_iter((0..6).map(|address| map.function(address).unwrap_or('-')))
    }

    #[test]
    fn a_change_invalidates_its_routine() {
        assert_eq!(functions([0, 1, 2, 3, 4, 5]), "aabbc-");
        assert_eq!(functions([0, 9, 2, 3, 4, 5]), "--bbc-");
        assert_eq!(functions([0, 1, 9, 3, 4, 5]), "aa--c-");
    }

    #[test]
    fn a_changing_instruction_invalidates_only_itself() {
        assert_eq!(functions([0, 1, 2, 9, 4, 5]), "aab-c-");
    }

    #[test]
    fn a_patched_operand_invalidates_nothing() {
        assert_eq!(functions([0, 1, 2, 3, 4, 9]), "aabbc-");
    }

    #[test]
    fn captured_code_runs_while_its_bytes_are_there() {
        assert_eq!(functions([0, 1, 0xFF, 3, 4, 5]), "aad-c-");
    }
}
