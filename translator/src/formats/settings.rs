//! game.toml, which docs/game-toml.md describes.

use crate::formats::Machine;
use crate::formats::assembler::{Target, name_at_start, z80::Z80};
use crate::formats::diagnostic::{Diagnostic, Error, Source};
use crate::formats::listing::LINE_NUMBERS;
use crate::formats::text;
use recomp81_files::versioned;
use recomp81_zx81::{Hz, Keys, Ram, Start};
use serde::de::{self, Deserialize, Deserializer};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Component, PathBuf};
use std::str::FromStr;
use toml::Spanned;

pub const FILE_NAME: &str = "game.toml";
const VERSION: i64 = 1;

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    #[serde(rename = "version")]
    _version: de::IgnoredAny,
    #[serde(default)]
    pub machine: Machine,
    pub title: Spanned<String>,
    pub about: Option<Spanned<String>>,
    pub source: Option<Spanned<PathBuf>>,
    pub hints: Option<Spanned<PathBuf>>,
    /// Its sizes depend on the machine.
    ram: Option<Spanned<toml::Value>>,
    #[serde(rename = "low-ram")]
    pub low_ram: Option<bool>,
    #[serde(default, deserialize_with = "parsed")]
    pub hz: Option<Hz>,
    #[serde(default, deserialize_with = "parsed")]
    pub start: Option<Start>,
    /// What each key does.
    #[serde(default)]
    pub keys: BTreeMap<Spanned<String>, Spanned<String>>,
    /// The key that each of the player's controls presses.
    #[serde(default)]
    pub controls: BTreeMap<Control, Spanned<String>>,
    #[serde(default)]
    pub assembly: Vec<Part>,
    #[serde(default)]
    pub labels: BTreeMap<Spanned<String>, u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Control {
    Left,
    Right,
    Up,
    Down,
    Fire,
}

/// A file of assembly source, and where its code goes.
#[derive(serde::Deserialize)]
#[serde(try_from = "PartKeys")]
pub struct Part {
    pub source: Spanned<PathBuf>,
    pub place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Line(u16),
    Address(u16),
}

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct PartKeys {
    source: Spanned<PathBuf>,
    line: Option<u16>,
    address: Option<u16>,
}

impl TryFrom<PartKeys> for Part {
    type Error = String;

    fn try_from(
        PartKeys {
            source,
            line,
            address,
        }: PartKeys,
    ) -> Result<Self, String> {
        let last = *LINE_NUMBERS.end();
        let place = match (line, address) {
            (Some(number), None) if number <= last => Place::Line(number),
            (None, Some(address)) => Place::Address(address),
            _ => {
                return Err(format!(
                    "give either a `line`, from 0 to {last}, or an `address`"
                ));
            }
        };
        Ok(Self { source, place })
    }
}

impl Settings {
    pub fn read(file: Source) -> Result<Self, Error> {
        let settings: Self = versioned::read(file.text, FILE_NAME, VERSION)
            .map_err(|flaw| file.error(&[with_help(flaw.into(), file.text)]))?;
        match &settings.faults()[..] {
            [] => Ok(settings),
            faults => Err(file.error(faults)),
        }
    }

    /// `T` is the machine's type of RAM.
    pub fn ram<T: FromStr<Err: Display>>(&self) -> Option<T> {
        parse(self.ram.as_ref()?.get_ref()).ok()
    }

    /// What is wrong for a machine with these types of RAM and key.
    fn machine_faults<Size, Key>(&self) -> Vec<Diagnostic>
    where
        Size: FromStr<Err: Display>,
        Key: FromStr<Err: Display>,
    {
        let ram = self.ram.iter().filter_map(|ram| {
            Some(Diagnostic::new(
                parse::<Size>(ram.get_ref()).err()?,
                ram.span(),
            ))
        });
        let keys = self.keys.keys().chain(self.controls.values());
        let keys = keys.filter_map(|key| {
            Some(Diagnostic::new(
                key.get_ref().parse::<Key>().err()?,
                key.span(),
            ))
        });
        ram.chain(keys).collect()
    }

    fn faults(&self) -> Vec<Diagnostic> {
        let mut faults = match self.machine {
            Machine::Zx81 => self.machine_faults::<Ram, Keys>(),
            Machine::Elf => self.machine_faults::<recomp81_elf::Ram, recomp81_elf::Key>(),
        };
        let is_zx81 = self.machine == Machine::Zx81;
        if !is_zx81 && (self.start.is_some() || !self.assembly.is_empty()) {
            let fault = Diagnostic::new("`start` and `assembly` are only for the ZX81", 0..0);
            faults.push(fault.help("an Elf starts at 0, and its `source` may be assembly"));
        }
        if !is_zx81 && (self.low_ram.is_some() || self.hz.is_some()) {
            faults.push(Diagnostic::new(
                "`low-ram` and `hz` are only for the ZX81",
                0..0,
            ));
        }
        let goes_down = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        if let Some(source) = &self.source
            && !source.get_ref().components().all(goes_down)
        {
            let cause = "the source must be inside the game's folder";
            faults.push(Diagnostic::new(cause, source.span()));
        }
        if let Some(hints) = &self.hints
            && !hints.get_ref().components().all(goes_down)
        {
            let cause = "the hints must be inside the game's folder";
            faults.push(Diagnostic::new(cause, hints.span()));
        }
        for (index, part) in self.assembly.iter().enumerate() {
            let Part { source, place } = part;
            if !source.get_ref().components().all(goes_down) {
                faults.push(Diagnostic::new(
                    "assembly must be inside the game's folder",
                    source.span(),
                ));
            }
            if self.assembly[..index]
                .iter()
                .any(|other| other.place == *place)
            {
                faults.push(Diagnostic::new(
                    "other code is already in this place",
                    source.span(),
                ));
            }
        }
        for label in self.labels.keys() {
            let name = label.get_ref();
            if name_at_start(name) != Some(name)
                || (is_zx81 && Z80.is_reserved(&name.to_ascii_lowercase()))
            {
                let fault = Diagnostic::new("this cannot be a label", label.span());
                faults.push(fault.help(
                    "use letters, digits and _, with no digit first, and no register's name",
                ));
            }
        }
        for text in [&self.title]
            .into_iter()
            .chain(&self.about)
            .chain(self.keys.values())
        {
            if text.get_ref().trim().is_empty() || text.get_ref().contains(char::is_control) {
                faults.push(Diagnostic::new("expected one line of text", text.span()));
            }
        }
        faults
    }
}

/// Points out a sign on the faulty line that looks like TOML's, but is not.
fn with_help(fault: Diagnostic, file: &str) -> Diagnostic {
    let (before, after) = file.split_at_checked(fault.span.start).unwrap_or_default();
    let line = before.rsplit('\n').take(1).chain(after.lines().take(1));
    if line
        .flat_map(str::chars)
        .any(|c| text::as_typed(c).is_some())
    {
        return fault.help("this line has a no-break space, a curly quote or the like: retype it");
    }
    fault
}

/// A string or a number, read as the option of the same name would be.
fn parsed<'de, D: Deserializer<'de>, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    T: FromStr<Err: Display>,
{
    parse(&toml::Value::deserialize(deserializer)?)
        .map(Some)
        .map_err(de::Error::custom)
}

fn parse<T: FromStr<Err: Display>>(value: &toml::Value) -> Result<T, String> {
    let text = match value {
        toml::Value::String(text) => text.clone(),
        toml::Value::Integer(number) => number.to_string(),
        _ => return Err("expected a string or a whole number".into()),
    };
    text.parse().map_err(|cause: T::Err| cause.to_string())
}
