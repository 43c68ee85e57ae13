//! Puts code on a tape, such that LOAD alone brings it to its address on a real machine.

use crate::formats::image;
use recomp81_basic::code::REM;
use recomp81_basic::system::{PROGRAM, VERSN};
use recomp81_basic::tape::{LINE_HEADER, Line, Tape};
use recomp81_zx81::{Ram, Start};

/// From the start of a REM line to its text.
const REMARK_HEADER: usize = LINE_HEADER + 1;

/// A tape that is being given code: first in lines, and then at addresses, each in rising order.
pub struct Placer {
    tape: Tape,
    /// A listing's author has not chosen where its bytes are, so only REMs may be written over.
    is_listing: bool,
    ram: Ram,
    /// The end of the last code that was put at an address.
    filled_to: usize,
    /// The number of the line that was added to reach an address past the program.
    added_line: Option<u16>,
}

impl Placer {
    pub fn new(tape: Tape, is_listing: bool, ram: Ram) -> Self {
        Self {
            tape,
            is_listing,
            ram,
            filled_to: 0,
            added_line: None,
        }
    }

    pub fn into_tape(self) -> Tape {
        self.tape
    }

    /// Where line `number` is or would be in the program, and the line if it is there.
    fn find(&self, number: u16) -> (usize, Option<Line<'_>>) {
        match self.tape.lines().find(|line| line.number >= number) {
            Some(line) => (line.offset, (line.number == number).then_some(line)),
            None => (self.tape.program().len(), None),
        }
    }

    pub fn address_in_line(&self, number: u16) -> u16 {
        PROGRAM.wrapping_add((self.find(number).0 + REMARK_HEADER) as u16)
    }

    /// Makes line `number` a REM of `code`.
    pub fn put_in_line(&mut self, number: u16, code: &[u8]) -> Result<(), String> {
        if !self.tape.has_program_area() {
            return Err(
                "no line can be added to this tape, whose D_FILE is not the end of its program"
                    .into(),
            );
        }
        let (offset, old) = self.find(number);
        if old.is_some_and(|old| !old.text.starts_with(&[REM])) {
            return Err(format!(
                "this code would replace line {number}, which is not a REM"
            ));
        }
        let end = offset + old.map_or(0, |old| LINE_HEADER + old.text.len());
        let line = image::stored_line(number, &[&[REM][..], code].concat());
        let tape = line.and_then(|line| image::spliced(&self.tape, offset..end, &line).ok());
        let tape = tape.filter(|tape| self.fits(tape));
        self.tape = tape.ok_or_else(|| {
            let end = usize::from(PROGRAM) + offset + REMARK_HEADER + code.len();
            format!("this code ends at address {end}, which leaves no room in RAM for the rest of the tape")
        })?;
        Ok(())
    }

    /// A listing's tape has no display file yet, and needs room for one.
    fn fits(&self, tape: &Tape) -> bool {
        let loads = |tape: &Tape| image::check_loads(tape, self.ram).is_ok();
        match self.is_listing {
            true => image::self_starting(tape, self.ram, Start::Run).is_ok_and(|tape| loads(&tape)),
            false => loads(tape),
        }
    }

    pub fn put_at(&mut self, address: u16, code: &[u8]) -> Result<(), String> {
        let (start, end) = (usize::from(address), usize::from(address) + code.len());
        if start < self.filled_to {
            return Err(format!(
                "this code overlaps other code, which ends at {}",
                self.filled_to
            ));
        }
        self.filled_to = end;
        let (program, first) = (usize::from(PROGRAM), usize::from(VERSN));
        let free = program + self.tape.program().len() + REMARK_HEADER;
        let is_in_a_remark = self.tape.lines().any(|line| {
            let text = program + line.offset + LINE_HEADER;
            line.text.starts_with(&[REM]) && text < start && end < text + line.text.len()
        });
        let is_on_the_tape = first <= start && end <= first + self.tape.bytes().len();
        if self.added_line.is_none() && (is_in_a_remark || (is_on_the_tape && !self.is_listing)) {
            let mut bytes = self.tape.bytes().to_vec();
            bytes[start - first..end - first].copy_from_slice(code);
            self.tape = Tape::from_bytes(&bytes)
                .map_err(|cause| format!("with this code the file is {cause}"))?;
            Ok(())
        } else if start >= free || self.added_line.is_some() {
            self.put_after_program(address, code)
        } else {
            Err(format!(
                "a tape cannot hold this code from {start} to {end}: it must be within one REM, or at {free} or above"
            ))
        }
    }

    /// Ends the program with a REM that is long enough to reach `address`.
    fn put_after_program(&mut self, address: u16, code: &[u8]) -> Result<(), String> {
        let highest = self.tape.lines().map(|line| line.number).max().unwrap_or(0);
        let number = *self.added_line.get_or_insert(highest + 1);
        let mut text = self
            .find(number)
            .1
            .map_or(Vec::new(), |line| line.text[1..].to_vec());
        text.pop();
        text.resize(
            address.saturating_sub(self.address_in_line(number)).into(),
            0,
        );
        self.put_in_line(number, &[&text, code].concat())
    }
}
