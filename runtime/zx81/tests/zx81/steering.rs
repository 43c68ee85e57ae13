//! What the display routine makes of registers and variables that a program has changed.

use recomp81_basic::system::{MARGIN, RAM};
use recomp81_basic::tape::Tape;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{CLOCK_HZ, Setup, Status, Zx81};

fn run(mode: &str, code: &[u8]) -> (Box<Zx81>, Status) {
    let lines = [
        crate::common::rem(code),
        mode.into(),
        "RAND USR 16514".into(),
    ];
    let tape = Tape::from_bytes(&crate::common::tape_of(&lines)).unwrap();
    let mut zx = Zx81::load(&tape, Setup::default(), None).unwrap();
    let status = zx.run_until(5 * CLOCK_HZ);
    (zx, status)
}

/// The routine takes a zero for CDFLAG, and so waits for a key as it does in FAST mode.
#[test]
fn borrowing_iy_hangs_the_machine_only_in_slow_mode() {
    // push iy; ld iy,$6000; ld bc,$4000; loop: dec bc; ld a,b; or c; jr nz,loop; pop iy; ret
    let code = b"\xFD\xE5\xFD\x21\x00\x60\x01\x00\x40\x0B\x78\xB1\x20\xFB\xFD\xE1\xC9";
    assert!(matches!(run("FAST", code).1, Status::Report(_)));
    assert_eq!(run("SLOW", code).1, Status::Running);
}

/// So a tall picture that shortens the margin has to do it in every frame.
#[test]
fn the_key_scan_of_a_programs_own_display_rewrites_margin() {
    // ld ix,own; ld a,31; ld (MARGIN),a; jr $
    // own: call $0292; call $0220; ld ix,own; jp $02A4
    let code = b"\xDD\x21\x8D\x40\x3E\x1F\x32\x28\x40\x18\xFE\
        \xCD\x92\x02\xCD\x20\x02\xDD\x21\x8D\x40\xC3\xA4\x02";
    let (zx, status) = run("SLOW", code);
    assert_eq!(
        (status, zx.ram()[usize::from(MARGIN - RAM)]),
        (Status::Running, 55)
    );
}
