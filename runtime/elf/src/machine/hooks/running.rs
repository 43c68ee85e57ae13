//! Runs a game's hooks.

use super::{Hooks, Install, Installed};
use crate::machine::Elf;
use crate::pixie::FRAME;
use recomp81_cdp1802::{Bus, Word};
use recomp81_engine::hooks::{Activation, HookState, Original, Point};
use recomp81_engine::{Dispatch, Flow};

/// The standard call and return routines keep return addresses on the stack at R2, and a routine
/// returns by a SEP to the one at R5.
const STACK: usize = 2;
const STANDARD_RETURN: u8 = 5;
const CYCLES_OF_SEP: u64 = 2;

impl Elf {
    /// Adds hooks that were written for the image, before the first instruction.
    pub fn install(&mut self, install: Install) {
        let mut hooks = Hooks(Installed::default());
        install(&mut hooks);
        let Hooks(mut hooks) = hooks;
        for address in hooks.points().filter_map(Point::address) {
            self.code.trap(address);
        }
        hooks.reconcile(self);
        self.hooks = Some(Box::new(hooks));
    }

    /// Lends the hooks, if there are any, and the machine that they act on.
    pub(in crate::machine) fn with_hooks<T>(
        &mut self,
        work: impl FnOnce(&mut Self, &mut Installed) -> T,
    ) -> Option<T> {
        let mut hooks = self.hooks.take()?;
        let result = work(self, &mut hooks);
        self.hooks = Some(hooks);
        Some(result)
    }

    pub(in crate::machine) fn restore_hooks(&mut self, state: &HookState) {
        self.with_hooks(|elf, hooks| {
            hooks.restore(state);
            let places = hooks.activations().iter().flat_map(|open| open.places());
            places.for_each(|place| elf.code.trap(place));
        });
    }

    /// Stops for the hooks at the first gap between instructions after each frame.
    pub(in crate::machine) fn run_frames_until(&mut self, time: u64) {
        while self.clock < time {
            let frame = self.clock / FRAME;
            self.run_plainly_until(time.min((frame + 1) * FRAME));
            self.with_hooks(|elf, hooks| hooks.pass_frames(elf, elf.clock / FRAME - frame));
        }
    }

    /// Goes on from a trap, once the instruction there is sure to run.
    #[cold]
    pub(in crate::machine) fn step_hooked(&mut self, hooks: &mut Installed) -> Flow {
        let address = self.place();
        hooks.arrive(self, address, self.cpu.r[STACK].get());
        for link in hooks.links_at(address) {
            let point = Point::LinkedRoutine(address, link);
            if self.enter_routine(hooks, point, link) == Original::IsReplaced {
                return Ok(());
            }
        }
        let point = Point::Instruction(address);
        if !hooks.has(point) {
            return self.step_observed();
        }
        let next = self.instruction_at(self.cpu.pc()).next();
        let activation = Activation {
            point,
            returns_to: next,
            stack: None,
            caller: None,
        };
        let flow = match hooks.enter(self, activation) {
            Original::Runs => self.step_observed(),
            Original::IsReplaced => {
                self.cpu.r[usize::from(self.cpu.p)] = Word::new(next);
                Ok(())
            }
        };
        hooks.leave(self, |open| *open == activation);
        flow
    }

    fn enter_routine(&mut self, hooks: &mut Installed, point: Point, link: u8) -> Original {
        let returns_to = self.fold(self.cpu.r[usize::from(link)].get());
        let is_standard = link == STANDARD_RETURN;
        let activation = Activation {
            point,
            returns_to,
            stack: is_standard.then_some(self.cpu.r[STACK].get()),
            caller: (!is_standard).then(|| self.fold(returns_to.wrapping_sub(1))),
        };
        let original = hooks.enter(self, activation);
        if original == Original::Runs {
            activation.places().for_each(|place| self.code.trap(place));
        } else {
            // Its own register stays at its start, as a routine that is called again leaves it.
            (self.cpu.p, self.clock) = (link, self.clock + CYCLES_OF_SEP);
            hooks.leave(self, |open| *open == activation);
        }
        original
    }
}
