//! Knows the boards that can be fitted, by their ports and addresses.

use super::evidence::{Act, Clue, Evidence, Witness};
use super::finding::Finding;
use recomp81_zx81::{ABOVE_32K, Board, CHARACTER_RAM, CHROMA_PORT, LOW_RAM, Need};
use recomp81_zx81::{QUICKSILVA_SOUND, ZXPAND_PORT, zxpand};

/// A write this far before some code may be the start of a loop that puts the code there.
const LONGEST_ROUTINE: u16 = 1024;

/// A program has no other use for any of these, so each is sure.
pub fn of(evidence: &Evidence) -> Vec<Finding> {
    let clues = [
        (Board::ZonX, zon_x(evidence)),
        (Board::QuicksilvaSound, quicksilva_sound(evidence)),
        (Board::Chroma, chroma(evidence)),
        (Board::QuicksilvaCharacters, character_board(evidence)),
        (Board::M1Not, high_code(evidence)),
        (Board::Zxpand, zxpand(evidence)),
    ];
    let finding = |(board, clue): (_, Option<Clue>)| {
        Some(Finding::sure(Need::Board(board), clue?.to_string()))
    };
    clues.into_iter().filter_map(finding).collect()
}

fn zon_x(evidence: &Evidence) -> Option<Clue> {
    let [data, register] = [[0x0F, 0x1F], [0xCF, 0xDF]].map(|ports| evidence.output_to(&ports));
    data.and(register)
}

pub fn chroma(evidence: &Evidence) -> Option<Clue> {
    evidence.use_of_port(CHROMA_PORT)
}

pub fn zxpand(evidence: &Evidence) -> Option<Clue> {
    (evidence.use_of_port(ZXPAND_PORT))
        .or(evidence.at(Act::Call, zxpand::JOYSTICK))
        .or(evidence.first(Act::File, LOW_RAM.start..))
}

/// In plain RAM the board's addresses are the stack, which no program writes to by address unless it
/// has first moved RAMTOP. Failing that, a trial shows that only registers' numbers go there.
fn quicksilva_sound(evidence: &Evidence) -> Option<Clue> {
    const MIXER: u8 = 7;
    const VOLUMES: [u8; 3] = [8, 9, 10];
    const REGISTERS: u8 = 16;
    let (data, register) = QUICKSILVA_SOUND.into_inner();
    let by_address = evidence
        .at(Act::Write, data)
        .and(evidence.at(Act::Write, register));
    let chosen = evidence.values_written(register);
    let is_played = chosen.contains(&MIXER)
        && VOLUMES.iter().any(|volume| chosen.contains(volume))
        && chosen.iter().all(|&number| number < REGISTERS);
    (by_address.filter(|_| evidence.first(Act::SetRamtop, ..).is_none()))
        .or(is_played.then(|| Clue::of_trial(Act::Write, register)))
}

/// A program that just expects 32K may use the same addresses, and the board would ruin its text. So it
/// must use no others above 32K. And it must start at the table's start, or never read what it writes.
pub fn character_board(evidence: &Evidence) -> Option<Clue> {
    let is_alone = (evidence.writes(ABOVE_32K)).all(|clue| CHARACTER_RAM.contains(&clue.address));
    let is_unread =
        !evidence.may_read_anywhere && evidence.first(Act::Read, CHARACTER_RAM).is_none();
    (evidence.at(Act::Write, CHARACTER_RAM.start))
        .or(evidence.at(Act::Point, CHARACTER_RAM.start))
        .or(evidence
            .first(Act::Write, CHARACTER_RAM)
            .filter(|_| is_unread))
        .filter(|_| is_alone)
}

/// A call above 32K, to where the program has put something. Code that runs off the end of RAM
/// comes there too, and finds nothing.
fn high_code(evidence: &Evidence) -> Option<Clue> {
    let is_filled = |call: &Clue| {
        let earliest = ABOVE_32K.start.max(call.address - LONGEST_ROUTINE);
        let reaches = |write: Clue| match (write.act, write.witness) {
            (Act::File, _) => true,
            (_, Witness::Trial) => write.address == call.address,
            _ => write.address >= earliest,
        };
        call.address < evidence.end_of_tape
            || evidence.writes(ABOVE_32K.start..=call.address).any(reaches)
    };
    (evidence.first(Act::RunHighCode, ..))
        .or_else(|| evidence.all(Act::Call, ABOVE_32K).find(is_filled))
}
