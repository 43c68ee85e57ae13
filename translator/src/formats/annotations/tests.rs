use super::*;
use crate::formats::{MachineKind, Program};
use recomp81_basic::code::{NUMBER, ZERO};
use std::fs;
use std::path::Path;

/// A ZX81 game with each file of `assembly` in a line, from 1.
fn game(settings: &str, listing: &str, assembly: &[&str]) -> Program {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let mut toml = format!("version = 1\ntitle = 'T'\nsource = 'main.bas'\n{settings}\n");
    for (line, text) in (1..).zip(assembly) {
        toml += &format!("[[assembly]]\nsource = '{line}.asm'\nline = {line}\n");
        write(&format!("{line}.asm"), text);
    }
    write("game.toml", &toml);
    write("main.bas", listing);
    Program::open(folder.path()).unwrap_or_else(|error| panic!("{error}"))
}

fn file(machine: MachineKind, text: &str) -> Program {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    fs::write(&path, text).unwrap();
    Program::open_for(Some(machine), path).unwrap_or_else(|error| panic!("{error}"))
}

fn z80(text: &str) -> Annotations {
    game("", "10 STOP", &[text]).annotations().clone()
}

fn show(expression: &Expression) -> String {
    match expression {
        Expression::Number(value, Radix::Decimal) => value.to_string(),
        Expression::Number(value, Radix::Hex) => format!("{value:#x}"),
        Expression::Number(value, Radix::Binary) => format!("{value:#b}"),
        Expression::Name(name) => name.clone(),
        Expression::Here(value) => format!("Here({value})"),
        Expression::Register(number) => format!("Register({number})"),
        Expression::Unary(operator, operand) => format!("{operator:?}({})", show(operand)),
        Expression::Binary(operator, a, b) => format!("{operator:?}({} {})", show(a), show(b)),
    }
}

fn operands(annotations: &Annotations) -> Vec<String> {
    let all = annotations.instructions.values();
    Vec::from_iter(all.map(|each| Vec::from_iter(each.operands.iter().map(show)).join(",")))
}

fn constants(annotations: &Annotations) -> Vec<String> {
    let all = annotations.constants.iter();
    Vec::from_iter(all.map(|each| format!("{}={}", each.name, show(&each.definition))))
}

fn labels(annotations: &Annotations) -> Vec<(&str, u16)> {
    let all = annotations.labels.iter();
    Vec::from_iter(all.map(|label| (&*label.name, label.address)))
}

/// Each reference in line `number`, as its name and the digits that it points at.
fn references(program: &Program, number: u16) -> Vec<(&str, String)> {
    let mut lines = program.tape().unwrap().lines();
    let text = lines.find(|line| line.number == number).unwrap().text;
    let digit = |code: &u8| char::from_digit((code - ZERO).into(), 10).unwrap();
    let all = program.annotations().lines[&number].references.iter();
    Vec::from_iter(all.map(|(at, name)| (&**name, text[at.clone()].iter().map(digit).collect())))
}

#[test]
fn operands_keep_their_form() {
    let annotations = z80(
        "n equ 2*(1+k)\nk equ %11\ntop: ld (ix-n),'A'\n ld (iy),$1F\n \
        bit k,(ix+1)\n ld a,top.1\n ld hl,(top+1)\n jr nz,$\n out (254),a\n jp (ix)\n \
        org 30000\n rst 8",
    );
    assert_eq!(
        constants(&annotations),
        ["n=Multiply(2 Add(1 k))", "k=0b11"]
    );
    let expected = [
        "Negate(n),38",
        "0,0x1f",
        "k,1",
        "High(top)",
        "Add(top 1)",
        "Here(16531)",
        "254",
        "",
        "8",
    ];
    assert_eq!(operands(&annotations), expected);
    assert_eq!(annotations.instructions[&30000].bytes, [0xCF]);
}

#[test]
fn a_very_long_expression_is_its_value() {
    let annotations = z80(&format!(" ld hl,0{}", "+1-1".repeat(50_000) + "+7"));
    assert_eq!(operands(&annotations), ["7"]);
}

