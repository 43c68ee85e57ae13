//! Files as people really type and save them, each against its clean form.

use recomp81::{Dialect, MachineKind, Program};
use std::fs;

const BLINK: &[u8] = &[0x7B, 0x7A, 0x30, 0x00];
const BLINK_HEX: &str = ":040000007B7A3000D7\n:00000001FF\n";

fn open(machine: MachineKind, name: &str, bytes: impl AsRef<[u8]>) -> Result<Program, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, bytes).unwrap();
    Program::open_for(Some(machine), path).map_err(|error| error.to_string())
}

#[track_caller]
fn read(machine: MachineKind, bytes: impl AsRef<[u8]>) -> Program {
    let shown = bytes.as_ref().escape_ascii();
    open(machine, "a.txt", &bytes).unwrap_or_else(|error| panic!("{shown}\n{error}"))
}

#[track_caller]
fn listed(bytes: impl AsRef<[u8]>) -> String {
    read(MachineKind::Zx81, bytes).to_listing()
}

#[track_caller]
fn assert_image(bytes: impl AsRef<[u8]>, image: &[u8]) {
    let shown = bytes.as_ref().escape_ascii();
    assert_eq!(
        read(MachineKind::Elf, &bytes).content().bytes(),
        image,
        "{shown}"
    );
}

#[track_caller]
fn assert_refused(machine: MachineKind, name: &str, bytes: impl AsRef<[u8]>, wanted: &str) {
    let shown = bytes.as_ref().escape_ascii();
    let error = open(machine, name, &bytes).err();
    let error = error.unwrap_or_else(|| panic!("{shown} was read"));
    assert!(error.contains(wanted), "{shown}\n{error}");
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

/// `text` with each kind of line end, padding and encoding.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let dos = text.replace('\n', "\r\n");
    let marked = format!("\u{FEFF}{dos}");
    let mut last_record = format!("{dos}\x1A old \x01 bytes").into_bytes();
    last_record.resize(last_record.len().next_multiple_of(128), b'?');
    vec![
        text.replace('\n', "\r").into(),
        format!("{dos}\x1A\r\n").into(),
        format!("{dos}\x1A\n\0\0 \n\x1A").into(),
        format!("{text}\x04").into(),
        format!("{0}{text}{0}", "\0".repeat(200)).into(),
        text.replace('\n', "\r\n\0\0\x7F").into(),
        text.replace('\n', "\x13\n\x0C\u{FEFF}").into(),
        [text.as_bytes(), &[0xFF; 9]].concat(),
        last_record,
        utf16(&marked, u16::to_le_bytes),
        [utf16(&marked, u16::to_be_bytes), vec![0x1A]].concat(),
        marked.into(),
    ]
}

#[test]
fn padding_and_encoding_change_nothing() {
    for text in [
        BLINK_HEX,
        "0000 7B 7A\n0002 30 00\n",
        "top: seq\n req\n br top\n",
    ] {
        as_saved(text)
            .iter()
            .for_each(|file| assert_image(file, BLINK));
    }
    for file in as_saved("10 CLS\n20 STOP\n") {
        assert_eq!(listed(file), "10 CLS\n20 STOP\n");
    }
}

#[test]
fn game_toml_is_text_like_any_other() {
    let folder = tempfile::tempdir().unwrap();
    let game = |settings: &[u8]| {
        fs::write(folder.path().join("a.bas"), "1 CLS").unwrap();
        fs::write(folder.path().join("game.toml"), settings).unwrap();
        Program::open(folder.path())
    };
    let files = as_saved("version = 1\nsource = 'a.bas'\ntitle = '5 - 4'\n");
    files
        .iter()
        .for_each(|file| assert_eq!(game(file).unwrap().title(), "5 - 4"));
    let western = game(b"version = 1\nsource = 'a.bas'\ntitle = '\xA35 \x96 4'");
    assert_eq!(western.unwrap().title(), "£5 – 4");
    let pasted = game("version = 1\ntitle = “A”".as_bytes()).unwrap_err();
    assert!(pasted.to_string().contains("curly quote"), "{pasted}");
}

