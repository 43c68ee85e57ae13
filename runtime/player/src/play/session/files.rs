//! What a session keeps in the game's data folder. A failure is a notice, and the game goes on.

use super::Session;
use crate::play::Machine;
use crate::states::{self, Version};
use recomp81_files::atomic;
use std::error::Error;
use std::path::{Path, PathBuf};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

impl<M: Machine> Session<M> {
    pub(super) fn save_state(&mut self) {
        match states::save(&self.identity, self.version, &self.machine.state()) {
            Ok(()) => self.notify("State saved. F9 loads it."),
            Err(error) => self.notify(format!("Not saved: {error}")),
        }
    }

    pub(super) fn load_state(&mut self) {
        let state = states::load(&self.identity).map_err(|error| error.to_string());
        match state.and_then(|(version, state)| self.machine.restore(&state).map(|()| version)) {
            Ok(version) => {
                self.note_jump(version);
                self.notify(match version {
                    Version::Current => "State loaded",
                    Version::Earlier => {
                        "State loaded. It is an earlier version's: F5 starts this one."
                    }
                });
            }
            Err(cause) => self.notify(format!("Not loaded: {cause}")),
        }
    }

    pub(super) fn save_screenshot(&mut self) {
        let saved = self.folder().and_then(|folder| {
            let mut png = Vec::new();
            self.view.picture.write_png(&mut png)?;
            let mut paths = (1u32..).map(|number| folder.join(format!("screenshot-{number}.png")));
            let unused = paths.find(|path| !path.exists());
            write(&unused.ok_or("the folder is full")?, &png)
        });
        self.announce(saved);
    }

    fn folder(&self) -> Result<PathBuf> {
        Ok(states::folder(&self.identity)?)
    }

    fn announce(&mut self, saved: Result<PathBuf>) {
        self.notify(match saved {
            Ok(path) => format!("Saved {}", path.display()),
            Err(error) => format!("Not saved: {error}"),
        });
    }
}

fn write(path: &Path, contents: &[u8]) -> Result<PathBuf> {
    atomic::write(path, contents).map_err(|cause| format!("{}: {cause}", path.display()))?;
    Ok(path.into())
}
