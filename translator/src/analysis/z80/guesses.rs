//! Guesses at what the instructions alone do not say: jump tables, pushed return addresses, data
//! after a call, and stores into code.

use super::decode::instruction_at;
use crate::analysis::code::Image;
use crate::analysis::declared::Declared;
use recomp81_z80::Operation::*;
use recomp81_z80::{Bus, Control, Cpu, Decoded, Operand, Pair, Registers};
use std::collections::HashMap;

/// How far from a table its routines, or from a call the end of its data, are believed to lie.
const NEAR: u16 = 4096;
/// The most steps that one call is followed for.
const MOST_STEPS: usize = 4000;
const LONGEST_TABLE: usize = 128;
/// How many of the latest pushes are remembered. Each may be a successor of every return after it.
const DEEPEST_STACK: usize = 16;

/// The constants that a straight run of instructions has put in registers and on the stack.
#[derive(Default)]
pub struct Known {
    pairs: HashMap<Pair, u16>,
    stack: Vec<Option<u16>>,
    /// Every constant that was loaded, which may be the base of a table.
    loaded: Vec<u16>,
}

impl Known {
    pub fn update(&mut self, decoded: &Decoded) {
        match (
            decoded.instruction.operation,
            decoded.instruction.operands[0],
        ) {
            (Ld, Operand::Pair(pair)) => {
                self.pairs.insert(pair, decoded.value(1) as u16);
                self.loaded.push(decoded.value(1) as u16);
            }
            (Push, Operand::Pair(pair)) => {
                if self.stack.len() == DEEPEST_STACK {
                    self.stack.remove(0);
                }
                self.stack.push(self.pairs.get(&pair).copied());
            }
            (Pop, Operand::Pair(pair)) => {
                self.pairs.remove(&pair);
                self.pairs
                    .extend(self.stack.pop().flatten().map(|value| (pair, value)));
            }
            (Ld | Inc | Dec, Operand::Register(changed)) => {
                self.pairs.retain(|pair, _| {
                    pair.halves()
                        .is_none_or(|(high, low)| changed != high && changed != low)
                });
            }
            (IncPair | DecPair | AddPair | LoadPair | ExSp, Operand::Pair(pair)) => {
                _ = self.pairs.remove(&pair)
            }
            (
                Ld | Inc | Dec | StorePair | Add | Sub | And | Xor | Or | Cp | JrIf | JpIf | RetIf,
                _,
            ) => {}
            _ => self.pairs.clear(),
        }
    }

    /// The addresses that `decoded` stores to, where they are known.
    pub fn written_by(&self, decoded: &Decoded) -> Vec<u16> {
        let word = decoded.value(0) as u16;
        match (decoded.instruction.operation, decoded.instruction.operands) {
            _ if !decoded.instruction.writes_memory() => Vec::new(),
            (StorePair | StoreHlLong, _) => vec![word, word.wrapping_add(1)],
            (_, [Operand::AtWord, _]) => vec![word],
            (_, [Operand::AtPair(pair), _] | [_, Operand::AtPair(pair)]) => {
                Vec::from_iter(self.pairs.get(&pair).copied())
            }
            _ => Vec::new(),
        }
    }

    /// Where a computed jump may go: to a constant, or through a table that was loaded before it.
    pub fn targets(&self, image: &Image, declared: &Declared, jump: &Decoded) -> Vec<u16> {
        if let Operand::Pair(pair) = jump.instruction.operands[0]
            && let Some(&target) = self.pairs.get(&pair)
        {
            return vec![target];
        }
        let tables = self
            .loaded
            .iter()
            .rev()
            .flat_map(|&base| [row_of_jumps(image, base), addresses(image, declared, base)]);
        tables
            .into_iter()
            .find(|targets| targets.len() > 1)
            .unwrap_or_default()
    }

    /// The pushed constants that serve as return addresses, if `decoded` leaves the run that pushed them.
    pub fn pushed_returns(&self, image: &Image, decoded: &Decoded) -> Vec<u16> {
        const LONGEST_GAP: u16 = 8;
        let is_return = |address: &u16| match decoded.control() {
            Control::Return | Control::ConditionalReturn | Control::ComputedJump => true,
            Control::Jump => address.wrapping_sub(decoded.next()) <= LONGEST_GAP,
            _ => false,
        };
        let pushed = self.stack.iter().flatten().copied();
        pushed
            .filter(is_return)
            .filter(|address| image.contains_key(address))
            .collect()
    }
}

fn row_of_jumps(image: &Image, base: u16) -> Vec<u16> {
    let first = instruction_at(image, base).filter(|first| first.control() == Control::Jump);
    let row = std::iter::successors(first, |last| {
        instruction_at(image, last.next()).filter(|next| next.instruction == last.instruction)
    });
    row.take(LONGEST_TABLE).map(|jump| jump.address).collect()
}

/// A table of addresses ends at the first that is far away, where one of its routines starts, or
/// where it enters or leaves declared data.
fn addresses(image: &Image, declared: &Declared, base: u16) -> Vec<u16> {
    let mut targets = Vec::new();
    let places = (base..u16::MAX).step_by(2).take(LONGEST_TABLE);
    for place in places.take_while(|&place| declared.is_data(place) == declared.is_data(base)) {
        let word = image
            .get(&place)
            .zip(image.get(&(place + 1)))
            .map(|(&low, &high)| u16::from_le_bytes([low, high]));
        match word.filter(|word| word.abs_diff(base) < NEAR && image.contains_key(word)) {
            Some(target) if !targets.contains(&place) => targets.push(target),
            _ => break,
        }
    }
    targets
}

