//! The routines that use the tape, for a caller that has a name ready or that sends its own bytes.

use super::{control, keys, scanner};
use crate::basic::{Basic, Flow, Text};
use recomp81_basic::code::INVERSE;
use recomp81_basic::report::Fault;
use recomp81_basic::tape::LONGEST_NAME;
use recomp81_z80::Condition::Carry;
use recomp81_z80::Pair::{DE, HL};
use recomp81_z80::Register::{B, C, D, E};

/// Saves under the name at HL.
pub(super) fn save(zx: &mut Basic) -> Flow {
    let name = zx.codes(name_at(zx, zx.hw.cpu.pair(HL))).to_vec();
    zx.save_as(&name);
    control::resume_display(zx)
}

/// The same with the name at DE.
pub(super) fn save_from_de(zx: &mut Basic) -> Flow {
    zx.hw.cpu.set_pair(HL, zx.hw.cpu.pair(DE));
    save(zx)
}

/// As [`load`], but carry too asks for the next tape.
pub(super) fn load_any_on_carry(zx: &mut Basic) -> Flow {
    if zx.hw.cpu.holds(Carry) {
        zx.hw.cpu.set(D, zx.hw.cpu.get(D) | INVERSE);
    }
    load(zx)
}

/// Loads the tape whose name is at DE, or the next if bit 7 of D is set.
pub(super) fn load(zx: &mut Basic) -> Flow {
    let name = name_at(zx, zx.hw.cpu.pair(DE));
    let takes_any = zx.hw.cpu.get(D) >= INVERSE;
    zx.load_named(if takes_any { name.part(0..0) } else { name })
}

/// A name's last character is inverse.
fn name_at(zx: &Basic, address: u16) -> Text {
    let codes = scanner::codes_at(zx, address).iter().take(LONGEST_NAME - 1);
    let length = codes.take_while(|&&code| code < INVERSE).count() + 1;
    Text::in_memory(zx.hw.memory.fold(address), length as u16)
}

/// Takes as long as sending the byte at HL, which no tape hears. SPACE gives report D.
pub(super) fn send_byte(zx: &mut Basic) -> Flow {
    const PULSE: u64 = 975;
    const GAP: u64 = 4390;
    let ones = u64::from(zx.hw.read(zx.hw.cpu.pair(HL)).count_ones());
    zx.hw
        .clock
        .spend(8 * GAP + PULSE * (9 * ones + 4 * (8 - ones)));
    if keys::is_space_down(zx) {
        return Err(Fault::Break.into());
    }
    [B, C, E]
        .into_iter()
        .for_each(|register| zx.hw.cpu.set(register, 0));
    zx.hw.cpu.set_zero(true);
    Ok(())
}
