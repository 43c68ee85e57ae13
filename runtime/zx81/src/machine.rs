//! The state of the machine, and what the host may see of it.

use crate::basic::{Destination, Program, Returned, Unwinding, ValCache, Variables, Workspace};
use crate::clock::Clock;
use crate::deck::Deck;
use crate::dispatch::{Engine, Flow};
use crate::keyboard::Keyboard;
use crate::machine_code::Call;
use crate::memory::Memory;
use crate::observer::Observer;
use crate::own_display::Turn;
use crate::real_rom::Socket;
use crate::status::{MissingRomRead, Status, Usage};
use crate::survey::Survey;
use crate::ula::{Dots, Ula};
use crate::{Input, RestoreError, Snapshot, Step};
use recomp81_basic::cost::Meter;
use recomp81_basic::syntax::SyntaxError;
use recomp81_engine::{CodeMap, Hints, Machine, Recorder};
use recomp81_z80::{Registers, Routine};

/// A ZX81 with a program loaded. Its memory is the program's state; the rest is caches and clocks.
pub struct Zx81 {
    pub(crate) memory: Memory,
    pub(crate) activity: Activity,

    /// The processor's work so far, and the work at which the dispatcher wants control back.
    pub(crate) meter: Meter,
    pub(crate) deadline: u64,
    /// The time to which the host has asked the machine to run.
    pub(crate) until: u64,
    pub(crate) clock: Clock,
    pub(crate) next_frame: u64,
    /// It runs only with a program's own display routine, or with a ROM in the socket.
    pub(crate) ula: Box<Ula>,
    pub(crate) own_display: Option<Turn>,
    /// How many margins running have ended in the ROM's own routine.
    pub(crate) usual_margins: u8,
    pub(crate) socket: Option<Socket>,

    pub(crate) lines_started: u64,
    pub(crate) max_lines: u64,
    /// What the running line costs for each of its conditions that holds.
    pub(crate) cost_when_true: u32,
    /// How many subroutines are running as calls on the host's own stack.
    pub(crate) call_depth: u8,
    pub(crate) program: Program,
    pub(crate) variables: Variables,
    pub(crate) workspace: Workspace,
    pub(crate) val_cache: ValCache,
    /// How deep the expressions are of the VALs that are being evaluated.
    pub(crate) val_depth: usize,
    pub(crate) unwinding: Unwinding,

    pub(crate) cpu: Registers,
    /// Outermost first.
    pub(crate) calls: Vec<Call>,
    /// The last instruction interpreted, or the last place at which translated code was entered.
    pub(crate) last_place: u16,
    /// How the ROM routine that has just run wants the machine code to end.
    pub(crate) ending: Option<Flow>,
    /// For the routine that is being run again, after a USR in the text that it reads.
    pub(crate) returned: Option<Returned>,
    /// BASIC's stack pointer, while ERR_SP points to the address of a handler instead.
    pub(crate) stack_apart: Option<u16>,
    pub(crate) z80_depth: u8,
    pub(crate) code: CodeMap<Routine<Self>>,
    pub(crate) recorder: Option<Box<Recorder>>,
    pub(crate) observer: Option<Box<Observer>>,
    pub(crate) survey: Option<Box<Survey>>,

    /// Who has been running since when, and the totals before that.
    pub(crate) engine: (Engine, u64),
    pub(crate) usage: Usage,

    pub(crate) keyboard: Keyboard,
    pub(crate) printed: Option<Vec<Vec<u8>>>,
    /// What SAVE last wrote.
    pub(crate) saved: Option<Vec<u8>>,
    pub(crate) deck: Option<Box<dyn Deck>>,
    pub(crate) seed: Option<u16>,
    pub(crate) skips_endless_pauses: bool,
}

