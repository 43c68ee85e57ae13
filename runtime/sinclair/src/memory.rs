//! The address space: the ROM, the RAM, and their echoes.

mod map;
mod watching;

pub use watching::Watcher;

use crate::boards::{Board, COLOUR_RAM};
use crate::model::{LOW_RAM, Model, RAM, ROM_SIZE};
use map::{PAGE, PlainSpan};
use std::cell::Cell;
use std::ops::{Index, IndexMut, Range};
use std::rc::Rc;
use std::slice::SliceIndex;
use watching::NOT_PLAIN;

pub(crate) const ADDRESSES: usize = 0x1_0000;
/// LAST_K, where every firmware leaves each frame's scan of the keys. It is the one system variable
/// that is known here, since reading it counts as reading the keys.
pub(crate) const LAST_SCAN: u16 = RAM + 0x25;
/// From here to the top of RAM, a read needs no decoding and has no side effect.
const PLAIN_RAM: u16 = LAST_SCAN + 2;

/// What is in the ROM's socket.
#[derive(Clone)]
pub struct RomImage {
    pub bytes: Rc<[u8; ROM_SIZE]>,
    /// Where the stand-in lacks the real ROM's bytes. The first read of one is noted.
    pub gaps: &'static [Range<u16>],
}

/// A use of bytes that the ROM's stand-in lacks. The program goes on, and finds noise there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MissingRomRead {
    #[error("the picture is made of the ROM's bytes at {0} ({0:04X} hex), so it is wrong")]
    Patterns(u16),
    #[error("the program reads the ROM's byte at {0} ({0:04X} hex), so it may go wrong")]
    Byte(u16),
}

#[inline]
pub fn is_in_rom(address: u16) -> bool {
    usize::from(address) < ROM_SIZE
}

/// Its plain accessors, and indexing, reach the cells themselves: they decode no address and tell no
/// watcher. That is for a firmware, which knows what it is changing.
pub struct Memory {
    bytes: [u8; Self::SPARE.end],
    /// For each address, who must hear of a write to it. A word may end past the last.
    watched: [u8; ADDRESSES + 1],
    plain_span: PlainSpan,
    /// The address lines that count in each page.
    decoded: [u16; ADDRESSES / PAGE],
    /// From the start of the RAM to [`Model::end_of_code`].
    code: Range<u16>,
    /// [`Ram::top`](crate::Ram::top).
    top: u16,
    model: Model,
    rom: RomImage,
    missing_rom_read: Cell<Option<MissingRomRead>>,
}

impl<I: SliceIndex<[u8]>> Index<I> for Memory {
    type Output = I::Output;

    #[inline(always)]
    fn index(&self, index: I) -> &I::Output {
        &self.bytes[index]
    }
}

impl<I: SliceIndex<[u8]>> IndexMut<I> for Memory {
    #[inline(always)]
    fn index_mut(&mut self, index: I) -> &mut I::Output {
        &mut self.bytes[index]
    }
}

impl Memory {
    /// Cells beyond the address space, for a firmware's own use. They are in the same array, so that
    /// one index reaches either.
    pub const SPARE: Range<usize> = ADDRESSES..2 * ADDRESSES + 0x2000;

    #[inline(never)]
    pub(crate) fn new(model: Model, rom: RomImage) -> Box<Self> {
        let mut memory = Box::new(Self {
            bytes: [0; Self::SPARE.end],
            watched: [NOT_PLAIN; ADDRESSES + 1],
            plain_span: model.ram.into(),
            decoded: [0; ADDRESSES / PAGE],
            code: RAM..RAM,
            top: RAM,
            model,
            rom,
            missing_rom_read: Cell::new(None),
        });
        memory.refit(model);
        memory
    }

    /// Takes out the RAM, and puts in the empty RAM of `model`.
    pub(crate) fn refit(&mut self, model: Model) {
        let lowest = if model.has_low_ram {
            LOW_RAM.start
        } else {
            RAM
        };
        (self.model, self.code) = (model, lowest..model.end_of_code());
        (self.top, self.plain_span) = (model.ram.top(), model.ram.into());
        self.decoded = std::array::from_fn(|page| model.decoded((page * PAGE) as u16));
        for (page, watched) in self.watched.chunks_exact_mut(PAGE).enumerate() {
            let start = (page * PAGE) as u16;
            let is_ram = start >= lowest && start & self.decoded[page] == start;
            let mark = if is_ram { 0 } else { NOT_PLAIN };
            (watched.iter_mut()).for_each(|watchers| *watchers = *watchers & !NOT_PLAIN | mark);
        }
        for address in model.watched_by_boards() {
            self.watched[usize::from(address)] |= NOT_PLAIN;
        }
        self.bytes[ROM_SIZE..ADDRESSES].fill(0);
        self.bytes[..ROM_SIZE].copy_from_slice(&*self.rom.bytes);
    }

