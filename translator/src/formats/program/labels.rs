//! Adds what game.toml and symbol files say of places to the labels of a program's own source.

use super::Program;
use crate::formats::annotations::Label;
use crate::formats::diagnostic::Error;
use crate::formats::symbols::SymbolFile;
use std::collections::{HashMap, HashSet};
use std::path::Path;

impl Program {
    /// Takes names from another assembler's symbol file. A place or a name that is already in use
    /// keeps its meaning.
    pub fn add_symbols(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        let file = SymbolFile::read(path.as_ref(), &self.content)?;
        let (labels, constants) = (&mut self.annotations.labels, &self.annotations.constants);
        let places = HashSet::<_>::from_iter(labels.iter().map(|label| label.address));
        let names = labels.iter().map(|label| &label.name);
        let names = HashSet::<_>::from_iter(names.chain(constants.iter().map(|one| &one.name)));
        let new = (file.names.iter())
            .filter(|(address, name)| !places.contains(address) && !names.contains(name))
            .map(|(&address, name)| Label::new(name, address));
        let new = Vec::from_iter(new);
        labels.extend(new);
        labels.sort_by_key(|label| label.address);
        self.files.push(file.path.clone());
        self.symbol_files.push(file);
        Ok(())
    }

    /// Gives game.toml's labels, whose names it already has, their kinds, sizes and notes.
    pub(super) fn describe_labels(&mut self, described: impl Iterator<Item = Label>) {
        let by_name = described.map(|label| (label.name.clone(), label));
        let mut by_name = HashMap::<_, _>::from_iter(by_name);
        let labels = &mut self.annotations.labels;
        for label in labels.iter_mut() {
            if let Some(described) = by_name.remove(&label.name) {
                (label.kind, label.size) = (described.kind, described.size);
                if !described.comment.is_empty() {
                    label.comment = described.comment;
                }
            }
        }
        labels.sort_by_key(|label| (label.address, label.kind.is_some()));
    }
}
