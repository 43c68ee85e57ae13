//! Draws the television, and beside it the digits, the lamp and the keypad.

use super::face::{COLUMNS, Face, KEYPAD};
use crate::picture::Picture;
use recomp81_elf::Key;

const PALETTE: [[u8; 3]; 6] = [
    [0, 0, 0],
    [22, 58, 40],
    [255, 56, 36],
    [52, 12, 10],
    [232, 226, 208],
    [255, 196, 64],
];
const BLACK: u8 = 0;
const BOARD: u8 = 1;
const GLOWING: u8 = 2;
const UNLIT: u8 = 3;
const IVORY: u8 = 4;
const PRESSED: u8 = 5;
const BEZEL: u8 = 40;
const PHOSPHOR: u8 = 240;

const SIZE: (u32, u32) = (608, 288);
const MARGIN: u32 = 16;
/// On a television, a pixel of the 1861 is 3.43 times as wide as a line is high.
const PIXEL: (u32, u32) = (7, 2);
const KEYS_AT: (u32, u32) = (488, 112);
const KEY: u32 = 24;
const KEY_PITCH: u32 = 28;

/// The corner and the size of segments a to g, and those that each digit lights, from bit 0.
const SEGMENTS: [((u32, u32), (u32, u32)); 7] = [
    ((4, 0), (18, 4)),
    ((22, 4), (4, 16)),
    ((22, 24), (4, 16)),
    ((4, 40), (18, 4)),
    ((0, 24), (4, 16)),
    ((0, 4), (4, 16)),
    ((4, 20), (18, 4)),
];
const DIGITS: [u8; 16] = [
    0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F, 0x77, 0x7C, 0x39, 0x5E, 0x79, 0x71,
];

/// Five rows of four dots, a hex digit for each row.
const HEX_LABELS: [u32; 16] = [
    0x69996, 0x26227, 0xE168F, 0xE161E, 0x99F11, 0xF8E1E, 0x68E96, 0xF1244, 0x69696, 0x69716,
    0x69F99, 0xE9E9E, 0x78887, 0xE999E, 0xF8E8F, 0xF8E88,
];
const IN_LABEL: [u32; 2] = [0xE444E, 0x9DB99];
const Q_LABEL: [u32; 1] = [0x699A5];
const DOT: u32 = 2;

pub fn draw(face: &Face) -> Picture {
    let mut picture = Picture::blank(SIZE, &PALETTE);
    draw_screen(face, &mut picture);
    let (left, _) = KEYS_AT;
    picture.fill((left - 8, 8), (124, 272), BOARD);
    picture.fill((left, MARGIN), (108, 56), BLACK);
    draw_digit(&mut picture, (left + 22, MARGIN + 6), face.digits / 16);
    draw_digit(&mut picture, (left + 60, MARGIN + 6), face.digits % 16);
    draw_label(&mut picture, (left + 40, 92), &Q_LABEL, IVORY);
    draw_disc(&mut picture, (left + 64, 92), 9, BLACK);
    draw_disc(&mut picture, (left + 64, 92), 7, glow(face.is_lit));
    for (key, corner, width) in keys() {
        draw_key(face, &mut picture, corner, width, key);
    }
    picture
}

/// Each key, with its top left corner and its width.
fn keys() -> impl Iterator<Item = (Key, (u32, u32), u32)> {
    let (left, top) = KEYS_AT;
    let digits = (0..).zip(KEYPAD.into_iter().flatten());
    let digits = digits.map(move |(place, digit)| {
        let corner = (left + place % 4 * KEY_PITCH, top + place / 4 * KEY_PITCH);
        (Key::Hex(digit), corner, KEY)
    });
    digits.chain([(Key::In, (left, top + 132), 108)])
}

pub fn key_at(x: u32, y: u32) -> Option<Key> {
    keys().find_map(|(key, (left, top), width)| {
        ((left..left + width).contains(&x) && (top..top + KEY).contains(&y)).then_some(key)
    })
}

fn draw_screen(face: &Face, picture: &mut Picture) {
    let (width, height) = (COLUMNS as u32 * PIXEL.0, face.screen.len() as u32 * PIXEL.1);
    for (border, level) in [(8, BEZEL), (6, BLACK)] {
        let size = (width + 2 * border, height + 2 * border);
        picture.fill((MARGIN - border, MARGIN - border), size, level);
    }
    for (y, &line) in (0..).zip(&face.screen) {
        let (mut bits, mut x) = (u64::from_be_bytes(line), 0);
        while bits != 0 {
            let gap = bits.leading_zeros();
            let run = (bits << gap).leading_ones();
            let corner = (MARGIN + (x + gap) * PIXEL.0, MARGIN + y * PIXEL.1);
            picture.fill(corner, (run * PIXEL.0, PIXEL.1), PHOSPHOR);
            (bits, x) = (bits.unbounded_shl(gap + run), x + gap + run);
        }
    }
}

fn draw_key(face: &Face, picture: &mut Picture, (x, y): (u32, u32), width: u32, key: Key) {
    let is_down = face.keys_down.contains(&key);
    let (top, cap) = if is_down {
        (y + 2, PRESSED)
    } else {
        (y, IVORY)
    };
    picture.fill((x, y + 2), (width, KEY - 1), BLACK);
    picture.fill((x, top + 1), (width, KEY - 4), cap);
    picture.fill((x + 1, top), (width - 2, KEY - 2), cap);
    let label = match key {
        Key::Hex(digit) => &HEX_LABELS[digit.into()..][..1],
        Key::In => &IN_LABEL,
    };
    draw_label(picture, (x + width / 2, top + KEY / 2 - 1), label, BLACK);
}

fn glow(is_lit: bool) -> u8 {
    if is_lit { GLOWING } else { UNLIT }
}

fn draw_digit(picture: &mut Picture, (left, top): (u32, u32), digit: u8) {
    for (bit, ((x, y), size)) in SEGMENTS.into_iter().enumerate() {
        let is_lit = DIGITS[usize::from(digit)] >> bit & 1 != 0;
        picture.fill((left + x, top + y), size, glow(is_lit));
    }
}

fn draw_disc(picture: &mut Picture, (x, y): (u32, u32), radius: u32, level: u8) {
    for rise in 0..radius {
        let half = (radius * radius - rise * rise).isqrt();
        picture.fill((x - half, y - rise - 1), (2 * half, 2 * rise + 2), level);
    }
}

fn draw_label(picture: &mut Picture, centre: (u32, u32), letters: &[u32], level: u8) {
    let left = centre.0 - (5 * letters.len() as u32 - 1) * DOT / 2;
    let top = centre.1 - 5 * DOT / 2;
    for (place, letter) in (0..).zip(letters) {
        for dot in (0..20).filter(|dot| letter >> (19 - dot) & 1 != 0) {
            let corner = (left + (5 * place + dot % 4) * DOT, top + dot / 4 * DOT);
            picture.fill(corner, (DOT, DOT), level);
        }
    }
}
