//! CH_ADD, the place that BASIC has read to. It is kept only across a USR, where it can be seen.

use crate::editor::COMMAND_LINE;
use crate::machine::Zx81;
use crate::machine_code::Call;
use recomp81_basic::code::IF;
use recomp81_basic::syntax::{self, Detour, Line, Parsed};
use recomp81_basic::system::{CH_ADD, E_LINE, STKBOT};
use recomp81_basic::tape::LINE_HEADER;
use std::rc::Rc;

/// A line whose machine code sends it back to an earlier USR would grow for ever.
const MOST_DETOURS: usize = 64;

impl Zx81 {
    /// The tree of the line at `address`, which goes on from wherever its calls have left CH_ADD.
    pub(crate) fn line_as_read(&mut self, address: u16) -> Rc<Parsed<Line>> {
        if self.detours.is_empty() {
            return self.parsed_line(address);
        }
        let (codes, start) = match address {
            COMMAND_LINE => (self.memory.command(), 0),
            _ => (
                self.memory.between(0, u16::MAX),
                address.saturating_add(LINE_HEADER as u16),
            ),
        };
        let detours = Vec::from_iter(self.detours.iter().map(|detour| Detour {
            to: start.wrapping_add(detour.to),
            ..*detour
        }));
        Rc::new(syntax::line_with_detours(codes, start.into(), &detours))
    }

    /// Points CH_ADD just past the operand of the USR that is making `call`.
    pub(crate) fn show_place_in_line(&mut self, call: Call, parsed: &Parsed<Line>) {
        let (start, end) = (self.memory.word(E_LINE), self.memory.word(STKBOT));
        if call.line == COMMAND_LINE && start == end {
            let command = self.memory.command().to_vec();
            if self.grow_workspace(command.len() as u16).is_ok() {
                self.memory.set_bytes(start, &command);
            }
        }
        if let Some(offset) = offset_of(call, parsed) {
            let place = self.visible_text(call).wrapping_add(offset);
            self.memory.set_word(CH_ADD, place);
        }
    }

    /// Says whether the call that is ending has moved CH_ADD, and has the line follow it if so.
    pub(crate) fn note_detour(&mut self) -> bool {
        let Some(call) = self.call.filter(|call| call.is_in_line) else {
            return false;
        };
        let to = (self.memory.word(CH_ADD)).wrapping_sub(self.visible_text(call));
        let expected = offset_of(call, &self.line_as_read(call.line));
        let has_moved =
            expected.is_some_and(|offset| offset != to) && self.detours.len() < MOST_DETOURS;
        if has_moved {
            let call = call.ordinal;
            self.detours.push(Detour { call, to });
        }
        has_moved
    }

    /// A statement's reading time is charged as it starts, even for what its machine code will read.
    pub(crate) fn has_paid_to_read(&mut self, address: u16) -> bool {
        let Some(call) = self.call.filter(|call| call.is_in_line) else {
            return false;
        };
        let parsed = self.parsed_line(call.line);
        let site = parsed.calls.get(usize::from(call.ordinal));
        let offset = usize::from(address.wrapping_sub(self.visible_text(call)));
        site.is_some_and(|site| {
            site.keyword != IF && (site.offset..parsed.extent).contains(&offset)
        })
    }

    /// Where machine code finds the text of its caller. A command is shown to it in the workspace.
    fn visible_text(&self, call: Call) -> u16 {
        match call.line {
            COMMAND_LINE => self.memory.word(E_LINE),
            line => line.wrapping_add(LINE_HEADER as u16),
        }
    }
}

/// How far into its line's text the machine has read at `call`.
fn offset_of(call: Call, parsed: &Parsed<Line>) -> Option<u16> {
    let site = parsed.calls.get(usize::from(call.ordinal))?;
    Some(site.offset.wrapping_sub(parsed.span.start) as u16)
}
