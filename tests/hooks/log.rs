//! What hooks have seen, in order. They can change nothing of their own, so it is the thread's.

use std::cell::RefCell;

thread_local! {
    static LOG: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub fn log(entry: impl ToString) {
    LOG.with_borrow_mut(|log| log.push(entry.to_string()));
}

/// The entries since it was last taken, with a space between each two.
pub fn take() -> String {
    LOG.take().join(" ")
}
