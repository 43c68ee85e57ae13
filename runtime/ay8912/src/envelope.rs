//! Ramps of 16 volumes, in the shape that a register gives.

// The bits of a shape.
const HOLD: u8 = 1;
const ALTERNATE: u8 = 2;
const ATTACK: u8 = 4;
const CONTINUE: u8 = 8;

const RAMP: u8 = 16;
const LOUDEST: u8 = RAMP - 1;

/// The place in the first ramp, or in the two after it, which then repeat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Envelope(u8);

impl Envelope {
    pub fn at(place: u8) -> Option<Self> {
        (place < 3 * RAMP).then_some(Self(place))
    }

    pub fn place(self) -> u8 {
        self.0
    }

    pub fn advance(&mut self, steps: u64) {
        let place = u64::from(self.0) + steps;
        self.0 = match place.checked_sub(RAMP.into()) {
            Some(later) => RAMP + (later % u64::from(2 * RAMP)) as u8,
            None => place as u8,
        };
    }

    /// Whether the volume will change no more.
    pub fn is_held(self, shape: u8) -> bool {
        self.0 >= RAMP && (shape & CONTINUE == 0 || shape & HOLD != 0)
    }

    pub fn volume(self, shape: u8) -> u8 {
        let has = |bit| shape & bit != 0;
        if self.is_held(shape) {
            let is_loud = has(CONTINUE) && has(ATTACK) != has(ALTERNATE);
            return if is_loud { LOUDEST } else { 0 };
        }
        let is_reversed = has(ALTERNATE) && self.0 / RAMP == 1;
        match has(ATTACK) != is_reversed {
            true => self.0 % RAMP,
            false => LOUDEST - self.0 % RAMP,
        }
    }
}
