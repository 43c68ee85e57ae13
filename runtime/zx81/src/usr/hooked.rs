//! Runs a game's hooks: those on machine code here, and the others through [`LineHooks`].

use super::Processor;
use crate::basic::Basic;
use crate::hooks::{Hooks, Install, Installed, LineHooks, has_failed};
use recomp81_basic::tape::Tape;
use recomp81_engine::hooks::{Activation, HookState, Kept, Original, Point};
use recomp81_engine::{Control, Dispatch};
use recomp81_z80::{Cpu, Decoded, Exit, Flow, Pair::SP, decode};

/// The lengths of a CALL and of an RST.
const CALLS: [u16; 2] = [3, 1];

pub(crate) struct Hooked {
    pub installed: Installed,
    pub lines: LineHooks,
}

impl Processor {
    pub(crate) fn install(&mut self, install: Install, tape: &Tape) {
        let mut installed = Hooks::installed_by(install);
        let lines = LineHooks::new(&mut installed, &mut self.basic, tape);
        for address in installed.points().filter_map(Point::address) {
            self.code.trap(address);
        }
        self.basic.take_replacement();
        installed.reconcile(&mut self.basic);
        self.hooked = Some(Box::new(Hooked { installed, lines }));
    }

    /// BASIC, and the hooks if there are any.
    #[inline]
    pub(crate) fn with_hooks(&mut self) -> (&mut Basic, Option<&mut Hooked>) {
        (&mut self.basic, self.hooked.as_deref_mut())
    }

    pub(crate) fn kept(&self) -> Kept {
        let hooked = self.hooked.as_ref();
        hooked.map_or_else(Kept::default, |own| own.installed.kept(&self.basic))
    }

    /// A routine of the ROM may clear all memory.
    #[inline]
    pub(super) fn collect_kept(&mut self) {
        if let Some(hooked) = &mut self.hooked {
            hooked.installed.collect(&self.basic);
        }
    }

    pub(crate) fn hook_state(&self) -> HookState {
        let hooked = self.hooked.as_ref();
        hooked.map_or_else(HookState::default, |own| own.installed.state())
    }

    pub(crate) fn restore_hooks(&mut self, state: &HookState) {
        let Some(hooked) = &mut self.hooked else {
            return;
        };
        hooked.installed.restore(state);
        for open in hooked.installed.activations() {
            match open.point.address() {
                Some(_) => open.places().for_each(|place| self.code.trap(place)),
                None => self.basic.untranslate_landing(open.returns_to),
            }
        }
    }

    /// Goes on from a trap. `step` runs the instruction there, if no hook replaces it.
    #[cold]
    pub(super) fn step_hooked(&mut self, step: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let Some(mut hooked) = self.hooked.take() else {
            return step(self);
        };
        let flow = self.step_with(&mut hooked.installed, step);
        self.hooked = Some(hooked);
        self.check_code();
        if has_failed(&self.basic) {
            return Err(Exit::Leave);
        }
        flow
    }

    fn step_with(&mut self, hooks: &mut Installed, step: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let (address, stack) = (self.place(), self.basic.hw.cpu.pair(SP));
        hooks.arrive(&mut self.basic, address, stack);
        if hooks.has(Point::Routine(address)) {
            let routine = self.routine_entered();
            if hooks.enter(&mut self.basic, routine) == Original::IsReplaced {
                let flow = Cpu::in_place(self).ret();
                hooks.leave(&mut self.basic, |open| *open == routine);
                return flow;
            }
            routine.places().for_each(|place| self.code.trap(place));
        }
        if !hooks.has(Point::Instruction(address)) {
            return self.step_unless_failed(step);
        }
        let decoded = self.instruction_at(address);
        let (control, next) = (decoded.control(), decoded.next());
        let activation = Activation {
            point: Point::Instruction(address),
            returns_to: next,
            stack: Some(stack),
            caller: control.is_call().then_some(address),
        };
        let flow = match hooks.enter(&mut self.basic, activation) {
            Original::Runs => self.step_unless_failed(step),
            Original::IsReplaced => {
                self.basic.hw.cpu.set_pc(next);
                Ok(())
            }
        };
        if self.place() != next && (control.is_call() || control == Control::Repeat) {
            self.code.trap(next);
        } else {
            hooks.leave(&mut self.basic, |open| *open == activation);
        }
        flow
    }

    fn step_unless_failed(&mut self, step: impl FnOnce(&mut Self) -> Flow) -> Flow {
        match has_failed(&self.basic) {
            true => Err(Exit::Leave),
            false => step(self),
        }
    }

    /// That of the routine at PC, whose return address is on top of the stack.
    fn routine_entered(&self) -> Activation {
        let stack = self.basic.hw.cpu.pair(SP);
        let returns_to = u16::from_le_bytes(self.bytes_at(stack));
        let is_call = |&start: &u16| {
            let call = self.instruction_at(start);
            call.control().is_call() && call.next() == returns_to
        };
        let starts = CALLS.map(|length| returns_to.wrapping_sub(length));
        Activation {
            point: Point::Routine(self.place()),
            returns_to,
            stack: Some(stack.wrapping_add(2)),
            caller: starts.into_iter().find(is_call),
        }
    }

    fn instruction_at(&self, address: u16) -> Decoded {
        decode(address, self.bytes_at(address))
    }

    fn bytes_at<const N: usize>(&self, address: u16) -> [u8; N] {
        std::array::from_fn(|offset| {
            self.basic
                .hw
                .memory
                .byte_at(address.wrapping_add(offset as u16))
        })
    }
}
