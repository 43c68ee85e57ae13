//! What the translator makes of a program, for people to read.

use crate::analysis::basic::translatable::why_interpreted;
use crate::analysis::code::{ENOUGH_INSTRUCTIONS, Gap, Instruction, MachineCode, Patch};
use crate::analysis::zx81::needs::Needs;
use crate::analysis::{Analysis, Code};
use crate::emit::code::Names;
use recomp81_basic::tape::Tape;
use recomp81_zx81::{Need, Ram, rom};
use std::collections::{BTreeMap, BTreeSet, HashMap};

impl Analysis<'_> {
    /// A report of what will be native, what will be interpreted and why, and the ROM routines used.
    pub fn inspect(&self) -> String {
        let names = &self.names();
        let own = match self.code() {
            Code::Zx81 {
                tape,
                z80,
                computed_calls,
            } => vec![
                basic_lines(tape),
                routines(z80, names),
                interpreted(computed_calls, &z80.gaps),
                rom_routines(&z80.firmware_calls, &z80.surely_missing, self.has_rom()),
                hardware(self.needs()),
            ],
            Code::Elf(code) => vec![routines(code, names), interpreted(&[], &code.gaps)],
        };
        let sections = [vec![self.list_of_parts()], own, self.sections_of_parts()].concat();
        let sections = sections.iter().filter(|rows| !rows.is_empty());
        Vec::from_iter(sections.map(|rows| rows.join("\n  ") + "\n")).join("\n")
    }

    fn has_rom(&self) -> bool {
        (self.program().rom_data()).is_some_and(|rom| rom.bytes().is_some())
    }

    fn list_of_parts(&self) -> Vec<String> {
        let parts = self.program().parts();
        let rows = (0..parts.len()).map(|index| {
            let fate = match self.part(index) {
                _ if index == parts.own() => "starts the game",
                Some(_) => "translated",
                None => "interpreted",
            };
            let (name, size) = (parts.name(index), parts.tape(index).bytes().len());
            format!("{}  \"{name}\", {size} bytes, {fate}", index + 1)
        });
        section(format!("Parts that LOAD can find: {}", parts.len()), rows)
    }

    fn sections_of_parts(&self) -> Vec<Vec<String>> {
        let sections = self.parts().iter().flat_map(|part| {
            let mut sections = [
                basic_lines(self.program().parts().tape(part.index)),
                routines(&part.z80, &self.names_in(part)),
                interpreted(&part.computed_calls, &part.z80.gaps),
                rom_routines(
                    &part.z80.firmware_calls,
                    &part.z80.surely_missing,
                    self.has_rom(),
                ),
            ];
            for heading in sections.iter_mut().filter_map(|rows| rows.first_mut()) {
                *heading = format!("Part {}. {heading}", part.index + 1);
            }
            sections
        });
        sections.collect()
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
    let rows = needs.findings().iter().map(|finding| {
        let verdict = match finding.need {
            Need::Unsupported(_) => "NOT SUPPORTED",
            Need::Ram(Ram::K1 | Ram::K2) if finding.is_sure() => {
                "whose collapsed display file it gets"
            }
            _ if finding.is_sure() => "which it gets",
            _ => "perhaps",
        };
        format!("{}, {verdict}: {}", finding.need, finding.evidence)
    });
    section(
        "Hardware that it seems to need:".into(),
        rows.chain(needs.picture().map(String::from)),
    )
}

fn basic_lines(tape: &Tape) -> Vec<String> {
    let translatable = tape.translatable_lines();
    let trees =
        HashMap::<_, _>::from_iter(translatable.map(|(line, parsed)| (line.offset, parsed)));
    let rows = Vec::from_iter(tape.lines().filter_map(|line| {
        let why = match trees.get(&line.offset) {
            Some(parsed) => why_interpreted(parsed)?,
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

fn routines(code: &MachineCode<impl Instruction>, names: &Names) -> Vec<String> {
    if code.routines.is_empty() {
        return vec!["Machine code: none found".into()];
    }
    let widths = code
        .routines
        .iter()
        .map(|routine| names.function(routine).len());
    let width = widths.max().unwrap_or(0);
    let rows = code.routines.iter().map(|routine| {
        let start = routine.entry;
        let mut row = format!(
            "${start:04X}  {:width$}  {}",
            names.function(routine),
            count(routine.steps().count(), "instruction")
        );
        let patched = routine
            .steps()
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
            count(code.routines.len(), "native routine")
        ),
        rows,
    )
}

fn interpreted(computed_calls: &[u16], gaps: &BTreeSet<(u16, Gap)>) -> Vec<String> {
    let calls = computed_calls
        .iter()
        .map(|line| format!("line {line}: the address for USR is worked out as the program runs"));
    let places = gaps
        .iter()
        .map(|&(address, gap)| format!("${address:04X}: {}", reason(gap)));
    let heading = "Machine code that may be interpreted (a run with --record-hints finds more):";
    section(heading.into(), calls.chain(places))
}

fn reason(gap: Gap) -> String {
    match gap {
        Gap::OverBudget { layer } => {
            format!("capture {layer} comes after {ENOUGH_INSTRUCTIONS} instructions")
        }
        Gap::NotLoaded => "the code here is not there when the program is loaded".into(),
        Gap::ChangedOpcode => "the program changes this opcode".into(),
        Gap::ComputedJump => "the target of this jump is computed".into(),
    }
}

fn rom_routines(
    calls: &BTreeMap<u16, BTreeSet<u16>>,
    sure: &BTreeSet<u16>,
    has_rom: bool,
) -> Vec<String> {
    let is_known = |address: u16| rom::name(address).is_some();
    let calls = calls.iter().map(|(&address, callers)| (address, callers));
    let (calls, doubtful): (BTreeMap<_, _>, BTreeMap<_, _>) =
        calls.partition(|(address, _)| is_known(*address) || sure.contains(address));
    let rows = calls.iter().map(|(&address, callers)| {
        let name = rom::name(address).unwrap_or("MISSING");
        let callers = Vec::from_iter(callers.iter().map(|caller| format!("${caller:04X}")));
        format!("${address:04X}  {name:12}  from {}", callers.join(" "))
    });
    let missing = calls.keys().filter(|&&address| !is_known(address)).count();
    let warning = match (missing, has_rom) {
        (0, _) => "",
        (_, true) => "; those run from the ROM's data",
        (_, false) => "; the program stops if it reaches one, unless it has --rom-data",
    };
    let doubts = (!doubtful.is_empty()).then(|| {
        let addresses = Vec::from_iter(doubtful.keys().map(|address| format!("${address:04X}")));
        format!(
            "Bytes that may well be data also read as jumps to {}",
            addresses.join(" ")
        )
    });
    section(
        format!(
            "ROM routines: {} used, {missing} missing{warning}",
            calls.len()
        ),
        rows.chain(doubts),
    )
}
