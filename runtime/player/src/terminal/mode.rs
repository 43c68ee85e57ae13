//! Takes over the terminal, and gives it back even after a panic.

use crossterm::event::{self, KeyboardEnhancementFlags};
use crossterm::{cursor, execute, style, terminal};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, panic};

/// Asks for the text that a key types, such as a dead key's result. crossterm has no name for it.
const REPORT_TEXT: KeyboardEnhancementFlags = KeyboardEnhancementFlags::from_bits_retain(16);

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal is ours for as long as this lives.
pub struct Guard(());

impl Guard {
    pub fn enter() -> io::Result<Self> {
        static HOOKS: Once = Once::new();
        HOOKS.call_once(restore_on_panic);

        let guard = Self(());
        let mut stdout = io::stdout().lock();
        IS_TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        execute!(
            stdout,
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        // Not every terminal has these, and the game plays without them.
        let _ = execute!(
            stdout,
            event::EnableFocusChange,
            event::EnableBracketedPaste,
            event::PushKeyboardEnhancementFlags(KeyboardEnhancementFlags::all() | REPORT_TEXT)
        );
        Ok(guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// Each step is tried whatever became of the one before, since the terminal may have gone.
fn restore() {
    let mut stdout = io::stdout().lock();
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout, event::PopKeyboardEnhancementFlags);
        let _ = execute!(
            stdout,
            event::DisableFocusChange,
            event::DisableBracketedPaste
        );
        let _ = execute!(
            stdout,
            style::SetAttribute(style::Attribute::Reset),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}

/// A release build aborts on a panic, and so does not drop the guard.
fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
}