#[test]
fn the_1802s_registers_are_told_from_numbers() {
    let text = "pen equ ra\npc equ 3\ntwo equ 2\ntop: load pen,top+1 ; aim\n sep pc\n sex two\n \
        ldi two\n inc r4\n dec 5\n ldi pen\n out 4\n nbr top\n cpu 1802\n";
    let program = file(MachineKind::Elf, text);
    let annotations = program.annotations();
    assert_eq!(
        constants(annotations),
        ["pen=Register(10)", "pc=Register(3)", "two=2"]
    );
    let expected = [
        "High(Add(top 1))",
        "pen",
        "Low(Add(top 1))",
        "pen",
        "pc",
        "Register(2)",
        "two",
        "Register(4)",
        "Register(5)",
        "10",
        "4",
        "",
    ];
    assert_eq!(operands(annotations), expected);
    let load = annotations.instructions.range(..6);
    let load = Vec::from_iter(load.map(|(&at, each)| (at, each.beside.concat())));
    assert_eq!(
        load,
        [(0, "aim"), (2, ""), (3, ""), (5, "")].map(|(at, text)| (at, text.into()))
    );
}

#[test]
fn comments_go_to_what_they_are_about() {
    let annotations = z80("\
;; Heading
;
;    indented

; Free.

// Above n.
n       equ 1           ; beside n,
                        ; continued
; Above top.
top:    nop             /* first */
        ; second
        nop
bare:                   ; bare
table:  db 1            ; row 1
        db 2            .. row 2
* For the next.
        org 30000
        ret
");
    assert_eq!(
        Vec::from_iter(annotations.assembly_headings.values().cloned()),
        [["Heading", "", "   indented"]]
    );
    assert_eq!(
        annotations.constants[0].comment,
        ["Free.", "", "Above n.", "beside n,", "continued"]
    );
    let labels = Vec::from_iter(annotations.labels.iter().map(|each| each.comment.join("|")));
    assert_eq!(labels, ["Above top.", "bare", ""]);
    let rows = annotations.labels[2].data.iter();
    let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.split_whitespace()).join(" ")));
    assert_eq!(rows, ["db 1 ; row 1", "db 2 ; row 2"]);
    let instructions = annotations.instructions.values();
    let instructions =
        Vec::from_iter(instructions.map(|each| [each.above.concat(), each.beside.concat()]));
    assert_eq!(
        instructions,
        [["", "first"], ["second", ""], ["For the next.", ""]]
    );
    assert_eq!(
        z80("; Not a heading.\ntop: ret").labels[0].comment,
        ["Not a heading."]
    );
}

#[test]
fn each_name_has_one_definition() {
    let files = [
        "n equ 1\nsame equ 5\nzed:\nloop: jr loop",
        "n equ 2\nsame equ 5\nk equ n+1\nloop_2 equ 0\nloop: jr loop",
    ];
    let program = game(
        "[labels]\nentry = 16514\nzed = 16514",
        "@k: GOTO @k",
        &files,
    );
    let annotations = program.annotations();
    let expected = [
        ("loop", 16514),
        ("entry", 16514),
        ("zed", 16514),
        ("loop_3", 16522),
    ];
    assert_eq!(labels(annotations), expected);
    assert_eq!(operands(annotations), ["loop", "loop_3"]);
    assert_eq!(
        constants(annotations),
        ["n=1", "same=5", "n_2=2", "k=Add(n_2 1)", "loop_2=0"]
    );
    assert_eq!(references(&program, 10), [("k_2", "10".into())]);
}

#[test]
fn no_definition_is_circular() {
    let program = game("", "10 STOP", &["size equ size\n ret", "size equ 4\n ret"]);
    assert_eq!(constants(program.annotations()), ["size=4"]);
}

