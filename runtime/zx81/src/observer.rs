//! Tracing and watching. An observed program is interpreted, so translated code pays nothing.

use crate::load::{LoadError, Setup};
use crate::machine::Zx81;
use crate::memory::WATCHED_BY_OBSERVER;
use crate::rom;
use recomp81_basic::tape::{LINE_HEADER, Tape};
use recomp81_basic::{code, text};
use recomp81_engine::{Event, Tracer, Writer};
use recomp81_z80::{Pair, decode};
use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Debug)]
pub enum Step {
    /// What comes before the first line.
    Start,
    Line {
        number: u16,
        text: String,
    },
    /// With the registers as it finds them.
    Instruction {
        address: u16,
        text: String,
        pairs: [(Pair, u16); 7],
    },
    Routine {
        address: u16,
        name: &'static str,
    },
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self, out.alternate()) {
            (Self::Start, _) => out.write_str("the start of the program"),
            (Self::Line { number, text }, false) => write!(out, "line {number} {text}"),
            (Self::Line { number, text }, true) => write!(out, "{number} {text}"),
            (Self::Instruction { address, text, .. }, false) => {
                write!(out, "${address:04X} {text}")
            }
            (
                Self::Instruction {
                    address,
                    text,
                    pairs,
                },
                true,
            ) => {
                write!(out, "    ${address:04X}  {text:<20}")?;
                pairs
                    .iter()
                    .try_for_each(|(pair, value)| write!(out, " {pair:?}={value:04X}"))
            }
            (Self::Routine { address, name }, false) => write!(out, "${address:04X} ROM {name}"),
            (Self::Routine { address, name }, true) => {
                write!(out, "    ${address:04X}  ROM {name}")
            }
        }
    }
}

pub(crate) struct Observer {
    tracer: Tracer<Step>,
    /// What each watched address held when it was last looked at.
    seen: BTreeMap<u16, u8>,
    /// What is running, and the line that it belongs to.
    running: Step,
    line: Step,
}

impl Observer {
    fn tell_of_write(&mut self, address: u16, new: u8, cause: Cause) {
        let Some(seen) = self.seen.get_mut(&address) else {
            return;
        };
        let writer = match cause {
            Cause::Program => Writer::Step(&self.running),
            Cause::Move => Writer::Move(&self.running),
            Cause::Display => Writer::Display,
        };
        let old = std::mem::replace(seen, new);
        (self.tracer.sink)(Event::Wrote {
            address,
            old,
            new,
            writer,
        });
    }
}

/// What has changed memory.
#[derive(Clone, Copy)]
pub(crate) enum Cause {
    Program,
    Move,
    Display,
}

impl Zx81 {
    /// Like [`load`](Self::load), for a run that the host follows.
    pub fn load_observed(
        tape: &Tape,
        setup: Setup,
        tracer: Tracer<Step>,
    ) -> Result<Box<Self>, LoadError> {
        let mut zx = Self::load(tape, setup, None)?;
        let mut seen = BTreeMap::new();
        for &address in &tracer.watches {
            let address = zx.memory.fold(address);
            zx.memory.watch(address, 1, WATCHED_BY_OBSERVER);
            seen.insert(address, zx.memory.byte(address));
        }
        zx.observer = Some(Box::new(Observer {
            tracer,
            seen,
            running: Step::Start,
            line: Step::Start,
        }));
        Ok(zx)
    }

    /// Puts whatever has changed since the last look down to `cause`.
    #[inline(always)]
    pub(crate) fn observe_changes(&mut self, cause: Cause) {
        if self.observer.is_some() {
            self.tell_of_changes(cause);
        }
    }

    #[cold]
    fn tell_of_changes(&mut self, cause: Cause) {
        let Some(observer) = &mut self.observer else {
            return;
        };
        let now = |address| self.memory.byte(address);
        let changed = observer.seen.iter().filter(|&(&at, &old)| now(at) != old);
        for address in Vec::from_iter(changed.map(|(&address, _)| address)) {
            observer.tell_of_write(address, now(address), cause);
        }
    }

    /// Tells of a write that is about to be made, even one that will change nothing.
    #[cold]
    pub(crate) fn observe_write(&mut self, address: u16, value: u8) {
        self.tell_of_changes(Cause::Program);
        let old = self.memory.byte(address);
        if let Some(observer) = &mut self.observer {
            let new = if rom::holds(address) { old } else { value };
            observer.tell_of_write(address, new, Cause::Program);
        }
    }

    /// Tells of the line at `address`, if the deadline will let it start.
    #[cold]
    pub(crate) fn observe_line(&mut self, number: u16, address: u16) {
        if self.meter.work >= self.deadline {
            return;
        }
        let start = address + LINE_HEADER as u16;
        let end = self.line_after(address).min(self.memory.top());
        let mut codes = self.memory.between(start, end);
        // The length before a statement that machine code runs can be anything.
        if codes.last() != Some(&code::NEWLINE) {
            let length = self.parsed_line(address).extent;
            codes = self.memory.between(start, start + length as u16);
        }
        let text = text::spell(codes);
        self.observe_start(Step::Line { number, text });
    }

    /// Tells of the instruction at PC, with the registers as it finds them.
    #[cold]
    pub(crate) fn observe_instruction(&mut self) {
        use Pair::*;
        let pc = self.cpu.pc();
        let bytes = std::array::from_fn(|offset| {
            self.memory
                .byte(self.memory.fold(pc.wrapping_add(offset as u16)))
        });
        let text = decode(pc, bytes).text(|_| None);
        let pairs = [AF, BC, DE, HL, IX, IY, SP].map(|pair| (pair, self.cpu.pair(pair)));
        self.observe_start(Step::Instruction {
            address: pc,
            text,
            pairs,
        });
    }

    #[cold]
    pub(crate) fn observe_routine(&mut self, entry: &rom::Entry) {
        let (address, name) = (entry.address, entry.name);
        self.observe_start(Step::Routine { address, name });
    }

    /// Notes that machine code has gone back to the line that called it.
    pub(crate) fn observe_return(&mut self) {
        self.observe_changes(Cause::Program);
        if let Some(observer) = &mut self.observer {
            observer.running.clone_from(&observer.line);
        }
    }

    fn observe_start(&mut self, step: Step) {
        self.tell_of_changes(Cause::Program);
        if let Some(observer) = &mut self.observer {
            if observer.tracer.trace {
                (observer.tracer.sink)(Event::Started(&step));
            }
            if let Step::Line { .. } = step {
                observer.line = step.clone();
            }
            observer.running = step;
        }
    }
}
