//! Whatever is loaded translates to Rust that parses, and runs for as long as it is asked to.

use crate::readers::Folder;
use crate::samples::display_case;
use recomp81::{Analysis, Program};
use recomp81_basic::system::{PROGRAM, VERSN};
use recomp81_basic::tape::{LINE_HEADER, Tape};
use recomp81_basic::text;
use recomp81_elf::{Elf, FRAME};
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{Board, CLOCK_HZ, Hz, Ram, Rom, Setup, Status, Zx81};
use std::sync::LazyLock;

const SLICES: u64 = 4;
const SLICE: u64 = CLOCK_HZ / 4;
const MOST_LINES: u64 = 500;

pub fn assert_translates(program: &Program) {
    let rust = Analysis::of(program).to_rust();
    if let Err(error) = syn::parse_file(&rust) {
        panic!("{error}\n{rust}");
    }
}

pub fn with_ram(ram: Ram) -> Setup {
    Setup {
        ram,
        ..Setup::default()
    }
}

/// Every option that a plain machine lacks.
pub fn with_extras(ram: Ram) -> Setup {
    Setup {
        low_ram: true,
        hz: Hz::Sixty,
        boards: Board::ALL.into_iter().collect(),
        ..with_ram(ram)
    }
}

/// The small ROM of the display tests, which their tape holds in a REM.
pub fn with_rom() -> Setup {
    static TAPE: LazyLock<Vec<u8>> = LazyLock::new(|| display_case("rom").content().bytes().into());
    let start = usize::from(PROGRAM - VERSN) + LINE_HEADER + 1;
    Setup {
        rom: Some(Rom::new(&TAPE[start..][..Rom::SIZE]).unwrap()),
        ..Setup::default()
    }
}

/// Gives the machine at the end of the run, unless the tape does not fit.
pub fn run_zx81(tape: &Tape, hardware: Setup) -> Option<Box<Zx81>> {
    let setup = Setup {
        max_lines: Some(MOST_LINES),
        record_hints: true,
        ..hardware
    };
    let mut zx = Zx81::load(tape, setup, None).ok()?;
    go_on(&mut zx, 0);
    assert!(zx.lines_started() <= MOST_LINES);
    Some(zx)
}

fn go_on(zx: &mut Zx81, start: u64) {
    for slice in 1..=SLICES {
        let until = start + slice * SLICE;
        match zx.run_until(until) {
            Status::Running => assert!(zx.now() >= until),
            Status::Input(_) => zx
                .send(zx.now(), Input::Line(text::tokens("1").unwrap()))
                .unwrap(),
            _ => break,
        }
    }
    zx.screen();
}

pub fn run_elf(image: &[u8], ram: recomp81_elf::Ram) -> Box<Elf> {
    let record_hints = true;
    let setup = recomp81_elf::Setup { ram, record_hints };
    let mut elf = Elf::load(image, setup, None).unwrap();
    go_on_with_elf(&mut elf);
    elf
}

fn go_on_with_elf(elf: &mut Elf) {
    let until = elf.now() + SLICES * FRAME;
    elf.run_until(until);
    assert!((until..until + FRAME).contains(&elf.now()));
    elf.picture();
}

/// A tape. Compiling each translation would take too long, so the run is interpreted.
pub fn translate_and_run(bytes: &[u8]) -> bool {
    let folder = Folder::new();
    let Some(program) = folder.accepted(Program::open(folder.write("input.p", bytes))) else {
        return false;
    };
    assert_translates(&program);
    Analysis::of(&program).inspect();
    for hardware in [
        with_ram(Ram::K1),
        with_ram(Ram::K16),
        with_extras(Ram::K48),
        with_rom(),
    ] {
        run_zx81(program.tape().unwrap(), hardware);
    }
    true
}

/// The body of a state file of either machine, which a checksum guards only against accidents.
pub fn state(bytes: &[u8]) -> bool {
    let zx81 = serde_json::from_slice(bytes).is_ok_and(|state| zx81_takes(&state));
    zx81 || serde_json::from_slice(bytes).is_ok_and(|state| elf_takes(&state))
}

fn zx81_takes(state: &recomp81_zx81::Snapshot) -> bool {
    let folder = Folder::new();
    let program = Program::open(folder.write("stop.bas", "1 STOP")).unwrap();
    let plain = [Ram::K1, Ram::K2, Ram::K16].map(with_ram);
    plain
        .into_iter()
        .chain([with_extras(Ram::K1), with_rom()])
        .any(|setup| {
            let mut zx = Zx81::load(program.tape().unwrap(), setup, None).unwrap();
            let before = zx.snapshot();
            let is_taken = zx.restore(state).is_ok();
            if is_taken {
                let start = zx.now();
                go_on(&mut zx, start);
            } else {
                assert!(zx.snapshot() == before);
            }
            is_taken
        })
}

fn elf_takes(state: &recomp81_elf::Snapshot) -> bool {
    let mut elf = run_elf(&[0], recomp81_elf::Ram::B256);
    let before = elf.snapshot();
    let is_taken = elf.restore(state).is_ok();
    if is_taken {
        go_on_with_elf(&mut elf);
    } else {
        assert!(elf.snapshot() == before);
    }
    is_taken
}
