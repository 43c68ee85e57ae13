//! Puts off the signals that end a process, until it has written what was asked for.
//!
//! Whoever calls [`catch`] looks at [`is_caught`] often, and calls [`obey`] when it is done.

use signal_hook::consts::signal;
use signal_hook::{flag, low_level};
use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Once};
use std::time::Duration;
use std::{io, process, thread};

/// How long a process may take to end, in case it is stuck on a pipe that nobody reads. A second
/// signal does not cut this short, since a closing terminal and `timeout` both send two.
const GRACE: Duration = Duration::from_secs(10);

/// The signal's number, as signal-hook stores it. No signal is 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn catch() -> io::Result<()> {
    static ONCE: Once = Once::new();
    let mut outcome = Ok(());
    ONCE.call_once(|| outcome = install());
    outcome
}

pub fn is_caught() -> bool {
    caught().is_some()
}

/// If a signal has come, dies of it, so that the parent sees the usual status.
pub fn obey() {
    if let Some(signal) = caught() {
        let _ = low_level::emulate_default_handler(signal);
        process::exit(128 + signal);
    }
}

/// Has another thread call `wake` once a signal is caught, for whoever is asleep until an event.
pub(crate) fn when_caught(wake: impl FnOnce() + Send + 'static) -> io::Result<()> {
    #[cfg(unix)]
    let mut signals = signal_hook::iterator::Signals::new(endings())?;
    let wait = move || {
        while !is_caught() {
            #[cfg(unix)]
            signals.wait().for_each(drop);
            // signal-hook has no way to wait here.
            #[cfg(windows)]
            thread::sleep(Duration::from_millis(250));
        }
        wake();
    };
    thread::Builder::new().spawn(wait).map(drop)
}

fn caught() -> Option<c_int> {
    let number = CAUGHT.load(Ordering::SeqCst);
    (number != 0).then_some(number as c_int)
}

fn install() -> io::Result<()> {
    for signal in endings() {
        flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
    }
    when_caught(|| {
        thread::sleep(GRACE);
        let _ = crossterm::terminal::disable_raw_mode();
        obey();
    })
}

#[cfg(windows)]
fn endings() -> impl IntoIterator<Item = c_int> {
    [signal::SIGINT, signal::SIGTERM, signal::SIGBREAK]
}

#[cfg(unix)]
fn endings() -> impl IntoIterator<Item = c_int> {
    let hangup = (!is_under_nohup()).then_some(signal::SIGHUP);
    let others = [signal::SIGINT, signal::SIGTERM, signal::SIGQUIT];
    others.into_iter().chain(hangup)
}

/// Whether SIGHUP is ignored, which a handler would undo. Asking `sigaction` takes unsafe code, but
/// Linux also tells in a file. Elsewhere the sign is that nohup leaves no output on a terminal.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    use std::io::IsTerminal;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask & (1 << (signal::SIGHUP - 1)) != 0,
        None => !io::stdout().is_terminal() && !io::stderr().is_terminal(),
    }
}
