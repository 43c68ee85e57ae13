//! More RAM, RAM from 8K to 16K, 60 Hz and boards.

mod boards;
mod sound;

use recomp81_basic::{tape::Tape, text};
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{CLOCK_HZ, Frame, Hz, Obstacle, Ram, Screen, Setup, Status, Zx81};

fn with_ram(ram: Ram) -> Setup {
    Setup {
        ram,
        ..Setup::default()
    }
}

fn with_low_ram(ram: Ram) -> Setup {
    Setup {
        low_ram: true,
        ..with_ram(ram)
    }
}

fn at(hz: Hz) -> Setup {
    Setup {
        hz,
        ..Setup::default()
    }
}

/// Runs statements that are parted by `|`, up to a report.
fn run(program: &str, setup: Setup) -> Box<Zx81> {
    let tape = crate::common::tape_of(&Vec::from_iter(program.split('|').map(String::from)));
    let mut zx = Zx81::load(&Tape::from_bytes(&tape).unwrap(), setup, None).unwrap();
    finish(&mut zx);
    zx
}

#[track_caller]
fn finish(zx: &mut Zx81) {
    let status = zx.run_until(zx.now() + 1000 * CLOCK_HZ);
    let is_done = matches!(status, Status::Report(report) if report.to_string().starts_with("0/"));
    assert!(is_done, "{status:?}");
}

#[track_caller]
fn assert_shows(zx: &Zx81, wanted: &str) {
    let mut wanted = text::tokens(wanted).unwrap();
    wanted.resize(32, 0);
    assert_eq!(zx.screen()[0][..], wanted);
}

#[test]
fn each_size_has_its_ramtop_and_its_echoes() {
    let program = "POKE 40000,7|POKE 30000,8|POKE 65535,9|\
        PRINT PEEK 16388+256*PEEK 16389;\",\";PEEK 40000;PEEK 62768;PEEK 32767=9";
    assert_shows(&run(program, with_ram(Ram::K32)), "49152,781");
    assert_shows(&run(program, with_ram(Ram::K48)), "65535,700");
}

#[test]
fn machine_code_may_rewrite_a_lines_number_a_million_times() {
    // Toggles a bit in the first line's number 16 * 65536 times, and then makes that number 4.
    let code = crate::common::rem(&[
        0x21, 0x7E, 0x40, 0x01, 0, 0, 0x16, 16, 0x7E, 0xEE, 1, 0x77, 0x10, 0xFA, 0x0D, 0x20, 0xF7,
        0x15, 0x20, 0xF4, 0x36, 4, 0xC9,
    ]);
    // So the second GOTO 4 lands on that line. Indexing the rest for each write would take hours.
    let lines = "PRINT \"A\";|IF PEEK 16510=1 THEN GOTO 4|IF PEEK 16510=4 THEN GOTO 9999|\
        RAND USR 16514|GOTO 4";
    let program = format!("{code}|{lines}{}", "|CLS".repeat(6000));
    assert_shows(&run(&program, with_ram(Ram::K48)), "AA");
}

#[test]
fn variables_and_subroutines_work_at_the_top_of_48k() {
    let program = "DIM A(9500)|LET A(9500)=6|LET B$=\"X\"|GOSUB 6|GOTO 9|\
        LET B$=B$+B$|PRINT A(9500);B$|RETURN";
    assert_shows(&run(program, with_ram(Ram::K48)), "6XX");
}

#[test]
fn lines_run_above_32k() {
    let filler = vec![crate::common::rem(&[0; 1000]); 40].join("|");
    let program = format!("{filler}|FOR I=1 TO 3|PRINT I;|NEXT I");
    assert_shows(&run(&program, with_ram(Ram::K48)), "123");
}

/// `inc bc` and `ret`.
const CODE_IN_LOW_RAM: &str = "POKE 8192,3|POKE 8193,201";

