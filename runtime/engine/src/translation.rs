//! What a translation says of its machine code. Its numbers are `i32`, so that an operand can be
//! worked out as an assembler would.

/// The most layers in a translation.
pub const LAYERS: usize = 32;

/// The start of some bytes, and how many there are.
type Span = (i32, i32);

/// A translated function, of type `F`, and the code that it stands for.
pub struct Routine<F> {
    pub(crate) function: F,
    pub(crate) code: &'static [Span],
    pub(crate) entries: &'static [i32],
    pub(crate) changing: &'static [Span],
}

impl<F: Copy> Routine<F> {
    /// `function` can resume at each of `entries`, for as long as the bytes of `code` are unchanged.
    pub const fn new(function: F, code: &'static [Span], entries: &'static [i32]) -> Self {
        Self {
            function,
            code,
            entries,
            changing: &[],
        }
    }

    /// Adds instructions that the program changes. Each is an entry, and is guarded by itself.
    pub const fn changing(self, changing: &'static [Span]) -> Self {
        Self { changing, ..self }
    }
}

/// The routines from one image of memory.
pub struct Layer<F: 'static> {
    pub(crate) routines: &'static [Routine<F>],
    pub(crate) patched: &'static [i32],
    pub(crate) captured: &'static [(i32, &'static str)],
}

impl<F> Layer<F> {
    pub const fn new(routines: &'static [Routine<F>]) -> Self {
        Self {
            routines,
            patched: &[],
            captured: &[],
        }
    }

    /// Adds the bytes of operands that are read from memory, and so are not guarded.
    pub const fn patched(self, patched: &'static [i32]) -> Self {
        Self { patched, ..self }
    }

    /// Adds the bytes that the code came from, as runs in hex, where they are not the program's own.
    pub const fn captured(self, captured: &'static [(i32, &'static str)]) -> Self {
        Self { captured, ..self }
    }
}

/// The low byte of an address, as assemblers write it.
pub const fn low(word: i32) -> i32 {
    word & 0xFF
}

pub const fn high(word: i32) -> i32 {
    low(word >> 8)
}
