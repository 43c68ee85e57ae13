//! Keeps the view up to date, and notes when a front end has to draw it again.

use super::expiring::Expiring;
use crate::adapter::Adapter;
use crate::view::View;
use std::mem;
use std::time::Duration;

const NOTICE_SHOWN_FOR: Duration = Duration::from_secs(3);

pub struct Presenter {
    view: View,
    has_changed: bool,
    notice: Expiring<String>,
}

impl Presenter {
    pub fn new(adapter: &impl Adapter) -> Self {
        Self {
            view: View {
                picture: adapter.picture(),
                cells: adapter.cells(),
                notice: None,
                caption: None,
                help: None,
            },
            has_changed: true,
            notice: Expiring::empty(NOTICE_SHOWN_FOR),
        }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn take_change(&mut self) -> bool {
        mem::take(&mut self.has_changed)
    }

    /// Takes the machine's screen as it is now. `sign_of_life` is the caption if the machine has none.
    pub fn capture(&mut self, adapter: &impl Adapter, sign_of_life: Option<String>) {
        let (view, changed) = (&mut self.view, &mut self.has_changed);
        *changed |= replace(&mut view.picture, adapter.picture());
        *changed |= replace(&mut view.cells, adapter.cells());
        *changed |= replace(&mut view.caption, adapter.caption().or(sign_of_life));
    }

    pub fn notify(&mut self, text: String) {
        self.notice.set(text);
    }

    pub fn has_notice(&self) -> bool {
        self.notice.get().is_some()
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    /// Shows the notice or else the `status`, and any `help`. Returns when the notice expires.
    pub fn show_texts(
        &mut self,
        status: Option<&str>,
        help: Option<&Vec<String>>,
        wall: Duration,
    ) -> Option<Duration> {
        let expiry = self.notice.update(wall);
        let notice = self.notice.get().map(String::as_str).or(status);
        self.has_changed |= replace(&mut self.view.notice, notice.map(String::from));
        self.has_changed |= replace(&mut self.view.help, help.cloned());
        expiry
    }
}

/// Returns whether that changed it.
fn replace<T: PartialEq>(place: &mut T, new: T) -> bool {
    mem::replace(place, new) != *place
}
