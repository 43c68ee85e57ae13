use super::z80::Z80;
use super::*;
use recomp81_z80::{LONGEST, decode, encodings};

fn at(origin: u16, text: &str) -> Assembly {
    assemble(&*Z80, text, origin, &|name| Err(format!("no `{name}`")))
}

fn causes(assembly: &Assembly) -> Vec<&str> {
    assembly.errors.iter().map(|error| &*error.cause).collect()
}

#[track_caller]
fn check(text: &str, bytes: &[u8]) {
    let assembly = at(0x4082, text);
    assert_eq!(
        (causes(&assembly), &assembly.bytes[..]),
        (vec![], bytes),
        "{text}"
    );
}

#[test]
fn every_encoding_assembles_back_from_its_text() {
    // Each of the prefixes' pages has 256 opcodes, less those that lead to another page.
    assert!(encodings().count() > 252 + 4 * 256);
    for encoding in encodings() {
        for (address, value) in [
            (0, 0x80),
            (0x4082, 0),
            (0x4082, 0x7F),
            (0xFFF0, 0x7E),
            (9, 0xFE),
        ] {
            let mut bytes = [0; LONGEST];
            bytes[..encoding.bytes().len()].copy_from_slice(encoding.bytes());
            for (count, at) in encoding
                .value_range(0)
                .chain(encoding.value_range(1))
                .enumerate()
            {
                bytes[at] = value ^ count as u8;
            }
            let decoded = decode(address, bytes);
            let text = decoded.text(|_| None);
            let assembly = at(address, &text);
            assert_eq!(
                (causes(&assembly), &assembly.bytes[..]),
                (vec![], decoded.bytes()),
                "{text}"
            );
        }
    }
}

#[test]
fn numbers_and_operators() {
    check(
        "db 10,$1b,0x1B,0B2h,%101,101b,0b1_1,-1",
        &[10, 27, 27, 178, 5, 5, 3, 255],
    );
    check(
        "db 2+3*4,(2+3)*4,9-3-2,7/2,7%4,7 % %11",
        &[14, 20, 4, 3, 3, 1],
    );
    check("db 1<<2+1,$1234>>8,6&3|8,5^1,~1&15", &[8, 0x12, 10, 4, 14]);
    check("nop\n dw $,$+1", &[0, 0x83, 0x40, 0x84, 0x40]);
}

#[test]
fn strings_are_in_the_zx81s_characters() {
    check(
        r#"db "Ab 0;,%A\::\76",'"'"#,
        &[38, 39, 0, 28, 25, 26, 166, 128, 118, 11],
    );
    check(
        "ld a,'A'+128 ; it's inverse\n ex af,af' ; '",
        &[0x3E, 166, 8],
    );
}

#[test]
fn other_spellings() {
    check(
        "Top LD A , ( IX )\n\tSUB A,B\n add c\n JR Top",
        &[0xDD, 0x7E, 0, 0x90, 0x81, 0x18, 0xF9],
    );
    check(" ld a,(1+2)*(3+4)\n ld a,((1))", &[0x3E, 21, 0x3A, 1, 0]);
    check(
        " n = 2\n .defb n\n defs n,7\n end\n not assembled",
        &[2, 7, 7],
    );
}

#[test]
fn names_may_be_used_before_they_are_defined() {
    check(
        " ds size\nhere: dw here\nsize equ half*2\nhalf equ 1",
        &[0, 0, 0x84, 0x40],
    );
    check(" bit n,(iy-n)\nn: equ 3", &[0xFD, 0xCB, 0xFD, 0x5E]);
}

#[test]
fn a_later_org_changes_the_addresses_and_leaves_no_gap() {
    check(
        " dw stored\nstored:\n org $7800\nhigh: jp high",
        &[0x84, 0x40, 0xC3, 0, 0x78],
    );
    assert_eq!(at(0x4082, " org 30000\n ret").warnings.len(), 1);
    assert_eq!(at(0x4082, " org 16514\n ret").warnings.len(), 0);
}

