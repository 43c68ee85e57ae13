//! Which bytes the caches must hear of a write to, and the quick copy that needs none to be among them.

use super::{Memory, PLAIN_RAM};

/// Someone who must hear of writes to some bytes.
#[derive(Clone, Copy)]
pub enum Watcher {
    /// The firmware has a cache of what the byte means.
    Firmware = 1,
    /// The byte guards translated machine code.
    Code = 2,
    /// The host wants to know who writes there.
    Host = 4,
}

/// The bit on the ROM, on echoes and on what a board watches, where a write does not simply land.
pub(super) const NOT_PLAIN: u8 = 0x80;

impl Memory {
    #[inline(always)]
    pub fn takes_plain_writes<const BYTES: usize>(&self, address: u16) -> bool {
        self.watched[usize::from(address)..].first_chunk() == Some(&[0; BYTES])
    }

    #[inline]
    pub fn is_watched(&self, address: u16, watcher: Watcher) -> bool {
        self.watched[usize::from(address)] & watcher as u8 != 0
    }

    /// A block move of `count` bytes in `direction`, if all are plain and none that is written is
    /// watched. Otherwise it gives false and does nothing.
    pub fn copy_block(&mut self, from: u16, to: u16, count: u16, direction: i16) -> bool {
        let lowest = |first: u16| first.wrapping_sub(if direction < 0 { count - 1 } else { 0 });
        let (from, to, count) = (lowest(from), lowest(to), usize::from(count));
        let is_plain = from >= PLAIN_RAM && usize::from(from) + count <= self.top.into();
        is_plain && self.copy_unwatched(from, to, count, direction < 0)
    }

    /// Copies as if a byte at a time, so that an overlap repeats a pattern. False, with nothing
    /// done, if any byte to be written is watched.
    fn copy_unwatched(&mut self, from: u16, to: u16, count: usize, is_downwards: bool) -> bool {
        let (from, to) = (usize::from(from), usize::from(to));
        let watchers = self.watched.get(to..to + count);
        if watchers.is_none_or(|watchers| watchers.iter().fold(0, |all, one| all | one) != 0) {
            return false;
        }
        let period = match from.abs_diff(to) {
            gap if gap > 0 && (to < from) == is_downwards => gap,
            _ => count,
        };
        // Each pass can copy all that the ones before it have.
        let mut done = 0;
        while done < count {
            let length = (period + done).min(count - done);
            let (source, target) = match is_downwards {
                true => (from + count - length, to + count - done - length),
                false => (from, to + done),
            };
            self.bytes.copy_within(source..source + length, target);
            done += length;
        }
        true
    }

    pub fn watch(&mut self, start: u16, length: usize, watcher: Watcher) {
        let watched = self.watched[usize::from(start)..].iter_mut().take(length);
        watched.for_each(|watchers| *watchers |= watcher as u8);
    }

    pub fn unwatch_all(&mut self, watcher: Watcher) {
        let ram = self.model.main_ram();
        self.watched[ram]
            .iter_mut()
            .for_each(|watchers| *watchers &= !(watcher as u8));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::RAM;
    use crate::{Model, ROM_SIZE, RomImage};

    #[test]
    fn a_copy_is_as_if_made_a_byte_at_a_time() {
        let mut random = fastrand::Rng::with_seed(81);
        let rom = RomImage {
            bytes: [0; ROM_SIZE].into(),
            gaps: &[],
        };
        let mut memory = Memory::new(Model::default(), rom);
        for _ in 0..2000 {
            let area = usize::from(RAM)..usize::from(RAM) + 100;
            random.fill(&mut memory.bytes[area.clone()]);
            let mut expected = memory.bytes[area.clone()].to_vec();
            let [from, to, count] = [(); 3].map(|()| random.usize(..50));
            let is_downwards = random.bool();
            for step in 0..count {
                let offset = if is_downwards { count - 1 - step } else { step };
                expected[to + offset] = expected[from + offset];
            }
            assert!(memory.copy_unwatched(RAM + from as u16, RAM + to as u16, count, is_downwards));
            assert_eq!(memory.bytes[area], expected);
        }
        memory.watch(RAM + 9, 1, Watcher::Code);
        assert!(!memory.copy_unwatched(RAM + 50, RAM, 10, false));
    }
}
