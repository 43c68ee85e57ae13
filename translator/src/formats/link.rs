//! Joins a game's BASIC and its assembly into one tape.
//!
//! Each needs the other: a line's length depends on the labels in it, and a label on the lengths of
//! the lines before its code. So both are laid out again until the labels stay where they are.

mod place;

use crate::formats::annotations::{Annotations, Label};
use crate::formats::assembler::{self, Assembly, Lookup, z80::Z80};
use crate::formats::diagnostic::{self, Diagnostic, Error, Source};
use crate::formats::game_toml::{GameToml, Place};
use crate::formats::listing::Listing;
use place::Placer;
use recomp81_basic::tape::Tape;
use recomp81_zx81::Ram;
use std::collections::BTreeMap;

const MOST_ROUNDS: usize = 16;
/// Stands for a label that is not known yet. It has as many digits as any address in RAM.
const SOME_ADDRESS: i64 = 16514;

/// A game's tape or listing.
#[derive(Clone)]
pub struct BasicFile {
    pub tape: Tape,
    pub is_listing: bool,
    /// The RAM that a listing declares. Once it is linked, that of game.toml comes first.
    pub ram: Option<Ram>,
    pub annotations: Annotations,
    pub warnings: Option<String>,
}

impl From<Listing> for BasicFile {
    fn from(listing: Listing) -> Self {
        Self {
            tape: listing.tape,
            is_listing: true,
            ram: listing.ram,
            annotations: listing.annotations,
            warnings: listing.warnings,
        }
    }
}

/// The names that all the files share. One that two files give different values has none.
#[derive(Default, PartialEq)]
struct SharedNames(BTreeMap<String, Option<i64>>);

impl SharedNames {
    fn add(&mut self, name: &str, value: i64) {
        let known = self.0.entry(name.into()).or_insert(Some(value));
        known.take_if(|known| *known != value);
    }

    fn value(&self, name: &str) -> Result<i64, String> {
        let value = self
            .0
            .get(name)
            .ok_or_else(|| format!("`{name}` is not defined"))?;
        value.ok_or_else(|| format!("`{name}` has different values in two files"))
    }
}

/// `file` holds `game_toml`, and `sources` are the files that they name as assembly, in that order.
pub fn link(
    file: Source,
    game_toml: &GameToml,
    sources: &[Source],
    read_basic: &dyn Fn(Lookup) -> Result<BasicFile, Error>,
) -> Result<BasicFile, Error> {
    let mut names = SharedNames::default();
    for _ in 0..MOST_ROUNDS {
        let basic = read_basic(&|name| names.value(name).or(Ok(SOME_ADDRESS)))?;
        let ram = game_toml.zx81.ram.or(basic.ram);
        let (tape, assemblies) =
            lay_out(basic, ram.unwrap_or_default(), game_toml, sources, &names)
                .map_err(|fault| file.error(&[fault]))?;
        let mut found = SharedNames::default();
        for (name, entry) in &game_toml.labels {
            found.add(name.get_ref(), entry.address().into());
        }
        for (name, symbol) in assemblies.iter().flat_map(|assembly| &assembly.symbols) {
            found.add(name, symbol.value);
        }
        if found != names {
            names = found;
            continue;
        }
        let files = || sources.iter().zip(&assemblies);
        // Other files' errors may only come of the names that a foreign one fails to define.
        let foreign = files().find(|(_, assembly)| assembly.is_foreign);
        let faulty = files().find(|(_, assembly)| !assembly.errors.is_empty());
        if let Some((source, assembly)) = foreign.or(faulty) {
            return Err(source.error(&assembly.errors));
        }
        let mut basic = read_basic(&|name| names.value(name))?;
        let of_assembly = files().filter_map(|(source, own)| source.warnings(&own.warnings));
        let warnings = diagnostic::joined(basic.warnings.take().into_iter().chain(of_assembly));
        return Ok(BasicFile {
            is_listing: basic.is_listing,
            annotations: annotations(basic, &tape, game_toml, assemblies),
            tape,
            ram,
            warnings,
        });
    }
    Err(Error::new(
        file.path,
        "the labels do not settle: each layout of the program moves them again",
    ))
}

fn lay_out(
    basic: BasicFile,
    ram: Ram,
    game_toml: &GameToml,
    sources: &[Source],
    names: &SharedNames,
) -> Result<(Tape, Vec<Assembly>), Diagnostic> {
    // Lines move what follows them, so they go first, and from the top.
    let mut order = Vec::from_iter(game_toml.assembly.iter().enumerate());
    order.sort_by_key(|(_, file)| file.place);
    let mut placer = Placer::new(basic.tape, basic.is_listing, ram);
    let mut assemblies = BTreeMap::new();
    for (index, file) in order {
        let assemble = |origin| {
            assembler::assemble(&*Z80, sources[index].text, origin, &|name| {
                names.value(name)
            })
        };
        let (placed, assembly) = match file.place {
            Place::Line(number) => {
                let assembly = assemble(placer.address_in_line(number));
                (placer.put_in_line(number, &assembly.bytes), assembly)
            }
            Place::Address(address) => {
                let assembly = assemble(address);
                (placer.put_at(address, &assembly.bytes), assembly)
            }
        };
        // Code with errors may have the wrong length, and they are the thing to report.
        if assembly.errors.is_empty() {
            placed.map_err(|cause| Diagnostic::new(cause, file.source.span()))?;
        }
        assemblies.insert(index, assembly);
    }
    Ok((placer.into_tape(), assemblies.into_values().collect()))
}

/// The annotations of all the files, once their code is on `tape`.
fn annotations(
    basic: BasicFile,
    tape: &Tape,
    game_toml: &GameToml,
    assemblies: Vec<Assembly>,
) -> Annotations {
    let mut annotations = basic.annotations;
    let linked = BTreeMap::from_iter(tape.lines().map(|line| (line.number, line.text)));
    for line in basic.tape.lines() {
        // Code has replaced the text of this REM.
        if linked.get(&line.number) != Some(&line.text)
            && let Some(source) = annotations.lines.get_mut(&line.number)
        {
            source.references.clear();
        }
    }
    let files = assemblies.into_iter().map(|assembly| assembly.annotations);
    let declared = game_toml.labels.iter();
    let declared = declared.map(|(name, entry)| Label::new(name.get_ref(), entry.address()));
    annotations.add_assembly(files.collect(), declared.collect());
    annotations.distinguish_line_labels();
    annotations
}
