//! Checks a snapshot, which may come from anywhere, and only then gives it to the machine.

use super::calls::{calls, destination};
use super::ula::{self, ROOM_FOR_THE_PAST};
use super::{PAIRS, Snapshot, v3};
use crate::basic::Workspace;
use crate::clock::Clock;
use crate::hardware::{Hz, LOW_RAM, Ram};
use crate::keyboard::{Keyboard, Keys};
use crate::machine::{Activity, Zx81};
use crate::memory::COMMAND;
use crate::status::{Report, Status, Usage};
use recomp81_basic::system::{RAM, VERSN};
use recomp81_engine::Machine;
use recomp81_z80::Registers;

/// Centuries of time and years of unbroken work, with room left for the clock's arithmetic.
const MOST_COUNTED: u64 = 1 << 58;
pub(super) const MOST_WORK: u64 = 1 << 47;
/// Far more than any line costs.
const MOST_COST: u32 = 1 << 24;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    #[error("the state needs --rom, with the ROM whose CRC-32 is {crc32:08x}")]
    NeedsRom { crc32: u32 },
    #[error("the state was saved without --rom")]
    NeedsNoRom,
    #[error("the state is of a program that could not go on")]
    Stuck,
    #[error("the state is damaged: its {0} is impossible")]
    Damaged(&'static str),
}

pub(super) type Checked<T> = Result<T, RestoreError>;

pub(super) fn require(is_possible: bool, part: &'static str) -> Checked<()> {
    is_possible.then_some(()).ok_or(RestoreError::Damaged(part))
}

impl Zx81 {
    /// Goes to the moment of `snapshot` and fits its hardware, or changes nothing. The keys are then as
    /// they were at that moment, until the host says otherwise, and [`usage`](Self::usage) counts afresh.
    pub(crate) fn go_to_state(
        &mut self,
        Snapshot { state }: &Snapshot,
    ) -> Result<(), RestoreError> {
        let (ram, hz) = hardware(state)?;
        let saved = state.tape.as_ref().map(|tape| tape.0.clone());
        let longest_tape = usize::from(ram.top() - VERSN);
        require(
            saved.as_ref().is_none_or(|tape| tape.len() <= longest_tape),
            "tape",
        )?;
        require(state.lines_started < MOST_COUNTED, "count of lines")?;
        let clock = clock(&state.clock, hz)?;
        let work = clock.work + state.clock.work;
        let ula = state
            .ula
            .as_ref()
            .map(|ula| ula::ula(ula, work))
            .transpose()?;
        require(ula.is_none() || !clock.is_slow, "pace")?;
        let mut activity = activity(&state.activity)?;
        let cpu = registers(&state.processor)?;
        let keyboard = keyboard(&state.keyboard)?;

        match (&state.firmware, &mut self.socket) {
            (v3::Firmware::Native(_), Some(_)) => return Err(RestoreError::NeedsNoRom),
            (v3::Firmware::Native(native), None) => {
                require(native.command.0.len() <= COMMAND.len(), "command")?;
                require(native.cost_when_true < MOST_COST, "running line")?;
                require(native.own_display.is_some() == ula.is_some(), "display")?;
                let own_display = native.own_display.as_ref();
                let turn = own_display
                    .map(|own| ula::turn(&own.turn, work))
                    .transpose()?;
                self.calls = calls(&native.calls, ram.top())?;
                self.own_display = turn;
                self.usual_margins = own_display.map_or(0, |own| own.usual_margins);
                self.memory.set_command(&native.command.0);
                self.workspace = Workspace::default();
                self.workspace.reserved = native.reserved_bytes;
                self.cost_when_true = native.cost_when_true;
                (self.stack_apart, self.last_place) = (native.stack_apart, native.last_place);
            }
            (v3::Firmware::Rom(rom), Some(socket))
                if rom.crc32 == crc32fast::hash(&socket.rom.0) =>
            {
                require(
                    matches!(activity, Activity::Running | Activity::Ended(_)),
                    "activity",
                )?;
                require(ula.is_some(), "display")?;
                socket.typed = rom.typed.clone().map(|typed| typed.0);
                if rom.is_at_input {
                    activity = Activity::Prompting;
                }
            }
            (&v3::Firmware::Rom(v3::Rom { crc32, .. }), _) => {
                return Err(RestoreError::NeedsRom { crc32 });
            }
        }

        self.memory.refit(ram, state.memory.low_ram.is_some());
        self.memory.set_bytes(RAM, &state.memory.ram.0);
        if let Some(low_ram) = &state.memory.low_ram {
            self.memory.set_bytes(LOW_RAM.start, &low_ram.0);
        }
        self.saved = saved;
        (self.clock, self.meter.work) = (clock, work);
        self.next_frame = state.clock.next_frame;
        (self.activity, self.lines_started) = (activity, state.lines_started);
        (self.cpu, self.keyboard) = (cpu, keyboard);
        (self.usage, self.engine.1, self.until) = (Usage::default(), self.now(), self.now());
        *self.ula = ula.unwrap_or_default();

        self.variables.forget_all();
        self.index_lines();
        self.check_code(0, u16::MAX);
        if let Some(recorder) = &mut self.recorder {
            recorder.lose_track();
        }
        Ok(())
    }
}

