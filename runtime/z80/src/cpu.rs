//! The processor at work: where its registers are, and its machine cycles.
//!
//! Each cycle advances the clock, and each fetch advances PC, even where translated code already
//! knows the byte. An instruction's time and length follow from that, and the compiler adds them up.

mod locals;

pub(crate) use locals::Locals;

use crate::Bus;
use crate::flags::Flags;
use crate::registers::Pair::{self, BC, DE, HL, IX, IY};
use crate::registers::{Register, Working};

pub use recomp81_engine::{Exit, Flow, Function};

/// Where the processor's registers are: in the machine, or else in locals, which the compiler keeps
/// in the host's registers. There each pair is two bytes, unless its bit here makes it one word.
/// Without its bit, an index register stays in the machine.
pub type Layout = u16;
pub const WORD_BC: Layout = 1 << Pair::BC as u8;
pub const WORD_DE: Layout = 1 << Pair::DE as u8;
pub const WORD_HL: Layout = 1 << Pair::HL as u8;
pub const WORD_IX: Layout = 1 << Pair::IX as u8;
pub const WORD_IY: Layout = 1 << Pair::IY as u8;
pub const IN_LOCALS: Layout = 0;
pub const IN_PLACE: Layout = 0x80;
/// In locals, for a function that calls itself. It gets a second copy, for those calls.
pub const RECURSIVE: Layout = 0x100;

/// In locals, one number counts both: T-states up to zero at the deadline, and below them fetches.
const FETCH_BITS: u32 = 21;
/// A bound on the time between two copies, which keeps the count of fetches from overflowing.
const LONGEST_STRETCH: u64 = 2 << FETCH_BITS;

pub struct Cpu<'a, B: Bus, const L: Layout> {
    locals: Locals,
    pub(crate) bus: &'a mut B,
}

impl<'a, B: Bus> Cpu<'a, B, IN_PLACE> {
    #[inline(always)]
    pub fn in_place(bus: &'a mut B) -> Self {
        Self::start(bus)
    }
}

impl<'a, B: Bus, const L: Layout> Cpu<'a, B, L> {
    pub(crate) const IS_LOCAL: bool = L != IN_PLACE;
    /// The host has no register to spare for both MEMPTR and an index register.
    const HOLDS_MEMPTR: bool = Self::IS_LOCAL && L & (WORD_IX | WORD_IY) == 0;

    #[inline(always)]
    pub(crate) fn start(bus: &'a mut B) -> Self {
        let mut cpu = Self {
            locals: Locals::default(),
            bus,
        };
        cpu.take_out();
        cpu
    }

    /// Gives the registers back. The end of a stretch is no deadline, and is only a reason to leave.
    #[inline(always)]
    pub(crate) fn finish(&mut self, flow: Flow) -> Flow {
        self.put_back();
        match flow {
            Err(Exit::Due) if Self::IS_LOCAL && *self.bus.clock() < self.bus.deadline() => {
                Err(Exit::Leave)
            }
            _ => flow,
        }
    }

    /// Until they are put back, the machine's clock holds the time at which `ticks` is zero.
    #[inline(always)]
    fn take_out(&mut self) {
        if Self::IS_LOCAL {
            let registers = self.bus.registers();
            self.locals.working.copy_from(&registers.working);
            self.locals.memptr = registers.memptr;
            let word = |pair| registers.pair(pair);
            self.locals.words = [word(BC), word(DE), word(HL), 0, 0, word(IX), word(IY)];
            let left = self.bus.deadline().saturating_sub(*self.bus.clock());
            *self.bus.clock() += left.min(LONGEST_STRETCH);
            self.locals.ticks = -(left.min(LONGEST_STRETCH) as i64) << FETCH_BITS;
        }
    }

    #[inline(always)]
    fn put_back(&mut self) {
        if Self::IS_LOCAL {
            self.bus.registers().working.copy_from(&self.locals.working);
            self.put_back_word(BC);
            self.put_back_word(DE);
            self.put_back_word(HL);
            self.put_back_word(IX);
            self.put_back_word(IY);
            let registers = self.bus.registers();
            if Self::HOLDS_MEMPTR {
                registers.memptr = self.locals.memptr;
            }
            registers.refresh = registers.refresh.wrapping_add(self.locals.ticks as u8);
            let clock = self.bus.clock();
            *clock = clock.wrapping_add_signed(self.locals.ticks >> FETCH_BITS);
        }
    }

