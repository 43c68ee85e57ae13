//! How the ports and the memory reach the sound.

use super::{Hardware, switches_nmis};
use crate::boards::{Board, Boards, QUICKSILVA_SOUND};
use crate::sound::{ChipClock, Edge, Purpose};

/// The port that ends the sync pulse and does nothing else, unless a ZON X is fitted.
const SYNC_PORT: u8 = 0xFF;
/// A program that writes to these means no tone, even if the device is missing: the printer, three
/// speech boards, the Chroma, and the usual ports of a ZON X.
const DEVICE_PORTS: [u8; 9] = [0xFB, 0x03, 0x07, 0x3F, 0xEF, 0xCF, 0xDF, 0x0F, 0x1F];

/// A ZON X decodes only A0 to A3, and A7.
fn reaches_zon_x(port: u8, boards: Boards) -> bool {
    port & 0x0F == 0x0F && has_zon_x(boards)
}

fn is_for_a_device(port: u8, boards: Boards) -> bool {
    DEVICE_PORTS.contains(&port) || port != SYNC_PORT && reaches_zon_x(port, boards)
}

fn has_zon_x(boards: Boards) -> bool {
    boards.has(Board::ZonX) || boards.has(Board::Zxpand)
}

pub(super) fn has_chip(boards: Boards) -> bool {
    has_zon_x(boards) || boards.has(Board::QuicksilvaSound)
}

impl Hardware {
    /// Starts to keep the sound, which must then be taken from time to time.
    pub fn listen(&mut self) {
        self.sound.listen(self.clock.now());
    }

    /// Hands over each time and new level since the last call.
    pub fn take_sound(&mut self, hear: impl FnMut(u64, i16)) {
        self.sound.take(self.clock.now(), hear);
    }

    /// Whether the level would go on changing if the processor did nothing.
    pub fn is_sounding(&self) -> bool {
        self.sound.is_sounding(self.clock.now())
    }

    #[inline]
    pub(super) fn write_zon_x(&mut self, port: u8, value: u8) {
        if !reaches_zon_x(port, self.boards()) {
            return;
        }
        let (rate, clock) = (ChipClock::Half, &self.clock);
        if port & 0x80 == 0 {
            self.sound.write(value, rate, clock);
        // The ROM's frame sync would select a register at random, between a program's two writes.
        } else if port != SYNC_PORT || self.memory.runs_code_at(self.cpu.pc()) {
            self.sound.select(value, rate, clock);
        }
    }

    /// Quicksilva's board watches the last two addresses of a 16K machine.
    #[inline]
    pub(super) fn write_quicksilva(&mut self, address: u16, value: u8) {
        if !QUICKSILVA_SOUND.contains(&address) || !self.boards().has(Board::QuicksilvaSound) {
            return;
        }
        let (rate, clock) = (ChipClock::Quarter, &self.clock);
        match address & 1 {
            0 => self.sound.write(value, rate, clock),
            _ => self.sound.select(value, rate, clock),
        }
    }

    /// What the ROM's read of the keyboard, `offset` T-states from now, does to the speaker.
    #[inline]
    pub fn lower_sync_in_rom(&mut self, offset: i64) {
        self.lower_sync(Purpose::Incidental, offset);
    }

    /// A read of the keyboard takes the signal low, unless the NMIs are on.
    #[inline]
    pub(super) fn lower_sync(&mut self, purpose: Purpose, offset: i64) {
        if self.sound.has_listener() {
            self.tell_speaker(Edge::Fall, purpose, offset);
        }
    }

    /// Any write takes it high. A program that reads the keys and drives a board means no sound by that.
    #[inline]
    pub(super) fn raise_sync(&mut self, port: u8) {
        if self.sound.has_listener() {
            let purpose = match switches_nmis(port.into()) {
                _ if is_for_a_device(port, self.boards()) => Purpose::Other,
                Some(true) => Purpose::Other,
                Some(false) => Purpose::Incidental,
                None => Purpose::Sound,
            };
            self.tell_speaker(Edge::Rise, purpose, 0);
        }
    }

    /// What the ROM's start of the display does to the speaker.
    pub fn end_tone(&mut self) {
        (self.sound).sync(Edge::Rise, Purpose::Other, self.clock.now());
    }

    fn tell_speaker(&mut self, edge: Edge, purpose: Purpose, offset: i64) {
        let purpose = match self.ula.take_has_drawn() || self.is_interrupted() {
            true => Purpose::Other,
            false => purpose,
        };
        let time = self.clock.now().saturating_add_signed(offset);
        self.sound.sync(edge, purpose, time);
    }
}
