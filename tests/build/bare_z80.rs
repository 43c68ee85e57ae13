//! Translates programs for a bare Z80: random ones, and zexall if its folder is given.

use crate::Outcome;
use fastrand::Rng;
use recomp81::z80::{Options, translate_bare};
use recomp81_z80::{Control, Operand, decode};
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const PROGRAMS: u64 = 40;
const INSTRUCTIONS: usize = 60;
const ORIGIN: u16 = 0x8000;
const ZEXALL_FOLDER: &str = "RECOMP81_Z80_SUITES";

pub fn translate_all(out_dir: &Path) -> Outcome {
    let mut index = String::new();
    let mut rows = String::new();
    for seed in 0..PROGRAMS {
        let (bytes, starts) = random_program(&mut Rng::with_seed(seed));
        let mut options = Options::default();
        options.hints.entries.extend(starts.iter().step_by(6));
        let rust = translate_bare(ORIGIN, &bytes, ORIGIN, &options);
        writeln!(index, "mod random_{seed} {{ use super::*; {rust} }}")?;
        writeln!(rows, "({ORIGIN}, &{bytes:?}, random_{seed}::LAYERS),")?;
    }
    writeln!(index, "static RANDOM: &[Program] = &[{rows}];")?;

    println!("cargo::rerun-if-env-changed={ZEXALL_FOLDER}");
    if let Some(folder) = env::var_os(ZEXALL_FOLDER) {
        let bytes = fs::read(Path::new(&folder).join("zexall.com"))?;
        let rust = translate_bare(0x100, &bytes, 0x100, &Options::default());
        writeln!(index, "mod zexall {{ use super::*; {rust} }}")?;
        writeln!(
            index,
            "static ZEXALL: Option<Program> = Some((0x100, &{bytes:?}, zexall::LAYERS));"
        )?;
    } else {
        writeln!(index, "static ZEXALL: Option<Program> = None;")?;
    }
    Ok(fs::write(out_dir.join("bare_z80.rs"), index)?)
}

/// Any instructions at all, whose jumps land on one another and whose addresses are often their
/// own. Gives the bytes and where each instruction starts.
fn random_program(random: &mut Rng) -> (Vec<u8>, Vec<u16>) {
    let (mut instructions, mut address) = (Vec::new(), ORIGIN);
    while instructions.len() < INSTRUCTIONS {
        let mut bytes: [u8; 4] = std::array::from_fn(|_| random.u8(..));
        match random.u8(..12) {
            0 | 1 => bytes[0] = 0xCB,
            2 => bytes[..2].copy_from_slice(&[0xED, random.u8(0x40..0xC0)]),
            3 | 4 => bytes[0] = [0xDD, 0xFD][random.usize(..2)],
            5 if random.bool() => bytes[..2].copy_from_slice(&[0xDD, 0xCB]),
            _ => {}
        }
        let instruction = decode(address, bytes);
        let rarely_goes_on = matches!(
            instruction.control(),
            Control::Call | Control::Repeat | Control::Return
        );
        if !rarely_goes_on || random.u8(..4) == 0 {
            address = instruction.next();
            instructions.push(instruction);
        }
    }
    let starts: Vec<u16> = instructions
        .iter()
        .map(|instruction| instruction.address)
        .collect();
    let mut program = Vec::new();
    for instruction in &instructions {
        let mut bytes = instruction.bytes().to_vec();
        for (index, operand) in instruction.instruction.operands.into_iter().enumerate() {
            let (value, start) = (
                &mut bytes[instruction.value_range(index)],
                starts[random.usize(..starts.len())],
            );
            match operand {
                Operand::Relative => {
                    value[0] = i8::try_from(start.wrapping_sub(instruction.next()) as i16)
                        .unwrap_or(0) as u8
                }
                Operand::Word if instruction.target().is_some() => {
                    value.copy_from_slice(&start.to_le_bytes())
                }
                Operand::Word | Operand::AtWord if random.u8(..4) == 0 => {
                    value.copy_from_slice(&random.u16(ORIGIN..address).to_le_bytes());
                }
                _ => {}
            }
        }
        program.extend(bytes);
    }
    (program, starts)
}
