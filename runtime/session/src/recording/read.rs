//! Reads a recording's text, as far as that is the same for every machine.

use super::checkpoint::{Checkpoint, MOST_ROWS, WIDEST_ROW};
use super::{Data, Entry, Event, Flaw, Numbered, Recording};
use super::{LARGEST_RECORDING, LONGEST, SIGNATURE, VERSION};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use std::iter::Peekable;
use std::time::Duration;

impl Recording {
    /// The header and the inputs are checked when a machine is loaded with it.
    pub fn read(text: &str) -> Result<Self, Flaw> {
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines = (1..).zip(text.lines().map(trim));
        let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let mut reader = Reader {
            lines: lines.peekable(),
            line: 1,
        };
        let parts = reader.file();
        let (header, entries, data) = parts.map_err(|cause| Flaw::new(reader.line, cause))?;
        Ok(Self {
            text,
            line_end,
            header,
            entries,
            data,
        })
    }
}

type Parts = (Vec<Numbered<(String, String)>>, Vec<Numbered<Entry>>, Data);

struct Reader<Lines: Iterator> {
    /// Those that are neither blank nor comments.
    lines: Peekable<Lines>,
    /// The number of the last that was taken.
    line: usize,
}

impl<'a, Lines: Iterator<Item = (usize, &'a str)>> Reader<Lines> {
    fn next_if(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<&'a str> {
        let text;
        (self.line, text) = self.lines.next_if(|(_, line)| is_wanted(line))?;
        Some(text)
    }

    fn file(&mut self) -> Result<Parts, String> {
        self.signature()?;
        Ok((self.header(), self.entries()?, self.data()?))
    }

    fn signature(&mut self) -> Result<(), String> {
        let (word, version) = split_word(self.next_if(|_| true).unwrap_or_default());
        match version.parse::<u32>() {
            Ok(VERSION) if word.eq_ignore_ascii_case(SIGNATURE) => Ok(()),
            Ok(version) if word.eq_ignore_ascii_case(SIGNATURE) && version > VERSION => Err(
                format!("it is in version {version} of the format, which needs a newer recomp81"),
            ),
            _ => Err(format!(
                "it is not a recording, which starts with `{SIGNATURE} {VERSION}`"
            )),
        }
    }

    fn header(&mut self) -> Vec<Numbered<(String, String)>> {
        let mut header = Vec::new();
        while let Some(text) = self.next_if(|line| line.starts_with(char::is_alphabetic)) {
            let (line, (key, value)) = (self.line, split_word(text));
            let item = (key.to_ascii_lowercase(), value.into());
            header.push(Numbered { line, item });
        }
        header
    }

    fn entries(&mut self) -> Result<Vec<Numbered<Entry>>, String> {
        let (mut entries, mut length, mut least) = (Vec::new(), Duration::ZERO, Duration::ZERO);
        loop {
            let cut_short = "the recording is cut short: its last event must be `end`";
            let (time, text) = split_word(self.next_if(|_| true).ok_or(cut_short)?);
            let (line, delay) = (self.line, delay(time)?);
            if length.saturating_add(delay) > LONGEST {
                let hours = LONGEST.as_secs() / 3600;
                return Err(format!("a recording may last at most {hours} hours"));
            }
            if delay < least {
                return Err("it comes sooner than the `check` or `mark` above; move that".into());
            }
            let event = self.event(text)?;
            least = delay;
            if !event.is_passive() {
                (length, least) = (length + delay, Duration::ZERO);
            }
            let is_last = matches!(event, Event::End);
            let is_check = |own: &Numbered<Entry>| matches!(own.item.event, Event::Check(_));
            // With no checkpoint it would pass for any program.
            if is_last && !entries.iter().any(is_check) {
                let event = Event::Check(self.checkpoint("")?);
                let item = Entry { delay, event };
                entries.push(Numbered { line, item });
            }
            let item = Entry { delay, event };
            entries.push(Numbered { line, item });
            if is_last {
                return Ok(entries);
            }
        }
    }

    fn event(&mut self, text: &str) -> Result<Event, String> {
        let (word, rest) = split_word(text);
        let word = word.to_ascii_lowercase();
        let number = || (rest.parse()).map_err(|_| format!("`{word}` takes the number of a mark"));
        Ok(match &*word {
            "" => return Err("there is no event after the time".into()),
            "prompt" | "restart" | "end" if !rest.is_empty() => {
                return Err(format!("nothing may follow `{word}`"));
            }
            "prompt" => Event::Prompt,
            "restart" => Event::Restart,
            "end" => Event::End,
            "mark" => Event::Mark(number()?),
            "rewind" => Event::Rewind(number()?),
            "restore" => Event::Restore(rest.into()),
            "check" => Event::Check(self.checkpoint(rest)?),
            "recall" => Event::Recall(serde_json::from_str(rest).map_err(
                |_| r#"`recall` takes names and values, as in {"values":{"BEST":120}}"#,
            )?),
            "queued" => Event::Queued(rest.into()),
            _ => Event::Input(text.into()),
        })
    }

