//! The files that hold Elf II programs.

use recomp81::{Analysis, Content, Error, MachineKind, Program};
use std::fs;

fn open(bytes: impl AsRef<[u8]>) -> Result<Program, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("blink.txt");
    fs::write(&path, bytes).unwrap();
    Program::open_for(Some(MachineKind::Elf), path)
}

fn game(settings: &str, source: &str) -> Result<Program, Error> {
    let folder = tempfile::tempdir().unwrap();
    let common = "version = 1\ntitle = 'A'\nmachine = 'elf'\nsource = 'a.asm'\n";
    fs::write(folder.path().join("game.toml"), [common, settings].concat()).unwrap();
    fs::write(folder.path().join("a.asm"), source).unwrap();
    Program::open(folder.path())
}

const BLINK: [u8; 4] = [0x7B, 0x7A, 0x30, 0x00];

#[test]
fn every_kind_of_file_is_known_by_its_content() {
    let zero_sum = open(":01000000FF100\n:00000001FF").unwrap();
    assert_eq!(zero_sum.content().bytes(), [0xFF]);
    assert_eq!(open(BLINK).unwrap().content().bytes(), BLINK);
    for text in [
        ":040000007B7A3000D7\n:00000001FF\n",
        ":020002003000CC\r\n:020000007b7a09\r\n:00000001FF\r\n\x1A\x1A",
        "; Blink\n:04 0000 00 7B7A3000 D7\n:00000001FF",
        "0000 7B 7A\n0002 30 00 ; again\n",
        "\u{FEFF}0000: 7b 7a\t30 00",
        "@0000:7B 7A\n30 00.\n",
        "0000\n7B,7A,\n30,00#\n",
        ":0000 7b 7a\n:0002 30 00\n@0000\n",
        "0000 7B7A 3000;\n",
        "7B 7A 30 00\n",
        "00 7B 7A\n02 30 00\n",
        "0x7B, 0x7A, 0x30, 0x00\n",
        "top: seq\n req\n br top\n",
        " org 2\n br 0\n org 0\n seq\n req\n",
    ] {
        let program = open(text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!(program.content().bytes(), BLINK, "{text}");
        assert_eq!(program.warnings(), None, "{text}");
    }
}

#[test]
fn source_that_looks_like_hex_is_assembled() {
    for (text, image) in [
        (" ds 2,$00\n db $7A,$02", &[0, 0, 0x7A, 2][..]),
        (" db $7A,$02", &[0x7A, 2]),
        (" b1 0x00", &[0x34, 0]),
        (" add\n adc", &[0xF4, 0x74]),
    ] {
        assert_eq!(open(text).unwrap().content().bytes(), image, "{text}");
    }
}

#[test]
fn a_slip_gets_its_line_and_cause() {
    for (text, place, cause) in [
        (
            ":020000007B7A09\n:020002003000CD\n",
            ":2:14",
            "it is CD, but the bytes give CC",
        ),
        (
            ":020000007B7A09\n:020001003000CD\n",
            ":2:1",
            "overlaps line 1",
        ),
        (
            ":020000007B7A09\n:030002003000CB\n",
            ":2:1",
            "its count is 3",
        ),
        (
            ":020000007B7A09\n:02000200300OCC\n",
            ":2:13",
            "not a hex digit",
        ),
        (":020000040001F9\n", ":1:1", "no extended addresses"),
        (
            "0000 7B 7A\n\n0001 30 00\n",
            ":3:6",
            "overlaps line 1, which also fills $0001",
        ),
        ("0000 7B 7A\n0002 3O 00\n", ":2:6", "`3O` is not in hex"),
        ("0000 7B 7A\n0002 30 0\n", ":2:9", "two digits"),
        ("FFFF 7B 7A\n", ":1:9", "past the end of memory"),
        (" seq\n req\n org 1\n idl\n", ":4:2", "overlaps line 2"),
        (
            " seq\n br far\n org 256\nfar: idl\n",
            ":2:5",
            "short branch",
        ),
    ] {
        let error = open(text).unwrap_err().to_string();
        assert!(
            error.contains(place) && error.contains(cause),
            "{text}\n{error}"
        );
    }
}

#[test]
fn gaps_are_zeros_and_doubtful_files_get_warnings() {
    let program = open(":020002003000CC\n").unwrap();
    assert_eq!(program.content().bytes(), [0, 0, 0x30, 0]);
    let warnings = program.warnings().unwrap();
    assert!(warnings.contains("cut short") && warnings.contains("begins at $0002"));
    assert!(open([]).is_err() && open(vec![1; 0x1_0001]).is_err());
}

#[test]
fn any_image_assembles_back_from_its_disassembly() {
    let mut random = fastrand::Rng::with_seed(1802);
    for _ in 0..20 {
        let length = random.usize(20..600);
        let image = Vec::from_iter((0..length).map(|_| random.u8(..)));
        let source = open(&image).unwrap().to_assembly();
        let again = open(&source).unwrap_or_else(|error| panic!("{source}\n{error}"));
        assert_eq!(again.content().bytes(), image, "{source}");
    }
}

#[test]
fn settings_are_those_of_the_machine() {
    let program = game("ram = 256\nlabels.top = 0\nkeys.in = 'go'", " seq\n br top").unwrap();
    let small = Some(recomp81_elf::Ram::B256);
    assert!(matches!(program.content(), Content::Elf { settings, .. } if settings.ram == small));
    assert!(
        program
            .to_listing()
            .starts_with("; A\n; Key in: go\ntop:\n")
    );
    assert!(Analysis::of(&program).to_rust().contains("ElfRam::B256"));
    for (settings, cause) in [
        ("ram = '16k'", "256, 4k or 64k"),
        ("ram = 256", "has only 256"),
        ("start = 10", "only for the ZX81"),
        ("keys.P = 'pause'", "is no key"),
    ] {
        let error = game(settings, " ds 257").unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