#[test]
fn each_slip_is_one_error_at_its_place() {
    let deep = format!(" db {}1", "-".repeat(999));
    for (text, place, cause) in [
        ("top: lod a,1\n jr top", "lod", "not an instruction"),
        (" ld (bc),b", "ld (bc),b", "no `ld` with these operands"),
        (" ld a,256", "256", "not a byte"),
        (" ld a,*", "*", "expected a number"),
        (" ld (ix+128),a", "+128", "not a displacement"),
        (" jr $+130", "$+130", "128 bytes away"),
        (" rst 9", "9", "not one of 0, 8, 16"),
        (" jp nowhere", "nowhere", "no `nowhere`"),
        ("x: nop\nx: nop", "x", "defined twice"),
        ("hl: nop", "hl", "a register"),
        (" db 1/0", "/", "cannot work out 1 / 0"),
        (" db (1", "(", "not closed"),
        (" db 1 2", "2", "expected an operator"),
        (" db 12z", "12z", "not a number"),
        (" db 1,,2", "1,,2", "missing"),
        (" db \"A!\"", "!", "not a ZX81 character"),
        (" db \"A", "\"A", "no closing quote"),
        (" equ 1", "equ 1", "a name"),
        (" ds 60000", "ds 60000", "past the end"),
        (" ds x-$+1\nx:", "x", "does not settle"),
        (&deep, "-", "too deeply"),
    ] {
        let assembly = at(0x4082, text);
        let [error] = &assembly.errors[..] else {
            panic!("{text}: {:?}", causes(&assembly));
        };
        assert!(error.cause.contains(cause), "{text}: {}", error.cause);
        assert_eq!(&text[error.span.clone()], place, "{text}");
    }
}

#[test]
fn another_assemblers_directive_is_the_only_error() {
    for (line, word) in [
        (" include \"zx_81.inc\"", "include"),
        ("INCLUDE 'zx81.inc'", "INCLUDE"),
        ("#include <zx81.inc>", "#include"),
        ("#define EQU .equ", "#define"),
        ("font: incbin font.bin", "incbin"),
        ("font\tBINARY \"font.bin\"", "BINARY"),
        ("IF DEBUG", "IF"),
        (" .if 1", ".if"),
        ("\t.ifdef DEBUG", ".ifdef"),
        (" else", "else"),
        ("#endif", "#endif"),
        ("wait MACRO n", "MACRO"),
        (" wait macro", "macro"),
        ("wait: .macro", ".macro"),
        ("add macro n", "macro"),
        (" macro wait n", "macro"),
        (" rept 8", "rept"),
        (" DUP 8", "DUP"),
        (" module sound", "module"),
        (" struct point", "struct"),
    ] {
        let text = format!(" wait 3\n db missing\n{line}\nx: db n\nx:\n endm\n");
        for assembly in [
            at(0x4082, &text),
            cdp1802::assemble(&text, &|_| Err("no".into())),
        ] {
            let [error] = &assembly.errors[..] else {
                panic!("{line}: {:?}", causes(&assembly));
            };
            assert_eq!(&text[error.span.clone()], word);
            assert!(error.cause.contains(&format!("does not have `{word}`")));
            assert!(error.help.unwrap().contains("--symbols FILE"));
        }
    }
}

#[test]
fn a_name_may_be_that_of_another_assemblers_directive() {
    check(
        "if equ 1\n dup = 2\nelse\nrepeat db if,dup\n macro: dw macro\n# include",
        &[1, 2, 0x84, 0x40],
    );
    for slip in [
        "repeat ld a,256",
        "repeat: lod a",
        "repeat lod a\n jr repeat",
        " jp repeat",
        " jpp repeat",
        " jp macro",
    ] {
        let assembly = at(0x4082, slip);
        assert!(!assembly.is_foreign && assembly.errors.len() == 1, "{slip}");
    }
}

#[test]
fn random_text_never_panics() {
    let pieces: Vec<&str> = "#|if |macro|ld |bit |jr |rst |db |ds |org | equ |x|x:|a|ix|af'|(|)|,|+|-|*|<<|%|$|7|$FFFF|\"|'|\\|é|\n| ".split('|').collect();
    let mut random = fastrand::Rng::with_seed(81);
    for _ in 0..5000 {
        let text: String = (0..8)
            .map(|_| pieces[random.usize(..pieces.len())])
            .collect();
        for error in at(0x4082, &text).errors {
            assert!(text.get(error.span).is_some(), "{text}");
        }
    }
}
