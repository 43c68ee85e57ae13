//! What a program's labels add to its disassembly: names, comments, and the extent of data and text.

use super::rows::label_row;
use crate::formats::annotations::{Annotations, Comment, Label, LabelKind};
use recomp81_engine::ADDRESSES;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

/// Words that make a definition of any line in which they come second, as they would in `jp equ`.
const DEFINERS: [&str; 2] = ["equ", "macro"];

pub struct Labels<'a> {
    annotations: &'a Annotations,
    comments: BTreeMap<usize, &'a Comment>,
    text: BTreeSet<usize>,
}

impl<'a> Labels<'a> {
    /// Text with no size runs to the next label, or to the next of the instructions `starts`.
    pub fn new(annotations: &'a Annotations, starts: impl Iterator<Item = usize>) -> Self {
        let all = &annotations.labels;
        let address = |label: &Label| usize::from(label.address);
        let stops = BTreeSet::from_iter(all.iter().map(address).chain(starts));
        let mut text = BTreeSet::<usize>::new();
        for label in all
            .iter()
            .filter(|label| label.kind == Some(LabelKind::Text))
        {
            let start = address(label);
            let next = stops.range(start + 1..).next().copied();
            let end = extent(label).map_or(next.unwrap_or(ADDRESSES), |extent| extent.end);
            text.extend(start.max(*text.last().unwrap_or(&0))..end);
        }
        let commented = all.iter().filter(|label| !label.comment.is_empty());
        Self {
            annotations,
            comments: commented
                .map(|label| (address(label), &label.comment))
                .collect(),
            text,
        }
    }

    /// In order of address.
    pub fn all(&self) -> &'a [Label] {
        &self.annotations.labels
    }

    /// The name that each labelled address is called by.
    pub fn names(&self) -> BTreeMap<u16, String> {
        self.annotations.label_names()
    }

    pub fn is_text(&self, address: usize) -> bool {
        self.text.contains(&address)
    }

    /// Where each label starts, and where each that has a size ends.
    pub fn boundaries(&self) -> impl Iterator<Item = usize> {
        let ends = self
            .all()
            .iter()
            .filter_map(extent)
            .map(|extent| extent.end);
        self.all()
            .iter()
            .map(|label| label.address.into())
            .chain(ends)
    }

    /// The rows of the comment on the label at `address`.
    pub fn comment(&self, address: usize) -> String {
        let lines = self.comments.get(&address).copied().into_iter().flatten();
        String::from_iter(lines.map(|line| format!("; {line}").trim_end().to_owned() + "\n"))
    }

    /// Defines `name` as `address`, which is within the next row. That starts at `row`.
    pub fn definition(&self, name: &str, address: usize, row: usize) -> String {
        self.comment(address) + &label_row(name, address - row)
    }
}

/// The bytes of a label that has a size.
pub fn extent(label: &Label) -> Option<Range<usize>> {
    let start = usize::from(label.address);
    Some(start..start + usize::from(label.size?))
}

/// Makes each name one that our assembler takes, and that no other has. `is_register` is asked in
/// lower case.
pub fn mend(names: &mut BTreeMap<u16, String>, is_register: impl Fn(&str) -> bool) {
    let mut taken = HashSet::new();
    for (address, name) in names {
        *name = name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '.', "_");
        // Two dots start a comment, and `.0` and `.1` take a byte of a word.
        if name.starts_with("..") || name.ends_with(".0") || name.ends_with(".1") {
            *name = name.replace('.', "_");
        }
        if name.starts_with(|first: char| first.is_ascii_digit()) {
            name.insert(0, '_');
        }
        let word = name.to_ascii_lowercase();
        if is_register(&word) || DEFINERS.contains(&word.trim_start_matches('.')) {
            name.push('_');
        }
        while !taken.insert(name.clone()) {
            *name += &format!("_{address:04x}");
        }
    }
}
