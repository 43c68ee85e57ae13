//! Playing in real time. Nothing here knows which machine is played, or on which front end.

mod command;
mod help;
mod input;
mod machine;
mod pace;
mod session;
mod view;

pub use command::Command;
pub use help::{HELP_WIDTH, Section, two_columns};
pub use input::{Event, Key, Stroke};
pub use machine::{Activity, Machine};
pub use session::{Next, Session};
pub use view::{Cell, View, wrap};
