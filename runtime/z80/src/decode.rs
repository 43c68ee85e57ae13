//! Every encoding, by the fields of its opcode: two bits, then three, then three.

use crate::flags::Condition::{self, *};
use crate::instruction::Instruction;
use crate::instruction::Operand::{self, AtPair, AtWord, Byte, Number, Relative, Word};
use crate::instruction::Operation::{self, *};
use crate::registers::Pair::{self, *};
use crate::registers::Register::{self, *};
use recomp81_engine::Control;
use std::ops::Range;

/// The most bytes in an instruction.
pub const LONGEST: usize = 4;

pub(crate) const BITS: u8 = 0xCB;
pub(crate) const EXTENDED: u8 = 0xED;
pub(crate) const WITH_IX: u8 = 0xDD;
pub(crate) const WITH_IY: u8 = 0xFD;

const CONDITIONS: [Condition; 8] = [
    NotZero, Zero, NoCarry, Carry, ParityOdd, ParityEven, Plus, Minus,
];
const ON_A: [Operation; 8] = [Add, Adc, Sub, Sbc, And, Xor, Or, Cp];

const fn bare(operation: Operation) -> Instruction {
    two(operation, Operand::None, Operand::None)
}

const fn one(operation: Operation, operand: Operand) -> Instruction {
    two(operation, operand, Operand::None)
}

const fn two(operation: Operation, first: Operand, second: Operand) -> Instruction {
    Instruction {
        operation,
        operands: [first, second],
    }
}

const fn fields(opcode: u8) -> (u8, usize, usize) {
    (
        opcode >> 6,
        (opcode >> 3 & 7) as usize,
        (opcode & 7) as usize,
    )
}

/// The register that a field names, unless it names the byte in memory.
const fn register(field: usize) -> Option<Register> {
    [
        Some(B),
        Some(C),
        Some(D),
        Some(E),
        Some(H),
        Some(L),
        None,
        Some(A),
    ][field]
}

/// The operand that a field names, where a prefix may have put `index` in the place of HL.
const fn byte(field: usize, index: Pair) -> Operand {
    match (register(field), index, index.halves()) {
        (Some(H), _, Some((high, _))) => Operand::Register(high),
        (Some(L), _, Some((_, low))) => Operand::Register(low),
        (Some(register), ..) => Operand::Register(register),
        (None, HL, _) => AtPair(HL),
        (None, ..) => Operand::Indexed(index, None),
    }
}

/// An opcode with no prefix, or after DD or FD. For a prefix itself it gives `Prefix`.
pub(crate) const fn plain(opcode: u8, index: Pair) -> Instruction {
    let (x, y, z) = fields(opcode);
    let (a, hl) = (Operand::Register(A), Operand::Pair(index));
    let pair = Operand::Pair([BC, DE, index, SP][y / 2]);
    let stacked = Operand::Pair([BC, DE, index, AF][y / 2]);
    let condition = Operand::Condition(CONDITIONS[y]);
    match (x, z, y) {
        (0, 0, 0) => bare(Nop),
        (0, 0, 1) => bare(ExAf),
        (0, 0, 2) => one(Djnz, Relative),
        (0, 0, 3) => one(Jr, Relative),
        (0, 0, _) => two(JrIf, Operand::Condition(CONDITIONS[y - 4]), Relative),
        (0, 1, 0 | 2 | 4 | 6) => two(Ld, pair, Word),
        (0, 1, _) => two(AddPair, hl, pair),
        (0, 2, 0 | 2) => two(Ld, AtPair([BC, DE][y / 2]), a),
        (0, 2, 1 | 3) => two(Ld, a, AtPair([BC, DE][y / 2])),
        (0, 2, 4) => two(StorePair, Word, hl),
        (0, 2, 5) => two(LoadPair, hl, Word),
        (0, 2, 6) => two(Ld, AtWord, a),
        (0, 2, _) => two(Ld, a, AtWord),
        (0, 3, _) => one([IncPair, DecPair][y % 2], pair),
        (0, 4, _) => one(Inc, byte(y, index)),
        (0, 5, _) => one(Dec, byte(y, index)),
        (0, 6, _) => two(Ld, byte(y, index), Byte),
        (0, ..) => bare([Rlca, Rrca, Rla, Rra, Daa, Cpl, Scf, Ccf][y]),
        (1, 6, 6) => bare(Halt),
        // Beside an indexed byte, H and L are themselves.
        (1, 6, _) => two(Ld, byte(y, HL), byte(z, index)),
        (1, _, 6) => two(Ld, byte(y, index), byte(z, HL)),
        (1, ..) => two(Ld, byte(y, index), byte(z, index)),
        (2, ..) => one(ON_A[y], byte(z, index)),
        (_, 0, _) => one(RetIf, condition),
        (_, 1, 1) => bare(Ret),
        (_, 1, 3) => bare(Exx),
        (_, 1, 5) => one(JpPair, hl),
        (_, 1, 7) => one(LdSp, hl),
        (_, 1, _) => one(Pop, stacked),
        (_, 2, _) => two(JpIf, condition, Word),
        (_, 3, 0) => one(Jp, Word),
        (_, 3, 1) | (_, 5, 3 | 5 | 7) => bare(Prefix),
        (_, 3, 2) => one(OutA, Byte),
        (_, 3, 3) => one(InA, Byte),
        (_, 3, 4) => one(ExSp, hl),
        (_, 3, _) => bare([ExDeHl, Di, Ei][y - 5]),
        (_, 4, _) => two(CallIf, condition, Word),
        (_, 5, 1) => one(Call, Word),
        (_, 5, _) => one(Push, stacked),
        (_, 6, _) => one(ON_A[y], Byte),
        _ => one(Rst, Number(y as u8 * 8)),
    }
}

