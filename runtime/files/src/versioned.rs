//! TOML files that say which version of their format they are in.

use serde::de::DeserializeOwned;
use std::fmt::Display;
use std::ops::Range;
use toml::Spanned;

/// What is wrong with some bytes of a file.
#[derive(Debug)]
pub struct Flaw {
    pub cause: String,
    pub span: Range<usize>,
}

impl Flaw {
    pub(crate) fn new(cause: impl Display, span: Range<usize>) -> Self {
        let cause = cause.to_string();
        Self { cause, span }
    }

    /// Its place in `text`, and its cause.
    pub fn describe(&self, text: &str) -> String {
        let before = text.get(..self.span.start).unwrap_or(text);
        let line = before.split('\n').count();
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        format!("line {line}, column {column}: {}", self.cause)
    }
}

/// Read first and alone, since another version may have other keys.
#[derive(serde::Deserialize)]
struct Versioned {
    version: Option<Spanned<i64>>,
}

/// Reads `text`, which must be in this `version` of the format that is called `format`.
pub fn read<T: DeserializeOwned>(text: &str, format: &str, version: i64) -> Result<T, Flaw> {
    match deserialize::<Versioned>(text)?.version {
        Some(found) if *found.get_ref() == version => deserialize(text),
        Some(other) => {
            let cause = format!("this recomp81 reads only version {version} of {format}");
            Err(Flaw::new(cause, other.span()))
        }
        None => {
            let cause = format!("there is no version: start the file with `version = {version}`");
            Err(Flaw::new(cause, 0..0))
        }
    }
}

fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T, Flaw> {
    toml::from_str(text)
        .map_err(|error| Flaw::new(error.message(), error.span().unwrap_or_default()))
}
