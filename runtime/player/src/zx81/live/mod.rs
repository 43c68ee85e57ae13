//! The ZX81 with a person at its keyboard.

mod editor;
mod keyboard;

use super::screen::Screen;
use super::{Run, seconds, t_states};
use crate::error::Fault;
use crate::picture::Picture;
use crate::play::{Activity, Event, Key, Machine};
use editor::Editor;
use keyboard::Keyboard;
use recomp81_zx81::{Status, Wanted};
use std::time::Duration;

pub struct Console<'a> {
    run: &'a mut Run,
    keyboard: Keyboard,
    editor: Editor,
}

impl<'a> Console<'a> {
    pub fn new(run: &'a mut Run) -> Self {
        Self {
            run,
            keyboard: Keyboard::default(),
            editor: Editor::default(),
        }
    }

    /// Gives the editor what has been typed. Returns whether that ended the INPUT.
    fn edit(&mut self, wanted: Wanted) -> bool {
        while let Some(key) = self.keyboard.next_typed() {
            match key {
                Key::Escape => {
                    self.editor = Editor::default();
                    self.run.zx.stop_input();
                    return true;
                }
                Key::Enter => {
                    let answer = |codes: &[u8]| self.run.zx.answer(codes).map_err(|e| e.offset);
                    if self.editor.submit(wanted, answer) {
                        return true;
                    }
                }
                _ => self.editor.edit(key),
            }
        }
        false
    }
}

impl Machine for Console<'_> {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(seconds(self.run.zx.now()))
    }

    fn handle(&mut self, event: Event) {
        match (event, &self.run.status) {
            (Event::Repeated(stroke), Status::Input(_)) => self.keyboard.type_key(stroke.key),
            (_, Status::Report(_)) => {}
            _ => self.keyboard.handle(event, self.run.zx.now()),
        }
    }

    fn advance(&mut self, time: Duration) -> Result<Activity, Fault> {
        let time = t_states(time);
        if let Status::Input(wanted) = self.run.status {
            self.run.zx.idle_until(time);
            self.keyboard.release_all();
            if !self.edit(wanted) {
                return Ok(Activity::Waiting);
            }
        }
        let keys = self.keyboard.keys_at(self.run.zx.now());
        self.run.run_until(time, keys)?;
        if self.run.zx.key_was_read() {
            let zx = &self.run.zx;
            self.keyboard.note_read(zx.now(), zx.is_in_machine_code());
        }
        Ok(match self.run.status {
            _ if self.run.cannot_go_on() => Activity::Finished,
            Status::Running => Activity::Running,
            _ => Activity::Waiting,
        })
    }

    fn picture(&self) -> Picture {
        let mut screen = self.run.screen();
        match self.run.status {
            Status::Input(wanted) => screen.show_at_bottom(&self.editor.shown(wanted)),
            Status::Running if !self.run.zx.is_displaying() => screen = Screen::default(),
            _ => {}
        }
        screen.picture()
    }
}

#[cfg(test)]
mod tests;
