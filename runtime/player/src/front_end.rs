//! What the window and the terminal share.

use crate::error::Fault;
use recomp81_session::Session;
use std::time::{Duration, Instant};

/// What a front end calls as soon as a game that it has started is over, with how that ended.
pub type Conclude<'a, A> = &'a dyn Fn(&mut Session<A>, Result<(), Fault>) -> Result<(), Fault>;

/// Converts between the system's time and a session's, which counts from when this was made.
#[derive(Clone, Copy)]
pub struct WallClock(Instant);

impl WallClock {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn session_time(self, instant: Instant) -> Duration {
        instant - self.0
    }

    pub fn instant(self, session_time: Duration) -> Instant {
        self.0 + session_time
    }
}
