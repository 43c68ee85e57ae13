use super::super::tests::{assert_refused, image, named, open};
use super::super::{NamedTape, read_all, to_wav};
use super::*;
use flate2::Compression;
use flate2::write::{DeflateEncoder, GzEncoder};
use recomp81_basic::tape::Tape;
use recomp81_zx81::Ram;
use std::io::Write;

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in entries {
        let file = archive.new_file(*name);
        let file = file.compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(bytes).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Overwrites a field of the first entry in the central directory.
fn with_field(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let header = zip.windows(4).position(|four| four == b"PK\x01\x02");
    zip[header.unwrap() + offset..][..value.len()].copy_from_slice(value);
    zip
}

fn names(archive: &[u8]) -> (Vec<String>, usize) {
    let contents = read_all(Path::new("maze.zip"), archive, None, None).unwrap();
    let names = contents.programs.into_iter().map(|one| one.name.unwrap());
    (names.collect(), contents.chosen)
}

#[test]
fn any_kind_of_tape_is_found_among_other_files() {
    let (name, tape) = (None, Tape::from_bytes(&image(1)).unwrap());
    for (name, bytes) in [
        ("a.P", image(1)),
        ("a", image(1)),
        ("a.p81", named("A", 1)),
        ("a.wav", to_wav(&[NamedTape { name, tape }])),
        ("a.p.gz", gzip(&image(1))),
        ("a.zip", zip(&[("b.p", &image(1))])),
    ] {
        let archive = zip(&[
            ("README.txt", b"How to play\n\n1. Press a key.\n"),
            ("empty", b""),
            ("cover.jpg", b"\xFF\xD8\xFF"),
            ("scan.tif", &vec![7; 2 << 20]),
            ("__MACOSX/game/a.p", b"\0\x05\x16\x07"),
            ("game/._a.p", b"\0\x05\x16\x07"),
            (&format!("game/{name}"), &bytes),
        ]);
        assert_eq!(names(&archive).0.len(), 1, "{name}");
        assert_eq!(open("a", &archive, None), Ok(image(1)), "{name}");
        assert_eq!(open("a.gz", &gzip(&bytes), None), Ok(image(1)), "{name}");
    }
}

#[test]
fn a_listing_keeps_its_directives_and_its_messages() {
    for name in ["a.bas", "a.txt"] {
        let archive = zip(&[(name, b"#!ram=2k\n1 CLS\n"), ("notes.txt", b"Have fun")]);
        let start = read_all(Path::new("a"), &archive, None, None)
            .unwrap()
            .start();
        assert_eq!((start.ram, start.warnings), (Some(Ram::K2), None));
        assert_eq!(start.tape.lines().count(), 1);
        let place = format!("a.zip ({name}):2:");
        assert_refused("a.zip", &zip(&[(name, b"1 CLS\n2 PRINT (")]), None, &place);
    }
    let members = [gzip(b"1 CLS\n"), gzip(b"2 CLS\n")].concat();
    let whole = open("a.gz", &gzip(b"1 CLS\n2 CLS\n"), None).unwrap();
    assert_eq!(open("a.gz", &members, None), Ok(whole));
    let folder = zip(&[("g/game.toml", b"version = 1"), ("g/g.bas", b"1 CLS")]);
    assert_refused("a", &folder, None, "a game's folder");
}

#[test]
fn the_game_is_told_from_its_source_its_parts_and_its_extras() {
    let tape = &image(1)[..];
    let chosen = |entries: &[(&str, &[u8])]| {
        let (mut names, chosen) = names(&zip(entries));
        names.swap_remove(chosen)
    };
    assert_eq!(chosen(&[("B.p", tape), ("a.p", tape)]), "a");
    assert_eq!(chosen(&[("a10.p", tape), ("a2.p", tape)]), "a2");
    assert_eq!(chosen(&[("a.bas", b"1 CLS"), ("b.p", tape)]), "b");
    assert_eq!(chosen(&[("a.dat", tape), ("b.p", tape)]), "b");
    assert_eq!(chosen(&[("a-help.p", tape), ("b.p", tape)]), "b");
    assert_eq!(chosen(&[("a.p", &tape[..130]), ("b.p", tape)]), "b");
    assert_eq!(chosen(&[("a.p", tape), ("Maze.p", tape)]), "Maze");
    let loader = &b"1 LOAD \"MAZE\""[..];
    assert_eq!(chosen(&[("maze.p", tape), ("z.bas", loader)]), "z");
    let loader = &b"1 LOAD \"\""[..];
    assert_eq!(chosen(&[("info.bas", loader), ("maze.p", tape)]), "info");
    assert_eq!(
        chosen(&[("maze.p", tape), ("z-loader.bas", loader)]),
        "z-loader"
    );
    let info_wars = zip(&[("Info Wars.p", tape), ("editor.p", &image(2))]);
    assert_eq!(open("info-wars.zip", &info_wars, None), Ok(image(1)));
    let broken = zip(&[("demo.p", tape), ("maze.p", &tape[..130])]);
    assert_refused("maze.zip", &broken, None, "maze.p");
    let twins = zip(&[("1k/a.p", tape), ("16k/a.p", &image(2))]);
    assert_eq!(open("a", &twins, Some("1k/a.p")), Ok(image(1)));
}

#[test]
fn padding_is_passed_over_and_a_damaged_member_is_not() {
    let tape = image(1);
    let (first, second) = (gzip(&tape[..99]), gzip(&tape[99..]));
    let members = [&first[..], &gzip(b""), &second].concat();
    for archive in [gzip(&tape), members, zip(&[("a.p", &tape)])] {
        for padding in [&[0][..], &[0; 10240], &[0x1A; 127]] {
            let padded = [&archive, padding].concat();
            assert_eq!(open("a", &padded, None), Ok(image(1)));
        }
    }
    let spoilt = [&first[..], &[0], &second[1..]].concat();
    assert_refused("a.p.gz", &spoilt, None, "the archive is damaged");
}

#[test]
fn a_name_stays_text() {
    let archive = zip(&[("a\x1B[2J\n.p", &image(1)), ("..\\..\\b.p", &image(2))]);
    assert_refused("a", &archive, Some("9"), "  a\\u{1b}[2J\\n.p, ");
    assert_eq!(open("a", &archive, Some("b")), Ok(image(2)));
}

#[test]
fn damage_and_what_cannot_be_unpacked_are_named() {
    let archive = zip(&[("a.p", &image(1))]);
    let changed = |offset, value: &[u8]| with_field(archive.clone(), offset, value);
    let packed = gzip(&image(1));
    for (bytes, wanted) in [
        (archive[..archive.len() - 30].to_vec(), "is damaged"),
        (changed(16, &[1, 2, 3, 4]), "a.p: the archive is damaged"),
        (changed(8, &[1]), "a.p: it has a password"),
        (changed(10, &[14]), "other than Deflate"),
        (changed(20, &[0, 0, 1]), "longer than the file"),
        (packed[..packed.len() - 3].to_vec(), "is damaged"),
        (zip(&[]), "holds no ZX81 program"),
        (zip(&[("a.sna", &[0; 99])]), "a snapshot of a ZX Spectrum"),
    ] {
        assert_refused("a", &bytes, None, wanted);
    }
}

#[test]
fn the_limits_hold() {
    let nested = |depth| (0..depth).fold(image(1), |inner, _| zip(&[("a", &inner)]));
    assert_eq!(open("a", &nested(DEEPEST), None), Ok(image(1)));
    assert_refused("a", &nested(DEEPEST + 1), None, "more than 3 deep");

    let mut many = rawzip::ZipArchiveWriter::new(Vec::new());
    for _ in 0..=MOST_ENTRIES {
        many.new_dir("a/").create().unwrap();
    }
    assert_refused("a", &many.finish().unwrap(), None, "over 10000 entries");

    let mebibyte = [image(1), vec![0; 1 << 20]].concat();
    assert_refused("a.p.gz", &gzip(&mebibyte), None, "too big for a program");
    let inner = gzip(&mebibyte[..1 << 20]);
    let bomb = zip(&[("a.p.gz", &inner[..]); 17]);
    assert_refused("a", &bomb, None, "over 16 MiB");

    let song = [&b"ID3\x03\0"[..], &[0; 1 << 19]].concat();
    let tape = image(1);
    let album = [&[("a.mp3", &song[..]); 33][..], &[("b.p", &tape)]].concat();
    assert_eq!(open("a", &zip(&album), None), Ok(image(1)));

    let claim = with_field(zip(&[("a.rwa", &[0; 99])]), 24, &[0, 0, 0, 17]);
    assert_refused("a", &claim, None, "over 256 MiB");
    assert_refused(
        "a.rwa.gz",
        &gzip(&[0; 1 << 20]).repeat(257),
        None,
        "256 MiB",
    );
}
