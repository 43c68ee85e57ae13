//! Gathers the bytes that a text gives, and what is wrong with it.

use crate::formats::diagnostic::Diagnostic;
use recomp81_engine::ADDRESSES;
use std::ops::Range;

const LONG_BRANCH: u8 = 0xC0;
const SHORT_BRANCH: u8 = 0x30;

pub struct Memory {
    /// Each byte, and where in the text it is given.
    cells: Vec<Option<(u8, usize)>>,
    line_ends: Vec<usize>,
    /// The line of the last error, so that a slip in an address is reported once.
    faulty_line: Option<usize>,
    /// The address at which the text says to start, and where it says so.
    start: Option<(usize, Range<usize>)>,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

impl Memory {
    pub fn new(text: &str) -> Self {
        Self {
            cells: Vec::new(),
            line_ends: text.match_indices('\n').map(|(at, _)| at).collect(),
            faulty_line: None,
            start: None,
            errors: Vec::new(),
            warnings: Vec::new(),
        }
    }

    fn line(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    pub fn put(&mut self, start: usize, bytes: &[u8], span: Range<usize>) {
        for (address, &byte) in (start..).zip(bytes) {
            if address >= ADDRESSES {
                return self.refuse("this runs past the end of memory".into(), span);
            }
            if address >= self.cells.len() {
                self.cells.resize(address + 1, None);
            }
            if let Some((_, earlier)) = self.cells[address].replace((byte, span.start)) {
                let line = self.line(earlier);
                let cause = format!("this overlaps line {line}, which also fills ${address:04X}");
                return self.refuse(cause, span);
            }
        }
    }

    fn refuse(&mut self, cause: String, span: Range<usize>) {
        let line = self.line(span.start);
        if self.faulty_line.replace(line) != Some(line) {
            self.errors.push(Diagnostic::new(cause, span));
        }
    }

    pub fn is_filled(&self, address: usize) -> bool {
        self.cells.get(address).is_some_and(Option::is_some)
    }

    pub fn start_at(&mut self, address: usize, span: Range<usize>) {
        self.start = Some((address, span));
    }

    /// Sees to it that an Elf, which starts at 0, runs the program.
    pub fn finish(&mut self) {
        match self.start.take() {
            Some((address @ 1.., span)) => self.branch_to(address, span),
            _ => self.check_start(),
        }
    }

    fn branch_to(&mut self, address: usize, span: Range<usize>) {
        let Ok([high, low]) = u16::try_from(address).map(u16::to_be_bytes) else {
            return self.refuse("this start address is past the end of memory".into(), span);
        };
        let branch = [LONG_BRANCH, high, low];
        let image = self.image();
        if image.starts_with(&branch) || (high == 0 && image.starts_with(&[SHORT_BRANCH, low])) {
            return;
        }
        let cause = format!("the program starts at ${address:04X}, but the Elf starts at 0");
        if address >= branch.len() && self.cells.iter().take(branch.len()).all(Option::is_none) {
            self.put(0, &branch, span.clone());
            let cause = format!("{cause}, so a long branch is put there");
            self.warnings.push(Diagnostic::new(cause, span));
        } else {
            let error = Diagnostic::new(
                format!("{cause}, where there is no room for a branch"),
                span,
            );
            self.errors
                .push(error.help("to start at 0, remove this start address"));
        }
    }

    fn check_start(&mut self) {
        let mut cells = self.cells.iter().enumerate();
        let first = cells.find_map(|(address, cell)| Some((address, (*cell)?.1)));
        if let Some((address @ 1.., at)) = first {
            let cause = format!("the program begins at ${address:04X}, but the Elf starts at 0");
            let warning = Diagnostic::new(cause, at..at);
            self.warnings.push(warning.help("put a long branch at 0"));
        }
    }

    /// Gaps are zeros.
    pub fn image(&self) -> Vec<u8> {
        let byte = |cell: &Option<(u8, usize)>| cell.map_or(0, |(byte, _)| byte);
        self.cells.iter().map(byte).collect()
    }
}
