//! Keeps the view up to date, and notes when a front end has to draw it again.

use crate::adapter::Adapter;
use crate::view::View;
use std::mem;

pub struct Presenter {
    view: View,
    has_changed: bool,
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

    pub fn show_texts(&mut self, notice: Option<&str>, help: Option<&Vec<String>>) {
        self.has_changed |= replace(&mut self.view.notice, notice.map(String::from));
        self.has_changed |= replace(&mut self.view.help, help.cloned());
    }
}

/// Returns whether that changed it.
fn replace<T: PartialEq>(place: &mut T, new: T) -> bool {
    mem::replace(place, new) != *place
}
