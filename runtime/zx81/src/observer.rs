//! Tracing and watching. An observed program is interpreted, so translated code pays nothing.

use crate::load::{LoadError, Setup};
use crate::machine::Zx81;
use crate::memory::WATCHED_BY_OBSERVER;
use crate::rom;
use recomp81_basic::tape::{LINE_HEADER, Tape};
use recomp81_basic::{code, text};
pub use recomp81_code::Interest;
use recomp81_z80::{Pair, decode};
use std::collections::BTreeMap;

pub(crate) struct Observer {
    interest: Interest,
    /// What each watched address held when it was last looked at.
    seen: BTreeMap<u16, u8>,
    /// What is running, and the line that it belongs to.
    writer: String,
    line: String,
}

impl Observer {
    fn tell_of_write(&mut self, address: u16, new: u8, cause: Cause) {
        let Some(seen) = self.seen.get_mut(&address) else {
            return;
        };
        let (old, writer) = (std::mem::replace(seen, new), &self.writer);
        let writer = match cause {
            Cause::Program => writer,
            Cause::Move => &format!("a move of memory in {writer}"),
            Cause::Display => "the display",
        };
        self.interest.tell_of_write(address, old, new, writer);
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
        interest: Interest,
    ) -> Result<Box<Self>, LoadError> {
        let mut zx = Self::load(tape, setup, None)?;
        let mut seen = BTreeMap::new();
        for &address in &interest.watches {
            let address = zx.memory.fold(address);
            zx.memory.watch(address, 1, WATCHED_BY_OBSERVER);
            seen.insert(address, zx.memory.byte(address));
        }
        zx.observer = Some(Box::new(Observer {
            interest,
            seen,
            writer: "the start of the program".into(),
            line: String::new(),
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
        let line = format!("{number} {}", text::spell(codes));
        let writer = format!("line {line}");
        self.observe_start(writer.clone(), &line);
        if let Some(observer) = &mut self.observer {
            observer.line = writer;
        }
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
        let registers = [AF, BC, DE, HL, IX, IY, SP]
            .map(|pair| format!("{pair:?}={:04X}", self.cpu.pair(pair)));
        let news = format!("    ${pc:04X}  {text:<20} {}", registers.join(" "));
        self.observe_start(format!("${pc:04X} {text}"), &news);
    }

    #[cold]
    pub(crate) fn observe_routine(&mut self, entry: &rom::Entry) {
        let (address, name) = (entry.address, entry.name);
        let news = format!("    ${address:04X}  ROM {name}");
        self.observe_start(format!("${address:04X} ROM {name}"), &news);
    }

    /// Notes that machine code has gone back to the line that called it.
    pub(crate) fn observe_return(&mut self) {
        self.observe_changes(Cause::Program);
        if let Some(observer) = &mut self.observer {
            observer.writer.clone_from(&observer.line);
        }
    }

    fn observe_start(&mut self, writer: String, news: &str) {
        self.tell_of_changes(Cause::Program);
        if let Some(observer) = &mut self.observer {
            observer.writer = writer;
            if observer.interest.trace {
                (observer.interest.sink)(news);
            }
        }
    }
}
