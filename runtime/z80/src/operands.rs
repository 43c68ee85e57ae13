//! The addressing modes, as types, so that an operation is written once for all of them.

use crate::Bus;
use crate::cpu::{Cpu, Flow, Layout, leave_if};
use crate::registers::{Pair, Register};

/// An operand that is read from memory where it stands, because the program changes it.
#[derive(Clone, Copy, Debug)]
pub struct Patched;
pub const PATCHED: Patched = Patched;

/// Something that gives a byte or a word.
pub trait Source<T>: Copy {
    /// Whether it takes a DD or FD prefix.
    #[inline(always)]
    fn is_indexed(self) -> bool {
        false
    }

    /// How many bytes it has after the opcode.
    fn size(self) -> u16;

    fn fetch<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>) -> T;
}

/// What an instruction gives.
pub trait Outcome {
    /// That of one which did not run.
    const PASSED_OVER: Self;
}

impl Outcome for () {
    const PASSED_OVER: Self = ();
}

impl Outcome for Flow {
    const PASSED_OVER: Self = Ok(());
}

impl Outcome for Flow<bool> {
    const PASSED_OVER: Self = Ok(false);
}

/// A register or a place in memory.
pub trait Place: Source<Self::Value> {
    type Value;
    /// What an instruction that writes here gives: for memory a [`Flow`], as it may change code.
    type Written: Outcome;

    #[inline(always)]
    fn is_in_memory(self) -> bool {
        false
    }

    /// Whether it is `(IX+d)` or `(IY+d)`.
    #[inline(always)]
    fn is_displaced(self) -> bool {
        self.is_indexed() && self.is_in_memory()
    }

    /// Fetches what the instruction holds of the place, and gives its address if it has one.
    #[inline(always)]
    fn locate<B: Bus, const L: Layout>(self, _: &mut Cpu<B, L>) -> u16 {
        0
    }

    fn get<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>, address: u16) -> Self::Value;

    fn put<B: Bus, const L: Layout>(
        self,
        cpu: &mut Cpu<B, L>,
        address: u16,
        value: Self::Value,
    ) -> Self::Written;
}

/// A number is cut to the size of its operand, as by an assembler.
macro_rules! immediates {
    ($($type:ty: $bytes:literal $read:ident),*) => {$(
        impl Source<$type> for i32 {
            #[inline(always)]
            fn size(self) -> u16 {
                $bytes
            }

            #[inline(always)]
            fn fetch<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>) -> $type {
                cpu.advance($bytes);
                cpu.wait(3 * $bytes);
                self as $type
            }
        }

        impl Source<$type> for Patched {
            #[inline(always)]
            fn size(self) -> u16 {
                $bytes
            }

            #[inline(always)]
            fn fetch<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>) -> $type {
                let address = cpu.advance($bytes);
                cpu.$read(address) as $type
            }
        }
    )*};
}

immediates!(u8: 1 read, i8: 1 read, u16: 2 read_word);

/// Lets a place be read as a source.
macro_rules! readable {
    ([$($generics:tt)*] $type:ty: $value:ty, |$place:pat_param| $is_indexed:expr, |$sized:pat_param| $size:expr) => {
        impl<$($generics)*> Source<$value> for $type {
            #[inline(always)]
            fn is_indexed(self) -> bool {
                let $place = self;
                $is_indexed
            }

            #[inline(always)]
            fn size(self) -> u16 {
                let $sized = self;
                $size
            }

            #[inline(always)]
            fn fetch<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>) -> $value {
                let address = self.locate(cpu);
                self.get(cpu, address)
            }
        }
    };
}

readable!([] Register: u8, |register| register as u8 >= Register::IXH as u8, |_| 0);
readable!([] Pair: u16, |pair| matches!(pair, Pair::IX | Pair::IY), |_| 0);
readable!([A: Address] At<A>: u8, |_| false, |At(address)| address.size());
readable!([D: Source<i8>] Indexed<D>: u8, |_| true, |_| 1);

impl Place for Register {
    type Value = u8;
    type Written = ();

    #[inline(always)]
    fn get<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>, _: u16) -> u8 {
        cpu.register(self)
    }

    #[inline(always)]
    fn put<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>, _: u16, value: u8) {
        cpu.set_register(self, value);
    }
}

impl Place for Pair {
    type Value = u16;
    type Written = ();

