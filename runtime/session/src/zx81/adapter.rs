//! The ZX81 with a person at its keyboard.

mod editor;
mod help;
mod interruption;
mod keyboard;
mod notices;
mod view;

use super::run::Zx81Run;
use super::time::{seconds, t_states};
use crate::adapter::{Activity, Adapter};
use crate::error::Error;
use crate::game::{Game, Launcher};
use crate::help::{Section, of_game};
use crate::input::{Event, Key, Stroke};
use crate::picture::Picture;
use crate::recording::{Mark, Progress};
use crate::run::{Results, Run};
use crate::sound::SharedListener;
use crate::view::Cell;
use editor::{Editor, Prompt};
use interruption::Interruption;
use keyboard::{Keyboard, Typed};
use notices::Notices;
use recomp81_engine::Audible;
use recomp81_engine::hooks::Kept;
use recomp81_settings::{Span, Speed};
use recomp81_zx81::{Board, Input, Machine, Snapshot, Status};
use std::mem;
use std::time::Duration;

pub struct Zx81Adapter {
    run: Zx81Run,
    keyboard: Keyboard,
    editor: Editor,
    interruption: Interruption,
    game_help: Section,
    pace: Vec<(Span, Speed)>,
    /// Whether the last answer was empty, as when each Enter turns a page.
    is_paging: bool,
    notices: Notices,
}

impl Zx81Adapter {
    pub fn new(run: Zx81Run, game: Game<impl Launcher>) -> Self {
        Self {
            pace: match run.keeps_real_pace() {
                true => Vec::new(),
                false => game.pace.to_vec(),
            },
            run,
            keyboard: Keyboard::new(game.bindings()),
            editor: Editor::default(),
            interruption: Interruption::default(),
            game_help: Self::game_help(game),
            is_paging: false,
            notices: Notices::default(),
        }
    }

    /// What the help says of `game`.
    pub fn game_help(game: Game<impl Launcher>) -> Section {
        of_game(game, help::usual_controls(game.program))
    }

    fn prompt(&self) -> Option<Prompt> {
        Prompt::of(self.run.status())
    }

    fn has_joystick(&self) -> bool {
        self.run.machine().boards().has(Board::Zxpand)
    }

    /// Gives the editor what has been typed. Returns whether the machine has something to do.
    fn edit(&mut self, prompt: Prompt) -> bool {
        let is_command = prompt == Prompt::Command;
        while let Some(Typed { key, is_hasty }) = self.keyboard.next_typed() {
            match key {
                Key::Escape if is_command => self.editor = Editor::default(),
                Key::Escape => {
                    (self.interruption).begin(&mut self.run, mem::take(&mut self.editor));
                    return self.run.send(Input::Break).is_ok();
                }
                // A stray Enter would put a listing in place of the game's last screen.
                Key::Enter if is_command && self.editor.is_empty() => {}
                // A player who has not noticed a break types their next move, which would delete a line.
                Key::Enter if self.editor.is_number() && self.interruption.is_fresh(&self.run) => {
                    self.editor = Editor::default();
                }
                // Nobody means an empty answer to a question that they have yet to see.
                Key::Enter if is_hasty && !self.is_paging && self.editor.is_empty() => {}
                Key::Enter => {
                    self.is_paging = self.editor.is_empty();
                    let give = |codes: &[u8]| {
                        let sent = self.run.send(Input::Line(codes.to_vec()));
                        sent.map(|()| self.interruption.note_line(codes))
                    };
                    if self.editor.submit(prompt, give) {
                        self.keyboard.note_haste();
                        return true;
                    }
                    // The lines that were pasted after a refused one would be added to it.
                    self.keyboard.drop_pasted();
                }
                _ => self.editor.edit(key),
            }
        }
        false
    }

    fn replay_until(&mut self, time: u64) -> Result<Activity, Error> {
        let progress = self.run.replay_until(time)?;
        if progress == Progress::Ended {
            self.run.release_keys();
        }
        Ok(match self.run.cannot_go_on() {
            true => Activity::Finished,
            false => Activity::of(progress),
        })
    }

    fn forget_keys(&mut self) {
        self.keyboard.reset();
        self.interruption = Interruption::default();
        self.editor = Editor::default();
    }
}

impl Adapter for Zx81Adapter {
    type State = Snapshot;

    fn now(&self) -> Duration {
        Duration::from_secs_f64(seconds(self.run.machine().now()))
    }

    fn handle(&mut self, event: Event) {
        self.keyboard.connect_joystick(self.has_joystick());
        match (event, self.prompt()) {
            _ if self.run.is_replaying() => {}
            // A key that is still down from the game is no part of a command.
            (Event::Repeated(_), Some(Prompt::Command)) if self.editor.is_empty() => {}
            // Nor does an Enter that is still down answer the next question.
            (
                Event::Repeated(Stroke {
                    key: Key::Enter, ..
                }),
                Some(_),
            ) => {}
            (Event::Repeated(stroke), Some(_)) => self.keyboard.type_key(stroke.key),
            _ => self.keyboard.handle(event, self.run.machine().now()),
        }
    }

