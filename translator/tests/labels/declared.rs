//! The table form of a label in game.toml.

use crate::*;

#[test]
fn a_routine_label_starts_a_function() {
    // One is only fallen into, and nothing leads to the other.
    let tape = tape(" inc a\n inc b\n ret\n inc c\n ret");
    let plain = open("[labels]\nfall = 16515\nthink = { address = 16517 }", &tape);
    assert_eq!(routines(&plain), ["$4082 routine_4082"]);
    let labels = "[labels]
        fall = { address = 16515, kind = 'routine' }
        think = { address = 16517, kind = 'routine', note = 'Picks a move.' }
        print = { address = 16, kind = 'routine' }";
    let program = open(labels, &tape);
    assert_eq!(
        routines(&program),
        ["$4082 routine_4082", "$4083 fall", "$4085 think"]
    );
    assert_lacks(&Analysis::of(&program).inspect(), "$0010");
    assert_has(&Analysis::of(&program).to_rust(), "fn think(");
    assert_has(
        &disassembly(&program),
        "; Picks a move.\nthink:\ninc c\nret\n",
    );
}

#[test]
fn an_elf_has_routines_data_and_text_too() {
    let image = elf_image("top: bq top\n db \"say \",34,\"hi\",0\n db 1,2\nblink: seq\n br blink");
    let labels = "machine = 'elf'\n[labels]
        greeting = { address = 2, kind = 'text', size = 8 }
        blink = { address = 12, kind = 'routine' }";
    let program = open(labels, &image);
    assert!(routines(&program).contains(&"$000C blink".into()));
    let source = disassembly(&program);
    assert_has(
        &source,
        "greeting:\ndb \"say \"\ndb $22\ndb \"hi\"\ndb $00\n",
    );
    assert_has(&source, "blink:\nseq\nbr blink\n");
}

#[test]
fn no_guess_leads_into_data() {
    const DATA: &str = "labels.bytes = { address = 16521, kind = 'data', size = 3 }";
    // Each has seven bytes of code, of which none runs on, before data that looks like a call.
    for code in [
        " scf\n ret c\n call 16514\n nop\n nop",
        " scf\n ret c\n ld hl,16521\n push hl\n ret",
        " scf\n ret c\n nop\n ld hl,16521\n jp (hl)",
    ] {
        let tape = tape(&format!("{code}\n call last\nlast: ret"));
        assert_has(&routines(&open("", &tape)).concat(), "$408C");
        let program = open(DATA, &tape);
        assert_eq!(routines(&program), ["$4082 routine_4082"], "{code}");
        assert_has(&disassembly(&program), "bytes:\ndb $CD,$8C,$40\ndb $C9\n");
    }
}

#[test]
fn a_first_remark_of_text_is_not_supposed_to_be_code() {
    let tape = tape_of("2 IF 0 THEN RAND USR PEEK 0", " db \"HELLO\"\n ret");
    assert_eq!(routines(&open("", &tape)).len(), 1);
    let program = open(
        "labels.title = { address = 16514, kind = 'text', size = 5 }",
        &tape,
    );
    assert_eq!(routines(&program), [""; 0]);
    assert_has(&disassembly(&program), "title:\ndb \"HELLO\"\ndb $C9\n");
}

#[test]
fn data_that_is_really_called_is_translated_and_still_shown_as_data() {
    let tape = tape(" call bytes\n ret\nbytes: inc a\n ret");
    let program = open(
        "labels.bytes = { address = 16518, kind = 'data', size = 2 }",
        &tape,
    );
    assert_eq!(routines(&program), ["$4082 routine_4082", "$4086 bytes"]);
    assert_has(&disassembly(&program), "bytes:\ndb $3C,$C9\n");
}

#[test]
fn text_of_every_character_assembles_back() {
    let all = String::from_iter((0..=255).map(|code| format!(" db {code}\n")));
    let tape = tape(&format!(" ret\n{all}"));
    for size in [", size = 256", ""] {
        let note = r#""One.\n\nTwo.\u2028 nop""#;
        let label =
            format!("labels.all = {{ address = 16515, kind = 'text', note = {note}{size} }}");
        let source = disassembly(&open(&label, &tape));
        assert_has(&source, "; One.\n;\n; Two.\n; nop\nall:\ndb \" ");
        assert_has(&source, "0123456789ABC");
    }
}

#[test]
fn a_label_of_the_source_can_be_described() {
    let settings = format!("{IN_LINE_1}\nlabels.spare = {{ address = 16515, kind = 'routine' }}");
    let source = b" ret\n; Never called.\nspare: inc a\n ret";
    let program = game(&settings, &[("main", CALL.as_bytes()), ("a.asm", source)]).unwrap();
    assert_has(&disassembly(&program), "; Never called.\nspare:\ninc a\n");
}

#[test]
fn errors_name_the_place_and_the_choices() {
    for (value, column, cause) in [
        (
            "{ address = 1, kind = 'code' }",
            34,
            r#""routine", "data" or "text""#,
        ),
        (
            "{ address = 1, kind = 2 }",
            34,
            r#""routine", "data" or "text""#,
        ),
        (
            "{ address = 1, length = 2 }",
            27,
            "`address`, `kind`, `size`, `note`",
        ),
        ("{ kind = 'data' }", 12, "missing field `address`"),
        ("{ address = '$4082' }", 24, "from 0 to 65535"),
        ("{ address = 1, size = 0 }", 34, "from 1 to 65535"),
        ("{ address = 65534, size = 3 }", 38, "at most 2"),
        (
            r#"{ address = 1, note = "\u001b" }"#,
            34,
            "control characters",
        ),
        ("65536", 12, "from 0 to 65535"),
        ("'data'", 12, "a table of `address`"),
    ] {
        let error = game(&format!("labels.a = {value}"), &[("main", CALL.as_bytes())]);
        let error = error.unwrap_err().to_string();
        assert_has(&error, &format!("game.toml:4:{column}\n"));
        assert_has(&error, cause);
    }
}
