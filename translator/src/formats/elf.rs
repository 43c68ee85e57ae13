//! The files that hold a program for the Elf II, which docs/elf.md describes.

mod dump;
mod foreign;
mod intel;
mod lines;
mod memory;

use crate::formats::annotations::{Annotations, Label};
use crate::formats::assembler::cdp1802;
use crate::formats::diagnostic::{Error, Source};
use crate::formats::text;
use lines::{Piece, lines};
use memory::Memory;
use recomp81_engine::ADDRESSES;
use recomp81_files::text::{is_odd, is_text};
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Default)]
pub struct Loaded {
    /// Memory from address 0 to the last byte given.
    pub image: Vec<u8>,
    pub annotations: Annotations,
    pub warnings: Option<String>,
}

/// Reads a file of any kind. Assembly source may use `names`.
pub fn read(path: &Path, bytes: &[u8], names: &BTreeMap<&str, u16>) -> Result<Loaded, Error> {
    let refusal = |kind| Error::new(path, format!("this is {kind}, and not an Elf II program"));
    if let Some(kind) = foreign::file_kind(path, bytes) {
        return Err(refusal(kind));
    }
    let text = text::program(path, bytes);
    let is_program = text.as_deref().is_ok_and(is_mostly_program);
    let mut loaded = if is_program || (is_text(bytes) && !is_tiny_image(path, bytes)) {
        read_text(Source { path, text: &text? }, names)?
    } else {
        Loaded {
            image: bytes.into(),
            ..Loaded::default()
        }
    };
    if loaded.image.is_empty() {
        return Err(Error::new(path, "it has no bytes to load"));
    }
    if loaded.image.len() > ADDRESSES {
        return Err(Error::new(path, "it is too big for an 1802's 64K"));
    }
    if let Some(kind) = foreign::image_kind(&loaded.image) {
        return Err(refusal(kind));
    }
    let source = std::mem::take(&mut loaded.annotations);
    let declared = names
        .iter()
        .map(|(name, &address)| Label::new(name, address));
    loaded
        .annotations
        .add_assembly(vec![source], declared.collect());
    Ok(loaded)
}

/// A few instructions may all be printable, and then only the name can tell.
fn is_tiny_image(path: &Path, bytes: &[u8]) -> bool {
    const LONGEST: usize = 8;
    let extension = path.extension().unwrap_or_default();
    let is_named = |wanted| extension.eq_ignore_ascii_case(wanted);
    bytes.len() <= LONGEST && !bytes.ends_with(b"\n") && (is_named("bin") || is_named("cos"))
}

/// Whether most of a file is hex or assembly, whatever odd characters the rest has.
fn is_mostly_program(text: &str) -> bool {
    /// Longer than any Intel HEX record. Machine code may go far with no line end.
    const LONGEST_LINE: usize = 600;
    let is_program = |line: &Piece| {
        let is_legible = 4 * line.text.matches(is_odd).count() <= line.text.chars().count()
            && line.text.len() <= LONGEST_LINE;
        is_legible
            && (intel::has_record(line)
                || dump::has_bytes(line)
                || cdp1802::is_statement(line.text))
    };
    let (program, rest): (Vec<_>, Vec<_>) = lines(text).partition(is_program);
    let size = |lines: &[Piece]| lines.iter().map(|line| line.text.len()).sum::<usize>();
    // Nothing that follows the end of Intel HEX counts.
    size(&program) > size(&rest)
        || (program.first()).is_some_and(|line| line.start == 0 && intel::is_sound(line))
}

/// The kind of a text is that of most of its lines, so that a slip gets the right message.
fn read_text(file: Source, names: &BTreeMap<&str, u16>) -> Result<Loaded, Error> {
    let (mut memory, mut annotations) = (Memory::new(file.text), Annotations::default());
    let lines = Vec::from_iter(lines(file.text));
    let body = dump::without_title(&lines);
    let count = |test: fn(&Piece) -> bool| body.iter().filter(|line| test(line)).count();
    let (records, rows) = (count(intel::is_record), count(dump::is_row));
    if records > rows || lines.iter().any(intel::is_sound) {
        intel::read(&lines, &mut memory);
    } else if 2 * rows >= body.len() && rows > 0 && !is_source(file.text, &lines) {
        dump::read(file.text, body, &mut memory);
    } else if lines.first().is_some_and(foreign::is_s_record) {
        let error = Error::new(file.path, "these are Motorola S-records");
        return Err(error.help("convert them to Intel HEX or a raw image"));
    } else {
        annotations = assemble(file.text, names, &mut memory);
    }
    memory.finish();
    if !memory.errors.is_empty() {
        memory.errors.sort_by_key(|error| error.span.start);
        return Err(file.error(&memory.errors));
    }
    Ok(Loaded {
        image: memory.image(),
        annotations,
        warnings: file.warnings(&memory.warnings),
    })
}

/// Lines such as `db 12` and `dec 10` are hex too, but seldom all the lines of a source.
fn is_source(text: &str, lines: &[Piece]) -> bool {
    let assembly = || cdp1802::assemble(text, &|_| Ok(0));
    !dump::is_bare_hex(lines) && assembly().errors.is_empty()
}

fn assemble(text: &str, names: &BTreeMap<&str, u16>, memory: &mut Memory) -> Annotations {
    let assembly = cdp1802::assemble(text, &|name| {
        let value = names.get(name).map(|&value| value.into());
        value.ok_or_else(|| format!("`{name}` is not defined"))
    });
    if assembly.errors.is_empty() {
        for placed in assembly.placed {
            memory.put(placed.address, &assembly.bytes[placed.bytes], placed.span);
        }
    }
    memory.errors.extend(assembly.errors);
    assembly.annotations
}
