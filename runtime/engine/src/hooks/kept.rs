//! The values that outlast a play.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Users' files hold these, so their serialised form never changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kept {
    /// The program's variables and bytes, by their names.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) values: BTreeMap<String, Value>,
    #[serde(skip_serializing_if = "Numbers::is_empty")]
    pub(super) remembered: Numbers,
}

/// Finite numbers, by their names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Numbers(BTreeMap<String, f64>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a number, a string or a list of numbers"
)]
pub enum Value {
    Number(f64),
    /// In the notation of listings.
    Text(String),
    Bytes(Vec<u8>),
    /// The elements of an array.
    Numbers(Vec<f64>),
}

// Neither a machine nor JSON has a NaN.
impl Eq for Value {}
impl Eq for Numbers {}

impl Kept {
    pub fn is_empty(&self) -> bool {
        self.values.is_empty() && self.remembered.is_empty()
    }

    /// Takes each value in which `new` differs from `old`, and keeps its own for the rest.
    pub fn apply_changes(&mut self, old: &Self, new: &Self) {
        fn apply<T: Clone + PartialEq>(
            own: &mut BTreeMap<String, T>,
            [old, new]: [&BTreeMap<String, T>; 2],
        ) {
            for (name, value) in new
                .iter()
                .filter(|&(name, value)| old.get(name) != Some(value))
            {
                own.insert(name.clone(), value.clone());
            }
        }
        apply(&mut self.values, [&old.values, &new.values]);
        apply(
            &mut self.remembered.0,
            [&old.remembered.0, &new.remembered.0],
        );
    }
}

impl Numbers {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, name: &str) -> Option<f64> {
        self.0.get(name).copied()
    }

    pub fn set(&mut self, name: &str, number: f64) {
        if number.is_finite() {
            self.0.insert(name.into(), number);
        }
    }
}
