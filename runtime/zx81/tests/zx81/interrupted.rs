//! A USR can be interrupted wherever it stands.

use recomp81_basic::{notation, tape::Tape, text};
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{CLOCK_HZ, Keys, Setup, Status, Zx81};

const FRAME: u64 = CLOCK_HZ / 50;
/// At 16514: waits for a key, and gives 2.
const WAIT: &[u8] = &[0xCD, 0xBB, 0x02, 0x2C, 0x28, 0xFA, 0x01, 0x02, 0x00, 0xC9];
/// At 16524: gives the number that follows the call.
const READ_NUMBER: &[u8] = &[0xE7, 0xCD, 0x92, 0x0D, 0xC3, 0xA7, 0x0E];
/// At 16531: has the calculator take the VAL of the string that follows the call.
const READ_VAL: &[u8] = &[0xE7, 0xCD, 0x55, 0x0F, 0xEF, 0x1A, 0x34, 0xC3, 0xA7, 0x0E];
/// At 16541: assigns 7 to the variable that follows the call.
const ASSIGN: &[u8] = &[
    0xE7, 0xCD, 0x3C, 0x0D, 0x3E, 0x07, 0xCD, 0x1D, 0x15, 0xC3, 0x21, 0x13,
];
/// At 16553: fills the line that calls it with zeros, and goes on as `WAIT`.
const WRECK: &[u8] = &[
    0x2A, 0x16, 0x40, 0x06, 0x0C, 0x2B, 0x36, 0x00, 0x10, 0xFB, 0xC3, 0x82, 0x40,
];
/// At 16566: runs the statement of the next line, and puts CH_ADD back.
const RUN_NEXT: &[u8] = &[
    0x2A, 0x16, 0x40, 0xE5, 0x2A, 0x29, 0x40, 0x23, 0x23, 0x23, 0x23, 0x22, 0x16, 0x40, 0xCD, 0xDE,
    0x0C, 0xE1, 0x22, 0x16, 0x40, 0xC9,
];
/// At 16588: ends the variables at the array A, zeroes its count of dimensions and its first size,
/// and goes on as `WAIT`.
const DESTROY: &[u8] = &[
    0x2A, 0x10, 0x40, 0x11, 0x06, 0x00, 0x19, 0x36, 0x80, 0x23, 0x23, 0x23, 0x72, 0x23, 0x72, 0xC3,
    0x82, 0x40,
];

