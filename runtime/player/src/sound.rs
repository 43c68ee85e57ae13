//! Plays sound on the system's device, from a thread that starts with the first sound.

#[cfg(any(windows, target_os = "macos", feature = "sound"))]
mod device;
#[cfg(not(any(windows, target_os = "macos")))]
mod server;

use recomp81_session::sound::{Queue, Speaker};
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

#[derive(Default)]
pub struct SystemSpeaker {
    queue: SharedQueue,
    /// It ends only if it fails.
    thread: Option<JoinHandle<Result<Infallible, Failure>>>,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("No sound: {0}")]
    Missing(String),
    #[error("The sound is lost: {0}")]
    Lost(String),
}

#[derive(Clone, Default)]
struct SharedQueue(Arc<Mutex<Queue>>);

impl SharedQueue {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Speaker for SystemSpeaker {
    fn play(&mut self, samples: &[i16], speed: f64) {
        self.queue.lock().push(samples, speed);
        self.thread.get_or_insert_with(|| {
            let queue = self.queue.clone();
            thread::spawn(move || play(&queue))
        });
    }

    fn cut(&mut self) {
        self.queue.lock().cut();
    }

    fn take_failure(&mut self) -> Option<String> {
        let ended = self.thread.take_if(|thread| thread.is_finished())?;
        let broken = |_| Err(Failure::Lost("its driver has failed".into()));
        let Err(failure) = ended.join().unwrap_or_else(broken);
        Some(failure.to_string())
    }
}

#[cfg(any(windows, target_os = "macos"))]
use device::play;

#[cfg(not(any(windows, target_os = "macos")))]
fn play(queue: &SharedQueue) -> Result<Infallible, Failure> {
    match server::play(queue) {
        #[cfg(feature = "sound")]
        Err(Failure::Missing(_)) => device::play(queue),
        ended => ended,
    }
}
