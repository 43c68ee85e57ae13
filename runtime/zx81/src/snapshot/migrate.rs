//! Brings each older stored form up to the next. It knows nothing of the live machine.

use super::{v1, v2, v3};
use recomp81_sinclair::stored;
use serde::Deserialize;

#[derive(Deserialize)]
pub enum AnyVersion {
    #[serde(rename = "zx81-v1")]
    V1(v1::State),
    #[serde(rename = "zx81-v2")]
    V2(v2::State),
    #[serde(rename = "zx81-v3")]
    V3(Box<v3::State>),
}

impl AnyVersion {
    pub fn latest(self) -> v3::State {
        match self {
            Self::V1(machine) => {
                let more = v2::More::default();
                Self::V2(v2::State { machine, more }).latest()
            }
            Self::V2(state) => from_v2(state),
            Self::V3(state) => *state,
        }
    }
}

fn from_v2(v2::State { machine, more }: v2::State) -> v3::State {
    v3::State {
        firmware: firmware(&machine, &more),
        hooks: Default::default(),
        cassette: None,
        last_file: None,
        hardware: stored::Hardware {
            ram: machine.ram,
            low_ram: more.low_ram,
            processor: machine.processor,
            clock: stored::Clock {
                is_at_60_hz: more.is_at_60_hz,
                since: machine.clock.since,
                work: machine.clock.work,
                is_slow: machine.clock.is_slow,
            },
            keyboard: stored::Keyboard {
                held: machine.keyboard.held,
                changes: machine.keyboard.changes,
            },
            ula: more.ula.map(ula),
            sound: None,
            boards: None,
        },
        tape: machine.tape,
        inkey_script: machine.keyboard.script,
        lines_started: machine.lines_started,
        activity: machine.activity,
    }
}

fn ula(old: v2::Ula) -> stored::Ula {
    stored::Ula {
        television: stored::Television {
            finished: old.finished,
            drawing: old.drawing,
            finished_colours: None,
            drawing_colours: None,
            line: old.line,
            since_line_start: old.since_line_start,
            is_at_60_hz: old.is_at_60_hz,
        },
        to_next_pulse: old.to_next_pulse,
        since_sync: old.since_sync,
        row: old.row,
        makes_nmis: old.makes_nmis,
        is_nmi_due: old.is_nmi_due,
        is_int_due: old.is_int_due,
        is_halted: old.is_halted,
    }
}

fn firmware(machine: &v1::State, more: &v2::More) -> v3::Firmware {
    let turn = match more.ula.as_ref().map(|ula| ula.driver.clone()) {
        Some(v2::Driver::Rom {
            crc32,
            typed,
            is_at_input,
        }) => {
            return v3::Firmware::Rom(v3::Rom {
                crc32,
                typed,
                is_at_input,
            });
        }
        Some(v2::Driver::Margin { lines, work_left }) => {
            Some(v3::Turn::Margin { lines, work_left })
        }
        Some(v2::Driver::Unbroken) => Some(v3::Turn::Unbroken),
        Some(v2::Driver::Routine { stack, ahead }) => Some(v3::Turn::Routine { stack, ahead }),
        None => None,
    };
    let own_display = turn
        .zip(more.ula.as_ref())
        .map(|(turn, ula)| v3::OwnDisplay {
            turn,
            usual_margins: ula.usual_margins,
        });
    v3::Firmware::Native(v3::Native {
        next_frame: machine.clock.next_frame,
        command: machine.command.clone(),
        cost_when_true: machine.line.cost_when_true,
        reserved_bytes: machine.line.reserved_bytes,
        stack_apart: more.stack_apart,
        calls: Vec::from_iter(
            machine
                .call
                .iter()
                .map(|old| call(old, &machine.line, more)),
        ),
        last_place: machine.call.as_ref().map_or(0, |call| call.last_place),
        own_display,
    })
}

/// The only call that was stored and not in a line was to an error handler.
fn call(old: &v1::Call, line: &v1::Line, more: &v2::More) -> v3::Call {
    let detours = more.detours.iter().map(|&(call, to)| (call.into(), to));
    let in_line = v3::Caller::Line {
        address: old.line_address,
        codes: v1::Bytes(Vec::new()),
        detours: detours.collect(),
    };
    v3::Call {
        caller: if old.is_in_line {
            in_line
        } else {
            v3::Caller::Nobody
        },
        site: v3::Site::Usr(old.ordinal.into()),
        assigning: line.assigning.clone(),
        references: Vec::new(),
        vals: Vec::new(),
    }
}
