//! The processor as a translated function sees it: one that may be resuming part of the way
//! through, as [`Cursor`] describes.

use crate::cpu::{Bus, Cpu};
use recomp81_engine::{Cursor, Exit, Flow, Owner, Resumable};

pub struct Translated<'a, B> {
    pub(crate) cpu: Cpu<'a, B>,
    pub(crate) cursor: Cursor,
    /// The routine that is running.
    owner: Owner,
}

/// A translated function.
pub trait Run<B: Bus>: Copy {
    /// Runs it from the program counter, which is at one of its entries.
    fn run(self, bus: &mut B) -> Flow;
}

// The compiler puts each of these in its function's own module, and the function inside it.
impl<B: Bus, F: Fn(&mut Translated<B>) -> Flow + Copy> Run<B> for F {
    #[inline(never)]
    fn run(self, bus: &mut B) -> Flow {
        let cpu = Cpu::start(bus);
        let place = cpu.bus.fold(cpu.pc);
        let mut translated = Translated {
            owner: cpu.bus.owner(place),
            cursor: Cursor::seeking(place),
            cpu,
        };
        let flow = self(&mut translated);
        translated.cpu.finish();
        if !translated.cursor.is_awake() {
            return go_on_without_entry(bus);
        }
        // No call is on the host's stack, so only the clock needs to get past the dispatcher.
        match flow {
            Err(Exit::Leave) => Ok(()),
            _ => flow,
        }
    }
}

/// Only a fault of the translator leads here. Interpreting one instruction keeps that from being a hang.
#[cold]
fn go_on_without_entry<B: Bus>(bus: &mut B) -> Flow {
    debug_assert!(false, "a function lacks one of its entries");
    Cpu::in_locals(bus, |cpu| cpu.step())
}

impl<B: Bus> Resumable for Translated<'_, B> {
    #[inline(always)]
    fn cursor(&mut self) -> &mut Cursor {
        &mut self.cursor
    }
}

impl<B: Bus> Translated<'_, B> {
    /// Marks a place at which the function can resume. It leaves if the code from here has changed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn entry(&mut self, address: i32) -> Flow {
        let (address, was_awake) = (address as u16, self.cursor.is_awake());
        self.cursor.enter_at(address);
        match was_awake && self.cpu.bus.owner(address) != self.owner {
            true => Err(Exit::Leave),
            false => Ok(()),
        }
    }

    /// Names the function that has the next instruction. The dispatcher goes there, so the host's
    /// stack does not grow.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn continue_in(&self, _: impl Run<B>) -> Flow {
        Ok(())
    }

    /// The same where that is not the function's start.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn continue_at(&self, address: i32, _: impl Run<B>) -> Flow {
        debug_assert_eq!(address as u16, self.cursor.here());
        Ok(())
    }
}

/// The method of [`Translated`] for a row of the instruction table.
macro_rules! translated {
    ($name:ident None $(Return)?) => { translated!(@plain $name 1); };
    ($name:ident Register) => { translated!(@plain $name 1 register: Register); };
    ($name:ident Port) => { translated!(@plain $name 1 port: i32); };
    ($name:ident Byte) => { translated!(@plain $name 2 byte: impl Immediate<u8>); };
    (@plain $name:ident $length:literal $($operand:ident: $type:ty)?) => {
        #[cfg_attr(not(debug_assertions), inline(always))]
        pub fn $name(&mut self, $($operand: $type)?) -> Flow {
            match self.cursor.step($length) {
                true => self.cpu.$name($($operand)?),
                false => Ok(()),
            }
        }
    };

    ($name:ident Register ComputedJump) => {
        /// Leaves the function, which resumes after this if the program counter comes back.
        #[cfg_attr(not(debug_assertions), inline(always))]
        pub fn $name(&mut self, register: Register) -> Flow {
            if self.cursor.step(1) {
                self.cpu.$name(register)?;
                return Err(Exit::Leave);
            }
            self.entry(self.cursor.here().into())
        }
    };

    ($name:ident Short $control:ident) => {
        translated!(@$control $name 2 [target: impl Target] |_| target.known());
    };
    ($name:ident Long $control:ident) => {
        translated!(@$control $name 3 [target: impl Target] |_| target.known());
    };
    ($name:ident Skip($bytes:literal) $control:ident) => {
        translated!(@$control $name 1 [] |next| Some(next.wrapping_add($bytes)));
    };
    (@Jump $name:ident $length:literal [$($operand:ident: $type:ty)?] |$next:pat_param| $target:expr) => {
        #[cfg_attr(not(debug_assertions), inline(always))]
        pub fn $name(&mut self, $($operand: $type)?) -> Flow {
            if self.cursor.step($length) {
                self.cpu.$name($($operand)?)?;
            }
            let $next = self.cursor.here();
            if let Some(target) = $target {
                self.cursor.follow(true, target);
            }
            Ok(())
        }
    };
    (@Branch $name:ident $length:literal [$($operand:ident: $type:ty)?] |$next:pat_param| $target:expr) => {
        #[cfg_attr(not(debug_assertions), inline(always))]
        pub fn $name(&mut self, $($operand: $type)?) -> Flow<bool> {
            let (is_awake, $next) = (self.cursor.step($length), self.cursor.here());
            let is_taken = is_awake && self.cpu.$name($($operand)?)?;
            Ok(match $target {
                Some(target) if is_awake => self.cursor.follow(is_taken, target),
                Some(target) => self.cursor.pass_branch($length, target),
                None => is_taken,
            })
        }
    };
}
pub(crate) use translated;
