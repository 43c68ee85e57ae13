//! TZX 1.20, in which a ZX81 program is a generalized data block with one bit to a symbol.

use super::{NamedTape, SavedProgram, foreign, named_programs, signal};
use recomp81_files::format::{Format, WRITER};

/// The signature and the version.
const HEADER: usize = 10;
const GENERALIZED: u8 = 0x19;

pub fn programs(file: &[u8]) -> Result<Vec<SavedProgram>, String> {
    let (mut found, mut instead, mut at) = (Vec::new(), None, HEADER);
    while let Some(&id) = file.get(at) {
        let rest = &file[at + 1..];
        let Some(body) = length(id, rest).and_then(|length| rest.get(..length)) else {
            let cause = format!(
                "the TZX file is truncated: it ends at byte {}, in the block that starts at byte {at}",
                file.len()
            );
            // Anything else after the last program is padding, or a note that nothing needs.
            if id == GENERALIZED {
                found.push(SavedProgram::new(None, Err(cause.clone())));
            }
            instead.get_or_insert(cause);
            break;
        };
        let is_program = |data: &&[u8]| foreign::is_zx80(data) || !named_programs(data).is_empty();
        let mut forms = [data(body), draft_data(body)].into_iter().flatten();
        let data = (id == GENERALIZED)
            .then(|| forms.find(is_program))
            .flatten();
        match (id, data) {
            (_, Some(data)) if foreign::is_zx80(data) => {
                instead = Some(foreign::refusal(Format::Zx80));
            }
            (_, Some(data)) => found.extend(named_programs(data)),
            (0x10 | 0x11 | 0x14, _) => instead = Some(foreign::refusal(Format::Spectrum)),
            (0x15 | 0x18, _) => instead = Some(foreign::refusal(Format::Sound)),
            _ => {}
        }
        at += 1 + body.len();
    }
    if found.is_empty() {
        return Err(instead.unwrap_or_else(|| "the TZX file holds no ZX81 program".into()));
    }
    Ok(found)
}

/// A TZX file with a block for each program.
pub fn write(programs: &[NamedTape]) -> Vec<u8> {
    const TEXT: u8 = 0x30;
    let mut file = b"ZXTape!\x1A\x01\x14".to_vec();
    file.extend([TEXT, WRITER.len() as u8]);
    file.extend(WRITER.bytes());
    for program in programs {
        let body = generalized_block(&program.as_saved());
        file.push(GENERALIZED);
        file.extend((body.len() as u32).to_le_bytes());
        file.extend(body);
    }
    file
}

/// It has no pilot, and two symbols that each list the half pulses of a bit.
fn generalized_block(data: &[u8]) -> Vec<u8> {
    const PAUSE_IN_MS: u16 = 5000;
    const NO_PILOT: [u8; 6] = [0; 6];
    const STARTS_HIGH: u8 = 3;
    const HALF_PULSES: u8 = 2 * signal::PULSES[1];
    let mut body = [&PAUSE_IN_MS.to_le_bytes()[..], &NO_PILOT].concat();
    body.extend((8 * data.len() as u32).to_le_bytes());
    body.extend([HALF_PULSES, signal::PULSES.len() as u8]);
    for pulses in signal::PULSES {
        let mut lengths = [signal::HIGH, signal::LOW].repeat(usize::from(pulses) - 1);
        lengths.extend([signal::HIGH, signal::LAST_LOW]);
        lengths.resize(HALF_PULSES.into(), 0);
        body.push(STARTS_HIGH);
        body.extend(lengths.into_iter().flat_map(u16::to_le_bytes));
    }
    body.extend(data);
    body
}

/// The length of the block that `rest` starts with, which follows its `id`.
fn length(id: u8, rest: &[u8]) -> Option<usize> {
    // A block has a fixed part, which ends with a count of the items that follow.
    let (fixed, count_width, item) = match id {
        0x22 | 0x25 | 0x27 => (0, 0, 0),
        0x20 | 0x23 | 0x24 => (2, 0, 0),
        0x12 => (4, 0, 0),
        0x34 => (8, 0, 0),
        0x5A => (9, 0, 0),
        0x21 | 0x30 => (1, 1, 1),
        0x13 => (1, 1, 2),
        0x33 => (1, 1, 3),
        0x31 => (2, 1, 1),
        0x28 | 0x32 => (2, 2, 1),
        0x26 => (2, 2, 2),
        0x10 => (4, 2, 1),
        0x40 => (4, 3, 1),
        0x15 => (8, 3, 1),
        0x14 => (10, 3, 1),
        0x11 => (18, 3, 1),
        0x35 => (20, 4, 1),
        // The format promises this of all blocks yet to be defined, too.
        _ => (4, 4, 1),
    };
    let count = number(rest, fixed - count_width, count_width)?;
    count.checked_mul(item)?.checked_add(fixed)
}

/// The bytes of a generalized block, which come after its pilot and its tables of symbols.
fn data(body: &[u8]) -> Option<&[u8]> {
    const TABLES: usize = 18;
    const PILOT_RUN: usize = 3;
    // A stream's length, its number of symbols, and the size of their table.
    let stream = |at| {
        let (length, pulses) = (number(body, at, 4)?, number(body, at + 4, 1)?);
        let symbols = match number(body, at + 5, 1)? {
            _ if length == 0 => 0,
            0 => 256,
            symbols => symbols,
        };
        Some((length, symbols, symbols * (1 + 2 * pulses)))
    };
    let ((runs, _, pilot_table), (bits, symbols, table)) = (stream(6)?, stream(12)?);
    let after_tables = body.get(TABLES + pilot_table + table..)?;
    let data = after_tables.get(runs.checked_mul(PILOT_RUN)?..)?;
    (symbols == 2).then(|| &data[..data.len().min(bits.div_ceil(8))])
}

/// The same for the form that the block had in a draft of TZX 1.20, which has the same id and
/// version. It has a flag, a pilot tone, sync pulses, a table of symbols, a count of bits and a pause.
fn draft_data(body: &[u8]) -> Option<&[u8]> {
    const SYNC_COUNT: usize = 9;
    const BITS_AND_PAUSE: usize = 3;
    let table = SYNC_COUNT + 1 + 2 * number(body, SYNC_COUNT, 1)?;
    let (pulses, symbols) = (number(body, table, 1)?, number(body, table + 1, 1)?);
    let start = table + 2 + 2 * pulses * symbols + BITS_AND_PAUSE;
    body.get(start..).filter(|_| symbols == 2)
}

/// Low byte first.
fn number(bytes: &[u8], at: usize, width: usize) -> Option<usize> {
    let digits = bytes.get(at..at + width)?.iter().rev();
    Some(digits.fold(0, |number, &digit| number << 8 | usize::from(digit)))
}
