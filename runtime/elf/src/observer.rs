//! Tracing and watching. An observed program is interpreted, so translated code pays nothing.

use crate::memory::Memory;
use recomp81_cdp1802::{Decoded, Registers};
use recomp81_engine::hooks::Actor;
use recomp81_engine::{Location, Locator, TracePoint, Tracer, Writer};
use std::fmt;

pub(crate) struct Observer {
    tracer: Tracer<Step>,
    locator: Locator,
    running: Option<Step>,
    actor: Option<Actor>,
}

/// An instruction, with the registers as it finds them.
pub struct Step {
    decoded: Decoded,
    location: Location,
    registers: Registers,
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (location, cpu, pc) = (&self.location, &self.registers, self.registers.pc());
        let text = self.decoded.text(|word| location.name_of_operand(word));
        match (out.alternate(), location.place()) {
            (false, None) => return write!(out, "${pc:04X} {text}"),
            (false, Some(place)) => return write!(out, "${pc:04X} {text} at {place}"),
            (true, None) => write!(out, "${pc:04X}  {text:<11}")?,
            (true, Some(place)) => write!(out, "${pc:04X}  {place:<20} {text:<20}")?,
        }
        let Registers { p, x, d, .. } = cpu;
        let [df, q, ie] = [cpu.df, cpu.q, cpu.ie].map(u8::from);
        let r = cpu.r.map(|word| format!("{:04X}", word.get())).join(" ");
        write!(
            out,
            " P={p:X} X={x:X} D={d:02X} DF={df} Q={q} IE={ie} R={r}"
        )
    }
}

impl Observer {
    pub fn new(tracer: Tracer<Step>) -> Self {
        Self {
            locator: Locator::new(tracer.labels.clone()),
            tracer,
            running: None,
            actor: None,
        }
    }

    /// Watches the cells that the addresses select in the RAM that is now fitted.
    pub fn place_watches(&self, memory: &mut Memory) {
        for address in self.tracer.watches.iter().cloned().flatten() {
            memory.guard(memory.fold(address));
        }
    }

    /// Tells of the next instruction, which starts in `cell`.
    pub fn start(&mut self, cell: u16, decoded: Decoded, registers: Registers) {
        let step = self.running.insert(Step {
            decoded,
            location: self.locator.locate(cell),
            registers,
        });
        self.tracer.started(step, Some(TracePoint::Address(cell)));
    }

    /// Attributes writes to `actor` from now on, or else to the program again.
    pub fn acting(&mut self, actor: Option<Actor>) {
        self.tracer.acting(actor);
        self.actor = actor;
    }

    /// Tells of a write, even one that has changed nothing.
    pub fn wrote(&mut self, address: u16, old: u8, new: u8) {
        let writer = self.running.as_ref().map_or(Writer::Poke, Writer::Step);
        let writer = self.actor.map_or(writer, Writer::Actor);
        self.tracer.wrote(address, old, new, writer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Elf, Machine, Ram, Setup};
    use std::sync::mpsc;

    #[test]
    fn a_store_is_told_of_after_its_instruction_and_through_a_mirror() {
        let (sender, news) = mpsc::channel();
        let tracer = Tracer {
            trace: recomp81_engine::Trace::On,
            watches: vec![0x1280..=0x1280],
            labels: Default::default(),
            sink: Box::new(move |event| sender.send(event.to_string()).unwrap()),
        };
        let setup = Setup {
            ram: Ram::B256,
            ..Setup::default()
        };
        // ldi $80, plo r2, str r2, idl
        let mut elf = Elf::load_observed(&[0xF8, 0x80, 0xA2, 0x52, 0], setup, tracer).unwrap();
        elf.run_until(100);
        let news = Vec::from_iter(news.try_iter());
        let store = "$0003  str r2      P=0 X=0 D=80 DF=0 Q=0 IE=1 R=0003 0000 0080 ";
        assert!(news[2].starts_with(store), "{news:?}");
        assert_eq!(news[3], "128 ($0080): 0 -> 128 by $0003 str r2");
        assert_eq!(news.len(), 5);
    }
}
