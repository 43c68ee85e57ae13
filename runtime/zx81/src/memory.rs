//! The address space: the stand-in for the ROM, the RAM, and their echoes.

use crate::hardware::{END_OF_CODE, LOW_RAM, Ram};
use crate::machine_code::STACK_BC;
use crate::rom;
use crate::status::Shortfall;
use recomp81_basic::number::Number;
use recomp81_basic::system::{LAST_K, RAM};
use recomp81_code::ADDRESSES;
use std::cell::Cell;
use std::ops::Range;

/// Strings under construction are kept beyond the address space, in the same array.
pub(crate) const SCRATCH: Range<usize> = ADDRESSES..2 * ADDRESSES;
/// So is a typed command, where no program sees it and nothing moves it.
pub(crate) const COMMAND: Range<usize> = SCRATCH.end..SCRATCH.end + 8188;

/// The bit of [`Memory::watched`] on bytes that decide what a program line does, or where it is.
pub(crate) const WATCHED_BY_LINES: u8 = 1;
/// The bit on bytes that guard translated machine code.
pub(crate) const WATCHED_BY_CODE: u8 = 2;
/// The bit on bytes whose writers the host wants to hear of.
pub(crate) const WATCHED_BY_OBSERVER: u8 = 4;
/// The bit on the ROM and on echoes, where a write does not simply land.
const NOT_RAM: u8 = 0x80;

/// From here to the top of RAM, a read needs no decoding and has no side effect.
pub(crate) const PLAIN_RAM: u16 = LAST_K + 2;

pub(crate) struct Memory {
    pub bytes: [u8; COMMAND.end],
    /// For each address, the caches that must hear of a write to it. A word may end past the last.
    pub watched: [u8; ADDRESSES + 1],
    /// How many addresses from [`PLAIN_RAM`] up start a word that is all in the RAM.
    pub plain_span: u16,
    /// The address lines that count in each eighth of the address space.
    decoded: [u16; 8],
    /// Where the RAM starts, what RAMTOP starts as, and where the RAM ends.
    lowest: u16,
    top: u16,
    end: usize,
    command_length: usize,
    has_rom: bool,
    shortfall: Cell<Option<Shortfall>>,
}

impl Memory {
    pub fn new(fitted: Ram, has_low_ram: bool) -> Self {
        let lowest = if has_low_ram { LOW_RAM.start } else { RAM };
        let end = usize::from(RAM) + usize::from(fitted.bytes());
        let mut watched = [NOT_RAM; ADDRESSES + 1];
        watched[lowest.into()..end].fill(0);
        let rom = rom::SIZE as u16 - 1;
        let (low, ram) = (
            if has_low_ram { RAM - 1 } else { rom },
            RAM | (fitted.min(Ram::K16).bytes() - 1),
        );
        let mut decoded = [rom, low, ram, ram, rom, low, ram, ram];
        decoded[usize::from(END_OF_CODE) / rom::SIZE..]
            .iter_mut()
            .take(end.saturating_sub(END_OF_CODE.into()) / rom::SIZE)
            .for_each(|lines| *lines = u16::MAX);
        let mut memory = Self {
            bytes: [0; COMMAND.end],
            watched,
            plain_span: fitted.top() - 1 - PLAIN_RAM,
            decoded,
            lowest,
            top: fitted.top(),
            end,
            command_length: 0,
            has_rom: false,
            shortfall: Cell::new(None),
        };
        memory.erase();
        memory
    }

    /// Leaves the address space with nothing in it but the ROM, or the stand-in for that.
    pub fn erase(&mut self) {
        self.bytes[rom::SIZE..ADDRESSES].fill(0);
        if !self.has_rom {
            rom::fill(&mut self.bytes[..rom::SIZE]);
        }
    }

    pub fn fit(&mut self, rom: &[u8]) {
        self.set_bytes(0, rom);
        self.has_rom = true;
    }

    /// A byte anywhere, as a program reads it.
    #[inline]
    pub fn data(&self, address: u16) -> u8 {
        let address = self.fold(address);
        // Compilers start a REM with `ld a,(hl)`, whose code hides a listing. USR leaves HL there.
        if self.lacks(address) && address != STACK_BC && self.shortfall.get().is_none() {
            self.shortfall.set(Some(Shortfall::Byte(address)));
        }
        self.byte(address)
    }

    /// The same as the ULA reads it, for the picture.
    #[inline]
    pub fn pattern(&self, address: u16) -> u8 {
        if self.lacks(address) && !matches!(self.shortfall.get(), Some(Shortfall::Patterns(_))) {
            self.shortfall
                .set(Some(Shortfall::Patterns(address & 0xFE00)));
        }
        self.byte(address)
    }

    /// The same as an instruction. Above 48K that is always the echo, which the display needs.
    #[inline]
    pub fn opcode(&self, address: u16) -> u8 {
        let echoed = if address >= 0xC000 {
            address - 0x8000
        } else {
            address
        };
        self.byte(self.fold(echoed))
    }

    #[inline]
    fn lacks(&self, address: u16) -> bool {
        !self.has_rom && rom::lacks(address)
    }

    pub fn shortfall(&self) -> Option<Shortfall> {
        self.shortfall.get()
    }

    /// The lowest address of the byte that `address` selects.
    #[inline(always)]
    pub fn fold(&self, address: u16) -> u16 {
        address & self.decoded[usize::from(address >> 13)]
    }

    #[inline(always)]
    pub fn top(&self) -> u16 {
        self.top
    }

