//! The points of a ZX81 program that can be hooked.

use recomp81_engine::hooks::{Address, Code, Point};

/// A line of BASIC.
#[derive(Clone, Copy, Debug)]
pub struct Line(u16);

/// The lines from one to its RETURN.
#[derive(Clone, Copy, Debug)]
pub struct Subroutine(u16);

pub const fn line(number: u16) -> Line {
    Line(number)
}

pub const fn subroutine(Line(first): Line) -> Subroutine {
    Subroutine(first)
}

/// The machine code from `start` until it returns.
pub fn routine(start: impl Address) -> Point {
    Point::Routine(start.address())
}

impl Code for Line {
    fn point(self) -> Point {
        Point::Line(self.0)
    }
}

impl Code for Subroutine {
    fn point(self) -> Point {
        Point::Subroutine(self.0)
    }
}
