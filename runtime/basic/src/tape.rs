//! A saved program: the image of memory from VERSN up to E_LINE, as a .p file holds it.

use crate::code::NEWLINE;
use crate::syntax::{self, Literals, Statement};
use crate::system::{D_FILE, E_LINE, NXTLIN, PROGRAM, RAM, VARS, VERSN};

/// A line's number and length come before its text.
pub const LINE_HEADER: usize = 4;
/// The most characters that SAVE takes for a name.
pub const LONGEST_NAME: usize = 127;
/// Whatever follows the program starts with two bytes that make a number at least this big.
const END_OF_PROGRAM: u16 = 16384;

/// An image that LOAD would take. Like LOAD, it asks nothing of the lines and variables inside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tape {
    bytes: Vec<u8>,
}

/// Why some bytes are no [`Tape`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TapeError {
    #[error("not a ZX81 tape: the file is empty")]
    Empty,
    #[error(
        "too short for a ZX81 tape: it ends at byte {length}, and the system variables alone take {}",
        offset(PROGRAM)
    )]
    TooShort { length: usize },
    #[error(
        "the tape is truncated: it ends at byte {length}, in {part}, but E_LINE says that it has {expected} bytes"
    )]
    Truncated {
        length: usize,
        expected: usize,
        part: String,
    },
    #[error(
        "not a ZX81 tape: {name}, at byte {}, is {value}, which is not the address of {wanted}",
        offset(*variable)
    )]
    BadPointer {
        name: &'static str,
        variable: u16,
        value: u16,
        wanted: &'static str,
    },
}

/// Where a tape holds `address`, which is not below VERSN.
const fn offset(address: u16) -> usize {
    (address - VERSN) as usize
}

