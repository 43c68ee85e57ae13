//! PEEK of the system variables, some of which the ROM changes in the course of a line.

use super::{Activity, Basic};
use recomp81_basic::syntax::PeekSite;
use recomp81_basic::system::{CH_ADD, LAST_K, STKBOT, STKEND};

/// How far a line had been read at its last PEEK of a pointer. It names the line by the count of
/// lines started, so that starting one need not reset it.
#[derive(Clone, Copy, Default)]
pub(super) struct LastPeek {
    line: u64,
    offset: usize,
}

impl Basic {
    /// Says that the running line's PEEKs up to `offset` are done.
    pub(super) fn pass_peeks(&mut self, offset: usize) {
        let line = self.host.lines.started();
        self.last_peek = LastPeek { line, offset };
    }

    pub(super) fn peek_system_variable(&mut self, address: u16) -> u8 {
        self.display().catch_up();
        if address.wrapping_sub(LAST_K) < 2 {
            self.hw.keyboard.note_read();
        }
        match self.pointer_in_mid_line(address) {
            Some(pointer) => pointer.to_le_bytes()[usize::from(address & 1)],
            None => self.hw.data(address),
        }
    }

    /// The value that the ROM has by now in the pointer at `address`, if ours differs.
    fn pointer_in_mid_line(&mut self, address: u16) -> Option<u16> {
        let pointer = address & !1;
        if ![CH_ADD, STKBOT, STKEND].contains(&pointer) {
            return None;
        }
        let (line, site) = self.site_of_peek(address)?;
        let past_strings = (self.hw.memory.word(pointer)).wrapping_add(self.scratch.reserved());
        Some(match pointer {
            CH_ADD => self.visible_text(line).wrapping_add(site.offset as u16),
            STKBOT => past_strings,
            _ => past_strings.wrapping_add(site.operands),
        })
    }

    /// The running line and its next PEEK that names `address`, or else the next that works its
    /// address out. There is none in a VAL's string, in an answer, or in text read for machine code.
    fn site_of_peek(&mut self, address: u16) -> Option<(u16, PeekSite)> {
        if self.val_depth > 0 || self.is_in_call() || !matches!(self.activity, Activity::Running) {
            return None;
        }
        let line = self.running_line();
        let sites = &self.parsed_line(line).peeks;
        let is_same_line = self.last_peek.line == self.host.lines.started();
        let passed = if is_same_line {
            self.last_peek.offset
        } else {
            0
        };
        let find = |wanted| {
            sites
                .iter()
                .find(|site| site.offset > passed && site.address == wanted)
        };
        let site = *find(Some(address)).or(find(None))?;
        self.pass_peeks(site.offset);
        Some((line, site))
    }
}
