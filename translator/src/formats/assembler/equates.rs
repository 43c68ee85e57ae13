//! Sorts the `equ`s so that each comes after those that it uses. A chain of them then takes one
//! pass, however long it is.

use super::statement::{Action, Statement};
use super::token::{Kind, Token};
use std::collections::BTreeMap;

pub struct Equate<'a> {
    /// Which of the statements it is.
    pub index: usize,
    pub name: &'a Token<'a>,
    pub value: &'a [Token<'a>],
}

pub struct Equates<'a> {
    /// The first definition of each name.
    all: BTreeMap<&'a str, Equate<'a>>,
    /// How many of its uses of other constants could not be put before it.
    waiting: BTreeMap<&'a str, usize>,
    order: Vec<&'a str>,
}

impl<'a> Equates<'a> {
    /// Kahn's topological sort.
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
        let (mut waiting, mut users) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        for (&name, equate) in &all {
            let names = equate.value.iter().filter(|token| token.kind == Kind::Name);
            let used = Vec::from_iter(names.filter_map(|token| {
                let mut forms = [token.text, without_byte_suffix(token.text)].into_iter();
                forms.find(|form| all.contains_key(form))
            }));
            waiting.insert(name, used.len());
            for used in used {
                users.entry(used).or_default().push(name);
            }
        }
        let mut ready = Vec::from_iter(all.keys().copied().filter(|name| waiting[name] == 0));
        let mut order = Vec::new();
        while let Some(name) = ready.pop() {
            order.push(name);
            for user in users.remove(name).unwrap_or_default() {
                if *waiting
                    .entry(user)
                    .and_modify(|count| *count -= 1)
                    .or_default()
                    == 0
                {
                    ready.push(user);
                }
            }
        }
        Self {
            all,
            waiting,
            order,
        }
    }

    /// All but those that lead into a circle.
    pub fn in_order(&self) -> impl Iterator<Item = &Equate<'a>> {
        self.order.iter().map(|name| &self.all[name])
    }

    /// Why `name` has no value, if it has an `equ`.
    pub fn why_unknown(&self, name: &str) -> Option<String> {
        Some(match self.waiting.get(name)? {
            0 => format!("`{name}` has no value, as its `equ` has an error"),
            _ => format!("`{name}` has no value, as its definition is circular"),
        })
    }
}

fn without_byte_suffix(name: &str) -> &str {
    super::word::split_byte_suffix(name).map_or(name, |(word, _)| word)
}
