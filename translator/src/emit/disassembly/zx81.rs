//! A ZX81 program's machine code as source, with the data between its instructions.

use super::labels::{Labels, extent};
use super::names::AddressNames;
use super::pointers;
use super::rows::{data_row, instruction_row, overlap_row, row, text_row};
use crate::analysis::code::MachineCode;
use crate::analysis::declared::Declared;
use crate::analysis::z80::pointers::pointer_uses;
use crate::formats::annotations::Annotations;
use crate::formats::listing::LINE_NUMBERS;
use recomp81_basic::code::{self, NEWLINE, QUOTE, REM};
use recomp81_basic::notation;
use recomp81_basic::system::{PROGRAM, VERSN};
use recomp81_basic::tape::{LINE_HEADER, Tape};
use recomp81_z80::Decoded;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Instructions by their addresses.
type Instructions = BTreeMap<usize, Decoded>;

fn end(decoded: &Decoded) -> usize {
    usize::from(decoded.address) + decoded.bytes().len()
}

pub fn write(
    tape: &Tape,
    found: &MachineCode<Decoded>,
    annotations: &Annotations,
    declared: &Declared,
) -> String {
    let on_tape = usize::from(VERSN)..usize::from(VERSN) + tape.bytes().len();
    let (mut layers, mut entries) = (BTreeMap::<u8, Instructions>::new(), Vec::new());
    for routine in &found.routines {
        let code = routine
            .steps()
            .map(|step| (step.decoded.address.into(), step.decoded));
        layers.entry(routine.layer).or_default().extend(code);
        entries.extend((routine.layer == 0).then_some(routine.entry));
    }
    let mut code = layers.remove(&0).unwrap_or_default();
    code.retain(|start, decoded| on_tape.contains(start) && end(decoded) <= on_tape.end);
    code.retain(|_, decoded| !declared.is_data(decoded.address));
    let labels = &Labels::new(annotations, code.keys().copied());
    let mut text = match span(tape, &code, labels) {
        Some(span) => {
            let (span, place) = widen_to_remarks(tape, span);
            let pointers = pointers::find(tape, &code, &pointer_uses(found), labels, &span);
            let (to_code, to_data): (Vec<u16>, Vec<u16>) =
                (pointers.values()).partition(|&&target| code.contains_key(&target.into()));
            entries.extend(to_code);
            let names = AddressNames::new(
                code.values(),
                &entries,
                &to_data,
                span.clone(),
                &labels.names(),
            );
            Disassembler::new(tape, code, pointers, names, labels).write(span, &place)
        }
        None => "; No machine code was found on the tape.\n".into(),
    };
    if !layers.is_empty() {
        text += "\n        end\n";
    }
    for code in layers.values() {
        text += "\n; Captured as the program ran.\n";
        let mut next = None;
        for (&address, decoded) in code {
            if next.replace(end(decoded)) != Some(address) {
                text += &format!("        org {address}\n");
            }
            text += &row(&decoded.text(|_| None), address, "");
        }
    }
    text
}

/// From the first to the last of the code, and of the labels with a kind that are in BASIC's lines.
fn span(tape: &Tape, code: &Instructions, labels: &Labels) -> Option<Range<usize>> {
    let lines = usize::from(PROGRAM)..usize::from(PROGRAM) + tape.program().len();
    let with_kind = labels.all().iter().filter(|label| label.kind.is_some());
    let labelled = with_kind
        .map(|label| extent(label).unwrap_or(label.address.into()..usize::from(label.address) + 1))
        .filter(|bytes| lines.contains(&bytes.start))
        .map(|bytes| bytes.start..bytes.end.min(lines.end));
    let instructions = code.iter().map(|(&start, decoded)| start..end(decoded));
    (instructions.chain(labelled)).reduce(|all, one| all.start.min(one.start)..all.end.max(one.end))
}

