//! Snapshots: all that a machine needs to go on, without its translation, caches and limits.
//!
//! A snapshot may come from anywhere, so all of it is checked before any is given to the machine.

mod calls;
mod migrate;
mod native;
mod v1;
mod v2;
mod v3;

pub(crate) use native::of_native;

use crate::host::{HostSide, InkeyScript, Position};
use crate::real_rom::{Phase, RealRom};
use crate::status::{Report, Status};
use migrate::AnyVersion;
use recomp81_basic::system::VERSN;
use recomp81_engine::hooks::HookState;
use recomp81_sinclair::stored::{Bytes, Damaged, MOST_COUNTED, require};
use recomp81_sinclair::{CheckedState, Hardware, Keys};
use serde::{Deserialize, Serialize};

/// A machine at one moment. Its serialised form has a version, and later releases read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "AnyVersion")]
pub struct Snapshot {
    #[serde(rename = "zx81-v3")]
    state: v3::State,
}

impl AsMut<HookState> for Snapshot {
    fn as_mut(&mut self) -> &mut HookState {
        &mut self.state.hooks
    }
}

impl From<AnyVersion> for Snapshot {
    fn from(stored: AnyVersion) -> Self {
        let state = stored.latest();
        Self { state }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    #[error("the state needs --rom, with the ROM whose CRC-32 is {crc32:08x}")]
    NeedsRom { crc32: u32 },
    #[error("the state was saved without --rom")]
    NeedsNoRom,
    #[error("the state is of a program that could not go on")]
    Stuck,
    #[error(transparent)]
    Damaged(#[from] Damaged),
}

pub(crate) fn of_rom(machine: &RealRom) -> Snapshot {
    let (typed, activity) = match machine.phase() {
        Phase::Typing(codes) => (Some(Bytes(codes.clone())), v3::Activity::Running),
        Phase::Running | Phase::AtInput => (None, v3::Activity::Running),
        &Phase::Ended(status) => (None, stored_ending(status)),
    };
    let firmware = v3::Firmware::Rom(v3::Rom {
        crc32: machine.crc32(),
        typed,
        is_at_input: matches!(machine.phase(), Phase::AtInput),
    });
    Snapshot::of(machine.parts(), activity, firmware)
}

impl Snapshot {
    fn of(
        (hw, host): (&Hardware, &HostSide),
        activity: v3::Activity,
        firmware: v3::Firmware,
    ) -> Self {
        let script = host.inkey_script.entries();
        let state = v3::State {
            hardware: hw.stored(),
            tape: host.cassette.saved().map(|image| Bytes(image.to_vec())),
            inkey_script: script
                .map(|(keys, times)| (keys.to_bits(), times))
                .collect(),
            lines_started: host.lines.started(),
            activity,
            firmware,
            hooks: HookState::default(),
            last_file: host.cassette.last_file(),
            cassette: host.cassette.position().map(|at| v3::Cassette {
                part: at.part,
                is_past_saved_game: at.is_past_saved_game,
            }),
        };
        Self { state }
    }

    pub(crate) fn restore_rom(&self, machine: &mut RealRom) -> Result<(), RestoreError> {
        let rom = match self.state.firmware {
            v3::Firmware::Rom(ref rom) if rom.crc32 == machine.crc32() => rom,
            v3::Firmware::Rom(v3::Rom { crc32, .. }) => {
                return Err(RestoreError::NeedsRom { crc32 });
            }
            v3::Firmware::Native(_) => return Err(RestoreError::NeedsNoRom),
        };
        let common = Common::check(&self.state)?;
        require(self.state.hardware.ula.is_some(), "display")?;
        let is_native_only = matches!(
            self.state.activity,
            v3::Activity::Pause { .. }
                | v3::Activity::Input(_)
                | v3::Activity::Statement(_)
                | v3::Activity::Command
        );
        require(!is_native_only, "activity")?;
        let phase = match (ending(&self.state.activity)?, &rom.typed) {
            (Some(status), _) => Phase::Ended(status),
            (None, Some(Bytes(codes))) => Phase::Typing(codes.clone()),
            (None, None) if rom.is_at_input => Phase::AtInput,
            (None, None) => Phase::Running,
        };
        common.restore(machine.parts_mut());
        machine.set_phase(phase);
        Ok(())
    }
}

/// The parts of a state that both firmwares have, once they have been checked.
struct Common<'a> {
    state: &'a v3::State,
    hardware: CheckedState<'a>,
    inkey_script: InkeyScript,
}

impl<'a> Common<'a> {
    fn check(state: &'a v3::State) -> Result<Self, Damaged> {
        let hardware = CheckedState::of(&state.hardware)?;
        let longest_tape = usize::from(hardware.ram().top() - VERSN);
        let tape = state.tape.as_ref();
        require(tape.is_none_or(|tape| tape.0.len() <= longest_tape), "tape")?;
        require(state.lines_started < MOST_COUNTED, "count of lines")?;
        let entry = |&(bits, times)| Ok((Keys::from_bits(bits)?, times));
        let inkey_script = state
            .inkey_script
            .iter()
            .map(entry)
            .collect::<Result<_, _>>()?;
        Ok(Self {
            state,
            hardware,
            inkey_script,
        })
    }

    fn restore(self, (hw, host): (&mut Hardware, &mut HostSide)) {
        hw.restore(self.hardware);
        host.cassette
            .set_saved(self.state.tape.clone().map(|tape| tape.0));
        let position = self.state.cassette.map(|at| Position {
            part: at.part,
            is_past_saved_game: at.is_past_saved_game,
        });
        host.cassette.restore_position(position, &hw.memory);
        host.cassette.set_last_file(self.state.last_file.clone());
        host.inkey_script = self.inkey_script;
        host.lines.set_started(self.state.lines_started);
        host.accounts.start_afresh(hw.clock.now());
        if let Some(recorder) = &mut host.recorder {
            recorder.lose_track();
        }
    }
}

/// A limit is the host's, so a machine that has reached one is stored as running.
fn stored_ending(status: Status) -> v3::Activity {
    match status {
        Status::Report(report) => v3::Activity::Report {
            err_nr: report.err_nr,
            line: report.line,
            is_showing: report.is_showing,
        },
        Status::Stuck(_) => v3::Activity::Stuck,
        Status::Running | Status::Input(_) | Status::LineLimit => v3::Activity::Running,
    }
}

/// How the program had ended, if it had.
fn ending(stored: &v3::Activity) -> Result<Option<Status>, RestoreError> {
    match *stored {
        v3::Activity::Report {
            err_nr,
            line,
            is_showing,
        } => Ok(Some(Status::Report(Report {
            err_nr,
            line,
            is_showing,
        }))),
        v3::Activity::Stuck => Err(RestoreError::Stuck),
        _ => Ok(None),
    }
}