    fn checkpoint(&mut self, sums: &str) -> Result<Checkpoint, String> {
        // A person asks for a new one by the word alone.
        let (ram, screen) = split_word(if sums.is_empty() { "0 0" } else { sums });
        let [Ok(ram), Ok(screen)] = [ram, screen].map(|sum| u32::from_str_radix(sum, 16)) else {
            return Err("`check` takes two checksums in hex, or nothing".into());
        };
        let mut changed_rows = Vec::new();
        while let Some((number, row)) = self.next_if(is_row).and_then(|line| line.split_once('|')) {
            let number = number.trim().parse().ok();
            let number = number.filter(|&number| number < MOST_ROWS);
            let number = number.ok_or(format!("a row's number must be under {MOST_ROWS}"))?;
            if row.chars().count() > WIDEST_ROW {
                return Err(format!("a row has at most {WIDEST_ROW} characters"));
            }
            changed_rows.push((number, row.into()));
        }
        Ok(Checkpoint {
            ram,
            screen,
            changed_rows,
        })
    }

    fn data(&mut self) -> Result<Data, String> {
        let (mut data, mut room) = (Data::new(), LARGEST_RECORDING);
        while let Some(text) = self.next_if(|_| true) {
            let (first_line, ("data", name)) = (self.line, split_word(text)) else {
                return Err("only `data` may follow the `end`".into());
            };
            let mut packed = Vec::new();
            while let Some(digits) = self.next_if(|line| split_word(line).0 != "data") {
                packed.extend(hex::decode(digits).map_err(|_| "expected pairs of hex digits")?);
            }
            self.line = first_line;
            let bytes = decompress_to_vec_zlib_with_limit(&packed, room);
            let bytes = bytes.map_err(|error| match error.status {
                TINFLStatus::HasMoreOutput => {
                    format!("the data unpacks to over {LARGEST_RECORDING} bytes")
                }
                _ => "this data is damaged".into(),
            })?;
            room -= bytes.len();
            if data.insert(name.into(), bytes.into()).is_some() {
                return Err(format!("there is already `data` called {name:?}"));
            }
        }
        Ok(data)
    }
}

fn delay(word: &str) -> Result<Duration, String> {
    let seconds = word.strip_prefix('+').ok_or_else(|| {
        format!(
            "expected an event, which starts with its time as in `+0.5`, and found {:?}",
            shortened(word)
        )
    })?;
    decimal(seconds).ok_or_else(|| format!("{:?} is not a number of seconds", shortened(seconds)))
}

/// Exact to the nanosecond. Going by way of `f64` would also put 10 KB of tables into a web page.
fn decimal(seconds: &str) -> Option<Duration> {
    let (whole, fraction) = seconds.split_once('.').unwrap_or((seconds, ""));
    let digits = [whole, fraction].concat();
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let whole = format!("0{whole}").parse().unwrap_or(u64::MAX);
    Some(Duration::new(
        whole,
        format!("{fraction:0<9.9}").parse().ok()?,
    ))
}

/// Whether it is a row of a checkpoint's screen.
pub fn is_row(line: &str) -> bool {
    let number = trim(line).split_once('|').map(|(number, _)| number.trim());
    number.is_some_and(|number| number.parse::<usize>().is_ok())
}

/// Enough of it for a message.
pub fn shortened(word: &str) -> String {
    word.chars().take(40).collect()
}

pub fn split_word(line: &str) -> (&str, &str) {
    let line = trim(line);
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}

/// Old editors end a file with Ctrl+Z, and the joining of files leaves byte order marks.
fn trim(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || "\0\x1A\u{FEFF}".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_delay_is_a_decimal() {
        for (text, seconds, nanoseconds) in [
            ("+2", 2, 0),
            ("+2.", 2, 0),
            ("+.5", 0, 500_000_000),
            ("+1.1688197", 1, 168_819_700),
            ("+0.0000000019", 0, 1),
            ("+99999999999999999999999", u64::MAX, 0),
        ] {
            assert_eq!(delay(text), Ok(Duration::new(seconds, nanoseconds)));
        }
        for text in ["2", "+", "+.", "+-1", "++1", "+1.+2", "+1.2.3", "+½"] {
            assert!(delay(text).is_err(), "{text}");
        }
    }
}
