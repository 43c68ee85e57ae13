//! Dialects, directives, transcripts, and help for slips.

use recomp81::{Analysis, Dialect, Error, Program};
use recomp81_basic::system::{D_FILE, DF_CC, E_LINE, NXTLIN, PROGRAM, SEED, VARS, VERSN};
use recomp81_zx81::Ram;
use std::fs;

fn open(name: &str, dialect: Option<Dialect>, file: &[u8]) -> Result<Program, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, file).unwrap();
    dialect.map_or_else(
        || Program::open(&path),
        |dialect| Program::open_in(dialect, &path),
    )
}

fn read(listing: impl AsRef<[u8]>) -> Program {
    open("a.bas", None, listing.as_ref()).unwrap_or_else(|error| panic!("{error}"))
}

fn message(listing: &str) -> String {
    open("a.bas", None, listing.as_bytes())
        .unwrap_err()
        .to_string()
}

#[test]
fn each_dialect_is_told_from_its_text() {
    for (other, usual) in [
        (
            "1 REM #%#[118][STOP]@@[#note][!block=2]",
            r"1 REM £%£\76\E3\@@\00\00",
        ),
        (
            "1 REM [HEX:76,7E][DEC:1 2][BIN:11]a",
            r"1 REM \76\7E\01\02\03A",
        ),
        ("1 [PRINT] “A” ' a note", r#"1 PRINT "A""#),
        ("1 PRINT 1;\\\n  2", "1 PRINT 1;2"),
        (
            "1 REM ▘▒█▗\u{1FB92}[A][5][▒][,,]",
            r"1 REM \01\08\80\87\8A%A%5\88\89",
        ),
        (
            r#"1 print "aB`\"\12\\\@\!.\|'\:.\:X\{0x41}\{010}""#,
            r#"1 PRINT "%AB\"%"%12£%£\09\8A\82%:X\41\08""#,
        ),
        (
            "@a:\nGOSUB@b\n90+5 CLS\n@b: GOTO @a",
            "10 GOSUB 95\n90 CLS\n95 GOTO 10",
        ),
        ("#!dialect=zmakebas\n1 REM a", "1 REM %A"),
    ] {
        assert_eq!(
            read(other).tape().unwrap(),
            read(usual).tape().unwrap(),
            "{other}"
        );
    }
    assert_eq!(
        read(b"1 REM \xB6\xAB\xAE\x86a@76").tape().unwrap(),
        read(r"1 REM \01\80\83\8B%A\76").tape().unwrap()
    );
    assert_eq!(read(b"1 PRINT \x93A\x94").to_listing(), "1 PRINT \"A\"\n");
}

#[test]
fn lower_case_in_strings_alone_needs_a_dialect() {
    let listing = "1 PRINT \"a\"";
    assert!(read(listing).warnings().unwrap().contains("--dialect"));
    assert_eq!(read(listing.to_lowercase()).warnings(), None);
    let chosen = open("a.bas", Some(Dialect::Zmakebas), listing.as_bytes()).unwrap();
    assert_eq!(chosen.to_listing(), "1 PRINT \"%A\"\n");
}

#[test]
fn a_hash_that_may_be_a_code_gets_a_warning() {
    let program = read("1 PRINT \"B#88\"");
    assert_eq!(program.to_listing(), "1 PRINT \"B£88\"\n");
    assert!(program.warnings().unwrap().contains("read as £88"));
    for clear in [r"1 REM \##88 #5 £88", "#!dialect=zxtext2p\n1 REM #88"] {
        assert_eq!(read(clear).warnings(), None, "{clear}");
    }
}

#[test]
fn padding_after_a_listing_is_ignored() {
    for padded in ["1 CLS\r\n\x1A", "1 CLS\n\0\0\0"] {
        assert_eq!(read(padded).to_listing(), "1 CLS\n");
    }
}

#[test]
fn a_game_takes_its_ram_from_the_listing_unless_game_toml_gives_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.bas"), "#!ram=1k\n1 CLS").unwrap();
    for (setting, ram) in [("", Ram::K1), ("ram = '2k'", Ram::K2)] {
        let settings = format!("version = 1\ntitle = 'A'\nsource = 'a.bas'\n{setting}");
        fs::write(folder.path().join("game.toml"), settings).unwrap();
        assert_eq!(
            Program::open(folder.path()).unwrap().zx81_settings().ram,
            Some(ram)
        );
    }
}

