//! The ZXpand's ports, as far as games use them: to find the board, and to read its joystick.

use crate::keyboard::Keys;

/// Where it takes a command. The top three bits of the address choose this function among others.
pub const ZXPAND_PORT: u16 = 0xE007;
const STATUS_PORT: u8 = 0x17;

/// Games take bit 7 of this byte, which is set in Sinclair's ROM and clear in the board's, to say
/// whether they may call the board's.
pub const ZXPAND_SIGN: u16 = 0x1DFF;

const READ_STICK: u8 = 0xA0;
const READ_STICK_AS_KEY: u8 = 0xA1;
/// Programs send these two to see if the board is there.
const FIRST_TEST: u8 = 0xAA;
const SECOND_TEST: u8 = 0x55;

/// Each switch with its bit, and the code of the digit that stands for it, in order of priority.
const SWITCHES: [(Keys, u8, u8); 5] = [
    (Keys::JOY_FIRE, 0x08, 0x1C),
    (Keys::JOY_UP, 0x80, 0x23),
    (Keys::JOY_DOWN, 0x40, 0x22),
    (Keys::JOY_LEFT, 0x20, 0x21),
    (Keys::JOY_RIGHT, 0x10, 0x24),
];

/// The answer to the last command.
#[derive(Clone, Copy, Default)]
pub struct Zxpand(u8);

impl Zxpand {
    pub fn new(answer: u8) -> Self {
        Self(answer)
    }

    pub fn answer(self) -> u8 {
        self.0
    }

    /// The stick's byte, in which a closed switch is a 0.
    pub fn stick(keys: Keys) -> u8 {
        const AT_REST: u8 = 0xF9;
        closed(keys).fold(AT_REST, |byte, (_, bit, _)| byte & !bit)
    }

    pub fn takes_commands_at(port: u16) -> bool {
        port & 0xE0FF == ZXPAND_PORT
    }

    /// A write to any of its other ports is for its files. It answers as if it had no card.
    pub fn refuse_files(&mut self, port: u16) {
        const NOT_READY: u8 = 0x43;
        if port as u8 == ZXPAND_PORT as u8 {
            self.0 = NOT_READY;
        }
    }

    /// Says whether that has looked at the stick.
    pub fn obey(&mut self, command: u8, keys: Keys) -> bool {
        self.0 = match command {
            READ_STICK => Self::stick(keys),
            READ_STICK_AS_KEY => closed(keys).next().map_or(0, |(_, _, digit)| digit),
            FIRST_TEST => 0xF0,
            SECOND_TEST => 0x0F,
            _ => self.0,
        };
        matches!(command, READ_STICK | READ_STICK_AS_KEY)
    }

    /// None if the port is not the board's. It is never busy.
    pub fn read(self, port: u16) -> Option<u8> {
        match port as u8 {
            STATUS_PORT => Some(0),
            low => (low == ZXPAND_PORT as u8).then_some(self.0),
        }
    }
}

fn closed(keys: Keys) -> impl Iterator<Item = (Keys, u8, u8)> {
    (SWITCHES.into_iter()).filter(move |&(switch, ..)| keys.contains(switch))
}
