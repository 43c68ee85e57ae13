//! The values that a setting can have: a `bool`, an enum that parses from text, or a set of those.

use serde::de::{Deserialize, Deserializer, Error};
use std::fmt::{Debug, Display};
use std::str::FromStr;

/// A setting's value, in the parts that it takes to write it in Rust.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Switch(bool),
    /// A `variant`, such as `Line(100)`, of the enum that this crate exports as `name`.
    Choice {
        name: &'static str,
        variant: String,
    },
    /// The set `name`, which has these `variants` of the enum `member`.
    Set {
        name: &'static str,
        member: &'static str,
        variants: Vec<String>,
    },
}

pub trait Setting: Sized {
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error>;

    fn describe(self, type_name: &'static str) -> Value;
}

/// An enum that game.toml spells as the command line does.
pub trait Choice: FromStr<Err: Display> + Debug {}

pub fn read<'de, D: Deserializer<'de>, T: Setting>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::read(deserializer).map(Some)
}

impl Setting for bool {
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer)
    }

    fn describe(self, _: &'static str) -> Value {
        Value::Switch(self)
    }
}

#[derive(serde::Deserialize)]
#[serde(untagged, expecting = "expected a string or a whole number")]
enum Spelling {
    Text(String),
    Number(i64),
}

impl<T: Choice> Setting for T {
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = match Spelling::deserialize(deserializer)? {
            Spelling::Text(text) => text,
            Spelling::Number(number) => number.to_string(),
        };
        text.parse().map_err(D::Error::custom)
    }

    fn describe(self, name: &'static str) -> Value {
        let variant = format!("{self:?}");
        Value::Choice { name, variant }
    }
}