    /// Whether an instruction at `address` is the program's own, and neither ROM nor picture.
    #[inline(always)]
    pub fn runs_code_at(&self, address: u16) -> bool {
        (self.lowest..END_OF_CODE).contains(&address)
    }

    /// The RAM from 16K up.
    pub fn main_ram(&self) -> &[u8] {
        &self.bytes[RAM.into()..self.end]
    }

    pub fn low_ram(&self) -> Option<&[u8]> {
        (self.lowest < RAM).then(|| self.between(self.lowest, RAM))
    }

    /// The last command typed, with its NEWLINE.
    pub fn command(&self) -> &[u8] {
        &self.bytes[COMMAND][..self.command_length]
    }

    pub fn set_command(&mut self, text: &[u8]) {
        self.bytes[COMMAND][..text.len()].copy_from_slice(text);
        self.command_length = text.len();
    }

    #[inline(always)]
    pub fn byte(&self, address: u16) -> u8 {
        self.bytes[usize::from(address)]
    }

    #[inline(always)]
    pub fn set_byte(&mut self, address: u16, value: u8) {
        self.bytes[usize::from(address)] = value;
    }

    #[inline(always)]
    pub fn word(&self, address: u16) -> u16 {
        u16::from_le_bytes(self.array(address))
    }

    #[inline(always)]
    pub fn set_word(&mut self, address: u16, value: u16) {
        self.set_bytes(address, &value.to_le_bytes());
    }

    #[inline(always)]
    pub fn number(&self, address: u16) -> Number {
        // Loads that match the stores, which the host can then forward.
        let mantissa = self.bytes[usize::from(address) + 1..].first_chunk();
        Number::from_fields(
            self.byte(address),
            u32::from_be_bytes(*mantissa.unwrap_or(&[0; 4])),
        )
    }

    #[inline(always)]
    pub fn set_number(&mut self, address: u16, value: Number) {
        self.set_bytes(address, &value.to_bytes());
    }

    #[inline(always)]
    pub fn array<const N: usize>(&self, address: u16) -> [u8; N] {
        let mut array = [0; N];
        array.copy_from_slice(&self.bytes[usize::from(address)..][..N]);
        array
    }

    #[inline(always)]
    pub fn set_bytes(&mut self, address: u16, bytes: &[u8]) {
        self.bytes[usize::from(address)..][..bytes.len()].copy_from_slice(bytes);
    }

    /// The bytes from `start` up to `end`; none if that runs backwards.
    #[inline]
    pub fn between(&self, start: u16, end: u16) -> &[u8] {
        &self.bytes[usize::from(start)..usize::from(end.max(start))]
    }

    pub fn fill(&mut self, start: u16, length: u16, value: u8) {
        self.bytes[usize::from(start)..][..usize::from(length)].fill(value);
    }

    /// Copies as if a byte at a time, so that an overlap repeats a pattern. False, with nothing
    /// done, if any byte to be written is watched.
    pub fn copy_unwatched(&mut self, from: u16, to: u16, count: usize, is_downwards: bool) -> bool {
        let (from, to) = (usize::from(from), usize::from(to));
        let watchers = self.watched.get(to..to + count);
        if watchers.is_none_or(|watchers| watchers.iter().fold(0, |all, one| all | one) != 0) {
            return false;
        }
        let period = match from.abs_diff(to) {
            gap if gap > 0 && (to < from) == is_downwards => gap,
            _ => count,
        };
        // Each pass can copy all that the ones before it have.
        let mut done = 0;
        while done < count {
            let length = (period + done).min(count - done);
            let (source, target) = match is_downwards {
                true => (from + count - length, to + count - done - length),
                false => (from, to + done),
            };
            self.bytes.copy_within(source..source + length, target);
            done += length;
        }
        true
    }

    pub fn set_bits(&mut self, address: u16, bits: u8, on: bool) {
        self.set_byte(
            address,
            self.byte(address) & !bits | if on { bits } else { 0 },
        );
    }

    pub fn has_bits(&self, address: u16, bits: u8) -> bool {
        self.byte(address) & bits != 0
    }

    pub fn watch(&mut self, start: u16, length: usize, watcher: u8) {
        let watched = self.watched[usize::from(start)..].iter_mut().take(length);
        watched.for_each(|watchers| *watchers |= watcher);
    }

    pub fn unwatch_all(&mut self, watcher: u8) {
        let ram = usize::from(RAM)..self.end;
        self.watched[ram]
            .iter_mut()
            .for_each(|watchers| *watchers &= !watcher);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_is_as_if_made_a_byte_at_a_time() {
        let mut random = fastrand::Rng::with_seed(81);
        let mut memory = Memory::new(Ram::K1, false);
        for _ in 0..2000 {
            let area = usize::from(RAM)..usize::from(RAM) + 100;
            random.fill(&mut memory.bytes[area.clone()]);
            let mut expected = memory.bytes[area.clone()].to_vec();
            let [from, to, count] = [(); 3].map(|()| random.usize(..50));
            let is_downwards = random.bool();
            for step in 0..count {
                let offset = if is_downwards { count - 1 - step } else { step };
                expected[to + offset] = expected[from + offset];
            }
            assert!(memory.copy_unwatched(RAM + from as u16, RAM + to as u16, count, is_downwards));
            assert_eq!(memory.bytes[area], expected);
        }
        memory.watch(RAM + 9, 1, WATCHED_BY_CODE);
        assert!(!memory.copy_unwatched(RAM + 50, RAM, 10, false));
    }
}
