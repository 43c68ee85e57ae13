//! Reads trains of bits as programs, and says where and why one is damaged.

use super::bits::{Ending, Train};
use crate::formats::container::{SavedProgram, foreign, own_part, split_name};
use crate::formats::image::END_OF_VARIABLES;
use recomp81_basic::tape::{Tape, TapeError};
use recomp81_files::format::Format;

/// In seconds. Bits that follow damage so soon are the rest of the same program.
const LONGEST_DROPOUT: f64 = 3.0;
/// In seconds. A train that stops so near the end of the recording was cut off by it.
const MOMENT: f64 = 0.02;

/// A program, and the seconds between which it is heard.
pub struct Heard {
    start: f64,
    end: f64,
    /// How long it lasts before any damage.
    unbroken: f64,
    saved: SavedProgram,
}

impl Heard {
    fn is_whole(&self) -> bool {
        self.saved.tape.is_ok()
    }
}

/// The programs of one channel, which lasts for `duration` seconds.
pub fn find(trains: &[Train], duration: f64) -> Vec<Heard> {
    let mut found: Vec<Heard> = Vec::new();
    for train in trains {
        let (start, end, saved) = (train.start(), train.end, read(train, duration));
        match found.last_mut() {
            Some(last)
                if saved.tape.is_err()
                    && !last.is_whole()
                    && start - last.end < LONGEST_DROPOUT =>
            {
                last.end = end;
            }
            _ => found.push(Heard {
                start,
                end,
                unbroken: end - start,
                saved,
            }),
        }
    }
    found
}

fn read(train: &Train, duration: f64) -> SavedProgram {
    let to_byte = |bits: &[bool]| bits.iter().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
    let bytes = Vec::from_iter(train.bits.chunks_exact(8).map(to_byte));
    if foreign::is_zx80(&bytes) {
        return SavedProgram::new(None, Err(foreign::refusal(Format::Zx80)));
    }
    let no_start = || {
        let why = "bits begin there, but not as a program does, so its start is lost";
        SavedProgram::new(None, Err(damage(train.start(), why)))
    };
    let Some((name, image)) = split_name(&bytes) else {
        return no_start();
    };
    let why = match train.ending {
        _ if duration - train.end < MOMENT => "it ends before the program does",
        Ending::Silence => "the signal drops out",
        Ending::Noise => "there is a sound that is neither a 0 nor a 1",
    };
    let tape = match Tape::from_bytes(own_part(image)) {
        Ok(tape) => {
            let spare_bits = 8 * (image.len() - tape.bytes().len()) + train.bits.len() % 8;
            match (tape.bytes().last(), spare_bits) {
                (Some(&END_OF_VARIABLES), _) => Ok(tape),
                // The last bit of all has no gap after it to vouch for it.
                (Some(&last), 0) if last == END_OF_VARIABLES | 1 => {
                    Err(damage(train.end, "the last bit is too long"))
                }
                // With no marker, only the length shows that no bit was gained.
                (_, 0 | 8) => Ok(tape),
                _ => Err(format!(
                    "the recording is damaged between {:.1} and {:.1} seconds: it has more bits \
                     than the program's length allows",
                    train.start(),
                    train.end
                )),
            }
        }
        Err(TapeError::Truncated {
            length, expected, ..
        }) => {
            let why = format!("{why}, after {length} of {expected} bytes");
            Err(damage(train.end, &why))
        }
        Err(TapeError::Empty | TapeError::TooShort { .. }) => Err(damage(train.end, why)),
        Err(_) => return no_start(),
    };
    SavedProgram::new(Some(name), tape)
}

fn damage(second: f64, why: &str) -> String {
    format!("the recording is damaged at {second:.1} seconds: {why}")
}

/// One list from all readings of all channels, in which a whole copy stands for damaged ones.
pub fn merge(mut all: Vec<Heard>) -> Vec<SavedProgram> {
    all.sort_by(|one, other| one.start.total_cmp(&other.start));
    let (whole, mut damaged): (Vec<_>, _) = all.into_iter().partition(Heard::is_whole);
    damaged.retain(|heard| {
        let earlier = whole.partition_point(|other| other.start < heard.end);
        whole[..earlier]
            .last()
            .is_none_or(|other| other.end <= heard.start)
    });
    let mut merged = without_copies(whole);
    merged.extend(without_copies(damaged));
    merged.sort_by(|one, other| one.start.total_cmp(&other.start));
    merged.into_iter().map(|heard| heard.saved).collect()
}

/// Keeps one of each set of readings that overlap. They are all whole, or all damaged.
fn without_copies(all: Vec<Heard>) -> Vec<Heard> {
    // A reading that has the program's start, and gets furthest, best shows where the damage is.
    let merit = |heard: &Heard| (heard.saved.name.is_some(), heard.unbroken);
    let mut kept: Vec<Heard> = Vec::new();
    for next in all {
        let Some(last) = kept.last_mut().filter(|last| next.start < last.end) else {
            kept.push(next);
            continue;
        };
        if !next.is_whole() {
            let end = last.end.max(next.end);
            if merit(&next) > merit(last) {
                *last = next;
            }
            last.end = end;
        } else if last.saved.tape != next.saved.tape {
            if last.saved.name == next.saved.name {
                let why = "two readings of the program that starts there differ";
                last.saved.tape = Err(damage(next.start, why));
            } else {
                // Each channel has a program of its own.
                kept.push(next);
            }
        }
    }
    kept
}
