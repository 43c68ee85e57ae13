//! The values that outlast a play.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Each value by its name. Users' files hold these, so their serialised form never changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Kept(BTreeMap<String, Value>);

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

/// [`Kept`] holds no NaN.
impl Eq for Value {}

impl Value {
    fn is_finite(&self) -> bool {
        match self {
            Self::Number(number) => number.is_finite(),
            Self::Numbers(numbers) => numbers.iter().all(|number| number.is_finite()),
            Self::Text(_) | Self::Bytes(_) => true,
        }
    }
}

impl Kept {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name)
    }

    pub fn number(&self, name: &str) -> Option<f64> {
        match self.get(name)? {
            &Value::Number(number) => Some(number),
            _ => None,
        }
    }

    /// A value that is not finite leaves the old one.
    pub fn set(&mut self, name: &str, value: Value) {
        if value.is_finite() {
            self.0.insert(name.into(), value);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (&**name, value))
    }
}