#[test]
fn one_run_names_every_slip_of_a_printed_listing() {
    let message = message(
        "5 REM WRITTEN IN MAY\n  2, 1981\n52 PRINT A;\" \" A-2\n\
         75 IF S   1 THEN STOP\n983 IF A THEN X(B)=0",
    );
    for start in [
        "error: line 5:",
        "error: line 52:",
        "warning: line 75:",
        "error: line 983:",
    ] {
        assert!(message.contains(start), "{message}");
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let nested = |depth| format!("1 PRINT {}1{}", "(".repeat(depth), ")".repeat(depth));
    assert!(
        Analysis::of(&read(nested(249)))
            .to_rust()
            .contains(".interpret()")
    );
    for (listing, wanted) in [
        (nested(250), "more than 250 operations deep"),
        (nested(20_000), "more than 250 operations deep"),
        (format!("1 PRINT 1{}", "+1".repeat(300)), "250 operations"),
        ("1\n".repeat(20_000), "too many lines"),
        ("#".repeat((1 << 20) + 1), "over 1048576 bytes"),
        (
            "1 X[!block=40000]\n".repeat(999),
            "larger than all of memory",
        ),
    ] {
        assert!(message(&listing).contains(wanted), "{wanted}");
    }
}

#[test]
fn a_thousand_computed_jumps_make_bounded_functions() {
    let functions = |lines: u16| {
        let listing = String::from_iter((1..=lines).map(|line| format!("{line} GOTO A\n")));
        let rust = Analysis::of(&read(listing)).to_rust();
        Vec::from_iter(
            rust.split("\nfn ")
                .map(|body| body.matches(".goto_computed(").count()),
        )
    };
    let sizes = functions(1000);
    assert_eq!(sizes.iter().sum::<usize>(), 1000);
    assert!(sizes.iter().all(|&lines| lines <= 64), "{sizes:?}");
}

#[test]
fn names_strings_and_numbers_are_stored_as_the_editor_stores_them() {
    let text = |listing| read(listing).tape().unwrap().program()[5..].to_vec();
    assert_eq!(
        text("1 LET TOTAL=A12"),
        [57, 52, 57, 38, 49, 20, 38, 29, 30, 118]
    );
    // The nearest value would end with 0x57.
    assert_eq!(
        text("1 PRINT 2.34E-2")[8..13],
        [0x7B, 0x3F, 0xB1, 0x5B, 0x56]
    );
    assert_eq!(text(r#"1 PRINT "A""B""#), [11, 38, 192, 39, 11, 118]);
    let listing = read(r#"1 PRINT VAL "[INT][PI]";LEN "PI""#).to_listing();
    assert_eq!(listing, "1 PRINT VAL \"\\CF\\42\";LEN \"PI\"\n");
    assert_eq!(read(&listing).to_listing(), listing);
}

#[test]
fn directives_give_the_rest_of_the_tape() {
    let listing = "#!ram=2k\n10 CLS\n20 STOP\n#!basic-start=20\n#!basic-vars:[70,0,0]\n#!dfile: %A\n#!system-vars:SEED=7\n";
    let program = read(listing);
    let tape = program.tape().unwrap();
    assert_eq!(program.zx81_settings().ram, Some(Ram::K2));
    assert_eq!(tape.variables(), [70, 0, 0]);
    assert_eq!([NXTLIN, SEED].map(|at| tape.word(at)), [PROGRAM + 6, 7]);
    assert_eq!(tape.word(VARS) - tape.word(D_FILE), 793);
    assert_eq!(tape.word(tape.word(D_FILE) + 1), 166 << 8);
    assert_eq!(program.to_listing(), listing);
}

#[test]
fn a_damaged_tape_lists_and_packs_to_the_same_bytes() {
    let mut random = fastrand::Rng::with_seed(81);
    let mut compared = 0;
    for round in 0..300 {
        let collapsed = ["", "#!dfile-collapsed"][round % 2];
        let listing = format!(
            "1 REM ABCDEFGH\n2 PRINT \"HELLO\";1\n#!dfile:HI\n#!basic-vars:[70,0,0]\n{collapsed}"
        );
        let mut bytes = read(listing).tape().unwrap().bytes().to_vec();
        for _ in 0..random.usize(..8) {
            let at = random.usize(..bytes.len().min(200));
            bytes[at] = random.u8(..);
        }
        let pointer = random
            .choice([D_FILE, DF_CC, VARS, E_LINE, NXTLIN])
            .unwrap();
        bytes[usize::from(pointer - VERSN)] ^= random.u8(..) & random.u8(..);
        if let Ok(original) = open("a.p", None, &bytes) {
            assert_eq!(
                read(original.to_listing()).tape().unwrap(),
                original.tape().unwrap()
            );
            compared += 1;
        }
    }
    assert!(compared > 150, "{compared}");
}

#[test]
fn a_transcript_is_typed_in_the_ram_that_it_declares() {
    let program = read("#!dialect=typed\n#!ram=32k\nDIM A(4000)");
    assert!(program.tape().unwrap().variables().len() > 20_000);
}

#[test]
fn a_transcript_keeps_the_variables_that_its_commands_set() {
    let program = read("#!dialect=typed\n10 INPUT A$\n> HI\nRUN\n10\n20 CLS\nLET N=1");
    assert_eq!(
        program.tape().unwrap().program(),
        read("20 CLS").tape().unwrap().program()
    );
    assert_eq!(
        program.tape().unwrap().variables(),
        [70, 2, 0, 45, 46, 115, 129, 0, 0, 0, 0]
    );
    assert!(!program.tape().unwrap().starts_itself());
}

#[test]
fn a_refusal_gives_its_cause() {
    for (listing, wanted) in [
        ("1 IF A THEN B(1)=0", "starts with LET"),
        ("1 CLS: STOP", "one statement on a line"),
        ("1 BEEP 1,2", "Spectrum"),
        ("1 PRINT INK 2;1\n2 X", "Spectrum"),
        (
            "1 IF N  3 THEN STOP\n2 X",
            "warning: line 1: the ZX81 ignores this space",
        ),
        ("1 GOTO 1O", "letter O"),
        ("1O CLS", "letter O"),
        ("1 IF A THEN 20", "needs GOTO"),
        ("1 PRINT \"A\" B", "separator"),
        ("50 REM MAY\n 4, 1982", "line 50: it seems to run on"),
        ("1 CLS\nLET A=1", "--dialect typed"),
        ("1 CLS\n2 REM A\0B\n", "a.bas:2:8"),
        ("1 GOTO @end", "no line has the label @end"),
        ("@a: CLS\n@a: CLS", "already marks"),
        ("1 REM [A]#", "is lost"),
        ("1 REM\n#ASM\nret", "#ENDASM"),
        ("#!ram=1k\n1 REM [!block=999]", "1k has only"),
        ("#!system-vars:SEED=65536", "fits this variable"),
        ("#!dialect=typed\nPRINT A", "report 2/0"),
        ("#!dialect=typed\n1 INPUT A\nRUN", "no answer is left"),
        ("#!dialect=typed\nPAUSE 32000", "have not ended"),
    ] {
        assert!(message(listing).contains(wanted), "{}", message(listing));
    }
}

#[test]
fn no_mixture_of_markup_causes_a_panic() {
    let pieces = Vec::from_iter(
        "\n1 |\n|REM |PRINT |\"|\\|%|[|]|@|a|:|#|#!dfile:|{|}|'|é|█|1|+|>| ".split('|'),
    );
    let dialects = [
        Dialect::Zxtext2p,
        Dialect::Zmakebas,
        Dialect::Zxtoken,
        Dialect::P2txt,
        Dialect::Typed,
    ];
    let mut random = fastrand::Rng::with_seed(81);
    for _ in 0..1000 {
        let text = String::from_iter((0..8).map(|_| *random.choice(&pieces).unwrap()));
        if let Err(error) = open(
            "a.bas",
            random.choice(dialects),
            format!("1 {text}").as_bytes(),
        ) {
            assert!(error.to_string().contains("a.bas"), "{error}");
        }
    }
}
