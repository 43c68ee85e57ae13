//! Which registers hold an address that is being tracked, or bytes that were read through it.

use recomp81_z80::Operation::*;
use recomp81_z80::{Decoded, Operand, Pair, Register};
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub address: u16,
    /// Whether something unknown has been added to it.
    pub is_indexed: bool,
}

impl Place {
    fn at(address: i32) -> Self {
        Self {
            address: address as u16,
            is_indexed: false,
        }
    }

    fn plus(self, offset: i32) -> Self {
        let address = self.address.wrapping_add(offset as u16);
        Self { address, ..self }
    }

    fn indexed(self) -> Self {
        Self {
            is_indexed: true,
            ..self
        }
    }
}

/// What an eight-bit register holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taint {
    /// Half of the address of a place.
    Half(Place),
    ByteAt(Place),
}

/// The high and the low half.
type PairTaint = [Option<Taint>; 2];

fn address_of(place: Place) -> PairTaint {
    [Some(Taint::Half(place)); 2]
}

fn word_at(place: Place) -> PairTaint {
    [place.plus(1), place].map(|place| Some(Taint::ByteAt(place)))
}

/// The place whose address it is.
fn as_address(pair: PairTaint) -> Option<Place> {
    match pair {
        [Some(Taint::Half(_)), Some(Taint::Half(place))] => Some(place),
        _ => None,
    }
}

/// The place that it was loaded from.
fn as_word(pair: PairTaint) -> Option<Place> {
    match pair {
        [Some(high), Some(Taint::ByteAt(low))] if high == Taint::ByteAt(low.plus(1)) => Some(low),
        _ => None,
    }
}

#[derive(Clone, Copy)]
pub enum Stacked {
    Pair(PairTaint),
    Return(u16),
}

/// What is known on one path.
#[derive(Clone, Default)]
pub struct Taints {
    registers: HashMap<Register, Taint>,
    /// BC', DE' and HL'.
    alternates: [PairTaint; 3],
    stack: Vec<Stacked>,
}

impl Taints {
    /// What an instruction with a word for an operand leaves.
    pub fn after(mention: &Decoded) -> Self {
        let (mut taints, operands) = (Self::default(), mention.instruction.operands);
        let place = |operand| Place::at(mention.value(operand));
        match (mention.instruction.operation, operands[0]) {
            (Ld, Operand::Pair(pair)) => taints.set_pair(pair, address_of(place(1))),
            (LoadPair, Operand::Pair(pair)) => taints.set_pair(pair, word_at(place(1))),
            (LoadHlLong, _) => taints.set_pair(Pair::HL, word_at(place(0))),
            (Ld, Operand::Register(register)) => {
                taints.set(register, Some(Taint::ByteAt(place(1))))
            }
            _ => {}
        }
        taints
    }

    pub fn is_empty(&self) -> bool {
        let is_clean =
            |stacked: &Stacked| matches!(stacked, Stacked::Return(_) | Stacked::Pair([None, None]));
        self.registers.is_empty()
            && self.alternates == [[None; 2]; 3]
            && self.stack.iter().all(is_clean)
    }

    pub fn call(&mut self, return_address: u16) {
        self.stack.push(Stacked::Return(return_address));
    }

    /// What a return finds, unless that was stacked before the tracking began.
    pub fn unstack(&mut self) -> Option<Stacked> {
        self.stack.pop()
    }

    pub fn forget_registers(&mut self) {
        self.registers.clear();
    }

    /// The place of the word that `decoded` stores, and where it goes.
    pub fn stored_word(&self, decoded: &Decoded) -> Option<(Place, u16)> {
        let pair = match (decoded.instruction.operation, decoded.instruction.operands) {
            (StorePair, [_, Operand::Pair(pair)]) => pair,
            (StoreHlLong, _) => Pair::HL,
            _ => return None,
        };
        Some((as_word(self.pair(pair))?, decoded.value(0) as u16))
    }

    fn get(&self, register: Register) -> Option<Taint> {
        self.registers.get(&register).copied()
    }

    fn set(&mut self, register: Register, taint: Option<Taint>) {
        match taint {
            Some(taint) => self.registers.insert(register, taint),
            None => self.registers.remove(&register),
        };
    }

    fn pair(&self, pair: Pair) -> PairTaint {
        match (pair, pair.halves()) {
            (_, Some((high, low))) => [self.get(high), self.get(low)],
            (Pair::AF, _) => [self.get(Register::A), None],
            _ => [None; 2],
        }
    }

    fn set_pair(&mut self, pair: Pair, taint: PairTaint) {
        if let Some((high, low)) = pair.halves() {
            self.set(high, taint[0]);
            self.set(low, taint[1]);
        } else if pair == Pair::AF {
            self.set(Register::A, taint[0]);
        }
    }

    fn exchange(&mut self, pair: Pair, taint: PairTaint) -> PairTaint {
        let old = self.pair(pair);
        self.set_pair(pair, taint);
        old
    }

    fn pop(&mut self) -> PairTaint {
        match self.stack.pop() {
            Some(Stacked::Pair(taint)) => taint,
            _ => [None; 2],
        }
    }

