//! The points of a program that can be hooked.

use super::{Address, Symbol};
use serde::{Deserialize, Serialize};

/// States hold these, so their serialised form never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Point {
    Line(u16),
    /// By the number of its first line.
    Subroutine(u16),
    Instruction(u16),
    /// One whose return address is on the stack.
    Routine(u16),
    /// One whose return address is in the register with this number.
    LinkedRoutine(u16, u8),
}

impl Point {
    /// Its address, if it is in machine code.
    pub fn address(self) -> Option<u16> {
        match self {
            Self::Instruction(at) | Self::Routine(at) | Self::LinkedRoutine(at, _) => Some(at),
            Self::Line(_) | Self::Subroutine(_) => None,
        }
    }

    /// Its line, if it is in BASIC.
    pub fn line(self) -> Option<u16> {
        match self {
            Self::Line(number) | Self::Subroutine(number) => Some(number),
            _ => None,
        }
    }
}

/// The one instruction at a label or an address.
pub fn instruction(place: impl Address) -> Point {
    Point::Instruction(place.address())
}

/// Code with a beginning and an end.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not say where the code ends",
    note = "wrap a label or an address in `routine` or `instruction`, or name a line, as in `LINE_10`"
)]
pub trait Code {
    #[doc(hidden)]
    fn point(self) -> Point;
}

impl Code for Point {
    fn point(self) -> Point {
        self
    }
}

/// Somewhere that code begins.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no place in the code",
    note = "give a label, wrap an address in `instruction`, or name a line, as in `LINE_10`"
)]
pub trait Start {
    #[doc(hidden)]
    fn start(self) -> Point;
}

#[diagnostic::do_not_recommend]
impl<T: Code> Start for T {
    fn start(self) -> Point {
        self.point()
    }
}

impl Start for Symbol {
    fn start(self) -> Point {
        instruction(self)
    }
}