#[test]
fn code_runs_in_low_ram_and_is_recorded() {
    let setup = Setup {
        record_hints: true,
        ..with_low_ram(Ram::K16)
    };
    let zx = run(&format!("{CODE_IN_LOW_RAM}|PRINT USR 8192"), setup);
    assert_shows(&zx, "8193");
    assert_eq!(
        zx.hints().captures[0].bytes,
        [(8192, 3), (8193, 201)].into()
    );
}

#[test]
fn characters_come_from_low_ram() {
    let point_i = crate::common::rem(&[0x3E, 0x30, 0xED, 0x47, 0xC9]);
    let program = format!("{point_i}|POKE 12297,129|RAND USR 16514");
    let mut screen = Screen::default();
    screen[0][0] = 1;
    let frame = run(&program, with_low_ram(Ram::K16)).render(&screen);
    let black = (0..)
        .zip(frame.dots())
        .filter(|&(_, &index)| index == Frame::INK);
    let second_row = (Frame::BORDER + 1) * Frame::WIDTH + Frame::BORDER;
    assert_eq!(
        Vec::from_iter(black.map(|(at, _): (usize, _)| at)),
        [second_row, second_row + 7]
    );
}

#[test]
fn a_typed_command_and_low_ram_leave_each_other_alone() {
    let mut zx = run(CODE_IN_LOW_RAM, with_low_ram(Ram::K48));
    let before = zx.low_ram().unwrap().to_vec();
    zx.send(
        zx.now(),
        Input::Line(text::tokens("PRINT \"B\";USR 8192").unwrap()),
    )
    .unwrap();
    let mut other = run("REM", with_low_ram(Ram::K48));
    let stored = serde_json::to_string(&zx.snapshot()).unwrap();
    other
        .restore(&serde_json::from_str(&stored).unwrap())
        .unwrap();
    finish(&mut other);
    assert_shows(&other, "B8193");
    assert_eq!(other.low_ram().unwrap(), before);
}

#[test]
fn the_port_and_margin_tell_of_60_hz() {
    // Bit 6 of the keyboard's port, in BC.
    let read = crate::common::rem(&[0xDB, 0xFE, 0xE6, 0x40, 0x4F, 0x06, 0x00, 0xC9]);
    let program = format!("{read}|PRINT USR 16514;\",\";PEEK 16424");
    assert_shows(&run(&program, at(Hz::Fifty)), "64,55");
    assert_shows(&run(&program, at(Hz::Sixty)), "0,31");
}

#[test]
fn at_60_hz_a_pause_is_shorter_and_slow_mode_is_slower() {
    for (program, percent) in [("PAUSE 1000", 85), ("SLOW|FOR I=1 TO 999|NEXT I", 153)] {
        let [fifty, sixty] = [Hz::Fifty, Hz::Sixty].map(|hz| run(program, at(hz)).now());
        assert_eq!((100 * sixty + fifty / 2) / fifty, percent, "{program}");
    }
}

#[test]
fn a_display_routine_that_comes_to_a_usr_is_stopped() {
    let code = [
        &[0xDD, 0x21, 0x87, 0x40, 0xC9][..],   // ld ix,$4087; ret
        &[0x21, 0x91, 0x40, 0x22, 0x16, 0x40], // ld hl,$4091; ld (CH_ADD),hl
        &[0xCD, 0x55, 0x0F, 0xC9],             // call SCANNING; ret
        &text::tokens("USR PI:").unwrap(),
    ]
    .concat();
    let lines = [
        crate::common::rem(&code),
        "SLOW".into(),
        "RAND USR 16514".into(),
        "GOTO 4".into(),
    ];
    let tape = Tape::from_bytes(&crate::common::tape_of(&lines)).unwrap();
    let status = Zx81::load(&tape, Setup::default(), None)
        .unwrap()
        .run_until(CLOCK_HZ);
    let Status::Stuck(Obstacle::NoRoutineForDisplay { address, .. }) = status else {
        panic!("{status:?}");
    };
    assert_eq!(address, 0x0F55);
}
