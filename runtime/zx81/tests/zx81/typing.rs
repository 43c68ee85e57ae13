//! Lines that are typed at a report.

use recomp81_basic::system::*;
use recomp81_basic::{code::NEWLINE, notation, tape::Tape, text};
use recomp81_engine::CRC32;
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{CLOCK_HZ, Keys, Setup, Status, Zx81};

fn at_report(first_line: String, ram: &str) -> Box<Zx81> {
    let tape = Tape::from_bytes(&crate::common::tape_of(&[first_line])).unwrap();
    let setup = Setup {
        ram: ram.parse().unwrap(),
        ..Setup::default()
    };
    let mut zx = Zx81::load(&tape, setup, None).unwrap();
    zx.run_until(CLOCK_HZ);
    zx
}

/// Gives the report that is showing a minute later.
fn enter(zx: &mut Zx81, line: &str) -> Option<String> {
    zx.send(zx.now(), Input::Line(text::tokens(line).unwrap()))
        .unwrap();
    match zx.run_until(zx.now() + 60 * CLOCK_HZ) {
        Status::Report(report) if report.is_showing() => Some(report.to_string()),
        _ => None,
    }
}

/// Of the program, the upper screen, the variables, E_PPC, S_TOP and OLDPPC.
fn checksum(zx: &Zx81) -> u32 {
    let between =
        |start: u16, end: u16| &zx.ram()[usize::from(start - RAM)..usize::from(end - RAM)];
    let pair = |address| between(address, address + 2);
    let word = |address| u16::from_le_bytes(pair(address).try_into().unwrap());
    let rows = between(word(D_FILE) + 1, word(VARS)).split(|&code| code == NEWLINE);
    let screen = Vec::from_iter(rows.take(22)).join(&NEWLINE);
    let (program, variables) = (
        between(PROGRAM, word(D_FILE)),
        between(word(VARS), word(E_LINE)),
    );
    CRC32.checksum(
        &[
            program,
            &screen,
            variables,
            pair(E_PPC),
            pair(S_TOP),
            pair(OLDPPC),
        ]
        .concat(),
    )
}

/// Each line was typed into the real ROM, and its report and the checksum were noted.
#[test]
fn typed_lines_do_what_they_do_on_the_real_machine() {
    type Step = (String, Option<String>, u32);
    let sequences: Vec<(String, Vec<Step>)> =
        serde_json::from_str(include_str!("../data/typed.json")).unwrap();
    for (ram, steps) in sequences {
        let mut zx = at_report(crate::common::rem(&[]), &ram);
        enter(&mut zx, "1 REM ");
        for (line, report, sum) in steps {
            assert_eq!(
                (enter(&mut zx, &line), checksum(&zx)),
                (report, sum),
                "{line} in {ram}"
            );
        }
    }
}

#[test]
fn a_refused_line_changes_nothing() {
    let mut zx = at_report("PRINT 1".into(), "16k");
    let before = zx.snapshot();
    for (line, offset) in [("10 PRINT (", 4), ("10000 STOP", 4)] {
        assert_eq!(
            zx.send(zx.now(), Input::Line(text::tokens(line).unwrap()))
                .unwrap_err()
                .offset,
            offset,
            "{line}"
        );
        assert!(zx.snapshot() == before);
    }
}

#[test]
fn machine_code_in_a_command_can_be_interrupted() {
    // Counts BC down to 0.
    let mut zx = at_report(
        crate::common::rem(&[0x0B, 0x78, 0xB1, 0x20, 0xFB, 0xC9]),
        "16k",
    );
    zx.send(
        zx.now(),
        Input::Line(text::tokens("PRINT 7+USR 16514;\"A\"").unwrap()),
    )
    .unwrap();
    zx.run_until(zx.now() + CLOCK_HZ / 10);
    assert!(zx.is_in_machine_code());
    let mut other = at_report("STOP".into(), "16k");
    other.restore(&zx.snapshot()).unwrap();
    other.run_until(60 * CLOCK_HZ);
    assert_eq!(other.screen()[0][..2], text::tokens("7A").unwrap());
}

#[test]
fn cont_goes_on_after_break() {
    let mut zx = at_report("REM".into(), "16k");
    enter(&mut zx, "2 PRINT \"B\"");
    zx.send(zx.now(), Input::Keys(Keys::BREAK)).unwrap();
    assert_eq!(enter(&mut zx, "GOTO 2").unwrap(), "D/2");
    zx.send(zx.now(), Input::Keys(Keys::NONE)).unwrap();
    assert_eq!(enter(&mut zx, "CONT").unwrap(), "0/2");
}

#[test]
fn machine_code_reads_the_rest_of_a_command() {
    // RST 20, CLASS-6 and FIND-INT: the USR's value is the number after it.
    let mut zx = at_report(
        crate::common::rem(&[0xE7, 0xCD, 0x92, 0x0D, 0xC3, 0xA7, 0x0E]),
        "16k",
    );
    let report = enter(&mut zx, "PRINT USR 16514,2*3;\"A\";USR 16514,7");
    assert_eq!(report.unwrap(), "0/0");
    assert_eq!(zx.screen()[0][..3], text::tokens("6A7").unwrap());
}

#[test]
fn a_jump_into_the_editor_ends_the_program_with_no_report() {
    for (address, first_row) in [(0x0413, "   1"), (0x0419, "   1"), (0x0472, "X   ")] {
        let mut zx = at_report("REM".into(), "16k");
        assert_eq!(enter(&mut zx, &format!("PRINT \"X\";USR {address}")), None);
        assert!(matches!(zx.run_until(zx.now()), Status::Report(_)));
        assert_eq!(notation::show(&zx.screen()[0][..4]), first_row);
    }
}

#[test]
fn a_load_that_fails_has_marked_its_name() {
    let zx = at_report("LOAD \"AB\"".into(), "16k");
    let name = &zx.ram()[usize::from(PROGRAM - RAM) + 6..][..2];
    assert_eq!(notation::show(name), "A%B");
}

#[test]
fn the_later_stages_of_new_erase_the_program() {
    // INITIAL keeps RAMTOP, whatever SP is, and RAM-CHECK takes it from BC.
    let jumps: [(&[u8], u16); 2] = [
        (&[0x31, 0x00, 0x30, 0xC3, 0xE5, 0x03], 0x8000),
        (&[0x01, 0xFF, 0x6F, 0xC3, 0xCB, 0x03], 0x7000),
    ];
    for (code, ramtop) in jumps {
        let mut zx = at_report(crate::common::rem(code), "16k");
        assert_eq!(enter(&mut zx, "RAND USR 16514").unwrap(), "0/0");
        let word = |address: u16| &zx.ram()[usize::from(address - RAM)..][..2];
        assert_eq!(word(RAMTOP), ramtop.to_le_bytes());
        assert_eq!(word(D_FILE), PROGRAM.to_le_bytes());
    }
}
