//! Translates programs for a bare Z80: random ones, and zexall if its folder is given.

use crate::Outcome;
use fastrand::Rng;
use recomp81::bare;
use recomp81_engine::Hints;
use recomp81_z80::{Control, Operand, Operation, decode, encodings};
use std::collections::HashSet;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const PROGRAMS: u64 = 40;
const CALLING_PROGRAMS: u64 = 12;
const INTERPRETERS: u64 = 6;
const SHIFTING_PROGRAMS: u64 = 6;
const LOOPING_PROGRAMS: u64 = 8;
const INSTRUCTIONS: usize = 60;
const ORIGIN: u16 = 0x8000;
const ZEXALL_FOLDER: &str = "RECOMP81_Z80_SUITES";

pub fn translate_all(out_dir: &Path) -> Outcome {
    let mut index = String::new();
    let (mut rows, mut calling) = (String::new(), 0);
    let first_interpreter = PROGRAMS + 1 + CALLING_PROGRAMS;
    let first_shifting = first_interpreter + INTERPRETERS;
    let first_looping = first_shifting + SHIFTING_PROGRAMS;
    for seed in 0..first_looping + LOOPING_PROGRAMS {
        // The last is what the Rust must hold, if the program is to test what it is meant to.
        let ((bytes, starts), feature) = match &mut Rng::with_seed(seed) {
            random if seed < PROGRAMS => (random_program(random, seed % 3 == 0), ""),
            _ if seed == PROGRAMS => ((each_length(), Vec::new()), ""),
            random if seed < first_interpreter => ((calling_program(random), Vec::new()), ""),
            random if seed < first_shifting => {
                ((interpreter(random), Vec::new()), "z.call_in_group(")
            }
            random if seed >= first_looping => {
                ((looping_program(random), Vec::new()), "z.pass_over_to(")
            }
            random if seed % 2 == 0 => {
                ((shifting_program(random, 0), Vec::new()), "z.predicated()")
            }
            random => ((shifting_program(random, 9), Vec::new()), "z.leaving()"),
        };
        let mut hints = Hints::default();
        hints.entries.extend(starts.iter().step_by(6));
        let rust = bare::z80(ORIGIN, &bytes, ORIGIN, &hints);
        assert!(rust.contains(feature), "{rust}");
        let makes_each_call = rust.contains("z.call_in_line(") && rust.contains("z.recurse");
        calling += u64::from(makes_each_call);
        writeln!(index, "mod random_{seed} {{ use super::*; pub {rust} }}")?;
        writeln!(rows, "({ORIGIN}, &{bytes:?}, random_{seed}::z80::LAYERS),")?;
    }
    assert!(
        2 * calling > CALLING_PROGRAMS,
        "{calling} make each kind of call"
    );
    writeln!(index, "static RANDOM: &[Program] = &[{rows}];")?;

    println!("cargo::rerun-if-env-changed={ZEXALL_FOLDER}");
    if let Some(folder) = env::var_os(ZEXALL_FOLDER) {
        let bytes = fs::read(Path::new(&folder).join("zexall.com"))?;
        let rust = bare::z80(0x100, &bytes, 0x100, &Hints::default());
        writeln!(index, "mod zexall {{ use super::*; pub {rust} }}")?;
        writeln!(
            index,
            "static ZEXALL: Option<Program> = Some((0x100, &{bytes:?}, zexall::z80::LAYERS));"
        )?;
    } else {
        writeln!(index, "static ZEXALL: Option<Program> = None;")?;
    }
    Ok(fs::write(out_dir.join("bare_z80.rs"), index)?)
}

