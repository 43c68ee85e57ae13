//! Where control goes after an instruction, given what the ROM's routines do with their callers.

use super::{After, end_of_literals, entry};
use crate::host::Host;
use recomp81_engine::Shape;
use recomp81_sinclair::{Hardware, Memory};
use recomp81_z80::{Control, Decoded, decode};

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

/// Tells whoever records hints or traces of the instruction at PC.
pub(crate) fn tell_of_instruction(hw: &Hardware, host: &mut Host) {
    if let Some(recorder) = &mut host.recorder {
        let pc = hw.cpu.pc();
        recorder.visit_quickly(pc, hw.memory.array(pc), |address| {
            shape_at(&hw.memory, address)
        });
    }
    host.observer.instruction(hw);
}

/// The instruction at `address`, unless that is where memory is empty.
fn shape_at(memory: &Memory, address: u16) -> Option<Shape> {
    const EMPTY: [u8; 16] = [0; 16];
    if !memory.runs_code_at(address) || address >= memory.top() || memory.array(address) == EMPTY {
        return None;
    }
    let instruction = decode(address, memory.array(address));
    let mut successors = continuations(&instruction, |address| Some(memory.byte(address)));
    successors.extend(instruction.target());
    successors.extend((instruction.control() == Control::Repeat).then_some(address));
    let operands = instruction.value_range(0).start..instruction.value_range(1).end;
    Some(Shape {
        bytes: instruction.bytes().to_vec(),
        operands,
        successors,
    })
}
