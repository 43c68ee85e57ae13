//! Decides which symbols name places in a program, and the best name for each place.

use super::{Meaning, Scope, Symbol};
use crate::formats::Content;
use heck::ToSnakeCase;
use recomp81_basic::system::VERSN;
use recomp81_z80::{Operand, Operation};
use recomp81_zx81::LOW_RAM;
use std::collections::{BTreeMap, HashMap, HashSet};

/// The longest name that is put in front of local ones, so that memory stays linear in the file.
const LONGEST_PREFIX: usize = 64;

pub fn names(mut symbols: Vec<Symbol>, content: &Content) -> BTreeMap<u16, String> {
    match content {
        Content::Zx81 { tape, .. } => keep_zx81_places(&mut symbols, tape.bytes()),
        Content::Elf { image, .. } => keep_elf_places(&mut symbols, image),
    }
    // Of equals the later wins, which in source order is the label nearest to the code.
    symbols.sort_by_cached_key(|symbol| (symbol.value, merit(symbol)));
    let (mut names, mut owner) = (BTreeMap::new(), "");
    for symbol in &symbols {
        // pasmo leaves `.loop` as it was written, where sjasmplus gives `main.loop`.
        let is_bare_local = symbol.name.starts_with('.');
        let prefix = if is_bare_local { owner } else { "" };
        names.insert(symbol.value, format!("{prefix}{}", symbol.name));
        if symbol.scope > Scope::Local && !is_bare_local && symbol.name.len() <= LONGEST_PREFIX {
            owner = &symbol.name;
        }
    }
    make_distinct(&mut names);
    names
}

/// Two modules may each have a `loop`. The second becomes `loop_2`.
fn make_distinct(names: &mut BTreeMap<u16, String>) {
    let mut taken = HashSet::<_>::from_iter(names.values().cloned());
    let mut uses = HashMap::<String, usize>::new();
    for name in names.values_mut() {
        let (stem, count) = (name.clone(), uses.entry(name.clone()).or_default());
        *count += 1;
        while *count > 1 {
            *name = format!("{stem}_{count}");
            if taken.insert(name.clone()) {
                break;
            }
            *count += 1;
        }
    }
}

/// By custom `table_end` names what comes before its address, and a constant is in capitals.
fn merit(symbol: &Symbol) -> (Scope, bool, bool) {
    let words = symbol.name.to_snake_case();
    let is_end = words.split('_').any(|word| word == "end");
    let looks_constant =
        symbol.meaning == Meaning::AddressOrConstant && !symbol.name.contains(char::is_lowercase);
    (symbol.scope, !is_end, !looks_constant)
}

/// The ROM has names of its own. A value that is off the tape needs evidence that it is an address.
fn keep_zx81_places(symbols: &mut Vec<Symbol>, tape: &[u8]) {
    let on_tape = usize::from(VERSN)..usize::from(VERSN) + tape.len();
    let used = HashSet::<u16>::from_iter(tape.windows(4).filter_map(z80_address));
    symbols.retain(|&Symbol { value, meaning, .. }| {
        value >= LOW_RAM.start
            && (meaning == Meaning::Address
                || on_tape.contains(&value.into())
                || used.contains(&value))
    });
}

/// The address that an instruction with these bytes would call, jump to, read or write.
fn z80_address(bytes: &[u8]) -> Option<u16> {
    use Operation::*;
    let decoded = recomp81_z80::decode(0, bytes.try_into().ok()?);
    let mut operands = decoded.instruction.operands.into_iter();
    let index = match decoded.instruction.operation {
        Jp | JpIf | Call | CallIf | LoadPair | StorePair => {
            operands.position(|o| o == Operand::Word)
        }
        _ => operands.position(|operand| operand == Operand::AtWord),
    };
    Some(decoded.value(index?) as u16)
}

/// An image starts at 0, among the usual constants, so there a value needs a branch that goes to it.
fn keep_elf_places(symbols: &mut Vec<Symbol>, image: &[u8]) {
    let target = |address: u16| {
        let byte = |offset| *image.get(usize::from(address) + offset).unwrap_or(&0);
        let decoded = recomp81_cdp1802::decode(address, [0, 1, 2].map(byte));
        let is_skip = matches!(
            decoded.operation.operand(),
            recomp81_cdp1802::Operand::Skip(_)
        );
        decoded.target().filter(|_| !is_skip)
    };
    let targets = HashSet::<u16>::from_iter((0..=u16::MAX).take(image.len()).filter_map(target));
    symbols.retain(|&Symbol { value, meaning, .. }| {
        let is_plausible = value > u8::MAX.into() || targets.contains(&value);
        meaning == Meaning::Address || (usize::from(value) < image.len() && is_plausible)
    });
}
