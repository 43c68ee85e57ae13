//! A machine that is 64K of RAM and nothing else.

use recomp81_z80::{Bus, Pair, Registers};

pub struct Flat {
    pub registers: Registers,
    pub memory: Box<[u8; 1 << 16]>,
    pub clock: u64,
    pub writes: Vec<(u16, u8)>,
    pub is_halted: bool,
    call_depth: u8,
}

impl Flat {
    pub fn new() -> Self {
        Self {
            registers: Registers::default(),
            memory: Box::new([0; 1 << 16]),
            clock: 0,
            writes: Vec::new(),
            is_halted: false,
            call_depth: 0,
        }
    }

    pub fn load(&mut self, address: u16, bytes: &[u8]) {
        self.memory[address.into()..][..bytes.len()].copy_from_slice(bytes);
    }

    /// Runs one instruction. `writes` then holds what it wrote.
    pub fn step(&mut self) {
        self.writes.clear();
        recomp81_z80::step(self).expect("there is no deadline");
    }

    /// AF, BC, DE and HL, their shadows, and then IX, IY, SP and PC.
    pub fn words(&self) -> [u16; 12] {
        let [af, bc, de, hl, ix, iy, sp] = PAIRS.map(|pair| self.registers.pair(pair));
        let ([bc2, de2, hl2, af2], pc) = (self.registers.shadows, self.registers.pc());
        [af, bc, de, hl, af2, bc2, de2, hl2, ix, iy, sp, pc]
    }

    pub fn set_words(&mut self, words: [u16; 12]) {
        let [af, bc, de, hl, af2, bc2, de2, hl2, ix, iy, sp, pc] = words;
        for (pair, value) in PAIRS.into_iter().zip([af, bc, de, hl, ix, iy, sp]) {
            self.registers.set_pair(pair, value);
        }
        self.registers.shadows = [bc2, de2, hl2, af2];
        self.registers.set_pc(pc);
    }
}

const PAIRS: [Pair; 7] = {
    use Pair::*;
    [AF, BC, DE, HL, IX, IY, SP]
};

impl Bus for Flat {
    fn registers(&mut self) -> &mut Registers {
        &mut self.registers
    }

    fn clock(&mut self) -> &mut u64 {
        &mut self.clock
    }

    fn deadline(&self) -> u64 {
        u64::MAX
    }

    fn read(&self, address: u16) -> u8 {
        self.memory[usize::from(address)]
    }

    fn write(&mut self, address: u16, value: u8) -> bool {
        self.memory[usize::from(address)] = value;
        self.writes.push((address, value));
        false
    }

    /// A port gives the high byte of its address, as the FUSE tests expect.
    fn input(&mut self, port: u16) -> u8 {
        (port >> 8) as u8
    }

    fn output(&mut self, _: u16, _: u8) {}

    fn wakes(&mut self) -> bool {
        self.is_halted = true;
        false
    }

    fn call_depth(&mut self) -> &mut u8 {
        &mut self.call_depth
    }
}
