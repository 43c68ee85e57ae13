//! The routines that step through text at CH_ADD. A step gives the address in HL and the code in A.

use crate::addresses::KEYWORD_TABLE;
use crate::basic::{Basic, Flow};
use crate::stand_in::spellings;
use recomp81_basic::code::{self, CURSOR, INVERSE, OR, PI, QUOTE_IMAGE, RND, SPACE, ZERO};
use recomp81_basic::system::CH_ADD;
use recomp81_z80::Pair::{BC, HL};
use recomp81_z80::Register::A;

/// The flags tell of the code that is given, as after an AND.
const COPIED_FLAGS: u8 = 0xA8;
const HALF_CARRY: u8 = 0x10;
const EVEN: u8 = 0x04;
/// The T-states for each code that is looked at.
const STEP: u64 = 47;
/// The same for each character that a search of the keywords passes.
const KEYWORD_STEP: u64 = 30;

/// The first code that is not a space.
pub(super) fn current(zx: &mut Basic) -> Flow {
    let address = zx.hw.memory.word(CH_ADD);
    match zx.hw.read(address) {
        SPACE => next(zx),
        _ => give(zx, address),
    }
}

pub(super) fn next(zx: &mut Basic) -> Flow {
    let start = zx.hw.memory.word(CH_ADD).wrapping_add(1);
    advance(zx, start, &[SPACE, CURSOR])
}

pub(super) fn step(zx: &mut Basic) -> Flow {
    advance(zx, zx.hw.memory.word(CH_ADD).wrapping_add(1), &[CURSOR])
}

pub(super) fn point_after(zx: &mut Basic) -> Flow {
    advance(zx, zx.hw.cpu.pair(HL).wrapping_add(1), &[CURSOR])
}

pub(super) fn point_at(zx: &mut Basic) -> Flow {
    advance(zx, zx.hw.cpu.pair(HL), &[CURSOR])
}

/// Carry says that A is a letter.
pub(super) fn test_letter(zx: &mut Basic) -> Flow {
    zx.hw.cpu.set_carry(code::is_letter(zx.hw.cpu.get(A)));
    Ok(())
}

/// Carry says that A is a letter or a digit.
pub(super) fn test_alphanumeric(zx: &mut Basic) -> Flow {
    zx.hw.cpu.set_carry(code::is_alphanumeric(zx.hw.cpu.get(A)));
    Ok(())
}

/// The search always ends, at the key tables if not before.
fn advance(zx: &mut Basic, mut address: u16, skipped: &[u8]) -> Flow {
    zx.hw.clock.spend(STEP);
    while skipped.contains(&zx.hw.read(address)) {
        zx.hw.clock.spend(STEP);
        address = address.wrapping_add(1);
    }
    zx.hw.memory.set_word(CH_ADD, address);
    give(zx, address)
}

fn give(zx: &mut Basic, address: u16) -> Flow {
    zx.hw.cpu.set_pair(HL, address);
    let code = zx.hw.read(address);
    zx.hw.cpu.set(A, code);
    let parity = if code.count_ones().is_multiple_of(2) {
        EVEN
    } else {
        0
    };
    zx.hw.cpu.set_f(code & COPIED_FLAGS | HALF_CARRY | parity);
    Ok(())
}

/// Gives in BC the address of the spelling of keyword A. Carry says that a space comes before it.
pub(super) fn find_keyword(zx: &mut Basic) -> Flow {
    let keyword = zx.hw.cpu.get(A);
    let index = if keyword >= INVERSE {
        keyword & !QUOTE_IMAGE
    } else {
        keyword
    };
    let passed = if index <= PI {
        usize::from(index) + 1
    } else {
        0
    };
    let offset = spellings().take(passed).map(str::len).sum::<usize>() as u16;
    zx.hw.clock.spend(KEYWORD_STEP * u64::from(offset));
    let address = KEYWORD_TABLE.start + offset;
    let (first, is_late) = (
        zx.hw.memory.byte(address),
        (OR - QUOTE_IMAGE - 1..RND).contains(&index),
    );
    zx.hw.cpu.set_pair(BC, address);
    zx.hw.cpu.set(
        A,
        if is_late {
            first.wrapping_sub(ZERO)
        } else {
            index
        },
    );
    zx.hw.cpu.set_carry(is_late && first >= ZERO);
    Ok(())
}
