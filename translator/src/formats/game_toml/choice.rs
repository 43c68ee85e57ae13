//! A value that chooses one of a tape's programs.

use std::fmt;

#[derive(serde::Deserialize)]
#[serde(untagged, expecting = "expected a program's number or its name")]
pub enum Choice {
    Number(usize),
    Name(String),
}

/// As `--program` takes it.
impl fmt::Display for Choice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Name(name) => name.fmt(out),
        }
    }
}
