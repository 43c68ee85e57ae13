//! Each `PROGRAMS` has the path, the tape and the translation of each benchmark.

/// All of them, as `recomp81 build` would have them.
pub mod built {
    include!(concat!(env!("OUT_DIR"), "/built/index.rs"));
}

/// The recorded ones, from reading the tape alone.
pub mod untried {
    include!(concat!(env!("OUT_DIR"), "/untried/index.rs"));
}
