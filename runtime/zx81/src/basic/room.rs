//! Report 4: whether the real machine would have room for what BASIC is about to do.
//!
//! The parser says what each step of a line needs. Only the interpreter checks those steps, and only
//! in a line that may not fit. Translated code checks nothing: once memory is *cramped* the deadline
//! falls after every line, and the dispatcher keeps such a line from it.

use super::Basic;
use recomp81_basic::number::Number;
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::Room;
use recomp81_basic::syntax::room::Need;
use recomp81_basic::system::{NXTLIN, SPARE_ROOM, STKEND};
use recomp81_z80::Pair;

/// With this many bytes free, any line is taken to fit. Some thirty brackets would need more.
pub(super) const ROOMY: u16 = 384;

/// What the ROM has on its stacks as it opens a gap, by what the gap is for.
pub(super) mod depth {
    /// The least, which is all that is counted for machine code.
    pub const ANY: u16 = 6;
    pub const POSITION: u16 = 10;
    pub const PIXEL: u16 = 12;
    pub const CHARACTER: u16 = 14;
    pub const ARRAY: u16 = 14;
    pub const NEW_TEXT: u16 = 16;
    pub const NEW_NUMBER: u16 = 17;
    pub const PART_OF_TEXT: u16 = 19;
    pub const REPLACED_TEXT: u16 = 22;
}

impl Basic {
    /// The most bytes that would fit. It is negative if the stacks are too close already.
    #[inline(always)]
    fn free_bytes(&self) -> i64 {
        let stack = match self.is_in_call() {
            true => self.hw.cpu.pair(Pair::SP),
            false => self.line_stack(),
        };
        let end = i64::from(self.hw.memory.word(STKEND)) + i64::from(self.scratch.reserved());
        i64::from(stack) - end - i64::from(SPARE_ROOM) - 1
    }

    /// Gives report 4 unless `bytes` more would fit.
    #[inline]
    pub(crate) fn test_room(&mut self, bytes: u32) -> Result<(), Fault> {
        match self.free_bytes() - i64::from(bytes) {
            left if left >= ROOMY.into() => Ok(()),
            left => self.run_short(left),
        }
    }

    #[cold]
    fn run_short(&mut self, left: i64) -> Result<(), Fault> {
        if !self.is_in_call() {
            self.hw.clock.set_deadline(0);
        }
        if left < 0 {
            return Err(Fault::OutOfMemory);
        }
        Ok(())
    }

    /// The same while the ROM has `depth` bytes on its stacks for a line of BASIC.
    #[inline]
    pub(crate) fn test_room_at(&mut self, depth: u16, bytes: u32) -> Result<(), Fault> {
        let depth = if self.is_in_call() { depth::ANY } else { depth };
        self.test_room(bytes + u32::from(depth))
    }

    /// What is free to a line that is starting, and so has no strings of its own yet.
    #[inline(always)]
    fn free_for_a_line(&self) -> i64 {
        self.free_bytes() + i64::from(self.scratch.reserved())
    }

    #[inline(always)]
    pub(super) fn is_cramped(&self) -> bool {
        self.free_for_a_line() < ROOMY.into()
    }

    /// What each step of a line that is starting must find free, or nothing if it will surely fit.
    #[inline]
    pub(super) fn steps_to_check<'a>(&self, room: &'a Room) -> &'a [Need] {
        match self.free_for_a_line() < room.ample.min(ROOMY).into() {
            true => &room.steps,
            false => &[],
        }
    }

    /// Gives report 4 unless a step could fit.
    pub(super) fn begin_step(&mut self, need: Need) -> Result<(), Fault> {
        let fits_only_zero = need.least < need.most && self.free_bytes() < need.most.into();
        self.scratch.set_fits_only_zero(fits_only_zero);
        match need.least {
            0 => Ok(()),
            bytes => self.test_room(bytes.into()),
        }
    }

    /// The rest of that test, once the operand of a STR$, SQR or `**` is known.
    #[inline(always)]
    pub(super) fn test_room_for(&self, operand: Number) -> Result<(), Fault> {
        match self.scratch.fits_only_zero() && operand != Number::ZERO {
            true => Err(Fault::OutOfMemory),
            false => Ok(()),
        }
    }

    /// Whether the next line can do without those checks.
    #[inline]
    pub(crate) fn has_ample_room(&mut self) -> bool {
        if !self.is_cramped() || self.next_line_number().is_none() {
            return true;
        }
        let parsed = self.parsed_line(self.hw.memory.word(NXTLIN));
        self.steps_to_check(&parsed.room).is_empty()
    }
}
