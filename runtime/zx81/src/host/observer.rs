//! Tracing and watching.

use recomp81_basic::syntax::{self, Literals};
use recomp81_basic::{code, text};
use recomp81_engine::{Event, Tracer, Writer};
use recomp81_sinclair::{Hardware, Memory, Watcher};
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

/// What has changed memory.
#[derive(Clone, Copy)]
pub enum Cause {
    Program,
    Move,
    Display,
}

/// Does nothing until it has been started.
#[derive(Default)]
pub struct Observer(Option<Box<Watch>>);

struct Watch {
    tracer: Tracer<Step>,
    /// What each watched address held when it was last looked at.
    seen: BTreeMap<u16, u8>,
    /// What is running, and the line that it belongs to.
    running: Step,
    line: Step,
}

impl Observer {
    pub fn start(&mut self, tracer: Tracer<Step>, memory: &mut Memory) {
        let mut seen = BTreeMap::new();
        for &address in &tracer.watches {
            let address = memory.fold(address);
            memory.watch(address, 1, Watcher::Host);
            seen.insert(address, memory.byte(address));
        }
        let (running, line) = (Step::Start, Step::Start);
        self.0 = Some(Box::new(Watch {
            tracer,
            seen,
            running,
            line,
        }));
    }

    #[inline]
    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// Attributes whatever has changed since the last look to `cause`.
    #[inline(always)]
    pub fn changes(&mut self, memory: &Memory, cause: Cause) {
        if let Some(watch) = &mut self.0 {
            watch.tell_of_changes(memory, cause);
        }
    }

    #[inline]
    pub(super) fn write(&mut self, memory: &Memory, address: u16, value: u8) {
        if let Some(watch) = &mut self.0 {
            watch.tell_of_changes(memory, Cause::Program);
            let new = if memory.is_rom(address) {
                memory.byte(address)
            } else {
                value
            };
            watch.tell_of_write(address, new, Cause::Program);
        }
    }

    /// Tells of a line whose statement is at `start`, after its length.
    #[inline]
    pub fn line(&mut self, memory: &Memory, number: u16, start: u16) {
        if let Some(watch) = &mut self.0 {
            let text = statement_at(memory, start);
            watch.start(memory, Step::Line { number, text });
        }
    }

    /// Tells of the instruction at PC.
    #[inline]
    pub fn instruction(&mut self, hw: &Hardware) {
        if let Some(watch) = &mut self.0 {
            watch.start(&hw.memory, next_instruction(hw));
        }
    }

    #[inline]
    pub fn routine(&mut self, memory: &Memory, address: u16, name: &'static str) {
        if let Some(watch) = &mut self.0 {
            watch.start(memory, Step::Routine { address, name });
        }
    }

    /// Notes that machine code has gone back to the line that called it.
    pub fn back_in_line(&mut self, memory: &Memory) {
        if let Some(watch) = &mut self.0 {
            watch.tell_of_changes(memory, Cause::Program);
            watch.running.clone_from(&watch.line);
        }
    }
}

impl Watch {
    #[cold]
    fn start(&mut self, memory: &Memory, step: Step) {
        self.tell_of_changes(memory, Cause::Program);
        if self.tracer.trace {
            (self.tracer.sink)(Event::Started(&step));
        }
        if let Step::Line { .. } = step {
            self.line = step.clone();
        }
        self.running = step;
    }

    #[cold]
    fn tell_of_changes(&mut self, memory: &Memory, cause: Cause) {
        let changed = self
            .seen
            .iter()
            .filter(|&(&at, &old)| memory.byte(at) != old);
        for address in Vec::from_iter(changed.map(|(&address, _)| address)) {
            self.tell_of_write(address, memory.byte(address), cause);
        }
    }

    #[cold]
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

#[cold]
fn statement_at(memory: &Memory, start: u16) -> String {
    let rest = memory.between(start, memory.top());
    let stated = rest.get(..memory.word(start.wrapping_sub(2)).into());
    // The length before a statement that machine code runs can be anything.
    let stated = stated.filter(|codes| codes.last() == Some(&code::NEWLINE));
    text::spell(stated.unwrap_or_else(|| &rest[..syntax::line(rest, Literals::Stored).extent]))
}

#[cold]
fn next_instruction(Hardware { cpu, memory, .. }: &Hardware) -> Step {
    use Pair::*;
    let address = cpu.pc();
    let byte = |offset: usize| memory.byte(memory.fold(address.wrapping_add(offset as u16)));
    Step::Instruction {
        address,
        text: decode(address, std::array::from_fn(byte)).text(|_| None),
        pairs: [AF, BC, DE, HL, IX, IY, SP].map(|pair| (pair, cpu.pair(pair))),
    }
}
