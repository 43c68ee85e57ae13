//! Snapshots: all that a machine needs to go on, without its translation, caches and limits.

mod calls;
mod migrate;
mod restore;
mod ula;
mod v1;
mod v2;
mod v3;

pub use restore::RestoreError;

use crate::machine::{Activity, Zx81};
use crate::status::Status;
use calls::{stored_call, stored_place};
use migrate::AnyVersion;
use recomp81_z80::Pair::{self, *};
use serde::{Deserialize, Serialize};
use v3::Bytes;

const PAIRS: [Pair; 7] = [AF, BC, DE, HL, IX, IY, SP];

/// A machine at one moment. Its serialised form has a version, and later releases read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "AnyVersion")]
pub struct Snapshot {
    #[serde(rename = "zx81-v3")]
    state: v3::State,
}

impl From<AnyVersion> for Snapshot {
    fn from(stored: AnyVersion) -> Self {
        let state = stored.latest();
        Self { state }
    }
}

impl Zx81 {
    pub(crate) fn store_state(&self) -> Snapshot {
        let state = self.stored_state();
        Snapshot { state }
    }

    fn stored_firmware(&self) -> v3::Firmware {
        match &self.socket {
            Some(socket) => v3::Firmware::Rom(v3::Rom {
                crc32: crc32fast::hash(&socket.rom.0),
                typed: socket.typed.clone().map(Bytes),
                is_at_input: matches!(self.activity, Activity::Prompting),
            }),
            None => v3::Firmware::Native(v3::Native {
                command: Bytes(self.memory.command().to_vec()),
                cost_when_true: self.cost_when_true,
                reserved_bytes: self.workspace.reserved,
                stack_apart: self.stack_apart,
                calls: self.calls.iter().map(stored_call).collect(),
                last_place: self.last_place,
                own_display: self.stored_own_display(),
            }),
        }
    }

    fn stored_state(&self) -> v3::State {
        let (cpu, keyboard) = (&self.cpu, &self.keyboard);
        v3::State {
            hardware: v3::Hardware {
                ram: self.ram().len() / 1024,
                hz: self.clock.hz.frames(),
            },
            memory: v3::Memory {
                ram: Bytes(self.ram().to_vec()),
                low_ram: self.low_ram().map(|bytes| Bytes(bytes.to_vec())),
            },
            ula: self.stored_ula(),
            firmware: self.stored_firmware(),
            tape: self.saved.clone().map(Bytes),
            activity: stored_activity(&self.activity),
            clock: v3::Clock {
                since: self.clock.time,
                work: self.meter.work - self.clock.work,
                is_slow: self.clock.is_slow,
                next_frame: self.next_frame,
            },
            lines_started: self.lines_started,
            processor: v3::Processor {
                pairs: PAIRS.map(|pair| cpu.pair(pair)),
                shadows: cpu.shadows,
                pc: cpu.pc(),
                i: cpu.i,
                r: cpu.r(),
                memptr: cpu.memptr,
                iff: cpu.interrupts_enabled,
                interrupt_mode: cpu.interrupt_mode,
            },
            keyboard: v3::Keyboard {
                held: keyboard.held.0,
                changes: keyboard
                    .changes
                    .iter()
                    .map(|&(time, keys)| (time, keys.0))
                    .collect(),
                script: keyboard
                    .script
                    .iter()
                    .map(|&(keys, times)| (keys.0, times))
                    .collect(),
            },
        }
    }
}

fn stored_activity(activity: &Activity) -> v3::Activity {
    match *activity {
        Activity::Running | Activity::Prompting | Activity::Ended(Status::LineLimit) => {
            v3::Activity::Running
        }
        Activity::Pausing { is_endless } => v3::Activity::Pause { is_endless },
        Activity::Asking(ref destination) => v3::Activity::Input(stored_place(destination)),
        Activity::Entering(address) => v3::Activity::Statement(address),
        Activity::Commanded => v3::Activity::Command,
        Activity::Ended(Status::Report(report)) => v3::Activity::Report {
            err_nr: report.err_nr,
            line: report.line,
            is_showing: report.is_showing,
        },
        Activity::Ended(_) => v3::Activity::Stuck,
    }
}
