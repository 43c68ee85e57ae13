//! The build script of every game: translates the folder in games/ that has the package's name.

fn main() -> std::process::ExitCode {
    recomp81::build_script(concat!("../../games/", env!("CARGO_PKG_NAME")))
}
