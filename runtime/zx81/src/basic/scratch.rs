//! The two things that BASIC keeps in the memory's spare cells, where no program sees them and
//! nothing moves them: the strings of the running line, and a typed command.

use super::suspension::SitesPassed;
use super::{Basic, Outcome, Text};
use recomp81_basic::report::Fault;
use recomp81_sinclair::Memory;
use std::ops::Range;

pub(super) const STRINGS: Range<usize> = Memory::SPARE.start..Memory::SPARE.start + (1 << 16);
pub(super) const COMMAND: usize = STRINGS.end;
/// With a line's header it would fit in 8K.
pub(crate) const LONGEST_COMMAND: usize = 8188;

#[derive(Default)]
pub(super) struct Scratch {
    line: LineUse,
    command_length: usize,
}

/// What the running line has used up.
#[derive(Clone, Copy, Default)]
struct LineUse {
    bytes: u16,
    /// The bytes that the real machine would have in its workspace. They count against free memory.
    reserved: u16,
    passed: SitesPassed,
    /// Whether its step has room for STR$, SQR and `**` only if they are given zero.
    fits_only_zero: bool,
}

impl Scratch {
    #[inline(always)]
    pub fn start_line(&mut self) {
        self.line = LineUse::default();
    }

    #[inline(always)]
    pub fn reserved(&self) -> u16 {
        self.line.reserved
    }

    pub fn set_reserved(&mut self, bytes: u16) {
        self.line.reserved = bytes;
    }

    #[inline(always)]
    pub fn fits_only_zero(&self) -> bool {
        self.line.fits_only_zero
    }

    pub fn set_fits_only_zero(&mut self, fits: bool) {
        self.line.fits_only_zero = fits;
    }

    /// Says that no string here will be used again.
    pub fn drop_strings(&mut self) {
        self.line.bytes = 0;
    }

    #[inline(always)]
    pub fn passed(&mut self) -> &mut SitesPassed {
        &mut self.line.passed
    }
}

impl Basic {
    /// Room for a string that takes none on the real machine.
    #[inline(always)]
    pub(super) fn allocate(&mut self, length: usize) -> Outcome<Text> {
        let start = STRINGS.start + usize::from(self.scratch.line.bytes);
        if start + length >= STRINGS.end {
            return Err(Fault::OutOfMemory.into());
        }
        self.scratch.line.bytes += length as u16;
        Ok(Text::in_cells(start, length as u16))
    }

    /// Room for a string that the real machine builds in its workspace, with `depth` bytes on its stacks.
    #[inline]
    pub(super) fn reserve(&mut self, depth: u16, length: usize) -> Outcome<Text> {
        self.test_room_at(depth, length as u32)?;
        self.scratch.line.reserved += length as u16;
        self.allocate(length)
    }

    /// Does `work` for machine code. The strings that it builds are gone afterwards.
    pub(crate) fn with_own_strings<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.scratch.line;
        let outcome = work(self);
        self.scratch.line = before;
        outcome
    }

    /// The last command typed, with its NEWLINE.
    pub(super) fn command(&self) -> &[u8] {
        &self.hw.memory[COMMAND..][..self.scratch.command_length]
    }

    pub(super) fn set_command(&mut self, text: &[u8]) {
        self.hw.memory[COMMAND..][..text.len()].copy_from_slice(text);
        self.scratch.command_length = text.len();
    }
}
