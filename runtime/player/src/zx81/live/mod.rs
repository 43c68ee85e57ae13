//! The ZX81 with a person at its keyboard.

mod editor;
mod help;
mod keyboard;

use super::screen::{COLUMNS, Screen, cells_of, plain_glyph};
use super::{Run, seconds, t_states};
use crate::error::Fault;
use crate::host::{Launcher, Played};
use crate::output::Results;
use crate::picture::Picture;
use crate::play::{Activity, Cell, Event, Key, Machine, Section};
use editor::{Editor, Wanted};
use keyboard::Keyboard;
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{MissingRomRead, Snapshot, Status};
use std::time::Duration;

pub struct Console<'a, 'game> {
    run: &'a mut Run,
    launcher: &'a mut Launcher<'game>,
    keyboard: Keyboard,
    editor: Editor,
    has_told_of_rom: bool,
}

impl<'a, 'game> Console<'a, 'game> {
    pub fn new(run: &'a mut Run, launcher: &'a mut Launcher<'game>) -> Self {
        Self {
            run,
            keyboard: Keyboard::new(launcher.game.controls),
            launcher,
            editor: Editor::default(),
            has_told_of_rom: false,
        }
    }

    /// What is to be typed, if the machine waits for a line.
    fn wanted(&self) -> Option<Wanted> {
        match self.run.status {
            Status::Input(recomp81_zx81::Wanted::Number) => Some(Wanted::Number),
            Status::Input(recomp81_zx81::Wanted::Text) => Some(Wanted::Text),
            Status::Report(_) => Some(Wanted::Command),
            _ => None,
        }
    }

    /// Gives the editor what has been typed. Returns whether the machine has something to do.
    fn edit(&mut self, wanted: Wanted) -> bool {
        let (zx, is_command) = (&mut self.run.zx, wanted == Wanted::Command);
        while let Some(key) = self.keyboard.next_typed() {
            match key {
                Key::Escape if is_command => self.editor = Editor::default(),
                Key::Escape => {
                    self.editor = Editor::default();
                    zx.send(zx.now(), Input::Break).unwrap();
                    return true;
                }
                // A stray Enter would put a listing in place of the game's last screen.
                Key::Enter if is_command && self.editor.is_empty() => {}
                Key::Enter => {
                    let give = |codes: &[u8]| match wanted {
                        Wanted::Command => zx
                            .send(zx.now(), Input::Line(codes.to_vec()))
                            .map_err(|error| error.offset),
                        _ => zx
                            .send(zx.now(), Input::Line(codes.to_vec()))
                            .map_err(|error| error.offset),
                    };
                    if self.editor.submit(wanted, give) {
                        return true;
                    }
                }
                _ => self.editor.edit(key),
            }
        }
        false
    }

    fn forget_keys(&mut self) {
        (self.keyboard, self.editor) = (
            Keyboard::new(self.launcher.game.controls),
            Editor::default(),
        );
    }

    fn screen(&self) -> Screen {
        let mut screen = self.run.screen();
        let shows_report = matches!(self.run.status, Status::Report(report) if report.is_showing());
        match self.wanted() {
            Some(_) if shows_report && self.editor.is_empty() => {}
            Some(wanted) => screen.show_at_bottom(&self.editor.shown(wanted)),
            None if !self.run.zx.is_displaying() => screen = Screen::default(),
            None => {}
        }
        screen
    }
}

impl Played for Console<'_, '_> {
    fn results(&self) -> Results {
        self.launcher.results(self.run)
    }
}

impl Machine for Console<'_, '_> {
    type State = Snapshot;

    fn now(&self) -> Duration {
        Duration::from_secs_f64(seconds(self.run.zx.now()))
    }

    fn handle(&mut self, event: Event) {
        match (event, self.wanted()) {
            // A key that is still down from the game is no part of a command.
            (Event::Repeated(_), Some(Wanted::Command)) if self.editor.is_empty() => {}
            (Event::Repeated(stroke), Some(_)) => self.keyboard.type_key(stroke.key),
            _ => self.keyboard.handle(event, self.run.zx.now()),
        }
    }

    fn advance(&mut self, time: Duration) -> Result<Activity, Fault> {
        let (time, wanted) = (t_states(time), self.wanted());
        if let Some(wanted) = wanted {
            self.run.zx.idle_until(time);
            self.keyboard.release_all();
            if !self.edit(wanted) {
                return Ok(Activity::Waiting);
            }
        }
        let (started, lines) = (self.run.zx.now(), self.run.zx.lines_started());
        let keys = self.keyboard.keys_at(started);
        self.run.run_until(time, keys)?;
        let zx = &self.run.zx;
        if zx.key_was_read() {
            self.keyboard.note_read(zx.now(), zx.is_in_machine_code());
        }
        if self.wanted() == Some(Wanted::Command) && zx.lines_started() > lines {
            self.keyboard.drop_unfinished_line();
        }
        Ok(match self.run.status {
            _ if self.run.cannot_go_on() => Activity::Finished,
            Status::Running => Activity::Running,
            // More may have been typed behind the line that was taken.
            _ if wanted.is_some() => Activity::Running,
            _ => Activity::Waiting,
        })
    }

    fn picture(&self) -> Picture {
        let screen = self.screen();
        let mut picture = self.run.draw(&screen);
        // The ULA knows nothing of the line that is being typed.
        if let Some(wanted) = self.wanted().filter(|_| !self.editor.is_empty()) {
            let rows = self.editor.shown(wanted).len().div_ceil(COLUMNS);
            screen.draw_bottom_rows(&mut picture, rows, plain_glyph);
        }
        picture
    }

    fn cells(&self) -> Vec<Vec<Cell>> {
        match self.run.zx.dots_drawn() {
            Some(frame) if self.run.zx.has_own_display() && self.editor.is_empty() => {
                cells_of(frame)
            }
            _ => self.screen().cells(),
        }
    }

    fn caption(&self) -> Option<String> {
        if matches!(
            self.run.zx.missing_rom_read(),
            Some(MissingRomRead::Patterns(_))
        ) {
            return self.run.missing_rom_read();
        }
        let Status::Report(report) = self.run.status else {
            return None;
        };
        let meaning = report
            .is_showing()
            .then(|| format!("{report}: {}.\n", report.meaning()));
        Some(meaning.unwrap_or_default() + "F5 restarts. Or type a command, such as RUN or LIST.")
    }

    fn help(&self) -> [Section; 2] {
        [
            crate::game_help::help(self.launcher.game, help::USUAL_CONTROLS),
            help::keyboard(),
        ]
    }

    fn state(&self) -> Snapshot {
        self.run.zx.snapshot()
    }

    fn restore(&mut self, state: &Snapshot) -> Result<(), String> {
        self.run
            .restore(state)
            .map_err(|refusal| refusal.to_string())?;
        self.forget_keys();
        Ok(())
    }

    fn restart(&mut self) -> Result<(), Fault> {
        self.launcher.restart(self.run)?;
        self.forget_keys();
        Ok(())
    }

    fn take_notice(&mut self) -> Option<String> {
        if let Some(warnings) = self.run.take_hardware_warnings() {
            return Some(warnings);
        }
        let is_news = !self.has_told_of_rom
            && matches!(
                self.run.zx.missing_rom_read(),
                Some(MissingRomRead::Byte(_))
            );
        if is_news {
            self.has_told_of_rom = true;
            return self.run.missing_rom_read();
        }
        self.run.tape_log.borrow_mut().notice.take()
    }
}

#[cfg(test)]
mod tests;
