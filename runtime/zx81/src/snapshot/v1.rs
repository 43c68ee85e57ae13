//! Version 1 of the stored form, less some counts that follow from the rest.
//!
//! Users keep these, so nothing here may change. It names no type of the machine's, which may.

pub use recomp81_sinclair::stored::{Bytes, Processor};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct State {
    /// First, so that it has the same place in every state.
    pub ram: Bytes,
    /// What SAVE last wrote, which is what LOAD will read.
    pub tape: Option<Bytes>,
    /// The last command typed, in the form of a stored line's text.
    pub command: Bytes,
    pub activity: Activity,
    pub clock: Clock,
    pub lines_started: u64,
    pub line: Line,
    pub processor: Processor,
    pub call: Option<Call>,
    pub keyboard: Keyboard,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Running,
    Pause {
        is_endless: bool,
    },
    Input(Place),
    /// About to run the statement at this address, for machine code.
    Statement(u16),
    /// About to run the command.
    Command,
    Report {
        err_nr: u8,
        line: u16,
        is_showing: bool,
    },
    Stuck,
}

/// Where a value is to go. Offsets count from VARS.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Variable(String),
    Element {
        offset: u16,
    },
    String {
        letter: char,
        old_offset: Option<u16>,
    },
    Slice {
        offset: u16,
        length: u16,
    },
}

/// All in T-states.
#[derive(Deserialize)]
pub struct Clock {
    /// The time of the last wait or change of pace, and the processor's work since.
    pub since: u64,
    pub work: u64,
    pub is_slow: bool,
    pub next_frame: u64,
}

/// What the running line has done so far.
#[derive(Deserialize)]
pub struct Line {
    /// The T-states that each of its conditions costs if it holds.
    pub cost_when_true: u32,
    /// The bytes of its strings that count against free memory.
    pub reserved_bytes: u16,
    pub assigning: Option<Place>,
}

/// A USR that has not returned.
#[derive(Deserialize)]
pub struct Call {
    /// 8192 stands for the command.
    pub line_address: u16,
    /// How many calls the line had made before this.
    pub ordinal: u8,
    /// False inside a VAL, an answer to INPUT or another call.
    pub is_in_line: bool,
    /// The instruction to blame if the code goes astray.
    pub last_place: u16,
}

/// A set of keys has five bits for each row of the matrix, and bit 40 if SPACE is to stop BASIC.
#[derive(Deserialize)]
pub struct Keyboard {
    pub held: u64,
    /// Times, and the keys that are down from each.
    pub changes: Vec<(u64, u64)>,
    /// What the coming evaluations of INKEY$ see, and how many times each.
    pub script: Vec<(u64, u32)>,
}