    /// The places of the words through which `decoded` reads, writes or jumps.
    pub fn used_as_addresses(&self, decoded: &Decoded) -> Vec<Place> {
        let pairs = match (decoded.instruction.operation, decoded.instruction.operands) {
            (Ldi | Ldd | Ldir | Lddr, _) => vec![self.pair(Pair::HL), self.pair(Pair::DE)],
            (Cpi | Cpd | Cpir | Cpdr | Rld | Rrd | Outi | Outd | Otir | Otdr, _) => {
                vec![self.pair(Pair::HL)]
            }
            (Ret | RetIf, _) => match self.stack.last() {
                Some(&Stacked::Pair(taint)) => vec![taint],
                _ => Vec::new(),
            },
            (JpPair | LdSp, [Operand::Pair(pair), _])
            | (_, [Operand::AtPair(pair) | Operand::Indexed(pair, _), _])
            | (_, [_, Operand::AtPair(pair) | Operand::Indexed(pair, _)]) => vec![self.pair(pair)],
            _ => Vec::new(),
        };
        pairs.into_iter().filter_map(as_word).collect()
    }

    /// The taint of the second operand of a load.
    fn source(&self, decoded: &Decoded) -> Option<Taint> {
        let byte_at = |pair, offset| Some(Taint::ByteAt(as_address(self.pair(pair))?.plus(offset)));
        match decoded.instruction.operands[1] {
            Operand::Register(register) => self.get(register),
            Operand::AtPair(pair) => byte_at(pair, 0),
            Operand::Indexed(pair, _) => byte_at(pair, decoded.value(1)),
            Operand::AtWord => Some(Taint::ByteAt(Place::at(decoded.value(1)))),
            _ => None,
        }
    }

    /// An address moves. A word that was loaded is still that word, for it is only being offset.
    fn advance(&mut self, pair: Pair, offset: i32) {
        if let Some(place) = as_address(self.pair(pair)) {
            self.set_pair(pair, address_of(place.plus(offset)));
        }
    }

    pub fn update(&mut self, decoded: &Decoded) {
        use Operand::{Pair as P, Register as R};
        let operands = decoded.instruction.operands;
        match (decoded.instruction.operation, operands) {
            (Ld, [R(register), _]) => self.set(register, self.source(decoded)),
            (Ld | LoadPair, [P(pair), _]) => self.set_pair(pair, [None; 2]),
            (LoadHlLong | Cpir | Cpdr | SbcHl, _) => self.set_pair(Pair::HL, [None; 2]),
            (IncPair, [P(pair), _]) => self.advance(pair, 1),
            (DecPair, [P(pair), _]) => self.advance(pair, -1),
            (Inc, [R(low @ (Register::C | Register::E | Register::L)), _]) => {
                self.advance(low.pair(), 1);
            }
            (Cpi, _) => self.advance(Pair::HL, 1),
            (Ldi, _) => [Pair::HL, Pair::DE]
                .into_iter()
                .for_each(|pair| self.advance(pair, 1)),
            (Ldd | Ldir | Lddr | Cpd, _) => {
                for pair in [Pair::BC, Pair::DE, Pair::HL] {
                    self.set_pair(pair, [None; 2]);
                }
            }
            (AddPair, [P(sum), P(other)]) => {
                let terms = [self.pair(sum), self.pair(other)];
                let table = terms.into_iter().find_map(as_address).map(Place::indexed);
                let taint = table.map(address_of);
                let taint = taint.or(terms.into_iter().find_map(as_word).map(word_at));
                self.set_pair(sum, taint.filter(|_| sum != other).unwrap_or_default());
            }
            // As in `add a,l`, which indexes a table by way of A.
            (Add | Adc | Sub, [other, _]) => {
                let other = if let R(other) = other {
                    self.get(other)
                } else {
                    None
                };
                let half = |taint| match taint {
                    Some(Taint::Half(place)) => Some(Taint::Half(place.indexed())),
                    _ => None,
                };
                self.set(Register::A, half(self.get(Register::A)).or(half(other)));
            }
            (Or | And, [R(Register::A), _]) => {}
            (Sbc | And | Xor | Or | Neg | Cpl | Daa | InA | LdAI | LdAR | ExAf | Rst, _)
            | (Rlca | Rrca | Rla | Rra | Rld | Rrd, _) => self.set(Register::A, None),
            (Rlc | Rrc | Rl | Rr | Sla | Sra | Sll | Srl | InC, [R(register), _]) => {
                self.set(register, None);
            }
            (Push, [P(pair), _]) => self.stack.push(Stacked::Pair(self.pair(pair))),
            (Pop, [P(pair), _]) => {
                let top = self.pop();
                self.set_pair(pair, top);
            }
            (ExSp, [P(pair), _]) => {
                let top = self.pop();
                let old = self.exchange(pair, top);
                self.stack.push(Stacked::Pair(old));
            }
            (ExDeHl, _) => {
                let de = self.exchange(Pair::DE, self.pair(Pair::HL));
                self.set_pair(Pair::HL, de);
            }
            (Exx, _) => {
                for (index, pair) in [Pair::BC, Pair::DE, Pair::HL].into_iter().enumerate() {
                    self.alternates[index] = self.exchange(pair, self.alternates[index]);
                }
            }
            _ => {}
        }
    }
}
