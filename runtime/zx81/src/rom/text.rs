//! The routines that step through text at CH_ADD. A step gives the address in HL and the code in A.

use crate::dispatch::Flow;
use crate::machine::Zx81;
use recomp81_basic::code::{self, CURSOR, SPACE};
use recomp81_basic::system::CH_ADD;
use recomp81_z80::Bus;
use recomp81_z80::Pair::HL;
use recomp81_z80::Register::A;

/// The flags tell of the code that is given, as after an AND.
const COPIED_FLAGS: u8 = 0xA8;
const HALF_CARRY: u8 = 0x10;
const EVEN: u8 = 0x04;
/// The T-states for each code that is looked at.
const STEP: u64 = 47;

/// The first code that is not a space.
pub(super) fn current(zx: &mut Zx81) -> Flow {
    let address = zx.memory.word(CH_ADD);
    match zx.read(address) {
        SPACE => next(zx),
        _ => give(zx, address),
    }
}

pub(super) fn next(zx: &mut Zx81) -> Flow {
    let start = zx.memory.word(CH_ADD).wrapping_add(1);
    advance(zx, start, &[SPACE, CURSOR])
}

pub(super) fn step(zx: &mut Zx81) -> Flow {
    advance(zx, zx.memory.word(CH_ADD).wrapping_add(1), &[CURSOR])
}

pub(super) fn point_after(zx: &mut Zx81) -> Flow {
    advance(zx, zx.cpu.pair(HL).wrapping_add(1), &[CURSOR])
}

pub(super) fn point_at(zx: &mut Zx81) -> Flow {
    advance(zx, zx.cpu.pair(HL), &[CURSOR])
}

/// Carry says that A is a letter.
pub(super) fn test_letter(zx: &mut Zx81) -> Flow {
    zx.cpu.set_carry(code::is_letter(zx.cpu.get(A)));
    Ok(())
}

/// Carry says that A is a letter or a digit.
pub(super) fn test_alphanumeric(zx: &mut Zx81) -> Flow {
    zx.cpu.set_carry(code::is_alphanumeric(zx.cpu.get(A)));
    Ok(())
}

/// The search always ends, at the key tables if not before.
fn advance(zx: &mut Zx81, mut address: u16, skipped: &[u8]) -> Flow {
    zx.meter.work += STEP;
    while skipped.contains(&zx.read(address)) {
        zx.meter.work += STEP;
        address = address.wrapping_add(1);
    }
    zx.memory.set_word(CH_ADD, address);
    give(zx, address)
}

fn give(zx: &mut Zx81, address: u16) -> Flow {
    zx.cpu.set_pair(HL, address);
    let code = zx.read(address);
    zx.cpu.set(A, code);
    let parity = if code.count_ones().is_multiple_of(2) {
        EVEN
    } else {
        0
    };
    zx.cpu.set_f(code & COPIED_FLAGS | HALF_CARRY | parity);
    Ok(())
}
