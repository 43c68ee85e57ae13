//! On Windows a game that has a window is built to open no console, and so starts with no terminal.

use recomp81_files::console;
use winsafe::prelude::Handle;
use winsafe::{AttachConsole, HWND, PidParent, co};

pub struct WindowsConsole {
    has_terminal: bool,
}

impl WindowsConsole {
    /// Joins the terminal that started the game, if one did. Streams that were redirected stay so.
    pub fn attach() -> Self {
        // A build that has a console of its own is refused a second.
        let attached = AttachConsole(PidParent::Parent);
        let has_terminal = matches!(attached, Ok(()) | Err(co::ERROR::ACCESS_DENIED));
        Self { has_terminal }
    }

    /// After a double click there is nowhere else to say why the game has ended.
    pub fn show_error(&self, title: &str, cause: &str) {
        let was_clicked = !self.has_terminal && std::env::args_os().len() == 1;
        if was_clicked {
            let text = console::escape_lines(cause);
            let _ = HWND::NULL.MessageBox(&text, &console::escape(title), co::MB::ICONERROR);
        }
    }
}
