//! All that a session knows of the ZX81.

mod setup;

pub use setup::choose;
