//! A game in play: what a front end calls, and what each of the player's commands does.
//!
//! The other methods of [`Session`] are in `input` (keys and the mouse), `running` (keeping step with
//! the wall clock) and `jumps` (restart, states and rewind).
//!
//! A wall time is the time since any moment that the host likes, on a clock that never goes back.

mod any;
mod blanking;
mod clock_sync;
mod expiring;
mod haste;
mod help_pages;
mod input;
mod jumps;
mod keeping;
pub mod kept_file;
mod pacer;
mod playback;
mod presenter;
mod rewind;
mod running;
mod screenshot;
mod spent_key;
mod streak;
mod transport;

pub use any::AnySession;

use crate::adapter::{Activity, Adapter};
use crate::command::Command;
use crate::error::Error;
use crate::help;
use crate::input::Key;
use crate::recording::Mark;
use crate::sound::Speaker;
use crate::states::{States, Version};
use crate::storage::Storage;
use crate::view::View;
use blanking::Blanking;
use clock_sync::ClockSync;
use expiring::Expiring;
use haste::Haste;
use help_pages::HelpPages;
use keeping::Keeping;
use pacer::Pacer;
use playback::Playback;
use presenter::Presenter;
use rewind::Rewind;
use spent_key::SpentKey;
use std::rc::Rc;
use std::time::Duration;
use transport::Transport;

const NOTICE_SHOWN_FOR: Duration = Duration::from_secs(3);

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
    states: States,
    keeping: Keeping,
    playback: Playback,
    /// The version of the game that is in the machine, which a loaded state may change.
    version: Version,
    activity: Activity,
    /// A multiple of the real pace, before any turbo.
    speed: f64,
    /// None whenever the two clocks have parted, as in a pause.
    sync: Option<ClockSync>,
    pacer: Pacer,
    haste: Haste,
    blanking: Blanking,
    history: Rewind<(Version, A::State, Mark)>,
    /// The state that was last saved, as JSON. Loading that one is recorded as a rewind to its mark,
    /// so the recording needs no copy of it.
    saved: Option<(Vec<u8>, Mark)>,
    /// Whether the player has done anything since the machine was last advanced.
    has_input: bool,
    transport: Transport,
    spent_key: SpentKey,
    /// The key that the mouse holds down.
    clicked: Option<Key>,
    next_rewind: Option<Duration>,
    help: HelpPages,
    notice: Expiring<String>,
    presenter: Presenter,
}

impl<A: Adapter> Session<A> {
    /// `program` is the game's tape or image, and `speed` a multiple of the real machine's pace.
    pub fn new(mut adapter: A, storage: Rc<dyn Storage>, program: &[u8], speed: f64) -> Self {
        let (keeping, failure) = Keeping::start(&mut adapter, &storage);
        let mut notice = Expiring::empty(NOTICE_SHOWN_FOR);
        if let Some(failure) = failure {
            notice.set(failure);
        }
        Self {
            presenter: Presenter::new(&adapter),
            adapter,
            states: States::new(Rc::clone(&storage), program),
            storage,
            keeping,
            playback: Playback::default(),
            version: Version::Current,
            activity: Activity::Running,
            speed,
            sync: None,
            pacer: Pacer::default(),
            haste: Haste::default(),
            blanking: Blanking::default(),
            history: Rewind::default(),
            saved: None,
            has_input: false,
            transport: Transport::default(),
            spent_key: SpentKey::default(),
            clicked: None,
            next_rewind: None,
            help: HelpPages::default(),
            notice,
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
        self.notice.set(text.into());
    }

    /// The same, unless there is other news.
    pub fn hint(&mut self, text: &str) {
        if self.notice.get().is_none() {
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
                self.notice.take();
            }
            Command::Turbo => self.transport.press(command),
            Command::Restart => self.restart(),
            Command::SaveState => self.save_state(),
            Command::LoadState => self.load_state(self.states.load()),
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
            Command::Quit => self.activity = Activity::Finished,
            // A front end that can do these does not pass them on.
            Command::FullScreen => self.notify("Use the terminal's own key for full screen"),
            Command::Paste => self.notify("Use the terminal's own key to paste"),
        }
    }

    /// Does what is due at `wall`.
    pub fn update(&mut self, wall: Duration) -> Result<Next, Error> {
        let next = if !self.is_halted() {
            let next = self.run(wall)?;
            self.play_sound(self.speed);
            next
        } else if self.activity == Activity::Finished {
            Next::Quit
        } else {
            self.sync = None;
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
        let expiries = [self.notice.update(wall), self.spent_key.update(wall)];
        let notice = (self.notice.get().map(String::as_str)).or(self.transport.status());
        self.presenter.show_texts(notice, self.help.current());
        Ok(match (next, expiries.into_iter().flatten().min()) {
            (Next::At(time), Some(expiry)) => Next::At(time.min(expiry)),
            (Next::AfterEvent, Some(expiry)) => Next::At(expiry),
            (next, _) => next,
        })
    }
}

#[cfg(test)]
mod tests;
