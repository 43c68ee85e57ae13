//! What the player sees of a ZX81: its screen, the line that is being typed, and a caption.

use super::editor::{Editor, Prompt};
use super::interruption::Interruption;
use crate::picture::Picture;
use crate::view::Cell;
use crate::zx81::colours;
use crate::zx81::run::Zx81Run;
use crate::zx81::screen::{self, COLUMNS};
use recomp81_zx81::{Frame, Screen, Status};

pub fn is_blank(run: &Zx81Run) -> bool {
    let zx = run.machine();
    Prompt::of(run.status()).is_none() && !zx.is_displaying() && !zx.has_own_display()
}

pub fn picture(run: &Zx81Run, editor: &Editor) -> Picture {
    colours::picture(&frame(run, editor, &rows(run, editor)))
}

pub fn cells(run: &Zx81Run, editor: &Editor) -> Vec<Vec<Cell>> {
    let (zx, rows) = (run.machine(), rows(run, editor));
    let frame = frame(run, editor, &rows);
    let mut cells = if zx.lacks_picture() && editor.is_empty() {
        screen::cells(&Screen::default())
    } else if zx.has_own_display() && editor.is_empty() {
        screen::braille_cells(&frame)
    } else {
        screen::cells(&rows)
    };
    colours::paint(&mut cells, &frame);
    cells
}

pub fn caption(run: &Zx81Run, editor: &Editor, interruption: &Interruption) -> Option<String> {
    if let Some(obstacle) = run.obstacle() {
        return Some(format!(
            "It cannot go on: {obstacle}\nF3 rewinds, and F5 restarts."
        ));
    }
    if run.machine().lacks_picture() {
        return run.missing_rom_read();
    }
    let Status::Report(report) = run.status() else {
        return None;
    };
    let meaning = report
        .is_showing()
        .then(|| format!("{report}: {}.\n", report.meaning()));
    let advice = match interruption.can_undo(run) {
        true if editor.is_blank() => "Enter carries on. F5 restarts. Or type a command.",
        true => "To carry on, press Esc and then Enter.",
        false => "F5 restarts. Or type a command, such as RUN or LIST.",
    };
    Some(meaning.unwrap_or_default() + advice)
}

/// The screen, with the line that is being typed at its bottom.
fn rows(run: &Zx81Run, editor: &Editor) -> Screen {
    let mut rows = run.screen();
    let shows_report = matches!(run.status(), Status::Report(report) if report.is_showing());
    match Prompt::of(run.status()) {
        Some(_) if shows_report && editor.is_empty() => {}
        Some(prompt) => screen::show_at_bottom(&mut rows, &editor.shown(prompt)),
        None if !run.machine().is_displaying() => rows = Screen::default(),
        None => {}
    }
    rows
}

fn frame(run: &Zx81Run, editor: &Editor, rows: &Screen) -> Frame {
    let zx = run.machine();
    let mut frame = match is_blank(run) {
        true => zx.render_blank(),
        false => screen::frame(zx, rows),
    };
    // The ULA knows nothing of the line that is being typed.
    if let Some(prompt) = Prompt::of(run.status()).filter(|_| !editor.is_empty()) {
        let typed = editor.shown(prompt).len().div_ceil(COLUMNS);
        frame.draw_rows(rows, typed, |code| zx.glyph(code));
    }
    frame
}
