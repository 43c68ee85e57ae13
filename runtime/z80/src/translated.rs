//! The processor as a translated function sees it: one that may be resuming part of the way
//! through, as [`Cursor`] describes.
//!
//! Only optimised builds inline its instructions. In others that would just slow the compiler.

mod control;
mod instructions;
mod predication;

use crate::Bus;
use crate::cpu::{Cpu, Flow, IN_PLACE, Layout, RECURSIVE, leave_if};
use predication::Skipping;
use recomp81_engine::{Cursor, Owner, Resumable};

pub struct Translated<'a, B: Bus, const L: Layout> {
    cpu: Cpu<'a, B, L>,
    cursor: Cursor,
    /// The routine that is running.
    owner: Owner,
    /// The address that it calls, if it is being left only in order to call itself or its group.
    pending_call: Option<u16>,
    skipping: Skipping,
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
            pending_call: None,
            skipping: Skipping::default(),
        };
        let flow = loop {
            let mut flow = self(&mut z);
            if !z.cursor.is_awake() {
                z.cpu.finish(flow)?;
                return go_on_without_entry(bus);
            }
            // In this copy the compiler knows the entry, and so which flags are dead there.
            while L & RECURSIVE != 0
                && let Some(target) = z.pending_call.take()
            {
                flow = z.run_if_at(target.into(), self);
            }
            match flow {
                Err(exit) if z.pending_call.take().is_none() => break Err(exit),
                _ if z.starts_again() => {}
                _ => break Ok(()),
            }
        };
        z.cpu.finish(flow)
    }
}

/// The [`Function`](crate::Function) that runs a group. That is too big for the compiler to inline where
/// its registers are, unless a closure insists.
#[macro_export]
macro_rules! group_function {
    ($group:ident) => {
        |bus| {
            $crate::Translated::run_group(
                bus,
                #[inline(always)]
                |z| $group(z),
            )
        }
    };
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

    /// Moves past an instruction, and says whether that is to run.
    #[inline(always)]
    fn step(&mut self, length: u16) -> bool {
        // PC is there already. But unlike PC, the cursor is a constant even where paths join.
        if self.cursor.is_awake() {
            self.cpu.working().pc.value = self.cursor.here();
        }
        self.cursor.step(length)
    }

    /// Marks a place at which the function can resume. It leaves if the code from here has changed.
    #[cfg_attr(not(debug_assertions), inline(always))]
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

    /// For [`group_function`](crate::group_function), whose closure takes its type from here.
    #[inline(always)]
    pub fn run_group(bus: &mut B, group: impl Fn(&mut Translated<B, L>) -> Flow + Copy) -> Flow {
        group.run(bus)
    }

    /// The entry at which a group has been started, so that it can choose the function.
    #[inline(always)]
    pub fn pc(&mut self) -> i32 {
        self.cpu.pc().into()
    }

    /// Runs `function` at once, if control has come to its entry at `address`.
    #[inline(always)]
    pub fn run_if_at(&mut self, address: i32, function: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let address = address as u16;
        if self.cpu.pc() != address || self.cpu.bus.owner(address) != self.owner {
            return Ok(());
        }
        self.cursor = Cursor::seeking(address);
        function(self)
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

    /// The same within a group.
    #[inline(always)]
    pub fn continue_in_group(&self, address: i32, _: impl FnOnce(&mut Self) -> Flow) -> Flow {
        debug_assert_eq!(address as u16, self.cursor.here());
        Ok(())
    }
}
