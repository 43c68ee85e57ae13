//! When disassembled code is moved, the addresses in its data follow, and nothing else changes.

use crate::*;

/// Bytes that spell the address of the first instruction, twice.
const TEXT: &str = "text: db $82,$40,$82,$40,0";

/// Puts a byte in front of the source and of its disassembly, which must then give the same tape.
#[track_caller]
fn assert_moves(labels: &str, source: &str) {
    let disassembled = disassembly(&open(labels, &tape(source)));
    let moved = disassembled.replace("org 16514\n", "nop\n");
    assert_ne!(moved, disassembled);
    assert!(
        tape(&moved) == tape(&format!(" nop\n{source}")),
        "{disassembled}"
    );
}

#[test]
fn text_stays_as_it_is() {
    for code in [
        " ret",
        " ld hl,text\n ld b,0\n ld c,(hl)\n ret",
        " ld bc,(text)\n ret",
        " ld hl,text\n ld e,(hl)\n inc hl\n ld d,(hl)\n ld de,1\n ld a,(de)\n ret",
        " ld hl,text\nnext: ld a,(hl)\n rst $10\n inc hl\n djnz next\n pop hl\n jp (hl)",
        " ld hl,text\n ld de,(16396)\n ld bc,5\n ldir\n ret",
    ] {
        assert_moves("", &format!("{code}\n{TEXT}"));
    }
}

#[test]
fn a_table_moves_however_it_is_read_and_the_text_after_it_does_not() {
    const FETCH: &str = " ld a,(hl)\n inc hl\n ld h,(hl)\n ld l,a";
    const INTO_DE: &str = " ld e,(hl)\n inc hl\n ld d,(hl)";
    for code in [
        format!(" ld hl,table\n add hl,bc\n{FETCH}\n jp (hl)"),
        format!(" ld de,table\n add hl,hl\n add hl,de\n{INTO_DE}\n ex de,hl\n jp (hl)"),
        format!(" ld hl,table\n add hl,bc\n{INTO_DE}\n push de\n ret"),
        format!(" ld hl,table\n add a,l\n ld l,a\n adc a,h\n sub l\n ld h,a\n{FETCH}\n jp (hl)"),
        format!(" ld hl,table\n call entry\n ld a,(hl)\n ret\nentry: add hl,bc\n{FETCH}\n ret"),
        format!(" call entry\n ld a,(de)\n ret\nentry: ld hl,table\n add hl,bc\n{INTO_DE}\n ret"),
        format!(" ld hl,table\n add hl,bc\n{FETCH}\n ld (go+1),hl\ngo: jp 0"),
        format!(" ld hl,table\nnext:{INTO_DE}\n inc hl\n ld (de),a\n djnz next\n ret"),
        " ld ix,table\n add ix,bc\n ld l,(ix+0)\n ld h,(ix+1)\n jp (hl)".into(),
    ] {
        let table = "one: ret\ntwo: ret\nthree: ret\ntable: dw one,two,three";
        assert_moves("", &format!(" ld iy,text\n{code}\n{table}\n{TEXT}"));
    }
}

#[test]
fn so_do_the_addresses_between_the_keys_of_a_table() {
    assert_moves(
        "",
        " ld hl,table\nnext: cp (hl)\n inc hl\n ld e,(hl)\n inc hl\n ld d,(hl)\n inc hl\n jr nz,next
          ex de,hl\n jp (hl)
         table: db 1\n dw one\n db 2\n dw two\n db 3\n dw three
         one: ret\ntwo: ret\nthree: ret",
    );
}

#[test]
fn a_word_moves_if_it_is_used_as_an_address() {
    for code in [" jp (hl)", " inc hl\n ld a,(hl)\n ret", " ldir\n ret"] {
        assert_moves(
            "",
            &format!(" ld hl,(place)\n{code}\nplace: dw last\n{TEXT}\nlast: ret"),
        );
    }
}

#[test]
fn labels_can_show_a_table_and_deny_one() {
    let labels = "[labels]
        one = { address = 16515, kind = 'routine' }
        table = { address = 16516, kind = 'data', size = 4 }
        text = { address = 16520, kind = 'data', size = 4 }";
    assert_moves(
        labels,
        &format!(" ret\none: ret\ntable: dw one,text\n{TEXT}"),
    );
    let label = "labels.text = { address = 16519, kind = 'text' }";
    assert_moves(label, &format!(" ld hl,(text)\n ld a,(hl)\n ret\n{TEXT}"));
}
