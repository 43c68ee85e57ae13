//! Version 2 of the stored form: version 1, and the hardware that it has no place for.
//!
//! Users keep these, so nothing here may change. It names no type of the machine's, which may.

use super::v1::{self, Bytes};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct State {
    pub machine: v1::State,
    pub more: More,
}

#[derive(Default, Deserialize)]
pub struct More {
    pub ula: Option<Ula>,
    /// The RAM from 8K to 16K.
    pub low_ram: Option<Bytes>,
    pub is_at_60_hz: bool,
    /// Each USR of the running line that has moved CH_ADD, and how far past the line's start.
    #[serde(default)]
    pub detours: Vec<(u8, u16)>,
    /// BASIC's stack pointer, if ERR_SP points to the address of an error handler instead.
    pub stack_apart: Option<u16>,
}

/// Its times are in T-states from the present.
#[derive(Deserialize)]
pub struct Ula {
    /// The last whole frame and the one being drawn, each 224 lines of 36 bytes.
    pub finished: Bytes,
    pub drawing: Bytes,
    pub line: u16,
    pub since_line_start: u64,
    pub is_at_60_hz: bool,
    pub to_next_pulse: i64,
    pub since_sync: Option<u64>,
    pub row: u8,
    pub makes_nmis: bool,
    pub is_nmi_due: bool,
    pub is_int_due: bool,
    pub is_halted: bool,
    pub usual_margins: u8,
    pub driver: Driver,
}

/// What runs under the ULA.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Driver {
    Rom {
        crc32: u32,
        /// A line that is waiting for the editor.
        typed: Option<Bytes>,
        is_at_input: bool,
    },
    /// A program with its own display routine, and the work that it has left in this margin.
    Margin { lines: u8, work_left: i64 },
    /// The same with the NMIs off.
    Unbroken,
    /// That routine, until SP is back at `stack`. The program has done the work `ahead` already.
    Routine { stack: u16, ahead: u64 },
}
