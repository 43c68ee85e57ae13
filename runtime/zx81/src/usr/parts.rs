//! Which machine code is native in a game of several parts.

use super::{Layer, Processor};
use recomp81_basic::system::VERSN;
use recomp81_engine::Source;
use recomp81_sinclair::Watcher;

/// The translated machine code of each part.
#[derive(Default)]
pub(super) struct PartsCode {
    layers: Vec<&'static [Layer]>,
    /// The part that the `CodeMap` was made for.
    mapped: usize,
}

impl Processor {
    /// `layers` has an item for each part, or none at all.
    pub(crate) fn connect_parts(&mut self, layers: Vec<&'static [Layer]>) {
        let mapped = self.basic.host.cassette.part();
        self.parts = PartsCode { layers, mapped };
    }

    /// Changes to the code of another part, if one has been loaded. No translated code may be running.
    #[inline]
    pub(super) fn follow_cassette(&mut self) {
        let part = self.basic.host.cassette.part();
        if part != self.parts.mapped && !self.parts.layers.is_empty() {
            self.map_part(part);
        }
    }

    /// Of the other parts, only what has outlived the LOAD is kept, such as code above RAMTOP. To
    /// guard the rest would slow every write to where it once was.
    #[cold]
    fn map_part(&mut self, part: usize) {
        let (tapes, memory) = (self.basic.host.cassette.parts(), &mut self.basic.hw.memory);
        let source = |index: usize| Source {
            layers: self.parts.layers[index],
            start: VERSN,
            image: tapes.tape(index).bytes(),
        };
        let others = (0..tapes.len()).filter(|&index| index != part).map(source);
        self.code
            .replace(source(part), others, memory.up_to_end_of_code());
        memory.unwatch_all(Watcher::Code);
        for address in self.code.guarded() {
            memory.watch(address, 1, Watcher::Code);
        }
        self.parts.mapped = part;
    }
}
