//! All that the processor knows of a machine.

use crate::registers::Registers;
use recomp81_engine::{Exit, Flow, Owner};

/// What the processor is plugged into.
pub trait Bus: Sized {
    fn registers(&mut self) -> &mut Registers;

    /// The T-states so far.
    fn clock(&mut self) -> &mut u64;

    /// It is looked at only at a jump backwards, a call, a return or a computed jump, so that
    /// translated and interpreted code stop at the same instruction.
    fn deadline(&self) -> u64;

    fn read(&self, address: u16) -> u8;

    /// Says whether the write changed translated code. It must not use the registers or the clock.
    fn write(&mut self, address: u16, value: u8) -> bool;

    #[inline(always)]
    fn read_word(&self, address: u16) -> u16 {
        u16::from_le_bytes([self.read(address), self.read(address.wrapping_add(1))])
    }

    #[inline(always)]
    fn write_word(&mut self, address: u16, value: u16) -> bool {
        self.write(address, value as u8) | self.write(address.wrapping_add(1), (value >> 8) as u8)
    }

    /// For a machine that needs the time of a write. While code counts time in a local, that is the
    /// clock's plus `offset`.
    #[inline(always)]
    fn write_at(&mut self, address: u16, value: u8, _offset: i64) -> bool {
        self.write(address, value)
    }

    #[inline(always)]
    fn write_word_at(&mut self, address: u16, value: u16, _offset: i64) -> bool {
        self.write_word(address, value)
    }

    /// Copies the bytes one at a time, in `direction`, if all are plain memory. Otherwise it gives
    /// false and does nothing.
    fn copy(&mut self, _from: u16, _to: u16, _count: u16, _direction: i16) -> bool {
        false
    }

    fn input(&mut self, port: u16) -> u8;

    fn output(&mut self, port: u16, value: u8);

    /// Whether something ends a HALT now.
    fn wakes(&mut self) -> bool;

    /// Whether the machine wants to run for itself the instruction that is about to write to `port`.
    #[inline(always)]
    fn intercepts_output(&mut self, _port: u8) -> bool {
        false
    }

    /// The same for one that is about to enable interrupts, or to wait for one.
    #[inline(always)]
    fn intercepts_interrupts(&mut self) -> bool {
        false
    }

    /// The translated routine that can resume at `address`, and still matches memory.
    fn owner(&self, _address: u16) -> Owner {
        Owner::NONE
    }

    /// Whether the interpreter should hand the instruction at `address` back to the machine.
    fn takes_over(&self, _address: u16) -> bool {
        false
    }

    /// Runs native code from PC, or gives [`Exit::Leave`] if there is none.
    fn run_native(&mut self) -> Flow {
        Err(Exit::Leave)
    }

    /// How many calls are running on the host's own stack. The machine zeroes it after an [`Exit`].
    fn call_depth(&mut self) -> &mut u8;
}