/// Whether a routine starts by taking its return address off the stack.
pub fn takes_return_address(image: &Image, routine: u16) -> bool {
    const LOOKED_AT: usize = 12;
    let first = instruction_at(image, routine);
    let start =
        std::iter::successors(first, |last| instruction_at(image, last.next())).take(LOOKED_AT);
    let is_telling = |step: &Decoded| {
        let uses_stack = matches!(step.instruction.operation, Push | Pop | ExSp | LdSp)
            || step.instruction.operands[0] == Operand::Pair(Pair::SP);
        step.control() != Control::Next || uses_stack
    };
    start
        .into_iter()
        .find(is_telling)
        .is_some_and(|step| matches!(step.instruction.operation, Pop | ExSp))
}

/// The steps that may still be run in sandboxes, for all the calls in one image.
pub struct Fuel(usize);

impl Fuel {
    pub fn for_image(image: &Image) -> Self {
        const STEPS_FOR_A_BYTE: usize = 64;
        Self(16 * MOST_STEPS + STEPS_FOR_A_BYTE * image.len())
    }
}

/// Where a routine that reads the bytes after its call comes back to. The surest way to tell is to
/// run it, with every call out of the image returning at once.
pub fn end_of_inline_data(image: &Image, call: &Decoded, fuel: &mut Fuel) -> Option<u16> {
    const STACK: u16 = 0xFF00;
    let mut sandbox = Sandbox {
        image,
        written: HashMap::new(),
        registers: Registers::default(),
        clock: 0,
    };
    sandbox.registers.set_pair(Pair::SP, STACK - 2);
    sandbox
        .written
        .extend((STACK - 2..).zip(call.next().to_le_bytes()));
    sandbox.registers.set_pc(call.target()?);
    for _ in 0..MOST_STEPS {
        fuel.0 = fuel.0.checked_sub(1)?;
        let leaves = instruction_at(image, sandbox.registers.pc()).is_some_and(|step| {
            matches!(
                step.control(),
                Control::Return | Control::ConditionalReturn | Control::ComputedJump
            )
        });
        Cpu::in_place(&mut sandbox).step_slowly().ok()?;
        let (pc, sp) = (sandbox.registers.pc(), sandbox.registers.pair(Pair::SP));
        if sp > STACK {
            break;
        }
        let is_after_call = pc.wrapping_sub(call.next()) < NEAR;
        if leaves && sp == STACK && is_after_call {
            return Some(pc);
        }
    }
    None
}

struct Sandbox<'a> {
    image: &'a Image,
    written: HashMap<u16, u8>,
    registers: Registers,
    clock: u64,
}

impl Bus for Sandbox<'_> {
    fn registers(&mut self) -> &mut Registers {
        &mut self.registers
    }

    fn clock(&mut self) -> &mut u64 {
        &mut self.clock
    }

    fn deadline(&self) -> u64 {
        u64::MAX
    }

    fn read(&self, address: u16) -> u8 {
        const RET: u8 = 0xC9;
        self.written
            .get(&address)
            .or(self.image.get(&address))
            .copied()
            .unwrap_or(RET)
    }

    fn write(&mut self, address: u16, value: u8) -> bool {
        self.written.insert(address, value);
        false
    }

    fn input(&mut self, _: u16) -> u8 {
        0xFF
    }

    fn output(&mut self, _: u16, _: u8) {}

    fn wakes(&mut self) -> bool {
        true
    }

    fn call_depth(&mut self) -> &mut u8 {
        unreachable!("only translated code counts its calls")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn image(bytes: &[u8]) -> Image {
        (0x5000..).zip(bytes.iter().copied()).collect()
    }

    #[test]
    fn a_return_has_few_successors_however_much_was_pushed() {
        // ld hl,$5000; push hl; ret z
        let image = image(&[0x21, 0x00, 0x50, 0xE5, 0xC8]);
        let [load, push, ret] =
            [0x5000, 0x5003, 0x5004].map(|at| instruction_at(&image, at).unwrap());
        let mut known = Known::default();
        known.update(&load);
        (0..1000).for_each(|_| known.update(&push));
        assert_eq!(known.pushed_returns(&image, &ret), [0x5000; DEEPEST_STACK]);
    }

    #[test]
    fn calls_that_never_come_back_use_up_the_fuel() {
        // call $5004; a byte of data; pop hl; inc hl; and then jp (hl), or a jr to itself
        let ends = |last: &[u8]| {
            let image = image(&[&[0xCD, 0x04, 0x50, 0xFF, 0xE1, 0x23], last].concat());
            let (call, mut fuel) = (
                instruction_at(&image, 0x5000).unwrap(),
                Fuel::for_image(&image),
            );
            let ends = (0..1000).filter_map(|_| end_of_inline_data(&image, &call, &mut fuel));
            (ends.count(), fuel.0 == 0)
        };
        assert_eq!(ends(&[0xE9]), (1000, false));
        assert_eq!(ends(&[0x18, 0xFE]), (0, true));
    }
}
