//! Version 3 of the stored form, the one that is written: the hardware, and then the firmware.
//!
//! Users keep these, so nothing here may change. It names no type of the machine's, which may.

pub use super::v1::{Activity, Place};
use recomp81_engine::hooks::HookState;
use recomp81_sinclair::stored::{Bytes, Hardware};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub hardware: Hardware,
    /// What SAVE last wrote, which is what `LOAD ""` will read.
    pub tape: Option<Bytes>,
    /// What the coming evaluations of INKEY$ see, and how many times each.
    pub inkey_script: Vec<(u64, u32)>,
    pub lines_started: u64,
    pub activity: Activity,
    pub firmware: Firmware,
    #[serde(default, skip_serializing_if = "HookState::is_empty")]
    pub hooks: HookState,
    /// Absent for a game of one part.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cassette: Option<Cassette>,
    /// The name of the last file that LOAD took from the player's folder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_file: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cassette {
    /// The index of the part that was read last.
    pub part: usize,
    /// Whether `LOAD ""` takes the next part even if this one has a saved game.
    pub is_past_saved_game: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Firmware {
    Native(Native),
    Rom(Rom),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rom {
    pub crc32: u32,
    /// A line that is waiting for the editor.
    pub typed: Option<Bytes>,
    pub is_at_input: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Native {
    /// The time of the first frame that FRAMES has yet to count.
    pub next_frame: u64,
    /// The last command typed, in the form of a stored line's text.
    pub command: Bytes,
    /// The T-states that each condition of the running line costs if it holds.
    pub cost_when_true: u32,
    /// The bytes of that line's strings that count against free memory.
    pub reserved_bytes: u16,
    /// BASIC's stack pointer, if ERR_SP points to the address of an error handler instead.
    pub stack_apart: Option<u16>,
    /// Each USR that has not returned, outermost first.
    pub calls: Vec<Call>,
    /// The instruction to blame if the code goes astray.
    pub last_place: u16,
    /// Present when the hardware's `ula` is.
    pub own_display: Option<OwnDisplay>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnDisplay {
    pub turn: Turn,
    /// How many margins running have ended in the usual display routine.
    pub usual_margins: u8,
}

/// Who has the processor, in a program with its own display routine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    /// The program, with this much work left in a margin.
    Margin { lines: u8, work_left: i64 },
    /// The program, with the NMIs off.
    Unbroken,
    /// The routine, until SP is back at `stack`. The program has done the work `ahead` already.
    Routine { stack: u16, ahead: u64 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub caller: Caller,
    /// Where the caller's text has stopped, and the place that a LET there has found.
    pub site: Site,
    pub assigning: Option<Place>,
    /// The variables in that text that have the site among their subscripts, innermost first.
    /// Any that is not here is looked for again.
    #[serde(default)]
    pub references: Vec<Reference>,
    /// Each VAL on the way to the USR, innermost first.
    pub vals: Vec<Val>,
}

/// A VAL's string, where that has stopped, and its variables that wait for a subscript.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Val(pub Bytes, pub Site, #[serde(default)] pub Vec<Reference>);

/// An array or a string whose subscripts are being worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reference {
    /// The size of the next dimension, or else the string's length, and where that was read.
    pub size: u16,
    pub size_address: u16,
    /// The subscripts that have been taken, and those that must still come.
    pub taken: u8,
    pub remaining: u8,
    /// In elements, from the start of the array.
    pub offset: u16,
}

/// Each kind is counted from 0, in the order of evaluation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Site {
    Usr(u16),
    Val(u16),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Caller {
    Line {
        /// 8192 stands for the command.
        address: u16,
        /// Its text at the call, or nothing if that is not known.
        codes: Bytes,
        /// Each of its USRs that has moved CH_ADD, and how far past the line's start.
        detours: Vec<(u16, u16)>,
    },
    Answer {
        codes: Bytes,
        place: Place,
    },
    /// A routine of the ROM that reads BASIC, with SP, BC, CH_ADD and FLAGS as it found them.
    Routine {
        address: u16,
        stack: u16,
        bc: u16,
        ch_add: u16,
        flags: u8,
    },
    Calculator {
        stack: u16,
    },
    Nobody,
}
