//! BASIC's statements and data. Translated code and the interpreter both run on these.

mod arrays;
mod calling_line;
mod flow;
mod functions;
mod input;
mod interpreter;
mod print;
mod program;
mod remainder;
mod statements;
mod strings;
mod suspension;
mod val;
mod variables;

pub use arrays::Cursor;
pub(crate) use calling_line::CallingLine;
pub(crate) use input::Answer;
pub use input::Destination;
pub(crate) use interpreter::InSource;
pub(crate) use program::{Program, costs};
pub(crate) use remainder::{Cut, Remainder, Returned};
pub(crate) use strings::Workspace;
pub use strings::{Bounds, Text, TextTarget};
pub use suspension::Operand;
pub(crate) use suspension::{Point, Site, SuspendedVal, Suspension, Unwinding};
pub(crate) use val::{DEEPEST_VAL, ValCache};
pub use variables::{Letter, Name};
pub(crate) use variables::{Variables, kind};
