//! Times, flags and text for one instruction of each shape, worked out from the data sheet.

use crate::flat::Flat;
use recomp81_z80::prelude::*;
use recomp81_z80::{LONGEST, decode};

/// Runs the instruction at address 0, with HL pointing at $99, a count of 2 in BC and 0 in F.
fn run(bytes: &[u8], a: u8) -> Flat {
    let mut flat = Flat::new();
    flat.load(0, bytes);
    flat.load(0x5000, &[0x99]);
    for (pair, value) in [(HL, 0x5000), (DE, 0x6000), (BC, 2), (IX, 0x5001)] {
        flat.registers.set_pair(pair, value);
    }
    flat.registers.set_pair(AF, u16::from(a) << 8);
    flat.step();
    flat
}

#[test]
fn text_length_time_and_refresh() {
    let examples: &[(&[u8], &str, u64, u8)] = &[
        (&[0x00], "nop", 4, 1),
        (&[0x21, 0x00, 0x50], "ld hl,$5000", 10, 1),
        (&[0x3A, 0x34, 0x12], "ld a,($1234)", 13, 1),
        (&[0x34], "inc (hl)", 11, 1),
        (&[0x09], "add hl,bc", 11, 1),
        (&[0x10, 0xFE], "djnz $0000", 13, 1),
        (&[0x20, 0x02], "jr nz,$0004", 12, 1),
        (&[0x28, 0x02], "jr z,$0004", 7, 1),
        (&[0xC4, 0x34, 0x12], "call nz,$1234", 17, 1),
        (&[0xCC, 0x34, 0x12], "call z,$1234", 10, 1),
        (&[0xC0], "ret nz", 11, 1),
        (&[0xC8], "ret z", 5, 1),
        (&[0xD7], "rst $10", 11, 1),
        (&[0xE3], "ex (sp),hl", 19, 1),
        (&[0xDB, 0xFE], "in a,($FE)", 11, 1),
        (&[0xCB, 0x7E], "bit 7,(hl)", 12, 2),
        (&[0xCB, 0x30], "sll b", 8, 2),
        (&[0xED, 0xB0], "ldir", 21, 2),
        (&[0xED, 0xA1], "cpi", 16, 2),
        (&[0xED, 0x6F], "rld", 18, 2),
        (&[0xED, 0x43, 0x00, 0x70], "ld ($7000),bc", 20, 2),
        (&[0xED, 0x4C], "db $ED,$4C ; neg", 8, 2),
        (&[0xED, 0x00], "db $ED,$00", 8, 2),
        (&[0xDD], "db $DD", 4, 1),
        (&[0xDD, 0x7C], "ld a,ixh", 8, 2),
        (&[0xDD, 0x36, 0xFF, 0x07], "ld (ix-1),$07", 19, 2),
        (&[0xFD, 0x35, 0x05], "dec (iy+5)", 23, 2),
        (&[0xDD, 0xCB, 0x02, 0x46], "bit 0,(ix+2)", 20, 2),
        (&[0xDD, 0xCB, 0x02, 0xC0], "set 0,(ix+2),b", 23, 2),
    ];
    for &(bytes, text, t_states, fetches) in examples {
        let padded: [u8; LONGEST] = std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0));
        let (decoded, flat) = (decode(0, padded), run(bytes, 0));
        assert_eq!((decoded.bytes(), &*decoded.text(|_| None)), (bytes, text));
        assert_eq!(
            (flat.clock, flat.registers.r()),
            (t_states, fetches),
            "{text}"
        );
    }
}

#[test]
fn results_and_flags() {
    // The bits of F are S, Z, 5, H, 3, P/V, N and C.
    let examples: &[(&[u8], u8, u8, u8)] = &[
        (&[0xC6, 0x01], 0x7F, 0x80, 0b1001_0100), // add a,1 overflows
        (&[0xC6, 0x01], 0xFF, 0x00, 0b0101_0001),
        (&[0xD6, 0x01], 0x00, 0xFF, 0b1011_1011), // sub 1 borrows
        (&[0xFE, 0x28], 0x28, 0x28, 0b0110_1010), // cp copies bits of its operand
        (&[0xA6], 0x0F, 0x09, 0b0001_1100),       // and (hl)
        (&[0x3D], 0x80, 0x7F, 0b0011_1110),       // dec a
        (&[0x27], 0x9A, 0x00, 0b0101_0101),       // daa
        (&[0x07], 0x94, 0x29, 0b0010_1001),       // rlca
        (&[0xED, 0x44], 0x80, 0x80, 0b1000_0111), // neg
        (&[0xED, 0x67], 0x10, 0x19, 0b0000_1000), // rrd
        (&[0xED, 0xA0], 0x01, 0x01, 0b0010_1100), // ldi copies bits of A plus the byte
        (&[0xDD, 0xCB, 0xFF, 0x7E], 0, 0, 0b1001_0000), // bit 7,(ix-1) copies bits of the address
    ];
    for &(bytes, before, a, f) in examples {
        let after = run(bytes, before).registers;
        assert_eq!((after.get(A), after.f()), (a, f), "{bytes:02X?}");
    }
}
