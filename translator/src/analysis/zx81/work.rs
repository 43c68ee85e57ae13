//! Whether a run can come to machine code, and what it costs if it does. Trials and recorded
//! plays both ask.

use recomp81_basic::code::USR;
use recomp81_basic::tape::Tape;
use recomp81_zx81::Zx81;

/// With the usual display on, machine code works for this fraction of its time.
const SHARE_IN_SLOW: u64 = 4;

/// Whether it has a USR anywhere that BASIC could run it: in a line, or in a string for VAL.
pub fn can_call_machine_code(tape: &Tape) -> bool {
    let first = tape.starting_line().unwrap_or_default();
    let texts = [tape.program(), tape.variables(), first];
    texts.iter().any(|text| text.contains(&USR))
}

/// The T-states that machine code has worked since its time in [`Zx81::usage`] was `before`.
pub fn machine_code_work(zx: &Zx81, before: u64) -> u64 {
    let time = zx.usage().machine_code.saturating_sub(before);
    let is_slow = zx.is_displaying() && !zx.has_own_display();
    time / if is_slow { SHARE_IN_SLOW } else { 1 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::listing;
    use recomp81_basic::system::{NXTLIN, PRBUFF, VERSN};
    use std::path::Path;

    fn tape(text: &str) -> Tape {
        let listing = listing::read(Path::new("a.bas"), text.as_bytes(), None, None);
        listing.unwrap().tape
    }

    #[test]
    fn a_call_may_be_among_the_system_variables() {
        let (plain, calls) = (tape("10 PRINT"), tape("1 RAND USR PI"));
        assert!(can_call_machine_code(&calls) && !can_call_machine_code(&plain));

        let mut bytes = plain.bytes().to_vec();
        for (address, new) in [(PRBUFF, calls.program()), (NXTLIN, &PRBUFF.to_le_bytes())] {
            bytes[usize::from(address - VERSN)..][..new.len()].copy_from_slice(new);
        }
        assert!(can_call_machine_code(&Tape::from_bytes(&bytes).unwrap()));
    }
}
