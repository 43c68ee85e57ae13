//! What a session needs of a machine.

use crate::error::Error;
use crate::help::Section;
use crate::input::Event;
use crate::picture::Picture;
use crate::run::Results;
use crate::view::Cell;
use serde::{Serialize, de::DeserializeOwned};
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Running,
    /// Nothing changes until a key is pressed.
    Waiting,
    Finished,
}

/// A machine with a person at its keyboard. Its times count from the start of the program.
pub trait Adapter {
    type State: Serialize + DeserializeOwned;

    fn now(&self) -> Duration;
    fn handle(&mut self, event: Event);
    /// Runs or waits until `time`. It may run past that, or stop short when it starts to wait.
    fn advance(&mut self, time: Duration) -> Result<Activity, Error>;

    fn picture(&self) -> Picture;
    fn cells(&self) -> Vec<Vec<Cell>>;
    /// What the screen means, when it needs explaining.
    fn caption(&self) -> Option<String>;
    /// The help on the game, and on the machine.
    fn help(&self) -> [Section; 2];

    fn state(&self) -> Self::State;
    /// Refuses a state with the reason, and is then unchanged.
    fn restore(&mut self, state: &Self::State) -> Result<(), String>;
    fn restart(&mut self) -> Result<(), Error>;
    /// News for the user, such as where a tape has been saved.
    fn take_notice(&mut self) -> Option<String>;
    /// What has come of the game so far.
    fn results(&self) -> &dyn Results;
}