impl Tape {
    /// Reads a .p file. Bytes after E_LINE are dropped, as LOAD never reads them.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, TapeError> {
        let length = bytes.len();
        if length == 0 {
            return Err(TapeError::Empty);
        }
        if length < offset(E_LINE) + 2 {
            return Err(TapeError::TooShort { length });
        }
        let mut tape = Self {
            bytes: bytes.to_vec(),
        };
        // The dropped bytes must have no say, or the same image would be refused without them.
        let expected = offset(tape.word(E_LINE).max(E_LINE + 2));
        tape.bytes.truncate(expected);
        tape.check_pointers()?;
        if length < expected {
            let part = tape.last_part();
            return Err(TapeError::Truncated {
                length,
                expected,
                part,
            });
        }
        Ok(tape)
    }

    /// A tape has no signature, and LOAD itself trusts nothing but E_LINE. So it is known by what
    /// lets the machine go on after loading: a display file, or a first line that can make one.
    fn check_pointers(&self) -> Result<(), TapeError> {
        let bad = |name, variable, wanted| TapeError::BadPointer {
            name,
            variable,
            value: self.word(variable),
            wanted,
        };
        let (display, end) = (self.word(D_FILE), self.word(E_LINE));
        let has_version = self.byte(VERSN) == Some(0);
        let starts_soundly = self.starting_line().is_some_and(|line| {
            let parsed = syntax::line(line, Literals::Stored);
            let is_whole = parsed.error.is_none() && parsed.tree.statement != Statement::Rem;
            !parsed.calls.is_empty() || has_version && is_whole
        });
        if starts_soundly {
            return Ok(());
        }
        if end < PROGRAM {
            return Err(bad("E_LINE", E_LINE, "the end of a program"));
        }
        let has_a_sign = has_version || self.byte(display) == Some(NEWLINE);
        if !(RAM..=end).contains(&display) || !has_a_sign {
            return Err(bad("D_FILE", D_FILE, "a display file"));
        }
        Ok(())
    }

    /// Names the part of memory in which the bytes stop.
    fn last_part(&self) -> String {
        let stops_before = |address: u16| self.byte(address.saturating_sub(1)).is_none();
        if stops_before(PROGRAM) {
            "the system variables".into()
        } else if stops_before(self.word(D_FILE)) {
            match self.lines().last() {
                Some(line) => format!("line {}", line.number),
                None => "the first line".into(),
            }
        } else if stops_before(self.word(VARS)) {
            "the display file".into()
        } else {
            "the variables".into()
        }
    }

    /// The image, from VERSN up to E_LINE. A small loader may end before the program would start.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The image up to the program, with zeros for any of that which it lacks.
    pub fn system_variables(&self) -> Vec<u8> {
        Vec::from_iter((VERSN..PROGRAM).map(|address| self.byte(address).unwrap_or(0)))
    }

    /// Whether D_FILE marks the end of the program, so that lines can be added to that.
    pub fn has_program_area(&self) -> bool {
        (PROGRAM..=self.word(E_LINE)).contains(&self.word(D_FILE))
    }

    fn byte(&self, address: u16) -> Option<u8> {
        let offset = address.checked_sub(VERSN)?;
        self.bytes.get(usize::from(offset)).copied()
    }

    /// The two bytes at `address`, low byte first. A byte that the tape does not hold is 0.
    pub fn word(&self, address: u16) -> u16 {
        u16::from_le_bytes([address, address.wrapping_add(1)].map(|at| self.byte(at).unwrap_or(0)))
    }

    /// As much of the memory from `start` up to `end` as the tape holds.
    fn between(&self, start: u16, end: u16) -> &[u8] {
        let [start, end] = [start, end].map(|at| offset(at.max(VERSN)).min(self.bytes.len()));
        self.bytes.get(start..end).unwrap_or_default()
    }

    pub fn program(&self) -> &[u8] {
        self.between(PROGRAM, self.word(D_FILE))
    }

    /// The saved variables, without their end marker.
    pub fn variables(&self) -> &[u8] {
        self.between(self.word(VARS), self.word(E_LINE) - 1)
    }

    /// Whether the machine goes on to run a line once it has loaded the tape.
    pub fn starts_itself(&self) -> bool {
        self.byte(self.word(NXTLIN))
            .is_some_and(|high| u16::from_be_bytes([high, 0]) < END_OF_PROGRAM)
    }

    /// The codes from the text of that line to the end of the tape. It need not be in the program:
    /// a 1K game may keep it among the system variables.
    pub fn starting_line(&self) -> Option<&[u8]> {
        let (next, end) = (self.word(NXTLIN), self.word(E_LINE));
        let is_loaded = end >= NXTLIN + 2 && self.starts_itself();
        is_loaded.then(|| self.between(next.saturating_add(LINE_HEADER as u16), end))
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        lines(self.program())
    }
}

/// A program line as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    pub number: u16,
    /// Where its header is in the program.
    pub offset: usize,
    /// With its NEWLINE, unless the end of the program cuts it short.
    pub text: &'a [u8],
}

