//! Keeps a machine in step with the wall clock, and carries out the player's commands.
//!
//! A wall time is the time since any moment that the host likes, on a clock that never goes back.

mod any;
mod blanking;
mod clock_sync;
mod haste;
mod input;
mod keeping;
pub mod kept_file;
mod notice;
mod pacer;
mod playback;
mod rewind;
mod screenshot;
mod spent_key;
mod transport;

pub use any::AnySession;

use crate::adapter::{Activity, Adapter};
use crate::command::Command;
use crate::error::Error;
use crate::help;
use crate::input::Key;
use crate::recording::{Mark, Verdict};
use crate::sound::Speaker;
use crate::states::{StateError, States, Version};
use crate::storage::Storage;
use crate::view::View;
use blanking::Blanking;
use clock_sync::ClockSync;
use haste::Haste;
use keeping::Keeping;
use notice::Notice;
use pacer::Pacer;
use playback::Playback;
use rewind::Rewind;
use spent_key::SpentKey;
use std::mem;
use std::rc::Rc;
use std::time::Duration;
use transport::Transport;

const FRAME: Duration = Duration::from_millis(20);
/// After a longer hold-up than this, the game goes on from where it was and does not catch up.
const LONGEST_LAG: Duration = Duration::from_millis(200);
/// How long each remembered state is shown while rewinding.
const REWIND_STEP: Duration = Duration::from_millis(50);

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
    version: Version,
    activity: Activity,
    speed: f64,
    /// None whenever the two clocks have parted, as in a pause.
    sync: Option<ClockSync>,
    pacer: Pacer,
    haste: Haste,
    blanking: Blanking,
    history: Rewind<(Version, A::State, Mark)>,
    /// The state that was last saved, as it is stored. To load that one is only to go back.
    saved: Option<(Vec<u8>, Mark)>,
    /// Whether the player has done anything since the machine was last advanced.
    has_input: bool,
    transport: Transport,
    spent_key: Option<SpentKey>,
    /// The key that the mouse holds down.
    clicked: Option<Key>,
    next_rewind: Option<Duration>,
    /// The pages of the help that are still to be read, the one on show first.
    help: Vec<Vec<String>>,
    notice: Option<Notice>,
    view: View,
    view_changed: bool,
}

impl<A: Adapter> Session<A> {
    /// `program` is the game's tape or image, and `speed` a multiple of the real machine's pace.
    pub fn new(mut adapter: A, storage: Rc<dyn Storage>, program: &[u8], speed: f64) -> Self {
        let (keeping, notice) = Keeping::start(&mut adapter, &storage);
        Self {
            view: View {
                picture: adapter.picture(),
                cells: adapter.cells(),
                notice: None,
                caption: None,
                help: None,
            },
            view_changed: true,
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
            spent_key: None,
            clicked: None,
            next_rewind: None,
            help: Vec::new(),
            notice: notice.map(Notice::new),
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
        &self.view
    }

    /// Whether the view has changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        mem::take(&mut self.view_changed)
    }

