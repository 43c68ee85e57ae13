//! What a translation says of its machine code. Its numbers are `i32`, so that an operand can be
//! worked out as an assembler would.

/// The most layers in a translation.
pub const LAYERS: usize = 32;

/// A translated function, of type `F`, and the code that it stands for.
pub struct Routine<F> {
    /// None if it is run by its layer's group.
    pub(crate) function: Option<F>,
    code: &'static [(i32, i32)],
    entries: &'static [i32],
}

impl<F: Copy> Routine<F> {
    /// `code` has the start and size of each run of instructions. `entries` has three distances for
    /// each entry: from the one before, or from the start, and then how far back and how far on
    /// control can get from it before it passes another. An edit changes few distances.
    pub const fn new(function: F, code: &'static [(i32, i32)], entries: &'static [i32]) -> Self {
        Self {
            function: Some(function),
            ..Self::in_group(code, entries)
        }
    }

    pub const fn in_group(code: &'static [(i32, i32)], entries: &'static [i32]) -> Self {
        Self {
            function: None,
            code,
            entries,
        }
    }

    /// Each entry, with the addresses of the bytes that it depends on.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (i32, impl Iterator<Item = i32>)> {
        let mut entry = self.code.first().map_or(0, |&(start, _)| start);
        let (entries, _) = self.entries.as_chunks();
        entries.iter().map(move |[step, back, on]| {
            entry += step;
            let (first, end) = (entry - back, entry + on);
            let within = move |&(start, size): &(i32, i32)| start.max(first)..end.min(start + size);
            (entry, self.code.iter().flat_map(within))
        })
    }
}

/// The routines from one image of memory.
pub struct Layer<F: 'static> {
    pub(crate) routines: &'static [Routine<F>],
    pub(crate) group: Option<F>,
    pub(crate) patched: &'static [i32],
    pub(crate) captured: &'static [(i32, &'static str)],
}

impl<F: Copy> Layer<F> {
    pub const fn new(routines: &'static [Routine<F>]) -> Self {
        Self {
            routines,
            group: None,
            patched: &[],
            captured: &[],
        }
    }

    /// Adds the one function that runs all the routines that are in a group.
    pub const fn group(self, function: F) -> Self {
        let group = Some(function);
        Self { group, ..self }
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