/// The lines of `program`, found as the machine finds them: by their lengths.
pub fn lines(program: &[u8]) -> impl Iterator<Item = Line<'_>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let offset = next;
        let (header, rest) = program[offset..].split_first_chunk::<LINE_HEADER>()?;
        let number = u16::from_be_bytes([header[0], header[1]]);
        if number >= END_OF_PROGRAM {
            return None;
        }
        let length = usize::from(u16::from_le_bytes([header[2], header[3]]));
        let text = &rest[..length.min(rest.len())];
        next += LINE_HEADER + text.len();
        Some(Line {
            number,
            offset,
            text,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::code::{CLS, GOTO, NUMBER, STOP, USR, ZERO};

    const TWO_LINES: [u8; 12] = [0, 10, 2, 0, CLS, NEWLINE, 0, 20, 2, 0, STOP, NEWLINE];
    const DISPLAY: u16 = PROGRAM + TWO_LINES.len() as u16;

    fn image(next_line: u16) -> Vec<u8> {
        let mut bytes = [
            &[0; offset(PROGRAM)][..],
            &TWO_LINES,
            &[NEWLINE; 25],
            &[128],
        ]
        .concat();
        let pointers = [
            (D_FILE, DISPLAY),
            (VARS, DISPLAY + 25),
            (E_LINE, DISPLAY + 26),
            (NXTLIN, next_line),
        ];
        for (variable, value) in pointers {
            bytes[offset(variable)..][..2].copy_from_slice(&value.to_le_bytes());
        }
        bytes
    }

    #[test]
    fn trailing_bytes_are_dropped() {
        let tape = Tape::from_bytes(&[image(DISPLAY), vec![7; 99]].concat()).unwrap();
        assert_eq!(tape.bytes(), image(DISPLAY));
        assert_eq!(tape.program(), TWO_LINES);
        assert_eq!(tape.variables(), []);
    }

    #[test]
    fn trailing_bytes_do_not_make_a_tape() {
        let mut bytes = image(DISPLAY);
        bytes[offset(VERSN)] = 52;
        bytes.copy_within(offset(E_LINE)..offset(E_LINE) + 2, offset(D_FILE));
        let error = Tape::from_bytes(&bytes).unwrap_err();
        bytes.push(NEWLINE);
        assert_eq!(Tape::from_bytes(&bytes), Err(error));
    }

    #[test]
    fn a_tape_starts_itself_if_nxtlin_is_at_a_line() {
        let starts = |at| Tape::from_bytes(&image(at)).unwrap().starts_itself();
        assert!(starts(PROGRAM + 6));
        assert!(!starts(DISPLAY) && !starts(DISPLAY + 25) && !starts(0));
    }

    #[test]
    fn every_truncation_is_refused() {
        let bytes = image(DISPLAY);
        let cause = |length| Tape::from_bytes(&bytes[..length]).unwrap_err().to_string();
        for length in 1..bytes.len() {
            assert!(cause(length).contains(&format!("ends at byte {length},")));
        }
        assert!(cause(50).contains("in the system variables"));
        assert!(cause(127).contains("in line 20"));
        assert!(cause(140).contains("in the display file"));
    }

    /// As a 1K game has it: `GOTO USR 16393` lies over VERSN, D_FILE and VARS.
    fn with_a_line_in_its_system_variables(length: usize) -> Vec<u8> {
        let mut bytes = vec![
            0x26, 0x43, 0x18, 0x40, GOTO, USR, ZERO, NUMBER, 0x8F, 0, 0x12,
        ];
        bytes.extend((VERSN + length as u16).to_le_bytes());
        bytes.resize(length, 0);
        bytes[offset(NXTLIN)..][..2].copy_from_slice(&VERSN.to_le_bytes());
        bytes
    }

    #[test]
    fn a_tape_that_starts_its_own_code_needs_no_display_file() {
        for length in [40, 900] {
            let mut bytes = with_a_line_in_its_system_variables(length);
            let tape = Tape::from_bytes(&bytes).unwrap();
            assert_eq!((tape.bytes(), tape.has_program_area()), (&bytes[..], false));
            let error = Tape::from_bytes(&bytes[..length - 1]).unwrap_err();
            assert!(matches!(error, TapeError::Truncated { .. }), "{error}");
            bytes[offset(NXTLIN)] += 1;
            let error = Tape::from_bytes(&bytes).unwrap_err();
            assert!(matches!(error, TapeError::BadPointer { .. }), "{error}");
        }
    }

    #[test]
    fn noise_is_seldom_a_tape() {
        let mut state = 81u32;
        let noise = Vec::from_iter((0..30_000).map(|_| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 24) as u8
        }));
        let files = noise.windows(20_000);
        let taken = files.filter(|file| Tape::from_bytes(file).is_ok()).count();
        assert!(taken <= 10, "{taken} of 10,000");
    }

    #[test]
    fn text_is_no_tape() {
        let error = Tape::from_bytes(b"THE QUICK BROWN FOX").unwrap_err();
        assert!(matches!(error, TapeError::BadPointer { .. }), "{error}");
    }

    #[test]
    fn a_wrong_length_stops_at_the_end_of_the_program() {
        let found: Vec<_> = lines(&[0, 0, 255, 255, CLS]).collect();
        assert_eq!(found.len(), 1);
        assert_eq!((found[0].number, found[0].text), (0, &[CLS][..]));
    }
}
