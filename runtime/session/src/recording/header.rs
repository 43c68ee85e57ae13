//! The lines that say how a machine was set up, each a key and a value.

use super::{Data, Flaw, Numbered, Recordable, Recording};
use crate::checksum::checksum;
use std::fmt::Display;
use std::rc::Rc;
use std::str::FromStr;

pub const MACHINE: &str = "machine";
pub const PROGRAM: &str = "program";
const OPTIONS: &str = "options";

/// A header that is being written.
#[derive(Clone, Default)]
pub struct Header {
    pub(super) lines: Vec<(&'static str, String)>,
    pub(super) data: Data,
}

impl Header {
    pub fn new<M: Recordable>(program: &[u8]) -> Self {
        let mut header = Self::default();
        header.set(MACHINE, Some(M::NAME));
        header.set(PROGRAM, Some(checksum(program)));
        header
    }

    /// Adds a line, unless there is no value.
    pub fn set(&mut self, key: &'static str, value: Option<impl Display>) {
        self.lines
            .extend(value.map(|value| (key, value.to_string())));
    }

    /// Names the settings that the user gave. A replay takes any other from the game, if that has it.
    pub fn set_options(&mut self, keys: &[String]) {
        self.set(OPTIONS, (!keys.is_empty()).then(|| keys.join(" ")));
    }

    /// Puts `bytes` in the file, and gives their name there.
    pub fn attach(&mut self, bytes: &[u8]) -> String {
        let name = name_of(bytes);
        self.data
            .entry(name.clone())
            .or_insert_with(|| bytes.into());
        name
    }

    /// At most how many bytes `more` would add to the file.
    pub fn growth_with(&self, more: &Self) -> usize {
        let lines = more
            .lines
            .iter()
            .map(|(key, value)| key.len() + value.len() + 2);
        let new = more
            .data
            .iter()
            .filter(|(name, _)| !self.data.contains_key(*name));
        // In hex, and perhaps no smaller for being packed.
        lines.chain(new.map(|(_, bytes)| 3 * bytes.len())).sum()
    }

    pub fn append(&mut self, more: Self) {
        self.lines.extend(more.lines);
        self.data.extend(more.data);
    }
}

pub fn name_of(data: &[u8]) -> String {
    sha1_smol::Sha1::from(data).digest().to_string()[..12].into()
}

/// A header that is being read. Each line is to be taken, and [`finish`](Self::finish) refuses any
/// that is left.
pub struct Settings<'a> {
    recording: &'a Recording,
    left: Vec<&'a Numbered<(String, String)>>,
    options: Vec<String>,
}

impl<'a> Settings<'a> {
    /// Refuses a recording of another machine.
    pub fn of<M: Recordable>(recording: &'a Recording) -> Result<Self, Flaw> {
        let left = recording.header.iter().collect();
        let mut settings = Self {
            recording,
            left,
            options: Vec::new(),
        };
        settings.take(MACHINE, |name| match name {
            Some(name) if name.eq_ignore_ascii_case(M::NAME) => Ok(()),
            Some(name) => Err(format!(
                "it was recorded on the machine {name:?}, and this program's is {:?}",
                M::NAME
            )),
            None => Err(format!("the header needs the line `machine {}`", M::NAME)),
        })?;
        settings.take(PROGRAM, |sum| match sum {
            Some(sum) if sum.len() != 8 || u32::from_str_radix(sum, 16).is_err() => {
                Err(format!("`{PROGRAM}` takes eight hex digits"))
            }
            _ => Ok(()),
        })?;
        settings.options = settings.take(OPTIONS, |keys| {
            let keys = keys.unwrap_or_default().split_whitespace();
            Ok(keys.map(str::to_ascii_lowercase).collect())
        })?;
        Ok(settings)
    }

    /// Has `read` look at the value of `key`, or at its absence.
    pub fn take<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(Option<&str>) -> Result<T, String>,
    ) -> Result<T, Flaw> {
        match self.remove(key)[..] {
            [] => read(None).map_err(|cause| Flaw::new(1, cause)),
            [one] => read(Some(&one.item.1)).map_err(|cause| Flaw::new(one.line, cause)),
            [_, again, ..] => Err(Flaw::new(again.line, format!("`{key}` is given twice"))),
        }
    }

    /// The value of `key`, or else `default`. The user may have `asked` for the same with the option
    /// of that name, but for no other.
    pub fn option<T: FromStr<Err: Display> + PartialEq>(
        &mut self,
        key: &str,
        default: Option<T>,
        asked: Option<T>,
    ) -> Result<Option<T>, Flaw> {
        self.take(key, |text| {
            let value = text.map(|text| text.to_ascii_lowercase().parse::<T>());
            let value = value.transpose().map_err(|why| format!("`{key}`: {why}"))?;
            match (value.or(default), text) {
                (value, _) if asked.is_none() || asked == value => Ok(value),
                (_, Some(text)) => Err(format!(
                    "it was recorded with `{key} {text}`, which an option contradicts; leave that out"
                )),
                (_, None) => Err(format!(
                    "it was recorded with no `{key}`, which an option contradicts; leave that out"
                )),
            }
        })
    }

    /// The same for a setting that the game may have. The `game`'s wins over a value that no option
    /// gave, so that a replay shows what an edit to it does.
    pub fn setting<T: FromStr<Err: Display> + PartialEq>(
        &mut self,
        key: &str,
        default: Option<T>,
        [asked, game]: [Option<T>; 2],
    ) -> Result<Option<T>, Flaw> {
        let is_games = asked.is_none() && !self.options.iter().any(|own| own == key);
        let recorded = self.option(key, default, asked)?;
        Ok(game.filter(|_| is_games).or(recorded))
    }

    /// The settings that options gave.
    pub fn options(&self) -> &[String] {
        &self.options
    }

    /// The values of a key that may be repeated, in order.
    pub fn take_all<T>(
        &mut self,
        key: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Vec<T>, Flaw> {
        let lines = self.remove(key).into_iter();
        let values = lines.map(|one| read(&one.item.1).map_err(|why| Flaw::new(one.line, why)));
        values.collect()
    }

    pub fn finish(self) -> Result<(), Flaw> {
        self.left.first().map_or(Ok(()), |unknown| {
            let key = &unknown.item.0;
            let cause = format!(
                "{key:?} is no setting of this machine. An event starts with its time, as in `+0.5`"
            );
            Err(Flaw::new(unknown.line, cause))
        })
    }

    fn remove(&mut self, key: &str) -> Vec<&'a Numbered<(String, String)>> {
        Vec::from_iter(self.left.extract_if(.., |one| one.item.0 == key))
    }

    pub fn recording(&self) -> &'a Recording {
        self.recording
    }
}

impl Recording {
    pub(crate) fn data(&self, name: &str) -> Result<Rc<[u8]>, String> {
        let missing = || format!("the file has no `data` called {name:?}");
        self.data.get(name).cloned().ok_or_else(missing)
    }

    /// The value of the first line of the header that has this key.
    pub fn setting(&self, key: &str) -> Option<&str> {
        let mut lines = self.header.iter().map(|line| &line.item);
        lines.find_map(|(own, value)| (own == key).then_some(&**value))
    }
}

/// The keys of the settings that are `given`.
pub fn keys_of<V>(given: Vec<(&str, V)>) -> Vec<String> {
    Vec::from_iter(given.iter().map(|(name, _)| name.replace('_', "-")))
}