#[test]
fn text_with_an_odd_character_is_no_raw_image() {
    for file in [
        &b"; \xE9\xE0\xFC\xF1 \x01\n7B 7A 30 00"[..],
        b"\x1B[0m\x07\n:040000007B7A3000D7\n:00000001FF",
        b"top: seq ; \x08\x08\xA9\xB0\xB1\n req\n br top",
        "top: seq ; ランプをつけて、また消します\n req\n br top".as_bytes(),
    ] {
        assert_image(file, BLINK);
    }
    for (file, wanted) in [
        (
            b":04000000\x017B7A3000D7\n:00000001FF".to_vec(),
            "a.bin:1:10",
        ),
        (b"0000 7B \x017A 30 00".to_vec(), "not in hex"),
        (
            b"These are only my notes \x01 about the Elf\n".to_vec(),
            "a.bin:1:",
        ),
        (utf16(BLINK_HEX, u16::to_le_bytes), "no byte order mark"),
        (utf16(BLINK_HEX, u16::to_be_bytes), "no byte order mark"),
    ] {
        assert_refused(MachineKind::Elf, "a.bin", file, wanted);
    }
}

#[test]
fn an_image_may_hold_much_text() {
    let message = "PRESS IN AND THEN A KEY, OR WAIT.\r\n".repeat(40);
    for code in [
        BLINK,
        b"\xF8\x0A\xA1\xE1\x64\x3F\x05\x37\x07\x30\x04",
        b"\xC0\x06\x00",
    ] {
        let image = [code, message.as_bytes(), &[0; 50]].concat();
        assert_image(&image, &image);
    }
    let table = [&b"\xF8\x20\xB3\xD4\x01\x02\xA3"[..], b"0123456789ABCDEF"].concat();
    assert_image(&table, &table);
    for image in [
        &b"\x7B\x30\x01"[..],
        b"\x7B\x3F\x01\x37\x0A\x7A\x30\x00",
        &[0; 256],
    ] {
        assert_image(image, image);
    }
}

#[test]
fn intel_hex_is_read_up_to_its_end() {
    for text in [
        format!("{BLINK_HEX}12 34\n56 78\nTyped in from the magazine\n: done"),
        format!("Blink, version 2\n{BLINK_HEX}"),
        format!("{BLINK_HEX}:01000400AA51"),
        ":040000007B7A3000D7\n:00000401FB".into(),
        ":020000007B7A09\n:00000001FF\n:020002003000CC\n:00000001FF".into(),
        format!(":020000040000FA\n:0400000500000000F7\n{BLINK_HEX}"),
    ] {
        assert_image(text, BLINK);
    }
    let segment = ":020000020001FB\n:010002007B82\n:020000020000FC\n:0100000030CF\n:00000001FF";
    assert_image(segment, &[&[0x30][..], &[0; 17], &[0x7B]].concat());
    let past = ":020000020FFFEE\n:010010007B74\n:00000001FF";
    assert_refused(MachineKind::Elf, "a", past, "past the end of memory");
}

#[test]
fn a_start_address_is_obeyed_or_refused() {
    let image = [&[0xC0, 0, 0x10][..], &[0; 13], &[0x7B]].concat();
    for start in [
        ":0400000500000010E7\n:00000001FF",
        ":0400000300010000F8\n:00000001FF",
        ":00001001EF",
    ] {
        assert_image(format!(":010010007B74\n{start}"), &image);
        assert_image(format!(":03000000C000102D\n:010010007B74\n{start}"), &image);
        let taken = format!(":010000007A85\n:010010007B74\n{start}");
        assert_refused(MachineKind::Elf, "a", taken, "starts at $0010");
    }
    assert_image("!M10 7B\n$P10", &image);
}

#[test]
fn the_dumps_of_monitors_and_tools_are_read() {
    for text in [
        "!M0000 7B3001\n",
        "!M 0000 7B,\n3001",
        "*!M0 7B,\n30;\n2 01\n*$P\n",
        "*?M0 3\n0000 7B30 01\n*",
        "* Blink\n0000- 7B 30 01",
        "Blink for the Elf\n1802 machine code\n=====\n0000: 7B 30 01",
        "0000h 7Bh 30h 01h",
        "0000  7B 30 01  {0.",
        "00000000: 7b30 01                                  {0.",
        "00000000  7b 30 01                                          |{0.|\n00000003",
        "000000 7b 30 01\n000003",
        "0000\u{A0}7B\u{A0}30\u{A0}01",
    ] {
        assert_image(text, &[0x7B, 0x30, 0x01]);
    }
    assert_image("0000  41 42   AB", b"AB");
    assert_image(
        "000000 c4 7b\n*\n000006 30",
        b"\xC4\x7B\xC4\x7B\xC4\x7B\x30",
    );
    assert_refused(
        MachineKind::Elf,
        "a",
        "0000 3O\n0001 7B 7A\n0003 30",
        "`3O`",
    );
}

