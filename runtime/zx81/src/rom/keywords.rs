//! The table of the keywords' spellings, in which the last character of each is inverse.

use crate::dispatch::Flow;
use crate::machine::Zx81;
use recomp81_basic::code::{self, INVERSE, OR, PI, QUOTE_IMAGE, RND, ZERO};
use recomp81_z80::Pair::BC;
use recomp81_z80::Register::A;

const TABLE: u16 = 0x0111;
/// The T-states for each character that a search passes.
const STEP: u64 = 30;

/// It starts with what stands for a code that is no keyword.
pub(super) fn codes() -> impl Iterator<Item = u8> {
    spellings().flat_map(|spelling| {
        let is_last = move |index| index + 1 == spelling.len();
        let codes = spelling.chars().filter_map(code::from_char).enumerate();
        codes.map(move |(index, code)| if is_last(index) { code | INVERSE } else { code })
    })
}

fn spellings() -> impl Iterator<Item = &'static str> {
    let keywords = [0].into_iter().chain(QUOTE_IMAGE..=u8::MAX).chain(RND..=PI);
    keywords.map(|code| match code {
        QUOTE_IMAGE => "\"\"",
        _ => code::keyword(code).unwrap_or("?"),
    })
}

/// Gives in BC the address of the spelling of keyword A. Carry says that a space comes before it.
pub(super) fn find(zx: &mut Zx81) -> Flow {
    let keyword = zx.cpu.get(A);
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
    zx.meter.work += STEP * u64::from(offset);
    let address = TABLE + offset;
    let (first, is_late) = (
        zx.memory.byte(address),
        (OR - QUOTE_IMAGE - 1..RND).contains(&index),
    );
    zx.cpu.set_pair(BC, address);
    zx.cpu.set(
        A,
        if is_late {
            first.wrapping_sub(ZERO)
        } else {
            index
        },
    );
    zx.cpu.set_carry(is_late && first >= ZERO);
    Ok(())
}
