//! Joins the annotations of a game's files, in which one name may mean several things.

use super::{Annotations, Constant, Expression, Label};
use crate::formats::topological;
use std::collections::{BTreeMap, BTreeSet};

impl Annotations {
    /// Adds the annotations of each file of assembly, and the labels that game.toml `declared`.
    ///
    /// Afterwards each name has one definition. Those that agree on a value become one, and of
    /// those that differ the second is `name_2`, in its uses too.
    pub fn add_assembly(&mut self, mut files: Vec<Self>, mut declared: Vec<Label>) {
        let mut names = Names::of(&files, &declared);
        for file in &mut files {
            names.make_distinct(file);
        }
        let mut constants = Vec::new();
        for file in files {
            self.labels.extend(file.labels);
            constants.extend(file.constants);
            self.data_sizes.extend(file.data_sizes);
            self.instructions.extend(file.instructions);
            self.assembly_headings.extend(file.assembly_headings);
        }
        self.labels.append(&mut declared);
        self.labels = without_repeats(std::mem::take(&mut self.labels));
        self.labels.sort_by_key(|label| label.address);
        let mut defined = BTreeSet::from_iter(self.labels.iter().map(|label| label.name.clone()));
        constants.retain(|constant| defined.insert(constant.name.clone()));
        break_circles(&mut constants);
        self.constants = constants;
    }

    /// Renames the references to a listing's `line_labels` that hide a name in the assembly.
    pub fn distinguish_line_labels(&mut self) {
        let line_labels = &BTreeSet::from_iter(self.line_labels.keys().cloned());
        let defined = BTreeSet::from_iter(self.definitions().map(|(name, _)| name.clone()));
        let mut taken = &defined | line_labels;
        let hiding = line_labels.intersection(&defined);
        let renamed = BTreeMap::from_iter(hiding.map(|name| (name, fresh(name, &mut taken))));
        for (_, name) in self
            .lines
            .values_mut()
            .flat_map(|line| &mut line.references)
        {
            if let Some(new) = renamed.get(name) {
                name.clone_from(new);
            }
        }
    }

    fn definitions(&self) -> impl Iterator<Item = (&String, i64)> {
        let labels = self.labels.iter();
        let constants = self.constants.iter();
        (labels.map(|label| (&label.name, label.address.into())))
            .chain(constants.map(|constant| (&constant.name, constant.value)))
    }
}

struct Names {
    /// Every name in any file, and those that were made up.
    taken: BTreeSet<String>,
    /// For a name as written, what each of its values is called.
    meanings: BTreeMap<String, BTreeMap<i64, String>>,
}

impl Names {
    fn of(files: &[Annotations], declared: &[Label]) -> Self {
        let in_files = files.iter().flat_map(Annotations::definitions);
        let mut names = Self {
            taken: in_files.map(|(name, _)| name.clone()).collect(),
            meanings: BTreeMap::new(),
        };
        for label in declared {
            names.taken.insert(label.name.clone());
            names.distinct(&label.name, label.address.into());
        }
        names
    }

    fn distinct(&mut self, name: &str, value: i64) -> String {
        let meanings = self.meanings.entry(name.into()).or_default();
        let is_first = meanings.is_empty();
        let choose = || match is_first {
            true => name.into(),
            false => fresh(name, &mut self.taken),
        };
        meanings.entry(value).or_insert_with(choose).clone()
    }

    fn make_distinct(&mut self, file: &mut Annotations) {
        let own = file.definitions();
        let own = own.map(|(name, value)| (name.clone(), self.distinct(name, value)));
        let own = BTreeMap::from_iter(own);
        let labels = file.labels.iter_mut().map(|label| &mut label.name);
        for name in labels.chain(file.constants.iter_mut().map(|constant| &mut constant.name)) {
            *name = own[name].clone();
        }
        let definitions = file.constants.iter_mut().map(|each| &mut each.definition);
        let operands = file.instructions.values_mut();
        for expression in definitions.chain(operands.flat_map(|each| &mut each.operands)) {
            expression.replace_names(&mut |name| own.get(name).cloned().map(Expression::Name));
        }
    }
}

fn fresh(name: &str, taken: &mut BTreeSet<String>) -> String {
    let mut candidates = (2..).map(|number| format!("{name}_{number}"));
    let found = candidates.find(|candidate| taken.insert(candidate.clone()));
    found.expect("only so many are taken")
}

/// Keeps the last label of each name, with the comments of them all.
fn without_repeats(labels: Vec<Label>) -> Vec<Label> {
    let (mut kept, mut places) = (Vec::<Option<Label>>::new(), BTreeMap::new());
    for mut label in labels {
        let place = places.insert(label.name.clone(), kept.len());
        if let Some(earlier) = place.and_then(|place| kept[place].take()) {
            label.comment.splice(..0, earlier.comment);
        }
        kept.push(Some(label));
    }
    kept.into_iter().flatten().collect()
}

/// A file may define a name by another's that has the same spelling, as in `size equ size`. Once
/// those are one, the definition is circular, and so it gives way to its value.
fn break_circles(constants: &mut [Constant]) {
    let names = constants.iter().map(|constant| &*constant.name);
    let places = BTreeMap::from_iter(names.zip(0..));
    let uses = Vec::from_iter(constants.iter().map(|constant| {
        let names = constant.definition.names().into_iter();
        Vec::from_iter(names.filter_map(|name| places.get(name).copied()))
    }));
    let acyclic = BTreeSet::from_iter(topological::order(&uses));
    for (place, constant) in constants.iter_mut().enumerate() {
        if !acyclic.contains(&place) {
            constant.definition = Expression::decimal(constant.value);
        }
    }
}
