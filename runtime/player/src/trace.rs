//! Prints what `--trace` and `--watch` find. A thread does the writing, so that a reader who has
//! stopped reading cannot keep a signal from ending the run.

use crate::error::Fault;
use crate::signals;
use recomp81_files::console;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;
use std::{process, thread};

/// The run waits for the reader when this many bytes are queued.
const LONGEST_QUEUE: usize = 1 << 16;
/// After a signal, a reader who takes nothing for this long is given up.
const PATIENCE: Duration = Duration::from_millis(500);

/// There is one standard output, however often a game is restarted.
static QUEUE: Mutex<Queue> = Mutex::new(Queue {
    text: String::new(),
    reader: Reader::Reading,
});
static CHANGED: Condvar = Condvar::new();

struct Queue {
    /// What has not yet been written in full.
    text: String,
    reader: Reader,
}

enum Reader {
    Reading,
    Stalled,
    Gone,
    Failed(io::Error),
}

/// Prints each line as it comes. Once the reader has gone, as `head` does, a run that
/// `only_prints` has nothing left to do, and it might never end.
pub fn printer(only_prints: bool) -> impl Fn(&str) {
    static WRITER: Once = Once::new();
    WRITER.call_once(|| drop(thread::spawn(move || write_queue(only_prints))));
    |line| {
        let mut queue = wait_for_room(LONGEST_QUEUE);
        if matches!(queue.reader, Reader::Reading) {
            if queue.text.is_empty() {
                CHANGED.notify_all();
            }
            queue.text.extend([line, "\n"]);
        }
    }
}

/// Waits until all has been printed.
pub fn flush() -> Result<(), Fault> {
    match &wait_for_room(0).reader {
        Reader::Failed(error) => Err(Fault::Trace(io::Error::other(error.to_string()))),
        _ => Ok(()),
    }
}

/// Whether anything more on standard output would wait for good.
pub fn is_stalled() -> bool {
    matches!(lock().reader, Reader::Stalled)
}

fn lock() -> MutexGuard<'static, Queue> {
    QUEUE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn wait_for_room(most: usize) -> MutexGuard<'static, Queue> {
    let mut queue = lock();
    while queue.text.len() > most && matches!(queue.reader, Reader::Reading) {
        let woken = CHANGED.wait_timeout(queue, PATIENCE);
        let wait;
        (queue, wait) = woken.unwrap_or_else(PoisonError::into_inner);
        if wait.timed_out() && signals::is_caught() {
            queue.reader = Reader::Stalled;
        }
    }
    queue
}

fn write_queue(only_prints: bool) {
    let error = loop {
        let queue = CHANGED.wait_while(lock(), |queue| queue.text.is_empty());
        let text = queue.unwrap_or_else(PoisonError::into_inner).text.clone();
        if let Err(error) = io::stdout().write_all(text.as_bytes()) {
            break error;
        }
        lock().text.drain(..text.len());
        CHANGED.notify_all();
    };
    let reader = match error.kind() {
        io::ErrorKind::BrokenPipe => Reader::Gone,
        _ => Reader::Failed(error),
    };
    if only_prints {
        signals::obey();
        if let Reader::Failed(error) = reader {
            console::tell(format!("error: {}", Fault::Trace(error)));
            process::exit(1);
        }
        process::exit(0);
    }
    lock().reader = reader;
    CHANGED.notify_all();
}
