include!(concat!(env!("OUT_DIR"), "/game.rs"));

// The committed copy of that file. Naming it here lets `cargo fmt` find it.
#[cfg(false)]
mod game;