/// Statements, and the top row that they leave. In a string, `\D4` is USR and `\C5` is VAL.
const PLACES: &[(&[&str], &str)] = &[
    (
        &[r#"LET A$="K"+CHR$ USR U"#, "PRINT A$(1);CODE A$(2)"],
        "K2",
    ),
    (&[r#"PRINT ("A"+"B"+STR$ 3)(USR U TO 1+USR U)"#], "B3"),
    (
        &["FOR I=1 TO 3+USR U STEP USR U", "PRINT I;", "NEXT I"],
        "135",
    ),
    (
        &["LET A(3,USR U)=5*USR U", "PRINT 1+A(USR U+1,USR U)"],
        "11",
    ),
    (&["DIM B$(3,USR U)", "PRINT LEN B$(3)"], "2"),
    (
        &[
            r#"LET B$="ABCDE""#,
            r#"LET B$(2 TO )(USR U)="X""#,
            "PRINT B$",
        ],
        "ABXDE",
    ),
    (
        &[
            r#"LET B$="1+\D4U""#,
            r#"PRINT VAL "4"*10+VAL "\C5B$*\C5B$""#,
        ],
        "49",
    ),
    (&["INPUT A(USR U,1)", "PRINT A(2,1)"], "102"),
    (&["PRINT 10*USR 16524,1+USR U"], "30"),
    (&[r#"PRINT USR 16531,"3*\D4U""#], "6"),
    (
        &[
            "RAND USR 16566",
            "LET A(1,USR U)=A(1,2)+USR U",
            "PRINT A(1,2)",
        ],
        "4",
    ),
    (&["PRINT TAB 0*USR 16541,A(USR U,1);A(2,1)"], "7"),
    (&["LET A(1,1)=5+USR 16553", "PRINT A(1,1)"], "7"),
    // A variable that has been found stays found.
    (&["LET A(2,1)=5", "PRINT A(USR 16588,1)"], "5"),
    (
        &[
            "LET A(2,2)=2",
            "LET A(3,2)=6",
            "PRINT A(3,A(USR 16588,USR U))",
        ],
        "6",
    ),
    (&[r#"LET B$="ABC""#, "PRINT B$(1 TO USR 16588)"], "AB"),
    (
        &[
            "DIM B$(2,3)",
            r#"LET B$(2)="XYZ""#,
            "PRINT B$(USR 16588,USR U TO )",
        ],
        "YZ",
    ),
    (
        &[
            "LET A(2,2)=4",
            r#"LET B$="ABCDE""#,
            r#"PRINT B$(VAL "A(\D416588,\D4U)")"#,
        ],
        "D",
    ),
    (
        &[
            "LET A(USR 16588,1)=1",
            "PRINT PEEK (PEEK 16400+256*PEEK 16401+24)",
        ],
        "129",
    ),
    (&["LET A(2,1)=5", "PRINT USR 16524,A(USR 16588,1)"], "5"),
];

fn load(statements: &[&str]) -> Box<Zx81> {
    let code = [
        WAIT,
        READ_NUMBER,
        READ_VAL,
        ASSIGN,
        WRECK,
        RUN_NEXT,
        DESTROY,
    ]
    .concat();
    let start = [&*crate::common::rem(&code), "LET U=16514", "DIM A(3,2)"].map(String::from);
    let lines = Vec::from_iter(
        start
            .into_iter()
            .chain(statements.iter().map(|&line| line.into())),
    );
    let tape = Tape::from_bytes(&crate::common::tape_of(&lines)).unwrap();
    Zx81::load(&tape, Setup::default(), None).unwrap()
}

/// Runs for `time`, and answers any INPUT.
fn run_for(zx: &mut Zx81, time: u64) -> Status {
    let end = zx.now() + time;
    if let Status::Input(_) = zx.run_until(end) {
        zx.send(zx.now(), Input::Line(text::tokens("100+USR U").unwrap()))
            .unwrap();
    }
    zx.run_until(end)
}

fn top_row(zx: &Zx81) -> String {
    notation::show(&zx.screen()[0]).trim_end().into()
}

/// The key comes only after the machine code has waited for it, and has been moved to a new machine.
#[test]
fn a_usr_sees_a_later_key_and_goes_on_from_a_state() {
    for &(statements, expected) in PLACES {
        let (mut zx, mut status, mut waits) = (load(statements), Status::Running, 0);
        while status == Status::Running {
            zx.send(zx.now(), Input::Keys(Keys::NONE)).unwrap();
            let end = zx.now() + CLOCK_HZ;
            status = run_for(&mut zx, CLOCK_HZ);
            if status == Status::Running {
                assert!(
                    zx.is_in_machine_code() && zx.now() < end + FRAME,
                    "{statements:?}"
                );
                let stored = serde_json::to_string(&zx.snapshot()).unwrap();
                zx = load(&[]);
                zx.restore(&serde_json::from_str(&stored).unwrap()).unwrap();
                zx.send(zx.now(), Input::Keys("K".parse().unwrap()))
                    .unwrap();
                status = run_for(&mut zx, 2000);
                waits += 1;
            }
            assert!(waits < 9, "{statements:?}");
        }
        let Status::Report(report) = status else {
            panic!("{statements:?}: {status:?}");
        };
        let ending = (
            top_row(&zx),
            report.to_string().starts_with("0/"),
            waits > 0,
        );
        assert_eq!(
            ending,
            (expected.into(), true, true),
            "{statements:?}: {report}"
        );
    }
}

#[test]
fn slices_of_time_change_nothing() {
    for &(statements, expected) in PLACES {
        let [whole, sliced] = [CLOCK_HZ * 9, 97].map(|slice| {
            let mut zx = load(statements);
            zx.send(CLOCK_HZ, Input::Keys("K".parse().unwrap()))
                .unwrap();
            while run_for(&mut zx, slice) == Status::Running {}
            (top_row(&zx), zx.now(), zx.ram()[..1024].to_vec())
        });
        assert_eq!(whole.0, expected);
        assert!(whole == sliced, "{statements:?}");
    }
}

/// The code reads its own line from the start, and so calls itself.
#[test]
fn calls_inside_one_another_for_ever_end_with_report_4() {
    // Points CH_ADD at the USR, and jumps to SCANNING.
    let code = [0x21, 0x91, 0x40, 0x22, 0x16, 0x40, 0xC3, 0x55, 0x0F];
    let lines = [crate::common::rem(&code), "PRINT USR 16514".into()];
    let tape = Tape::from_bytes(&crate::common::tape_of(&lines)).unwrap();
    let status = Zx81::load(&tape, Setup::default(), None)
        .unwrap()
        .run_until(600 * CLOCK_HZ);
    assert!(
        matches!(status, Status::Report(report) if report.to_string() == "4/2"),
        "{status:?}"
    );
}

#[test]
fn a_state_with_no_references_has_its_variables_looked_for_again() {
    let mut zx = load(&[
        "LET A(2,2)=3",
        "LET A(3,1)=8",
        r#"PRINT A(VAL "A(2,\D4U)",1)"#,
    ]);
    assert_eq!(run_for(&mut zx, CLOCK_HZ), Status::Running);
    let mut state = serde_json::to_value(zx.snapshot()).unwrap();
    let call = &mut state["zx81-v3"]["firmware"]["native"]["calls"][0];
    call.as_object_mut().unwrap().remove("references").unwrap();
    call["vals"][0].as_array_mut().unwrap().remove(2);
    zx.restore(&serde_json::from_value(state).unwrap()).unwrap();
    zx.send(zx.now(), Input::Keys("K".parse().unwrap()))
        .unwrap();
    run_for(&mut zx, CLOCK_HZ);
    assert_eq!(top_row(&zx), "8");
}