/// Any instructions at all, whose jumps land on one another and whose addresses are often their
/// own. Half of a tangled one is jumps, calls and returns. Gives the bytes and where each
/// instruction starts.
fn random_program(random: &mut Rng, is_tangled: bool) -> (Vec<u8>, Vec<u16>) {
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
        let transfers = is_tangled && random.bool();
        if transfers {
            const TRANSFERS: [u8; 10] =
                [0x10, 0x18, 0x20, 0x28, 0x38, 0xC4, 0xC8, 0xC9, 0xCD, 0xCD];
            bytes[0] = TRANSFERS[random.usize(..TRANSFERS.len())];
        }
        let instruction = decode(address, bytes);
        let rarely_goes_on = matches!(
            instruction.control(),
            Control::Call | Control::Repeat | Control::Return
        );
        if transfers || !rarely_goes_on || random.u8(..4) == 0 {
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
            // Short jumps forwards make branches, and calls out of the program leave it one routine.
            let ahead = starts.iter().filter(|&&start| start > instruction.address);
            let start = match ahead.take(random.usize(1..6)).last() {
                _ if is_tangled && instruction.bytes().len() == 3 && random.u8(..4) != 0 => 0,
                Some(&start) if is_tangled && random.u8(..3) != 0 => start,
                _ => starts[random.usize(..starts.len())],
            };
            let value = &mut bytes[instruction.value_range(index)];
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

/// Each operation at each of its lengths, with calls among them. A function can resume after a call
/// only if it has the right length for all that comes before.
fn each_length() -> Vec<u8> {
    const RESTART: u8 = 0xC7;
    let mut seen = HashSet::new();
    let kinds = encodings().filter(|own| {
        let operation = own.instruction.operation;
        let goes_on = matches!(
            own.control(),
            Control::Next | Control::Repeat | Control::ConditionalReturn
        );
        goes_on && operation != Operation::Prefix && seen.insert((operation, own.bytes().len()))
    });
    let kinds = Vec::from_iter(kinds.map(|own| own.bytes().to_vec()));
    Vec::from_iter(
        kinds
            .chunks(4)
            .flat_map(|some| [some.concat(), vec![RESTART]].concat()),
    )
}

/// A loop that calls a leaf and a routine that recurses. Their work is random, and may well spoil
/// the stack.
fn calling_program(random: &mut Rng) -> Vec<u8> {
    const CALL: u8 = 0xCD;
    const RET: u8 = 0xC9;
    let [leaf, recursive] = [0x21, 0x40].map(|offset| (ORIGIN + offset).to_le_bytes());
    let conditional = |random: &mut Rng, opcode: u8| opcode | random.u8(..8) << 3;
    let (ret_if, call_if) = (conditional(random, 0xC0), conditional(random, 0xC4));
    let call = if random.bool() { CALL } else { call_if };
    let mut work = || plain_work(random);
    // ld b,3; push bc; call leaf; ld a,5; call recursive; pop bc; djnz to the push; jr to the start
    let main = [
        &[0x06, 3, 0xC5, CALL][..],
        &leaf,
        &[0x3E, 5, CALL],
        &recursive,
        &[0xC1, 0x10, 0xF4, 0x18, 0xF0],
    ]
    .concat();
    // It starts after a `ret` to which it jumps back, and so part of the way through its function.
    let mut leaf = [vec![RET], work(), vec![ret_if], work()].concat();
    leaf.extend([0x18, (-2 - leaf.len() as i8) as u8]);
    // dec a; ret z; push af; the call; pop af
    let recursive = [
        &[0x3D, 0xC8, 0xF5, call][..],
        &recursive,
        &work(),
        &[0xF1, RET],
    ]
    .concat();
    [main, leaf, recursive].map(padded).concat()
}

/// A loop that jumps through a table, to handlers that go back to it in each of several ways.
fn interpreter(random: &mut Rng) -> Vec<u8> {
    let [start, table, shared, handlers @ ..] =
        [0, 1, 2, 3, 4, 5, 6].map(|slot| (ORIGIN + 0x20 * slot).to_le_bytes());
    let (jump, call) = (
        [&[0xC3][..], &start].concat(),
        [&[0xCD][..], &shared].concat(),
    );
    // ld a,r; and 6; ld hl,table; add a,l; ld l,a; ld a,(hl); inc hl; ld h,(hl); ld l,a; jp (hl)
    let fetch = [
        &[0xED, 0x5F, 0xE6, 6, 0x21][..],
        &table,
        &[0x85, 0x6F, 0x7E, 0x23, 0x66, 0x6F, 0xE9],
    ]
    .concat();
    let jump_if = [&[0xC2 | random.u8(..8) << 3][..], &start].concat();
    let mut work = || plain_work(random);
    let slots = [
        fetch,
        handlers.concat(),
        [work(), jump_if.clone(), vec![0xC9]].concat(),
        [work(), jump.clone()].concat(),
        [work(), call.clone(), work(), jump.clone()].concat(),
        [work(), call, jump_if, jump.clone()].concat(),
        [work(), jump].concat(),
    ];
    slots.map(padded).concat()
}

/// A loop of shifts, each with a branch on its carry over some arithmetic. The last is inside
/// `depth` more loops, and if those are many its branch has to leave the function.
fn shifting_program(random: &mut Rng, depth: usize) -> Vec<u8> {
    use Operation::*;
    let on_registers = |wanted: &[Operation]| {
        let chosen = encodings().filter(|own| {
            wanted.contains(&own.instruction.operation)
                && !own
                    .instruction
                    .operands
                    .iter()
                    .any(|own| own.is_in_memory())
                && !matches!(own.bytes()[0], 0xDD | 0xFD)
        });
        Vec::from_iter(chosen.map(|own| own.bytes().to_vec()))
    };
    let shifts = on_registers(&[Rla, Rrca, Rr, Sla, AddPair, SbcHl]);
    let sums = on_registers(&[
        Ld, Adc, Sub, Xor, Inc, DecPair, AddPair, AdcHl, Cpl, Neg, Scf, ExDeHl,
    ]);
    // inc ix, which takes a register of the host's
    let mut program = [0xDD, 0x23].repeat(random.usize(..2));
    let mut heads = 0..0;
    for is_last in [false, false, false, false, false, true] {
        if is_last {
            heads = program.len()..program.len() + depth;
            program.resize(heads.end, 0);
        }
        let skipped = [(); 3]
            .map(|()| &sums[random.usize(..sums.len())][..])
            .concat();
        program.extend(&shifts[random.usize(..shifts.len())]);
        let [low, high] = (ORIGIN + (program.len() + 3 + skipped.len()) as u16).to_le_bytes();
        let if_carry = random.u8(..2) << 3;
        program.extend(match random.bool() {
            true => vec![0x30 | if_carry, skipped.len() as u8],
            false => vec![0xD2 | if_carry, low, high],
        });
        program.extend(skipped);
        // push af; bit 0,(hl), whose flags show MEMPTR; push af
        program.extend([0xF5, 0xCB, 0x46, 0xF5]);
    }
    for head in heads.rev() {
        // cp a; jp nz to the head
        program.extend([0xBF, 0xC2]);
        program.extend((ORIGIN + head as u16).to_le_bytes());
    }
    [&program[..], &[0xC3], &ORIGIN.to_le_bytes()].concat()
}

/// Loops that start with a jump to their test, one inside another. What comes just before the test
/// is anything that could stand in the way of passing over to it.
fn looping_program(random: &mut Rng) -> Vec<u8> {
    // call 0; ret; ret z; ldir; jr over a byte; ld (hl),a
    const OBSTACLES: [&[u8]; 6] = [
        &[0xCD, 0, 0],
        &[0xC9],
        &[0xC8],
        &[0xED, 0xB0],
        &[0x18, 1, 0],
        &[0x77],
    ];
    let mut looping = |inner: Vec<u8>| {
        let obstacle = OBSTACLES[random.usize(..OBSTACLES.len())];
        let body = [&inner, &plain_work(random), obstacle].concat();
        let test = plain_work(random);
        let back = -((body.len() + test.len() + 2) as i8);
        // jr to the test, and djnz or jr cc back
        let repeat = [0x10, 0x20, 0x38][random.usize(..3)];
        [
            vec![0x18, body.len() as u8],
            body,
            test,
            vec![repeat, back as u8],
        ]
        .concat()
    };
    let inner = looping(Vec::new());
    let loops = [looping(inner), looping(Vec::new())].concat();
    [&loops[..], &[0xC3], &ORIGIN.to_le_bytes()].concat()
}

/// Three short instructions that go on to the next.
fn plain_work(random: &mut Rng) -> Vec<u8> {
    let codes = std::iter::repeat_with(|| decode(0, [(); 4].map(|()| random.u8(..))));
    let plain = codes.filter(|own| own.control() == Control::Next && own.bytes().len() <= 2);
    Vec::from_iter(plain.take(3).flat_map(|own| own.bytes().to_vec()))
}

fn padded(mut code: Vec<u8>) -> Vec<u8> {
    code.resize(0x20, 0);
    code
}
