//! The state of the machine, and what the host may do with it.

mod bus;
pub mod hooks;

use crate::memory::Memory;
use crate::observer::{Observer, Step};
use crate::panel::{Input, Panel};
use crate::pixie::{Pixie, Raster};
use crate::ram::Ram;
use crate::snapshot::{RestoreError, Snapshot};
use crate::speaker::Speaker;
use crate::stopwatch::Stopwatch;
use recomp81_cdp1802::{Bus, Registers};
use recomp81_engine::hooks::Kept;
use recomp81_engine::{
    ADDRESSES, Audible, CodeMap, Dispatch, Function, Hints, Layer, Machine, Recorder, Tracer,
};
use std::convert::Infallible;

/// A machine cycle is 16 periods of the 3.579545 MHz crystal.
pub const CYCLES_PER_16_SECONDS: u64 = 3_579_545;

/// The translated code of one image.
pub struct Translation(&'static [Layer<Function<Elf>>]);

impl Translation {
    pub const fn new(layers: &'static [Layer<Function<Elf>>]) -> Self {
        Self(layers)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    pub ram: Ram,
    pub record_hints: bool,
}

impl Setup {
    /// A mirror does not count, since a poke that was meant for more RAM would land elsewhere.
    pub fn check_is_ram(&self, address: u16) -> Result<(), NotRam> {
        let last = self.ram.mask();
        (address <= last)
            .then_some(())
            .ok_or(NotRam { address, last })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no RAM at {address}, as that which is fitted ends at {last}")]
pub struct NotRam {
    address: u16,
    last: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    #[error("the program has {size} bytes, and the RAM fitted has only {}", ram.bytes())]
    TooBig { size: usize, ram: Ram },
}

/// An Elf II with a program loaded and its RUN switch on.
pub struct Elf {
    cpu: Registers,
    memory: Memory,
    pixie: Pixie,
    panel: Panel,
    q_changes: u64,
    /// None unless anyone is listening.
    speaker: Option<Speaker>,

    clock: u64,
    /// When the host wants control back.
    until: u64,
    /// The earlier of that and when the display may next want the processor.
    next_event: u64,
    /// Runs while the interpreter does. DMA and IDL count for whichever engine ran last.
    interpreting: Stopwatch,

    code: CodeMap<Function<Self>>,
    recorder: Option<Box<Recorder>>,
    observer: Option<Box<Observer>>,
    hooks: Option<Box<hooks::Installed>>,
}

impl Elf {
    /// A machine with `image` at address 0 and zeros after it. `translation` must be that of `image`.
    pub fn load(
        image: &[u8],
        setup: Setup,
        translation: Option<&'static Translation>,
    ) -> Result<Box<Self>, LoadError> {
        if image.len() > setup.ram.bytes() {
            return Err(LoadError::TooBig {
                size: image.len(),
                ram: setup.ram,
            });
        }
        let loaded = |address: u16| image.get(usize::from(address)).copied().unwrap_or(0);
        let mut elf = Box::new(Self {
            cpu: Registers::default(),
            memory: Memory::BLANK,
            pixie: Pixie::default(),
            panel: Panel::default(),
            q_changes: 0,
            speaker: None,
            clock: 0,
            until: 0,
            next_event: 0,
            interpreting: Stopwatch::default(),
            code: CodeMap::new(translation.map_or(&[], |own| own.0), loaded),
            observer: None,
            hooks: None,
            recorder: setup
                .record_hints
                .then(|| Box::new(Recorder::new((0..=u16::MAX).zip(image.iter().copied())))),
        });
        elf.fit(setup.ram, image);
        elf.code.guarded().for_each(|cell| elf.memory.guard(cell));
        Ok(elf)
    }

    /// Like [`load`](Self::load), for a run that the host follows.
    pub fn load_observed(
        image: &[u8],
        setup: Setup,
        tracer: Tracer<Step>,
    ) -> Result<Box<Self>, LoadError> {
        let mut elf = Self::load(image, setup, None)?;
        let observer = elf.observer.insert(Box::new(Observer::new(tracer)));
        observer.place_watches(&mut elf.memory);
        Ok(elf)
    }

    /// Writes a byte as an instruction does, but in no time. Translated code hears of it.
    pub fn poke(&mut self, address: u16, value: u8) {
        self.write(address, value);
    }

    /// Replaces the RAM, and finds which of the translated code it holds.
    fn fit(&mut self, ram: Ram, contents: &[u8]) {
        self.memory.fit(ram, contents);
        self.code.check(0..ADDRESSES, self.memory.cells());
        if let Some(observer) = &mut self.observer {
            observer.place_watches(&mut self.memory);
        }
    }

    fn run_plainly_until(&mut self, time: u64) {
        self.until = time;
        while self.clock < time {
            if self.pixie.wants_burst(self.clock) {
                self.clock = self.burst(self.clock);
            } else if self.is_interrupted(self.clock) {
                let place = self.place();
                if let Some(recorder) = &mut self.recorder {
                    recorder.interrupt(place);
                }
                self.cpu.interrupt();
                self.clock += 1;
            } else {
                self.schedule(self.clock);
                if self.cpu.is_idle {
                    self.clock = self.next_event;
                } else {
                    self.dispatch();
                }
            }
        }
    }

    /// The machine cycles in which the interpreter was running.
    pub fn interpreted(&self) -> u64 {
        self.interpreting.read(self.clock)
    }

    pub fn ram(&self) -> &[u8] {
        self.memory.ram()
    }

    pub fn registers(&self) -> &Registers {
        &self.cpu
    }

    /// The last whole frame.
    pub fn picture(&self) -> Raster {
        self.pixie.picture(self.clock)
    }

    /// The two hex digits.
    pub fn digits(&self) -> u8 {
        self.panel.digits()
    }

    /// How often Q has changed. A restore leaves the count as it is.
    pub fn q_changes(&self) -> u64 {
        self.q_changes
    }
}

impl Audible for Elf {
    fn listen(&mut self) {
        self.speaker = Some(Speaker::default());
    }

    fn take_sound(&mut self, hear: impl FnMut(u64, i16)) {
        if let Some(speaker) = &mut self.speaker {
            speaker.take_sound(hear);
        }
    }

    /// An 1802 never waits.
    fn is_sounding(&self) -> bool {
        false
    }
}

impl Machine for Elf {
    type Input = Input;
    type Refusal = Infallible;
    /// An 1802 never stops.
    type Status = ();
    type Snapshot = Snapshot;
    type RestoreError = RestoreError;
    type Step = Step;

    /// Runs to the first gap between instructions at or after the machine cycle `time`.
    fn run_until(&mut self, time: u64) {
        match &self.hooks {
            Some(hooks) if hooks.has_frame_hooks() => self.run_frames_until(time),
            _ => self.run_plainly_until(time),
        }
    }

    /// The machine cycles so far.
    fn now(&self) -> u64 {
        self.clock
    }

    fn hints(&self) -> Hints {
        self.recorder
            .as_ref()
            .map(|recorder| recorder.hints().clone())
            .unwrap_or_default()
    }

    fn kept(&self) -> Kept {
        let hooks = self.hooks.as_ref();
        hooks.map_or_else(Kept::default, |hooks| hooks.kept(self))
    }

    fn recall(&mut self, kept: Kept) {
        self.with_hooks(|elf, hooks| hooks.recall(elf, kept));
    }

    fn send(&mut self, time: u64, input: Input) -> Result<(), Infallible> {
        self.run_until(time);
        self.panel.take(input);
        Ok(())
    }

    fn snapshot(&self) -> Snapshot {
        let hooks = self.hooks.as_ref().map(|hooks| hooks.state());
        Snapshot::new(
            self.clock,
            &self.cpu,
            self.ram(),
            &self.pixie,
            self.panel,
            hooks.unwrap_or_default(),
        )
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), RestoreError> {
        let moment = snapshot.open()?;
        self.fit(moment.ram, moment.contents);
        (self.clock, self.cpu) = (moment.clock, moment.cpu);
        (self.pixie, self.panel) = (moment.pixie, moment.panel);
        self.restore_hooks(moment.hooks);
        self.interpreting.limit_to(self.clock);
        if self.speaker.is_some() {
            self.listen();
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.lose_track();
        }
        Ok(())
    }
}
