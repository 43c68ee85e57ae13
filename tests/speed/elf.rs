//! The programs of cases/elf, which run for ever with the display off.

use crate::{Row, speed};
use recomp81_elf::Machine as _;
use recomp81_elf::{CYCLES_PER_16_SECONDS, Elf, Setup, Translation};

include!(concat!(env!("OUT_DIR"), "/elf_benchmarks.rs"));

const SECONDS: u64 = 160;

pub fn rows() -> Vec<Row> {
    let row = |&(name, image, translation): &(&str, &[u8], &'static Translation)| {
        let [(translated, one), (interpreted, other)] =
            [Some(translation), None].map(|translation| {
                let load = || Elf::load(image, Setup::default(), translation).expect("it fits");
                speed(load, |elf| {
                    elf.run_until(SECONDS / 16 * CYCLES_PER_16_SECONDS);
                    SECONDS as f64
                })
            });
        assert_eq!(one.registers(), other.registers(), "{name}");
        Row {
            name: name.into(),
            translated,
            interpreted,
            peer: None,
            plain_rust: None,
        }
    };
    PROGRAMS.iter().map(row).collect()
}