    pub fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::new(text));
    }

    /// The same, unless there is other news.
    pub fn hint(&mut self, text: &str) {
        self.notice.get_or_insert(Notice::new(text));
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
        !self.transport.is_playing() || !self.help.is_empty()
    }

    fn obey(&mut self, command: Command) {
        let pages = mem::take(&mut self.help);
        match command {
            Command::Help if pages.is_empty() => {
                let [game, machine] = self.adapter.help();
                self.help = help::pages(game, machine);
            }
            Command::Help => self.help = pages[1..].to_vec(),
            Command::Pause | Command::Rewind => {
                self.transport.press(command);
                self.notice = None;
            }
            Command::Turbo => self.transport.press(command),
            Command::Restart => match keeping::across(&mut self.adapter, A::restart) {
                Ok(()) => {
                    self.transport.resume();
                    self.note_jump(Version::Current);
                    self.notify("Restarted");
                }
                Err(error) => self.notify(error.to_string()),
            },
            Command::SaveState => self.save_state(),
            Command::LoadState => self.load_state(self.states.load()),
            Command::Mute => match self.playback.toggle_mute() {
                true => self.notify("Muted. F7 brings the sound back."),
                false => self.notify("Sound on"),
            },
            // A browser takes its own, and a page is the smaller for having no encoder.
            Command::Screenshot if cfg!(target_family = "wasm") => {}
            Command::Screenshot => match screenshot::save(&*self.storage, &self.view.picture) {
                Ok(path) => self.notify(format!("Saved {}", path.display())),
                Err(cause) => self.notify(format!("Not saved: {cause}")),
            },
            Command::Quit => self.activity = Activity::Finished,
            // A front end that can do these does not pass them on.
            Command::FullScreen => self.notify("Use the terminal's own key for full screen"),
            Command::Paste => self.notify("Use the terminal's own key to paste"),
        }
    }

    fn save_state(&mut self) {
        if self.activity == Activity::Stuck {
            return self.notify("Not saved: the program cannot go on from here");
        }
        let (state, mark) = self.adapter.state_to_save();
        match self.states.save(self.version, &state) {
            Ok(()) => {
                self.saved = (serde_json::to_vec(&state).ok()).zip(Some(mark));
                self.notify("State saved. F9 loads it.");
            }
            Err(cause) => self.notify(format!("Not saved: {cause}")),
        }
    }

    /// Loads a state's file that the player has brought. The state that is stored stays as it is.
    pub fn open_state(&mut self, name: &str, bytes: &[u8]) {
        self.load_state(self.states.open(name, bytes));
    }

    fn load_state(&mut self, state: Result<(Version, A::State), StateError>) {
        let state = state.map_err(|cause| cause.to_string());
        let restore = |(version, mut state): (Version, A::State)| {
            let stored = serde_json::to_vec(&state).ok();
            let own = (self.saved.as_ref()).filter(|(saved, _)| Some(saved) == stored.as_ref());
            let mark = own.map(|&(_, mark)| mark);
            if version == Version::Earlier {
                A::suspend_hooks(&mut state);
            }
            keeping::across(&mut self.adapter, |adapter| adapter.restore(&state, mark))?;
            Ok(version)
        };
        match state.and_then(restore) {
            Ok(version) => {
                self.note_jump(version);
                self.notify(match version {
                    Version::Current => "State loaded",
                    Version::Earlier => {
                        "State loaded. It is an earlier version's: F5 starts this one."
                    }
                });
            }
            Err(cause) => self.notify(format!("Not loaded: {cause}")),
        }
    }

    /// The machine is at another point of its time, with this version of the game in its memory.
    fn note_jump(&mut self, version: Version) {
        self.version = version;
        (self.sync, self.activity) = (None, Activity::Running);
        (self.pacer, self.haste, self.blanking) = Default::default();
        self.playback.cut();
        self.capture(None);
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
        self.spent_key.take_if(|spent| spent.expiry(wall) <= wall);
        let expiries = [
            self.show_texts(wall),
            self.spent_key.as_mut().map(|spent| spent.expiry(wall)),
        ];
        Ok(match (next, expiries.into_iter().flatten().min()) {
            (Next::At(time), Some(expiry)) => Next::At(time.min(expiry)),
            (Next::AfterEvent, Some(expiry)) => Next::At(expiry),
            (next, _) => next,
        })
    }

    /// The machine runs a frame ahead, and what it did is shown when the wall clock gets there, so
    /// that slow work looks slow.
    fn run(&mut self, wall: Duration) -> Result<Next, Error> {
        let (sync, now) = (self.sync(wall), self.adapter.now());
        self.haste.update(wall);
        if !self.haste.has_seen_prompt(wall) {
            self.adapter.note_haste();
        }
        if wall < sync.wall_time(now) {
            return Ok(Next::At(sync.wall_time(now)));
        }
        if self.activity == Activity::Waiting {
            self.wait(sync, wall)?;
        }
        self.show(wall);
        Ok(match self.activity {
            Activity::Running | Activity::Jumped => {
                match self.adapter.speed() {
                    None => self.advance(sync.machine_time(wall + FRAME))?,
                    Some(_) => self.advance_at_own_pace(sync, wall)?,
                }
                if self.activity == Activity::Jumped {
                    self.sync = None;
                    self.playback.cut();
                }
                Next::At(
                    self.sync
                        .map_or(wall, |sync| sync.wall_time(self.adapter.now())),
                )
            }
            Activity::ReplayEnded => self.hand_over(),
            Activity::Waiting if self.is_sounding() => Next::At(wall + FRAME),
            Activity::Waiting | Activity::Stuck => Next::AfterEvent,
            Activity::Finished => Next::Quit,
        })
    }

    /// Lets time pass at a prompt, and gives it what has been typed.
    fn wait(&mut self, sync: ClockSync, wall: Duration) -> Result<(), Error> {
        if self.is_asleep() {
            self.advance(sync.machine_time(wall))?;
            self.playback.cut();
        } else if self.has_input {
            self.advance(sync.machine_time(wall + FRAME))?;
        } else {
            // This is only for the sound, and is not to use up the past.
            self.activity = self.adapter.advance(sync.machine_time(wall + FRAME))?;
        }
        Ok(())
    }

    fn play_sound(&mut self, speed: f64) {
        match self.transport.is_turbo() {
            true => self.playback.cut(),
            false => self.playback.play(speed),
        }
    }

    fn is_sounding(&self) -> bool {
        self.playback.is_connected() && (self.playback.is_ringing() || self.adapter.is_sounding())
    }

    /// Whether the machine is left behind the wall clock until the next event.
    fn is_asleep(&self) -> bool {
        self.activity == Activity::Waiting && !self.is_sounding()
    }

    fn present_speed(&self) -> f64 {
        self.speed * self.transport.speed()
    }

    /// Pauses at the end of a replay, so that the person can get ready.
    fn hand_over(&mut self) -> Next {
        self.transport.pause();
        self.activity = Activity::Running;
        let outcome = match self.adapter.results().verdict() {
            Some(Verdict::Differs(difference)) => format!(", but {}", difference.summary()),
            _ => String::new(),
        };
        self.notify(format!("The replay is over{outcome}. F2 takes over."));
        Next::AfterEvent
    }

    fn sync(&mut self, wall: Duration) -> ClockSync {
        let speed = self.present_speed();
        let machine = self.adapter.now();
        let is_asleep = self.is_asleep();
        let holds = |sync: &ClockSync| {
            sync.speed == speed && (is_asleep || wall <= sync.wall_time(machine) + LONGEST_LAG)
        };
        let afresh = ClockSync {
            wall,
            machine,
            speed,
        };
        *self.sync.insert(self.sync.filter(holds).unwrap_or(afresh))
    }

    fn advance(&mut self, time: Duration) -> Result<(), Error> {
        self.remember();
        let activity = self.adapter.advance(time)?;
        self.note_progress(activity);
        Ok(())
    }

    /// Runs a frame of a game that sets its pace.
    fn advance_at_own_pace(&mut self, mut sync: ClockSync, wall: Duration) -> Result<(), Error> {
        self.remember();
        let (adapter, playback) = (&mut self.adapter, &mut self.playback);
        let frame = (self.pacer).run(adapter, playback, &mut sync, (wall, wall + FRAME))?;
        self.sync = Some(sync);
        // The prompt that quick work leads to is worth going back to.
        if frame.activity == Activity::Running {
            self.history.skip(frame.hurried);
        }
        if frame.activity != Activity::Jumped {
            self.play_sound(frame.speed);
        }
        self.note_progress(frame.activity);
        Ok(())
    }

    fn remember(&mut self) {
        let now = self.adapter.now();
        let moment = || (self.version, self.adapter.state(), self.adapter.mark());
        self.history.record(now, moment);
    }

    fn note_progress(&mut self, activity: Activity) {
        (self.activity, self.has_input) = (activity, false);
        if let Some(notice) = self.adapter.take_notice() {
            self.notify(notice);
        }
    }

    fn rewind(&mut self, wall: Duration) -> Next {
        if !self.transport.is_rewinding() {
            return Next::AfterEvent;
        }
        if let Some(time) = self.next_rewind.filter(|&time| wall < time) {
            return Next::At(time);
        }
        let Some((version, state, mark)) = self.history.step_back() else {
            return Next::AfterEvent;
        };
        match keeping::across(&mut self.adapter, |adapter| {
            adapter.restore(&state, Some(mark))
        }) {
            Ok(()) => self.note_jump(version),
            Err(cause) => self.notify(format!("Cannot rewind: {cause}")),
        }
        Next::At(*self.next_rewind.insert(wall + REWIND_STEP))
    }

    /// Shows the player where the machine has got to.
    fn show(&mut self, wall: Duration) {
        match self.activity {
            Activity::Waiting => self.haste.note_prompt(wall),
            _ => self.haste.note_running(wall),
        }
        let sign = self.blanking.sign(self.adapter.is_blank(), wall);
        if !self.pacer.hides(&self.adapter, wall) {
            self.capture(sign);
        }
    }

    fn capture(&mut self, sign_of_life: Option<String>) {
        let (view, changed) = (&mut self.view, &mut self.view_changed);
        *changed |= replace(&mut view.picture, self.adapter.picture());
        *changed |= replace(&mut view.cells, self.adapter.cells());
        *changed |= replace(&mut view.caption, self.adapter.caption().or(sign_of_life));
    }

    /// Brings the notice and the help up to date, and returns when the notice is to go.
    fn show_texts(&mut self, wall: Duration) -> Option<Duration> {
        self.notice.take_if(|notice| notice.expiry(wall) <= wall);
        let notice = (self.notice.as_ref().map(Notice::text)).or(self.transport.status());
        self.view_changed |= replace(&mut self.view.notice, notice.map(String::from));
        self.view_changed |= replace(&mut self.view.help, self.help.first().cloned());
        Some(self.notice.as_mut()?.expiry(wall))
    }
}

/// Returns whether that changed it.
fn replace<T: PartialEq>(place: &mut T, new: T) -> bool {
    mem::replace(place, new) != *place
}

#[cfg(test)]
mod tests;
