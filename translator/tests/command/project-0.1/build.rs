//! Translates the game into Rust whenever it changes.

fn main() -> std::process::ExitCode {
    recomp81::build_script("games/hello")
}
