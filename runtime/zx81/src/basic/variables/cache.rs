//! Where each variable was last found, and what finding it costs.
//!
//! Only speculation leaves a number here that is not yet in memory. Such a number is *dirty*.

use super::{LOOP_EXTRAS, Letter, Name, Numbers, kind};
use recomp81_basic::cost::Meter;
use recomp81_basic::number::{Number, Stride};
use recomp81_basic::system::VARS;
use recomp81_sinclair::Memory;

pub(super) const NUMBER_SLOTS: usize = 128;
const BLOCK_SLOTS: usize = 64;

/// The cost of finding what is not in the cache. No deadline is so far off, so speculation need check
/// only the clock.
pub const POISONED_COST: Meter = 1 << 30;

/// Where a jump lands, and what finding that costs.
#[derive(Clone, Copy)]
pub struct Jump {
    pub address: u16,
    pub cost: Meter,
}

impl Jump {
    pub const UNFOUND: Self = Self {
        address: 0,
        cost: POISONED_COST,
    };
}

/// A numeric variable.
#[derive(Clone, Copy)]
pub struct Found {
    pub(super) key: u64,
    pub search_cost: Meter,
    pub value: Number,
    /// Of the value, from VARS, so that it holds when the display file grows.
    pub offset: u16,
    pub is_loop: bool,
    // The fields below are valid only for a loop.
    pub limit: Number,
    pub step: Number,
    pub first_line: u16,
    pub stride: Stride,
    /// To the first line. Its cost is poisoned until that has been found.
    pub back_edge: Jump,
}

impl Found {
    const NOTHING: Self = Self {
        key: 0,
        search_cost: POISONED_COST,
        value: Number::ZERO,
        offset: 0,
        is_loop: false,
        limit: Number::ZERO,
        step: Number::ZERO,
        first_line: 0,
        stride: Stride::NONE,
        back_edge: Jump::UNFOUND,
    };

    #[inline(always)]
    pub fn begin_loop(&mut self, [value, limit, step]: [Number; 3], first_line: u16) {
        (self.value, self.limit, self.step) = (value, limit, step);
        (self.first_line, self.stride) = (first_line, Stride::new(step, limit));
        self.back_edge = Jump::UNFOUND;
    }
}

/// A string or an array.
#[derive(Clone, Copy)]
pub struct FoundBlock {
    pub search_cost: Meter,
    pub offset: u16,
    pub shape: Shape,
}

impl FoundBlock {
    const NOTHING: Self = Self {
        search_cost: POISONED_COST,
        offset: 0,
        shape: Shape::IRREGULAR,
    };
}

/// A plain string has one dimension, whose size is its length.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The offset from VARS of the dimensions' sizes. The elements follow them.
    pub sizes: u16,
    pub rank: u8,
}

impl Shape {
    /// That of an array whose header has been POKEd, so that its elements may lie in other variables.
    pub const IRREGULAR: Self = Self::new(0, 0);

    pub const fn new(sizes: u16, rank: u8) -> Self {
        Self { sizes, rank }
    }
}

pub struct Variables {
    numbers: [Found; NUMBER_SLOTS],
    blocks: [FoundBlock; BLOCK_SLOTS],
    // Each has a bit for each slot.
    live_numbers: u128,
    live_blocks: u64,
    dirty_values: [u64; 2],
    /// Whose limit, step and first line are dirty too.
    dirty_loops: u64,
    /// How far from VARS the cached numbers reach. A POKE can make that differ from E_LINE.
    extent: u16,
    /// Whether an [irregular](Shape::IRREGULAR) array has ever been found.
    has_met_irregular: bool,
}

impl Default for Variables {
    fn default() -> Self {
        Self {
            numbers: [Found::NOTHING; NUMBER_SLOTS],
            blocks: [FoundBlock::NOTHING; BLOCK_SLOTS],
            live_numbers: 0,
            live_blocks: 0,
            dirty_values: [0; 2],
            dirty_loops: 0,
            extent: 0,
            has_met_irregular: false,
        }
    }
}

impl Variables {
    #[inline(always)]
    pub fn number_mut(&mut self, name: Name) -> Option<&mut Found> {
        Some(self.slot_mut(name.slot())).filter(|found| found.key == name.key)
    }

    /// The entry for `name`. A single letter's key is not compared: if it is not cached, its values
    /// are stale, and its [`POISONED_COST`] makes the commit fail.
    #[inline(always)]
    pub fn entry_or_poisoned(&self, name: Name) -> Option<&Found> {
        Some(&self.numbers[name.slot()]).filter(|found| name.is_letter() || found.key == name.key)
    }

    #[inline(always)]
    pub fn slot_mut(&mut self, slot: usize) -> &mut Found {
        &mut self.numbers[slot]
    }

