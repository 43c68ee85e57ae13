//! Checks a snapshot, which may come from anywhere, and only then gives it to the machine.

use super::ula::ROOM_FOR_THE_PAST;
use super::{PAIRS, Snapshot, Versioned, v1, v2};
use crate::basic::{Destination, Letter, TextTarget, Workspace};
use crate::clock::Clock;
use crate::hardware::{Hz, LOW_RAM, Ram};
use crate::keyboard::{Keyboard, Keys};
use crate::machine::{Activity, Zx81};
use crate::machine_code::Call;
use crate::memory::{COMMAND, SCRATCH};
use crate::status::{Report, Status, Usage};
use recomp81_basic::syntax::Detour;
use recomp81_basic::system::{RAM, VERSN};
use recomp81_z80::Registers;

/// Centuries of time and years of unbroken work, with room left for the clock's arithmetic.
const MOST_COUNTED: u64 = 1 << 58;
pub(super) const MOST_WORK: u64 = 1 << 47;
/// Far more than any line costs.
const MOST_COST: u32 = 1 << 24;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    #[error("the state has {bytes} bytes of RAM, and this machine has {fitted}")]
    OtherRam { bytes: usize, fitted: usize },
    #[error("the state needs --low-ram")]
    NeedsLowRam,
    #[error("the state needs --no-low-ram")]
    NeedsNoLowRam,
    #[error("the state needs --hz {0}")]
    OtherHz(Hz),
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
    /// Goes to the moment of `snapshot`, or changes nothing. The keys are then as they were at that
    /// moment, until the host says otherwise, and [`usage`](Self::usage) counts afresh.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), RestoreError> {
        let (state, more) = match &snapshot.0 {
            Versioned::V1(state) => (state, &v2::More::default()),
            Versioned::V2(state) => (&state.machine, &state.more),
        };
        self.check_hardware(state, more)?;
        let saved = state.tape.as_ref().map(|tape| tape.0.clone());
        let longest_tape = usize::from(self.memory.top() - VERSN);
        require(
            saved.as_ref().is_none_or(|tape| tape.len() <= longest_tape),
            "tape",
        )?;
        require(state.command.0.len() <= COMMAND.len(), "command")?;
        require(state.lines_started < MOST_COUNTED, "count of lines")?;
        let clock = clock(&state.clock, self.clock.hz)?;
        let work = clock.work + state.clock.work;
        let now = clock.time_at(work);
        let ula = self.check_ula(more.ula.as_ref(), work)?;
        require(ula.is_none() || !clock.is_slow, "pace")?;
        let activity = activity(&state.activity)?;
        let is_native =
            state.call.is_some() || !matches!(activity, Activity::Running | Activity::Ended(_));
        require(self.socket.is_none() || !is_native, "activity")?;
        let workspace = workspace(&state.line)?;
        let assigning = state.line.assigning.as_ref().map(destination).transpose()?;
        let cpu = registers(&state.processor)?;
        let call = state
            .call
            .as_ref()
            .map(|stored| call(stored, now, self.memory.top()))
            .transpose()?;
        let keyboard = keyboard(&state.keyboard)?;

        self.memory.erase();
        self.memory.set_bytes(RAM, &state.ram.0);
        if let Some(low_ram) = &more.low_ram {
            self.memory.set_bytes(LOW_RAM.start, &low_ram.0);
        }
        self.memory.set_command(&state.command.0);
        self.saved = saved;
        (self.clock, self.meter.work) = (clock, work);
        self.next_frame = state.clock.next_frame;
        (self.activity, self.lines_started) = (activity, state.lines_started);
        (self.workspace, self.assigning) = (workspace, assigning);
        self.cost_when_true = state.line.cost_when_true;
        (self.cpu, self.call, self.keyboard) = (cpu, call, keyboard);
        (self.usage, self.engine.1, self.until) = (Usage::default(), now, now);
        self.restore_ula(ula);
        let detours = more.detours.iter().map(|&(call, to)| Detour { call, to });
        (self.detours, self.stack_apart) = (detours.collect(), more.stack_apart);

        self.variables.forget_all();
        self.index_lines();
        self.check_code(0, u16::MAX);
        if let Some(recorder) = &mut self.recorder {
            recorder.lose_track();
        }
        Ok(())
    }

    fn check_hardware(&self, state: &v1::State, more: &v2::More) -> Checked<()> {
        let (bytes, fitted) = (state.ram.0.len(), self.ram().len());
        if bytes != fitted {
            return Err(RestoreError::OtherRam { bytes, fitted });
        }
        let hz = if more.is_at_60_hz {
            Hz::Sixty
        } else {
            Hz::Fifty
        };
        if hz != self.clock.hz {
            return Err(RestoreError::OtherHz(hz));
        }
        match (&more.low_ram, self.low_ram()) {
            (Some(stored), Some(fitted)) => require(stored.0.len() == fitted.len(), "low RAM"),
            (Some(_), None) => Err(RestoreError::NeedsLowRam),
            (None, Some(_)) => Err(RestoreError::NeedsNoLowRam),
            (None, None) => Ok(()),
        }
    }
}

