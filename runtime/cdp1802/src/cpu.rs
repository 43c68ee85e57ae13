//! The processor at work: its registers and its machine cycles.
//!
//! Any register can be the program counter. While code runs, that one is held apart from the rest,
//! and each access to a register checks whether it is the one. So the same translation is right
//! whatever P and X are.

use recomp81_engine::{Exit, Flow, Owner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Register { R0, R1, R2, R3, R4, R5, R6, R7, R8, R9, RA, RB, RC, RD, RE, RF }

impl Register {
    /// The register that the low four bits of `number` name.
    #[inline(always)]
    pub(crate) const fn numbered(number: u8) -> Self {
        use Register::*;
        [
            R0, R1, R2, R3, R4, R5, R6, R7, R8, R9, RA, RB, RC, RD, RE, RF,
        ][number as usize % 16]
    }
}

/// A 16-bit register. It is stored in 32 bits because the compiler widens a 16-bit load, which
/// then stalls behind a narrower store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word(u32);

impl Word {
    #[inline(always)]
    pub const fn new(value: u16) -> Self {
        Self(value as u32)
    }

    #[inline(always)]
    pub const fn get(self) -> u16 {
        self.0 as u16
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Registers {
    pub r: [Word; 16],
    pub p: u8,
    pub x: u8,
    pub d: u8,
    pub df: bool,
    pub t: u8,
    pub ie: bool,
    pub q: bool,
    /// Whether IDL is waiting for DMA or an interrupt.
    pub is_idle: bool,
}

/// The state after a reset.
impl Default for Registers {
    fn default() -> Self {
        Self {
            r: [Word::new(0); 16],
            p: 0,
            x: 0,
            d: 0,
            df: false,
            t: 0,
            ie: true,
            q: false,
            is_idle: false,
        }
    }
}

impl Registers {
    #[inline(always)]
    pub fn pc(&self) -> u16 {
        self.r[usize::from(self.p % 16)].get()
    }

    /// Takes an interrupt, which lasts one cycle.
    pub fn interrupt(&mut self) {
        (self.t, self.x, self.p) = (self.x << 4 | self.p, 2, 1);
        (self.ie, self.is_idle) = (false, false);
    }

    /// Gives the address for one cycle of DMA.
    pub fn dma(&mut self) -> u16 {
        let address = self.r[0].get();
        (self.r[0], self.is_idle) = (Word::new(address.wrapping_add(1)), false);
        address
    }
}

/// What the processor is plugged into. `clock` is the number of machine cycles so far.
pub trait Bus: Sized {
    fn registers(&mut self) -> &mut Registers;

    fn clock(&mut self) -> &mut u64;

    /// The time from which the machine wants to be asked before each instruction.
    fn next_event(&self) -> u64;

    /// Does what is due and gives the time afterwards, or `None` if that needs the processor to stop.
    /// The program counter is `p`, and what the registers say of it is out of date.
    fn catch_up(&mut self, clock: u64, p: u8) -> Option<u64>;

    fn read(&self, address: u16) -> u8;

    /// Says whether the write changed translated code.
    fn write(&mut self, address: u16, value: u8) -> bool;

    fn input(&mut self, port: u8, clock: u64) -> u8;

    fn output(&mut self, port: u8, value: u8, clock: u64);

    /// Whether one of EF1 to EF4 is asserted.
    fn flag(&mut self, number: u8, clock: u64) -> bool;

    /// Says that Q is about to change.
    fn toggle_q(&mut self, _clock: u64) {}

    /// The lowest address of the byte that `address` selects.
    fn fold(&self, address: u16) -> u16 {
        address
    }

    /// The translated routine that can resume at `address`, and still matches memory.
    fn owner(&self, _address: u16) -> Owner {
        Owner::NONE
    }

    /// Whether the interpreter should hand the instruction at `address` back to the machine.
    fn takes_over(&self, _address: u16) -> bool {
        false
    }
}

/// An operand that is read from memory where it stands, because the program changes it.
#[derive(Clone, Copy, Debug)]
pub struct Patched;
pub const PATCHED: Patched = Patched;

/// The byte or the address that follows an opcode.
pub trait Immediate<T> {
    fn value<B: Bus>(self, cpu: &Cpu<B>) -> T;
}

impl Immediate<u8> for i32 {
    #[inline(always)]
    fn value<B: Bus>(self, _: &Cpu<B>) -> u8 {
        self as u8
    }
}

impl Immediate<u16> for i32 {
    #[inline(always)]
    fn value<B: Bus>(self, _: &Cpu<B>) -> u16 {
        self as u16
    }
}

impl Immediate<u8> for Patched {
    #[inline(always)]
    fn value<B: Bus>(self, cpu: &Cpu<B>) -> u8 {
        cpu.bus.read(cpu.pc)
    }
}

impl Immediate<u16> for Patched {
    #[inline(always)]
    fn value<B: Bus>(self, cpu: &Cpu<B>) -> u16 {
        u16::from_be_bytes([cpu.bus.read(cpu.pc), cpu.bus.read(cpu.pc.wrapping_add(1))])
    }
}

/// Where a branch goes: an address, or wherever its patched operand says. A short branch takes
/// only the low byte.
pub trait Target: Immediate<u8> + Immediate<u16> + Copy {
    fn known(self) -> Option<u16>;
}

impl Target for i32 {
    #[inline(always)]
    fn known(self) -> Option<u16> {
        Some(self as u16)
    }
}

impl Target for Patched {
    #[inline(always)]
    fn known(self) -> Option<u16> {
        None
    }
}

/// The processor, with the state that every instruction uses in locals.
pub struct Cpu<'a, B> {
    pub(crate) pc: u16,
    pub(crate) p: u8,
    pub(crate) x: u8,
    pub(crate) d: u8,
    pub(crate) df: bool,
    pub(crate) clock: u64,
    pub(crate) bus: &'a mut B,
}

impl<'a, B: Bus> Cpu<'a, B> {
    #[inline(always)]
    pub fn in_locals(bus: &'a mut B, code: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let mut cpu = Self::start(bus);
        let flow = code(&mut cpu);
        cpu.finish();
        flow
    }

    #[inline(always)]
    pub(crate) fn start(bus: &'a mut B) -> Self {
        let (clock, own) = (*bus.clock(), bus.registers());
        Self {
            pc: own.pc(),
            p: own.p % 16,
            x: own.x % 16,
            d: own.d,
            df: own.df,
            clock,
            bus,
        }
    }

    /// Gives the registers back.
    #[inline(always)]
    pub(crate) fn finish(&mut self) {
        *self.bus.clock() = self.clock;
        let own = self.bus.registers();
        (own.p, own.x, own.d, own.df) = (self.p, self.x, self.d, self.df);
        own.r[usize::from(self.p % 16)] = Word::new(self.pc);
    }

    /// Interprets until the machine takes over.
    #[inline(always)]
    pub fn interpret(&mut self) -> Flow {
        loop {
            if self.step() == Err(Exit::Due) {
                return Err(Exit::Due);
            }
            if self.bus.takes_over(self.pc) {
                return Ok(());
            }
        }
    }

    /// Lets DMA and interrupts in, and then fetches an opcode.
    #[inline(always)]
    pub(crate) fn begin(&mut self, cycles: u64) -> Flow {
        if self.clock >= self.bus.next_event() {
            self.clock = self.bus.catch_up(self.clock, self.p).ok_or(Exit::Due)?;
        }
        self.clock += cycles;
        self.pc = self.pc.wrapping_add(1);
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn get(&mut self, number: u8) -> u16 {
        if number == self.p {
            self.pc
        } else {
            self.bus.registers().r[usize::from(number % 16)].get()
        }
    }

    /// A change to the program counter is a jump, which translated code cannot follow.
    #[inline(always)]
    pub(crate) fn put(&mut self, number: u8, value: u16) -> Flow {
        if number == self.p {
            self.pc = value;
            return Err(Exit::Leave);
        }
        self.bus.registers().r[usize::from(number % 16)] = Word::new(value);
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn write(&mut self, address: u16, value: u8) -> Flow {
        if self.bus.write(address, value) {
            Err(Exit::Leave)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    pub(crate) fn set_p(&mut self, p: u8) {
        let own = &mut self.bus.registers().r;
        own[usize::from(self.p % 16)] = Word::new(self.pc);
        (self.p, self.pc) = (p % 16, own[usize::from(p % 16)].get());
    }
}
