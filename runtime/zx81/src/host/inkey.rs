//! Keys that are given to INKEY$ by count, and not by time.

use recomp81_sinclair::Keys;
use std::collections::VecDeque;

/// What the coming evaluations of INKEY$ see, and how many times each.
#[derive(Default)]
pub struct InkeyScript(VecDeque<(Keys, u32)>);

impl FromIterator<(Keys, u32)> for InkeyScript {
    fn from_iter<I: IntoIterator<Item = (Keys, u32)>>(entries: I) -> Self {
        Self(
            entries
                .into_iter()
                .filter(|&(_, times)| times > 0)
                .collect(),
        )
    }
}

impl InkeyScript {
    pub fn take(&mut self) -> Option<Keys> {
        let (keys, times) = self.0.front_mut()?;
        let keys = *keys;
        *times -= 1;
        if *times == 0 {
            self.0.pop_front();
        }
        Some(keys)
    }

    pub fn entries(&self) -> impl Iterator<Item = (Keys, u32)> {
        self.0.iter().copied()
    }
}
