//! The manual lists exactly the ROM routines that there are.

use recomp81_zx81::rom;
use std::collections::BTreeSet;

#[test]
fn the_manual_lists_every_routine() {
    let rows = include_str!("../docs/rom.md").lines();
    let rows = rows.take_while(|&row| row != "## Report 4");
    let listed = rows.filter(|row| row.starts_with("| `")).flat_map(|row| {
        let cells = Vec::from_iter(row.split('|').map(str::trim));
        let address = |hex: &str| u16::from_str_radix(hex.trim_matches('`'), 16).unwrap();
        cells[1].split(", ").map(address).zip(cells[2].split(", "))
    });
    let entries = (0..=u16::MAX).filter_map(rom::entry);
    let present = entries.map(|entry| (entry.address, entry.name));
    assert_eq!(BTreeSet::from_iter(listed), BTreeSet::from_iter(present));
}
