//! Where control goes after an instruction, given what the ROM's routines do with their callers.

use super::{After, end_of_literals, entry};
use recomp81_z80::{Control, Decoded};

/// Where control goes on after `instruction`, other than at its target.
pub fn continuations(instruction: &Decoded, read: impl Fn(u16) -> Option<u8>) -> Vec<u16> {
    let next = instruction.next();
    match instruction.control() {
        Control::Jump | Control::Return | Control::ComputedJump => Vec::new(),
        Control::Call => match instruction
            .target()
            .and_then(entry)
            .map(|entry| &entry.after)
        {
            Some(After::Never) => Vec::new(),
            Some(After::Literals) => end_of_literals(next, read),
            Some(After::Returns) | None => vec![next],
        },
        _ => vec![next],
    }
}
