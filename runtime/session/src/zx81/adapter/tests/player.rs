//! A person at a session, with a wall clock that the test turns.

use super::*;
use crate::sound::Speaker;
use crate::view::View;
use std::cell::RefCell;

pub struct Player {
    pub session: Session<Zx81Adapter>,
    pub wall: Duration,
    /// How long the host takes over each update.
    pub update_cost: Duration,
    /// Each view that has been shown.
    pub views: Vec<View>,
    pub heard: Heard,
}

/// The seconds for which a speaker has played a sound.
#[derive(Clone, Default)]
pub struct Heard(pub Rc<RefCell<f64>>);

impl Speaker for Heard {
    fn play(&mut self, samples: &[i16], speed: f64) {
        let sound = samples.iter().filter(|&&sample| sample != 0).count();
        *self.0.borrow_mut() += sound as f64 / f64::from(crate::sound::SAMPLE_RATE) / speed;
    }

    fn cut(&mut self) {}

    fn take_failure(&mut self) -> Option<String> {
        None
    }
}

impl Player {
    pub fn new(statements: &[&str], pace: &[(Span, Speed)]) -> Self {
        Self::with(statements, pace, Zx81Config::default())
    }

    pub fn with(statements: &[&str], pace: &[(Span, Speed)], config: Zx81Config) -> Self {
        let tape = tape(statements);
        let adapter = adapter(Game::new("test", &tape).pace(pace), config);
        let mut session = Session::new(adapter, Rc::new(MemoryStorage::default()), &tape, 1.0);
        let heard = Heard::default();
        session.connect_speaker(heard.clone());
        Self {
            session,
            wall: Duration::ZERO,
            update_cost: Duration::ZERO,
            views: Vec::new(),
            heard,
        }
    }

    /// Plays until the program waits, or for `limit` seconds. Returns the seconds that have passed.
    pub fn play(&mut self, limit: f64) -> f64 {
        let (start, limit) = (self.wall, Duration::from_secs_f64(limit));
        while self.wall < start + limit {
            let next = self.session.update(self.wall).unwrap();
            if self.session.take_change() {
                self.views.push(self.session.view().clone());
            }
            let Next::At(next) = next else { break };
            self.wall = next.max(self.wall + self.update_cost).min(start + limit);
        }
        (self.wall - start).as_secs_f64()
    }

    /// Lets all of `seconds` pass.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        let end = self.wall + Duration::from_secs_f64(seconds);
        self.play(seconds);
        self.wall = end;
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.session.handle(event);
        self
    }

    pub fn tap(&mut self, text: &str) -> &mut Self {
        taps(text).into_iter().fold(self, Self::send)
    }

    pub fn screen(&self) -> String {
        self.session.adapter().run.transcript(false)
    }

    pub fn machine_seconds(&self) -> f64 {
        self.session.adapter().now().as_secs_f64()
    }
}
