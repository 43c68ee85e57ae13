use super::*;
use crate::formats::Program;
use crate::formats::annotations::Label;
use quote::format_ident;
use recomp81_basic::code::NUMBER;
use recomp81_basic::tape::LINE_HEADER;
use std::fs;

fn tape(listing: &str) -> Tape {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("test.bas");
    fs::write(&path, listing).unwrap();
    Program::open(path).unwrap().tape().unwrap().clone()
}

/// The functions of a tape whose machine code starts in its first line, if it has `annotations`.
fn functions(tape: &Tape, annotations: &Annotations) -> String {
    let path_of = |name: &str, _| {
        let name = format_ident!("{}", name.to_uppercase());
        Some(quote!(z80::#name))
    };
    let context = Context {
        annotations,
        path_of: &path_of,
        routines: &annotations
            .labels
            .iter()
            .map(|label| label.address)
            .collect(),
    };
    rust::module(items(tape, &context).functions)
}

/// The same after changing the byte that `find` picks in the program.
fn patched(listing: &str, find: impl Fn(&[u8]) -> usize, byte: u8) -> String {
    let tape = tape(listing);
    let start = usize::from(recomp81_basic::system::PROGRAM - recomp81_basic::system::VERSN);
    let mut bytes = tape.bytes().to_vec();
    bytes[start + find(tape.program())] = byte;
    functions(&Tape::from_bytes(&bytes).unwrap(), &Annotations::default())
}

#[track_caller]
fn assert_has(rust: &str, wanted: &[&str]) {
    for text in wanted {
        assert!(rust.contains(text), "no {text} in\n{rust}");
    }
}

#[test]
fn addresses_keep_their_names() {
    let tape =
        tape("1 REM CODE\n10 POKE 16515+1,16514\n20 LET X=USR 16514+PEEK (X+16514)+PEEK 1\n");
    let label = |(name, address): (&str, u16)| Label {
        name: name.into(),
        address,
        kind: None,
        size: None,
        data: Vec::new(),
        comment: Vec::new(),
    };
    let poke = SourceLine {
        comment: vec!["Crown it.".into()],
        references: vec![(1..6, "king".into())],
    };
    let annotations = Annotations {
        labels: [("in_rom", 1), ("think", 16514)].map(label).into(),
        lines: [(10, poke)].into(),
        ..Annotations::default()
    };
    let wanted = [
        "// 1 REM (4 bytes of machine code)",
        "// Crown it.\n    // 10 POKE @king+1,16514\n",
        "poke(num(z80::KING) + 1, 16514)",
        "usr(z80::THINK) + peek(X + z80::THINK) + peek(1)",
    ];
    assert_has(&functions(&tape, &annotations), &wanted);
}

#[test]
fn a_number_that_its_digits_do_not_give_stands_out() {
    let exponent = |program: &[u8]| program.iter().position(|&code| code == NUMBER).unwrap() + 1;
    assert_has(
        &patched("10 PRINT 1", exponent, 0x84),
        &["println(exact(8.0))"],
    );
    let jump = patched("1 GOTO 1\n2 CLS\n4 STOP", exponent, 0x83);
    assert_has(&jump, &["goto_in(exact(4.0).giving(4), "]);
}

#[test]
fn a_line_out_of_order_starts_a_function() {
    let third_number = |_: &[u8]| 2 * (LINE_HEADER + 2) + 1;
    let rust = patched("10 CLS\n20 CLS\n30 CLS\n40 GOTO 5", third_number, 5);
    assert_has(
        &rust,
        &["continue_in(from_line_5)", "goto_in(5, from_line_10)"],
    );
}

#[test]
fn only_a_variable_that_never_changes_is_a_constant_target() {
    let listing = "1 LET A=7\n2 LET B=A\n3 LET C=7\n4 INPUT A\n5 GOSUB B\n6 GOSUB C\n7 RETURN";
    let rust = functions(&tape(listing), &Annotations::default());
    assert_has(&rust, &["gosub_computed(B)", "gosub(C, subroutine_7)"]);
}

#[test]
fn a_function_is_named_by_a_few_words_of_its_rem() {
    for (remark, name) in [
        ("*** %D%R%A%W THE BOARD ***", "draw_the_board"),
        ("SCORE: ADDS ONE", "score"),
        (
            "MOVE THE SHIP ONE PLACE TO THE LEFT",
            "move_the_ship_one_place",
        ),
        ("2. MOVE", "move_10"),
        ("INT", "int_10"),
        ("AFF8080808080808", "from_line_10"),
        ("XXXXXXXX", "from_line_10"),
        ("1234567890", "from_line_10"),
    ] {
        let rust = functions(&tape(&format!("10 REM {remark}")), &Annotations::default());
        assert_has(&rust, &[&format!("fn {name}(")]);
    }
}

#[test]
fn no_name_of_the_prelude_can_be_taken() {
    let root = fs::read_to_string("../runtime/zx81/src/lib.rs").unwrap();
    let (_, prelude) = root.split_once("pub mod prelude {").unwrap();
    let (imports, _) = prelude.split_once("///").unwrap();
    let names = imports.split([' ', '\n', '{', '}', ',', ';']);
    let is_value = |name: &&str| name.to_lowercase() == *name || name.to_uppercase() == *name;
    let values = names.filter(|name| !name.contains("::") && !["", "pub", "use"].contains(name));
    let values = Vec::from_iter(values.filter(is_value));
    assert!(values.contains(&"usr"));
    for name in values {
        assert!(
            titles::TAKEN.contains(&name) || names::TAKEN.contains(&name),
            "{name}"
        );
    }
}
