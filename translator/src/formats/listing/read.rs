//! Types a listing in, as at the ZX81's editor.

use super::annotate::Annotator;
use super::continuation;
use super::dialect::{doubt_about_case, doubt_about_hash};
use super::entries::Text;
use super::glued::Names;
use super::markup::{Markup, bytes};
use super::numbering::{Line, number_lines};
use super::prepare::{Prepared, prepare};
use super::sections::Sections;
use super::statement::{self, Statement};
use super::typed::{self, Step};
use super::{BYTES_DIRECTIVE, Dialect, LINE_NUMBERS, directives, title};
use crate::formats::annotations::{Annotations, SourceLine};
use crate::formats::assembler::Lookup;
use crate::formats::diagnostic::{self, Diagnostic, Error, Source};
use crate::formats::image::{self, TOO_BIG};
use recomp81_basic::code;
use recomp81_basic::system::VERSN;
use recomp81_basic::tape::Tape;
use recomp81_zx81::Ram;
use std::path::Path;

pub struct Listing {
    pub tape: Tape,
    pub ram: Option<Ram>,
    pub annotations: Annotations,
    pub warnings: Option<String>,
}

/// Reads a whole listing. The error holds every fault in it. Only a game's has `assembly`.
pub fn read(
    path: &Path,
    file: &[u8],
    dialect: Option<Dialect>,
    assembly: Option<Lookup>,
) -> Result<Listing, Error> {
    let Prepared {
        text,
        entries,
        known,
        doubt,
        title_doubts,
    } = prepare(path, file, dialect)?;
    let source = Source { path, text: &text };
    let dialect = known.unwrap_or(Dialect::Zxtext2p);
    let mut reader = Reader {
        annotator: Annotator::new(&text),
        ..Reader::default()
    };
    reader.warnings.extend(title_doubts);
    continuation::check(&entries, &mut reader.errors, &mut reader.warnings);
    if known.is_none() && assembly.is_none() {
        reader.warnings.extend(doubt_about_case(&entries));
        reader.warnings.extend(doubt_about_hash(&entries));
    }
    let (lines, labels) = number_lines(&entries, &mut reader.errors);
    let markup = Markup::new(dialect, labels, assembly);
    reader.names = names(&lines, &directives::variables(&entries), &markup);
    let first = lines.iter().position(|line| !line.entry.is_directive());
    for (index, line) in lines.iter().enumerate() {
        let mut fault = reader.take(line, &markup).err();
        if Some(index) == first && dialect != Dialect::Typed && markup.line_labels().is_empty() {
            fault = fault.map(|fault| title::explain(&line.entry.text, fault));
        }
        reader.errors.extend(fault);
    }
    let ram = directives::ram(&entries);
    let mut sections = if dialect == Dialect::Typed && reader.errors.is_empty() {
        let tape = typed::tape(&reader.steps, &markup, ram.unwrap_or_default());
        Sections::of_tape(&tape.map_err(|fault| source.error(&[fault]))?)
    } else {
        Sections::of_program(reader.lines.concat())
    };
    for entry in entries.iter().filter(|entry| entry.is_directive()) {
        match directives::apply(entry, &markup, &mut sections) {
            Ok(true) => {}
            Ok(false) => reader
                .warnings
                .push(entry.whole_fault("this directive is unknown, and is ignored")),
            Err(fault) => reader.errors.push(fault),
        }
    }
    if !reader.errors.is_empty() {
        reader.errors.sort_by_key(|fault| fault.span.start);
        let warnings = source.warnings(&reader.warnings);
        return Err(source.error(&reader.errors).with_warnings(warnings));
    }
    let tape = put_together(&sections, ram).map_err(|cause| Error::new(path, cause))?;
    let warnings = diagnostic::joined(doubt.into_iter().chain(source.warnings(&reader.warnings)));
    let line_labels = markup.line_labels().iter();
    let line_labels = line_labels.map(|(&name, &line)| (name.into(), line));
    Ok(Listing {
        annotations: Annotations {
            line_labels: line_labels.collect(),
            ..reader.annotator.finish(&tape)
        },
        tape,
        ram,
        warnings,
    })
}

/// The variables that the listing gives a value to.
fn names(lines: &[Line], variables: &[u8], markup: &Markup) -> Names {
    let statements = lines.iter().filter(|line| !line.entry.is_directive());
    let plain = statements.filter_map(|line| markup.rewrite(line.entry, line.statement).ok());
    let names = Names::of(plain.map(|plain| plain.text), variables);
    // The same blocks are about to be read again.
    markup.forget_blocks();
    names
}

fn put_together(sections: &Sections, ram: Option<Ram>) -> Result<Tape, String> {
    let bytes = sections.bytes();
    if bytes.len() > usize::from(u16::MAX - VERSN) {
        return Err(TOO_BIG.into());
    }
    let tape = Tape::from_bytes(&bytes).map_err(|cause| cause.to_string())?;
    // What was listed from a tape may be for more RAM than we can fit, and must still pack.
    if let Some(ram) = ram.or(sections.system.is_empty().then_some(Ram::K16)) {
        image::check_loads(&tape, ram).map_err(|cause| cause.to_string())?;
    }
    Ok(tape)
}

