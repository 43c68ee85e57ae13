use super::*;
use recomp81_basic::code::{CLS, NEWLINE};

/// A tape whose one line has this number.
pub(super) fn image(line: u8) -> Vec<u8> {
    let tape = crate::formats::image::of_program(&[0, line, 2, 0, CLS, NEWLINE]);
    tape.unwrap().bytes().to_vec()
}

pub(super) fn named(name: &str, line: u8) -> Vec<u8> {
    let mut name = notation::characters(name).unwrap();
    *name.last_mut().unwrap() |= INVERSE;
    [name, image(line)].concat()
}

/// A generalized block, with two runs of pilot or none.
fn block(data: &[u8], has_pilot: bool) -> Vec<u8> {
    let (counts, pilot): (_, &[u8]) = match has_pilot {
        true => ([2, 0, 0, 0, 1, 1], &[0, 9, 9, 0, 1, 0, 0, 1, 0]),
        false => ([0; 6], &[]),
    };
    let bits = (data.len() as u32 * 8).to_le_bytes();
    let body = [&[0, 0][..], &counts, &bits, &[18, 2], pilot, &[3; 74], data].concat();
    [&[0x19][..], &(body.len() as u32).to_le_bytes(), &body].concat()
}

/// A generalized block in the form of the format's draft.
fn draft_block(data: &[u8]) -> Vec<u8> {
    let table = [0x12, 2].repeat(36);
    let body = [&[1, 0, 0, 0, 0, 0, 18, 2][..], &table, &[8, 0, 0], data].concat();
    [&[0x19][..], &(body.len() as u32).to_le_bytes(), &body].concat()
}

fn tzx(blocks: &[&[u8]]) -> Vec<u8> {
    [&b"ZXTape!\x1A"[..], &[1, 20], &blocks.concat()].concat()
}

fn three_programs() -> Vec<u8> {
    tzx(&[
        b"\x30\x02hi\x32\x04\x00\x01\x00\x01X\x21\x01G",
        &block(&named("ONE", 1), false),
        b"\x22\x20\xE8\x03\x33\x01\x00\x0D\x01\x77\x01\x00\x00\x00?",
        &block(&named("SIDE B", 2), true),
        &block(&named("ONE", 3), false),
        &[0x1A; 9],
    ])
}

fn zx80() -> Vec<u8> {
    let variables = [0xFF, 4, 0xFE, 0xFF, 0, 0, 0, 0, 40, 0x40, 41, 0x40];
    [&variables[..], &[0; 28], &[0x80]].concat()
}

pub(super) fn open(name: &str, bytes: &[u8], choice: Option<&str>) -> Result<Vec<u8>, String> {
    assert!(is_tape(Path::new(name), bytes));
    let tape = read_all(Path::new(name), bytes, choice, None).map_err(|error| error.to_string())?;
    Ok(tape.start().tape.bytes().to_vec())
}

#[track_caller]
pub(super) fn assert_refused(name: &str, bytes: &[u8], choice: Option<&str>, wanted: &str) {
    let message = open(name, bytes, choice).unwrap_err();
    assert!(message.contains(wanted), "no {wanted:?} in:\n{message}");
}

#[test]
fn a_container_is_known_whatever_its_name() {
    let padded = [named("A", 1), vec![0x1A; 99]].concat();
    let wrapped = tzx(&[&block(&named("MAZE", 1), true)]);
    let draft = tzx(&[&draft_block(&named("MAZE", 1))]);
    for bytes in [image(1), named("3D MAZE", 1), padded, wrapped, draft] {
        for name in ["a.p", "A.81", "a.P81", "a.Tzx", "a.tap", "a.bas", "a"] {
            assert_eq!(open(name, &bytes, None), Ok(image(1)), "{name}");
        }
    }
}

#[test]
fn one_of_several_programs_is_chosen_by_number_or_name() {
    let file = three_programs();
    for (choice, line) in [("1", 1), ("side b", 2), ("3", 3)] {
        assert_eq!(open("a", &file, Some(choice)), Ok(image(line)));
    }
    let row = format!("\n   2  \"SIDE B\", {} bytes\n", image(2).len());
    for choice in [Some("0"), Some("4"), Some("one"), Some("two")] {
        assert_refused("a", &file, choice, &row);
    }
    let joined = [named("A", 1), named("B", 2)].concat();
    assert_eq!(open("a", &joined, Some("B")), Ok(image(2)));
}

#[test]
fn each_program_of_a_long_file_is_copied_alone() {
    let file = [named("A", 1).repeat(4499), named("B", 2)].concat();
    assert_eq!(open("a", &file, Some("4500")), Ok(image(2)));
    assert_eq!(own_part(&file[1..]), image(1));
}

#[test]
fn damage_is_placed_and_spares_the_other_programs() {
    let cut = &named("MAZE", 1)[..125];
    assert_refused("a", cut, None, "\"MAZE\", the tape is truncated");
    let file = three_programs();
    let cut = &file[..file.len() - 20];
    assert_eq!(open("a", cut, Some("2")), Ok(image(2)));
    assert_refused("a", cut, Some("4"), "3  no name, damaged");
    assert_refused("a", cut, Some("3"), "the TZX file is truncated");
    assert_refused("a.tzx", &tzx(&[]), None, "holds no ZX81 program");
}

