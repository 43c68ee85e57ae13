//! Our firmware to and from its stored form.

use super::calls::{calls, destination, stored_call, stored_place};
use super::{Common, RestoreError, Snapshot, ending, stored_ending, v3};
use crate::basic::{Activity, LONGEST_COMMAND, Progress};
use crate::display::{Display, Turn};
use crate::native::Native;
use recomp81_sinclair::Clock;
use recomp81_sinclair::stored::{Bytes, Damaged, MOST_WORK, require};

/// Far more than any line costs.
const MOST_COST: u32 = 1 << 24;

pub(crate) fn of_native(machine: &Native) -> Snapshot {
    let progress = machine.basic().progress();
    let (display, work) = (progress.display, machine.basic().hw.clock.work());
    let firmware = v3::Firmware::Native(v3::Native {
        next_frame: display.next_frame(),
        own_display: display.turn().map(|turn| v3::OwnDisplay {
            turn: stored_turn(turn, work),
            usual_margins: display.usual_margins(),
        }),
        command: Bytes(progress.command),
        cost_when_true: progress.cost_when_true,
        reserved_bytes: progress.reserved_bytes,
        stack_apart: progress.stack_apart,
        calls: progress.calls.iter().map(stored_call).collect(),
        last_place: machine.processor().last_place(),
    });
    let activity = stored_activity(&progress.activity);
    let mut snapshot = Snapshot::of(machine.parts(), activity, firmware);
    snapshot.state.hooks = machine.processor().hook_state();
    snapshot
}

impl Snapshot {
    pub(crate) fn restore_native(&self, machine: &mut Native) -> Result<(), RestoreError> {
        let stored = match self.state.firmware {
            v3::Firmware::Native(ref stored) => stored,
            v3::Firmware::Rom(v3::Rom { crc32, .. }) => {
                return Err(RestoreError::NeedsRom { crc32 });
            }
        };
        let common = Common::check(&self.state)?;
        require(stored.command.0.len() <= LONGEST_COMMAND, "command")?;
        require(stored.cost_when_true < MOST_COST, "running line")?;
        require(
            stored.own_display.is_some() == self.state.hardware.ula.is_some(),
            "display",
        )?;
        let progress = Progress {
            activity: activity(&self.state.activity)?,
            display: display(stored, common.hardware.clock())?,
            command: stored.command.0.clone(),
            cost_when_true: stored.cost_when_true,
            reserved_bytes: stored.reserved_bytes,
            stack_apart: stored.stack_apart,
            calls: calls(&stored.calls, common.hardware.ram().top())?,
        };
        common.restore(machine.parts_mut());
        machine.basic_mut().follow_cassette();
        machine.basic_mut().resume_from(progress);
        machine.processor_mut().set_last_place(stored.last_place);
        machine.processor_mut().restore_hooks(&self.state.hooks);
        Ok(())
    }
}

fn stored_activity(activity: &Activity) -> v3::Activity {
    match *activity {
        Activity::Running => v3::Activity::Running,
        Activity::Pausing { is_endless } => v3::Activity::Pause { is_endless },
        Activity::Asking(ref destination) => v3::Activity::Input(stored_place(destination)),
        Activity::Entering(address) => v3::Activity::Statement(address),
        Activity::Commanded => v3::Activity::Command,
        Activity::Ended(status) => stored_ending(status),
    }
}

fn activity(stored: &v3::Activity) -> Result<Activity, RestoreError> {
    Ok(match *stored {
        v3::Activity::Pause { is_endless } => Activity::Pausing { is_endless },
        v3::Activity::Input(ref place) => Activity::Asking(destination(place)?),
        v3::Activity::Statement(address) => Activity::Entering(address),
        v3::Activity::Command => Activity::Commanded,
        _ => ending(stored)?.map_or(Activity::Running, Activity::Ended),
    })
}

fn stored_turn(turn: Turn, work: u64) -> v3::Turn {
    match turn {
        Turn::Margin { lines, end } => v3::Turn::Margin {
            lines,
            work_left: end.wrapping_sub(work) as i64,
        },
        Turn::Unbroken => v3::Turn::Unbroken,
        Turn::Routine { stack, ahead } => v3::Turn::Routine { stack, ahead },
    }
}

fn display(stored: &v3::Native, clock: &Clock) -> Result<Display, Damaged> {
    require(
        stored.next_frame <= clock.now() + clock.slow_frame(),
        "next frame",
    )?;
    let own = |own: &v3::OwnDisplay| Ok((turn(&own.turn, clock.work())?, own.usual_margins));
    let own = stored.own_display.as_ref().map(own).transpose()?;
    Ok(Display::restored(stored.next_frame, own))
}

fn turn(stored: &v3::Turn, work: u64) -> Result<Turn, Damaged> {
    Ok(match *stored {
        v3::Turn::Margin { lines, work_left } => {
            require(lines > 0 && work_left.unsigned_abs() < MOST_WORK, "margin")?;
            let end = work.wrapping_add_signed(work_left);
            Turn::Margin { lines, end }
        }
        v3::Turn::Unbroken => Turn::Unbroken,
        v3::Turn::Routine { stack, ahead } => {
            require(ahead < MOST_WORK, "margin")?;
            Turn::Routine { stack, ahead }
        }
    })
}
