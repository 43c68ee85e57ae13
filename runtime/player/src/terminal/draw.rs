//! Lays a view out on a terminal of any size.

use crossterm::style::{Color, Colors, Print, ResetColor, SetColors, Stylize};
use crossterm::{cursor, queue, terminal};
use recomp81_session::{Cell, HELP_WIDTH, View, wrap};
use std::io;

/// Black on white. Themes leave these two of the 256 colours alone.
const SCREEN: Colors = Colors {
    foreground: Some(Color::AnsiValue(16)),
    background: Some(Color::AnsiValue(231)),
};
/// The rows that messages need if they are to go under the screen.
const MESSAGE_ROWS: usize = 3;

/// A row of the terminal: some of the screen, and then the player's words.
#[derive(Clone, Default, PartialEq)]
struct Row {
    cells: Vec<Cell>,
    words: String,
}

pub struct Canvas {
    width: usize,
    height: usize,
    shown: Vec<Row>,
}

impl Canvas {
    pub fn new((width, height): (u16, u16)) -> Self {
        Self {
            width: width.into(),
            height: height.into(),
            shown: Vec::new(),
        }
    }

    /// What to send to the terminal so that it shows `view`. Only rows that differ are drawn.
    pub fn changes(&mut self, view: &View) -> io::Result<Vec<u8>> {
        let (rows, mut out) = (self.lay_out(view), Vec::new());
        for (y, row) in (0..).zip(&rows) {
            if self.shown.get(usize::from(y)) == Some(row) {
                continue;
            }
            queue!(out, cursor::MoveTo(0, y))?;
            for run in row.cells.chunk_by(|a, b| a.is_inverse == b.is_inverse) {
                let text = String::from_iter(run.iter().map(|cell| cell.character));
                let text = if run[0].is_inverse {
                    text.reverse()
                } else {
                    text.stylize()
                };
                queue!(out, SetColors(SCREEN), Print(text))?;
            }
            queue!(out, ResetColor, Print(&row.words))?;
            if row.cells.len() + row.words.chars().count() < self.width {
                queue!(out, terminal::Clear(terminal::ClearType::UntilNewLine))?;
            }
        }
        self.shown = rows;
        Ok(out)
    }

    fn lay_out(&self, view: &View) -> Vec<Row> {
        let mut rows = vec![Row::default(); self.height];
        if let Some(page) = &view.help {
            write(&mut rows, page.iter().cloned());
            return rows;
        }
        // A short terminal loses the top, since answers are typed at the bottom.
        let screen = &view.cells[view.cells.len().saturating_sub(self.height)..];
        let mut used = 0;
        for (row, cells) in rows.iter_mut().zip(screen) {
            row.cells = Vec::from_iter(cells.iter().copied().take(self.width));
            used = row.cells.len();
        }
        let is_cut = screen.len() < view.cells.len();
        let warning = is_cut.then(|| format!("The game needs {} rows.", view.cells.len()));
        let messages = [&warning, &view.notice, &view.caption]
            .into_iter()
            .flatten();
        let (first, indent, width) = if self.height >= screen.len() + MESSAGE_ROWS {
            (screen.len(), "", self.width.min(2 * HELP_WIDTH))
        } else {
            (0, "  ", self.width.saturating_sub(used + 2))
        };
        let lines = messages.flat_map(|text| wrap(text, width));
        write(
            &mut rows[first..],
            lines.map(|line| format!("{indent}{line}")),
        );
        for row in &mut rows {
            row.words = String::from_iter(row.words.chars().take(self.width - row.cells.len()));
        }
        rows
    }
}

fn write(rows: &mut [Row], lines: impl Iterator<Item = String>) {
    rows.iter_mut()
        .zip(lines)
        .for_each(|(row, line)| row.words = line);
}

#[cfg(test)]
mod tests {
    use super::*;
    use recomp81_session::Picture;

    fn view() -> View {
        let cell = Cell {
            character: 'A',
            is_inverse: false,
        };
        View {
            picture: Picture::blank((8, 1), &[]),
            cells: vec![vec![cell; 32]; 24],
            notice: Some("Saved \x1b[2J".into()),
            caption: None,
            help: None,
        }
    }

    #[test]
    fn a_notice_goes_where_there_is_room_and_commands_nothing() {
        assert_eq!(
            Canvas::new((80, 24)).lay_out(&view())[0].words,
            "  Saved  [2J"
        );
        assert_eq!(
            Canvas::new((40, 30)).lay_out(&view())[24].words,
            "Saved  [2J"
        );
    }

    #[test]
    fn any_size_is_drawn_once() {
        for size in [(1, 1), (33, 10), (80, 24), (300, 100)] {
            let mut canvas = Canvas::new(size);
            assert!(canvas.changes(&view()).unwrap().contains(&b'A'));
            assert!(canvas.changes(&view()).unwrap().is_empty());
        }
    }
}
