//! The quick interpreter: a function for each opcode, in which the compiler has done the decoding.

use crate::Bus;
use crate::cpu::{Cpu, Flow, Function};
use crate::decode::{self, BITS, EXTENDED, WITH_IX, WITH_IY};
use crate::instruction::{Instruction, Operation};
use crate::registers::Pair::{HL, IX};
use std::marker::PhantomData;
use std::mem;

/// What has come before the opcode, if that is not one of the prefixes alone.
const NOTHING: u8 = 0;
const BITS_WITH_IX: u8 = 1;

/// Interprets one instruction.
#[inline(always)]
pub fn step<B: Bus>(bus: &mut B) -> Flow {
    look_up::<B, NOTHING, 0>(bus)
}

/// Interprets until the machine takes over, and leaves the last instruction's address in `last`.
#[inline(always)]
pub fn interpret<B: Bus>(bus: &mut B, last: &mut u16) -> Flow {
    loop {
        *last = bus.registers().pc();
        step(bus)?;
        let pc = bus.registers().pc();
        if bus.takes_over(pc) {
            return Ok(());
        }
    }
}

#[inline(always)]
fn look_up<B: Bus, const AFTER: u8, const OFFSET: u16>(bus: &mut B) -> Flow {
    let address = bus.registers().pc().wrapping_add(OFFSET);
    let table = const { &Table::<B, AFTER>::STEPS };
    table.as_flattened()[usize::from(bus.read(address))](bus)
}

struct Table<B, const AFTER: u8>(PhantomData<B>);

macro_rules! each_opcode {
    ($digits:tt) => { each_opcode!($digits $digits) };
    ([$($high:literal)*] $lows:tt) => { [$(each_opcode!($high: $lows)),*] };
    ($high:literal: [$($low:literal)*]) => { [$(choose::<B, AFTER, { $high * 16 + $low }>()),*] };
}

impl<B: Bus, const AFTER: u8> Table<B, AFTER> {
    const STEPS: [[Function<B>; 16]; 16] = each_opcode!([0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15]);
}

const fn choose<B: Bus, const AFTER: u8, const OPCODE: u8>() -> Function<B> {
    match (AFTER, OPCODE) {
        (NOTHING, BITS) => look_up::<B, BITS, 1>,
        (NOTHING, EXTENDED) => look_up::<B, EXTENDED, 1>,
        (NOTHING, WITH_IX) => look_up::<B, WITH_IX, 1>,
        // One set of functions serves both index registers.
        (NOTHING, WITH_IY) => with_iy_for_ix,
        (WITH_IX, BITS) => look_up::<B, BITS_WITH_IX, 3>,
        // Hardly any program has these, so they share their code.
        (BITS_WITH_IX, _) if OPCODE % 8 != 6 => step_slowly,
        _ if matches!(
            instruction(AFTER, OPCODE).operation,
            Operation::Prefix | Operation::LongNop
        ) =>
        {
            step_slowly
        }
        _ => execute::<B, AFTER, OPCODE>,
    }
}

fn execute<B: Bus, const AFTER: u8, const OPCODE: u8>(bus: &mut B) -> Flow {
    Cpu::in_place(bus).execute(const { &instruction(AFTER, OPCODE) })
}

fn with_iy_for_ix<B: Bus>(bus: &mut B) -> Flow {
    with_indices_exchanged(bus, look_up::<B, WITH_IX, 1>)
}

/// This reads the prefix for itself, and so needs IY in its own place.
fn step_slowly<B: Bus>(bus: &mut B) -> Flow {
    let pc = bus.registers().pc();
    let step = |bus: &mut B| Cpu::in_place(bus).step_slowly();
    match bus.read(pc) {
        WITH_IY => with_indices_exchanged(bus, step),
        _ => step(bus),
    }
}

#[inline(always)]
fn with_indices_exchanged<B: Bus>(bus: &mut B, step: Function<B>) -> Flow {
    let exchange = |bus: &mut B| {
        let indices = &mut bus.registers().indices;
        mem::swap(&mut indices.ix.value, &mut indices.iy.value);
    };
    exchange(bus);
    let flow = step(bus);
    exchange(bus);
    flow
}

const fn instruction(after: u8, opcode: u8) -> Instruction {
    match after {
        BITS => decode::bits(opcode, HL),
        EXTENDED => decode::extended(opcode),
        WITH_IX => decode::indexed(opcode, IX),
        BITS_WITH_IX => decode::bits(opcode, IX),
        _ => decode::plain(opcode, HL),
    }
}
