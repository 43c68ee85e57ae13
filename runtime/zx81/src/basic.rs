//! BASIC's statements and data. Translated code and the interpreter both run on these.

mod arrays;
mod flow;
mod functions;
mod input;
mod interpreter;
mod print;
mod program;
mod reading;
mod resume;
mod statements;
mod strings;
mod variables;

pub use arrays::Cursor;
pub(crate) use functions::Readings;
pub use input::Destination;
pub(crate) use interpreter::InSource;
pub(crate) use program::{Program, costs};
pub(crate) use strings::Workspace;
pub use strings::{Bounds, Text, TextTarget};
pub use variables::{Letter, Name};
pub(crate) use variables::{Variables, kind};
