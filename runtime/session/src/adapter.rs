//! What a session needs of a machine.

use crate::error::Error;
use crate::help::Section;
use crate::input::{Event, Key};
use crate::picture::Picture;
use crate::recording::{Mark, Progress};
use crate::run::Results;
use crate::sound::SharedListener;
use crate::view::Cell;
use recomp81_engine::hooks::Kept;
use recomp81_settings::Speed;
use serde::{Serialize, de::DeserializeOwned};
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Running,
    /// Nothing changes until a key is pressed.
    Waiting,
    /// The program cannot go on, unless it is taken to another point of its time.
    Stuck,
    Finished,
    /// A replay has taken the machine to another point of its time.
    Jumped,
    /// From here on the keys are the person's.
    ReplayEnded,
}

impl Activity {
    /// What a machine is doing, given how far its replay has got.
    pub(crate) fn of(progress: Progress) -> Self {
        match progress {
            Progress::Ran => Self::Running,
            Progress::Jumped | Progress::Restart => Self::Jumped,
            Progress::Ended => Self::ReplayEnded,
        }
    }
}

/// A machine with a person at its keyboard. Its times count from the start of the program.
pub trait Adapter {
    type State: Serialize + DeserializeOwned;

    fn now(&self) -> Duration;
    /// Keys do nothing during a replay.
    fn handle(&mut self, event: Event);
    /// Taps a key for pasted text.
    fn paste(&mut self, key: Key) {
        self.handle(Event::Pressed(key.into()));
        self.handle(Event::Released(key.into()));
    }
    /// The keys so far were pressed before the player could have seen the next prompt.
    fn note_haste(&mut self) {}
    /// Runs or waits until `time`. It may run past that, or stop short when it starts to wait.
    fn advance(&mut self, time: Duration) -> Result<Activity, Error>;

    /// What the game's pace asks for what is about to run. None if the game sets no pace.
    fn speed(&self) -> Option<Speed> {
        None
    }
    /// A count that changes whenever the program looks at the keyboard. Only a pace needs it.
    fn keyboard_reads(&self) -> u32 {
        0
    }

    /// Whether the machine has its screen off while it works.
    fn is_blank(&self) -> bool {
        false
    }
    fn picture(&self) -> Picture;
    fn cells(&self) -> Vec<Vec<Cell>>;
    /// What the screen means, when it needs explaining.
    fn caption(&self) -> Option<String>;
    /// The help on the game, and on the machine.
    fn help(&self) -> [Section; 2];
    /// The key that is drawn at this pixel of the picture.
    fn button_in_picture(_x: u32, _y: u32) -> Option<Key> {
        None
    }
    /// The key that is drawn at this `column` of a `line` of the help.
    fn button_in_help(_line: &str, _column: usize) -> Option<Key> {
        None
    }

    /// Has `listener` hear all that is played from now on.
    fn listen(&mut self, listener: SharedListener);
    /// Whether the machine makes a sound even while it waits.
    fn is_sounding(&self) -> bool;

    fn state(&self) -> Self::State;
    /// Where the player would want to go on from. After a break that is the moment before it.
    fn state_to_save(&mut self) -> (Self::State, Mark) {
        (self.state(), self.mark())
    }
    /// Where the present moment is in the recording.
    fn mark(&mut self) -> Mark;
    /// Refuses a state with the reason, and is then unchanged. A state of this play comes with the
    /// mark of its moment. This and a restart end any replay.
    fn restore(&mut self, state: &Self::State, mark: Option<Mark>) -> Result<(), String>;
    fn restart(&mut self) -> Result<(), Error>;
    /// Goes back to just before the player broke in, if that is on offer. Says whether it did.
    fn undo_break(&mut self) -> bool {
        false
    }

    /// Whether it has hooks, whose kept values are the person's own. Those of a replay are not.
    fn keeps(&self) -> bool;
    /// Has the hooks stand aside in `state`, which is of another version of the game.
    fn suspend_hooks(state: &mut Self::State);
    fn kept(&self) -> Kept;
    fn recall(&mut self, kept: Kept);

    /// News for the user, such as where a tape has been saved.
    fn take_notice(&mut self) -> Option<String>;
    /// What has come of the game so far.
    fn results(&self) -> &dyn Results;
}
