//! `PROGRAMS` has the path, the tape and the translation of each recorded benchmark.

include!(concat!(env!("OUT_DIR"), "/index.rs"));