/// An opcode after DD or FD. If the prefix changes nothing, it is an instruction of its own.
pub(crate) const fn indexed(opcode: u8, index: Pair) -> Instruction {
    const fn uses_index(operand: Operand) -> bool {
        matches!(
            operand,
            Operand::Indexed(..)
                | Operand::Pair(IX | IY)
                | Operand::Register(IXH | IXL | IYH | IYL)
        )
    }
    let instruction = plain(opcode, index);
    let [first, second] = instruction.operands;
    if uses_index(first) || uses_index(second) {
        instruction
    } else {
        bare(Prefix)
    }
}

/// An opcode after CB, which may follow DD or FD.
pub(crate) const fn bits(opcode: u8, index: Pair) -> Instruction {
    let (x, y, z) = fields(opcode);
    let place = match (index, x) {
        (HL, _) => byte(z, HL),
        (_, 1) => Operand::Indexed(index, None),
        _ => Operand::Indexed(index, register(z)),
    };
    match x {
        0 => one([Rlc, Rrc, Rl, Rr, Sla, Sra, Sll, Srl][y], place),
        _ => two([Bit, Res, Set][x as usize - 1], Number(y as u8), place),
    }
}

/// An opcode after ED.
pub(crate) const fn extended(opcode: u8) -> Instruction {
    const BLOCKS: [[Operation; 4]; 4] = [
        [Ldi, Cpi, Ini, Outi],
        [Ldd, Cpd, Ind, Outd],
        [Ldir, Cpir, Inir, Otir],
        [Lddr, Cpdr, Indr, Otdr],
    ];
    let (x, y, z) = fields(opcode);
    let pair = Operand::Pair([BC, DE, HL, SP][y / 2]);
    match (x, z, y) {
        (1, 0, 6) => bare(InFlags),
        (1, 0, _) => one(InC, byte(y, HL)),
        (1, 1, 6) => bare(OutZero),
        (1, 1, _) => one(OutC, byte(y, HL)),
        (1, 2, _) => one([SbcHl, AdcHl][y % 2], pair),
        // With HL these are long forms of instructions that need no prefix.
        (1, 3, 4) => one(StoreHlLong, Word),
        (1, 3, 5) => one(LoadHlLong, Word),
        (1, 3, 0 | 2 | 6) => two(StorePair, Word, pair),
        (1, 3, _) => two(LoadPair, pair, Word),
        (1, 4, _) => bare(Neg),
        (1, 5, 1) => bare(Reti),
        (1, 5, _) => bare(Retn),
        (1, 6, _) => one(Im, Number([0, 0, 1, 2][y % 4])),
        (1, 7, 0..6) => bare([LdIA, LdRA, LdAI, LdAR, Rrd, Rld][y]),
        (2, 0..4, 4..) => bare(BLOCKS[y - 4][z]),
        _ => bare(LongNop),
    }
}

