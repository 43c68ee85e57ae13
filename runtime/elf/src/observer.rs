//! Tracing and watching. An observed program is interpreted, so translated code pays nothing.

use crate::machine::{Elf, LoadError, Setup};
use recomp81_cdp1802::{Bus, Registers};
use recomp81_code::Interest;

pub(crate) struct Observer {
    interest: Interest,
    /// The instruction that is running.
    writer: String,
}

impl Elf {
    /// Like [`load`](Self::load), for a run that the host follows.
    pub fn load_observed(
        image: &[u8],
        setup: Setup,
        mut interest: Interest,
    ) -> Result<Box<Self>, LoadError> {
        let mut elf = Self::load(image, setup, None)?;
        for address in &mut interest.watches {
            *address = elf.fold(*address);
            // With no translation, only the watched addresses are guarded.
            elf.guarded[usize::from(*address)] = true;
        }
        let writer = String::new();
        elf.observer = Some(Box::new(Observer { interest, writer }));
        Ok(elf)
    }

    /// Tells of the next instruction, with the registers as it finds them.
    pub(crate) fn observe_instruction(&mut self) {
        let Some(mut observer) = self.observer.take() else {
            return;
        };
        let pc = self.cpu.pc();
        let text = self.instruction_at(pc).text(|_| None);
        if observer.interest.trace {
            let Registers { p, x, d, .. } = self.cpu;
            let [df, q, ie] = [self.cpu.df, self.cpu.q, self.cpu.ie].map(u8::from);
            let r = self.cpu.r.map(|value| format!("{value:04X}")).join(" ");
            (observer.interest.sink)(&format!(
                "${pc:04X}  {text:<11} P={p:X} X={x:X} D={d:02X} DF={df} Q={q} IE={ie} R={r}"
            ));
        }
        observer.writer = format!("${pc:04X} {text}");
        self.observer = Some(observer);
    }

    /// Tells of a write that is about to be made, even one that will change nothing.
    pub(crate) fn observe_write(&mut self, address: usize, new: u8) {
        if let Some(Observer { interest, writer }) = self.observer.as_deref_mut() {
            interest.tell_of_write(address as u16, self.memory[address], new, writer);
        }
    }
}
