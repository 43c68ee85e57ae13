//! An 1802 program as source, with the data between its instructions.

use super::rows::{data_row, instruction_row, label_row, row};
use crate::analysis::code::{MachineCode, Routine};
use recomp81_cdp1802::{Decoded, Operand};
use std::collections::{BTreeMap, BTreeSet};

pub fn write(image: &[u8], found: &MachineCode<Decoded>, labels: &BTreeMap<u16, String>) -> String {
    let (loaded, captured): (Vec<_>, Vec<_>) = found
        .routines
        .iter()
        .partition(|routine| routine.layer == 0);
    let code = loaded.iter().copied().flat_map(Routine::steps);
    let code = code.map(|step| (usize::from(step.decoded.address), step.decoded));
    let mut code = BTreeMap::from_iter(code);
    code.retain(|&start, decoded| start + decoded.bytes().len() <= image.len());
    let branches = code
        .values()
        .filter(|decoded| !matches!(decoded.operation.operand(), Operand::Skip(_)));
    let entries = loaded.iter().map(|routine| routine.entry);
    let places = entries.chain(branches.filter_map(Decoded::target));
    let names = names(places, labels, image.len());
    let text_of = |decoded: &Decoded| decoded.text(|at| names.get(&at.into()).cloned());
    let breaks = BTreeSet::from_iter(code.keys().chain(names.keys()).copied());

    let (mut text, mut address) = (String::new(), 0);
    while address < image.len() {
        let (rows, length) = if let Some(decoded) = code.get(&address) {
            let bytes = decoded.bytes();
            let mut rows = instruction_row(&text_of(decoded), address, bytes);
            for (&inside, other) in code.range(address + 1..address + bytes.len()) {
                rows += &row(
                    &format!("; {}", text_of(other)),
                    inside,
                    "overlaps the above",
                );
            }
            (rows, bytes.len())
        } else {
            let stop = breaks.range(address + 1..).next().copied();
            let bytes = &image[address..stop.unwrap_or(image.len())];
            data_row(bytes, address, |byte| {
                byte.is_ascii_graphic().then_some(byte.into())
            })
        };
        let within = names.range(address..address + length);
        text.extend(within.map(|(at, name)| label_row(name, at - address)));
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
    labels: &BTreeMap<u16, String>,
    end: usize,
) -> BTreeMap<usize, String> {
    let usual = places.map(|address| (address, format!("code_{address:04x}")));
    let all = usual.chain(labels.clone());
    let mut names = BTreeMap::from_iter(all.map(|(address, name)| (usize::from(address), name)));
    names.retain(|&address, _| address < end);
    let mut taken = BTreeSet::from_iter((0..16).map(|number| format!("r{number:x}")));
    for name in names.values_mut() {
        while !taken.insert(name.clone()) {
            name.push('_');
        }
    }
    names
}
