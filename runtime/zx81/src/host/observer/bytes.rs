//! The watched bytes, and what each held when it was last looked at.

use recomp81_engine::{ADDRESSES, table};
use recomp81_sinclair::{Memory, Watcher};
use std::ops::{Range, RangeInclusive};

/// So many bytes are compared at once.
const CHUNK: usize = 512;

pub struct WatchedBytes {
    /// In order, with their echoes folded.
    runs: Vec<Range<usize>>,
    seen: Box<[u8; ADDRESSES]>,
}

impl WatchedBytes {
    pub fn new(ranges: &[RangeInclusive<u16>], memory: &mut Memory) -> Self {
        for address in ranges.iter().cloned().flatten() {
            memory.watch(memory.fold(address), 1, Watcher::Host);
        }
        let mut runs = Vec::<Range<usize>>::new();
        let cells = (0..=u16::MAX).filter(|&cell| memory.is_watched(cell, Watcher::Host));
        for cell in cells.map(usize::from) {
            match runs.last_mut() {
                Some(run) if run.end == cell && run.len() < CHUNK => run.end += 1,
                _ => runs.push(cell..cell + 1),
            }
        }
        let seen = table(0);
        let mut watched = Self { runs, seen };
        watched.look(memory, |_, _, _| {});
        watched
    }

    /// Gives `tell` the address, the old value and the new one of each byte that has changed.
    pub fn look(&mut self, memory: &Memory, mut tell: impl FnMut(u16, u8, u8)) {
        for run in &self.runs {
            if self.seen[run.clone()] != memory[run.clone()] {
                for cell in run.clone().filter(|&cell| self.seen[cell] != memory[cell]) {
                    tell(cell as u16, self.seen[cell], memory[cell]);
                }
                self.seen[run.clone()].copy_from_slice(&memory[run.clone()]);
            }
        }
    }

    /// Gives what was last seen in `cell`.
    pub fn replace(&mut self, cell: u16, value: u8) -> u8 {
        std::mem::replace(&mut self.seen[usize::from(cell)], value)
    }
}
