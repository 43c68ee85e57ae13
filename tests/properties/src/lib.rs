//! What must hold for any input. The targets in `fuzz/` and the seeded tests both check these.
//!
//! Each check panics if its property fails, and otherwise says whether the input was accepted.

mod archives;
mod readers;
mod recordings;
mod replays;
mod running;
mod samples;

pub use samples::states_of_version_2;

/// A check, and good inputs from which to make others.
pub struct Property {
    /// That of its fuzz target.
    pub name: &'static str,
    pub check: fn(&[u8]) -> bool,
    pub samples: fn() -> Vec<Vec<u8>>,
}

pub const TAPE: Property = Property {
    name: "tape",
    check: readers::tape,
    samples: samples::containers,
};

pub const ARCHIVE: Property = Property {
    name: "archive",
    check: readers::archive,
    samples: archives::samples,
};

pub const AUDIO: Property = Property {
    name: "audio",
    check: readers::audio,
    samples: recordings::samples,
};

pub const ROUND_TRIP: Property = Property {
    name: "round_trip",
    check: recordings::round_trip,
    samples: samples::tapes,
};

pub const LISTING: Property = Property {
    name: "listing",
    check: readers::listing,
    samples: samples::listings,
};

pub const GAME: Property = Property {
    name: "game",
    check: readers::game,
    samples: samples::games,
};

pub const HINTS: Property = Property {
    name: "hints",
    check: readers::hints,
    samples: samples::hints,
};

pub const SYMBOLS: Property = Property {
    name: "symbols",
    check: readers::symbols,
    samples: samples::symbols,
};

pub const ELF: Property = Property {
    name: "elf",
    check: readers::elf,
    samples: samples::elf_files,
};

pub const STATE: Property = Property {
    name: "state",
    check: running::state,
    samples: samples::states,
};

pub const REPLAY: Property = Property {
    name: "replay",
    check: replays::replay,
    samples: replays::samples,
};

pub const TRANSLATE_AND_RUN: Property = Property {
    name: "translate_and_run",
    check: running::translate_and_run,
    samples: samples::tapes,
};

pub const TRANSLATE_ELF: Property = Property {
    name: "translate_elf",
    check: readers::translate_elf,
    samples: samples::elf_files,
};

pub const ALL: [Property; 13] = [
    TAPE,
    ARCHIVE,
    AUDIO,
    ROUND_TRIP,
    LISTING,
    GAME,
    HINTS,
    SYMBOLS,
    ELF,
    STATE,
    REPLAY,
    TRANSLATE_AND_RUN,
    TRANSLATE_ELF,
];
