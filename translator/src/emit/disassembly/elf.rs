//! An 1802 program as source, with the data between its instructions.

use super::labels::{Labels, mend};
use super::rows::{data_row, instruction_row, overlap_row, text_row};
use crate::analysis::code::{MachineCode, Routine};
use crate::analysis::declared::Declared;
use crate::formats::annotations::Annotations;
use recomp81_cdp1802::{Decoded, Operand};
use std::collections::{BTreeMap, BTreeSet};

pub fn write(
    image: &[u8],
    found: &MachineCode<Decoded>,
    annotations: &Annotations,
    declared: &Declared,
) -> String {
    let (loaded, captured): (Vec<_>, Vec<_>) = found
        .routines
        .iter()
        .partition(|routine| routine.layer == 0);
    let code = loaded.iter().copied().flat_map(Routine::steps);
    let code = code.map(|step| (usize::from(step.decoded.address), step.decoded));
    let mut code = BTreeMap::from_iter(code);
    code.retain(|&start, decoded| start + decoded.bytes().len() <= image.len());
    code.retain(|_, decoded| !declared.is_data(decoded.address));
    let labels = Labels::new(annotations, code.keys().copied());
    let branches = code
        .values()
        .filter(|decoded| !matches!(decoded.operation.operand(), Operand::Skip(_)));
    let entries = loaded.iter().map(|routine| routine.entry);
    let places = entries.chain(branches.filter_map(Decoded::target));
    let names = names(places, labels.names(), image.len());
    let text_of = |decoded: &Decoded| decoded.text(|at| names.get(&at.into()).cloned());
    let breaks = BTreeSet::from_iter(
        code.keys()
            .chain(names.keys())
            .copied()
            .chain(labels.boundaries()),
    );

    let (mut text, mut address) = (String::new(), 0);
    while address < image.len() {
        let (rows, length) = if let Some(decoded) = code.get(&address) {
            let bytes = decoded.bytes();
            let mut rows = instruction_row(&text_of(decoded), address, bytes);
            for (&inside, other) in code.range(address + 1..address + bytes.len()) {
                rows += &overlap_row(&text_of(other), inside);
            }
            (rows, bytes.len())
        } else {
            let stop = breaks.range(address + 1..).next().copied();
            let bytes = &image[address..stop.map_or(image.len(), |stop| stop.min(image.len()))];
            match labels.is_text(address) {
                true => text_row(bytes, address, spell),
                false => data_row(bytes, address, |byte| {
                    byte.is_ascii_graphic().then_some(byte.into())
                }),
            }
        };
        let within = names.range(address..address + length);
        text.extend(within.map(|(&at, name)| labels.definition(name, at, address)));
        text += &rows;
        address += length;
    }
    if !captured.is_empty() {
        text += "\n        end\n\n; Captured as the program ran.\n";
    }
    for decoded in captured
        .into_iter()
        .flat_map(Routine::steps)
        .map(|step| step.decoded)
    {
        text += &instruction_row(
            &decoded.text(|_| None),
            decoded.address.into(),
            decoded.bytes(),
        );
    }
    text
}

/// A different name for each place and label below `end`, none of them a register's.
fn names(
    places: impl Iterator<Item = u16>,
    labels: BTreeMap<u16, String>,
    end: usize,
) -> BTreeMap<usize, String> {
    let usual = places.map(|address| (address, format!("code_{address:04x}")));
    let mut names = BTreeMap::from_iter(usual.chain(labels));
    names.retain(|&address, _| usize::from(address) < end);
    let registers = (0..16).flat_map(|number| [format!("r{number:x}"), format!("r{number}")]);
    let registers = BTreeSet::from_iter(registers);
    mend(&mut names, |word| registers.contains(word));
    BTreeMap::from_iter(names.into_iter().map(|(at, name)| (at.into(), name)))
}

fn spell(character: u8) -> Option<String> {
    matches!(character, b' '..=b'~' if character != b'"').then(|| char::from(character).into())
}
