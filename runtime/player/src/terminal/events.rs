//! Reads a terminal's events, in a thread of its own.

#[cfg(unix)]
mod decode;
#[cfg(unix)]
mod unix;

use crate::signals;
use crossterm::event::Event;
use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
#[cfg(unix)]
use unix::start;

/// A flood of keys waits in the terminal, and not in memory.
const MOST_WAITING: usize = 1024;

pub type Events = Receiver<io::Result<Event>>;
type Sender = SyncSender<io::Result<Event>>;

pub fn read() -> io::Result<Events> {
    let (sender, events) = mpsc::sync_channel(MOST_WAITING);
    let waker = sender.clone();
    // Any event ends the wait for one, and a full queue has no need of another.
    signals::when_caught(move || drop(waker.try_send(Ok(Event::FocusGained))))?;
    start(sender).map(|()| events)
}

/// Windows' console reports events, and not bytes.
#[cfg(not(unix))]
fn start(sender: Sender) -> io::Result<()> {
    let forward = move || while sender.send(crossterm::event::read()).is_ok() {};
    std::thread::Builder::new().spawn(forward).map(drop)
}
