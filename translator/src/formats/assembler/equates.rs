//! Sorts the `equ`s so that each comes after those that it uses. A chain of them then takes one
//! pass, however long it is.

use super::statement::{Action, Statement};
use super::token::{Kind, Token};
use super::word::without_byte_suffix;
use crate::formats::topological;
use std::collections::{BTreeMap, BTreeSet};

pub struct Equate<'a> {
    /// Which of the statements it is.
    pub index: usize,
    pub name: &'a Token<'a>,
    pub value: &'a [Token<'a>],
}

pub struct Equates<'a> {
    /// The first definition of each name.
    all: BTreeMap<&'a str, Equate<'a>>,
    order: Vec<&'a str>,
    /// The names that `order` lacks: their definitions are circular, or use one that is.
    circular: BTreeSet<&'a str>,
}

impl<'a> Equates<'a> {
    pub fn of(statements: &'a [Statement<'a>]) -> Self {
        let mut all = BTreeMap::new();
        for (index, statement) in statements.iter().enumerate() {
            if let (Some(name), Action::Equate, [value]) =
                (&statement.label, statement.action, &statement.operands[..])
            {
                all.entry(name.text)
                    .or_insert(Equate { index, name, value });
            }
        }
        let names = Vec::from_iter(all.keys().copied());
        let place = |token: &Token| {
            let mut forms = [token.text, without_byte_suffix(token.text)].into_iter();
            forms.find_map(|form| names.binary_search(&form).ok())
        };
        let uses = Vec::from_iter(all.values().map(|equate| {
            let used = equate.value.iter().filter(|token| token.kind == Kind::Name);
            Vec::from_iter(used.filter_map(place))
        }));
        let order = Vec::from_iter(topological::order(&uses).into_iter().map(|at| names[at]));
        let mut circular = BTreeSet::from_iter(names);
        for name in &order {
            circular.remove(name);
        }
        Self {
            all,
            order,
            circular,
        }
    }

    /// All but those that lead into a circle.
    pub fn in_order(&self) -> impl Iterator<Item = &Equate<'a>> {
        self.order.iter().map(|name| &self.all[name])
    }

    /// Why `name` has no value, if it has an `equ`.
    pub fn why_unknown(&self, name: &str) -> Option<String> {
        self.all
            .contains_key(name)
            .then(|| match self.circular.contains(name) {
                false => format!("`{name}` has no value, as its `equ` has an error"),
                true => format!("`{name}` has no value, as its definition is circular"),
            })
    }
}
