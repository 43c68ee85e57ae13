//! Knows the add-ons that are not supported, by their ports and addresses.

use super::evidence::{Act, Clue, Evidence, Witness};
use super::finding::Finding;
use recomp81_zx81::{Board, END_OF_CODE, LOW_RAM, Need};
use std::ops::Range;

/// Where the Quicksilva character board has its RAM.
pub const CHARACTER_BOARD: Range<u16> = 0x8400..0x8800;
const CHROMA_PORT: u16 = 0x7FEF;

/// Boards that have a ROM from 8K up, and where programs call it.
const ROMS: [(Board, Range<u16>); 4] = [
    (Board::Memotech, 0x2000..0x2800),
    (Board::QuicksilvaHiRes, 0x2800..0x2E00),
    (Board::Dktronics, 0x2E00..0x3000),
    (Board::OtherRom, 0x3000..0x4000),
];

pub fn of(evidence: &Evidence) -> Vec<Finding> {
    let port = |lows: &[u8]| {
        let mut outputs = evidence.all(Act::Output, ..);
        outputs.find(|clue| lows.contains(&(clue.address as u8)))
    };
    // A ZXpand and a speech board both use port 7, and only the ZXpand takes a command in the high
    // byte of the port's address. `out (7),a` also puts A there, so a trial alone cannot tell them apart.
    let is_static = |clue: &Clue| clue.witness != Witness::Trial;
    let speech = evidence.all(Act::Output, 7..=7).find(is_static);
    let commands = evidence.all(Act::Output, 0x100..);
    let zxpand = commands
        .filter(|clue| clue.address & 0x1FFF == 7)
        .find(|clue| is_static(clue) || speech.is_none());
    let speech = speech.or(port(&[0x03, 0x3F])).filter(|_| zxpand.is_none());
    let known = [
        (Board::ZonX, port(&[0x0F, 0x1F]).and(port(&[0xCF, 0xDF]))),
        (Board::QuicksilvaSound, quicksilva_sound(evidence)),
        (Board::Speech, speech),
        (
            Board::Chroma,
            evidence.first(Act::Output, CHROMA_PORT..=CHROMA_PORT),
        ),
        (Board::Zxpand, zxpand),
        (Board::QuicksilvaCharacters, character_board(evidence)),
    ];
    let roms = ROMS.map(|(board, entries)| (board, call_to_rom(evidence, entries)));
    let found = known.into_iter().chain(roms);
    let found = found.filter_map(|(board, clue)| Some((board, clue?.to_string())));
    let g007 = evidence.g007_line.map(|line| {
        (
            Board::G007,
            format!("line {line} has one of its statements"),
        )
    });
    let finding = |(board, evidence)| Finding::possible(Need::Board(board), evidence);
    found.chain(g007).map(finding).collect()
}

pub fn lies_at_8k(finding: &Finding) -> bool {
    matches!(finding.need, Need::Board(board) if board.has_rom_at_8k())
}

/// A call into `entries`, if the program has put no code of its own there. One call is not enough: many
/// tapes have a line, never run in play, that called a disk interface to save them.
fn call_to_rom(evidence: &Evidence, entries: Range<u16>) -> Option<Clue> {
    let calls = Vec::from_iter(evidence.all(Act::Call, entries));
    let is_empty = evidence.first(Act::Write, LOW_RAM).is_none();
    (calls.len() > 1 && is_empty).then(|| calls[0])
}

/// The board's registers are at $7FFE and $7FFF. In plain RAM that is the stack, which no program
/// writes to by address unless it has first moved RAMTOP.
fn quicksilva_sound(evidence: &Evidence) -> Option<Clue> {
    let [data, register] = [0x7FFE, 0x7FFF].map(|at| evidence.first(Act::Write, at..=at));
    data.and(register)
        .filter(|_| evidence.first(Act::SetRamtop, ..).is_none())
}

/// A write to the board's RAM, unless others nearby show that the program just expects 32K.
fn character_board(evidence: &Evidence) -> Option<Clue> {
    let mut writes = evidence.all(Act::Write, END_OF_CODE..0xC000);
    let is_alone = writes.all(|clue| CHARACTER_BOARD.contains(&clue.address));
    evidence
        .first(Act::Write, CHARACTER_BOARD)
        .or(evidence.first(Act::Point, CHARACTER_BOARD.start..=CHARACTER_BOARD.start))
        .filter(|_| is_alone)
}