    /// `kind` is TEXT or ARRAY, or their variant.
    #[inline(always)]
    pub fn block(&self, kind: u8, letter: Letter) -> FoundBlock {
        self.blocks[block_slot(kind, letter)]
    }

    pub fn remember(&mut self, name: Name, found: Found) {
        if name.key != Name::UNCACHED {
            self.numbers[name.slot()] = found;
            self.live_numbers |= 1 << name.slot();
            let extras = if found.is_loop { LOOP_EXTRAS } else { 0 };
            self.extent = (self.extent).max(found.offset.saturating_add(Number::SIZE + extras));
        }
    }

    pub fn remember_block(&mut self, kind: u8, letter: Letter, found: FoundBlock) {
        self.blocks[block_slot(kind, letter)] = found;
        self.live_blocks |= 1 << block_slot(kind, letter);
        self.has_met_irregular |= found.shape.rank == Shape::IRREGULAR.rank;
    }

    #[inline(always)]
    pub fn has_met_irregular(&self) -> bool {
        self.has_met_irregular
    }

    #[inline(always)]
    pub fn extent(&self) -> u16 {
        self.extent
    }

    /// Notes the value at `offset`, under any spelling of its name.
    pub fn set_value_at(&mut self, offset: u16, value: Number) {
        for slot in set_bits(self.live_numbers) {
            if self.numbers[slot].offset == offset {
                self.numbers[slot].value = value;
            }
        }
    }

    /// The entry of a variable that is cached, whose value is to change here alone.
    #[inline(always)]
    pub fn mark_dirty(&mut self, name: Name) -> &mut Found {
        self.dirty_values[name.slot() / 64] |= 1 << (name.slot() % 64);
        self.slot_mut(name.slot())
    }

    /// The same for all that a loop's variable holds.
    #[inline(always)]
    pub fn mark_loop_dirty(&mut self, name: Name) -> &mut Found {
        self.dirty_loops |= 1 << (name.slot() % 64);
        self.mark_dirty(name)
    }

    #[inline(always)]
    pub fn is_dirty(&self) -> bool {
        self.dirty_values[0] | self.dirty_values[1] != 0
    }

    #[inline(never)]
    pub fn write_back(&mut self, memory: &mut Memory) {
        let start = memory.word(VARS);
        for (half, dirty) in self.dirty_values.iter_mut().enumerate() {
            for slot in set_bits(std::mem::take(dirty).into()) {
                let found = &self.numbers[64 * half + slot];
                memory.set_number(start.wrapping_add(found.offset), found.value);
            }
        }
        for slot in set_bits(std::mem::take(&mut self.dirty_loops).into()) {
            let found = &self.numbers[slot];
            let address = start.wrapping_add(found.offset);
            memory.set_loop(address, found.limit, found.step, found.first_line);
        }
    }

    /// The lines have moved.
    pub fn forget_back_edges(&mut self) {
        for slot in set_bits(self.live_numbers) {
            self.numbers[slot].back_edge = Jump::UNFOUND;
        }
    }

    /// The block at `offset` has gone, and what was above it is now so much lower and sooner found.
    pub fn close_up(&mut self, offset: u16, size: u16, search_cost: Meter) {
        for slot in set_bits(self.live_numbers) {
            let found = &mut self.numbers[slot];
            if found.offset > offset {
                found.offset = found.offset.wrapping_sub(size);
                found.search_cost = found.search_cost.saturating_sub(search_cost);
            }
        }
        for slot in set_bits(self.live_blocks.into()) {
            let found = &mut self.blocks[slot];
            if found.offset == offset {
                *found = FoundBlock::NOTHING;
                self.live_blocks &= !(1 << slot);
            } else if found.offset > offset {
                found.offset = found.offset.wrapping_sub(size);
                found.shape.sizes = found.shape.sizes.wrapping_sub(size);
                found.search_cost = found.search_cost.saturating_sub(search_cost);
            }
        }
    }

    pub fn forget_all(&mut self) {
        self.forget_from(0);
        self.extent = 0;
    }

    /// Forgets the variables at or above `offset` from VARS.
    pub fn forget_from(&mut self, offset: u16) {
        debug_assert!(!self.is_dirty());
        for slot in set_bits(self.live_numbers) {
            let found = &mut self.numbers[slot];
            if found.offset >= offset {
                (found.key, found.search_cost) = (0, POISONED_COST);
                self.live_numbers &= !(1 << slot);
            }
        }
        for slot in set_bits(self.live_blocks.into()) {
            if self.blocks[slot].offset >= offset {
                self.blocks[slot] = FoundBlock::NOTHING;
                self.live_blocks &= !(1 << slot);
            }
        }
    }
}

#[inline(always)]
fn block_slot(kind: u8, letter: Letter) -> usize {
    usize::from(kind & kind::TEXT) / 2 + usize::from(letter.0 % 32)
}

fn set_bits(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
