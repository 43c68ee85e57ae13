//! What each instruction does. One that sets flags is told which of them are wanted.

mod arithmetic;
mod bits;
mod blocks;
mod control;
mod transfers;