#[test]
fn other_assemblers_comments_are_passed_over() {
    for text in [
        "* blink\n  seq\nh: br h\n",
        "*****\n*=====\n * it's on\n seq\nh: br h",
        "..Blink, it's on\n seq ..set Q\nh: br h .. stay",
        "# blink\n seq // on\nh: br h /* stay */",
        " seq\n..h: br ..h",
    ] {
        assert_image(text, &[0x7B, 0x30, 0x01]);
    }
    for directive in ["*=$100\n seq", "#include \"a\"\n seq"] {
        assert_refused(MachineKind::Elf, "a", directive, "a:1:1");
    }
}

#[test]
fn any_operand_has_a_low_and_a_high_byte() {
    assert_image(
        "  ldi $.0\n  ldi low $\nh: br h\n",
        &[0xF8, 0, 0xF8, 2, 0x30, 4],
    );
    let text = " db $.1,$1234.1,1234h.0,#1234.1,($+258).0,(258).1+1,5–3,‘A’";
    assert_image(text, &[0, 0x12, 0x34, 0x12, 2, 2, 2, b'A']);
}

#[test]
fn a_chain_of_constants_may_be_of_any_length() {
    for length in [32, 3000] {
        let chain = String::from_iter((0..length).map(|n| format!("c{n} equ c{}.0\n", n + 1)));
        let text = format!(" ds gap\n ldi c0\n{chain}c{length} equ last\nlast:\ngap equ 1");
        assert_image(text, &[0, 0xF8, 3]);
    }
    for circle in ["a equ b\nb equ a\n ldi a", "x equ x+1\n ldi x"] {
        assert_refused(MachineKind::Elf, "a", circle, "circular");
    }
}

#[test]
fn foreign_files_are_named() {
    let vip = b"\x91\xBB\xFF\x01\xB2\xB6\xF8\xCF\xA2\xF8\x81\xB1\xF8\x46\xA1";
    for (name, bytes, kind) in [
        (
            "a.z81",
            &b"[MACHINE]\nMODEL ZX81\n\n[CPU]\nPC 0281\n"[..],
            "an EightyOne snapshot",
        ),
        (
            "a",
            b"[CPU]\r\nPC 0281    SP  7FF8\r\n",
            "an EightyOne snapshot",
        ),
        (
            "a",
            b"ZSF ZEsarUX Snapshot File.\x01\0",
            "a ZEsarUX snapshot",
        ),
        (
            "a.CH8",
            b"\x6A\x02\xA2\xEA\xDA\xB6\x12\x06",
            "a CHIP-8 program",
        ),
        ("a.vip", vip, "a COSMAC VIP program"),
        ("a", b"7z\xBC\xAF\x27\x1C", "an archive"),
    ] {
        assert_refused(MachineKind::Zx81, name, bytes, kind);
        assert_refused(MachineKind::Elf, name, bytes, kind);
    }
    for (bytes, kind) in [
        (&vip[..], "a COSMAC VIP program"),
        (b"0000 F8 81 B1 F8 46 A1", "a COSMAC VIP program"),
        (b"\0\xE0\xA2\x2A\x60\x0C", "a CHIP-8 program"),
        (b"S10600007B30014D\nS9030000FC", "S-records"),
    ] {
        assert_refused(MachineKind::Elf, "a.bin", bytes, kind);
    }
}

#[test]
fn typographic_signs_are_the_same_in_any_encoding() {
    let unicode = "10 PRINT \"Lunar lander – press a key\"\r\n20 PRINT \"£5\"\r\n";
    let western = b"10 PRINT \"Lunar lander \x96 press a key\"\r\n20 PRINT \"\xA35\"\r\n";
    let wide = utf16(&format!("\u{FEFF}{unicode}"), u16::to_le_bytes);
    for file in [unicode.as_bytes(), western, &wide] {
        assert_eq!(
            listed(file),
            "10 PRINT \"LUNAR LANDER - PRESS A KEY\"\n20 PRINT \"£5\"\n"
        );
    }
    let clean = "1 PRINT \"A...\\''\";2*3-1\n";
    assert_eq!(listed("1 PRINT “a…\\‘’”;2×3—1 ’ note"), clean);
    assert_eq!(
        listed(b"1 PRINT\xA0\x93a\x85\\\x91\x92\x94;2\xD73\x971 \x92 note"),
        clean
    );
    assert_eq!(listed("1 PRINT −1≤\u{200B}2÷3"), "1 PRINT -1<=2/3\n");
    let wall = [&b"1 REM "[..], &[0xA3; 32]].concat();
    assert_eq!(listed(wall), format!("1 REM {}\n", "£".repeat(32)));
}

