//! The processor at work: where its registers are, and its machine cycles.
//!
//! Each cycle advances the clock, and each fetch advances PC, even where translated code already
//! knows the byte. An instruction's time and length follow from that, and the compiler adds them up.

use crate::flags::{FlagSet, Flags, Setter};
use crate::registers::{Pair, Register, Registers, Working};

pub use recomp81_code::{Exit, Flow, Routine};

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

    fn input(&mut self, port: u16) -> u8;

    fn output(&mut self, port: u16, value: u8);

    /// Whether something ends a HALT now.
    fn wakes(&mut self) -> bool;

    /// Whether the block at `address` in this layer of the translation still matches memory.
    fn is_valid(&self, _layer: u8, _address: u16) -> bool {
        false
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

/// Stands for a routine that is not known until it is called, or that the machine supplies.
pub fn elsewhere<B: Bus>(bus: &mut B) -> Flow {
    bus.run_native()
}

/// The processor. If `LOCAL`, it has its own copy of the working registers and the clock, which
/// the compiler keeps in the host's registers.
pub struct Cpu<'a, B: Bus, const LOCAL: bool> {
    working: Working,
    clock: u64,
    pub(crate) bus: &'a mut B,
}

impl<B: Bus> Cpu<'_, B, true> {
    #[inline(always)]
    pub fn in_locals(bus: &mut B, code: impl FnOnce(&mut Cpu<B, true>) -> Flow) -> Flow {
        let mut cpu = Cpu {
            working: Working::default(),
            clock: 0,
            bus,
        };
        cpu.take_out();
        let flow = code(&mut cpu);
        cpu.put_back();
        flow
    }
}

impl<'a, B: Bus> Cpu<'a, B, false> {
    /// For a single step, which would not repay copying the registers.
    #[inline(always)]
    pub fn in_place(bus: &'a mut B) -> Self {
        Self {
            working: Working::default(),
            clock: 0,
            bus,
        }
    }
}

impl<B: Bus, const LOCAL: bool> Cpu<'_, B, LOCAL> {
    /// Whether the block at `address` is the next to run. Otherwise it is to be passed over: that
    /// is how a routine is entered part of the way through, and how it jumps forwards.
    #[inline(always)]
    pub fn at(&mut self, address: u16) -> bool {
        self.at_captured(0, address)
    }

    /// The same for code that was captured as the program ran.
    #[inline(always)]
    pub fn at_captured(&mut self, layer: u8, address: u16) -> bool {
        self.pc() == address && self.bus.is_valid(layer, address)
    }

    #[inline(always)]
    fn take_out(&mut self) {
        if LOCAL {
            self.working.copy_from(&self.bus.registers().working);
            self.clock = *self.bus.clock();
        }
    }

    #[inline(always)]
    fn put_back(&mut self) {
        if LOCAL {
            self.bus.registers().working.copy_from(&self.working);
            *self.bus.clock() = self.clock;
        }
    }

    /// Lets the machine see and change the registers and the clock.
    #[inline(always)]
    pub(crate) fn with_bus<T>(&mut self, action: impl FnOnce(&mut B) -> T) -> T {
        self.put_back();
        let result = action(self.bus);
        self.take_out();
        result
    }

    #[inline(always)]
    pub(crate) fn working(&mut self) -> &mut Working {
        if LOCAL {
            &mut self.working
        } else {
            &mut self.bus.registers().working
        }
    }

    #[inline(always)]
    fn clock(&mut self) -> &mut u64 {
        if LOCAL {
            &mut self.clock
        } else {
            self.bus.clock()
        }
    }

    #[inline(always)]
    pub(crate) fn pc(&mut self) -> u16 {
        self.working().pc.value
    }

    #[inline(always)]
    pub(crate) fn flags(&mut self) -> &Flags {
        &self.working().flags
    }

    #[inline(always)]
    pub(crate) fn set_flags(&mut self, wanted: FlagSet) -> Setter<'_> {
        Setter(&mut self.working().flags, wanted)
    }

    #[inline(always)]
    pub(crate) fn set_memptr(&mut self, address: u16) {
        self.bus.registers().memptr = address;
    }

    #[inline(always)]
    pub(crate) fn register(&mut self, register: Register) -> &mut u8 {
        match register as usize {
            index @ ..8 => &mut self.working().cells[index].value,
            index => &mut self.bus.registers().index_cells[index % 8].value,
        }
    }

    #[inline(always)]
    pub(crate) fn a(&mut self) -> &mut u8 {
        self.register(Register::A)
    }

    #[inline(always)]
    pub(crate) fn pair(&mut self, pair: Pair) -> u16 {
        let (high, low) = match (pair, pair.halves()) {
            (_, Some((high, low))) => (*self.register(high), *self.register(low)),
            (Pair::AF, _) => (*self.a(), self.flags().byte()),
            _ => return self.working().sp.value,
        };
        u16::from(high) << 8 | u16::from(low)
    }

    #[inline(always)]
    pub(crate) fn set_pair(&mut self, pair: Pair, value: u16) {
        let (high_byte, low_byte) = ((value >> 8) as u8, value as u8);
        match (pair, pair.halves()) {
            (_, Some((high, low))) => {
                *self.register(high) = high_byte;
                *self.register(low) = low_byte;
            }
            (Pair::AF, _) => {
                *self.a() = high_byte;
                self.working().flags.copy_from(&Flags::from_byte(low_byte));
            }
            _ => self.working().sp.value = value,
        }
    }

    #[inline(always)]
    pub(crate) fn step_pair(&mut self, pair: Pair, step: i16) -> u16 {
        let value = self.pair(pair).wrapping_add_signed(step);
        self.set_pair(pair, value);
        value
    }

    #[inline(always)]
    pub(crate) fn wait(&mut self, t_states: i64) {
        let clock = self.clock();
        *clock = clock.wrapping_add_signed(t_states);
    }

    #[inline(always)]
    pub(crate) fn poll(&mut self) -> Flow {
        if *self.clock() >= self.bus.deadline() {
            Err(Exit::Due)
        } else {
            Ok(())
        }
    }

    /// Moves PC on, and gives where it was.
    #[inline(always)]
    pub(crate) fn advance(&mut self, bytes: i16) -> u16 {
        let pc = self.pc();
        self.working().pc.value = pc.wrapping_add_signed(bytes);
        pc
    }

    /// The fetch of an opcode, after that of a prefix if there is one.
    #[inline(always)]
    pub(crate) fn opcode(&mut self, is_prefixed: bool) {
        let count = 1 + u8::from(is_prefixed);
        self.advance(count.into());
        self.wait(4 * i64::from(count));
        let refresh = &mut self.working().refresh;
        *refresh = refresh.wrapping_add(count);
    }

    #[inline(always)]
    pub(crate) fn read(&mut self, address: u16) -> u8 {
        self.wait(3);
        self.bus.read(address)
    }

    #[inline(always)]
    pub(crate) fn read_word(&mut self, address: u16) -> u16 {
        self.wait(6);
        self.bus.read_word(address)
    }

    /// Says whether translated code has changed. The instruction still finishes first.
    #[inline(always)]
    pub(crate) fn write(&mut self, address: u16, value: u8) -> bool {
        self.wait(3);
        self.bus.write(address, value)
    }

    #[inline(always)]
    pub(crate) fn write_word(&mut self, address: u16, value: u16) -> bool {
        self.wait(6);
        self.bus.write_word(address, value)
    }
}

#[inline(always)]
pub(crate) fn leave_if(code_changed: bool) -> Flow {
    if code_changed {
        Err(Exit::Leave)
    } else {
        Ok(())
    }
}
