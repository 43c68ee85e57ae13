//! The z80emu crate with flat memory, calling one routine again and again.

use recomp81_basic::system::RAM;
use recomp81_zx81::CLOCK_HZ;
use z80emu::host::TsCounter;
use z80emu::{Cpu, Io, Memory, Z80NMOS};

const T_STATES: i32 = 200_000_000;
const PRINT: usize = 0x10;
const RET: u8 = 0xC9;

struct Flat(Box<[u8; 0x1_0000]>);

impl Io for Flat {
    type Timestamp = i32;
    type WrIoBreak = ();
    type RetiBreak = ();
}

impl Memory for Flat {
    type Timestamp = i32;

    fn read_debug(&self, address: u16) -> u8 {
        self.0[usize::from(address)]
    }

    fn write_mem(&mut self, address: u16, value: u8, _: i32) {
        self.0[usize::from(address)] = value;
    }
}

pub fn speed_of(ram: &[u8], entry: u16) -> f64 {
    let [low, high] = entry.to_le_bytes();
    // ld sp,$7FF0; call entry; jr 0
    let driver = [0x31, 0xF0, 0x7F, 0xCD, low, high, 0x18, 0xF8];
    let prepare = || {
        let mut flat = Flat(recomp81_engine::table(0));
        flat.0[..driver.len()].copy_from_slice(&driver);
        flat.0[PRINT] = RET;
        flat.0[RAM.into()..][..ram.len()].copy_from_slice(ram);
        flat
    };
    let run = |flat: &mut Flat| {
        let (mut cpu, mut clock) = (Z80NMOS::default(), TsCounter::default());
        let ending = cpu.execute_with_limit(flat, &mut clock, T_STATES);
        assert!(ending.is_ok(), "the routine halted");
        f64::from(T_STATES) / CLOCK_HZ as f64
    };
    crate::speed(prepare, run).0
}
