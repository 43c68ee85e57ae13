//! Lays out the memory that SAVE would write.

use recomp81_basic::code::{NEWLINE, SPACE};
use recomp81_basic::system::*;
use recomp81_basic::tape::{self, Tape};
use recomp81_zx81::{LoadError, Ram, Setup, Start, Zx81};
use std::ops::Range;

pub const TOO_BIG: &str = "the program is too big for a ZX81's memory";
pub const ROWS: usize = recomp81_zx81::ROWS as usize;
pub const COLUMNS: usize = recomp81_zx81::COLUMNS as usize;
pub const END_OF_VARIABLES: u8 = 128;
/// The byte after MEM, which the ROM does not use.
pub const SPARE_BYTE: u16 = MEM + 2;
/// CDFLAG in SLOW mode.
pub const SLOW_MODE: u8 = 0x40;

/// The program and what follows it would pass the top of the address space.
#[derive(Debug)]
pub struct TooBig;

/// The tape of a program that has just been typed in. Its display file is collapsed, so that it
/// loads in as little RAM as it can; the command that starts it makes one that suits the RAM.
pub fn of_program(program: &[u8]) -> Result<Tape, TooBig> {
    let mut image = SavedMemory(vec![0; usize::from(PROGRAM - VERSN)]);
    image.set(MEM, &MEMBOT.to_le_bytes());
    image.set(DF_SZ, &[2]);
    image.set(LAST_K, &[255, 255]); // No key is down.
    image.set(MARGIN, &[55]); // A 50 Hz picture.
    image.set(FRAMES, &[255, 255]);
    image.set(PR_CC, &[0xBC]); // The start of PRBUFF.
    image.set(CDFLAG, &[SLOW_MODE]);
    image.set(PRBUFF + COLUMNS as u16, &[NEWLINE]);
    image.finish(program, 0, &[], program.len())
}

/// `tape` as it would be if it had been saved just as `start` was typed on a machine with `ram`.
pub fn self_starting(tape: &Tape, ram: Ram, start: Start) -> Result<Tape, TooBig> {
    let (first, variables) = match start {
        Start::Run => (0, &[][..]),
        Start::Line(number) => (number, tape.variables()),
    };
    let program = tape.program();
    let next_line = tape::lines(program).find(|line| line.number >= first);
    let next_line = next_line.map_or(program.len(), |line| line.offset);
    let row_length = if ram >= Ram::K16 { COLUMNS } else { 0 };
    SavedMemory(tape.system_variables()).finish(program, row_length, variables, next_line)
}

/// `tape` with `lines` in the place of the bytes `old` of its program, and all after them moved.
pub fn spliced(tape: &Tape, old: Range<usize>, lines: &[u8]) -> Result<Tape, TooBig> {
    let [start, end] = [old.start, old.end].map(|offset| usize::from(PROGRAM - VERSN) + offset);
    let mut image = SavedMemory([&tape.bytes()[..start], lines].concat());
    image.append(&tape.bytes()[end..])?;
    for pointer in [D_FILE, DF_CC, VARS, E_LINE, STKBOT, STKEND, NXTLIN] {
        let address = usize::from(tape.word(pointer));
        if address >= usize::from(VERSN) + end {
            image.set(
                pointer,
                &((address - old.len() + lines.len()) as u16).to_le_bytes(),
            );
        }
    }
    Tape::from_bytes(&image.0).map_err(|_| TooBig)
}

/// Line `number` as the machine stores it, unless it is longer than all of memory.
pub fn stored_line(number: u16, text: &[u8]) -> Option<Vec<u8>> {
    let length = u16::try_from(text.len() + 1).ok()?.to_le_bytes();
    Some([&number.to_be_bytes(), &length, text, &[NEWLINE]].concat())
}

/// Fails unless a ZX81 with `ram` can load `tape`.
pub fn check_loads(tape: &Tape, ram: Ram) -> Result<(), LoadError> {
    let setup = Setup {
        ram,
        ..Setup::default()
    };
    Zx81::load(tape, setup, None).map(drop)
}

/// Memory from VERSN on.
struct SavedMemory(Vec<u8>);

impl SavedMemory {
    fn set(&mut self, address: u16, bytes: &[u8]) {
        self.0[usize::from(address - VERSN)..][..bytes.len()].copy_from_slice(bytes);
    }

    /// Adds `bytes`, and returns the address after them.
    fn append(&mut self, bytes: &[u8]) -> Result<u16, TooBig> {
        self.0.extend(bytes);
        u16::try_from(usize::from(VERSN) + self.0.len()).map_err(|_| TooBig)
    }

    /// Adds all that follows the system variables, with a clear screen, and points them at it.
    fn finish(
        mut self,
        program: &[u8],
        row_length: usize,
        variables: &[u8],
        next_line: usize,
    ) -> Result<Tape, TooBig> {
        let row = [vec![SPACE; row_length], vec![NEWLINE]].concat();
        let display = self.append(program)?;
        let first_row = self.append(&[NEWLINE])?;
        let first_variable = self.append(&row.repeat(ROWS))?;
        let end = self.append(&[variables, &[END_OF_VARIABLES]].concat())?;
        for (variable, value) in [
            (D_FILE, display),
            (DF_CC, first_row),
            (VARS, first_variable),
            (E_LINE, end),
            (STKBOT, end),
            (STKEND, end),
            (NXTLIN, PROGRAM + next_line as u16),
        ] {
            self.set(variable, &value.to_le_bytes());
        }
        self.set(COORDS, &[0, 0]);
        self.set(S_POSN, &[COLUMNS as u8 + 1, ROWS as u8]);
        Ok(Tape::from_bytes(&self.0).expect("the pointers have just been set"))
    }
}
