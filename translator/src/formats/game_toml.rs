//! game.toml, which docs/game-toml.md describes.

mod choice;
mod faults;
mod label;
mod pace;
mod paths;
mod pokes;

pub use pokes::Pokes;

use crate::formats::MachineKind;
use crate::formats::diagnostic::{Diagnostic, Error, Source};
use crate::formats::listing::LINE_NUMBERS;
use crate::formats::text;
use choice::Choice;
use label::LabelEntry;
use pace::Pace;
use paths::Paths;
use recomp81_files::versioned;
use recomp81_settings::{ElfSettings, Zx81Settings};
use recomp81_zx81::Keys;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;
use toml::Spanned;

pub const FILE_NAME: &str = "game.toml";
const VERSION: i64 = 1;

/// The keys that [`GameToml`] itself reads.
const PLAIN_KEYS: [&str; 11] = [
    "version", "machine", "title", "about", "source", "program", "parts", "hints", "symbols",
    "hooks", "rom-data",
];
const TABLE_KEYS: [&str; 6] = ["keys", "controls", "assembly", "labels", "pokes", "pace"];

#[derive(serde::Deserialize)]
pub struct GameToml {
    #[serde(default)]
    pub machine: MachineKind,
    pub title: Spanned<String>,
    pub about: Option<Spanned<String>>,
    pub source: Option<Spanned<PathBuf>>,
    /// Which of the source's programs starts.
    pub program: Option<Spanned<Choice>>,
    pub parts: Option<Spanned<Paths>>,
    pub hints: Option<Spanned<PathBuf>>,
    pub hooks: Option<Spanned<PathBuf>>,
    #[serde(rename = "rom-data")]
    pub rom_data: Option<PathBuf>,
    pub symbols: Option<Spanned<Paths>>,
    /// The settings of `machine`, which have their own readers. The other machine has none.
    #[serde(skip)]
    pub zx81: Zx81Settings,
    #[serde(skip)]
    pub elf: ElfSettings,
    /// What each key does.
    #[serde(default)]
    pub keys: BTreeMap<Spanned<String>, Spanned<String>>,
    /// The key that each of the player's controls presses.
    #[serde(default)]
    pub controls: BTreeMap<Control, Spanned<String>>,
    #[serde(default)]
    pub assembly: Vec<AssemblyFile>,
    #[serde(default)]
    pub labels: BTreeMap<Spanned<String>, LabelEntry>,
    #[serde(default)]
    pub pokes: Pokes,
    #[serde(default)]
    pub pace: Pace,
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
#[serde(try_from = "AssemblyKeys")]
pub struct AssemblyFile {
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
struct AssemblyKeys {
    source: Spanned<PathBuf>,
    line: Option<u16>,
    address: Option<u16>,
}

impl TryFrom<AssemblyKeys> for AssemblyFile {
    type Error = String;

    fn try_from(
        AssemblyKeys {
            source,
            line,
            address,
        }: AssemblyKeys,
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

impl GameToml {
    pub fn read(file: Source) -> Result<Self, Error> {
        let keys: BTreeMap<Spanned<String>, IgnoredAny> = read_as(file)?;
        let keys = Vec::from_iter(keys.into_keys());
        let in_order = |key: &&Spanned<String>| key.span().start;
        let unknown = keys.iter().filter(|key| !is_known(key.get_ref()));
        if let Some(key) = unknown.min_by_key(in_order) {
            return Err(file.error(&[with_help(unknown_key(key), file.text)]));
        }
        let mut game: Self = read_as(file)?;
        let mut faults = match game.machine {
            MachineKind::Zx81 => {
                game.zx81 = read_as(file)?;
                game.key_faults::<Keys>()
            }
            MachineKind::Elf => {
                game.elf = read_as(file)?;
                let mut faults = game.key_faults::<recomp81_elf::Key>();
                faults.extend(keys.iter().filter_map(|key| game.not_for_elf(key)));
                faults
            }
        };
        faults.extend(game.faults());
        match faults[..] {
            [] => Ok(game),
            _ => Err(file.error(&faults)),
        }
    }

    /// The names in `keys` and `controls` that are not on a keyboard of `Key`s.
    fn key_faults<Key: FromStr<Err: Display>>(&self) -> Vec<Diagnostic> {
        let names = self.keys.keys().chain(self.controls.values());
        let fault = |name: &Spanned<String>| {
            let cause = name.get_ref().parse::<Key>().err()?;
            Some(Diagnostic::new(cause, name.span()))
        };
        names.filter_map(fault).collect()
    }

    fn not_for_elf(&self, key: &Spanned<String>) -> Option<Diagnostic> {
        let name = key.get_ref().as_str();
        let fault = Diagnostic::new(format!("`{name}` is only for the ZX81"), key.span());
        match name {
            "assembly" if self.assembly.is_empty() => None,
            "assembly" | "start" => {
                Some(fault.help("an Elf starts at 0, and its `source` may be assembly"))
            }
            "program" | "parts" | "rom-data" | "pace" => Some(fault),
            _ if ElfSettings::KEYS.contains(&name) => None,
            _ => Zx81Settings::KEYS.contains(&name).then_some(fault),
        }
    }
}

/// Reads the keys that `T` has, and passes over the rest.
fn read_as<T: DeserializeOwned>(file: Source) -> Result<T, Error> {
    versioned::read(file.text, FILE_NAME, VERSION)
        .map_err(|flaw| file.error(&[with_help(flaw.into(), file.text)]))
}

fn known_keys() -> impl Iterator<Item = &'static str> {
    let elf_only = ElfSettings::KEYS.iter();
    let elf_only = elf_only.filter(|key| !Zx81Settings::KEYS.contains(key));
    let settings = Zx81Settings::KEYS.iter().chain(elf_only).copied();
    PLAIN_KEYS.into_iter().chain(settings).chain(TABLE_KEYS)
}

fn is_known(key: &str) -> bool {
    known_keys().any(|known| known == key)
}

fn unknown_key(key: &Spanned<String>) -> Diagnostic {
    let known = Vec::from_iter(known_keys().map(|known| format!("`{known}`"))).join(", ");
    let cause = format!("unknown field `{key}`, expected one of {known}");
    Diagnostic::new(cause, key.span())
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
