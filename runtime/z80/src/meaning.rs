//! What each instruction does.

mod arithmetic;
mod bits;
mod blocks;
mod control;
mod transfers;

pub(crate) use control::Jump;
