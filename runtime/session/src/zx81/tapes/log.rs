//! What has come of SAVE and LOAD, for the user to hear.

use crate::storage::Failure;
use std::cell::RefCell;
use std::fmt::Display;
use std::path::PathBuf;
use std::rc::Rc;

/// Clones share their news. The machine owns its deck, so the run keeps a clone.
#[derive(Clone, Default)]
pub struct Log(Rc<RefCell<News>>);

#[derive(Default)]
struct News {
    notice: Option<String>,
    failed_load: Option<String>,
    /// Which file LOAD took, when it was not the name's own, or which it passed over.
    loose_load: Option<String>,
    failed_save: Option<String>,
}

impl Log {
    pub fn take_notice(&self) -> Option<String> {
        self.0.borrow_mut().notice.take()
    }

    /// The last LOAD that took another name's file, and the last that failed.
    pub fn load_warnings(&self) -> Vec<String> {
        let news = self.0.borrow();
        Vec::from_iter(news.loose_load.iter().chain(&news.failed_load).cloned())
    }

    pub fn failed_save(&self) -> Option<String> {
        self.0.borrow().failed_save.clone()
    }

    pub(super) fn warn(&self, warning: String) {
        let news = &mut *self.0.borrow_mut();
        news.notice = Some(news.loose_load.insert(warning).clone());
    }

    pub(super) fn tell_of_save(&self, name: &str, written: Result<PathBuf, Failure>) {
        let news = &mut *self.0.borrow_mut();
        news.notice = Some(match written {
            Ok(path) => format!("Saved {}", path.display()),
            Err(cause) => {
                let failure = format!("cannot SAVE \"{name}\": {cause}");
                news.failed_save.insert(failure).clone()
            }
        });
    }

    pub(super) fn fail_to_load(&self, name: &str, cause: impl Display) {
        let news = &mut *self.0.borrow_mut();
        news.failed_load = Some(format!("cannot LOAD \"{name}\": {cause}"));
        news.notice.clone_from(&news.failed_load);
    }
}
