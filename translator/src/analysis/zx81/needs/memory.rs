//! Whether a program needs RAM above 32K, or from 8K to 16K.

use super::evidence::{Act, Clue, Evidence, Witness};
use super::finding::Finding;
use super::{boards, unsupported};
use crate::analysis::zx81::trial::Trials;
use recomp81_basic::tape::Tape;
use recomp81_zx81::{LOW_RAM, Need, Ram, Setup, ram_to_load};
use std::collections::BTreeSet;

const END_OF_16K: u16 = 0x8000;
const END_OF_32K: u16 = 0xC000;
/// With 32K the stack starts above this.
const BELOW_THE_STACK: u16 = END_OF_32K - 256;
/// Writes to fewer places than this where there is no RAM are taken for a stray pointer's.
const FEWEST_DELIBERATE: usize = 8;

/// A write to the start of a table this long counts for all of it.
const TABLE: u16 = 1024;

pub fn more(
    tape: &Tape,
    setup: &Setup,
    evidence: &Evidence,
    trials: &mut Trials,
) -> Option<Finding> {
    let least = ram_to_load(tape);
    let for_size = (least > Ram::K16)
        .then(|| Finding::sure(Need::Ram(least), "the tape does not load in less".into()));
    let for_variables = (evidence.runs_out_of_memory).then(|| for_variables(setup, trials));
    let found = for_addresses(evidence)
        .into_iter()
        .chain(for_variables.flatten());
    let found = found.max_by_key(|own| (own.is_sure(), own.need == Need::Ram(Ram::K48)));
    let is_more = |found: &Finding| {
        matches!(found.need, Need::Ram(ram) if ram > least)
            && (found.is_sure() || for_size.is_none())
    };
    found.filter(is_more).or(for_size)
}

/// For a program that runs out of memory in `setup`.
pub fn for_variables(setup: &Setup, trials: &mut Trials) -> Option<Finding> {
    let is_enough = |&ram: &Ram| {
        let trial = trials.on(Setup {
            ram,
            ..setup.clone()
        });
        trial.is_some_and(|trial| !trial.ran_out_of_memory())
    };
    let sizes = [Ram::K32, Ram::K48].into_iter();
    let ram = sizes.filter(|&ram| ram > setup.ram).find(is_enough)?;
    Some(Finding::sure(
        Need::Ram(ram),
        "with less, a trial run ends with report 4".into(),
    ))
}

fn for_addresses(evidence: &Evidence) -> Option<Finding> {
    let holding = |top: u16| Need::Ram(if top > END_OF_32K { Ram::K48 } else { Ram::K32 });
    let above_16k = |act| {
        evidence
            .all(act, END_OF_16K + 1..)
            .max_by_key(|clue| clue.address)
    };
    if let Some(clue) = above_16k(Act::SetRamtop) {
        return Some(Finding::sure(holding(clue.address), clue.to_string()));
    }
    // From 48K up, a Chroma has RAM of its own.
    let has_chroma = boards::chroma(evidence).is_some();
    if let Some(clue) = evidence
        .first(Act::File, END_OF_32K..)
        .filter(|_| !has_chroma)
    {
        return Some(Finding::sure(Need::Ram(Ram::K48), clue.to_string()));
    }
    // A 16K machine has the echo of its RAM there, which a program may use on purpose.
    let writes = || evidence.writes(END_OF_16K..END_OF_32K);
    let for_board = boards::character_board(evidence).or(unsupported::dcp_speech(evidence));
    if let Some(clue) = deliberate(writes()).filter(|_| for_board.is_none()) {
        let highest = writes().map(|clue| clue.address).max()?;
        let goes_on = !has_chroma && deliberate(evidence.all(Act::Write, END_OF_32K..)).is_some();
        return Some(match highest < BELOW_THE_STACK && !goes_on {
            true => Finding::sure(Need::Ram(Ram::K32), clue.to_string()),
            false => Finding::possible(Need::Ram(Ram::K48), clue.to_string()),
        });
    }
    let clue = above_16k(Act::TestRamtop)?;
    Some(Finding::possible(holding(clue.address), clue.to_string()))
}

pub fn low(evidence: &Evidence) -> Option<Finding> {
    let written = deliberate(evidence.writes(LOW_RAM));
    let is_in_basic = |clue: &Clue| matches!(clue.witness, Witness::Line(_));
    let shown = evidence.first(Act::Characters, LOW_RAM);
    let read = evidence.all(Act::Read, LOW_RAM).find(is_in_basic);
    // RAM there would hide the ROM's echo from a program that reads what it has not written.
    let is_written = |read: Clue| {
        let before = read.address - TABLE..=read.address;
        let file = evidence.first(Act::File, LOW_RAM.start..=read.address);
        evidence.first(Act::Write, before).or(file).is_some()
    };
    let reads_the_echo = !evidence
        .all(Act::Read, LOW_RAM)
        .filter(is_in_basic)
        .all(is_written);
    let clue = written.or(shown).or(read)?;
    let is_proved = written.is_some() && !reads_the_echo;
    Some(Finding::sure_if(is_proved, Need::LowRam, clue.to_string()))
}

/// One of `writes` that is no accident: a POKE's, a file's, or the first of many.
fn deliberate(writes: impl Iterator<Item = Clue>) -> Option<Clue> {
    let writes = Vec::from_iter(writes);
    let places = BTreeSet::from_iter(writes.iter().map(|clue| clue.address));
    let is_sure = |clue: &&Clue| {
        matches!(clue.witness, Witness::Line(_))
            || clue.act == Act::File
            || places.len() >= FEWEST_DELIBERATE
    };
    writes.first().filter(is_sure).copied()
}
