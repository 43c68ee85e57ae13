//! Snapshots: all that a machine needs to go on, without its translation, caches and limits.

mod restore;
mod ula;
mod v1;
mod v2;

pub use restore::RestoreError;

use crate::basic::{Destination, TextTarget};
use crate::hardware::Hz;
use crate::machine::{Activity, Zx81};
use crate::status::Status;
use recomp81_basic::code;
use recomp81_z80::Pair::{self, *};
use serde::{Deserialize, Serialize};

const PAIRS: [Pair; 7] = [AF, BC, DE, HL, IX, IY, SP];

/// A machine at one moment. Its serialised form has a version, and later releases read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot(Versioned);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Versioned {
    #[serde(rename = "zx81-v1")]
    V1(v1::State),
    #[serde(rename = "zx81-v2")]
    V2(v2::State),
}

impl Zx81 {
    pub fn snapshot(&self) -> Snapshot {
        let machine = self.stored_machine();
        let more = v2::More {
            ula: self.stored_ula(),
            low_ram: self.low_ram().map(|bytes| v1::Bytes(bytes.to_vec())),
            is_at_60_hz: self.clock.hz == Hz::Sixty,
            stack_apart: self.stack_apart,
            detours: (self.detours.iter().filter(|_| self.call.is_some()))
                .map(|detour| (detour.call, detour.to))
                .collect(),
        };
        Snapshot(match more == v2::More::default() {
            true => Versioned::V1(machine),
            false => Versioned::V2(v2::State { machine, more }),
        })
    }

    fn stored_machine(&self) -> v1::State {
        let (cpu, keyboard) = (&self.cpu, &self.keyboard);
        v1::State {
            ram: v1::Bytes(self.ram().to_vec()),
            tape: self.saved.clone().map(v1::Bytes),
            command: v1::Bytes(self.memory.command().to_vec()),
            activity: stored_activity(&self.activity),
            clock: v1::Clock {
                since: self.clock.time,
                work: self.meter.work - self.clock.work,
                is_slow: self.clock.is_slow,
                next_frame: self.next_frame,
            },
            lines_started: self.lines_started,
            line: v1::Line {
                cost_when_true: self.cost_when_true,
                string_bytes: self.workspace.used,
                reserved_bytes: self.workspace.reserved,
                calls: self.workspace.calls,
                waiting_operands: self.workspace.waiting,
                assigning: self.assigning.as_ref().map(stored_place),
            },
            processor: v1::Processor {
                pairs: PAIRS.map(|pair| cpu.pair(pair)),
                shadows: cpu.shadows,
                pc: cpu.pc(),
                i: cpu.i,
                r: cpu.r(),
                memptr: cpu.memptr,
                iff: cpu.interrupts_enabled,
                interrupt_mode: cpu.interrupt_mode,
            },
            call: self.call.map(|call| v1::Call {
                line_address: call.line,
                ordinal: call.ordinal,
                is_in_line: call.is_in_line,
                started: call.started,
                last_place: call.last_place,
            }),
            keyboard: v1::Keyboard {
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

fn stored_activity(activity: &Activity) -> v1::Activity {
    match *activity {
        Activity::Running | Activity::Prompting | Activity::Ended(Status::LineLimit) => {
            v1::Activity::Running
        }
        Activity::Pausing { is_endless } => v1::Activity::Pause { is_endless },
        Activity::Asking(ref destination) => v1::Activity::Input(stored_place(destination)),
        Activity::Entering(address) => v1::Activity::Statement(address),
        Activity::Commanded => v1::Activity::Command,
        Activity::Ended(Status::Report(report)) => v1::Activity::Report {
            err_nr: report.err_nr,
            line: report.line,
            is_showing: report.is_showing,
        },
        Activity::Ended(_) => v1::Activity::Stuck,
    }
}

fn stored_place(destination: &Destination) -> v1::Place {
    match *destination {
        Destination::Variable(ref name) => v1::Place::Variable(name.clone()),
        Destination::Element(offset) => v1::Place::Element { offset },
        Destination::Text(TextTarget::Whole { letter, old }) => v1::Place::String {
            letter: char::from(letter.code() - code::A + b'A'),
            old_offset: old,
        },
        Destination::Text(TextTarget::Part { offset, length }) => {
            v1::Place::Slice { offset, length }
        }
    }
}
