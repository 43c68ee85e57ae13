//! Whether a program counts on the collapsed display file of a machine with 1K or 2K.

use super::evidence::{Act, Evidence, Witness};
use super::finding::Finding;
use crate::analysis::zx81::trial::Trials;
use crate::formats::image::{COLUMNS, ROWS};
use recomp81_basic::code::{NEWLINE, SPACE};
use recomp81_basic::system::{D_FILE, DF_CC, RAMTOP, VARS};
use recomp81_basic::tape::Tape;
use recomp81_zx81::{Need, Ram, Setup, Touch};

/// From a cell of a full display file to the one below.
const STRIDE: u16 = COLUMNS as u16 + 1;

/// How many more characters a search must find in short rows than in full ones. One could be chance.
const FEWEST_FINDS: usize = 2;

pub fn of(tape: &Tape, setup: &Setup, evidence: &Evidence, trials: &mut Trials) -> Option<Finding> {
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
    // Only a typed command pads the rows out, so a tape that starts itself has short rows in 16K too.
    if is_in_code && tape.starts_itself() || !is_in_code && !evidence.computes_addresses {
        return None;
    }
    let mut touches = |ram| {
        let trial = trials.on(Setup {
            ram,
            ..setup.clone()
        })?;
        let is_sound = !trial.ran_out_of_memory() && trial.is_display_intact;
        is_sound.then(|| trial.survey.touches.clone())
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
    // A POKE alone proves nothing: in 16K, one into a row's padding is how programs draw.
    let is_proved = clue.address == D_FILE
        && only_searches(&small)
        && replacements(&small, peeks) >= replacements(&full, peeks) + FEWEST_FINDS;
    let why = format!("{clue} to find the display file, whose rows are longer in 16K");
    Some(Finding::sure_if(is_proved, Need::Ram(ram), why))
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

/// No POKE damages it, and most PEEKs are within it.
fn suits_the_display(touches: &[Touch]) -> bool {
    let damages = |touch: &Touch| touch.is_poke && (touch.cell.is_none() || touch.code == NEWLINE);
    let outside = touches.iter().filter(|touch| touch.cell.is_none()).count();
    !touches.iter().any(damages) && outside <= touches.len() / 2
}
