//! The names in translated machine code.

use crate::analysis::code::{Instruction, Routine};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// What addresses are called.
#[derive(Clone, Copy)]
pub struct Symbols<'a> {
    /// The program's own names.
    pub labels: &'a BTreeMap<u16, String>,
    /// The name of the firmware's routine at an address, for comments.
    pub firmware: fn(u16) -> Option<&'static str>,
}

impl<'a> Symbols<'a> {
    /// For a machine with no firmware.
    pub fn of_labels(labels: &'a BTreeMap<u16, String>) -> Self {
        let firmware = |_| None;
        Self { labels, firmware }
    }
}

/// A different Rust name for each routine: its label if that will do, and otherwise its address.
pub struct FunctionNames(HashMap<(u8, u16), String>);

impl FunctionNames {
    pub fn new(routines: &[Routine<impl Instruction>], labels: &BTreeMap<u16, String>) -> Self {
        let mut used = BTreeSet::new();
        let named = routines.iter().map(|routine| {
            (
                routine.key(),
                name(routine.entry, routine.layer, labels, &mut used),
            )
        });
        Self(named.collect())
    }

    pub fn of(&self, routine: &Routine<impl Instruction>) -> &str {
        &self.0[&routine.key()]
    }
}

fn name(
    address: u16,
    layer: u8,
    labels: &BTreeMap<u16, String>,
    used: &mut BTreeSet<(u8, String)>,
) -> String {
    /// The other names in a module of machine code.
    const TAKEN: [&str; 7] = ["at", "cpu", "elsewhere", "indexed", "machine", "main", "z"];
    let label = labels.get(&address).map_or(String::new(), |label| {
        let words = label.split(|character: char| !character.is_ascii_alphanumeric());
        words
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join("_")
            .to_lowercase()
    });
    let is_usable = syn::parse_str::<syn::Ident>(&label).is_ok()
        && label != "gen"
        && !TAKEN.contains(&label.as_str());
    let is_free = !label.starts_with("routine_")
        && !label.contains("_capture_")
        && !label.ends_with("_body")
        && used.insert((layer, label.clone()));
    let name = if is_usable && is_free {
        label
    } else {
        format!("routine_{address:04x}")
    };
    if layer == 0 {
        name
    } else {
        format!("{name}_capture_{layer}")
    }
}
