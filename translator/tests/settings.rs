//! A setting's way from game.toml to a game's `main`.

use recomp81::{Analysis, Program};
use recomp81_settings::{Hz, Ram, Span, Speed, Start, Zx81Settings};
use std::fs;

fn game(lines: &str) -> Result<Program, String> {
    let folder = tempfile::tempdir().unwrap();
    let text = format!("version = 1\ntitle = 'A'\nsource = 'a'\n{lines}");
    fs::write(folder.path().join("game.toml"), text).unwrap();
    fs::write(folder.path().join("a"), "10 CLS\n").unwrap();
    Program::open(folder.path()).map_err(|error| error.to_string())
}

#[test]
fn each_setting_is_read_and_reaches_main() {
    let program = game("ram = '32K'\nlow-ram = false\nhz = 60\nstart = 10").unwrap();
    let wanted = Zx81Settings::NONE.ram(Ram::K32).low_ram(false);
    let wanted = wanted.hz(Hz::Sixty).start(Start::Line(10));
    assert_eq!(program.zx81_settings(), wanted);
    let rust = Analysis::of(&program).to_rust();
    for call in [
        ".ram(recomp81_player::settings::Ram::K32)",
        ".low_ram(false)",
        ".hz(recomp81_player::settings::Hz::Sixty)",
        ".start(recomp81_player::settings::Start::Line(10))",
        ".settings(",
    ] {
        assert!(rust.contains(call), "{call}: {rust}");
    }
}

#[test]
fn a_bad_setting_is_refused_at_its_place() {
    for (lines, place, cause) in [
        ("hz = 55", "4:6", "expected 50 or 60"),
        ("hz = true", "4:6", "expected a string or a whole number"),
        ("low-ram = 'yes'", "4:11", "expected a boolean"),
        ("lowram = true", "4:1", "`ram`, `low-ram`, `hz`"),
        ("[key]\nA = 'b'", "4:2", "unknown field `key`"),
        ("machine = 'elf'\nhz = 50", "5:1", "only for the ZX81"),
        ("machine = 'elf'\npace = 2", "5:1", "only for the ZX81"),
        ("pace = 'fast'", "4:8", "expected \"quick\", \"real\" or"),
        ("pace = true", "4:8", "or a table such as"),
        ("[pace]\nall = 0", "5:7", "from 0.1 to 10"),
        ("[pace]\nall = nan", "5:7", "from 0.1 to 10"),
        ("[pace]\n20-30 = 2", "5:1", "no line from 20 to 30"),
        ("[pace]\n30-5 = 2", "5:1", "before it starts"),
        ("[pace]\n10-16514 = 2", "5:1", "the other is not"),
        ("[pace]\n16514 = 2", "5:1", "only one byte"),
        ("[pace]\nmaze = 2", "5:1", "no label `maze`"),
    ] {
        let message = game(lines).unwrap_err();
        let is_placed = message.contains(&format!("game.toml:{place}"));
        assert!(is_placed && message.contains(cause), "{message}");
    }
}

#[test]
fn a_pace_is_read_and_reaches_main() {
    let table = "labels = { maze = { address = 16514, size = 9 }, done = 16600 }\n[pace]\n\
        all = 'quick'\nfast = 2\n10 = 'real'\n5-99 = 0.5\nmaze = 'quick'\n'maze..done' = 'real'";
    let program = game(table).unwrap();
    let wanted = [
        (Span::All, Speed::Quick),
        (Span::Fast, Speed::Times(2.0)),
        (Span::Lines(10, 10), Speed::Real),
        (Span::Lines(5, 99), Speed::Times(0.5)),
        (Span::Code(16514, 16522), Speed::Quick),
        (Span::Code(16514, 16600), Speed::Real),
    ];
    assert_eq!(program.pace(), wanted);
    let rust = Analysis::of(&program).to_rust();
    for row in wanted.map(|(span, speed)| format!("(Span::{span:?}, Speed::{speed:?})")) {
        assert!(rust.contains(&row), "{row}: {rust}");
    }
    assert_eq!(game("pace = 'quick'").unwrap().pace(), &wanted[..1]);
    assert_eq!(game("pace = 2").unwrap().pace(), [(Span::All, wanted[1].1)]);
    assert_eq!(game("").unwrap().pace(), []);
}
