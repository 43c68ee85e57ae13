//! To the assembler an 1802 register is a number. This tells the two apart in the annotations.

use crate::formats::annotations::{Annotations, Expression};
use recomp81_cdp1802::{Operand, Operation};
use std::collections::{BTreeMap, BTreeSet};

/// `r0` to `rf`, and `r10` to `r15`.
pub fn register(name: &str) -> Option<u8> {
    let digits = name.strip_prefix(['r', 'R'])?;
    let radix = if digits.len() == 1 { 16 } else { 10 };
    let number = u8::from_str_radix(digits, radix).ok();
    number.filter(|&number| number < 16)
}

/// Makes each operand that is a register a [`Expression::Register`] or the name of a constant that
/// is one, and leaves neither of those in any other expression.
pub fn mark(file: &mut Annotations) {
    let labels = file.labels.iter().map(|label| label.name.clone());
    let defined = labels.chain(file.constants.iter().map(|each| each.name.clone()));
    let defined = BTreeSet::from_iter(defined);
    let built_in = |name: &str| register(name).filter(|_| !defined.contains(name));
    let aliases = aliases(file, &built_in);
    let mut as_number = |name: &str| {
        let number = aliases.get(name).copied().or(built_in(name))?;
        Some(Expression::decimal(number.into()))
    };
    for constant in &mut file.constants {
        match aliases.get(&constant.name) {
            Some(&number) => constant.definition = Expression::Register(number),
            None => constant.definition.replace_names(&mut as_number),
        }
    }
    for instruction in file.instructions.values_mut() {
        for operand in &mut instruction.operands {
            match (register_in(&instruction.bytes), &*operand) {
                (Some(_), Expression::Name(name)) if aliases.contains_key(name) => {}
                (Some(number), _) => *operand = Expression::Register(number),
                (None, _) => operand.replace_names(&mut as_number),
            }
        }
    }
}

fn register_in(bytes: &[u8]) -> Option<u8> {
    (Operation::of(bytes[0]).operand() == Operand::Register).then_some(bytes[0] & 0xF)
}

/// The constants that name a register: `pen equ ra`, and `pc equ 3` if it is used as nothing else.
fn aliases(file: &Annotations, built_in: &dyn Fn(&str) -> Option<u8>) -> BTreeMap<String, u8> {
    let (mut as_register, mut as_number) = (BTreeSet::new(), BTreeSet::new());
    for instruction in file.instructions.values() {
        for operand in &instruction.operands {
            match (register_in(&instruction.bytes), operand) {
                (Some(_), Expression::Name(name)) => _ = as_register.insert(&**name),
                _ => as_number.extend(operand.names()),
            }
        }
    }
    let definitions = file.constants.iter().map(|constant| &constant.definition);
    let sums = definitions.filter(|definition| !matches!(definition, Expression::Name(_)));
    as_number.extend(sums.flat_map(Expression::names));
    let aliases = file.constants.iter().filter(|constant| {
        matches!(&constant.definition, Expression::Name(name) if built_in(name).is_some())
            || (as_register.contains(&*constant.name) && !as_number.contains(&*constant.name))
    });
    BTreeMap::from_iter(aliases.map(|constant| (constant.name.clone(), constant.value as u8)))
}
