//! Whether a program counts on the collapsed display file of a machine with 1K or 2K.

use super::Finding;
use super::evidence::{self, Act, Evidence, Witness};
use crate::formats::image::{COLUMNS, ROWS};
use recomp81_basic::code::{NEWLINE, SPACE};
use recomp81_basic::system::{D_FILE, DF_CC, RAM, RAMTOP, VARS};
use recomp81_basic::tape::Tape;
use recomp81_zx81::{Need, Ram, Setup, Touch, Zx81};

/// From a cell of a full display file to the one below.
const STRIDE: u16 = COLUMNS as u16 + 1;

/// A search may find one character more in short rows by chance.
const FEWEST_FINDS: usize = 2;

pub fn of(tape: &Tape, setup: &Setup, evidence: &Evidence) -> Option<Finding> {
    let is_collapsed = tape.word(VARS).wrapping_sub(tape.word(D_FILE)) <= ROWS as u16 * STRIDE;
    let chooses_its_own = evidence.first(Act::Write, RAMTOP..=RAMTOP + 1).is_some();
    if !is_collapsed || chooses_its_own || evidence.numbers.contains(&STRIDE) {
        return None;
    }
    let reading = |pointer| evidence.first(Act::Read, pointer..=pointer);
    // Past the end of a short row there is a NEWLINE, where a full row has a space.
    let looks_for_row_ends = evidence.numbers.contains(&NEWLINE.into());
    let clue = reading(D_FILE).or(reading(DF_CC).filter(|_| looks_for_row_ends))?;
    let is_in_code = matches!(clue.witness, Witness::Code(_));
    // A tape that starts itself keeps the rows that it has, with no command to fill them out.
    if is_in_code && tape.starts_itself() || !is_in_code && !evidence.computes_addresses {
        return None;
    }
    let touches = |ram| {
        let (mut zx, status) = evidence::try_out(
            tape,
            Setup {
                ram,
                ..setup.clone()
            },
        )?;
        (!evidence::is_out_of_memory(status) && has_its_rows(&zx)).then(|| zx.take_survey().touches)
    };
    let (ram, small) = [Ram::K1, Ram::K2]
        .into_iter()
        .find_map(|ram| Some((ram, touches(ram)?)))?;
    let full = touches(Ram::K16)?;
    // The runs differ in pace, so one may have got further.
    let common = small.len().min(full.len());
    let is_alike = common > 0 && small[..common] == full[..common];
    if is_alike || !suits_the_display(&small) {
        return None;
    }
    let count_peeks = |touches: &[Touch]| touches.iter().filter(|touch| !touch.is_poke).count();
    let peeks = count_peeks(&small).min(count_peeks(&full));
    Some(Finding {
        need: Need::Ram(ram),
        evidence: format!("{clue} to find the display file, whose rows are longer in 16K"),
        // A POKE alone proves nothing: in 16K, one into a row's padding is how programs draw.
        is_sure: clue.address == D_FILE
            && only_searches(&small)
            && replacements(&small, peeks) >= replacements(&full, peeks) + FEWEST_FINDS,
    })
}

/// Whether it looks at far more cells than it changes, and changes only what it has found.
fn only_searches(touches: &[Touch]) -> bool {
    let pokes = touches.iter().filter(|touch| touch.is_poke).count();
    pokes == replacements(touches, usize::MAX) && touches.len() > 4 * pokes
}

/// How many of the first `peeks` find a character, which the program then POKEs another over.
fn replacements(touches: &[Touch], peeks: usize) -> usize {
    let pairs = touches.iter().zip(touches.iter().skip(1));
    let after_peeks = pairs.filter(|(found, _)| !found.is_poke).take(peeks);
    let replaces = |(found, next): &(&Touch, &Touch)| {
        found.code != SPACE && next.is_poke && next.cell == found.cell
    };
    after_peeks.filter(replaces).count()
}

/// Whether the display file still has a NEWLINE before each row and after the last, and no other.
fn has_its_rows(zx: &Zx81) -> bool {
    let offset = |pointer: u16| {
        let bytes = zx.ram()[usize::from(pointer - RAM)..].first_chunk();
        bytes.map_or(0, |&bytes| {
            u16::from_le_bytes(bytes).wrapping_sub(RAM).into()
        })
    };
    let display = zx
        .ram()
        .get(offset(D_FILE)..offset(VARS))
        .unwrap_or_default();
    display.iter().filter(|&&code| code == NEWLINE).count() == ROWS + 1
}

/// No POKE damages it, and most PEEKs are within it.
fn suits_the_display(touches: &[Touch]) -> bool {
    let damages = |touch: &Touch| touch.is_poke && (touch.cell.is_none() || touch.code == NEWLINE);
    let outside = touches.iter().filter(|touch| touch.cell.is_none()).count();
    !touches.iter().any(damages) && outside <= touches.len() / 2
}
