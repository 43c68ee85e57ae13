//! A line that waits for its machine code, which can read the line, change it, and move CH_ADD.

use super::program::COMMAND_LINE;
use super::remainder::Returned;
use super::{Basic, Call, Flow, InSource, Outcome, Site, Text};
use recomp81_basic::code::{IF, QUOTE};
use recomp81_basic::syntax::{self, Detour, Line, Literals, Parsed};
use recomp81_basic::system::{CH_ADD, E_LINE, STKBOT};
use recomp81_basic::tape::LINE_HEADER;
use std::rc::Rc;

/// A line whose machine code sends it back to an earlier USR would grow for ever.
const MOST_DETOURS: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct CallingLine {
    pub address: u16,
    /// Its text at the call. A game that takes all the memory writes over the line, and the
    /// statement must finish all the same, as it does from the real machine's stack.
    pub codes: Vec<u8>,
    /// Where its calls have moved CH_ADD to, counted from the start of its text.
    pub detours: Vec<Detour>,
}

/// Where the rest of a line is to be read from.
enum Reading {
    Memory(Rc<Parsed<Line>>),
    /// The part that has been read is no longer there.
    Copy(Box<Parsed<Line>>),
}

impl Basic {
    /// The line that has just stopped for its first USR.
    pub(crate) fn calling_line(&mut self) -> CallingLine {
        let address = self.running_line();
        let extent = self.parsed_line(address).extent;
        CallingLine {
            address,
            codes: self.text_of_line(address)[..extent].to_vec(),
            detours: Vec::new(),
        }
    }

    /// The line's tree, as the machine reads it on from `site`.
    pub(crate) fn tree_of(&mut self, line: &CallingLine, site: Site) -> Rc<Parsed<Line>> {
        match self.read_on(line, site) {
            Reading::Memory(parsed) => parsed,
            Reading::Copy(parsed) => parsed.into(),
        }
    }

    fn read_on(&mut self, line: &CallingLine, site: Site) -> Reading {
        if !line.detours.is_empty() {
            return Reading::Memory(self.line_with_detours(line).into());
        }
        let text = self.text_of_line(line.address);
        if !text.starts_with(&line.codes) {
            let old = syntax::line(&line.codes, Literals::Stored);
            let read = match site {
                Site::Usr(ordinal) => offset_of(ordinal, &old),
                Site::Val(_) => None,
            };
            let read = read.and_then(|offset| line.codes.get(..=offset.into()));
            if !read.is_some_and(|read| text.starts_with(read)) {
                return Reading::Copy(old.into());
            }
        }
        Reading::Memory(self.parsed_line(line.address))
    }

    fn line_with_detours(&self, line: &CallingLine) -> Parsed<Line> {
        let (codes, start) = match line.address {
            COMMAND_LINE => (self.command(), 0),
            address => (
                self.hw.memory.between(0, u16::MAX),
                address.saturating_add(LINE_HEADER as u16),
            ),
        };
        let detours = Vec::from_iter(line.detours.iter().map(|detour| Detour {
            to: start.wrapping_add(detour.to),
            ..*detour
        }));
        syntax::line_with_detours(codes, start.into(), &detours)
    }

    pub(crate) fn resume_line(&mut self, line: &mut CallingLine, returned: Returned) -> Flow {
        let (parsed, codes) = self.source_of(line, returned.point.site)?;
        self.program.running_line = line.address;
        self.pass_peeks(match returned.point.site {
            Site::Usr(ordinal) => offset_of(ordinal, &parsed).map_or(0, usize::from),
            Site::Val(_) => 0,
        });
        let source = InSource::new(&parsed, &parsed.tree, codes);
        let remainder = source.after(self, Some(returned));
        self.clear_calculator();
        match remainder {
            Ok(remainder) => remainder.execute(self),
            // A detour has led away from the call, or the line has been rewritten under one.
            Err(_) => Err(self.abandon_line()),
        }
    }

