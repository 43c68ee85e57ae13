//! Jumps, calls and repeats in a translated function.

use super::{Run, Translated};
use crate::Bus;
use crate::cpu::{Exit, Flow, Layout, leave_if};
use crate::flags::Condition;
use crate::operands::Target;
use recomp81_engine::Cursor;
use std::mem;

/// Beyond this many calls inside one another, the dispatcher takes over from the host's stack.
const DEEPEST_CALL: u8 = 64;

/// Each repeats until it is done, and is an entry, since it can be interrupted.
macro_rules! repeats {
    ($($name:ident $length:literal)*) => {$(
        #[cfg_attr(not(debug_assertions), inline(always))]
        pub fn $name(&mut self) -> Flow {
            self.entry_here()?;
            if self.step($length) {
                while self.cpu.$name()? {}
            }
            Ok(())
        }
    )*};
}

impl<B: Bus, const L: Layout> Translated<'_, B, L> {
    repeats!(ldir 2 lddr 2 cpir 2 cpdr 2 inir 2 indr 2 otir 2 otdr 2 halt 1);

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn jp(&mut self, target: impl Target) -> Flow {
        if self.step(3) {
            self.cpu.jp(target)?;
        }
        self.follow(true, target).map(drop)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn jr(&mut self, target: impl Target) -> Flow {
        if self.step(2) {
            self.cpu.jr(target)?;
        }
        self.follow(true, target).map(drop)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn jp_if(&mut self, condition: Condition, target: impl Target) -> Flow<bool> {
        if !self.step(3) {
            return self.pass_branch(3, target);
        }
        let is_taken = self.cpu.jp_if(condition, target)?;
        self.follow(is_taken, target)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn jr_if(&mut self, condition: Condition, target: impl Target) -> Flow<bool> {
        if !self.step(2) {
            return self.pass_branch(2, target);
        }
        let is_taken = self.cpu.jr_if(condition, target)?;
        self.follow(is_taken, target)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn djnz(&mut self, target: impl Target) -> Flow<bool> {
        if !self.step(2) {
            return self.pass_branch(2, target);
        }
        let is_taken = self.cpu.djnz(target)?;
        self.follow(is_taken, target)
    }

    #[inline(always)]
    fn follow(&mut self, is_taken: bool, target: impl Target) -> Flow<bool> {
        Ok(match target.known() {
            Some(target) => self.cursor.follow(is_taken, target),
            None => is_taken,
        })
    }

    #[inline(always)]
    fn pass_branch(&mut self, length: u16, target: impl Target) -> Flow<bool> {
        Ok(match target.known() {
            Some(target) => self.cursor.pass_branch(length, target),
            None => false,
        })
    }

    /// Calls `target`, and runs it natively, starting with `function`, for as long as that can be done.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn call<const M: Layout>(&mut self, target: impl Target, function: impl Run<B, M>) -> Flow {
        if self.step(3) {
            self.cpu.call(target)?;
            self.run_callee(function)?;
        }
        self.entry_here()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn call_if<const M: Layout>(
        &mut self,
        condition: Condition,
        target: impl Target,
        function: impl Run<B, M>,
    ) -> Flow {
        if self.step(3) && self.cpu.call_if(condition, target)? {
            self.run_callee(function)?;
        }
        self.entry_here()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rst<const M: Layout>(&mut self, target: i32, function: impl Run<B, M>) -> Flow {
        if self.step(1) {
            self.cpu.rst(target)?;
            self.run_callee(function)?;
        }
        self.entry_here()
    }

    /// A call to a short routine, which shares the caller's registers. It is given as a pointer, since
    /// `impl Fn` would put it inside a shim that the compiler is free not to inline.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn call_in_line(&mut self, target: i32, function: fn(&mut Self) -> Flow) -> Flow {
        let is_awake = self.step(3);
        let following = self.cursor.here();
        if is_awake {
            self.cpu.call(target)?;
            let callee = self.cpu.bus.owner(target as u16);
            leave_if(!callee.shares_layer_with(self.owner))?;
            let caller = mem::replace(&mut self.owner, callee);
            self.cursor = Cursor::seeking(target as u16);
            function(self)?;
            self.owner = caller;
            // If it has gone elsewhere, the dispatcher can follow it.
            leave_if(self.cpu.pc() != following)?;
        }
        self.entry(following.into())
    }

    /// A call to the routine that makes it. The function starts again at `target`, and after the
    /// return it resumes here, so the registers stay in locals and the host's stack does not grow.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn recurse(&mut self, target: i32) -> Flow {
        if self.step(3) {
            self.cpu.call(target)?;
            return self.restart();
        }
        self.entry_here()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn recurse_if(&mut self, condition: Condition, target: i32) -> Flow {
        if self.step(3) && self.cpu.call_if(condition, target)? {
            return self.restart();
        }
        self.entry_here()
    }

    /// The same for a call to another function of the group, which then starts again.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn call_in_group(&mut self, target: i32, _: impl FnOnce(&mut Self) -> Flow) -> Flow {
        self.recurse(target)
    }

    #[inline(always)]
    fn restart(&mut self) -> Flow {
        self.pending_call = Some(self.cpu.pc());
        Err(Exit::Leave)
    }

    /// The place after a call is an entry, if perhaps of the next routine. So is a repeat.
    #[inline(always)]
    fn entry_here(&mut self) -> Flow {
        let here = self.cursor.here();
        let is_running_on = self.pass_entry(here);
        leave_if(is_running_on && !self.cpu.bus.owner(here).shares_layer_with(self.owner))
    }

    /// The return address is on the Z80's stack, and only a check on PC ends the call. So a routine
    /// may return anywhere, and the host's stack may be unwound at any time.
    #[inline(always)]
    fn run_callee<const M: Layout>(&mut self, function: impl Run<B, M>) -> Flow {
        let (target, following) = (self.cpu.pc(), self.cursor.here());
        let is_intact = self.cpu.bus.owner(target).shares_layer_with(self.owner);
        self.cpu.with_bus(|bus| {
            if *bus.call_depth() >= DEEPEST_CALL {
                return Err(Exit::Leave);
            }
            *bus.call_depth() += 1;
            if is_intact {
                function.run(bus)?;
            }
            while bus.registers().pc() != following {
                bus.run_native()?;
            }
            *bus.call_depth() -= 1;
            Ok(())
        })
    }
}
