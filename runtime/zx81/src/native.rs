//! Our firmware, and its dispatcher. NXTLIN says where the program is; this decides who runs it from there.

mod load;
mod parts;

pub use parts::{Part, TranslatedParts};

use crate::basic::{Activity, Basic, Flow, Region};
use crate::hooks::{Install, LineHooks};
use crate::host::{Cause, Engine, HostSide};
use crate::status::{Position, Status};
use crate::usr::{Hooked, Layer, Processor};
use recomp81_basic::syntax::SyntaxError;
use recomp81_basic::system::PPC;
use recomp81_basic::tape::Tape;
use recomp81_engine::hooks::Kept;
use recomp81_sinclair::Hardware;

/// The translated code of one tape.
pub struct Translation {
    regions: &'static [(u16, Region)],
    layers: &'static [Layer],
}

impl Translation {
    /// Takes each region with the number of its first line, in the order of the program.
    pub const fn new(regions: &'static [(u16, Region)]) -> Self {
        Self::with_z80(regions, &[])
    }

    /// The same for a program that has machine code.
    pub const fn with_z80(regions: &'static [(u16, Region)], layers: &'static [Layer]) -> Self {
        Self { regions, layers }
    }
}

pub(crate) struct Native {
    processor: Box<Processor>,
    /// That of the game's own program.
    translation: Option<&'static Translation>,
}

impl Native {
    pub fn processor(&self) -> &Processor {
        &self.processor
    }

    pub fn processor_mut(&mut self) -> &mut Processor {
        &mut self.processor
    }

    pub fn basic(&self) -> &Basic {
        self.processor.basic()
    }

    pub fn basic_mut(&mut self) -> &mut Basic {
        self.processor.basic_mut()
    }

    pub fn parts(&self) -> (&Hardware, &HostSide) {
        (&self.basic().hw, &self.basic().host)
    }

    pub fn parts_mut(&mut self) -> (&mut Hardware, &mut HostSide) {
        let basic = self.basic_mut();
        (&mut basic.hw, &mut basic.host)
    }

    pub fn run_until(&mut self, time: u64) -> Status {
        let was_waiting = self.basic().is_waiting();
        let status = match self.processor.with_hooks() {
            (_, Some(hooked)) if hooked.installed.has_frame_hooks() => self.run_frames_until(time),
            _ => self.dispatch_until(time),
        };
        if !was_waiting && matches!(status, Status::Input(_) | Status::Report(_)) {
            self.processor.finish_own_picture();
        }
        status
    }

    /// Stops for the hooks at the first place after each frame, which is the same however the host
    /// slices the run.
    fn run_frames_until(&mut self, time: u64) -> Status {
        let length = self.basic().hw.clock.slow_frame();
        loop {
            let frame = self.basic().hw.clock.now() / length;
            let status = self.dispatch_until(time.min((frame + 1) * length));
            let passed = self.basic().hw.clock.now() / length - frame;
            match self.processor.with_hooks() {
                (basic, Some(hooked)) if status == Status::Running && passed > 0 => {
                    hooked.installed.pass_frames(basic, passed);
                    hooked.installed.reconcile(basic);
                }
                _ => return status,
            }
        }
    }

    fn dispatch_until(&mut self, time: u64) -> Status {
        loop {
            let basic = self.processor.basic_mut();
            basic
                .host
                .observer
                .changes(&basic.hw.memory, Cause::Program);
            let is_in_call = basic.is_in_call();
            let flow = match *basic.activity() {
                Activity::Ended(status) => return status,
                Activity::Asking(ref destination) => return Status::Input(destination.wants()),
                _ if basic.hw.clock.now() >= time => return Status::Running,
                _ if !is_in_call && basic.display_state().is_routine_due(&basic.hw) => {
                    self.processor.run_display_routine(time);
                    Ok(())
                }
                Activity::Pausing { is_endless } => {
                    basic.pause_for_a_frame(is_endless);
                    Ok(())
                }
                Activity::Entering(text) => basic.interpret_text(text),
                Activity::Commanded => basic.run_command(),
                Activity::Running if is_in_call => self.processor.run_call(time),
                Activity::Running => match self.processor.with_hooks() {
                    (basic, None) => run_lines(basic, time, Basic::interpret_next_line),
                    (basic, Some(Hooked { installed, lines })) => {
                        run_lines(basic, time, |basic| lines.run_line(installed, basic))
                    }
                },
            };
            self.processor.end_statement(flow);
            self.basic_mut().display().catch_up();
            self.settle_hooks();
        }
    }

    #[inline]
    fn settle_hooks(&mut self) {
        if let (basic, Some(hooked)) = self.processor.with_hooks() {
            hooked.lines.settle(&mut hooked.installed, basic);
        }
    }

    pub fn install(&mut self, install: Install, tape: &Tape) {
        self.processor.install(install, tape);
    }

    pub fn recall(&mut self, kept: Kept) {
        if let (basic, Some(hooked)) = self.processor.with_hooks() {
            hooked.installed.recall(basic, kept);
        }
    }

    pub fn idle_until(&mut self, time: u64) {
        let basic = self.basic_mut();
        if basic.is_waiting() {
            basic.hw.clock.wait_until(time);
            basic.display().keys();
        }
    }

    pub fn type_line(&mut self, codes: &[u8]) -> Result<(), SyntaxError> {
        if let Some((answer, flow)) = self.basic_mut().answer(codes)? {
            if let (_, Some(hooked)) = self.processor.with_hooks() {
                LineHooks::answered(&mut hooked.installed, &answer.destination);
            }
            self.processor.end_answer(answer, flow);
            self.settle_hooks();
            return Ok(());
        }
        self.basic_mut().enter(codes)
    }

    pub fn stop_input(&mut self) {
        self.basic_mut().stop_input();
    }

    pub fn is_displaying(&self) -> bool {
        let basic = self.basic();
        let is_pausing = matches!(basic.activity(), Activity::Pausing { .. });
        basic.hw.clock.is_slow() || self.has_own_display() || is_pausing || basic.is_waiting()
    }

    pub fn position(&self) -> Option<Position> {
        let basic = self.basic();
        let line = match basic.activity() {
            Activity::Pausing { .. } | Activity::Asking(_) | Activity::Ended(_) => return None,
            Activity::Commanded => None,
            Activity::Running if !basic.is_in_call() => basic.next_line_number(),
            Activity::Running | Activity::Entering(_) => Some(basic.hw.memory.word(PPC)),
        };
        Some(Position {
            part: basic.host.cassette.part(),
            line,
            address: basic.is_in_call().then(|| basic.hw.cpu.pc()),
            is_fast: !self.is_displaying(),
        })
    }

    pub fn has_own_display(&self) -> bool {
        self.basic().hw.ula.is_running()
    }

    pub fn is_in_machine_code(&self) -> bool {
        self.basic().is_in_call()
    }
}

/// Runs lines, translated where they can be, until one stops.
fn run_lines(basic: &mut Basic, until: u64, mut interpret: impl FnMut(&mut Basic) -> Flow) -> Flow {
    if let Some(status) = basic.reason_to_end() {
        basic.set_activity(Activity::Ended(status));
        return Ok(());
    }
    basic.set_deadline(until);
    loop {
        basic.clear_line_state();
        if basic.has_ample_room() && basic.run_translated()? {
            continue;
        }
        if basic.next_line_number().is_none() {
            return Ok(());
        }
        if !basic.has_indexed_lines() {
            basic.index_lines();
            continue;
        }
        basic.attribute_time(Engine::InterpretedBasic);
        interpret(basic)?;
    }
}
