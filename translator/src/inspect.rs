//! What the translator makes of a program, for people to read.

mod disassembly;
mod elf;
mod names;

use crate::code::{Analysis, Instruction, Patch, Routine, Step};
use crate::needs::Needs;
use crate::{Content, Program, basic, cdp1802, z80};
use recomp81_basic::tape::Tape;
use recomp81_zx81::{Need, Ram, rom};
use std::collections::{BTreeSet, HashMap};

impl Program {
    /// A report of what will be native, what will be interpreted and why, and the ROM routines used.
    pub fn inspect(&self) -> String {
        let sections = match self.content() {
            Content::Zx81 { tape, .. } => {
                let analysis = z80::analyse(tape, &self.options());
                vec![
                    basic_lines(tape),
                    routines(&analysis),
                    interpreted(&analysis),
                    rom_routines(&analysis),
                    hardware(self.needs()),
                ]
            }
            Content::Elf { image, .. } => {
                let analysis = cdp1802::analyse(image, &self.options());
                vec![routines(&analysis), interpreted(&analysis)]
            }
        };
        let sections = sections.iter().filter(|rows| !rows.is_empty());
        Vec::from_iter(sections.map(|rows| rows.join("\n  ") + "\n")).join("\n")
    }

    /// The machine code that was found, as source that assembles to the same bytes.
    pub fn to_assembly(&self) -> String {
        let (options, labels) = (&self.given_options(), &self.labels);
        match self.content() {
            Content::Zx81 { tape, .. } => {
                disassembly::write(tape, &z80::analyse(tape, options), labels)
            }
            Content::Elf { image, .. } => {
                elf::write(image, &cdp1802::analyse(image, options), labels)
            }
        }
    }
}

/// A heading and its rows, or nothing if there are no rows.
fn section(heading: String, rows: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut rows = Vec::from_iter(rows);
    if !rows.is_empty() {
        rows.insert(0, heading);
    }
    rows
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn hardware(needs: &Needs) -> Vec<String> {
    let rows = needs.findings.iter().map(|finding| {
        let verdict = match finding.need {
            Need::Board(_) => "NOT SUPPORTED",
            Need::Ram(Ram::K1 | Ram::K2) if finding.is_sure => {
                "whose collapsed display file it gets"
            }
            _ if finding.is_sure => "which it gets",
            _ => "perhaps",
        };
        format!("{}, {verdict}: {}", finding.need, finding.evidence)
    });
    section(
        "Hardware that it seems to need:".into(),
        rows.chain(needs.picture.clone()),
    )
}

fn basic_lines(tape: &Tape) -> Vec<String> {
    let translatable = tape.translatable_lines();
    let trees =
        HashMap::<_, _>::from_iter(translatable.map(|(line, parsed)| (line.offset, parsed)));
    let rows = Vec::from_iter(tape.lines().filter_map(|line| {
        let why = match trees.get(&line.offset) {
            Some(parsed) => basic::why_interpreted(parsed)?,
            None => "its number is used twice, or its text runs past its length",
        };
        Some(format!("line {} is interpreted: {why}", line.number))
    }));
    let total = tape.lines().count();
    let heading = format!(
        "BASIC: {} of {} native",
        total - rows.len(),
        count(total, "line")
    );
    [vec![heading], rows].concat()
}

fn steps<I: Instruction>(routine: &Routine<I>) -> impl Iterator<Item = &Step<I>> {
    routine.blocks.iter().flat_map(|block| &block.steps)
}

fn routines(analysis: &Analysis<impl Instruction>) -> Vec<String> {
    if analysis.routines.is_empty() {
        return vec!["Machine code: none found".into()];
    }
    let width = analysis
        .routines
        .iter()
        .map(|routine| routine.name.len())
        .max()
        .unwrap_or(0);
    let rows = analysis.routines.iter().map(|routine| {
        let start = routine.entry;
        let mut row = format!(
            "${start:04X}  {:width$}  {}",
            routine.name,
            count(steps(routine).count(), "instruction")
        );
        let patched = steps(routine)
            .filter(|step| step.patch == Patch::Operand)
            .count();
        if patched > 0 {
            row += &format!(", {} read from memory", count(patched, "patched operand"));
        }
        if routine.layer > 0 {
            row += ", captured in a run";
        }
        row
    });
    section(
        format!(
            "Machine code: {}",
            count(analysis.routines.len(), "native routine")
        ),
        rows,
    )
}

fn interpreted(analysis: &Analysis<impl Instruction>) -> Vec<String> {
    let calls = analysis.computed_calls.iter();
    let calls = calls
        .map(|line| format!("line {line}: the address for USR is worked out as the program runs"));
    let mut places = BTreeSet::from_iter(
        analysis
            .unresolved
            .iter()
            .map(|(address, why)| (*address, why.as_str())),
    );
    let patched = analysis
        .routines
        .iter()
        .flat_map(steps)
        .filter(|step| step.patch == Patch::Opcode);
    places.extend(patched.map(|step| (step.decoded.address(), "the program changes this opcode")));
    let places = places
        .into_iter()
        .map(|(address, why)| format!("${address:04X}: {why}"));
    let heading = "Machine code that may be interpreted (a run with --record-hints finds more):";
    section(heading.into(), calls.chain(places))
}

fn rom_routines(analysis: &Analysis<impl Instruction>) -> Vec<String> {
    let rows = analysis.rom_calls.iter().map(|(&address, callers)| {
        let name = rom::name(address).unwrap_or("MISSING");
        let callers = Vec::from_iter(callers.iter().map(|caller| format!("${caller:04X}")));
        format!("${address:04X}  {name:12}  from {}", callers.join(" "))
    });
    let missing = analysis
        .rom_calls
        .keys()
        .filter(|&&address| rom::name(address).is_none())
        .count();
    let warning = if missing > 0 {
        "; the program stops if it reaches one, unless it has --rom"
    } else {
        ""
    };
    section(
        format!(
            "ROM routines: {} used, {missing} missing{warning}",
            analysis.rom_calls.len()
        ),
        rows,
    )
}
