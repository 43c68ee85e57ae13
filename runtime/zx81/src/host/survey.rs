//! Notes what a run reaches for, from which a host can tell what hardware the program expects.

use crate::zxpand::DataFile;
use recomp81_basic::code::NEWLINE;
use recomp81_basic::system::{D_FILE, VARS};
use recomp81_sinclair::{ABOVE_32K, COLUMNS, Memory, QUICKSILVA_SOUND, ROWS, Watcher};
use std::collections::{BTreeMap, BTreeSet};

/// The spare system variable that a Maplin speech board watches.
pub const MAPLIN_SPEECH: u16 = 16417;
/// Places in ordinary RAM where only the values show that a board is meant.
const BOARDS_IN_RAM: [u16; 2] = [MAPLIN_SPEECH, *QUICKSILVA_SOUND.end()];

const MOST_TOUCHES: usize = 4096;
const FULL_DISPLAY: u16 = 1 + ROWS as u16 * (COLUMNS as u16 + 1);

#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// The addresses written at which there is only an echo.
    pub echoes_written: BTreeSet<u16>,
    pub ports_written: BTreeSet<u16>,
    /// Other than the keyboard's.
    pub ports_read: BTreeSet<u16>,
    /// The values written to each place at which a board may watch the RAM.
    pub values_written: BTreeMap<u16, BTreeSet<u8>>,
    /// The addresses of a ZXpand's data files that LOAD and SAVE have named.
    pub files: BTreeSet<u16>,
    /// The first jump to what looks like code, in RAM above 32K where none can run.
    pub high_code: Option<u16>,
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
    pub fn start(&mut self, memory: &mut Memory) {
        for address in BOARDS_IN_RAM {
            memory.watch(address, 1, Watcher::Host);
        }
        self.0 = Some(Box::default());
    }

    pub fn take(&mut self) -> Survey {
        *self.0.take().unwrap_or_default()
    }

    #[inline]
    pub fn write(&mut self, memory: &Memory, address: u16, value: u8) {
        if let Some(survey) = &mut self.0 {
            survey.write(memory, address, value);
        }
    }

    /// A USR.
    pub fn call(&mut self, memory: &Memory, address: u16) {
        if let Some(survey) = &mut self.0 {
            survey.calls_above_32k |= address >= memory.end_of_code();
        }
    }

    /// A jump to where the display takes the instructions.
    pub fn jump(&mut self, memory: &Memory, address: u16) {
        // A row of the display has only codes with this bit clear, up to its NEWLINE.
        const BIT_6: u8 = 0x40;
        const GLANCE: u16 = 24;
        if let Some(survey) = &mut self.0
            && ABOVE_32K.contains(&address)
            && memory.fold(address) == address
        {
            let mut bytes = memory.between(address, address + GLANCE).iter();
            if bytes
                .find(|&byte| byte & BIT_6 != 0)
                .is_some_and(|&byte| byte != NEWLINE)
            {
                survey.high_code.get_or_insert(address);
            }
        }
    }

    /// A LOAD or a SAVE of this name.
    pub fn file(&mut self, name: &[u8]) {
        if let Some(survey) = &mut self.0 {
            survey
                .files
                .extend(DataFile::parse(name).map(|file| file.address));
        }
    }

    #[inline]
    pub fn output(&mut self, port: u16) {
        if let Some(survey) = &mut self.0 {
            survey.ports_written.insert(port);
        }
    }

    #[inline]
    pub fn input(&mut self, port: u16) {
        if let Some(survey) = self.0.as_mut().filter(|_| port & 1 != 0) {
            survey.ports_read.insert(port);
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
    /// Adds all but the touches and the calls above 32K, which have meaning only within one run.
    pub fn merge(&mut self, other: Self) {
        self.echoes_written.extend(other.echoes_written);
        self.ports_written.extend(other.ports_written);
        self.ports_read.extend(other.ports_read);
        self.files.extend(other.files);
        self.high_code = self.high_code.or(other.high_code);
        for (address, values) in other.values_written {
            self.values_written
                .entry(address)
                .or_default()
                .extend(values);
        }
    }

    #[cold]
    fn write(&mut self, memory: &Memory, address: u16, value: u8) {
        if memory.fold(address) != address {
            self.echoes_written.insert(address);
        }
        if BOARDS_IN_RAM.contains(&address) {
            self.values_written
                .entry(address)
                .or_default()
                .insert(value);
        }
    }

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
            code: memory.byte_at(address),
        });
    }
}
