//! Where each USR stands in its line. Machine code can see that, and can have the line go on elsewhere.

use super::cursor::Parser;
use super::tree::Binary;

/// How far the machine has read, and what it has yet to finish, when it calls machine code.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CallSite {
    /// The offset of the first code after the USR's operand.
    pub offset: usize,
    /// The statement's keyword, or IF in a condition.
    pub keyword: u8,
    pub role: Role,
    /// Outermost first.
    pub unfinished: Vec<Unfinished>,
    /// The operator at `offset`, with its priority.
    pub following: Option<(Binary, u8)>,
}

/// Which of its statement's expressions a USR is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    First,
    Second,
    Step,
    PrintItem,
    Tab,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unfinished {
    Bracket,
    Prefix {
        code: u8,
        priority: u8,
    },
    Operator {
        operator: Binary,
        priority: u8,
        follows_text: bool,
    },
}

/// After the line's USR number `call`, counted from 0, reading goes on at offset `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    pub call: u16,
    pub to: u16,
}

impl Parser<'_> {
    pub fn within<T>(&mut self, outer: Unfinished, rule: impl FnOnce(&mut Self) -> T) -> T {
        self.site.unfinished.push(outer);
        let tree = self.holding(outer.size(), rule);
        self.site.unfinished.pop();
        tree
    }

    /// The machine has seen what follows a USR before it makes the call, and does not look again.
    pub fn note_call(&mut self) {
        (self.site.offset, self.site.following) = (self.place(), self.next_operator());
        let is_this = |detour: &&Detour| usize::from(detour.call) == self.sites.len();
        if let Some(detour) = self.detours.iter().find(is_this) {
            self.at = detour.to.into();
            self.seen_operator = Some((self.place(), self.site.following));
        }
        self.sites.push(self.site.clone());
    }
}
