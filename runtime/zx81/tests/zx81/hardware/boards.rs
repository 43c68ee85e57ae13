//! Chroma, the character board, M1NOT and the ZXpand's joystick.

use super::{assert_shows, finish, run};
use crate::common::{rem, tape_of};
use recomp81_basic::tape::Tape;
use recomp81_zx81::{CLOCK_HZ, Colour, Frame, Input, Machine, Ram, Setup, Status, Zx81, glyph};

const BLUE: u8 = 1;
const RED: u8 = 2;
const GREEN: u8 = 4;
const BRIGHT_YELLOW: u8 = 14;
const A: u8 = 38;

fn fitted(boards: &str) -> Setup {
    Setup {
        boards: boards.parse().unwrap(),
        ..Setup::default()
    }
}

/// Statements that write `mode` to the Chroma's port.
fn chroma(mode: u8) -> String {
    let code = rem(&[0x01, 0xEF, 0x7F, 0x3E, mode, 0xED, 0x79, 0xC9]);
    format!("{code}|RAND USR 16514")
}

fn frame(zx: &Zx81) -> Frame {
    zx.render(&zx.screen())
}

/// The index of a dot, counted from inside the border.
fn dot(x: usize, y: usize) -> usize {
    (Frame::BORDER + y) * Frame::WIDTH + Frame::BORDER + x
}

fn colour(frame: &Frame, x: usize, y: usize) -> u8 {
    frame.colour(dot(x, y)).number()
}

/// The rows of dots of a character in the top row.
fn glyph_at(frame: &Frame, column: usize) -> [u8; 8] {
    let row = |y| &frame.dots()[dot(8 * column, y)..][..8];
    std::array::from_fn(|y| row(y).iter().fold(0, |byte, dot| byte << 1 | dot))
}

#[test]
fn a_colour_has_three_channels_and_a_brightness() {
    let rgb = [0, 8, BLUE, RED, GREEN, BRIGHT_YELLOW].map(|bits| Colour::new(bits).rgb());
    let [dim, lit] = [0xAA, 0xFF];
    let wanted = [
        [0; 3],
        [0; 3],
        [0, 0, dim],
        [dim, 0, 0],
        [0, dim, 0],
        [lit, lit, 0],
    ];
    assert_eq!(rgb, wanted);
}

#[test]
fn character_mode_colours_each_row_of_each_code() {
    // Two rows of a space, and one of an inverse space.
    let pokes = "POKE 49152,32|POKE 49153,64|POKE 49152+8*64,14|PRINT \" \";CHR$ 128";
    let frame = frame(&run(&format!("{}|{pokes}", chroma(0x21)), fitted("chroma")));
    assert_eq!(frame.colour(0).number(), BLUE);
    let colours = [(0, 0), (0, 1), (8, 0), (16, 8)].map(|(x, y)| colour(&frame, x, y));
    assert_eq!(colours, [RED, GREEN, BRIGHT_YELLOW, RED]);
}

#[test]
fn attribute_mode_follows_the_display_file_and_its_collapsed_rows() {
    let pokes =
        "PRINT CHR$ 128;\" \"|LET D=PEEK 16396+256*PEEK 16397|POKE D+32769,2|POKE D+32770,64";
    for (ram, beyond) in [(Ram::K16, 0), (Ram::K48, 0), (Ram::K2, BLUE)] {
        let setup = Setup {
            ram,
            ..fitted("chroma")
        };
        let frame = frame(&run(&format!("{}|{pokes}", chroma(0x31)), setup));
        assert_eq!(
            [0, 8, 16].map(|x| colour(&frame, x, 7)),
            [RED, GREEN, beyond]
        );
    }
}

#[test]
fn the_ula_draws_stripes_in_the_border_and_a_state_keeps_them() {
    let border = |mode| [0x01, 0xEF, 0x7F, 0x3E, mode, 0xED, 0x79];
    let point_ix = [0xDD, 0x21, 0x87, 0x40];
    // A display routine that draws nothing. It waits 96 lines in red, and 96 in green.
    let wait = [0x01, 0xFC, 0x02, 0x0B, 0x78, 0xB1, 0x20, 0xFB];
    let margins = [0xCD, 0x92, 0x02, 0xCD, 0x20, 0x02];
    let code = [
        &point_ix[..],
        &[0xC9],
        &border(0x22),
        &wait,
        &border(0x24),
        &wait,
        &margins,
        &point_ix,
        &[0xC3, 0xA4, 0x02],
    ];
    let lines = [&rem(&code.concat()), "SLOW", "RAND USR 16514", "GOTO 4"].map(String::from);
    let tape = Tape::from_bytes(&tape_of(&lines)).unwrap();
    let [mut whole, mut resumed] =
        [(); 2].map(|()| Zx81::load(&tape, fitted("chroma"), None).unwrap());
    for stop in (0..6).map(|step| CLOCK_HZ + 10_000 * step) {
        whole.run_until(stop);
        resumed.restore(&whole.snapshot()).unwrap();
        resumed.run_until(CLOCK_HZ + 60_000);
        assert_eq!(
            [50, 150].map(|y| colour(&frame(&resumed), 9, y)),
            [RED, GREEN]
        );
    }
    whole.run_until(CLOCK_HZ + 60_000);
    assert!(frame(&whole) == frame(&resumed));
}