    #[inline(always)]
    pub(crate) fn is_plain(&self, address: u16) -> bool {
        address.wrapping_sub(PLAIN_RAM) < self.plain_span as u16
    }

    pub(crate) fn write(&mut self, address: u16, value: u8) -> bool {
        let address = self.fold(address);
        let changes = !is_in_rom(address) && self.byte(address) != value;
        if changes {
            self.set_byte(address, value);
        }
        changes
    }

    /// A byte anywhere, which is noted if the ROM's stand-in lacks it.
    #[inline]
    pub fn data(&self, address: u16) -> u8 {
        self.note_read(address);
        self.byte_at(address)
    }

    /// The same with no note, for looking on.
    #[inline]
    pub fn byte_at(&self, address: u16) -> u8 {
        self.byte(self.fold(address))
    }

    #[inline]
    pub fn note_read(&self, address: u16) {
        let address = self.fold(address);
        if self.lacks(address) && self.missing_rom_read.get().is_none() {
            self.missing_rom_read
                .set(Some(MissingRomRead::Byte(address)));
        }
    }

    /// A byte as the ULA reads it, for the picture.
    #[inline]
    pub(crate) fn pattern(&self, address: u16) -> u8 {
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
    pub(crate) fn opcode(&self, address: u16) -> u8 {
        self.byte(self.fold_for_fetch(address))
    }

    /// Those from `address` to the end of its page.
    #[inline]
    pub(crate) fn opcodes(&self, address: u16) -> &[u8] {
        let start = usize::from(self.fold_for_fetch(address));
        &self.bytes[start..=start | (PAGE - 1)]
    }

    #[inline]
    fn fold_for_fetch(&self, address: u16) -> u16 {
        self.fold(if address >= 0xC000 {
            address - 0x8000
        } else {
            address
        })
    }

    #[inline]
    pub(crate) fn lacks(&self, address: u16) -> bool {
        is_in_rom(address) && self.rom.gaps.iter().any(|gap| gap.contains(&address))
    }

    pub(crate) fn missing_rom_read(&self) -> Option<MissingRomRead> {
        self.missing_rom_read.get()
    }

    /// The lowest address of the byte that `address` selects.
    #[inline(always)]
    pub fn fold(&self, address: u16) -> u16 {
        address & self.decoded[usize::from(address) / PAGE]
    }

    /// Whether `address` selects the ROM or an echo of it.
    #[inline]
    pub fn is_rom(&self, address: u16) -> bool {
        is_in_rom(self.fold(address))
    }

    /// Whether `address` selects RAM, and is no mere echo.
    pub fn is_ram(&self, address: u16) -> bool {
        let is_chromas = address >= COLOUR_RAM && self.model.boards.has(Board::Chroma);
        is_chromas || self.fold(address) == address && !is_in_rom(address)
    }

    #[inline(always)]
    pub fn top(&self) -> u16 {
        self.top
    }

    /// Whether an instruction at `address` is the program's own, and neither ROM nor picture.
    #[inline(always)]
    pub fn runs_code_at(&self, address: u16) -> bool {
        self.code.contains(&address)
    }

    /// The cells up to the last at which code can run.
    #[inline]
    pub fn up_to_end_of_code(&self) -> &[u8] {
        &self.bytes[..self.code.end.into()]
    }

    #[inline(always)]
    pub fn end_of_code(&self) -> u16 {
        self.code.end
    }

    pub fn model(&self) -> Model {
        self.model
    }

    /// The RAM from 16K up.
    pub fn main_ram(&self) -> &[u8] {
        &self.bytes[self.model.main_ram()]
    }

    pub fn low_ram(&self) -> Option<&[u8]> {
        (self.model.has_low_ram).then(|| self.between(LOW_RAM.start, RAM))
    }

    /// The RAM that only boards bring, in order of address.
    pub fn board_ram(&self) -> Vec<u8> {
        let parts = Vec::from_iter(self.model.board_ram().map(|ram| &self.bytes[ram]));
        parts.concat()
    }

    pub(crate) fn set_board_ram(&mut self, bytes: &[u8]) {
        for (address, &byte) in self.model.board_ram().flatten().zip(bytes) {
            self.bytes[address] = byte;
        }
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

    /// A program may have spoilt the pointer that `start` comes from, so the ROM is spared.
    #[inline]
    pub fn fill(&mut self, start: u16, length: u16, value: u8) {
        let end = usize::from(start) + usize::from(length);
        self.bytes[usize::from(start.max(self.code.start)).min(end)..end].fill(value);
    }

    #[inline]
    pub fn set_bits(&mut self, address: u16, bits: u8, on: bool) {
        self.set_byte(
            address,
            self.byte(address) & !bits | if on { bits } else { 0 },
        );
    }

    #[inline]
    pub fn has_bits(&self, address: u16, bits: u8) -> bool {
        self.byte(address) & bits != 0
    }
}
