//! Knows the add-ons that are not supported, by their ports and addresses.

use super::Finding;
use super::evidence::{Act, Clue, Evidence, Witness};
use recomp81_basic::code::{CLS, COPY, FAST, NEWLINE, SLOW};
use recomp81_zx81::{END_OF_CODE, LOW_RAM, Need};
use std::ops::Range;

/// Where the Quicksilva character board has its RAM.
pub const CHARACTER_BOARD: Range<u16> = 0x8400..0x8800;
const CHROMA_PORT: u16 = 0x7FEF;

const G007: &str = "a G007 hi-res board";
/// Boards that have a ROM from 8K up, and where programs call it.
const ROMS: [(&str, Range<u16>); 4] = [
    (
        "a Memotech hi-res board or another ROM at 8K",
        0x2000..0x2800,
    ),
    ("a Quicksilva hi-res board", 0x2800..0x2E00),
    ("a dk'tronics graphics ROM", 0x2E00..0x3000),
    ("a ROM between 8K and 16K", 0x3000..0x4000),
];

pub fn of(evidence: &Evidence) -> Vec<Finding> {
    let port = |lows: &[u8]| {
        let mut outputs = evidence.all(Act::Output, ..);
        outputs.find(|clue| lows.contains(&(clue.address as u8)))
    };
    // A ZXpand shares its port with a speech board, but takes commands on the upper address lines.
    // In a trial those also hold whatever `out (n),a` writes.
    let is_read = |clue: &Clue| clue.witness != Witness::Trial;
    let speech = evidence.all(Act::Output, 7..=7).find(is_read);
    let commands = evidence.all(Act::Output, 0x100..);
    let zxpand = commands
        .filter(|clue| clue.address & 0x1FFF == 7)
        .find(|clue| is_read(clue) || speech.is_none());
    let speech = speech.or(port(&[0x03, 0x3F])).filter(|_| zxpand.is_none());
    let known = [
        (
            "a ZON X sound board",
            port(&[0x0F, 0x1F]).and(port(&[0xCF, 0xDF])),
        ),
        ("a Quicksilva sound board", quicksilva_sound(evidence)),
        ("a speech board", speech),
        (
            "a Chroma colour board",
            evidence.first(Act::Output, CHROMA_PORT..=CHROMA_PORT),
        ),
        ("a ZXpand", zxpand),
        ("a Quicksilva character board", character_board(evidence)),
    ];
    let roms = ROMS.map(|(name, entries)| (name, call_to_rom(evidence, entries)));
    let found = known.into_iter().chain(roms);
    let found = found.filter_map(|(name, clue)| Some((name, clue?.to_string())));
    let g007 = evidence
        .g007_line
        .map(|line| (G007, format!("line {line} has one of its statements")));
    let finding = |(name, evidence)| Finding::doubtful(Need::Board(name), evidence);
    found.chain(g007).map(finding).collect()
}

pub fn lies_at_8k(finding: &Finding) -> bool {
    let mut names = ROMS.into_iter().map(|(name, _)| name).chain([G007]);
    names.any(|name| finding.need == Need::Board(name))
}

/// A G007 gives an operand to statements that otherwise have none.
pub fn is_for_g007(line: &[u8]) -> bool {
    matches!(line, [CLS | SLOW | FAST | COPY, operand, .., NEWLINE] if *operand < 0x40)
}

/// A call to where the program has put nothing. Many tapes have one, never run, that saved them to a disk.
fn call_to_rom(evidence: &Evidence, entries: Range<u16>) -> Option<Clue> {
    let calls = Vec::from_iter(evidence.all(Act::Call, entries));
    let is_empty = evidence.first(Act::Write, LOW_RAM).is_none();
    (calls.len() > 1 && is_empty).then(|| calls[0])
}

/// Its two registers lie over the top of 16K, where only the stack is unless RAMTOP has moved.
fn quicksilva_sound(evidence: &Evidence) -> Option<Clue> {
    let [data, register] = [0x7FFE, 0x7FFF].map(|at| evidence.first(Act::Write, at..=at));
    data.and(register)
        .filter(|_| evidence.first(Act::SetRamtop, ..).is_none())
}

/// A program that also writes around it is using RAM.
fn character_board(evidence: &Evidence) -> Option<Clue> {
    let mut writes = evidence.all(Act::Write, END_OF_CODE..0xC000);
    let is_alone = writes.all(|clue| CHARACTER_BOARD.contains(&clue.address));
    evidence
        .first(Act::Write, CHARACTER_BOARD)
        .or(evidence.first(Act::Point, CHARACTER_BOARD.start..=CHARACTER_BOARD.start))
        .filter(|_| is_alone)
}
