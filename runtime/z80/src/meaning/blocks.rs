//! Block moves, searches, input and output.
//!
//! A repeating instruction does one step and jumps back to itself, and says whether it did.

use crate::Bus;
use crate::cpu::{Cpu, Flow, Layout, leave_if};
use crate::registers::Pair::{self, BC, DE, HL};
use crate::registers::Register;

/// What one step did.
struct Step {
    is_unfinished: bool,
    code_changed: bool,
}

macro_rules! blocks {
    ($($once:ident $repeated:ident: $step:ident $direction:literal $($shortcut:ident)? $(, $check:ident)?;)*) => {$(
        #[inline(always)]
        pub fn $once(&mut self) -> Flow {
            $(self.$check()?;)?
            self.opcode(true);
            leave_if(self.$step($direction).code_changed)
        }

        #[inline(always)]
        pub fn $repeated(&mut self) -> Flow<bool> {
            $(self.$check()?;)?
            $(self.$shortcut($direction);)?
            self.opcode(true);
            let step = self.$step($direction);
            self.repeat(step)
        }
    )*};
}

/// Bits 5 and 3 of the flags come from bits 1 and 3 of a sum that the processor has at hand.
#[inline(always)]
fn copied_bits(sum: u8) -> u8 {
    sum << 4 & 0x20 | sum & 0x08
}

impl<B: Bus, const L: Layout> Cpu<'_, B, L> {
    blocks! {
        ldi ldir: move_byte 1 move_most;
        ldd lddr: move_byte -1 move_most;
        cpi cpir: compare_byte 1;
        cpd cpdr: compare_byte -1;
        ini inir: input_byte 1;
        ind indr: input_byte -1;
        outi otir: output_byte 1, leave_if_intercepted;
        outd otdr: output_byte -1, leave_if_intercepted;
    }

    #[inline(always)]
    fn repeat(&mut self, step: Step) -> Flow<bool> {
        if step.is_unfinished {
            self.wait(5);
            let after = self.advance(-2);
            self.set_memptr(after.wrapping_sub(1));
            self.poll()?;
        }
        leave_if(step.code_changed)?;
        Ok(step.is_unfinished)
    }

    /// Does at once the steps of a block move that nothing can interrupt. The last is left, to set
    /// the flags.
    #[inline(always)]
    fn move_most(&mut self, direction: i16) {
        const STEP_TIME: u64 = 21;
        const FEWEST: u16 = 7;
        /// A copy that is refused is tried again at each step, and this keeps that cheap.
        const MOST: u16 = 1024;
        let (left, pc) = (self.pair(BC).wrapping_sub(1), self.pc());
        if left < FEWEST {
            return;
        }
        let count =
            (self.time_left().saturating_sub(1) / STEP_TIME).min(left.min(MOST).into()) as u16;
        let (from, to) = (self.pair(HL), self.pair(DE));
        // The processor fetches the instruction again for each byte.
        let steps_to = |address: u16| address.wrapping_sub(to).wrapping_mul(direction as u16);
        let count = count.min(steps_to(pc)).min(steps_to(pc.wrapping_add(1)));
        if count > 0 && self.bus.copy(from, to, count, direction) {
            let distance = (count as i16).wrapping_mul(direction);
            self.step_pair(HL, distance);
            self.step_pair(DE, distance);
            self.step_pair(BC, (count as i16).wrapping_neg());
            self.wait((STEP_TIME * u64::from(count)) as i64);
            self.count_fetches((count as u8).wrapping_mul(2));
            self.set_memptr(pc.wrapping_add(1));
        }
    }

    /// Steps a pointer, and gives where it pointed.
    #[inline(always)]
    fn pass(&mut self, pair: Pair, direction: i16) -> u16 {
        self.step_pair(pair, direction)
            .wrapping_add_signed(-direction)
    }

    #[inline(always)]
    fn move_byte(&mut self, direction: i16) -> Step {
        let (from, to) = (self.pass(HL, direction), self.pass(DE, direction));
        let byte = self.read(from);
        self.wait(2);
        let (is_unfinished, sum) = (self.step_pair(BC, -1) != 0, self.a().wrapping_add(byte));
        self.set_flags()
            .copies(copied_bits(sum))
            .half(0, false)
            .overflow(is_unfinished);
        Step {
            is_unfinished,
            code_changed: self.write(to, byte),
        }
    }

    #[inline(always)]
    fn compare_byte(&mut self, direction: i16) -> Step {
        let (a, address) = (*self.a(), self.pass(HL, direction));
        let byte = self.read(address);
        self.wait(5);
        let difference = self.difference_keeping_carry((a, byte));
        let has_more = self.step_pair(BC, -1) != 0;
        let sum = difference.wrapping_sub((a ^ byte ^ difference) >> 4 & 1);
        self.set_flags().copies(copied_bits(sum)).overflow(has_more);
        let memptr = *self.memptr();
        self.set_memptr(memptr.wrapping_add_signed(direction));
        Step {
            is_unfinished: has_more && difference != 0,
            code_changed: false,
        }
    }

    #[inline(always)]
    fn input_byte(&mut self, direction: i16) -> Step {
        let (port, address) = (self.pair(BC), self.pass(HL, direction));
        self.wait(1);
        let byte = self.input(port);
        self.step_pair(BC, -0x100);
        let next_port = port.wrapping_add_signed(direction);
        self.set_memptr(next_port);
        let is_unfinished = self.finish_port_step(byte, next_port as u8);
        Step {
            is_unfinished,
            code_changed: self.write(address, byte),
        }
    }

    #[inline(always)]
    fn output_byte(&mut self, direction: i16) -> Step {
        let (port, address) = (self.step_pair(BC, -0x100), self.pass(HL, direction));
        self.wait(1);
        let byte = self.read(address);
        self.output(port, byte);
        self.set_memptr(port.wrapping_add_signed(direction));
        let l = self.register(Register::L);
        Step {
            is_unfinished: self.finish_port_step(byte, l),
            code_changed: false,
        }
    }

    #[inline(always)]
    fn finish_port_step(&mut self, byte: u8, addend: u8) -> bool {
        let (b, (sum, carry)) = (self.register(Register::B), byte.overflowing_add(addend));
        let flags = self
            .set_flags()
            .result(b)
            .half(u8::from(carry) << 4, byte >= 0x80);
        flags.parity(sum & 7 ^ b).carry(carry);
        b != 0
    }
}
