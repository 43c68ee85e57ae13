//! The processor as a translated function sees it: one that may be resuming part of the way
//! through, as [`Cursor`] describes.

mod control;
mod instructions;

use crate::Bus;
use crate::cpu::{Cpu, Flow, IN_PLACE, Layout, leave_if};
use recomp81_engine::{Cursor, Owner, Resumable};
use std::mem;

pub struct Translated<'a, B: Bus, const L: Layout> {
    cpu: Cpu<'a, B, L>,
    cursor: Cursor,
    /// The routine that is running.
    owner: Owner,
    /// Whether it is being left only in order to call itself.
    is_recursing: bool,
}

/// A translated function.
pub trait Run<B: Bus, const L: Layout>: Copy {
    /// Runs it from PC, which is one of its entries.
    fn run(self, bus: &mut B) -> Flow;
}

// The compiler puts each of these in its function's own module, and the function inside it.
impl<B: Bus, const L: Layout, F: Fn(&mut Translated<B, L>) -> Flow + Copy> Run<B, L> for F {
    #[inline(never)]
    fn run(self, bus: &mut B) -> Flow {
        let pc = bus.registers().pc();
        let mut z = Translated {
            owner: bus.owner(pc),
            cpu: Cpu::start(bus),
            cursor: Cursor::seeking(pc),
            is_recursing: false,
        };
        let flow = loop {
            let flow = self(&mut z);
            if !z.cursor.is_awake() {
                z.cpu.finish(flow)?;
                return go_on_without_entry(bus);
            }
            match flow {
                Err(exit) if !mem::take(&mut z.is_recursing) => break Err(exit),
                _ if z.starts_again() => {}
                _ => break Ok(()),
            }
        };
        z.cpu.finish(flow)
    }
}

/// Stands for a routine that is not known until it is called, or that the machine supplies.
#[derive(Clone, Copy)]
pub struct Elsewhere;

impl<B: Bus> Run<B, IN_PLACE> for Elsewhere {
    #[inline(always)]
    fn run(self, _: &mut B) -> Flow {
        Ok(())
    }
}

/// Only a fault of the translator leads here. Interpreting one instruction keeps that from being a hang.
#[cold]
fn go_on_without_entry<B: Bus>(bus: &mut B) -> Flow {
    debug_assert!(false, "a function lacks one of its entries");
    Cpu::in_place(bus).step_slowly()
}

impl<B: Bus, const L: Layout> Resumable for Translated<'_, B, L> {
    #[inline(always)]
    fn cursor(&mut self) -> &mut Cursor {
        &mut self.cursor
    }
}

impl<B: Bus, const L: Layout> Translated<'_, B, L> {
    /// A jump to another of the routine's own entries need not put back the registers.
    #[inline(always)]
    fn starts_again(&mut self) -> bool {
        let pc = self.cpu.pc();
        self.cursor = Cursor::seeking(pc);
        Cpu::<B, L>::IS_LOCAL && self.cpu.bus.owner(pc) == self.owner
    }

    /// Marks a place at which the function can resume. It leaves if the code from here has changed.
    #[inline(always)]
    pub fn entry(&mut self, address: i32) -> Flow {
        let address = address as u16;
        let is_running_on = self.pass_entry(address);
        leave_if(is_running_on && self.cpu.bus.owner(address) != self.owner)
    }

    /// Says whether control has run on to the entry, whose guards have then not been checked.
    #[inline(always)]
    fn pass_entry(&mut self, address: u16) -> bool {
        let was_awake = self.cursor.is_awake();
        if self.cursor.enter_at(address) {
            self.cpu.working().pc.value = address;
        }
        was_awake
    }

    /// Names the function that has the next instruction. The dispatcher goes there, so the host's
    /// stack does not grow.
    #[inline(always)]
    pub fn continue_in<const M: Layout>(&self, _: impl Run<B, M>) -> Flow {
        Ok(())
    }

    /// The same where that is not the function's start.
    #[inline(always)]
    pub fn continue_at<const M: Layout>(&self, address: i32, _: impl Run<B, M>) -> Flow {
        debug_assert_eq!(address as u16, self.cursor.here());
        Ok(())
    }
}