    #[inline(always)]
    fn get<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>, _: u16) -> u16 {
        cpu.pair(self)
    }

    #[inline(always)]
    fn put<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>, _: u16, value: u16) {
        cpu.set_pair(self, value);
    }
}

/// What can stand in the brackets of `(…)`.
pub trait Address: Source<u16> {
    /// Through HL, an access leaves MEMPTR alone.
    #[inline(always)]
    fn is_hl(self) -> bool {
        false
    }
}

impl Address for i32 {}
impl Address for Patched {}
impl Address for Pair {
    #[inline(always)]
    fn is_hl(self) -> bool {
        matches!(self, Self::HL)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct At<A>(A);

/// The byte at an address, or at the address in a pair.
#[inline(always)]
pub fn at<A: Address>(address: A) -> At<A> {
    At(address)
}

impl<A: Address> Place for At<A> {
    type Value = u8;
    type Written = Flow;

    #[inline(always)]
    fn is_in_memory(self) -> bool {
        true
    }

    #[inline(always)]
    fn locate<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>) -> u16 {
        self.0.fetch(cpu)
    }

    #[inline(always)]
    fn get<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>, address: u16) -> u8 {
        if !self.0.is_hl() {
            cpu.set_memptr(address.wrapping_add(1));
        }
        cpu.read(address)
    }

    #[inline(always)]
    fn put<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>, address: u16, value: u8) -> Flow {
        if !self.0.is_hl() {
            cpu.set_memptr(u16::from(value) << 8 | address.wrapping_add(1) & 0xFF);
        }
        leave_if(cpu.write(address, value))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Indexed<D> {
    index: Pair,
    displacement: D,
    copy: Option<Register>,
}

/// `(IX+d)` or `(IY+d)`.
#[inline(always)]
pub fn indexed<D: Source<i8>>(index: Pair, displacement: D) -> Indexed<D> {
    Indexed {
        index,
        displacement,
        copy: None,
    }
}

impl<D> Indexed<D> {
    /// The undocumented form of a shift, SET or RES, which leaves its result in a register too.
    #[inline(always)]
    pub fn and(self, register: Register) -> Self {
        Self {
            copy: Some(register),
            ..self
        }
    }
}

impl<D: Source<i8>> Place for Indexed<D> {
    type Value = u8;
    type Written = Flow;

    #[inline(always)]
    fn is_in_memory(self) -> bool {
        true
    }

    #[inline(always)]
    fn locate<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>) -> u16 {
        let displacement = self.displacement.fetch(cpu);
        let address = cpu
            .pair(self.index)
            .wrapping_add_signed(displacement.into());
        cpu.wait(5);
        cpu.set_memptr(address);
        address
    }

    #[inline(always)]
    fn get<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>, address: u16) -> u8 {
        cpu.read(address)
    }

    #[inline(always)]
    fn put<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>, address: u16, value: u8) -> Flow {
        if let Some(register) = self.copy {
            cpu.set_register(register, value);
        }
        leave_if(cpu.write(address, value))
    }
}

/// Where a jump or a call goes: an address, or wherever its patched operand says.
pub trait Target: Source<u16> {
    fn known(self) -> Option<u16>;

    /// Fetches the displacement of a relative jump.
    fn landing<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>) -> u16;
}

impl Target for i32 {
    #[inline(always)]
    fn known(self) -> Option<u16> {
        Some(self as u16)
    }

    #[inline(always)]
    fn landing<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>) -> u16 {
        let _: i8 = self.fetch(cpu);
        self as u16
    }
}

impl Target for Patched {
    #[inline(always)]
    fn known(self) -> Option<u16> {
        None
    }

    #[inline(always)]
    fn landing<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>) -> u16 {
        let displacement: i8 = self.fetch(cpu);
        cpu.pc().wrapping_add_signed(displacement.into())
    }
}

/// The operand of `OUT (n),A`.
pub trait Port: Source<u8> {
    /// Its value, before the instruction has begun.
    fn peek<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>) -> u8;
}

impl Port for i32 {
    #[inline(always)]
    fn peek<B: Bus, const L: Layout>(self, _: &mut Cpu<B, L>) -> u8 {
        self as u8
    }
}

impl Port for Patched {
    #[inline(always)]
    fn peek<B: Bus, const L: Layout>(self, cpu: &mut Cpu<B, L>) -> u8 {
        let address = cpu.pc().wrapping_add(1);
        cpu.bus.read(address)
    }
}
