//! What the host hears of each instruction. That is here because its successors depend on the ROM.

use super::continuations;
use crate::host::HostSide;
use recomp81_engine::Shape;
use recomp81_sinclair::{Hardware, Memory};
use recomp81_z80::{Control, decode};

/// Tells whoever records hints or traces of the instruction at PC.
pub(crate) fn tell_of_instruction(hw: &Hardware, host: &mut HostSide) {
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
