//! A recording as text.

use super::checkpoint::Checkpoint;
use super::header::{Header, MACHINE, PROGRAM};
use super::read::{is_row, split_word};
use super::{Entry, Event, Recording, SIGNATURE, VERSION};
use miniz_oxide::deflate::compress_to_vec_zlib;
use std::collections::BTreeMap;
use std::fmt;

const BYTES_IN_A_LINE: usize = 48;
const USUAL_COMPRESSION: u8 = 6;

pub fn file(header: &Header, entries: impl Iterator<Item = Entry>) -> String {
    let mut text = format!("{SIGNATURE} {VERSION}\n");
    let settings = header.lines.iter();
    text.extend(settings.map(|(key, value)| format!("{key} {value}\n")));
    text.push('\n');
    text.extend(entries.map(|entry| format!("{entry}\n")));
    for (name, bytes) in &header.data {
        text += &format!("\ndata {name}\n");
        let packed = compress_to_vec_zlib(bytes, USUAL_COMPRESSION);
        let lines = packed.chunks(BYTES_IN_A_LINE);
        text.extend(lines.map(|line| format!("  {}\n", hex::encode(line))));
    }
    text
}

impl Recording {
    /// The same file with another program's checksum, and with `checkpoints` in place of its own.
    /// All else stays as it was written, comments included.
    pub(super) fn with_checkpoints(&self, program: &str, checkpoints: &[Checkpoint]) -> String {
        let checks =
            (self.entries.iter()).filter(|entry| matches!(entry.item.event, Event::Check(_)));
        let checks = BTreeMap::from_iter(checks.map(|entry| entry.line).zip(checkpoints));
        let line_of = |key| Some(self.header.iter().find(|line| line.item.0 == key)?.line);
        let (machine_line, program_line) = (line_of(MACHINE), line_of(PROGRAM));
        let mut text = String::new();
        for (number, line) in (1..).zip(self.text.lines()) {
            if let Some(checkpoint) = checks.get(&number) {
                let (time, event) = split_word(line);
                text += &format!("{time} {checkpoint}\n");
                // That is the one which a file with none is given.
                if event.eq_ignore_ascii_case("end") {
                    text.extend([line, "\n"]);
                }
            } else if program_line == Some(number) {
                text += &format!("{PROGRAM} {program}\n");
            } else if program_line.is_none() && machine_line == Some(number) {
                text += &format!("{line}\n{PROGRAM} {program}\n");
            } else if !is_row(line) {
                text.extend([line, "\n"]);
            }
        }
        text.replace('\n', self.line_end)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = format!("{}.{:09}", self.delay.as_secs(), self.delay.subsec_nanos());
        let seconds = seconds.trim_end_matches('0').trim_end_matches('.');
        write!(out, "+{seconds} {}", self.event)
    }
}

impl fmt::Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Input(input) => write!(out, "{input}"),
            Self::Queued(input) => write!(out, "queued {input}"),
            Self::Recall(kept) => {
                let values = serde_json::to_string(kept).expect("they are plain data");
                write!(out, "recall {values}")
            }
            Self::Prompt => write!(out, "prompt"),
            Self::Restart => write!(out, "restart"),
            Self::Rewind(mark) => write!(out, "rewind {mark}"),
            Self::Restore(name) => write!(out, "restore {name}"),
            Self::End => write!(out, "end"),
            Self::Mark(mark) => write!(out, "mark {mark}"),
            Self::Check(checkpoint) => write!(out, "{checkpoint}"),
        }
    }
}

impl fmt::Display for Checkpoint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "check {:08x} {:08x}", self.ram, self.screen)?;
        (self.changed_rows.iter()).try_for_each(|(number, row)| write!(out, "\n{number:4}|{row}"))
    }
}
