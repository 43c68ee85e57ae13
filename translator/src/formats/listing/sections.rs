//! A tape as the sections that a listing names, from which it can be put together again.

use crate::formats::image::{self, COLUMNS, END_OF_VARIABLES, ROWS, SPARE_BYTE};
use recomp81_basic::code::{NEWLINE, SPACE};
use recomp81_basic::system::*;
use recomp81_basic::tape::{self, Tape};

/// The name, address and size of each system variable that a tape holds. Each reaches up to the next.
pub fn system_variables() -> impl Iterator<Item = (&'static str, u16, usize)> {
    let held = VARIABLES.iter().filter(|&&(_, address)| address >= VERSN);
    let mut held = Vec::from_iter(held.copied().chain([("SPARE", SPARE_BYTE)]));
    held.sort_by_key(|&(_, address)| address);
    let ends = Vec::from_iter(
        held[1..]
            .iter()
            .map(|&(_, address)| address)
            .chain([PROGRAM]),
    );
    let sized =
        |((name, address), end): ((_, u16), u16)| (name, address, usize::from(end - address));
    held.into_iter().zip(ends).map(sized)
}

/// Where a tape holds a system variable.
pub fn offset(address: u16) -> usize {
    usize::from(address - VERSN)
}

pub enum Value {
    Bytes(Vec<u8>),
    /// An address this far into the display file, wherever that comes to lie.
    InDisplay(u16),
}

pub enum Screen {
    Rows(Vec<Vec<u8>>),
    Bytes(Vec<u8>),
}

pub struct Sections {
    pub program: Vec<u8>,
    pub screen: Screen,
    /// Whether rows are as long as they are given, and not filled out with spaces.
    pub is_collapsed: bool,
    pub variables: Vec<u8>,
    pub has_end_marker: bool,
    pub start: Option<u16>,
    /// The system variables that differ from what the other sections imply.
    pub system: Vec<(u16, Value)>,
}

impl Sections {
    pub fn of_program(program: Vec<u8>) -> Self {
        Self {
            program,
            screen: Screen::Rows(Vec::new()),
            is_collapsed: false,
            variables: Vec::new(),
            has_end_marker: true,
            start: None,
            system: Vec::new(),
        }
    }

    /// The sections whose [`bytes`](Self::bytes) are those of `tape`.
    pub fn of_tape(tape: &Tape) -> Self {
        let mut sections = Self::of_program(tape.program().to_vec());
        let rest = tape.bytes().get(offset(PROGRAM) + sections.program.len()..);
        let rest = rest.unwrap_or_default();
        let display_start = usize::from(PROGRAM) + sections.program.len();
        let length = usize::from(tape.word(VARS)).saturating_sub(display_start);
        let (display, rest) = rest.split_at(length.min(rest.len()));
        sections.take_display(display);
        let variables = rest.strip_suffix(&[END_OF_VARIABLES]);
        sections.has_end_marker = variables.is_some();
        sections.variables = variables.unwrap_or(rest).to_vec();
        let next = usize::from(tape.word(NXTLIN)).checked_sub(PROGRAM.into());
        let start = tape.lines().find(|line| Some(line.offset) == next);
        sections.start = start.map(|line| line.number);
        let (actual, implied) = (tape.system_variables(), sections.bytes());
        for (_, address, size) in system_variables() {
            let [actual, implied] = [&actual, &implied].map(|all| &all[offset(address)..][..size]);
            let in_display = usize::from(tape.word(address)).checked_sub(display_start);
            let value = match in_display.filter(|_| [DF_CC, NXTLIN].contains(&address)) {
                Some(distance) => Value::InDisplay(distance as u16),
                None => Value::Bytes(actual.to_vec()),
            };
            sections
                .system
                .extend((actual != implied).then_some((address, value)));
        }
        sections
    }

    /// Takes the shortest description that gives `display` back.
    fn take_display(&mut self, display: &[u8]) {
        let rows = Vec::from_iter(display.split(|&code| code == NEWLINE).skip(1).take(ROWS));
        let is_full = rows.iter().all(|row| row.len() == COLUMNS);
        let mut rows = Vec::from_iter(rows.into_iter().map(|row| {
            let spaces = row
                .iter()
                .rev()
                .take_while(|&&code| is_full && code == SPACE);
            row[..(row.len() - spaces.count()).min(COLUMNS)].to_vec()
        }));
        while rows.len() > usize::from(is_full) && rows.last().is_some_and(Vec::is_empty) {
            rows.pop();
        }
        self.is_collapsed = !is_full && !rows.is_empty();
        self.screen = Screen::Rows(rows);
        if self.display() != display {
            (self.screen, self.is_collapsed) = (Screen::Bytes(display.to_vec()), false);
        }
    }

    fn display(&self) -> Vec<u8> {
        let rows = match &self.screen {
            Screen::Bytes(bytes) => return bytes.clone(),
            Screen::Rows(rows) => rows,
        };
        let mut display = vec![NEWLINE];
        for row in 0..ROWS {
            let full = display.len() + COLUMNS;
            display.extend(rows.get(row).into_iter().flatten());
            if !self.is_collapsed && !rows.is_empty() {
                display.resize(full, SPACE);
            }
            display.push(NEWLINE);
        }
        display
    }

    /// The image that SAVE would write. Its pointers are wrong if it passes the top of memory.
    pub fn bytes(&self) -> Vec<u8> {
        let blank = image::of_program(&[]).expect("an empty program fits");
        let mut bytes = blank.bytes()[..offset(PROGRAM)].to_vec();
        let mut append = |part: &[u8]| {
            bytes.extend(part);
            VERSN.wrapping_add(bytes.len() as u16)
        };
        let display = append(&self.program);
        let variables = append(&self.display());
        append(&self.variables);
        let end = append(&[END_OF_VARIABLES][..usize::from(self.has_end_marker)]);
        let first = self
            .start
            .and_then(|start| tape::lines(&self.program).find(|line| line.number >= start));
        let next = first.map_or(display, |line| PROGRAM.wrapping_add(line.offset as u16));
        let mut set =
            |address, value: &[u8]| bytes[offset(address)..][..value.len()].copy_from_slice(value);
        let print_position = display.wrapping_add(1);
        let pointers = [D_FILE, DF_CC, VARS, NXTLIN, E_LINE, STKBOT, STKEND];
        for (address, value) in
            pointers
                .into_iter()
                .zip([display, print_position, variables, next, end, end, end])
        {
            set(address, &value.to_le_bytes());
        }
        for (address, value) in &self.system {
            match value {
                Value::Bytes(value) => set(*address, value),
                Value::InDisplay(distance) => {
                    set(*address, &display.wrapping_add(*distance).to_le_bytes())
                }
            }
        }
        bytes
    }
}
