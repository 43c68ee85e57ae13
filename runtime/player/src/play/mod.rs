//! Playing in real time. Nothing here knows which machine is played, or on which front end.

mod input;
mod scale;
mod session;

#[cfg_attr(not(feature = "window"), allow(unused_imports))]
pub use {
    input::{Event, Key, Stroke},
    scale::draw_scaled,
    session::{Activity, Machine, Next, Session},
};
