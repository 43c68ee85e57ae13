//! What the dots of Draughts and Teaser show.

use crate::{load, open, type_line};
use recomp81_elf::{Elf, FRAME, Key, Raster};
use recomp81_zx81::{CLOCK_HZ, Frame, Machine as _, Setup};

#[test]
fn one_side_of_draughts_is_hollow_and_the_other_is_solid() {
    let mut zx = load(&open("draughts"), Setup::default());
    zx.run_until(60 * CLOCK_HZ);
    type_line(&mut zx, "1");
    zx.run_until(120 * CLOCK_HZ);
    let frame = zx.render(&zx.screen());
    // Whether there is ink at the rim and at the centre of the piece whose top left is that cell.
    let piece = |row: usize, column: usize| {
        let corner = (Frame::BORDER + 8 * row) * Frame::WIDTH + Frame::BORDER + 8 * column;
        [1, 8].map(|y| frame.dots()[corner + y * Frame::WIDTH + 8] == Frame::INK)
    };
    // Squares B3 and A6, and then the key beside the board.
    for (theirs, yours) in [(piece(7, 4), piece(13, 2)), (piece(3, 21), piece(6, 21))] {
        assert_eq!((theirs, yours), ([true, false], [true, true]));
    }
}

fn teaser_after(keys: &[Key]) -> Raster {
    let game = open("teaser");
    let mut elf = Elf::load(game.content().bytes(), Default::default(), None).unwrap();
    elf.run_until(30 * FRAME);
    for &key in keys {
        for is_down in [true, false] {
            elf.send(elf.now(), key.going(is_down)).unwrap();
            elf.run_until(elf.now() + 10 * FRAME);
        }
    }
    elf.picture()
}

/// The places at which this pixel of the place is lit.
fn places_lit(picture: &Raster, x: usize, y: usize) -> Vec<usize> {
    let is_lit = |place: &usize| {
        let (row, column) = ((place - 1) / 3, (place - 1) % 3);
        picture[4 * (11 * row + y)][2 * column] & (0x80 >> x) != 0
    };
    (1..=9).filter(is_lit).collect()
}

#[test]
fn teaser_opens_with_its_rule_and_0_brings_it_back() {
    let game = open("teaser");
    let page = &game.content().bytes()[0x400..0x500];
    let rule: Raster = std::array::from_fn(|line| page[line / 4 * 8..][..8].try_into().unwrap());
    assert!(page.iter().filter(|&&byte| byte != 0).count() > 128);
    assert_eq!(teaser_after(&[]), rule);
    assert_ne!(teaser_after(&[Key::Hex(5)]), rule);
    assert_eq!(teaser_after(&[Key::Hex(5), Key::In, Key::Hex(0)]), rule);
}

#[test]
fn a_digit_in_teaser_lights_its_place_and_dots_those_that_would_flip() {
    let marks = |keys: &[Key]| {
        let picture = teaser_after(keys);
        (places_lit(&picture, 3, 0), places_lit(&picture, 0, 7))
    };
    let [one, two, five] = [1, 2, 5].map(Key::Hex);
    assert_eq!(marks(&[five]), (vec![5], vec![2, 4, 5, 6, 8]));
    assert_eq!(marks(&[five, Key::In, two]), (vec![2], vec![1, 2, 3]));
    let corner = marks(&[five, Key::In, two, Key::In, one]);
    assert_eq!(corner, (vec![1], vec![1, 2, 4, 5]));
    assert_eq!(marks(&[five, one]), (vec![1], vec![]), "a hole");
    assert_eq!(marks(&[five, Key::Hex(0xA)]), (vec![], vec![]));
}
