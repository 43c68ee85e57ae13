//! Notes what a run reaches for, from which a host can tell what hardware the program expects.

use crate::display::{COLUMNS, ROWS};
use crate::hardware::END_OF_CODE;
use crate::machine::Zx81;
use recomp81_basic::code::NEWLINE;
use recomp81_basic::system::{D_FILE, VARS};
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

impl Zx81 {
    pub fn start_survey(&mut self) {
        self.survey = Some(Box::default());
    }

    pub fn take_survey(&mut self) -> Survey {
        *self.survey.take().unwrap_or_default()
    }

    #[cold]
    pub(crate) fn survey_echo(&mut self, address: u16) {
        if let Some(survey) = &mut self.survey {
            survey.echoes_written.insert(address);
        }
    }

    pub(crate) fn survey_call(&mut self, address: u16) {
        if let Some(survey) = &mut self.survey {
            survey.calls_above_32k |= address >= END_OF_CODE;
        }
    }

    #[inline]
    pub(crate) fn survey_port(&mut self, port: u16) {
        if let Some(survey) = &mut self.survey {
            survey.ports_written.insert(port);
        }
    }

    #[cold]
    pub(crate) fn survey_touch(&mut self, address: u16, is_poke: bool) {
        let start = self.memory.word(D_FILE);
        let survey = self.survey.as_mut().filter(|survey| {
            address.wrapping_sub(start) < FULL_DISPLAY && survey.touches.len() < MOST_TOUCHES
        });
        let Some(survey) = survey else {
            return;
        };
        let before = self.memory.between(start.saturating_add(1), address);
        let rows = before.split(|&code| code == NEWLINE).map(<[u8]>::len);
        let is_inside = address < self.memory.word(VARS);
        survey.touches.push(Touch {
            is_poke,
            cell: rows.enumerate().last().filter(|_| is_inside),
            code: self.memory.byte(self.memory.fold(address)),
        });
    }
}
