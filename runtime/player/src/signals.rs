//! Puts off the signals that end a process, until it has written what was asked for.
//!
//! Whoever calls [`catch`] looks at [`is_caught`] often, and calls [`obey`] when it is done.

use signal_hook::consts::signal;
use signal_hook::{flag, low_level};
use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Once};
use std::time::{Duration, Instant};
use std::{io, process, thread};

/// The longest that a signal goes unnoticed by a process that is waiting.
const LATENCY: Duration = Duration::from_millis(250);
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

/// When a front end that has nothing to do before `due` is to wake.
pub(crate) fn wake_by(due: Option<Instant>) -> Instant {
    let latest = Instant::now() + LATENCY;
    due.map_or(latest, |due| due.min(latest))
}

fn caught() -> Option<c_int> {
    let number = CAUGHT.load(Ordering::SeqCst);
    (number != 0).then_some(number as c_int)
}

fn install() -> io::Result<()> {
    for signal in endings() {
        flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
    }
    let watchdog = || {
        while !is_caught() {
            thread::sleep(Duration::from_secs(1));
        }
        thread::sleep(GRACE);
        let _ = crossterm::terminal::disable_raw_mode();
        obey();
    };
    thread::Builder::new().spawn(watchdog).map(drop)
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
