//! Lays a view out on a terminal of any size.

use crossterm::style::{Color, Colors, Print, ResetColor, SetColors, Stylize};
use crossterm::{cursor, queue, terminal};
use recomp81_session::{Cell, CellColours, HELP_WIDTH, Picture, View, wrap};
use std::io;

const BLACK_ON_WHITE: CellColours = CellColours {
    ink: [0; 3],
    paper: [255; 3],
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
            for run in row
                .cells
                .chunk_by(|a, b| (a.is_inverse, a.colours) == (b.is_inverse, b.colours))
            {
                let text = String::from_iter(run.iter().map(|cell| cell.character));
                let text = if run[0].is_inverse {
                    text.reverse()
                } else {
                    text.stylize()
                };
                let CellColours { ink, paper } = run[0].colours.unwrap_or(BLACK_ON_WHITE);
                let colours = Colors::new(nearest(ink), nearest(paper));
                queue!(out, SetColors(colours), Print(text))?;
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
        let whole = self.with_border(view);
        let screen = &whole[whole.len().saturating_sub(self.height)..];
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

    /// A screen in colour has a border, on the sides where there is room.
    fn with_border(&self, view: &View) -> Vec<Vec<Cell>> {
        const SIDE: usize = 2;
        let mut rows = view.cells.clone();
        if rows.iter().flatten().all(|cell| cell.colours.is_none()) {
            return rows;
        }
        let colour = view.picture.colours()[usize::from(Picture::BACKGROUND)];
        let border = Cell {
            character: ' ',
            is_inverse: false,
            colours: Some(CellColours {
                ink: colour,
                paper: colour,
            }),
        };
        for row in rows
            .iter_mut()
            .filter(|row| row.len() + 2 * SIDE <= self.width)
        {
            *row = [&[border; SIDE], &row[..], &[border; SIDE]].concat();
        }
        if rows.len() + 2 <= self.height {
            let edge = vec![border; rows[0].len()];
            rows.insert(0, edge.clone());
            rows.push(edge);
        }
        rows
    }
}

/// A colour from the cube among the usual 256, which every terminal has and no theme changes.
fn nearest(rgb: [u8; 3]) -> Color {
    // The cube's levels are 0, and then from 95 in steps of 40.
    let [red, green, blue] = rgb.map(|level| level.saturating_sub(35) / 40);
    Color::AnsiValue(16 + 36 * red + 6 * green + blue)
}

fn write(rows: &mut [Row], lines: impl Iterator<Item = String>) {
    rows.iter_mut()
        .zip(lines)
        .for_each(|(row, line)| row.words = line);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn view() -> View {
        let cell = Cell {
            character: 'A',
            is_inverse: false,
            colours: None,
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
    fn colours_are_drawn_in_their_border_where_there_is_room() {
        let mut view = view();
        view.picture = Picture::blank((8, 1), &[[0, 0, 0xAA]]);
        view.cells[0][0].colours = Some(CellColours {
            ink: [0xFF, 0xFF, 0],
            paper: [0xAA, 0, 0],
        });
        let drawn = String::from_utf8(Canvas::new((80, 24)).changes(&view).unwrap()).unwrap();
        assert!(drawn.contains("\x1b[38;5;19;48;5;19m  \x1b[38;5;226;48;5;124mA"));
        for (size, columns, rows) in [((32, 24), 32, 24), ((80, 24), 36, 24), ((80, 30), 36, 26)] {
            let laid = Canvas::new(size).lay_out(&view);
            let used = laid.iter().filter(|row| row.cells.len() == columns);
            assert_eq!(used.count(), rows);
        }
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
