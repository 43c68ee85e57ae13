//! Tracing and watching. An observed program is interpreted, so translated code pays nothing.

use crate::machine::{Elf, LoadError, Setup};
use recomp81_cdp1802::Registers;
use recomp81_engine::{Event, Tracer, Writer};
use std::fmt;

pub(crate) struct Observer {
    tracer: Tracer<Step>,
    /// The addresses to watch, as they were given.
    asked: Vec<u16>,
    running: Option<Step>,
}

/// An instruction, with the registers as it finds them.
pub struct Step {
    pub text: String,
    pub registers: Registers,
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (text, cpu, pc) = (&self.text, &self.registers, self.registers.pc());
        if !out.alternate() {
            return write!(out, "${pc:04X} {text}");
        }
        let Registers { p, x, d, .. } = cpu;
        let [df, q, ie] = [cpu.df, cpu.q, cpu.ie].map(u8::from);
        let r = cpu.r.map(|word| format!("{:04X}", word.get())).join(" ");
        write!(
            out,
            "${pc:04X}  {text:<11} P={p:X} X={x:X} D={d:02X} DF={df} Q={q} IE={ie} R={r}"
        )
    }
}

impl Elf {
    /// Like [`load`](Self::load), for a run that the host follows.
    pub fn load_observed(
        image: &[u8],
        setup: Setup,
        tracer: Tracer<Step>,
    ) -> Result<Box<Self>, LoadError> {
        let mut elf = Self::load(image, setup, None)?;
        elf.observer = Some(Box::new(Observer {
            asked: tracer.watches.clone(),
            tracer,
            running: None,
        }));
        elf.place_watches();
        Ok(elf)
    }

    /// Watches the cells that the addresses select in the RAM that is now fitted.
    pub(crate) fn place_watches(&mut self) {
        if let Some(Observer { asked, tracer, .. }) = self.observer.as_deref_mut() {
            tracer.watches = Vec::from_iter(asked.iter().map(|address| address & self.mask));
            for &address in &tracer.watches {
                self.guarded[usize::from(address)] = true;
            }
        }
    }

    /// Tells of the next instruction, with the registers as it finds them.
    pub(crate) fn observe_instruction(&mut self) {
        let Some(mut observer) = self.observer.take() else {
            return;
        };
        let step = observer.running.insert(Step {
            text: self.instruction_at(self.cpu.pc()).text(|_| None),
            registers: self.cpu,
        });
        if observer.tracer.trace {
            (observer.tracer.sink)(Event::Started(step));
        }
        self.observer = Some(observer);
    }

    /// Tells of a write that is about to be made, even one that will change nothing.
    pub(crate) fn observe_write(&mut self, address: usize, new: u8) {
        if let Some(Observer {
            tracer,
            running: Some(step),
            ..
        }) = self.observer.as_deref_mut()
        {
            (tracer.sink)(Event::Wrote {
                address: address as u16,
                old: self.memory[address],
                new,
                writer: Writer::Step(step),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Machine, Ram};
    use std::sync::mpsc;

    #[test]
    fn a_store_is_told_of_after_its_instruction_and_through_a_mirror() {
        let (sender, news) = mpsc::channel();
        let tracer = Tracer {
            trace: true,
            watches: vec![0x1280],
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