    #[inline(always)]
    fn put_back_word(&mut self, pair: Pair) {
        if L & 1 << pair as u8 != 0 {
            self.bus
                .registers()
                .set_pair(pair, self.locals.words[pair as usize]);
        }
    }

    /// The pair, if it is held as one word.
    #[inline(always)]
    fn word(&mut self, pair: Pair) -> Option<&mut u16> {
        match pair {
            _ if L & 1 << pair as u8 != 0 => Some(&mut self.locals.words[pair as usize]),
            IX => Some(&mut self.bus.registers().indices.ix.value),
            IY => Some(&mut self.bus.registers().indices.iy.value),
            _ => None,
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
        if Self::IS_LOCAL {
            &mut self.locals.working
        } else {
            &mut self.bus.registers().working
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
    pub(crate) fn set_flags(&mut self) -> &mut Flags {
        &mut self.working().flags
    }

    #[inline(always)]
    pub(crate) fn set_memptr(&mut self, address: u16) {
        *self.memptr() = address;
    }

    #[inline(always)]
    pub(crate) fn memptr(&mut self) -> &mut u16 {
        if Self::HOLDS_MEMPTR {
            &mut self.locals.memptr
        } else {
            &mut self.bus.registers().memptr
        }
    }

    #[inline(always)]
    pub(crate) fn register(&mut self, register: Register) -> u8 {
        match self.word(register.pair()) {
            Some(&mut word) => register.within(word),
            None => *self.working().byte(register),
        }
    }

    #[inline(always)]
    pub(crate) fn set_register(&mut self, register: Register, value: u8) {
        match self.word(register.pair()) {
            Some(word) => register.set_within(word, value),
            None => *self.working().byte(register) = value,
        }
    }

    #[inline(always)]
    pub(crate) fn a(&mut self) -> &mut u8 {
        self.working().byte(Register::A)
    }

    #[inline(always)]
    pub(crate) fn pair(&mut self, pair: Pair) -> u16 {
        match self.word(pair) {
            Some(&mut word) => word,
            None => self.working().pair(pair),
        }
    }

    #[inline(always)]
    pub(crate) fn set_pair(&mut self, pair: Pair, value: u16) {
        match self.word(pair) {
            Some(word) => *word = value,
            None => self.working().set_pair(pair, value),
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
        if Self::IS_LOCAL {
            self.locals.ticks = self.locals.ticks.wrapping_add(t_states << FETCH_BITS);
        } else {
            let clock = self.bus.clock();
            *clock = clock.wrapping_add_signed(t_states);
        }
    }

    /// Steps R, whose top bit is kept elsewhere.
    #[inline(always)]
    pub(crate) fn count_fetches(&mut self, count: u8) {
        if Self::IS_LOCAL {
            self.locals.ticks = self.locals.ticks.wrapping_add(count.into());
        } else {
            let refresh = &mut self.bus.registers().refresh;
            *refresh = refresh.wrapping_add(count);
        }
    }

    #[inline(always)]
    pub(crate) fn time_left(&mut self) -> u64 {
        if Self::IS_LOCAL {
            -(self.locals.ticks >> FETCH_BITS).min(0) as u64
        } else {
            self.bus.deadline().saturating_sub(*self.bus.clock())
        }
    }

    #[inline(always)]
    pub(crate) fn poll(&mut self) -> Flow {
        let is_due = match Self::IS_LOCAL {
            true => self.locals.ticks >= 0,
            false => *self.bus.clock() >= self.bus.deadline(),
        };
        if is_due { Err(Exit::Due) } else { Ok(()) }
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
        self.count_fetches(count);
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
        self.bus
            .write_at(address, value, self.locals.ticks >> FETCH_BITS)
    }

    #[inline(always)]
    pub(crate) fn write_word(&mut self, address: u16, value: u16) -> bool {
        self.wait(6);
        self.bus
            .write_word_at(address, value, self.locals.ticks >> FETCH_BITS)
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
