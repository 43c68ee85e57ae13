//! The ZX81 that recompiled programs run on.

pub mod font;
