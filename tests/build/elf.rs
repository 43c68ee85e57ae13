//! Translates random programs and benchmarks for the Elf II.

use crate::Outcome;
use fastrand::Rng;
use recomp81::{Content, MachineKind, Program, bare};
use std::fmt::Write;
use std::fs;
use std::path::Path;

const PROGRAMS: u64 = 30;
const SIZE: usize = 200;

/// Sets up a stack and an interrupt handler, moves to R3, turns the display on, and jumps over the
/// handler, which shows page 0 and returns. Random code follows it.
#[rustfmt::skip]
const START: [u8; 32] = [
    0xF8, 0xFF, 0xA2, 0xF8, 0x10, 0xA1, 0xF8, 0x0A, 0xA3, 0xD3, 0xE2, 0x69, 0x30, 0x20,
    0x72, 0x70, 0x22, 0x78, 0x22, 0x52, 0xC4, 0xC4, 0xC4, 0xF8, 0x00, 0xB0, 0xF8, 0x00, 0xA0, 0xE2, 0x30, 0x0E,
];

pub fn translate_all(out_dir: &Path) -> Outcome {
    let random = (0..PROGRAMS).map(|seed| {
        (
            format!("random_{seed}"),
            random_program(&mut Rng::with_seed(seed)),
        )
    });
    write_table(random, &out_dir.join("elf.rs"))?;

    let mut benchmarks = Vec::new();
    for path in crate::index::files("cases".as_ref(), &["elf"], "asm")? {
        let program = Program::open_for(Some(MachineKind::Elf), path)?;
        if let Content::Elf { image, .. } = program.content() {
            benchmarks.push((program.title().to_owned(), image.clone()));
        }
    }
    write_table(benchmarks.into_iter(), &out_dir.join("elf_benchmarks.rs"))
}

/// Writes a module for each program, and `PROGRAMS` with each one's name, image and translation.
fn write_table(programs: impl Iterator<Item = (String, Vec<u8>)>, path: &Path) -> Outcome {
    let (mut modules, mut rows) = (String::new(), String::new());
    for (name, image) in programs {
        writeln!(modules, "mod {name} {{ {} }}", bare::elf(&image))?;
        writeln!(rows, "({name:?}, &{image:?}, &{name}::TRANSLATION),")?;
    }
    let table = format!("static PROGRAMS: &[(&str, &[u8], &Translation)] = &[{rows}];");
    Ok(fs::write(path, modules + &table)?)
}

/// Any instructions at all, but seldom those after which little of the program would run again.
fn random_program(random: &mut Rng) -> Vec<u8> {
    let mut image = START.to_vec();
    while image.len() < SIZE {
        let (opcode, target) = (random.u8(..), random.usize(START.len()..SIZE) as u8);
        let wrecks = matches!(opcode, 0x30 | 0x61 | 0x70 | 0x71 | 0xC0 | 0xD0..=0xDF | 0xA1..=0xA3 | 0xB1..=0xB3);
        match opcode {
            _ if wrecks && random.u8(..16) != 0 => {}
            0x30..=0x3F => image.extend([opcode, target]),
            0xC0..=0xC3 | 0xC9..=0xCB => image.extend([opcode, 0, target]),
            _ => image.push(opcode),
        }
    }
    image.extend([0xE2, 0x30, START.len() as u8]);
    image
}
