//! Notes what a run reaches for, from which a host can tell what hardware the program expects.

use recomp81_basic::code::NEWLINE;
use recomp81_basic::system::{D_FILE, VARS};
use recomp81_sinclair::{COLUMNS, END_OF_CODE, Memory, ROWS};
use std::collections::BTreeSet;

const MOST_TOUCHES: usize = 4096;
const FULL_DISPLAY: u16 = 1 + ROWS as u16 * (COLUMNS as u16 + 1);

#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// The addresses written at which there is only an echo.
    pub echoes_written: BTreeSet<u16>,
    pub ports_written: BTreeSet<u16>,
    /// Whether a USR has gone where no code can run.
    pub calls_above_32k: bool,
    /// The first PEEKs and POKEs within reach of a full display file.
    pub touches: Vec<Touch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    pub is_poke: bool,
    /// The row and the column, unless the display file ends sooner.
    pub cell: Option<(usize, usize)>,
    /// What was there.
    pub code: u8,
}

/// Takes a survey, once it has been started.
#[derive(Default)]
pub struct Surveyor(Option<Box<Survey>>);

impl Surveyor {
    pub fn start(&mut self) {
        self.0 = Some(Box::default());
    }

    pub fn take(&mut self) -> Survey {
        *self.0.take().unwrap_or_default()
    }

    pub fn echo(&mut self, address: u16) {
        if let Some(survey) = &mut self.0 {
            survey.echoes_written.insert(address);
        }
    }

    pub fn call(&mut self, address: u16) {
        if let Some(survey) = &mut self.0 {
            survey.calls_above_32k |= address >= END_OF_CODE;
        }
    }

    #[inline]
    pub fn port(&mut self, port: u16) {
        if let Some(survey) = &mut self.0 {
            survey.ports_written.insert(port);
        }
    }

    /// A PEEK or a POKE.
    #[inline(always)]
    pub fn touch(&mut self, memory: &Memory, address: u16, is_poke: bool) {
        if let Some(survey) = &mut self.0 {
            survey.touch(memory, address, is_poke);
        }
    }
}

impl Survey {
    #[cold]
    fn touch(&mut self, memory: &Memory, address: u16, is_poke: bool) {
        let start = memory.word(D_FILE);
        if address.wrapping_sub(start) >= FULL_DISPLAY || self.touches.len() == MOST_TOUCHES {
            return;
        }
        let before = memory.between(start.saturating_add(1), address);
        let rows = before.split(|&code| code == NEWLINE).map(<[u8]>::len);
        let is_inside = address < memory.word(VARS);
        self.touches.push(Touch {
            is_poke,
            cell: rows.enumerate().last().filter(|_| is_inside),
            code: memory.byte(memory.fold(address)),
        });
    }
}
