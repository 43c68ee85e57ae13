//! What an Elf II shows, and the same in characters.

use crate::braille;
use crate::view::Cell;
use recomp81_elf::{Elf, Key, Raster};

pub const COLUMNS: usize = 64;
/// The keypad's rows, from the top.
pub const KEYPAD: [[u8; 4]; 4] = [[12, 13, 14, 15], [8, 9, 10, 11], [4, 5, 6, 7], [0, 1, 2, 3]];
const LINES_PER_CELL: usize = 8;
/// The cells beside the screen. With it and its frame they fit 80 columns.
const PANEL_WIDTH: usize = 13;

#[derive(Clone, PartialEq, Eq)]
pub struct Face {
    pub screen: Raster,
    pub digits: u8,
    pub is_lit: bool,
    pub keys_down: Vec<Key>,
}

impl Face {
    pub fn of(elf: &Elf) -> Self {
        Self {
            screen: elf.picture(),
            digits: elf.digits(),
            is_lit: elf.registers().q,
            keys_down: Vec::new(),
        }
    }

    /// The screen, unless it is dark, and then the digits and the lamp.
    pub fn text(&self) -> String {
        let is_dark = self.screen.as_flattened().iter().all(|&byte| byte == 0);
        let rows = if is_dark { Vec::new() } else { self.rows() };
        let screen = String::from_iter(rows.into_iter().map(|row| row + "\n"));
        let lamp = if self.is_lit { "on" } else { "off" };
        format!("{screen}Display {:02X}, Q {lamp}\n", self.digits)
    }

    /// Light on dark, but for the digits and the keys that are down.
    pub fn cells(&self) -> Vec<Vec<Cell>> {
        let cells = |text: &str, is_inverse| {
            Vec::from_iter(text.chars().map(|character| Cell {
                character,
                is_inverse,
                colours: None,
            }))
        };
        let plain = |text: &str| cells(text, true);
        let button = |label: &str, key| cells(label, !self.keys_down.contains(&key));
        let digits = format!(" {:X} {:X} ", self.digits / 16, self.digits % 16);
        let lamp = if self.is_lit { "  Q ●" } else { "  Q ○" };
        let readout = [plain(" "), cells(&digits, false), plain(lamp)].concat();
        let keys = KEYPAD.map(|row| row.map(|key| button(&format!(" {key:X} "), Key::Hex(key))));
        let panel = [readout].into_iter().chain(keys.map(|row| row.concat()));
        let panel = panel.chain([[plain("   "), button("  IN  ", Key::In)].concat()]);

        let mut rows = Vec::from_iter(self.rows().iter().map(|row| plain(&format!("{row} "))));
        let width = rows[0].len() - 1 + PANEL_WIDTH;
        for (row, beside) in rows.iter_mut().skip(2).step_by(2).zip(panel) {
            row.extend(beside);
        }
        let blank = plain(" ")[0];
        rows.iter_mut().for_each(|row| row.resize(width, blank));
        rows
    }

    /// The screen in a frame: in half blocks if they can show it exactly, and else in Braille dots.
    fn rows(&self) -> Vec<String> {
        let mut halves = self.screen.chunks(LINES_PER_CELL / 2);
        let is_coarse = halves.all(|half| half.iter().all(|line| *line == half[0]));
        let rows = self.screen.chunks(LINES_PER_CELL).map(|lines| {
            let character = |x: usize| {
                let is_lit = |line: usize| lines[line][x / 8] << (x % 8) & 0x80 != 0;
                let quarters = [0, 2, 4, 6].map(|line| is_lit(line) || is_lit(line + 1));
                match quarters {
                    [false, false, false, false] => ' ',
                    _ if !is_coarse => braille::character(|_, row| quarters[row]),
                    [true, .., true] => '█',
                    [true, ..] => '▀',
                    _ => '▄',
                }
            };
            format!("│{}│", String::from_iter((0..COLUMNS).map(character)))
        });
        let edge = "─".repeat(COLUMNS);
        let (top, bottom) = (format!("┌{edge}┐"), format!("└{edge}┘"));
        [top].into_iter().chain(rows).chain([bottom]).collect()
    }
}
