//! The machine, as a host drives it.

mod common;
mod hardware;
mod hostile;
mod interrupted;
mod parts;
mod snapshots;
mod steering;
mod typing;
mod watching;
