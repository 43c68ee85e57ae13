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
    /// No routine's, and of no layer. The interpreter stops there as it does at an entry.
    const TRAP: Self = Self(u32::MAX);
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

/// A byte that must be as it was translated, for an entry to be valid.
struct Guard {
    address: u16,
    original: u8,
    differs: bool,
    entry: usize,
}

struct Entry {
    address: u16,
    owner: Owner,
    /// How many of its guards differ, or are on a trap.
    differences: usize,
}

/// `F` is the type of a translated function.
pub struct CodeMap<F> {
    /// An `Owner` for each address, as a number so that the table starts as untouched zeros.
    owners: Box<[u32; ADDRESSES]>,
    functions: Vec<F>,
    /// In order of address.
    guards: Vec<Guard>,
    /// In order of address and then of layer.
    entries: Vec<Entry>,
}

/// A translation, and the program that its layer 0 came from.
pub struct Source<'a, F: 'static> {
    pub layers: &'a [Layer<F>],
    /// The address of `image`.
    pub start: u16,
    pub image: &'a [u8],
}

impl<F> Source<'_, F> {
    fn byte(&self, address: u16) -> Option<u8> {
        let offset = address.checked_sub(self.start)?;
        self.image.get(usize::from(offset)).copied()
    }
}

/// An entry, and the bytes that guard it.
type Guarded = (u16, Vec<(u16, u8)>);

/// The routines that are to go into a map.
struct Gathered<F> {
    functions: Vec<F>,
    entries: Vec<(Guarded, Owner)>,
    layers: usize,
}

impl<F: Copy> Gathered<F> {
    /// An `Owner`'s top byte is its layer plus 1. There, 0 is `NONE` and 255 is `TRAP`.
    const MOST_LAYERS: usize = 254;

    fn of(layers: &[Layer<F>], program: impl Fn(u16) -> u8) -> Self {
        let mut gathered = Self {
            functions: Vec::new(),
            entries: Vec::new(),
            layers: 0,
        };
        gathered.add(layers, program, |_| true);
        gathered
    }

    /// Adds the routines whose entries are wanted.
    fn add(
        &mut self,
        layers: &[Layer<F>],
        program: impl Fn(u16) -> u8,
        is_wanted: impl Fn(&[Guarded]) -> bool,
    ) {
        for layer in layers
            .iter()
            .take(LAYERS.min(Self::MOST_LAYERS - self.layers))
        {
            let runs = layer.captured.iter();
            let captured: HashMap<_, _> = runs.flat_map(|&(at, hex)| from_hex(at, hex)).collect();
            let original = |at| {
                (
                    at,
                    captured.get(&at).copied().unwrap_or_else(|| program(at)),
                )
            };
            let patched: HashSet<_> = layer.patched.iter().collect();
            let (earlier, mut group) = (self.functions.len(), None);
            for routine in layer.routines {
                let entries = Vec::from_iter(routine.entries().map(|(address, bytes)| {
                    let guarded = bytes.filter(|byte| !patched.contains(byte));
                    let originals = Vec::from_iter(guarded.map(|byte| original(byte as u16)));
                    (address as u16, originals)
                }));
                let owner = match (routine.function, layer.group) {
                    _ if !is_wanted(&entries) => continue,
                    (Some(function), _) => self.add_function(function),
                    (None, Some(shared)) => *group.get_or_insert_with(|| self.add_function(shared)),
                    (None, None) => continue,
                };
                (self.entries).extend(entries.into_iter().map(|entry| (entry, owner)));
            }
            self.layers += usize::from(self.functions.len() > earlier);
        }
    }

    fn add_function(&mut self, function: F) -> Owner {
        self.functions.push(function);
        Owner::new(self.layers, self.functions.len() - 1)
    }

    fn into_map(mut self) -> CodeMap<F> {
        (self.entries).sort_unstable_by_key(|&((address, _), owner)| (address, owner));
        let mut map = CodeMap {
            owners: table(Owner::NONE.0),
            functions: self.functions,
            guards: Vec::new(),
            entries: Vec::new(),
        };
        for ((address, originals), owner) in self.entries {
            map.add_entry(address, owner, &originals);
        }
        map.guards.sort_unstable_by_key(|guard| guard.address);
        map
    }
}

