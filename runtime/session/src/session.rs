//! A game in play: what a front end calls, and what each of the player's commands does.
//!
//! The other methods of [`Session`] are in `input` (keys and the mouse) and `jumps` (restart, states
//! and rewind).
//!
//! A wall time is the time since any moment that the host likes, on a clock that never goes back.

mod any;
mod blanking;
mod clock_sync;
mod driver;
mod expiring;
mod haste;
mod help_pages;
mod input;
mod jumps;
mod keeping;
pub mod kept_file;
mod moments;
mod pacer;
mod playback;
mod presenter;
mod rewind;
mod screenshot;
mod spent_key;
mod streak;
mod transport;

pub use any::AnySession;

use crate::adapter::Adapter;
use crate::command::Command;
use crate::error::Error;
use crate::help;
use crate::input::Key;
use crate::sound::Speaker;
use crate::states::States;
use crate::storage::Storage;
use crate::view::View;
use driver::{Driven, Driver};
use help_pages::HelpPages;
use keeping::Keeping;
use moments::Moments;
use playback::Playback;
use presenter::Presenter;
use spent_key::SpentKey;
use std::rc::Rc;
use std::time::Duration;
use transport::Transport;

/// When a front end is to call [`Session::update`] again, if no event comes first.
#[derive(Debug, PartialEq, Eq)]
pub enum Next {
    At(Duration),
    AfterEvent,
    Quit,
}

pub struct Session<A: Adapter> {
    adapter: A,
    storage: Rc<dyn Storage>,
    keeping: Keeping,
    moments: Moments<A>,
    driver: Driver,
    transport: Transport,
    playback: Playback,
    presenter: Presenter,
    help: HelpPages,
    spent_key: SpentKey,
    /// The key that the mouse holds down.
    clicked: Option<Key>,
}

impl<A: Adapter> Session<A> {
    /// `program` is the game's tape or image, and `speed` a multiple of the real machine's pace.
    pub fn new(mut adapter: A, storage: Rc<dyn Storage>, program: &[u8], speed: f64) -> Self {
        let (keeping, failure) = Keeping::start(&mut adapter, &storage);
        let mut presenter = Presenter::new(&adapter);
        if let Some(failure) = failure {
            presenter.notify(failure);
        }
        Self {
            adapter,
            keeping,
            moments: Moments::new(States::new(Rc::clone(&storage), program)),
            storage,
            driver: Driver::new(speed),
            transport: Transport::default(),
            playback: Playback::default(),
            presenter,
            help: HelpPages::default(),
            spent_key: SpentKey::default(),
            clicked: None,
        }
    }

    pub fn connect_speaker(&mut self, speaker: impl Speaker + 'static) {
        (self.adapter).listen(self.playback.connect(Box::new(speaker)));
    }

    pub fn adapter(&self) -> &A {
        &self.adapter
    }

    /// Writes what the game's hooks keep. A host calls it as the play ends.
    pub fn keep(&mut self) -> Result<(), Error> {
        self.keeping.write(&self.adapter)
    }

    pub fn view(&self) -> &View {
        self.presenter.view()
    }

    /// Whether the view has changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        self.presenter.take_change()
    }

    /// Shows a line of news for a few seconds.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.presenter.notify(text.into());
    }

    /// The same, unless there is other news.
    pub fn hint(&mut self, text: &str) {
        if !self.presenter.has_notice() {
            self.notify(text);
        }
    }

    /// The game waits while its window lacks the focus. A pause of the player's own outlasts that.
    pub fn set_focus(&mut self, has_focus: bool) {
        self.transport.set_focus(has_focus);
    }

    pub fn is_paused(&self) -> bool {
        self.transport.is_paused()
    }

    pub fn is_muted(&self) -> bool {
        self.playback.is_muted()
    }

    fn is_halted(&self) -> bool {
        !self.transport.is_playing() || self.help.is_open()
    }

    fn obey(&mut self, command: Command) {
        if command != Command::Help {
            self.help.close();
        }
        match command {
            Command::Help if self.help.is_open() => self.help.turn(),
            Command::Help => {
                let [game, machine] = self.adapter.help();
                self.help.open(help::pages(game, machine));
            }
            Command::Pause | Command::Rewind => {
                self.transport.press(command);
                self.presenter.take_notice();
            }
            Command::Turbo => self.transport.press(command),
            Command::Restart => self.restart(),
            Command::SaveState => self.save_state(),
            Command::LoadState => self.load_state(None),
            Command::Mute => match self.playback.toggle_mute() {
                true => self.notify("Muted. F7 brings the sound back."),
                false => self.notify("Sound on"),
            },
            // A browser takes its own screenshots, and this keeps the PNG encoder out of a page.
            Command::Screenshot if cfg!(target_family = "wasm") => {}
            Command::Screenshot => match screenshot::save(&*self.storage, &self.view().picture) {
                Ok(path) => self.notify(format!("Saved {}", path.display())),
                Err(cause) => self.notify(format!("Not saved: {cause}")),
            },
            Command::Quit => self.driver.finish(),
            // A front end that can do these does not pass them on.
            Command::FullScreen => self.notify("Use the terminal's own key for full screen"),
            Command::Paste => self.notify("Use the terminal's own key to paste"),
        }
    }

    /// Does what is due at `wall`.
    pub fn update(&mut self, wall: Duration) -> Result<Next, Error> {
        let next = if !self.is_halted() {
            let game = Driven {
                adapter: &mut self.adapter,
                moments: &mut self.moments,
                playback: &mut self.playback,
                presenter: &mut self.presenter,
                transport: &mut self.transport,
            };
            self.driver.update(game, wall)?
        } else if self.driver.is_finished() {
            Next::Quit
        } else {
            self.driver.note_halt();
            self.playback.cut();
            self.rewind(wall)
        };
        if let Some(cause) = self.playback.take_failure() {
            self.notify(format!("{cause}. F7 tries again."));
        }
        let can_wait = matches!(next, Next::At(_));
        if let Some(notice) = self.keeping.update(&mut self.adapter, wall, can_wait) {
            self.notify(notice);
        }
        let (status, help) = (self.transport.status(), self.help.current());
        let expiries = [
            self.presenter.show_texts(status, help, wall),
            self.spent_key.update(wall),
        ];
        Ok(match (next, expiries.into_iter().flatten().min()) {
            (Next::At(time), Some(expiry)) => Next::At(time.min(expiry)),
            (Next::AfterEvent, Some(expiry)) => Next::At(expiry),
            (next, _) => next,
        })
    }
}

#[cfg(test)]
mod tests;
