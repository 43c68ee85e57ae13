//! Jumps, calls and returns, and the processor's modes. A conditional one says whether it was taken.

use crate::Bus;
use crate::cpu::{Cpu, Exit, Flow, Layout, leave_if};
use crate::flags::Condition;
use crate::operands::{Source, Target};
use crate::registers::{Pair, Register};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Jump {
    Relative,
    Absolute,
}

impl<B: Bus, const L: Layout> Cpu<'_, B, L> {
    #[inline(always)]
    fn jump(&mut self, target: u16) -> Flow {
        let is_backwards = target < self.pc();
        self.land(target);
        if is_backwards { self.poll() } else { Ok(()) }
    }

    #[inline(always)]
    fn land(&mut self, target: u16) {
        self.working().pc.value = target;
        self.set_memptr(target);
    }

    #[inline(always)]
    fn jump_if(&mut self, is_taken: bool, target: u16, extra_time: i64) -> Flow<bool> {
        if is_taken {
            self.wait(extra_time);
            self.jump(target)?;
        }
        Ok(is_taken)
    }

    #[inline(always)]
    pub fn jp(&mut self, target: impl Source<u16>) -> Flow {
        self.opcode(false);
        let target = target.fetch(self);
        self.jump(target)
    }

    #[inline(always)]
    pub fn jp_if(&mut self, condition: Condition, target: impl Source<u16>) -> Flow<bool> {
        self.opcode(false);
        let (target, is_taken) = (target.fetch(self), self.flags().holds(condition));
        self.set_memptr(target);
        self.jump_if(is_taken, target, 0)
    }

    /// `JP (HL)`, `JP (IX)` or `JP (IY)`.
    #[inline(always)]
    pub fn jp_pair(&mut self, pair: Pair) -> Flow {
        self.opcode(pair.is_indexed());
        self.working().pc.value = self.pair(pair);
        self.poll()
    }

    #[inline(always)]
    pub fn jr(&mut self, target: impl Target) -> Flow {
        self.opcode(false);
        let target = target.landing(self);
        self.jump_if(true, target, 5).map(drop)
    }

    #[inline(always)]
    pub fn jr_if(&mut self, condition: Condition, target: impl Target) -> Flow<bool> {
        self.opcode(false);
        let (target, is_taken) = (target.landing(self), self.flags().holds(condition));
        self.jump_if(is_taken, target, 5)
    }

    /// A `jr cc` or `jp cc` that is not taken, whatever the flags are.
    #[inline(always)]
    pub(crate) fn pass_branch(&mut self, jump: Jump, target: i32) {
        self.opcode(false);
        if jump == Jump::Relative {
            target.landing(self);
        } else {
            let target = target.fetch(self);
            self.set_memptr(target);
        }
    }

    /// One that is taken. As it goes forwards, it does not test the deadline.
    #[inline(always)]
    pub(crate) fn take_forward_branch(&mut self, jump: Jump, target: i32) {
        self.pass_branch(jump, target);
        self.wait(if jump == Jump::Relative { 5 } else { 0 });
        self.land(target as u16);
    }

    #[inline(always)]
    pub fn djnz(&mut self, target: impl Target) -> Flow<bool> {
        self.opcode(false);
        self.wait(1);
        let count = self.register(Register::B).wrapping_sub(1);
        self.set_register(Register::B, count);
        let target = target.landing(self);
        self.jump_if(count != 0, target, 5)
    }

    #[inline(always)]
    pub fn call(&mut self, target: impl Source<u16>) -> Flow {
        let target = self.begin_call(target);
        self.enter(target)
    }

    #[inline(always)]
    pub fn call_if(&mut self, condition: Condition, target: impl Source<u16>) -> Flow<bool> {
        let (target, is_taken) = (self.begin_call(target), self.flags().holds(condition));
        if is_taken {
            self.enter(target)?;
        } else {
            self.set_memptr(target);
        }
        Ok(is_taken)
    }

    #[inline(always)]
    pub fn rst(&mut self, target: i32) -> Flow {
        self.opcode(false);
        self.enter(target as u16)
    }

    /// Fetches a call, and gives its target.
    #[inline(always)]
    fn begin_call(&mut self, target: impl Source<u16>) -> u16 {
        self.opcode(false);
        target.fetch(self)
    }

    #[inline(always)]
    fn enter(&mut self, target: u16) -> Flow {
        let following = self.pc();
        let code_changed = self.push_word(following);
        self.land(target);
        if code_changed {
            return self.poll().and(Err(Exit::Leave));
        }
        self.poll()
    }

    #[inline(always)]
    fn go_back(&mut self) -> Flow {
        let target = self.pop_word();
        self.land(target);
        self.poll()
    }

    #[inline(always)]
    pub fn ret(&mut self) -> Flow {
        self.opcode(false);
        self.go_back()
    }

    #[inline(always)]
    pub fn ret_if(&mut self, condition: Condition) -> Flow<bool> {
        self.opcode(false);
        self.wait(1);
        let is_taken = self.flags().holds(condition);
        if is_taken {
            self.go_back()?;
        }
        Ok(is_taken)
    }

    #[inline(always)]
    pub fn retn(&mut self) -> Flow {
        leave_if(self.bus.intercepts_interrupts())?;
        self.opcode(true);
        let enabled = &mut self.bus.registers().interrupts_enabled;
        enabled[0] = enabled[1];
        self.go_back()
    }

    /// Only the devices on the bus can tell this from RETN.
    #[inline(always)]
    pub fn reti(&mut self) -> Flow {
        self.retn()
    }

    #[inline(always)]
    pub fn nop(&mut self) {
        self.opcode(false);
    }

    /// A prefix that changes nothing in the instruction after it.
    #[inline(always)]
    pub fn prefix(&mut self) {
        self.nop();
    }

    /// An undefined opcode after ED.
    #[inline(always)]
    pub fn long_nop(&mut self) {
        self.opcode(true);
    }

    /// Repeats until the machine wakes the processor.
    #[inline(always)]
    pub fn halt(&mut self) -> Flow<bool> {
        leave_if(self.bus.intercepts_interrupts())?;
        self.opcode(false);
        let is_halted = !self.with_bus(B::wakes);
        if is_halted {
            self.advance(-1);
            self.poll()?;
        }
        Ok(is_halted)
    }

    #[inline(always)]
    pub fn di(&mut self) {
        self.opcode(false);
        self.bus.registers().interrupts_enabled = [false; 2];
    }

    #[inline(always)]
    pub fn ei(&mut self) -> Flow {
        leave_if(self.bus.intercepts_interrupts())?;
        self.opcode(false);
        self.bus.registers().interrupts_enabled = [true; 2];
        Ok(())
    }

    #[inline(always)]
    pub fn im(&mut self, mode: i32) {
        self.opcode(true);
        self.bus.registers().interrupt_mode = mode as u8;
    }
}