#[test]
fn an_encoding_picks_no_dialect() {
    for byte in (0xA0..=0xFF).chain([b'A']) {
        let western = [b"1 PRINT \"a ", &[byte][..], b"\""].concat();
        let unicode = format!("1 PRINT \"a {}\"", char::from(byte));
        let tape = |file| {
            open(MachineKind::Zx81, "a", file)
                .ok()
                .map(|one| one.to_listing())
        };
        assert_eq!(tape(western), tape(unicode.into()), "{byte:02X}");
    }
    for sign in [0x95, 0x99, 0xB0, 0xBD] {
        let file = [b"1 PRINT \"a ", &[sign][..], b"\""].concat();
        assert_refused(MachineKind::Zx81, "a", file, "--dialect zxtoken");
    }
}

#[test]
fn zxtokens_bytes_are_codes() {
    let program = read(MachineKind::Zx81, b"1 REM \x8D\x96\xA0\xA3a");
    assert_eq!(program.to_listing(), "1 REM %>%.%9£%A\n");
    assert!(program.warnings().unwrap().contains("ZxToken"));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a");
    fs::write(&path, b"1 REM \xB0").unwrap();
    let chosen = Program::open_in(Dialect::Zxtoken, path).unwrap();
    assert_eq!(chosen.to_listing(), "1 REM \\ :\n");
}

