//! Holds the game's sound until the page takes it.

use super::host;
use recomp81_session::sound::{Queue, Speaker};
use std::cell::RefCell;
use std::rc::Rc;

/// The session has one clone, and the player another.
#[derive(Clone, Default)]
pub struct PageSpeaker(Rc<RefCell<Queue>>);

impl PageSpeaker {
    pub fn take(&self, count: usize, rate: u32) -> Vec<f32> {
        self.0.borrow_mut().play(rate).take(count).collect()
    }
}

impl Speaker for PageSpeaker {
    fn play(&mut self, samples: &[i16], speed: f64) {
        self.0.borrow_mut().push(samples, speed);
        if samples.iter().any(|&sample| sample != 0) {
            host::sound();
        }
    }

    fn cut(&mut self) {
        self.0.borrow_mut().cut();
    }

    fn take_failure(&mut self) -> Option<String> {
        None
    }
}
