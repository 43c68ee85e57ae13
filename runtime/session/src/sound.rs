//! Sound, from a machine's steps of level to a host's file or device.
//!
//! A run's [`Soundtrack`] makes samples for each [`Listener`], in the machine's time. In play the
//! session is one of those, and passes what is to be heard to a [`Speaker`]. That holds it in a
//! [`Queue`], which its device empties in the wall clock's time.

mod queue;
mod soundtrack;

pub use queue::Queue;
pub(crate) use soundtrack::Soundtrack;

use std::cell::RefCell;
use std::rc::Rc;

/// Samples in a second. There is one channel.
pub const SAMPLE_RATE: u32 = 48_000;

/// Hears all the time that a machine runs or waits, in the order in which it is played.
pub trait Listener {
    fn hear(&mut self, samples: &[i16]);
    /// The same for `count` zeros, which may be hours of them.
    fn hear_silence(&mut self, count: u64);
}

pub type SharedListener = Rc<RefCell<dyn Listener>>;

/// A host's device. It is given nothing until the game makes a sound, and need not open before.
/// No call may wait for the device.
pub trait Speaker {
    /// As [`Queue::push`].
    fn play(&mut self, samples: &[i16], speed: f64);
    /// As [`Queue::cut`].
    fn cut(&mut self);
    /// Why the device is missing or lost, once. The next sound has it try again.
    fn take_failure(&mut self) -> Option<String>;
}
