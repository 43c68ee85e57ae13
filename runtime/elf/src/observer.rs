//! Tracing and watching. An observed program is interpreted, so translated code pays nothing.

use crate::machine::{Elf, LoadError, Setup};
use recomp81_cdp1802::Registers;
use recomp81_code::Interest;

pub(crate) struct Observer {
    interest: Interest,
    /// The addresses to watch, as they were given.
    asked: Vec<u16>,
    /// The instruction that is running.
    writer: String,
}

impl Elf {
    /// Like [`load`](Self::load), for a run that the host follows.
    pub fn load_observed(
        image: &[u8],
        setup: Setup,
        interest: Interest,
    ) -> Result<Box<Self>, LoadError> {
        let mut elf = Self::load(image, setup, None)?;
        elf.observer = Some(Box::new(Observer {
            asked: interest.watches.clone(),
            interest,
            writer: String::new(),
        }));
        elf.place_watches();
        Ok(elf)
    }

    /// Watches the cells that the addresses select in the RAM that is now fitted.
    pub(crate) fn place_watches(&mut self) {
        if let Some(Observer {
            asked, interest, ..
        }) = self.observer.as_deref_mut()
        {
            interest.watches = Vec::from_iter(asked.iter().map(|address| address & self.mask));
            for &address in &interest.watches {
                self.guarded[usize::from(address)] = true;
            }
        }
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
            let r = self
                .cpu
                .r
                .map(|word| format!("{:04X}", word.get()))
                .join(" ");
            (observer.interest.sink)(&format!(
                "${pc:04X}  {text:<11} P={p:X} X={x:X} D={d:02X} DF={df} Q={q} IE={ie} R={r}"
            ));
        }
        observer.writer = format!("${pc:04X} {text}");
        self.observer = Some(observer);
    }

    /// Tells of a write that is about to be made, even one that will change nothing.
    pub(crate) fn observe_write(&mut self, address: usize, new: u8) {
        if let Some(Observer {
            interest, writer, ..
        }) = self.observer.as_deref_mut()
        {
            interest.tell_of_write(address as u16, self.memory[address], new, writer);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Ram;
    use std::sync::mpsc;

    #[test]
    fn a_store_is_told_of_after_its_instruction_and_through_a_mirror() {
        let (sender, news) = mpsc::channel();
        let interest = Interest {
            trace: true,
            watches: vec![0x1280],
            sink: Box::new(move |line| sender.send(line.to_owned()).unwrap()),
        };
        let setup = Setup {
            ram: Ram::B256,
            ..Setup::default()
        };
        // ldi $80, plo r2, str r2, idl
        let mut elf = Elf::load_observed(&[0xF8, 0x80, 0xA2, 0x52, 0], setup, interest).unwrap();
        elf.run_until(100);
        let news = Vec::from_iter(news.try_iter());
        let store = "$0003  str r2      P=0 X=0 D=80 DF=0 Q=0 IE=1 R=0003 0000 0080 ";
        assert!(news[2].starts_with(store), "{news:?}");
        assert_eq!(news[3], "128 ($0080): 0 -> 128 by $0003 str r2");
        assert_eq!(news.len(), 5);
    }
}