#[derive(Default)]
struct Reader<'a> {
    /// Each starts with its number, high byte first, so numbers compare as bytes do.
    lines: Vec<Vec<u8>>,
    /// The bytes typed so far. Reading stops once no memory could hold them.
    size: usize,
    /// What a transcript types.
    steps: Vec<(&'a Text, Step<'a>)>,
    previous: u16,
    names: Names,
    annotator: Annotator<'a>,
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, line: &Line<'a>, markup: &Markup) -> Result<(), Diagnostic> {
        let (entry, is_typed) = (line.entry, markup.dialect() == Dialect::Typed);
        if self.size > u16::MAX.into() {
            return Ok(());
        }
        self.annotator.reach(entry);
        match (line.number, directives::split(entry)) {
            (Some(number), _) => self.take_numbered(number, line, markup)?,
            (_, (BYTES_DIRECTIVE, _)) if is_typed => {
                return Err(entry.whole_fault("bytes cannot be typed"));
            }
            (_, (BYTES_DIRECTIVE, hex)) => {
                let line =
                    bytes(hex, 16).ok_or_else(|| entry.whole_fault(directives::EXPECTED_HEX))?;
                self.lines.push(line);
            }
            _ if entry.is_directive() => {}
            _ if entry.text.contains('\x1B') => {
                let fault = entry.whole_fault("this line has a terminal's escape codes");
                return Err(fault.help("save the listing without colours"));
            }
            _ if !is_typed => {
                return Err(entry.whole_fault("this line has no line number").help(
                    "if it is a command to type before saving, give `--dialect typed`; \
                     if it continues the line above, end that with \\",
                ));
            }
            _ if entry.text.starts_with('>') => self.steps.push((entry, Step::Answer(entry))),
            _ => {
                let codes = self.check(line, markup)?.0;
                self.steps.push((entry, Step::Type(codes)));
            }
        }
        Ok(())
    }

    /// A statement's codes as they are typed, and as the editor stores them, and its annotations.
    fn check(
        &mut self,
        line: &Line,
        markup: &Markup,
    ) -> Result<(Vec<u8>, Vec<u8>, SourceLine), Diagnostic> {
        let Statement {
            typed,
            stored,
            source,
            warnings,
        } = statement::read(line.entry, line.statement, markup, &self.names)?;
        let place = (line.number).map_or(String::new(), |number| format!("line {number}: "));
        self.warnings
            .extend(warnings.into_iter().map(|warning| Diagnostic {
                cause: format!("{place}{}", warning.cause),
                ..warning
            }));
        Ok((typed, stored, source))
    }

    fn take_numbered(
        &mut self,
        number: u16,
        line: &Line<'a>,
        markup: &Markup,
    ) -> Result<(), Diagnostic> {
        let entry = line.entry;
        let at_number = |cause: String| entry.fault(cause, 0..entry.offset_of(line.statement));
        if !LINE_NUMBERS.contains(&number) {
            let (first, last) = LINE_NUMBERS.into_inner();
            return Err(at_number(format!(
                "a line number must be from {first} to {last}"
            )));
        }
        let previous = std::mem::replace(&mut self.previous, number);
        let (codes, text, source) = self.check(line, markup).map_err(|fault| {
            let starts_with_word = line.statement.trim_start().starts_with(char::is_alphabetic);
            if number < previous && !starts_with_word {
                let cause = format!(
                    "line {previous}: it seems to run on here, where it is read as line {number}"
                );
                entry
                    .whole_fault(cause)
                    .help("join the two, or end the first with \\")
            } else {
                let cause = format!("line {number}: {}", fault.cause);
                Diagnostic { cause, ..fault }
            }
        })?;
        self.annotator.add_line(number, &text, source);
        if markup.dialect() == Dialect::Typed {
            let digits = number.to_string();
            let digits = digits.chars().filter_map(code::from_char);
            self.steps
                .push((entry, Step::Type(digits.chain(codes).collect())));
            return Ok(());
        }
        // As on the machine, a number alone deletes its line.
        let new = image::stored_line(number, &text).filter(|_| !text.is_empty());
        if new.is_none() && !text.is_empty() {
            return Err(at_number(TOO_BIG.into()));
        }
        let key = number.to_be_bytes();
        let place = self
            .lines
            .iter()
            .take_while(|old| old[..] < key[..])
            .count();
        if self
            .lines
            .get(place)
            .is_some_and(|old| old.starts_with(&key))
        {
            self.lines.remove(place);
            let effect = if new.is_some() { "replaces" } else { "deletes" };
            self.warnings.push(at_number(format!(
                "this {effect} the earlier line {number}"
            )));
        }
        self.size += text.len();
        self.lines.splice(place..place, new);
        if self.size > u16::MAX.into() {
            return Err(entry.fault(TOO_BIG, 0..0));
        }
        Ok(())
    }
}
