//! The keypad and the two hex digits.

use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Hex(u8),
    In,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Down(Key),
    Up(Key),
}

impl Key {
    pub fn going(self, is_down: bool) -> Input {
        if is_down {
            Input::Down(self)
        } else {
            Input::Up(self)
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match u8::from_str_radix(name, 16) {
            Ok(digit) if name.len() == 1 => Ok(Self::Hex(digit)),
            _ if name.eq_ignore_ascii_case("in") => Ok(Self::In),
            _ => Err(format!("{name:?} is no key; the keys are 0 to F and in")),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Panel {
    /// The last two hex keys.
    latch: u8,
    is_in_down: bool,
    digits: u8,
}

impl Panel {
    pub fn new(latch: u8, is_in_down: bool, digits: u8) -> Self {
        Self {
            latch,
            is_in_down,
            digits,
        }
    }

    /// A hex key enters its digit as it goes down.
    pub fn take(&mut self, input: Input) {
        match input {
            Input::Down(Key::Hex(digit)) => self.latch = (self.latch << 4) | (digit % 16),
            Input::Up(Key::Hex(_)) => {}
            Input::Down(Key::In) => self.is_in_down = true,
            Input::Up(Key::In) => self.is_in_down = false,
        }
    }

    #[inline]
    pub fn latch(&self) -> u8 {
        self.latch
    }

    #[inline]
    pub fn is_in_down(&self) -> bool {
        self.is_in_down
    }

    pub fn digits(&self) -> u8 {
        self.digits
    }

    #[inline]
    pub fn show(&mut self, digits: u8) {
        self.digits = digits;
    }
}
