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
    ("a Memotech hi-res board", 0x2000..0x2800),
    ("a Quicksilva hi-res board", 0x2800..0x2E00),
    ("a dk'tronics graphics ROM", 0x2E00..0x3000),
    ("a ROM between 8K and 16K", 0x3000..0x4000),
];

pub fn of(evidence: &Evidence) -> Vec<Finding> {
    let port = |lows: &[u8]| {
        let mut outputs = evidence.all(Act::Output, ..);
        outputs.find(|clue| lows.contains(&(clue.address as u8)))
    };
    // These share a port. A ZXpand takes its commands on the upper address lines.
    let is_zxpand = |clue: &Clue| {
        clue.witness != Witness::Trial && clue.address > 0xFF && clue.address & 0x1FFF == 7
    };
    let zxpand = evidence.all(Act::Output, ..).find(is_zxpand);
    let speech = evidence.all(Act::Output, 7..=7).find(|_| zxpand.is_none());
    let known = [
        (
            "a ZON X sound board",
            port(&[0x0F, 0x1F]).and(port(&[0xCF, 0xDF])),
        ),
        ("a Quicksilva sound board", quicksilva_sound(evidence)),
        (
            "a speech board",
            port(&[0x03, 0x3F]).or(speech.filter(|clue| clue.witness != Witness::Trial)),
        ),
        ("a Chroma colour board", chroma(evidence)),
        (
            "a ZXpand",
            zxpand.or(port(&[7]).filter(|_| speech.is_none())),
        ),
        ("a Quicksilva character board", character_board(evidence)),
    ];
    // A program that has put nothing there expects to find something there.
    let is_filled = evidence.first(Act::Write, LOW_RAM).is_some();
    let roms = ROMS.map(|(name, entries)| {
        (
            name,
            evidence.first(Act::Call, entries).filter(|_| !is_filled),
        )
    });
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

pub fn chroma(evidence: &Evidence) -> Option<Clue> {
    evidence.first(Act::Output, CHROMA_PORT..=CHROMA_PORT)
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
        .filter(|_| is_alone)
}