#[test]
fn a_listings_comments_go_to_its_lines() {
    let text = "#!ram=16k\n# Heading\n#   indented\n\n# Free.\n\n# Above.\n10 CLS ' beside\n\
        20 PRINT[#note] 1\n30 STOP\n# Gone.\n40 STOP\n40\n";
    let program = file(MachineKind::Zx81, text);
    let annotations = program.annotations();
    assert_eq!(annotations.listing_heading, ["Heading", "  indented"]);
    let lines = annotations.lines.iter();
    let lines = Vec::from_iter(lines.map(|(&number, line)| (number, line.comment.join("|"))));
    assert_eq!(
        lines,
        [(10, "Free.||Above.|beside".into()), (20, "note".into())]
    );
}

#[test]
fn references_point_at_their_digits() {
    let listing = "1 REM @go\n@top:\n10 IF 1.5=USR@go THEN GOTO @top\n20 PRINT @less;\"@n\";@n";
    let program = game("", listing, &["n equ 7\nless equ -1\ngo: ret"]);
    assert_eq!(references(&program, 1), []);
    assert_eq!(
        references(&program, 10),
        [("go", "16514".into()), ("top", "10".into())]
    );
    assert_eq!(
        references(&program, 20),
        [("n", "7".into()), ("n", "7".into())]
    );
}

#[test]
fn the_games_annotations_agree_with_their_bytes() {
    for name in ["draughts", "doctor-zx81", "teaser"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../games")
            .join(name);
        let program = Program::open(folder).unwrap();
        let annotations = program.annotations();
        let labels = labels(annotations)
            .into_iter()
            .map(|(name, at)| (name, at.into()));
        let constants = annotations
            .constants
            .iter()
            .map(|each| (&*each.name, each.value));
        let values = BTreeMap::from_iter(labels.chain(constants));
        let value =
            |expression: &Expression| evaluate(expression, &|name| values.get(name).copied());
        for constant in &annotations.constants {
            assert_eq!(value(&constant.definition), Some(constant.value));
        }
        assert!(!annotations.assembly_headings.is_empty());
        // Its assembly is all data.
        assert_eq!(annotations.instructions.is_empty(), name == "doctor-zx81");
        let origin = program.tape().map_or(0, |_| recomp81_basic::system::VERSN);
        for (address, instruction) in &annotations.instructions {
            let memory = &program.content().bytes()[usize::from(address - origin)..];
            assert!(memory.starts_with(&instruction.bytes), "{name}: {address}");
            assert!(
                instruction
                    .operands
                    .iter()
                    .all(|each| value(each).is_some())
            );
        }
        let mut count = 0;
        for line in program.tape().iter().flat_map(|tape| tape.lines()) {
            let Some(source) = annotations.lines.get(&line.number) else {
                continue;
            };
            assert!(
                source
                    .references
                    .iter()
                    .all(|(at, _)| line.text[at.end] == NUMBER)
            );
            for (name, digits) in references(&program, line.number) {
                assert_eq!(values[name].to_string(), digits);
                count += 1;
            }
        }
        assert_eq!(count > 0, program.tape().is_some(), "{name}");
    }
}

#[test]
fn a_game_with_no_assembly_has_its_listings_heading() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../games/black-hole");
    let listing = fs::read_to_string(folder.join("black-hole.bas")).unwrap();
    let opening = listing.lines().map_while(|line| line.strip_prefix('#'));
    let opening = Vec::from_iter(opening.map(|line| line.strip_prefix(' ').unwrap_or(line)));
    assert!(!opening.is_empty());
    let program = Program::open(folder).unwrap();
    assert_eq!(program.annotations().listing_heading, opening);
}

fn evaluate(expression: &Expression, names: &dyn Fn(&str) -> Option<i64>) -> Option<i64> {
    let value = |inner| evaluate(inner, names);
    match expression {
        Expression::Number(value, _) | Expression::Here(value) => Some(*value),
        Expression::Name(name) => names(name),
        Expression::Register(number) => Some((*number).into()),
        Expression::Unary(operator, operand) => Some(operator.apply(value(operand)?)),
        Expression::Binary(operator, left, right) => operator.apply(value(left)?, value(right)?),
    }
}