impl<F: Copy> CodeMap<F> {
    /// `program` gives the bytes that layer 0 came from. Nothing is valid until it is checked.
    pub fn new(layers: &[Layer<F>], program: impl Fn(u16) -> u8) -> Self {
        Gathered::of(layers, program).into_map()
    }

    /// Changes to the translation of a program that has been `loaded` into `memory`, and to those
    /// routines of the `others` that are still there beside it. The traps stay. No translated code
    /// may be running.
    pub fn replace<'a>(
        &mut self,
        loaded: Source<F>,
        others: impl Iterator<Item = Source<'a, F>>,
        memory: &[u8],
    ) where
        F: 'static,
    {
        let mut gathered = Gathered::of(loaded.layers, |at| loaded.byte(at).unwrap_or(0));
        let is_there = |(address, originals): &Guarded| {
            let is_same = |&(at, byte): &(u16, u8)| memory.get(usize::from(at)) == Some(&byte);
            loaded.byte(*address).is_none() && originals.iter().all(is_same)
        };
        for other in others {
            let program = |at| other.byte(at).unwrap_or(0);
            gathered.add(other.layers, program, |entries| {
                entries.iter().any(is_there)
            });
        }
        let old = std::mem::replace(self, gathered.into_map());
        for address in (0..=u16::MAX).filter(|&address| old.is_trap(address)) {
            self.trap(address);
        }
        self.check(0..ADDRESSES, memory);
    }

    fn add_entry(&mut self, address: u16, owner: Owner, originals: &[(u16, u8)]) {
        let guards = originals.iter().map(|&(address, original)| Guard {
            address,
            original,
            differs: true,
            entry: self.entries.len(),
        });
        self.guards.extend(guards);
        self.entries.push(Entry {
            address,
            owner,
            differences: originals.len(),
        });
    }

    #[inline(always)]
    pub fn owner(&self, address: u16) -> Owner {
        Owner(self.owners[usize::from(address)])
    }

    pub fn is_empty(&self) -> bool {
        self.functions.is_empty()
    }

    /// Whether the dispatcher wants control at `address`: for an entry, or for a trap.
    #[inline(always)]
    pub fn wants_control_at(&self, address: u16) -> bool {
        self.owner(address) != Owner::NONE
    }

    #[inline(always)]
    pub fn is_trap(&self, address: u16) -> bool {
        self.owner(address) == Owner::TRAP
    }

    /// Has both engines leave the instruction at `address` to the dispatcher's fallback, for good.
    /// No translated code may be running.
    pub fn trap(&mut self, address: u16) {
        if self.is_trap(address) {
            return;
        }
        self.owners[usize::from(address)] = Owner::TRAP.0;
        for index in self.guards_in(usize::from(address)..usize::from(address) + 1) {
            let entry = &mut self.entries[self.guards[index].entry];
            entry.differences += 1;
            let start = entry.address;
            self.choose_owner(start);
        }
    }

    /// A function that can resume at `address`.
    #[inline]
    pub fn function(&self, address: u16) -> Option<F> {
        self.functions.get(self.owner(address).index()?).copied()
    }

    /// The addresses at which a write must be reported, with repeats.
    pub fn guarded(&self) -> impl Iterator<Item = u16> {
        self.guards.iter().map(|guard| guard.address)
    }

    /// Compares the guarded bytes in `changed` with `memory`. No code is valid beyond that.
    pub fn check(&mut self, changed: Range<usize>, memory: &[u8]) {
        for index in self.guards_in(changed) {
            let guard = &mut self.guards[index];
            let differs = memory.get(usize::from(guard.address)) != Some(&guard.original);
            if std::mem::replace(&mut guard.differs, differs) == differs {
                continue;
            }
            let entry = &mut self.entries[guard.entry];
            entry.differences = entry.differences + usize::from(differs) - usize::from(!differs);
            if entry.differences == usize::from(differs) {
                let address = entry.address;
                self.choose_owner(address);
            }
        }
    }

    fn guards_in(&self, addresses: Range<usize>) -> Range<usize> {
        let first =
            |bound| (self.guards).partition_point(|guard| usize::from(guard.address) < bound);
        first(addresses.start)..first(addresses.end)
    }

    /// The lowest layer whose entry is valid.
    fn choose_owner(&mut self, address: u16) {
        if self.is_trap(address) {
            return;
        }
        let later = &self.entries[self.entries.partition_point(|own| own.address < address)..];
        let mut rivals = later.iter().take_while(|own| own.address == address);
        let valid = rivals.find(|own| own.differences == 0);
        self.owners[usize::from(address)] = valid.map_or(Owner::NONE, |own| own.owner).0;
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
        // From its first entry, a jump goes past the second.
        Routine::new('a', &[(0, 2)], &[0, 0, 2, 1, 0, 1]),
        // From its second, a loop goes back past the first.
        Routine::new('b', &[(2, 2)], &[0, 0, 1, 1, 1, 1]),
        Routine::new('c', &[(4, 2)], &[0, 0, 2]),
    ];
    const CAPTURED: &[Routine<char>] = &[Routine::new('d', &[(2, 1)], &[0, 0, 1])];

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
    fn a_change_invalidates_the_entries_that_reach_it() {
        assert_eq!(functions([0, 1, 2, 3, 4, 5]), "aabbc-");
        assert_eq!(functions([9, 1, 2, 3, 4, 5]), "-abbc-");
        assert_eq!(functions([0, 9, 2, 3, 4, 5]), "--bbc-");
        assert_eq!(functions([0, 1, 2, 9, 4, 5]), "aab-c-");
    }

    #[test]
    fn a_trap_invalidates_the_entries_that_reach_it_whatever_memory_becomes() {
        let mut map = CodeMap::new(&[Layer::new(ON_TAPE)], |address| address as u8);
        map.trap(1);
        for memory in [[0, 1, 2, 3, 4, 5], [7; 6], [0, 1, 2, 3, 4, 5]] {
            map.check(0..6, &memory);
        }
        let functions = (0..6).map(|address| map.function(address).unwrap_or('-'));
        assert_eq!(String::from_iter(functions), "--bbc-");
        assert!(map.wants_control_at(1) && !map.wants_control_at(0));
    }

    #[test]
    fn after_a_load_the_traps_stay_and_so_does_earlier_code_that_was_not_overwritten() {
        const LOADED: &[Routine<char>] = &[Routine::new('e', &[(0, 2)], &[0, 0, 2])];
        let (earlier, loaded) = ([Layer::new(ON_TAPE)], [Layer::new(LOADED)]);
        let source = |layers, image| Source {
            layers,
            start: 0,
            image,
        };
        let mut map = CodeMap::new(&earlier, |address| address as u8);
        map.trap(9);
        let others = [source(&earlier[..], &[0, 1, 2, 3, 4, 5][..])].into_iter();
        map.replace(source(&loaded, &[7, 7]), others, &[7, 7, 9, 9, 4, 5]);
        let functions = (0..6).map(|address| map.function(address).unwrap_or('-'));
        assert_eq!(String::from_iter(functions), "e---c-");
        assert_eq!(Vec::from_iter(map.guarded()), [0, 1, 4, 5]);
        assert!(map.is_trap(9) && !map.owner(0).shares_layer_with(map.owner(4)));
    }

    #[test]
    fn the_routines_of_a_group_share_an_owner_and_keep_their_own_guards() {
        const ROUTINES: &[Routine<char>] = &[
            Routine::in_group(&[(0, 1)], &[0, 0, 1]),
            Routine::new('a', &[(1, 1)], &[0, 0, 1]),
            Routine::in_group(&[(2, 1)], &[0, 0, 1]),
            Routine::in_group(&[(3, 1)], &[0, 0, 1]),
        ];
        let mut map = CodeMap::new(&[Layer::new(ROUTINES).group('g')], |address| address as u8);
        map.check(0..4, &[0, 1, 2, 9]);
        let functions = (0..4).map(|address| map.function(address).unwrap_or('-'));
        assert_eq!(String::from_iter(functions), "gag-");
        assert!(map.owner(0) == map.owner(2) && map.owner(0) != map.owner(1));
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