#[test]
fn there_is_no_colour_unless_the_board_is_fitted_and_turned_on() {
    for (boards, mode) in [("none", 0x31), ("chroma", 0x11)] {
        assert_eq!(frame(&run(&chroma(mode), fitted(boards))).border(), None);
    }
}

#[test]
fn a_program_finds_the_chroma_and_its_ram() {
    let bit_5 = rem(&[
        0x01, 0xEF, 0x7F, 0xED, 0x78, 0xE6, 0x20, 0x4F, 0x06, 0, 0xC9,
    ]);
    let program =
        format!("{bit_5}|POKE 62000,7|PRINT USR 16514;\"/\";PEEK 62000;PEEK 29232;PEEK 12848=7");
    assert_shows(&run(&program, fitted("none")), "32/770");
    assert_shows(&run(&program, fitted("chroma")), "0/700");
    for (boards, wanted) in [("chroma", "0/701"), ("chroma,zxpand", "0/700")] {
        let setup = Setup {
            low_ram: true,
            ..fitted(boards)
        };
        assert_shows(&run(&program, setup), wanted);
    }
}

#[test]
fn the_character_board_shows_the_characters_that_have_been_written() {
    let program = "POKE 33792+8*38,129|POKE 33792+8*102,1|PRINT \"AB\";CHR$ 166;PEEK 34096";
    for ram in [Ram::K16, Ram::K32] {
        let setup = Setup {
            ram,
            ..fitted("qs-characters")
        };
        let zx = run(program, setup);
        let shown = [0, 1, 2].map(|column| glyph_at(&frame(&zx), column));
        let negative = [254, 255, 255, 255, 255, 255, 255, 255];
        assert_eq!(shown, [[129, 0, 0, 0, 0, 0, 0, 0], glyph(A + 1), negative]);
        assert_eq!(zx.screen()[0][3..6], [29, 30, 37], "129");
    }
    assert_eq!(glyph_at(&frame(&run(program, fitted("none"))), 0), glyph(A));
}

#[test]
fn m1not_runs_code_up_to_48k() {
    let setup = Setup {
        ram: Ram::K32,
        ..fitted("m1not")
    };
    let program = "POKE 48000,1|POKE 48001,42|POKE 48002,0|POKE 48003,201|PRINT USR 48000";
    assert_shows(&run(program, setup), "42");
}

#[test]
fn the_joystick_is_read_by_its_port_and_by_its_entry_point() {
    let ask = |command| {
        [
            0x01, 0x07, 0xE0, 0x3E, command, 0xED, 0x79, 0xED, 0x48, 0x06, 0, 0xC9,
        ]
    };
    let code = rem(&[ask(0xA0), ask(0xA1), ask(0xAA)].concat());
    let print = "PRINT USR 8190;\"/\";USR 16514;\"/\";USR 16526;\"/\";USR 16538;INKEY$";
    let tape = Tape::from_bytes(&tape_of(&[code, print.into()])).unwrap();
    for (keys, wanted) in [
        ("7", "249/249/0/2407"),
        ("joy-up+joy-right", "105/105/35/240"),
        ("joy-down+joy-left+joy-fire+A", "145/145/28/240A"),
    ] {
        let mut zx = Zx81::load(&tape, fitted("zxpand"), None).unwrap();
        zx.send(0, Input::Keys(keys.parse().unwrap())).unwrap();
        finish(&mut zx);
        assert_shows(&zx, wanted);
    }
    let mut plain = Zx81::load(&tape, fitted("none"), None).unwrap();
    assert!(matches!(plain.run_until(CLOCK_HZ), Status::Stuck(_)));
}

#[test]
fn machine_code_finds_the_joystick_in_a() {
    let code = rem(&[0xCD, 0xFE, 0x1F, 0x2F, 0x4F, 0xC9]);
    assert_shows(
        &run(&format!("{code}|PRINT USR 16514"), fitted("zxpand")),
        "6",
    );
}

#[test]
fn a_zxpand_shows_itself_in_the_rom_and_has_no_card() {
    // Opens a file, and gives the answer.
    let open = rem(&[0x01, 0x07, 0x80, 0xED, 0x79, 0xED, 0x48, 0x06, 0, 0xC9]);
    let zx = run(
        &format!("{open}|PRINT PEEK 7679<128;USR 16514"),
        fitted("zxpand"),
    );
    assert_shows(&zx, "167");
    assert_eq!(zx.missing_rom_read(), None);
}

#[test]
fn a_state_brings_its_boards_with_all_that_they_hold() {
    let program = format!("{}|POKE 49152,64|POKE 33792,170", chroma(0x22));
    let saved = run(&program, fitted("chroma,qs-characters,zxpand"));
    let mut zx = run("CLS", fitted("none"));
    let plain = zx.snapshot();
    let text = serde_json::to_string(&saved.snapshot()).unwrap();
    zx.restore(&serde_json::from_str(&text).unwrap()).unwrap();
    assert!(frame(&zx) == frame(&saved) && zx.boards() == saved.boards());
    assert_eq!([0, 1].map(|x| colour(&frame(&zx), x, 0)), [0, GREEN]);

    for (part, damaged) in [("chroma,", ""), ("chroma,", "chrome,"), (",zxpand", "")] {
        let damaged = serde_json::from_str(&text.replace(part, damaged)).unwrap();
        assert!(zx.restore(&damaged).is_err() && frame(&zx) == frame(&saved));
    }
    zx.restore(&plain).unwrap();
    assert!(frame(&zx).border().is_none() && zx.board_ram().is_empty());
}