fn clock(stored: &v1::Clock, hz: Hz) -> Checked<Clock> {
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

fn activity(stored: &v1::Activity) -> Checked<Activity> {
    Ok(match *stored {
        v1::Activity::Running => Activity::Running,
        v1::Activity::Pause { is_endless } => Activity::Pausing { is_endless },
        v1::Activity::Input(ref place) => Activity::Asking(destination(place)?),
        v1::Activity::Statement(address) => Activity::Entering(address),
        v1::Activity::Command => Activity::Commanded,
        v1::Activity::Report {
            err_nr,
            line,
            is_showing,
        } => Activity::Ended(Status::Report(Report {
            err_nr,
            line,
            is_showing,
        })),
        v1::Activity::Stuck => return Err(RestoreError::Stuck),
    })
}

fn destination(stored: &v1::Place) -> Checked<Destination> {
    Ok(match *stored {
        v1::Place::Variable(ref name) => {
            let is_in_name = |letter| matches!(letter, 'A'..='Z' | '0'..='9' | ' ');
            let is_name = name.starts_with(char::is_alphabetic) && name.chars().all(is_in_name);
            require(is_name && name.len() <= u16::MAX.into(), "variable's name")?;
            Destination::Variable(name.clone())
        }
        v1::Place::Element { offset } => Destination::Element(offset),
        v1::Place::String { letter, old_offset } => {
            require(letter.is_ascii_uppercase(), "string's name")?;
            Destination::Text(TextTarget::Whole {
                letter: Letter::new(letter),
                old: old_offset,
            })
        }
        v1::Place::Slice { offset, length } => {
            Destination::Text(TextTarget::Part { offset, length })
        }
    })
}

fn workspace(stored: &v1::Line) -> Checked<Workspace> {
    let fits = (stored.string_bytes as usize) < SCRATCH.len();
    require(fits && stored.cost_when_true < MOST_COST, "running line")?;
    Ok(Workspace {
        used: stored.string_bytes,
        reserved: stored.reserved_bytes,
        calls: stored.calls,
        waiting: stored.waiting_operands,
    })
}

fn registers(stored: &v1::Processor) -> Checked<Registers> {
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

fn call(stored: &v1::Call, now: u64, top: u16) -> Checked<Call> {
    let is_possible = stored.line_address < top.max(Ram::K16.top()) && stored.started <= now;
    require(is_possible, "call to machine code")?;
    Ok(Call {
        line: stored.line_address,
        ordinal: stored.ordinal,
        is_in_line: stored.is_in_line,
        started: stored.started,
        last_place: stored.last_place,
        ending: None,
    })
}

fn keyboard(stored: &v1::Keyboard) -> Checked<Keyboard> {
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