fn hardware(
    v3::State {
        hardware, memory, ..
    }: &v3::State,
) -> Checked<(Ram, Hz)> {
    let ram = format!("{}k", hardware.ram).parse::<Ram>().ok();
    let ram = ram.filter(|ram| usize::from(ram.bytes()) == memory.ram.0.len());
    let hz = hardware.hz.to_string().parse::<Hz>().ok();
    let low_ram = memory.low_ram.as_ref();
    require(
        low_ram.is_none_or(|bytes| bytes.0.len() == LOW_RAM.len()),
        "low RAM",
    )?;
    ram.zip(hz).ok_or(RestoreError::Damaged("hardware"))
}

fn clock(stored: &v3::Clock, hz: Hz) -> Checked<Clock> {
    require(
        stored.since < MOST_COUNTED && stored.work < MOST_WORK,
        "time",
    )?;
    let clock = Clock {
        time: stored.since,
        work: ROOM_FOR_THE_PAST,
        is_slow: stored.is_slow,
        hz,
    };
    require(
        stored.next_frame <= clock.time_at(clock.work + stored.work) + clock.slow_frame(),
        "next frame",
    )?;
    Ok(clock)
}

fn activity(stored: &v3::Activity) -> Checked<Activity> {
    Ok(match *stored {
        v3::Activity::Running => Activity::Running,
        v3::Activity::Pause { is_endless } => Activity::Pausing { is_endless },
        v3::Activity::Input(ref place) => Activity::Asking(destination(place)?),
        v3::Activity::Statement(address) => Activity::Entering(address),
        v3::Activity::Command => Activity::Commanded,
        v3::Activity::Report {
            err_nr,
            line,
            is_showing,
        } => Activity::Ended(Status::Report(Report {
            err_nr,
            line,
            is_showing,
        })),
        v3::Activity::Stuck => return Err(RestoreError::Stuck),
    })
}

fn registers(stored: &v3::Processor) -> Checked<Registers> {
    require(stored.interrupt_mode <= 2, "interrupt mode")?;
    let mut cpu = Registers::default();
    for (pair, value) in PAIRS.into_iter().zip(stored.pairs) {
        cpu.set_pair(pair, value);
    }
    cpu.set_pc(stored.pc);
    cpu.set_r(stored.r);
    (cpu.shadows, cpu.i, cpu.memptr) = (stored.shadows, stored.i, stored.memptr);
    (cpu.interrupts_enabled, cpu.interrupt_mode) = (stored.iff, stored.interrupt_mode);
    Ok(cpu)
}

fn keyboard(stored: &v3::Keyboard) -> Checked<Keyboard> {
    let keys = |bits| require(bits < Keys::STOPS_BASIC << 1, "set of keys").map(|()| Keys(bits));
    let script = stored
        .script
        .iter()
        .map(|&(bits, times)| Ok((keys(bits)?, times)));
    let mut keyboard = Keyboard::new(script.collect::<Checked<_>>()?);
    keyboard.held = keys(stored.held)?;
    for &(time, bits) in &stored.changes {
        keyboard.hold(time, keys(bits)?);
    }
    Ok(keyboard)
}