#[test]
fn other_kinds_of_file_are_named() {
    let header = [&[19, 0, 0, 3][..], &[0; 16], &[3]].concat();
    for (name, bytes, wanted) in [
        ("a.p", zx80(), "a ZX80 program"),
        ("a.p", tzx(&[&block(&zx80(), false)]), "a ZX80 program"),
        ("a.p", tzx(&[&[0x10, 0, 0], &header]), "a ZX Spectrum file"),
        ("a.p", header, "a ZX Spectrum file"),
        ("a.SNA", vec![0; 99], "a snapshot of a ZX Spectrum"),
        ("a.p", b"fLaC\0\0\0\0".to_vec(), "convert it to a .wav"),
    ] {
        assert_refused(name, &bytes, None, wanted);
    }
}

#[test]
fn a_mutated_container_is_read_or_refused() {
    let originals = [image(1), named("AB", 1), three_programs(), zx80()];
    let mut rng = fastrand::Rng::with_seed(81);
    let mut outcomes = [0; 2];
    for _ in 0..20_000 {
        let mut bytes = originals[rng.usize(..originals.len())].clone();
        for _ in 0..rng.usize(1..6) {
            let at = rng.usize(..bytes.len());
            let end = bytes.len().min(at + 4);
            match rng.u8(..6) {
                0 => bytes.truncate(at + 1),
                1 => bytes.insert(at, rng.u8(..)),
                2 => bytes[at..end].fill(u8::MAX),
                3 => bytes[at..end].fill(0),
                _ => bytes[at] = rng.u8(..),
            }
        }
        let tape = open("a.p", &bytes, [None, Some("1"), Some("3")][rng.usize(..3)]);
        outcomes[usize::from(tape.is_ok())] += 1;
        match tape {
            Ok(tape) => assert!(bytes.windows(tape.len()).any(|part| part == tape)),
            Err(message) => assert!(message.starts_with("error: a.p: "), "{message}"),
        }
    }
    assert!(outcomes.iter().all(|&count| count > 2000), "{outcomes:?}");
}

fn t81(blocks: &[(&str, usize, &[u8])]) -> Vec<u8> {
    let block = |&(title, length, body): &(&str, usize, &[u8])| {
        [format!("{title:\0<32}{length:\0<16}").as_bytes(), body].concat()
    };
    let blocks = blocks.iter().flat_map(block);
    b"EO81".iter().copied().chain(blocks).collect()
}

#[test]
fn a_t81_has_programs_with_and_without_their_names() {
    let (one, two) = (named("ONE", 1), image(2));
    let file = t81(&[
        ("<Silence>", 5000, b""),
        ("first", one.len(), &one),
        ("<Notes>", 3, b"abc"),
        ("Two", two.len(), &two),
    ]);
    assert_eq!(open("a", &file, None), Ok(image(1)));
    assert_eq!(open("a", &file, Some("ONE")), Ok(image(1)));
    assert_eq!(open("a", &file, Some("TWO")), Ok(image(2)));
    let cut = &file[..file.len() - 9];
    assert_eq!(open("a", cut, None), Ok(image(1)));
    assert_refused("a", cut, Some("2"), "\"Two\", the tape is truncated");
    assert_refused("a", &file[..20], None, "no block starts at byte 4");
    assert_refused("a", &t81(&[]), None, "holds no ZX81 program");
}

#[test]
fn a_tzx_is_written_with_names_that_a_zx81_can_spell() {
    let tape = Tape::from_bytes(&image(1)).unwrap();
    let long = "X".repeat(200);
    let names = [
        ("3d maze!", "3D MAZE"),
        ("100% fun", "100 FUN"),
        ("迷路", "A"),
        (&long, &long[..LONGEST_NAME]),
    ];
    let programs = names.map(|(name, _)| NamedTape {
        name: Some(name.into()),
        tape: tape.clone(),
    });
    let contents = read_all(Path::new("a"), &to_tzx(&programs), None, None).unwrap();
    let found = contents.programs.into_iter();
    let found = Vec::from_iter(found.map(|one| (one.name.unwrap(), one.tape)));
    assert_eq!(found, names.map(|(_, name)| (name.into(), tape.clone())));
}

#[test]
fn instructions_are_passed_over_for_the_game() {
    let file = [named("INSTRUCTIONS", 1), named("MAZE", 2), named("B", 3)].concat();
    let start = read_all(Path::new("a"), &file, None, None).unwrap().start();
    assert_eq!(start.tape.bytes(), image(2));
    let notice = start.warnings.unwrap();
    assert!(notice.contains("number 2, \"MAZE\", is taken") && notice.contains("--program"));
    let asked = read_all(Path::new("a"), &file, Some("1"), None).unwrap();
    assert_eq!(asked.start().warnings, None);
}