/// An instruction in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decoded {
    pub address: u16,
    pub instruction: Instruction,
    bytes: [u8; LONGEST],
    length: usize,
    /// Where the first operand's value is in the bytes.
    values_at: usize,
}

/// Decodes the instruction that starts `bytes`, which lie at `address`.
pub fn decode(address: u16, bytes: [u8; LONGEST]) -> Decoded {
    let index = if bytes[0] == WITH_IX { IX } else { IY };
    let (instruction, values_at, after_values) = match bytes {
        [WITH_IX | WITH_IY, BITS, _, opcode] => (bits(opcode, index), 2, 1),
        [WITH_IX | WITH_IY, opcode, ..] => match indexed(opcode, index) {
            prefix if prefix.operation == Prefix => (prefix, 1, 0),
            instruction => (instruction, 2, 0),
        },
        [BITS, opcode, ..] => (bits(opcode, HL), 2, 0),
        [EXTENDED, opcode, ..] => (extended(opcode), 2, 0),
        [opcode, ..] => (plain(opcode, HL), 1, 0),
    };
    let [first, second] = instruction.operands;
    let length = values_at + first.size() + second.size() + after_values;
    Decoded {
        address,
        instruction,
        bytes,
        length,
        values_at,
    }
}

impl Decoded {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    /// The address of the next instruction.
    pub fn next(&self) -> u16 {
        self.address.wrapping_add(self.length as u16)
    }

    /// Where the value of the first or the second operand is in [`bytes`](Self::bytes).
    pub fn value_range(&self, operand: usize) -> Range<usize> {
        let operands = self.instruction.operands;
        let start = self.values_at
            + operands[..operand]
                .iter()
                .map(|earlier| earlier.size())
                .sum::<usize>();
        start..start + operands[operand].size()
    }

    /// The value of the first or the second operand. For a relative jump that is its target, and a
    /// displacement is signed.
    pub fn value(&self, operand: usize) -> i32 {
        match (
            self.instruction.operands[operand],
            &self.bytes[self.value_range(operand)],
        ) {
            (Number(number), _) => number.into(),
            (Relative, &[offset]) => self
                .next()
                .wrapping_add_signed((offset as i8).into())
                .into(),
            (Operand::Indexed(..), &[displacement]) => (displacement as i8).into(),
            (_, &[byte]) => byte.into(),
            (_, &[low, high]) => u16::from_le_bytes([low, high]).into(),
            _ => 0,
        }
    }

    pub fn control(&self) -> Control {
        self.instruction.operation.control()
    }

    /// Where a jump or a call goes.
    pub fn target(&self) -> Option<u16> {
        let has_target = matches!(
            self.control(),
            Control::Jump | Control::Branch | Control::Call | Control::ConditionalCall
        );
        let last = usize::from(self.instruction.operands[1] != Operand::None);
        has_target.then(|| self.value(last) as u16)
    }
}

/// Every encoding once, at address 0 and with zeros for its values.
pub fn encodings() -> impl Iterator<Item = Decoded> {
    let prefixes: [&[u8]; 7] = [
        &[],
        &[BITS],
        &[EXTENDED],
        &[WITH_IX],
        &[WITH_IY],
        &[WITH_IX, BITS, 0],
        &[WITH_IY, BITS, 0],
    ];
    prefixes.into_iter().flat_map(|prefix| {
        (0..=u8::MAX).filter_map(move |opcode| {
            let mut bytes = [0; LONGEST];
            bytes[..prefix.len()].copy_from_slice(prefix);
            bytes[prefix.len()] = opcode;
            let decoded = decode(0, bytes);
            let is_new = match (prefix, opcode) {
                ([], BITS | EXTENDED) | ([WITH_IX | WITH_IY], BITS) => false,
                _ => decoded.length > prefix.len(),
            };
            is_new.then_some(decoded)
        })
    })
}
