//! How the ports and the memory reach the sound.

use super::{Hardware, switches_nmis};
use crate::boards::{Board, Boards, QUICKSILVA_SOUND};
use crate::sound::{ChipClock, Edge};

/// The port that ends the sync pulse and does nothing else, unless a ZON X is fitted.
const SYNC_PORT: u8 = 0xFF;
const PRINTER_PORT: u8 = 0xFB;

/// The ZON X, the Chroma and the ZXpand all have A0 to A2 set in their ports.
fn is_for_a_device(port: u8) -> bool {
    port & 7 == 7 && port != SYNC_PORT || port == PRINTER_PORT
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

    /// A ZON X decodes only A0 to A3, and A7.
    #[inline]
    pub(super) fn write_zon_x(&mut self, port: u8, value: u8) {
        if port & 0x0F != 0x0F || !has_zon_x(self.boards()) {
            return;
        }
        let (clock, now) = (ChipClock::Half, self.clock.now());
        if port & 0x80 == 0 {
            self.sound.write(value, clock, now);
        // The ROM's frame sync would select a register at random, between a program's two writes.
        } else if port != SYNC_PORT || self.memory.runs_code_at(self.cpu.pc()) {
            self.sound.select(value, clock, now);
        }
    }

    /// Quicksilva's board watches the last two addresses of a 16K machine.
    #[inline]
    pub(super) fn write_quicksilva(&mut self, address: u16, value: u8) {
        if !QUICKSILVA_SOUND.contains(&address) || !self.boards().has(Board::QuicksilvaSound) {
            return;
        }
        let (clock, now) = (ChipClock::Quarter, self.clock.now());
        match address & 1 {
            0 => self.sound.write(value, clock, now),
            _ => self.sound.select(value, clock, now),
        }
    }

    /// What a read of the keyboard does to the speaker: it takes the signal low, unless the NMIs are on.
    #[inline]
    pub fn lower_sync(&mut self) {
        if self.sound.has_listener() {
            self.tell_speaker(Edge::Fall, !self.is_interrupted());
        }
    }

    /// Any write takes it high. A program that reads the keys and drives a board means no sound by that.
    #[inline]
    pub(super) fn raise_sync(&mut self, port: u8) {
        if self.sound.has_listener() {
            let has_nmis = self.is_interrupted() || switches_nmis(port.into()) == Some(true);
            let is_for_sound = !has_nmis && !is_for_a_device(port);
            self.tell_speaker(Edge::Rise, is_for_sound);
        }
    }

    fn tell_speaker(&mut self, edge: Edge, is_for_sound: bool) {
        let is_for_sound = !self.ula.take_has_drawn() && is_for_sound;
        self.sound.sync(edge, is_for_sound, self.clock.now());
    }
}
