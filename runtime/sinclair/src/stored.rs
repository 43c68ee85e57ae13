//! The hardware as a saved state holds it: what is fitted, and a section for each device.
//!
//! Users keep these, so no field may change. A new device adds a section that has a default.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hardware {
    /// The RAM from 16K up, whose length says how much is fitted. It is first, so that it has the
    /// same place in every state.
    pub ram: Bytes,
    /// The RAM from 8K to 16K, if that is fitted.
    pub low_ram: Option<Bytes>,
    pub processor: Processor,
    pub clock: Clock,
    pub keyboard: Keyboard,
    /// None unless it is running.
    pub ula: Option<Ula>,
    /// None until a sound board has been written to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sound: Option<SoundChip>,
    /// None in a state from before boards could be fitted.
    #[serde(default)]
    pub boards: Option<Boards>,
}

impl Hardware {
    pub(crate) fn board_ram(&self) -> &[u8] {
        let ram = self.boards.as_ref().and_then(|boards| boards.ram.as_ref());
        ram.map_or(&[], |Bytes(bytes)| bytes)
    }
}

/// A board's fields are there just if it is fitted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boards {
    /// Their names, as `--board` takes them.
    pub fitted: String,
    /// The RAM that only they bring, in order of address.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ram: Option<Bytes>,
    /// What was last written to the Chroma's port.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chroma_mode: Option<u8>,
    /// A bit for each character that the program has put on the character board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub characters_written: Option<[u8; 16]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub zxpand_answer: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bytes(#[serde(with = "hex")] pub Vec<u8>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Processor {
    /// AF, BC, DE, HL, IX, IY and SP.
    pub pairs: [u16; 7],
    /// BC', DE', HL' and AF'.
    pub shadows: [u16; 4],
    pub pc: u16,
    pub i: u8,
    pub r: u8,
    pub memptr: u16,
    pub iff: [bool; 2],
    pub interrupt_mode: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub is_at_60_hz: bool,
    /// The time of the last wait or change of pace, and the processor's work since, in T-states.
    pub since: u64,
    pub work: u64,
    pub is_slow: bool,
}

/// A set of keys has five bits for each row of the matrix, and bit 40 if SPACE is to be BREAK. Bits 41
/// to 45 are the joystick's up, down, left, right and fire.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keyboard {
    pub held: u64,
    /// Times, and the keys that are down from each.
    pub changes: Vec<(u64, u64)>,
}

/// Its times are in T-states from the present.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ula {
    pub television: Television,
    pub to_next_pulse: i64,
    pub since_sync: Option<u64>,
    pub row: u8,
    pub makes_nmis: bool,
    pub is_nmi_due: bool,
    pub is_int_due: bool,
    pub is_halted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Television {
    /// The last whole frame and the one being drawn, each 224 lines of 36 bytes.
    pub finished: Bytes,
    pub drawing: Bytes,
    /// Their colours, if any: a byte for each two dots, as far down as they have been coloured.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finished_colours: Option<Bytes>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drawing_colours: Option<Bytes>,
    pub line: u16,
    pub since_line_start: u64,
    pub is_at_60_hz: bool,
}

/// An AY-3-8912, whose tick is eight periods of its clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoundChip {
    pub registers: [u8; 16],
    pub selected: u8,
    /// The ticks since each tone, the noise and the envelope last took a step.
    pub counts: [u32; 5],
    /// Whether each tone is high.
    pub tones: [bool; 3],
    /// The shift register.
    pub noise: u32,
    /// The steps since the envelope began. After 47 it goes back to 16.
    pub envelope: u8,
    /// Whether its clock is a quarter of the processor's, and not a half.
    pub has_quarter_clock: bool,
}

/// Years of unbroken work. A span that is stored must be shorter, and a restored clock starts with
/// this much, so that no arithmetic on the two overflows.
pub const MOST_WORK: u64 = 1 << 47;
/// Centuries of time, for the same purpose.
pub const MOST_COUNTED: u64 = 1 << 58;

/// Names a part of a state that no machine could have stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the state is damaged: its {0} is impossible")]
pub struct Damaged(pub &'static str);

pub fn require(is_possible: bool, part: &'static str) -> Result<(), Damaged> {
    is_possible.then_some(()).ok_or(Damaged(part))
}