#[test]
fn a_keyword_needs_no_space_beside_it() {
    for (glued, clean) in [
        (
            "LET X=PEEK16396+256*PEEK16397",
            "LET X=PEEK 16396+256*PEEK 16397",
        ),
        (
            r#"PRINT TAB5;"A";AT1,2;"B""#,
            r#"PRINT TAB 5;"A";AT 1,2;"B""#,
        ),
        ("RAND USR16514", "RAND USR 16514"),
        ("RANDUSR16514", "RAND USR 16514"),
        (
            "LETB=INTRND+sqr2.5+SINA+LN1E3",
            "LET B=INT RND+SQR 2.5+SIN A+LN 1E3",
        ),
        ("FORI=ATOA+1STEPA", "FOR I=A TO A+1 STEP A"),
        (
            "IFA=1ORNOTATHENPRINTCHR$65",
            "IF A=1 OR NOT A THEN PRINT CHR$ 65",
        ),
        ("PRINTA$(TO5);LENA$", "PRINT A$( TO 5);LEN A$"),
        ("REMARK: PEEK1", "REM ARK: PEEK1"),
        (r#"PRINT "PEEK1";COST;TOTAL"#, r#"PRINT "PEEK1";COST;TOTAL"#),
    ] {
        let [glued, clean] = [glued, clean].map(|line| format!("1 LET A=1\n2 {line}\n"));
        assert_eq!(listed(glued), clean);
    }
    assert_refused(
        MachineKind::Zx81,
        "a",
        "1 LETTER=LETTER+1",
        "starts with LET",
    );
}

#[test]
fn a_variable_may_be_named_like_a_keyword() {
    for listing in [
        "1 PRINT LN2\n2 LET LN2=1\n",
        "1 INPUT TAB1\n2 IF TAB1 THEN LET COST=TAB1\n3 LET T=COST\n",
        "1 PRINT LN2\n#!basic-vars:[177,51,158,0,0,0,0,0]\n",
        // A name that nothing gives a value to survives listing.
        "1 PRINT \\31N2\n",
    ] {
        assert_eq!(listed(listing), listing);
    }
}

#[test]
fn an_apostrophe_drops_nothing_from_a_print() {
    for items in [
        r#""A"'"B""#,
        r#""A" ' "B""#,
        "A'A",
        "'HELLO'",
        r#"''"B""#,
        "A'",
    ] {
        let listing = format!("1 LET A=1\n2 PRINT {items}");
        assert_refused(MachineKind::Zx81, "a", listing, "a part of the PRINT");
    }
    for comment in [" ' a note", "'score", " ' \"A\" is (for) apple"] {
        assert_eq!(listed(format!("1 PRINT 1{comment}")), "1 PRINT 1\n");
    }
    let doubtful = read(MachineKind::Zx81, "1 INPUT A\n2 PRINT A ' A");
    assert!(doubtful.warnings().unwrap().contains("may be a part"));
}

#[test]
fn a_backslash_swallows_no_line() {
    for listing in [
        "10 REM PATH C:\\\n20 PRINT 1\n30 PRINT 2",
        "@a: REM C:\\\n@b: CLS",
    ] {
        assert_refused(MachineKind::Zx81, "a", listing, "no backslash");
    }
    assert_eq!(listed("1 CLS ' C:\\\n2 STOP"), "1 CLS\n2 STOP\n");
    assert_eq!(listed("1 REM \\\\\n2 STOP"), "1 REM £\n2 STOP\n");
    assert_eq!(
        listed("1 PRINT \"PRESS \\\n1 STOP\""),
        "1 PRINT \"PRESS 1 STOP\"\n"
    );
}

#[test]
fn a_title_is_passed_over_but_a_statement_is_not() {
    for title in [
        "LUNAR LANDER",
        "3D MAZE\n=======\n\nby A. N. Other, 100% `BASIC`\n# a comment\nRun it in 16K!",
        "1K Chess\n1982-05-04",
    ] {
        let program = read(
            MachineKind::Zx81,
            format!("{title}\n10 print \"a\"\n\x1A\r\n"),
        );
        assert_eq!(program.to_listing(), "10 PRINT \"A\"\n");
        assert_eq!(program.warnings(), None);
    }
    for first in [
        "LET A=1",
        "CLS",
        "IO PRINT 1",
        "5 PRNT 1",
        "1O CLS",
        "ï»¿10 CLS",
        "\x1B[1m10 CLS",
    ] {
        assert_refused(MachineKind::Zx81, "a", format!("{first}\n20 STOP"), "a:1:");
    }
}

#[test]
fn a_file_that_is_mostly_text_is_read_or_refused() {
    for title in [
        "Мигалка".as_bytes(),
        "“Blink” — £5".as_bytes(),
        b"\x93Blink\x94 \x97 \xA35",
        b"\xCC\xE8\xE3\xE0\xEB\xEA\xE0 \xE4\xEB\xFF \xDD\xEB\xFC\xF4\xE0",
    ] {
        assert_image([title, b"\n7B 7A 30 00\n"].concat(), BLINK);
    }
    for file in [
        "7B–7A–30–00\n".as_bytes(),
        b"7B-7A-30-00",
        b"7B-7A-30-00\0\0\0\0\0\0\0\0",
        b"7B7A3000\xA3",
        b"\x07 seq\n br 0\n",
        "ランプをつけて、また消します".as_bytes(),
    ] {
        for name in ["a.hex", "a.bin"] {
            assert_refused(MachineKind::Elf, name, file, ":1:");
        }
    }
}

#[test]
fn code_is_never_dropped_as_a_title_in_silence() {
    for first in [
        "A=5\nB=A+1",
        "A$(2) = \"X\"",
        "PRNT 5",
        "pirnt \"A\"",
        "GOTOO 20",
        "l0 PRNT \"A\"",
        "IO PRNT 1",
        "3 IN A ROW",
    ] {
        let listing = format!("{first}\n20 PRINT 1");
        assert_refused(MachineKind::Zx81, "a", listing, "not taken for a title");
    }
    for first in ["PRNT A", "CLSS", "DATA 1,2", "WRITE \"A\"", "A=*2"] {
        let program = read(MachineKind::Zx81, format!("MAZE\n{first}\n20 PRINT 1"));
        let warnings = program.warnings().unwrap();
        assert!(warnings.contains(first) && !warnings.contains("MAZE"));
    }
}

#[test]
fn an_unset_variable_stays_whole_where_keywords_are_spaced() {
    for statement in ["PRINT COST", "IF TANK THEN STOP", "PRINT COST;PEEK 1"] {
        let listing = format!("1 LET T=2\n2 LET K=2\n3 {statement}\n");
        assert_eq!(listed(listing.replace("PEEK ", "PEEK")), listing);
    }
    assert_eq!(
        listed("1 LETT=2\n2 LETA=COST"),
        "1 LET T=2\n2 LET A=COS T\n"
    );
    assert_eq!(
        listed("1 LET A=2\n2 FOR I=ATO9\n3 PRINT LENA$"),
        "1 LET A=2\n2 FOR I=A TO 9\n3 PRINT LEN A$\n"
    );
}

#[test]
fn a_joined_line_whose_number_is_in_sequence_gets_a_message() {
    for rest in ["20 PRNT 1\n30 PRINT 2", "20 PRINT \"A", "B\\\n 20"] {
        let listing = format!("10 REM A\\\n{rest}");
        assert_refused(MachineKind::Zx81, "a", listing, "may be line 20");
    }
    let commented = read(MachineKind::Zx81, "10 CLS ' A\\\n20 PRNT 1");
    assert!(commented.warnings().unwrap().contains("may be line 20"));
    let year = read(MachineKind::Zx81, "10 REM MADE IN \\\n1982\n20 CLS");
    assert_eq!(year.warnings(), None);
}