    /// The tree to go on with and the codes that it is of, which are noted for the next call.
    fn source_of(
        &mut self,
        line: &mut CallingLine,
        site: Site,
    ) -> Outcome<(Rc<Parsed<Line>>, Text)> {
        Ok(match self.read_on(line, site) {
            Reading::Memory(parsed) => {
                if line.detours.is_empty() {
                    line.codes.clear();
                    line.codes
                        .extend(&self.text_of_line(line.address)[..parsed.extent]);
                }
                let codes = Text::of_line(line.address, &parsed);
                (parsed, codes)
            }
            Reading::Copy(parsed) => (parsed.into(), self.scratch_text(&line.codes)?),
        })
    }

    /// A command is outside the RAM, so its machine code is given a copy in the workspace.
    pub(super) fn expose_command(&mut self, line: &CallingLine) {
        let (start, end) = (self.hw.memory.word(E_LINE), self.hw.memory.word(STKBOT));
        if line.address == COMMAND_LINE && start == end {
            let command = self.command().to_vec();
            if self.grow_workspace(command.len() as u16).is_ok() {
                self.hw.memory.set_bytes(start, &command);
            }
        }
    }

    /// Stacks a string that waits in `line`. The real machine points to a literal where it stands,
    /// but translated code has a copy of its own. So both engines look for it by its characters.
    pub(super) fn push_text_of(&mut self, line: &CallingLine, text: Text) -> Flow {
        let start = self.visible_text(line.address);
        let extent = start..start.saturating_add(line.codes.len() as u16);
        if text
            .address()
            .is_some_and(|address| !extent.contains(&address))
        {
            return self.push_text(text);
        }
        let quoted = [&[QUOTE], self.codes(text), &[QUOTE]].concat();
        let found = memchr::memmem::find(self.hw.memory.between(extent.start, extent.end), &quoted);
        let text = match found {
            Some(quote) => Text::in_memory(start + quote as u16 + 1, text.len() as u16),
            None => self.copy_to_scratch(text)?,
        };
        self.push_text(text)
    }

    /// Points CH_ADD just past the operand of a USR.
    pub(crate) fn point_past_usr(&mut self, address: u16, ordinal: u16, parsed: &Parsed<Line>) {
        if let Some(offset) = offset_of(ordinal, parsed) {
            let place = self.visible_text(address).wrapping_add(offset);
            self.hw.memory.set_word(CH_ADD, place);
        }
    }

    /// Has the line follow CH_ADD, if the USR that is returning has moved that.
    pub(crate) fn note_detour(&mut self, line: &mut CallingLine, ordinal: u16) {
        let Reading::Memory(parsed) = self.read_on(line, Site::Usr(ordinal)) else {
            return;
        };
        let to = (self.hw.memory.word(CH_ADD)).wrapping_sub(self.visible_text(line.address));
        let has_moved = offset_of(ordinal, &parsed).is_some_and(|expected| expected != to);
        if has_moved && line.detours.len() < MOST_DETOURS {
            line.detours.push(Detour { call: ordinal, to });
        }
    }

    /// A statement's reading time is charged as it starts, even for what its machine code will read.
    pub(crate) fn has_paid_to_read(&mut self, address: u16) -> bool {
        let site = self.calls().last().and_then(Call::site_in_line);
        let Some((line, ordinal)) = site.map(|(line, ordinal)| (line.address, ordinal)) else {
            return false;
        };
        let parsed = self.parsed_line(line);
        let offset = usize::from(address.wrapping_sub(self.visible_text(line)));
        let site = parsed.calls.get(usize::from(ordinal));
        site.is_some_and(|site| {
            site.keyword != IF && (site.offset..parsed.extent).contains(&offset)
        })
    }

    /// Where machine code finds the text of the line at `address`.
    pub(super) fn visible_text(&self, address: u16) -> u16 {
        match address {
            COMMAND_LINE => self.hw.memory.word(E_LINE),
            _ => address.wrapping_add(LINE_HEADER as u16),
        }
    }
}

/// How far into its line's text the machine has read at a USR.
fn offset_of(ordinal: u16, parsed: &Parsed<Line>) -> Option<u16> {
    let site = parsed.calls.get(usize::from(ordinal))?;
    Some(site.offset.wrapping_sub(parsed.span.start) as u16)
}
