//! Reads a terminal's keys.
//!
//! Most terminals never say that a key has come up. There a key is down until another is pressed or
//! its repeats stop coming.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use recomp81_session::{Command, Event, Key};
use std::time::{Duration, Instant};

/// Longer than the gap between repeats, and shorter than that between two taps of a finger.
const HOLD: Duration = Duration::from_millis(100);
/// Longer than the wait for the first repeat. A game's key would overshoot, but a command may.
const FIRST_HOLD: Duration = Duration::from_millis(700);
/// Keys that come closer together than this were sent as text.
const BURST: Duration = Duration::from_millis(5);
/// Up to this many quick repeats may be fast typing, so none may be lost.
const TYPED_REPEATS: u32 = 3;

struct Held {
    key: Key,
    last_seen: Instant,
    repeats: u32,
}

#[derive(Default)]
pub struct KeyTracker {
    reports_releases: bool,
    held: Vec<Held>,
}

impl KeyTracker {
    pub fn read(&mut self, event: KeyEvent, now: Instant, mut send: impl FnMut(Event)) {
        let key = meaning(event);
        let place = self.held.iter().position(|held| held.key == key);
        match (event.kind, place) {
            (KeyEventKind::Release, Some(place)) => {
                self.reports_releases = true;
                send(Event::Released(self.held.remove(place).key.into()));
            }
            // Shift or Ctrl has changed what the key is called since it went down.
            (KeyEventKind::Release, None) => {
                self.reports_releases = true;
                self.release_all(send);
            }
            (_, Some(place)) if self.is_repeat(&self.held[place], now) => {
                let held = &mut self.held[place];
                (held.last_seen, held.repeats) = (now, held.repeats.saturating_add(1));
                send(if self.reports_releases || held.repeats > TYPED_REPEATS {
                    Event::Repeated(key.into())
                } else {
                    Event::Typed(key)
                });
            }
            _ => {
                if !self.reports_releases {
                    self.release_all(&mut send);
                }
                self.held.push(Held {
                    key,
                    last_seen: now,
                    repeats: 0,
                });
                send(Event::Pressed(key.into()));
            }
        }
    }

    fn is_repeat(&self, held: &Held, now: Instant) -> bool {
        let is_tapped = matches!(held.key, Key::Command(command) if !command.is_held());
        self.reports_releases || !is_tapped && (held.repeats > 0 || now >= held.last_seen + BURST)
    }

    /// When the key that is down will be taken to have come up.
    pub fn next_expiry(&self) -> Option<Instant> {
        let held = self.held.first().filter(|_| !self.reports_releases)?;
        let is_patient = matches!(held.key, Key::Command(command) if command.is_held());
        Some(
            held.last_seen
                + if is_patient && held.repeats == 0 {
                    FIRST_HOLD
                } else {
                    HOLD
                },
        )
    }

    pub fn expire(&mut self, now: Instant, send: impl FnMut(Event)) {
        if self.next_expiry().is_some_and(|expiry| expiry <= now) {
            self.release_all(send);
        }
    }

    pub fn release_all(&mut self, send: impl FnMut(Event)) {
        let held = self.held.drain(..);
        held.map(|held| Event::Released(held.key.into()))
            .for_each(send);
    }
}

pub(super) fn meaning(event: KeyEvent) -> Key {
    let command = |command: Option<Command>| command.map_or(Key::Other, Key::Command);
    // Windows reports AltGr as Ctrl and Alt.
    let is_control = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    match event.code {
        KeyCode::Char('c') if is_control => Key::Command(Command::Quit),
        KeyCode::Char('h') if is_control => Key::Backspace,
        KeyCode::Char('j') if is_control => Key::Enter,
        KeyCode::Char(letter) if is_control => command(Command::with_control(letter)),
        KeyCode::F(number) => command(Command::on_function_key(number)),
        KeyCode::Char(character) => Key::Character(character),
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Tab => Key::Fire,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Esc => Key::Escape,
        _ => Key::Other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use KeyEventKind::{Press, Release};

    /// The initials of the events that come of one key's reports at these milliseconds.
    fn events(reports: impl IntoIterator<Item = (u64, KeyEventKind)>) -> String {
        let (mut keys, start, mut text) = (KeyTracker::default(), Instant::now(), String::new());
        let mut send = |event| {
            text.push(match event {
                Event::Pressed(_) => 'v',
                Event::Released(_) => '^',
                Event::Typed(_) => 't',
                _ => 'r',
            });
        };
        for (time, kind) in reports {
            let now = start + Duration::from_millis(time);
            keys.expire(now, &mut send);
            let event = KeyEvent::new_with_kind(KeyCode::Char('1'), KeyModifiers::NONE, kind);
            keys.read(event, now, &mut send);
        }
        keys.expire(start + Duration::from_secs(60), send);
        text
    }

    #[test]
    fn repeats_hold_a_key_down_and_taps_stay_apart() {
        let presses = |times: &[u64]| events(times.iter().map(|&time| (time, Press)));
        assert_eq!(presses(&[0, 30, 60, 90, 120, 150]), "vtttrr^");
        assert_eq!(presses(&[0, 200]), "v^v^");
        assert_eq!(presses(&[0, 0, 0]), "v^v^v^");
    }

    #[test]
    fn a_terminal_that_reports_releases_is_believed() {
        assert_eq!(events([(0, Press), (50, Release), (60, Press)]), "v^v");
    }
}
