//! The interpreter on a bare machine.

mod encodings;
mod examples;
mod flat;
mod suites;
