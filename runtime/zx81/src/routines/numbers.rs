//! The routines that move values between the registers and the calculator stack.

use crate::basic::{Basic, Flow};
use recomp81_basic::number::Number;
use recomp81_basic::report::Fault;
use recomp81_basic::system::{RAM, STKEND};
use recomp81_z80::Pair::{BC, DE, HL, IY};
use recomp81_z80::Register::{A, B, C, D, E};

// The T-states of a conversion, and of each place by which it shifts a byte.
const PUSH: u64 = 1450;
const PUSH_SHIFT: u64 = 39;
const POP: u64 = 730;
const POP_SHIFT: u64 = 32;

/// Leaves the address of the top value in HL, and the end of the stack in DE.
pub(super) fn point_at_top(zx: &mut Basic) {
    let end = zx.hw.memory.word(STKEND);
    zx.hw.cpu.set_pair(DE, end);
    zx.hw.cpu.set_pair(HL, end.wrapping_sub(Number::SIZE));
}

pub(super) fn push_a(zx: &mut Basic) -> Flow {
    zx.hw.cpu.set_pair(BC, zx.hw.cpu.get(A).into());
    push_bc(zx)
}

pub(super) fn push_bc(zx: &mut Basic) -> Flow {
    let value = zx.hw.cpu.pair(BC);
    zx.hw
        .clock
        .spend(PUSH + PUSH_SHIFT * u64::from(value.leading_zeros() % 8));
    let number = Number::from(value);
    zx.push_number(number)?;
    let [_, high, low, ..] = number.to_bytes();
    zx.hw.cpu.set_pair(BC, u16::from_be_bytes([high, low]));
    zx.hw.cpu.set_pair(IY, RAM);
    point_at_top(zx);
    Ok(())
}

/// Rounds a magnitude into BC, with C also in A. Carry says too big, and NZ says negative.
pub(super) fn pop_word(zx: &mut Basic) -> Flow {
    let number = zx.pop_number();
    let magnitude = number.rounded_magnitude();
    let word = magnitude.unwrap_or(0);
    zx.hw
        .clock
        .spend(POP + POP_SHIFT * u64::from(word.leading_zeros() % 8));
    zx.hw.cpu.set_pair(BC, word);
    zx.hw.cpu.set(A, word as u8);
    zx.hw.cpu.set_carry(magnitude.is_none());
    zx.hw.cpu.set_zero(!number.is_negative());
    point_at_top(zx);
    Ok(())
}

pub(super) fn pop_byte(zx: &mut Basic) -> Flow {
    pop_word(zx)?;
    if zx.hw.cpu.get(B) != 0 {
        zx.hw.cpu.set_carry(true);
    }
    Ok(())
}

/// Gives report B unless the number fits in BC.
pub(super) fn pop_address(zx: &mut Basic) -> Flow {
    Number::from_bytes(zx.top_entry()).to_word()?;
    pop_word(zx)
}

/// Gives the magnitude in A, and the sign in C as 1 or -1.
pub(super) fn pop_coordinate(zx: &mut Basic) -> Flow {
    let number = Number::from_bytes(zx.top_entry());
    number.to_coordinate()?;
    pop_word(zx)?;
    zx.hw
        .cpu
        .set(C, if number.is_negative() { 0xFF } else { 1 });
    Ok(())
}

/// Gives the top number in B and the next in C, with their signs in D and E.
pub(super) fn pop_coordinates(zx: &mut Basic) -> Flow {
    pop_coordinate(zx)?;
    let (top, sign) = (zx.hw.cpu.get(A), zx.hw.cpu.get(C));
    pop_coordinate(zx)?;
    zx.hw.cpu.set(D, sign);
    zx.hw.cpu.set(E, zx.hw.cpu.get(C));
    zx.hw.cpu.set(B, top);
    zx.hw.cpu.set(C, zx.hw.cpu.get(A));
    Ok(())
}

/// A string's address comes in DE, and its length in BC.
pub(super) fn pop_registers(zx: &mut Basic) -> Flow {
    for (register, byte) in [A, E, D, C, B].into_iter().zip(zx.pop_entry()) {
        zx.hw.cpu.set(register, byte);
    }
    zx.hw.cpu.set_pair(HL, zx.hw.memory.word(STKEND));
    Ok(())
}

pub(super) fn push_registers(zx: &mut Basic) -> Flow {
    zx.push_entry([A, E, D, C, B].map(|register| zx.hw.cpu.get(register)))?;
    zx.hw.cpu.set_pair(HL, zx.hw.memory.word(STKEND));
    Ok(())
}

/// Copies a value from HL to DE, and leaves both after it.
pub(super) fn copy(zx: &mut Basic) -> Flow {
    zx.test_room(Number::SIZE.into())?;
    let (from, to) = (zx.hw.cpu.pair(HL), zx.hw.cpu.pair(DE));
    zx.write_entry(to, zx.read_entry(from));
    zx.hw.cpu.set_pair(BC, 0);
    zx.hw.cpu.set_pair(DE, to.wrapping_add(Number::SIZE));
    zx.hw.cpu.set_pair(HL, from.wrapping_add(Number::SIZE));
    Ok(())
}

/// Multiplies HL by DE. It is meant for the sizes of arrays, so an overflow gives report 4.
pub(super) fn multiply(zx: &mut Basic) -> Flow {
    let product = zx.hw.cpu.pair(HL).checked_mul(zx.hw.cpu.pair(DE));
    zx.hw.cpu.set_pair(HL, product.ok_or(Fault::OutOfMemory)?);
    Ok(())
}
