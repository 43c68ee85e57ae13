//! The state of the machine, and what the host may do with it.

use crate::observer::{Observer, Step};
use crate::pixie::{Picture, Pixie};
use crate::prelude::Layer;
use crate::ram::Ram;
use crate::snapshot::{RestoreError, Snapshot};
use recomp81_cdp1802::Registers;
use recomp81_engine::{ADDRESSES, CodeMap, Dispatch, Hints, Machine, Recorder, Routine};
use std::convert::Infallible;
use std::str::FromStr;

/// A machine cycle is 16 periods of the 3.579545 MHz crystal.
pub const CYCLES_PER_16_SECONDS: u64 = 3_579_545;

/// The translated code of one image.
pub struct Translation(&'static [Layer]);

impl Translation {
    pub const fn new(layers: &'static [Layer]) -> Self {
        Self(layers)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Hex(u8),
    In,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Down(Key),
    Up(Key),
}

impl Key {
    pub fn going(self, is_down: bool) -> Input {
        if is_down {
            Input::Down(self)
        } else {
            Input::Up(self)
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match u8::from_str_radix(name, 16) {
            Ok(digit) if name.len() == 1 => Ok(Self::Hex(digit)),
            _ if name.eq_ignore_ascii_case("in") => Ok(Self::In),
            _ => Err(format!("{name:?} is no key; the keys are 0 to F and in")),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    pub ram: Ram,
    pub record_hints: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    #[error("the program has {size} bytes, and the RAM fitted has only {}", ram.bytes())]
    TooBig { size: usize, ram: Ram },
}

/// An Elf II with a program loaded and its RUN switch on.
pub struct Elf {
    pub(crate) cpu: Registers,
    pub(crate) memory: [u8; ADDRESSES],
    /// The address lines that the RAM decodes.
    pub(crate) mask: u16,
    pub(crate) pixie: Pixie,
    /// The last two hex keys, the IN key, and the two hex digits.
    pub(crate) latch: u8,
    pub(crate) is_in_down: bool,
    pub(crate) digits: u8,

    pub(crate) clock: u64,
    pub(crate) until: u64,
    pub(crate) next_event: u64,
    pub(crate) interpreted: u64,
    pub(crate) interpreting_since: Option<u64>,
    /// When Q has changed, if anyone is listening.
    pub(crate) q_changes: Option<Vec<u64>>,

    pub(crate) code: CodeMap<Routine<Self>>,
    pub(crate) guarded: [bool; ADDRESSES],
    pub(crate) recorder: Option<Box<Recorder>>,
    pub(crate) observer: Option<Box<Observer>>,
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
            memory: [0; ADDRESSES],
            mask: setup.ram.mask(),
            pixie: Pixie::default(),
            latch: 0,
            is_in_down: false,
            digits: 0,
            clock: 0,
            until: 0,
            next_event: 0,
            interpreted: 0,
            interpreting_since: None,
            q_changes: None,
            observer: None,
            code: CodeMap::new(translation.map_or(&[], |own| own.0), loaded),
            guarded: [false; ADDRESSES],
            recorder: setup
                .record_hints
                .then(|| Box::new(Recorder::new((0..=u16::MAX).zip(image.iter().copied())))),
        });
        elf.memory[..image.len()].copy_from_slice(image);
        elf.code.check(0..ADDRESSES, &elf.memory);
        elf.code
            .guarded()
            .for_each(|address| elf.guarded[usize::from(address)] = true);
        Ok(elf)
    }

    /// Those of them in which the interpreter was running.
    pub fn interpreted(&self) -> u64 {
        self.interpreted
            + self
                .interpreting_since
                .map_or(0, |since| self.clock.saturating_sub(since))
    }

    pub fn ram(&self) -> &[u8] {
        &self.memory[..=self.mask.into()]
    }

    pub fn registers(&self) -> &Registers {
        &self.cpu
    }

    /// The last whole frame.
    pub fn picture(&self) -> Picture {
        self.pixie.picture(self.clock)
    }

    /// The two hex digits.
    pub fn digits(&self) -> u8 {
        self.digits
    }

    /// The times at which Q has changed since the last call. They are kept from the first call on.
    pub fn take_q_changes(&mut self) -> Vec<u64> {
        self.q_changes.replace(Vec::new()).unwrap_or_default()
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

    /// A hex key enters its digit as it goes down.
    fn send(&mut self, time: u64, input: Input) -> Result<(), Infallible> {
        self.run_until(time);
        match input {
            Input::Down(Key::Hex(digit)) => self.latch = (self.latch << 4) | (digit % 16),
            Input::Up(Key::Hex(_)) => {}
            Input::Down(Key::In) => self.is_in_down = true,
            Input::Up(Key::In) => self.is_in_down = false,
        }
        Ok(())
    }

    fn snapshot(&self) -> Snapshot {
        self.store()
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), RestoreError> {
        self.go_to(snapshot)
    }
}
