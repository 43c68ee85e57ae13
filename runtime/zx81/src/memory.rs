//! The address space: the stand-in for the ROM, the RAM, and their echoes.

mod watching;

pub(crate) use watching::{WATCHED_BY_CODE, WATCHED_BY_LINES, WATCHED_BY_OBSERVER};

use crate::hardware::{END_OF_CODE, LOW_RAM, Ram};
use crate::machine_code::STACK_BC;
use crate::rom;
use crate::status::MissingRomRead;
use recomp81_basic::number::Number;
use recomp81_basic::system::{LAST_K, RAM};
use recomp81_engine::ADDRESSES;
use std::cell::Cell;
use std::ops::Range;
use watching::NOT_RAM;

/// Strings under construction are kept beyond the address space, in the same array.
pub(crate) const SCRATCH: Range<usize> = ADDRESSES..2 * ADDRESSES;
/// So is a typed command, where no program sees it and nothing moves it.
pub(crate) const COMMAND: Range<usize> = SCRATCH.end..SCRATCH.end + 8188;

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
    missing_rom_read: Cell<Option<MissingRomRead>>,
}

impl Memory {
    pub fn new(fitted: Ram, has_low_ram: bool) -> Self {
        let mut memory = Self {
            bytes: [0; COMMAND.end],
            watched: [NOT_RAM; ADDRESSES + 1],
            plain_span: 0,
            decoded: [0; 8],
            lowest: RAM,
            top: RAM,
            end: RAM.into(),
            command_length: 0,
            has_rom: false,
            missing_rom_read: Cell::new(None),
        };
        memory.refit(fitted, has_low_ram);
        memory
    }

    /// Takes out the RAM, and puts in empty RAM of this size.
    pub fn refit(&mut self, fitted: Ram, has_low_ram: bool) {
        self.lowest = if has_low_ram { LOW_RAM.start } else { RAM };
        self.end = usize::from(RAM) + usize::from(fitted.bytes());
        (self.top, self.plain_span) = (fitted.top(), fitted.top() - 1 - PLAIN_RAM);
        let present = usize::from(self.lowest)..self.end;
        for (address, watchers) in self.watched.iter_mut().enumerate() {
            *watchers = *watchers & !NOT_RAM
                | if present.contains(&address) {
                    0
                } else {
                    NOT_RAM
                };
        }
        let rom = rom::SIZE as u16 - 1;
        let (low, ram) = (
            if has_low_ram { RAM - 1 } else { rom },
            RAM | (fitted.min(Ram::K16).bytes() - 1),
        );
        self.decoded = [rom, low, ram, ram, rom, low, ram, ram];
        self.decoded[usize::from(END_OF_CODE) / rom::SIZE..]
            .iter_mut()
            .take(self.end.saturating_sub(END_OF_CODE.into()) / rom::SIZE)
            .for_each(|lines| *lines = u16::MAX);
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
        if self.lacks(address) && address != STACK_BC && self.missing_rom_read.get().is_none() {
            self.missing_rom_read
                .set(Some(MissingRomRead::Byte(address)));
        }
        self.byte(address)
    }

    /// The same as the ULA reads it, for the picture.
    #[inline]
    pub fn pattern(&self, address: u16) -> u8 {
        if self.lacks(address)
            && !matches!(
                self.missing_rom_read.get(),
                Some(MissingRomRead::Patterns(_))
            )
        {
            self.missing_rom_read
                .set(Some(MissingRomRead::Patterns(address & 0xFE00)));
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

    pub fn missing_rom_read(&self) -> Option<MissingRomRead> {
        self.missing_rom_read.get()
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

    pub fn set_bits(&mut self, address: u16, bits: u8, on: bool) {
        self.set_byte(
            address,
            self.byte(address) & !bits | if on { bits } else { 0 },
        );
    }

    pub fn has_bits(&self, address: u16, bits: u8) -> bool {
        self.byte(address) & bits != 0
    }
}
