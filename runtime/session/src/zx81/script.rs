//! Keys and answers that are decided beforehand.

use super::time::t_states;
use crate::error::Error;
use crate::presses::{Presses, entries};
use crate::recording::Recorded;
use recomp81_engine::{Machine, Script};
use recomp81_zx81::{Input, Keys, Status, Zx81};
use std::collections::VecDeque;
use std::str::FromStr;

#[derive(Default)]
pub struct Typing {
    /// One for each INPUT in turn, in the notation of listings.
    pub answers: Vec<String>,
    pub inkeys: KeyScript,
    pub presses: Presses<Keys>,
}

/// What INKEY$ sees, and how many times. It is read from a list such as `5*3,none*10,newline`.
#[derive(Clone, Default)]
pub struct KeyScript(Vec<(Keys, u32)>);

impl KeyScript {
    pub(super) fn entries(&self) -> &[(Keys, u32)] {
        &self.0
    }
}

impl FromStr for KeyScript {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let entry = |entry: &str| {
            let (key, times) = entry.split_once('*').unwrap_or((entry, "1"));
            let no_count = |_| format!("{times:?} in {entry:?} is not a count");
            Ok((key.parse()?, times.parse().map_err(no_count)?))
        };
        entries(list, entry).map(Self)
    }
}

/// Gives one machine its answers and its presses, together with any keys that a person holds.
pub struct Typist {
    /// The answers still to give, each with its position from 1.
    answers: VecDeque<(usize, String)>,
    presses: Script<Keys>,
    scripted_keys: Keys,
    live_keys: Keys,
}

impl Typist {
    /// Gives a fresh machine its script for INKEY$, and keeps the rest for later.
    pub fn start(typing: &Typing, zx: &mut Recorded<Zx81>) -> Self {
        if let entries @ [_, ..] = typing.inkeys.entries() {
            let sent = zx.send(0, Input::Inkeys(entries.to_vec()));
            sent.expect("only a line can be refused");
        }
        Self {
            answers: (1..).zip(typing.answers.iter().cloned()).collect(),
            presses: changes(&typing.presses).into_iter().collect(),
            scripted_keys: Keys::NONE,
            live_keys: Keys::NONE,
        }
    }

    /// Sends the presses that are due by `until`, with `live_keys` down as well from now.
    pub fn press_keys(&mut self, zx: &mut Recorded<Zx81>, until: u64, live_keys: Keys) {
        if live_keys != self.live_keys {
            self.live_keys = live_keys;
            hold(zx, zx.now(), self.scripted_keys | live_keys);
        }
        for (time, keys) in self.presses.take_due(until) {
            self.scripted_keys = keys;
            hold(zx, time, keys | live_keys);
        }
    }

    pub fn release_keys(&mut self, zx: &mut Recorded<Zx81>) {
        (self.scripted_keys, self.live_keys) = (Keys::NONE, Keys::NONE);
        hold(zx, zx.now(), Keys::NONE);
    }

    /// Runs to `until`, answering each INPUT while it can. A refused answer leaves the machine waiting.
    pub fn run(&mut self, zx: &mut Recorded<Zx81>, until: u64) -> (Status, Result<(), Error>) {
        let (mut last_status, mut last_answer) = (Status::Running, (0, String::new()));
        let ran = Script::default().run(zx, until, |&status| {
            last_status = status;
            if let Status::Input(wanted) = status
                && let Some(answer) = self.answers.pop_front()
            {
                last_answer = answer;
                return wanted.answer(&last_answer.1.to_ascii_uppercase()).map(Some);
            }
            Ok(None)
        });
        let (position, text) = last_answer;
        let answered = ran.map(drop).map_err(|cause| Error::Answer {
            position,
            text,
            cause: cause.to_string(),
        });
        (last_status, answered)
    }
}

fn hold(zx: &mut Recorded<Zx81>, time: u64, keys: Keys) {
    let sent = zx.send(time, Input::Keys(keys));
    sent.expect("only a line can be refused");
}

/// Each time at which the keyboard changes, in order, and the keys that are down from then.
fn changes(presses: &Presses<Keys>) -> Vec<(u64, Keys)> {
    let (transitions, mut down) = (presses.transitions(), Vec::new());
    let moments = transitions.chunk_by(|one, next| one.0 == next.0);
    Vec::from_iter(moments.map(|moment| {
        for &(_, key, is_down) in moment {
            down.retain(|&other| other != key);
            down.extend(is_down.then_some(key));
        }
        let keys = down.iter().fold(Keys::NONE, |all, &key| all | key);
        (t_states(moment[0].0), keys)
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use recomp81_zx81::CLOCK_HZ;

    #[test]
    fn a_key_is_seen_once_unless_it_has_a_count() {
        let script: KeyScript = "5*3,,none".parse().unwrap();
        assert_eq!(
            script.0,
            [(Keys::from_str("5").unwrap(), 3), (Keys::NONE, 1)]
        );
    }

    #[test]
    fn presses_may_overlap_and_come_in_any_order() {
        let (a, b) = (Keys::from_str("A").unwrap(), Keys::from_str("B").unwrap());
        let script: Presses<Keys> = "B@2,A@1:2".parse().unwrap();
        let expected = [(10, a), (20, a | b), (21, a), (30, Keys::NONE)];
        let expected = expected.map(|(tenths, keys)| (tenths * CLOCK_HZ / 10, keys));
        assert_eq!(changes(&script), expected);
    }

    #[test]
    fn a_key_that_two_chords_share_stays_down_for_both() {
        let script: Presses<Keys> = "shift+A@1:2,shift+B@2:2".parse().unwrap();
        let expected = [
            (1, "shift+A"),
            (2, "shift+A+B"),
            (3, "shift+B"),
            (4, "none"),
        ];
        let expected = expected.map(|(second, keys)| (second * CLOCK_HZ, keys.parse().unwrap()));
        assert_eq!(changes(&script), expected);
    }

    #[test]
    fn faulty_entries_are_refused() {
        for list in ["5*", "5*-1", "5*99999999999", "fire"] {
            assert!(list.parse::<KeyScript>().is_err(), "{list}");
        }
        for list in ["5", "5@", "5@-1", "5@1:NaN", "fire@1"] {
            assert!(list.parse::<Presses<Keys>>().is_err(), "{list}");
        }
    }
}
