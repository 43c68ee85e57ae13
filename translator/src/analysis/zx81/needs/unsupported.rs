//! Knows the add-ons that cannot be fitted, so that a warning can name them.

use super::boards;
use super::evidence::{Act, Clue, Evidence};
use super::finding::Finding;
use recomp81_zx81::{ABOVE_32K, LOW_RAM, MAPLIN_SPEECH, Need, Unsupported, zxpand};
use std::ops::{Range, RangeInclusive};

const DCP_SPEECH: RangeInclusive<u16> = 49148..=49149;

/// Boards that have a ROM from 8K up, and where programs call it.
const ROMS: [(Unsupported, Range<u16>); 4] = [
    (Unsupported::Memotech, 0x2000..0x2800),
    (Unsupported::QuicksilvaHiRes, 0x2800..0x2E00),
    (Unsupported::Dktronics, 0x2E00..0x3000),
    (Unsupported::OtherRom, 0x3000..0x4000),
];

pub fn of(evidence: &Evidence) -> Vec<Finding> {
    use Unsupported::*;
    let files = zxpand_files(evidence);
    // A ZXpand shares the Cheetah's port, and a program for one has no use for any of these.
    let is_for_zxpand = files.or(boards::zxpand(evidence)).is_some();
    let speech = |port| evidence.output_to(&[port]).filter(|_| !is_for_zxpand);
    let known = [
        (CheetahSpeech, speech(0x07)),
        (ParrotSpeech, speech(0x03)),
        (MagecoSpeech, speech(0x3F)),
        (DcpSpeech, dcp_speech(evidence)),
        (MaplinSpeech, maplin_speech(evidence)),
        (ZxpandFiles, files),
    ];
    let roms = ROMS.map(|(board, entries)| (board, call_to_rom(evidence, entries)));
    let found = known.into_iter().chain(roms);
    let found = found.filter_map(|(board, clue)| Some((board, clue?.to_string())));
    let g007 =
        (evidence.g007_line).map(|line| (G007, format!("line {line} has one of its statements")));
    let finding = |(board, evidence)| Finding::possible(Need::Unsupported(board), evidence);
    found.chain(g007).map(finding).collect()
}

pub fn lies_at_8k(finding: &Finding) -> bool {
    matches!(finding.need, Need::Unsupported(board) if board.has_rom_at_8k())
}

/// A call into `entries`, if the program has put no code of its own there. One call is not enough: many
/// tapes have a line, never run in play, that called a disk interface to save them.
fn call_to_rom(evidence: &Evidence, entries: Range<u16>) -> Option<Clue> {
    let calls = Vec::from_iter(evidence.all(Act::Call, entries));
    let is_empty = evidence.writes(LOW_RAM).next().is_none();
    (calls.len() > 1 && is_empty).then(|| calls[0])
}

/// A use of the file system other than by LOAD and SAVE. A Cheetah has only 64 sounds, so `out (7),a`
/// puts less than these in the high byte of the port.
fn zxpand_files(evidence: &Evidence) -> Option<Clue> {
    const PORTS: [u16; 4] = [0x4007, 0x6007, 0x8007, 0xA007];
    let calls = zxpand::FILE_CALLS.map(|entry| evidence.at(Act::Call, entry));
    let outputs = PORTS.map(|port| evidence.at(Act::Output, port));
    calls.into_iter().chain(outputs).flatten().next()
}

/// A write to its addresses, unless others show that the program just expects RAM there.
pub fn dcp_speech(evidence: &Evidence) -> Option<Clue> {
    let is_alone = (evidence.writes(ABOVE_32K)).all(|clue| DCP_SPEECH.contains(&clue.address));
    evidence.first(Act::Write, DCP_SPEECH).filter(|_| is_alone)
}

/// It watches a spare system variable, which many programs use for their own ends. So only the values
/// tell: its sounds are 192 to 255, and 0 is silence.
fn maplin_speech(evidence: &Evidence) -> Option<Clue> {
    const FIRST_SOUND: u8 = 192;
    const FEWEST_SOUNDS: usize = 3;
    let values = evidence.values_written(MAPLIN_SPEECH);
    let speaks = values.range(1..FIRST_SOUND).next().is_none()
        && values.range(FIRST_SOUND..).count() >= FEWEST_SOUNDS;
    speaks.then(|| Clue::of_trial(Act::Write, MAPLIN_SPEECH))
}