/// Takes in the whole text of the REMs at both ends, and gives the setting that puts it back.
fn widen_to_remarks(tape: &Tape, mut span: Range<usize>) -> (Range<usize>, String) {
    let (mut highest, mut only_line) = (None, None);
    for line in tape.lines() {
        let is_in_order = highest < Some(line.number) && line.number <= *LINE_NUMBERS.end();
        highest = highest.max(Some(line.number));
        let [REM, text @ .., NEWLINE] = line.text else {
            continue;
        };
        let start = usize::from(PROGRAM) + line.offset + LINE_HEADER + 1;
        let remark = start..start + text.len();
        if remark.start < span.end && span.start < remark.end {
            span = span.start.min(remark.start)..span.end.max(remark.end);
            only_line = (span == remark && is_in_order).then_some(line.number);
        }
    }
    let place = only_line.map_or(format!("address = {}", span.start), |number| {
        format!("line = {number}")
    });
    (span, place)
}

struct Disassembler<'a> {
    tape: &'a Tape,
    code: Instructions,
    pointers: BTreeMap<usize, u16>,
    names: AddressNames,
    labels: &'a Labels<'a>,
    /// The number of the BASIC line that starts at each address.
    lines: BTreeMap<usize, u16>,
    /// Where a row of data must end.
    breaks: BTreeSet<usize>,
}

impl<'a> Disassembler<'a> {
    fn new(
        tape: &'a Tape,
        code: Instructions,
        pointers: BTreeMap<usize, u16>,
        names: AddressNames,
        labels: &'a Labels<'a>,
    ) -> Self {
        let lines = tape
            .lines()
            .map(|line| (usize::from(PROGRAM) + line.offset, line.number));
        let lines = BTreeMap::from_iter(lines);
        let labelled = names
            .by_address()
            .keys()
            .map(|&address| usize::from(address));
        let breaks = code
            .keys()
            .chain(lines.keys())
            .chain(pointers.keys())
            .copied()
            .chain(labelled)
            .chain(labels.boundaries())
            .collect();
        Self {
            tape,
            code,
            pointers,
            names,
            labels,
            lines,
            breaks,
        }
    }

    fn write(&self, span: Range<usize>, place: &str) -> String {
        let mut text = format!(
            "; To build this into the tape, put these lines in game.toml, with this file's name:\n\
             ;   [[assembly]]\n;   source = \"code.asm\"\n;   {place}\n\n"
        );
        let outside = self
            .names
            .by_address()
            .iter()
            .filter(|(at, _)| !span.contains(&usize::from(**at)));
        text.extend(outside.map(|(&address, name)| {
            self.labels.comment(address.into()) + &format!("{name:15} equ ${address:04X}\n")
        }));
        text = format!("{}\n\n        org {}\n", text.trim_end(), span.start);
        let mut address = span.start;
        while address < span.end {
            if let Some(number) = self.lines.get(&address) {
                text += &format!("\n; Line {number}\n");
            }
            let (rows, next) = match self.code.get(&address) {
                Some(decoded) => (self.instruction(decoded), end(decoded)),
                None => self.data(address..span.end),
            };
            text.extend(
                self.names
                    .within(address..next)
                    .map(|(at, name)| self.labels.definition(name, at, address)),
            );
            text += &rows;
            address = next;
        }
        text
    }

    /// One instruction, and comments for those that start inside it.
    fn instruction(&self, decoded: &Decoded) -> String {
        let address = usize::from(decoded.address);
        let mut rows = instruction_row(&self.names.text(decoded), address, decoded.bytes());
        for (&inside, other) in self.code.range(address + 1..end(decoded)) {
            rows += &overlap_row(&self.names.text(other), inside);
        }
        rows
    }

    /// One row from the start of `rest`, and the address after it.
    fn data(&self, rest: Range<usize>) -> (String, usize) {
        if let Some(target) = self.pointers.get(&rest.start) {
            let text = format!("dw {}", self.names.by_address()[target]);
            return (row(&text, rest.start, ""), rest.start + 2);
        }
        let stop = self
            .breaks
            .range(rest.start + 1..rest.end)
            .next()
            .unwrap_or(&rest.end);
        let bytes = &self.tape.bytes()[rest.start - usize::from(VERSN)..stop - usize::from(VERSN)];
        let (row, length) = match self.labels.is_text(rest.start) {
            true => text_row(bytes, rest.start, spell),
            false => data_row(bytes, rest.start, |byte| {
                code::to_char(byte & !code::INVERSE)
            }),
        };
        (row, rest.start + length)
    }
}

fn spell(character: u8) -> Option<String> {
    (code::is_displayable(character) && character != QUOTE).then(|| notation::show(&[character]))
}
