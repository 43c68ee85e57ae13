//! How a translated function resumes part of the way through.
//!
//! It always starts at its top, and passes over instructions until it comes to the entry that is
//! wanted. To resume after the `call` here, at 0x4087:
//!
//! ```text
//! z.entry(0x4082)?;        // here = 0x4082, which is not it
//! z.ld(B, 8);              // passed over: here = 0x4084
//! z.call(DRAW, draw)?;     // passed over: here = 0x4087, so the function wakes
//! z.ret()                  // runs
//! ```
//!
//! Every address is a constant, so the compiler turns this into a jump to each entry.

use crate::Flow;

/// A place in a translated function's text.
pub struct Cursor {
    here: u16,
    wanted: u16,
    is_awake: bool,
    /// Whether the next branch leaves the function, and so is no way to the entry.
    is_leaving: bool,
}

impl Cursor {
    #[inline(always)]
    pub fn seeking(wanted: u16) -> Self {
        Self {
            here: 0,
            wanted,
            is_awake: false,
            is_leaving: false,
        }
    }

    /// Moves past an instruction, and says whether that is to run.
    #[inline(always)]
    pub fn step(&mut self, length: u16) -> bool {
        self.here = self.here.wrapping_add(length);
        self.is_awake
    }

    #[inline(always)]
    pub fn is_awake(&self) -> bool {
        self.is_awake
    }

    #[inline(always)]
    pub fn here(&self) -> u16 {
        self.here
    }

    /// Marks `address` as an entry, and says whether what follows is to run.
    #[inline(always)]
    pub fn enter_at(&mut self, address: u16) -> bool {
        self.here = address;
        self.is_awake |= address == self.wanted;
        self.is_awake
    }

    /// Skips to `address` if the wanted entry is there or beyond, and says whether it did.
    #[inline(always)]
    fn skip_to(&mut self, address: u16) -> bool {
        self.follow(!self.is_awake && address <= self.wanted, address)
    }

    /// The same for a branch of this `length` that has been passed over, unless it goes backwards
    /// or leaves the function.
    #[inline(always)]
    pub fn pass_branch(&mut self, length: u16, target: u16) -> bool {
        let is_leaving = std::mem::take(&mut self.is_leaving);
        !is_leaving && target > self.here.wrapping_sub(length) && self.skip_to(target)
    }

    /// Keeps up with a jump, and gives `is_taken`.
    #[inline(always)]
    pub fn follow(&mut self, is_taken: bool, target: u16) -> bool {
        if is_taken {
            self.here = target;
        }
        is_taken
    }
}

/// What a translated function asks of its cursor, on any processor.
pub trait Resumable {
    fn cursor(&mut self) -> &mut Cursor;

    /// Whether the function is resuming at `address` or beyond.
    #[inline(always)]
    fn resuming_from(&mut self, address: i32) -> bool {
        self.cursor().skip_to(address as u16)
    }

    /// Follows a jump into the loop that comes next, up to its [`label`](Self::label) or its entry.
    #[inline(always)]
    fn pass_over_to(&mut self, address: i32) {
        if self.cursor().is_awake {
            *self.cursor() = Cursor::seeking(address as u16);
        }
    }

    /// Marks where such a jump lands. Unlike an entry it has no guard, and the dispatcher cannot start here.
    #[inline(always)]
    fn label(&mut self, address: i32) {
        self.cursor().enter_at(address as u16);
    }

    /// For a conditional jump, with a known target, that leaves the function.
    #[inline(always)]
    fn leaving(&mut self) -> &mut Self {
        self.cursor().is_leaving = true;
        self
    }

    /// Leaves for an instruction that is not translated, or not known.
    #[inline(always)]
    fn continue_elsewhere(&self) -> Flow {
        Ok(())
    }
}