    fn paste(&mut self, key: Key) {
        self.handle(Event::Pressed(key.into()));
        self.handle(Event::Released(key.into()));
        self.keyboard.note_pasted();
    }

    fn note_haste(&mut self) {
        self.keyboard.note_haste();
    }

    fn advance(&mut self, time: Duration) -> Result<Activity, Error> {
        let (time, prompt) = (t_states(time), self.prompt());
        if self.run.is_replaying() {
            return self.replay_until(time);
        }
        if let Some(prompt) = prompt {
            self.run.idle_until(time);
            self.keyboard.release_all();
            if !self.edit(prompt) {
                return Ok(Activity::Waiting);
            }
        }
        let (started, lines) = (self.run.machine().now(), self.run.machine().lines_started());
        let keys = self.keyboard.keys_at(started);
        self.interruption.note_keys(&mut self.run, keys);
        self.run.run_until(time, keys)?;
        self.interruption.note_progress(&self.run);
        let zx = self.run.machine();
        if zx.key_was_read() {
            self.keyboard.note_read(zx.now(), zx.is_in_machine_code());
        }
        if self.prompt() == Some(Prompt::Command) && zx.lines_started() > lines {
            self.keyboard.drop_unfinished_line();
        }
        Ok(match self.run.status() {
            Status::Stuck(_) if !self.run.has_time_limit() => Activity::Stuck,
            _ if self.run.cannot_go_on() => Activity::Finished,
            Status::Running => Activity::Running,
            // More may have been typed behind the line that was taken.
            _ if prompt.is_some() => Activity::Running,
            _ => Activity::Waiting,
        })
    }

    fn speed(&self) -> Option<Speed> {
        (!self.pace.is_empty()).then(|| match self.run.machine().position() {
            Some(position) => Speed::at(position, &self.pace),
            None => Speed::Real,
        })
    }

    fn keyboard_reads(&self) -> u32 {
        self.run.machine().keyboard_reads()
    }

    fn is_blank(&self) -> bool {
        view::is_blank(&self.run)
    }

    fn picture(&self) -> Picture {
        view::picture(&self.run, &self.editor)
    }

    fn cells(&self) -> Vec<Vec<Cell>> {
        view::cells(&self.run, &self.editor)
    }

    fn caption(&self) -> Option<String> {
        view::caption(&self.run, &self.editor, &self.interruption)
    }

    fn help(&self) -> [Section; 2] {
        let mut game = self.game_help.clone();
        game.lines
            .extend(self.has_joystick().then(|| help::JOYSTICK.into()));
        [game, help::keyboard()]
    }

    fn button_in_help(line: &str, column: usize) -> Option<Key> {
        help::button(line, column)
    }

    fn listen(&mut self, listener: SharedListener) {
        self.run.listen(listener);
    }

    fn is_sounding(&self) -> bool {
        self.run.machine().is_sounding()
    }

    fn state(&self) -> Snapshot {
        self.run.machine().snapshot()
    }

    fn state_to_save(&mut self) -> (Snapshot, Mark) {
        let before_break = self.interruption.moment_to_save(&self.run);
        before_break.unwrap_or_else(|| (self.state(), self.mark()))
    }

    fn mark(&mut self) -> Mark {
        self.run.mark()
    }

    fn restore(&mut self, state: &Snapshot, mark: Option<Mark>) -> Result<(), String> {
        self.run
            .restore(state, mark)
            .map_err(|refusal| refusal.to_string())?;
        self.forget_keys();
        Ok(())
    }

    fn restart(&mut self) -> Result<(), Error> {
        self.run.restart()?;
        self.notices.note_restart();
        self.forget_keys();
        Ok(())
    }

    fn undo_break(&mut self) -> bool {
        // With text typed, this Enter submits a command and does not undo the break.
        if !self.editor.is_blank() || self.keyboard.has_typed() {
            return false;
        }
        let Some(editor) = self.interruption.undo(&mut self.run) else {
            return false;
        };
        self.forget_keys();
        self.editor = editor;
        true
    }

    fn keeps(&self) -> bool {
        self.run.keeps()
    }

    fn suspend_hooks(state: &mut Snapshot) {
        state.as_mut().suspend();
    }

    fn kept(&self) -> Kept {
        self.run.machine().kept()
    }

    fn recall(&mut self, kept: Kept) {
        self.run.recall(kept);
    }

    fn take_notice(&mut self) -> Option<String> {
        self.notices.take(&mut self.run)
    }

    fn results(&self) -> &dyn Results {
        &self.run
    }
}

#[cfg(test)]
mod tests;
