//! A ZX81 game's pace: how fast each span of the program is played. It changes nothing in the machine.

use recomp81_zx81::Position;

/// How fast the machine's clock runs against the wall's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    Real,
    /// For work that the player only waits for.
    Quick,
    /// This multiple of the real pace.
    Times(f64),
}

/// Some of a program. A range takes in both its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    All,
    /// Whatever runs while FAST mode has the screen off.
    Fast,
    /// Lines of BASIC, and the machine code that they call.
    Lines(u16, u16),
    /// Addresses of machine code.
    Code(u16, u16),
}

impl Span {
    fn holds(self, position: Position) -> bool {
        let is_in = |place: Option<u16>, range: std::ops::RangeInclusive<u16>| {
            position.part == 0 && place.is_some_and(|place| range.contains(&place))
        };
        match self {
            Self::All => true,
            Self::Fast => position.is_fast,
            Self::Lines(first, last) => is_in(position.line, first..=last),
            Self::Code(first, last) => is_in(position.address, first..=last),
        }
    }

    /// Where spans overlap, the one of lowest rank sets the speed, so a narrow one beats a wide one.
    /// With the screen off there is nothing to watch, so `Fast` comes first.
    fn rank(self) -> (u8, u16) {
        match self {
            Self::Fast => (0, 0),
            Self::Code(first, last) => (1, last.saturating_sub(first)),
            Self::Lines(first, last) => (2, last.saturating_sub(first)),
            Self::All => (3, 0),
        }
    }
}

impl Speed {
    /// What `pace` asks for at `position`.
    pub fn at(position: Position, pace: &[(Span, Self)]) -> Self {
        let holders = pace.iter().filter(|(span, _)| span.holds(position));
        let first = holders.min_by_key(|(span, _)| span.rank());
        first.map_or(Self::Real, |&(_, speed)| speed)
    }
}
