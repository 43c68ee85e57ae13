//! The symbol files of other assemblers, which docs/symbols.md describes.

mod equates;
mod map;
mod places;
mod sld;

use crate::formats::diagnostic::{Diagnostic, Error, Source};
use crate::formats::{Content, file, text};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// A z88dk map takes over 100 bytes for each symbol, and may have one for each line of source.
const LARGEST_FILE: u64 = 32 << 20;

/// The places that one file names in a program.
#[derive(Clone, Debug)]
pub struct SymbolFile {
    pub path: PathBuf,
    /// The best name for each. No two are the same.
    pub names: BTreeMap<u16, String>,
}

struct Symbol {
    name: String,
    value: u16,
    meaning: Meaning,
    scope: Scope,
}

/// What a file says of a value. A symbol that is known to be a constant is not kept.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Address,
    AddressOrConstant,
}

/// In order of how good a name it makes for a place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Scope {
    /// A toolchain's own, such as `__Exit`.
    Internal,
    /// It belongs to the label before it, as `.loop` and `main.loop` do.
    Local,
    Module,
    Global,
    /// A function or a variable of C, for which a library often has a second name in assembly.
    C,
}

/// What is wrong with a line.
type Cause = &'static str;

/// Gives the symbol on a line, unless that is one to pass over.
type LineReader = fn(&str) -> Result<Option<Symbol>, Cause>;

impl SymbolFile {
    pub fn read(path: &Path, content: &Content) -> Result<Self, Error> {
        let bytes = file::read_at_most(path, LARGEST_FILE, "a symbol file")?;
        let text = &text::plain(path, &bytes)?;
        let symbols = parse(text).map_err(|fault| Source { path, text }.error(&[fault]))?;
        Ok(Self {
            path: path.into(),
            names: places::names(symbols, content),
        })
    }
}

fn parse(text: &str) -> Result<Vec<Symbol>, Diagnostic> {
    let lines = || {
        let lines = text.split('\n').scan(0, |next, line| {
            let start = std::mem::replace(next, *next + line.len() + 1);
            Some((line.trim(), start..start + line.len()))
        });
        lines.filter(|(line, _)| !line.is_empty() && !line.starts_with(';'))
    };
    // Any sound line tells the format, so that a damaged first line gets the right message.
    let Some(read) = lines().find_map(|(line, _)| reader_for(line)) else {
        let first = lines().next().map_or(0..0, |(_, span)| span);
        let fault = Diagnostic::new("this is not a symbol file that recomp81 reads", first);
        return Err(fault.help(
            "give the .sym of pasmo, the .sym, .exp or .sld of sjasmplus, or the .map of z88dk",
        ));
    };
    let symbols = lines().map(|(line, span)| {
        let symbol = read(line).and_then(|symbol| match symbol {
            Some(symbol) if symbol.name.contains(char::is_control) => {
                Err("this name has a control character")
            }
            _ => Ok(symbol),
        });
        symbol.map_err(|cause| Diagnostic::new(cause, span))
    });
    symbols.filter_map(Result::transpose).collect()
}

fn reader_for(line: &str) -> Option<LineReader> {
    let others: [LineReader; 2] = [map::read, equates::read];
    sld::reader_for(line).or_else(|| others.into_iter().find(|read| read(line).is_ok()))
}

/// Up to 64 bits, which is how z88dk writes a negative constant.
fn number(digits: &str, radix: u32) -> Option<u64> {
    let is_unsigned = !digits.starts_with('+');
    u64::from_str_radix(digits, radix)
        .ok()
        .filter(|_| is_unsigned)
}

impl Symbol {
    /// None for a value that is no address, or for a name that starts with a digit: pasmo numbers
    /// its local labels, and sjasmplus those of its macros.
    fn new(name: &str, value: u64, meaning: Meaning, scope: Scope) -> Option<Self> {
        let is_named = name.starts_with(|first: char| !first.is_ascii_digit());
        Some(Self {
            value: value.try_into().ok().filter(|_| is_named)?,
            scope: match name.starts_with("__") {
                true => Scope::Internal,
                false => scope,
            },
            name: name.into(),
            meaning,
        })
    }
}