/// What the machine is doing between two lines.
#[derive(Clone, Debug)]
pub(crate) enum Activity {
    Running,
    Pausing {
        is_endless: bool,
    },
    Asking(Destination),
    /// A fitted ROM waits for the answer to an INPUT.
    Prompting,
    /// Machine code has asked for the statement at this address to be run.
    Entering(u16),
    /// A command has been typed, and is about to run.
    Commanded,
    Ended(Status),
}

impl Zx81 {
    pub fn lines_started(&self) -> u64 {
        self.lines_started
    }

    pub fn ram(&self) -> &[u8] {
        self.memory.main_ram()
    }

    /// The RAM from 8K to 16K, if that is fitted.
    pub fn low_ram(&self) -> Option<&[u8]> {
        self.memory.low_ram()
    }

    /// The rows that have gone to the printer, if the setup keeps them.
    pub fn printed(&self) -> &[Vec<u8>] {
        self.printed.as_deref().unwrap_or_default()
    }

    /// Whether there is a picture. In FAST mode there is none while the program works.
    pub fn is_displaying(&self) -> bool {
        let is_pausing = matches!(self.activity, Activity::Pausing { .. });
        self.clock.is_slow() || self.dots_drawn().is_some() || is_pausing || self.is_waiting()
    }

    pub(crate) fn is_waiting(&self) -> bool {
        use Activity::*;
        matches!(self.activity, Asking(_) | Prompting | Ended(_))
    }

    /// The last frame that the ULA drew, if it is running. Otherwise the picture is that of
    /// [`screen`](Self::screen), in each character's [`glyph`](Self::glyph).
    pub fn dots_drawn(&self) -> Option<&Dots> {
        let is_running = self.own_display.is_some() || self.socket.is_some();
        is_running.then_some(&self.ula.television.finished)
    }

    /// Whether the picture may be something other than the display file's characters.
    pub fn has_own_display(&self) -> bool {
        let is_on_rom = self.socket.is_some() && self.has_moved_ix();
        self.own_display.is_some() || is_on_rom
    }

    /// What the program has used of the ROM that it did not get.
    pub fn missing_rom_read(&self) -> Option<MissingRomRead> {
        if self.dots_drawn().is_none() {
            self.glyph(0);
        }
        self.memory.missing_rom_read()
    }

    /// Whether the program has looked at the keyboard since the keys last changed.
    pub fn key_was_read(&self) -> bool {
        self.keyboard.was_seen()
    }

    pub fn is_in_machine_code(&self) -> bool {
        self.is_in_call() || self.socket.is_some() && self.memory.runs_code_at(self.cpu.pc())
    }

    /// Lets time pass at an INPUT or a report.
    pub fn idle_until(&mut self, time: u64) {
        if self.is_waiting() {
            self.clock.wait_until(self.meter.work, time);
            self.keys();
        }
    }
}

impl Machine for Zx81 {
    type Input = Input;
    type Refusal = SyntaxError;
    type Status = Status;
    type Snapshot = Snapshot;
    type RestoreError = RestoreError;
    type Step = Step;

    /// The T-states since the first line started.
    #[inline]
    fn now(&self) -> u64 {
        self.clock.time_at(self.meter.work)
    }

    fn run_until(&mut self, time: u64) -> Status {
        self.run_to_time(time)
    }

    fn send(&mut self, time: u64, input: Input) -> Result<(), SyntaxError> {
        if !matches!(input, Input::Keys(_)) {
            self.idle_until(time);
        }
        match input {
            Input::Keys(keys) => self.keyboard.hold(time.max(self.now()), keys),
            Input::Line(codes) if matches!(self.activity, Activity::Ended(_)) => {
                self.enter(&codes)?
            }
            Input::Line(codes) => self.answer(&codes)?,
            Input::Break => self.stop_input(),
        }
        Ok(())
    }

    fn snapshot(&self) -> Snapshot {
        self.store_state()
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), RestoreError> {
        self.go_to_state(snapshot)
    }

    fn hints(&self) -> Hints {
        self.recorder
            .as_ref()
            .map(|recorder| recorder.hints().clone())
            .unwrap_or_default()
    }
}
